# yaml-language-server: $schema=../../schemas/scenarios.schema.json
rulerun: 1
about: The items, and each way to use them.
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
  laying_all_the_marbles:
    given: |
      lay(first(placings(the(toy_store), 5, 5)))
      move(red.pawn, first(the(toy_store).rooms))
      put(the(all_the_marbles), red.hand)
    turns: 1
    rolls: {d6: [1, 1]}
    answers: [all_the_marbles, Stop here]
    expect: the(all_the_marbles) in red.items

  laying_chainsaw:
    given: |
      lay(first(placings(the(lawn_and_garden), 5, 5)))
      move(red.pawn, first(the(lawn_and_garden).rooms))
      put(the(chainsaw), red.hand)
    turns: 1
    rolls: {d6: [1, 1]}
    answers: [chainsaw, Stop here]
    expect: the(chainsaw) in red.items

  laying_fire_axe:
    given: |
      lay(first(placings(the(fire_station), 5, 5)))
      move(red.pawn, first(the(fire_station).rooms))
      put(the(fire_axe), red.hand)
    turns: 1
    rolls: {d6: [1, 1]}
    answers: [fire_axe, Stop here]
    expect: the(fire_axe) in red.items

  laying_first_aid_kit:
    given: |
      lay(first(placings(the(hospital), 5, 5)))
      move(red.pawn, first(the(hospital).rooms))
      put(the(first_aid_kit), red.hand)
    turns: 1
    rolls: {d6: [1, 1]}
    answers: [first_aid_kit, Stop here]
    expect: the(first_aid_kit) in red.items

  laying_grenade:
    given: |
      lay(first(placings(the(army_surplus), 5, 5)))
      move(red.pawn, first(the(army_surplus).rooms))
      put(the(grenade), red.hand)
    turns: 1
    rolls: {d6: [1, 1]}
    answers: [grenade, Stop here]
    expect: the(grenade) in red.items

  laying_lots_of_ammo:
    given: |
      lay(first(placings(the(sporting_goods), 5, 5)))
      move(red.pawn, first(the(sporting_goods).rooms))
      put(the(lots_of_ammo), red.hand)
    turns: 1
    rolls: {d6: [1, 1]}
    answers: [lots_of_ammo, Stop here]
    expect: the(lots_of_ammo) in red.items

  laying_molotov_cocktail:
    given: |
      lay(first(placings(the(gas_station), 5, 5)))
      move(red.pawn, first(the(gas_station).rooms))
      put(the(molotov_cocktail), red.hand)
    turns: 1
    rolls: {d6: [1, 1]}
    answers: [molotov_cocktail, Stop here]
    expect: the(molotov_cocktail) in red.items

  laying_skateboard:
    given: |
      lay(first(placings(the(skate_shop), 5, 5)))
      move(red.pawn, first(the(skate_shop).rooms))
      put(the(skateboard), red.hand)
    turns: 1
    rolls: {d6: [1, 1]}
    answers: [skateboard, Stop here]
    expect: the(skateboard) in red.items

  an_item_needs_its_own_building:
    about: None can be laid on the road outside it, and only the Grenade inside Army Surplus.
    given: |
      move(red.pawn, space_at(map, 3, 0))
      for card in every(item) where card is not shotgun:
        put(card, red.hand)
    turns: 1
    rolls: {d6: [2, 1]}
    answers:
      - {red: army_surplus.b3, not_offered: Play Grenade}
      - {red: Stop here, offered: Play Grenade}
      - Keep them all
    not_offered:
      - Play All the Marbles
      - Play Chainsaw
      - Play Fire Axe
      - Play First Aid Kit
      - Play Lots of Ammo
      - Play Molotov Cocktail
      - Play Skateboard

  all_the_marbles:
    about: No zombie moves until red's next turn is over.
    given: |
      put(the(all_the_marbles), red.items)
      add(zombie, space_at(map, 0, 7))
    turns: 3
    rolls: {d6: [1, 6, 1, 6, 1, 6]}
    answers: [all_the_marbles, Stop here, Stop here, Stop here]
    expect:
      - space_at(map, 0, 7).zombie != none
      - the(all_the_marbles) in discards
    then:
      - turns: 1
        rolls: {d6: [1, 1]}
        answers: [Stop here, zombie]
        expect: space_at(map, 0, 6).zombie != none

  chainsaw:
    about: It adds 2 in every fight for the rest of the turn, and no longer.
    given: |
      put(the(chainsaw), red.items)
      add(zombie, space_at(map, 0, 1))
      add(zombie, space_at(map, 0, 2))
    turns: 1
    rolls: {d6: [2, 2, 1, 1]}
    answers: [straight#1.b1, chainsaw, straight#1.b1, Spend 1 bullet]
    expect: [red.kills == 2, red.combat_bonus == 0, the(chainsaw) in discards]

  fire_axe:
    about: It adds 1 for its owner, and stays.
    given: |
      put(the(fire_axe), red.items)
      put(every(fire_axe)[2], blue.hand)
      add(zombie, red.square)
    do: fight(red)
    rolls: {d6: 3}
    expect: [red.kills == 1, red.bullets == 3, the(fire_axe) in red.items, blue.combat_bonus == 0]

  only_one_weapon_counts:
    about: The Chainsaw and the Fire Axe make 2, not 3.
    given: |
      put(the(chainsaw), red.items)
      put(the(fire_axe), red.items)
      add(zombie, red.square)
    do: fight(red)
    rolls: {d6: 1}
    answers: [chainsaw, Spend 1 bullet]

  first_aid_kit:
    about: It saves a life in a fight, even the last, and the fight goes on.
    given: |
      put(the(first_aid_kit), red.items)
      red.life = 1
      add(zombie, red.square)
    do: fight(red)
    rolls: {d6: [1, 4]}
    answers: [Lose a life and roll again, first_aid_kit]
    expect: [red.life == 1, red.kills == 1, the(first_aid_kit) in discards]

  grenade_from_the_door:
    about: It takes every zombie inside, and none outside. The life that it costs is not lost in combat.
    given: |
      put(the(grenade), red.items)
      put(the(first_aid_kit), red.items)
      move(red.pawn, space_at(map, 2, 0))
      for x in 2..4:
        add(zombie, space_at(map, x, 1))
      add(zombie, space_at(map, 4, 0))
    turns: 1
    rolls: {d6: [2, 1]}
    answers: [{red: army_surplus.b2, not_offered: grenade}, grenade, Stop here, Move the rest for me]
    not_offered: first_aid_kit
    expect: [red.kills == 3, red.life == 2, count(every(zombie)) == 1, the(grenade) in discards]

  grenade_with_the_last_life:
    about: Thrown from inside. Death ends the move, and halves the new haul too.
    given: |
      put(the(grenade), red.items)
      red.life = 1
      move(red.pawn, space_at(map, 2, 1))
      add(zombie, space_at(map, 3, 1))
      add(zombie, space_at(map, 4, 1))
    turns: 1
    rolls: {d6: [6, 1]}
    answers: grenade
    expect: [red.kills == 1, red.life == 3, red.square == red.home, the(grenade) in discards]

  lots_of_ammo:
    given: put(the(lots_of_ammo), red.items)
    turns: 1
    rolls: {d6: [1, 1]}
    answers: [lots_of_ammo, Stop here]
    expect: [red.bullets == 6, the(lots_of_ammo) in discards]

  lots_of_ammo_in_a_fight:
    about: It is offered before a life is lost for want of bullets.
    given: |
      put(the(lots_of_ammo), red.items)
      red.bullets = 0
      add(zombie, red.square)
    do: fight(red)
    rolls: {d6: 2}
    answers: [lots_of_ammo, Spend 2 bullets]
    expect: [red.bullets == 1, red.kills == 1]

  molotov_cocktail:
    about: It adds 2 against the zombies inside that building, not the one on the road, and only this turn.
    given: |
      put(the(molotov_cocktail), red.items)
      move(red.pawn, space_at(map, 3, 0))
      add(zombie, space_at(map, 3, 1))
      add(zombie, space_at(map, 4, 0))
    turns: 1
    rolls: {d6: [3, 2, 2, 1]}
    answers: [molotov_cocktail, army_surplus.b3, army_surplus.c2, Spend 2 bullets]
    expect: [red.kills == 2, the(molotov_cocktail) in discards]

  molotov_cocktail_has_the_reach_of_a_grenade:
    given: |
      put(the(molotov_cocktail), red.items)
      move(red.pawn, space_at(map, 2, 0))
    turns: 1
    rolls: {d6: [1, 1]}
    answers: Stop here
    not_offered: molotov_cocktail

  skateboard:
    about: A 1 becomes 3.
    given: put(the(skateboard), red.items)
    do: travel(red)
    rolls: {d6: 1}
    answers: straight#1.b2
    expect: the(skateboard) in red.items

  skateboard_before_halving:
    about: 4 and 2 are 6, and half of that is 3.
    given: |
      put(the(skateboard), red.items)
      put(the(shoes_untied), blue.hand)
    do: travel(red)
    rolls: {d6: 4}
    answers: [blue: shoes_untied, straight#1.b2]

  skateboard_before_doubling:
    about: 1 and 2 are 3, and twice that is 6.
    given: |
      put(the(skateboard), red.items)
      put(the(adrenaline_rush), red.hand)
    do: travel(red)
    rolls: {d6: 1}
    answers: [adrenaline_rush, straight#2.b2]

  shotgun:
    about: It is laid anywhere, adds 1 on top of another weapon, and lasts for three rolls, hit or miss.
    given: |
      put(the(shotgun), red.hand)
      put(the(fire_axe), red.items)
      add(zombie, space_at(map, 0, 1))
      add(zombie, space_at(map, 0, 2))
      add(zombie, space_at(map, 0, 3))
    turns: 1
    rolls: {d6: [3, 1, 2, 2, 2, 1]}
    answers:
      - shotgun
      - straight#1.b2
      - Lose a life and roll again
      - straight#1.b2
      - straight#1.b2
      - Spend 1 bullet
    expect: [red.kills == 3, the(shotgun) in discards]

  a_shotgun_laid_again_is_loaded_again:
    given: |
      put(the(shotgun), red.items)
      red.bullets = 0
      red.life = 2
      add(zombie, red.square)
    do: fight(red)
    rolls: {d6: [1, 1]}
    expect: the(shotgun) in discards
    then:
      - given: |
          move(the(zombie), space_at(map, 0, 1))
          put(the(shotgun), red.hand)
        turns: 1
        rolls: {d6: [1, 1, 3, 1]}
        answers: [shotgun, town_square.b3, Lose a life and roll again]
        expect: the(shotgun) in red.items
