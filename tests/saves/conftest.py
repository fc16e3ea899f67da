from pathlib import Path

import pytest

import rulerun
from rulerun.saves import Seat, begin, save_reader

MARKET = Path(__file__).with_name("market.yaml")


@pytest.fixture(scope="session")
def market():
    return rulerun.load(MARKET)


@pytest.fixture
def start(market, tmp_path):
    """Begins a saved game, which is closed at the end of the test."""
    started = []

    def start(rules=market, **changes):
        seats = {"north": Seat("Zoë 李"), "east": Seat("Bot", "hinted")}
        started.append(begin(rules, seats, **{"seed": 3, "path": tmp_path / "game.jsonl", **changes}))
        return started[-1]

    yield start
    for autosaved in started:
        autosaved.close()


@pytest.fixture
def quickly(market, monkeypatch):
    """For tests that resume thousands of times: the rules are compiled once, and the disk is not waited for."""
    read = save_reader._rules
    same = lambda header: header.bundle == market.document.bundle and list(header.seats) == ["north", "east"]  # noqa: E731
    monkeypatch.setattr(save_reader, "_rules", lambda path, header: market if same(header) else read(path, header))
    monkeypatch.setattr("os.fsync", lambda handle: None)
