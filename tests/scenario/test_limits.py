"""Input past a limit in docs/limits.md is refused, in little memory."""
import resource
import subprocess

import pytest
from program import PROGRAM


def flow(items):
    return "{" + ", ".join(items) + "}"


def many(pattern, count):
    return flow(pattern.replace("#", str(i)) for i in range(count))


def chain(body, length):
    """Files that each extend the next."""
    return [f"extends: {i + 1}.yaml\n{body.replace('@', str(i))}" for i in range(length - 1)] + [
        "game: night"
    ]


LAUGHS = "a0: &a0 [x, x, x, x, x, x, x, x, x]\n" + "".join(
    f"a{i}: &a{i} [{', '.join([f'*a{i - 1}'] * 9)}]\n" for i in range(1, 12)
)
LONG_ALIASES = f"a@: &a {'x' * 4000}\nb@: &b [{'*a, ' * 130}]\nc@: [{'*b, ' * 130}]"
LONG = "ж" * 60


def crews(model):
    band = many(f"m#: {model}", 16)
    return "game: factions\ncrews: " + many(f"c#: {band}", 50)


FILES = {
    "size": ("game: night\n" + "#" * 2**20, "larger than a scenario may be"),
    "nesting": ("game: " + "[" * 500_000, "nested more than 20 deep"),
    "aliases": (LAUGHS, "more than 50000 values"),
    "aliases of long texts": (LONG_ALIASES, "more than 1 MiB of text"),
    "values in a chain": (
        chain("k@: " + many("k#: " + many("j#: 1", 90), 100), 16),
        "50000 values",
    ),
    "texts in a chain": (chain(LONG_ALIASES, 16), "more than 1 MiB of text"),
    "anchors": ("a: " + many("k#: [&a# 1, &b# 2]", 129), "more than 256 anchors"),
    "entries": ("".join(f"k{i}: 1\n" for i in range(90_000)), "more than 256 entries"),
    "long keys": (many(f"? {'ж' * 2000}# : 1", 257), "more than 256 entries"),
    "text": ("game: " + "x" * 900_000, "longer than 4096 bytes"),
    "a long chain": (chain("", 17), "more than 16 files"),
    "a loop": ("extends: 0.yaml", "round in a loop"),
    "endless input": ("extends: /dev/zero", "larger than a scenario may be"),
    "unknown keys": (crews(many("n" * 50 + "#: 1", 10)), " more."),
    "unknown names": (
        crews(f"{{class: boss, weapons: [{LONG}, {LONG}, {LONG}]}}")
        + "\nweapons: "
        + many(f"{LONG}#: {{}}", 200),
        " more.",
    ),
    "a name": (
        "game: night\npack: {%s: {rep: 1, impact: 1}}" % ("n" * 65),
        "at most 64 characters",
    ),
    "figures": (
        "extends: firefight\nsides: {army: {figures: {privates: {count: 15}}}}",
        "17 figures. The most is 16",
    ),
    "figures on a table": (
        "extends: tabletop\nsides: {army: {figures: {private: {count: 15}}}}",
        "17 figures. The most is 16",
    ),
    "squaddies": ("game: night\nsquad: " + many("m#: {rep: 3, weapons: []}", 4), "1 to 8 entries"),
    "werewolves": ("game: night\npack: " + many("w#: {rep: 3, impact: 1}", 16), "0 to 16 entries"),
    "a band": ("extends: campaign\nband: {size: 6}", "from 1 to 5"),
    "models": (
        "extends: factions/institute\nsides: {patrol: {models: {pup: {count: 13}}}}",
        "17 models",
    ),
}
COVER = "sides.army.cover=0..0.9999:0.0001"
OPTIONS = {
    "cells": (
        ["sweep", "firefight", "--vary", COVER, "--vary=sides.gang.cover=0..0.9999:0.0001"],
        "250,000 cells",
    ),
    "axes": (["sweep", "dog-soldiers", "--vary", "weapons.*.range=1,2"], "cells over 8"),
    "settings": (
        ["tune", "factions", "--vary", "weapons.*.dice=1..10", "--maximize"],
        "The most is 32",
    ),
    "a range": (["sweep", "firefight", "--vary", "sides.army.cover=0..1e300"], "10,000 values"),
    "a list": (
        ["sweep", "firefight", "--vary=sides.army.cover=" + ",".join(map(str, range(20000)))],
        "10,000 values",
    ),
    "values in all": (
        ["sweep", "factions", "--vary-together", "classes.*.weapon_sets.*,weapons.*.dice=1..10000"],
        "100,000 values in all",
    ),
    "paths": (
        ["sweep", "factions", "--vary-together", "weapons.*.dice," * 99 + "mission"],
        "1,000 settings",
    ),
    "a path": (["sweep", "firefight", "--vary", "sides" + ".x" * 30000], "4096 bytes"),
    "a path of full stops": (
        [
            "sweep",
            "firefight",
            "--vary",
            ("." * 300).join(["sides", "army", "figures", "recruit", "x"]),
        ],
        "error",
    ),
    "a change": (["check", "firefight", "--set", "advantage=" + "x" * 100_000], "4096 bytes"),
    "trials": (["run", "firefight", "--trials", "1e16"], "to 1000000000000000"),
    "threads": (["run", "firefight", "--threads", "1025"], "from 1 to 1024"),
    "shards": (["run", "firefight", "--shard", "0/1000001"], "--shard"),
    "match-ups": (["price", "firefight", "--match-ups", "100001"], "to 100000"),
    "scenarios": (["sweep", "--matrix", *["firefight"] * 65], "Too many arguments"),
}
PAST = {**FILES, **OPTIONS}


