"""Small tables to play scripted dice on, and the map that a replay draws."""
from report.web_pages import replay_of

# The Activation dice that give the turn to one side alone.
ONLY_A, ONLY_B = "1 6", "6 1"
# An Action test between the first side, which is active, and the second.
A_ACTS, B_ACTS = "1 1  6 6", "6 6  1 1"


def piece(kind, x, y, width, depth, **more):
    return {"kind": kind, "x": x, "y": y, "width": width, "depth": depth, **more}


def figure(x, y, rep=4, weapon="SR-1", **more):
    return {"rep": rep, "weapon": weapon, "attributes": [], "x": x, "y": y, **more}


def table(a, b, *pieces, tactic="hold", **more):
    """Sides a and b, each a figure or a dict of them. b holds its ground."""

    def side(figures, its_tactic):
        figures = {"one": figures} if "rep" in figures else figures
        return {"class": "police", "tactic": its_tactic, "figures": figures}

    return {
        "game": "tabletop",
        "advantage": "a",
        "table": {"terrain": "drawn", "pieces": {f"p{i}": p for i, p in enumerate(pieces)}},
        "sides": {"a": side(a, tactic), "b": side(b, "hold")},
        **more,
    }


def first_turn(daybreak, scenario, dice, *changes):
    story = daybreak.story(daybreak.write(scenario), dice, *changes)
    return story.split("\nTurn 2.")[0].split("\nOutcome")[0]


def drawn(daybreak, scenario, *words):
    return replay_of(daybreak, scenario, *words, name="map")
