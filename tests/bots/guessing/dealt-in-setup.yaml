# yaml-language-server: $schema=../../../schemas/ruleset.schema.json
rulerun: 1
name: Dealt in setup
about: The secret is a card dealt to player1 in setup.
players: {min: 2, max: 2}

cards:
  colours:
    red: {}
    blue: {}

zones:
  deck: {starts_with: colours, shuffled: true, seen_by: nobody}
  hand: {of: player, seen_by: owner}

actions:
  setup:
    do: |
      draw(deck, first_player.hand)

  turn:
    takes: {who: player}
    do: |
      guess(who, next_player(who))

  guess:
    takes: {hider: player, guesser: player}
    do: |
      let truth = first(hider.hand) is red
      guesser chooses:
        asking "Which colour is it?"
        "Red":
          win(guesser if truth else hider)
        "Blue":
          win(hider if truth else guesser)
