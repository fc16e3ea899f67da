"""The workshop writes only rule files, only in the served folder, and never over anything else."""

import base64
import errno
import os
import unicodedata
from types import SimpleNamespace

import pytest
import yaml

from rulerun import data
from rulerun.web import limits
from rulerun.web.limits import Refused
from rulerun.web.workshop.rule_files import RuleFiles
from rulerun.web.workshop.starters import renamed

RULE = "rulerun: 1\nname: Café ’n’ dice\nextends: pig\n"
LONGER = RULE + "about: More.\n"


@pytest.fixture
def files(tmp_path):
    (tmp_path / "served").mkdir()
    return RuleFiles(tmp_path / "served")


def contents(folder):
    return {path: path.read_bytes() for path in folder.rglob("*") if path.is_file()}


def refusal(files, name, text=LONGER, version=None):
    """Nothing in the folder or beside it may have changed."""
    before = contents(files.folder.parent)
    with pytest.raises(Refused) as raised:
        files.save(name, text, version)
    assert contents(files.folder.parent) == before
    return raised.value.code


def test_a_name_is_that_of_a_plain_file_on_every_system(files):
    ways_out = ["../a.yaml", "..\\a.yaml", "sub/a.yaml", str(files.folder.parent / "a.yaml"), "C:a.yaml", "..", ""]
    others = ["a.py", "a", "a.yaml.", "a.yaml ", "a.yaml:b", ".a.yaml", ".yaml", "a..yaml", "é" * 60 + ".yaml"]
    unseen = ["a\0.yaml", "a\n.yaml", "a\u202e.yaml", "\ud800.yaml", "CON.yaml", "nul.a.yaml", "com1 .yml"]
    assert {refusal(files, name) for name in ways_out + others + unseen} == {"bad-name"}
    for name in ("Mein Würfel 🎲.yaml", "v1.2.YML", "console.yaml", "بازی\u200cها.yaml", "山田\u3000太郎.yaml"):
        files.save(name, RULE, None)
        assert files.open(name).text == RULE


def test_a_title_gives_a_name_that_is_free(files):
    files.save("Dads-Rule.yaml", RULE, None)
    titles = ["Dad's rule!", "../../etc", "🎲", "con", "नियम", "x" * 500]
    names = ["dads-rule-2.yaml", "etc.yaml", "house-rule.yaml", "con-2.yaml", "नियम.yaml", "x" * 60 + ".yaml"]
    assert [files.free_name(title) for title in titles] == names


def test_nothing_that_is_there_is_written_over_unless_it_was_opened(files):
    files.save("café.yaml", RULE, None)
    (files.folder / "folder.yaml").mkdir()
    (outside := files.folder.parent / "outside.yaml").write_text(RULE, encoding="utf-8")
    (files.folder / "link.yaml").symlink_to(outside)
    (files.folder / "dangling.yaml").symlink_to(files.folder.parent / "absent.yaml")
    for name in ("café.yaml", "CAFÉ.yaml", unicodedata.normalize("NFD", "café.yaml"), "folder.yaml", "dangling.yaml"):
        assert refusal(files, name) == "name-taken"
    assert refusal(files, "link.yaml", version=files.version("café.yaml")) == "name-taken"
    with pytest.raises(Refused, match="is a link"):
        files.open("link.yaml")


def test_only_rule_files_are_read_or_written(files):
    for text in ("services:\n  db: {image: x}\n", "rulerun: 1\nscenarios: {}\n", ""):
        assert refusal(files, "new.yaml", text) == "not-rules"
        (files.folder / "other.yaml").write_text(text)
        assert refusal(files, "other.yaml", version=files.version("other.yaml")) == "not-rules"
        with pytest.raises(Refused, match="rule file"):
            files.open("other.yaml")
    assert refusal(files, "new.yaml", RULE + "# \ud83c") == "not-rules"
    files.save("half-written.yaml", RULE + "triggers: {a", None)


def test_a_change_on_the_disk_is_kept_even_if_it_comes_during_the_save(files, monkeypatch):
    path, version = files.folder / "a.yaml", files.save("a.yaml", RULE, None)
    with monkeypatch.context() as patch:
        patch.setattr(os, "fsync", lambda _: path.write_text(RULE + "# theirs\n", encoding="utf-8"))
        with pytest.raises(Refused, match="changed outside"):
            files.save("a.yaml", LONGER, version)
    assert refusal(files, "a.yaml", version=version) == "changed-on-disk"
    assert contents(files.folder) == {path: (RULE + "# theirs\n").encode()}


def test_a_full_disk_leaves_the_old_file_and_no_other(files, monkeypatch):
    def fill(_):
        raise OSError(errno.ENOSPC, "No space left on device")

    version = files.save("a.yaml", RULE, None)
    monkeypatch.setattr(os, "fsync", fill)
    assert refusal(files, "a.yaml", version=version) == refusal(files, "b.yaml") == "not-possible"


