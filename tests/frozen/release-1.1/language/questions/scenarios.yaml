rulerun: 1
about: Each sort of question, limits, and the statements for lists.
ruleset: parlour.yaml
players: 3
given: |
  for who in players:
    for card in who.hand: put(card, deck)
    put(every(apple)[who.seat_number], who.hand)
    put(every(pear)[who.seat_number], who.hand)
    put(every(plum)[who.seat_number], who.hand)
scenarios:
  sealed_answers_come_in_any_order:
    do: swap()
    answers:
      - blue: [plum, pear]
      - red: [apple, plum]
      - {green: [apple, pear], offered: plum}
    expect:
      - (card.worth for card in red.hand) == [2, 3, 2]
      - (card.worth for card in green.hand) == [1, 3, 3] or (card.worth for card in green.hand) == [3, 1, 3]
  any_number_of_a_long_range:
    do: auction()
    answers: [12347, 12346, 0]
    expect: [red.coins == 37653, green.coins == 50000]
    log: [Red bids 12347., Green bids 12346., Blue bids 0.]
  dice_are_chosen_by_their_faces:
    do: gamble(red)
    rolls: {pool: [2, 6, 2, 5, 4]}
    answers: [[2, 2]]
    expect: [red.points == 15, "(die.held for die in pool) == [false, true, false]"]
  one_will_do_for_a_list:
    do: gamble(red)
    rolls: {pool: [2, 6, 2, 5]}
    answers: 6
    expect: red.points == 9
  none_is_a_pass:
    do: gamble(red)
    rolls: {pool: [2, 6, 2]}
    answers: Keep 2, 6 and 2
    expect: red.points == 10
  an_answer_goes_by_its_label:
    given: |
      for die in green.cup:
        while die.face != 6: roll(die)
    do: guess(red)
    rolls: {cup: [1, 1]}
    answers: 2 × 6
    expect: red.points == 2
  a_sealed_menu:
    given: green.points = 1
    do: duel()
    answers: [{red: Stone, not_offered: Paper}, blue: pass, green: Paper]
    expect: [red.points == 1, green.points == 3]
    log: Blue stays out.
  a_pause_needs_no_answer:
    do: wait()
    expect: red.points == 0
  all_are_taken_if_there_are_no_more:
    do: |
      red chooses 5 cards from red.hand:
        red.points = count(cards)
    expect: red.points == 3
  must_asks_for_their_order_even_so:
    do: |
      red must choose 3 cards from red.hand:
        red.points = 100 * cards[1].worth + 10 * cards[2].worth + cards[3].worth
    answers: [[plum, apple, pear]]
    expect: red.points == 312
  from_nought_the_block_runs_with_none:
    do: |
      red chooses 0..2 cards from red.hand:
        red.points = 7 + count(cards)
    answers: [[]]
    expect: red.points == 7
  with_nothing_to_choose_the_else_runs:
    do: |
      red chooses 2 cards from red.hand where cards.worth > 3:
        red.points = 1
      else:
        red.points = 2
    expect: red.points == 2
  those_who_choose_are_listed_first:
    do: |
      each who in players where who.points == 0 by -who.seat_number chooses n from [who.seat_number]:
        red.points = 10 * red.points + n
    expect: red.points == 321
  break_leaves_the_inner_loop:
    do: |
      for tens in 1..3:
        let n = 0
        while true:
          n += 1
          if n == tens: break
        red.points = 10 * red.points + n
        if tens == 2: break
    expect: red.points == 12
  an_item_is_set:
    do: |
      let rows = [[1, 2], [3, 4]]
      let before = rows
      rows[2][1] += 10
      rows[1] = [5]
      rows[-1][-1] = 0
      red.points = 1 if rows == [[5], [13, 0]] and before == [[1, 2], [3, 4]] else 0
    expect: red.points == 1
  a_formula_names_its_parts:
    expect:
      - |
        let worths = card.worth for card in red.hand  # a comment
        let top = max(
          worths
        )

        let spread = top
          - min(worths)
        [spread, top] == [2, 3]
  a_zone_will_do_for_a_list_on_either_side_of_an_if:
    expect:
      - count(red.hand if true else []) == 3 and count([the(plum)] if false else green.hand) == 3
  the_new_words_are_still_names:
    do: |
      let each = 1
      let label = 2
      let must = 3
      let break = [4, 5]
      red chooses from from break:
        label = label * from
        each += must
      red.points = each + label
    answers: 5
    expect: red.points == 14
