# yaml-language-server: $schema=../../../schemas/ruleset.schema.json
rulerun: 1
name: Moved piece
about: The hidden state follows from where player1 chose to move a piece in the open, in the same turn.
players: {min: 2, max: 2}

boards:
  doors: {grid: {columns: 2, rows: 1}}

pieces:
  pawn: {}

state:
  game:
    secret: {choices: [red, blue], default: red, seen_by: nobody}

actions:
  turn:
    takes: {who: player}
    do: |
      who chooses door from doors:
        asking "Where do you move the pawn?"
        move(pawn, door)
        secret = red if door.column == 1 else blue
      guess(who, next_player(who))

  guess:
    takes: {hider: player, guesser: player}
    do: |
      let truth = secret == red
      guesser chooses:
        asking "Which colour is it?"
        "Red":
          win(guesser if truth else hider)
        "Blue":
          win(hider if truth else guesser)
