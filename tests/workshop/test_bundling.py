"""CodeMirror is bundled where that can be done, and nothing fails or waits long where it cannot."""

import json
import os
import re
import shutil
import subprocess
import sys
import zipfile

import psutil
import pytest

from project.packing import ROOT

BUNDLE = "rulerun/web/static/bundled/codemirror.js"


@pytest.fixture
def project(tmp_path):
    """The real build files round an empty package, and a PATH of its own."""
    shutil.copytree(ROOT / "codemirror", tmp_path / "codemirror")
    for name in ("pyproject.toml", "README.md", "LICENSE", "Makefile"):
        shutil.copy(ROOT / name, tmp_path)
    for name in ("interpreter/rulerun", "grammar", "schemas", "rulesets", "examples", "bin"):
        (tmp_path / name).mkdir(parents=True)
    (tmp_path / "interpreter/rulerun/__init__.py").touch()
    return tmp_path


def stand_in(project, script):
    for name in ("npm", "node"):
        (project / "bin" / name).write_text(f"#!/bin/sh\n{script}\n")
        (project / "bin" / name).chmod(0o755)


def build(project, target="wheel"):
    """Gives what was said, and the wheel."""
    settings = os.environ | {"PATH": str(project / "bin"), "RULERUN_NPM_SECONDS": "1"}
    words = [sys.executable, "-m", "hatchling", "build", "--target", target]
    built = subprocess.run(words, cwd=project, env=settings, capture_output=True, text=True, check=True)
    return built.stderr, zipfile.Path(next((project / "dist").glob("*.whl")))


@pytest.mark.parametrize(
    ("script", "why"),
    [
        (None, "not both on the PATH"),
        ("echo 'npm error code ENOTFOUND'; exit 1", "npm failed (npm error code ENOTFOUND)"),
        ("exit 0", "No such file"),
        ('/bin/sleep 600 & echo $! > "$0.pid"; wait', "npm took too long"),
    ],
)
def test_a_wheel_is_built_without_the_editor_if_npm_is_of_no_use(project, script, why):
    if script:
        stand_in(project, script)
    (project / "interpreter" / BUNDLE).parent.mkdir(parents=True)
    (project / "interpreter" / BUNDLE).write_text("// Left from other versions.\n")
    said, wheel = build(project)
    assert "plain text box" in said and why in said and "Traceback" not in said
    assert (wheel / "rulerun/__init__.py").exists() and not (wheel / BUNDLE).exists()
    for pid in (int(path.read_text()) for path in (project / "bin").glob("*.pid")):
        assert not psutil.pid_exists(pid) or psutil.Process(pid).status() == psutil.STATUS_ZOMBIE


def test_a_current_bundle_goes_into_the_wheel_with_the_licence_of_each_pinned_package(project, codemirror):
    shutil.copytree(codemirror.parent, (project / "interpreter" / BUNDLE).parent)
    text = (build(project)[1] / BUNDLE).read_text(encoding="utf-8")
    pinned = json.loads((ROOT / "codemirror/package.json").read_text())["dependencies"]
    assert all(re.fullmatch(r"\d+\.\d+\.\d+", version) for version in pinned.values())
    del pinned["esbuild"]
    assert dict(re.findall(r"(?m)^== (\S+) (\S+) ==$", text)) == pinned
    assert text.count("Permission is hereby granted") == len(pinned)


@pytest.mark.skipif(not shutil.which("make"), reason="make is not on the PATH")
def test_playing_never_waits_for_npm(project):
    def plan(target):
        return subprocess.check_output(["make", "--dry-run", target], cwd=project, text=True)

    assert ["bundle.py" in plan(target) for target in ("play", "serve", "test")] == [False, True, True]
    words = [sys.executable, "-m", "hatchling", "build", "--hooks-only", "--target", "wheel:editable"]
    settings = os.environ | {"PATH": str(project / "bin")}
    assert (
        "CodeMirror"
        not in subprocess.run(words, cwd=project, env=settings, capture_output=True, text=True, check=True).stderr
    )
