#!/usr/bin/env python3
"""How much does the squad lean on Cooper, once Terry is shaken? Loads, changes, sweeps and plots.

    examples/sweep.py PICTURE.png [TRIALS]
"""
import sys

import daybreak


def main(picture: str, trials: str = "20000") -> None:
    night = daybreak.load("dog-soldiers").set({"squad.terry.rep": 3})
    print(night.run(trials=int(trials)))

    grid = {"squad.cooper.rep": range(3, 7), "weapons.mp5.impact": [1, 2]}
    sweep = night.sweep(grid, trials=int(trials))
    print(sweep.to_pandas()[[*grid, "survived.p", "survived.low", "survived.high"]])
    sweep.plot("survived").figure.savefig(picture)


if __name__ == "__main__":
    if len(sys.argv) not in (2, 3):
        sys.exit(__doc__)
    main(*sys.argv[1:])
