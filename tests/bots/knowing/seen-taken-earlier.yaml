# yaml-language-server: $schema=../../../schemas/ruleset.schema.json
rulerun: 1
name: Seen taken earlier
about: Player2 saw a face-up card go into player1's empty hand in an earlier turn.
players: {min: 2, max: 2}

cards:
  colours:
    red: {}
    blue: {}

zones:
  deck: {starts_with: colours, shuffled: true, seen_by: nobody}
  hand: {of: player, seen_by: owner}
  face_up: {seen_by: everyone}

actions:
  turn:
    takes: {who: player}
    do: |
      if who == first_player:
        let card = draw(deck, face_up)
        say "{who} turns up {card} and takes it."
        put(card, who.hand)
      else:
        guess(next_player(who), who)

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
