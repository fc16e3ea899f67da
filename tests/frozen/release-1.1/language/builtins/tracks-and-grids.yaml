rulerun: 1
about: The built-ins under "Tracks and grids", with values worked out from the manual.
ruleset: game.yaml
players: 3
scenarios:
  the_track_of_the_seat:
    about: "track(who: player) -> track"
    expect:
      - count(track(red)) == 5 and count(green.track) == 6
      - track(blue) == none

  the_only_track:
    about: "track(who: player) -> track"
    with: bare.yaml
    expect:
      - track(red) == lane and track(blue) == lane

  the_number_on_the_first_track:
    about: "number(space: space) -> number"
    expect:
      - number(first(lane)) == 0 and last(green.track).number == 6
      - number(space_at(green.track, 4)) == 2

  the_number_on_this_track:
    about: "number(space: space, track: track) -> number"
    expect:
      - number(space_at(red.track, 2), green.track) == 4 and number(space_at(green.track, 4), red.track) == 2
      - number(last(lane), lane) == 3

  a_space_by_its_number:
    about: "space_at(track: track, number: number) -> space"
    expect:
      - space_at(lane, 0) == lane[1] and space_at(lane, 3) == lane[4] and space_at(highway, 7) == highway[7]
      - space_at(lane, -1) == none and space_at(lane, 4) == none and space_at(highway, 0) == none
      - space_at(red.track, 2) == space_at(green.track, 4) and space_at(red.track, 4) != space_at(green.track, 4)

  a_space_of_a_grid:
    about: "space_at(board: board, column: number, row: number) -> space"
    expect:
      - ("{space_at(yard, 1, 1)} {space_at(yard, 3, 2)} {space_at(yard, 2, 3)}") == "a1 c2 b3"
      - space_at(yard, 4, 1) is well and space_at(yard, 2, 2) is pond
      - space_at(yard, 1, 4) == none and space_at(yard, 5, 1) == none
      - space_at(yard, 0, 1) == none and space_at(yard, 1, -1) == none

  a_space_of_the_map:
    about: "space_at(board: board, column: number, row: number) -> space"
    # The middle of the tile at 0, 0 is the space at 0, 0.
    given: place(hook, 2, -1, "north")
    expect:
      - space_at(town, 6, -3) is square and space_at(town, 7, -3) is arch and space_at(town, 5, -2) is house
      - space_at(town, 5, -3) == none and space_at(town, 0, 0) == none

  columns_of_a_grid:
    about: "column(space: space) -> number"
    expect:
      - column(the(well)) == 4 and column(a3) == 1 and c2.column == 3

  columns_of_a_tile_in_each_turn:
    about: "column(space: space) -> number"
    # The middle is in column 6. Each turn notes the gate, the arch and the house.
    do: |
      for side in ["north", "east", "south", "west"]:
        place(hook, 2, -1, side)
        notes += (column(spot(hook, sort)) for sort in [gate, arch, house])
    expect:
      - notes == [6, 7, 5] + [7, 6, 7] + [6, 5, 7] + [5, 6, 5]

  columns_in_a_game_with_no_tiles:
    about: "column(space: space) -> number"
    with: bare.yaml
    expect:
      - column(the(well)) == 4 and a3.column == 1

  rows_in_a_game_with_no_tiles:
    about: "row(space: space) -> number"
    with: bare.yaml
    expect:
      - row(the(well)) == 1 and a3.row == 3

  rows_of_a_grid:
    about: "row(space: space) -> number"
    expect:
      - row(the(well)) == 1 and row(a3) == 3 and c2.row == 2

  rows_of_a_tile_in_each_turn:
    about: "row(space: space) -> number"
    # The middle is in row -3. Each turn notes the gate, the arch and the house.
    do: |
      for side in ["north", "east", "south", "west"]:
        place(hook, 2, -1, side)
        notes += (row(spot(hook, sort)) for sort in [gate, arch, house])
    expect:
      - notes == [-2, -3, -2] + [-3, -4, -2] + [-4, -3, -4] + [-3, -2, -4]

  lines_on_a_grid:
    about: "lines(through: space, length: number) -> list of list of space"
    # The manual gives no order. Seeded games rest on this one: rows, columns, rising, falling.
    expect:
      - lines(a1, 3) == [[a1, b1, c1], [a1, a2, a3], [a1, b2, c3]]
      - lines(c2, 3) == [[a2, b2, c2], [b2, c2, d2], [c1, c2, c3], [b1, c2, d3], [b3, c2, d1]]
      - lines(d1, 2) == [[c1, d1], [d1, d2], [c2, d1]]
      - lines(c2, 4) == [[a2, b2, c2, d2]]

  lines_too_long_or_short:
    about: "lines(through: space, length: number) -> list of list of space"
    expect:
      - lines(c2, 1) == [[c2]]
      - lines(c2, 5) == [] and lines(c2, 0) == [] and lines(c2, -1) == []
      - lines(space_at(lane, 1), 2) == []

  lines_follow_the_map_as_it_grows:
    about: "lines(through: space, length: number) -> list of list of space"
    given: place(rose, 0, 0, "north")
    do: |
      note(count(lines(spot(rose, arch), 3)))
      place(straight, 1, 0, "east")
    expect:
      - notes == [1]
      - (count(lines(spot(rose, arch), n)) for n in 1..7) == [1, 4, 3, 3, 2, 1, 0]
      - space_kinds(first(lines(spot(rose, arch), 6))) == [ford, square, arch, street, street, street]

  round_a_loop:
    about: "space_at(track: track, number: number) -> space"
    with: shapes.yaml
    expect:
      - (space_at(orbit, n).number for n in [0, 5, 6, 20, -1, -6]) == [0, 5, 0, 2, 5, 0]
      - neighbours(orbit[1]) == [orbit[2], orbit[6]] and distance(orbit[2], orbit[6]) == 2

  hexagons_by_column_and_row:
    about: "space_at(board: board, column: number, row: number) -> space"
    with: shapes.yaml
    expect:
      - named([space_at(comb, 3, 1), space_at(comb, 1, 2)]) == "c1 a2" and space_at(comb, 4, 1) == none
      - named(neighbours(space_at(comb, 2, 2))) == "b3 c2 c1 b1 a2 a3" and named(neighbours(comb[1])) == "a2 b1"
      - distance(space_at(comb, 1, 3), space_at(comb, 3, 1)) == 2 and distance(comb[1], comb[9]) == 4

  a_hole_is_no_space:
    about: "space_at(board: board, column: number, row: number) -> space"
    with: shapes.yaml
    expect:
      - named(pegs) == "a1 b1 c1 a2 b2 d2 b3 c3 d3" and all(space_at(pegs, s.column, s.row) == s for s in pegs)
      - space_at(pegs, 3, 2) == none and space_at(pegs, 4, 1) == none and space_at(pegs, 101, 0) == none
      - named(neighbours(space_at(pegs, 2, 2))) == "b3 b1 a2" and distance(pegs[3], space_at(pegs, 4, 2)) == 6

  points_by_column_and_row:
    about: "space_at(board: board, column: number, row: number) -> space"
    with: shapes.yaml
    expect:
      - named([space_at(net, 2, 2), space_at(net, 9, 2), space_at(wheel, 2, 1)]) == "Hub Lone 4"
      - space_at(net, 2, 1) == none and space_at(circuit, 0, 0) == none and net[9].column == 9 and net[2].row == 3
      - named(neighbours(space_at(net, 2, 3))) == "Nw Ne Hub" and named(neighbours(wheel[1])) == "2 4"
      - distance(net[1], space_at(net, 1, 1)) == 4 and distance(net[1], net[9]) == 9999

  lines_on_hexagons_and_round_holes:
    about: "lines(through: space, length: number) -> list of list of space"
    with: shapes.yaml
    expect:
      - (named(run) for run in lines(space_at(comb, 2, 2), 3)) == ["a2 b2 c2", "b1 b2 b3", "a3 b2 c1"]
      - (named(run) for run in lines(space_at(pegs, 2, 2), 3)) == ["b1 b2 b3", "a1 b2 c3"]

  lines_on_points:
    about: "lines(through: space, length: number) -> list of list of space"
    with: shapes.yaml
    expect:
      - (named(run) for run in lines(net[2], 3)) == ["Nw N Ne", "Sw W Nw"]
      - (named(run) for run in lines(net[2], 2)) == ["Nw N", "W Nw"]
      - lines(net[1], 3) == [] and lines(net[9], 2) == []
      - (named(run) for run in lines(wheel[1], 3)) == ["1 2 3", "3 4 1", "4 1 2"]
      - lines(wheel[2], 4) == [[wheel[1], wheel[2], wheel[3], wheel[4]]] and lines(wheel[2], 5) == []

  rays_on_squares:
    about: "rays(from: space) -> list of list of space"
    expect:
      - rays(a1) == [[a2, a3], [b2, c3], [b1, c1, d1]]
      - rays(c2) == [[c3], [d3], [d2], [d1], [c1], [b1], [b2, a2], [b3]]
      - rays(space_at(lane, 1)) == []

  rays_on_other_shapes:
    about: "rays(from: space) -> list of list of space"
    with: shapes.yaml
    expect:
      - (named(run) for run in rays(space_at(comb, 1, 3))) == ["b3 c3", "b2 c1", "a2 a1"]
      - (named(run) for run in rays(space_at(pegs, 1, 2))) == ["b3", "b2", "b1", "a1"]
      - (named(run) for run in rays(net[2])) == ["N Ne", "W Sw"] and rays(net[9]) == []
      - (named(run) for run in rays(wheel[2])) == ["3 4 1", "1 4 3"]

  rays_follow_the_map_as_it_grows:
    about: "rays(from: space) -> list of list of space"
    given: place(rose, 0, 0, "north")
    do: |
      note(max(count(run) for run in rays(spot(rose, arch))))
      place(straight, 1, 0, "east")
    expect:
      - notes == [2] and max(count(run) for run in rays(spot(rose, arch))) == 3

  one_ray:
    about: "ray(from: space, through: space) -> list of space"
    expect:
      - ray(a1, b1) == [b1, c1, d1] and ray(a1, c3) == [b2, c3] and ray(d1, c2) == [c2, b3]
      - ray(a1, c2) == [] and ray(a1, a1) == [] and ray(a1, none) == []
