"""What a replay's pictures show is what the trial counted."""
import re
from collections import Counter

import pytest
from report.web_pages import replay_of

LARGE = {"class": "police", "size": 16}


def played(daybreak, *words):
    """The replay, its figures as they end, and the trial's metrics."""
    replay = replay_of(daybreak, *words)
    story = daybreak.json("replay", *words)["story"]
    assert "".join(frame["words"] for frame in replay["frames"]) == story
    figures = {index: dict(one) for index, one in enumerate(replay["figures"]) if one}
    for frame in replay["frames"]:
        for blow in frame.get("blows", []):
            assert figures[blow["figure"]]["side"] != figures[blow["target"]]["side"]
        for place in frame.get("places", []):
            figures[place["figure"]].update(place)
    metrics = {name: int(value) for name, value in re.findall(r"^  (\S+) = (\d+)$", story, re.M)}
    return replay, list(figures.values()), metrics


@pytest.mark.parametrize("is_large", [False, True])
def test_a_fight_ends_with_its_losses(daybreak, is_large):
    large = {"game": "encounter", "sides": {"a": LARGE, "b": LARGE}}
    scenario = daybreak.write(large) if is_large else "encounter/street-riot"
    for trial in range(4):
        replay, figures, metrics = played(daybreak, scenario, "--trial", trial)
        for side, name in enumerate(replay["sides"]):
            poses = Counter(one["pose"] for one in figures if one["side"] == side)
            assert poses["fallen"] == metrics[f"{name}.dead"] + metrics[f"{name}.out_of_fight"]
            assert poses["absent"] == metrics[f"{name}.left"]


@pytest.mark.parametrize("scenario", ["dog-soldiers", "night/film", "night/outpost"])
def test_a_night_ends_with_its_survivors(daybreak, scenario):
    for trial in range(4):
        replay, figures, metrics = played(daybreak, scenario, "--trial", trial)
        for man in (one for one in figures if one["side"] == 0):
            is_lost = man["pose"] == "fallen" or man["note"] == "has turned"
            assert metrics[f"{man['name']}.alive"] == (not is_lost)
        places = [place for frame in replay["frames"] for place in frame.get("places", [])]
        for place in (one for one in places if one["pose"] != "absent"):
            assert place["room"] in range(len(replay["rooms"]))
            if place["opening"] is not None:
                assert replay["openings"][place["opening"]]["room"] == place["room"]


def test_a_campaign_ends_with_its_band(daybreak):
    for trial in range(4):
        _, figures, metrics = played(daybreak, "campaign", "--trial", trial)
        assert sum(one["pose"] == "standing" for one in figures) == metrics["band.strength"]


def test_a_shot_hits_only_those_who_then_roll_for_damage(daybreak):
    replay, figures, _ = played(daybreak, "firefight", "--trial", 2)
    shots = [
        (blow["hits"], f"Damage to {figures[blow['target']]['name']} " in frame["words"])
        for frame in replay["frames"]
        for blow in frame.get("blows", [])
    ]
    assert set(shots) == {(True, True), (False, False)}
