import random
import shlex

import h5py
import numpy as np
import pytest
from cluster.marks import heavy

RUN = ["run", "firefight", "--set", "weapons.A-3.targets=1", "--seed", 7]
STUDIES = {
    "sweep": ["sweep", "mine.yaml", "--vary", "squad.terry.rep=3..5", "--set", "squad.joe.rep=5"],
    "compare": ["compare", "mine.yaml", "--change", "squad.terry.rep=3"],
    "rank": ["rank", "mine.yaml", "--only", "squad.terry"],
}


def play_shards(daybreak, words, count, leave_out=()):
    names = {i: f"part-{i}.h5" for i in range(count) if i not in leave_out}
    for i, name in names.items():
        daybreak(*words, "--shard", f"{i}/{count}", "-o", name)
    return random.Random(1).sample(list(names.values()), len(names))


def follow_advice(daybreak, message):
    commands = [line for line in message.splitlines() if line.startswith("  daybreak ")]
    for command in commands:
        daybreak(*shlex.split(command)[1:])
    return len(commands)


def attributes(path):
    with h5py.File(path) as file:
        return dict(file.attrs)


def rows(path):
    with h5py.File(path) as file:
        assert file["trials/metrics"].dims[0][0] == file["trials/trial"]
        return np.column_stack([file["trials"][n][:] for n in ("trial", "outcome", "metrics")])


@pytest.mark.heavy
def test_seven_shards_in_any_order_are_one_run(daybreak):
    words = [*RUN, "--trials", 10_003, "--first-trial", 50]
    merged = daybreak.json("merge", *play_shards(daybreak, words, 7), "-o", "all.h5")
    assert merged == daybreak.json(*words, "-o", "all.h5", "--force")


def test_seven_uneven_ranges_are_one_run_with_every_row(daybreak, tmp_path):
    ends = [0, 1, 30, 900, 17_000, 17_001, 20_000, 23_456]
    for first, end in zip(ends, ends[1:]):
        range_ = ["--first-trial", first, "--trials", end - first]
        daybreak(*RUN, *range_, "--keep-trials", "-o", f"from-{first}.h5")
    merged = daybreak.json("merge", *[f"from-{n}.h5" for n in ends[-2::-1]], "-o", "all.h5")
    single = daybreak.json(*RUN, "--trials", ends[-1], "--keep-trials", "-o", "one.h5")
    assert merged["digest"] == single["digest"]
    assert np.array_equal(rows(tmp_path / "all.h5"), rows(tmp_path / "one.h5"))


def test_rows_in_only_some_files_must_be_dropped(daybreak, tmp_path):
    daybreak(*RUN, "--trials", 100, "--shard", "0/2", "-o", "a.h5")
    daybreak(*RUN, "--trials", 100, "--shard", "1/2", "-o", "b.h5", "--keep-trials")
    assert "'b.h5' has a row for each trial" in daybreak.refuses("merge", "a.h5", "b.h5")
    daybreak("merge", "b.h5", "a.h5", "--drop-trials", "-o", "all.h5")
    assert "trials" not in h5py.File(tmp_path / "all.h5")


@pytest.mark.heavy
def test_missing_shards_come_with_commands_that_work(daybreak, tmp_path):
    words = [*RUN, "--set", "weapons.A-3={targets: 2}", "--trials", 700]
    names = play_shards(daybreak, words, 7, leave_out=[0, 4, 5])
    message = daybreak.refuses("merge", *names, "-o", "all.h5")
    assert "3 of the 7 shards are missing or partial: 0,4-5." in message
    assert not (tmp_path / "all.h5").exists()
    assert follow_advice(daybreak, message) == 3
    merged = daybreak.json("merge", *tmp_path.glob("part-*.h5"), "-o", "all.h5")
    assert merged["digest"] == daybreak.json(*words)["digest"]


@pytest.mark.heavy
def test_a_partial_shard_is_finished_by_the_advice(daybreak):
    words = [*RUN, "--trials", 200_000, "--threads", 1]
    daybreak(*words, "--shard", "0/2", "-o", "a.h5")
    daybreak(*words, "--shard", "1/2", "-o", "b.h5", "--time-limit", "1e-6")
    assert follow_advice(daybreak, daybreak.refuses("merge", "a.h5", "b.h5")) == 1
    assert daybreak.json("merge", "a.h5", "b.h5")["digest"] == daybreak.json(*words)["digest"]


def test_a_gap_between_ranges_comes_with_its_command(daybreak, tmp_path):
    daybreak(*RUN, "--trials", 100, "-o", "a.h5")
    daybreak(*RUN, "--trials", 100, "--first-trial", 250, "-o", "b.h5")
    message = daybreak.refuses("merge", "a.h5", "b.h5")
    assert "Trials 100 to 249 are missing" in message
    follow_advice(daybreak, message)
    merged = daybreak.json("merge", *tmp_path.glob("*.h5"))
    assert merged["digest"] == daybreak.json(*RUN, "--trials", 350)["digest"]


