rulerun: 1
ruleset: ../three-tries.yaml
set: {hand_size: 0}
scenarios:
  the_third_try_counts:
    do: struggle(red)
    rolls: {d6: [1, 5, 6]}
    expect: not red.jacketed
  there_is_no_fourth:
    do: struggle(red)
    rolls: {d6: [1, 2, 3]}
    expect: red.jacketed
  no_more_rolls_once_free:
    do: struggle(red)
    rolls: {d6: 6}
    expect: not red.jacketed
