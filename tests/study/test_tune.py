import pytest
from program import sets

SERGEANT, PRIVATES = "sides.army.figures.sergeant.rep", "sides.army.figures.privates.rep"
VARY = [
    "--vary",
    f"{SERGEANT}=3..6",
    "--vary",
    f"{PRIVATES}=2..6",
    "--vary",
    "sides.*.cover=false,true",
]


def tune(daybreak, *words, trials=20000):
    return daybreak.json("tune", "firefight", *words, "--trials", trials)


@pytest.mark.heavy
def test_it_finds_the_smallest_change_that_a_whole_sweep_finds(daybreak):
    def steps(cell):
        now = [5, 4, True, True]
        return sum(abs(value - old) for value, old in zip(cell["settings"].values(), now))

    cells = daybreak.json("sweep", "firefight", *VARY, "--trials", 40000)["cells"]
    aim = next(cell for cell in cells if steps(cell) == 3)["outcomes"]["army"]["p"]
    result = tune(daybreak, *VARY, "--target", f"army={aim}", trials=160000)

    def fewest_within(tolerance):
        return min(steps(c) for c in cells if abs(c["outcomes"]["army"]["p"] - aim) <= tolerance)

    assert result["reached"] and result["best"]["steps"] == steps(result["best"])
    assert fewest_within(0.02) <= result["best"]["steps"] <= fewest_within(0.003)
    assert all(abs(offer["outcomes"]["army"]["p"] - aim) <= 0.01 for offer in result["offers"])
    assert result["search_trials"] < 0.15 * len(cells) * 40000  # most were dropped early


def test_the_winner_is_confirmed_on_fresh_dice_and_written(daybreak):
    removal = sets("sides.gang.figures.runner=null", "weapons.P-1=null", "classes.citizen=null")
    goal = ["--target", "army=30%", "--tolerance", "5%", "--write", "best.yaml"]
    result = tune(daybreak, *removal, *VARY, *goal, trials=4000)
    best = result["best"]
    changes = sets(*(f"{path}={value}" for path, value in best["settings"].items()))
    assert daybreak.json("check", "best.yaml") == daybreak.json(
        "check", "firefight", *removal, *changes
    )
    # The search played the first thousand or so.
    fresh = daybreak.run("best.yaml", "--first-trial", 2100, trials=4000)
    assert result["reached"] and fresh["outcomes"] == best["outcomes"]
    assert "already exists" in daybreak.refuses("tune", "firefight", *VARY, *goal)


def test_it_says_when_the_target_is_out_of_reach(daybreak):
    result = tune(daybreak, "--vary", f"{SERGEANT}=3..5", "--target", "army=0.99", trials=4000)
    assert not result["reached"] and result["best"]["settings"] == {SERGEANT: 5}
    assert daybreak("show", result["file"]).stdout.startswith(
        "99% is out of reach of these settings. "
    )
    result = tune(daybreak, "--vary", f"{PRIVATES}=1,6", "--target", "0.55", trials=4000)
    assert "too coarse" in daybreak("show", result["file"]).stdout


def test_no_change_is_offered_alone_when_it_will_do(daybreak):
    result = tune(daybreak, *VARY[:4], "--target", "army=55%", "--tolerance", "10%", trials=4000)
    assert [offer["steps"] for offer in result["offers"]] == [0]


def test_maximize_and_minimize(daybreak):
    vary = ["--vary", f"{PRIVATES}=3..5", "--vary", "sides.army.withdraw_after=0..2"]
    best = tune(daybreak, *vary, "--maximize", trials=4000)["best"]
    assert list(best["settings"].values()) == [5, 0]
    best = tune(daybreak, *vary, "--minimize", "army.dead", trials=4000)["best"]
    assert best["settings"]["sides.army.withdraw_after"] == 1


@pytest.mark.heavy
def test_it_walks_a_grid_too_large_to_list(daybreak):
    result = tune(
        daybreak, "--vary", "sides.*.figures.*.rep=3..6", "--maximize", "--top", 1, trials=2000
    )
    assert result["candidates"] < 4**7 / 5 and result["best"]["outcomes"]["army"]["p"] > 0.97


@pytest.mark.parametrize(
    "words, advice",
    [
        ([], "Give one goal"),
        (["--target", "army=0.5", "--maximize"], "Give one goal"),
        (["--target", "army=50"], "army=0.5"),
        (["--target", "armi=0.5"], "Did you mean 'army'?"),
        (["--maximize", "--precision", "0.1"], "Give --trials"),
        (["--target", "activations=2", "--tolerance", "-1"], "above 0"),
        (["--maximize", "--write", "best", "-o", "./best"], "name the same file"),
    ],
)
def test_mistakes(daybreak, words, advice):
    assert advice in daybreak.refuses("tune", "firefight", "--vary", SERGEANT, *words)


def test_it_never_writes_over_its_scenario(daybreak):
    mine = daybreak.write("extends: firefight")
    words = "--vary", SERGEANT, "--maximize", "--write", mine, "--force"
    assert "must not replace" in daybreak.refuses("tune", mine, *words)


def test_a_scenario_taken_for_the_goals_name_is_explained(daybreak):
    said = daybreak.refuses("tune", "--maximize", "firefight", "--vary", SERGEANT)
    assert "--maximize took 'firefight' as its NAME" in said
