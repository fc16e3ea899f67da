# yaml-language-server: $schema=../../schemas/ruleset.schema.json
rulerun: 1
name: Hex
about: >-
  Take turns to place a stone. Black wants a chain from south to north, and White one from west to east. The board is
  drawn square, so a cell also touches the cells to its north-east and south-west. There is no swap rule.
players:
  min: 2
  max: 2
  seats: [black, white]
  looks:
    black: {symbol: X, colour: black}
    white: {symbol: O, colour: white}

boards:
  cells: {grid: {columns: 7, rows: 7}}

state:
  space:
    stone: {type: player, about: Whose stone is on the cell.}

actions:
  turn:
    about: Place a stone on an empty cell. You win if it joins your two sides.
    takes: {who: player}
    do: |
      who chooses cell from cells where not cell.stone:
        asking "Where do you place your stone?"
        cell.stone = who
        say "{who} plays {cell}."
        if joined(who):
          win(who, "a chain from side to side")

  joined:
    about: Follow your stones from your first side, and see whether they get to the far one.
    takes: {who: player}
    gives: switch
    do: |
      let waiting = cell in cells where cell.stone == who and depth(who, cell) == 1
      let reached = waiting
      while any(waiting):
        let here = first(waiting)
        waiting -= here
        for other in touching(here):
          if other.stone == who and other not in reached:
            reached += other
            waiting += other
      result = any(cell in reached where depth(who, cell) == 7)

values:
  depth:
    about: How far across the board a cell is, in the direction that you play.
    takes: {who: player, cell: space}
    is: cell.row if who == first_player else cell.column
  directions:
    about: The six directions, as steps east and north.
    is: "[[1, 0], [1, 1], [0, 1], [-1, 0], [-1, -1], [0, -1]]"
  touching:
    about: The cells that are one step from a cell in one of the six directions.
    takes: {cell: space}
    is: other in cells where [other.column - cell.column, other.row - cell.row] in directions
