rulerun: 1
ruleset: ../blind-card.yaml
set: {hand_size: 0}
given: |
  for card in every(chainsaw): put(card, blue.hand)
scenarios:
  only_once_in_a_turn:
    turns: 1
    bots: true
    answers: Take a card blind
    expect: count(blue.hand) == 1
    log: Red takes a card from Blue, unseen.
  not_from_an_empty_hand:
    active: blue
    turns: 1
    bots: true
    not_offered: Take a card blind
    expect: not any(red.hand)
