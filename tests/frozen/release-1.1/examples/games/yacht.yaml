# yaml-language-server: $schema=../../schemas/ruleset.schema.json
rulerun: 1
name: Yacht
about: >-
  Roll five dice up to three times, keeping any that you like, and then fill one of your twelve boxes. When every box is
  filled, the highest total wins.
players: {min: 1, max: 4, seats: [red, green, blue, yellow]}

options:
  rolls: {default: 3, min: 1, max: 10, about: The most rolls in a turn.}

dice:
  dice: {sides: 6, copies: 5}

boards:
  sheet:
    title: Score sheet
    look: {style: sheet}
    tracks: {red: {last: 12}, green: {last: 12}, blue: {last: 12}, yellow: {last: 12}}

spaces:
  ones: {at: [1], about: The sum of the ones., has: {counts: 1, par: 2}}
  twos: {at: [2], about: The sum of the twos., has: {counts: 2, par: 5}}
  threes: {at: [3], about: The sum of the threes., has: {counts: 3, par: 7}}
  fours: {at: [4], about: The sum of the fours., has: {counts: 4, par: 10}}
  fives: {at: [5], about: The sum of the fives., has: {counts: 5, par: 13}}
  sixes: {at: [6], about: The sum of the sixes., has: {counts: 6, par: 16}}
  full_house: {at: [7], about: Three of one number and two of another score the sum of the dice., has: {par: 12}}
  four_of_a_kind: {at: [8], about: Four dice alike score the sum of those four., has: {par: 11}}
  little_straight: {at: [9], about: "1, 2, 3, 4 and 5 score 30.", has: {par: 10}}
  big_straight: {at: [10], about: "2, 3, 4, 5 and 6 score 30.", has: {par: 10}}
  choice: {at: [11], about: Any dice score their sum., has: {par: 22}}
  yacht: {at: [12], about: Five dice alike score 50., has: {par: 10}}

state:
  player:
    total: {default: 0, about: The points in all your boxes.}
  space:
    filled: {default: false, about: Each box is filled once., look: {symbol: "–"}}
    points: {default: 0, about: What is written in the box., look: {colour: black}}
    counts: {default: 0, shown: false, about: "The number that the box adds up, if it is one of the first six."}
    par: {default: 0, shown: false, about: What bots expect of the box if they keep it for later.}

actions:
  turn:
    about: Roll all the dice, roll any of them again up to twice, and fill a box.
    takes: {who: player}
    do: |
      throw(who, dice)
      roll_again(who)
      choose_a_box(who)
      if not any(any(one.open_boxes) for one in players):
        finish()

  throw:
    about: Roll these dice, and keep the rest as they lie.
    shown: false
    takes: {who: player, thrown: list of die}
    do: |
      for die in thrown:
        roll(die)
      if count(thrown) == count(dice):
        say "{who} rolls {in_order(thrown)}."
      else:
        say "{who} keeps {in_order(dice - thrown)}, and rolls {in_order(thrown)}."

  roll_again:
    about: While you have rolls left you may roll any dice again, even those that you kept before.
    takes: {who: player}
    do: |
      for used in 1..rolls - 1:
        who may choose 1..count(dice) again from dice:
          asking "Which dice do you roll again? You have {plural(rolls - used, 'roll')} left."
          passing "Keep them all"
          prefer -1 if again in keepers(who) else 1
          throw(who, again)
        else:
          stop

  choose_a_box:
    about: You must fill one of your open boxes, even if the dice score nothing there.
    takes: {who: player}
    do: |
      who must choose box from who.open_boxes:
        asking "You have {in_order(dice)}. Which box do you fill?"
        label "{box.kind}: {box.worth}"
        prefer box.worth - box.par
        fill(who, box, box.worth)

  fill:
    about: Write the points in the box, and add them to your total.
    takes: {who: player, box: space, gain: number}
    do: |
      box.filled = true
      box.points = gain
      who.total += gain
      say "{who} scores {gain} for {box.kind}, and has {who.total}."

  finish:
    title: Winning
    about: The highest total wins, and equal totals share the win.
    do: win(most(who in players by who.total), "the highest total")

values:
  open_boxes: {about: The boxes that you have not filled., takes: {who: player}, is: box in who.track where not box.filled, shown: false}
  in_order:
    about: What some dice show, from low to high.
    shown: false
    takes: {some: list of die}
    is: die.face for die in some by die.face
  faces: {about: What all the dice show., is: in_order(dice), shown: false}
  alike: {about: The dice that show a number., takes: {pips: number}, is: die in dice where die.face == pips, shown: false}
  worth:
    about: Five alike also count as four of a kind, but not as a full house.
    takes: {box: space}
    is: |
      let middle = faces[3]
      let most_alike = count(alike(middle))
      (sum(faces) if box is choice
        else sum(faces) if box is full_house and most_alike == 3 and count(distinct(faces)) == 2
        else 4 * middle if box is four_of_a_kind and most_alike >= 4
        else 30 if box is little_straight and faces == [1, 2, 3, 4, 5]
        else 30 if box is big_straight and faces == [2, 3, 4, 5, 6]
        else 50 if box is yacht and most_alike == 5
        else box.counts * count(alike(box.counts)))
  score:
    about: Your score is your total. Until the end, bots add what they expect of the open boxes.
    shown: false
    takes: {who: player}
    is: who.total + sum(box.par for box in who.open_boxes)

  # The rest is for bots.
  wanted:
    about: The dice that are worth keeping for a box.
    takes: {box: space}
    is: |
      let run = 1..5 if box is little_straight else 2..6
      (alike(box.counts) if box.counts > 0
        else (die in dice where die.face >= 5) if box is choice
        else flatten(part(alike(pips), 1, 3) for pips in 1..6 where count(alike(pips)) >= 2) if box is full_house
        else (first(alike(pips)) for pips in run where pips in faces) if box is little_straight or box is big_straight
        else alike(last(pips in 1..6 by count(alike(pips)))))
  hope:
    about: Roughly what a box will score, in tenths of a point, if the other dice are rolled again.
    takes: {box: space}
    is: |
      let kept = box.wanted
      let missing = count(dice) - count(kept)
      (box.counts * (10 * count(kept) + 3 * missing) if box.counts > 0
        else 10 * sum(in_order(kept)) + 40 * missing if box is choice
        else first(kept).face * [40, 40, 17, 7, 3][missing + 1] if box is four_of_a_kind
        else (50 if box is yacht else sum(faces) if box is full_house else 30) * [20, 5, 2, 1, 0, 0][missing + 1] / 2)
  keepers:
    about: Bots keep the dice for the box that they hope will beat its par by most.
    takes: {who: player}
    is: last(box in who.open_boxes by box.hope - 7 * box.par).wanted

figures:
  best_total: {about: The winner's total., is: max(who.total for who in players)}
  yachts: {about: The yachts that were scored., is: count(box in every(yacht) where box.points > 0)}

facts:
  totals_add_up:
    about: Your total is the sum of your boxes.
    is: all(who.total == sum(box.points for box in who.track) for who in players)
