import pytest

from rulerun.lab.processes import cores


@pytest.hookimpl(optionalhook=True)
def pytest_xdist_auto_num_workers():
    """One more than the cores, since the tests of screens mostly wait."""
    return 1 + cores()


@pytest.fixture(autouse=True)
def private_saves(tmp_path_factory, monkeypatch):
    monkeypatch.setenv("RULERUN_SAVES", str(tmp_path_factory.mktemp("saves")))
