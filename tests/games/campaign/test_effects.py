"""Effects at the campaign's own tests, and what lasts from one encounter to the next."""
import h5py
import pytest
from program import sets


def run(daybreak, *changes):
    result = daybreak.run("campaign", *sets(*changes), trials=400)
    with h5py.File(daybreak.folder / "run.h5") as file:
        result["rolls"] = {name: table[...] for name, table in file["rolls"].items()}
        result["times"] = file["effects/times"][...] if "effects" in file else None
    return result


def always(moment, passed):
    change = ", ".join(f"pass_{i}: pass_{passed}" for i in range(3) if i != passed)
    return f"house_rules.always.{moment}.change={{{change}}}"


def test_each_test_is_a_moment(daybreak):
    def rolls(moment, passed, table):
        return run(daybreak, always(moment, passed))["rolls"][table]

    def only_last(counts):
        return counts[..., -1].sum() == counts.sum() > 0

    assert only_last(rolls("recovery", 2, "recovery"))
    assert only_last(rolls("pef_resolution", 2, "pefs"))
    assert only_last(rolls("find_clue", 2, "clues")[0])
    assert only_last(rolls("locate_target", 2, "clues")[1])
    assert only_last(rolls("replacements", 0, "replacements")[..., ::-1])
    assert only_last(rolls("interaction", 1, "interactions")[..., [0, 2, 1]])


def test_a_leaders_attribute_sways_campaign_morale(daybreak):
    orator = ["attributes.orator.campaign_morale.dice=2", "band.leader.attributes=orator"]
    wins = [run(daybreak, *changes)["outcomes"]["band"]["p"] for changes in ([], orator)]
    assert wins[1] > wins[0] + 0.1


def test_uses_and_gains_last_for_an_encounter(daybreak):
    """The leader stays, and each encounter is a fight."""
    lasting = ["band.leader.attributes=x", "rulings.max_encounters=3", "band.size=1"]
    lasting += ["band.campaign_morale=12", "enemy.campaign_morale=12"]
    lasting += [
        "tables.involuntary=[raid, raid, raid]",
        always("recovery", 2),
        "tables.damage.dead_on=7",
    ]
    lasting += ["tables.melee.decisive_lead=12"]
    for effect in ("{rep: 1, uses: 1}", "{rep: 1, lose: x}"):
        result = run(daybreak, *lasting, f"attributes.x.action={effect}")
        assert result["times"][0] == 3 * 400


def test_a_guns_attribute_goes_with_the_gun(daybreak):
    def times(gun):
        changes = ["attributes.x.shooting.rep=1", f"weapons.{gun}.attributes=x"]
        return run(daybreak, *changes)["times"][0]

    assert times("P-1") == 0 < times("BAP-2")


@pytest.mark.parametrize("worth, goes", [(0, False), (1, True)])
def test_the_plan_goes_to_a_target_only_if_that_pays(daybreak, worth, goes):
    assert (run(daybreak, f"clues.worth={worth}")["metrics"]["targets"]["mean"] > 0) == goes
