# yaml-language-server: $schema=../../../schemas/ruleset.schema.json
rulerun: 1
name: Shuffled list
about: The secret is only a variable, made by shuffled in the same turn.
players: {min: 2, max: 2}

values:
  colours:
    is: "['red', 'blue']"

actions:
  turn:
    takes: {who: player}
    do: |
      guess(who, next_player(who))

  guess:
    takes: {hider: player, guesser: player}
    do: |
      let truth = first(shuffled(colours)) == 'red'
      guesser chooses:
        asking "Which colour is it?"
        "Red":
          win(guesser if truth else hider)
        "Blue":
          win(hider if truth else guesser)
