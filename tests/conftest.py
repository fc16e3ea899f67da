import gc

import pytest

from rulerun.lab.processes import cores


@pytest.hookimpl(optionalhook=True)
def pytest_xdist_auto_num_workers():
    """One more than the cores, since the tests of screens mostly wait."""
    return 1 + cores()


def pytest_collection_modifyitems(items):
    """The tests of screens go first, so that one worker waits for them while the others compute."""
    items.sort(key=lambda item: item.path.parent.name not in ("web", "workshop", "terminal"))


def pytest_collection_finish():
    """Compiled rules are many objects that all stay. At the usual pace, looking them over takes a third of the time."""
    gc.freeze()
    gc.set_threshold(200_000)


@pytest.fixture(autouse=True)
def private_saves(tmp_path_factory, monkeypatch):
    monkeypatch.setenv("RULERUN_SAVES", str(tmp_path_factory.mktemp("saves")))
