"""Runs the program that $DAYBREAK names."""
import json
import os
import subprocess
from pathlib import Path

ROOT = Path(__file__).resolve().parent.parent
PROGRAM = Path(os.environ.get("DAYBREAK", ROOT / "build" / "daybreak"))


def sets(*changes):
    return [word for change in changes for word in ("--set", change)]


def standard_error(estimate):
    return (estimate["high"] - estimate["low"]) / 3.92


class Daybreak:
    def __init__(self, folder):
        self.folder = folder

    def __call__(self, *words, status=0, env=None):
        done = subprocess.run(
            [PROGRAM, *map(str, words)],
            cwd=self.folder,
            env={**os.environ, **(env or {})},
            capture_output=True,
            encoding="utf-8",
            timeout=300,
        )
        assert status is None or done.returncode == status, done.stderr
        return done

    def json(self, *words):
        return json.loads(self(*words, "--json").stdout)

    def run(self, scenario, *words, trials=2000):
        """Plays into run.h5."""
        return self.json("run", scenario, "--trials", trials, "-o", "run.h5", "--force", *words)

    def refuses(self, *words):
        return self(*words, status=2).stderr

    def write(self, text, name="scenario.yaml"):
        """Takes text, bytes, or a dict to write as JSON, which is YAML too."""
        if isinstance(text, dict):
            text = json.dumps(text, ensure_ascii=False)
        path = self.folder / name
        path.parent.mkdir(parents=True, exist_ok=True)
        path.write_bytes(text if isinstance(text, bytes) else text.encode())
        return name

    def story(self, scenario, dice, *changes):
        """A replay that starts with the given rolls."""
        return self("replay", scenario, "--dice", dice, *sets(*changes)).stdout

    def isas(self):
        def runs(isa):
            return self("replay", "firefight", "--isa", isa, status=None).returncode == 0

        return list(filter(runs, ["scalar", "sse4", "avx2", "avx512", "neon"]))


def assert_told(story, *parts):
    """Each part is in the story, in this order. Returns what follows the last."""
    rest = story
    for part in parts:
        assert part in rest, f"{part!r} is not told next in:\n{story[:4000]}"
        rest = rest.split(part, 1)[1]
    return rest
