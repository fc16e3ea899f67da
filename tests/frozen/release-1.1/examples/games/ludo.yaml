# yaml-language-server: $schema=../../schemas/ruleset.schema.json
rulerun: 1
name: Ludo
about: >-
  Race your four pawns out of the yard, once round the board and up your own lane to home. A pawn that you land on goes
  back to its yard. The first to bring every pawn home wins.
players: {min: 2, max: 4, seats: [red, green, yellow, blue]}

options:
  pawns_each: {default: 4, min: 1, max: 4, about: The pawns that each player must bring home.}
  most_sixes: {default: 2, min: 1, max: 100, about: The sixes that you can use in one turn. One more ends the turn.}

dice:
  die: {sides: 6}

pieces:
  pawns: {title: Pawn, of: player, copies: pawns_each}

boards:
  board:
    fill: square
    look: {reserves: {red: [3.5, 3.5], green: [12.5, 3.5], yellow: [12.5, 12.5], blue: [3.5, 12.5]}}
    titles: {
      ring.1: Red start, ring.14: Green start, ring.27: Yellow start, ring.40: Blue start,
      red.6: Red home, green.6: Green home, yellow.6: Yellow home, blue.6: Blue home}
    tracks:
      ring:
        title: Square
        last: 52
        loop: true
        look: {style: sharp, route: {
          1: [2, 7], 5: [6, 7], 6: [7, 6], 11: [7, 1], 13: [9, 1],
          18: [9, 6], 19: [10, 7], 24: [15, 7], 26: [15, 9],
          31: [10, 9], 32: [9, 10], 37: [9, 15], 39: [7, 15],
          44: [7, 10], 45: [6, 9], 50: [1, 9], 52: [1, 7]}}
      red: {title: Red lane, last: 6, look: {style: sharp, route: {1: [2, 8], 6: [7, 8]}}}
      green: {title: Green lane, last: 6, look: {style: sharp, route: {1: [8, 2], 6: [8, 7]}}}
      yellow: {title: Yellow lane, last: 6, look: {style: sharp, route: {1: [14, 8], 6: [9, 8]}}}
      blue: {title: Blue lane, last: 6, look: {style: sharp, route: {1: [8, 14], 6: [8, 9]}}}

spaces:
  square: {about: Any pawn may stop here.}
  start:
    about: Pawns of its colour come out of the yard here. It is no safer than any other square.
    track: ring
    at: {1: {belongs_to: red}, 14: {belongs_to: green}, 27: {belongs_to: yellow}, 40: {belongs_to: blue}}
    look: {symbol: "*", icon: M12 2L15 9L22 9.5L16.5 14.5L18.5 22L12 17.5L5.5 22L7.5 14.5L2 9.5L9 9Z}
  red_lane: {about: Only red pawns come here., track: red, has: {belongs_to: red}}
  green_lane: {about: Only green pawns come here., track: green, has: {belongs_to: green}}
  yellow_lane: {about: Only yellow pawns come here., track: yellow, has: {belongs_to: yellow}}
  blue_lane: {about: Only blue pawns come here., track: blue, has: {belongs_to: blue}}

state:
  space:
    belongs_to: {type: player, about: Whose colour the square has., look: {style: tint}}
  player:
    sent_back: {default: 0, shown: false, about: How often one of your pawns was sent back.}

actions:
  turn:
    about: Roll and move. A six earns another roll, but a third six ends your turn with no move.
    takes: {who: player}
    do: |
      let sixes = 0
      while true:
        let steps = movement_roll(who)
        if steps == 6: sixes += 1
        if sixes > most_sixes:
          say "That is one six too many, and {who}'s turn is over."
          stop
        move_a_pawn(who, steps)
        if steps != 6: stop

  movement_roll:
    about: The die says how far you move.
    shown: false
    phrase: "{who} rolls to move"
    takes: {who: player}
    gives: number
    do: |
      result = roll(die)
      say "{who} rolls {result}."

  move_a_pawn:
    title: Moving
    about: You must move one of your pawns by the whole roll, if any can.
    takes: {who: player, steps: number}
    do: |
      who chooses pawn from who.pawns where pawn.on_top and can advance(pawn, steps):
        asking "You rolled {steps}. Which pawn do you move?"
        label "{pawn.space} to {destination(pawn, steps)}" if pawn.space else "Bring a pawn out"
        prefer promise(pawn, steps)
        advance(pawn, steps)
      else:
        say "{who} cannot move."

  advance:
    about: A pawn from the yard goes to its start. Any other goes clockwise round the board, and then up its own lane.
    phrase: "{pawn} moves forward by {steps}"
    takes: {pawn: piece, steps: number}
    do: |
      let goal = destination(pawn, steps)
      if pawn.space:
        say "{pawn.owner} moves from {pawn.space} to {goal}."
      else:
        say "{pawn.owner} brings a pawn out to {goal}."
      move(pawn, goal)
      for victim in victims(pawn, goal):
        send_back(victim)
      if pawn.is_home:
        come_home(pawn.owner)

  send_back:
    about: A pawn that another colour lands on goes back to its yard.
    phrase: "{pawn} is sent back to its yard"
    takes: {pawn: piece}
    do: |
      move(pawn, none)
      pawn.owner.sent_back += 1
      say "{pawn.owner}'s pawn is sent back to the yard."

  come_home:
    title: Winning
    about: The first to bring every pawn home wins.
    takes: {who: player}
    do: |
      say "{who} has {plural(who.pawns_home, 'pawn')} home."
      if who.pawns_home == pawns_each:
        win(who, "every pawn is home")

