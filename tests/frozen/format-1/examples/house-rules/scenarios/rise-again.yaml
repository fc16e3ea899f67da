rulerun: 1
ruleset: ../rise-again.yaml
set: {hand_size: 0}
given: |
  red.life = 1
  move(red.pawn, space_at(map, 0, 1))
scenarios:
  a_zombie_rises_where_you_fell:
    do: lose_life(red, 1)
    expect:
      - space_at(map, 0, 1).zombie
      - red.square == red.home
  or_beside_the_one_that_killed_you:
    given: add(zombie, red.square)
    do: lose_life(red, 1)
    expect: count(every(zombie)) == 2
