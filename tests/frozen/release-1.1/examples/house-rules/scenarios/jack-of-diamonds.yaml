rulerun: 1
ruleset: ../jack-of-diamonds.yaml
given: "for card in every(pack): put(card, deck)"
scenarios:
  the_jack_takes_ten_off:
    given: "for card in [ace_of_diamonds, jack_of_diamonds, two_of_hearts, two_of_diamonds]: put(the(card), trick)"
    do: take_trick(north)
    expect: north.points == -9
  the_moon_does_not_need_the_jack:
    set: {target: 1}
    given: |
      for card in every(hearts) + the(queen_of_spades): put(card, south.won)
      put(the(jack_of_diamonds), east.won)
      south.points = 26
      east.points = -10
    do: end_hand()
    winners: [south]
    expect: [south.total == 0, east.total == 16, west.total == 26]
