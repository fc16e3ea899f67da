rulerun: 1
ruleset: ../doubles.yaml
scenarios:
  doubles_go_again:
    about: Two threes reach a Wait space, and the roll that frees red does not count.
    turns: 1
    rolls: {number: [3, 3, 1, 4]}
    expect: [red.progress == 6, active == red]
  other_rolls_pass_the_turn:
    turns: 1
    rolls: {number: [2, 4, 4, 4]}
    expect: [red.progress == 6, active == green]
