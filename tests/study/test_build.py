import itertools

import pytest
import yaml
from program import ROOT, standard_error

SMALL_LIST = """item,cost
figure,2
rep 3,0
rep 4,3
rep 5,9
weapon: P-1,1
weapon: A-3,4
band of 2 figures,0
band of 3 figures,0
band of 4 figures,0
"""
GUNS = {"P-1": 1, "A-3": 4, "unarmed": 0}
REPS = {3: 0, 4: 3, 5: 9}


class Loader(yaml.SafeLoader):
    pass


Loader.add_constructor("!replace", lambda loader, node: loader.construct_mapping(node, deep=True))


def written(daybreak, name):
    return yaml.load((daybreak.folder / name).read_text(), Loader)


def figures_of(band):
    return [one for one in band["figures"].values() for _ in range(one.get("count", 1))]


def every_band(points):
    """With its leader first, and the rest in the order that build gives them."""
    kinds = [(rep, gun) for rep in (5, 4, 3) for gun in ("A-3", "P-1", "unarmed")]
    for size in (2, 3, 4):
        for leader in kinds:
            rest = [kind for kind in kinds if kind[0] <= leader[0]]
            for others in itertools.combinations_with_replacement(rest, size - 1):
                band = [leader, *others]
                if sum(2 + REPS[rep] + GUNS[gun] for rep, gun in band) <= points:
                    yield band


@pytest.mark.heavy
def test_it_matches_an_exhaustive_search(daybreak):
    def as_yaml(band):
        figures = (f"f{i}: {{rep: {rep}, weapon: {gun}}}" for i, (rep, gun) in enumerate(band))
        return "!replace {" + ", ".join(figures) + "}"

    def scores(bands, trials):
        vary = "sides.army.figures=" + ",".join(map(as_yaml, bands))
        cells = daybreak.json("sweep", fight, "--vary", vary, "-n", trials)["cells"]
        return [cell["score"]["mean"] for cell in cells]

    fight = daybreak.write(
        "extends: firefight\nclasses: {military: {attributes: []}}\n"
        "sides: {gang: {figures: {heavies: null}}}"
    )
    bands = list(every_band(30))
    assert len(bands) == 555
    best = [band for _, band in sorted(zip(scores(bands, 3000), bands), reverse=True)[:8]]
    prices = daybreak.write(SMALL_LIST, "list.csv")
    result = daybreak.json("build", fight, "--prices", prices, "--points", 30, "--candidates", 250)
    found = [(one["rep"], one["weapon"]) for one in figures_of(result["best"])]
    assert found in bands
    exact = scores([found, *(band for band in best if band != found)], 200000)
    assert exact[0] == max(exact)
    assert abs(result["best"]["score"]["mean"] - exact[0]) < 4 * standard_error(
        result["best"]["score"]
    )


@pytest.mark.heavy
def test_it_finds_what_is_underpriced_and_writes_it(daybreak):
    rules = "attributes: {deadeye: {shooting: {rep: 2}}, medal: {}}"
    fight = daybreak.write(f"extends: firefight\n{rules}")
    prices = daybreak.write(SMALL_LIST + "deadeye,1\nattributes: medal,5\n", "list.csv")
    words = ["--prices", prices, "--points", 30, "--candidates", 300, "-n", 100]
    result = daybreak.json("build", fight, "--side", "gang", *words, "--write", "best.yaml")
    assert "attributes: deadeye" in result["in_all"] and "attributes: medal" in result["in_none"]
    assert all(band["points"] <= 30 for band in result["offers"]) and len(result["offers"]) > 1
    cores = {
        tuple(sorted((one["rep"], one["weapon"]) for one in figures_of(band)))
        for band in result["offers"]
    }
    assert len(cores) == len(result["offers"])
    assert written(daybreak, "best.yaml")["sides"]["gang"]["figures"] == result["best"]["figures"]
    score = result["best"]["score"]
    run = daybreak.run("best.yaml", trials=40000)["score"]["mean"]
    assert abs(1 - run - score["mean"]) < 5 * standard_error(score)


