# yaml-language-server: $schema=../../schemas/scenarios.schema.json
rulerun: 1
about: Laying the jail, and the start of a game.
ruleset: jailbreak

scenarios:
  set_up:
    about: All start jailed and jacketed on the Mental Ward's centre, with 3 of the 32 cards.
    players: 6
    expect:
      - all(who.square == the(mental_ward).centre and who.jacketed and who.jailed for who in players)
      - all([who.life, who.bullets, count(who.hand)] == [3, 3, 3] for who in players)
      - count(deck) + sum(count(who.hand) + count(who.in_front) for who in players) == 32
      - not any(card.zone in (who.hand for who in players) for card in every(get_out_of_jail))

  the_cards:
    about: Two each of sixteen, and none of the base game's.
    set: {hand_size: 0}
    expect:
      - count(deck) == 32
      - all(card is jail_event and count(every(card.kind)) == 2 for card in deck)

  two_rows_of_tiles:
    about: The Ward and the Entrance are at opposite ends, each with a four-way, and the other twelve lie between.
    expect:
      - count(laid_tiles) == 16
      - all(tile is jail_tile and tile.placing.row in [0, 1] and tile.placing.column in 0..7 for tile in laid_tiles)
      - space_at(map, 0, 3) == the(mental_ward).centre
      - space_at(map, 0, 0).tile is four_way_hall
      - space_at(map, 21, 3).tile is four_way_hall
      - space_at(map, 21, 0) == the(entrance).centre

  every_square_can_be_reached:
    about: So can every cell, both sides of a hall, and all of the Exercise Yard. Only the gate leads out.
    expect:
      - count(connected(red.square)) == count(map)
      - open_exits == [space_at(map, 21, -1)]
      - count(the(exercise_yard).spaces) == 9

  cell_doors_are_open:
    expect:
      - all(distance(cell, the(cell_block).centre) == 2 for cell in the(cell_block).rooms)
      - count(the(cell_block).rooms) == 4

  rooms_on_both_sides_of_a_hall:
    expect:
      - count(room in the(mess_hall).centre.neighbours where room is indoors) == 2
      - count(room in the(execution_chamber).centre.neighbours where room is indoors) == 2

  a_shorter_jail:
    about: Leftover tiles are not used.
    set: {jail_length: 2}
    expect:
      - count(laid_tiles) == 8
      - the(entrance).placing.column == 3
      - count(connected(red.square)) == count(map)
      - count(stack) + count(jail_stack) == 0

  laying_the_jail_as_you_wish:
    about: The first try cuts the Entrance off, so the players lay it again.
    set: {jail_length: 1, lay_jail_by_hand: true}
    answers:
      - red: mess_hall@1,1,1
      - blue: exercise_yard@1,0,0
      - red: cell_block#1@1,1,0
      - blue: exercise_yard@1,0,0
    expect:
      - space_at(map, 3, 3).tile is cell_block
      - space_at(map, 3, 0).tile is exercise_yard

  stock:
    about: Each tile is stocked as it says, but the four-way by the Ward gets no zombies.
    expect:
      - not any(s in space_at(map, 0, 0).tile.spaces + the(mental_ward).spaces where s.zombie)
      - count(s in space_at(map, 21, 3).tile.spaces where s.zombie) == 4
      - all(count(s in t.spaces where s.zombie) == t.zombies for t in laid_tiles - space_at(map, 0, 0).tile)
      - count(every(zombie)) == 52
      - count(s in map where s.heart) == 13
      - count(s in map where s.bullet) == 15

  no_tiles_are_drawn:
    set: {hand_size: 0}
    do: explore(red)
    expect: count(laid_tiles) == 16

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
