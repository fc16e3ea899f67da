# yaml-language-server: $schema=../../../schemas/scenarios.schema.json
rulerun: 1
ruleset: ../tic-tac-toe.yaml
scenarios:
  a_diagonal_wins:
    turns: 5
    answers: [a1, a2, b2, a3, c3]
    winners: [crosses]
    log: three in a line

  a_square_is_marked_once:
    turns: 2
    answers: [crosses: b2, {noughts: a1, not_offered: [b2]}]
    expect: space_at(squares, 2, 2).mark == crosses

  a_full_board_is_a_tie:
    about: The last square is the only answer, so nobody is asked for it.
    turns: 9
    answers: [b2, a1, a2, c2, b1, b3, a3, c1]
    winners: []
    log: [Crosses marks c3, the board is full]
