# yaml-language-server: $schema=../../schemas/ruleset.schema.json
rulerun: 1
name: Chutes and Ladders
about: Roll and move along a hundred squares. Ladders take you up, chutes take you down, and the first to 100 wins.
players: {min: 1, max: 4, seats: [red, green, blue, yellow]}

dice:
  die: {sides: 6}

pieces:
  pawn: {of: player}

boards:
  board:
    fill: square
    tracks:
      trail:
        last: 100
        look:
          route: {
            1: [0, 9], 10: [9, 9], 11: [9, 8], 20: [0, 8],
            21: [0, 7], 30: [9, 7], 31: [9, 6], 40: [0, 6],
            41: [0, 5], 50: [9, 5], 51: [9, 4], 60: [0, 4],
            61: [0, 3], 70: [9, 3], 71: [9, 2], 80: [0, 2],
            81: [0, 1], 90: [9, 1], 91: [9, 0], 100: [0, 0],
          }

state:
  space:
    leads_to: {default: 0, shown: false, about: The square where its ladder or chute ends.}

actions:
  turn:
    about: Roll and move. A roll that would take you past 100 is not moved, and ending on 100 wins.
    takes: {who: player}
    do: |
      let steps = roll(die)
      let goal = space_at(trail, who.progress + steps)
      if goal:
        move(who.pawn, goal)
        say "{who} rolls {steps} and moves to {goal.number}."
        land(who, goal)
      else:
        say "{who} rolls {steps}, which is too many."
      if who.progress == 100:
        win(who, "first to 100")

triggers:
  ladders_and_chutes:
    about: Land at the foot of a ladder or the top of a chute, and you go to its other end.
    after: land
    if: space.leads_to > 0
    do: |
      move(who.pawn, space_at(trail, space.leads_to))
      say "{who} {'climbs' if space is ladder else 'slides'} to {space.leads_to}."

values:
  progress:
    about: The number of your square. Pawns start off the board, which counts as 0.
    takes: {who: player}
    is: who.pawn.space.number if who.pawn.space else 0

spaces:
  square: {about: Nothing happens here.}
  ladder_to_38: {at: [1], has: {leads_to: 38}, tags: ladder, look: {symbol: "^", colour: green}}
  ladder_to_14: {at: [4], has: {leads_to: 14}, tags: ladder, look: {symbol: "^", colour: green}}
  ladder_to_31: {at: [9], has: {leads_to: 31}, tags: ladder, look: {symbol: "^", colour: green}}
  ladder_to_42: {at: [21], has: {leads_to: 42}, tags: ladder, look: {symbol: "^", colour: green}}
  ladder_to_84: {at: [28], has: {leads_to: 84}, tags: ladder, look: {symbol: "^", colour: green}}
  ladder_to_44: {at: [36], has: {leads_to: 44}, tags: ladder, look: {symbol: "^", colour: green}}
  ladder_to_67: {at: [51], has: {leads_to: 67}, tags: ladder, look: {symbol: "^", colour: green}}
  ladder_to_91: {at: [71], has: {leads_to: 91}, tags: ladder, look: {symbol: "^", colour: green}}
  ladder_to_100: {at: [80], has: {leads_to: 100}, tags: ladder, look: {symbol: "^", colour: green}}
  chute_to_6: {at: [16], has: {leads_to: 6}, tags: chute, look: {symbol: v, colour: red}}
  chute_to_26: {at: [47], has: {leads_to: 26}, tags: chute, look: {symbol: v, colour: red}}
  chute_to_11: {at: [49], has: {leads_to: 11}, tags: chute, look: {symbol: v, colour: red}}
  chute_to_53: {at: [56], has: {leads_to: 53}, tags: chute, look: {symbol: v, colour: red}}
  chute_to_19: {at: [62], has: {leads_to: 19}, tags: chute, look: {symbol: v, colour: red}}
  chute_to_60: {at: [64], has: {leads_to: 60}, tags: chute, look: {symbol: v, colour: red}}
  chute_to_24: {at: [87], has: {leads_to: 24}, tags: chute, look: {symbol: v, colour: red}}
  chute_to_73: {at: [93], has: {leads_to: 73}, tags: chute, look: {symbol: v, colour: red}}
  chute_to_75: {at: [95], has: {leads_to: 75}, tags: chute, look: {symbol: v, colour: red}}
  chute_to_78: {at: [98], has: {leads_to: 78}, tags: chute, look: {symbol: v, colour: red}}
