import csv
import io
import os
import subprocess

import pytest
from program import PROGRAM, sets


def sweep(daybreak, *words, trials=500):
    return daybreak.json("sweep", *words, "--trials", trials)


def test_each_cell_is_the_run_with_those_settings(daybreak):
    vary = ["--vary", "squad.terry.rep=3..4", "--vary", "rulings.melee=reroll,single_roll"]
    cells = sweep(daybreak, "dog-soldiers", *vary)["cells"]
    assert [list(cell["settings"].values()) for cell in cells] == [
        [3, "reroll"],
        [3, "single_roll"],
        [4, "reroll"],
        [4, "single_roll"],
    ]
    for cell in cells:
        changes = sets(*(f"{path}={value}" for path, value in cell["settings"].items()))
        run = daybreak.run("dog-soldiers", *changes, trials=500)
        assert (cell["outcomes"], cell["metrics"]) == (run["outcomes"], run["metrics"])


@pytest.mark.parametrize(
    "option, axes",
    [
        ("sides.army.cover=0..1:0.5", {"sides.army.cover": [0, 0.5, 1]}),
        ("weapons.A-3.targets=3..2,1", {"weapons.A-3.targets": [3, 2, 1]}),
        ("rulings.melee_dice", {"rulings.melee_dice": ["all", "best_two"]}),
        ("sides.*.cover=true", {"sides.army.cover": [True], "sides.gang.cover": [True]}),
        (
            "sides.gang.figures.boss.attributes=[],[tough, rage]",
            {"sides.gang.figures.boss.attributes": [[], ["tough", "rage"]]},
        ),
    ],
)
def test_ways_to_give_values(daybreak, option, axes):
    assert sweep(daybreak, "firefight", "--vary", option, trials=10)["axes"] == axes


def test_paths_can_move_together(daybreak):
    (cell,) = sweep(daybreak, "firefight", "--vary-together", "sides.*.tactic=focus")["cells"]
    both = sets("sides.army.tactic=focus", "sides.gang.tactic=focus")
    assert cell["outcomes"] == daybreak.run("firefight", *both, trials=500)["outcomes"]


def test_matrix_seats_each_band_with_its_own_weapons(daybreak):
    sides = {
        "lone": {"class": "police", "figures": {"Sgt. Bell": {"rep": 6, "weapon": ".44 Gun"}}},
        "army": {"class": "citizen", "size": 3},
    }
    daybreak.write({"game": "encounter", "weapons": {".44 Gun": {"targets": 2}}, "sides": sides})
    result = sweep(daybreak, "firefight", "scenario.yaml", "--matrix")
    assert result["axes"]["first"] == ["army", "gang", "lone", "army (2)"]
    counts = {
        tuple(cell["settings"].values()): cell["outcomes"]["first"]["count"]
        for cell in result["cells"]
    }
    assert len(counts) == 16 and all(cell["trials"] == 500 for cell in result["cells"])
    run = daybreak.run("firefight", trials=500)
    assert counts["army", "gang"] == run["outcomes"]["army"]["count"]
    in_cover = sets("sides.lone.cover=true", "sides.army.cover=true")
    run = daybreak.run("scenario.yaml", *in_cover, trials=500)
    assert counts["lone", "army (2)"] == run["outcomes"]["lone"]["count"]


def test_matrix_seats_a_campaigns_band_whole(daybreak):
    band = {"class": "police", "size": 2, "full_strength": 4, "campaign_morale": 7}
    guest = daybreak.write({"game": "campaign", "band": band})
    cells = sweep(daybreak, "campaign", guest, "--matrix")["cells"]
    assert cells[2]["settings"] == {"first": guest, "second": "campaign"}
    assert cells[2]["metrics"] == daybreak.run(guest, trials=500)["metrics"]


def test_matrix_leaves_blank_a_place_that_pefs_cannot_take(daybreak):
    cells = sweep(daybreak, "tabletop/night-patrol", "--matrix", trials=10)["cells"]
    assert [cell["trials"] for cell in cells] == [10, 10, 0, 0]


def test_matrix_takes_other_axes_too(daybreak):
    result = sweep(daybreak, "firefight", "--matrix", "--vary", "advantage=army,gang", trials=10)
    assert list(result["axes"]) == ["first", "second", "advantage"]
    assert [cell["trials"] for cell in result["cells"]] == [10] * 8


