"""The built wheel, installed outside the checkout and run with no Node."""

import os
import re
import runpy
import subprocess
import sys
from pathlib import Path
from urllib.parse import urljoin

import pytest

from skullery.server.routes.pages import STATIC_FOLDER
from tests.support.client import Table, call
from tests.support.server import Server, skip_unless

ROOT = Path(__file__).parent.parent
PLAY = runpy.run_path(str(ROOT / "play"))


@pytest.fixture(scope="module")
def installed(tmp_path_factory):
    uv = PLAY["working_uv"]()
    skip_unless(uv, "uv is not installed. ./check installs it.")
    folder = tmp_path_factory.mktemp("install")
    programs = folder / "venv" / PLAY["PROGRAMS"]

    def run_uv(*arguments):
        done = subprocess.run([uv, *map(str, arguments)], capture_output=True, text=True, timeout=300)
        assert done.returncode == 0, done.stderr

    run_uv("build", "--wheel", "--python", sys.executable, "--out-dir", folder, ROOT)
    run_uv("venv", "--python", sys.executable, folder / "venv")
    # The locked versions, so that a new release of a dependency cannot turn this test red.
    pins = folder / "pins.txt"
    run_uv("export", "--project", ROOT, "--frozen", "--no-emit-project", "--no-hashes", "-o", pins)
    run_uv("pip", "install", "--python", folder / "venv", "--constraint", pins, *folder.glob("*.whl"))
    env = {name: value for name, value in os.environ.items() if not name.startswith("PYTHON")}
    env["PATH"] = str(programs)
    with Server(folder / "data", command=[programs / "skullery"], env=env, cwd=folder) as server:
        yield server


def test_the_wheel_serves_the_page_and_every_file_of_the_client(installed):
    page = call(installed, "GET", "/")
    assert page.text == call(installed, "GET", "/t/BCDF").text
    assert re.sub(' data-languages="[^"]+"', "", page.text) == (STATIC_FOLDER / "index.html").read_text(
        "utf-8"
    )
    files = {f"/{path.relative_to(STATIC_FOLDER).as_posix()}": path for path in STATIC_FOLDER.glob("*/*")}
    links = {urljoin("/", link) for link in re.findall(r'(?:src|href)="([^"]+)"', page.text)}
    assert any(link.endswith(".js") for link in links)
    assert links - files.keys() == set()
    for address, path in files.items():
        assert call(installed, "GET", address).content == path.read_bytes(), address


def test_the_page_forbids_the_browser_to_load_from_another_host(installed):
    policy = call(installed, "GET", "/").headers["content-security-policy"]
    assert "default-src 'self'" in policy
    assert {source for rule in policy.split(";") for source in rule.split()[1:]} <= {"'self'", "'none'"}


def test_the_wheel_plays_a_game_with_the_built_in_deck(installed):
    table = Table(installed, "Ann", content=None, wounds=2)
    table.command("add_bot", strength="hard")
    assert len(table.start().play_out()["winners"]) == 1
    assert "Traceback" not in installed.output
