rulerun: 1
name: Fair
about: A made-up game with every kind of thing, and no rules to speak of.
players: {min: 2, max: 3, seats: [red, green, blue]}

options:
  stake: {default: 2, min: 0, max: 6}
  gentle: {default: false}
  pace: {default: slow, choices: [slow, fast]}

state:
  game:
    pot: {default: 0}
    motto: {default: ""}
    flag: {default: false}
    notes: {type: list of number}
  player:
    coins: {default: 3, min: 0, max: 9}
    friend: {type: player}
    secret: {type: card, seen_by: owner}
  space:
    marks: {default: 0, look: {symbol: x}}
  piece:
    load: {default: 1}
  card:
    worth: {default: 1}
  tile:
    height: {default: 0}

dice:
  d6: {sides: 6}
  pair: {sides: 3, count: 2}
  weather: {faces: [sun, rain]}
  cup: {sides: 4, of: player, copies: 2, seen_by: owner}

boards:
  road:
    fill: plain
    tracks:
      red: {last: 5}
      green: {last: 5}
      lane: {first: 0, last: 3}
    crossings:
      bridge: {red: 2, green: 3}
  yard:
    grid: {columns: 3, rows: 3}
  town:
    tiles: {size: 3}

spaces:
  plain:
  well: {at: {4: {marks: 2}}, board: road, tags: wet}
  pond: {at: [b2], board: yard, tags: wet, joins: pond}
  street: {letter: S, exit: true}
  house: {letter: H, has: {marks: 1}}

tiles:
  streets:
    cross: {layout: ".S. SSS .S."}
    bend: {copies: 2, layout: "HS. .SS ..."}
    ring: {layout: "HSH S.S HSH", has: {height: 2}}

cards:
  goods:
    apple: {copies: 3, tags: fruit}
    pear: {tags: fruit, has: {worth: 2}}
    ghost: {copies: 0}
  tricks:
    charm: {copies: 2}
    hex:
    gift:

pieces:
  pawn: {of: player}
  goat: {copies: 2, tags: beast}
  bull: {tags: beast}

zones:
  deck: {starts_with: [goods, tricks], shuffled: true, seen_by: nobody, refills_from: discard}
  discard:
  shelf: {size: 1}
  stack: {starts_with: streets, seen_by: nobody}
  hand: {of: player, seen_by: owner}
  plans: {of: player, holds: tile, seen_by: owner}

actions:
  turn:
    takes: {who: player}
