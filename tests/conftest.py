import pytest


@pytest.fixture(autouse=True)
def private_saves(tmp_path_factory, monkeypatch):
    monkeypatch.setenv("RULERUN_SAVES", str(tmp_path_factory.mktemp("saves")))
