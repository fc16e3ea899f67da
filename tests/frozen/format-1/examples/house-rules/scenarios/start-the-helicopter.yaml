rulerun: 1
ruleset: ../start-the-helicopter.yaml
set: {hand_size: 0}
given: |
  lay(first(placings(the(helipad), 0, 1)))
  move(red.pawn, the(helipad).centre)
scenarios:
  a_five_is_not_enough:
    do: travel(red)
    rolls: {d6: 5}
    answers: Turn the key
    expect: red.on_helipad
  a_six_starts_it:
    do: travel(red)
    rolls: {d6: 6}
    answers: Turn the key
    winners: [red]
