# yaml-language-server: $schema=../../schemas/scenarios.schema.json
rulerun: 1
about: The jail with the base set. Nobody is in a straightjacket. Rulings are numbered as on the game's page.
ruleset: jailbreak-town
set: {hand_size: 0, jail_length: 1}
# No cards are dealt, and the jail is short and empty. The Mental Ward has its centre at 0,3, above a hall at 0,0.
# The Entrance has its centre at 6,0, below a hall at 6,3. The gate is 6,-1.
given: |
  for square in map:
    square.heart = false
    square.bullet = false
  for walker in every(zombie):
    move(walker, none)
  for who in players:
    who.jacketed = false

scenarios:
  set_up:
    about: Ruling 11. One deck, no Town Square, and a four-way at the gate from which alone the town can grow.
    expect:
      - count(deck) == 82
      - all(who.square == the(mental_ward).centre for who in players)
      - not the(town_square).zone and not the(town_square).placing
      - space_at(map, 6, -3).tile is four_way
      - distance(gate, space_at(map, 6, -3)) == 2
      - (exit.tile.kind for exit in open_exits) == [four_way, four_way, four_way]
      - count(stack) == 28

  the_helipad_is_in_the_middle_third:
    about: Ruling 11.
    do: |
      for n in 1..100:
        if the(helipad) not in (stack[place] for place in 10..19):
          tie("not in the middle")
        hide_helipad()
    expect: the(helipad) in stack

  leaving_opens_the_town:
    about: Ruling 11. Leaving does not win, and red walks on. From the next turn all draw tiles, the jailed too.
    active: blue
    given: |
      move(red.pawn, space_at(map, 6, 1))
      put(the(get_out_of_jail), blue.in_front)
      put(the(straight), stack)
    turns: 2
    rolls: {d6: [1, 1, 4, 1]}
    answers: [blue: Stop here, red: entrance.b2, red: four_way#1.b2]
    expect: [not red.jailed, count(stack) == 28, the(get_out_of_jail) in blue.in_front]
    then:
      - turns: 1
        rolls: {d6: [1, 1]}
        answers: [blue: "straight#1@2,-2,0", Stop here, Move the rest for me]
        expect: the(straight) in laid_tiles

  leaving_on_the_way:
    about: Passing over the Entrance's centre is enough.
    given: |
      move(red.pawn, space_at(map, 6, 1))
      put(the(get_out_of_jail), red.in_front)
    do: walk(red, 2, red)
    answers: entrance.b1
    expect: not red.jailed

  no_tile_in_the_turn_of_the_first_escape:
    about: Ruling 11. Red leaves as the turn starts.
    given: |
      red.jacketed = true
      move(red.pawn, the(entrance).centre)
      put(the(get_out_of_jail), red.in_front)
    turns: 1
    rolls: {d6: [6, 1, 1]}
    answers: Stop here
    expect: [not red.jailed, count(stack) == 28]

  the_card_skips_the_free:
    about: Ruling 7. It goes to the next jailed player on the right.
    players: 4
    given: |
      yellow.jailed = false
      put(the(get_out_of_jail), red.in_front)
    turns: 1
    rolls: {d6: [1, 1]}
    answers: Stop here
    expect: the(get_out_of_jail) in green.in_front

  the_last_prisoner_keeps_the_card:
    about: Ruling 7.
    given: |
      blue.jailed = false
      put(the(get_out_of_jail), red.in_front)
    turns: 1
    rolls: {d6: [1, 1]}
    answers: Stop here
    expect: the(get_out_of_jail) in red.in_front

  a_free_player_passes_it_on_at_once:
    about: Ruling 7.
    players: 3
    given: |
      red.jailed = false
      put(the(riot), deck)
      put(the(get_out_of_jail), deck)
    do: draw_up(red, 1)
    expect: [the(get_out_of_jail) in green.in_front, the(riot) in red.hand]

  a_second_copy_goes_even_to_a_free_player:
    about: Ruling 8. It stays through that player's turn.
    players: 3
    given: |
      blue.jailed = false
      move(blue.pawn, gate)
      put(every(get_out_of_jail)[1], red.in_front)
      put(every(get_out_of_jail)[2], deck)
    do: draw_up(red, 1)
    expect: count(blue.in_front) == 1
    then:
      - given: put(first(red.hand), none)
        turns: 1
        rolls: {d6: [1, 1]}
        answers: Stop here
        expect: (count(who.in_front) for who in players) == [0, 1, 1]
      - turns: 1
        rolls: {d6: [1, 1]}
        answers: Stop here
        expect: (count(who.in_front) for who in players) == [1, 0, 1]

  both_copies_leave_when_all_are_free:
    about: Ruling 9.
    given: |
      blue.jailed = false
      move(red.pawn, space_at(map, 6, 1))
      put(the(get_out_of_jail), red.in_front)
    do: walk(red, 1, red)
    answers: entrance.b2
    expect: [not red.jailed, all(card.zone == none for card in every(get_out_of_jail))]

  the_gate_is_shut_to_the_jailed:
    about: Ruling 12. No walk and no other move passes it.
    given: move(red.pawn, gate)
    do: |
      walk(red, 1, red)
      move(red.pawn, space_at(map, 6, -3))
    answers: [{red: Stop here, offered: entrance.b2, not_offered: four_way#1.b3}]
    expect: red.square == gate

  no_card_takes_a_pawn_out:
    about: Neither the Keys nor Transfer, which needs both to be jailed or both free.
    given: |
      blue.jailed = false
      move(blue.pawn, the(entrance).centre)
      move(red.pawn, gate)
      put(the(keys_are_still_in_it), red.hand)
      put(the(transfer), red.hand)
    turns: 2
    rolls: {d6: [1, 1, 1]}
    answers: [keys_are_still_in_it, red: Stop here, Keep them all, blue: Stop here]
    then:
      - turns: 1
        rolls: {d6: [1, 1]}
        answers: [{red: Stop here, not_offered: [four_way#1.b3, Play Transfer]}, Keep them all]

  the_keys_do_not_open_the_jail:
    about: Ruling 9. A card put red on the middle square.
    given: |
      move(red.pawn, space_at(map, 6, 3))
      put(the(keys_are_still_in_it), red.hand)
      put(the(get_out_of_jail), red.in_front)
    turns: 1
    rolls: {d6: 1}
    answers: [keys_are_still_in_it, entrance.b2, {red: Stop here, not_offered: four_way#1.b3}]
    expect: red.jailed

  transfer_among_the_free:
    given: |
      for who in players:
        who.jailed = false
      move(red.pawn, gate)
      move(blue.pawn, space_at(map, 6, -3))
      put(the(transfer), red.hand)
    turns: 1
    rolls: {d6: [1, 1]}
    answers: [transfer, Stop here]
    expect: blue.square == gate

  no_way_back:
    about: Ruling 12. A free pawn may use the Entrance, and go no deeper.
    given: |
      red.jailed = false
      move(red.pawn, gate)
    do: walk(red, 6, red)
    answers: [{red: Stop here, offered: [entrance.b3, entrance.a3, four_way#1.b2], not_offered: four_way_hall#2.b1}]

  zombies_cross_the_gate:
    about: Ruling 12.
    given: add(zombie, gate)
    do: move_zombies(red, 1)
    answers: [zombie, four_way#1.b3]

  death_outside:
    about: Ruling 13. Back to the gate, free and with no jacket.
    given: |
      red.jailed = false
      red.life = 1
      move(red.pawn, space_at(map, 6, -3))
    do: lose_life(red, 1)
    expect:
      - red.square == space_at(map, 6, -1)
      - not red.jacketed
      - not red.jailed
      - red.life == 3

  death_inside:
    given: |
      red.life = 1
      move(red.pawn, gate)
    do: lose_life(red, 1)
    expect: [red.square == the(mental_ward).centre, red.jacketed]

  bad_sense_of_direction_for_the_free:
    about: Ruling 13. Nobody is ever sent back into the jail.
    given: |
      blue.jailed = false
      move(blue.pawn, space_at(map, 6, -3))
      put(the(bad_sense_of_direction), red.hand)
    turns: 1
    rolls: {d6: [1, 1]}
    answers: [bad_sense_of_direction, Stop here]
    expect: [blue.square == gate, not blue.jailed]

  bad_sense_of_direction_for_the_jailed:
    about: Ruling 13. Back to the Ward, with no new jacket.
    given: |
      move(blue.pawn, gate)
      put(the(bad_sense_of_direction), red.hand)
    turns: 1
    rolls: {d6: [1, 1]}
    answers: [bad_sense_of_direction, Stop here]
    expect: [blue.square == the(mental_ward).centre, not blue.jacketed]

  no_town_items_in_the_jacket:
    about: Ruling 4. The Skateboard adds nothing, the Shotgun is not spent, and the kit cannot be used.
    given: |
      red.jacketed = true
      for one in [skateboard, shotgun, first_aid_kit]:
        put(the(one), red.items)
      add(zombie, red.square)
    do: venture(red)
    rolls: {d6: [2, 2, 3, 1]}
    answers: [{red: mental_ward.b1, not_offered: four_way_hall#1.b3}]
    not_offered: first_aid_kit
    expect: [red.life == 1, count(red.items) == 3]

  lockdown_leaves_the_town_alone:
    given: |
      lay(first(placings(the(army_surplus), 3, -1)))
      red.jailed = false
      move(red.pawn, the(army_surplus).centre)
      put(the(lockdown), red.hand)
    turns: 1
    rolls: {d6: [1, 1]}
    answers: [lockdown, army_surplus.b3]

  good_behaviour_cancels_a_lasting_card:
    given: |
      put(the(fear), red.hand)
      put(the(good_behaviour), blue.hand)
    turns: 2
    rolls: {d6: [1, 1, 1, 1]}
    answers: [fear, good_behaviour, Stop here, blue: mental_ward.b1]
    expect: count(discards) == 2

  good_behaviour_takes_the_wheel_back:
    given: |
      put(the(brain_cramp), blue.hand)
      put(the(good_behaviour), red.hand)
    do: walk(red, 1, red)
    answers: [blue: brain_cramp, red: good_behaviour, red: mental_ward.b1]

  the_helipad_wins:
    given: |
      lay(first(placings(the(helipad), 2, -2)))
      red.jailed = false
      move(red.pawn, space_at(map, 6, -3))
    do: walk(red, 3, red)
    answers: helipad.b2
    winners: red

  zombies_win_even_in_the_jail:
    about: Ruling 14.
    given: |
      red.kills = 24
      add(zombie, red.square)
    do: fight(red)
    rolls: {d6: 4}
    winners: red

  where_bots_head:
    about: For the Entrance while they are jailed, and then for the Helipad.
    given: |
      lay(first(placings(the(helipad), 2, -2)))
      blue.jailed = false
    expect: [red.destination == the(entrance).centre, blue.destination == the(helipad).centre]
