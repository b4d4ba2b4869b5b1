"""What must hold for any two bands."""
import random

import h5py
import pytest
from games.encounter.random_bands import mostly_heavy, random_rulings, random_side
from program import standard_error


@pytest.mark.parametrize(
    "sizes", mostly_heavy((16, 16), (8, 8), (1, 1), (2, 7), (5, 5), (9, 8), (16, 3))
)
def test_random_bands_add_up_and_agree_at_every_width(daybreak, sizes):
    luck = random.Random(str(sizes))
    sides = {name: random_side(luck, size) for name, size in zip("ab", sizes)}
    name = daybreak.write({"game": "encounter", "sides": sides, "rulings": random_rulings(luck)})
    runs = [daybreak.run(name, "--isa", isa, trials=500) for isa in daybreak.isas()]
    assert len({run["digest"] for run in runs}) == 1
    assert sum(outcome["count"] for outcome in runs[0]["outcomes"].values()) == 500
    with h5py.File(daybreak.folder / "run.h5") as file:
        fates = file["casualties/fates"][...]
        assert (file["casualties/overall"][...].sum(axis=-1) == 500).all()
    assert (fates >= 0).all() and (fates.sum(axis=1) == 500).all()
    assert fates[: sizes[0], 0].sum() == round(runs[0]["metrics"]["a.dead"]["mean"] * 500)


@pytest.mark.heavy
@pytest.mark.parametrize("size", [1, 2, 3, 5, 8, 11, 16])
def test_mirrored_sides_are_even(daybreak, size):
    luck = random.Random(size)
    band = random_side(luck, size)
    scenario = {"game": "encounter", "sides": {"a": band, "b": band}}
    name = daybreak.write({**scenario, "rulings": random_rulings(luck)})
    a, b, *_ = daybreak.run(name, trials=40000)["outcomes"].values()
    assert abs(a["p"] - b["p"]) < 4 * (standard_error(a) + standard_error(b))
