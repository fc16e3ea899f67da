rulerun: 1
ruleset: ../sevens-swap.yaml
players: 3
given: |
  for card in every(pack): put(card, stock)
  put(the(five_of_hearts), pile)
  suit_to_match = hearts
  put(the(seven_of_hearts), player1.hand)
  put(the(two_of_clubs), player2.hand)
  put(the(ace_of_spades), player3.hand)
scenarios:
  a_seven_swaps_hands:
    given: "for card in [king_of_clubs, queen_of_clubs]: put(the(card), player1.hand)"
    turns: 1
    answers: [seven_of_hearts, player3]
    expect:
      - count(player1.hand) == 1 and the(ace_of_spades) in player1.hand
      - count(player3.hand) == 2 and the(king_of_clubs) in player3.hand
      - active == player2
  a_last_seven_wins:
    turns: 1
    answers: seven_of_hearts
    winners: [player1]
