rulerun: 1
ruleset: ../zombie-master.yaml
players: 3
scenarios:
  no_pawn_no_cards_and_no_turn:
    turns: 2
    bots: true
    expect: [green.pawn.space == none, not any(green.hand), active == red]
    log: [Green rolls, for the zombies, Green rolls, for the zombies]
  the_master_moves_the_zombies:
    set: {hand_size: 0}
    given: add(zombie, first(red.square.neighbours))
    do: move_zombies(red, 1)
    answers: [green: pass]
    log: The zombies wander.
  the_third_death_wins:
    set: {hand_size: 0}
    do: |
      lose_life(red, 3)
      lose_life(blue, 3)
    expect: deaths == 2
    then:
      - {do: "lose_life(red, 3)", winners: green}
