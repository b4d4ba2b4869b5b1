"""Making reports and replay files, and reading the data in them."""
import json
import re

REP = "sides.army.figures.recruit.rep"
ODD = "</script><img src=x onerror=alert(1)>&lt;\"'"


def data_in(path):
    return json.loads(re.search(r'application/json">(.*?)</script>', path.read_text())[1])


def report_of(daybreak, name):
    """Writes NAME.html from NAME.h5."""
    daybreak("report", f"{name}.h5", "-o", f"{name}.html", "--force")
    return data_in(daybreak.folder / f"{name}.html")


def replay_of(daybreak, *words, name="replay"):
    daybreak("replay", *words, "--html", f"{name}.html", "--force")
    return data_in(daybreak.folder / f"{name}.html")


def write_odd_names(daybreak):
    side = {"class": "police", "size": 2}
    return daybreak.write({"game": "encounter", "sides": {ODD: side, "b": side}}, "odd.yaml")


def make_reports(daybreak):
    odd = write_odd_names(daybreak)
    wide = ["--vary", "sides.army.cover=0..1:0.05"]
    commands = {
        "night": ["run", "dog-soldiers", "--seed", 3, "--first-trial", 9],
        "table": ["run", "tabletop/rifles-and-pistols"],
        "odd": ["run", odd],
        "odd_rank": ["rank", odd, "--only", "weapons"],
        "odd_matrix": ["sweep", odd, "--matrix"],
        "compare": ["compare", "firefight", "--change", f"{REP}=4"],
        "line": ["sweep", "firefight", "--vary", f"{REP}=5,2,6,3"],
        "heat": [
            "sweep",
            "firefight",
            "--vary",
            f"{REP}=3,4",
            "--vary",
            "sides.army.cover=0..1:0.1",
        ],
        "wide": ["sweep", "firefight", "--vary", f"{REP}=3,4", *wide],
        "tune": ["tune", "firefight", "--vary", REP, "--target", "0.5"],
        "price": ["price", "firefight", "--match-ups", 250],
        "balance": ["balance", "encounter/five-bands"],
        "why": ["why", "firefight", "--outcome", "gang"],
    }
    for name, words in commands.items():
        daybreak(*words, "--trials", 20 if name == "table" else 200, "-o", f"{name}.h5")
        report_of(daybreak, name)
    return list(commands)
