"""What is said of an effect that is wrong, and the limits."""
import pytest
from effects.duels import duel, figure
from program import sets

HEAD = "extends: firefight\nattributes:\n  x:\n"


@pytest.mark.parametrize(
    "line, column, said",
    [
        ("shoting: {rep: 1}", 5, ["'shoting' is not a moment", "Did you mean 'shooting'", "falls"]),
        ("hotwire: {rep: 1}", 5, ["'hotwire' is not a moment", "will_to_fight"]),
        ("shooting: {score: 1}", 16, ["'score' is not a verb", "dice, rep, reroll"]),
        (
            "shooting: {rep: 1, if: in_covr}",
            28,
            ["not a fact", "Did you mean 'in_cover'", "ducked"],
        ),
        ("shooting: {rep: 1, if: tough}", 28, ["Did you mean 'has.tough'"]),
        ("shooting: {rep: 1, if: other.has.tuogh}", 28, ["Did you mean 'other.has.tough'"]),
        ("wounded: {change: {pass_0: dead}}", 24, ["not a result", "dead, out_of_fight"]),
        ("wounded: {change: {dead: stunned}}", 30, ["cannot be 'stunned'", "duck_back"]),
        ("wounded: {change: {dead: nothing}, on_a: 7+}", 46, ["5+, 1-3 or 6"]),
        ("shooting: {if: ducked}", 15, ["does nothing", "dice"]),
        ("shooting: {ignore: outnumbered}", 24, ["would change nothing", "other.in_cover"]),
        ("shooting: {rep: 1, within: 3}", 24, ["for: friends"]),
        ("falls: {gain: raeg}", 19, ["Did you mean 'rage'"]),
        ("leaving: {order: last, uses: 1}", 15, ["an effect of its own"]),
    ],
)
def test_a_mistake_has_its_place_and_the_choices(daybreak, line, column, said):
    message = daybreak.refuses("check", daybreak.write(f"{HEAD}    {line}\n"))
    assert message.startswith(f"scenario.yaml:4:{column}: error")
    assert [part for part in said if part not in message] == []


def test_each_value_has_a_path(daybreak):
    path = daybreak.write(f"{HEAD}    melee: [{{dice: 1}}, {{reroll: failed, uses: 1}}]\n")
    assert "uses: 3" in daybreak("check", path, *sets("attributes.x.melee.2.uses=3")).stdout
    assert "melee.1.uses" in daybreak.refuses("check", path, *sets("attributes.x.melee.uses=3"))
    slip = sets("attributes.snipr.shooting.rep=1")
    assert "Did you mean 'sniper'" in daybreak.refuses("check", "rules/sniper", *slip)


def many(attributes, effects_each):
    effect = {"rep": 1, "if": "outnumbered"}
    names = {f"x{i}": {"shooting": [effect] * effects_each} for i in range(attributes)}
    return duel(names, {"ann": figure(names)})


def test_the_limits(daybreak):
    for fits in (many(64, 2), many(32, 5)):
        assert daybreak.run(daybreak.write(fits), trials=100)["trials"] == 100
    assert "more than 160 effects" in daybreak.refuses("check", daybreak.write(many(33, 5)))
    crowded = {**many(64, 1), "house_rules": {"one_more": {"action": {"rep": 1}}}}
    assert "more than 64 attributes" in daybreak.refuses("check", daybreak.write(crowded))


def test_an_attribute_that_does_nothing_is_warned_of_unless_it_is_a_mark(daybreak):
    scenario = duel({"stake": {}}, {"ann": figure(["stake"])})
    assert (
        "'stake' is in play, but has no effects"
        in daybreak("check", daybreak.write(scenario)).stderr
    )
    scenario["house_rules"] = {"x": {"melee": {"dice": 1, "if": "has.stake"}}}
    assert daybreak("check", daybreak.write(scenario)).stderr == ""
