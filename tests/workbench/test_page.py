"""A designer's work, done through the page in headless Chromium."""
import json
import os
import subprocess

import pytest
import yaml
from chromium import chromium, console_errors, resize
from program import PROGRAM, Daybreak
from selenium.webdriver import ActionChains, Keys
from workbench.page import Page, until
from workbench.serving import Server

pytestmark = pytest.mark.heavy

MINE = """\
# My ambush
game: encounter
sides:
  army:   # the good ones
    class: military
    figures:
      Sgt. Bo: {rep: 4,   weapon: A-3}  # the boss

      private:
        rep: 3  # green
        weapon: A-3
  gang: {class: ganger, size: 2}
"""
BO = "sides.army.figures.Sgt. Bo"
ODD = "<img src=x onerror=alert(1)>'\"$(id)"


@pytest.fixture(scope="module")
def tab(tmp_path_factory):
    """The tests share a server and a page, since loading one is most of a short test."""
    folder = tmp_path_factory.mktemp("page") / "work"
    folder.mkdir()
    with chromium() as driver, Server(folder, "firefight") as server:
        page = Page(driver)
        page.server = server
        yield page


@pytest.fixture
def folder(tab):
    return tab.server.folder


@pytest.fixture
def page(tab, folder):
    (folder / "mine.yaml").write_text(MINE)
    if not tab.driver.current_url.startswith(tab.server.address):
        tab.visit(tab.server)
        console_errors(tab.driver)
    resize(tab.driver, 1280)
    tab.show("odds")
    tab.click("Open")
    tab.click("mine.yaml", ".files")
    tab.settle()
    return tab


def chances(folder, text, trials=200):
    """As the command line has them, to the whole percent."""
    program = Daybreak(folder.parent)
    outcomes = program.run(program.write(text), trials=trials)["outcomes"]
    return pytest.approx({n: 100 * o["p"] for n, o in outcomes.items() if o["p"]}, abs=0.51)


def copied_command(page, within):
    """What the command that the page copies prints as JSON."""
    page.run("navigator.clipboard.writeText = async (text) => window.copied = text")
    page.click("Copy command", within)
    script = 'daybreak() { "$PROGRAM" "$@" --json --no-file; }\n' + page.run("return copied")
    environment = {**os.environ, "PROGRAM": str(PROGRAM)}
    printed = subprocess.check_output(
        ["bash", "-c", script], cwd=page.server.folder, env=environment
    )
    return json.loads(printed)


def test_editing_a_band(page, folder):
    assert page.settle() == chances(folder, MINE)
    page.field(f"{BO}.rep").send_keys(Keys.UP)
    page.has_yaml("Sgt. Bo: {rep: 5,   weapon: A-3}  # the boss")
    slider = page.field("sides.army.figures.private.rep", "[type=range]")
    ActionChains(page.driver).drag_and_drop_by_offset(slider, 200, 0).perform()
    page.choose(page.field(f"{BO}.attributes"), "tough")
    page.click("Copy private")
    page.type(page.driver.switch_to.active_element, "medic")
    page.has_yaml("medic:")
    page.click("Remove private")
    until(lambda: "private" not in page.yaml)
    assert page.yaml == MINE.replace(
        "{rep: 4,   weapon: A-3}", "{rep: 5,   weapon: A-3, attributes: [crack_shot, tough]}"
    ).replace(
        "private:\n        rep: 3  # green\n        weapon: A-3",
        "medic: {rep: 6, weapon: A-3, attributes: [crack_shot]}",
    )
    assert page.settle() == chances(folder, page.yaml)

    edited = page.yaml
    for _ in range(6):
        page.press("z")
    assert page.yaml == MINE
    for _ in range(6):
        page.click("Redo")
    assert page.yaml == edited
    page.check()


def test_entries_that_come_from_the_rulebook(page):
    page.open_stock("night", "dog-soldiers")
    page.type(page.field("squad.terry.rep"), 2)
    page.click("Remove spoon")
    page.has_yaml("spoon: null")
    page.type(page.find('[data-path="squad.joe"] input'), "Jo")
    page.has_yaml("joe: null")
    page.type(page.field("squad.terry.rep"), Keys.BACKSPACE)
    until(lambda: "terry:" not in page.yaml)
    page.settle()
    written = yaml.safe_load(page.yaml)
    assert list(written["squad"]) == ["spoon", "joe", "Jo"]
    assert written["squad"]["Jo"]["weapons"] == ["shotgun"]
    assert written["plan"]["searchers"] == ["Jo"]
    page.check()


