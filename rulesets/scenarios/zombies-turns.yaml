# yaml-language-server: $schema=../../schemas/scenarios.schema.json
rulerun: 1
about: Moving, fighting, dying, the hand and winning. Rulings are numbered as on the game's page.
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
  move_up_to_the_roll:
    about: Ruling 4. You name a square, and may go on while steps are left, or stop.
    do: travel(red)
    rolls: {d6: 4}
    answers:
      - {red: straight#1.b1, offered: straight#1.b3, not_offered: straight#2.b1}
      - {red: town_square.b3, offered: straight#1.b3}
      - red: Stop here
    expect: red.square == space_at(map, 0, 1)

  no_diagonals_and_only_through_doors:
    expect:
      - distance(space_at(map, 0, 1), space_at(map, 1, 0)) == 2
      - distance(space_at(map, 3, 0), space_at(map, 3, 1)) == 1
      - distance(space_at(map, 2, 0), space_at(map, 2, 1)) == 3
      - space_at(map, 1, 1) == none

  tiles_join_only_at_their_exits:
    about: Two buildings that lie wall to wall do not join.
    given: lay(first(placings(the(drug_store), 2, 0)))
    expect:
      - distance(space_at(map, 4, 0), space_at(map, 5, 0)) == 1
      - distance(space_at(map, 4, 1), space_at(map, 5, 1)) == 7

  pawns_share_a_square:
    given: move(blue.pawn, space_at(map, 0, 1))
    do: walk(red, 1, red)
    answers: town_square.b3
    expect: red.square == blue.square

  a_fight_interrupts_the_move:
    about: Ruling 4. Red fights each zombie on the way, and goes on with the steps that are left.
    given: |
      add(zombie, space_at(map, 0, 1))
      add(zombie, space_at(map, 0, 3))
    do: walk(red, 4, red)
    rolls: {d6: [4, 6]}
    answers: [straight#1.b3, straight#1.b3, straight#1.b3]
    expect:
      - red.square == space_at(map, 0, 4)
      - red.kills == 2
      - not any(every(zombie))

  tokens_are_taken_on_the_way:
    given: |
      space_at(map, 0, 1).bullet = true
      space_at(map, 0, 2).heart = true
    do: walk(red, 3, red)
    answers: straight#1.b2
    expect: [red.bullets == 4, red.life == 4, not any(s in map where s.heart or s.bullet)]

  a_token_under_a_zombie:
    about: The bullet cannot be spent on its guard, and is taken afterwards.
    given: |
      space_at(map, 0, 1).bullet = true
      add(zombie, space_at(map, 0, 1))
      red.bullets = 0
    do: walk(red, 1, red)
    rolls: {d6: [3, 4]}
    answers: town_square.b3
    expect: [red.bullets == 1, red.life == 2]

  a_heart_stays_at_full_life:
    given: |
      red.life = 5
      space_at(map, 0, 1).heart = true
    do: walk(red, 1, red)
    answers: town_square.b3
    expect: [red.life == 5, red.square.heart]

  bullets_mend_a_roll:
    about: One for each pip up to 4.
    given: add(zombie, red.square)
    do: fight(red)
    rolls: {d6: 1}
    answers: Spend 3 bullets
    expect: [red.bullets == 0, red.life == 3, red.kills == 1]

  lose_a_life_and_roll_again:
    about: There is no breaking off. With too few bullets nothing is asked.
    given: |
      add(zombie, red.square)
      red.bullets = 1
    do: fight(red)
    rolls: {d6: [3, 2, 4]}
    answers: [{red: Lose a life and roll again, offered: Spend 1 bullet, not_offered: pass}]
    expect: [red.bullets == 1, red.life == 1, red.kills == 1]

  death:
    about: Home, half the zombies (the loss rounded up) and all items lost, the hand kept. The turn's last steps go on.
    given: |
      red.life = 1
      red.bullets = 0
      red.kills = 7
      put(the(skateboard), red.items)
      put(the(fear), red.hand)
      add(zombie, space_at(map, 0, 3))
    turns: 1
    rolls: {d6: [4, 1, 1]}
    answers:
      - straight#1.b3
      - red: zombie
      - straight#1.b3
      - red: Keep them all
    expect:
      - red.square == the(town_square).centre
      - "[red.life, red.bullets, red.kills] == [3, 3, 3]"
      - the(skateboard) in discards
      - the(fear) in red.hand
    log: ["Needed: 4 or more.", Red dies, Red loses Skateboard., "Red is back on Town Square road, with 3 life and 3 bullets."]

  death_before_moving:
    about: A player who dies on their own square does not move.
    given: |
      red.life = 1
      red.bullets = 0
      move(red.pawn, space_at(map, 0, 6))
      add(zombie, red.square)
    turns: 1
    rolls: {d6: [1, 1]}
    answers: Move the rest for me
    log: [dies, for the zombies]
    expect: red.square == the(town_square).centre

  different_zombies_move_one_square_each:
    about: They use doors, and never share a square.
    given: |
      add(zombie, space_at(map, 2, 1))
      add(zombie, space_at(map, 3, 1))
      add(zombie, space_at(map, 0, 7))
    do: move_zombies(red, 2)
    answers:
      - {red: zombie#2, not_offered: zombie#1}
      - {red: army_surplus.b2, offered: army_surplus.c3, not_offered: [army_surplus.a3, army_surplus.c2]}
      - {red: zombie#1, not_offered: zombie#2}
    expect: (z.space for z in every(zombie)) == [space_at(map, 3, 1), space_at(map, 3, 0), space_at(map, 0, 7)]

  move_the_rest_for_me:
    about: Rulings 2 and 4. Six are to move, and the two that there are do.
    given: |
      add(zombie, space_at(map, 2, 1))
      add(zombie, space_at(map, 0, 7))
    do: move_zombies(red, 6)
    answers: Move the rest for me
    expect: (z.space for z in every(zombie)) == [space_at(map, 3, 1), space_at(map, 0, 6)]

  a_zombie_moved_onto_a_pawn:
    about: It is fought at the start of that player's turn.
    given: |
      move(blue.pawn, space_at(map, 0, 6))
      add(zombie, space_at(map, 0, 7))
    turns: 1
    rolls: {d6: [1, 1]}
    answers: [Stop here, zombie]
    expect: blue.square.zombie != none
    then:
      - turns: 1
        rolls: {d6: [5, 1, 1]}
        answers: Stop here
        expect: blue.kills == 1

  drawing_up_to_three:
    about: An empty deck is made anew from the discards.
    given: |
      for card in deck:
        put(card, discards)
      put(the(fear), red.hand)
      put(the(chainsaw), deck)
    do: draw_up(red, 3)
    expect: [count(red.hand) == 3, the(chainsaw) in red.hand, count(deck) == 47, count(discards) == 0]

  discarding_one_card:
    given: |
      put(the(fear), red.hand)
      put(the(chainsaw), red.hand)
    do: tidy_hand(red)
    answers: [{red: fear, offered: pass}]
    expect: [count(red.hand) == 1, the(fear) in discards]

  one_card_a_round:
    about: After Keys, red may not play again until the next turn starts, not even on blue's turn.
    given: |
      put(the(keys_are_still_in_it), red.hand)
      put(the(shoes_untied), red.hand)
      put(the(shotgun), red.hand)
    turns: 1
    rolls: {d6: 1}
    answers: [keys_are_still_in_it, {red: Stop here, not_offered: shotgun}, Keep them all]
    then:
      - turns: 1
        rolls: {d6: [6, 1]}
        answers: [blue: Stop here]
        not_offered: shoes_untied
      - turns: 1
        rolls: {d6: [1, 1]}
        answers: [shotgun, Stop here, Keep them all]
        expect: the(shotgun) in red.items

  using_an_item_is_free:
    about: It neither needs the round's card nor uses it up.
    given: |
      for card in every(lots_of_ammo):
        put(card, red.items)
      put(the(shotgun), red.hand)
    turns: 1
    rolls: {d6: [1, 1]}
    answers: [lots_of_ammo, shotgun, lots_of_ammo, Stop here]
    expect: red.bullets == 9

  one_item_of_each_name:
    given: |
      put(every(shotgun)[1], red.items)
      put(every(shotgun)[2], red.hand)
    turns: 1
    rolls: {d6: [1, 1]}
    answers: [{red: Stop here, not_offered: shotgun}, Keep them all]

  who_is_asked_first:
    about: Ruling 1. The active player, and then clockwise, but only those who could play.
    players: 4
    active: green
    given: |
      put(the(adrenaline_rush), green.hand)
      put(every(shoes_untied)[1], blue.hand)
      put(every(shoes_untied)[2], yellow.hand)
      put(the(fear), red.hand)
    do: movement_roll(green)
    rolls: {d6: 4}
    answers: [green: pass, yellow: pass, blue: pass]

  no_interruptions:
    about: Ruling 1. The option keeps cards to your own turn.
    set: {interruptions: false}
    given: |
      put(the(adrenaline_rush), red.hand)
      put(the(shoes_untied), blue.hand)
      put(the(brain_cramp), blue.hand)
    do: travel(red)
    rolls: {d6: 2}
    answers: [adrenaline_rush, straight#1.b3]
    not_offered: [shoes_untied, brain_cramp]

  winning_at_the_helipad:
    about: Only its centre wins, once the zombie there is dead.
    given: |
      lay(first(placings(the(helipad), 0, -1)))
      add(zombie, the(helipad).centre)
    do: walk(red, 2, red)
    answers: helipad.b3
    then:
      - do: walk(red, 1, red)
        rolls: {d6: [2, 4]}
        answers: [helipad.b2, Lose a life and roll again]
        winners: red

  winning_with_25_zombies:
    given: |
      red.kills = 23
      add(zombie, red.square)
    do: fight(red)
    rolls: {d6: 4}
    then:
      - given: add(zombie, red.square)
        do: fight(red)
        rolls: {d6: 4}
        winners: red

  zombies_do_not_run_out:
    about: Ruling 2. There are enough for every square of every tile.
    do: |
      for tile in every(town_tile) - laid_tiles:
        lay(first(placings(tile, 5, count(laid_tiles))))
      for square in map:
        add(zombie, square)
    expect: [count(laid_tiles) == 30, count(every(zombie)) == count(map)]
