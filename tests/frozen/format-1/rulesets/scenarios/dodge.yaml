# yaml-language-server: $schema=../../schemas/scenarios.schema.json
rulerun: 1
about: Dodge, on the base game. Rulings are numbered as on Jailbreak's page.
ruleset: zombies
with: dodge
set: {hand_size: 0}
# No cards are dealt and no tiles drawn. The Town Square has its centre at 0,0.
given: |
  lay(first(placings(the(helipad), 0, -1)))
  for tile in stack:
    put(tile, none)
  add(zombie, space_at(map, 0, -1))

scenarios:
  a_three_dodges:
    about: Ruling 2. The move goes on with no step lost. The zombie stays, and so does the token under it.
    given: space_at(map, 0, -1).bullet = true
    do: walk(red, 2, red)
    rolls: {d6: 3}
    answers: [helipad.b3, Dodge, helipad.b3]
    expect:
      - red.square == space_at(map, 0, -2)
      - "[red.kills, red.life, red.bullets] == [0, 3, 3]"
      - space_at(map, 0, -1).zombie and space_at(map, 0, -1).bullet

  a_four_still_kills:
    do: walk(red, 1, red)
    rolls: {d6: 4}
    answers: town_square.b1
    expect: red.kills == 1

  paying_for_the_kill:
    about: Ruling 1.
    do: walk(red, 1, red)
    rolls: {d6: 3}
    answers: [town_square.b1, {red: Spend 1 bullet, offered: Dodge}]
    expect: [red.kills == 1, red.bullets == 2]

  a_three_with_a_weapon_kills:
    about: Ruling 1.
    given: put(the(fire_axe), red.items)
    do: walk(red, 1, red)
    rolls: {d6: 3}
    answers: town_square.b1
    expect: red.kills == 1

  only_a_natural_three:
    about: Ruling 1. Neither a weapon nor a bullet makes a dodge of a 2.
    given: put(the(fire_axe), red.items)
    do: walk(red, 1, red)
    rolls: {d6: 2}
    answers: [town_square.b1, Spend 1 bullet]
    not_offered: Dodge
    expect: red.kills == 1

  ending_on_a_zombie:
    about: The last step needs its roll too. Ruling 2 has one more roll at the start of the next turn, and only one.
    given: move(the(zombie), space_at(map, 1, 0))
    do: walk(red, 1, red)
    rolls: {d6: 3}
    answers: [town_square.c2, Dodge]
    then:
      - turns: 1
        rolls: {d6: [3, 1, 1]}
        answers: [Dodge, town_square.b2, Move the rest for me]
        log: [dodges, to move]
        expect: [red.square == red.home, red.kills == 0]

  coming_back_needs_a_new_roll:
    do: walk(red, 3, red)
    rolls: {d6: [3, 5]}
    answers: [town_square.b1, Dodge, town_square.b2, town_square.b1]
    expect: red.kills == 1

  a_dodge_does_not_win_the_helipad:
    about: Ruling 2.
    given: move(the(zombie), the(helipad).centre)
    do: walk(red, 3, red)
    rolls: {d6: 3}
    answers: [helipad.b2, Dodge]
    expect: red.square == the(helipad).centre

  unless_the_option_says_so:
    set: {dodge_wins: true}
    given: move(the(zombie), the(helipad).centre)
    do: walk(red, 3, red)
    rolls: {d6: [2, 3]}
    answers: [helipad.b2, Lose a life and roll again, Dodge]
    winners: red
