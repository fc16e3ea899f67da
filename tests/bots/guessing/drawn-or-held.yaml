# yaml-language-server: $schema=../../../schemas/ruleset.schema.json
rulerun: 1
name: Drawn or held
about: A card is revealed in the same turn, but whether it was just drawn or already held stays secret.
players: {min: 2, max: 2}

cards:
  colours:
    red: {}
    blue: {}

zones:
  deck: {starts_with: colours, shuffled: true, seen_by: nobody}
  hand: {of: player, seen_by: owner}
  face_up: {seen_by: everyone}

state:
  game:
    was_drawn: {default: false, seen_by: nobody}

actions:
  setup:
    do: |
      draw(deck, first_player.hand)

  turn:
    takes: {who: player}
    do: |
      let drawn = draw(deck, who.hand)
      who chooses card from who.hand:
        asking "Which card do you play?"
        was_drawn = card == drawn
        put(card, face_up)
        say "{who} plays {card}."
      guess(who, next_player(who))

  guess:
    takes: {hider: player, guesser: player}
    do: |
      let truth = was_drawn
      guesser chooses:
        asking "Was that card just drawn, or already held?"
        "Drawn":
          win(guesser if truth else hider)
        "Held":
          win(hider if truth else guesser)
