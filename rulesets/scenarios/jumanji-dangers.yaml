# yaml-language-server: $schema=../../schemas/scenarios.schema.json
rulerun: 1
about: Blank, Wait and Jungle spaces, the Doomsday Grid and the options. Rulings are numbered as on the game's page.
ruleset: jumanji
players: 3
given: put(the(creeping_vines), deck)  # an axe and a 1

scenarios:
  a_rescue:
    about: The others roll an axe or the hourglass, and each advance one. The card is discarded.
    turns: 1
    rolls: {number: 4, rescue: [axe, hourglass]}
    expect:
      - (who.progress for who in players) == [4, 1, 1]
      - the(creeping_vines) in discards
      - count(decoder) + count(doomsday) == 0

  rescuers_roll_until_they_match:
    about: They roll at the same time, as fast as they can, and each stops at a match.
    turns: 1
    rolls: {number: 4, rescue: [door, raft, axe, rope, hourglass]}
    answers: [blue: try, green: try, blue: try, green: try, green: try]
    log: Rescued by Blue and Green

  rescuers_ignore_their_new_spaces:
    about: Ruling 1. They end on Rhino spaces, and are asked nothing.
    given: put(the(falling_timber), deck)
    turns: 1
    rolls: {number: 4, rescue: [axe, axe]}
    expect: (who.progress for who in players) == [4, 3, 3]

  one_rescuer_fails:
    about: Time runs out for blue. Red goes back one, the others stay, and the card lies face up on the grid.
    turns: 1
    rolls: {number: 4, rescue: [axe, door]}
    answers: [green: try, blue: try, time up]
    expect:
      - (who.progress for who in players) == [3, 0, 0]
      - the(creeping_vines) in doomsday
      - all(sees(who, doomsday) for who in players)
      - active == green

  eight_rolls_against_the_timer:
    players: 2
    turns: 1
    rolls: {number: 4, rescue: [door, door, door, door, door, door, door, door]}
    expect: count(doomsday) == 1

  fewer_rolls_against_the_timer:
    set: {rolls_per_timer: 2}
    turns: 1
    rolls: {number: 4, rescue: [door, door, raft, axe]}
    expect: count(doomsday) == 1

  a_blocked_rescuer_stays:
    about: Ruling 3. A card does not take a pawn past the rhino.
    given: move(rhino, green.ahead)
    turns: 1
    rolls: {number: 4, rescue: [axe, axe]}
    expect: [green.progress == 0, green.blocked, blue.progress == 1]

  a_rescuer_meets_the_rhino:
    about: Ruling 4.
    given: |
      put(the(burst_dam), deck)
      move(green.pawn, space_at(green.track, 20))
      move(rhino, space_at(red.track, 23))
    turns: 1
    rolls: {number: 4, rescue: [raft, raft]}
    expect: [green.progress == 22, blue.progress == 5]

  rescuers_advance_clockwise:
    about: Ruling 7. It is green's turn, so blue takes the crossing first, and red goes on past it.
    active: green
    given: |
      move(red.pawn, space_at(red.track, 31))
      move(blue.pawn, space_at(blue.track, 31))
    turns: 1
    rolls: {number: 4, rescue: [axe, axe]}
    expect: [blue.progress == 32, red.progress == 33]

  a_rescuer_wins:
    about: A card can bring a pawn to the centre. Ruling 7 lets every rescuer advance first.
    given: move(green.pawn, space_at(green.track, 40))
    turns: 1
    rolls: {number: 4, rescue: [axe, axe]}
    winners: green
    expect: blue.progress == 1

  a_card_needs_the_exact_count_too:
    about: Ruling 2.
    given: |
      put(the(falling_timber), deck)
      move(green.pawn, space_at(green.track, 39))
    turns: 1
    rolls: {number: 4, rescue: [axe, axe]}
    expect: [green.progress == 39, blue.progress == 3]

  the_first_to_shout_wins:
    about: Rulings 5 and 7. The centre holds both, and the later arrival shouts first.
    given: |
      move(green.pawn, space_at(green.track, 40))
      move(blue.pawn, space_at(blue.track, 40))
    turns: 1
    rolls: {number: 4, rescue: [axe, axe]}
    answers: [hurry, blue: try, green: try]
    winners: blue
    expect: [green.home, blue.home]

  too_high_a_roll_on_a_blank_space:
    about: Staying put brings a Danger card.
    given: move(red.pawn, space_at(red.track, 39))
    turns: 1
    rolls: {number: 5}
    answers: time up
    expect: [red.progress == 38, count(doomsday) == 1]

  a_failed_rescue_behind_the_rhino:
    about: Ruling 6. The setback stops at the start, and the rhino follows.
    given: |
      put(the(burst_dam), deck)
      move(red.pawn, space_at(red.track, 2))
      move(rhino, red.ahead)
    turns: 1
    rolls: {number: 1}
    answers: time up
    expect: [red.progress == 0, red.blocked]

  waiting_for_a_five:
    about: The player on the left rolls a 5 at once, and nobody moves.
    turns: 1
    rolls: {number: [6, 5]}
    log: Green rolls 5
    expect: [red.progress == 6, green.progress == 0]

  waiting_for_an_eight:
    about: Ruling 8. The others roll in rotation, each miss costs a space, and then green has a turn.
    turns: 1
    rolls: {number: [6, 6, 1, 7, 8]}
    log: [Green rolls 6, Blue rolls 1, Green rolls 7, Blue rolls 8]
    expect: [red.progress == 3, count(deck) == 30, active == green]

  waiting_ends_at_the_start:
    turns: 1
    rolls: {number: [6, 1, 2, 3, 4, 6, 7]}
    expect: red.progress == 0

  waiting_behind_the_rhino:
    about: Each miss is a setback, so the rhino follows every time.
    given: |
      move(red.pawn, space_at(red.track, 13))
      move(rhino, red.ahead)
    turns: 1
    rolls: {number: [1, 2, 2, 5]}
    expect: [red.progress == 11, red.blocked]

  out_of_the_jungle:
    about: All three roll a rope or the hourglass. All advance one, and no new space takes effect.
    given: |
      put(the(slippery_bank), deck)
      move(red.pawn, space_at(red.track, 10))
    turns: 1
    rolls: {number: 1, rescue: [rope, hourglass, rope]}
    expect:
      - (who.progress for who in players) == [12, 1, 1]
      - the(slippery_bank) in discards
      - count(deck) == 29

  lost_in_the_jungle:
    about: Ruling 9. Two cards fail and go on the grid, nobody goes back, and all roll afresh for the third.
    given: |
      put(the(hidden_pit), deck)
      put(the(slippery_bank), deck)
      move(red.pawn, space_at(red.track, 10))
    turns: 1
    rolls: {number: 1, rescue: [rope, rope, door, axe, axe, axe]}
    answers: [green: try, blue: try, red: try, time up, time up]
    expect:
      - (card.kind for card in doomsday) == [slippery_bank, hidden_pit]
      - (who.progress for who in players) == [12, 1, 1]

  the_jungle_moves_its_finder_first:
    about: Ruling 7. Green takes the crossing, and red goes on past it.
    active: green
    given: |
      move(red.pawn, space_at(red.track, 22))
      move(green.pawn, space_at(green.track, 22))
    do: land(green, first(s in green.track where s is jungle))
    rolls: {rescue: [axe, axe, axe]}
    expect: [green.progress == 23, red.progress == 24]

  the_tenth_card:
    about: Nine cards on the grid are not the end. With the tenth, everyone loses.
    given: |
      for n in 1..8:
        put(first(deck), doomsday)
    turns: 1
    rolls: {number: 2}
    answers: time up
    expect: count(doomsday) == 9
    then:
      - turns: 1
        rolls: {number: 2}
        answers: time up
        winners: []

  the_tenth_card_in_the_jungle:
    about: Ruling 11. The game is lost at once, and no more cards are drawn.
    given: |
      for n in 1..9:
        put(first(deck), doomsday)
      move(red.pawn, space_at(red.track, 10))
    turns: 1
    rolls: {number: 1}
    answers: time up
    winners: []
    expect: count(deck) == 20

  an_empty_deck:
    about: Ruling 11. It is refilled from the discards, and not from the grid.
    given: |
      put(top(deck), doomsday)
      for card in deck:
        put(card, discards)
    turns: 1
    rolls: {number: 4, rescue: [hourglass, hourglass]}
    expect: [count(deck) == 28, count(discards) == 1, count(doomsday) == 1]

  the_hourglass_is_not_wild:
    about: The variant for two players.
    players: 2
    set: {hourglass_wild: false}
    turns: 1
    rolls: {number: 4, rescue: [hourglass, hourglass, axe]}
    expect: green.progress == 1

  more_players_are_told_that_it_is_a_variant_for_two:
    players: 4
    set: {hourglass_wild: false}
    log: That variant is meant for two players

  a_setback_that_takes_effect:
    about: With the newer printing's rule, red is sent back to a Rhino space and uses it, after the card is placed.
    set: {backward_triggers: true}
    turns: 1
    rolls: {number: 4}
    answers: [time up, red: green]
    log: [goes on the Doomsday Grid, puts the rhino]

  setbacks_that_repeat:
    about: They go on until a space ends them. The start has no effect.
    set: {backward_triggers: true}
    given: put(the(hidden_pit), deck)
    turns: 1
    rolls: {number: 2}
    answers: [time up, time up]
    expect: [red.progress == 0, count(doomsday) == 2]

  only_the_end_of_a_wait_takes_effect:
    about: Red goes back over two blank spaces, which do nothing, to a Rhino space.
    set: {backward_triggers: true}
    turns: 1
    rolls: {number: [6, 1, 1, 1, 5]}
    answers: [red: green]
    expect: [red.progress == 3, count(deck) == 30]

  a_wait_with_no_setback:
    about: The Wait space does not take effect a second time.
    set: {backward_triggers: true}
    turns: 1
    rolls: {number: [6, 8]}
    expect: red.progress == 6
