rulerun: 1
about: The built-ins under "Players and the end", with values worked out from the manual.
ruleset: game.yaml
players: 3
scenarios:
  only_those_who_play:
    about: "players() -> list of player"
    expect:
      - players == [red, green, blue]
      - gold not in players

  a_full_table:
    about: "players() -> list of player"
    players: 4
    expect:
      - players() == [red, green, blue, gold]

  the_first_seat_starts:
    about: "active() -> player"
    expect:
      - active == red

  the_turn_goes_round:
    about: "active() -> player"
    active: green
    turns: 1
    expect:
      - active() == blue

  the_first_turn:
    about: "turn_number() -> number"
    expect:
      - turn_number == 1

  turns_of_all_players_count:
    about: "turn_number() -> number"
    # Four are over, so the fifth has begun.
    turns: 4
    expect:
      - turn_number == 5

  seats_count_from_one:
    about: "seat_number(who: player) -> number"
    expect:
      - seat_number(red) == 1 and green.seat_number == 2 and seat_number(blue) == 3

  clockwise_wraps_round:
    about: "clockwise(who: player) -> list of player"
    expect:
      - clockwise(red) == [red, green, blue]
      - clockwise(green) == [green, blue, red]
      - blue.clockwise == [blue, red, green]

  clockwise_at_a_full_table:
    about: "clockwise(who: player) -> list of player"
    players: 4
    expect:
      - clockwise(blue) == [blue, gold, red, green]

  others_start_on_the_left:
    about: "others(who: player) -> list of player"
    expect:
      - others(red) == [green, blue]
      - others(green) == [blue, red]
      - blue.others == [red, green]

  the_first_seat_whoever_is_active:
    about: "first_player() -> player"
    active: blue
    expect:
      - first_player == red

  another_starts:
    about: "first_player() -> player"
    with: hooks.yaml
    set: {last_starts: true}
    turns: 2
    expect:
      - first_player == blue
      - notes == [3, 1]

  the_next_seat_that_plays:
    about: "next_player(who: player) -> player"
    expect:
      - next_player(red) == green and next_player(green) == blue and next_player(blue) == red

  turns_run_backwards:
    about: "next_player(who: player) -> player"
    with: hooks.yaml
    given: backwards = true
    turns: 4
    expect:
      - next_player(green) == red
      - notes == [1, 3, 2, 1]

  one_winner_ends_the_rule:
    about: "win(winners: list of player, reason: text = '')"
    do: |
      win(green)
      pot = 1
    winners: [green]
    expect:
      - pot == 0

  winners_are_named_once_in_seat_order:
    about: "win(winners: list of player, reason: text = '')"
    do: win([blue, red, blue], "a pact")
    winners: [red, blue]
    log: "Red and Blue win: a pact"

  a_seat_that_is_not_playing_cannot_win:
    about: "win(winners: list of player, reason: text = '')"
    do: win([gold, green])
    winners: [green]

  the_others_win:
    about: "lose(losers: list of player, reason: text = '')"
    do: lose(green, "bankrupt")
    winners: [red, blue]
    log: "Red and Blue win: bankrupt"

  all_lose:
    about: "lose(losers: list of player, reason: text = '')"
    do: lose(players)
    winners: []

  nobody_wins:
    about: "tie(reason: text = '')"
    do: |
      tie("dusk")
      pot = 1
    winners: []
    log: "Nobody wins: dusk"
    expect:
      - pot == 0

  a_tie_needs_no_reason:
    about: "tie(reason: text = '')"
    do: tie()
    winners: []

  all_at_the_table:
    about: "everyone() -> list of player"
    given: sit_out(green)
    expect:
      - everyone == [red, green, blue]

  a_round_is_a_turn_each:
    about: "round_number() -> number"
    turns: 2
    expect:
      - round_number == 1

  a_game_begins_its_own_round:
    about: "begin_round()"
    with: deck.yaml  # Scenarios with the same rules are compiled together, and the others count rounds by turns.
    do: begin_round()
    expect: round_number == 2
    then:
      - {turns: 8, expect: round_number == 2}

  a_round_goes_on_without_who_is_out:
    about: "round_number() -> number"
    given: sit_out(green)
    turns: 4
    expect:
      - round_number == 3 and active == red

  out_of_the_lists_and_off_the_board:
    about: "sit_out(who: player, role: text = '')"
    given: move(green.pawn, a1)
    do: sit_out(green)
    expect:
      - players == [red, blue] and others(red) == [blue] and clockwise(green) == [blue, red]
      - next_player(red) == blue and next_player(green) == blue and green.seat_number == 2
      - green.pawn.space == none

  a_role_can_win:
    about: "sit_out(who: player, role: text = '')"
    given: sit_out(blue, "Banker")
    do: win(blue)
    winners: [blue]
    expect:
      - blue.out

  who_is_out_gains_nothing_by_a_loss:
    about: "sit_out(who: player, role: text = '')"
    given: sit_out(blue)
    do: lose(red)
    winners: [green]
    expect:
      - blue.out

  all_out_is_a_tie:
    about: "sit_out(who: player, role: text = '')"
    do: |
      for who in players: sit_out(who)
    winners: []
    expect:
      - players == []

  back_in_their_seat:
    about: "rejoin(who: player)"
    given: sit_out(green)
    do: rejoin(green)
    expect:
      - players == [red, green, blue]

  whether_out:
    about: "out(who: player) -> switch"
    given: sit_out(red)
    expect:
      - red.out and not out(green) and first_player == green
