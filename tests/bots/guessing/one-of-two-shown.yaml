# yaml-language-server: $schema=../../../schemas/ruleset.schema.json
rulerun: 1
name: One of two shown
about: One card of a hand of two is shown, which says nothing about the other.
players: {min: 2, max: 2}

cards:
  colours:
    red: {}
    blue: {}
  decoys:
    joker: {}

zones:
  deck: {starts_with: colours, shuffled: true, seen_by: nobody}
  hand: {of: player, seen_by: owner}

actions:
  setup:
    do: |
      draw(deck, first_player.hand)
      put(the(joker), first_player.hand)
      shuffle(first_player.hand)

  turn:
    takes: {who: player}
    do: |
      show(the(joker), next_player(who))
      say "{who} shows {the(joker)}."
      guess(who, next_player(who))

  guess:
    takes: {hider: player, guesser: player}
    do: |
      let truth = any(card in hider.hand where card is red)
      guesser chooses:
        asking "Which colour is the other card?"
        "Red":
          win(guesser if truth else hider)
        "Blue":
          win(hider if truth else guesser)