def saved_with_more(files, content, more="about: More.\n"):
    (path := files.folder / "a.yaml").write_bytes(content)
    path.chmod(0o640)
    opened = files.open("a.yaml")
    files.save("a.yaml", opened.text + more, opened.version)
    assert path.stat().st_mode & 0o777 == 0o640
    return path.read_bytes()


@pytest.mark.parametrize("line_end", ["\n", "\r\n", "\r"])
@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "utf-16-be", "utf-32", "cp1252"])
def test_a_file_keeps_its_encoding_its_line_ends_and_its_permissions(files, encoding, line_end):
    before, after = (text.replace("\n", line_end).encode(encoding) for text in (RULE, LONGER))
    assert saved_with_more(files, before) == after


def test_letters_that_were_misread_are_written_back_as_they_were(files):
    rule = RULE.replace("Café ’n’ dice", "Кости")
    assert saved_with_more(files, rule.encode("cp1251")).decode("cp1251") == rule + "about: More.\n"


@pytest.mark.parametrize("more", ["about: 🎲\n", "about: Ã©\n"], ids=["no such letter", "would be read as UTF-8"])
def test_what_the_old_encoding_cannot_hold_is_saved_as_utf8(files, more):
    content = RULE.replace("\n", "\r\n").encode("cp1252")
    assert saved_with_more(files, content, more) == (RULE + more).replace("\n", "\r\n").encode()


def test_mixed_line_ends_stay_until_the_text_changes_and_then_the_commonest_is_used(files):
    mixed = RULE.replace("\n", "\r\n", 1).encode()
    assert (saved_with_more(files, mixed, ""), saved_with_more(files, mixed)) == (mixed, LONGER.encode())


@pytest.mark.parametrize("key", ["name: ", '"name": ', "name : ", "name: >-\n  The\n\n  "])
def test_a_copy_gets_its_new_name_however_the_old_one_was_written(key):
    copy = renamed(RULE.replace("name: ", key), "Mine (my copy)")
    assert yaml.safe_load(copy) == {"rulerun": 1, "name": "Mine (my copy)", "extends": "pig"}


def test_a_name_is_one_that_the_system_can_spell(files, monkeypatch):
    with monkeypatch.context() as patch:
        patch.setattr("rulerun.web.workshop.file_names.os", SimpleNamespace(fsencode=lambda name: name.encode("ascii")))
        assert (refusal(files, "é.yaml"), files.free_name("骰子")) == ("bad-name", "house-rule.yaml")


def test_nothing_is_saved_among_the_bundled_files(files, monkeypatch):
    version = files.save("game.yaml", RULE, None)
    for setting, folder in (("RULESETS", files.folder), ("EXAMPLES", files.folder.parent)):
        with monkeypatch.context() as patch:
            patch.setattr(data, setting, folder)
            assert refusal(files, "game.yaml", version=version) == refusal(files, "new.yaml") == "bundled"


def test_no_file_is_saved_that_the_lobby_has_no_room_to_list(files, monkeypatch):
    monkeypatch.setattr(limits, "LOCAL_FILES", 1)
    version = files.save("a.yaml", RULE, None)
    assert refusal(files, "b.yaml") == "full" and files.save("a.yaml", LONGER, version) != version


def test_a_save_that_is_sent_twice_makes_one_file_which_the_lobby_offers(host, tmp_path):
    first, second = (host.ask("workshop/save", title="My rule", text=RULE) for _ in range(2))
    assert first == second and os.listdir(tmp_path) == ["my-rule.yaml"]
    offers = {offer["key"]: offer for offer in host.ask("shelf")["offers"]}
    assert first["key"] in offers["pig"]["house_rules"] and offers[first["key"]]["file"] == "my-rule.yaml"


def test_a_friends_file_is_read_however_it_was_saved(host, tmp_path):
    def receive(content):
        return host.ask("workshop/receive", file="Ann's rule (1).yaml.txt", content=base64.b64encode(content).decode())

    forms = [RULE.encode(encoding) for encoding in ("utf-8", "utf-8-sig", "utf-16", "utf-16-be", "utf-32", "cp1252")]
    forms += [RULE.replace(*pair).encode() for pair in (("\n", "\r\n"), ("\n", "\r"), (" ", "\xa0"))]
    assert [receive(form) for form in forms] == [{"name": "anns-rule-1.yaml", "text": RULE}] * len(forms)
    strangers = [b"", b"\x89PNG\r\n\x1a\n\0\0\x81", b"PK\3\4", b"Hello!", RULE.encode() + b"# \xe9"]
    assert {receive(content)["code"] for content in strangers} == {"not-rules"}
    assert os.listdir(tmp_path) == []
