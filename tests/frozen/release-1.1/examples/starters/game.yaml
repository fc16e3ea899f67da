# yaml-language-server: $schema=../../schemas/ruleset.schema.json
rulerun: 1
name: My game
about: Roll the die and collect points. The first to reach the goal wins.
players: {min: 2, max: 4}

# Options can be changed at the table, as in `--set goal=30`.
options:
  goal: {default: 20, min: 1, max: 500, about: The points that win.}

dice:
  die: {sides: 6}

# State is what the game remembers. This gives each player `who.points`.
state:
  player:
    points: {default: 0, about: Points collected so far.}

# An action does something. `turn` is called for each player in turn.
actions:
  turn:
    about: Roll the die. Keep the roll, or roll once more and keep that.
    takes: {who: player}
    do: |
      let pips = roll(die)
      who chooses:
        asking "You rolled {pips}."
        "Keep it":
          prefer pips - 3  # Bots take the answer with the highest hint.
          collect(who, pips)
        "Roll again":
          collect(who, roll(die))

  collect:
    about: Add to your points.
    takes: {who: player, amount: number}
    do: |
      who.points += amount
      say "{who} collects {amount}, and has {who.points}."

# A trigger runs before, instead of or after an action, and knows its parameters.
triggers:
  goal_wins:
    about: The first to reach the goal wins.
    after: collect
    if: who.points >= goal
    do: win(who, "first to {goal}")
