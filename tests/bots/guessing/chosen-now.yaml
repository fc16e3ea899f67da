# yaml-language-server: $schema=../../../schemas/ruleset.schema.json
rulerun: 1
name: Chosen now
about: The secret is hidden state, chosen by player1 in the same turn.
players: {min: 2, max: 2}

state:
  player:
    secret: {choices: [red, blue], default: red, seen_by: owner}

actions:
  turn:
    takes: {who: player}
    do: |
      who chooses colour from [red, blue]:
        asking "Which colour do you think of?"
        who.secret = colour
      guess(who, next_player(who))

  guess:
    takes: {hider: player, guesser: player}
    do: |
      let truth = hider.secret == red
      guesser chooses:
        asking "Which colour is it?"
        "Red":
          win(guesser if truth else hider)
        "Blue":
          win(hider if truth else guesser)
