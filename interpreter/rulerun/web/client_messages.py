"""Reads the JSON that clients send, and refuses whatever is not of the expected shape."""

from __future__ import annotations

import json
from typing import Any, TypeVar

from rulerun.web.limits import Refused

T = TypeVar("T")
_TYPE_NAMES = {str: "text", int: "a whole number", bool: "true or false", list: "a list", dict: "an object"}


class ClientMessage:
    def __init__(self, entries: object) -> None:
        if not isinstance(entries, dict):
            raise Refused("malformed", "A message must be a JSON object.")
        self._entries: dict[str, Any] = entries

    @classmethod
    def read(cls, data: str | bytes, most: int) -> ClientMessage:
        if len(data.encode(errors="replace") if isinstance(data, str) else data) > most:
            raise Refused("too-large", f"A message may have at most {most:,} bytes.", 413)
        try:
            return cls(json.loads(data))
        except (ValueError, RecursionError):
            raise Refused("malformed", "That message is not JSON.") from None

    def need(self, key: str, kind: type[T]) -> T:
        value = self._entries.get(key)
        if type(value) is not kind:
            raise Refused("malformed", f"'{key}' must be {_TYPE_NAMES[kind]}.")
        return value

    def has(self, key: str) -> bool:
        return self._entries.get(key) is not None

    def maybe(self, key: str, kind: type[T]) -> T | None:
        return self.need(key, kind) if self.has(key) else None

    def names(self, key: str) -> list[str]:
        items = self.maybe(key, list) or []
        if not all(isinstance(item, str) for item in items):
            raise Refused("malformed", f"'{key}' must be a list of text.")
        return items

    def numbers(self, key: str) -> list[int]:
        items = self.need(key, list)
        if not all(type(item) is int for item in items):
            raise Refused("malformed", f"'{key}' must be a list of whole numbers.")
        return items
