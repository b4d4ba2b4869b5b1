import pytest
from widths.foreign import BUILDS, plays_the_same


@pytest.mark.heavy
@pytest.mark.parametrize("build", BUILDS)
def test_other_machines_count_the_same_campaigns(daybreak, build):
    sources = ["src/games/campaign/play.c"]
    scenarios = ["campaign", "campaign/lone-star", "campaign/uprising"]
    assert plays_the_same(daybreak.folder, build, sources, "play_campaign", scenarios, trials=200)
