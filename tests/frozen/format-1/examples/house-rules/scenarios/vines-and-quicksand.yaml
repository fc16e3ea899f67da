rulerun: 1
ruleset: ../vines-and-quicksand.yaml
scenarios:
  a_vine_swings_you_on:
    turns: 1
    rolls: {number: 8}
    expect: red.progress == 11
  quicksand_drags_everyone_back:
    given: |
      move(green.pawn, space_at(green.track, 10))
      put(the(quicksand), deck)
    turns: 1
    rolls: {number: 7}
    answers: time up
    expect: [red.progress == 3, green.progress == 9, the(quicksand) in doomsday]
