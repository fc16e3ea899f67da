"""Full disks, read-only places, files that are in the way, and saves that an editor has touched."""

import errno
import io
import json
import os
import stat
import subprocess
import sys

import pytest

import rulerun
from rulerun.saves import SaveError, journal, recording, resume, saves_folder
from suite.driving import play, position

posix = pytest.mark.skipif(os.name != "posix", reason="needs POSIX permissions and limits")


@pytest.fixture
def disk(monkeypatch):
    """A disk with `room` bytes left, or one that is `read_only`. Real permissions do not bind an administrator."""

    class File(io.FileIO):
        room, read_only = 10**9, None

        def __init__(self, path, mode, **more):
            if File.read_only and str(path).startswith(str(File.read_only)):
                raise PermissionError(errno.EACCES, "Permission denied")
            super().__init__(path, mode, **more)

        def write(self, data):
            if not File.room:
                raise OSError(errno.ENOSPC, "No space left on device")
            written = super().write(data[: File.room])
            File.room -= written
            return written

    monkeypatch.setattr(journal, "FileIO", File)
    return File


@pytest.mark.parametrize("room", [0, 100, 3000, 4000])
def test_on_a_full_disk_the_game_goes_on_and_is_saved_whole_once_there_is_room(start, disk, tmp_path, room):
    whole = start(path=tmp_path / "whole.jsonl")
    play(whole.game, 99)
    disk.room = room
    autosaved = start()
    play(autosaved.game, 5)
    (notice,) = autosaved.take_notices()
    assert "No space left on device" in notice and str(autosaved.path) in notice
    assert not autosaved.saved
    assert whole.path.read_bytes().startswith(autosaved.path.read_bytes())
    disk.room = 10**9
    play(autosaved.game, 99)
    assert ["nothing was lost" in notice for notice in autosaved.take_notices()] == [True]
    assert autosaved.saved and autosaved.path.read_bytes() == whole.path.read_bytes()


@posix
def test_the_systems_own_refusal_to_write_is_met_the_same_way(start):
    autosaved = start()
    autosaved.close()
    script = """
import resource, sys
from rulerun.saves import resume
from suite.driving import play
resource.setrlimit(resource.RLIMIT_FSIZE, (4000, 4000))
with resume(sys.argv[1]) as autosaved:
    print(bool(play(autosaved.game, 99).result), *autosaved.take_notices())
"""
    env = os.environ | {"PYTHONPATH": os.pathsep.join(sys.path)}
    said = subprocess.check_output([sys.executable, "-B", "-c", script, autosaved.path], env=env, text=True)
    assert said.startswith("True The game cannot be saved")
    with resume(autosaved.path) as again:
        assert again.game.turn > 1
        assert position(play(again.game, 99)) == position(play(autosaved.game, 99))


def test_in_a_read_only_folder_the_game_goes_on(start, disk, tmp_path):
    disk.read_only = tmp_path
    autosaved = start()
    assert play(autosaved.game, 99).result
    assert ["Permission denied" in notice for notice in autosaved.take_notices()] == [True]
    disk.read_only = None
    autosaved.close()
    assert recording(autosaved.path).result == autosaved.game.result


def test_a_file_where_the_saves_folder_should_be_stops_nothing(start, tmp_path, monkeypatch):
    (tmp_path / "taken").write_text("mine")
    monkeypatch.setenv("RULERUN_SAVES", str(tmp_path / "taken"))
    autosaved = start(path=None)
    assert play(autosaved.game, 99).result
    assert "cannot be saved" in autosaved.take_notices()[0]
    assert (tmp_path / "taken").read_text() == "mine"


def test_a_read_only_save_goes_on_in_a_copy(start, disk, tmp_path):
    autosaved = start()
    play(autosaved.game, 2)
    autosaved.close()
    data, disk.read_only = autosaved.path.read_bytes(), tmp_path
    with resume(autosaved.path) as again:
        assert again.path.parent == saves_folder() and str(again.path) in again.take_notices()[0]
        play(again.game, 99)
    assert autosaved.path.read_bytes() == data
    assert recording(again.path).log() == play(autosaved.game, 99).log()


