"""The encounter's examples in scenarios/rules, each on scripted dice. Their attributes and guns
are put into a duel."""
import pytest
import yaml
from effects.duels import A_FIRST, B_FIRST, DEAD, DUCK, HITS, HOLDS, MISSES, OUT, PASS_1
from effects.duels import FELLED, KILLED, UNHURT, Trial, duel, figure
from program import ROOT


@pytest.fixture
def play(daybreak):
    def play(design, dice, *changes, a=None, b=None):
        example = yaml.safe_load((ROOT / f"scenarios/rules/{design}.yaml").read_text())
        scenario = duel(example["attributes"], a, b, weapons=example.get("weapons", {}))
        return Trial(daybreak, scenario, dice, *changes)

    return play


def test_sniper(play):
    for attributes, fate in ((["sniper"], KILLED), ([], UNHURT)):
        dice = A_FIRST + PASS_1 + (DEAD if attributes else HITS + DUCK)
        trial = play("sniper", dice, "sides.b.cover=true", a={"ann": figure(attributes)})
        assert trial.losses("b") == fate


@pytest.mark.parametrize(
    "dice, fate", [(OUT + "4", UNHURT), (OUT + "3", FELLED), (DEAD + "4", KILLED)]
)
def test_body_armour(play, dice, fate):
    bob = {"bob": figure(["body_armour"])}
    assert play("body-armour", A_FIRST + HITS + dice, b=bob).losses("b") == fate


@pytest.mark.parametrize(
    "dice, fate", [(DEAD + "5", FELLED), (OUT + "6", UNHURT), (DEAD + "4", KILLED)]
)
def test_medic(play, dice, fate):
    b = {"bob": figure(), "doc": figure(["medic"])}
    assert play("medic", A_FIRST + HITS + dice, b=b).losses("b") == fate


def test_acid_blood(play):
    drone = {"drone": figure(["acid_blood"], "unarmed")}
    cut_down = play("acid-blood", B_FIRST + MISSES + "6 6  1 2  " + DEAD, b=drone)
    assert (cut_down.losses("a"), cut_down.losses("b")) == (KILLED, FELLED)
    shot = play("acid-blood", B_FIRST + HITS + DEAD + DEAD, b=drone)
    assert (shot.losses("a"), shot.losses("b")) == (UNHURT, KILLED)


@pytest.mark.parametrize("damage, melee_dice", [(DEAD, 3), (DUCK, 2)])
def test_berserker(play, damage, melee_dice):
    raiders = {"raider": figure(["berserker"], "unarmed", count=2)}
    trial = play("berserker", B_FIRST + HITS + damage + MISSES, b=raiders)
    assert len(trial.rolls("Melee")[0]) == melee_dice


@pytest.mark.parametrize("jams, fate", [("1  ", UNHURT), ("2  ", KILLED)])
def test_a_gun_that_jams(play, jams, fate):
    """Ann misses, Bob misses, and Ann passes both dice."""
    dice = A_FIRST + MISSES + jams + MISSES + HITS + "2  " + DEAD
    assert play("jamming-gun", dice, a={"ann": figure(weapon="scrap_gun")}).losses("b") == fate


@pytest.mark.parametrize("weapon, fate", [("dart_gun", KILLED), ("BAP-2", UNHURT)])
def test_poison(play, weapon, fate):
    dice = A_FIRST + HITS + DUCK * 2 + HOLDS * 2 + "2 " + DEAD * (fate == KILLED)
    trial = play("poison", dice, "rulings.max_activations=2", a={"ann": figure(weapon=weapon)})
    assert trial.losses("b") == fate
