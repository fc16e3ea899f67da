# yaml-language-server: $schema=../../../schemas/ruleset.schema.json
rulerun: 1
name: Drawn tile
about: The secret is a tile that player1 draws from a shuffled stack in the same turn.
players: {min: 2, max: 2}

boards:
  map: {tiles: {size: 1}}

spaces:
  floor: {letter: f, exit: true}

tiles:
  colours:
    red: {layout: f}
    blue: {layout: f}

zones:
  stack: {starts_with: colours, shuffled: true, seen_by: nobody}
  rack: {of: player, holds: tile, seen_by: owner}

actions:
  turn:
    takes: {who: player}
    do: |
      draw(stack, who.rack)
      guess(who, next_player(who))

  guess:
    takes: {hider: player, guesser: player}
    do: |
      let truth = first(hider.rack) is red
      guesser chooses:
        asking "Which colour is it?"
        "Red":
          win(guesser if truth else hider)
        "Blue":
          win(hider if truth else guesser)
