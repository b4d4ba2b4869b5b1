import pytest
from games.campaign.stories import PLAIN


@pytest.fixture
def play(daybreak):
    """Tells the plain campaign, with these dice and changes."""
    return lambda dice, *changes: daybreak.story(daybreak.write(PLAIN), dice, *changes)
