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
      trail: {last: 100}

state:
  space:
    leads_to: {default: 0, about: The square where its ladder or chute ends., look: {arrow: true}}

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

  follow:
    about: Go to the other end of a ladder or a chute.
    phrase: "{who} {how} to the other end of {start}"
    shown: false
    takes: {who: player, start: space, how: text}
    do: |
      move(who.pawn, space_at(trail, start.leads_to))
      say "{who} {how} to {start.leads_to}."

values:
  progress:
    about: The number of your square. Pawns start off the board, which counts as 0.
    shown: false
    takes: {who: player}
    is: who.pawn.space.number if who.pawn.space else 0

spaces:
  square: {about: Nothing happens here.}
  ladder:
    about: Climb to its top.
    look: {symbol: "^", colour: green, icon: M7 2V22M17 2V22M7 7H17M7 12H17M7 17H17}
    at:
      1: {leads_to: 38}
      4: {leads_to: 14}
      9: {leads_to: 31}
      21: {leads_to: 42}
      28: {leads_to: 84}
      36: {leads_to: 44}
      51: {leads_to: 67}
      71: {leads_to: 91}
      80: {leads_to: 100}
    land: follow(who, space, "climbs")
  chute:
    about: Slide to its foot.
    look: {symbol: v, colour: red, icon: M2 3C16 2 8 21 22 20M2 8C11 7 4 23 17 24}
    at:
      16: {leads_to: 6}
      47: {leads_to: 26}
      49: {leads_to: 11}
      56: {leads_to: 53}
      62: {leads_to: 19}
      64: {leads_to: 60}
      87: {leads_to: 24}
      93: {leads_to: 73}
      95: {leads_to: 75}
      98: {leads_to: 78}
    land: follow(who, space, "slides")
