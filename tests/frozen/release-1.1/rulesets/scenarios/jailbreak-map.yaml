# yaml-language-server: $schema=../../schemas/scenarios.schema.json
rulerun: 1
about: Laying the jail, and the start of a game.
ruleset: jailbreak

scenarios:
  any_shape_has_its_ends_on_opposite_sides:
    set: {jail_any_shape: true}
    expect:
      - count(laid_tiles) == 16 and count(connected(red.square)) == count(map)
      - all(tile.placing.column >= the(mental_ward).placing.column for tile in laid_tiles)
      - count(tile in laid_tiles where tile.placing.column >= the(entrance).placing.column) == 2
      - open_exits == [gate]

  any_shape_may_be_laid_by_hand:
    about: Here the first tile goes south of the Ward's hall, where two rows would have none.
    set: {jail_any_shape: true, lay_jail_by_hand: true, jail_length: 1}
    seed: 1
    bots: true
    answers: [red: "library@0,-1,1"]
    expect: [the(library).placing.row == -1, count(laid_tiles) == 6]
    log: [Red lays the Library, the jail is complete]

  the_town_lies_at_the_gate_of_any_shape:
    with: jailbreak-town
    set: {jail_any_shape: true}
    expect: edge(the(four_way), north) in gate.neighbours
