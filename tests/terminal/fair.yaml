rulerun: 1
name: Fair
about: A made-up game with a board of each shape, and few looks. It is there to be drawn.
players: {min: 2, max: 2, seats: [red, blue]}

boards:
  field:
    grid: {layout: .++. ++++ .++.}
    look: {edges: {west: red, east: red, north: blue, south: blue}}
  flower:
    grid: {cells: hexagons, layout: ++. +++ .++}
  star:
    points: {gate: [1, 1], hub: [40, 30], tower: [80, 1], well: [40, 90]}
    lines: [[gate, hub, tower, gate], [hub, well]]
  town:
    tracks: {street: {last: 13, loop: true, title: Street}}

pieces:
  pawns: {title: Pawn, of: player, copies: 5}

state:
  space:
    goods: {default: 0}
    landlord: {type: player, look: {style: tint}}

actions:
  setup:
    do: |
      for pawn in part(red.pawns, 1, 4): move(pawn, first(field))
      move(first(blue.pawns), space_at(street, 13))
      for place in [last(field), last(flower), last(star), space_at(street, 2)]: place.goods = 27
      for place in [field[3], flower[3], star[3], space_at(street, 3)]: place.landlord = blue
  turn:
    takes: {who: player}
    do: |
      who chooses place from field:
        place.goods += 1
      who chooses place from flower:
        place.goods += 1
      who chooses place from star:
        place.goods += 1
      who chooses place from street:
        move(first(blue.pawns), place)
      if turn_number == 4: win(who)
