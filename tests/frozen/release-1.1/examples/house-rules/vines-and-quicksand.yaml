rulerun: 1
name: Vines and quicksand
extends: jumanji
about: A new kind of space, and a new Danger card.

spaces:
  vine:
    about: Swing three spaces forward.
    at: [8, 17, 27]
    look: {symbol: V, colour: purple}
    land: advance(who, 3)

cards:
  danger:
    quicksand:
      about: If it goes on the Doomsday Grid, every pawn that is not home sinks back one space.
      has: {symbol: rope, steps: 3}
      triggers:
        sinking:
          after: doom
          if: card == this
          do: |
            for who in clockwise(active) where not who.home:
              retreat(who, 1)
