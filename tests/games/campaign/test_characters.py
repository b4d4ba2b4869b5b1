"""Random characters, class lists and contacts, with scripted dice."""
import pytest
from games.campaign.stories import (
    AS_MANY,
    BAND_FIRST,
    CHILL,
    FEWER,
    IGNORED,
    ONE_PEF,
    duel,
    profiles,
)
from program import assert_told


@pytest.mark.heavy
@pytest.mark.parametrize(
    "die, attribute",
    list(
        enumerate(
            "slow_to_react tough quick_reflexes crack_shot nerves_of_steel resilient".split(), 1
        )
    ),
)
def test_random_attribute(play, die, attribute):
    assert f"attribute [{die}]: {attribute}." in play(die, "band.leader.attributes=random")


def test_a_rolled_attribute_is_used(play):
    story = play("4  " + duel(BAND_FIRST, "6 1 1"), "band.leader.attributes=random")
    assert "[6 1 1] against 5, Crack Shot: pass 2" in story


def test_random_class_and_weapon(play):
    story = play("3  6  " + duel(BAND_FIRST), "band.class=random")
    assert_told(story, "The band (police)", "leader [6]: Rep 5, A-3.", "leader shoots", "3 shots")


LISTS = {
    "citizen": "4 P-1, 4 P-1, 3 unarmed, 3 unarmed, 3 unarmed",
    "ganger": "5 A-3, 4 A-3, 4 BAP-2, 4 BAP-2, 3 BAP-2",
    "police": "5 BAP-2, 4 BAP-2, 4 A-3, 4 BAP-2, 4 BAP-2",
    "mercenary": "5 A-3, 4 A-3, 4 A-3, 4 BAP-2, 3 BAP-2",
    "military": "5 A-3, 4 A-3, 4 A-3, 4 A-3, 3 A-3",
}


@pytest.mark.heavy
@pytest.mark.parametrize("name", LISTS)
def test_a_contact_takes_its_class_list_in_order_and_the_last_row_repeats(play, name):
    story = play(ONE_PEF + "5  6 6", CHILL, "band.size=5", f"enemy.class={name}")
    rows = LISTS[name].split(", ")
    assert profiles(story, "contact", 6) == rows + rows[-1:]


def test_a_contacts_footnotes(play):
    story = play(ONE_PEF + AS_MANY + "3 3", CHILL, "band.size=4", "enemy.class=ganger")
    assert profiles(story, "contact", 4) == ["4 A-3", "4 A-3", "4 BAP-2", "3 BAP-2"]


def test_the_individual_table(play):
    changes = CHILL, "band.size=5", "rulings.contact_figures=individual_table"
    story = play(ONE_PEF + "5  1 2 3 4 5 6", *changes)
    assert profiles(story, "contact", 6) == ["3 P-1"] * 3 + ["4 BAP-2"] * 2 + ["5 A-3"]


@pytest.mark.heavy
@pytest.mark.parametrize("band, die, size", [(3, 2, 2), (3, 3, 3), (3, 4, 3), (3, 5, 4), (1, 1, 1)])
def test_how_many(play, band, die, size):
    assert f"How many [{die}]: {size}." in play(f"{ONE_PEF} {die}", CHILL, f"band.size={band}")


@pytest.mark.heavy
@pytest.mark.parametrize(
    "own, row",
    [
        ("citizen", ["citizen", "ganger", "police"]),
        ("ganger", ["ganger", "police", "citizen"]),
        ("mercenary", ["military", "mercenary", "police"]),
        ("military", ["mercenary", "military", "ganger"]),
        ("police", ["ganger", "citizen", "mercenary"]),
    ],
)
def test_the_class_table(play, own, row):
    rulings = "rulings.contacts=class_table", "rulings.contact_figures=individual_table"
    for dice in (1, 2, 3), (4, 5, 6):
        script = "5  " + "".join(f"{FEWER} {die} 4 {IGNORED}" for die in dice)
        story = play(script, CHILL, f"band.class={own}", *rulings)
        assert_told(story, *(f"Who [{die}]: {row[(die > 3) + (die > 5)]}." for die in dice))
