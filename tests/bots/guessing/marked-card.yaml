# yaml-language-server: $schema=../../../schemas/ruleset.schema.json
rulerun: 1
name: Marked card
about: The secret is state on a face-down card, set at random in setup.
players: {min: 2, max: 2}

cards:
  letters:
    envelope: {}

zones:
  face_down: {starts_with: letters, seen_by: nobody}

state:
  card:
    mark: {choices: [red, blue], default: red}

actions:
  setup:
    do: |
      top(face_down).mark = pick([red, blue])

  turn:
    takes: {who: player}
    do: |
      guess(who, next_player(who))

  guess:
    takes: {hider: player, guesser: player}
    do: |
      let truth = top(face_down).mark == red
      guesser chooses:
        asking "Which colour is it?"
        "Red":
          win(guesser if truth else hider)
        "Blue":
          win(hider if truth else guesser)
