rulerun: 1
about: What docs/boards.md says of kinds, titles, starting state and sizes. The built-ins have their own examples.
ruleset: fair.yaml
scenarios:
  at_speaks_of_the_named_tracks_only:
    expect:
      - (s.number for s in road where s is start) == [1, 5] and ring[1] is start and red.track[1] is not start
      - (s in road where s is stall) == [space_at(green.track, 2), spur[2]]

  a_kind_without_at_fills_what_is_left_of_its_tracks:
    expect:
      - all(s is lane for s in red.track) and count(s in green.track where s is lane) == 4
      - ring[2] is gravel and spur[3] is gravel

  a_crossing_is_reached_by_either_track:
    expect:
      - ring[8] is lodge and ring[8] == spur[1]

  titles_go_from_the_single_space_to_the_track_and_the_kind:
    expect:
      - ("{ring[3]}, {spur[3]}, {red.track[3]}, {spur[1]}") == "Mayfair, Third, Third, Toll gate"
      - ("{ring}, {ring[2]}, {ring[1]}, {red.track[1]}") == "Street, Street 2, Start 1, Lane 1"
      - ("{field[1]}, {field[2]}") == "Corner, b1"

  a_row_of_a_sheet_has_the_title_of_its_kind:
    expect:
      - ("{tally[1]}, {tally[2]}") == "Ones, Space 2"

  a_layout_gives_kinds_and_holes:
    expect:
      - ("{s}" for s in island) == ["b1", "c1", "a2", "b2", "c2", "a3", "b3"]
      - (s.depth for s in island where s is pool) == [1, 4] and count(s in island where s is gravel) == 5
      - count(neighbours(space_at(island, 2, 2))) == 6

  starting_state_names_seats_and_kinds:
    players: 2
    expect:
      - host == green and wanted == pear and ground == wet and route == ring
      - ring[1].lord == red and ring[5].lord == blue and ring[2].lord == none
      - spur[2].sells == apple and the(pear) is the(apple).beats and the(pear).beats == fruit

  so_does_the_state_of_one_card:
    do: play(green, the(pear))
    expect:
      - host == red

  sizes_by_default:
    expect:
      - count(field) == 9 and count(red.track) == 3 and count(blue.track) == 5
      - count(cubes) == 2 and count(red.pawns) == 2 and count(basket) == 3

  sizes_as_set:
    set: {side: 7, many: 4}
    rolls: {cubes: [7]}
    do: |
      roll(cubes[4])
      for card in basket where card is apple: put(card, shelf)
      for n in 1..3: cheer()
      ring[1].depth = 1 if can cheer() else 0
      cheer()
    expect:
      - count(field) == 49 and count(red.track) == 7 and count(blue.track) == 3
      - cubes[4].face == 7 and count(red.pawns) == 4 and count(shelf) == 4 and full(shelf)
      - ring[1].depth == 1 and not can cheer()
