# yaml-language-server: $schema=../../../schemas/ruleset.schema.json
rulerun: 1
name: Told to other
about: The secret is picked in the same turn, and told to player1 only.
players: {min: 2, max: 2}

state:
  game:
    secret: {choices: [red, blue], default: red, seen_by: nobody}

actions:
  turn:
    takes: {who: player}
    do: |
      secret = pick([red, blue])
      tell who "The colour is {secret}."
      guess(who, next_player(who))

  guess:
    takes: {hider: player, guesser: player}
    do: |
      let truth = secret == red
      guesser chooses:
        asking "Which colour is it?"
        "Red":
          win(guesser if truth else hider)
        "Blue":
          win(hider if truth else guesser)
