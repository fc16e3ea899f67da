"""A bad input for every error code, beside all that the commands must say of it.

The cases are in the .txt files of this folder. Each runs in an empty folder, with a copy of game.yaml.

    == TITLE          Starts a case. The lines that follow are a house rule, rule.yaml, from its line 4.
    -- effect         Or: the lines are an effect that rule.yaml runs before each turn, from its line 8, column 7.
    -- scenario       Or: the lines are the one scenario of test.yaml, from its line 5, column 5.
    -- NAME           The lines are the whole of this file.
    -- NAME x 30      Thirty such files. In the name and the text, <n> counts from 1 and <n+1> from 2.
    -- locked.yaml    The system refuses to open the file of this name.
    $ ARGUMENTS       A command. Each must say the same. Those above a file's first case are its default.
    >> MESSAGE        The first line of a message. All must be listed, in order. `...` stands for any text.
    ++ LINE           A further line that must be printed, without its indent.

<<500 x TEXT>> repeats the text, with <n> as above and \\n for a new line. <<bytes ff fe>> gives raw bytes.
"""

import errno
import re
import shlex
import shutil
from dataclasses import dataclass, field
from pathlib import Path
from textwrap import indent

import pytest
from click.testing import CliRunner

from rulerun.checking.error_codes import MEANINGS
from rulerun.cli import main

HERE = Path(__file__).parent
MESSAGE = re.compile(r"^\S+ (error|warning)\[([a-z-]+)\]: .*", re.MULTILINE)
RULE = "rulerun: 1\nname: Rule\nextends: game.yaml\n"
FRAMES = {  # the file, what comes before the lines of the case, and their indent
    "": ("rule.yaml", RULE, 0),
    "effect": ("rule.yaml", RULE + "triggers:\n  trial:\n    before: turn\n    do: |\n", 6),
    "scenario": ("test.yaml", "rulerun: 1\nruleset: game.yaml\nscenarios:\n  trial:\n", 4),
}


@dataclass
class Case:
    title: str
    commands: list = field(default_factory=list)
    messages: list = field(default_factory=list)
    further: list = field(default_factory=list)
    files: dict = field(default_factory=dict)


def numbered(text, number):
    return text.replace("<n>", str(number)).replace("<n+1>", str(number + 1))


def repeated(found):
    return "".join(numbered(found[2], n + 1) for n in range(int(found[1]))).replace("\\n", "\n")


def encoded(text):
    return re.sub(rb"<<bytes (.+?)>>", lambda found: bytes.fromhex(found[1].decode()), text.encode())


def read_case(text):
    title, *lines = re.sub(r"<<(\d+) x (.+?)>>", repeated, text).rstrip("\n").split("\n")
    case, heading = Case(title), ""
    marked = {"$": case.commands, ">>": case.messages, "++": case.further}
    for line in lines:
        mark, _, rest = line.partition(" ")
        if mark in marked:
            marked[mark].append(rest)
        elif mark == "--":
            heading = rest
            case.files[heading] = ""
        else:
            case.files[heading] = case.files.get(heading, "") + line + "\n"
    return case


def read_cases(path):
    preamble, *cases = map(read_case, re.split("^== ", path.read_text(encoding="utf-8"), flags=re.MULTILINE))
    for case in cases:
        case.commands = case.commands or preamble.commands
    return cases


CASES = {f"{path.stem}: {case.title}": case for path in sorted(HERE.glob("*.txt")) for case in read_cases(path)}


def write_files(case):
    shutil.copy(HERE / "game.yaml", "game.yaml")
    for heading, text in case.files.items():
        name, _, copies = heading.partition(" x ")
        name, opening, depth = FRAMES.get(name, (name, "", 0))
        text = opening + indent(text, " " * depth)
        if copies:
            for number in range(1, int(copies) + 1):
                Path(numbered(name, number)).write_bytes(encoded(numbered(text, number)))
        else:
            Path(name).write_bytes(encoded(text))


def refusing_locked(open_path):
    """Stands in for a file's permissions, which would not stop root."""

    def opened(path, *arguments, **keywords):
        if path.name == "locked.yaml":
            raise PermissionError(errno.EACCES, "Permission denied")
        return open_path(path, *arguments, **keywords)

    return opened


def fits(line, expected):
    return re.fullmatch(".+".join(map(re.escape, expected.split("..."))), line) is not None


@pytest.mark.parametrize("title", CASES)
def test_messages(title, tmp_path, monkeypatch):
    case = CASES[title]
    assert case.commands and case.messages
    monkeypatch.chdir(tmp_path)
    write_files(case)
    monkeypatch.setattr(Path, "open", refusing_locked(Path.open))
    for command in case.commands:
        result = CliRunner().invoke(main, shlex.split(command), catch_exceptions=False)
        output = f"{result.stdout}\n{result.stderr}"
        said = [found[0] for found in MESSAGE.finditer(output)]
        report = f"$ rulerun {command}\n{output[-3000:]}"
        assert len(said) == len(case.messages) and all(map(fits, said, case.messages)), report
        for expected in case.further:
            assert any(fits(line.strip(), expected) for line in output.splitlines()), report
        assert result.exit_code == any(" error[" in message for message in case.messages), report


def test_no_case_is_lost_to_another_with_its_title():
    assert len(CASES) == sum(len(read_cases(path)) for path in HERE.glob("*.txt"))


def test_every_code_has_a_case():
    """The faults of the loader, which have cases in the same form, count too."""
    others = [case for path in (HERE.parent / "ruleset" / "faults").glob("*.txt") for case in read_cases(path)]
    messages = [message for case in (*CASES.values(), *others) for message in case.messages]
    assert {MESSAGE.match(message)[2] for message in messages} == set(MEANINGS)
