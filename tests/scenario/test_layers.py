"""Several files laid over one another, and maps that replace those beneath."""
import pytest
from program import sets

SQUAD = (
    "{terry: {rep: 2, weapons: [], room: kitchen}, cooper: {rep: 3, weapons: [], room: kitchen}}"
)


def live(entries):
    return [name for name, entry in entries.items() if entry is not None]


def test_later_files_win_and_a_shared_base_is_laid_once(daybreak):
    daybreak.write("extends: dog-soldiers\nsquad: {terry: {rep: 1}, joe: {rep: 1}}", "a.yaml")
    daybreak.write("extends: dog-soldiers\nsquad: {joe: {rep: 2}, spoon: null}", "b.yaml")
    daybreak.write("extends: firefight\nsides: {gang: {cover: false}}", "c.yaml")
    squad = daybreak.json("check", daybreak.write("extends: [a.yaml, b.yaml]"))["squad"]
    assert (squad["terry"]["rep"], squad["joe"]["rep"], squad["spoon"]) == (1, 2, None)
    sides = daybreak.json("check", daybreak.write("extends: [c.yaml, firefight]"))["sides"]
    assert (sides["army"]["cover"], sides["gang"]["cover"]) == (True, False)


@pytest.mark.parametrize(
    "extends, message",
    [
        ("[firefight, scenario.yaml]", ":1:22: error: extends goes round in a loop"),
        ("[firefight, absent.yaml]", ":1:22: error: there is no file"),
        ("[[firefight]]", ":1:11: error: extends takes a file"),
    ],
)
def test_a_bad_list_of_files(daybreak, extends, message):
    assert message in daybreak.refuses("check", daybreak.write(f"extends: {extends}"))


def test_replace_hides_an_extended_file_s_entries(daybreak):
    file = daybreak.write("extends: firefight\nsides: {army: {figures: !replace {solo: {}}}}")
    army = daybreak.json("check", file, "--set", "sides.army.figures.solo.rep=2")["sides"]["army"]
    assert list(army["figures"]) == ["solo"] and army["figures"]["solo"]["rep"] == 2
    assert army["class"] == "military"


@pytest.mark.parametrize("in_file", [True, False])
def test_replace_hides_the_rulebook_s_entries_and_survives_being_written(daybreak, in_file):
    file = daybreak.write(
        "game: night\nplan: {style: hold}\n" + in_file * f"squad: !replace {SQUAD}"
    )
    changes = [] if in_file else sets(f"squad=!replace {SQUAD}")
    squad = daybreak.json("check", file, *changes)["squad"]
    assert live(squad) == ["terry", "cooper"] and not squad["cooper"].get("attributes")
    written = daybreak("check", file, *changes).stdout
    again = daybreak.write(written, "again.yaml")
    assert daybreak("check", again).stdout == written
    assert (
        daybreak.run(again, trials=50)["digest"]
        == daybreak.run(file, *changes, trials=50)["digest"]
    )


@pytest.mark.parametrize("style", ["film", "dig_in", None])
def test_a_plan_that_replaces_another_keeps_its_style(daybreak, style):
    file = daybreak.write("game: night\nplan: {post: kitchen, spread_fire: true}")
    plan = f"{{style: {style}}}" if style else "{}"
    replaced = daybreak.json("check", file, *sets(f"plan=!replace {plan}"))["plan"]
    assert (
        replaced == daybreak.json("check", "dog-soldiers", *sets(f"plan={style or 'hold'}"))["plan"]
    )


def test_replace_says_what_still_names_a_stock_entry(daybreak):
    file = daybreak.write("extends: firefight\nweapons: !replace {A-3: {targets: 3}}")
    assert ":2:1: error: 'P-1' is removed, but classes." in daybreak.refuses("check", file)
