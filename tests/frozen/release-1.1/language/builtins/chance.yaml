rulerun: 1
about: The built-ins under "Chance", with values worked out from the manual.
ruleset: game.yaml
players: 3
scenarios:
  a_roll_gives_its_face:
    about: "roll(die: die of T) -> T, T is number"
    do: notes = [roll(d6), roll(odd), roll(d6)]
    rolls: {d6: [5, 2], odd: -1}
    expect:
      - notes == [5, -1, 2]

  several_dice_are_added_up:
    about: "roll(die: die of T) -> T, T is number"
    do: pot = roll(three)
    rolls: {three: [4, 1, 2]}
    expect:
      - pot == 7

  every_face_comes_up_and_no_other:
    about: "roll(die: die of T) -> T, T is number"
    given: |
      notes = distinct(roll(d6) for n in 1..200)
      notes += distinct(roll(odd) for n in 1..50)
    expect:
      - (n in notes by n) == [-1, 1, 2, 3, 4, 5, 6, 7]

  three_dice_of_four_sides_give_three_to_twelve:
    about: "roll(die: die of T) -> T, T is number"
    given: notes = distinct(roll(three) for n in 1..1500)
    expect:
      - (n in notes by n) == 3..12

  a_roll_gives_its_word:
    about: "roll(die: die of T) -> T, T is text"
    do: sky = roll(weather)
    rolls: {weather: rain}
    expect:
      - sky == rain

  the_faces_of_the_last_roll:
    about: "showing(die: die of T) -> list of T"
    do: |
      roll(d6)
      roll(three)
      roll(d6)
      roll(weather)
    rolls: {d6: [5, 2], three: [4, 1, 2], weather: snow}
    expect:
      - showing(d6) == [2] and showing(three) == [4, 1, 2] and weather.showing == [snow]
      - showing(odd) == []

  the_faces_add_up_to_the_roll:
    about: "showing(die: die of T) -> list of T"
    given: |
      pot = roll(three)
      notes = [roll(d6)]
    expect:
      - sum(showing(three)) == pot and count(showing(three)) == 3 and showing(d6) == notes

  any_item_and_no_other:
    about: "pick(items: list of T) -> T"
    do: |
      notes = distinct(pick([7, 2, 5]) for n in 1..100)
      pot = pick([9])
    expect:
      - (n in notes by n) == [2, 5, 7]
      - pot == 9

  every_order_comes_up:
    about: "shuffled(items: list of T) -> list of T"
    do: |
      for n in 1..150:
        let order = shuffled([1, 2, 3])
        notes += order[1] * 100 + order[2] * 10 + order[3]
    expect:
      - (n in distinct(notes) by n) == [123, 132, 213, 231, 312, 321]

  a_long_list_keeps_its_items:
    about: "shuffled(items: list of T) -> list of T"
    do: notes = shuffled(1..20)
    expect:
      - notes != 1..20 and (n in notes by n) == 1..20

  the_zone_itself_is_left_alone:
    about: "shuffled(items: list of T) -> list of T"
    given: deal([pear, plum, nut, bean], deck)
    do: pot = count(shuffled(deck)) + count(shuffled(discard))
    expect:
      - pot == 4 and card_kinds(deck) == [pear, plum, nut, bean]

  the_number_that_is_up:
    about: "face(die: die of T) -> T, T is number"
    do: notes = [roll(three), roll(red.cup[2])]
    rolls: {three: [1, 2, 4], cup: 5}
    expect:
      - three.face == 7 and red.cup[2].face == 5 and face(red.cup[1]) == 0

  the_word_that_is_up:
    about: "face(die: die of T) -> T, T is text"
    do: sky = roll(red.omen)
    rolls: {omen: rain}
    expect:
      - red.omen.face == rain and green.omen.face == ""

  a_number_is_cleared:
    about: "clear(die: die of T), T is number"
    given: |
      pot = roll(d6)
      clear(d6)
    expect:
      - showing(d6) == [] and d6.face == 0

  a_word_is_cleared:
    about: "clear(die: die of T), T is text"
    given: |
      sky = roll(weather)
      clear(weather)
    expect:
      - showing(weather) == []
