# yaml-language-server: $schema=../../../schemas/scenarios.schema.json
rulerun: 1
ruleset: ../nine-mens-morris.yaml
scenarios:
  a_mill_captures:
    turns: 5
    answers: [a1, {black: b2, not_offered: [a1]}, d1, d2, g1, {white: b2, offered: [d2], not_offered: [a1]}]
    expect: [black.men_left == 8, black.in_hand == 7, white.in_hand == 6]
    log: [White has made a mill., White captures the man on b2. Black has 8 left.]

  a_diagonal_is_no_mill:
    turns: 5
    answers: [a1, d6, b2, d7, c3]
    expect: black.men_left == 9

  no_mill_crosses_the_middle:
    turns: 5
    answers: [b4, d6, c4, d7, e4]
    expect: black.men_left == 9

  men_in_a_mill_are_safe:
    turns: 11
    answers: [a1, a7, d1, d7, c3, g7, c3, b4, e5, f4, d5, g1, {white: e5, offered: [d5], not_offered: [a7, d7, g7]}]
    expect: black.men_left == 8

  unless_there_are_no_others:
    turns: 7
    answers: [a1, a7, d1, d7, c3, g7, c3, g1, {white: d7, offered: [a7, g7]}]
    expect: black.men_left == 8

  two_mills_at_once_capture_one_man:
    turns: 9
    answers: [a4, b6, a7, f6, d1, c3, g1, e5, a1, c3]
    expect: black.men_left == 8

  a_man_slides_to_the_next_point:
    set: {men_each: 4}
    turns: 9
    answers: [a1, a4, d2, d1, f4, b6, c5, e3, {white: d2, not_offered: [a1]}, {white: b2, offered: [d3, f2], not_offered: [d1, g7]}]
    log: White moves from d2 to b2.

  three_men_fly:
    set: {men_each: 3}
    turns: 7
    answers: [a1, b6, d1, f4, c5, e3, c5, g1, b6]
    winners: [white]
    log: [White flies from c5 to g1., Black is down to two men]

  flying_can_be_turned_off:
    set: {men_each: 3, flying: false}
    turns: 7
    answers: [a1, b6, d1, f4, c5, e3, c5, {white: d5, not_offered: [g1]}]

  a_player_who_cannot_move_loses:
    set: {men_each: 4}
    turns: 8
    answers: [a1, a4, g1, d1, a7, g4, g7, d7]
    winners: [black]
    log: White cannot move

  too_long_with_no_mill_is_a_tie:
    given: quiet_turns = 98
    turns: 2
    answers: [a1, a4]
    winners: []

  a_mill_starts_the_count_again:
    given: quiet_turns = 95
    turns: 5
    answers: [a1, b2, d1, d2, g1, b2]
    expect: quiet_turns == 0

  a_limit_on_all_turns:
    set: {turn_limit: 5}
    turns: 5
    answers: [a1, b2, d1, d2, g1, b2]
    winners: []
