import json
import signal
import subprocess

import h5py
import pytest
from cluster.marks import heavy

RUN = ["run", "firefight"]
SWEEP = ["sweep", "dog-soldiers", "--vary", "squad.terry.rep=2..5", "--vary", "squad.joe.rep=3,4"]


def uneven(*words):
    """Three ranks: one slow, one with two threads, and one as it comes."""
    return [[*words, "--isa", "scalar", "--threads", 1], [*words, "--threads", 2], words]


@pytest.mark.parametrize(
    "words",
    [
        [*RUN, "--trials", 2],
        [*SWEEP, "--trials", 101],
        *heavy(
            [*RUN, "--trials", 50_001],
            [*RUN, "--precision", 0.005],
            [*SWEEP, "--precision", 0.02],
            [*RUN, "--trials", 20_001, "--where", "outcome=gang"],
            ["why", "firefight", "--trials", 30_000],
            ["advise", "firefight", "--side", "gang", "--trials", 2000],
            ["balance", "encounter/five-bands", "--even", "--rounds", 1, "--trials", 200],
            ["build", "factions", "--candidates", 3, "--trials", 1],
            ["tune", "dog-soldiers", "--vary", "squad.terry.rep", "--maximize", "--trials", 2000],
        ),
    ],
)
def test_three_ranks_give_one_file_and_one_answer(daybreak, mpirun, tmp_path, words):
    words = [*words, "-o", "run.h5"]
    together = json.loads(mpirun(*uneven(*words, "--json")).finish().stdout)
    assert [path.name for path in tmp_path.iterdir()] == ["run.h5"]
    assert together == daybreak.json("show", "run.h5") == daybreak.json(*words, "--force")


@pytest.mark.heavy
@pytest.mark.parametrize("words", [[*RUN, "--trials", 60_000], [*SWEEP, "--trials", 3000]])
def test_ranks_go_on_from_one_process(daybreak, mpirun, words):
    stopped = daybreak(*words, "-o", "run.h5", "--threads", 1, "--time-limit", "1e-6")
    assert "partial" in stopped.stderr
    together = mpirun(*uneven(*words[:-2], "--resume", "-o", "run.h5", "--json")).finish()
    assert json.loads(together.stdout) == daybreak.json(*words, "-o", "run.h5", "--force")


@pytest.mark.heavy
def test_a_signal_to_mpirun_stops_every_rank(daybreak, mpirun, tmp_path):
    job = mpirun(*uneven(*RUN, "--trials", "1e12", "-o", "run.h5", "--checkpoint-every", 0.01))
    job.wait_for("run.h5").finish(128 + signal.SIGUSR1, send=signal.SIGUSR1)
    stopped = daybreak.json("show", "run.h5")
    assert stopped["digest"] == daybreak.json(*RUN, "--trials", stopped["trials"])["digest"]
    assert h5py.File(tmp_path / "run.h5").attrs["ranks"] == 3


@pytest.mark.heavy
@pytest.mark.parametrize(
    "usual, last, status, message",
    [
        (RUN, ["run", "absent.yaml"], 2, "Rank 2 of 3 failed: "),
        (RUN, [*RUN, "--seed", 2], 2, "Rank 2 has a different scenario, options"),
        ([*RUN, "-o", "no/folder.h5"], None, 1, "Make its folder first"),
        ([*RUN, "--keep-trials"], None, 2, "cannot be kept under MPI"),
    ],
)
def test_a_failure_on_any_rank_gives_one_message(mpirun, tmp_path, usual, last, status, message):
    failed = mpirun(usual, usual, last or usual).finish(status)
    assert failed.stderr.count(message) == 1
    assert not failed.stdout and not any(path.is_file() for path in tmp_path.rglob("*"))


def test_a_batch_script_s_task_count_does_not_start_mpi(daybreak):
    daybreak(*RUN, "--trials", 10, env={"SLURM_NTASKS": "4", "SLURM_PROCID": "0"})
    separate = {"SLURM_STEP_NUM_TASKS": "4", "SLURM_PROCID": "3", "DAYBREAK_NO_MPI": "1"}
    assert "10 " in daybreak(*RUN, "--trials", 10, env=separate).stdout


SINGLE_THREADED = """
#include <mpi.h>
int MPI_Init_thread(int *argc, char ***argv, int wanted, int *granted) {
    return PMPI_Init_thread(argc, argv, MPI_THREAD_SINGLE, granted);
}
"""


@pytest.mark.heavy
def test_a_library_that_allows_no_threads_gets_none(daybreak, mpirun, tmp_path):
    source = daybreak.write(SINGLE_THREADED, "single.c")
    subprocess.run(["mpicc", "-shared", "-fPIC", source, "-o", "single.so"], cwd=tmp_path)
    words = [*RUN, "--trials", 1000, "--threads", 2, "-o", "run.h5"]
    job = mpirun(words, words, LD_PRELOAD=str(tmp_path / "single.so")).finish()
    assert job.stderr.count("allows no threads") == 1
    assert h5py.File(tmp_path / "run.h5").attrs["threads"] == 2
