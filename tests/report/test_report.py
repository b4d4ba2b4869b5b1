"""What reports hold."""
import html
import json
import re
import shlex

import h5py
import pytest
from report.web_pages import REP, make_reports, report_of


def test_each_report_starts_with_the_answer_and_names_stay_text(daybreak):
    for name in make_reports(daybreak):
        page = (daybreak.folder / f"{name}.html").read_text()
        answer = html.unescape(re.search("id=answer>(.*?)</p>", page)[1])
        assert " ".join(daybreak("show", f"{name}.h5").stdout.split()).startswith(answer)
        assert report_of(daybreak, name)["answer"] == answer
        assert "<img" not in page and page.count("</script>") == 4


@pytest.mark.heavy
def test_each_report_says_how_to_repeat_it(daybreak):
    for name in make_reports(daybreak):
        page = (daybreak.folder / f"{name}.html").read_text()
        daybreak.write(html.unescape(re.search("class=file>(.*?)</pre>", page, re.S)[1]))
        command = html.unescape(re.search("id=command>(.*?)</pre>", page)[1])
        again = daybreak.json(*shlex.split(command)[1:])
        assert again["digest"] == daybreak.json("show", f"{name}.h5")["digest"], name


def test_a_chart_that_is_a_map(daybreak):
    daybreak.run("firefight", trials=100)
    with h5py.File(daybreak.folder / "run.h5", "r+") as file:
        layout = json.loads(file.attrs["layout"])
        series = {"label": "fights", "count": ["/casualties/fates", -2, -2, 0, 0]}
        layout["charts"] = [{**layout["charts"][0], "kind": "map", "series": [series]}]
        file.attrs["layout"] = json.dumps(layout)
        fates = file["casualties/fates"][:]
    heat = report_of(daybreak, "run")["sections"][1]["heat"]
    assert [round(100 * value) for value, _, _ in heat["points"]] == list(fates.flat)
    assert heat["measure"] == "fights"


def test_a_night_leads_with_the_danger_in_each_hour_and_who_dies(daybreak):
    daybreak.run("dog-soldiers", trials=1000)
    danger, deaths = [one["chart"] for one in report_of(daybreak, "run")["sections"][1:3]]
    with h5py.File(daybreak.folder / "run.h5") as file:
        hourly = file["morale/wiped_out"][:] / file["morale/running"][:]
        dead = file["casualties/fates"][:, 4] / 1000
    for chart, shares in [(danger, hourly), (deaths, dead)]:
        values = [point[0] for point in chart["series"][0]["points"]]
        assert any(values) and values == pytest.approx(list(shares), rel=1e-5)
    assert (danger["labels"][0], deaths["labels"][0]) == ("8pm", "wells")


def test_charts_use_the_scenarios_own_words(daybreak):
    daybreak.run("night/outpost", trials=20)
    axes = {
        one["chart"]["along"] for one in report_of(daybreak, "run")["sections"] if "chart" in one
    }
    assert "wave" in axes and "hour" not in axes
    assert not re.search(r"\bhour\b", daybreak("show", "run.h5", "--all").stdout)


def maps_of(daybreak, covers):
    vary = [f"sides.gang.cover={covers}", f"{REP}=2,6", "sides.army.cover=0,1"]
    words = [word for one in vary for word in ("--vary", one)]
    daybreak("sweep", "firefight", *words, "--trials", 8, "-o", "sweep.h5", "--force")
    return [one for one in report_of(daybreak, "sweep")["sections"] if "heat" in one]


def test_a_sweep_keeps_all_its_maps_on_one_scale(daybreak):
    maps = maps_of(daybreak, "0..1:0.025")
    values = [point[0] for one in maps for point in one["heat"]["points"]]
    assert len(maps) == 41 and "41 maps" in maps[0]["note"]
    assert {tuple(one["heat"]["scale"]) for one in maps} == {(min(values), max(values))}
    assert all(" to " in interval for one in maps for _, interval in one["heat"]["words"])


@pytest.mark.heavy
def test_a_sweep_says_when_it_has_too_many_maps(daybreak):
    maps = maps_of(daybreak, "0..1:0.002")
    assert len(maps) == 500 and "500 of 501" in maps[0]["note"]


@pytest.mark.parametrize("more", [[], ["--vary", "sides.army.cover=0,1"]])
def test_a_sweep_shows_its_unresolved_trials_and_its_changes(daybreak, more):
    words = ["--vary", "rulings.max_activations=1,50", *more, "--set", f"{REP}=4"]
    cells = daybreak.json("sweep", "firefight", *words, "--trials", 200, "-o", "sweep.h5")["cells"]
    page = report_of(daybreak, "sweep")
    assert page["changes"] == [f"{REP}=4"] and "unresolved" in page["warnings"][0]
    if more:
        asides = page["sections"][0]["heat"]["asides"]
        assert ["unresolved" in aside for aside in asides] == [True, True, False, False]
    else:
        series = page["sections"][0]["chart"]["series"][-1]
        shares = [cell["outcomes"]["unresolved"]["p"] for cell in cells]
        assert [point[0] for point in series["points"]] == shares and shares[0] > 0


def test_a_charts_figures_are_those_of_its_table(daybreak):
    daybreak.run("firefight", trials=200)
    outcomes = report_of(daybreak, "run")["sections"][0]
    assert outcomes["chart"]["series"][0]["words"] == [row[1] for row in outcomes["table"]["rows"]]


def test_ranks_axis_says_whose_chance_it_is(daybreak):
    daybreak("rank", "firefight", "--only", "weapons", "--trials", 50, "-o", "rank.h5")
    assert "in which army wins" in report_of(daybreak, "rank")["sections"][0]["chart"]["measure"]


def test_mistakes_harm_nothing(daybreak):
    daybreak.run("firefight", trials=10)
    daybreak.write("mine", "page.html")
    assert "already exists" in daybreak.refuses("report", "run.h5", "-o", "page.html")
    assert "not a result file" in daybreak.refuses("report", "page.html")
    assert "must not replace" in daybreak.refuses("report", "run.h5", "-o", "run.h5", "--force")
    assert (daybreak.folder / "page.html").read_text() == "mine"
    daybreak("show", "run.h5")