def test_mistakes_show_at_their_field_and_outdate_the_answer(page):
    page.yaml = MINE.replace("size: 2", "size: 2, withdraw_after: 99")
    page.says('[data-path="sides.gang.withdraw_after"] + .notes', "0 to 16")
    page.says("#problems", "Line 12")
    page.says("#headline [data-state=stale]", "out of date")
    assert page.texts("#odds-page.stale") and page.texts("#odds [aria-label=Download]:disabled")
    page.click("Show 1 mistake")
    page.type(page.driver.switch_to.active_element, 1)
    page.settle()
    assert "withdraw_after: 1}" in page.yaml and not page.texts(".mistake")

    page.find(".CodeMirror").click()
    ActionChains(page.driver).send_keys("x: [").perform()
    page.says("#form", "The form waits")
    page.press("z")
    page.settle()
    page.check()


def test_an_old_answer_is_marked_in_the_first_frame_after_an_edit(page):
    script = """const [slider] = arguments, plain = fetch;
      const frame = new Promise(requestAnimationFrame);
      window.fetch = (...all) => frame.then(() => new Promise(requestAnimationFrame))
          .then(() => plain(...all));
      slider.value = 1;
      slider.dispatchEvent(new Event("input"));
      await new Promise(requestAnimationFrame);
      window.fetch = plain;
      return [...document.querySelectorAll(".stale")].map((node) => node.closest("section").id);"""
    assert page.run(script, page.field(f"{BO}.rep", "[type=range]")) == [
        "headline",
        "odds",
        "replay",
    ]


def test_a_drag_has_one_request_to_start_under_way(page, folder):
    script = """const [slider] = arguments, plain = fetch;
      let [open, most] = [0, 0];
      window.fetch = async (address, more) => {
        const starts = address.startsWith("api/job?") && more.method === "POST";
        most = Math.max(most, open += starts);
        return plain(address, more).finally(() => open -= starts);
      };
      for (let value = 41; value <= 60; value++) {
        slider.value = value;
        slider.dispatchEvent(new Event("input"));
        await new Promise((resolve) => setTimeout(resolve));
      }
      window.fetch = plain;
      return most;"""
    assert page.run(script, page.field("sides.army.cover", "[type=range]")) == 1
    assert "cover: 0.6" in page.yaml and page.settle() == chances(folder, page.yaml)


def test_building_an_attribute_against_a_baseline(page, folder):
    page.click("Pin as baseline")
    page.click("rules")
    page.click("+ Add attribute")
    page.type(page.driver.switch_to.active_element, "sniper")
    page.has_yaml("sniper")
    page.choose(page.find("select", "+ Effect at a moment"), "shooting")
    page.type(page.field("attributes.sniper.shooting.dice"), -3)
    page.choose(page.find("select", "+ Condition"), "unless")
    page.choose(page.field("attributes.sniper.shooting.unless"), "other.in_cover")
    page.choose(page.find("select", "+ Give it to"), f"{BO}.attributes")
    assert page.texts(".sentence") == [
        "Shooting: the bearer rolls 3 fewer dice, unless the other figure is in cover."
    ]
    effect = {"dice": -3, "unless": ["other.in_cover"]}
    assert yaml.safe_load(page.yaml)["attributes"] == {"sniper": {"shooting": effect}}

    page.says(".baseline :not(.stale) > .differences", "[crack_shot, sniper]")
    page.find(".baseline .switch").click()
    paired = copied_command(page, "#odds")
    assert paired["a"]["outcomes"]["army"]["p"] > paired["b"]["outcomes"]["army"]["p"]
    assert page.texts(".delta b")[0] == f"−{-100 * paired['differences']['army']['delta']:.1f} pts"
    page.check()
    page.click("Go back")
    assert page.yaml == MINE


