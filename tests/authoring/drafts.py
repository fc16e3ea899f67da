"""Small rule files to edit. In a text, ‸ is the cursor."""

from rulerun.authoring.workspace import Workspace

GAME = """\
rulerun: 1
name: Fair
players: {min: 2, max: 2, seats: [ann, bob]}
include: [stalls.yaml]
options:
  goal: {about: The coins that win., default: 9}
  weather: {default: dry, choices: [dry, wet]}
dice:
  d6: {about: The plain die., sides: 6}
  coin: {faces: [heads, tails]}
state:
  player:
    coins: {about: What you can spend., default: 0}
    lucky: {default: false}
cards:
  prize:
    bear: {about: A big bear., tags: [soft], when: {during: turn}, effect: "earn(owner, 1)"}
zones:
  hand: {of: player}
  deck: {starts_with: prize}
actions:
  turn:
    takes: {who: player}
    do: |
      earn(who, roll(d6))
      who may choose rival from others(who):
        say "{roll_call}"
      if rich(who): win(who)
values:
  roll_call: {is: count(players)}
triggers:
  tip: {about: A coin more., after: earn, if: amount > 5, do: who.coins += 1}
"""
PART = """\
rulerun: 1
part_of: fair.yaml
actions:
  earn:
    about: Takes coins from the bank.
    takes: {who: player, amount: number}
    do: who.coins += amount
values:
  rich: {about: Has enough to win., takes: {who: player}, is: who.coins >= goal}
"""
HEADER = "rulerun: 1\nname: Mine\nextends: fair.yaml\n"
TRIGGER = HEADER + "triggers:\n  mine:\n    after: earn\n"
CARD = HEADER + "cards:\n  prize:\n    kite:\n      when: {after: earn}\n      targets: {victim: others(owner)}\n"
SCENARIO = "rulerun: 1\nruleset: fair.yaml\nscenarios:\n  one:\n"


def write_game(folder):
    folder.mkdir(exist_ok=True)
    (folder / "fair.yaml").write_text(GAME, encoding="utf-8")
    (folder / "stalls.yaml").write_text(PART, encoding="utf-8")


def draft(folder, text, name="mine.yaml", workspace=None):
    """The analysis of an unsaved text beside the game, and the offset of its cursor."""
    if not (folder / "fair.yaml").exists():
        write_game(folder)
    workspace = workspace or Workspace()
    workspace.set_text(folder / name, text.replace("‸", ""))
    return workspace.analyse(folder / name), text.find("‸")
