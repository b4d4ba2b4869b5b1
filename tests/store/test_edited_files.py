"""Files that are sound HDF5, with digests that fit, and that hold what Daybreak never writes."""
import json

import h5py
import numpy as np
import pytest
from scenario.test_limits import peak_megabytes

RUN = ["run", "firefight", "--trials", 4]
SWEEP = ["sweep", "firefight", "--vary", "sides.army.cover=0,1", "--trials", 4]
SHARD = [*SWEEP, "--shard", "0/2"]


def fnv(*arrays):
    value = 0xCBF29CE484222325
    for byte in b"".join(np.asarray(array, "<i8").tobytes() for array in arrays):
        value = (value ^ byte) * 0x100000001B3 % 2**64
    return value


def sign(file):
    if file.attrs["kind"] == "run":
        tables = json.loads(file.attrs["layout"])["tables"]
        file.attrs["digest"] = "%016x" % fnv(*(file[table["path"]] for table in tables))
    elif file.attrs["kind"] == "checkpoint":
        ledger = file["ledger"]
        ledger.attrs["checksum"] = (
            fnv(list(ledger.attrs["recipe"].encode()), ledger["numbers"]) >> 1
        )


def edited(daybreak, words, edit, name="edited.h5"):
    daybreak(*words, "-o", name)
    with h5py.File(daybreak.folder / name, "r+") as file:
        edit(file)
        sign(file)
    return name


def attribute(name, value):
    return lambda file: file.attrs.create(name, value)


def cell(path, index, value):
    return lambda file: file[path].__setitem__(index, value)


def in_layout(edit):
    def edit_file(file):
        layout = json.loads(file.attrs["layout"])
        edit(layout)
        file.attrs["layout"] = json.dumps(layout)

    return edit_file


def test_a_possible_count_is_believed(daybreak):
    name = edited(daybreak, RUN, cell("outcomes/count", ..., 25))
    assert daybreak.json("show", name)["trials"] == 100


@pytest.mark.parametrize(
    "edit",
    [
        cell("casualties/fates", ..., 2**63 - 1),
        cell("metrics/sum", 0, -(2**63)),
        cell("outcomes/count", ..., 10**15),
        attribute("seconds", np.nan),
        attribute("precision", np.inf),
        attribute("seed", -1),
    ],
)
def test_an_impossible_run_is_refused(daybreak, edit):
    assert "damaged" in daybreak.refuses("show", edited(daybreak, RUN, edit), "--all")


def test_counts_that_would_overflow_are_not_merged(daybreak):
    edit = cell("metrics/sum", 0, 2**61)
    names = [edited(daybreak, [*RUN, "--first-trial", 4 * i], edit, f"{i}.h5") for i in range(4)]
    assert "counts too large to add" in daybreak.refuses("merge", *names)


@pytest.mark.parametrize("index, value", [(0, 2**20), (7, 5), (7, -1), (9, 2**63 - 1)])
def test_an_impossible_shard_is_refused(daybreak, index, value):
    name = edited(daybreak, SHARD, cell("ledger/numbers", index, value))
    daybreak(*SWEEP, "--shard", "1/2", "-o", "other.h5")
    assert "damaged" in daybreak.refuses("merge", name, "other.h5")


def hollow_ledger(file):
    del file["ledger/numbers"]
    file.create_dataset("ledger/numbers", (2**28,), "i8")


def vast_texts(layout):
    array = next(array for array in layout["arrays"] if array["type"] == "texts")
    array["axes"] = [
        {"name": "row", "size": 2**22, "first": 0},
        {"name": "column", "size": 4, "first": 0},
    ]


@pytest.mark.heavy
@pytest.mark.parametrize(
    "command, edit", [("merge", hollow_ledger), ("show", in_layout(vast_texts))]
)
def test_a_size_that_is_only_claimed_takes_no_memory(daybreak, command, edit):
    name = edited(daybreak, SWEEP, edit)
    assert "damaged" in daybreak.refuses(command, name)
    assert peak_megabytes(daybreak, command, name) < 100


def escape_in_study(layout):
    layout["facts"]["scenario"] = layout["facts"]["phrase"] = "\x1b[2J"
    layout["arrays"][0]["axes"][0]["labels"][0] = "\x1b[2J"


@pytest.mark.parametrize(
    "words, edit", [(RUN, attribute("scenario", "\x1b[2J")), (SWEEP, in_layout(escape_in_study))]
)
def test_stored_text_cannot_drive_a_terminal(daybreak, words, edit):
    name = edited(daybreak, words, edit)
    assert daybreak("show", name, "--scenario").stdout == "?[2J"
    assert "\x1b" not in daybreak("show", name, "--all").stdout
