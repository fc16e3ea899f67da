rulerun: 1
about: The built-ins under "Cards, tiles and zones", with values worked out from the manual.
ruleset: game.yaml
players: 3
scenarios:
  the_top_card_goes_on_top:
    about: "draw(from: zone of T, to: zone of T) -> T, T is card"
    given: |
      deal([pear, plum, nut], deck)
      deal([bean], green.hand)
      deal([gift], discard)
    do: got_card = draw(deck, green.hand)
    expect:
      - got_card is nut and card_kinds(deck) == [pear, plum] and card_kinds(green.hand) == [bean, nut]
      - card_kinds(discard) == [gift]

  an_empty_deck_is_refilled_first:
    about: "draw(from: zone of T, to: zone of T) -> T, T is card"
    given: deal([pear, plum, nut], discard)
    do: got_card = draw(deck, red.hand)
    expect:
      - count(deck) == 2 and discard == [] and red.hand == [got_card]

  the_last_card_is_drawn_with_no_refill:
    about: "draw(from: zone of T, to: zone of T) -> T, T is card"
    with: hooks.yaml
    given: |
      deal([pear], deck)
      deal([plum], discard)
    do: |
      draw(deck, red.hand)
      note(pot)
      draw(deck, red.hand)
    expect:
      - notes == [0] and pot == 1 and card_kinds(red.hand) == [pear, plum]

  no_card_to_draw:
    about: "draw(from: zone of T, to: zone of T) -> T, T is card"
    given: got_card = the(nut)
    do: got_card = draw(deck, red.hand)
    expect:
      - got_card == none and red.hand == []

  the_top_tile_is_drawn:
    about: "draw(from: zone of T, to: zone of T) -> T, T is tile"
    given: pile([rose, hook], stack)
    do: got_tile = draw(stack, blue.plans)
    expect:
      - got_tile is hook and tile_kinds(stack) == [rose] and tile_kinds(blue.plans) == [hook]

  an_empty_stack_is_refilled_or_gives_none:
    about: "draw(from: zone of T, to: zone of T) -> T, T is tile"
    given: pile([rose], scrap)
    do: |
      draw(stack, red.plans)
      got_tile = draw(stack, red.plans)
    expect:
      - got_tile == none and tile_kinds(red.plans) == [rose] and scrap == []

  a_card_leaves_any_place_in_its_zone:
    about: "put(thing: T, to: zone of T), T is card"
    given: deal([pear, plum, nut, bean, gift], deck)
    do: |
      put(the(plum), discard)
      put(the(gift), discard)
      put(the(pear), discard)
    expect:
      - card_kinds(deck) == [nut, bean] and card_kinds(discard) == [plum, gift, pear]

  a_card_moves_to_the_top_of_its_own_full_zone:
    about: "put(thing: T, to: zone of T), T is card"
    given: deal([pear, plum], shelf)
    do: put(the(pear), shelf)
    expect:
      - card_kinds(shelf) == [plum, pear]

  a_card_goes_back_in_the_box:
    about: "put(thing: T, to: zone of T), T is card"
    given: deal([pear, plum], deck)
    do: put(the(pear), none)
    expect:
      - card_kinds(deck) == [plum] and zone(the(pear)) == none

  a_tile_goes_on_top_or_in_the_box:
    about: "put(thing: T, to: zone of T), T is tile"
    given: |
      pile([rose, hook, stub], stack)
      pile([ring], scrap)
    do: |
      put(the(rose), scrap)
      put(the(stub), none)
    expect:
      - tile_kinds(stack) == [hook] and tile_kinds(scrap) == [ring, rose] and zone(the(stub)) == none

  a_laid_tile_is_taken_up_with_its_pieces_and_walls:
    about: "put(thing: T, to: zone of T), T is tile"
    given: |
      place(rose, 0, 0, "north")
      place(hook, 1, 0, "south")
      wall(spot(hook, gate))
      wall(spot(rose, door))
      move(red.pawn, spot(hook, square))
      move(bull, spot(rose, square))
    do: |
      put(the(hook), scrap)
      note(count(town))
      place(hook, 5, 5, "north")
    expect:
      - notes == [5] and red.pawn.space == none and pieces(spot(hook, square)) == []
      - bull.space == spot(rose, square)
      - spot(hook, gate) in open_exits and spot(rose, arch) in open_exits and spot(rose, door) not in open_exits

  a_card_slides_under_one_or_two:
    about: "bury(thing: T, depth: number), T is card"
    given: deal([pear, plum, nut, bean], deck)
    do: |
      bury(the(bean), 1)
      note(deck[3].worth)
      bury(the(nut), 2)
    expect:
      - notes == [0] and card_kinds(deck) == [pear, nut, plum, bean]

  depth_counts_from_the_top_wherever_the_card_was:
    about: "bury(thing: T, depth: number), T is card"
    given: deal([pear, plum, nut, bean], deck)
    do: bury(the(pear), 1)
    expect:
      - card_kinds(deck) == [plum, nut, pear, bean]

  depth_nought_or_less_is_the_top:
    about: "bury(thing: T, depth: number), T is card"
    given: deal([pear, plum, nut, bean], deck)
    do: |
      bury(the(plum), 0)
      bury(the(pear), -2)
    expect:
      - card_kinds(deck) == [nut, bean, plum, pear]

  a_depth_past_the_bottom_is_the_bottom:
    about: "bury(thing: T, depth: number), T is card"
    given: deal([pear, plum, nut, bean], deck)
    do: |
      bury(the(bean), 3)
      bury(the(nut), 4)
    expect:
      - card_kinds(deck) == [nut, bean, pear, plum]

  a_tile_slides_under_two:
    about: "bury(thing: T, depth: number), T is tile"
    given: pile([rose, hook, stub, ring], stack)
    do: bury(the(ring), 2)
    expect:
      - tile_kinds(stack) == [rose, ring, hook, stub]

  cards_come_in_every_order:
    about: "shuffle(zone: zone of T), T is card"
    given: deal([pear, plum, nut], deck)
    do: |
      for n in 1..150:
        shuffle(deck)
        notes += deck[1].worth * 100 + deck[2].worth * 10 + deck[3].worth
    expect:
      - (n in distinct(notes) by n) == [123, 132, 213, 231, 312, 321]
      - count(deck) == 3

  tiles_come_in_every_order:
    about: "shuffle(zone: zone of T), T is tile"
    given: pile([rose, hook, straight], stack)
    do: |
      for n in 1..150:
        shuffle(stack)
        notes += stack[1].height * 100 + stack[2].height * 10 + stack[3].height
    expect:
      - (n in distinct(notes) by n) == [123, 132, 213, 231, 312, 321]

  a_refill_is_shuffled_in_with_what_is_left:
    about: "refill(zone: zone of T), T is card"
    given: deal([pear], deck)
    do: |
      for n in 1..150:
        deal([plum, nut], discard)
        refill(deck)
        notes += deck[1].worth * 100 + deck[2].worth * 10 + deck[3].worth
    expect:
      - (n in distinct(notes) by n) == [123, 132, 213, 231, 312, 321]
      - discard == [] and zone(the(nut)) == deck

  a_zone_that_refills_from_nothing_is_left_alone:
    about: "refill(zone: zone of T), T is card"
    given: |
      deal([pear, plum, nut, bean], discard)
      deal([gift], deck)
    do: refill(discard)
    expect:
      - card_kinds(discard) == [pear, plum, nut, bean] and card_kinds(deck) == [gift]

  tiles_are_refilled:
    about: "refill(zone: zone of T), T is tile"
    given: |
      pile([rose], stack)
      pile([straight, hook], scrap)
    do: refill(stack)
    expect:
      - tile_kinds(t in stack by t.height) == [rose, hook, straight] and scrap == []

  only_those_cards_to_those_players:
    about: "show(things: list of T, to: list of player), T is card"
    given: deal([pear, plum, nut], deck)
    do: |
      show([the(pear), the(nut)], green)
      show(the(nut), [blue])
      tell red "Red: {(one for one in deck)}."
      tell green "Green: {(one for one in deck)}."
      tell blue "Blue: {(one for one in deck)}."
    log:
      - "Red: a face-down card, a face-down card and a face-down card."
      - "Green: Pear, a face-down card and Nut."
      - "Blue: a face-down card, a face-down card and Nut."

  shown_until_it_moves_or_is_shuffled:
    about: "show(things: list of T, to: list of player), T is card"
    given: deal([pear, plum], deck)
    do: |
      show(deck, players)
      put(the(pear), red.hand)
      tell green "Moved: {the(pear)}. Left: {the(plum)}."
      shuffle(deck)
      tell green "Shuffled: {the(plum)}."
    log: ["Moved: a face-down card. Left: Plum.", "Shuffled: a face-down card."]

  a_tile_is_shown:
    about: "show(things: list of T, to: list of player), T is tile"
    given: pile([rose, hook], stack)
    do: |
      show(the(hook), blue)
      tell red "Red: {the(hook)}."
      tell blue "Blue: {(one for one in stack)}."
    log: ["Red: a face-down tile.", "Blue: a face-down tile and Hook."]

  zones_of_cards_as_declared:
    about: "sees(who: player, zone: zone of T) -> switch, T is card"
    expect:
      - sees(green, discard) and not sees(green, deck)
      - sees(green, green.hand) and not sees(green, red.hand) and not sees(red, green.hand)

  a_spy_sees_cards:
    about: "sees(who: player, zone: zone of T) -> switch, T is card"
    with: hooks.yaml
    given: |
      deal([pear], red.hand)
      spy = blue
    do: |
      tell blue "Blue: {top(red.hand)}."
      tell green "Green: {top(red.hand)}."
    log: ["Blue: Pear.", "Green: a face-down card."]
    expect:
      - sees(blue, red.hand) and sees(blue, deck) and not sees(green, red.hand)

  zones_of_tiles_as_declared:
    about: "sees(who: player, zone: zone of T) -> switch, T is tile"
    expect:
      - sees(green, scrap) and not sees(green, stack)
      - sees(green, green.plans) and not sees(green, red.plans)

  a_spy_sees_tiles:
    about: "sees(who: player, zone: zone of T) -> switch, T is tile"
    with: hooks.yaml
    given: spy = blue
    expect:
      - sees(blue, stack) and not sees(green, stack)

  the_top_is_last:
    about: "top(zone: zone of T) -> T"
    given: |
      deal([pear, plum, nut], deck)
      pile([rose, hook], stack)
    expect:
      - top(deck) is nut and deck[-1] is nut and stack.top is hook
      - top(discard) == none and top(scrap) == none

  full_at_its_size:
    about: "full(zone: zone of T) -> switch"
    given: |
      deal([pear], shelf)
      pile([rose], rack)
      deal([nut, bean, gift], deck)
    do: |
      flag = full(shelf)
      deal([plum], shelf)
    expect:
      - not flag and full(shelf) and rack.full
      - not full(deck) and not full(discard)

  where_a_card_is:
    about: "zone(thing: T) -> zone of T, T is card"
    given: |
      deal([pear], deck)
      deal([plum], green.hand)
    expect:
      - zone(the(pear)) == deck and the(plum).zone == green.hand and the(plum).zone != red.hand
      - zone(the(nut)) == none

  where_a_tile_is:
    about: "zone(thing: T) -> zone of T, T is tile"
    given: |
      pile([rose, hook], stack)
      place(hook, 0, 0, "north")
    expect:
      - zone(the(rose)) == stack and zone(the(hook)) == none and the(ring).zone == none

  who_holds_held_or_played_a_card:
    about: "owner(thing: T) -> player, T is card"
    given: |
      deal([pear, plum, nut], green.hand)
      deal([bean], deck)
    do: |
      put(the(plum), discard)
      put(the(nut), blue.hand)
      play(blue, the(gift))
    expect:
      - owner(the(pear)) == green and owner(the(plum)) == green and the(nut).owner == blue
      - owner(the(gift)) == blue and owner(the(bean)) == none

  who_holds_or_held_a_tile:
    about: "owner(thing: T) -> player, T is tile"
    given: |
      pile([rose, hook], blue.plans)
      pile([ring], stack)
    do: place(hook, 0, 0, "north")
    expect:
      - owner(the(rose)) == blue and the(hook).owner == blue and owner(the(ring)) == none

  whose_zone:
    about: "owner(zone: zone of T) -> player"
    expect:
      - owner(green.hand) == green and blue.plans.owner == blue and owner(deck) == none

  the_effect_runs_for_the_player_and_the_card_stays:
    about: "play(who: player, card: card)"
    given: deal([gift], red.hand)
    do: play(green, the(gift))
    expect:
      - green.coins == 5 and red.coins == 3 and card_kinds(red.hand) == [gift]

  targets_are_chosen_first:
    about: "play(who: player, card: card)"
    do: play(green, the(hex))
    answers: [{green: red, offered: [blue], not_offered: [green]}]
    expect:
      - red.coins == 2 and green.coins == 3 and blue.coins == 3

  a_card_without_until_expires_at_once:
    about: "play(who: player, card: card)"
    with: hooks.yaml
    do: |
      play(red, the(charm))
      note(pot)
      play(red, the(gift))
    expect:
      - notes == [0] and pot == 10

  triggers_end_and_the_card_stays:
    about: "expire(card: card)"
    given: deal([charm], red.hand)
    do: |
      play(red, the(charm))
      note(luck)
      expire(the(charm))
    expect:
      - notes == [5] and luck == 0 and not in_force(the(charm)) and card_kinds(red.hand) == [charm]

  the_state_of_the_card_is_reset:
    about: "expire(card: card)"
    do: |
      play(red, the(charm))
      play(red, the(charm))
      note(luck)
      expire(the(charm))
      play(red, the(charm))
    expect:
      - notes == [9] and luck == 5

  only_a_played_card_with_until:
    about: "in_force(card: card) -> switch"
    do: |
      play(red, the(charm))
      play(red, the(gift))
    expect:
      - in_force(the(charm)) and not in_force(the(gift)) and not the(plague).in_force

  until_its_moment:
    about: "in_force(card: card) -> switch"
    do: |
      play(red, the(charm))
      play(red, the(plague))
      flag = in_force(the(plague))
      bell()
    expect:
      - flag and not in_force(the(charm)) and not in_force(the(plague))

  the_targets_that_are_players:
    about: "against(card: card) -> list of player"
    do: play(red, the(hex))
    answers: [blue]
    expect:
      - against(the(hex)) == [blue]

  as_the_card_says:
    about: "against(card: card) -> list of player"
    do: |
      play(green, the(plague))
      play(green, the(charm))
    expect:
      - against(the(plague)) == [blue, red] and against(the(charm)) == [] and the(hex).against == []

  nobody_once_it_has_expired:
    about: "against(card: card) -> list of player"
    do: |
      play(green, the(plague))
      bell()
    expect:
      - against(the(plague)) == []

  true_unless_adjusted:
    about: "works(card: card) -> switch"
    given: deal([lamp], red.hand)
    expect:
      - works(the(lamp)) and the(nut).works and luck == 100

  the_triggers_of_a_card_that_does_not_work_do_not_hold:
    about: "works(card: card) -> switch"
    with: hooks.yaml
    given: |
      deal([lamp], red.hand)
      play(red, the(charm))
      dark = true
    expect:
      - not works(the(lamp)) and works(the(charm)) and luck == 5

  dice_are_shown_until_rolled:
    about: "show(things: list of die of T, to: list of player), T is number"
    do: |
      for die in red.cup: roll(die)
      show(red.cup, players)
      roll(red.cup[2])
    rolls: {cup: [3, 4, 5]}
    expect:
      - '"{red.cup}" == "3 and a hidden die"'

  a_die_is_shown_to_all:
    about: "show(things: list of die of T, to: list of player), T is text"
    do: |
      roll(red.omen)
      roll(green.omen)
      show([red.omen], players)
      show([green.omen], red)
    rolls: {omen: [sun, rain]}
    expect:
      - '"{red.omen}, {green.omen}" == "sun, a hidden die"'

  whose_numbered_die:
    about: "owner(die: die of T) -> player, T is number"
    expect:
      - green.cup[1].owner == green and owner(d6) == none

  whose_worded_die:
    about: "owner(die: die of T) -> player, T is text"
    expect:
      - blue.omen.owner == blue and owner(weather) == none
