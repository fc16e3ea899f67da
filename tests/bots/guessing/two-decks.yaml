# yaml-language-server: $schema=../../../schemas/ruleset.schema.json
rulerun: 1
name: Two decks
about: Player1 holds one card from each of two decks, and lays one of them face down in the same turn.
players: {min: 2, max: 2}

cards:
  red:
    cherry: {}
    ruby: {}
  blue:
    sea: {}
    sky: {}

zones:
  red_deck: {starts_with: red, shuffled: true, seen_by: nobody}
  blue_deck: {starts_with: blue, shuffled: true, seen_by: nobody}
  hand: {of: player, seen_by: owner}
  face_down: {seen_by: nobody}

actions:
  setup:
    do: |
      draw(red_deck, first_player.hand)
      draw(blue_deck, first_player.hand)

  turn:
    takes: {who: player}
    do: |
      who chooses card from who.hand:
        asking "Which card do you lay face down?"
        put(card, face_down)
        say "{who} lays a card face down."
      guess(who, next_player(who))

  guess:
    takes: {hider: player, guesser: player}
    do: |
      let truth = top(face_down) is red
      guesser chooses:
        asking "Which deck did it come from?"
        "Red":
          win(guesser if truth else hider)
        "Blue":
          win(hider if truth else guesser)
