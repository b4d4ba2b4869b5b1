"""Runs and studies know the user's own attributes and house rules."""
import pytest

RULES = """extends: firefight
attributes:
  veteran: {shooting: {rep: 1}, melee: [{dice: 1}, {reroll: failed, uses: 1}]}
  armour: {wounded: {change: {out_of_fight: duck_back}, on_a: 5+}}
  heavy_rounds: {damage: {score: 1}}
  shaky: {drawback: true, shooting: {rep: -2}}
house_rules:
  steady: {will_to_fight: {dice: 1}}
weapons:
  LMG: {targets: 3, attributes: [heavy_rounds]}
sides:
  army: {figures: {sergeant: {attributes: [veteran, armour]}, recruit: {weapon: LMG}}}
"""


@pytest.fixture
def mine(daybreak):
    return daybreak.write(RULES)


def test_a_run_says_how_often_each_came_into_play(daybreak, mine):
    run = daybreak.run(mine)
    effects = run["effects"]
    assert set(effects) == {"veteran", "armour", "heavy_rounds", "shaky", "steady"}
    assert effects["veteran"]["times"] > effects["veteran"]["trials"] > 1000
    assert effects["shaky"]["times"] == 0 and run["warnings"][0].startswith("shaky never")
    daybreak("report", "run.h5", "-o", "run.html")
    for text in daybreak("show", "run.h5").stdout, (daybreak.folder / "run.html").read_text():
        assert "heavy_rounds" in text and "shaky never came into play" in text
    assert daybreak.run("firefight")["effects"] == {}


@pytest.mark.heavy
def test_rank_steps_attributes_house_rules_and_their_numbers(daybreak, mine):
    steps = {step["name"]: step for step in daybreak.json("rank", mine, "-n", 4000)["steps"]}
    for name, sign in {
        "sides.army.figures.privates.attributes with veteran": 1,
        "sides.army.figures.privates.attributes with shaky": -1,
        "weapons.LMG.attributes without heavy_rounds": -1,
        "attributes.veteran.shooting.rep 1 to 0": -1,
        "attributes.heavy_rounds.damage.score 1 to 2": 1,
        "attributes.armour.wounded.on_a 5+ to 4+": 1,
    }.items():
        assert steps[name]["differences"]["army"]["delta"] * sign > 0, name
    assert steps["sides.army.figures.privates.attributes with shaky"]["expected"] == -1
    assert {"without house_rules.steady", "attributes.veteran.melee.2.uses 1 to 2"} <= set(steps)
    assert not any(name.startswith(("attributes.shaky", "attributes.rage")) for name in steps)


def test_sweep_tune_and_compare_take_their_values(daybreak, mine):
    path = "attributes.heavy_rounds.damage.score"
    cells = daybreak.json("sweep", mine, "--vary", f"{path}=-3,0,3", "-n", 4000)["cells"]
    scores = [cell["score"]["mean"] for cell in cells]
    assert scores == sorted(set(scores))
    best = daybreak.json("tune", mine, "--vary", f"{path}=-3,0,3", "--minimize", "-n", 4000)["best"]
    assert best["settings"] == {path: -3}
    pair = daybreak.json("compare", mine, "--change", "house_rules.steady=null", "-n", 4000)
    assert pair["a"]["outcomes"] != pair["b"]["outcomes"] and len(pair["changes"]) == 1


def test_a_band_brings_its_attributes_to_a_matrix(daybreak, mine):
    cells = daybreak.json("sweep", "firefight", mine, "--matrix", "-n", 10)["cells"]
    assert [cell["trials"] for cell in cells] == [10] * 16


@pytest.mark.heavy
def test_price_costs_them(daybreak, mine):
    prices = daybreak.json("price", mine, "--match-ups", 1000, "-n", 20)["prices"]
    assert prices["attributes: veteran"]["low"] > 0 > prices["attributes: shaky"]["high"]
    assert prices["weapon: LMG"]["cost"] > prices["weapon: A-3"]["cost"]


# A stock scenario of each other game, one of its figures, and a verb of its `shooting`.
OTHER_GAMES = [
    ("dog-soldiers", "squad.cooper", "rep"),
    ("campaign", "band.leader", "rep"),
    ("tabletop", "sides.army.figures.sergeant", "rep"),
    ("factions", "sides.red.models.stalker", "stat"),
]


@pytest.mark.heavy
@pytest.mark.parametrize("stock, figure, verb", OTHER_GAMES)
def test_every_game_knows_them(daybreak, stock, figure, verb):
    rules = {
        "extends": stock,
        "attributes": {"keen": {"shooting": {verb: 1}}},
        "house_rules": {"sharp": {"shooting": {"dice": 1}}},
    }
    mine = [daybreak.write(rules), "--set", f"{figure}.attributes=[keen]"]
    effects = daybreak.run(*mine, trials=30)["effects"]
    assert effects["keen"]["times"] and effects["sharp"]["times"]
    only = [
        word for path in (figure, "attributes.keen", "house_rules") for word in ("--only", path)
    ]
    assert {
        f"{figure}.attributes without keen",
        f"attributes.keen.shooting.{verb} 1 to 2",
        "without house_rules.sharp",
    } <= {step["name"] for step in daybreak.json("rank", *mine, *only, "-n", 1)["steps"]}
    sweep = daybreak.json(
        "sweep", *mine, "--vary", f"attributes.keen.shooting.{verb}=-2,2", "-n", 30
    )
    assert sweep["cells"][0]["metrics"] != sweep["cells"][1]["metrics"]
    if stock != "factions":  # which takes long, and has a test of its own
        trials = 10 if stock == "campaign" else 1
        prices = daybreak.json("price", *mine, "--match-ups", 700, "-n", trials)["prices"]
        assert any(item.endswith("attributes: keen") for item in prices)
