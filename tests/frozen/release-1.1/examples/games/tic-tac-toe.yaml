# yaml-language-server: $schema=../../schemas/ruleset.schema.json
rulerun: 1
name: Tic-tac-toe
about: Take turns to mark an empty square. Three of your marks in a line win.
players:
  min: 2
  max: 2
  seats: [crosses, noughts]
  looks:
    crosses: {symbol: X, colour: red}
    noughts: {symbol: O, colour: blue}

boards:
  squares: {grid: {columns: 3, rows: 3}}

state:
  space:
    mark: {type: player, about: Who has marked the square.}

actions:
  turn:
    about: Mark an empty square. Three in a line win, and a full board is a tie.
    takes: {who: player}
    do: |
      who chooses square from squares where not square.mark:
        asking "Which square do you mark?"
        prefer 20 if completes(who, square) else 10 if completes(next_player(who), square) else count(lines(square, 3))
        square.mark = who
        say "{who} marks {square}."
        if completes(who, square):
          win(who, "three in a line")
      if turn_number == count(squares):
        tie("the board is full")

values:
  completes:
    about: A square completes a line for you if the other two squares of the line are yours.
    shown: false
    takes: {who: player, square: space}
    is: any(line in lines(square, 3) where all(other.mark == who or other == square for other in line))
