"""An answer shows whatever would change its meaning."""
import re

import pytest
from program import sets
from report.web_pages import report_of

pytestmark = pytest.mark.heavy

BAND = {"boss": {"rep": 4, "weapon": "P-1"}, "men": {"count": 4, "rep": 3, "weapon": "P-1"}}
SIDE = {"class": "citizen", "figures": BAND}
EVEN = {"game": "encounter", "sides": {"red": SIDE, "blue": SIDE}}
VARY_EVEN = ["--vary", "sides.*.figures.boss.rep=3..6", "--vary", "sides.*.figures.men.count=3..6"]
LATE = "game: night\nstart: {hour: 2am}\nsquad: {terry: {state: dead}}\n"
CREW = """game: factions
sides:
  mine:
    models:
      chief: {class: tormentor, weapons: [precision_hunting]}
      mooks: {class: disciples_waster, weapons: [short_hunting], count: 5}
    chems: {psycho: 3, jet: 3}
  foe: {crew: operators}
"""
LIMIT = "rulings.max_activations"


def said(done):
    return " ".join((done.stdout + done.stderr).split())


def score_of(outcomes):
    first, second, draws, _ = (one["count"] for one in outcomes.values())
    return (first + draws / 2) / (first + second + draws)


def test_the_score_is_wins_and_half_the_draws_of_the_trials_that_ended(daybreak):
    run = daybreak.run(daybreak.write(EVEN), *sets(f"{LIMIT}=3"))
    assert run["outcomes"]["unresolved"]["count"] and run["outcomes"]["draw"]["count"]
    assert run["score"]["mean"] == pytest.approx(score_of(run["outcomes"]))
    assert run["score"]["low"] < run["score"]["mean"] < run["score"]["high"]


def test_an_even_match_needs_no_change(daybreak):
    tune = ["tune", daybreak.write(EVEN), *VARY_EVEN, "-n", 40000]
    even = daybreak.json(*tune, "--even")
    assert even["reached"] and even["best"]["steps"] == 0 and not even["warnings"]
    by_wins = daybreak.json(*tune, "--target", "red=50%", "--tolerance", "5%", "-o", "t.h5")
    assert by_wins["best"]["score"]["mean"] > 0.6 and "--even" in by_wins["warnings"][0]
    assert re.search(r"blue +draw +unresolved", daybreak("show", "t.h5").stdout)


def test_an_uneven_match_is_evened(daybreak):
    uneven = [daybreak.write(EVEN), *sets("sides.red.figures.men.count=6")]
    best = daybreak.json("tune", *uneven, *VARY_EVEN, "--even", "-n", 40000)["best"]
    assert best["steps"] > 0 and score_of(best["outcomes"]) == pytest.approx(0.5, abs=0.01)


def test_a_band_against_itself_scores_a_half(daybreak):
    text = daybreak("sweep", daybreak.write(EVEN), "--matrix", "-n", 20000).stdout
    assert len(re.findall(r"(49|50)\.\d% \(\d\d\.\d% drawn\)", text)) == 4


def test_escaping_is_not_losing(daybreak):
    sweep = ["sweep", daybreak.write(LATE), "--vary", "plan.style=hold,escape", "-n", 2000]
    for cell in daybreak.json(*sweep, "--outcome", "Survived + escaped")["cells"]:
        alive = cell["outcomes"]["survived"]["p"] + cell["outcomes"]["escaped"]["p"]
        assert cell["metrics"]["survived+escaped"]["mean"] == pytest.approx(alive)
        assert cell["score"]["mean"] == pytest.approx(alive, abs=0.005)
    assert daybreak(*sweep).stdout.startswith("The score is")
    assert "only outcomes add up" in daybreak.refuses(*sweep, "--outcome", "survived+turns")


@pytest.mark.parametrize("measure", ["score", "red+draw"])
def test_a_blend_is_compared_trial_by_trial(daybreak, measure):
    change = ["--change", "sides.red.figures.boss.rep=5", "--outcome", measure]
    pair = daybreak.json("compare", daybreak.write(EVEN), *change, "-n", 4000)
    a, b = (pair[one]["metrics"][measure] for one in "ab")
    difference = pair["metric_differences"][measure]
    assert difference["delta"] == pytest.approx(b["mean"] - a["mean"])
    assert pair["verdict"] == "higher" and difference["low"] > 0
    if measure == "score":
        assert a == pytest.approx(pair["a"]["score"])


STUDIES = {
    "run": [],
    "compare": ["--change", "sides.army.tactic=focus"],
    "sweep": ["--vary", "sides.army.tactic"],
    "rank": ["--rulings"],
    "tune": ["--vary", "sides.army.tactic", "--maximize"],
    "price": ["--match-ups", 300],
}


