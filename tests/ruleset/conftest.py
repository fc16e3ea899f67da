"""A made-up game in a folder of its own, and ways to write files beside it."""

from pathlib import Path

import pytest

from rulerun.ruleset.loader import read_ruleset


class Folder:
    game = (Path(__file__).parent / "game.yaml").read_text(encoding="utf-8")

    def write(self, name, text):
        path = Path(name)
        path.parent.mkdir(parents=True, exist_ok=True)
        path.write_bytes(text if isinstance(text, bytes) else text.encode())
        return name

    def rule(self, body, name="rule", extends="game.yaml"):
        """A house rule whose body starts on line 4."""
        return self.write(f"{name}.yaml", f"rulerun: 1\nname: {name}\nextends: {extends}\n{body}\n")

    def clean(self, *names, **options):
        document = read_ruleset(names[0], names[1:], options)
        assert [str(one) for one in document.diagnostics] == []
        assert document.whole
        return document

    def fault(self, *names):
        (only,) = read_ruleset(names[0], names[1:]).diagnostics
        return only


@pytest.fixture
def folder(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    folder = Folder()
    folder.write("game.yaml", folder.game)
    return folder