def command_past(daybreak, name):
    given = PAST[name][0]
    if name in OPTIONS:
        return given
    for i, text in enumerate([given] if isinstance(given, str) else given):
        daybreak.write(text, f"{i}.yaml")
    return ["check", "0.yaml"]


@pytest.mark.parametrize("name", PAST)
def test_is_refused(daybreak, name):
    assert PAST[name][1] in daybreak.refuses(*command_past(daybreak, name))


def test_the_longest_chain_of_extends(daybreak):
    command_past(daybreak, "a long chain")
    assert "game: night" in daybreak("check", "1.yaml").stdout


def peak_megabytes(daybreak, *words):
    report = daybreak.folder / "peak"
    command = ["/usr/bin/time", "-qf%M", "-o", report, PROGRAM, *words]
    subprocess.run(command, cwd=daybreak.folder, capture_output=True)
    return int(report.read_text()) / 1024


@pytest.mark.heavy
@pytest.mark.parametrize("name", PAST)
def test_refusing_takes_little_memory(daybreak, name):
    assert peak_megabytes(daybreak, *command_past(daybreak, name)) < 100


@pytest.mark.heavy
@pytest.mark.parametrize("more", [[], ["--keep-trials"]])
def test_memory_does_not_grow_with_trials(daybreak, more):
    words = ["run", "firefight", "--threads=2", *more, "--trials"]
    few, many = (peak_megabytes(daybreak, *words, trials) for trials in ("6e5", "6e6"))
    assert many < 50 and many < few + 4


@pytest.mark.heavy
def test_a_job_too_large_for_memory_ends_with_a_message(daybreak):
    ended = subprocess.run(
        [PROGRAM, "sweep", "firefight", "--threads=1", "--vary=sides.*.cover=0.002..1:0.002"],
        cwd=daybreak.folder,
        capture_output=True,
        preexec_fn=lambda: resource.setrlimit(resource.RLIMIT_DATA, (50 << 20, 50 << 20)),
    )
    assert (ended.returncode, ended.stderr) == (1, b"Out of memory.\n")
