rulerun: 1
ruleset: ../five-lives.yaml
players: 3
scenarios:
  a_failed_rescue_costs_a_life:
    turns: 1
    rolls: {number: 1}
    answers: time up
    expect: [red.lives == 4, green.lives == 5, count(discards) == 1]
  with_none_you_are_out:
    given: red.lives = 1
    turns: 1
    rolls: {number: 1}
    answers: time up
    expect: [red.out, red.pawn.space == none, "others(green) == [blue]"]
    log: Red is out of the game.
    then:
      - {turns: 2, rolls: {number: [1, 1]}, answers: [time up, time up], expect: active == green}
  the_jungle_ends_for_one_who_is_out:
    given: |
      red.lives = 1
      move(red.pawn, space_at(red.track, 10))
    turns: 1
    rolls: {number: 1}
    answers: time up
    expect: [red.out, active == green]
  the_last_one_left_wins:
    given: |
      sit_out(blue)
      red.lives = 1
    turns: 1
    rolls: {number: 1}
    answers: time up
    winners: green
