"""BattleScribe catalogues, in both dialects and with the quirks of real ones."""
import pytest
from program import ROOT, sets

RANGERS = (ROOT / "tests/fuzz/seeds/catalogue/rangers.cat").read_text()
REQUIRED = '<constraints><constraint type="min" field="selections" value="1"/></constraints>'


def tag(kind, inside="", /, **attributes):
    words = "".join(f' {key}="{value}"' for key, value in attributes.items())
    return f"<{kind}{words}>{inside}</{kind}>"


def profile(name, kind, **values):
    fields = "".join(tag("characteristic", text, name=key) for key, text in values.items())
    return tag("profiles", tag("profile", tag("characteristics", fields), name=name, typeName=kind))


def weapon(name, kind, test, traits="-", effect="-", id=None):
    inside = profile(name, "Weapon", Type=kind, Test=test, Traits=traits, Effect=effect)
    return tag("selectionEntry", inside, name=name, id=id or name.strip())


def unit(name, stats="4444442", wound=1, perks="-"):
    return profile(name, "Unit", **dict(zip("SPECIAL", stats)), Wound=wound, Perks=perks)


def link(target, caps=0, inside=""):
    cost = tag("costs", tag("cost", name="Caps", value=caps) + tag("cost", name="Parts", value=3))
    return tag("entryLink", inside + cost, name=target, targetId=target, type="selectionEntry")


def entry(name, *inside, rank=None, links=(), entries=()):
    ranks = tag("categoryLink", name=rank, primary="true") if rank else ""
    lists = tag("entryLinks", "".join(links)) + tag("selectionEntries", "".join(entries))
    return tag("selectionEntry", "".join(inside) + tag("categoryLinks", ranks) + lists, name=name)


def catalogue(name, *entries):
    return tag("catalogue", tag("selectionEntries", "".join(entries)), name=name)


SYSTEM = tag(
    "gameSystem",
    tag(
        "sharedSelectionEntries",
        weapon("Zip Gun\u00a0", 'Pistol "8', "3A", "CQB,Fast")
        + weapon("Club", "melee", "3S +1 per Nail", "Wind up", "Maim, Pushback(2)")
        + weapon("Whistle", "-", "-", "Call for Help")
        + weapon("Combat rifle", 'Rifle(30")', "5P"),
    ),
)
SECOND = tag("entryLinks", link("Club", 0, REQUIRED))
TOUGHS = catalogue(
    "Toughs",
    entry(
        "Chief",
        unit("Chief", "5555553", 3, "Burly,\u00a0 Brave"),
        rank="Leader",
        links=[link("Zip Gun", 40, SECOND), link("Combat rifle", 45)],
    ),
    entry("Caller", unit("Caller"), rank="Grunt", links=[link("Whistle", 9), link("Lost Axe", 12)]),
    entry(
        "Robot",
        rank="Companion",
        entries=[
            entry(
                "Mk 2",
                entries=[
                    entry(
                        "Guard",
                        unit("Guard", "5550141", "-"),
                        links=[link("Club", 20, REQUIRED), link("Zip Gun", 5, REQUIRED)],
                    )
                ],
            )
        ],
    ),
)


def imported(daybreak, **files):
    """The notes, and the checked scenario that the files make."""
    names = [daybreak.write(text, name.replace("_", ".")) for name, text in files.items()]
    said = daybreak("import", *names, "-o", "read.yaml", "--force")
    daybreak.write("extends: [factions, read.yaml]")
    return said.stdout + said.stderr, daybreak.json("check", "scenario.yaml")


