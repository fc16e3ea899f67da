rulerun: 1
about: The built-ins under "Laying tiles", with values worked out from the manual.
ruleset: game.yaml
players: 3
scenarios:
  nothing_joins_an_empty_map:
    about: "placings(tile: tile) -> list of placing"
    expect:
      - placings(the(rose)) == []

  turns_that_join_an_exit_to_the_north:
    about: "placings(tile: tile) -> list of placing"
    given: place(stub, 0, 0, "north")
    expect:
      - placings(the(hook)) == [turned(hook, 0, 1, "east"), turned(hook, 0, 1, "south")]
      - placings(the(ring)) == []

  turns_that_join_an_exit_to_the_west:
    about: "placings(tile: tile) -> list of placing"
    given: place(stub, 2, -1, "west")
    expect:
      - placings(the(hook)) == [turned(hook, 1, -1, "north"), turned(hook, 1, -1, "east")]

  places_on_every_side:
    about: "placings(tile: tile) -> list of placing"
    # The manual gives no order. Seeded games rest on this one: clockwise from the north.
    given: place(rose, 0, 0, "north")
    expect:
      - (column(p) for p in placings(the(stub))) == [0, 1, 0, -1]
      - (row(p) for p in placings(the(stub))) == [1, 0, -1, 0]
      - (facing(p) for p in placings(the(stub))) == ["south", "west", "north", "east"]
      - count(placings(the(straight))) == 4 and count(placings(the(hook))) == 8

  a_place_that_two_exits_face_is_listed_once_and_may_clash:
    about: "placings(tile: tile) -> list of placing"
    given: |
      place(stub, 0, 0, "east")
      place(straight, 1, 1, "north")
      wall(edge(the(straight), "north"))
    expect:
      - (facing(p) for p in placings(the(hook))) == ["north", "south", "west"]

  only_turns_that_look_different:
    about: "placings(tile: tile, column: number, row: number) -> list of placing"
    expect:
      - (facing(p) for p in placings(the(hook), 2, -1)) == ["north", "east", "south", "west"]
      - (facing(p) for p in placings(the(straight), 2, -1)) == ["north", "east"]
      - count(placings(the(cross), 0, 0)) == 1 and count(placings(the(rose), 0, 0)) == 4

  a_tile_leaves_its_zone_for_the_map:
    about: "lay(placing: placing)"
    given: pile([rose, hook], red.plans)
    do: lay(turned(hook, 2, -1, "east"))
    expect:
      - tile_kinds(red.plans) == [rose] and town == spaces(the(hook)) and space_at(town, 7, -3) is gate

  a_laid_tile_is_turned_or_moved:
    about: "lay(placing: placing)"
    given: |
      place(hook, 0, 0, "north")
      place(rose, 1, 0, "north")
    do: |
      lay(turned(hook, 0, 0, "south"))
      lay(turned(rose, 0, 1, "north"))
    expect:
      - count(town) == 9 and space_at(town, 0, -1) is gate
      - space_at(town, 3, 0) == none and space_at(town, 0, 3) is square

  the_exits_of_other_tiles:
    about: "joins(placing: placing) -> list of space"
    # The hook would have the rose to its west and the stub to its north.
    given: |
      place(rose, 0, 0, "north")
      place(stub, 1, 1, "south")
    expect:
      - joins(turned(hook, 1, 0, "north")) == [spot(stub, street)]
      - joins(turned(hook, 1, 0, "east")) == []
      - joins(turned(hook, 1, 0, "south")) == [spot(rose, arch)]
      - joins(turned(hook, 1, 0, "west")) == [spot(stub, street), spot(rose, arch)]

  the_exits_of_a_turned_tile:
    about: "joins(placing: placing) -> list of space"
    given: place(rose, 0, 0, "east")
    expect:
      - space_kinds(joins(turned(cross, 0, 1, "north"))) == [ford]
      - space_kinds(joins(turned(cross, 1, 0, "north"))) == [gate]
      - space_kinds(joins(turned(cross, 0, -1, "north"))) == [arch]
      - space_kinds(joins(turned(cross, -1, 0, "north"))) == [door]
      - joins(turned(cross, 1, 1, "north")) == []

  an_exit_on_either_side_alone:
    about: "clashes(placing: placing) -> number"
    # The hook would have an exit of the rose to its west and the ring to its north.
    given: |
      place(rose, 0, 0, "north")
      place(ring, 1, 1, "north")
    expect:
      - clashes(turned(hook, 1, 0, "north")) == 2
      - clashes(turned(hook, 1, 0, "east")) == 1
      - clashes(turned(hook, 1, 0, "south")) == 0
      - clashes(turned(hook, 1, 0, "west")) == 1
      - clashes(turned(hook, 7, 7, "north")) == 0

  the_open_exits_afterwards:
    about: "exits_left(placing: placing) -> number"
    # The hook covers one of the rose's four exits. Its own count unless they face a tile.
    given: |
      place(rose, 0, 0, "north")
      place(ring, 1, 1, "north")
    expect:
      - exits_left(turned(hook, 1, 0, "north")) == 4
      - exits_left(turned(hook, 1, 0, "east")) == 5
      - exits_left(turned(hook, 1, 0, "south")) == 4
      - exits_left(turned(hook, 1, 0, "west")) == 3
      - exits_left(turned(hook, 7, 7, "north")) == 6

  the_first_tile_has_all_its_exits:
    about: "exits_left(placing: placing) -> number"
    expect:
      - exits_left(turned(hook, 0, 0, "west")) == 2 and exits_left(turned(ring, 0, 0, "north")) == 0

  no_tiles_and_no_exits:
    about: "open_exits() -> list of space"
    expect:
      - open_exits == []

  an_exit_that_faces_any_tile_is_not_open:
    about: "open_exits() -> list of space"
    given: |
      place(rose, 0, 0, "north")
      place(hook, 1, 0, "south")
      place(ring, 0, 1, "north")
    expect:
      - open_exits() == [spot(rose, door), spot(rose, ford), spot(hook, gate)]

  the_tile_of_a_placing:
    about: "tile(placing: placing) -> tile"
    expect:
      - tile(turned(hook, 2, -1, "east")) == the(hook)
      - first(placings(last(every(cross)), 0, 0)).tile == last(every(cross))

  the_column_of_a_placing:
    about: "column(placing: placing) -> number"
    expect:
      - column(turned(hook, 2, -1, "east")) == 2 and turned(hook, -3, 4, "north").column == -3

  the_row_of_a_placing:
    about: "row(placing: placing) -> number"
    expect:
      - row(turned(hook, 2, -1, "east")) == -1 and turned(hook, -3, 4, "north").row == 4

  the_side_that_the_top_faces:
    about: "facing(placing: placing) -> text"
    # The gate is at the top of the layout, and the middle of the tile is at 0, 0.
    do: |
      for p in placings(the(hook), 0, 0):
        lay(p)
        let top_at = [column(spot(hook, gate)), row(spot(hook, gate))]
        if facing(p) == "north" and top_at == [0, 1]: note(1)
        if facing(p) == "east" and top_at == [1, 0]: note(2)
        if facing(p) == "south" and top_at == [0, -1]: note(3)
        if facing(p) == "west" and top_at == [-1, 0]: note(4)
    expect:
      - (n in notes by n) == [1, 2, 3, 4]

  how_a_tile_lies:
    about: "placing(tile: tile) -> placing"
    given: |
      place(rose, 0, 0, "north")
      place(hook, 2, -1, "west")
      place(stub, 4, 4, "east")
      put(the(stub), scrap)
    expect:
      - placing(the(hook)) == turned(hook, 2, -1, "west") and placing(the(hook)) != turned(hook, 2, -1, "east")
      - the(rose).placing.facing == "north"
      - placing(the(ring)) == none and placing(the(stub)) == none

  the_tile_of_a_space:
    about: "tile(space: space) -> tile"
    given: |
      place(rose, 0, 0, "north")
      place(hook, 1, 0, "south")
    expect:
      - tile(space_at(town, 1, 0)) == the(rose) and space_at(town, 2, 0).tile == the(hook)
      - tile(a1) == none and tile(space_at(lane, 0)) == none

  the_spaces_of_a_tile:
    about: "spaces(tile: tile) -> list of space"
    # The manual gives no order. Seeded games rest on this one: as the layout is read.
    expect:
      - space_kinds(spaces(the(hook))) == [house, gate, square, arch] and count(the(ring).spaces) == 8
      - not any(s in spaces(every(cross)[1]) where s in spaces(every(cross)[2]))

  the_middle_space:
    about: "centre(tile: tile) -> space"
    expect:
      - centre(the(hook)) == spot(hook, square) and the(ring).centre == none

  only_in_the_middle_of_a_side:
    about: "exits(tile: tile) -> list of space"
    expect:
      - space_kinds(exits(the(rose))) == [gate, arch, door, ford] and space_kinds(the(hook).exits) == [gate, arch]
      - count(exits(the(straight))) == 2 and centre(the(straight)) not in exits(the(straight))
      - exits(the(ring)) == []

  edges_facing_north:
    about: "edge(tile: tile, side: text) -> space"
    given: place(rose, 2, -1, "north")
    expect:
      - space_kinds(edge(the(rose), side) for side in ["north", "east", "south", "west"]) == [gate, arch, door, ford]

  edges_facing_east:
    about: "edge(tile: tile, side: text) -> space"
    given: place(rose, 2, -1, "east")
    expect:
      - space_kinds(edge(the(rose), side) for side in ["north", "east", "south", "west"]) == [ford, gate, arch, door]

  edges_facing_south:
    about: "edge(tile: tile, side: text) -> space"
    given: place(rose, 2, -1, "south")
    expect:
      - space_kinds(edge(the(rose), side) for side in ["north", "east", "south", "west"]) == [door, ford, gate, arch]

  edges_facing_west:
    about: "edge(tile: tile, side: text) -> space"
    given: place(rose, 2, -1, "west")
    expect:
      - space_kinds(edge(the(rose), side) for side in ["north", "east", "south", "west"]) == [arch, door, ford, gate]

  edges_of_a_placing:
    about: "edge(placing: placing, side: text) -> space"
    given: place(rose, 2, -1, "south")
    expect:
      - space_kinds(edge(spot, "north") for spot in placings(the(rose), 0, 0) where spot.facing == "east") == [ford]
      - space_kinds(edge(spot, "west") for spot in placings(the(rose), 0, 0) where spot.facing == "east") == [door]

  an_edge_may_be_no_exit_or_no_space:
    about: "edge(tile: tile, side: text) -> space"
    given: place(ring, 0, 0, "north")
    expect:
      - edge(the(ring), "west") == space_at(town, -1, 0) and edge(the(ring), "west") is house
      - edge(the(hook), "east") is arch and edge(the(hook), "west") == none

  a_walled_exit_is_a_side_without_one:
    about: "wall(space: space)"
    given: place(rose, 0, 0, "north")
    do: |
      note(count(open_exits))
      wall(spot(rose, arch))
    expect:
      - notes == [4] and space_kinds(open_exits) == [gate, door, ford]
      - joins(turned(hook, 1, 0, "south")) == [] and clashes(turned(hook, 1, 0, "south")) == 1
      - clashes(turned(hook, 1, 0, "north")) == 0 and exits_left(turned(hook, 1, 0, "north")) == 5
      - count(placings(the(stub))) == 3

  a_wall_parts_two_tiles_both_ways:
    about: "wall(space: space)"
    given: |
      place(rose, 0, 0, "north")
      place(hook, 1, 0, "south")
    do: wall(spot(rose, arch))
    expect:
      - neighbours(spot(rose, arch)) == [spot(rose, square)] and neighbours(spot(hook, arch)) == [spot(hook, square)]

  a_wall_elsewhere_does_nothing:
    about: "wall(space: space)"
    given: place(rose, 0, 0, "north")
    do: |
      wall(a1)
      wall(spot(rose, square))
    expect:
      - neighbours(a1) == [a2, b1] and count(neighbours(spot(rose, square))) == 4 and count(open_exits) == 4
