"""rulerun works when installed in a clean environment, outside the checkout. This needs a package index."""

import os
import re
import shutil
import subprocess
import sys
import venv
from importlib.metadata import Distribution

import pytest

from project.packing import repository
from web.visiting import serving


@pytest.mark.parametrize("source", ["wheel", "git"])
def test_it_plays_and_serves_once_installed(source, tmp_path, monkeypatch):
    monkeypatch.delenv("PYTHONPATH", raising=False)
    monkeypatch.chdir(tmp_path)
    project = repository(tmp_path / "project", monkeypatch)
    wanted = f"git+{project.as_uri()}"
    pip = [sys.executable, "-m", "pip", "--quiet", "--disable-pip-version-check"]
    if source == "wheel":
        subprocess.run([sys.executable, "-m", "hatchling", "build", "--target", "sdist"], cwd=project, check=True)
        subprocess.run([*pip, "wheel", "--no-deps", *(project / "dist").iterdir()], check=True)
        [wanted] = tmp_path.glob("rulerun-*.whl")
    else:
        monkeypatch.setenv("RULERUN_NPM_SECONDS", "0")  # So this one has no CodeMirror.
    venv.create("clean", with_pip=True)
    scripts = tmp_path / "clean" / ("Scripts" if os.name == "nt" else "bin")
    subprocess.run([scripts / "python", *pip[1:], "install", "--no-compile", wanted], check=True)
    project.rename("gone")
    [installed] = (tmp_path / "clean").rglob("rulerun-*.dist-info")
    facts = Distribution.at(installed).metadata
    assert (facts["License-Expression"], facts.get("License"), facts["License-File"]) == ("MIT", None, "LICENSE")

    played = subprocess.check_output([scripts / "rulerun", "play", "jumanji", "--bots", "all"], text=True)
    assert re.search("wins: (first to shout|the jungle has taken over)", played)
    words = ["simulate", "jumanji", "--engine", "native", "--seed", "1"]
    no_compiler = os.environ | {"PATH": str(scripts)}
    assert "1,000 games" in subprocess.check_output([scripts / "rulerun", *words], text=True, env=no_compiler)
    with serving(tmp_path, [scripts / "rulerun"]) as host:
        paths = ("/", "/static/main.js", "/static/shared/dom.js", "/static/base.css")
        assert [host.fetch("GET", path)[0] for path in paths] == [200] * len(paths)
        shared, _ = host.table(host.begin("tic-tac-toe", None, "hinted"))
        assert shared.answer()["type"] == "accepted"
        bundled = host.fetch("GET", "/static/bundled/codemirror.js")[0] == 200
        assert bundled == (source == "wheel" and shutil.which("npm") is not None)
        draft = host.ask("workshop/new", game="pig")
        assert host.ask("workshop/check", **draft)["sound"] and host.ask("workshop/save", **draft)["key"]
