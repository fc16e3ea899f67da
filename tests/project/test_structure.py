"""The shape of the source. import-linter holds the order of the layers."""

import ast
import re
from collections import Counter
from graphlib import TopologicalSorter
from pathlib import Path

import grimp

import rulerun
from rulerun.language.builtins.table import BUILTINS

PACKAGE = Path(rulerun.__file__).parent
BEFORE_THE_BACKENDS = [
    path for folder in ("ruleset", "engine", "language") for path in (PACKAGE / folder).rglob("*.py")
]
# The runtime and its state as generated code names them, a hole in a template, and words that only Python has.
PYTHON = re.compile(r"\bg\.\w|\bS\[|(?<!\])\{\d\}|\b(def|lambda|yield from|is not None|is None)\b|\b(len|tuple)\(")


def texts_in(path):
    """Every string but the docstrings."""
    tree = ast.parse(path.read_text(encoding="utf-8"))
    docstrings = {node.value for node in ast.walk(tree) if isinstance(node, ast.Expr)}
    constants = (node for node in ast.walk(tree) if isinstance(node, ast.Constant) and node not in docstrings)
    return [node.value for node in constants if isinstance(node.value, str)]


def python_in(path):
    return [text for text in texts_in(path) if PYTHON.search(text)]


def test_no_stage_before_the_backends_writes_or_runs_python():
    assert len(python_in(PACKAGE / "backends/python/primitives.py")) > 30
    assert len(BEFORE_THE_BACKENDS) > 70
    # The messages for syntax errors have {0} for the word that they quote, and name what other languages write.
    stages = [path for path in BEFORE_THE_BACKENDS if path.parent.name != "syntax"]
    assert {path.name: found for path in stages if (found := python_in(path))} == {}
    for path in BEFORE_THE_BACKENDS:
        for node in ast.walk(ast.parse(path.read_text(encoding="utf-8"))):
            assert not (isinstance(node, ast.Name) and node.id in ("exec", "eval", "compile", "ast")), path


def test_the_checker_knows_no_built_in_by_name():
    """These are also names of types or of the engine's things, or are what a trigger or a message says."""
    everyday = {"tile", "space", "zone", "kind", "track", "owner", "placing", "first", "add", "last", "number"}
    of_the_engine = {"checked.py": {"sees", "works"}}
    for path in (PACKAGE / "language/check").glob("*.py"):
        assert set(texts_in(path)) & set(BUILTINS) - everyday == of_the_engine.get(path.name, set()), path.name


def test_no_folder_holds_more_than_16_modules():
    folders = Counter(path.parent for path in PACKAGE.rglob("*") if path.suffix in (".py", ".js"))
    assert len(folders) > 20
    assert {folder.name: count for folder, count in folders.items() if count > 16} == {}


def test_no_modules_form_a_circle_even_through_a_package_or_only_for_types():
    graph = grimp.build_graph("rulerun", cache_dir=None)
    imports = {module: graph.find_modules_directly_imported_by(module) for module in graph.modules}
    assert len(list(TopologicalSorter(imports).static_order())) > 200
