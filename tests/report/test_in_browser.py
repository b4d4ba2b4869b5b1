"""Reports and replays, as headless Chromium shows them."""
import random
import re
import time
from pathlib import Path

import pytest
from chromium import chromium, console_errors, resize
from report.web_pages import ODD, data_in, make_reports, replay_of, report_of, write_odd_names
from selenium.webdriver.common.by import By
from selenium.webdriver.common.keys import Keys
from selenium.webdriver.support.wait import WebDriverWait

pytestmark = pytest.mark.heavy

FAULTS = (Path(__file__).parent / "layout_faults.js").read_text() + "return layoutFaults();"


class Tab:
    def __init__(self, driver, folder):
        self.driver, self.folder = driver, folder

    def open(self, name, width=1280, step=""):
        resize(self.driver, width, 700)
        self.driver.get(f"{(self.folder / f'{name}.html').as_uri()}{step}")

    def run(self, script, *arguments):
        """The script may await."""
        return self.driver.execute_script(f"return (async () => {{{script}}})();", *arguments)

    def texts(self, what):
        script = "return [...document.querySelectorAll(arguments[0])].map(one => one.textContent)"
        return self.run(script, what)

    def press(self, name):
        self.driver.find_element(By.XPATH, f"//button[.='{name}']").click()

    def faults_at(self, width):
        resize(self.driver, width, 700)
        self.run("for (let i = 0; i < 4; i++) await new Promise(requestAnimationFrame);")
        return self.run(FAULTS) + console_errors(self.driver)


@pytest.fixture(scope="module")
def driver():
    with chromium() as one:
        yield one


@pytest.fixture
def tab(driver, daybreak):
    yield Tab(driver, daybreak.folder)
    assert console_errors(driver) == []


# Loading a file costs more than drawing a page, so one file shows them all.
SHOW = """
const {createPageView} = await import("page_view.js");
const main = document.querySelector("main");
if (!window.view) main.replaceChildren();
window.view ??= createPageView(main, {eager: true});
view.show(arguments[0]);
main.querySelector("section details")?.toggleAttribute("open");
return [...main.querySelectorAll("figure")].map(one => one.dataset.kind ?? "heat");
"""


def test_every_report_fits_a_desk_and_a_phone(daybreak, tab):
    pages = {name: data_in(daybreak.folder / f"{name}.html") for name in make_reports(daybreak)}
    tab.open("odd")
    assert ODD in tab.texts(".name") and tab.texts(".answer")[0].startswith(ODD)
    drawn, widths = {}, [1280, 375]
    for name, page in pages.items():
        drawn[name] = tab.run(SHOW, page)
        assert [tab.faults_at(width) for width in widths] == [[], []], name
        widths.reverse()
        if name == "line":
            points = tab.run("return Chart.getChart(document.querySelector('canvas')).data")
            assert [point["x"] for point in points["datasets"][0]["data"]] == [2, 3, 5, 6]
        elif name == "heat":
            assert sum("% to " in text for text in tab.texts("td small")) == 22
        elif name == "wide":
            tab.driver.find_element(By.TAG_NAME, "canvas").send_keys(Keys.UP + 20 * Keys.LEFT)
            assert "rep=3, sides.army.cover=0: " in tab.texts(".reading")[0]
            assert "% to " in tab.texts(".reading")[0]
    assert set(drawn["night"]) == {"ranges", "bars", "curve", "stacked"}
    assert drawn["price"] == ["ranges", "bars"] and drawn["table"].count("heat") == 2


def test_a_page_is_updated_in_place_and_leaves_nothing_behind(daybreak, tab):
    pages = []
    for scenario, trials in [("firefight", 50), ("firefight", 5000), ("campaign", 50)]:
        daybreak.run(scenario, "--force", trials=trials)
        pages.append(report_of(daybreak, "run"))
    tab.open("run")
    seen = tab.run(
        """const {createPageView} = await import("page_view.js");
        const charts = () => Object.keys(Chart.instances).length, before = charts();
        const host = document.body.appendChild(document.createElement("div"));
        const view = createPageView(host, {eager: true});
        view.show(arguments[0]);
        const canvas = host.querySelector("canvas"), fold = host.querySelector(".numbers");
        fold.open = true;
        view.show(arguments[1]);
        const seen = {
          kept: canvas.isConnected && fold.isConnected && fold.open,
          values: Chart.getChart(canvas).data.datasets[0].data,
          answer: host.querySelector(".answer").textContent,
        };
        view.show(arguments[2]);
        seen.titles = [...host.querySelectorAll("h2")].map(one => one.textContent);
        view.destroy();
        return {...seen, left: charts() - before + host.children.length};""",
        *pages,
    )
    assert seen == {
        "kept": True,
        "values": [point[0] for point in pages[1]["sections"][1]["chart"]["series"][0]["points"]],
        "answer": pages[1]["answer"],
        "titles": [section["title"] for section in pages[2]["sections"]],
        "left": 0,
    }


