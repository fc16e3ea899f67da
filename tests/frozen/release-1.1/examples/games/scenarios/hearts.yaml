# yaml-language-server: $schema=../../../schemas/scenarios.schema.json
rulerun: 1
ruleset: ../hearts.yaml
about: Each scenario starts with all the cards back in the deck, and deals the few that it needs.
given: |
  for card in every(pack): put(card, deck)
  leader = north
scenarios:
  three_cards_go_to_the_left:
    given: |
      for card in every(clubs): put(card, north.hand)
      for card in every(diamonds): put(card, east.hand)
      for card in every(spades): put(card, south.hand)
      for card in every(hearts): put(card, west.hand)
    do: pass_cards()
    answers:
      - west: [ace_of_hearts, king_of_hearts, two_of_hearts]
      - north: [two_of_clubs, three_of_clubs, four_of_clubs]
      - east: [two_of_diamonds, three_of_diamonds, four_of_diamonds]
      - south: [queen_of_spades, king_of_spades, ace_of_spades]
    expect:
      - the(two_of_clubs) in east.hand
      - the(queen_of_spades) in west.hand
      - the(ace_of_hearts) in north.hand
      - all(count(who.hand) == 13 for who in players)
    log: [North passes 3 cards to East]

  passing_goes_round:
    do: end_hand()
    bots: true
    expect: [direction == right, north.receiver == west, the(two_of_clubs) in leader.hand]
    then:
      - {given: "for card in every(pack): put(card, deck)", do: end_hand(), bots: true, expect: north.receiver == south}
      - {given: "for card in every(pack): put(card, deck)", do: end_hand(), log: No cards are passed}
      - {given: "for card in every(pack): put(card, deck)", do: end_hand(), bots: true, expect: direction == left}

  the_first_trick:
    about: The two of clubs is led, East must follow suit, and South and West may not throw points.
    active: north
    given: |
      for card in [two_of_clubs, ace_of_clubs, ace_of_diamonds]: put(the(card), north.hand)
      for card in [five_of_clubs, king_of_clubs, two_of_diamonds]: put(the(card), east.hand)
      for card in [queen_of_spades, ace_of_spades, two_of_spades]: put(the(card), south.hand)
      for card in [two_of_hearts, king_of_diamonds, six_of_diamonds]: put(the(card), west.hand)
    turns: 4
    answers:
      - {east: king_of_clubs, offered: [five_of_clubs], not_offered: [two_of_diamonds]}
      - {south: ace_of_spades, not_offered: [queen_of_spades]}
      - {west: king_of_diamonds, not_offered: [two_of_hearts]}
    expect: [active == east, count(east.won) == 4, east.points == 0]
    log: [North leads the 2 of clubs, East takes the trick.]

  hearts_must_be_broken:
    active: north
    given: |
      put(the(two_of_clubs), north.won)
      for card in [three_of_clubs, four_of_clubs, two_of_hearts]: put(the(card), north.hand)
      for card in [ace_of_clubs, two_of_spades, three_of_hearts]: put(the(card), east.hand)
      for card in [queen_of_spades, three_of_spades, four_of_spades]: put(the(card), south.hand)
      for card in [ace_of_hearts, five_of_spades, six_of_spades]: put(the(card), west.hand)
    turns: 3
    answers: [{north: three_of_clubs, not_offered: [two_of_hearts]}, south: queen_of_spades]
    expect: not hearts_broken
    then:
      - turns: 2
        answers: [west: ace_of_hearts, east: three_of_hearts]
        expect: east.points == 14
        log: [Hearts are broken, "East takes the trick, and 14 points"]

  the_queen_may_break_hearts:
    set: {queen_breaks_hearts: true}
    do: play_card(north, the(queen_of_spades))
    expect: hearts_broken

  a_hand_of_only_hearts_may_lead_one:
    given: |
      put(the(two_of_clubs), north.won)
      put(the(two_of_hearts), north.hand)
    do: hearts_broken = false
    expect: north.playable == [the(two_of_hearts)]

  shooting_the_moon:
    set: {target: 1}
    given: |
      for card in every(hearts) + the(queen_of_spades): put(card, south.won)
      put(the(two_of_clubs), east.won)
      south.points = 26
    do: end_hand()
    winners: [south]
    expect: [south.total == 0, north.total == 26, east.total == 26, west.total == 26]
    log: South shoots the moon

  the_lowest_totals_win_at_the_target:
    given: |
      for card in every(hearts): put(card, north.won)
      put(the(queen_of_spades), east.won)
      north.points = 13
      east.points = 13
      north.total = 87
      south.total = 40
      west.total = 13
    do: end_hand()
    winners: [east, west]
    expect: [north.total == 100, east.score == -13]
