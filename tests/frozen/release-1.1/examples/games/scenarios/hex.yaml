# yaml-language-server: $schema=../../../schemas/scenarios.schema.json
rulerun: 1
ruleset: ../hex.yaml
set: {size: 3}
scenarios:
  red_joins_south_to_north:
    turns: 5
    answers: [b1, {blue: a1, not_offered: [b1]}, b2, a2, a3]
    winners: [red]
    log: [Red places a stone on a3., a chain from south to north]

  blue_joins_west_to_east:
    turns: 6
    answers: [a1, a3, b1, b2, a2, c1]
    winners: [blue]

  the_other_players_sides_do_not_count:
    turns: 5
    answers: [a2, a1, b2, b1, c2]
    expect: active == blue

  cells_on_the_long_diagonal_do_not_touch:
    turns: 5
    answers: [a1, c1, b2, a3, c3]
    expect: count(chain(red, space_at(board, 2, 2))) == 1

  there_is_no_swap_by_default:
    turns: 2
    answers: [c1, b2]
    not_offered: ["Swap: take over the stone on c1"]

  a_swap_mirrors_the_stone:
    set: {size: 3, swap: true}
    turns: 2
    answers: [c1, "Swap: take over the stone on c1"]
    expect:
      - space_at(board, 1, 3).stone == blue
      - count(cell in board where cell.stone) == 1
      - active == red

  a_bot_wins_before_it_blocks:
    turns: 5
    bots: true
    answers: [a1, b2, a2, c2]
    winners: [red]