triggers:
  six_to_start:
    about: A pawn leaves the yard only on a six.
    forbid: advance
    if: not pawn.space and steps != 6
  exact_count:
    about: A pawn needs the exact number to get home.
    forbid: advance
    if: pawn.progress + steps > journey

values:
  lap: {about: "The squares that a pawn visits before its lane: all of the ring but one.", is: count(ring) - 1, shown: false}
  journey: {about: The squares from a pawn's start to its home., is: lap + 6, shown: false}
  start_of: {about: The square where your pawns come out., takes: {who: player}, is: first(one in every(start) where one.belongs_to == who), shown: false}
  progress:
    about: How far a pawn has come. The yard is 0, and its start is 1.
    shown: false
    takes: {pawn: piece}
    is: >-
      0 if not pawn.space
      else lap + pawn.space.number if pawn.space in pawn.owner.track
      else gap(pawn.owner.start_of, pawn.space) + 1
  gap:
    about: The steps clockwise from one square of the ring to another.
    shown: false
    takes: {here: space, there: space}
    is: (there.number - here.number) % count(ring)
  square_at:
    about: The square that your pawns stand on when they have come so far.
    shown: false
    takes: {who: player, far: number}
    is: space_at(ring, who.start_of.number + far - 1) if far <= lap else space_at(who.track, min(far, journey) - lap)
  way:
    about: The squares that a pawn steps on in a move.
    shown: false
    takes: {pawn: piece, steps: number}
    is: square_at(pawn.owner, pawn.progress + n) for n in 1..(steps if pawn.space else 1)
  destination:
    about: The square where a move ends.
    shown: false
    takes: {pawn: piece, steps: number}
    is: last(way(pawn, steps))
  victims:
    about: The pawns of other colours on a square.
    shown: false
    takes: {pawn: piece, goal: space}
    is: other in goal.pieces where other.owner != pawn.owner
  on_top:
    about: Of your pawns that stand together, or wait in the yard, it makes no difference which moves.
    shown: false
    takes: {pawn: piece}
    is: pawn == first(other in pawn.owner.pawns where other.space == pawn.space)
  is_home: {about: Home is the last square of the lane., takes: {pawn: piece}, is: pawn.progress == journey, shown: false}
  pawns_home: {about: How many of your pawns are home., takes: {who: player}, is: count(pawn in who.pawns where pawn.is_home), shown: false}
  score:
    about: Your score is how far your pawns have come, with ten more for each that is out of the yard.
    takes: {who: player}
    is: sum(pawn.progress + 10 for pawn in who.pawns where pawn.space)

  # The rest is for bots.
  hunters:
    about: How many pawns of other colours could land on a square with one roll.
    takes: {who: player, spot: space}
    is: >-
      0 if spot not in ring else
      count(pawn in flatten(rival.pawns for rival in others(who)) where
      (pawn.progress < lap and gap(pawn.space, spot) in 1..6 if pawn.space else pawn.on_top and spot == pawn.owner.start_of))
  promise:
    about: >-
      Bots like to send a pawn back, to come out, to reach the lane and to get out of range, and otherwise move the
      pawn that is furthest on.
    takes: {pawn: piece, steps: number}
    is: |
      let goal = destination(pawn, steps)
      let prey = sum(60 + 3 * victim.progress for victim in victims(pawn, goal))
      let escape = hunters(pawn.owner, pawn.space) - hunters(pawn.owner, goal)
      let stage = 70 if not pawn.space else -20 if pawn.progress > lap else 30 if goal not in ring else 0
      prey + escape * (10 + pawn.progress) + stage + pawn.progress / 3

figures:
  pawns_sent_back: {about: How often a pawn was sent back to its yard., is: sum(who.sent_back for who in players)}

facts:
  one_colour_a_square:
    about: Pawns of two colours never share a square.
    is: all(count(distinct(pawn.owner for pawn in spot.pieces)) <= 1 for spot in ring)
