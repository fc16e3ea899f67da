# yaml-language-server: $schema=../../schemas/ruleset.schema.json
rulerun: 1
name: Gomoku
about: Take turns to place a stone. Five or more of your stones in a row win.
players:
  min: 2
  max: 2
  seats: [black, white]
  looks:
    black: {symbol: X, colour: black}
    white: {symbol: O, colour: white}

boards:
  points: {grid: {columns: 9, rows: 9}}

state:
  space:
    stone: {type: player, about: Whose stone is on the point.}

actions:
  turn:
    about: Place a stone on an empty point. Five in a row win, and a full board is a tie.
    takes: {who: player}
    do: |
      who chooses point from points where not point.stone:
        asking "Where do you place your stone?"
        prefer 2 * longest(who, point) + 1 if longest(who, point) >= longest(who.rival, point) else 2 * longest(who.rival, point)
        point.stone = who
        say "{who} plays {point}."
        if has_five(who):
          win(who, "five in a row")
      if all(point.stone != none for point in points):
        tie("the board is full")

values:
  rival: {about: The other player., takes: {who: player}, is: next_player(who)}
  beside:
    about: The next point in a direction, or none at the edge.
    takes: {point: space, east: number, north: number}
    is: space_at(points, point.column + east, point.row + north)
  run:
    about: How many of your stones follow a point in one direction, without a gap.
    takes: {who: player, point: space, east: number, north: number}
    gives: number
    is: 1 + run(who, beside(point, east, north), east, north) if beside(point, east, north) and beside(point, east, north).stone == who else 0
  in_a_row:
    about: The length of the row that your stone on a point makes, counting both ways.
    takes: {who: player, point: space, east: number, north: number}
    is: 1 + run(who, point, east, north) + run(who, point, -east, -north)
  longest:
    about: Your longest row through a point, across, up or along either diagonal.
    takes: {who: player, point: space}
    is: max(in_a_row(who, point, way[1], way[2]) for way in [[1, 0], [0, 1], [1, 1], [1, -1]])
  has_five:
    about: You have five in a row if any stone of yours lies in such a row.
    takes: {who: player}
    is: any(point in points where point.stone == who and longest(who, point) >= 5)
