import json
import textwrap

import pytest
from click.testing import CliRunner

from rulerun.cli import main


class Desk:
    """An empty working folder, and the command line."""

    def __init__(self, path):
        self.path = path

    def write(self, name, text):
        file = self.path / name
        file.parent.mkdir(parents=True, exist_ok=True)
        file.write_text(textwrap.dedent(text).lstrip("\n"), encoding="utf-8")
        return name

    def rule(self, body, name="rule.yaml", extends="jumanji"):
        """A house rule, whose body starts on line 4."""
        return self.write(name, f"rulerun: 1\nname: Mine\nextends: {extends}\n" + textwrap.dedent(body).lstrip("\n"))

    def game(self, turn, more=""):
        """A game, whose turn starts on line 10."""
        head = """\
            rulerun: 1
            name: Small
            players: {min: 2, max: 3}
            state:
              player: {points: {default: 0}}
            actions:
              turn:
                takes: {who: player}
                do: |
            """
        lines = textwrap.indent(textwrap.dedent(turn).strip("\n"), " " * 6)
        return self.write("game.yaml", f"{textwrap.dedent(head)}{lines}\n{textwrap.dedent(more)}")

    def run(self, *words):
        return CliRunner().invoke(main, list(map(str, words)), catch_exceptions=False)

    def found(self, *words):
        return json.loads(self.run("validate", "--format", "json", *words).stdout)

    def places(self, *words):
        return [(one["file"], one["line"], one["code"]) for one in self.found(*words)]


@pytest.fixture
def desk(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    return Desk(tmp_path)
