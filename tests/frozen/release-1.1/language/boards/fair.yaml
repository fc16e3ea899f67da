rulerun: 1
name: Fair
about: Has each way to give a space its kind, title and starting state, and an option for each sort of size.
players: {min: 2, max: 3, seats: [red, green, blue]}
options:
  side: {default: 3, min: 3}
  many: {default: 2}
state:
  game:
    host: {type: player, default: green}
    wanted: {type: kind, default: pear}
    ground: {type: kind of space, default: wet}
    route: {type: track, default: ring}
  space:
    lord: {type: player}
    sells: {type: kind}
    depth: {default: 0}
  card:
    beats: {type: kind}
dice:
  cubes: {sides: side, copies: many, looks: {6: {symbol: "!"}}}
  pair: {sides: 1, count: many}
boards:
  field:
    grid: {columns: side, rows: side, cells: hexagons}
    titles: {a1: Corner}
  road:
    fill: gravel
    tracks:
      ring: {last: 8, loop: true, title: Street}
      red: {last: side}
      green: {first: 2, last: 6}
      blue: {first: many, last: 6}
      spur: {last: 3}
    crossings:
      gate: {ring: 8, spur: 1}
    titles: {ring.3: Mayfair, 3: Third, gate: Toll gate}
  island:
    fill: gravel
    grid:
      cells: hexagons
      layout: |
        + ~ .
         + ~ +
          . + +
  pad:
    tracks: {tally: {last: 2}}
    look: {style: sheet}
spaces:
  gravel:
  start: {track: ring, at: {1: {lord: red}, 5: {lord: blue}}}
  lane: {track: [red, green]}
  stall: {track: [green, spur], at: 2, has: {sells: apple}}
  lodge: {track: spur, at: 1}
  pool: {letter: "~", tags: wet, board: island, at: {b3: {depth: 4}}, has: {depth: 1}}
  ones: {board: pad, at: 1}
cards:
  fruit:
    apple: {copies: many, has: {beats: pear}}
    pear:
      has: {beats: fruit}
      state:
        picker: {type: player, default: red}
      effect: host = picker
pieces:
  pawns: {of: player, copies: many}
zones:
  basket: {starts_with: fruit}
  shelf: {size: many}
actions:
  cheer: {limit: {game: many}, do: say "Hurrah."}
  turn:
    takes: {who: player}
    do: |
      who chooses cell from field where not cell.lord:
        cell.lord = who
      else:
        tie("the field is full")
figures:
  cells: {is: count(field)}
