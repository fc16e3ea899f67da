rulerun: 1
ruleset: ../free-hand.yaml
given: |
  for who in players:
    for card in who.hand:
      put(card, discards)
scenarios:
  only_one_card_is_drawn:
    do: refill_hand(red)
    expect: count(red.hand) == 1
  two_cards_in_one_move:
    given: |
      put(the(shotgun), red.hand)
      put(the(adrenaline_rush), red.hand)
      red.has_played = true
    do: red.kills = movement_roll(red)
    rolls: {d6: 2}
    answers: adrenaline_rush
    expect:
      - red.kills == 4
      - can play(red, the(shotgun))
