# yaml-language-server: $schema=../../../schemas/ruleset.schema.json
rulerun: 1
name: Picked in setup
about: The secret is hidden state, set by pick in setup.
players: {min: 2, max: 2}

state:
  game:
    secret: {choices: [red, blue], default: red, seen_by: nobody}

actions:
  setup:
    do: |
      secret = pick([red, blue])

  turn:
    takes: {who: player}
    do: |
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
