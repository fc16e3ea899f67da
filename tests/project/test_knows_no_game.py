import re
from pathlib import Path

ROOT = Path(__file__).resolve().parents[2]
GAME_WORDS = re.compile(
    r"jumanji|zombi|rhino|doomsday|hourglass|helipad|jail|straightjacket|bullet\b|tic.tac|connect.four|kuhn|chutes",
    re.IGNORECASE,
)


def test_the_interpreter_holds_no_word_of_any_game():
    files = [
        path
        for folder in ("interpreter", "grammar", "schemas")
        for path in (ROOT / folder).rglob("*")
        if path.is_file() and "__pycache__" not in path.parts
    ]
    assert len(files) > 50
    found = {str(path): words for path in files if (words := GAME_WORDS.findall(path.read_text(encoding="utf-8")))}
    assert found == {}


def test_the_base_game_does_not_mention_the_jail():
    files = [ROOT / "rulesets/zombies.yaml", ROOT / "rulesets/dodge.yaml", *(ROOT / "rulesets/zombies").iterdir()]
    assert [path.name for path in files if re.search("jail|jacket", path.read_text(encoding="utf-8"), re.I)] == []
