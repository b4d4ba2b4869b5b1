"""A sheet of bands gives one roster however it was saved, or a message with its row and column."""
import csv
import io
from pathlib import Path

import pytest
import yaml

CLEAN = Path(__file__).with_name("bands.csv").read_text()
ROWS = list(csv.reader(io.StringIO(CLEAN)))


def saved(rows, **dialect):
    text = io.StringIO()
    csv.writer(text, **dialect).writerows(rows)
    return text.getvalue()


def imported(daybreak, text, *options):
    return daybreak("import", daybreak.write(text, "bands.csv"), *options).stdout


def test_the_roster_says_what_the_sheet_does_and_plays(daybreak):
    imported(daybreak, CLEAN, "-o", "roster.yaml")
    roster = yaml.safe_load((daybreak.folder / "roster.yaml").read_text())
    assert roster["game"] == "encounter" and list(roster["bands"]) == ["Marines", "Cultists", "Mob"]
    assert roster["bands"]["Mob"] == {
        "class": "citizen",
        "figures": {"007": {"count": 9, "rep": 3, "weapon": "P-1", "melee_weapon": True}},
    }
    assert roster["bands"]["Marines"]["figures"]["Grunt"]["attributes"] == []
    assert roster["bands"]["Cultists"]["figures"]["Zoë"]["attributes"] == [
        "tough",
        "nerves_of_steel",
    ]
    assert daybreak.run("roster.yaml", trials=10)["trials"] == 10


SAME = {
    "semicolons": saved(ROWS, delimiter=";"),
    "tabs": saved(ROWS, delimiter="\t"),
    "all quoted": saved(ROWS, quoting=csv.QUOTE_ALL),
    "byte-order mark": CLEAN.encode("utf-8-sig"),
    "Excel's Unicode text": saved(ROWS, delimiter="\t").encode("utf-16"),
    "old Mac lines, and no last one": CLEAN.replace("\n", "\r").strip(),
    "a title": 'sep=;\n"Bands, by class";;\n\n' + saved(ROWS, delimiter=";"),
    "empty rows and columns": saved([["", *cells, ""] for row in ROWS for cells in (row, [""])]),
    "columns reversed": saved([row[::-1] for row in ROWS]),
    "letter case": CLEAN.replace(
        CLEAN.split()[0], "BAND,Class,Figure,Count,REP,Weapon,Attribute,Melee Weapon"
    )
    .replace("crack_shot", "Crack Shot")
    .replace("yes", "TRUE"),
    "other headings": CLEAN.replace("band,class,figure,count", "Team,class,Name,Qty"),
    "spaces": CLEAN.replace("Sarge,1,5", " Sarge\u00a0, 1 ,5.0"),
    "merged cells": CLEAN.replace("Marines,military,Grunt", ",,Grunt"),
    "the header again": CLEAN.replace("Mob,", CLEAN.split()[0] + "\nMob,"),
    "a list with commas": CLEAN.replace("tough;nerves_of_steel", '"tough, nerves of steel"'),
    "ticks": CLEAN.replace(",yes", ",x").replace(",no\n", ",N\n"),
}


@pytest.mark.parametrize("name", SAME)
def test_gives_the_same_roster(daybreak, name):
    assert imported(daybreak, SAME[name]) == imported(daybreak, CLEAN)


def test_another_encoding_must_be_named(daybreak):
    sheet = CLEAN.encode("cp1252")
    assert "line 4 is not UTF-8" in daybreak.refuses("import", daybreak.write(sheet, "a.csv"))
    assert imported(daybreak, sheet, "--encoding", "windows-1252") == imported(daybreak, CLEAN)


def test_an_unknown_column_is_left_out_with_a_warning(daybreak):
    done = daybreak("import", daybreak.write(saved([[*row, "Notes"] for row in ROWS]), "a.csv"))
    assert "column I: warning: there is no column 'Notes'" in done.stderr
    assert done.stdout == imported(daybreak, CLEAN)


