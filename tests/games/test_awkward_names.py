"""Names that are awkward in HDF5, HTML, CSV or a terminal stay text, in every game and command."""
import csv
import io
import json
import os
import re

import h5py
import pytest
from games.test_every_game import GAMES

SIDE, FOE = "</script><img src=x>&lt;", "=1+1,\"b\";'c' ../軍"
HERO, GUN, PLACE = "@<img src=y>/%s%n\\", "-A1/<img>", '/<img src=w>,"'
FILE = os.fsdecode(b"<img src=f>\x1b[2J\xe9.yaml")


def sides(**more):
    band = {"class": "police", "figures": {HERO: {"rep": 4, "weapon": GUN, "count": 2}}}
    return {"sides": {SIDE: band, FOE: band}, "weapons": {GUN: {"targets": 2, **more}}}


CREW = {"models": {HERO: {"class": "boss", "weapons": [GUN], "rating": 40, "count": 2}}}
SCENARIOS = {
    "encounter": sides(),
    "tabletop": {
        **sides(range=24),
        "table": {"pieces": {PLACE: {"kind": "building", "x": 9, "y": 9, "width": 5, "depth": 5}}},
    },
    "campaign": {
        "band": {"class": SIDE, "figures": {HERO: {"rep": 4, "weapon": GUN}}},
        "enemy": {"class": SIDE},
        "classes": {
            SIDE: {"attribute": "tough", "leavers": 1, "list": {FOE: {"rep": 4, "weapon": GUN}}}
        },
        "weapons": {GUN: {"targets": 2}},
    },
    "night": {
        "squad": {HERO: {"rep": 4, "weapons": [GUN], "room": PLACE}},
        "pack": {FOE: {"rep": 5, "impact": 2}},
        "weapons": {GUN: {"impact": 2}},
        "house": {PLACE: {"joins": ["kitchen"]}},
        "hours": {SIDE: 2},
    },
    "factions": {
        "sides": {SIDE: CREW, FOE: CREW},
        "weapons": {GUN: {"type": "rifle", "range": 18, "dice": 3, "stat": "perception"}},
    },
}
DIAL = {"night": "impact", "factions": "dice"}
FIRST = {"night": "survived", "campaign": "band"}


def commands(game):
    path = f"weapons.{GUN}.{DIAL.get(game, 'targets')}"
    return {
        "run": ["run", FILE, "--keep-trials", "--all"],
        "compare": ["compare", FILE, "--change", f"{path}=4"],
        "sweep": ["sweep", FILE, "--vary", f"{path}=1,4"],
        "rank": ["rank", FILE, "--only", f"weapons.{GUN}", "--all"],
        "tune": ["tune", FILE, "--vary", f"{path}=1,4", "--maximize"],
        "price": ["price", FILE, "--match-ups", 700],
        "why": ["why", FILE, "--where", f"outcome={FIRST.get(game, SIDE)}", "--all"],
        "advise": ["advise", FILE, "--all"],
    }


def plain(done):
    """The harness has already decoded it as UTF-8."""
    assert not re.search("[\x00-\x09\x0b-\x1f\x7f-\x9f]", done.stdout + done.stderr)
    return done.stdout


def assert_page_is_text(path):
    page = path.read_text()
    assert "<img" not in page and page.count("</script>") == page.count("<script")
    assert "\x1b" not in page and re.search(r"(&#60;|\\u003c)img", page)


@pytest.fixture(params=GAMES)
def game(daybreak, request):
    daybreak.write({"game": request.param, **SCENARIOS[request.param]}, FILE)
    return request.param


@pytest.mark.heavy
@pytest.mark.parametrize("command", commands(""))
def test_results(daybreak, game, command):
    trials = 2 if command == "price" else 16
    plain(daybreak(*commands(game)[command], "--trials", trials, "-o", "\x1b.h5"))
    assert json.loads(plain(daybreak("show", "\x1b.h5", "--json")))["game"] == game
    assert GUN in plain(daybreak("show", "\x1b.h5", "--scenario"))
    plain(daybreak("report", "\x1b.h5", "-o", "page.html"))
    assert_page_is_text(daybreak.folder / "page.html")
    with h5py.File(daybreak.folder / "\x1b.h5") as file:
        assert all(
            isinstance(one, h5py.Dataset) for group in file.values() for one in group.values()
        )
    if command != "run":
        rows = list(csv.reader(io.StringIO(plain(daybreak("show", "\x1b.h5", "--csv")))))
        assert len({len(row) for row in rows}) == 1
        assert not [cell for row in rows for cell in row if re.match(r"[=+@]|-\D", cell)]


def test_check_and_replay(daybreak, game):
    assert GUN in json.loads(plain(daybreak("check", FILE, "--json")))["weapons"]
    assert HERO in plain(daybreak("replay", FILE, "--html", "\x1b.html"))
    assert_page_is_text(daybreak.folder / "\x1b.html")


@pytest.mark.parametrize(
    "words",
    [
        ["check", "firefight", "--set", 'sides.army.figures={"\\e[2J": {rep: 3, weapon: A-3}}'],
        ["check", "\x1b[2J"],
        ["show", "\x1b[2J"],
        ["merge", "\x1b[2J"],
        ["odds", "\x1b[2J", "4"],
        ["replay", "firefight", "--where", "\x1b[2J=1"],
        ["rank", "firefight", "--only", "\x1b[2J"],
        ["sweep", "firefight", "--vary", "\x1b[2J"],
        ["sweep", "firefight", "--vary", "situation", "--outcome", "\x1b[2J"],
    ],
)
def test_a_refusal_shows_no_control_character(daybreak, words):
    refusal = daybreak(*words, status=2)
    assert not plain(refusal) and "?[2J" in refusal.stderr
