"""Answers the page's requests to start, follow and stop a job, and serves the sheet that one has made."""

from __future__ import annotations

from collections.abc import Callable
from dataclasses import asdict, replace
from pathlib import PurePath

from starlette.requests import Request
from starlette.responses import PlainTextResponse, Response

from rulerun.bots.policies import POLICIES
from rulerun.explaining.tallies import MOST_TURNS
from rulerun.ruleset.document import Bundle
from rulerun.web.client_messages import ClientMessage
from rulerun.web.limits import Refused
from rulerun.web.view_json import Json
from rulerun.web.workshop.jobs import limits
from rulerun.web.workshop.jobs.processes import Jobs

_LARGEST = 10**12
_PAGE_LETTERS = 64
_SHEET_TYPES = {"index.html": "text/html", "style.css": "text/css"}


def _number(message: ClientMessage, key: str, least: int, most: int) -> int:
    if not least <= (number := message.need(key, int)) <= most:
        raise Refused("malformed", f"'{key}' must be from {least:,} to {most:,}.")
    return number


def _playing(message: ClientMessage) -> Json:
    players = _number(message, "players", 1, _LARGEST) if message.has("players") else None
    return {"players": players, "seed": _number(message, "seed", 0, _LARGEST)}


def _moment(message: ClientMessage) -> Json:
    if (bot := message.need("bot", str)) not in POLICIES:
        raise Refused("malformed", f"'bot' must be one of {', '.join(POLICIES)}.")
    return _playing(message) | {
        "bot": bot,
        "turn": _number(message, "turn", 0, 2 * MOST_TURNS),
        "answers": _number(message, "answers", 0, _LARGEST),
        "seat": message.need("seat", str),
        "without": bool(message.maybe("without", bool)),
    }


# Each kind is a module of this package, with the reader of its settings.
_KINDS: dict[str, Callable[[ClientMessage], Json]] = {
    "at_work": _playing,
    "playtest": lambda _: {},
    "odds": lambda message: _playing(message) | {"games": _number(message, "games", 1, limits.GAMES)},
    "trial": _moment,
    "sheet": lambda _: {},
}


def _page(message: ClientMessage) -> str:
    if len(page := message.need("page", str)) > _PAGE_LETTERS:
        raise Refused("too-large", f"'page' may have at most {_PAGE_LETTERS} letters.")
    return page


def _named_from_folder(bundle: Bundle) -> Bundle:
    """Faults, commands and saves then name the host's files as a terminal in the served folder would."""
    if not (draft := PurePath(bundle.roots[0])).is_absolute():
        return bundle

    def short(name: str) -> str:
        rest = name.removeprefix(f"{draft.parent.as_posix()}/")
        return name if rest in bundle.files else rest

    files = {short(name): text for name, text in bundle.files.items()}
    links = {short(name): {how: short(to) for how, to in led.items()} for name, led in bundle.links.items()}
    return replace(bundle, roots=tuple(map(short, bundle.roots)), files=files, links=links)


class JobRequests:
    """`bundle_of` gives the sound draft that a message carries."""

    def __init__(self, bundle_of: Callable[[ClientMessage], Bundle]) -> None:
        self._bundle_of, self._jobs = bundle_of, Jobs()
        self.requests: dict[str, Callable[[ClientMessage], Json]] = {
            "start_job": self._start,
            "job_news": self._news,
            "stop_job": self._stop,
        }

    def close(self) -> None:
        self._jobs.close()

    def sheet(self, request: Request) -> Response:
        """A tab cannot send the host's token, so the job's id, which only the host was told, stands for it."""
        job, name = self._jobs.find(request.path_params["job"]), request.path_params["name"]
        if job and job.result and name in _SHEET_TYPES and name in job.result:
            return Response(job.result[name].encode(errors="replace"), media_type=_SHEET_TYPES[name])
        return PlainTextResponse("This sheet is no longer here. Press “Print the sheet” in the workshop again.", 404)

    def _start(self, message: ClientMessage) -> Json:
        if (kind := message.need("kind", str)) not in _KINDS:
            raise Refused("malformed", f"'kind' must be one of {', '.join(_KINDS)}.")
        page, settings = _page(message), _KINDS[kind](message)
        order = {"kind": kind, "settings": settings, "bundle": asdict(_named_from_folder(self._bundle_of(message)))}
        return {"job": self._jobs.start(page, order, limits.ODDS_SECONDS if kind == "odds" else limits.SECONDS).id}

    def _news(self, message: ClientMessage) -> Json:
        if (job := self._jobs.find(message.need("job", str))) is None:
            return {"status": "stopped", "problem": "The server no longer has it.", "number": 0}
        return job.news(message.maybe("after", int) or 0)

    def _stop(self, message: ClientMessage) -> Json:
        """With no kind, all the page's jobs."""
        self._jobs.stop(_page(message), message.maybe("kind", str))
        return {}
