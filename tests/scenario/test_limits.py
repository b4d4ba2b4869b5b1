"""Input past a stated limit is refused, in little memory."""
import subprocess

import pytest
from program import PROGRAM

LAUGHS = "a0: &a0 [x, x, x, x, x, x, x, x, x]\n" + "".join(
    f"a{i}: &a{i} [{', '.join([f'*a{i - 1}'] * 9)}]\n" for i in range(1, 12)
)
PAST = {
    "size": ("game: night\n" + "#" * 2**20, "larger than a scenario may be"),
    "nesting": ("game: " + "[" * 500_000, "nested more than 20 deep"),
    "aliases": (LAUGHS, "more than 20000 values"),
    "entries": ("".join(f"k{i}: 1\n" for i in range(90_000)), "more than 256 entries"),
    "text": ("game: " + "x" * 900_000, "longer than 4096 bytes"),
    "a loop": ("extends: scenario.yaml", "round in a loop"),
    "endless input": ("extends: /dev/zero", "larger than a scenario may be"),
    "a name": (
        "game: night\npack: {%s: {rep: 1, impact: 1}}" % ("n" * 65),
        "at most 64 characters",
    ),
    "figures": (
        "extends: firefight\nsides: {army: {figures: {privates: {count: 15}}}}",
        "17 figures. The most is 16",
    ),
    "squaddies": (
        "game: night\nsquad: {%s}" % ", ".join(f"m{i}: {{rep: 3, weapons: []}}" for i in range(4)),
        "1 to 8 entries",
    ),
}


@pytest.mark.parametrize("name", PAST)
def test_is_refused(daybreak, name):
    text, message = PAST[name]
    assert message in daybreak.refuses("check", daybreak.write(text))


def test_a_long_chain_of_extends(daybreak):
    for i in range(17):
        daybreak.write(f"extends: {i + 1}.yaml" if i < 16 else "game: night", f"{i}.yaml")
    daybreak("check", "1.yaml")
    assert "more than 16 files" in daybreak.refuses("check", "0.yaml")


def peak_megabytes(daybreak, *words):
    report = daybreak.folder / "peak"
    command = ["/usr/bin/time", "-qf%M", "-o", report, PROGRAM, *words]
    subprocess.run(command, cwd=daybreak.folder, capture_output=True)
    return int(report.read_text()) / 1024


@pytest.mark.heavy
@pytest.mark.parametrize("name", PAST)
def test_refusing_takes_little_memory(daybreak, name):
    assert peak_megabytes(daybreak, "check", daybreak.write(PAST[name][0])) < 100


@pytest.mark.heavy
@pytest.mark.parametrize("more", [[], ["--keep-trials"]])
def test_memory_does_not_grow_with_trials(daybreak, more):
    words = ["run", "firefight", "--threads=2", *more, "--trials"]
    few, many = (peak_megabytes(daybreak, *words, trials) for trials in ("6e5", "6e6"))
    assert many < 50 and many < few + 4
