rulerun: 1
ruleset: ../co-operative.yaml
given: move(red.pawn, space_at(red.track, 40))
scenarios:
  one_pawn_home_is_not_enough:
    turns: 1
    rolls: {number: 1}
    expect: [red.home, not can turn(red), can turn(green)]
  everyone_wins_together:
    given: move(green.pawn, the(centre))
    turns: 1
    rolls: {number: 1}
    winners: [red, green]
