# yaml-language-server: $schema=../../../schemas/scenarios.schema.json
rulerun: 1
ruleset: ../crazy-eights.yaml
about: The five of hearts is on the pile, and the two of clubs on top of the stock.
given: |
  for card in every(pack): put(card, stock)
  put(the(two_of_clubs), stock)
  put(the(five_of_hearts), pile)
  suit_to_match = hearts
  for card in [king_of_hearts, five_of_clubs, eight_of_spades, nine_of_spades]: put(the(card), player1.hand)
  for card in [ace_of_diamonds, four_of_spades, queen_of_clubs]: put(the(card), player2.hand)
scenarios:
  match_the_suit_or_the_rank:
    turns: 1
    answers: [{player1: five_of_clubs, offered: [king_of_hearts, eight_of_spades], not_offered: [nine_of_spades]}]
    expect: [suit_to_match == clubs, "player2.playable == [the(queen_of_clubs)]"]

  an_eight_names_a_suit:
    turns: 2
    answers: [eight_of_spades, diamonds, {player2: ace_of_diamonds, not_offered: [four_of_spades]}]
    log: [names Diamonds, plays the Ace of diamonds]

  draw_until_you_can_play:
    about: A player with nothing to play is asked all the same, so the others cannot tell.
    active: player2
    given: "for card in [three_of_hearts, two_of_clubs]: put(the(card), stock)"
    turns: 1
    answers: [Draw a card, Draw a card, three_of_hearts]
    expect: [count(player2.hand) == 4, active == player1]

  a_limit_on_drawing:
    set: {draw_limit: 1}
    turns: 1
    answers: [Draw a card, Pass]
    expect: [count(player1.hand) == 5, active == player2]

  the_pile_becomes_the_stock:
    given: |
      for card in stock - top(stock): put(card, pile)
      put(the(five_of_hearts), pile)
    turns: 1
    answers: [Draw a card, king_of_hearts]
    expect: [count(pile) == 2, count(stock) == 43]
    log: The pile is shuffled

  the_last_card_wins:
    about: No suit is named for a last eight. An ace, a four and a queen cost 15.
    given: "for card in player1.hand where not card.wild: put(card, stock)"
    turns: 1
    answers: eight_of_spades
    winners: [player1]
    expect: [player1.score == 0, player2.score == -15]
    log: Player 2 is left with the Ace of

  the_fewest_points_win_a_blocked_game:
    set: {reshuffle: false}
    given: |
      for card in stock: put(card, pile)
      put(the(five_of_hearts), pile)
    turns: 3
    answers: [Pass, Pass, Pass]
    winners: [player2]
    expect: player1.points == 74

  an_eight_never_starts_the_pile:
    given: put(the(eight_of_clubs), stock)
    do: turn_up()
    expect: [top(pile) is not eight, the(eight_of_clubs) in stock]
