#!/usr/bin/python3
"""Fits the weights of an AI by play, and prints them as YAML.

    scripts/fit_weights.py house-rules.yaml:red tabletop/farmhouse:police > weights.yaml
    scripts/fit_weights.py --level expert my-crews.yaml:red my-crews.yaml:blue > weights.yaml

Each argument is a scenario and the side to fit. On the tabletop that side plays `adaptive`, and its
enemy keeps its own tactic, unless that is `adaptive` too: then it plays `advance`. In Factions both
play at one level, and the enemy has the best weights so far. The search is by cross-entropy:
try a spread of weights on the same dice, and move the spread to the best of them.
"""
import argparse
import json
import random
import statistics
import subprocess
import sys
import tempfile
from dataclasses import dataclass
from typing import Any

Weights = dict[str, float]
COST_OF_A_TURN = 0.002
WORTH_OF_A_POINT = 0.05


@dataclass
class Match:
    side: str
    words: list[str]  # that play it
    group: str  # the settings that hold the weights
    own_group: str  # those that hold the side's own
    metric: str  # which counts a little, beside the outcome
    worth: float  # of that metric


def ask(program: str, *words: str) -> Any:
    done = subprocess.run([program, *words, "--json"], capture_output=True, text=True)
    if done.returncode:
        sys.exit(done.stderr)
    return json.loads(done.stdout)


def sets(group: str, values: dict[str, Any]) -> list[str]:
    return [word for key, value in values.items() for word in ("--set", f"{group}.{key}={value}")]


def rounded(weights: Weights) -> dict[str, int]:
    return {key: round(value) for key, value in weights.items()}


def match_of(program: str, argument: str, level: str) -> Match:
    name, _, side = argument.rpartition(":")
    if not name:
        sys.exit(f"Write '{argument}' as SCENARIO:SIDE.")
    scenario = ask(program, "check", name)
    sides = scenario.get("sides", {})
    if scenario["game"] not in ("tabletop", "factions") or side not in sides:
        sys.exit(f"'{argument}' is not a side in a game of tabletop or factions.")
    if scenario["game"] == "factions":
        words = [name, *sets("sides", {f"{one}.ai": level for one in sides})]
        worth = WORTH_OF_A_POINT if side == next(iter(sides)) else -WORTH_OF_A_POINT
        return Match(side, words, level, f"sides.{side}.weights", "margin", worth)
    tactics = {f"{one}.tactic": "advance" for one in sides if sides[one]["tactic"] == "adaptive"}
    words = [name, *sets("sides", {**tactics, f"{side}.tactic": "adaptive"})]
    return Match(side, words, "adaptive", "adaptive", "turns", -COST_OF_A_TURN)


def score(program: str, match: Match, weights: Weights, more: list[str]) -> float:
    """Wins and half the draws, and a little for the metric. An unresolved game is lost."""
    result = ask(program, "run", *match.words, *more, *sets(match.own_group, rounded(weights)))
    share = result["outcomes"][match.side]["p"] + result["outcomes"]["draw"]["p"] / 2
    return float(share + match.worth * result["metrics"][match.metric]["mean"])


def main() -> None:
    parser = argparse.ArgumentParser(description=(__doc__ or "").splitlines()[0])
    parser.add_argument("matches", nargs="+", metavar="SCENARIO:SIDE")
    parser.add_argument("--level", choices=["greedy", "expert"], default="greedy")
    parser.add_argument("--only", metavar="A,B", help="fit these weights, and keep the others")
    parser.add_argument("--program", default="daybreak")
    parser.add_argument("--threads", type=int)
    parser.add_argument("--rounds", type=int, default=12)
    parser.add_argument("--tries", type=int, default=40, help="sets of weights in a round")
    parser.add_argument("--trials", type=int, default=500, help="of each match, for each try")
    parser.add_argument("--spread", type=float, default=0.15, help="at first, of each range")
    parser.add_argument("--seed", type=int, default=1)
    options = parser.parse_args()

    program = options.program
    matches = [match_of(program, argument, options.level) for argument in options.matches]
    group = matches[0].group
    if any(match.group != group for match in matches):
        sys.exit("Fit one game at a time.")
    first = ask(program, "check", matches[0].words[0])
    means: Weights = first[group]
    if options.only:
        keys = options.only.split(",")
        if not set(keys) <= set(means):
            sys.exit(f"The weights of {group} are {', '.join(means)}.")
        means = {key: means[key] for key in keys}
    ranges = {one["path"]: one["range"] for one in ask(program, "settings", first["game"])}
    bounds = {key: [int(end) for end in ranges[f"{group}.{key}"].split(" to ")] for key in means}
    spreads = {key: (high - low) * options.spread for key, (low, high) in bounds.items()}
    luck = random.Random(options.seed)
    with tempfile.TemporaryDirectory() as folder:
        for number in range(options.rounds):
            more = f"-n {options.trials} --seed {1000 * options.seed + number} --force".split()
            more += ["-o", f"{folder}/run.h5", *sets(group, rounded(means))]
            more += ["--threads", str(options.threads)] if options.threads else []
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
            print(
                f"Round {number + 1}: {mean:.1%} on average, now at",
                rounded(means),
                file=sys.stderr,
            )
    print(f"{group}:")
    for key, value in rounded(means).items():
        print(f"  {key}: {value}")


if __name__ == "__main__":
    main()
