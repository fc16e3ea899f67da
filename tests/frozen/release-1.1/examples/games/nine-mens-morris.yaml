# yaml-language-server: $schema=../../schemas/ruleset.schema.json
rulerun: 1
name: Nine men's morris
about: >-
  Take turns to place your nine men, and then to slide them along the lines. Three in a line make a mill, which captures
  one of your rival's men. You lose when you are down to two men, or cannot move.
players:
  min: 2
  max: 2
  seats: [white, black]
  looks:
    white: {symbol: W, colour: white}
    black: {symbol: B, colour: black}

options:
  men_each: {default: 9, min: 3, max: 11, about: The men that each player starts with.}
  flying: {default: true, about: A player who is down to three men may move to any empty point.}
  quiet_limit: {default: 100, min: 0, max: 1000, about: "So many turns in a row with no mill are a tie. 0 is no limit."}
  turn_limit: {default: 0, min: 0, max: 1000, about: "So many turns in all are a tie. 0 is no limit."}

pieces:
  men: {title: Man, of: player, copies: men_each}

boards:
  board:
    look: {colour: "#b98a52"}
    points: {
      a7: [1, 7], d7: [4, 7], g7: [7, 7],
      b6: [2, 6], d6: [4, 6], f6: [6, 6],
      c5: [3, 5], d5: [4, 5], e5: [5, 5],
      a4: [1, 4], b4: [2, 4], c4: [3, 4], e4: [5, 4], f4: [6, 4], g4: [7, 4],
      c3: [3, 3], d3: [4, 3], e3: [5, 3],
      b2: [2, 2], d2: [4, 2], f2: [6, 2],
      a1: [1, 1], d1: [4, 1], g1: [7, 1]}
    lines: [
      [a7, d7, g7], [b6, d6, f6], [c5, d5, e5], [a4, b4, c4], [e4, f4, g4], [c3, d3, e3], [b2, d2, f2], [a1, d1, g1],
      [a1, a4, a7], [b2, b4, b6], [c3, c4, c5], [d1, d2, d3], [d5, d6, d7], [e3, e4, e5], [f2, f4, f6], [g1, g4, g7]]

state:
  game:
    quiet_turns: {default: 0, title: Turns with no mill, about: The turns since the last mill.}
  player:
    in_hand: {default: 0, about: Men that you have still to place.}
    men_left: {default: 0, about: "Men that have not been captured, on the board or in hand."}

actions:
  setup:
    about: Each player has all their men in hand.
    do: |
      for who in players:
        who.in_hand = men_each
        who.men_left = men_each

  turn:
    about: Place a man if you have one in hand, and otherwise move one.
    takes: {who: player}
    do: |
      quiet_turns += 1
      if who.in_hand > 0:
        place_a_man(who)
      else:
        move_a_man(who)
      check_the_end(who.rival)

  place_a_man:
    title: Placing and moving
    about: Put a man from your hand on any empty point.
    takes: {who: player}
    do: |
      who chooses point from board where point.empty:
        asking "Where do you place a man? You have {who.in_hand} in hand."
        prefer promise(who, point, none)
        let man = who.men[who.in_hand]
        who.in_hand -= 1
        say "{who} places a man on {point}."
        arrive(man, point)

  move_a_man:
    title: Placing and moving
    about: Move one of your men to an empty point that it can reach.
    takes: {who: player}
    do: |
      who chooses start from (man.space for man in who.men where man.mobile):
        asking "Which man do you move?"
        prefer max(promise(who, point, start) for point in start.man.destinations)
        who chooses point from start.man.destinations:
          asking "Where does the man on {start} go?"
          prefer promise(who, point, start)
          say "{who} {'moves' if point in start.neighbours else 'flies'} from {start} to {point}."
          arrive(start.man, point)

  arrive:
    title: Mills
    about: A man that completes a mill captures one man, even if it completes two mills.
    phrase: "{man} arrives on {point}"
    takes: {man: piece, point: space}
    do: |
      move(man, point)
      if man.in_mill:
        say "{man.owner} has made a mill."
        quiet_turns = 0
        choose_a_captive(man.owner)

  choose_a_captive:
    about: Choose which of your rival's men to capture.
    takes: {who: player}
    do: |
      who chooses point from (man.space for man in who.rival.exposed):
        asking "A mill! Which of {who.rival}'s men do you capture?"
        prefer danger(point.man)
        capture(who, point.man)

  capture:
    about: A captured man leaves the game.
    takes: {who: player, man: piece}
    do: |
      man.owner.men_left -= 1
      say "{who} captures the man on {man.space}. {man.owner} has {man.owner.men_left} left."
      clear(man)

  check_the_end:
    title: Winning
    about: The player who is next loses with only two men, or with no move. A game that goes on too long is a tie.
    takes: {who: player}
    do: |
      if who.men_left < 3:
        lose(who, "{who} is down to two men")
      elif who.in_hand == 0 and not any(man.mobile for man in who.men):
        lose(who, "{who} cannot move")
      elif quiet_limit > 0 and quiet_turns >= quiet_limit:
        tie("{quiet_limit} turns with no mill")
      elif turn_number == turn_limit:
        tie("{turn_limit} turns have been played")

