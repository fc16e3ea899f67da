# yaml-language-server: $schema=../../schemas/scenarios.schema.json
rulerun: 1
about: Set-up, and laying and stocking tiles. Rulings are numbered as on the game's page.
ruleset: zombies

scenarios:
  set_up:
    about: All start on the Town Square's centre with 3 life, 3 bullets and 3 cards that only they can see.
    players: 6
    expect:
      - laid_tiles == [the(town_square)]
      - all(who.square == the(town_square).centre for who in players)
      - all([who.life, who.bullets, count(who.hand), who.kills] == [3, 3, 3, 0] for who in players)
      - (who in players where sees(who, blue.hand)) == [blue]
      - count(deck) == 50 - 18
      - count(stack) == 29
      - not any(every(zombie))

  the_copies_of_cards:
    about: There are two of each card but four.
    set: {hand_size: 0}
    expect:
      - count(distinct(card.kind for card in deck)) == 27
      - count(card in deck where count(every(card.kind)) == 2) == 46
      - all(count(every(one)) == 1 for one in [keys_are_still_in_it, bad_sense_of_direction])
      - all(count(every(one)) == 1 for one in [hysterical_paralysis, were_screwed])

  the_helipad_is_in_the_lower_half:
    do: |
      for n in 1..100:
        hide_helipad()
        if the(helipad) not in (stack[place] for place in 1..15):
          tie("too high")
    expect: the(helipad) in stack

  the_helipad_at_the_very_bottom:
    set: {helipad_last: true}
    expect: first(stack) is helipad

  a_turn_in_order:
    about: Tile, fight, cards, movement, zombies, discard.
    set: {hand_size: 1}
    given: |
      for card in red.hand + blue.hand:
        put(card, none)
      put(the(fear), deck)
      put(the(straight), stack)
      add(zombie, red.square)
    turns: 1
    rolls: {d6: [4, 1, 1]}
    answers: ["straight#1@0,1,0", town_square.b1, Move the rest for me, "fear#1"]
    log: [lays the Straight, takes a zombie, draws Fear, to move, for the zombies, discards Fear]

  a_tile_must_join_a_road:
    about: It may be turned, but must join a road, and the player who drew it lays it.
    given: put(the(straight), stack)
    do: explore(red)
    answers:
      - red: straight#1@1,0,1
        offered: ["straight#1@0,1,0", "straight#1@0,-1,0", "straight#1@-1,0,1"]
        not_offered: ["straight#1@1,0,0", "straight#1@1,1,0", "straight#1@0,2,0"]
    expect: distance(red.square, the(straight).centre) == 3

  no_road_may_meet_a_blank_side:
    about: At 1,1 the tile would join the road from the south, but its west road would meet the side of a Straight.
    given: |
      lay(first(placings(the(straight), 0, 1)))
      lay(first(placings(the(four_way), 1, 0)))
      put(the(t_junction), stack)
    do: explore(red)
    answers:
      - red: t_junction#1@1,1,1
        not_offered: ["t_junction#1@1,1,2", "t_junction#1@1,1,3", "t_junction#1@1,1,0"]

  an_unnamed_tile_gets_a_zombie_for_each_exit:
    do: |
      for tile in [the(straight), the(corner), the(t_junction), the(four_way)]:
        lay(first(placings(tile, 5, count(laid_tiles))))
        stock(red, tile)
    expect:
      - (count(s in tile.spaces where s.zombie) for tile in laid_tiles) == [0, 2, 2, 3, 4]
      - (count(tile.exits) for tile in laid_tiles) == [4, 2, 2, 3, 4]
      - not any(s in map where s.heart or s.bullet)

  a_named_tile_is_stocked_inside:
    about: Each has its own numbers. A square holds one zombie and one token at most.
    do: |
      let shops = [army_surplus, drug_store, florist, gas_station, skate_shop, hardware_store, toy_store]
      for shop in shops + [police_station, sporting_goods, fire_station, lawn_and_garden, hospital]:
        lay(first(placings(the(shop), 5, count(laid_tiles))))
        stock(red, the(shop))
    expect:
      - (count(s in b.rooms where s.zombie) for b in buildings) == [2, 3, 3, 3, 3, 3, 3, 6, 6, 6, 6, 8]
      - (count(s in b.rooms where s.heart) for b in buildings) == [0, 3, 1, 1, 0, 1, 1, 2, 2, 4, 2, 4]
      - (count(s in b.rooms where s.bullet) for b in buildings) == [2, 0, 1, 2, 1, 2, 1, 4, 4, 2, 3, 0]
      - (count(b.rooms) for b in buildings) == [3, 3, 3, 3, 3, 5, 5, 6, 6, 7, 8, 8]
      - (count(b.exits) for b in buildings) == [2, 2, 3, 3, 3, 2, 2, 1, 1, 1, 1, 1]
      - count(every(zombie)) == 52
      - not any(s in map where (s.heart and s.bullet) or (s is road and (s.heart or s.bullet)))

  stocking_by_hand:
    about: Ruling 4. Only an option makes this a question.
    set: {stock_by_hand: true}
    given: lay(first(placings(the(skate_shop), 1, 0)))
    do: stock(red, the(skate_shop))
    answers:
      - {red: skate_shop.a3, not_offered: skate_shop.b2}
      - {red: skate_shop.b3, not_offered: skate_shop.a3}
      - red: skate_shop.c3
    expect: space_at(map, 4, 1).bullet

  the_fewest_zombies_place_the_helipad:
    about: A tie goes clockwise from the active player. It gets nine zombies.
    players: 4
    given: |
      green.kills = 2
      blue.kills = 1
      put(the(helipad), stack)
    active: green
    do: explore(green)
    answers: [yellow: "helipad@0,1,0"]
    expect: all(s.zombie != none for s in the(helipad).spaces)
    log: "Green has drawn the Helipad. It is laid by Yellow, who has the fewest zombies."

  the_map_may_not_be_closed:
    about: Ruling 3. The Hospital would close the last exit, so it has no legal place and is discarded.
    given: |
      for exit in open_exits - edge(the(town_square), north):
        wall(exit)
      put(the(hospital), stack)
    do: explore(red)
    expect: [count(laid_tiles) == 1, the(hospital).zone == none]

  the_map_may_be_closed_once_the_helipad_is_down:
    given: |
      lay(first(placings(the(helipad), 0, -1)))
      for exit in open_exits - edge(the(town_square), north):
        wall(exit)
      put(the(hospital), stack)
    do: explore(red)
    expect: [the(hospital) in laid_tiles, not any(open_exits)]

  closing_the_map_by_the_printed_rule:
    about: Ruling 3. The rest of the turn is lost, so no die is rolled.
    set: {keep_map_open: false}
    given: |
      for exit in open_exits - edge(the(town_square), north):
        wall(exit)
      put(the(hospital), stack)
    turns: 1
    expect: [the(hospital) in laid_tiles, active == blue]

  the_helipad_goes_at_any_open_exit:
    about: Ruling 3. Its west side meets the side of a Straight.
    given: |
      lay(first(placings(the(straight), 0, 1)))
      lay(first(placings(the(four_way), 1, 0)))
      put(the(helipad), stack)
    do: explore(red)
    answers: ["helipad@1,1,0"]
    expect: distance(red.square, the(helipad).centre) == 6