@pytest.mark.parametrize("kind", STUDIES)
def test_every_answer_warns_of_unresolved_trials_and_names_the_changes(daybreak, kind):
    words = [kind, "firefight", *STUDIES[kind], *sets(f"{LIMIT}=2"), "-n", 40, "-o", "r.h5"]
    printed = daybreak.json(*words, "--seed", 2**60 + 1)
    daybreak("report", "r.h5", "-o", "r.html")
    page, text = (daybreak.folder / "r.html").read_text(), said(daybreak("show", "r.h5"))
    assert any("unresolved" in warning for warning in printed["warnings"])
    assert printed["heading"] == f"firefight with {LIMIT}=2" and printed["heading"] in text
    assert f"<h1>{printed['heading']}" in page and "class=warning" in page
    assert all(warning in text for warning in printed["warnings"])
    assert printed["seed_text"] == str(2**60 + 1)


def test_a_file_that_extends_a_stock_scenario_says_what_it_changes(daybreak):
    run = daybreak.run(daybreak.write("extends: dog-soldiers\nsquad: {joe: {rep: 3}}\n"), trials=5)
    assert run["heading"] == "scenario.yaml (dog-soldiers with squad.joe.rep=3)"
    assert daybreak.run("dog-soldiers", trials=5)["changed"] == []


def test_no_offer_rests_on_unresolved_trials(daybreak):
    tune = ["tune", "firefight", "--minimize", "-n", 2000]
    found = daybreak.json(*tune, "--vary", f"{LIMIT}=1,2,200")
    assert [offer["settings"][LIMIT] for offer in found["offers"]] == [200]
    assert found["unresolved_candidates"] == 2
    assert daybreak.json(*tune, "--vary", f"{LIMIT}=1,2")["best"] is None
    assert (
        "wrote nothing" in daybreak(*tune, "--vary", f"{LIMIT}=1", "--write", "w", status=1).stderr
    )


def test_only_legal_crews_are_offered_and_illegal_cells_are_marked(daybreak):
    vary = [daybreak.write(CREW), "--vary", "sides.mine.models.mooks.count=4,5,15", "-n", 4]
    found = daybreak.json("tune", *vary, "--maximize")
    assert found["illegal_candidates"] == 1
    assert {one["settings"]["sides.mine.models.mooks.count"] for one in found["offers"]} <= {4, 5}
    sweep = daybreak.json("sweep", *vary, "-o", "s.h5")
    assert ["illegal" in cell for cell in sweep["cells"]] == [False, False, True]
    daybreak("sweep", *vary, "--vary", "sides.mine.chems.jet=2,3", "-o", "map.h5")
    asides = report_of(daybreak, "map")["sections"][0]["heat"]["asides"]
    assert sum(aside.startswith("not legal") for aside in asides) == 2
    assert sweep["warnings"] and re.search(r"15 +\*", daybreak("show", "s.h5").stdout)


def test_a_comparison_of_two_files_lists_old_and_new_values(daybreak):
    new = daybreak.write("extends: firefight\nsides: {army: {figures: {recruit: {rep: 5}}}}\n")
    pair = daybreak.json("compare", "firefight", new, "-n", 10, "-o", "c.h5")
    assert pair["changes"] == {"sides.army.figures.recruit.rep": {"a": 3, "b": 5}}
    assert re.search(r"recruit\.rep +3 +5", daybreak("show", "c.h5").stdout)


def test_a_metric_is_a_share_only_by_its_nature(daybreak):
    rounds = "missions.skirmish.rounds"
    words = [*sets(f"{rounds}=1"), "--change", f"{rounds}=2", "--outcome", "rounds", "-n", 4]
    assert "The mean of rounds" in said(daybreak("compare", "factions", *words))


@pytest.mark.parametrize(
    "scenario",
    [
        "game: night\nplan: {posts: {wells: master_bedroom, joe: living_room, spoon: kitchen}}",
        "extends: tabletop/night-patrol",
        "extends: campaign\nband: {size: 1, full_strength: 1}",
    ],
)
def test_price_plays_as_many_match_ups_as_it_says(daybreak, scenario):
    found = daybreak.json("price", daybreak.write(scenario), "--match-ups", 600, "-n", 2)
    assert found["match_ups"] >= 599 and (found["prices"] or found["no_prices"])


@pytest.mark.parametrize("columns", [40, 80])
@pytest.mark.parametrize("kind", ["run", "sweep", "tune"])
def test_output_fits_the_terminal(daybreak, kind, columns):
    more = {"run": [], "sweep": VARY_EVEN[:2], "tune": [*VARY_EVEN, "--maximize"]}[kind]
    words = [kind, daybreak.write(EVEN), *more, "-n", 100, "--all", "-o", "r.h5"]
    text = daybreak(*words, env={"COLUMNS": str(columns)}).stdout
    assert max(map(len, text.splitlines())) <= columns
    figures = re.compile(r"\d+%")
    wide = daybreak("show", "r.h5", "--all", env={"COLUMNS": "500"}).stdout
    assert sorted(figures.findall(text)) == sorted(figures.findall(wide))


@pytest.mark.parametrize("kind", STUDIES)
def test_one_of_anything_is_singular(daybreak, kind):
    text = said(daybreak(kind, "firefight", *STUDIES[kind], "-n", 1))
    assert not re.search(r"\b1 (fights|cells|steps|candidates|fresh ones)", text)
