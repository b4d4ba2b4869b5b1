import pytest
from program import ROOT


@pytest.mark.parametrize("game", [path.stem for path in ROOT.glob("scenarios/data/starters/*")])
def test_a_starter_plays_to_an_end_with_no_warning(daybreak, game):
    daybreak("new", game, "-o", "mine.yaml")
    assert (daybreak.folder / "mine.yaml").read_text() == daybreak("new", game).stdout
    assert "warning" not in daybreak("check", "mine.yaml").stderr
    result = daybreak.run("mine.yaml", trials=20)
    assert result["game"] == game and not result["outcomes"]["unresolved"]["count"]


def test_new_names_the_games_and_keeps_an_old_file(daybreak):
    assert "Did you mean 'encounter'?" in daybreak.refuses("new", "encouter")
    assert "--force" in daybreak.refuses("new", "encounter", "-o", daybreak.write("mine"))
