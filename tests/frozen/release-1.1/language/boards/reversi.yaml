rulerun: 1
name: Reversi
about: Trap your rival's discs between two of your own to turn them over. Whoever has more discs at the end wins.
players: {min: 2, max: 2, seats: [black, white]}
boards:
  squares: {grid: {columns: 8, rows: 8}}
state:
  space:
    disc: {type: player}
spaces:
  middle:
    at: {d4: {disc: black}, e5: {disc: black}, d5: {disc: white}, e4: {disc: white}}
values:
  trapped:
    about: The rival's discs at the near end of a ray are trapped if one of yours lies just beyond them.
    takes: {who: player, run: list of space}
    is: |
      let beyond = first(other in run where other.disc != next_player(who))
      part(run, 1, index(run, beyond) - 1) if beyond and beyond.disc == who else []
  turned:
    takes: {who: player, square: space}
    is: flatten(trapped(who, run) for run in rays(square))
  moves:
    takes: {who: player}
    is: square in squares where not square.disc and any(turned(who, square))
  score:
    takes: {who: player}
    is: count(square in squares where square.disc == who)
actions:
  turn:
    takes: {who: player}
    do: |
      who chooses square from moves(who):
        for other in turned(who, square) + square: other.disc = who
      else:
        say "{who} has to pass."
      if not any(p in players where any(moves(p))):
        if score(black) == score(white): tie("as many discs each")
        win(most(p in players by score(p)), "more discs")
