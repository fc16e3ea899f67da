rulerun: 1
name: Five lives
extends: jumanji
about: Five lives each take the place of the Doomsday Grid, so start with no cards on it. With none you are out.

remove: [zones.doomsday, triggers.jungle_wins, figures.grid_cards]
state: {player: {lives: {default: 5, min: 0}}}
change:
  actions.doom:
    about: A card that beats the rescuers costs the player on turn a life. With none you are out. The last one left wins.
    do: |
      put(card, discards)
      active.lives -= 1
      say "{active} loses a life, and has {active.lives} left." if active.lives > 0 else "{active} is out of the game."
      if active.lives == 0: sit_out(active)
      if count(players) == 1: win(players, "the last one left")
      if active.out: stop turn
