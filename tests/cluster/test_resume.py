import random
import signal
import time

import h5py
import numpy as np
import pytest
from cluster.marks import heavy

RUN = ["run", "firefight"]
SWEEP = ["sweep", "dog-soldiers", "--vary", "squad.terry.rep=2..5", "--vary", "squad.joe.rep=2..6"]
# Slow play, so that the single run to compare with costs little; and saving all the time.
SLOWLY = ["--isa", "scalar", "--threads", 1, "--checkpoint-every", "0.002"]
RESUME = ["--resume", "-o", "run.h5"]


def attribute(path, name):
    with h5py.File(path) as file:
        return file.attrs[name]


def version_of(path):
    return path.stat().st_mtime_ns if path.exists() else None


def kill_twenty_times(start, path, words):
    """Half the kills come after a fresh checkpoint, and half at any time from the start."""
    chance = random.Random(1)
    for kill in range(20):
        before = version_of(path)
        victim = start(*words, *SLOWLY, *RESUME)
        if kill % 2 == 0:
            victim.wait_until(lambda: version_of(path) != before)
        time.sleep(chance.uniform(0, 0.03))
        victim.finish(-signal.SIGKILL, send=signal.SIGKILL)
        assert attribute(path, "partial") == 1


@pytest.mark.heavy
def test_a_run_killed_twenty_times_keeps_its_digest_and_rows(daybreak, start, tmp_path):
    kill_twenty_times(start, tmp_path / "run.h5", [*RUN, "--trials", "1e12", "--keep-trials"])
    trials = daybreak.json("show", "run.h5")["trials"] + 1000
    resumed = daybreak.json(*RUN, "--trials", trials, *RESUME)
    single = daybreak.json(*RUN, "--trials", trials, "--keep-trials", "-o", "one.h5")
    assert resumed == {**single, "file": "run.h5"}
    with h5py.File(tmp_path / "run.h5") as a, h5py.File(tmp_path / "one.h5") as b:
        assert a.attrs["partial"] == 0
        assert all(np.array_equal(a["trials"][name], b["trials"][name]) for name in b["trials"])
    assert sorted(path.name for path in tmp_path.iterdir()) == ["one.h5", "run.h5"]


@pytest.mark.heavy
def test_precision_stops_at_one_count_for_any_threads_and_restarts(daybreak, start, tmp_path):
    words = [*RUN, "--precision", 0.0005]
    kill_twenty_times(start, tmp_path / "run.h5", words)
    resumed = daybreak.json(*RUN, *RESUME)
    assert resumed["stopped_by"] == "precision"
    for threads in 1, 3:
        assert resumed == daybreak.json(*words, "--threads", threads, "-o", "run.h5", "--force")


@pytest.mark.heavy
def test_a_sweep_killed_twenty_times(daybreak, start, tmp_path):
    words = [*SWEEP, "--trials", 6000]
    kill_twenty_times(start, tmp_path / "run.h5", words)
    assert "--resume -o run.h5" in daybreak.refuses("show", "run.h5")
    assert daybreak.json(*words, *RESUME) == daybreak.json(*words, "-o", "run.h5", "--force")


@pytest.mark.parametrize(
    "words",
    [
        [*SWEEP[:4], "--precision", 0.01],
        *heavy(
            ["compare", "dog-soldiers", "--change", "squad.terry.rep=3", "--precision", 0.01],
            ["tune", "dog-soldiers", "--vary", "squad.terry.rep", "--maximize", "--trials", 2000],
            ["why", "firefight", "--trials", 30_000],
            ["advise", "firefight", "--side", "gang", "--trials", 2000],
            ["price", "firefight", "--match-ups", 300],
        ),
    ],
)
def test_a_study_of_many_steps_goes_on_a_round_at_a_time(daybreak, words):
    step = [*words, *RESUME, "--time-limit", "1e-6", "--threads", 1]
    assert "partial" in daybreak(*step).stderr
    daybreak(*step)
    assert daybreak.json(*words, *RESUME) == daybreak.json(*words, "-o", "run.h5", "--force")


