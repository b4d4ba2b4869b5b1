"""What the server answers."""
import subprocess

import pytest
from program import PROGRAM, Daybreak

ENDLESS = "trials=1e13"


def test_no_other_command_loads_the_server():
    libraries = subprocess.run(["ldd", PROGRAM], capture_output=True, text=True).stdout
    assert "libc.so" in libraries and "microhttpd" not in libraries


def test_the_form_has_every_setting_that_the_manual_lists(server, daybreak):
    def paths(setting, above):
        for field in setting.get("fields", []):
            yield above + field["key"]
            yield from paths(field, f"{above}{field['key']}.")

    for game in server.ask("GET", "catalogue")["games"]:
        form = server.ask("GET", "form", game=game)
        listed = {setting["path"] for setting in daybreak.json("settings", game)}
        assert len(listed) > 50 and listed <= set(paths(form["settings"], ""))
        assert "has" in [fact["name"] for fact in form["facts"]]


@pytest.mark.parametrize(
    "lines, place, path",
    [
        (
            "sides:\n  army:\n    figures: {Recruit: {rep: 9}}",
            (4, 30),
            "sides army figures recruit rep",
        ),
        ("sides:\n  army:\n    covre: true", (4, 5), "sides army covre"),
        (
            "attributes:\n  a: {melee: [{dice: 1}, {dice: 99}]}",
            (3, 33),
            "attributes a melee 1 dice",
        ),
    ],
)
def test_a_mistake_has_its_place_and_path(server, lines, place, path):
    review = server.review(f"extends: firefight\n{lines}")
    problem = review["problems"][0]
    assert (problem["kind"], problem["file"]) == ("mistake", "mine.yaml")
    assert (problem["line"], problem["column"]) == place
    assert " ".join(map(str, problem["path"])) == path
    assert review["settings"]["sides"]["gang"]["figures"]["boss"]["rep"] == 5


def test_a_warning_has_its_path(server):
    review = server.review("extends: factions\nsides:\n  blue: {models: {boss: {count: 2}}}")
    assert {(one["kind"], *one["path"][:2]) for one in review["problems"]} == {
        ("warning", "sides", "blue")
    }


def test_text_that_cannot_be_read_has_no_settings(server):
    review = server.review("game: [night")
    assert review["settings"] is None and review["problems"][0]["line"] > 0


def test_extends_starts_from_the_scenarios_own_folder(server, folder):
    (folder / "sub").mkdir()
    (folder / "base.yaml").write_text("extends: firefight\nsituation: raid")
    review = server.review("extends: ../base.yaml", "sub/mine.yaml")
    assert (review["problems"], review["settings"]["situation"]) == ([], "raid")


def test_a_file_is_replaced_only_at_the_version_that_was_read(server, folder):
    def save(text, **headers):
        return server.request("PUT", "api/file?path=link.yaml", text, **headers)

    file = folder / "mine.yaml"
    file.write_text("first")
    file.chmod(0o600)
    (folder / "link.yaml").symlink_to("mine.yaml")
    version = server.request("GET", "api/file?path=link.yaml").headers["ETag"]
    assert save("unasked").status == 412
    newer = save("second", If_Match=version).headers["ETag"]
    assert (file.read_text(), file.stat().st_mode & 0o777) == ("second", 0o600)
    file.write_text("theirs")
    assert save("third", If_Match=newer).status == 412
    assert file.read_text() == "theirs"
    assert sorted(path.name for path in folder.iterdir()) == ["link.yaml", "mine.yaml"]


def test_a_live_answer_is_that_of_the_command_and_leaves_no_file(server, daybreak, folder):
    news = server.finish(server.start("run", "trials=30000", slot="a"))
    digest = daybreak.run("firefight", trials=30000)["digest"]
    assert news["json"]["digest"] == digest and not news["page"]["partial"]
    file = server.request("GET", f"api/download?id={news['state']['id']}&form=h5").body
    assert daybreak.json("show", daybreak.write(file, "taken.h5"))["digest"] == digest
    assert not list(folder.iterdir())


def test_a_new_order_ends_the_last_in_its_slot(server):
    ids = [server.start("run", ENDLESS, slot="a")["state"]["id"] for _ in range(12)]
    assert [id for id in ids if server.ask("GET", "job", id=id)] == ids[-1:]


def test_studies_past_the_limit_are_refused_and_not_queued(server):
    first, *_ = [server.start("run", ENDLESS) for _ in range(4)]
    assert "4 studies are running" in server.start("run", ENDLESS)["error"]
    assert server.finish(server.start("run", "trials=10", slot="a"))["json"]["trials"] == 10
    server.ask("POST", "stop", id=first["state"]["id"])
    assert server.finish(first)["page"]["partial"]
    assert not server.finish(server.start("run", "trials=10"))["state"]["error"]


def test_a_study_outlasts_the_server(server, folder):
    server.start("compare", "change=sides.army.cover=false", ENDLESS)
    server.stop()
    stored = Daybreak(folder).json("show", "results/mine-compare.h5")
    assert stored["partial"] and stored["trials"] > 0