# Goes through every step, and notes what a reader of a phone could not make out.
EACH_STEP = """
const slider = document.querySelector("[type=range]"), faults = new Set();
const all = (what) => [...document.querySelectorAll(what)];
const boxOf = (one) => one.getBoundingClientRect();
let arrows = 0;
for (let step = 1; step <= Math.min(slider.max, 15); step++) {
  slider.value = step;
  slider.oninput();
  arrows += all(".picture .arrow").length;
  if (all(".picture .counter circle").some(one => boxOf(one).height < 14)) faults.add("small");
  const story = boxOf(all(".story")[0]), now = boxOf(all(".now")[0]);
  if (now.top < story.top - 1 || now.top + 20 > Math.min(story.bottom, innerHeight))
    faults.add("the story is off screen");
  if (all(".picture svg")[0].innerHTML.match(/NaN|undefined/)) faults.add("misdrawn");
}
return [arrows > 0, [...faults]];
"""


@pytest.mark.parametrize(
    "words",
    [
        [None],
        ["campaign"],
        ["dog-soldiers", "--set", "plan.style=escape"],
        ["tabletop/night-patrol"],
        ["factions"],
    ],
)
def test_every_games_replay_can_be_read_on_a_phone(daybreak, tab, words):
    replay_of(daybreak, words[0] or write_odd_names(daybreak), *words[1:])
    tab.open("replay")
    assert tab.faults_at(1280) == [] and tab.faults_at(375) == []
    assert tab.run(EACH_STEP) == [True, []]
    assert words[0] or any(name.startswith(ODD) for name in tab.texts(".who"))


def test_back_pauses_and_a_reload_keeps_the_step(daybreak, tab):
    replay_of(daybreak, "encounter/street-riot")
    tab.open("replay", step="#2")
    tab.press("Play")
    WebDriverWait(tab.driver, 30).until(lambda _: not tab.texts("output")[0].startswith("2 "))
    tab.press("Back")
    step = int(tab.texts("output")[0].split()[0])
    time.sleep(1.5)
    assert tab.texts("button")[2] == "Play" and tab.texts("output")[0].startswith(f"{step} ")
    tab.driver.find_element(By.TAG_NAME, "body").send_keys(2 * Keys.RIGHT)
    WebDriverWait(tab.driver, 30).until(lambda one: one.current_url.endswith(f"#{step + 2}"))
    tab.driver.refresh()
    assert tab.texts("output")[0].startswith(f"{step + 2} ")


def test_pefs_have_the_storys_numbers(daybreak, tab):
    words = replay_of(daybreak, "tabletop/night-patrol")["frames"][0]["words"]
    tab.open("replay")
    numbers = sorted(f"?{number}" for number in set(re.findall(r"PEF (\d)", words)))
    assert numbers and sorted(tab.texts(".picture .unknown text")) == numbers
    assert {"building", "door"} <= set(tab.texts(".legend span"))


def test_no_factions_shot_is_drawn_through_a_building(daybreak, tab):
    trials = [replay_of(daybreak, "factions", "--trial", trial) for trial in range(4)]
    tab.open("replay")
    between_centres, as_drawn = tab.run(
        """const {lineOfFire} = await import("table_scene.js");
        const crosses = ([[x, y], [u, v]], {terrain}) => terrain.some(({look, box}) =>
            look === "building" && Array.from({length: 200}, (_, i) => i / 200).some(part => {
              const at = [x + (u - x) * part, y + (v - y) * part];
              return at.every((along, axis) => along > box[axis] && along < box[axis + 2]);
            }));
        const shots = arguments[0].flatMap(trial => trial.frames.filter(one => !one.blasts)
            .flatMap(one => one.attacks ?? []).map(shot => ({...shot, trial})));
        return [
          shots.filter(({from, to, trial}) => crosses([from, to], trial)).length,
          shots.filter(({from, to, trial}) => crosses(lineOfFire(trial, from, to), trial)).length,
        ];""",
        trials,
    )
    assert between_centres > 0 and as_drawn == 0


def random_house(dice):
    count = dice.randint(1, 14)
    rooms = [{"kind": "room", "joins": []} for _ in range(count)]
    for room in range(1, count):
        other = dice.choice([0, room - 1, dice.randrange(room)])
        rooms[room]["joins"].append(other)
        rooms[other]["joins"].append(room)
    openings = [{"room": dice.randrange(count)} for _ in range(dice.randint(1, 16))]
    return {"rooms": rooms, "openings": openings}


def holds(box, point):
    return all(box[axis] < point[axis] < box[axis + 2] for axis in (0, 1))


def overlaps(a, b):
    """Across and down. Where it is 0 they touch."""
    return sorted(round(min(a[i + 2], b[i + 2]) - max(a[i], b[i]), 6) for i in (0, 1))


def test_any_house_has_a_sound_plan(daybreak, tab):
    houses = [random_house(random.Random(seed)) for seed in range(100)]
    replay_of(daybreak, "firefight")
    tab.open("replay", width=375)
    script = "return arguments[0].map((await import('floor_plan.js')).floorPlan)"
    for house, plan in zip(houses, tab.run(script, houses), strict=True):
        boxes = plan["boxes"]
        for room, box in enumerate(boxes):
            assert all(overlaps(box, other)[0] <= 0 for other in boxes[:room])
            for other in house["rooms"][room]["joins"]:
                across, along = overlaps(box, boxes[other])
                assert across == 0 and along > 0.5
        for opening, gap in zip(house["openings"], plan["gaps"], strict=True):
            inside, outside = (
                [at + way * 0.1 * out for at, out in zip(gap["at"], gap["outward"])]
                for way in (-1, 1)
            )
            assert holds(boxes[opening["room"]], inside)
            assert not any(holds(box, outside) for box in boxes)
