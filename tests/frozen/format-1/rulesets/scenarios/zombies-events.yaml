# yaml-language-server: $schema=../../schemas/scenarios.schema.json
rulerun: 1
about: The event cards that are played once, and each way to play them.
ruleset: zombies
set: {hand_size: 0}
# No cards are dealt and no tiles drawn. The Town Square has its centre at 0,0. A road runs north to 0,7.
# To the east is Army Surplus: its road is 2,0 to 4,0, its door 3,1, and its other rooms 2,1 and 4,1.
given: |
  lay(first(placings(every(straight)[1], 0, 1)))
  lay(first(placings(every(straight)[2], 0, 2)))
  lay(first(placings(the(army_surplus), 1, 0)))
  for tile in stack:
    put(tile, none)

scenarios:
  adrenaline_rush_to_move:
    given: put(the(adrenaline_rush), red.hand)
    do: travel(red)
    rolls: {d6: 3}
    answers: [adrenaline_rush, straight#2.b2]
    expect: the(adrenaline_rush) in discards

  adrenaline_rush_to_fight:
    about: It adds 2 to one roll, and not to the next.
    given: |
      put(the(adrenaline_rush), red.hand)
      add(zombie, red.square)
    do: fight(red)
    rolls: {d6: [1, 2]}
    answers: [adrenaline_rush, {red: Lose a life and roll again, offered: Spend 1 bullet}, Spend 2 bullets]
    expect: the(adrenaline_rush) in discards

  keys_are_still_in_it:
    about: Ten squares and no roll, so neither the Skateboard nor an untied shoe changes it.
    given: |
      put(the(keys_are_still_in_it), red.hand)
      put(the(skateboard), red.items)
      put(the(shoes_untied), blue.hand)
    do: travel(red)
    answers: [keys_are_still_in_it, straight#2.b3, straight#1.b3]
    not_offered: shoes_untied
    expect: red.square == space_at(map, 0, 4)

  much_needed_rest:
    given: put(the(much_needed_rest), red.hand)
    do: travel(red)
    answers: much_needed_rest
    expect: [red.life == 5, red.square == red.home]

  much_needed_rest_keeps_to_the_cap:
    given: |
      put(the(much_needed_rest), red.hand)
      red.life = 4
    do: travel(red)
    answers: much_needed_rest
    expect: red.life == 5

  alternate_food_source:
    about: Nobody fights until red's next turn is over. Then blue must.
    given: |
      put(the(alternate_food_source), red.hand)
      add(zombie, space_at(map, 0, 1))
    turns: 3
    rolls: {d6: [2, 1, 1, 1, 1, 1]}
    answers:
      - alternate_food_source
      - straight#1.b1
      - zombie
      - town_square.b2
      - blue: Stop here
      - zombie
      - town_square.b3
      - red: town_square.b3
      - zombie
      - town_square.b2
    expect: the(alternate_food_source) in discards
    then:
      - turns: 1
        rolls: {d6: [4, 1, 1]}
        answers: Stop here
        expect: blue.kills == 1

  alternate_food_source_at_the_helipad:
    about: The Helipad then needs no kill.
    given: |
      put(the(alternate_food_source), red.hand)
      lay(first(placings(the(helipad), 0, -1)))
      stock(red, the(helipad))
    turns: 1
    rolls: {d6: 3}
    answers: [alternate_food_source, helipad.b2]
    winners: red

  bad_sense_of_direction:
    players: 3
    given: |
      put(the(bad_sense_of_direction), red.hand)
      move(green.pawn, space_at(map, 0, 7))
      green.kills = 4
    turns: 1
    rolls: {d6: [1, 1]}
    answers: [bad_sense_of_direction, {red: green, offered: blue, not_offered: red}, Stop here]
    expect: [green.square == the(town_square).centre, green.kills == 4, red.life == 2]

  brain_cramp:
    about: Blue steers red's move, and red does the fighting.
    given: |
      put(the(brain_cramp), blue.hand)
      add(zombie, space_at(map, 2, 0))
    do: travel(red)
    rolls: {d6: [3, 3]}
    answers: [blue: brain_cramp, blue: army_surplus.b2, red: Spend 1 bullet, blue: army_surplus.b2]
    expect:
      - red.square == space_at(map, 3, 0)
      - red.kills == 1
      - the(brain_cramp) in discards

  brain_cramp_to_the_death:
    given: |
      put(the(brain_cramp), blue.hand)
      add(zombie, space_at(map, 2, 0))
      red.life = 1
    do: venture(red)
    rolls: {d6: [6, 1]}
    answers: [brain_cramp, army_surplus.b2, Lose a life and roll again]
    expect: [red.square == red.home, the(brain_cramp) in discards]

  butter_fingers_takes_an_item:
    given: |
      put(the(butter_fingers), red.hand)
      put(the(fire_axe), blue.items)
    turns: 1
    rolls: {d6: [1, 1]}
    answers: [butter_fingers, red: fire_axe, Stop here]
    expect: [the(fire_axe) in discards, blue.bullets == 3]

  butter_fingers_takes_bullets:
    given: |
      put(the(butter_fingers), red.hand)
      put(the(fire_axe), blue.items)
    turns: 1
    rolls: {d6: [1, 1]}
    answers: [butter_fingers, Bullets instead, Stop here]
    expect: [the(fire_axe) in blue.items, blue.bullets == 1, red.bullets == 3]

  butter_fingers_takes_a_last_bullet:
    given: |
      put(the(butter_fingers), red.hand)
      blue.bullets = 1
    turns: 1
    rolls: {d6: [1, 1]}
    answers: [butter_fingers, Stop here]
    expect: blue.bullets == 0

  claustrophobia_keeps_out:
    about: Only on blue's next turn.
    given: |
      put(the(claustrophobia), red.hand)
      move(blue.pawn, space_at(map, 3, 0))
    turns: 4
    rolls: {d6: [1, 1, 1, 1, 1, 1, 1, 1]}
    answers:
      - claustrophobia
      - Stop here
      - {blue: Stop here, offered: army_surplus.a2, not_offered: army_surplus.b3}
      - Stop here
      - blue: army_surplus.b3

  claustrophobia_drives_out:
    about: Blue leaves by the shortest way, and may use the step that is left, but not to go back.
    given: |
      put(the(claustrophobia), red.hand)
      move(blue.pawn, space_at(map, 2, 1))
    turns: 2
    rolls: {d6: [1, 1, 3, 1]}
    answers: [claustrophobia, Stop here, {blue: army_surplus.c2, not_offered: army_surplus.b3}]
    expect:
      - blue.square == space_at(map, 4, 0)
      - the(claustrophobia) in discards

  claustrophobia_with_a_short_roll:
    given: |
      put(the(claustrophobia), red.hand)
      move(blue.pawn, space_at(map, 2, 1))
    turns: 2
    rolls: {d6: [1, 1, 1, 1]}
    answers: [claustrophobia, Stop here]
    expect: blue.square == space_at(map, 3, 1)

  fear:
    about: Blue cannot move on that turn, not even with the Keys, and can on the next.
    given: |
      put(the(fear), red.hand)
      put(the(keys_are_still_in_it), blue.hand)
    turns: 2
    rolls: {d6: [1, 1, 1]}
    answers: [fear, Stop here, blue: keys_are_still_in_it]
    expect: [blue.square == blue.home, the(fear) in discards]
    then:
      - turns: 2
        rolls: {d6: [1, 1, 1, 1]}
        answers: [Stop here, blue: town_square.b3]

  fear_does_not_hold_the_dead:
    given: |
      put(the(fear), red.hand)
      move(blue.pawn, space_at(map, 0, 7))
      blue.life = 1
    turns: 1
    rolls: {d6: [1, 1]}
    answers: [fear, Stop here]
    then:
      - given: add(zombie, blue.square)
        turns: 1
        rolls: {d6: [1, 1]}
        answers: [Lose a life and roll again, Move the rest for me]
        expect: blue.square == blue.home

  hysterical_paralysis:
    about: Blue loses one turn, and has the one after.
    given: put(the(hysterical_paralysis), red.hand)
    turns: 4
    rolls: {d6: [1, 1, 1, 1, 1, 1]}
    answers: [hysterical_paralysis, red: Stop here, red: Stop here, blue: Stop here]
    expect: the(hysterical_paralysis) in discards

  hysterical_paralysis_as_a_turn_starts:
    about: Ruling 1.
    given: put(the(hysterical_paralysis), blue.hand)
    turns: 1
    answers: [blue: hysterical_paralysis]
    expect: [active == blue, the(hysterical_paralysis) in discards]

  not_dead_yet_passed:
    given: |
      put(the(not_dead_yet), red.hand)
      blue.kills = 5
    turns: 1
    rolls: {d6: [1, 4, 6, 1]}
    answers: [not_dead_yet, Stop here]
    expect: blue.kills == 5

  not_dead_yet_failed:
    given: |
      put(the(not_dead_yet), red.hand)
      blue.kills = 5
    turns: 1
    rolls: {d6: [1, 4, 3, 1]}
    answers: [not_dead_yet, blue: Give up 2 zombies, Stop here]
    expect: blue.kills == 3

  not_dead_yet_mended:
    about: Bullets and life mend the rolls as in a fight.
    given: |
      put(the(not_dead_yet), red.hand)
      blue.kills = 5
    turns: 1
    rolls: {d6: [1, 2, 1, 5, 1]}
    answers:
      - not_dead_yet
      - blue: Spend 2 bullets
      - {blue: Lose a life and roll again, not_offered: Spend 3 bullets}
      - Stop here
    expect: "[blue.kills, blue.bullets, blue.life] == [5, 1, 2]"

  where_did_everybody_go:
    about: Red moves blue the whole five squares, and blue fights on the way.
    given: |
      put(the(where_did_everybody_go), red.hand)
      add(zombie, space_at(map, 0, 2))
    turns: 1
    rolls: {d6: [1, 3, 1]}
    answers:
      - where_did_everybody_go
      - {red: straight#2.b1, not_offered: straight#2.b2}
      - blue: Spend 1 bullet
      - {red: straight#2.b1, not_offered: pass}
      - Stop here
    expect:
      - blue.square == space_at(map, 0, 5)
      - blue.kills == 1

  where_did_everybody_go_to_the_death:
    about: Death ends blue's move, and not red's.
    given: |
      put(the(where_did_everybody_go), red.hand)
      add(zombie, space_at(map, 0, 2))
      blue.life = 1
    turns: 1
    rolls: {d6: [1, 3, 1]}
    answers:
      - where_did_everybody_go
      - straight#2.b1
      - blue: Lose a life and roll again
      - town_square.b1
      - Move the rest for me
    expect:
      - blue.square == blue.home
      - red.square == space_at(map, 0, -1)
      - the(where_did_everybody_go) in discards

  shoes_untied:
    about: Half of 5 is 2.
    given: put(the(shoes_untied), blue.hand)
    do: travel(red)
    rolls: {d6: 5}
    answers: [blue: shoes_untied, {red: straight#1.b1, not_offered: straight#1.b2}]

  shoes_untied_on_a_one:
    given: put(the(shoes_untied), blue.hand)
    do: travel(red)
    rolls: {d6: 1}
    answers: [blue: shoes_untied]
    expect: red.square == red.home

  any_worse:
    about: One building is filled, and no other.
    given: |
      put(the(any_worse), red.hand)
      lay(first(placings(the(hospital), 0, 3)))
    turns: 1
    rolls: {d6: [1, 1]}
    answers: [Stop here, Play Just When You Thought It Couldn't Get Any Worse, {red: hospital, offered: army_surplus}]
    expect: [all(room.zombie != none for room in the(hospital).rooms), count(every(zombie)) == 8]

  slight_miscalculation:
    given: |
      put(the(slight_miscalculation), red.hand)
      lay(first(placings(the(hospital), 0, 3)))
      add(zombie, space_at(map, -1, 10))
      add(zombie, space_at(map, 1, 10))
    turns: 1
    rolls: {d6: [1, 1]}
    answers:
      - Stop here
      - Move the rest for me
      - Play Slight Miscalculation
      - {red: hospital.a1, not_offered: hospital.b1}
      - Place the rest for me
    expect: [count(room in the(hospital).rooms where room.zombie) == 4, count(every(zombie)) == 4]

  slight_miscalculation_with_little_room:
    given: |
      put(the(slight_miscalculation), red.hand)
      add(zombie, space_at(map, 2, 1))
      add(zombie, space_at(map, 4, 1))
    turns: 1
    rolls: {d6: [1, 1]}
    answers: [slight_miscalculation, Place the rest for me, Stop here, Move the rest for me]
    expect: count(every(zombie)) == 3

  not_so_bad:
    about: Two different zombies go to any free squares.
    given: |
      put(the(not_so_bad), red.hand)
      for y in 5..7:
        add(zombie, space_at(map, 0, y))
    turns: 1
    rolls: {d6: [1, 1]}
    answers:
      - not_so_bad
      - zombie#3
      - {red: army_surplus.a3, not_offered: straight#2.b2}
      - {red: zombie#2, not_offered: zombie#3}
      - town_square.b1
      - Stop here
      - zombie#1
      - straight#2.b2
    expect: (z.space for z in every(zombie)) == [space_at(map, 0, 6), space_at(map, 0, -1), space_at(map, 2, 1)]

  were_screwed:
    about: Ten zombies, each on a square of its own, which may hold a pawn.
    given: put(the(were_screwed), red.hand)
    turns: 1
    rolls: {d6: [1, 1]}
    answers: [Stop here, Play We're Screwed, town_square.b2, Place the rest for me]
    expect: [count(square in map where square.zombie) == 10, red.square.zombie != none]

  were_screwed_on_a_small_map:
    about: Ruling 2. As many as there is room for.
    given: |
      put(the(were_screwed), red.hand)
      for tile in laid_tiles - the(town_square):
        put(tile, none)
    turns: 1
    rolls: {d6: [1, 1]}
    answers: [Stop here, Play We're Screwed, Place the rest for me]
    expect: count(every(zombie)) == 5

  zombie_master:
    about: Five zombies, and none on a pawn.
    given: |
      put(the(zombie_master), red.hand)
      move(blue.pawn, space_at(map, 0, 1))
    turns: 1
    rolls: {d6: [1, 1]}
    answers:
      - Stop here
      - Play Zombie Master
      - {red: town_square.b1, not_offered: [town_square.b2, town_square.b3]}
      - Place the rest for me
    expect: [count(every(zombie)) == 5, not any(who in players where who.square.zombie)]
