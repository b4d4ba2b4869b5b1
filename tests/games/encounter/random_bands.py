"""Random sides and rulings, which the campaign's tests use too."""
import pytest

ATTRIBUTES = (
    "slow_to_react tough quick_reflexes crack_shot nerves_of_steel resilient rage runt coward"
)
CLASSES = ["citizen", "ganger", "police", "mercenary", "military"]
TACTICS = ["spread", "focus", "leader_first", "weakest_first", "charge"]


def random_side(luck, size):
    def any_figure():
        return {
            "rep": luck.randint(1, 6),
            "weapon": luck.choice(["unarmed", "P-1", "BAP-2", "A-3"]),
            "attributes": luck.sample(ATTRIBUTES.split(), luck.randint(0, 3)),
            "melee_weapon": luck.random() < 0.3,
            "star": luck.random() < 0.08,
        }

    return {
        "class": luck.choice(CLASSES),
        "cover": luck.choice([True, False, 0.3]),
        "tactic": luck.choice(TACTICS),
        "withdraw_after": luck.choice([0, 0, 3]),
        "figures": {f"f{i}": any_figure() for i in range(size)},
    }


def random_rulings(luck):
    return {
        "six_always_fails": luck.random() < 0.5,
        "cover_after_first_activation": luck.random() < 0.5,
        "will_to_fight": luck.choice(["both", "inactive_side"]),
        "action_roll": luck.choice(["once", "every_activation"]),
        "melee_dice": luck.choice(["all", "best_two"]),
    }


def mostly_heavy(*cases):
    """The sanitizers see only the first two."""
    return [*cases[:2], *(pytest.param(case, marks=pytest.mark.heavy) for case in cases[2:])]
