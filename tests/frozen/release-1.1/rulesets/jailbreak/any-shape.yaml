# yaml-language-server: $schema=../../schemas/ruleset.schema.json
rulerun: 1
part_of: ../jailbreak.yaml
about: Forming the jail in any shape.

options:
  jail_any_shape:
    default: false
    about: >
      The jail is not two rows, but any shape with the Mental Ward on its west side and the Entrance on its east. It has
      twice as many tiles between as its length.

triggers:
  form_jail_freely:
    title: Laying the jail
    about: >
      The Ward and its hall come first, then twice as many shuffled tiles as the jail's length, and last the Entrance
      and its hall.
    instead: lay_out
    stage: last
    if: jail_any_shape
    do: |
      let last_hall = every(four_way_hall)[2]
      put(last_hall, none)
      put(the(entrance), none)
      lay(first(placings(the(mental_ward), 0, 1)))
      lay(first(placings(every(four_way_hall)[1], 0, 0)))
      shuffle(jail_stack)
      while count(jail_stack) > 2 * jail_length:
        put(top(jail_stack), none)
      while any(jail_stack):
        let tile = draw(jail_stack, drawn_tile)
        let advice = "{count(jail_stack)} more to come. None goes west of the Ward."
        join_to_jail(tile, (spot in placings(tile) where keeps_jail_open(spot)), advice)
      put(last_hall, drawn_tile)
      let far_end = spot in placings(last_hall) where spot.column > east_side
      join_to_jail(last_hall, far_end, "It is the last, and goes east of the rest, with the Entrance below it.")
      lay(first(placings(the(entrance), last_hall.placing.column, last_hall.placing.row - 1)))
      say "The Entrance lies below the last hall, and the jail is complete."
      finish_jail()

actions:
  join_to_jail:
    about: The players take turns to lay a tile, or else chance does. One with no place is not used.
    phrase: "{tile} is joined to the jail"
    takes: {tile: tile, spots: list of placing, advice: text}
    do: |
      let who = players[count(laid_tiles) % count(players) + 1]
      if not any(spots):
        say "The {tile} fits nowhere, and is not used."
        put(tile, none)
      elif lay_jail_by_hand:
        who chooses spot from spots:
          asking "Where does the {tile} go? {advice}"
          prefer spot.snugness
          lay(spot)
          say "{who} lays the {tile}."
      else:
        lay(last(spot in shuffled(spots) by spot.snugness))

values:
  east_side:
    about: The column of the jail's easternmost tiles.
    shown: false
    is: max(tile.placing.column for tile in laid_tiles)
  keeps_jail_open:
    about: Nothing lies west of the Ward, and a tile that moves the east side must lead on eastward, to the Entrance.
    takes: {spot: placing}
    is: spot.column >= 0 and (spot.column <= east_side or edge(spot, east) in spot.tile.exits)
  snugness:
    about: Left to chance or to bots, the jail grows at its east side, with few halls that end at a wall.
    shown: false
    takes: {spot: placing}
    is: (2 if spot.column >= east_side - 1 else 0) - spot.clashes
