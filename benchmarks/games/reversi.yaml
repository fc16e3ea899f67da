# yaml-language-server: $schema=../../schemas/ruleset.schema.json
rulerun: 1
name: Reversi
about: Trap your rival's discs between two of your own to turn them over. Whoever has more discs at the end wins.
players:
  min: 2
  max: 2
  seats: [black, white]
  looks:
    black: {symbol: X, colour: black}
    white: {symbol: O, colour: white}

boards:
  squares: {grid: {columns: 8, rows: 8}}

state:
  space:
    disc: {type: player, about: Whose colour is face up on the square.}

actions:
  setup:
    about: Each player starts with two discs, crosswise in the middle.
    do: |
      space_at(squares, 4, 4).disc = players[1]
      space_at(squares, 5, 5).disc = players[1]
      space_at(squares, 4, 5).disc = players[2]
      space_at(squares, 5, 4).disc = players[2]

  turn:
    about: Place a disc that traps something, or pass if you cannot. The game ends when neither player can.
    takes: {who: player}
    do: |
      who chooses square from moves(who):
        asking "Where do you place your disc?"
        prefer count(trapped(who, square))
        let turned = trapped(who, square)
        square.disc = who
        for other in turned:
          other.disc = who
        say "{who} plays {square} and turns {plural(count(turned), 'disc')}."
      else:
        say "{who} has to pass."
      if not any(moves(who.rival)) and not any(moves(who)):
        count_up(who)

  count_up:
    about: More discs win, and equal numbers tie.
    takes: {who: player}
    do: |
      if score(who) > score(who.rival):
        win(who, "more discs")
      elif score(who) < score(who.rival):
        win(who.rival, "more discs")
      else:
        tie("as many discs each")

values:
  rival: {about: The other player., takes: {who: player}, is: next_player(who)}
  directions:
    about: The eight directions, as steps east and north.
    is: "[[1, 0], [1, 1], [0, 1], [-1, 1], [-1, 0], [-1, -1], [0, -1], [1, -1]]"
  beside:
    about: The next square in a direction, or none at the edge.
    takes: {square: space, way: list of number}
    is: space_at(squares, square.column + way[1], square.row + way[2])
  ray:
    about: The unbroken run of your rival's discs that starts next to a square.
    takes: {who: player, square: space, way: list of number}
    gives: list of space
    is: |
      [beside(square, way)] + ray(who, beside(square, way), way) if beside(square, way) and beside(square, way).disc == who.rival else []
  closed:
    about: A run is closed if a disc of yours lies just beyond it.
    takes: {who: player, run: list of space, way: list of number}
    is: any(run) and beside(last(run), way) != none and beside(last(run), way).disc == who
  trapped:
    about: A new disc traps every closed run that starts next to it.
    takes: {who: player, square: space}
    is: flatten(ray(who, square, way) for way in directions where closed(who, ray(who, square, way), way))
  moves:
    about: You may play on an empty square that traps a disc.
    takes: {who: player}
    is: square in squares where not square.disc and any(trapped(who, square))
  score:
    about: Your score is the number of your discs.
    takes: {who: player}
    is: count(square in squares where square.disc == who)
