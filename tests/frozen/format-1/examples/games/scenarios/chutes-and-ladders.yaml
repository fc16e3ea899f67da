# yaml-language-server: $schema=../../../schemas/scenarios.schema.json
rulerun: 1
ruleset: ../chutes-and-ladders.yaml
scenarios:
  the_first_roll_can_reach_a_ladder:
    turns: 1
    rolls: {die: 1}
    expect: red.progress == 38
    log: climbs to 38

  a_chute_takes_you_down:
    given: move(red.pawn, space_at(trail, 85))
    turns: 1
    rolls: {die: 2}
    expect: red.progress == 24
    log: slides to 24

  a_roll_past_the_end_is_not_moved:
    given: move(red.pawn, space_at(trail, 97))
    turns: 1
    rolls: {die: 4}
    expect: red.progress == 97

  the_last_ladder_wins:
    given: move(red.pawn, space_at(trail, 77))
    turns: 1
    rolls: {die: 3}
    winners: [red]
