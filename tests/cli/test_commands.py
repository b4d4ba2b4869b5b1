import json
import os
import pty
import re
import subprocess

import pytest
from program import PROGRAM, assert_told, sets

OVERVIEW = subprocess.run([PROGRAM, "help"], capture_output=True, text=True).stdout
COMMANDS = re.findall(r"^  (\w+)  ", OVERVIEW, re.M)


@pytest.mark.parametrize("command", COMMANDS)
def test_help_shows_an_example(daybreak, command):
    assert f"\n  {command} " in daybreak("--help").stdout
    assert_told(daybreak(command, "--help").stdout, "Usage:", "Examples:", f"daybreak {command}")


@pytest.mark.parametrize(
    "words, message",
    [
        ("rnu", "Did you mean 'run'?"),
        ("run", "Too few arguments"),
        ("run dog-solders", "Did you mean 'dog-soldiers'?"),
        ("run firefight --trails 5", "Did you mean '--trials'?"),
        ("run firefight --trials 0", "whole number from 1"),
        ("run firefight --trials 1,000", "It has a comma"),
        ("run firefight --seed -1", "--seed cannot be"),
        ("run firefight --precision 2", "between 0 and 1"),
        ("run firefight --isa mmx", "no instruction set 'mmx'"),
        ("settings nihgt", "Did you mean 'night'?"),
        ("replay firefight --where army.daed=1", "Did you mean 'army.dead'?"),
        ("replay firefight --where army.dead=6", "always from 0 to 5"),
        ("replay firefight --dice 7", "Roll number 1 must be from 1 to 6"),
    ],
)
def test_bad_usage(daybreak, words, message):
    assert message in daybreak.refuses(*words.split())


def test_run_gives_the_answer_first(daybreak):
    done = daybreak("run", "dog-soldiers", "--trials", "2e3", "--seed", 5, *sets("plan=hold"))
    assert re.match(r"The squad survives till 6 AM in \d\d% of nights\.", done.stdout)
    assert_told(
        done.stdout,
        "95% interval",
        "unresolved",
        "0% to 0.2%",
        "Casualties",
        "Morale",
        "2,000 nights with seed 5, stopped by the count",
        "results/dog-soldiers.h5",
    )
    assert done.stderr == ""


def test_precision_stops_at_the_same_trial_on_any_thread_count(daybreak):
    results = [
        daybreak.json("run", "firefight", "--precision", "0.5%", "--threads", t) for t in (1, 3)
    ]
    assert results[0]["digest"] == results[1]["digest"] and results[0]["stopped_by"] == "precision"
    widest = max(
        max(o["high"] - o["p"], o["p"] - o["low"]) for o in results[0]["outcomes"].values()
    )
    assert 0.0045 < widest <= 0.005
    assert daybreak.run("firefight", "--precision", 0.001)["stopped_by"] == "count"


def test_ranges_of_trials_add_up_and_seeds_differ(daybreak):
    def wins(*words, trials):
        return daybreak.run("firefight", *words, trials=trials)["outcomes"]["army"]["count"]

    assert wins(trials=777) + wins("--first-trial", 777, trials=1223) == wins(trials=2000)
    assert (
        daybreak.run("firefight", "--seed", 2**32 + 1)["digest"]
        != daybreak.run("firefight")["digest"]
    )


def test_unresolved_fights_get_a_warning(daybreak):
    done = daybreak("run", "firefight", "-n", 100, *sets("rulings.max_activations=1"))
    assert "of the fights are unresolved" in done.stderr and "max_activations" in done.stderr


def test_where_finds_the_first_such_trial(daybreak):
    where = ["replay", "firefight", "--where", "outcome=draw", "--where", "activations>2"]
    story = daybreak(*where).stdout
    trial = int(story.split()[1])
    assert (
        "Outcome: draw" in story
        and story == daybreak("replay", "firefight", "--trial", trial).stdout
    )
    assert "None of" in daybreak(*where, "--trials", trial, status=1).stderr


@pytest.mark.heavy
def test_a_terminal_gets_a_progress_bar(daybreak):
    ours, theirs = pty.openpty()
    command = [PROGRAM, "run", "firefight", "-n", "1e12"]
    with subprocess.Popen(
        command, cwd=daybreak.folder, stdout=subprocess.DEVNULL, stderr=theirs
    ) as run:
        os.close(theirs)
        drawn = os.read(ours, 200)
        run.terminate()
    os.close(ours)
    assert re.match(rb"\r\[.*\] +0% .* left", drawn)


