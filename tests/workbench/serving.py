"""A workbench server of the test's own, on a free port."""
import http.client
import json
import signal
import subprocess
from types import SimpleNamespace
from urllib.parse import urlencode, urlsplit

from program import PROGRAM


class Server:
    def __init__(self, folder, *words, port=0, threads=1):
        self.folder = folder
        command = [PROGRAM, "serve", *words, "--port", port, "--no-browser", "--threads", threads]
        self.process = subprocess.Popen(
            list(map(str, command)),
            cwd=folder,
            stdout=subprocess.PIPE,
            stderr=subprocess.PIPE,
            text=True,
        )
        self.address = self.process.stdout.readline().strip()
        assert self.address, self.process.stderr.read()
        self.port, self.root = urlsplit(self.address).port, urlsplit(self.address).path

    def __enter__(self):
        return self

    def __exit__(self, *_):
        self.stop()

    def stop(self):
        if self.process.returncode is None:
            self.process.send_signal(signal.SIGINT)
            _, errors = self.process.communicate(timeout=60)
            assert self.process.returncode == 0, errors

    def request(self, method, path, body=None, **headers):
        """A path without a leading slash follows the token."""
        connection = http.client.HTTPConnection("127.0.0.1", self.port, timeout=60)
        headers = {name.replace("_", "-"): value for name, value in headers.items()}
        connection.request(method, path if path[:1] == "/" else self.root + path, body, headers)
        response = connection.getresponse()
        reply = SimpleNamespace(
            status=response.status, headers=response.headers, body=response.read()
        )
        connection.close()
        return reply

    def ask(self, method, route, value=None, **query):
        body = None if value is None else json.dumps(value)
        reply = self.request(method, f"api/{route}?{urlencode(query)}", body)
        return json.loads(reply.body) if reply.body else None

    def review(self, text, path="mine.yaml"):
        return self.ask("POST", "review", {"path": path, "text": text})

    def start(self, command, *options, text="extends: firefight", **more):
        scenarios = [{"path": "mine.yaml", "text": text}]
        order = {"command": command, "scenarios": scenarios, "options": options, **more}
        return self.ask("POST", "job", order)

    def finish(self, news):
        """The last news of a job, with its whole answer."""
        assert "error" not in news, news
        state = news["state"]
        while state["running"]:
            state = self.ask("GET", "job", id=state["id"], seen=state["revision"], wait=1)["state"]
        return self.ask("GET", "job", id=state["id"])

    def status_of(self, name):
        """A number from the process's status, such as VmRSS or Threads."""
        with open(f"/proc/{self.process.pid}/status") as lines:
            return next(int(line.split()[1]) for line in lines if line.startswith(f"{name}:"))
