import json
import shutil
from pathlib import Path

import pytest
from click.testing import CliRunner

from rulerun.cli import main


class Bench:
    """A folder that holds hop.yaml, and the command run within it."""

    def run(self, *words):
        return CliRunner().invoke(main, [str(word) for word in words], catch_exceptions=False)

    def measure(self, command, *words, ruleset="hop.yaml"):
        return self.run(command, ruleset, "--jobs", 1, "--seed", 1, "--games", 400, *words)

    def json(self, command, *words, ruleset="hop.yaml"):
        result = self.measure(command, "--json", *words, ruleset=ruleset)
        assert result.exit_code == 0, result.output
        return json.loads(result.stdout)

    def house_rule(self, body, name="rule.yaml"):
        Path(name).write_text(f"rulerun: 1\nname: A rule\nextends: hop.yaml\n{body}\n", encoding="utf-8")
        return name

    def trigger(self, text, name="rule.yaml"):
        return self.house_rule(f"triggers:\n  extra: {{about: A test., {text}}}", name)


@pytest.fixture
def bench(tmp_path, monkeypatch):
    shutil.copy(Path(__file__).with_name("hop.yaml"), tmp_path)
    monkeypatch.chdir(tmp_path)
    return Bench()
