"""What a campaign's scenario may say."""
import pytest
from program import sets


@pytest.mark.parametrize(
    "changes, advice",
    [
        (["band.size=6"], "band.size"),
        (["band.figures.mob={count: 5, rep: 3, weapon: P-1}"], "has 6 members"),
        (["band.figures.mob={count: 2, rep: 3, weapon: P-1}", "band.size=2"], "make 3"),
        (["band.full_strength=3"], "starts with 5"),
        (["band.class=pirate"], "not in classes"),
        (["band.leader.weapon=A-4"], "A-3"),
        (["band=null"], "band.class is missing"),
        (["band.leader=7"], "keys and values"),
        (["clues.most=2", "clues.at_start=3"], "clues.most is 2"),
        (["tables.how_many=[0, 1]"], "It needs 3"),
        (["tables.attributes=[tough]"], "It needs 6"),
        (["tables.who.police=[ganger]"], "It needs 6"),
        (["tables.individuals.seasoned.up_to=2"], "above the one before"),
        (["tables.individuals.veteran=null"], "the last must be 6"),
        (["tables.who.mercenary=null", "rulings.contacts=class_table"], "no row for 'mercenary'"),
        (["weapons.random.targets=2"], "means rolled"),
        (["weapons.A-3=null"], "'A-3' is removed"),
        (["classes=null"], "classes"),
        (["tables=null"], "tables.pef_rep is missing"),
    ],
)
def test_mistakes_are_explained(daybreak, changes, advice):
    assert advice in daybreak.refuses("check", "campaign", *sets(*changes))


def test_the_game_alone_is_the_stock_scenario(daybreak):
    alone = daybreak.run(daybreak.write("game: campaign"), trials=200)
    assert alone["digest"] == daybreak.run("campaign", trials=200)["digest"]
