rulerun: 1
name: Roll two and pick one
extends: jumanji
about: Roll the number die twice, and choose.

triggers:
  pick_one:
    about: Roll the number die twice, and move by the roll that you prefer.
    instead: movement_roll
    do: |
      let rolls = [movement_roll(who), movement_roll(who)]
      who chooses steps from distinct(rolls):
        asking "Which roll do you take?"
        prefer steps if who.progress + steps <= finish_line else 0
        result = steps
