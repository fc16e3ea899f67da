rulerun: 1
name: Walls
extends: ludo
about: Two pawns of one colour on a square form a wall.

triggers:
  blockade:
    about: No pawn of another colour may pass a wall or land on it.
    forbid: advance
    if: any(spot in way(pawn, steps) where count(victims(pawn, spot)) >= 2)