def test_weapons_in_the_game_system(daybreak):
    notes, read = imported(daybreak, game_gst=SYSTEM, toughs_cat=TOUGHS)
    weapons, classes = read["weapons"], read["classes"]
    assert weapons["Zip Gun"] == {
        "type": "pistol",
        "range": 8,
        "dice": 3,
        "stat": "agility",
        "attributes": ["cqb", "fast"],
    }
    assert weapons["Club"]["attributes"] == ["wind_up", "maim", "pushback"]
    assert weapons["Club"]["x_of"] == {"pushback": 2}
    assert weapons["combat_rifle"]["range"] == 30 and not weapons["combat_rifle"].get("fast")
    chief, robot = classes["Toughs Chief"], classes["Robot Mk 2 Guard"]
    assert (chief["rank"], chief["health"], chief["attributes"]) == (
        "leader",
        3,
        ["burly", "Brave"],
    )
    assert chief["weapon_sets"] == {"Zip Gun + Club": 40, "combat_rifle": 45}
    assert (robot["rank"], robot["charisma"], robot["health"]) == ("companion", 0, 1)
    assert robot["weapon_sets"] == {"Club + Zip Gun": 25}
    for words in [
        "Traits: 3 of 4 played. Not played: Call for Help.",
        "Perks: 1 of 2 played. Not played: Brave.",
        "'+1 per Nail' is not played",
        "left out 'Lost Axe'",
        "'Whistle' has no type",
        "the health of 'Guard' is '-'",
    ]:
        assert words in notes


def test_an_imported_crew_plays_and_names_what_is_not_played(daybreak):
    imported(daybreak, game_gst=SYSTEM, toughs_cat=TOUGHS)
    crew = "{chief: {class: Chief, weapons: Zip Gun & Club}, bot: {class: Robot Mk 2 Guard}}"
    changes = sets(f"sides.blue={{crew: null, models: {crew}}}")
    said = daybreak("run", "scenario.yaml", *changes, "-n", 20, "-o", "run.h5")
    assert "legal, 65 of 250" in said.stdout
    assert "'Brave' is in play, but has no effects" in said.stderr
    assert "Call for Help" not in said.stderr


def test_the_dialect_with_profiles_in_each_catalogue(daybreak):
    others = (
        RANGERS.replace("Rangers", "Others")
        .replace("3P", "5P")
        .replace('="w', '="v')
        .replace('="s1', '="t1')
    )
    _, read = imported(daybreak, rangers_cat=RANGERS, others_cat=others)
    assert read["classes"]["Rangers Chief"]["weapon_sets"] == {"Long Gun + Knife": 44}
    assert read["classes"]["Others Chief"]["weapon_sets"] == {"Others Long Gun + Knife": 44}
    assert (read["weapons"]["Long Gun"]["dice"], read["weapons"]["Others Long Gun"]["dice"]) == (
        3,
        5,
    )
    assert read["weapons"]["Long Gun"]["x_of"] == {"aim": 2, "suppress": 1}
    assert read["attributes"]["Kickback"] == {"about": "It bruises."}


@pytest.mark.parametrize(
    "saved",
    [
        RANGERS.replace("\n", "\r\n").encode("utf-8-sig"),
        RANGERS.replace("UTF-8", "UTF-16").encode("utf-16"),
    ],
    ids=["windows", "utf-16"],
)
def test_however_it_was_saved(daybreak, saved):
    assert imported(daybreak, rangers_cat=saved) == imported(daybreak, rangers_cat=RANGERS)


def links_in_a_ring(width):
    links = tag("entryLinks", link("ring", 0, REQUIRED) * width)
    return catalogue("Ring", tag("selectionEntry", links, name="Ring", id="ring"))


REFUSED = {
    "no DOCTYPE": '<!DOCTYPE c [<!ENTITY e SYSTEM "scenario.yaml">]><catalogue>&e;</catalogue>',
    "not sound XML": RANGERS[:-20],
    "zip file": "PK\x03\x04",
    "not a roster": "<roster/>",
    "game system's .gst": TOUGHS,
    "larger than 4 MB": "<catalogue>" + " " * (4 << 20) + "</catalogue>",
    "nested more than 64": "<a>" * 70 + "</a>" * 70,
    "more than 16 entries": links_in_a_ring(50),
    "more than 256 weapons": catalogue(
        "Many", *[weapon(f"W{i}", "Melee", "3S") for i in range(300)]
    ),
}


@pytest.mark.parametrize("words", REFUSED)
def test_refusals(daybreak, words):
    assert words in daybreak.refuses("import", daybreak.write(REFUSED[words], "one.cat"))


def test_a_sheet_and_a_catalogue_do_not_mix(daybreak):
    files = daybreak.write(RANGERS, "one.cat"), daybreak.write("band,figure", "bands.csv")
    assert "cannot be mixed" in daybreak.refuses("import", *files)