@pytest.mark.parametrize("words", [RUN, SWEEP])
@pytest.mark.parametrize("number", [signal.SIGTERM, *heavy(signal.SIGINT, signal.SIGUSR1)])
def test_a_signal_leaves_a_partial_file(daybreak, start, words, number):
    victim = start(*words, "--trials", "1e12", "--threads", 1, "-o", "run.h5")
    victim.wait_for(".daybreak-*").finish(128 + number, send=number)
    assert "--trials 1000000000000 --resume -o run.h5" in victim.stderr
    assert "partial" in daybreak("show", "run.h5").stdout


@pytest.mark.heavy
@pytest.mark.parametrize("limit", ["0.01", "0.01s", "0.0002m"])
def test_the_time_limit_leaves_a_partial_file(daybreak, tmp_path, limit):
    result = daybreak.run("firefight", "--time-limit", limit, "--threads", 1, trials="1e12")
    assert result["stopped_by"] == "interruption"
    assert attribute(tmp_path / "run.h5", "planned_trials") == 10**12


@pytest.mark.parametrize("words", [RUN, SWEEP])
def test_resume_starts_adds_trials_or_does_nothing(daybreak, tmp_path, words):
    daybreak(*words, "--trials", 30, *RESUME, "--time-limit", "1-00:00:00")
    more = daybreak.json(*words, "--trials", 70, *RESUME)
    before = version_of(tmp_path / "run.h5")
    for effort in ["--trials", 70], []:
        assert "nothing to do" in daybreak(*words, *effort, *RESUME).stderr
    assert version_of(tmp_path / "run.h5") == before
    assert more == daybreak.json(*words, "--trials", 70, "-o", "run.h5", "--force")


@pytest.mark.parametrize(
    "first, second, complaint",
    [
        (RUN, [*RUN, "--seed", 2], "seed 1, not seed 2"),
        (RUN, ["run", "dog-soldiers"], "a different scenario"),
        (RUN, [*RUN, "--first-trial", 5], "trials from 0, not from 5"),
        (RUN, [*RUN, "--shard", "0/2"], "--shard"),
        (RUN, [*RUN, "--keep-trials"], "has no rows"),
        (RUN, SWEEP, "does not hold a study"),
        (SWEEP, RUN, "holds a sweep"),
        (SWEEP, SWEEP[:4], "different options"),
        (SWEEP, [*SWEEP, "--trials", 5], "fewer"),
    ],
)
def test_resume_leaves_another_job_s_file_alone(daybreak, tmp_path, first, second, complaint):
    daybreak(*first, "--trials", 10, "-o", "run.h5")
    before = (tmp_path / "run.h5").read_bytes()
    assert complaint in daybreak.refuses(*second, *RESUME)
    assert (tmp_path / "run.h5").read_bytes() == before
    assert len(list(tmp_path.iterdir())) == 1


def test_the_first_signal_gives_the_exit_status(start):
    job = start(*RUN, "--trials", "1e12", *SLOWLY, *RESUME).wait_for("run.h5")
    job.process.send_signal(signal.SIGUSR1)
    job.finish(128 + signal.SIGUSR1, send=signal.SIGTERM)


@pytest.mark.parametrize("words", [RUN, *heavy(SWEEP)])
def test_resuming_keeps_a_symbolic_link_and_permissions(daybreak, tmp_path, words):
    link, file = tmp_path / "run.h5", tmp_path / "scratch" / "big.h5"
    file.parent.mkdir()
    link.symlink_to("scratch/big.h5")
    daybreak(*words, "--trials", 10, *RESUME)
    for trials, mode in (20, 0o600), (30, 0o664):
        file.chmod(mode)
        before = file.read_bytes()
        daybreak(*words, "--trials", trials, *RESUME)
        assert link.is_symlink() and file.read_bytes() != before
        assert file.stat().st_mode & 0o777 == mode
    assert list(file.parent.iterdir()) == [file]
