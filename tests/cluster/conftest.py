"""Starting the program in the background, and as several ranks on this machine."""
import os
import shutil
import signal
import subprocess
import time

import pytest
from program import PROGRAM


class Started:
    def __init__(self, folder, command, **more):
        self.folder = folder
        self.process = subprocess.Popen(
            list(map(str, command)),
            cwd=folder,
            stdin=subprocess.DEVNULL,
            stdout=subprocess.PIPE,
            stderr=subprocess.PIPE,
            encoding="utf-8",
            **more,
        )

    def wait_until(self, condition):
        deadline = time.monotonic() + 120
        while not condition():
            assert self.process.poll() is None, self.process.communicate()
            assert time.monotonic() < deadline
            time.sleep(0.002)
        return self

    def wait_for(self, pattern):
        return self.wait_until(lambda: any(self.folder.glob(pattern)))

    def finish(self, status=0, send=None):
        if send:
            self.process.send_signal(send)
        self.stdout, self.stderr = self.process.communicate(timeout=120)
        assert status is None or self.process.returncode == status, self.stderr
        return self


@pytest.fixture
def launch(tmp_path):
    """Starts any command, and sees that it does not outlive the test."""
    started = []

    def start(*command, **more):
        started.append(Started(tmp_path, command, **more))
        return started[-1]

    yield start
    for each in started:
        if each.process.poll() is None:
            each.finish(status=None, send=signal.SIGTERM)


@pytest.fixture
def start(launch):
    return lambda *words, **more: launch(PROGRAM, *words, **more)


@pytest.fixture
def mpirun(launch):
    """Takes a list of words for each rank."""
    if not shutil.which("mpirun") or b"MPI_Init" not in PROGRAM.read_bytes():
        pytest.skip("needs Open MPI, and a build with it")
    # Shared memory and loopback only. Open MPI's own leaks are not ours to find.
    settings = {"pml": "ob1", "btl": "self,vader", "oob_tcp_if_include": "lo", "plm": "isolated"}
    env = {**os.environ, **{f"OMPI_MCA_{name}": value for name, value in settings.items()}}
    env.update(ASAN_OPTIONS="detect_leaks=0", HWLOC_COMPONENTS="-gl,-opencl,-pci")
    options = ["--oversubscribe", "--bind-to", "none", "--mca", "mpi_yield_when_idle", "1"]
    options += ["--allow-run-as-root"] if os.geteuid() == 0 else []

    def start(*ranks, **more_env):
        words = [word for rank in ranks for word in (":", "-n", 1, PROGRAM, *rank)]
        return launch("mpirun", *options, *words[1:], env={**env, **more_env})

    return start
