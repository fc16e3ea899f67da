"""Marks the engine's small, hot functions, whose bodies the compiler may copy into the code that calls them."""

from __future__ import annotations

from collections.abc import Callable
from typing import Any, TypeVar

F = TypeVar("F", bound=Callable[..., Any])

INLINED: set[object] = set()


def inlined(function: F) -> F:
    """It must take plain parameters, call the table `g`, and hold no comprehension, `try` or `yield`."""
    INLINED.add(function)
    return function
