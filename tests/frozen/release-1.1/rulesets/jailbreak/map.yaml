# yaml-language-server: $schema=../../schemas/ruleset.schema.json
rulerun: 1
part_of: ../jailbreak.yaml
about: Laying the jail.
include: any-shape.yaml

options:
  jail_length: {default: 6, min: 1, max: 6, about: Columns of tiles between the Mental Ward and the Entrance.}
  lay_jail_by_hand: {default: false, about: The players take turns to choose and turn the jail's tiles.}

triggers:
  start_in_jail:
    title: Laying the jail
    about: The map starts as the jail.
    instead: lay_out
    do: |
      lay_jail_ends()
      lay_jail_middle()
      while count(connected(the(mental_ward).centre)) < count(map):
        if lay_jail_by_hand:
          say "Some squares cannot be reached, so the jail is laid again."
        for tile in laid_tiles where tile.placing.column in 1..jail_length:
          put(tile, jail_stack)
        lay_jail_middle()
      finish_jail()

actions:
  lay_jail_ends:
    about: In the west the Mental Ward lies above a four-way hall. In the east a four-way hall lies above the Entrance.
    phrase: each end of the jail is laid
    do: |
      lay(first(placings(the(mental_ward), 0, 1)))
      lay(first(placings(every(four_way_hall)[1], 0, 0)))
      lay(first(placings(every(four_way_hall)[2], jail_length + 1, 1)))
      lay(first(placings(the(entrance), jail_length + 1, 0)))

  lay_jail_middle:
    about: Two rows of shuffled tiles lie between. They are laid again until every square can be reached.
    phrase: the middle of the jail is laid
    do: |
      shuffle(jail_stack)
      for column in 1..jail_length:
        for row in [1, 0]:
          lay_jail_tile(players[count(laid_tiles) % count(players) + 1], column, row)

  lay_jail_tile:
    about: The next tile is turned to join the most neighbours, unless the players lay the jail as they wish.
    phrase: "{who} lays a jail tile"
    takes: {who: player, column: number, row: number}
    do: |
      if lay_jail_by_hand:
        who chooses spot from flatten(placings(tile, column, row) for tile in jail_stack):
          asking "Which tile goes here, and which way round?"
          prefer count(spot.joins)
          lay(spot)
          say "{who} lays the {spot.tile}."
      else:
        lay(last(spot in shuffled(placings(top(jail_stack), column, row)) by 2 * count(spot.joins) - spot.clashes))

  finish_jail:
    about: The outer sides are walls, but for the gate. Every tile is stocked, but for the hall below the Mental Ward.
    phrase: the jail is walled and stocked
    do: |
      for exit in open_exits - gate:
        wall(exit)
      for tile in jail_stack:
        put(tile, none)
      for tile in laid_tiles - every(four_way_hall)[1]:
        stock(active, tile)

values:
  gate:
    about: The square of the Entrance that faces the town.
    shown: false
    is: edge(the(entrance), south)

zones:
  jail_stack: {starts_with: jail_tile, about: Jail tiles that wait to be laid.}
