"""Reads the headings of the prelude's files into the table of built-ins. Their bodies are parsed only when needed.

A definition starts at the margin with its sort, and has a sentence in quotes as its first line:

    action bury(thing: T, depth: number) for T in card, tile:
      "Slides it under this many others of its zone."
      ...

A ruleset can call a `formula`, `value`, `chance` or `action`. The other sorts are the prelude's own: a `helper`; a
`cached` helper; the `fused` form of a built-in; a `primitive`, which each backend has; and what is `generated` from
the ruleset. Of several with one name, the first that the arguments fit is called.
"""

from __future__ import annotations

import re
from collections.abc import Iterator
from dataclasses import dataclass, field
from functools import cached_property
from pathlib import Path
from typing import NoReturn, cast

from rulerun.language.builtins.layout import RECORDS
from rulerun.language.symbols import Callee, Sort, Variable
from rulerun.language.types import ANY, NOTHING, TYPE_NAMES, Type, fill_any, prelude_type
from rulerun.ruleset.diagnostics import Diagnostic, Place, RulesetError, Source
from rulerun.ruleset.nodes import Node

FOLDER = Path(__file__).with_name("prelude")
PUBLIC = ("formula", "value", "chance", "action")

_SORTS = (*PUBLIC, "helper", "cached", "fused", "primitive", "generated")
_TYPES = {
    *TYPE_NAMES,
    *RECORDS,
    *("T", "nothing", "array", "dictionary", "stream", "packed", "formula", "effect", "site", "rule", "race"),
}
_DEFINITION = re.compile(
    r"^(?P<sort>\w+) (?P<signature>\w+\([^)]*\)(?: -> [\w ]+?)?)(?: for T in (?P<each>[\w, ]+))?:\n"
    r'(?:  "(?P<about>.*)"\n)?(?:  needs: (?P<needs>.*)\n)?(?:  afterwards: (?P<afterwards>.*)\n)?'
    r"(?P<body>(?:  .*\n|\n(?=  ))*)",
    re.MULTILINE,
)


@dataclass(frozen=True, eq=False)
class Builtin:
    """One definition. An action runs only if `needs` holds, and runs `afterwards` after its `after` triggers."""

    sort: str
    signature: str
    about: str = ""
    each: tuple[str, ...] = ()  # the types that T stands for, where that is not any type
    body: Node | None = None
    needs: Node | None = None
    afterwards: Node | None = None

    @property
    def name(self) -> str:
        return self.signature.partition("(")[0]

    @cached_property
    def types(self) -> tuple[tuple[tuple[str, Type, bool], ...], Type]:
        """Each parameter with its type and whether it may be left out, and the type of the result."""
        takes, _, gives = self.signature.partition("(")[2].partition(")")
        parts = (
            one.strip().removesuffix(" = ''").split(": ") + ["=" in one] for one in takes.split(",") if one.strip()
        )
        parameters = tuple((str(name), prelude_type(str(type)), bool(optional)) for name, type, optional in parts)
        return parameters, prelude_type(gives.removeprefix(" -> ")) if gives else NOTHING

    def form(self, each: Type) -> Form:
        takes, gives = self.types
        variables = tuple(Variable(name, fill_any(type, each), optional=optional) for name, type, optional in takes)
        sort = cast(Sort, self.sort if self.sort in PUBLIC else "formula")
        return Form(self.name, fill_any(gives, each), sort=sort, takes=variables, builtin=self, each=each)


@dataclass(eq=False, repr=False)
class Form(Callee):
    """A built-in with T standing for `each`. That is still T for one that works on any type."""

    builtin: Builtin = field(kw_only=True)
    each: Type = field(kw_only=True)


def read_prelude(source: Source) -> Iterator[Builtin]:
    line, done = 1, 0

    def text_of(found: re.Match[str], part: str) -> Node | None:
        if not found[part]:
            return None
        first = line + source.text.count("\n", done, found.start(part))
        if part != "body":
            return Node(found[part], Place(source, first))
        rows = [row.removeprefix("  ") for row in found[part].splitlines(keepends=True)]
        runs = tuple((sum(map(len, rows[:n])), first + n, 3) for n in range(len(rows)))
        return Node("".join(rows), Place(source, first, 3), runs=runs)

    for heading in re.finditer(r"(?m)^[^\s#]", source.text):
        found = _DEFINITION.match(source.text, heading.start())
        if not found or found["sort"] not in _SORTS:
            _refuse(source, heading.start(), "a definition starts as in `formula twice(n: number) -> number:`")
        line, done = line + source.text.count("\n", done, found.start()), found.start()
        each = tuple(found["each"].split(", ")) if found["each"] else ()
        parts = (text_of(found, part) for part in ("body", "needs", "afterwards"))
        builtin = Builtin(found["sort"], found["signature"], found["about"] or "", each, *parts)
        if unknown := set(re.findall(r"(?::|->| of| from) +(\w+)", builtin.signature)).union(each) - _TYPES:
            _refuse(source, found.start(), f"there is no type '{min(unknown)}'")
        yield builtin


def _refuse(source: Source, offset: int, message: str) -> NoReturn:
    raise RulesetError([Diagnostic(Place(source, source.text.count("\n", 0, offset) + 1), "syntax", message)])


def register(builtin: Builtin) -> None:
    """Makes a definition known by its name."""
    forms = [builtin.form(Type(each)) for each in builtin.each or (ANY.name,)]
    if builtin.sort in PUBLIC:
        BUILTINS.setdefault(builtin.name, []).append(builtin)
    table = FORMS if builtin.sort in PUBLIC else FUSED if builtin.sort == "fused" else HELPERS
    table.setdefault(builtin.name, []).extend(forms)


def _read_all() -> Iterator[tuple[str, tuple[Builtin, ...]]]:
    for path in sorted(FOLDER.glob("*.rules")):
        source = Source(f"prelude/{path.name}", path.read_text(encoding="utf-8"))
        definitions = list(read_prelude(source))
        for builtin in definitions:
            register(builtin)
        if public := tuple(one for one in definitions if one.sort in PUBLIC):
            yield source.text.partition("\n")[0].removeprefix("# "), public
    for name, fields in RECORDS.items():
        register(Builtin("record", f"new_{name}({', '.join(map(': '.join, fields.items()))}) -> {name}"))


BUILTINS: dict[str, list[Builtin]] = {}  # those that rulesets can call, by name
FORMS: dict[str, list[Form]] = {}  # the same, with one form for each type that T is listed for
FUSED: dict[str, list[Form]] = {}
HELPERS: dict[str, list[Form]] = {}
TABLE = dict(_read_all())  # the built-ins under the title of their file, for the reference page
