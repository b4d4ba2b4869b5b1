"""How often the campaign's tables give each result, against their exact odds, and what must hold
over many campaigns."""
import itertools
import math
import random
from collections import Counter

import h5py
import numpy
import pytest
from games.encounter.random_bands import CLASSES, TACTICS, mostly_heavy, random_rulings, random_side
from program import Daybreak, sets, standard_error
from widths.foreign import BUILDS, plays_the_same

TRIALS = 100000


def read_tables(daybreak):
    with h5py.File(daybreak.folder / "run.h5") as file:
        groups = [file[name] for name in ("rolls", "morale", "casualties")]
        return {table.name: table[...] for group in groups for table in group.values()}


@pytest.fixture(scope="module")
def rolls(tmp_path_factory):
    """Every kind of roll, from a band that sometimes withdraws and sometimes flees."""
    daybreak = Daybreak(tmp_path_factory.mktemp("rolls"))
    changes = "band.withdraw_after=3", "band.leader.rep=4", "rulings.nobody_left=rolls_replacements"
    daybreak.run("campaign", *sets(*changes), trials=TRIALS)
    return {path.removeprefix("/rolls/"): table for path, table in read_tables(daybreak).items()}


def passes(*targets):
    """The odds of each number of passes, for one die against each target."""
    ways = Counter(
        sum(die <= target for die, target in zip(dice, targets))
        for dice in itertools.product(range(1, 7), repeat=len(targets))
    )
    return {passed: count / 6 ** len(targets) for passed, count in ways.items()}


def odds_of(result, *rolls):
    odds = Counter()
    for case in itertools.product(*(roll.items() for roll in rolls)):
        odds[result(*(passed for passed, _ in case))] += math.prod(p for _, p in case)
    return odds


def assert_follows(table, odds_at, least=TRIALS):
    """The last axis is the result; `odds_at` takes the indices of the others."""
    assert table.sum() >= least
    for index in numpy.ndindex(table.shape[:-1]):
        total = table[index].sum()
        odds = odds_at(*index) if total else Counter()
        for result, count in enumerate(table[index]):
            p = min(odds[result], 1)
            slack = 5 * math.sqrt(total * p * (1 - p)) + (2 if 0 < p < 0.999 else 0.01)
            assert abs(count - total * p) <= slack, (index, result, count, total, p)


@pytest.mark.heavy
def test_pef_odds(rolls):
    assert rolls["pefs"].sum(axis=1).min() > TRIALS
    assert_follows(
        rolls["pefs"], lambda wary: odds_of(lambda n: min(n, 2), passes(*[4] * (2 + wary)))
    )


@pytest.mark.heavy
def test_how_many_odds(rolls):
    thirds = dict.fromkeys([-1, 0, 1], 1 / 3)
    assert_follows(rolls["how_many"], lambda band: odds_of(lambda d: max(band + d, 1) - 1, thirds))


@pytest.mark.heavy
def test_clue_odds(rolls):
    def odds(test, index):
        roll = passes(index + 1, index + 1)
        return odds_of(lambda first, again: first == 2 or (first == 1 and again == 2), roll, roll)

    assert rolls["clues"].sum(axis=(1, 2)).min() > TRIALS
    assert_follows(rolls["clues"], odds)


@pytest.mark.heavy
def test_recovery_odds(rolls):
    captured, gone, returns = range(3)
    on_pass_1 = [returns, captured, gone, returns]  # recovered, unrecovered, fled, withdrew

    def odds(case, index):
        return odds_of(lambda n: [gone, on_pass_1[case], returns][n], passes(index + 1, index + 1))

    assert rolls["recovery"].sum(axis=(1, 2)).min() > TRIALS / 10
    assert_follows(rolls["recovery"], odds)


@pytest.mark.heavy
def test_replacement_odds(rolls):
    def odds(strength, rep, morale):
        coming = [0, 0, 1] if strength > 5 / 2 else [0, 1, 5 - strength]
        return odds_of(lambda n: coming[n], passes(rep + 1, morale + 1))

    assert (rolls["replacements"].sum(axis=(1, 2, 3))[:5] > TRIALS / 10).all()
    assert_follows(rolls["replacements"], odds)


@pytest.mark.heavy
def test_campaign_morale_odds(rolls):
    def odds(result, band, enemy):
        ours = passes(*[band + 1] * (2 + (result == 0)))
        theirs = passes(*[enemy + 1] * (2 + (result == 1)))
        return odds_of(lambda a, b: a - b + 3, ours, theirs)

    assert (rolls["campaign_morale"].sum(axis=3)[:, :5, :5] > 0).all()
    assert_follows(rolls["campaign_morale"], odds)


@pytest.mark.heavy
def test_interaction_odds(rolls):
    def odds(rep, npc):
        both = passes(rep + 1, rep + 1), passes(npc + 1, npc + 1)
        return odds_of(lambda a, b: 1 + (a > b) - (a < b), *both)

    assert_follows(rolls["interactions"], odds)


def test_odds_of_each_involuntary_encounter(daybreak):
    changes = "plan.encounter=chillin", "rulings.max_encounters=2"
    daybreak.run("campaign", *sets(*changes), trials=10000)
    second = read_tables(daybreak)["/rolls/encounters"].sum(axis=1) - [10000, 0, 0, 0]
    chillin = 1 / 3 + 1 / 3 * 1 / 3
    assert_follows(second, lambda: [chillin] + [(1 - chillin) / 3] * 3, least=10000)


