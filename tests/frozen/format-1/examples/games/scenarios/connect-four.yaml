# yaml-language-server: $schema=../../../schemas/scenarios.schema.json
rulerun: 1
ruleset: ../connect-four.yaml
scenarios:
  discs_stack_up:
    turns: 2
    answers: [{red: d1, not_offered: [d2]}, {yellow: d2, not_offered: [d1, d3]}]
    expect: space_at(rack, 4, 3) in openings

  a_full_column_closes:
    turns: 6
    answers: [a1, a2, a3, a4, a5, a6]
    expect: count(openings) == 6

  a_diagonal_wins:
    turns: 11
    answers: [a1, b1, b2, c1, c2, d1, c3, d2, g1, d3, d4]
    winners: [red]

  a_shorter_line:
    set: {line_length: 3}
    turns: 5
    answers: [a1, a2, b1, b2, c1]
    winners: [red]
