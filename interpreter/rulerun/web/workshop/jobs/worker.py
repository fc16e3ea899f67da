"""The process of one job. It reads its order as a line of JSON, and writes a line for each report."""

from __future__ import annotations

import gc
import json
import os
import sys
import traceback
from importlib import import_module
from threading import Thread

from rulerun.ruleset.diagnostics import RulerunError
from rulerun.ruleset.document import Bundle
from rulerun.web.workshop.jobs.orders import Order


def _write(**report: object) -> None:
    try:
        sys.stdout.write(json.dumps(report, separators=(",", ":")) + "\n")
        sys.stdout.flush()
    except OSError:  # The server has gone.
        os._exit(1)


def _leave_with_server() -> None:
    os.read(sys.stdin.fileno(), 1)
    os._exit(1)


def main() -> None:
    if not (line := sys.stdin.buffer.readline()).endswith(b"\n"):
        return
    given = json.loads(line)
    Thread(target=_leave_with_server, daemon=True).start()
    gc.set_threshold(200_000)
    bundle = Bundle(**given["bundle"] | {"roots": tuple(given["bundle"]["roots"])})
    try:
        work = import_module(f"{__package__}.{given['kind']}").work
        _write(result=work(Order(bundle, given["settings"], lambda result: _write(result=result))), status="done")
    except RulerunError as error:
        _write(status="failed", problem=str(error))
    except Exception:
        traceback.print_exc()
        _write(status="failed", problem="rulerun itself went wrong; the terminal that runs it says more.")


if __name__ == "__main__":
    main()