def test_one_save_has_one_writer_but_any_number_of_readers(start):
    autosaved = start()
    with pytest.raises(SaveError, match="open in another game"):
        resume(autosaved.path)
    assert recording(autosaved.path).log() == autosaved.game.log()
    autosaved.close()
    with resume(autosaved.path), pytest.raises(SaveError, match="open in another game"):
        resume(autosaved.path)


def test_no_file_is_ever_overwritten(start, disk, tmp_path):
    mine = tmp_path / "mine.jsonl"
    disk.read_only = tmp_path
    late = start(path=mine)
    mine.write_text("my notes")
    disk.read_only = None
    play(late.game, 2)
    with pytest.raises(rulerun.UsageError, match="already exists"):
        start(path=mine)
    with pytest.raises(SaveError, match="not a game saved by rulerun"):
        resume(mine)
    assert not late.saved and mine.read_text() == "my notes"
    assert len({start(path=None).path for _ in range(4)}) == 4


@posix
def test_a_save_is_private_to_its_user(start, tmp_path):
    path = start(path=tmp_path / "new" / "game.jsonl").path
    assert (stat.S_IMODE(path.stat().st_mode), stat.S_IMODE(path.parent.stat().st_mode)) == (0o600, 0o700)


def test_a_missing_save_or_a_folder_is_wrong_usage(tmp_path):
    for read in (resume, recording):
        with pytest.raises(rulerun.UsageError, match="no such file"):
            read(tmp_path / "nothing.jsonl")
        with pytest.raises(rulerun.UsageError, match="not an ordinary file"):
            read(tmp_path)


def unescaped(text):
    return "".join(json.dumps(json.loads(line), ensure_ascii=False) + "\n" for line in text.splitlines())


FORMS = {
    "CRLF": lambda text: text.replace("\n", "\r\n").encode(),
    "CR": lambda text: text.replace("\n", "\r").encode(),
    "BOM": lambda text: text.encode("utf-8-sig"),
    "PowerShell": lambda text: text.replace("\n", "\r\n").encode("utf-16"),
    "UTF-16 BE": lambda text: ("\ufeff" + unescaped(text)).encode("utf-16-be"),
    "UTF-16, no mark": lambda text: text.encode("utf-16-le"),
    "UTF-32": lambda text: text.encode("utf-32"),
    "UTF-8 letters": lambda text: unescaped(text).encode(),
    "Windows-1252": lambda text: unescaped(text).replace("李", r"\u674e").encode("cp1252"),
    "no last line end": lambda text: text.rstrip().encode(),
    "blank lines and spaces": lambda text: text.replace("\n", " \xa0\n\n  ").encode(),
    "torn": lambda text: (text + '{"input":"si').encode(),
    "torn, then re-saved": lambda text: (text + '{"input":"si\r\n').encode("utf-16"),
    "torn within a letter": lambda text: (text + '{"input":"cr').encode("utf-16")[:-1],
    "zeros after a power cut": lambda text: text.encode() + bytes(500),
}


@pytest.mark.parametrize("form", FORMS)
def test_a_save_in_any_form_resumes_and_can_be_added_to(start, form):
    autosaved = start()
    play(autosaved.game, 3)
    autosaved.close()
    autosaved.path.write_bytes(FORMS[form](autosaved.path.read_text()))
    with resume(autosaved.path) as again:
        assert position(again.game) == position(autosaved.game)
        assert len(again.take_notices()) == form.startswith(("torn", "zeros"))
        play(again.game, 99)
    with resume(autosaved.path) as again:
        assert (again.take_notices(), position(again.game)) == ([], position(play(autosaved.game, 99)))


def test_a_save_reads_the_same_in_a_plain_ascii_locale(start):
    autosaved = start()
    autosaved.close()
    script = """
import sys
from rulerun.saves import resume
from suite.driving import play
with resume(sys.argv[1]) as autosaved:
    play(autosaved.game, 99)
"""
    env = {"LC_ALL": "C", "PYTHONUTF8": "0", "PYTHONCOERCECLOCALE": "0"}
    env["PYTHONPATH"] = os.pathsep.join(sys.path)
    subprocess.run([sys.executable, "-c", script, autosaved.path], env=os.environ | env, check=True)
    assert autosaved.path.read_bytes().isascii()
    assert recording(autosaved.path).log() == play(autosaved.game, 99).log()
    assert "Zoë 李" in autosaved.game.log()[0].text
