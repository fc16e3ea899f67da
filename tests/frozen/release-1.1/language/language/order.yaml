rulerun: 1
name: Order
about: Rules that do little but note that they ran, for the scenarios in meanings.yaml.
extends: fair.yaml

options:
  cap: {default: 4}
state:
  game:
    fuel: {default: 0, min: 0, max: cap}
values:
  price: {is: 1}

actions:
  note: {takes: {n: number}, do: notes += n}
  deed: {gives: number, do: "note(0)\nresult = 1"}
  outer: {do: "inner(red)\nnote(1)"}
  inner: {takes: {who: player}, do: "note(2)\nstop outer\nnote(3)"}
  bell: {}
  count_down:
    takes: {n: number}
    do: |
      if n == 0: stop
      note(n)
      count_down(n - 1)
  shop:
    takes: {who: player}
    do: |
      who chooses n from 1..3:
        note(n)

triggers:
  late_after: {after: deed, stage: last, do: note(7)}
  doubling: {after: deed, stage: scale, do: result *= 2}
  adding: {after: deed, do: "note(6)\nresult += 2"}
  first_instead: {instead: deed, do: "note(3)\nresult = deed()\nnote(4)"}
  second_instead: {instead: deed, do: "note(2)\nresult = deed()\nnote(5)"}
  ahead: {before: deed, do: note(1)}
  barred: {forbid: deed, if: flag}
  after_inner: {after: inner, do: note(4)}
  after_outer: {after: outer, do: note(5)}
  dearer: {adjust: price, stage: scale, to: it * 10}
  taxed: {adjust: price, to: it + 1}
  bigger_tank: {adjust: cap, if: gentle, to: it + 2}
  red_rings: {after: bell, may: red, do: note(1)}
  green_rings: {after: bell, may: green, do: note(2)}
  haggle: {during: shop, may: who, do: note(9)}
  proxy: {adjust: shop.n.chooser, if: flag, to: green}
  no_threes: {adjust: shop.n.choices, if: flag, to: it - 3}