def test_cells_that_are_illegal_together_are_blank(daybreak):
    counts = ["sides.army.figures.privates.count=3,12", "sides.army.figures.recruit.count=1,9"]
    result = sweep(daybreak, "firefight", "--vary", counts[0], "--vary", counts[1])
    assert [cell["trials"] for cell in result["cells"]] == [500, 500, 500, 0]
    assert result["cells"][3]["outcomes"]["army"]["p"] is None
    assert "not legal together" in " ".join(daybreak("show", result["file"]).stdout.split())


def test_a_metric_that_a_cell_lacks_is_null(daybreak):
    cells = sweep(daybreak, "dog-soldiers", "--vary", "squad.wells.attributes=[bitten],[]")["cells"]
    assert cells[0]["metrics"]["wells.turned"]["mean"] > 0
    assert cells[1]["metrics"]["wells.turned"]["mean"] is None


def test_precision_stops_each_cell_by_itself(daybreak):
    vary = ["--vary", "sides.army.figures.privates.count=3,12", "--precision", 0.01]
    even, lopsided = daybreak.json("sweep", "firefight", *vary)["cells"]
    assert lopsided["trials"] < even["trials"] < 13000
    for cell in even, lopsided:
        assert all(share["high"] - share["p"] <= 0.01 for share in cell["outcomes"].values())


def test_csv_has_a_row_a_cell_and_no_formulas(daybreak):
    path = "sides.army.figures.recruit.weapon"
    result = sweep(daybreak, "firefight", "--vary", f"{path}=P-1,A-3")
    rows = list(csv.DictReader(io.StringIO(daybreak("show", result["file"], "--csv").stdout)))
    assert [row[path] for row in rows] == ["P-1", "A-3"]
    assert float(rows[1]["army.p"]) == result["cells"][1]["outcomes"]["army"]["p"]

    side = {"class": "police", "size": 1}
    daybreak.write({"game": "encounter", "sides": {'@a,"b': side, "c": side}})
    text = daybreak("sweep", "scenario.yaml", "--vary", "sides.c.size=1", "-n", 9, "--csv").stdout
    assert "'@a,\"b.p" in next(csv.reader(io.StringIO(text)))


@pytest.mark.parametrize(
    "words, advice",
    [
        ([], "Say what to vary"),
        (["--vary", "squad.tery.rep=3..4"], "Did you mean 'terry'?"),
        (["--vary", "squad.terry.rep=3..9"], "from 1 to 6"),
        (["--vary", "squad.terry.rep=3..x"], "FROM..TO"),
        (["--vary", "squad.terry.rep=3..4:0"], "above 0"),
        (["--vary", "squad.terry.rep=3,,4"], "missing"),
        (["--vary", "squad.terry.rep=3,3"], "twice"),
        (["--vary", "squad.terry.rep", "--vary", "squad.*.rep"], "varied twice"),
        (["--vary", "squad.terry.rep=1..1e12"], "at most 10,000"),
        (["--vary", "squod.*.rep"], "no entries"),
        (["--vary", "dawn"], "which values"),
        (["--vary", "pack.*.rep", "--vary", "squad.joe.rep"], "at most 250,000 cells"),
        (["--vary", "squad.joe.rep", "--outcome", "survive"], "Did you mean 'survived'?"),
        (["--vary", "squad.joe.rep", "--csv", "--json"], "Keep one"),
        (["firefight", "--matrix"], "of one game"),
    ],
)
def test_mistakes(daybreak, words, advice):
    assert advice in daybreak.refuses("sweep", "dog-soldiers", *words)
    assert not list(daybreak.folder.glob("results/*"))


@pytest.mark.heavy
def test_memory_grows_only_by_the_results(daybreak):
    def peak_bytes(last):
        vary = [
            "--vary",
            f"rulings.max_activations=1..{last}",
            "--vary",
            "sides.army.cover=0..0.99:0.01",
        ]
        command = [PROGRAM, "sweep", "firefight", *vary, "--trials", "1", "--json"]
        child = subprocess.Popen(command, cwd=daybreak.folder, stdout=subprocess.DEVNULL)
        _, status, usage = os.wait4(child.pid, 0)
        assert status == 0
        return 1024 * usage.ru_maxrss

    assert peak_bytes(21) - peak_bytes(1) < 2000 * 4000  # a scenario is 100 kB or more
