rulerun: 1
name: Bazaar
about: A made-up game with each shape of board, a deck, sets of dice and each sort of question.
players: {min: 2, max: 3, seats: [red, green, blue]}

options:
  size: {default: 2, min: 1, max: 4}

state:
  player:
    coins: {default: 3}
  card:
    worth: {default: 1}
  die:
    held: {default: false}

dice:
  cup: {sides: 4, of: player, copies: size, seen_by: owner}

boards:
  hive:
    grid:
      cells: hexagons
      layout: |
        + + .
        + W +
    look: {edges: {north: red, east: green, south: red, west: green}, reserves: {red: [0, 1.5]}}
  web:
    points: {hub: [2, 2], gate: [1, 2], 3: [2, 3]}
    lines: [[hub, gate, 3, hub], [gate, 3]]
    titles: {hub: Café}
  road:
    tracks:
      ring: {last: 4, loop: true, title: Street, look: {style: sharp}}

spaces:
  well: {letter: W}
  verge: {track: ring}

cards:
  pack:
    pip:
      suit: [hearts, moons]
      rank:
        2:
        queen: {about: Top, title: Dame, copies: size, tags: court, has: {worth: 2}, look: {corner: Q, landmark: true}}

zones:
  hand: {of: player, starts_with: pip, seen_by: owner, look: {style: fan}}

values:
  span:
    title: The span
    shown: false
    phrase: the span of {spot}
    takes: {spot: space}
    is: |
      let runs = rays(spot)
      count(runs) + count(connected(spot, hive)) + count(ray(hive[1], spot))

actions:
  haggle:
    title: Haggling
    shown: true
    phrase: "{who} haggles"
    takes: {who: player}
    limit: {turn: 1, round: size, game: 9, each: who}
    do: |
      each one in everyone() where not out(one) chooses bid from 0..one.coins:
        one.coins -= bid
      who may choose 1..2 cards from who.hand:
        label "{suit(cards)} {rank(cards)}"
        who.coins += index(cards, most(card in cards by card.worth)[1])
      who must choose:
        "Rest" if who.coins > 9: sit_out(who, "Idler")
        "Wait"
  turn:
    takes: {who: player}
    do: |
      haggle(who)
      let pips = removed_at(part([1, 2, 3], 1, 2), 1)
      for die in who.cup:
        pips[1] += roll(die) + face(die)
        if die.held or owner(die) != who: break
      show(who.cup, players)
      clear(who.cup[1])
      if turn_number() + round_number() > span(hive[2]): win(least(one in players by one.coins))

triggers:
  fresh:
    title: A fresh start
    shown: false
    after: haggle
    limit: {game: 1}
    do: |
      rejoin(who)
      begin_round()

facts:
  solvent: {about: Nobody owes., is: all(one.coins >= 0 for one in players)}
