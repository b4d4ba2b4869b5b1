import fcntl
import resource

import h5py
import pytest
from cluster.marks import heavy

RUN = ["run", "firefight"]
SWEEP = ["sweep", "dog-soldiers", "--vary", "squad.terry.rep=3,4"]


def room_for(size):
    """Writes fail past this size, as they do on a full disk."""
    return {"preexec_fn": lambda: resource.setrlimit(resource.RLIMIT_FSIZE, (size, size))}


@pytest.mark.parametrize(
    "words, more, size",
    [
        (RUN, ["--trials", 200, "--force"], 2000),
        (RUN, ["--trials", "1e12", "--resume", "--checkpoint-every", 0.001], 6000),
        ([*RUN, "--keep-trials"], ["--trials", "1e12", "--resume"], 6000),
        ([*RUN, "--keep-trials"], ["--trials", "1e12", "--resume"], 150_000),
        ([*RUN, "--keep-trials"], ["--trials", 200, "--force"], 20_000),
        (SWEEP, ["--trials", 200, "--resume"], 6000),
    ],
)
def test_a_full_disk_harms_nothing(daybreak, start, tmp_path, words, more, size):
    daybreak(*words, "--trials", 100, "-o", "run.h5")
    before = (tmp_path / "run.h5").read_bytes()
    failed = start(*words, *more, "-o", "run.h5", **room_for(size)).finish(1)
    assert failed.stderr.startswith("Cannot write 'run.h5': File too large.")
    assert failed.stderr.count("\n") == 1
    assert [path.read_bytes() for path in tmp_path.iterdir()] == [before]


def cut_short(path):
    path.write_bytes(path.read_bytes()[: path.stat().st_size * 2 // 3])


def make_foreign(path):
    with h5py.File(path, "w") as file:
        file["temperature"] = [1, 2, 3]


def edit_counts(path):
    with h5py.File(path, "r+") as file:
        file["ledger/numbers" if "ledger" in file else "outcomes/count"][-1] += 1


@pytest.mark.parametrize("words", [SWEEP, *heavy(RUN)])
@pytest.mark.parametrize(
    "spoil, complaint",
    [
        (cut_short, "damaged or cut short"),
        (edit_counts, "damaged or cut short"),
        (make_foreign, "not one of Daybreak's"),
        (lambda path: path.write_text(""), "not a result file"),
    ],
)
def test_a_bad_file_gets_one_line_and_is_left_alone(daybreak, tmp_path, words, spoil, complaint):
    words = [*words, "--trials", 20]
    daybreak(*words, "--shard", "0/2", "-o", "good.h5")
    daybreak(*words, "--shard", "1/2", "-o", "bad.h5")
    spoil(tmp_path / "bad.h5")
    before = (tmp_path / "bad.h5").read_bytes()
    resume = [*words, "--shard", "1/2", "--resume", "-o", "bad.h5"]
    for command in resume, ["merge", "good.h5", "bad.h5"], ["merge", "bad.h5", "good.h5"]:
        message = daybreak.refuses(*command)
        assert complaint in message and "'bad.h5'" in message and message.count("\n") == 1
    assert (tmp_path / "bad.h5").read_bytes() == before


def test_no_locks_are_taken(daybreak, tmp_path):
    """HDF5 would fail on this held lock just as it does where there are no locks."""
    daybreak(*RUN, "--trials", 10, "-o", "run.h5")
    with open(tmp_path / "run.h5") as held:
        fcntl.flock(held, fcntl.LOCK_EX)
        assert daybreak.json(*RUN, "--trials", 20, "--resume", "-o", "run.h5")["trials"] == 20
