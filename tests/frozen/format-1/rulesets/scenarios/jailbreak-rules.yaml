# yaml-language-server: $schema=../../schemas/scenarios.schema.json
rulerun: 1
about: The straightjacket, Get Out of Jail, and leaving. Rulings are numbered as on the game's page.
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

scenarios:
  a_six_sheds_the_jacket:
    about: There is no more rolling for it afterwards.
    turns: 3
    rolls: {d6: [6, 1, 1, 5, 1, 1, 1, 1]}
    answers: [Stop here, Stop here, Stop here]
    expect: [not red.jacketed, blue.jacketed]

  the_jacket_roll_comes_first:
    about: Ruling 3. It is before the fight, nothing adds to it, and after a failure the turn goes on.
    given: |
      add(zombie, red.square)
      put(the(second_wind), red.hand)
      put(the(slippery_floor), blue.hand)
    turns: 1
    rolls: {d6: [5, 3, 1, 1]}
    answers: [blue: pass, red: pass, mental_ward.b1, Move the rest for me, Keep them all]
    log: [struggles, dodges, to move]
    expect: red.jacketed

  in_the_jacket_three_or_more_dodges:
    about: Ruling 4. Even a 6 kills nothing, and the move goes on.
    given: |
      add(zombie, space_at(map, 0, 2))
      add(zombie, space_at(map, 0, 1))
    do: walk(red, 3, red)
    rolls: {d6: [3, 6]}
    answers: [four_way_hall#1.b2, four_way_hall#1.b2, four_way_hall#1.b2]
    expect:
      - red.square == space_at(map, 0, 0)
      - red.kills == 0
      - red.life == 3
      - count(every(zombie)) == 2

  a_failed_dodge:
    about: Ruling 4. Each costs a life, bullets do not help, and there is no moving on until one succeeds.
    given: add(zombie, space_at(map, 0, 2))
    do: walk(red, 2, red)
    rolls: {d6: [2, 1, 3]}
    answers: [four_way_hall#1.b3, four_way_hall#1.b3]
    expect: [red.life == 1, red.bullets == 3]

  ending_on_a_zombie_in_the_jacket:
    about: The last step needs a roll, and so does the start of the next move.
    given: add(zombie, space_at(map, 0, 2))
    do: walk(red, 1, red)
    rolls: {d6: 4}
    answers: mental_ward.b1
    then:
      - turns: 1
        rolls: {d6: [1, 2, 4, 1, 1]}
        answers: [four_way_hall#1.b3, Move the rest for me]
        expect: red.life == 2

  out_of_the_jacket_a_four_kills:
    about: And a 3 dodges.
    given: |
      red.jacketed = false
      add(zombie, space_at(map, 0, 2))
      add(zombie, space_at(map, 0, 1))
    do: walk(red, 2, red)
    rolls: {d6: [4, 3]}
    answers: [four_way_hall#1.b3, four_way_hall#1.b3, Dodge]
    expect: red.kills == 1

  tokens_cards_and_items_in_the_jacket:
    about: Ruling 4. Tokens can be taken, and an item laid down.
    given: |
      space_at(map, 0, 2).heart = true
      put(the(shiv), red.hand)
    turns: 1
    rolls: {d6: [1, 1, 1]}
    answers: [shiv, mental_ward.b1]
    expect: [red.life == 4, the(shiv) in red.items]

  no_weapons_in_the_jacket:
    about: Ruling 4. The pistol adds nothing, and the others cannot be used.
    given: |
      put(the(service_pistol), red.items)
      put(the(shiv), red.items)
      put(the(barbell), red.items)
      add(zombie, red.square)
    do: fight(red)
    rolls: {d6: [2, 3]}
    not_offered: [shiv, barbell]
    expect: red.life == 2

  death_in_the_jail:
    about: Back to the Ward and into a jacket. Ruling 5 adds the base penalties, and ruling 6 spares the card.
    given: |
      red.jacketed = false
      red.life = 1
      red.bullets = 0
      red.kills = 5
      put(the(service_pistol), red.items)
      put(the(get_out_of_jail), red.in_front)
      move(red.pawn, space_at(map, 6, 3))
      add(zombie, red.square)
    do: fight(red)
    rolls: {d6: 1}
    expect:
      - red.square == the(mental_ward).centre
      - red.jacketed
      - "[red.life, red.bullets, red.kills] == [3, 3, 2]"
      - the(service_pistol) in discards
      - the(get_out_of_jail) in red.in_front

  drawing_the_card:
    about: Ruling 6. It goes face up in front of you, takes no place in the hand, and cannot be discarded.
    given: |
      put(every(get_out_of_jail)[2], none)
      put(the(riot), deck)
      put(the(get_out_of_jail), deck)
    do: |
      draw_up(red, 3)
      tidy_hand(red)
    answers: [{red: riot, not_offered: get_out_of_jail}]
    expect:
      - the(get_out_of_jail) in red.in_front
      - sees(blue, red.in_front)
      - count(red.hand) == 2

  the_card_in_an_opening_hand:
    about: Ruling 6. All the cards are dealt, so both copies are in front of somebody.
    players: 4
    set: {hand_size: 8}
    expect: [count(deck) == 0, sum(count(who.in_front) for who in players) == 2]

  other_cards_cannot_take_it:
    about: Ruling 6.
    given: |
      put(every(get_out_of_jail)[2], none)
      put(the(get_out_of_jail), blue.in_front)
      put(the(riot), blue.hand)
      put(the(stir_crazy), red.hand)
    turns: 1
    rolls: {d6: [1, 1, 1]}
    answers: [stir_crazy, Stop here]
    expect: the(get_out_of_jail) in blue.in_front

  the_card_passes_to_the_right:
    about: Ruling 7. It passes when its holder's turn ends, and at no other time, while play goes left.
    players: 3
    given: put(the(get_out_of_jail), red.in_front)
    turns: 2
    rolls: {d6: [1, 1, 1, 1, 1, 1]}
    answers: [red: Stop here, blue: Stop here]
    expect: the(get_out_of_jail) in green.in_front
    then:
      - turns: 1
        rolls: {d6: [1, 1, 1]}
        answers: [green: Stop here]
        expect: the(get_out_of_jail) in blue.in_front

  a_second_copy_that_is_drawn:
    about: Ruling 8. It goes left at once, stays through that player's turn, and then passes right.
    players: 3
    given: |
      put(every(get_out_of_jail)[1], red.in_front)
      put(every(get_out_of_jail)[2], deck)
    do: draw_up(red, 1)
    expect: [count(red.in_front) == 1, count(blue.in_front) == 1]
    then:
      - given: put(first(red.hand), none)
        turns: 1
        rolls: {d6: [1, 1, 1]}
        answers: Stop here
        expect: (count(who.in_front) for who in players) == [0, 1, 1]
      - turns: 1
        rolls: {d6: [1, 1, 1]}
        answers: Stop here
        expect: (count(who.in_front) for who in players) == [1, 0, 1]

  a_second_copy_that_reaches_the_active_player:
    about: Ruling 8. Red makes blue draw it, so it comes to red, who keeps it through the next turn, not just this one.
    given: |
      put(every(get_out_of_jail)[1], blue.in_front)
      put(the(second_wind), deck)
      put(every(get_out_of_jail)[2], deck)
      put(the(riot), blue.hand)
      put(the(stir_crazy), red.hand)
    turns: 1
    rolls: {d6: [1, 1, 1]}
    answers: [stir_crazy, Stop here]
    expect: (count(who.in_front) for who in players) == [1, 1]
    then:
      - turns: 2
        rolls: {d6: [1, 1, 1, 1, 1, 1]}
        answers: [blue: pass, blue: Stop here, blue: Keep them all, red: Stop here]
        expect: count(blue.in_front) == 2

  a_second_copy_that_is_passed:
    about: Ruling 8. It is simply held too.
    players: 3
    given: |
      put(every(get_out_of_jail)[1], red.in_front)
      put(every(get_out_of_jail)[2], green.in_front)
    turns: 1
    rolls: {d6: [1, 1, 1]}
    answers: Stop here
    expect: count(green.in_front) == 2

  leaving_wins:
    about: Rulings 9 and 10. It takes the Entrance's middle square and the card, which is free of the one-card limit.
    given: |
      red.jacketed = false
      move(red.pawn, space_at(map, 6, 3))
      put(the(get_out_of_jail), red.in_front)
      put(the(second_wind), red.hand)
    turns: 1
    rolls: {d6: 1}
    answers: [second_wind, entrance.b3, entrance.b2]
    winners: red

  waiting_for_the_card:
    about: Ruling 9. Without it nothing happens. It comes at the end of blue's turn, and works on red's own.
    given: |
      red.jacketed = false
      move(red.pawn, space_at(map, 6, 1))
      put(the(get_out_of_jail), blue.in_front)
    turns: 2
    rolls: {d6: [1, 1, 1, 1, 1]}
    answers: [entrance.b2, Stop here]
    expect: the(get_out_of_jail) in red.in_front
    then:
      - turns: 1
        winners: red

  drawing_the_card_at_the_entrance:
    set: {hand_size: 1}
    given: |
      for card in red.hand + red.in_front + blue.hand + blue.in_front:
        put(card, deck)
      put(the(get_out_of_jail), deck)
      red.jacketed = false
      move(red.pawn, the(entrance).centre)
    turns: 1
    winners: red

  no_leaving_in_the_jacket:
    about: Ruling 9. With a 6 on a later turn, red is out.
    given: |
      move(red.pawn, space_at(map, 6, 1))
      put(the(get_out_of_jail), red.in_front)
    turns: 2
    rolls: {d6: [5, 1, 1, 1, 1, 1]}
    answers: [entrance.b2, Stop here]
    then:
      - turns: 1
        rolls: {d6: 6}
        winners: red

  a_zombie_on_the_way_out_is_killed:
    about: Ruling 9.
    given: |
      red.jacketed = false
      move(red.pawn, space_at(map, 6, 1))
      add(zombie, the(entrance).centre)
      put(the(get_out_of_jail), red.in_front)
    turns: 1
    rolls: {d6: [1, 1, 4]}
    answers: [entrance.b2, Lose a life and roll again]
    winners: red

  or_dodged:
    about: Ruling 9. A dodge on an earlier turn does not count.
    given: |
      red.jacketed = false
      move(red.pawn, the(entrance).centre)
      add(zombie, red.square)
    do: fight(red)
    rolls: {d6: 3}
    answers: Dodge
    then:
      - given: put(the(get_out_of_jail), red.in_front)
        turns: 1
        rolls: {d6: 3}
        answers: Dodge
        winners: red

  no_leaving_by_a_card:
    about: Ruling 9. Transfer puts red on the middle square, but red cannot leave until the next turn.
    given: |
      red.jacketed = false
      move(blue.pawn, the(entrance).centre)
      put(the(get_out_of_jail), red.in_front)
      put(the(transfer), red.hand)
    turns: 2
    rolls: {d6: [1, 1, 1, 1, 1]}
    answers: [transfer, Stop here, Stop here]
    expect: [red.jailed, red.square == the(entrance).centre]
    then:
      - turns: 1
        winners: red

  leaving_without_the_card:
    about: Ruling 9 has an option for this.
    set: {leaving_needs_card: false}
    given: |
      red.jacketed = false
      move(red.pawn, space_at(map, 6, 1))
    do: walk(red, 1, red)
    answers: entrance.b2
    winners: red

  leaving_in_the_jacket:
    about: And one for this.
    set: {leaving_needs_arms: false}
    given: |
      move(red.pawn, space_at(map, 6, 1))
      put(the(get_out_of_jail), red.in_front)
    do: walk(red, 1, red)
    answers: entrance.b2
    winners: red

  zombies_do_not_win_the_jail:
    about: Ruling 10.
    given: |
      red.jacketed = false
      red.kills = 24
      add(zombie, red.square)
    do: fight(red)
    rolls: {d6: 6}
    expect: red.kills == 25
