"""Reads what the page sends, which may be anything."""

from __future__ import annotations

import re

from rulerun.authoring.yaml_edits import Keys
from rulerun.language.types import Type, prelude_type
from rulerun.ruleset import limits
from rulerun.ruleset.diagnostics import UsageError
from rulerun.ruleset.parsing.decoding import CONTROL_CODE
from rulerun.ruleset.parsing.scalars import as_number

_TYPE = re.compile(r"\w+( of \w+){0,5}")
_SPACES = re.compile("[\t\xa0\u2000-\u200a\u2028\u2029\u202f\u205f]")
_UNSEEN = re.compile("[\xad\u200b\u2060\ufeff]")


class Message:
    def __init__(self, sent: object) -> None:
        if not isinstance(sent, dict):
            raise _refusal("content")
        self.sent = sent

    def text(self, key: str) -> str:
        if not isinstance(found := self.sent.get(key, ""), str):
            raise _refusal(key)
        return found

    def typed(self, key: str = "value") -> str:
        """A person's words, without what a rule file may not hold."""
        found = self.sent.get(key, "")
        text = str(found) if type(found) is int else self.text(key)
        if len(text) > limits.TEXT:
            raise UsageError(f"a text may have at most {limits.TEXT:,} characters")
        text = CONTROL_CODE.sub("", _SPACES.sub(" ", _UNSEEN.sub("", text)))
        return "\n".join(line.rstrip() for line in text.split("\n")).strip()

    def one_of(self, key: str, *known: str) -> str:
        if (found := self.text(key)) not in known:
            raise _refusal(key)
        return found

    def number(self, key: str) -> int:
        found = as_number(self.sent.get(key, 0))
        if found is None or abs(found) > limits.NUMBER:
            raise UsageError(f"this needs a whole number, of at most {limits.NUMBER:,}")
        return found

    def switch(self, key: str) -> bool:
        return self.sent.get(key) is True

    def keys(self, key: str = "keys") -> Keys:
        found = self.sent.get(key, [])
        if not isinstance(found, list | tuple) or len(found) > 12 or not all(isinstance(one, str) for one in found):
            raise _refusal(key)
        return tuple(found)

    def path(self) -> Keys:
        steps = tuple(self.text("path").split("."))
        if not all(steps) or len(steps) > 12:
            raise _refusal("path")
        return steps

    def type(self, key: str) -> str:
        if not _TYPE.fullmatch(found := self.text(key)):
            raise _refusal(key)
        return found

    def names(self) -> dict[str, Type]:
        found = self.sent.get("names", [])
        pairs = [Message({"pair": one}).keys("pair") for one in found] if isinstance(found, list) else [()]
        if not all(len(pair) == 2 and _TYPE.fullmatch(pair[1]) for pair in pairs):
            raise _refusal("names")
        return {name: prelude_type(type) for name, type in pairs}


def _refusal(key: str) -> UsageError:
    return UsageError(f"the forms do not understand the '{key}' of this request; reload the page")
