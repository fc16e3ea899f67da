rulerun: 1
name: Sampler
about: A made-up game with something for each built-in to work on. Every zone starts empty.
players: {min: 2, max: 4, seats: [red, green, blue, gold]}

state:
  game:
    pot: {default: 0}
    flag: {default: false}
    sky: {type: weather}
    notes: {type: list of number}
    trail: {type: list of space}
    got_card: {type: card}
    got_tile: {type: tile}
    got_pieces: {type: list of piece}
  player:
    coins: {default: 3}
  card:
    worth: {default: 0}
  tile:
    height: {default: 0}

dice:
  d6: {sides: 6}
  three: {sides: 4, count: 3}
  odd: {faces: [-1, 7]}
  weather: {faces: [sun, rain, snow]}
  cup: {sides: 6, of: player, copies: 2, seen_by: owner}
  omen: {faces: [sun, rain], of: player, seen_by: nobody}

boards:
  # 3  a3  b3   c3  d3
  # 2  a2  pond c2  d2
  # 1  a1  b1   c1  well
  yard:
    fill: grass
    grid: {columns: 4, rows: 3}
  road:
    fill: gravel
    tracks:
      red: {last: 5}
      green: {last: 6}
      lane: {first: 0, last: 3}
      highway: {last: 40}
    crossings:
      bridge: {red: 2, green: 4}
  town:
    tiles: {size: 3}

spaces:
  grass:
  gravel:
  pond: {at: [b2], board: yard, tags: wet, joins: pond}
  well:
    at: [d1]
    board: yard
    tags: wet
    land: who.coins += space.column
  street: {letter: S, exit: true}
  gate: {letter: G, exit: true}
  arch: {letter: A, exit: true}
  door: {letter: D, exit: true}
  ford: {letter: F, exit: true}
  square: {letter: Q}
  house:
    letter: H
    land: who.coins = 0

tiles:
  streets:
    rose:
      has: {height: 1}
      layout: |
        .G.
        FQA
        .D.
    hook:
      has: {height: 2}
      layout: |
        HG.
        .QA
        ...
    straight:
      has: {height: 3}
      layout: |
        .S.
        .S.
        .S.
    stub:
      layout: |
        .S.
        .Q.
        ...
    cross:
      copies: 2
      layout: |
        .S.
        SSS
        .S.
  blocks:
    ring:
      layout: |
        HHH
        H.H
        HHH

cards:
  goods:
    apple: {copies: 2, tags: fruit}
    pear: {tags: fruit, has: {worth: 1}}
    plum: {tags: fruit, has: {worth: 2}}
    nut: {has: {worth: 3}}
    bean:
    ghost: {copies: 0}
  tricks:
    gift:
      effect: owner.coins += 2
    charm:
      state: {charge: {default: 1}}
      effect: charge += 4
      until: {after: bell}
      triggers:
        lucky: {adjust: luck, to: it + charge}
    hex:
      targets: {victim: others(owner)}
      effect: victim.coins -= 1
      until: {after: bell}
    plague:
      against: others(owner)
      until: {before: bell}
    lamp:
      while_in: hand
      triggers:
        bright: {adjust: luck, to: it + 100}

pieces:
  pawn: {of: player}
  goat: {copies: 2, tags: beast}
  bull: {tags: beast}

zones:
  deck: {seen_by: nobody, refills_from: discard}
  discard:
  shelf: {size: 2}
  hand: {of: player, seen_by: owner}
  stack: {holds: tile, seen_by: nobody, refills_from: scrap}
  scrap: {holds: tile}
  rack: {holds: tile, size: 1}
  plans: {of: player, holds: tile, seen_by: owner}

values:
  luck: {is: "0"}
  a1: {is: "space_at(yard, 1, 1)"}
  b1: {is: "space_at(yard, 2, 1)"}
  c1: {is: "space_at(yard, 3, 1)"}
  d1: {is: "space_at(yard, 4, 1)"}
  a2: {is: "space_at(yard, 1, 2)"}
  b2: {is: "space_at(yard, 2, 2)"}
  c2: {is: "space_at(yard, 3, 2)"}
  d2: {is: "space_at(yard, 4, 2)"}
  a3: {is: "space_at(yard, 1, 3)"}
  b3: {is: "space_at(yard, 2, 3)"}
  c3: {is: "space_at(yard, 3, 3)"}
  d3: {is: "space_at(yard, 4, 3)"}
  card_kinds:
    takes: {held: list of card}
    is: kind(one) for one in held
  tile_kinds:
    takes: {held: list of tile}
    is: kind(one) for one in held
  space_kinds:
    takes: {spots: list of space}
    is: kind(one) for one in spots
  spot:
    about: The first space of a kind on the first tile of a kind.
    takes: {which: kind of tile, sort: kind of space}
    is: first(one in spaces(the(which)) where one is sort)
  turned:
    takes: {which: kind of tile, x: number, y: number, side: text}
    is: first(one in placings(the(which), x, y) where facing(one) == side)

actions:
  deal:
    about: Puts the first card of each kind on a zone, so that the last is on top.
    takes: {sorts: list of kind, to: zone}
    do: |
      for sort in sorts: put(the(sort), to)
  pile:
    about: The same for tiles.
    takes: {sorts: list of kind of tile, to: zone of tile}
    do: |
      for sort in sorts: put(the(sort), to)
  place:
    takes: {which: kind of tile, x: number, y: number, side: text}
    do: lay(turned(which, x, y, side))
  note:
    about: Adds to the notes, and gives the same number.
    takes: {n: number}
    gives: number
    do: |
      notes += n
      result = n
  bell:
  turn:
    takes: {who: player}
    do: note(seat_number(who))
