# yaml-language-server: $schema=../../schemas/ruleset.schema.json
rulerun: 1
name: Hex
about: >-
  Take turns to place a stone on an empty cell. Red wins with a chain of stones from the south side to the north, and
  Blue with one from west to east. There are no ties.
players:
  min: 2
  max: 2
  seats: [red, blue]
  looks:
    red: {symbol: R, colour: red}
    blue: {symbol: B, colour: blue}

options:
  size: {default: 11, min: 2, max: 19, about: The cells along each side of the board.}
  swap: {default: false, about: "The second player may take over the first stone, which keeps the first move fair."}

boards:
  board:
    grid: {columns: size, rows: size, cells: hexagons}
    look: {edges: {north: red, south: red, west: blue, east: blue}}

state:
  space:
    stone: {type: player, about: Whose stone is on the cell.}

actions:
  turn:
    about: Place a stone on an empty cell.
    takes: {who: player}
    do: |
      who chooses cell from board where not cell.stone and can place(who, cell):
        asking "Where do you place your stone? Join your two sides, {who.goal}."
        prefer 2 if connects(who, cell) else 1 if connects(who.rival, cell) else -remoteness(cell, all_waves)
        place(who, cell)

  place:
    about: A stone never moves. You win if it connects your two sides.
    takes: {who: player, cell: space}
    do: |
      cell.stone = who
      say "{who} places a stone on {cell}."
      if connects(who, cell):
        win(who, "a chain from {who.goal}")

  take_over:
    about: The stone changes colour, and goes to the cell that is as good for you, with its column and row exchanged.
    takes: {who: player, cell: space}
    do: |
      say "{who} swaps, and takes the stone on {cell} away."
      cell.stone = none
      place(who, space_at(board, cell.row, cell.column))

triggers:
  swap_rule:
    about: With the swap rule, the second player may take over the first stone in place of their first move.
    during: turn
    if: swap and turn_number == 2
    may: who
    label: "Swap: take over the stone on {first_stone}"
    prefer: 1 if count(first_stone.neighbours) == 6 else 0
    do: |
      take_over(who, first_stone)
      stop turn

values:
  rival: {about: The other player., takes: {who: player}, is: next_player(who), shown: false}
  goal: {about: The sides that you must join., takes: {who: player}, is: "'south to north' if who == red else 'west to east'", shown: false}
  first_stone: {about: The cell of the only stone., is: first(cell in board where cell.stone), shown: false}
  depth:
    about: How far across the board a cell lies, in the direction that you play.
    shown: false
    takes: {who: player, cell: space}
    is: cell.row if who == red else cell.column
  chain:
    about: A cell, and all your stones that are joined to it.
    shown: false
    takes: {who: player, cell: space}
    is: connected(cell, other in board where other.stone == who or other == cell)
  connects:
    about: A cell connects your sides if it is a link, and its chain touches both.
    shown: false
    takes: {who: player, cell: space}
    is: is_link(who, cell) and spans(who, cell)
  is_link:
    about: A link lies between two of your stones, or between one and your side.
    shown: false
    takes: {who: player, cell: space}
    is: count(other in cell.neighbours where other.stone == who) >= (1 if depth(who, cell) in [1, size] else 2)
  spans:
    about: Whether a cell's chain touches both of your sides.
    shown: false
    takes: {who: player, cell: space}
    is: |
      let depths = depth(who, link) for link in chain(who, cell)
      1 in depths and size in depths

  # The rest is for bots. They play where both players are nearest to a connection. Any one way can be blocked, so a
  # cell counts as reached only when two ways lead to it.
  within_reach:
    about: The empty cells that touch a cell's chain.
    takes: {who: player, cell: space}
    is: distinct(other in flatten(link.neighbours for link in chain(who, cell)) where not other.stone)
  waves:
    about: >-
      A wave of empty cells and those that follow it. Each has the cells within reach of two from earlier waves. Those
      that are `halfway` are within reach of one so far.
    takes: {who: player, wave: list of space, reached: list of space, halfway: list of space}
    gives: list of list of space
    is: |
      let near = halfway + flatten(within_reach(who, cell) for cell in wave) - reached
      let next = distinct(near[n] for n in 1..count(near) where index(near, near[n]) < n)
      [wave] + waves(who, next, reached + next, near - next) if any(next) else [wave]
  waves_from:
    about: The waves that spread from your side at this depth.
    takes: {who: player, side: number}
    is: |
      let shore = cell in board where not cell.stone and any(depth(who, link) == side for link in chain(who, cell))
      waves(who, shore, shore, [])
  all_waves:
    about: The waves from each of the four sides.
    is: "[waves_from(red, 1), waves_from(red, size), waves_from(blue, 1), waves_from(blue, size)]"
  arrival:
    about: Which wave gets to a cell. If none does, it counts as twice the width of the board.
    takes: {cell: space, spread: list of list of space}
    is: min((n for n in 1..count(spread) where cell in spread[n]) + 2 * size)
  remoteness:
    about: How far a cell is from all four sides.
    takes: {cell: space, spreads: list of list of list of space}
    is: sum(arrival(cell, spread) for spread in spreads)

figures:
  stones: {about: The stones on the board at the end., is: count(cell in board where cell.stone)}
