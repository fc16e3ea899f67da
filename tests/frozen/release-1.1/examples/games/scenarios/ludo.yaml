# yaml-language-server: $schema=../../../schemas/scenarios.schema.json
rulerun: 1
ruleset: ../ludo.yaml
scenarios:
  only_a_six_leaves_the_yard:
    turns: 1
    rolls: {die: 5}
    expect: red.score == 0
    log: Red cannot move.

  a_six_comes_out_and_rolls_again:
    active: green
    turns: 1
    rolls: {die: [6, 3]}
    expect: green.pawns[1].space == space_at(ring, 17)

  a_six_may_move_a_pawn_instead:
    given: move(red.pawns[1], space_at(ring, 5))
    turns: 1
    rolls: {die: [6, 1]}
    answers: [{red: Square 5 to Square 11, offered: [Bring a pawn out]}]
    expect: red.pawns[1].progress == 12

  a_third_six_ends_the_turn:
    set: {pawns_each: 1}
    turns: 1
    rolls: {die: [6, 6, 6]}
    expect: [active == green, "red.pawns[1].progress == 7"]

  landing_sends_back_but_passing_does_not:
    given: |
      move(red.pawns[1], space_at(ring, 10))
      move(green.pawns[1], space_at(ring, 12))
      move(green.pawns[2], space_at(ring, 14))
      move(green.pawns[3], space_at(ring, 14))
    turns: 1
    rolls: {die: 4}
    expect: [green.sent_back == 2, "green.pawns[1].space.number == 12"]
    log: Green's pawn is sent back to the yard.

  pawns_of_one_colour_share_a_square:
    given: |
      move(red.pawns[1], space_at(ring, 10))
      move(red.pawns[2], space_at(ring, 12))
    turns: 1
    rolls: {die: 2}
    answers: Square 10 to Square 12
    expect: count(space_at(ring, 12).pieces) == 2

  the_ring_goes_round:
    active: green
    given: move(green.pawns[1], space_at(ring, 50))
    turns: 1
    rolls: {die: 5}
    expect: green.pawns[1].space == space_at(ring, 3)

  a_pawn_turns_into_its_own_lane:
    active: green
    given: move(green.pawns[1], space_at(ring, 10))
    turns: 1
    rolls: {die: 4}
    expect: green.pawns[1].space == space_at(green.track, 2)

  home_needs_the_exact_number:
    given: move(red.pawns[1], space_at(red.track, 4))
    turns: 1
    rolls: {die: 3}
    log: Red cannot move.
    then:
      - active: red
        turns: 1
        rolls: {die: 2}
        expect: red.pawns_home == 1

  the_last_pawn_home_wins:
    given: |
      for pawn in red.pawns:
        move(pawn, space_at(red.track, 6))
      move(red.pawns[4], space_at(ring, 51))
    turns: 1
    rolls: {die: 6}
    winners: [red]
