# yaml-language-server: $schema=../../schemas/scenarios.schema.json
rulerun: 1
about: Cards that are played in the middle of a fight or a turn. Rulings are numbered as on the page of Zombies!!!.
ruleset: jailbreak-town
set: {hand_size: 0, jail_length: 1}
# No cards are dealt, the map is empty, and nobody is in a straightjacket. The Mental Ward has its centre at 0,3, above
# a hall at 0,0. The Entrance has its centre at 6,0.
given: |
  for square in map:
    square.heart = false
    square.bullet = false
  for walker in every(zombie):
    move(walker, none)
  for who in players:
    who.jacketed = false

scenarios:
  a_roll_is_paid_for_after_rotten_meat:
    about: Ruling 5.
    given: |
      add(zombie, red.square)
      red.life = 1
      put(the(rotten_meat), red.hand)
    turns: 1
    rolls: {d6: [1, 1]}
    answers: [rotten_meat, zombie, mental_ward.b1, Move the rest for me]
    log: [must still pay for the 1, Red loses 1 life, Red dies, back on Mental Ward, wakes in a straightjacket]

  a_roll_is_paid_for_under_a_truce:
    given: |
      add(zombie, red.square)
      put(the(alternate_food_source), red.hand)
    turns: 1
    rolls: {d6: [2, 1, 1]}
    answers: [alternate_food_source, Stop here, Move the rest for me]
    expect: [red.life == 2, red.bullets == 3, red.kills == 0]

  a_roll_is_not_carried_to_another_zombie:
    about: Red pays for the 2, and rolls afresh against the zombie on blue's square.
    given: |
      move(blue.pawn, space_at(map, 0, 0))
      add(zombie, red.square)
      add(zombie, blue.square)
      put(the(transfer), red.hand)
    turns: 1
    rolls: {d6: [2, 6, 1, 1]}
    answers: [transfer, Stop here, Move the rest for me]
    expect: [red.life == 2, red.bullets == 3, red.kills == 1]
    log: ["Red goes to Four-way Hall road, and Blue to Mental Ward door"]

  a_three_does_not_dodge_another_zombie:
    about: A dodge is free, so nothing is owed.
    given: |
      move(blue.pawn, space_at(map, 0, 0))
      add(zombie, red.square)
      add(zombie, blue.square)
      put(the(transfer), red.hand)
    turns: 1
    rolls: {d6: [3, 6, 1, 1]}
    answers: [transfer, Stop here, Move the rest for me]
    expect: [red.life == 3, red.kills == 1]

  a_three_kills_once_the_shotgun_is_laid:
    given: |
      add(zombie, red.square)
      put(the(shotgun), red.hand)
    turns: 1
    rolls: {d6: [3, 1, 1]}
    answers: [shotgun, Stop here]
    expect: [red.kills == 1, red.bullets == 3]
    log: ["Red plays Hey, Look! A Shotgun!", Red keeps it as an item, Red takes a zombie]

  the_heart_under_the_zombie_comes_too_late:
    given: |
      move(red.pawn, space_at(map, 0, 0))
      add(zombie, red.square)
      red.square.heart = true
      red.life = 1
      put(the(rotten_meat), red.hand)
    turns: 1
    rolls: {d6: [1, 1]}
    answers: [rotten_meat, zombie, four_way_hall#1.b1, Move the rest for me]
    expect: [red.jacketed, "space_at(map, 0, 0).heart"]

  the_token_is_taken_once_the_roll_is_paid_for:
    given: |
      move(red.pawn, space_at(map, 0, 0))
      add(zombie, red.square)
      red.square.bullet = true
      put(the(rotten_meat), red.hand)
    turns: 1
    rolls: {d6: [1, 1, 1]}
    answers: [rotten_meat, zombie, four_way_hall#1.b1, Stop here, Move the rest for me]
    log: [Red loses 1 life, Red picks up a bullet]

  no_escape_before_the_roll_is_paid_for:
    given: |
      add(zombie, the(entrance).centre)
      move(red.pawn, the(entrance).centre)
      put(the(get_out_of_jail), red.in_front)
      red.life = 1
      put(the(alternate_food_source), red.hand)
    turns: 1
    rolls: {d6: [1, 1]}
    answers: [alternate_food_source, Move the rest for me]
    expect: [red.jailed, red.square == red.home]

  no_flight_before_the_roll_is_paid_for:
    given: |
      lay(first(placings(the(helipad), 2, -2)))
      add(zombie, the(helipad).centre)
      red.jailed = false
      move(red.pawn, the(helipad).centre)
      red.life = 1
      put(the(alternate_food_source), red.hand)
    turns: 1
    rolls: {d6: [1, 1]}
    answers: [alternate_food_source, Move the rest for me]
    expect: red.square == gate

  a_flight_once_it_is:
    given: |
      lay(first(placings(the(helipad), 2, -2)))
      add(zombie, the(helipad).centre)
      red.jailed = false
      move(red.pawn, the(helipad).centre)
      put(the(alternate_food_source), red.hand)
    turns: 1
    rolls: {d6: 1}
    answers: alternate_food_source
    log: Red loses 1 life
    winners: red

  a_transfer_onto_a_zombie_means_a_fight:
    about: Ruling 6.
    given: |
      move(blue.pawn, space_at(map, 0, 0))
      add(zombie, blue.square)
      put(the(transfer), red.hand)
    turns: 1
    rolls: {d6: [1, 5, 1]}
    answers: [transfer, four_way_hall#1.b3]
    log: [Red plays Transfer, Red faces a zombie, Red moves 1 square]

  so_does_a_riot_on_your_own_square:
    given: |
      move(red.pawn, space_at(map, 0, 0))
      put(the(riot), red.hand)
    turns: 1
    rolls: {d6: [1, 5, 1]}
    answers: [riot, four_way_hall#1, Stop here, Move the rest for me]
    expect: red.kills == 1
    log: [5 zombies appear in the Four-way Hall, Red faces a zombie, Red stays on Four-way Hall road]

  a_zombie_that_was_dodged_is_not_fought_again:
    given: |
      add(zombie, red.square)
      put(the(shakedown), red.hand)
    turns: 1
    rolls: {d6: [3, 1, 1]}
    answers: [Dodge, shakedown, Stop here, Move the rest for me]
    log: "Red takes a bullet from Blue. Red now has 4, and Blue has 2."

  paralysis_does_not_free_its_victim:
    given: |
      move(red.pawn, the(entrance).centre)
      put(the(get_out_of_jail), red.in_front)
      put(the(hysterical_paralysis), blue.hand)
    turns: 1
    answers: [blue: Play Hysterical Paralysis on Red]
    expect: red.jailed
    log: Red loses this turn

  unless_it_is_cancelled:
    given: |
      move(red.pawn, the(entrance).centre)
      put(the(get_out_of_jail), red.in_front)
      put(the(hysterical_paralysis), blue.hand)
      put(the(good_behaviour), red.hand)
    turns: 1
    rolls: {d6: [1, 1]}
    answers: [blue: Play Hysterical Paralysis on Red, red: good_behaviour, Stop here]
    expect: not red.jailed

  no_card_carries_a_claustrophobe_indoors:
    given: |
      move(blue.pawn, space_at(map, 0, 0))
      put(the(claustrophobia), red.hand)
      put(the(transfer), blue.hand)
    turns: 2
    rolls: {d6: [1, 1, 1, 1]}
    answers: [claustrophobia, Stop here, blue: Stop here, Keep them all]
    not_offered: Play Transfer

  a_card_may_fill_a_building_that_is_being_stocked:
    set: {stock_by_hand: true}
    given: |
      first_escape = -1
      put(the(army_surplus), stack)
      put(the(any_worse), red.hand)
    turns: 1
    bots: true
    answers: ["army_surplus@3,-1,0", any_worse, army_surplus]
    expect: count(square in the(army_surplus).spaces where square.bullet) == 2
    log: [Red lays the Army Surplus, 3 zombies fill the Army Surplus]