def test_studies_run_while_editing_goes_on(page, folder):
    page.driver.execute_cdp_cmd(
        "Page.setDownloadBehavior", {"behavior": "allow", "downloadPath": str(folder.parent)}
    )
    page.click("studies")
    offered = {command["name"] for command in page.server.ask("GET", "catalogue")["commands"]}
    assert {name.lower() for name in page.texts("#studies .pills button")} == offered - {"replay"}
    page.click("sweep")
    page.find("#option-vary").send_keys("sides.gang.size")
    page.find("#option-vary-value").send_keys("1..3")
    page.type(page.find("#option-trials"), "1e12")
    page.says("#jobs", "of about 3,000,000,000,000")
    page.field(f"{BO}.rep").send_keys(Keys.UP)
    page.settle()
    page.says("#studies .old", "not of the scenario as it now is")
    page.click("Cancel")
    page.says("#jobs", "Stopped")

    page.type(page.find("#option-trials"), 300)
    page.says("#studies", "Kept as results/mine-sweep-2.h5")
    assert not page.texts("#studies .old")
    for form in ("h5", "html"):
        page.choose(page.find("#studies select", "Download"), form)
        until((folder.parent / f"mine-sweep.{form}").exists)
    digest = copied_command(page, "#studies")["digest"]
    assert Daybreak(folder.parent).json("show", "mine-sweep.h5")["digest"] == digest
    assert digest in (folder.parent / "mine-sweep.html").read_text()
    page.check_both_widths()
    resize(page.driver, 1280)

    page.click("tune")
    page.find("#option-vary").send_keys("sides.gang.size")
    page.find("#option-even").click()
    page.type(page.find("#option-trials"), 2000)
    page.click("Open the best offer")
    page.has_yaml("tuned")
    page.check()


def test_a_changed_file_is_not_replaced_without_asking(page, folder):
    file = folder / "mine.yaml"
    page.field(f"{BO}.rep").send_keys(Keys.UP)
    page.press("s")
    until(lambda: "{rep: 5," in file.read_text())
    page.field(f"{BO}.rep").send_keys(Keys.UP)
    file.write_text("extends: firefight\n")
    page.press("s")
    page.says("dialog", "has changed since it was opened")
    page.click("Cancel")
    assert file.read_text() == "extends: firefight\n"
    page.click("Save")
    page.click("Replace it")
    until(lambda: file.read_text() == page.yaml)
    assert "{rep: 6," in page.yaml
    assert ["412" in line for line in console_errors(page.driver)] == [True, True]


def test_an_imported_roster_whose_names_stay_text(page, folder):
    quoted = ODD.replace('"', '""')
    sheet = folder.parent / "bands.csv"
    sheet.write_text(
        f'band,name,class,rep,weapon\n"{quoted}","{quoted}",police,5,A-3\nb,c,ganger,4,P-1\n'
        "d,e,citizen,3,P-1\n"
    )
    page.click("Open")
    page.find("#upload").send_keys(str(sheet))
    page.click("OK")
    assert ODD in page.settle()
    assert ODD in copied_command(page, "#odds")["outcomes"]
    page.click("replay")
    page.says("#replay-page", ODD)
    assert not page.texts("main img")

    page.type(page.field("bands.b.figures.c.rep"), 6)
    page.choose(page.field("sides.b.band"), "d")
    page.has_yaml("sides:")
    written = yaml.safe_load(page.yaml)
    assert written["bands"]["b"]["figures"]["c"]["rep"] == 6
    assert written["sides"] == {ODD: {"band": ODD}, "d": {"band": "d"}}
    assert ODD in page.settle()
    page.check()


def test_every_screen_of_every_game_fits(page):
    page.type(page.find("#live-trials"), 20)
    for game in page.server.ask("GET", "catalogue")["games"]:
        page.open_stock(game, f"A new {game} scenario")
        assert "weights" not in page.texts(".card.figure .name")  # a side's group, but no figure
        for screen in ("odds", "replay", "edit", "rules", "settings"):
            page.show(screen)
            if screen in ("odds", "replay"):
                page.find(f"#{screen}-page:not(.stale) .db-page")
            page.check_both_widths()
    page.show("yaml")
    page.check_both_widths()
    page.click("Open")
    page.check_both_widths()
    page.click("Close")
    page.show("odds")
    page.type(page.find("#live-trials"), 200)


