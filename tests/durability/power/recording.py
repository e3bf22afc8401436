"""Runs Skullery's commands under strace, and notes what their users hear, to find it in the record later."""

import json
import os
import random
import re
import subprocess
import sys
import threading
from collections import defaultdict
from contextlib import contextmanager
from pathlib import Path
from typing import NamedTuple

import httpx

from tests.durability.audit import require
from tests.durability.busy_tables import SHORT_KEEP_ALIVE
from tests.durability.power.disk import Disk, tree_of
from tests.durability.power.launcher import ENDED
from tests.durability.power.trace import STRACE, Trace, Unmodelled
from tests.support.client import call, ok
from tests.support.server import NO_CERTIFICATES, PATIENCE_SECONDS, Server, wait_until

_TABLE = re.compile(r"/api/tables/(\w+)")


class Promise(NamedTuple):
    kind: str
    about: object = None
    value: object = True


class Scene:
    """One watched folder. Skullery's commands alone may change it, once the first has been run."""

    def __init__(self, recorder, name, data_folder="data"):
        self.recorder, self.name, self.root = recorder, name, recorder.folder / name
        self.data_path, self.data_folder = Path(data_folder), self.root / data_folder
        self.root.mkdir()
        self.before = self.after = self.disk = None
        self.promises = []  # each with how many events had finished when it was made
        self.versions = {}  # the latest that has been heard of each table
        self.rows = {}  # that each table came to have
        self.shelves = []  # each state that the library was in
        self.again = None  # what a person would run again after a cut
        self._heard = []

    def give(self, *promises):
        """Those that hold from the start."""
        self.promises += [(0, each) for each in promises]

    def hear(self, stream, data, *promises, head=b""):
        """Gives a list, to which more promises can be added."""
        self._heard.append((stream, data, head, promises := list(promises)))
        return promises

    def hear_of_table(self, stream, code, data, action_id=None, head=b""):
        message, promises = json.loads(data), self.hear(stream, data, head=head)
        if isinstance(message, dict) and (version := message.get("version")):
            self.versions[code] = max(version, self.versions.get(code, 0))
            promises.append(Promise("version", code, version))
            if action_id := action_id or message.get("id"):
                promises.append(Promise("action", action_id, (code, version)))
        return promises

    def hear_reply(self, reply):
        stream, request, head = reply.extensions["port"], reply.request, b"HTTP/1.1 "
        if table := _TABLE.match(request.url.path):
            sent = json.loads(request.content or "{}") or {}
            reply.promises = self.hear_of_table(stream, table[1], reply.content, sent.get("id"), head)
        else:
            reply.promises = self.hear(stream, reply.content, head=head)

    @property
    def async_hooks(self):
        async def hear(reply):
            _note_port(reply)
            await reply.aread()
            self.hear_reply(reply)

        return {"response": [hear]}

    def start(self, arguments, log):
        if self.before is None:
            self.before = tree_of(self.root)
        self.recorder.logs.add(log)
        return _Command(self.recorder, [*map(str, arguments)], log)

    def run(self, *arguments, says, promise):
        log = self.recorder.folder / f"{len(self.recorder.logs)}.log"
        log.touch()
        status = self.start([*arguments, "--data", self.data_folder], log).wait()
        require(status == 0, log.read_text())
        self.hear(log, says.encode(), promise)

    def read_record(self, trace):
        self.after, replayed = tree_of(self.root), self.disk.after(len(self.disk.events), random.Random(), 1)
        for path in self.after.keys() | replayed.keys():
            if self.after.get(path, 0) != replayed.get(path, 0) and not path.name.endswith("-shm"):
                raise Unmodelled(f"The whole record of {self.name} does not give the real {path}.")
        for stream, data, head, promises in self._heard:
            moment = trace.streams[stream].moment_of(data, head)[self.root]
            self.promises += [(moment, each) for each in promises]
        self.promises.sort(key=lambda each: each[0])
        self._heard = None

    def told(self, count):
        """What has been promised, by kind and subject, while only `count` events have finished."""
        told = defaultdict(dict)
        for moment, (kind, about, value) in self.promises:
            if moment <= count:
                told[kind][about] = max(value, told[kind].get(about, 0)) if kind == "version" else value
        return told


