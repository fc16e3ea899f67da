rulerun: 1
about: What docs/language.md and docs/format.md say that the language means. A change here is a change of format.
ruleset: order.yaml
scenarios:
  numbers:
    expect: [7 / 2 == 3, -7 / 2 == -4, -7 % 3 == 2, 2 + 3 * 4 == 14, not 1 > 2, abs(-2) == 2]
  lists:
    expect:
      - 1..3 == [1, 2, 3] and count(3..1) == 0
      - (1..3)[1] == 1 and (1..3)[-1] == 3 and players[9] == none
      - "[1, 2, 1] - 1 == [2] and [1] + [2] + 3 == 1..3"
      - (n in 1..6 where even(n) by -n) == [6, 4, 2]
      - (n * n for n in 1..3) == [1, 4, 9]
      - flatten([[1], [2, 3]]) == distinct([1, 2, 2, 3])
      - not any(n in 1..3 where n > 3) and all(n > 3 for n in 1..0)
  text:
    given: motto = "{{{red}}} has {plural(red.coins, 'coin')}; {1..3}"
    expect: motto == "{{Red}} has 3 coins; 1, 2 and 3"
  kinds:
    expect: [the(apple) is fruit, the(apple) is goods, the(hex) is not fruit, the(ghost) == none, count(every(fruit)) == 4]
  a_zone_has_its_top_last:
    given: "put(the(hex), discard)\nput(the(gift), discard)"
    expect: [top(discard) is gift, last(discard) is gift, first(discard) is hex, top(shelf) == none]
  an_empty_deck_is_refilled:
    given: "for card in deck: put(card, discard)"
    do: draw(deck, red.hand)
    expect: [count(red.hand) == 1, not any(discard), count(deck) == 7]
  a_place_has_state_of_its_own:
    expect: [the(well).marks == 2, the(plain).marks == 0]
  a_number_is_kept_within_its_bounds:
    do: "red.coins += 100\ngreen.coins -= 100\nfuel = 100"
    expect: [red.coins == 9, green.coins == 0, fuel == 4]
  a_bound_follows_its_option:
    set: {cap: 10, gentle: true}
    do: fuel = 100
    expect: fuel == 12

  triggers_run_by_stage_and_the_last_instead_is_outermost:
    do: pot = deed()
    expect: ["notes == [1, 2, 3, 0, 4, 5, 6, 7]", pot == 6]
  a_forbidden_action_does_nothing:
    given: flag = true
    do: pot = deed()
    expect: [not any(notes), pot == 0, not can deed()]
  values_are_adjusted_by_stage:
    expect: price == 20
  stop_leaves_actions_but_runs_their_after_triggers:
    do: "outer()\nnote(6)"
    expect: notes == [2, 4, 5, 6]
  stop_of_what_is_not_running_goes_on:
    do: inner(red)
    expect: notes == [2, 3, 4]
  an_action_may_call_itself:
    do: count_down(3)
    expect: notes == [3, 2, 1]

  offers_go_round_from_the_active_player_until_all_pass:
    active: green
    do: bell()
    answers: [green: pass, red: red_rings, green: green_rings]
    expect: notes == [1, 2]
  an_offer_during_an_action_is_taken_once_at_a_question:
    do: shop(red)
    answers: [haggle, {red: 2, not_offered: haggle}]
    expect: notes == [9, 2]
  a_question_can_be_adjusted:
    given: flag = true
    do: shop(red)
    answers: [{green: 1, not_offered: 3}]
    expect: notes == [1]
  a_question_with_one_answer_is_not_asked:
    do: "red chooses n from [5]:\n  note(n)"
    expect: notes == [5]
  else_runs_on_a_pass:
    do: "red may choose n from [5]:\n  note(n)\nelse:\n  note(0)"
    answers: pass
    expect: notes == [0]
  a_race_lists_the_fastest_first:
    players: 3
    do: "let quick = race p in players:\n  tries 2\n  try roll(d6) == 6\nmotto = '{quick}'"
    rolls: {d6: [1, 6, 6]}
    answers: [red: try, blue: try, red: try, time up]
    expect: motto == "Blue and Red"
