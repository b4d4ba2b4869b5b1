#!/usr/bin/env python3
"""Prints what a small variant costs in a Python loop, beyond its play: the best of three tries."""
import time

import daybreak

VARIANTS = 1000
SETTINGS = {
    "firefight": "sides.army.figures.recruit.rep",
    "campaign": "band.leader.rep",
    "tabletop": "sides.army.figures.private.rep",
    "dog-soldiers": "squad.terry.rep",
    "factions": "sides.red.tier",
}


def seconds_beyond_play(scenario: daybreak.Scenario, path: str) -> float:
    began = time.process_time()
    for i in range(VARIANTS):
        scenario.set({path: 3 + i % 3}).run(trials=1, first_trial=i).outcomes
    looped = time.process_time()
    scenario.run(trials=VARIANTS, threads=1)
    return (looped - began) - (time.process_time() - looped)


if __name__ == "__main__":
    for name, path in SETTINGS.items():
        seconds = min(seconds_beyond_play(daybreak.load(name), path) for _ in range(3))
        print(f"{name:14}{1000 * seconds / VARIANTS:.2f} ms")