EDITS = [
    ("a: 1 # c\nb: 2", ["setIn", ["A"], 3], "a: 3 # c\nb: 2"),
    ("a:\nb: 2", ["setIn", ["a", "x"], 1], "a: {x: 1}\nb: 2"),
    ("a: 1\n# end\n", ["setIn", ["b", "c", "d"], 2], "a: 1\nb:\n  c: {d: 2}\n# end\n"),
    (
        "a:\n    b: 1 # c\nz: 0",
        ["setIn", ["a", "c"], "x: y"],
        'a:\n    b: 1 # c\n    c: "x: y"\nz: 0',
    ),
    ("a: {} # c\nz: 0", ["setIn", ["a", "b", "c"], 1], "a: # c\n  b: {c: 1}\nz: 0"),
    ("a: {b: 1,}", ["setIn", ["a", "c"], "null"], 'a: {b: 1, c: "null",}'),
    ("a: !replace # c\n  b: 1\nz: 0", ["deleteIn", ["a", "b"], True], "a: !replace {} # c\nz: 0"),
    ("a: !replace\n  b: 1", ["setIn", ["a"], None], "a: null"),
    ("a: &x {b: 1, c: 2}\nd: *x", ["setIn", ["d", "b"], 5], "a: &x {b: 1, c: 2}\nd: {b: 5, c: 2}"),
    (
        "a: &x {b: {c: 1}}\nd: {<<: *x}",
        ["setIn", ["d", "b", "e"], 5],
        "a: &x {b: {c: 1}}\nd: {<<: *x, b: {c: 1, e: 5}}",
    ),
    (
        "a:\n- x # 1\n- y # 2\nb: 1",
        ["setIn", ["a"], ["y", "z", "w"]],
        "a:\n- y # 2\n- z\n- w\nb: 1",
    ),
    (
        "a:\n  - {x: 1} # 1\n  - y: 2\n",
        ["setIn", ["a"], [{"x": 3}, {"y": 2}]],
        "a:\n  - {x: 3} # 1\n  - y: 2\n",
    ),
    ("a: |\n  text\nb: 1", ["setIn", ["a"], "new"], "a: new\nb: 1"),
    ("a: {b: 1, c: 2, d: 3}", ["deleteIn", ["a", "b"], True], "a: {c: 2, d: 3}"),
    ("a: {b: 1, # c\n  d: 3}", ["deleteIn", ["a", "d"], True], "a: {b: 1, # c\n  }"),
    ("z: 0\na:\n  b: {c: 1}\n", ["deleteIn", ["a", "b", "c"], True], "z: 0\n"),
    ("'007': 1 # c", ["renameIn", ["007"], "#1"], '"#1": 1 # c'),
]


def test_an_edit_changes_only_what_it_must(page):
    script = """const edits = await import("./workbench/web/yaml_edit.js");
      return arguments[0].map(([text, [name, ...rest]]) => edits[name](text, ...rest));"""
    assert page.run(script, EDITS) == [after for _, _, after in EDITS]


def test_work_outlasts_a_reload_and_the_server(tab, tmp_path):
    page, file = Page(tab.driver), tmp_path / "mine.yaml"
    file.write_text(MINE)
    with Server(tmp_path, "mine.yaml") as server:
        page.visit(server)
        page.field(f"{BO}.rep").send_keys(Keys.UP)
        page.show("replay")
        page.choose(page.find("#outcome"), "gang")
        page.says("#replay-page:not(.stale)", "Outcome: gang")
        page.click("Next", "#replay-page")
        until(lambda: "step=2" in page.driver.current_url)
        step, trial = page.texts("#replay-page output"), page.find("#trial").get_property("value")
        page.driver.refresh()
        until(lambda: page.texts("#replay-page output") == step)
        assert "{rep: 5," in page.yaml and page.find("#trial").get_property("value") == trial
        page.click("Undo")
        assert page.yaml == MINE

    page.field(f"{BO}.rep").send_keys(Keys.DOWN)
    page.says("#toolbar", "cannot be reached")
    page.says("#headline [data-state=stale]", "out of date")
    with Server(tmp_path, "mine.yaml", port=server.port) as again:
        page.visit(again)
        assert "{rep: 3," in page.yaml
        until(lambda: again.ask("GET", "drafts"))
    with Server(tmp_path) as elsewhere:  # a new port has none of the browser's storage
        page.visit(elsewhere)
        assert "{rep: 3," in page.yaml and file.read_text() == MINE
        page.click("Save")
        until(lambda: list(tmp_path.iterdir()) == [file])
