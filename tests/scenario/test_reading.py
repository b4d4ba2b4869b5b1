"""A scenario as people really save or type it means the same, or gets a message that says why."""
import pytest
import yaml
from program import sets

CLEAN = """\
game: encounter
sides:
  Défense:
    class: military
    cover: 0.5
    figures:
      Sgt. Ørn: {rep: 5, weapon: A-3, attributes: [crack_shot, tough], leader: true}
  Банда:
    class: ganger
    figures:
      boss: {rep: 4, weapon: BAP-2}
      second: {rep: 4, weapon: BAP-2}
"""
ANCHORED = CLEAN.replace("boss: {", "boss: &a {")
TABBED = CLEAN.replace("    class: ganger", "\tclass: ganger")

SAME = {
    "crlf": CLEAN.replace("\n", "\r\n").encode(),
    "byte-order mark": CLEAN.encode("utf-8-sig"),
    "utf-16": CLEAN.replace("\n", "\r\n").encode("utf-16"),
    "utf-16 big-endian": ("\ufeff" + CLEAN).encode("utf-16-be"),
    "case and spaces": CLEAN.replace("crack_shot", "Crack Shot")
    .replace("game: encounter", "Game: ENCOUNTER")
    .replace("A-3", "a 3"),
    "quoted numbers": CLEAN.replace("rep: 5", 'rep: "5"').replace("0.5", "'0.50'"),
    "a percentage": CLEAN.replace("0.5", "50%"),
    "standard tags": CLEAN.replace("rep: 5", "rep: !!int 5").replace("ganger", "!!str ganger"),
    "yes": CLEAN.replace("true", "Yes"),
    "anchors": ANCHORED.replace("second: {rep: 4, weapon: BAP-2}", "second: *a"),
    "merge keys": ANCHORED.replace("second: {rep: 4, weapon: BAP-2}", "second: {<<: *a, rep: 4}"),
    "markers and an empty heading": "---\n" + CLEAN + "rulings:\n  # melee_dice: best_two\n---\n",
}


@pytest.mark.parametrize("name", SAME)
def test_means_the_same(daybreak, name):
    clean = daybreak("check", daybreak.write(CLEAN)).stdout
    assert "cover: 0.5\n" in clean and "Sgt. Ørn" in clean
    assert daybreak("check", daybreak.write(SAME[name]), env={"LC_ALL": "C"}).stdout == clean


def test_names_match_in_any_script_and_with_full_stops(daybreak):
    changes = sets(
        "sides.DÉFENSE.figures.sgt. ørn.rep=3", "sides.банда.figures.boss.rep=2", "advantage=БАНДА"
    )
    checked = daybreak.json("check", daybreak.write(CLEAN), *changes)
    assert checked["sides"]["Défense"]["figures"]["Sgt. Ørn"]["rep"] == 3
    assert checked["sides"]["Банда"]["figures"]["boss"]["rep"] == 2
    assert checked["advantage"] == "Банда"


@pytest.mark.parametrize(
    "written, typed",
    [
        ("Zo\u00eb", "ZOE\u0308"),
        ("Zoe\u0308", "zo\u00eb"),
        ("e\u0323\u0302", "\u1ec7"),
        ("Marksman's", "marksman\u2019s"),
        ("Marksman\u2019s", "marksmans"),
        ("Stra\u00dfe", "STRASSE"),
        ("Y\u0131lmaz \u0130pek", "YILMAZ ipek"),
        ("a\u2013b\u00a0c", "abc"),
        ("E=mc2", "e=MC2"),
        ("=x.y=", "=x.y="),
    ],
)
def test_a_name_matches_as_it_is_typed(daybreak, written, typed):
    file = daybreak.write(CLEAN.replace("boss", f'"{written}"'))
    checked = daybreak.json("check", file, "--set", f"sides.Банда.figures.{typed}.rep=2")
    assert checked["sides"]["Банда"]["figures"][written]["rep"] == 2


def test_an_accent_makes_another_name(daybreak):
    file = daybreak.write(CLEAN.replace("boss", "Zoë").replace("second", "Zoe"))
    assert list(daybreak.json("check", file)["sides"]["Банда"]["figures"]) == ["Zoë", "Zoe"]


def test_names_are_written_so_that_any_yaml_reader_sees_text(daybreak):
    names = ["1:30", "0x1F", "1_000", "2024-01-01", "0o17", "-.inf", ".NaN", "1e3", "2am", "~"]
    weapons = {name: {"targets": 1} for name in names}
    file = daybreak.write({"extends": "firefight", "weapons": weapons})
    assert list(yaml.safe_load(daybreak("check", file).stdout)["weapons"])[3:] == names


@pytest.mark.parametrize(
    "figures, order",
    [
        ("{<<: *f, second: {rep: 2}}", ["boss", "second"]),
        ("{second: {rep: 2}, <<: *f}", ["boss", "second"]),
        ("{a: {}, <<: *f, z: {}, second: {rep: 2}}", ["a", "boss", "second", "z"]),
    ],
)
def test_a_merge_key_keeps_the_order_of_figures(daybreak, figures, order):
    text = "game: encounter\nsides:\n  a: {class: ganger, figures: &f {boss: {}, second: {}}}\n"
    file = daybreak.write(f"{text}  b: {{class: ganger, figures: {figures}}}")
    merged = daybreak.json("check", file)["sides"]["b"]["figures"]
    assert list(merged) == order and merged["second"]["rep"] == 2


@pytest.mark.parametrize("trials", ["100.000", "1.000.000", "2.500"])
def test_a_point_that_may_mark_thousands_is_refused(daybreak, trials):
    assert "thousands" in daybreak.refuses("run", "firefight", "-n", trials)


