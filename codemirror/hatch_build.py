"""Puts CodeMirror into a wheel, if it can be bundled. An editable install never waits for npm."""

import runpy
import shutil
from pathlib import Path
from tempfile import mkdtemp

from hatchling.builders.hooks.plugin.interface import BuildHookInterface


class BundleHook(BuildHookInterface):
    scratch = None

    def initialize(self, version, build_data):
        if version == "editable":
            return
        bundler = runpy.run_path(str(Path(self.root, "codemirror", "bundle.py")))
        bundled = bundler["IN_CHECKOUT"]
        if not bundler["is_current"](bundled):
            self.scratch = mkdtemp()
            if not bundler["bundle"](bundled := Path(self.scratch, bundled.name)):
                return
        build_data["force_include"][str(bundled)] = bundler["IN_PACKAGE"]

    def finalize(self, version, build_data, artifact_path):
        if self.scratch:
            shutil.rmtree(self.scratch, ignore_errors=True)
