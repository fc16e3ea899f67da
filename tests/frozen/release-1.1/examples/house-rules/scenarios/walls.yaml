rulerun: 1
ruleset: ../walls.yaml
given: |
  move(red.pawns[1], space_at(ring, 20))
  move(green.pawns[1], space_at(ring, 23))
  move(green.pawns[2], space_at(ring, 23))
scenarios:
  a_wall_cannot_be_passed:
    turns: 1
    rolls: {die: 4}
    log: Red cannot move.

  a_wall_cannot_be_landed_on:
    turns: 1
    rolls: {die: 3}
    expect: green.sent_back == 0
    log: Red cannot move.

  a_pawn_may_stop_short_of_it:
    turns: 1
    rolls: {die: 2}
    expect: red.pawns[1].space.number == 22

  one_pawn_is_no_wall:
    given: move(green.pawns[2], none)
    turns: 1
    rolls: {die: 3}
    expect: green.sent_back == 1

  your_own_wall_lets_you_by:
    given: move(green.pawns[3], space_at(ring, 21))
    do: advance(green.pawns[3], 4)
    expect: green.pawns[3].space.number == 25

  a_wall_on_your_start_keeps_you_in_the_yard:
    given: |
      move(green.pawns[3], space_at(ring, 1))
      move(green.pawns[4], space_at(ring, 1))
    turns: 1
    rolls: {die: [6, 4]}
    log: [Red cannot move., Red cannot move.]
