rulerun: 1
ruleset: ../pick-one.yaml
scenarios:
  the_player_picks:
    turns: 1
    rolls: {number: [8, 6, 5]}
    answers: [{red: "6", offered: "8"}]
    expect: red.progress == 6
  equal_rolls_need_no_question:
    turns: 1
    rolls: {number: [6, 6, 5]}
    expect: red.progress == 6
