rulerun: 1
ruleset: ../less-stalling.yaml
set: {hand_size: 0}
scenarios:
  four_cards_fewer:
    expect: [count(deck) == 46, count(every(fear)) == 1, count(every(brain_cramp)) == 1]
