"""A small encounter whose dice are easy to script, and what came of a scripted trial."""
import re

from program import sets

A_FIRST, B_FIRST = "1 1  6 6  ", "6 6  1 1  "  # the Action test; `a` has the Advantage
HITS, PASS_1, MISSES = "1 1  ", "1 6  ", "6 6  "
DUCK, OUT, DEAD = "1  ", "5  ", "6  "
HOLDS, BREAKS = "1 1  ", "6 6  "


def figure(attributes=(), weapon="P-1", **more):
    return {"rep": 4, "weapon": weapon, "attributes": list(attributes), **more}


def duel(attributes=None, a=None, b=None, **more):
    """`a` and `b` are the sides' figures. It stops after one activation."""
    return {
        "game": "encounter",
        "advantage": "a",
        "attributes": attributes or {},
        "sides": {
            "a": {"class": "police", "figures": a or {"ann": figure()}},
            "b": {"class": "police", "figures": b or {"bob": figure()}},
        },
        "rulings": {"max_activations": 1},
        **more,
    }


class Trial:
    def __init__(self, daybreak, scenario, dice, *changes):
        """Whatever the script leaves out is a 1: tests pass, and damage makes a figure duck."""
        if isinstance(scenario, dict):
            scenario = daybreak.write(scenario)
        self.story = daybreak(
            "replay", scenario, "--dice", dice + " 1" * 60, *sets(*changes)
        ).stdout
        self.metrics = {
            name: int(value) for name, value in re.findall(r"^  (\S+) = (\d+)$", self.story, re.M)
        }

    def losses(self, side):
        """Dead, out of the fight and fled."""
        return tuple(self.metrics[f"{side}.{fate}"] for fate in ("dead", "out_of_fight", "left"))

    def rolls(self, table):
        """The dice of each roll that is told on a line with this word."""
        found = re.findall(rf"^.*{table}.*?\[([\d ]+)\]", self.story, re.M)
        return [[int(die) for die in roll.split()] for roll in found]


UNHURT, KILLED, FELLED, FLED = (0, 0, 0), (1, 0, 0), (0, 1, 0), (0, 0, 1)
