rulerun: 1
ruleset: harbour.yaml
seats: [blue, red]
scenarios:
  the_files_seats_play_in_their_order:
    expect: ["players == [blue, red]", active == blue]
  a_scenarios_own_seats_come_first:
    seats: [green, blue, red]
    expect: ["players == [green, blue, red]", next_player(red) == green]
  suits_and_ranks_have_keys_of_their_own:
    expect:
      - the(one_of_oars).cargo == 0 and the(one_of_sails).cargo == 3 and the(admiral_of_oars).cargo == 9
      - the(admiral_of_sails) is tall and the(admiral_of_sails) is proud and the(admiral_of_sails).rank == 2
      - count(every(one_of_oars)) == 1 and count(every(one_of_sails)) == 2 and count(every(admiral_of_oars)) == 2
  each_die_keeps_its_own_state:
    given: |
      blue.bone[1].paint = gilt
      red.bone[2].cursed_by = blue
    turns: 5
    bots: true
    expect:
      - (die.wear for die in blue.bone) == [2, 2]
      - (die.paint for die in blue.bone) == [gilt, plain]
      - (die.cursed_by for die in red.bone) == [none, blue]
  an_action_is_limited_for_each_round:
    turns: 3
    bots: true
    expect: bells == 4
  a_cards_trigger_is_limited_for_each_player:
    given: put(the(breeze), sky)
    turns: 10
    bots: true
    expect: gusts == 6
  another_way_to_play_has_its_own_limits:
    given: put(the(breeze), blue.hand)
    turns: 2
    bots: true
    answers: breeze.hoisted
    expect: flags == 3
    then:
      - {turns: 2, bots: true, expect: flags == 4}
  squares_have_no_neighbour_across_a_corner:
    expect: count(neighbours(space_at(bay, 1, 1))) == 2
