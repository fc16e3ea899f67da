"""Makes the classes of the compiler's trees, of which every command defines a hundred as it starts.

A frozen dataclass takes over twice as long to define, and to make an instance of. So these are frozen for mypy alone.
"""

from __future__ import annotations

from collections.abc import Callable
from dataclasses import dataclass, fields
from reprlib import recursive_repr
from typing import Any, TypeVar, dataclass_transform

T = TypeVar("T")


@recursive_repr()
def _repr(node: Any) -> str:
    return f"{type(node).__name__}({', '.join(f'{one.name}={getattr(node, one.name)!r}' for one in fields(node))})"


@dataclass_transform(eq_default=False, frozen_default=True)
def frozen(*, eq: bool = False, slots: bool = False) -> Callable[[type[T]], type[T]]:
    """Without `eq`, an instance is known by its identity."""

    def define(plain: Any) -> Any:
        plain.__doc__ = plain.__doc__ or plain.__name__  # or `dataclass` would work out a signature to put there
        plain.__repr__ = vars(plain).get("__repr__", _repr)
        return dataclass(plain, eq=eq, unsafe_hash=eq, slots=slots, repr=False)

    return define
