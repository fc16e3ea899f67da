rulerun: 1
ruleset: ../no-exact-count.yaml
given: move(red.pawn, space_at(red.track, 39))
scenarios:
  a_high_roll_wins:
    turns: 1
    rolls: {number: 7}
    winners: [red]
  the_rhino_still_blocks:
    given: move(rhino, red.ahead)
    do: advance(red, 5)
    expect: red.progress == 39
