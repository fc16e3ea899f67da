rulerun: 1
ruleset: ../never-slower.yaml
set: {hand_size: 0}
scenarios:
  a_low_roll_is_raised:
    given: red.life = 4
    do: red.kills = movement_roll(red)
    rolls: {d6: 1}
    expect: red.kills == 4
  a_high_roll_stands:
    do: red.kills = movement_roll(red)
    rolls: {d6: 6}
    expect: red.kills == 6
