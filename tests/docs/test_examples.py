"""Every example in the manual works, and what it is shown to print is what it prints."""
import os
import re
import subprocess
import sys

import pytest
from docs.pages import PAGES, blocks, page_name, pages_with, prose
from program import PROGRAM, ROOT

pytestmark = pytest.mark.heavy

# Building, installing and clusters have tests of their own.
NEEDS_MORE = re.compile(r"\b(cmake|cpack|cc|mpirun|sbatch|scripts/)")
SHORT_JOBS = """
daybreak() {
    case " $* " in
    *" --help "*) "$PROGRAM" "$@" ;;
    " serve "*) "$PROGRAM" "$@" --help ;;
    " bench "*) "$PROGRAM" bench five-a-side --rounds 1 ;;
    " price "*) "$PROGRAM" "$@" --force --trials 20 --match-ups 300 ;;
    " run "*|" compare "*|" sweep "*|" rank "*|" tune "*) "$PROGRAM" "$@" --force --trials 100 ;;
    " balance "*" --even "*) "$PROGRAM" "$@" --force --trials 20 --rounds 1 ;;
    " balance "*) "$PROGRAM" "$@" --force --trials 2 ;;
    " build "*) "$PROGRAM" "$@" --force --trials 1 --candidates 3 ;;
    " why "*) "$PROGRAM" "$@" --force --trials 500 ;;
    " advise "*) "$PROGRAM" "$@" --force --trials 8 ;;
    *) "$PROGRAM" "$@" ;;
    esac
}
"""
WHOLE_JOBS = 'daybreak() { "$PROGRAM" "$@"; }\n'


def shell(daybreak, script):
    done = subprocess.run(
        ["bash", "-ec", script],
        cwd=daybreak.folder,
        env={**os.environ, "PROGRAM": str(PROGRAM)},
        stdout=subprocess.PIPE,
        stderr=subprocess.STDOUT,
        encoding="utf-8",
    )
    assert done.returncode == 0, f"{script}\n{done.stdout}"
    return done.stdout


def commands_in(page):
    inline = re.findall(r"`(daybreak\s[^`A-Z]+)`", prose(page))
    whole = [block for block in blocks(page, "sh") if not NEEDS_MORE.search(block)]
    return whole + [" ".join(line.split()) for line in inline if len(line.split()) > 2]


@pytest.fixture
def reader(daybreak):
    """A folder with the files that the pages suppose a reader to have."""
    for name in ("old", "new", "mine"):
        daybreak.write("extends: firefight\n", f"{name}.yaml")
    daybreak.write(blocks(ROOT / "docs/rules.md", "yaml")[0], "sniper.yaml")
    daybreak("run", "dog-soldiers", "--trials", 100)
    return daybreak


@pytest.mark.parametrize("page", [page for page in PAGES if commands_in(page)], ids=page_name)
def test_commands_run(reader, page):
    for script in commands_in(page):
        shell(reader, SHORT_JOBS + script.replace("build/daybreak", "daybreak"))


def assert_printed(shown, printed):
    """Tables may be cut short, both down and across, and sentences may be wrapped."""
    words = " ".join(printed.split())
    for line in shown.splitlines():
        assert " ".join(line.replace("...", "").split()) in words, printed


@pytest.mark.parametrize("page", pages_with("console"), ids=page_name)
def test_sessions_print_what_is_shown(daybreak, page):
    for text in blocks(page, "yaml"):
        if named := re.match(r"# (\S+\.yaml)\n", text):
            daybreak.write(text, named[1])
    session = "".join(blocks(page, "console"))
    for command, shown in re.findall(r"^\$ ((?:.*\\\n)*.*)\n((?:(?!\$ ).*\n)*)", session, re.M):
        assert_printed(shown, shell(daybreak, WHOLE_JOBS + command))


def test_the_readme_shows_what_the_quickstart_prints(daybreak):
    assert_printed(blocks(PAGES[0], "text")[0], daybreak("run", "dog-soldiers").stdout)


@pytest.mark.parametrize("page", pages_with("yaml"), ids=page_name)
def test_scenarios_are_sound(daybreak, page):
    """A part of a scenario belongs with the page's stock one."""
    stock = {"encounter": "firefight", "tabletop": "tabletop"}.get(page.stem, "dog-soldiers")
    for text in blocks(page, "yaml"):
        whole = text if re.search("^(game|extends):", text, re.M) else f"extends: {stock}\n{text}"
        assert daybreak.run(daybreak.write(whole), trials=20)["trials"] == 20


@pytest.mark.parametrize("page", pages_with("python"), ids=page_name)
def test_python_reads_the_files(reader, page):
    vary = ["--vary", "squad.cooper.rep=3..5", "--vary", "weapons.mp5.impact=1..2"]
    reader("sweep", "dog-soldiers", *vary, "--trials", 100, "-o", "sweep.h5")
    for text in blocks(page, "python"):
        done = subprocess.run(
            [sys.executable, "-c", text], cwd=reader.folder, capture_output=True, text=True
        )
        assert done.returncode == 0, done.stderr
