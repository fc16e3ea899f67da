rulerun: 1
name: Shapes
about: Adds hexagons, a grid with holes, points and a loop.
extends: game.yaml
boards:
  #     a3 b3 c3
  #    a2 b2 c2
  #   a1 b1 c1
  comb: {grid: {columns: 3, rows: 3, cells: hexagons}}
  pegs:
    grid:
      layout: |
        . + + +
        + + . +
        + + + .
  # nw--n--ne
  # |   |   |
  # w   hub e    lone
  # |       |
  # sw-----se
  net:
    points: {hub: [2, 2], nw: [1, 3], n: [2, 3], ne: [3, 3], e: [3, 2], se: [3, 1], sw: [1, 1], w: [1, 2], lone: [9, 2]}
    lines: [[nw, n, ne], [ne, e, se], [se, sw], [sw, w, nw], [n, hub]]
  wheel:
    points: {1: [1, 1], 2: [1, 2], 3: [2, 2], 4: [2, 1]}
    lines: [[1, 2, 3, 4, 1]]
  circuit:
    tracks:
      orbit: {first: 0, last: 5, loop: true}
values:
  named:
    about: The titles of some spaces, as one text.
    takes: {run: list of space}
    gives: text
    is: |
      "" if not any(run) else "{run[1]}" if count(run) == 1 else "{run[1]} {named(run - run[1])}"
