# yaml-language-server: $schema=../../schemas/scenarios.schema.json
rulerun: 1
about: The ordinary jail cards, and each way to play them. Nobody is in a straightjacket.
ruleset: jailbreak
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
  service_pistol:
    about: It is laid in the Warden's Office, and adds 1 while its owner has a bullet.
    given: |
      lay(first(placings(the(wardens_office), 5, 5)))
      move(red.pawn, first(the(wardens_office).rooms))
      put(the(service_pistol), red.hand)
    turns: 1
    rolls: {d6: [1, 1]}
    answers: [service_pistol, Stop here]
    expect: [the(service_pistol) in red.items, red.combat_bonus == 1, blue.combat_bonus == 0]
    then:
      - given: red.bullets = 0
        expect: red.combat_bonus == 0

  barbell:
    about: It is laid anywhere in the Exercise Yard, and discarded for a new roll.
    given: |
      lay(first(placings(the(exercise_yard), 5, 5)))
      move(red.pawn, the(exercise_yard).centre)
      put(the(barbell), red.hand)
    turns: 1
    rolls: {d6: [1, 1]}
    answers: [barbell, Stop here]
    then:
      - given: add(zombie, red.square)
        do: fight(red)
        rolls: {d6: [1, 5]}
        answers: barbell
        expect: [red.kills == 1, red.life == 3, the(barbell) in discards]

  cards_that_need_their_place:
    about: None of these can be played in the Mental Ward.
    given: |
      for one in [service_pistol, barbell, last_meal]:
        put(the(one), red.hand)
    turns: 1
    rolls: {d6: [1, 1]}
    answers: [Stop here, Keep them all]
    not_offered: [Play Service Pistol, Play Barbell, Play Last Meal]

  shiv:
    about: It is laid anywhere, and discarded for 1 on a roll that has been seen.
    given: put(the(shiv), red.hand)
    turns: 1
    rolls: {d6: [1, 1]}
    answers: [shiv, Stop here]
    then:
      - given: add(zombie, red.square)
        do: fight(red)
        rolls: {d6: 3}
        answers: shiv
        expect: [red.kills == 1, red.bullets == 3, red.combat_bonus == 0, the(shiv) in discards]

  shiv_and_pistol:
    about: Only one weapon counts.
    given: |
      put(the(shiv), red.items)
      put(the(service_pistol), red.items)
      add(zombie, red.square)
    do: fight(red)
    rolls: {d6: 2}
    answers: Spend 1 bullet
    not_offered: shiv

  last_meal:
    about: Red eats in the Mess Hall, and blue in the Execution Chamber, up to the cap.
    given: |
      lay(first(placings(the(mess_hall), 5, 5)))
      lay(first(placings(the(execution_chamber), 7, 5)))
      move(red.pawn, first(the(mess_hall).rooms))
      move(blue.pawn, first(the(execution_chamber).rooms))
      put(every(last_meal)[1], red.hand)
      put(every(last_meal)[2], blue.hand)
      red.life = 2
      blue.life = 4
    turns: 2
    rolls: {d6: [1, 1, 1, 1]}
    answers: [last_meal, Stop here, last_meal, Stop here]
    expect: [red.life == 4, blue.life == 5]

  loose_strap:
    given: |
      red.jacketed = true
      put(the(loose_strap), red.hand)
    turns: 1
    rolls: {d6: [1, 1, 1]}
    answers: [loose_strap, Stop here]
    expect: [not red.jacketed, red.life == 2]

  loose_strap_spares_the_last_life:
    given: |
      red.jacketed = true
      red.life = 1
      put(the(loose_strap), red.hand)
    turns: 1
    rolls: {d6: [1, 1, 1]}
    answers: [Stop here, Keep them all]
    not_offered: Play Loose Strap

  lockdown:
    about: No pawn or zombie passes a door, in or out, until red's next turn starts.
    given: |
      put(the(lockdown), red.hand)
      move(red.pawn, space_at(map, 0, 2))
      add(zombie, space_at(map, 5, 0))
    turns: 2
    rolls: {d6: [1, 1, 1, 1]}
    answers:
      - lockdown
      - {red: Stop here, offered: four_way_hall#1.b3, not_offered: mental_ward.b2}
      - zombie
      - {red: entrance.a1, not_offered: entrance.b2}
      - {blue: Stop here, offered: mental_ward.b3, not_offered: mental_ward.b1}
      - Move the rest for me
    then:
      - turns: 1
        rolls: {d6: [1, 1]}
        answers: [mental_ward.b2, Move the rest for me]
        expect: the(lockdown) in discards

  slippery_floor_in_a_fight:
    given: |
      put(the(slippery_floor), blue.hand)
      add(zombie, red.square)
    do: fight(red)
    rolls: {d6: [6, 2]}
    answers: [blue: slippery_floor, red: Spend 2 bullets]

  slippery_floor_on_a_dodge:
    given: |
      put(the(slippery_floor), blue.hand)
      red.jacketed = true
      add(zombie, red.square)
    do: fight(red)
    rolls: {d6: [3, 2, 3]}
    answers: [blue: slippery_floor]
    expect: red.life == 2

  rotten_meat:
    about: Three different zombies move one square each, and then the turn goes on.
    given: |
      put(the(rotten_meat), red.hand)
      add(zombie, space_at(map, 5, 1))
      add(zombie, space_at(map, 7, 1))
      add(zombie, space_at(map, 6, -1))
      add(zombie, space_at(map, 0, 0))
    turns: 1
    rolls: {d6: [1, 1]}
    answers:
      - rotten_meat
      - zombie#1
      - {red: zombie#2, not_offered: zombie#1}
      - zombie#3
      - Stop here
      - zombie#4
      - four_way_hall#1.b1
    expect: (z.space for z in every(zombie) where z.space.row == 0) == (space_at(map, x, 0) for x in [5, 7, 6])

  rotten_meat_may_stop_short:
    given: |
      put(the(rotten_meat), red.hand)
      add(zombie, space_at(map, 5, 1))
    turns: 1
    rolls: {d6: [1, 1]}
    answers: [rotten_meat, No more, Stop here, zombie]
    expect: the(zombie).space == space_at(map, 5, 0)

  stir_crazy:
    given: |
      put(the(stir_crazy), red.hand)
      for card in every(riot):
        put(card, blue.hand)
      for card in every(snitch):
        put(card, deck)
    turns: 1
    rolls: {d6: [1, 1]}
    answers: [stir_crazy, Stop here]
    expect:
      - (card.kind for card in blue.hand) == [snitch, snitch]
      - all(card in discards for card in every(riot))

  shakedown:
    players: 4
    given: |
      put(the(shakedown), red.hand)
      green.bullets = 0
    turns: 1
    rolls: {d6: [1, 1]}
    answers: [shakedown, Stop here]
    expect: (who.bullets for who in players) == [5, 2, 0, 2]

  riot:
    about: The halls of one tile are filled, and not its rooms.
    given: put(the(riot), red.hand)
    turns: 1
    rolls: {d6: [1, 1]}
    answers: [Stop here, Play Riot, entrance]
    expect: (walker.space.column for walker in every(zombie)) == [6, 6, 6]

  snitch:
    about: Red sees blue's cards and picks one.
    given: |
      put(the(snitch), red.hand)
      put(the(riot), blue.hand)
      put(the(shiv), blue.hand)
    turns: 1
    rolls: {d6: [1, 1]}
    answers: [snitch, {red: Riot, offered: Shiv, not_offered: face down}, Stop here]
    expect: [the(riot) in discards, count(blue.hand) == 1]

  good_behaviour:
    about: Both cards are discarded, and both count as played.
    given: |
      put(the(shakedown), red.hand)
      put(the(good_behaviour), blue.hand)
    turns: 1
    rolls: {d6: [1, 1]}
    answers: [shakedown, blue: good_behaviour, Stop here]
    expect: [blue.bullets == 3, red.bullets == 3, count(discards) == 2, red.has_played, blue.has_played]

  good_behaviour_keeps_a_roll:
    given: |
      put(the(slippery_floor), blue.hand)
      put(the(good_behaviour), red.hand)
      add(zombie, red.square)
    do: fight(red)
    rolls: {d6: 6}
    answers: [blue: slippery_floor, red: good_behaviour]
    expect: red.kills == 1

  good_behaviour_is_only_for_the_target:
    players: 3
    given: |
      put(the(transfer), red.hand)
      put(the(good_behaviour), green.hand)
      move(blue.pawn, space_at(map, 0, 0))
    turns: 1
    rolls: {d6: [1, 1]}
    answers: [transfer, blue, Stop here]
    not_offered: good_behaviour

  transfer:
    given: |
      put(the(transfer), red.hand)
      move(blue.pawn, space_at(map, 6, 3))
    turns: 1
    rolls: {d6: [1, 1]}
    answers: [transfer, Stop here]
    expect:
      - red.square == space_at(map, 6, 3)
      - blue.square == the(mental_ward).centre

  second_wind:
    about: A 1 becomes 4.
    given: put(the(second_wind), red.hand)
    do: travel(red)
    rolls: {d6: 1}
    answers: [second_wind, four_way_hall#1.b1]
    expect: red.square == space_at(map, 0, -1)

  one_card_a_round_in_the_jail:
    about: Cards are played as in the base game.
    given: |
      put(the(second_wind), red.hand)
      put(the(shakedown), red.hand)
    turns: 1
    rolls: {d6: [1, 1]}
    answers: [second_wind, Stop here, Keep them all]
    not_offered: Play Shakedown
