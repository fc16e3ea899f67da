rulerun: 1
ruleset: ../exploration.yaml
set: {hand_size: 0}
given: put(the(straight), stack)
scenarios:
  no_tile_from_the_middle_of_the_map:
    do: explore(red)
    expect: count(laid_tiles) == 1
  a_tile_is_laid_where_the_pawn_reaches_the_edge:
    do: walk(red, 1, red)
    answers: town_square.c2
    expect: [the(straight).placing.column == 1, the(straight).placing.row == 0]