def _note_port(reply):
    reply.extensions["port"] = reply.extensions["network_stream"].get_extra_info("client_addr")[1]


class _Command:
    """As much of `Popen` as `Server` uses."""

    def __init__(self, recorder, arguments, log):
        self._ask, self._status = recorder.ask, None
        self.pid = self._ask("run", arguments, str(log), recorder.without)

    def poll(self, verb="poll"):
        if self._status is None:
            self._status = self._ask(verb, self.pid)
        return self._status

    def wait(self, _=None):
        wait_until(lambda: self.poll() is not None)
        return self._status

    def kill(self):
        self.poll("kill")

    def send_signal(self, number):
        os.kill(self.pid, number)


class RecordedServer(Server):
    """It makes its own owner's key, as it does for a host."""

    def __init__(self, scene, *options):
        super().__init__(scene.data_folder, options=options)
        self._scene = scene

    def _launch(self, arguments, _, log):
        self.log = Path(log.name).resolve()
        return self._scene.start(arguments, self.log)

    def start(self, *first_heard):
        super().start()
        hooks = {"response": [_note_port]}
        self._http = httpx.Client(
            base_url=self.url,
            trust_env=False,
            verify=NO_CERTIFICATES,
            event_hooks=hooks,
            limits=SHORT_KEEP_ALIVE,
        )
        wait_until(lambda: re.search(r"#pair=\S+\s", self.output))
        if first_heard:
            self._scene.hear(self.log, *first_heard)
        code = re.search(r"#pair=(\S+)", self.output)[1]
        self.owner_key = ok(call(self, "POST", "/api/pair", body={"code": code}))["owner_key"]
        self._scene.hear(self.log, b"#pair=", Promise("key", None, self.owner_key))
        return self

    def request(self, method, path, **details):
        self.last_reply = self._http.request(method, path, timeout=PATIENCE_SECONDS, **details)
        self._scene.hear_reply(self.last_reply)
        return self.last_reply

    def has_promised(self, *promises):
        """By its last reply to `request`."""
        self.last_reply.promises += promises

    def kill(self):
        super().kill()
        if hasattr(self, "_http"):
            self._http.close()
        require("Traceback" not in self.output, self.output)

    def stop_with_a_backup(self):
        self.stop()
        newest = max((self.data_folder / "backups").glob("skullery-*.zip"))
        self._scene.hear(self.log, ENDED.encode(), Promise("daily", newest.name, dict(self._scene.versions)))


class Recorder:
    def __init__(self, folder, process):
        self.folder, self.scenes, self.logs = folder, [], set()
        self.without = None  # a kind of flush that is taken out of the commands that are run next
        self._process, self._asking = process, threading.Lock()

    def scene(self, *details):
        self.scenes.append(Scene(self, *details))
        return self.scenes[-1]

    def ask(self, *request):
        with self._asking:
            print(json.dumps(request), file=self._process.stdin, flush=True)
            require(reply := self._process.stdout.readline(), "strace has stopped, or is not allowed here.")
            return json.loads(reply)


@contextmanager
def recording(folder):
    """Gives a `Recorder`. Afterwards, each of its scenes has its disk and its promises."""
    folder, ours = folder.resolve(), {"SKULLERY_MODELS": "off", "WAKEPY_FAKE_SUCCESS": "1"}
    env = {name: value for name, value in os.environ.items() if not name.startswith("SKULLERY_")}
    with subprocess.Popen(
        [*STRACE, "-o", folder / "trace", sys.executable, "-u", "-m", "tests.durability.power.launcher"],
        cwd=Path(__file__).parents[3],
        env=env | ours,
        stdin=subprocess.PIPE,
        stdout=subprocess.PIPE,
        text=True,
    ) as process:
        yield (recorder := Recorder(folder, process))
    for scene in recorder.scenes:
        scene.disk = Disk(scene.before)
    with (folder / "trace").open() as lines:
        trace = Trace(lines, {scene.root: scene.disk for scene in recorder.scenes}, recorder.logs)
    for scene in recorder.scenes:
        scene.read_record(trace)
