# yaml-language-server: $schema=../../../schemas/ruleset.schema.json
rulerun: 1
name: Chosen earlier
about: The secret is hidden state, chosen by player1 in an earlier turn.
players: {min: 2, max: 2}

state:
  player:
    secret: {choices: [red, blue], default: red, seen_by: owner}

actions:
  turn:
    takes: {who: player}
    do: |
      if who == first_player:
        who chooses colour from [red, blue]:
          asking "Which colour do you think of?"
          who.secret = colour
      else:
        guess(next_player(who), who)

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
