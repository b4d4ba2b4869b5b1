"""Reports, as headless Chromium shows them."""
import html
import json
import re
import shlex
import shutil
import subprocess

import h5py
import pytest

REP = "sides.army.figures.recruit.rep"
ODD = "</script><img src=x onerror=alert(1)>&lt;\"'"

# Loads each report in a frame as wide as a phone, and writes down what it finds there.
INSPECTOR = """<body><script>
function inspect(name) {
  const frame = Object.assign(document.createElement("iframe"), {src: name, width: 360});
  frame.onload = () => {
    const page = frame.contentDocument, all = (what) => [...page.querySelectorAll(what)];
    const inked = (one) => one.getContext("2d").getImageData(0, 0, one.width, one.height)
      .data.filter((value, at) => at %% 4 == 3 && value).length / one.width / one.height;
    document.body.appendChild(document.createElement("pre")).textContent = JSON.stringify({
      name,
      drawn: all("figure").map((figure) => figure.dataset.drawn),
      least_ink: Math.min(1, ...all("canvas").map(inked)),
      heat: all(".heat").map((map) => map.tagName),
      labels: all("canvas").flatMap((one) => frame.contentWindow.Chart.getChart(one).data.labels),
      overflow: page.documentElement.scrollWidth - page.documentElement.clientWidth,
      fetches: all("[src], [href], [onerror]").length,
      answer: page.getElementById("answer").textContent,
      file: page.querySelector(".file").textContent,
      command: page.getElementById("command").textContent,
    });
  };
  document.body.append(frame);
}
%s.forEach(inspect);
</script>"""


def inspect(folder, names):
    (folder / "inspector.html").write_text(INSPECTOR % json.dumps([f"{n}.html" for n in names]))
    flags = ["--headless", "--disable-gpu", "--disable-background-networking", "--no-first-run"]
    flags += [
        "--disable-component-update",
        "--allow-file-access-from-files",
        "--enable-logging=stderr",
    ]
    # The pages are our own, and root and most containers have no sandbox to give.
    flags += [f"--user-data-dir={folder}/profile", "--no-sandbox"]
    command = [shutil.which("chromium"), *flags, "--dump-dom", (folder / "inspector.html").as_uri()]
    done = subprocess.run(command, capture_output=True, encoding="utf-8", timeout=120, check=True)
    assert "CONSOLE" not in done.stderr
    found = [
        json.loads(html.unescape(text)) for text in re.findall("<pre>(.*?)</pre>", done.stdout)
    ]
    return {page["name"].removesuffix(".html"): page for page in found}


def make_reports(daybreak):
    side = {"class": "police", "size": 2}
    daybreak.write({"game": "encounter", "sides": {ODD: side, "b": side}}, "odd.yaml")
    wide = ["--vary", "sides.army.cover=0..1:0.05"]
    commands = {
        "night": ["run", "dog-soldiers", "--seed", 3, "--first-trial", 9],
        "odd": ["run", "odd.yaml"],
        "odd_rank": ["rank", "odd.yaml", "--only", "weapons"],
        "odd_matrix": ["sweep", "odd.yaml", "--matrix"],
        "compare": ["compare", "firefight", "--change", f"{REP}=4"],
        "line": ["sweep", "firefight", *wide],
        "wide": ["sweep", "firefight", "--vary", f"{REP}=3,4", *wide],
        "tune": ["tune", "firefight", "--vary", REP, "--target", "0.5"],
        "price": ["price", "firefight", "--match-ups", 250],
    }
    for name, words in commands.items():
        daybreak(*words, "--trials", 200, "-o", f"{name}.h5")
        daybreak("report", f"{name}.h5", "-o", f"{name}.html")
    return list(commands)


def test_each_report_starts_with_the_answer_and_names_stay_text(daybreak):
    for name in make_reports(daybreak):
        page = (daybreak.folder / f"{name}.html").read_text()
        answer = html.unescape(re.search("id=answer>(.*?)</p>", page)[1])
        assert " ".join(daybreak("show", f"{name}.h5").stdout.split()).startswith(answer)
        assert "<img" not in page and page.count("</script>") == 2


@pytest.mark.heavy
def test_in_a_browser(daybreak):
    names = make_reports(daybreak)
    pages = inspect(daybreak.folder, names)
    assert set(pages) == set(names)
    for name, page in pages.items():
        assert all(page["drawn"]) and page["least_ink"] > 0.02, name
        assert (page["overflow"], page["fetches"]) == (0, 0), name
        daybreak.write(page["file"])
        again = daybreak.json(*shlex.split(page["command"])[1:])
        assert again["digest"] == daybreak.json("show", f"{name}.h5")["digest"], name
    assert set(pages["night"]["drawn"]) == {"ranges", "bars", "curve", "stacked"}
    assert pages["line"]["drawn"] == ["curve"] and pages["price"]["drawn"] == ["ranges", "bars"]
    assert (pages["odd_matrix"]["heat"], pages["wide"]["heat"]) == (["TABLE"], ["svg"])
    assert ODD in pages["odd"]["labels"] and pages["odd"]["answer"].startswith(ODD)


def test_a_chart_that_is_a_map(daybreak):
    daybreak.run("firefight", trials=100)
    with h5py.File(daybreak.folder / "run.h5", "r+") as file:
        layout = json.loads(file.attrs["layout"])
        series = {"label": "fights", "count": ["/casualties/fates", -2, -2, 0, 0]}
        layout["charts"] = [{**layout["charts"][0], "kind": "map", "series": [series]}]
        file.attrs["layout"] = json.dumps(layout)
        fates = file["casualties/fates"][:]
    daybreak("report", "run.h5")
    page = (daybreak.folder / "results" / "run.html").read_text()
    assert list(map(int, re.findall(r"<td style=[^>]*>(\d+)", page))) == list(fates.flat)


def test_mistakes_harm_nothing(daybreak):
    daybreak.run("firefight", trials=10)
    daybreak.write("mine", "page.html")
    assert "already exists" in daybreak.refuses("report", "run.h5", "-o", "page.html")
    assert "not a result file" in daybreak.refuses("report", "page.html")
    assert "must not replace" in daybreak.refuses("report", "run.h5", "-o", "run.h5", "--force")
    assert (daybreak.folder / "page.html").read_text() == "mine"
    daybreak("show", "run.h5")
