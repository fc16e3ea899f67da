rulerun: 1
about: The built-ins under "Pieces and spaces", with values worked out from the manual.
ruleset: game.yaml
players: 3
scenarios:
  to_any_space_of_any_board:
    about: "move(piece: piece, to: space)"
    given: |
      move(red.pawn, a1)
      move(green.pawn, a1)
    do: |
      move(red.pawn, b2)
      move(green.pawn, space_at(lane, 3))
    expect:
      - red.pawn.space == b2 and green.pawn.space == space_at(lane, 3) and pieces(a1) == []

  off_the_board:
    about: "move(piece: piece, to: space)"
    given: move(bull, c2)
    do: move(bull, none)
    expect:
      - bull.space == none and pieces(c2) == []

  moving_is_not_landing:
    about: "move(piece: piece, to: space)"
    do: move(red.pawn, d1)
    expect:
      - red.coins == 3

  a_forbidden_move_does_nothing:
    about: "move(piece: piece, to: space)"
    with: hooks.yaml
    given: |
      move(bull, a1)
      barred = c3
    do: move(bull, c3)
    expect:
      - bull.space == a1 and not can move(bull, c3) and can move(bull, c2)

  to_the_next_space:
    about: "step(piece: piece, from: space, to: space)"
    given: move(red.pawn, a1)
    do: step(red.pawn, a1, b1)
    expect:
      - red.pawn.space == b1 and pieces(a1) == []

  a_forbidden_step_does_nothing:
    about: "step(piece: piece, from: space, to: space)"
    with: hooks.yaml
    given: |
      move(red.pawn, a1)
      move(bull, a1)
      fence_from = a1
      fence_to = b1
    do: |
      step(red.pawn, a1, b1)
      step(bull, a1, b1)
    expect:
      - red.pawn.space == a1 and bull.space == b1
      - not can step(red.pawn, a1, b1) and can step(red.pawn, b1, a1) and can move(red.pawn, b1)

  a_step_needs_its_move:
    about: "step(piece: piece, from: space, to: space)"
    with: hooks.yaml
    given: |
      move(red.pawn, a1)
      barred = a2
    do: step(red.pawn, a1, a2)
    expect:
      - red.pawn.space == a1 and not can step(red.pawn, a1, a2)

  until_the_supply_is_empty:
    about: "add(kind: kind of piece, to: space) -> piece"
    do: got_pieces = [add(goat, c1), add(goat, a3), add(goat, d3)]
    expect:
      - got_pieces[1].space == c1 and got_pieces[2].space == a3 and got_pieces[3] == none
      - pieces(d3) == [] and c1.goat == got_pieces[1] and d3.goat == none

  a_piece_taken_off_is_in_the_supply_again:
    about: "add(kind: kind of piece, to: space) -> piece"
    given: got_pieces = [add(goat, c1), add(goat, a3)]
    do: |
      move(got_pieces[1], none)
      move(bull, d3)
      add(goat, d3)
    expect:
      - got_pieces[1].space == d3 and got_pieces[2].space == a3 and d3.goat == got_pieces[1]

  one_that_is_off_the_board:
    about: "spare(kind: kind of piece) -> piece"
    given: add(goat, a1)
    expect:
      - spare(goat) is goat and spare(goat).space == none

  none_to_spare:
    about: "spare(kind: kind of piece) -> piece"
    given: |
      add(goat, a1)
      add(goat, a1)
    expect:
      - spare(goat) == none and spare(beast) == bull

  the_effect_of_the_kind_knows_who_and_where:
    about: "land(who: player, space: space)"
    given: move(green.pawn, a1)
    do: |
      land(green, d1)
      land(blue, spot(hook, house))
      land(red, a1)
    expect:
      - green.coins == 7 and blue.coins == 0 and red.coins == 3
      - green.pawn.space == a1

  where_a_piece_stands:
    about: "space(piece: piece) -> space"
    given: move(green.pawn, c2)
    expect:
      - space(green.pawn) == c2 and red.pawn.space == none

  whose_piece:
    about: "owner(piece: piece) -> player"
    expect:
      - owner(green.pawn) == green and blue.pawn.owner == blue
      - owner(bull) == none and owner(spare(goat)) == none

  what_stands_on_a_space:
    about: "pieces(space: space) -> list of piece"
    # The manual gives no order. Seeded games rest on this one: that of arrival.
    given: |
      for one in [blue.pawn, bull, red.pawn, green.pawn]: move(one, c2)
    do: |
      move(bull, c3)
      move(blue.pawn, c2)
    expect:
      - pieces(c2) == [red.pawn, green.pawn, blue.pawn] and c3.pieces == [bull] and pieces(a1) == []

  neighbours_on_a_grid:
    about: "neighbours(space: space) -> list of space"
    # The manual gives no order. Seeded games rest on this one: clockwise from the north.
    expect:
      - neighbours(a1) == [a2, b1] and neighbours(d2) == [d3, d1, c2] and neighbours(c3) == [d3, c2, b3]
      - neighbours(c2) == [c3, d2, c1] and neighbours(b2) == []

  neighbours_on_tracks:
    about: "neighbours(space: space) -> list of space"
    expect:
      - neighbours(space_at(lane, 0)) == [space_at(lane, 1)] and neighbours(space_at(lane, 3)) == [space_at(lane, 2)]
      - (number(s) for s in neighbours(space_at(red.track, 2))) == [1, 3, 3, 5]
      - neighbours(space_at(green.track, 5)) == [space_at(red.track, 2), space_at(green.track, 6)]

  tiles_join_only_exit_to_exit:
    about: "neighbours(space: space) -> list of space"
    given: |
      place(rose, 0, 0, "north")
      place(hook, 1, 0, "south")
      place(ring, 0, 1, "north")
    expect:
      - space_kinds(neighbours(spot(rose, square))) == [gate, arch, door, ford]
      - neighbours(spot(rose, arch)) == [spot(rose, square), spot(hook, arch)]
      - neighbours(spot(hook, arch)) == [spot(hook, square), spot(rose, arch)]
      - neighbours(spot(rose, gate)) == [spot(rose, square)]

  the_fewest_steps:
    about: "distance(from: space, to: space) -> number"
    expect:
      - distance(a1, a1) == 0 and distance(a1, b1) == 1 and distance(a1, d3) == 5 and distance(d3, a1) == 5
      - distance(a2, c2) == 4
      - distance(space_at(red.track, 1), space_at(green.track, 6)) == 3
      - distance(space_at(highway, 40), space_at(highway, 1)) == 39

  no_way:
    about: "distance(from: space, to: space) -> number"
    expect:
      - distance(a1, b2) == 9999 and distance(b2, a1) == 9999
      - distance(a1, space_at(lane, 0)) == 9999 and distance(space_at(red.track, 1), space_at(lane, 1)) == 9999

  distance_follows_the_map_as_it_changes:
    about: "distance(from: space, to: space) -> number"
    given: place(rose, 0, 0, "north")
    do: |
      note(distance(spot(rose, ford), spot(hook, house)))
      place(hook, 1, 0, "south")
      note(distance(spot(rose, ford), spot(hook, house)))
      wall(spot(hook, arch))
      note(distance(spot(rose, ford), spot(hook, house)))
    expect:
      - notes == [9999, 6, 9999]

  distance_heeds_no_trigger:
    about: "distance(from: space, to: space) -> number"
    with: hooks.yaml
    given: barred = b1
    expect:
      - distance(a1, c1) == 2

  nearest_first_from_the_space_itself:
    about: "connected(from: space) -> list of space"
    expect:
      - (number(s) for s in connected(space_at(lane, 3))) == [3, 2, 1, 0]
      - (distance(a1, s) for s in connected(a1)) == [0, 1, 1, 2, 2, 3, 3, 3, 4, 4, 5]
      - b2 not in connected(a1) and connected(b2) == [b2]
      - count(connected(space_at(red.track, 5))) == 10

  connected_across_tiles:
    about: "connected(from: space) -> list of space"
    given: |
      place(rose, 0, 0, "north")
      place(hook, 1, 0, "south")
      place(stub, -1, 0, "north")
    expect:
      - count(connected(spot(rose, square))) == 9 and last(connected(spot(rose, square))) == spot(hook, house)
      - count(connected(spot(stub, square))) == 2

  other_spaces_nearest_first:
    about: "reach(piece: piece, steps: number) -> list of space"
    given: |
      move(red.pawn, a1)
      move(bull, b2)
    expect:
      - reach(red.pawn, 1) == [a2, b1] and reach(red.pawn, 2) == [a2, b1, a3, c1]
      - count(reach(red.pawn, 4)) == 9 and count(reach(red.pawn, 99)) == 10
      - reach(red.pawn, 0) == [] and reach(red.pawn, -1) == []
      - reach(bull, 3) == [] and reach(green.pawn, 3) == []

  reach_with_a_forbidden_step:
    about: "reach(piece: piece, steps: number) -> list of space"
    with: hooks.yaml
    given: |
      move(red.pawn, a1)
      move(bull, a1)
      move(green.pawn, b1)
      fence_from = a1
      fence_to = b1
    expect:
      - reach(red.pawn, 3) == [a2, a3, b3] and b1 not in reach(red.pawn, 6) and b1 in reach(red.pawn, 7)
      - reach(bull, 1) == [a2, b1] and reach(green.pawn, 1) == [c1, a1]

  reach_does_not_pass_a_forbidden_move:
    about: "reach(piece: piece, steps: number) -> list of space"
    with: hooks.yaml
    given: |
      move(red.pawn, space_at(lane, 0))
      barred = space_at(lane, 2)
    expect:
      - reach(red.pawn, 3) == [space_at(lane, 1)]

  the_steps_without_the_start:
    about: "path(piece: piece, to: space) -> list of space"
    given: move(red.pawn, a1)
    expect:
      - path(red.pawn, d1) == [b1, c1, d1] and path(red.pawn, b3) == [a2, a3, b3]
      - path(red.pawn, a1) == [] and path(red.pawn, b2) == [] and path(green.pawn, a1) == []

  long_paths:
    about: "path(piece: piece, to: space) -> list of space"
    given: move(red.pawn, space_at(highway, 1))
    expect:
      - all(count(path(red.pawn, space_at(highway, n))) == n - 1 for n in 1..40)
      - (number(s) for s in path(red.pawn, space_at(highway, 40))) == 2..40
      - path(red.pawn, a1) == []

  a_path_goes_round_a_forbidden_step:
    about: "path(piece: piece, to: space) -> list of space"
    with: hooks.yaml
    given: |
      move(red.pawn, a1)
      move(bull, a1)
      fence_from = a1
      fence_to = b1
    expect:
      - path(red.pawn, c1) == [a2, a3, b3, c3, c2, c1] and path(bull, c1) == [b1, c1]

  no_path_is_left:
    about: "path(piece: piece, to: space) -> list of space"
    with: hooks.yaml
    given: |
      move(red.pawn, a1)
      fence_from = a1
      fence_to = b1
      barred = a3
    expect:
      - path(red.pawn, c1) == [] and path(red.pawn, a2) == [a2]

  a_path_across_tiles:
    about: "path(piece: piece, to: space) -> list of space"
    given: |
      place(rose, 0, 0, "north")
      place(hook, 1, 0, "south")
      move(bull, spot(rose, door))
    expect:
      - space_kinds(path(bull, spot(hook, house))) == [square, arch, arch, square, gate, house]

  a_chain_on_squares:
    about: "connected(from: space, among: list of space) -> list of space"
    # The pond, b2, joins only ponds.
    expect:
      - connected(a1, [c1, a3, b1, a1, d3, a2]) == [a1, a2, b1, a3, c1]
      - connected(a1, [a1, b1, b2, b3]) == [a1, b1] and connected(c2, [c2, c2, none]) == [c2]
      - connected(b1, [a1, c1, c2, a3]) == [c1, a1, c2] and connected(a1, []) == []

  a_chain_on_other_shapes:
    about: "connected(from: space, among: list of space) -> list of space"
    with: shapes.yaml
    expect:
      - named(connected(space_at(comb, 1, 3), s in comb where s.column + s.row == 4)) == "a3 b2 c1"
      - named(connected(comb[1], s in comb where s.column == s.row)) == "a1"
      - named(connected(net[1], s in net where s.column > 1)) == "Hub N Ne E Se"

  a_chain_from_several_spaces:
    about: "connected(from: list of space, among: list of space) -> list of space"
    expect:
      - connected([a1, d3, a1], [a1, b1, a3, c3, d3]) == [a1, d3, b1, c3]
      - connected([a2, d2], [a1, b1, d3]) == [a1, d3, b1]

  a_cleared_piece_is_not_spare_until_it_is_moved:
    about: "clear(piece: piece)"
    do: |
      let one = add(goat, a1)
      let other = add(goat, a2)
      clear(one)
      clear(one)
      clear(other)
      flag = spare(goat) == none and add(goat, a3) == none
      move(one, none)
      got_pieces = [one]
    expect:
      - flag and pieces(a1) == [] and pieces(a2) == [] and spare(goat) == got_pieces[1]
