# yaml-language-server: $schema=../../../schemas/scenarios.schema.json
rulerun: 1
ruleset: ../pig.yaml
scenarios:
  holding_banks_the_points:
    turns: 1
    rolls: {die: [4, 6]}
    answers: [Roll, Roll, Hold]
    expect: [player1.banked == 10, player1.at_risk == 0, active == player2]

  a_one_loses_only_what_is_at_risk:
    given: player1.banked = 30
    turns: 1
    rolls: {die: [5, 1]}
    answers: [Roll, Roll]
    expect: [player1.banked == 30, player1.at_risk == 0]
    log: loses 5 points

  enough_to_win_is_held:
    given: player1.banked = 97
    turns: 1
    rolls: {die: 3}
    answers: [Roll]
    winners: [player1]
