"""Fetches CodeMirror with npm and bundles it for the workshop. If it cannot, it says so and the workshop does without.

`python codemirror/bundle.py` puts the bundle into this checkout. It needs only Python's own library.
"""

from __future__ import annotations

import hashlib
import json
import os
import shutil
import signal
import subprocess
import sys
import time
from contextlib import suppress
from pathlib import Path
from tempfile import TemporaryDirectory

HERE = Path(__file__).resolve().parent
IN_PACKAGE = "rulerun/web/static/bundled/codemirror.js"
IN_CHECKOUT = HERE.parent / "interpreter" / IN_PACKAGE
SECONDS = 30  # for npm and esbuild together, unless RULERUN_NPM_SECONDS says otherwise

_SOURCES = ("package.json", "exports.js")
_INSTALL = "install --ignore-scripts --no-package-lock --no-audit --no-fund --no-update-notifier --prefer-offline"
_IMPATIENT = "--fetch-retries=0 --include=optional --loglevel=error"
_ESBUILD = "node_modules/esbuild/bin/esbuild exports.js --bundle --minify --format=esm --target=es2022 --outfile=out.js"


class NotBundled(Exception):
    pass


def is_current(path: Path) -> bool:
    with suppress(OSError), path.open("rb") as file:
        return file.readline() == _first_line().encode()
    return False


def bundle(target: Path) -> bool:
    """Gives whether the bundle has been written."""
    try:
        with TemporaryDirectory(ignore_cleanup_errors=True) as folder:
            text = _build(Path(folder))
        target.parent.mkdir(parents=True, exist_ok=True)
        partial = target.with_suffix(f".{os.getpid()}.part")
        partial.write_bytes(text.encode())
        partial.replace(target)
    except (NotBundled, OSError, ValueError) as why:
        print(f"The workshop will have a plain text box in place of CodeMirror: {why}", file=sys.stderr)
        return False
    return True


def _first_line() -> str:
    digest = hashlib.sha256(b"".join((HERE / name).read_bytes() for name in _SOURCES)).hexdigest()[:16]
    return f"// CodeMirror for rulerun's workshop, built from sources {digest}. The licences are at the end.\n"


def _build(folder: Path) -> str:
    npm, node = shutil.which("npm"), shutil.which("node")
    if not npm or not node:
        raise NotBundled("Node and npm are not both on the PATH.")
    deadline = time.monotonic() + float(os.environ.get("RULERUN_NPM_SECONDS") or SECONDS)
    for name in _SOURCES:
        shutil.copy(HERE / name, folder)
    print("Fetching CodeMirror, the workshop's editor, with npm...", file=sys.stderr, flush=True)
    _run("npm", [npm, *_INSTALL.split(), *_IMPATIENT.split()], folder, deadline)
    _run("esbuild", [node, *_ESBUILD.split(), "--metafile=inputs.json"], folder, deadline)
    return _first_line() + (folder / "out.js").read_text(encoding="utf-8") + _licences(folder)


def _run(name: str, words: list[str], folder: Path, deadline: float) -> None:
    """The output goes to a file, since a pipe would be held open by any child that is left hanging."""
    log = folder / "log.txt"
    with log.open("wb") as output:
        process = subprocess.Popen(
            words, cwd=folder, stdin=subprocess.DEVNULL, stdout=output, stderr=output, start_new_session=True
        )
    try:
        if process.wait(deadline - time.monotonic()):
            said = log.read_text(encoding="ascii", errors="ignore").strip().splitlines()
            raise NotBundled(f"{name} failed" + (f" ({said[0][:200]})." if said else "."))
    except subprocess.TimeoutExpired:
        raise NotBundled(f"{name} took too long. RULERUN_NPM_SECONDS gives it more time.") from None
    finally:
        if process.poll() is None:
            if sys.platform != "win32":
                os.killpg(process.pid, signal.SIGKILL)
            process.kill()
            process.wait()


def _licences(folder: Path) -> str:
    """Those of the packages that have code in the bundle, as a comment, so that the two cannot be parted."""
    inputs = [Path(name) for name in json.loads((folder / "inputs.json").read_bytes())["inputs"]]
    manifests = {folder / parent / "package.json" for path in inputs for parent in path.parents[:-1]}
    notices = []
    for manifest in sorted(filter(Path.exists, manifests)):
        if "name" in (facts := json.loads(manifest.read_bytes())):
            licence = manifest.with_name("LICENSE").read_text(encoding="utf-8").strip()
            notices.append(f"== {facts['name']} {facts['version']} ==\n\n{licence}")
    return "/*!\n" + "\n\n".join(notices).replace("*/", "* /") + "\n*/\n"


if __name__ == "__main__" and not is_current(IN_CHECKOUT):
    try:
        bundle(IN_CHECKOUT)
    except KeyboardInterrupt:
        sys.exit(130)