@pytest.mark.heavy
def test_bench_reports_its_ratios(daybreak):
    row = daybreak.json("bench", "five-a-side", "--rounds", 1, "--threads", 1)["scenarios"][
        "five-a-side"
    ]
    assert row["over_plain"] == pytest.approx(row["plain_ns"] / row["vector_ns"])
    assert 0 < row["lanes_busy_percent"] <= 100


def test_threads_follow_the_environment(daybreak):
    assert (
        "on 3 threads"
        in daybreak("run", "firefight", "-n", 10, env={"OMP_NUM_THREADS": "3"}).stdout
    )
    command = [
        "taskset",
        "-c",
        str(min(os.sched_getaffinity(0))),
        PROGRAM,
        "run",
        "firefight",
        "-n",
        "10",
    ]
    plain = {key: value for key, value in os.environ.items() if key != "OMP_NUM_THREADS"}
    assert b"on 1 thread " in subprocess.check_output(command, cwd=daybreak.folder, env=plain)


def test_force_never_replaces_an_input(daybreak):
    daybreak.run("tabletop", trials=5)
    mine = daybreak.write("game: night")
    assert "must not replace" in daybreak.refuses("run", mine, "-o", f"./{mine}", "--force")
    assert "must not replace" in daybreak.refuses("replay", "run.h5", "--map", "run.h5", "--force")
    assert daybreak.json("report", "run.h5") == {"file": "results/run.html"}


def test_a_slip_in_a_sides_name_is_named(daybreak):
    assert "Did you mean 'blue'?" in daybreak.refuses(
        "check", "factions", *sets("sides.bleu.ai=expert")
    )


def test_an_option_of_another_command_is_placed(daybreak):
    assert "It is for: sweep, tune, balance." in daybreak.refuses("run", "firefight", "--vary")
    assert "Did you mean '--trials'?" in daybreak.refuses("run", "firefight", "--trial", 5)


@pytest.mark.heavy
@pytest.mark.parametrize("study, lower", [("rank", b"--trials"), ("price", b"--match-ups")])
def test_a_long_job_says_so_without_a_terminal(daybreak, study, lower):
    command = [
        PROGRAM,
        study,
        "firefight",
        "-n",
        "1e8" if study == "price" else "1e13",
        "--threads",
        "1",
        "--time-limit",
        "2m",
    ]
    with subprocess.Popen(
        command, cwd=daybreak.folder, stdout=subprocess.DEVNULL, stderr=subprocess.PIPE
    ) as run:
        said = run.stderr.readline()
        run.terminate()
        run.communicate()
    assert re.match(rb"This will take about \d+ h .* Fewer " + lower, said)


def test_a_stock_scenario_without_its_folder_is_suggested(daybreak):
    assert "Did you mean 'encounter/bank-raid'?" in daybreak.refuses("run", "bank-raid")


def test_no_file_and_csv(daybreak):
    rows = daybreak("run", "firefight", "-n", 100, "--csv", "--no-file").stdout.splitlines()
    run = daybreak.json("run", "firefight", "-n", 100, "--no-file")
    assert rows[0] == "kind,name,value,low,high,total" and run["file"] is None
    assert rows[1].startswith(f"outcome,army,{run['outcomes']['army']['p']},")
    assert len(rows) == 2 + len(run["outcomes"]) + len(run["metrics"])
    daybreak("rank", "firefight", "--rulings", "-n", 10, "--no-file")
    assert list(daybreak.folder.iterdir()) == []
    assert "needs a result file" in daybreak.refuses("run", "firefight", "--no-file", "-o", "a.h5")


def test_a_scenario_on_standard_input(daybreak):
    def piped(text, *words):
        return subprocess.run(
            [PROGRAM, *words], input=text, cwd=daybreak.folder, capture_output=True
        )

    text = b"\xef\xbb\xbfextends: firefight\r\n"
    done = piped(text, "run", "-", "-n", "2000", "--json")
    assert json.loads(done.stdout)["digest"] == daybreak.run("firefight")["digest"]
    assert b"stdin:2:" in piped(text + b"sidez: 1", "check", "-").stderr
    assert b"is empty" in piped(b"", "run", "-").stderr
    assert b"not UTF-8" in piped(text.decode().encode("utf-16"), "run", "-").stderr
    assert b"only once" in piped(text, "compare", "-", "-").stderr
