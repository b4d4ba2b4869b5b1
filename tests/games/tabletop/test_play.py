"""What must hold of whole games."""
import math
import re

import h5py
import pytest
from games.tabletop.table import drawn, figure, piece, table
from program import assert_told, sets
from widths.foreign import BUILDS, plays_the_same

BAND = {
    "class": "police",
    "figures": {
        "chief": {"rep": 5, "weapon": "AR-3", "grenades": 1},
        "gun": {"rep": 4, "weapon": "A-3", "count": 2},
        "pistol": {"rep": 4, "weapon": "BAP-2", "dual_wield": True},
        "club": {"rep": 3, "weapon": "unarmed", "melee_weapon": True},
    },
}
TWINS = {"game": "tabletop", "sides": {"a": BAND, "b": BAND}}
REFLECTED = {
    "north": piece("woods", 2, 5, 11, 8),
    "south": piece("woods", 2, 23, 11, 8),
    "house": piece("building", 16, 14, 8, 8, levels=2),
    "hill": piece("hill", 26, 12, 6, 12),
    "near": piece("scatter", 20, 27, 3, 1),
    "far": piece("scatter", 20, 8, 3, 1),
}


def share(result, outcome):
    return result["outcomes"][outcome]["p"]


@pytest.mark.heavy
@pytest.mark.parametrize(
    "more",
    [
        {},
        {"table": {"pieces": REFLECTED}},
        {"table": {"terrain": "city"}, "rulings": {"sight": "front_180"}},
    ],
)
def test_mirrored_sides_are_even(daybreak, more):
    result = daybreak.run(daybreak.write({**TWINS, **more}), trials=5000)
    a, b = (result["outcomes"][side]["count"] for side in "ab")
    assert abs(a - b) < 3.5 * math.sqrt(a + b)


@pytest.mark.heavy
@pytest.mark.parametrize("name", ["", "/farmhouse", "/night-patrol", "/rifles-and-pistols"])
def test_stock_games_are_resolved(daybreak, name):
    assert daybreak.run("tabletop" + name, trials=1500)["outcomes"]["unresolved"]["high"] < 0.01


@pytest.mark.heavy
@pytest.mark.parametrize("terrain", ["country", "city"])
def test_the_stock_tactic_beats_random_play(daybreak, terrain):
    changes = sets("sides.b.tactic=random", f"table.terrain={terrain}")
    result = daybreak.run(daybreak.write(TWINS), *changes, trials=1500)
    assert share(result, "a") > 2 * share(result, "b")


@pytest.mark.heavy
def test_a_rifle_beats_a_pistol_in_the_open_but_not_at_night(daybreak):
    day, night = (
        daybreak.run("tabletop/rifles-and-pistols", *sets(f"light={light}"), trials=4000)
        for light in ("day", "night")
    )
    assert share(day, "rifles") > 2 * share(day, "pistols")
    assert abs(share(night, "rifles") - share(night, "pistols")) < 0.06


@pytest.mark.heavy
def test_pef_rolls_match_their_odds(daybreak):
    daybreak.run("tabletop/night-patrol", trials=3000)
    with h5py.File(daybreak.folder / "run.h5") as file:
        two, three = file["pefs/resolution"][...]
        moves = file["pefs/movement"][...]
    for counts, odds in [(two, (3, 12, 12)), (moves, (3, 12, 12)), (three, (1, 6, 20))]:
        for count, p in zip(counts, (n / 27 for n in odds)):
            assert abs(count - p * sum(counts)) < 4 * math.sqrt(sum(counts) * p * (1 - p))


def test_the_map_of_falls_holds_every_casualty(daybreak):
    scenario = daybreak.write(table(figure(5, 30, 6), figure(30, 7, 1, "unarmed")))
    metrics = daybreak.run(scenario, trials=200)["metrics"]
    with h5py.File(daybreak.folder / "run.h5") as file:
        falls = file["casualties/where"][...]
    lost = round(200 * (metrics["b.dead"]["mean"] + metrics["b.out_of_fight"]["mean"]))
    assert falls[0].sum() == 0 and falls[1].sum() == lost
    assert falls[1][7][30] > lost / 2


def part_inside(a, b, box):
    """The stretch of the line from a to b that lies strictly inside the box, from 0 to 1."""
    first, last = 0, 1
    for start, end, low, high in zip(a, b, box[:2], box[2:]):
        if start != end:
            enters, leaves = sorted((edge - start) / (end - start) for edge in (low, high))
            first, last = max(first, enters), min(last, leaves)
        elif not low < start < high:
            return None
    return (first, last) if first < last - 1e-9 else None


def grown(box, margin):
    return [box[0] - margin, box[1] - margin, box[2] + margin, box[3] + margin]


def holds(box, *points):
    return all(box[0] <= x <= box[2] and box[1] <= y <= box[3] for x, y in points)


def cost_of_leg(a, b, terrain):
    """In quarter inches. A base may cross a wall only by a door."""
    for walls in terrain["building"]:
        if not holds(grown(walls, -2), a, b) and part_inside(a, b, grown(walls, 2)):
            assert any(holds(door, a, b) for door in terrain["door"]), "through a wall"
            return 16
    slow = reached = 0
    if not any(holds(road, a, b) for road in terrain["road"]):
        for first, last in sorted(filter(None, (part_inside(a, b, w) for w in terrain["woods"]))):
            slow += max(0, last - max(first, reached))
            reached = max(reached, last)
    return math.dist(a, b) * (1 + slow) + 4 * sum(
        bool(part_inside(a, b, s)) for s in terrain["low"]
    )


