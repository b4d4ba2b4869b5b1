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