def test_options_may_follow_the_scenario_under_posixly_correct(daybreak):
    assert daybreak("check", "firefight", "--json", env={"POSIXLY_CORRECT": "1"}).stdout[0] == "{"


NAMED = {
    "unknown tag": (CLEAN.replace("ganger", "!include ganger"), ":9:12", "only tag is !replace"),
    "!replace on everything": ("!replace {game: night}", ":1:1", "after a key"),
    "point for thousands": (CLEAN.replace("rep: 5", "rep: 5.000"), ":7:23", "thousands"),
    "tab": (TABBED, "scenario.yaml:9:1", "has a tab"),
    "tab after a value": (CLEAN.replace("    cover", "\tcover"), ":5:1", "has a tab"),
    "tab in utf-16": (TABBED.encode("utf-16"), ":9:1", "has a tab"),
    "decimal comma": (CLEAN.replace("0.5", "0,5"), ":5:12", "decimals with a point"),
    "decimal comma in braces": (
        "game: encounter\nsides: {a: {cover: 0,5}}",
        ":2:22",
        "decimal comma",
    ),
    "curly quote": (CLEAN.replace("military", "“military”"), ":4:12", "curly quote"),
    "curly quote in a name": (CLEAN.replace("boss", "‘boss’"), ":11:7", "curly quote"),
    "non-breaking space": (
        "game: night\nsquad:\n\u00a0\u00a0terry: {}",
        ":3:1",
        "non-breaking space",
    ),
    "the same after a key": ("game:\u00a0night\nplan: hold", ":2:", "non-breaking space"),
    "pasted from a page": ("```yaml\ngame: night\n```", ":1:1", "Markdown"),
    "latin-1": ("game: night\n# Défense\n".encode("latin-1"), ":2:", "Save it as UTF-8"),
    "no space": ("game: night\nsquad: {terry: {rep:3}}", ":2:17", "space after the colon"),
    "repeated key": (CLEAN + "Game: night\n", ":13:1", "repeated: line 1"),
    "no value": ("game: night\nsquad:\n  terry:\n", ":3:3", "write null to remove it"),
    "empty": ("# nothing\n", ":1:1", "the file is empty"),
    "two documents": ("game: night\n---\ngame: night\n", ":3:1", "second document"),
    "no game": ("squad: {}", ":1:1", "say which game"),
    "a slip in a name": ("game: night\nsquad: {tery: {rep: 3}}", ":2:9", "Did you mean 'terry'?"),
    "removing a stranger": ("game: night\npack: {alfa: null}", ":2:8", "Did you mean 'alpha'?"),
    "a list for a map": ("game: night\nsquad: [terry]", ":2:8", "cannot be a list"),
}


@pytest.mark.parametrize("name", NAMED)
def test_names_the_cause(daybreak, name):
    text, place, cause = NAMED[name]
    message = daybreak.refuses("check", daybreak.write(text))
    assert any(place in line and cause in line for line in message.splitlines()), message


def test_all_mistakes_at_once_in_order(daybreak):
    text = CLEAN.replace("cover", "covr").replace("rep: 5", "rep: 9").replace("tough", "tuogh")
    lines = daybreak.refuses("run", daybreak.write(text.replace("ganger", "gangster"))).splitlines()
    assert [(line.split()[0], line.rsplit(". ", 1)[1]) for line in lines] == [
        ("scenario.yaml:5:5:", "Did you mean 'cover'?"),
        ("scenario.yaml:7:23:", "Give a whole number from 1 to 6."),
        ("scenario.yaml:7:64:", "Did you mean 'tough'?"),
        ("scenario.yaml:9:12:", "Did you mean 'ganger'?"),
    ]
    assert not (daybreak.folder / "results").exists()


def test_extends_is_relative_to_the_file_and_null_removes(daybreak):
    daybreak.write("extends: dog-soldiers\nsquad: {terry: {rep: 3}, joe: null}", "sub/base.yaml")
    mine = daybreak.write("extends: base.yaml\nsquad: {terry: {weapons: g3}}", "sub/mine.yaml")
    squad = daybreak.json("check", mine)["squad"]
    assert (squad["terry"]["rep"], squad["terry"]["weapons"], squad["joe"]) == (3, ["g3"], None)


@pytest.mark.parametrize(
    "changes",
    [
        ["squad.joe=null"],
        ["plan.style=film", "plan.charge=null", "plan.posts.spoon=null"],
        ["boxcars=null", "squad.wells.room=null"],
        ["house.loo=null", "house.kitchen.finds=null"],
        ["pack=null"],
        ["squad.null={rep: 3, weapons: []}", "dawn='007'"],
        ["plan.style=film", "plan.escape=null", "plan.bitten=null", "shed=null"],
    ],
)
def test_removals_survive_being_written_out(daybreak, changes):
    written = daybreak("check", "dog-soldiers", *sets(*changes)).stdout
    assert daybreak("check", daybreak.write(written)).stdout == written


@pytest.mark.parametrize(
    "change, message",
    [
        ("squad.terry.rep", "PATH=VALUE"),
        ("squad.terry.rep=", "no value"),
        ("squad.bob.rep=3", "squad has no 'bob'"),
        ("squad.terry.rep.x=3", "cannot be keys and values"),
        ("rulings.mele=reroll", "Did you mean 'melee'?"),
        ("squad.terry.rep=3.5", "whole number"),
    ],
)
def test_a_bad_change(daybreak, change, message):
    assert message in daybreak.refuses("check", "dog-soldiers", "--set", change)


def test_control_characters_never_reach_the_terminal(daybreak):
    text = 'game: night\n"\\e[2J": 1\npack: {"\\e[H": {rep: 3, impact: 1}}'
    message = daybreak.refuses("check", daybreak.write(text))
    assert "\x1b" not in message and "cannot be a name" in message