def check_moves(trial):
    looks = ("building", "door", "road", "woods", "low")
    terrain = {look: [t["box"] for t in trial["terrain"] if t["look"] == look] for look in looks}
    places, allowed, moves = {}, {}, 0
    for frame in trial["frames"]:
        paths = iter(frame.get("moves", []))
        for line in frame["words"].splitlines():
            if line.startswith(" Active"):
                allowed = {}
            if line.startswith("  Fast Move"):
                runner = line.split()[2]
            if line.startswith(("  Fast Move", "    By road")):
                allowed[runner] = 32 + 16 * int(line[-2])
            if re.search(r' to \(.*, using [\d.]+"', line):
                move, name = next(paths), line.split()[0]
                path = move["path"]
                assert trial["figures"][move["figure"]]["name"] == name
                assert path[0] == places[move["figure"]] and holds([2, 2, 142, 142], *path)
                cost = sum(cost_of_leg(a, b, terrain) for a, b in zip(path, path[1:]) if a != b)
                if "ducks back" in line or "follows into sight" in line:
                    assert cost <= 32 + 1e-6, line
                else:
                    allowed[name] = allowed.get(name, 32) - cost
                    assert allowed[name] >= -1e-6, line
                    if " runs " in line:
                        del allowed[name]
                places[move["figure"]] = path[-1]
                moves += 1
            if re.match(r"  \w+ acts", line):
                moved = {n: left for n, left in allowed.items() if n.startswith(line.split()[0])}
                allowed = moved
        bases = []
        for place in filter(lambda place: "pose" in place, frame.get("places", [])):
            if place["pose"] in ("standing", "down"):
                assert places.setdefault(place["figure"], place["at"]) == place["at"]
                assert all(math.dist(place["at"], other) >= 4 for other in bases)
                bases.append(place["at"])
    return moves


@pytest.mark.parametrize("terrain", ["country", "city"])
@pytest.mark.parametrize("tactics", ["advance random", "melee hold", "advance melee"])
def test_nobody_walks_through_a_wall_or_too_far(daybreak, terrain, tactics):
    changes = [f"sides.{side}.tactic={tactic}" for side, tactic in zip("ab", tactics.split())]
    words = [daybreak.write(TWINS), *sets(*changes, f"table.terrain={terrain}", "table.scatter=12")]
    assert sum(check_moves(drawn(daybreak, *words, "--trial", n)) for n in range(8)) > 100


@pytest.mark.heavy
@pytest.mark.parametrize("build", BUILDS)
def test_other_machines_count_the_same(daybreak, build):
    sources = ["src/games/tabletop/play.c", "tests/games/tabletop/one_lane_rules.c"]
    scenarios = ["tabletop", "tabletop/farmhouse", "tabletop/night-patrol"]
    assert plays_the_same(daybreak.folder, build, sources, "play_tabletop", scenarios, trials=30)


def test_the_map_page_holds_the_whole_story_and_names_stay_text(daybreak):
    name = "</script><b>é"
    scenario = daybreak.write(table({name: figure(18, 24)}, figure(18, 12)))
    trial = drawn(daybreak, scenario)
    story = daybreak.json("replay", scenario)["story"]
    assert "".join(frame["words"] for frame in trial["frames"]) == story
    assert trial["figures"][0]["name"] == "a." + name
    page = (daybreak.folder / "map.html").read_text()
    assert name not in page and not re.search(
        r"src=|href=|https?:(?!//www.w3.org/2000/svg)|innerHTML", page
    )


def test_a_map_replaces_no_file(daybreak):
    daybreak.write("mine", "map.html")
    assert "--force" in daybreak.refuses("replay", "tabletop", "--map", "map.html")
    assert [path.read_text() for path in daybreak.folder.iterdir()] == ["mine"]


@pytest.mark.parametrize(
    "change, message",
    [
        ("table.pieces.barn.x=33", "reaches (39, 14)"),
        ("table.pieces.barn.x=15", "'farmhouse' and 'barn' overlap"),
        ("table.pieces.barn.width=1", "at least 2 by 2"),
        ("table.pieces.orchard.levels=2", "only a building"),
        ("table.scatter=15", "more than 16 pieces"),
        ("sides.gang.figures.boss.weapon=A-3", "cannot dual wield A-3"),
        ("sides.gang.figures.boss.x=null", "both x and y"),
        ("sides.police.figures.sergeant.grenade=P-1", "no grenade"),
        ("sides.police.deployment=pefs", "only the second side"),
        ("sides.gang.pefs=2", "appears where its PEF is"),
        ("sides.gang={class: ganger, figures: null, pefs: 5}", "would be 35 figures"),
        ("weapons.AR-4.range=30", "Did you mean"),
    ],
)
def test_mistakes(daybreak, change, message):
    assert_told(daybreak.refuses("check", "tabletop/farmhouse", "--set", change), message)