def test_odds_of_so_many_fights_in_an_encounter_for_a_band_that_cannot_lose(daybreak):
    def fights(pefs, dice=2, so_far=0):
        if not pefs:
            return Counter({max(so_far, 1): 1})
        odds = Counter()
        for passed, p in passes(*[4] * dice).items():
            rest = fights(pefs - 1, 3 if passed == 1 else dice, so_far + (passed >= 2))
            odds.update({count: p * q for count, q in rest.items()})
        return odds

    scenario = {
        "game": "campaign",
        "classes": {"sheep": {"leavers": 1, "list": {"all": {"rep": 1, "weapon": "unarmed"}}}},
        "band": {"size": 1, "leader": {"rep": 6}},
        "enemy": {"class": "sheep"},
        "rulings": {"max_encounters": 1},
    }
    result = daybreak.run(daybreak.write(scenario), "--keep-trials", trials=10000)
    with h5py.File(daybreak.folder / "run.h5") as file:
        played = file["trials/metrics"][:, list(result["metrics"]).index("fights")]
    assert result["metrics"]["fights_won"] == result["metrics"]["fights"]
    odds = [sum(fights(pefs)[count] for pefs in (2, 3, 4)) / 3 for count in range(5)]
    assert_follows(numpy.bincount(played), lambda: odds, least=10000)


@pytest.mark.heavy
def test_the_stock_plan_beats_random_play_and_settles_its_campaigns(daybreak):
    stock = daybreak.run("campaign", trials=20000)["outcomes"]
    aimless = daybreak.run("campaign", *sets("plan.style=random"), trials=20000)["outcomes"]
    assert stock["band"]["p"] - aimless["band"]["p"] > 0.1 > 20 * standard_error(stock["band"])
    assert stock["unresolved"]["high"] < 0.01


@pytest.mark.parametrize("name", ["lone-star", "manhunt", "uprising"])
def test_the_worked_campaigns_are_settled(daybreak, name):
    assert daybreak.run(f"campaign/{name}")["outcomes"]["unresolved"]["high"] < 0.01


def random_campaign(luck):
    size = luck.randint(1, 5)
    band = random_side(luck, size)
    del band["cover"]
    band.update(leader=band["figures"].pop("f0"), full_strength=luck.randint(size, 5))
    band["leader"].update(star=luck.random() < 0.5, weapon="random")
    band.update(
        {"class": luck.choice([*CLASSES, "random"]), "size": band["full_strength"] // 2 + 1}
    )
    band.update(size=max(size, band["size"]), campaign_morale=luck.randint(3, 12))
    return {
        "game": "campaign",
        "band": band,
        "enemy": {"class": luck.choice(CLASSES), "tactic": luck.choice(TACTICS)},
        "plan": {
            "style": luck.choice(["steady", "random"]),
            "replacements": luck.choice(["class_list", "individual_table"]),
        },
        "clues": {"most": 6, "at_start": luck.randint(0, 6), "worth": luck.randint(0, 3)},
        "tables": {"how_many": [-4, luck.randint(-1, 1), 3]},
        "rulings": {
            **random_rulings(luck),
            "contacts": luck.choice(["enemy", "class_table"]),
            "contact_figures": luck.choice(["class_list", "individual_table"]),
            "replacements": luck.choice(["after_losses", "when_short"]),
            "nobody_left": luck.choice(["loses", "rolls_replacements"]),
            "max_encounters": luck.choice([3, 30]),
            "max_activations": luck.choice([4, 200]),
        },
    }


@pytest.mark.parametrize("seed", mostly_heavy(*range(8)))
def test_random_campaigns_add_up_and_agree_at_every_width(daybreak, seed):
    scenario, trials = random_campaign(random.Random(seed)), 300
    name = daybreak.write(scenario)
    runs = [daybreak.run(name, "--isa", isa, trials=trials) for isa in daybreak.isas()]
    assert len({run["digest"] for run in runs}) == 1
    total = {name: round(metric["mean"] * trials) for name, metric in runs[0]["metrics"].items()}
    joined = scenario["band"]["size"] * trials + total["recruits"] + total["replacements"]
    lost = total["band.dead"] + total["band.captured"] + total["band.gone"]
    assert joined - lost == total["band.strength"]

    tables = read_tables(daybreak)
    assert tables["/rolls/encounters"].sum() == total["encounters"]
    assert tables["/morale/running"][1:].sum() == total["encounters"]
    assert tables["/casualties/leader"].sum() == trials
    assert tables["/morale/campaign_morale"][0, 0] == scenario["band"]["campaign_morale"] * trials
    for curve, metrics in [
        ("campaign_morale", ["band.campaign_morale", "enemy.campaign_morale"]),
        ("strength", ["band.strength"]),
        ("clues", ["clues"]),
        ("leader", ["leader.alive", "leader.with_band"]),
    ]:
        assert list(tables[f"/morale/{curve}"][-1].flat) == [total[name] for name in metrics]
    outcomes = runs[0]["outcomes"]
    assert list(tables["/morale/won"][-1]) == [
        outcomes["band"]["count"],
        outcomes["enemy"]["count"],
    ]


@pytest.mark.heavy
@pytest.mark.parametrize("build", BUILDS)
def test_other_machines_count_the_same(daybreak, build):
    sources = ["src/games/campaign/play.c"]
    scenarios = ["campaign", "campaign/lone-star", "campaign/uprising"]
    assert plays_the_same(daybreak.folder, build, sources, "play_campaign", scenarios, trials=200)
