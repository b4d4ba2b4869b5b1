"""Who may ask, how much, and which files the server will touch."""
import json
import os
import re
from pathlib import Path

import pytest
from program import ROOT
from workbench.serving import Server

OUTSIDE = "extends: firefight\nsecret: 1\n"


@pytest.fixture
def ways_out(folder):
    (folder / "link.yaml").symlink_to("../outside.yaml")
    (folder / "up").symlink_to("..")
    (folder / "sub").mkdir()
    whole = str(folder.parent / "outside.yaml")
    return ["../outside.yaml", "sub/../../outside.yaml", whole, "link.yaml", "up/outside.yaml"]


def test_it_listens_on_loopback_alone(server):
    own = {os.readlink(link) for link in Path(f"/proc/{server.process.pid}/fd").iterdir()}
    rows = [
        line.split()
        for table in Path(f"/proc/{server.process.pid}/net").glob("tcp*")
        for line in table.read_text().splitlines()[1:]
    ]
    assert [row[1] for row in rows if f"socket:[{row[9]}]" in own] == [
        f"0100007F:{server.port:04X}"
    ]


def test_each_start_has_a_new_token(server, folder):
    assert re.fullmatch(r"http://127\.0\.0\.1:\d+/[0-9a-f]{32}/", server.address)
    with Server(folder) as other:
        assert other.root != server.root
        assert other.request("GET", server.root).status == 403


def test_everything_needs_the_token(server):
    token = server.root.strip("/")
    near = token[:-1] + "01"[token[-1] == "0"]
    for start in ("", f"/{near}", f"/{token[:-1]}", f"/{token}0"):
        for path in ("/", "/api/catalogue", "/workbench/web/main.js"):
            reply = server.request("GET", start + path)
            assert reply.status == 403 and token.encode() not in reply.body
    assert server.request("GET", "").status == 200
    assert server.request("GET", f"/{token}").headers["Location"] == server.root


def test_the_host_must_be_loopback_at_any_port(server):
    for host in ("localhost:9000", "127.0.0.1", "[::1]:80"):
        assert server.request("GET", "", Host=host).status == 200
    for host in ("other.test", "localhost.other.test", "127.0.0.1:80@other.test", "127.0.0.10", ""):
        assert server.request("GET", "", Host=host).status == 403


def test_only_its_own_page_may_ask(server, folder):
    def save(origin):
        return server.request("PUT", "api/file?path=a.yaml", "game: night", Origin=origin).status

    for origin in ("http://other.test", "null", f"http://127.0.0.1:{server.port + 1}"):
        assert save(origin) == 403
    assert not list(folder.iterdir())
    assert save(f"http://127.0.0.1:{server.port}") == 200


def test_the_page_may_load_nothing_from_elsewhere(server):
    policy = server.request("GET", "").headers["Content-Security-Policy"]
    assert "default-src 'self'" in policy and "frame-ancestors 'none'" in policy
    assert "unsafe" not in policy


def test_requests_past_the_limits_are_refused(server):
    assert server.request("POST", "api/review", Content_Length=f"{(16 << 20) + 1}").status == 413
    assert server.request("POST", "api/review", Transfer_Encoding="chunked").status == 411
    assert "1 MiB" in server.review("#" * ((1 << 20) + 1))["problems"][0]["message"]
    assert "256 options" in server.start("run", *["seed=1"] * 257)["error"]
    assert "64 scenarios" in server.start("sweep", scenarios=[{"path": "firefight"}] * 65)["error"]


def test_malformed_requests_get_a_message(server):
    for body in (b"", b"[]", b"{", b'{"text": "\\u0000"}', b'{"text": "\xff"}', b"[" * 100000):
        assert server.request("POST", "api/review", body).status == 400
    for order in (
        {},
        {"command": "run"},
        {"command": "run", "scenarios": [3], "options": 4},
        {"command": "run", "scenarios": [{"path": "firefight"}], "options": [None]},
    ):
        news = server.ask("POST", "job", order)
        assert news.get("error") or server.finish(news)["state"]["error"]
    assert server.request("POST", "api/import", b"not a form").status == 400
    assert server.request("PATCH", "api/file").status == 405
    assert server.request("GET", "api/file?path=%ff.yaml").status == 404
    assert server.request("GET", "../outside.yaml").status == 404
    assert server.ask("GET", "job", id=999) is None


def test_no_file_outside_is_read(server, folder, ways_out):
    (folder / "inside.yaml").write_text("extends: ../outside.yaml")
    for path in ways_out:
        replies = [
            server.ask("GET", "file", path=path),
            server.review(f"extends: {path}"),
            server.start("run", text=f"extends: [firefight, {path}]"),
            server.start("run", scenarios=[{"path": path}]),
            server.start("run", f"seed={path}"),
            server.ask("POST", "job", {"file": path}),
        ]
        for reply in map(json.dumps, replies):
            assert "working folder" in reply and "secret" not in reply
    assert "working folder" in server.review("extends: inside.yaml")["problems"][0]["message"]
    assert "working folder" in server.start("run", "seed=inside.yaml")["error"]
    assert [file["path"] for file in server.ask("GET", "files")["files"]] == ["inside.yaml"]


def test_a_pipe_is_not_read(server, folder):
    os.mkfifo(folder / "pipe.yaml")
    assert "ordinary file" in server.review("extends: pipe.yaml")["problems"][0]["message"]
    assert server.request("GET", "api/file?path=pipe.yaml").status == 404


def test_no_file_outside_is_written(server, folder, ways_out):
    (folder / "dangling.yaml").symlink_to("../new.yaml")
    for name in ("results", ".daybreak-drafts"):
        (folder / name).symlink_to("..")
    for path in [*ways_out, "dangling.yaml", "up/new.yaml", ".hidden.yaml", "script.sh"]:
        assert server.request("PUT", f"api/file?path={path}", "x: 1").status == 400
    for name in ("a", "../../a"):
        assert server.ask("PUT", "draft", {}, id=name)["error"]
    for option in ("output=../a.h5", "output=a.h5", "Output=a.h5", "o=a.h5", "force", "resume"):
        assert "has no option" in server.start("run", option)["error"]
    assert "results" in server.finish(server.start("run", "trials=10"))["state"]["error"]
    part = 'Content-Disposition: form-data; name="file"; filename="../../a.csv"'
    form = f"--edge\r\n{part}\r\n\r\nrep\r\n--edge--\r\n"
    kind = "multipart/form-data; boundary=edge"
    assert server.request("POST", "api/import", form, Content_Type=kind).status == 400
    assert sorted(path.name for path in folder.parent.iterdir()) == ["outside.yaml", "work"]
    assert (folder.parent / "outside.yaml").read_text() == OUTSIDE


def test_serve_refuses_what_it_cannot_open(daybreak, server, folder):
    daybreak.folder = folder
    assert "within the folder" in daybreak.refuses("serve", "../outside.yaml")
    assert "Did you mean 'firefight'" in daybreak.refuses("serve", "firefigt")
    assert "--port" in daybreak.refuses("serve", "--port", 70000)
    taken = daybreak("serve", "--no-browser", "--port", server.port, status=1)
    assert "Address already in use" in taken.stderr


def test_the_server_uses_only_the_public_headers():
    sources = "".join(path.read_text() for path in (ROOT / "src/workbench").glob("*.[ch]"))
    others = re.findall(r'#include "(?!daybreak/|workbench/)(.*)"', sources)
    assert others == ["report/web_files.h"]  # which only has the text of the reports' modules
