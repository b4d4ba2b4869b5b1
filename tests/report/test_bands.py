"""The bands round curves of means."""
import h5py
import numpy
import pytest
from report.web_pages import report_of


def curves(daybreak):
    """The points of each series, by the chart's title."""
    sections = report_of(daybreak, "run")["sections"]
    return {
        section["title"]: [one["points"] for one in section["chart"]["series"]]
        for section in sections
        if "chart" in section
    }


def test_a_campaigns_curves_end_at_its_metrics(daybreak):
    metrics = daybreak.run("campaign", "--set", "rulings.max_encounters=3")["metrics"]
    drawn = curves(daybreak)
    band, enemy = drawn["Campaign Morale after each encounter"]
    for points, name in [
        (band, "band.campaign_morale"),
        (enemy, "enemy.campaign_morale"),
        (drawn["The band's strength"][0], "band.strength"),
        (drawn["Clues held"][0], "clues"),
    ]:
        assert points[-1] == pytest.approx(list(metrics[name].values()), rel=1e-5)


@pytest.mark.parametrize(
    "scenario, change, title",
    [
        ("firefight", "rulings.max_activations=1", "Figures on the board, in fights"),
        ("tabletop/rifles-and-pistols", "rulings.max_turns=1", "Figures on the board, in fights"),
        ("factions", "missions.skirmish.rounds=1", "Models on the table, in games"),
    ],
)
def test_the_band_of_those_left_is_that_of_the_trials_losses(daybreak, scenario, change, title):
    trials = 200
    result = daybreak.run(scenario, "--set", change, "--keep-trials", trials=trials)
    with h5py.File(daybreak.folder / "run.h5") as file:
        metrics = dict(zip(result["metrics"], file["trials/metrics"][...].T))
    kinds = "dead", "out_of_fight", "left", "incapacitated", "fled"
    for side, points in zip(result["outcomes"], curves(daybreak)[f"{title} still running"]):
        lost = sum(metrics.get(f"{side}.{kind}", 0) for kind in kinds)
        mean, low, high = points[0]
        arm = 1.972 * numpy.std(lost, ddof=1) / trials**0.5  # Student's t
        assert arm > 0 and [mean - low, high - mean] == pytest.approx([arm, arm], rel=1e-3)
