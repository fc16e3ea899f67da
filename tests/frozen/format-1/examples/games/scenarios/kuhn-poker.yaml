# yaml-language-server: $schema=../../../schemas/scenarios.schema.json
rulerun: 1
ruleset: ../kuhn-poker.yaml
given: |
  put(the(queen), deck)
  put(the(jack), player1.hand)
  put(the(king), player2.hand)
scenarios:
  two_checks_show_the_cards:
    turns: 2
    answers: [Check, Check]
    winners: [player2]
    expect: [player2.winnings == 1, player1.winnings == -1]
    log: [shows the Jack, shows the King]

  a_bluff_takes_the_ante:
    turns: 2
    answers: [Bet, Fold]
    winners: [player1]
    expect: player1.winnings == 1

  a_called_bet_doubles_the_stakes:
    turns: 3
    answers: [player1: Check, player2: Bet, player1: Call]
    winners: [player2]
    expect: [player2.winnings == 2, player1.winnings == -2]
