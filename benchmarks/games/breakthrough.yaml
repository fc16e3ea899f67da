# yaml-language-server: $schema=../../schemas/ruleset.schema.json
rulerun: 1
name: Breakthrough
about: >-
  Pawns move one square forward, straight or diagonally, and capture only diagonally. Get a pawn to the far row, or
  leave your rival without a move, to win.
players:
  min: 2
  max: 2
  seats: [white, black]
  looks:
    white: {symbol: O, colour: white}
    black: {symbol: X, colour: black}

boards:
  squares: {grid: {columns: 6, rows: 6}}

state:
  space:
    pawn: {type: player, about: Whose pawn is on the square.}

actions:
  setup:
    about: Each player fills the two nearest rows with pawns.
    do: |
      for square in squares:
        if square.row <= 2:
          square.pawn = players[1]
        elif square.row >= 5:
          square.pawn = players[2]

  turn:
    about: Move one pawn.
    takes: {who: player}
    do: |
      let moves = list_moves(who)
      if not any(moves):
        win(who.rival, "the other player has no move")
      who chooses origin from distinct(pair[1] for pair in moves):
        asking "Which pawn do you move?"
        who chooses target from (pair[2] for pair in moves where pair[1] == origin):
          asking "Where does it go?"
          prefer 1 if target.pawn else 0
          if target.pawn:
            say "{who} captures on {target} from {origin}."
          else:
            say "{who} moves from {origin} to {target}."
          origin.pawn = none
          target.pawn = who
          if target.row == who.far_row:
            win(who, "a pawn broke through")

  list_moves:
    about: Every move that you can make, as the square left and the square reached.
    takes: {who: player}
    gives: list of list of space
    do: |
      let moves as list of list of space = []
      for rank in 1..6:
        for file in 1..6:
          let origin = space_at(squares, file, rank)
          if origin.pawn == who:
            for sideways in [-1, 0, 1]:
              let target = space_at(squares, file + sideways, rank + who.forward)
              if target and (not target.pawn or (sideways != 0 and target.pawn != who)):
                moves += [[origin, target]]
      result = moves

values:
  rival: {about: The other player., takes: {who: player}, is: next_player(who)}
  forward: {about: White moves north and Black south., takes: {who: player}, is: 1 if who == first_player else -1}
  far_row: {about: The row that you want to reach., takes: {who: player}, is: 6 if who == first_player else 1}
