import csv
import json
import re
import subprocess
import sys
from base64 import b64decode
from html.parser import HTMLParser
from pathlib import Path
from xml.etree import ElementTree

import pytest

MARKUP = "</title><script>alert(1)</script> $\\nope$ 日本"


def ending_rule(bench, reason):
    return bench.trigger("after: cheer, do: " + json.dumps(f'win(active, "{reason}")'))


class Page(HTMLParser):
    def __init__(self, name):
        super().__init__()
        self.tags, self.links, self.text = set(), [], ""
        self.feed(Path(name).read_text(encoding="utf-8"))

    def handle_starttag(self, tag, attrs):
        self.tags.add(tag)
        self.links += [value for name, value in attrs if name in ("src", "href")]

    def handle_data(self, data):
        self.text += data


@pytest.mark.parametrize("flags", [["simulate"], ["compare"], ["simulate", "--sweep", "storms=yes,no"]])
def test_the_report_stands_alone_and_shows_markup_as_text(bench, flags):
    reason = "<script>alert(1)</script> $a^^b$ 日本"
    rule = bench.house_rule(
        f"figures: {{odd: {{title: {json.dumps(MARKUP)}, is: goal}}}}\n"
        f"triggers: {{extra: {{about: A test., after: cheer, do: 'win(active, \"{reason}\")'}}}}"
    )
    Path(rule).write_text(Path(rule).read_text("utf-8").replace("A rule", json.dumps(MARKUP)), "utf-8")
    result = bench.measure(*flags, "--with", rule, "--report", "page.html")
    assert result.exit_code == 0 and not result.stderr
    page = Page("page.html")
    assert "script" not in page.tags and MARKUP in page.text and reason in page.text
    assert len(page.links) >= 3 and all(link.startswith("data:image/svg+xml;base64,") for link in page.links)
    for link in page.links:
        plot = ElementTree.fromstring(b64decode(link.partition(",")[2]))
        assert not any(element.tag.endswith("script") for element in plot.iter())


def test_a_missing_extra_is_named_before_any_game(bench, monkeypatch):
    for module in ("rulerun.lab.reports.html_report", "rulerun.lab.reports.plots"):
        monkeypatch.delitem(sys.modules, module, raising=False)
    monkeypatch.delattr("rulerun.lab.reports.plots", raising=False)
    monkeypatch.setitem(sys.modules, "matplotlib", None)
    result = bench.measure("simulate", "--report", "page.html")
    assert result.exit_code == 2 and "'plot' extra" in result.stderr and not Path("page.html").exists()


@pytest.mark.parametrize("reason", ["=1+1", "+1", "-1", "@SUM(A1)", "  =1", "fine;=1+1"])
def test_no_cell_is_a_formula(bench, reason):
    bench.measure("simulate", "--with", ending_rule(bench, reason), "--csv", "games.csv")
    with open("games.csv", encoding="utf-8", newline="") as file:
        reasons = {row["reason"] for row in csv.DictReader(file)}
    assert reason in {one.replace("'", "") for one in reasons}
    assert not any(re.search(r"(^|;)\s*[-+=@]", one) for one in reasons)


@pytest.mark.parametrize("flag", ["--csv", "--report"])
def test_a_file_is_replaced_only_when_asked_and_only_by_a_result(bench, flag):
    mine = Path("mine")
    mine.write_text("my work")
    refused = bench.measure("simulate", flag, mine)
    assert refused.exit_code == 2 and "--force" in refused.stderr
    faulty = bench.trigger("before: turn, do: who.points = 1 / (goal - 12)")
    assert bench.measure("simulate", flag, mine, "--force", "--with", faulty).exit_code == 1
    assert mine.read_text() == "my work"
    assert bench.measure("simulate", flag, mine, "--force").exit_code == 0
    assert "storm" in mine.read_text("utf-8")
    assert {path.name for path in Path().iterdir()} == {"hop.yaml", "rule.yaml", "mine"}


@pytest.mark.skipif(sys.platform == "win32", reason="needs a limit on the size of files")
def test_a_full_disk_loses_neither_the_result_nor_the_old_file(bench):
    Path("games.csv").write_text("my work")
    code = "import resource, rulerun.cli; resource.setrlimit(resource.RLIMIT_FSIZE, (999, 999)); rulerun.cli.main()"
    words = ["simulate", "hop.yaml", "--jobs", "1", "--json", "--csv", "games.csv", "--force"]
    result = subprocess.run([sys.executable, "-B", "-c", code, *words], capture_output=True, text=True)
    assert result.returncode == 1 and result.stderr.startswith("Could not write games.csv")
    assert json.loads(result.stdout)["complete"] and Path("games.csv").read_text() == "my work"
