"""Builds of the rules that this machine may have no instructions for."""
import platform
import subprocess

from program import PROGRAM, ROOT

BUILDS = {"generic": (["gcc", "-DLANES_GENERIC=32", "-Wno-psabi"], [])}
if platform.machine() != "aarch64":
    BUILDS["neon"] = (
        ["aarch64-linux-gnu-gcc", "-DLANES_NEON", "-DLANES_UNHURRIED", "-static"],
        ["qemu-aarch64"],
    )


def plays_the_same(folder, build, sources, kernel, scenarios, trials=1000):
    """Whether this build of a kernel counts what the one-lane build does, on each scenario."""
    compiler, runner = BUILDS[build]
    player = folder / "player"
    subprocess.run(
        [*compiler, "-std=gnu17", "-O1", "-fno-inline", f"-I{ROOT}/src", f"-I{ROOT}/include"]
        + ["-idirafter", "/usr/include", f"-DKERNEL={kernel}_{build}", "-o", player]
        + [ROOT / "tests/widths/play_dump.c", *(ROOT / source for source in sources)],
        check=True,
    )

    def verdict(scenario):
        dumper = [PROGRAM.parent / "tests/dump_model", scenario, str(trials)]
        dump = subprocess.check_output(dumper, cwd=folder)
        return subprocess.check_output([*runner, player], input=dump)

    return all(verdict(scenario) == b"same\n" for scenario in scenarios)