@pytest.mark.parametrize(
    "other, complaint",
    [
        (["--first-trial", 99], "overlap: both have trials 99 to 99"),
        (["--first-trial", 100, "--seed", 8], "seed 8, not seed 1"),
        (["--first-trial", 100, "--set", "weapons.A-3.targets=2"], "a different scenario, with"),
    ],
)
def test_files_that_do_not_belong_together(daybreak, other, complaint):
    daybreak(*RUN[:-2], "--trials", 100, "-o", "a.h5")
    daybreak(*RUN[:-2], "--trials", 100, *other, "-o", "b.h5")
    assert complaint in daybreak.refuses("merge", "a.h5", "b.h5")


def test_another_revision_neither_merges_nor_resumes(daybreak, tmp_path):
    names = play_shards(daybreak, [*RUN, "--trials", 100], 2)
    with h5py.File(tmp_path / "part-1.h5", "r+") as file:
        file.attrs["revision"] = 999
    assert "revision 999" in daybreak.refuses("merge", *names)
    resume = ["--shard", "1/2", "--resume", "-o", "part-1.h5"]
    assert "revision 999" in daybreak.refuses(*RUN, *resume)


@pytest.mark.heavy
@pytest.mark.parametrize(
    "task, least, most, step, shard", [(2, 0, 3, 1, 2), (4, 1, 4, 1, 3), (15, 10, 25, 5, 1)]
)
def test_shard_from_a_slurm_array(daybreak, tmp_path, task, least, most, step, shard):
    array = {"ID": task, "MIN": least, "MAX": most, "STEP": step, "COUNT": 4}
    env = {f"SLURM_ARRAY_TASK_{name}": str(value) for name, value in array.items()}
    daybreak(*RUN, "--trials", 400, "--shard", "slurm", env=env)
    found = attributes(tmp_path / f"results/firefight.shard-{shard}.h5")
    assert (found["shard"], found["shards"], found["first_trial"]) == (shard, 4, 100 * shard)
    env["SLURM_ARRAY_TASK_COUNT"] = "3"
    assert "without gaps" in daybreak(*RUN, "--shard", "slurm", env=env, status=2).stderr


@pytest.mark.parametrize(
    "words, complaint",
    [
        (["--shard", "4/4"], "from 0 to N-1"),
        (["--shard", "-1/4"], "from 0 to N-1"),
        (["--shard", "slurm"], "only in a job array"),
        (["--shard", "0/4", "--trials", 3], "too few for 4 shards"),
        (["--shard", "0/4", "--precision", 0.1], "--precision"),
        (["--resume"], "-o"),
        (["--time-limit", "1:30"], "such as 90s"),
        (["--checkpoint-every", "nan"], "such as 90s"),
    ],
)
def test_bad_options(daybreak, words, complaint):
    assert complaint in daybreak.refuses(*RUN, *words)


@pytest.mark.parametrize("study", ["sweep", *heavy("compare", "rank")])
def test_a_sharded_study_merges_without_its_scenario_file(daybreak, tmp_path, study):
    daybreak.write({"extends": "dog-soldiers", "squad": {"spoon": None}}, "mine.yaml")
    words = [*STUDIES[study], "--trials", 101]
    single = daybreak.json(*words, "-o", "all.h5")
    names = play_shards(daybreak, words, 7, leave_out=[3])
    assert "daybreak merge" in daybreak.refuses("show", names[0])
    assert follow_advice(daybreak, daybreak.refuses("merge", *names)) == 1
    (tmp_path / "mine.yaml").unlink()
    assert daybreak.json("merge", "part-3.h5", *names, "-o", "all.h5", "--force") == single
    assert daybreak.json("show", "all.h5") == single


def test_shards_of_different_studies_do_not_merge(daybreak):
    words = ["sweep", "dog-soldiers", "--vary", "squad.terry.rep=3,4"]
    daybreak(*words, "--trials", 20, "--shard", "0/2", "-o", "a.h5")
    assert "overlap" in daybreak.refuses("merge", "a.h5", "a.h5")
    for other, complaint in [
        (["--seed", 2], "seed 2, not seed 1"),
        (["--trials", 30], "different --trials"),
        (["--set", "squad.joe.rep=5"], "a different scenario"),
        (["--vary", "squad.joe.rep=5"], "different options"),
    ]:
        trials = [] if "--trials" in other else ["--trials", 20]
        daybreak(*words, *trials, *other, "--shard", "1/2", "-o", "b.h5", "--force")
        assert complaint in daybreak.refuses("merge", "a.h5", "b.h5")


def test_a_study_that_steers_itself_is_not_sharded(daybreak):
    words = ["compare", "dog-soldiers", "--change", "squad.terry.rep=3", "--until-clear"]
    assert "cannot be sharded" in daybreak.refuses(*words, "--shard", "0/2")
