# yaml-language-server: $schema=../../../schemas/ruleset.schema.json
rulerun: 1
name: Clue in setup
about: Open state from the set-up gives the hidden state away.
players: {min: 2, max: 2}

state:
  game:
    secret: {default: 0, seen_by: nobody}
    clue: {default: 0}

actions:
  setup:
    do: |
      secret = pick(1..4)
      clue = secret + 10

  turn:
    takes: {who: player}
    do: |
      if who != first_player:
        who chooses guess from 1..4:
          win(who if guess == secret else first_player)
