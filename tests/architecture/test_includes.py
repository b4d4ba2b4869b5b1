"""Includes go as docs/architecture.md says."""
import re

from program import ROOT

SOURCE = ROOT / "src"
LAYERS = re.findall(r"^\| `(\w+)/` \|", (ROOT / "docs/architecture.md").read_text(), re.M)
INCLUDES = [
    (str(path.relative_to(SOURCE)), header)
    for path in sorted(SOURCE.rglob("*.[ch]"))
    for header in re.findall(r'^#\s*include [<"](.*)[>"]', path.read_text(), re.M)
]


def top(path):
    return path.split("/")[0]


def game_of(path):
    return (match := re.match(r"games/(\w+)/", path)) and match[1]


def test_every_folder_is_listed():
    assert sorted(LAYERS) == sorted(path.name for path in SOURCE.iterdir())


def test_includes_point_down():
    ours = [(file, header) for file, header in INCLUDES if top(header) in LAYERS]
    assert [one for one in ours if LAYERS.index(top(one[1])) < LAYERS.index(top(one[0]))] == []


def test_a_game_is_known_only_to_its_own_folder():
    assert {
        (game_of(file) or re.sub(r"(battlescribe).*", r"\1", file), game_of(header))
        for file, header in INCLUDES
        if game_of(header) and game_of(header) != game_of(file)
    } == {
        ("campaign", "encounter"),
        ("tabletop", "encounter"),
        ("import/battlescribe", "factions"),
    }


def test_intrinsics_and_mpi_stay_in_their_places():
    assert {top(file) for file, header in INCLUDES if re.search("intrin|arm_neon", header)} == {
        "lanes"
    }
    assert [file for file, header in INCLUDES if header == "mpi.h"] == ["cli/ranks.c"]
