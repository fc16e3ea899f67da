rulerun: 1
ruleset: ../twos-draw-two.yaml
players: 3
given: |
  for card in every(pack): put(card, stock)
  put(the(five_of_hearts), pile)
  suit_to_match = hearts
  for card in [two_of_hearts, king_of_clubs]: put(the(card), player1.hand)
  for card in [two_of_clubs, eight_of_spades, nine_of_hearts]: put(the(card), player2.hand)
  put(the(ace_of_clubs), player3.hand)
scenarios:
  the_next_player_draws_two:
    turns: 2
    answers: [two_of_hearts, {player2: Draw 2 cards, not_offered: [eight_of_spades, nine_of_hearts]}]
    expect: [count(player2.hand) == 5, owed == 0, active == player3]
  another_two_passes_the_total_on:
    turns: 4
    answers: [two_of_hearts, two_of_clubs, player3: Draw 4 cards, player1: king_of_clubs]
    winners: [player1]
    expect: count(player3.hand) == 5
