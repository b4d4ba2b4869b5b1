#!/usr/bin/env python3
"""Loads a run or a sweep with xarray, prints its outcomes, and plots them with their intervals.

    scripts/plot_result.py RESULT.h5 PICTURE.png
"""
import sys

import matplotlib.pyplot as plt
import xarray


def main(result: str, picture: str) -> None:
    outcomes = xarray.open_dataset(result, group="outcomes", engine="h5netcdf")
    print(outcomes[["p", "low", "high"]].to_dataframe().to_string())

    # A run has a point for each outcome. A sweep has one for each cell, of the first outcome.
    shown = outcomes if outcomes.p.ndim == 1 else outcomes.isel(outcome=0, drop=True)
    table = shown[["p", "low", "high"]].to_dataframe()
    arms = [table.p - table.low, table.high - table.p]
    plt.errorbar(table.p, [str(label) for label in table.index], xerr=arms, fmt="o")
    plt.xlabel("share of trials, with its 95% interval")
    plt.ylabel(", ".join(table.index.names))
    plt.savefig(picture, bbox_inches="tight")


if __name__ == "__main__":
    if len(sys.argv) != 3:
        sys.exit(__doc__)
    main(*sys.argv[1:])