REFUSED = {
    "out of range": (CLEAN.replace("Sarge,1,5", "Sarge,1,9"), "row 2, column E", "1 to 6"),
    "under a title": (
        "Title\r\n\r\n" + saved(ROWS).replace("rage", "rag"),
        "row 7, column G",
        "'rage'?",
    ),
    "a slip in a heading": (CLEAN.replace(",weapon", ",waepon"), "row 1, column F", "'weapon'?"),
    "a heading twice": (CLEAN.replace("count", "rep"), "row 1, column E", "second column"),
    "two classes": (CLEAN.replace("military,Grunt", "police,Grunt"), "row 3, column B", "row 2"),
    "a name twice": (CLEAN.replace("Grunt", "SARGE"), "row 3, column C", "already"),
    "a total": (CLEAN + "Total,,,18\n", "row 7, column C", "a total"),
    "too many figures": (CLEAN.replace("Grunt,3", "Grunt,16"), "row 2, column A", "most is 16"),
    "a stray cell": (CLEAN.replace(",yes\n", ",yes,9\n", 1), "row 5, column I", "no heading"),
    "an open quote": (CLEAN.replace("007", '"007'), "row 6, column C", "quote"),
    "no header": ("a,b\n1,2\n", "bands.csv", "headings"),
    "only a header": (CLEAN.split()[0], "bands.csv", "no rows"),
    "a workbook": (b"PK\3\4", "bands.csv", "CSV UTF-8"),
    "too large": (CLEAN + "\n" * 2**20, "bands.csv", "1 MiB"),
    "too many rows": (CLEAN + "Mob\n" * 5000, "row 5001", "5000 rows"),
    "too many columns": (CLEAN + "," * 64 + "x", "row 7, column BM", "64 columns"),
    "too many bands": (CLEAN + "".join(f"b{i},police,a\n" for i in range(254)), "row 260", "256"),
}


@pytest.mark.parametrize("name", REFUSED)
def test_a_mistake_has_its_place_and_writes_nothing(daybreak, name):
    text, place, cause = REFUSED[name]
    message = daybreak.refuses("import", daybreak.write(text, "bands.csv"), "-o", "out.yaml")
    assert place in message and cause in message
    assert not (daybreak.folder / "out.yaml").exists()


@pytest.mark.parametrize(
    "game, sheet",
    [
        ("tabletop", "band,class,figure,weapon\na,police,x,AR-3\nb,ganger,y,P-1\n"),
        ("tabletop", "band,class,figure,grenades\na,police,x,1\nb,ganger,y,\n"),
        ("factions", "crew,model,class,weapons\na,x,boss,combat rifle\nb,y,alpha,\n"),
        ("encounter", "class,figure\npolice,x\n"),
    ],
)
def test_the_game_is_the_one_that_fits(daybreak, game, sheet):
    imported(daybreak, sheet, "-o", "roster.yaml")
    assert daybreak.run("roster.yaml", trials=2)["game"] == game


def test_the_user_s_own_weapons_come_from_another_file(daybreak):
    daybreak.write("game: encounter\nweapons: {Laser: {targets: 4}}", "arms.yaml")
    (daybreak.folder / "out").mkdir()
    imported(daybreak, CLEAN.replace("A-3", "laser"), "--extends", "arms.yaml", "-o", "out/r.yaml")
    sarge = daybreak.json("check", "out/r.yaml")["bands"]["Marines"]["figures"]["Sarge"]
    assert sarge["weapon"] == "Laser"


def test_a_file_is_replaced_only_with_force_and_never_by_its_own_import(daybreak):
    sheet, old = daybreak.write(CLEAN, "bands.csv"), daybreak.write("mine")
    assert "--force" in daybreak.refuses("import", sheet, "-o", old)
    assert "also one to read" in daybreak.refuses("import", sheet, "-o", sheet, "--force")
    assert daybreak.json("import", sheet, "-o", old, "--force")["file"] == old
