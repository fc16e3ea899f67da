rulerun: 1
name: Market
about: A sound game of three turns, for the cases in this folder to spoil.
players: {min: 2, max: 3, seats: [red, green, blue]}

options:
  stake: {default: 2, min: 0, max: 6}

state:
  game:
    pot: {default: 0}
    motto: {default: ""}
    notes: {type: list of number}
  player:
    coins: {default: 3}
    friend: {type: player}

dice:
  d6: {sides: 6}

boards:
  road:
    tracks:
      high: {last: 4}
      low: {last: 4}
  town:
    tiles: {size: 3}

spaces:
  street: {letter: S, exit: true}

tiles:
  streets:
    cross: {layout: ".S. SSS .S."}
    bend: {layout: ".S. .SS ..."}

cards:
  goods:
    apple: {copies: 3}
  tricks:
    shield:
      when: {before: bell}
      effect: pot = 0

pieces:
  pawn: {of: player}

zones:
  deck: {starts_with: goods}
  shelf: {size: 1, refills_from: deck}
  rack: {holds: tile, size: 1}
  hand: {of: player}

values:
  price: {is: stake + 1}

actions:
  bell:
  earn:
    gives: number
    do: result = price
  shop:
    takes: {who: player}
    do: |
      who chooses amount from 1..3:
        pot += amount
  turn:
    takes: {who: player}
    do: |
      who.coins += earn()
      if turn_number == 3: win(who)
