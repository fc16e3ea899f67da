rulerun: 1
name: Two dice, and doubles go again
extends: jumanji
about: Move by two six-sided dice, and go again after a double.

change:
  dice.number: {sides: 6, count: 2}
state:
  game:
    rolled_doubles: {default: false}
triggers:
  note_doubles:
    about: Both dice of a movement roll may show the same.
    after: movement_roll
    do: rolled_doubles = number.showing[1] == number.showing[2]
  doubles_go_again: {about: Then you go again., adjust: next_player, if: rolled_doubles and can turn(who), to: who}
