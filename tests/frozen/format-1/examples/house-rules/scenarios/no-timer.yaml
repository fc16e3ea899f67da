rulerun: 1
ruleset: ../no-timer.yaml
given: put(the(hidden_pit), deck)
scenarios:
  one_match_rescues:
    turns: 1
    rolls: {number: 1, rescue: [axe, door, rope, raft]}
    expect: [red.progress == 1, green.progress == 1, count(doomsday) == 0]
  no_match_is_a_failure:
    turns: 1
    rolls: {number: 2, rescue: [axe, door, die, raft]}
    expect: [red.progress == 1, green.progress == 0, count(doomsday) == 1]
