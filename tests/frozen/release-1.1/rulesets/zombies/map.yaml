# yaml-language-server: $schema=../../schemas/ruleset.schema.json
rulerun: 1
part_of: ../zombies.yaml
about: Laying and stocking tiles.

options:
  helipad_last: {default: false, about: The Helipad is the very last tile of the stack.}
  keep_map_open:
    default: true
    about: No tile may close the map before the Helipad is down. When off, whoever closes it loses the rest of the turn.
  stock_by_hand: {default: false, about: Players choose the squares for a new tile's zombies and tokens.}

actions:
  lay_out:
    about: >
      The map starts as the Town Square, whose centre is the starting square. Shuffle the other tiles into a stack.
    phrase: the map is laid out
    do: |
      lay(first(placings(the(town_square), 0, 0)))
      hide_helipad()

  hide_helipad:
    about: The Helipad is shuffled into its part of the stack.
    shown: false
    phrase: the Helipad is shuffled into the stack
    do: |
      put(the(helipad), stack)
      bury(the(helipad), count(stack) if helipad_last else pick(helipad_depths))

  explore:
    title: Adding a tile
    about: >
      If there are tiles in the stack, draw one and add it to the map, turned as you like. One with no legal place is
      discarded.
    phrase: "{who} draws a tile"
    takes: {who: player}
    do: |
      let tile = draw(stack, drawn_tile)
      if tile:
        place_tile(tile_layer(who, tile), tile)

  place_tile:
    about: Turn the tile, lay it and stock it.
    shown: false
    phrase: "{who} places {tile}"
    takes: {who: player, tile: tile}
    do: |
      who chooses spot from legal_placings(tile):
        asking "Where does the {tile} go?"
        prefer -distance(first(spot.joins), who.square)
        lay(spot)
        say "{who} lays the {tile}."
        stock(who, tile)
      else:
        say "The {tile} fits nowhere, and is discarded."
        put(tile, none)

  stock:
    about: >
      A new tile gets the zombies, hearts and bullets that it lists. A square holds one zombie and one token at most.
    phrase: "{who} stocks {tile}"
    takes: {who: player, tile: tile}
    do: |
      for n in 1..min(tile.zombies, count(tile.stock_room)):
        stock_zombie(who, tile)
      for n in 1..min(tile.hearts, count(tile.bare_squares)):
        stock_square(who, "a heart", tile.bare_squares).heart = true
      for n in 1..min(tile.bullets, count(tile.bare_squares)):
        stock_square(who, "a bullet", tile.bare_squares).bullet = true

  stock_zombie:
    about: If a card fills the square while you choose it, you choose another, as long as there is room.
    shown: false
    phrase: "{who} puts a zombie on {tile}"
    takes: {who: player, tile: tile}
    do: |
      let free = square in tile.stock_room where not square.zombie
      if any(free):
        let spot = stock_square(who, "a zombie", free)
        if spot in free and spot.zombie:
          stock_zombie(who, tile)
        else:
          add(zombie, spot)

  stock_square:
    about: Chance says where stock goes, unless the players want to.
    shown: false
    phrase: "{who} picks one of {squares} for {what}"
    takes: {who: player, what: text, squares: list of space}
    gives: space
    do: |
      if stock_by_hand:
        who chooses square from squares:
          asking "Where does {what} go?"
          result = square
      else:
        result = pick(squares)

triggers:
  underdog_lays_the_helipad:
    about: The table is told why somebody else lays the Helipad.
    before: place_tile
    if: tile is helipad and who != active and who.kills == min(player.kills for player in players)
    do: say "{active} has drawn the {tile}. It is laid by {who}, who has the fewest zombies."

  closing_the_map:
    about: By the printed rule, whoever closes the map before the Helipad is down loses the rest of the turn.
    after: stock
    if: not keep_map_open and not any(open_exits) and not the(helipad).placing
    do: |
      say "{who} has closed the map, and loses the rest of the turn."
      stop turn(who)

values:
  helipad_depths:
    about: The Helipad lies in the lower half of the stack.
    is: count(stack) / 2..count(stack) - 1
  tile_layer:
    about: You place the tile that you draw, but the player with the fewest zombies places the Helipad.
    phrase: the player who lays {tile} for {who}
    takes: {who: player, tile: tile}
    is: first(player in clockwise(who) by player.kills) if tile is helipad else who
  legal_placings:
    about: A tile must join a road, and no road may meet a side without one. The Helipad may go at any open exit.
    takes: {tile: tile}
    is: >
      spot in placings(tile) where (keep_map_open and tile is helipad)
      or (spot.clashes == 0 and (not keep_map_open or the(helipad).placing or spot.exits_left > 0))
  stock_room:
    about: Stock goes inside a tile's building, or on the road if it has none.
    takes: {tile: tile}
    is: square in tile.spaces where square is premises or not any(other in tile.spaces where other is premises)
  bare_squares:
    about: The squares of a tile that can still take a token.
    shown: false
    takes: {tile: tile}
    is: square in tile.stock_room where not square.heart and not square.bullet
  rooms:
    about: The squares of a tile's building.
    shown: false
    takes: {tile: tile}
    is: square in tile.spaces where square is indoors
  laid_tiles:
    about: The tiles of the map.
    shown: false
    is: distinct(square.tile for square in map)

boards:
  map: {tiles: {size: 3}}

spaces:
  road: {letter: R, joins: [road, door], exit: true, about: Roads lead from tile to tile.}
  building: {letter: B, joins: [building, door], tags: [indoors, premises], about: A building is entered by its doors.}
  door: {letter: D, joins: door, tags: [indoors, premises], about: A part of a building that opens onto the road.}
  ground: {title: Open ground, letter: H, joins: ground, exit: true, tags: premises, about: Open on every side.}

zones:
  stack: {title: Tile stack, holds: tile, starts_with: town_tile, shuffled: true, seen_by: nobody}
  drawn_tile: {holds: tile}

state:
  tile:
    zombies: {default: 0, about: Zombies that it is stocked with.}
    hearts: {default: 0, about: Life tokens that it is stocked with.}
    bullets: {default: 0, about: Bullet tokens that it is stocked with.}
  space:
    heart: {default: false, about: A life token lies here.}
    bullet: {default: false, about: A bullet token lies here.}
