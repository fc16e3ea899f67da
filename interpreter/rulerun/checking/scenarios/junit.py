"""Writes what came of scenarios as JUnit XML, which CI services show."""

from __future__ import annotations

import re
from collections.abc import Sequence
from pathlib import Path
from xml.etree import ElementTree

from rulerun.checking.scenarios import FileReport
from rulerun.ruleset.diagnostics import Diagnostic, UsageError, printable

_OPENING = re.compile(rb"(\xef\xbb\xbf)?\s*(<\?xml[^>]*>\s*)?<testsuites?[\s/>]")


def check_target(path: Path) -> None:
    """Refuses a file that holds anything else, since `--junit FILE` is easily given a file of scenarios by mistake."""
    try:
        if path.is_file():
            with path.open("rb") as file:
                beginning = file.read(1000)
            if beginning and not _OPENING.match(beginning):
                raise UsageError(f"'{path}' exists and is not a JUnit report; give --junit another name")
    except OSError as error:
        raise UsageError(f"cannot read '{path}': {error.strerror}") from None


def write_junit(path: Path, reports: Sequence[FileReport]) -> None:
    check_target(path)
    root = ElementTree.Element("testsuites", name="rulerun")
    for report in reports:
        name = printable(report.path.as_posix())
        suite = ElementTree.SubElement(root, "testsuite", name=name)
        if report.faults:
            _add_case(suite, name, "(the file)", 0.0, "error", report.faults)
        for result in report.results:
            _add_case(suite, name, result.name, result.seconds, "failure", result.failures)
    for element in (root, *root):
        for attribute, tag in (("tests", "testcase"), ("failures", "failure"), ("errors", "error")):
            element.set(attribute, str(len(element.findall(f".//{tag}"))))
        element.set("time", f"{sum(float(case.attrib['time']) for case in element.iter('testcase')):.3f}")
    ElementTree.indent(root)
    try:
        path.parent.mkdir(parents=True, exist_ok=True)
        path.write_bytes(ElementTree.tostring(root, encoding="utf-8", xml_declaration=True) + b"\n")
    except OSError as error:
        raise UsageError(f"cannot write '{path}': {error.strerror}") from None


def _class_name(file: Path) -> str:
    """Readers take what follows the last full stop for the class, and the rest for its package."""
    folders = [folder for folder in file.parent.parts if folder not in (file.anchor, "..")]
    return ".".join(part.replace(".", "_") for part in (*folders, file.stem))


def _add_case(
    suite: ElementTree.Element, file: str, name: str, seconds: float, tag: str, faults: Sequence[Diagnostic]
) -> None:
    names = {"classname": _class_name(Path(file)), "name": printable(name), "file": file}
    case = ElementTree.SubElement(suite, "testcase", names, time=f"{seconds:.3f}")
    if faults:
        problem = ElementTree.SubElement(case, tag, type=faults[0].code, message=printable(faults[0].message))
        problem.text = "\n".join(map(str, faults))
