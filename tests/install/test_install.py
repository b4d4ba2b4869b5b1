"""Installs the build, moves it, and uses it from there."""
import os
import re
import subprocess
import sys

import pytest
from program import PROGRAM, ROOT

pytestmark = pytest.mark.heavy

PROJECT = """
cmake_minimum_required(VERSION 3.21)
project(user C)
find_package(daybreak 0.1 REQUIRED)
add_executable(survival %s)
target_link_libraries(survival daybreak::daybreak)
"""


def shell(command, folder, **env):
    return subprocess.check_output(
        ["bash", "-ec", command], cwd=folder, env={**os.environ, **env}, text=True
    )


@pytest.fixture(scope="module")
def prefix(tmp_path_factory):
    folder = tmp_path_factory.mktemp("install")
    subprocess.run(["cmake", "--install", PROGRAM.parent, "--prefix", folder / "first"], check=True)
    return (folder / "first").rename(folder / "moved")


def test_the_library_exports_the_header_and_nothing_else(prefix):
    headers = "".join(path.read_text() for path in prefix.glob("include/daybreak/*.h"))
    declared = set(re.findall(r"\b(daybreak_\w+)\(", headers))
    assert (
        set(shell("nm -D --defined-only -j $(find . -name libdaybreak.so)", prefix).split())
        == declared
    )


def test_cmake_finds_it(prefix, tmp_path):
    (tmp_path / "CMakeLists.txt").write_text(PROJECT % (ROOT / "examples/survival.c"))
    printed = shell(
        "cmake -B b && cmake --build b && b/survival", tmp_path, CMAKE_PREFIX_PATH=str(prefix)
    )
    assert "squad.terry.rep=5: survived 0.9" in printed


def test_pkg_config_finds_it(prefix, tmp_path):
    build = (
        'cc "$SOURCE" $(pkg-config --cflags --libs daybreak) && pkg-config --modversion daybreak'
    )
    folder = next(prefix.glob("**/pkgconfig"))
    version = shell(
        build, tmp_path, PKG_CONFIG_PATH=str(folder), SOURCE=str(ROOT / "examples/survival.c")
    )
    assert shell("bin/daybreak --version", prefix) == f"daybreak {version}"


def test_python_plays_the_stock_night_with_the_installed_library(prefix, tmp_path):
    script = """import daybreak
print(daybreak.load("dog-soldiers").run(100).trials, open("/proc/self/maps").read())"""
    folder = prefix / "lib/python3/dist-packages"
    printed = shell(
        '"$PYTHON" -c "$SCRIPT"',
        tmp_path,
        PYTHON=sys.executable,
        SCRIPT=script,
        PYTHONPATH=str(folder),
    )
    assert printed.startswith("100 ") and f"{prefix}/lib" in printed
    assert f"{PROGRAM.parent}/" not in printed


def test_bench_finds_its_helper(prefix):
    assert " ns" in shell("bin/daybreak bench five-a-side --rounds 1 --threads 1", prefix)


def test_the_manual_has_every_command(prefix):
    manual = (prefix / "share/man/man1/daybreak.1").read_text()
    commands = re.findall(r"^  (\w+)  ", shell("bin/daybreak help", prefix), re.M)
    assert re.findall(r"^\.SS (\w+)", manual, re.M) == commands and "sweep" in commands


@pytest.mark.parametrize(
    "line, offer",
    [
        ("swe", "sweep"),
        ("run --prec", "--precision"),
        ("run dog", "dog-soldiers"),
        ("settings ni", "night"),
    ],
)
def test_completion(prefix, line, offer):
    script = f""". share/bash-completion/completions/daybreak
        COMP_WORDS=(daybreak {line}) COMP_CWORD={len(line.split())}
        _daybreak bin/daybreak; echo "${{COMPREPLY[@]}}" """
    assert shell(script, prefix).split() == [offer]
