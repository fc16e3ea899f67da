rulerun: 1
name: Tricks
about: A made-up game of one trick, for any number of players and cards. It is there to be drawn.
players: {min: 2, max: 8}

options:
  dealt: {default: 5, min: 1, max: 50}

cards:
  pack:
    playing_card: {copies: 2, suit: [clubs, diamonds, spades, hearts], rank: [2, 3, 4, 5, 6, 7, 8, 9, 10, jack, queen, king, ace]}

zones:
  deck: {starts_with: pack, shuffled: true, seen_by: nobody}
  trump: {look: {style: spread}}
  trick: {look: {style: trick}}
  hand: {of: player, seen_by: owner, look: {style: fan}}

actions:
  setup:
    do: |
      draw(deck, trump)
      for who in players:
        for n in 1..dealt: draw(deck, who.hand)
  turn:
    takes: {who: player}
    do: |
      who must choose card from who.hand:
        put(card, trick)
      if turn_number > count(players): win(who)
