#!/usr/bin/python3
"""Fits the weights of the tabletop tactic `adaptive` by play, and prints them as YAML.

    scripts/fit_adaptive.py house-rules.yaml:red tabletop/farmhouse:police > weights.yaml

Each argument is a scenario and the side to fit. Its enemy keeps its own tactic, unless that is
`adaptive`: then it plays `advance`. The search is the cross-entropy method: try a spread of weights
on the same dice, and move the spread to the best of them.
"""
import argparse
import json
import random
import statistics
import subprocess
import sys
import tempfile
from typing import Any

Weights = dict[str, float]
COST_OF_A_TURN = 0.002


def ask(program: str, *words: str) -> Any:
    return json.loads(
        subprocess.run([program, *words, "--json"], capture_output=True, check=True).stdout
    )


def match_of(program: str, argument: str) -> tuple[str, list[str]]:
    """The side to fit, and the words that play its match."""
    scenario, side = argument.rsplit(":", 1)
    words = [scenario, "--set", f"sides.{side}.tactic=adaptive"]
    for name, enemy in ask(program, "check", scenario)["sides"].items():
        if name != side and enemy["tactic"] == "adaptive":
            words += ["--set", f"sides.{name}.tactic=advance"]
    return side, words


def score(program: str, match: tuple[str, list[str]], weights: Weights, more: list[str]) -> float:
    """Wins and half the draws. An unresolved game is lost, and a long one costs a little."""
    side, words = match
    for key, value in weights.items():
        more = [*more, "--set", f"adaptive.{key}={round(value)}"]
    result = ask(program, "run", *words, *more)
    share = result["outcomes"][side]["p"] + result["outcomes"]["draw"]["p"] / 2
    return float(share - COST_OF_A_TURN * result["metrics"]["turns"]["mean"])


def main() -> None:
    parser = argparse.ArgumentParser(description=(__doc__ or "").splitlines()[0])
    parser.add_argument("matches", nargs="+", metavar="SCENARIO:SIDE")
    parser.add_argument("--program", default="daybreak")
    parser.add_argument("--rounds", type=int, default=12)
    parser.add_argument("--tries", type=int, default=40, help="sets of weights in a round")
    parser.add_argument("--trials", type=int, default=500, help="of each match, for each try")
    parser.add_argument("--spread", type=float, default=0.15, help="at first, of each range")
    options = parser.parse_args()

    program = options.program
    matches = [match_of(program, argument) for argument in options.matches]
    means: Weights = ask(program, "check", matches[0][1][0])["adaptive"]
    ranges = {one["path"]: one["range"] for one in ask(program, "settings", "tabletop")}
    bounds = {key: [int(end) for end in ranges[f"adaptive.{key}"].split(" to ")] for key in means}
    spreads = {key: (high - low) * options.spread for key, (low, high) in bounds.items()}
    luck = random.Random(1)
    with tempfile.TemporaryDirectory() as folder:
        for number in range(options.rounds):
            more = f"-n {options.trials} --seed {1000 + number} --force".split()
            more += ["-o", f"{folder}/run.h5"]
            tries = []
            for _ in range(options.tries):
                weights = {
                    key: min(max(luck.gauss(means[key], spreads[key]), low), high)
                    for key, (low, high) in bounds.items()
                }
                mean = statistics.mean(score(program, match, weights, more) for match in matches)
                tries.append((mean, weights))
            best = sorted(tries, key=lambda one: -one[0])[: max(2, options.tries // 4)]
            for key in means:
                values = [weights[key] for _, weights in best]
                means[key] = statistics.mean(values)
                spreads[key] = 0.7 * spreads[key] + 0.3 * statistics.stdev(values)
            mean = statistics.mean(result for result, _ in tries)
            print(f"Round {number + 1}: {mean:.1%} on average.", file=sys.stderr)
    print("adaptive:")
    for key, value in means.items():
        print(f"  {key}: {round(value)}")


if __name__ == "__main__":
    main()
