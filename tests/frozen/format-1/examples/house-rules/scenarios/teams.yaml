rulerun: 1
ruleset: ../teams.yaml
set: {hand_size: 0}
given: lay(first(placings(the(helipad), 0, 1)))
scenarios:
  one_of_each_team_is_not_enough:
    do: |
      move(red.pawn, the(helipad).centre)
      move(green.pawn, the(helipad).centre)
    expect: [red.on_helipad, green.on_helipad]
    then:
      - do: move(yellow.pawn, the(helipad).centre)
        winners: [green, yellow]
  a_mate_is_no_opponent:
    expect:
      - opponents(red) == [green, yellow]
  a_haul_of_zombies_wins_for_both:
    given: blue.kills = 24
    do: kill(blue, add(zombie, blue.square))
    winners: [red, blue]
