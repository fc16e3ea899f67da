# yaml-language-server: $schema=../../../schemas/ruleset.schema.json
rulerun: 1
name: Told in setup
about: Player2 was told the hidden state in the set-up.
players: {min: 2, max: 2}

state:
  game:
    secret: {default: 0, seen_by: nobody}

actions:
  setup:
    do: |
      secret = pick(1..4)
      tell next_player(first_player) "It is {secret}."

  turn:
    takes: {who: player}
    do: |
      if who != first_player:
        who chooses guess from 1..4:
          win(who if guess == secret else first_player)
