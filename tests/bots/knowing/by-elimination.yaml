# yaml-language-server: $schema=../../../schemas/ruleset.schema.json
rulerun: 1
name: By elimination
about: There are only two cards, so player2's own card gives away player1's.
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
      for who in players:
        draw(deck, who.hand)

  turn:
    takes: {who: player}
    do: |
      guess(who, next_player(who))

  guess:
    takes: {hider: player, guesser: player}
    do: |
      let truth = first(hider.hand) is red
      guesser chooses:
        asking "Which colour does the other player hold?"
        "Red":
          win(guesser if truth else hider)
        "Blue":
          win(hider if truth else guesser)