values:
  rival: {about: The other player., takes: {who: player}, is: next_player(who), shown: false}
  empty: {about: A point is empty if no man stands on it., takes: {point: space}, is: not any(point.pieces), shown: false}
  man: {about: The man on a point., takes: {point: space}, is: first(point.pieces), shown: false}
  holder: {about: Whose man is on a point., takes: {point: space}, is: none if point.empty else point.man.owner, shown: false}
  flies: {about: You fly when you have only three men., takes: {who: player}, is: flying and who.men_left == 3}
  destinations:
    about: A man slides along a line to an empty point next to it, or flies to any that is empty.
    takes: {man: piece}
    is: (point in board where point.empty) if man.owner.flies else (point in man.space.neighbours where point.empty)
  mobile:
    about: A man can move if it is on the board, and flies or has an empty point next to it.
    shown: false
    takes: {man: piece}
    is: man.space != none and (man.owner.flies or any(point.empty for point in man.space.neighbours))
  in_mill:
    about: A mill is three men of one colour along a line.
    takes: {man: piece}
    is: any(line in lines(man.space, 3) where all(point.holder == man.owner for point in line))
  exposed:
    about: Men in a mill cannot be captured, unless all of that player's men are in mills.
    takes: {who: player}
    is: |
      let placed = man in who.men where man.space
      let loose = man in placed where not man.in_mill
      loose if any(loose) else placed
  score: {about: Your score is the men that you have left., takes: {who: player}, is: who.men_left}

  # The rest is for bots. Where a value takes a `start`, that is the point which the moving man leaves.
  completes:
    about: A point completes a mill if the rest of a line through it is yours.
    takes: {who: player, point: space, start: space}
    is: any(line in lines(point, 3) where all(other.holder == who and other != start for other in line - point))
  gets_to:
    about: Whether you have a man from outside a line that could go to a point on it.
    takes: {who: player, point: space, line: list of space}
    is: who.in_hand > 0 or who.flies or any(other.holder == who for other in point.neighbours - line)
  threatens:
    about: Whether you could make a mill on a point in one turn, if it were empty.
    takes: {who: player, point: space}
    is: any(line in lines(point, 3) where all(other.holder == who for other in line - point) and gets_to(who, point, line))
  pairs:
    about: The lines on which a man at this point would have one friend and a gap that you could fill.
    takes: {who: player, point: space, start: space}
    is: >-
      count(line in lines(point, 3)
      where any(other.holder == who and other != start for other in line - point)
      and any((other.empty or other == start) and gets_to(who, other, line) for other in line - point))
  promise:
    about: >-
      Bots make a mill, or else block one, or else prepare one or open one of their own. They keep a man that blocks
      where it is, and like room to move.
    takes: {who: player, point: space, start: space}
    is: |
      let mill = 100 if completes(who, point, start) else 0
      let block = 50 if threatens(who.rival, point) else 0
      let unblock = 60 if start and threatens(who.rival, start) else 0
      let opening = 20 if start and start.man.in_mill and not gets_to(who.rival, start, []) else 0
      let room = count(other in point.neighbours where other.empty) if who.in_hand > 0 else 0
      mill + block - unblock + opening + 3 * pairs(who, point, start) + 2 * room
  danger:
    about: Bots capture a man that is about to be in a mill, or else one that is in the way of their own.
    takes: {man: piece}
    is: |
      let gaps = point in flatten(lines(man.space, 3)) where point.empty
      let threats = count(gap in gaps where threatens(man.owner, gap))
      10 * threats + (5 if threatens(man.owner.rival, man.space) else 0) + pairs(man.owner, man.space, none)

figures:
  captures: {about: The men that were captured., is: sum(men_each - who.men_left for who in players)}

facts:
  men_add_up:
    about: The men that you have left are those in your hand and those on the board.
    is: all(who.men_left == who.in_hand + count(man in who.men where man.space) for who in players)
  one_man_a_point:
    about: No two men share a point.
    is: all(count(point.pieces) <= 1 for point in board)
