import subprocess

from program import PROGRAM


def test_the_example_prints_what_the_command_finds(daybreak):
    printed = subprocess.check_output([PROGRAM.with_name("sweep_example")], text=True)
    sweep = daybreak.json("sweep", "dog-soldiers", "--vary", "squad.cooper.rep=3..6", "-n", "1e4")
    assert printed.splitlines() == [
        f"squad.cooper.rep={cell['settings']['squad.cooper.rep']}: {cell['score']['mean']:.1%}"
        for cell in sweep["cells"]
    ]