@pytest.mark.parametrize("gang, points", [("operators", 250), ("pack", 120), ("disciples", 400)])
def test_crews_are_legal_by_the_games_own_check(daybreak, gang, points):
    words = ["--set", f"sides.red.crew={gang}", "--side", "red", "--points", points]
    result = daybreak.json("build", "factions", *words, "--candidates", 4, "-n", 1, "--write", "c")
    classes = yaml.safe_load((ROOT / "scenarios/data/factions.yaml").read_text())["classes"]
    assert {classes[one["class"]]["gang"] for one in result["best"]["figures"].values()} == {gang}
    run = daybreak.run("c", trials=1)
    assert not run["illegal"] and result["best"]["points"] <= points
    assert f"legal, {result['best']['points']} of {max(points, 250)}" in run["description"][1]


def test_a_roster_brings_its_own_rules(daybreak):
    roster = {
        "game": "encounter",
        "weapons": {"cannon": {"targets": 6}},
        "bands": {
            "gunners": {"class": "military", "figures": {"g": {"weapon": "cannon", "count": 5}}},
            "loner": {"class": "citizen", "size": 1},
        },
    }
    words = ["--prices", daybreak.write(SMALL_LIST, "list.csv"), "--points", 25, "-n", 50]
    words += ["--against", daybreak.write(roster, "roster.yaml"), "--candidates", 30]
    best = daybreak.json("build", "firefight", *words)["best"]
    gunners, loner = best["scores"]["gunners"]["mean"], best["scores"]["loner"]["mean"]
    assert gunners < 0.4 and loner > 0.8
    assert best["score"]["mean"] == pytest.approx((gunners + loner) / 2, abs=0.001)


def test_it_is_not_resumed_with_another_list(daybreak):
    words = ["build", "firefight", "--prices", daybreak.write(SMALL_LIST, "list.csv"), "-n", 2]
    words += ["--points", 25, "--candidates", 5, "-o", "b.h5", "--resume"]
    assert daybreak.json(*words)["digest"] == daybreak.json(*words)["digest"]
    daybreak.write(SMALL_LIST.replace("rep 5,9", "rep 5,8"), "list.csv")
    assert "not those of this study" in daybreak.refuses(*words)


def test_a_list_is_read_as_a_spreadsheet_saves_it(daybreak):
    messy = "\ufeffMy list;\r\n" + SMALL_LIST.replace(",", " ; ").replace("weapon: ", "").title()
    words = ["build", "firefight", "--points", 25, "--candidates", 12, "-n", 2, "--prices"]
    clean = daybreak.json(*words, daybreak.write(SMALL_LIST, "a.csv"))
    assert daybreak.json(*words, daybreak.write(messy, "b.csv"))["offers"] == clean["offers"]


def test_a_limit_on_an_item_holds(daybreak):
    prices = daybreak.write("item,cost,most\nfigure,5\nA-3,1,2\n", "list.csv")
    words = ["--prices", prices, "--points", 30, "--candidates", 40, "-n", 20]
    best = figures_of(daybreak.json("build", "firefight", *words)["best"])
    assert [one["weapon"] for one in best].count("A-3") == 2 and len(best) == 5


@pytest.mark.parametrize(
    "rows, said",
    [
        ("item,cost\nweapon: A-4,3", "row 2, column A (item): error: there is no item"),
        ("item,cost\nrep 4,cheap", "row 2, column B (cost)"),
        ("item,cost\nrep 4,1\nRep 4,2", "listed twice"),
        ("item,cost,most\nstar,1,0", "the most cannot be '0'"),
        ("thing,amount\nrep 4,1", "headings item and cost"),
        ("item,cost\nfigure,50", "The cheapest figure costs 50"),
    ],
)
def test_mistakes_in_a_list(daybreak, rows, said):
    prices = daybreak.write(rows, "list.csv")
    assert said in daybreak.refuses("build", "firefight", "--points", 20, "--prices", prices)


@pytest.mark.parametrize(
    "words, said",
    [
        (["firefight", "--points", 100], "no costs of its own"),
        (["firefight", "--prices", "none.h5"], "is missing"),
        (["factions", "--side", "blu"], "Did you mean 'blue'"),
        (["factions", "--points", 20], "No legal band"),
        (["factions", "--against", "firefight"], "is for game: encounter"),
        (["factions", "--against", "factions"], "needs a roster"),
    ],
)
def test_mistakes(daybreak, words, said):
    assert said in daybreak.refuses("build", *words)
