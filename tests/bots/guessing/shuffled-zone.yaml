# yaml-language-server: $schema=../../../schemas/ruleset.schema.json
rulerun: 1
name: Shuffled zone
about: Cards that both players saw are turned face down and shuffled in the same turn.
players: {min: 2, max: 2}

cards:
  colours:
    red: {}
    blue: {}

zones:
  face_up: {starts_with: colours}
  face_down: {seen_by: nobody}

actions:
  turn:
    takes: {who: player}
    do: |
      draw(face_up, face_down)
      draw(face_up, face_down)
      shuffle(face_down)
      guess(who, next_player(who))

  guess:
    takes: {hider: player, guesser: player}
    do: |
      let truth = top(face_down) is red
      guesser chooses:
        asking "Which colour is on top?"
        "Red":
          win(guesser if truth else hider)
        "Blue":
          win(hider if truth else guesser)
