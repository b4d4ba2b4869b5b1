"""What Slurm's variables and limits mean to the program and its scripts, without Slurm."""
import fcntl
import os
import pty
import termios

from program import ROOT


def test_a_command_typed_in_an_srun_shell_works_alone(start, monkeypatch):
    shell = {"SLURM_PROCID": 0, "SLURM_STEP_NUM_TASKS": 3, "SLURM_PTY_PORT": 1, "SLURM_TASK_PID": 1}
    for name, value in shell.items():
        monkeypatch.setenv(name, str(value))
    ours, theirs = pty.openpty()
    job = start(
        *["run", "firefight", "--trials", 10],
        start_new_session=True,
        pass_fds=[theirs],
        preexec_fn=lambda: fcntl.ioctl(theirs, termios.TIOCSCTTY, 0),
    )
    assert "10 " in job.finish().stdout
    os.close(ours)
    os.close(theirs)


def test_too_large_an_array_gets_advice(launch, tmp_path):
    for name, line in ("scontrol", "echo 'MaxArraySize    = 1001'"), ("sbatch", "echo 7"):
        (tmp_path / name).write_text(f"#!/bin/sh\n{line}\n")
        (tmp_path / name).chmod(0o755)

    def submit(shards):
        script, path = ROOT / "scripts/slurm/submit-array", f"{tmp_path}:{os.environ['PATH']}"
        return launch(script, shards, "all.h5", "run", "firefight", env={"PATH": path})

    assert "at most 1001 shards" in submit(1002).finish(2).stderr
    assert not (tmp_path / "all.h5.shards").exists()
    assert "job 7" in submit(1001).finish().stdout
