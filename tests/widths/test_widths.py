import json

import pytest
from widths.foreign import BUILDS, plays_the_same

LARGE = {
    "game": "encounter",
    "sides": {"a": {"class": "citizen", "size": 16}, "b": {"class": "ganger", "size": 13}},
}
KERNELS = {
    "play_encounter": ("encounter/play.c", ["firefight", "encounter/street-riot"]),
    "play_wide_encounter": ("encounter/play_wide.c", ["scenario.yaml"]),
    "play_night": ("night/play.c", ["dog-soldiers"]),
    "play_narrow_night": ("night/play_narrow.c", ["dog-soldiers"]),
}


@pytest.mark.heavy
@pytest.mark.parametrize("build", BUILDS)
@pytest.mark.parametrize("kernel", KERNELS)
def test_other_machines_count_the_same(daybreak, build, kernel):
    daybreak.write(LARGE)
    source, scenarios = KERNELS[kernel]
    assert plays_the_same(daybreak.folder, build, [f"src/games/{source}"], kernel, scenarios)


def test_the_most_effects_fit_on_a_small_stack(daybreak):
    """Threads get 2 MB under `ulimit -s unlimited`, which is common on clusters."""
    names = [f"trick_{i}" for i in range(44)]
    attributes = {
        name: {"melee": {"dice": 1, "uses": 16}, "wounded": {"gain": after}}
        for name, after in zip(names, names[1:] + names[:1])
    }
    sides = {"gang": {"figures": {"boss": {"attributes": names[:8]}}}}
    daybreak.write({"extends": "firefight", "attributes": attributes, "sides": sides})
    words = ["run", "scenario.yaml", "--trials", 20000, "--threads", 2, "--no-file", "--json"]
    digests = {
        json.loads(daybreak(*words, "--isa", isa, env={"OMP_STACKSIZE": "2M"}).stdout)["digest"]
        for isa in daybreak.isas()
    }
    assert len(digests) == 1
