# yaml-language-server: $schema=../../../schemas/ruleset.schema.json
rulerun: 1
name: Top card shown
about: The top card of the deck is shown to player2 in the same turn.
players: {min: 2, max: 2}

cards:
  colours:
    red: {}
    blue: {}

zones:
  deck: {starts_with: colours, shuffled: true, seen_by: nobody}

actions:
  turn:
    takes: {who: player}
    do: |
      show(top(deck), next_player(who))
      guess(who, next_player(who))

  guess:
    takes: {hider: player, guesser: player}
    do: |
      let truth = top(deck) is red
      guesser chooses:
        asking "Which colour is on top?"
        "Red":
          win(guesser if truth else hider)
        "Blue":
          win(hider if truth else guesser)
