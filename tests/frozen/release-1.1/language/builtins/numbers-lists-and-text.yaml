rulerun: 1
about: The built-ins under "Numbers, lists and text", with values worked out from the manual.
ruleset: game.yaml
players: 3
scenarios:
  count_of_lists:
    about: "count(items: list of T) -> number"
    expect:
      - count([7, 7, 9]) == 3 and count(notes) == 0 and players.count == 3
      - count([[1, 2, 3], [4]]) == 2
      - count(n in 1..7 where even(n)) == 3
      - count(n > 5 for n in 1..7) == 7

  count_of_zones_tracks_and_boards:
    about: "count(items: list of T) -> number"
    # The road has 5 + 6 + 4 + 40 spaces, less one at the crossing.
    given: |
      deal([pear, plum], deck)
      place(hook, 0, 0, "north")
    expect:
      - count(deck) == 2 and count(discard) == 0
      - count(lane) == 4 and count(yard) == 12 and count(road) == 54 and count(town) == 4

  count_works_out_every_item:
    about: "count(items: list of T) -> number"
    do: pot = count(note(n) for n in [4, 0, 6])
    expect:
      - pot == 3 and notes == [4, 0, 6]

  any_of_switches_and_of_other_things:
    about: "any(items: list of T) -> switch"
    expect:
      - any([false, true]) and not any([false, false])
      - any([0]) and not any(notes) and not any(deck)
      - any(n > 2 for n in 1..3) and not any(n > 3 for n in 1..3)
      - any(n in [0, 1] where n == 0) and not any(n in 1..3 where n > 3)

  any_stops_at_the_first_that_is_true:
    about: "any(items: list of T) -> switch"
    do: flag = any(note(n) > 4 for n in [3, 5, 7])
    expect:
      - flag and notes == [3, 5]
      - any(6 / n == 3 for n in [2, 0])

  all_of_switches:
    about: "all(items: list of switch) -> switch"
    expect:
      - all([true, true]) and not all([true, false]) and not all([false, true])
      - all(n > 0 for n in 1..3) and not all(n < 3 for n in 1..3)
      - all(n > 9 for n in notes)
      - all(n > 2 for n in 1..6 where n > 4)

  all_stops_at_the_first_that_is_false:
    about: "all(items: list of switch) -> switch"
    do: flag = all(note(n) < 4 for n in [3, 5, 1])
    expect:
      - not flag and notes == [3, 5]
      - not all(6 / n == 1 for n in [2, 0])

  totals:
    about: "sum(numbers: list of number) -> number"
    expect:
      - sum([5, -2, 5]) == 8 and sum(notes) == 0 and sum(1..100) == 5050
      - sum(n * n for n in 1..4 where n != 2) == 26

  sum_takes_its_items_in_the_order_of_by:
    about: "sum(numbers: list of number) -> number"
    do: pot = sum(note(n) for n in [2, 7, 4] by -n)
    expect:
      - pot == 13 and notes == [7, 4, 2]

  the_lowest:
    about: "min(numbers: list of number) -> number"
    expect:
      - min([4, -2, 9]) == -2 and min([6]) == 6
      - min(10 - n for n in 1..3) == 7

  the_lower_of_two:
    about: "min(one: number, other: number) -> number"
    given: pot = 3
    expect:
      - min(pot, 8) == 3 and min(8, pot) == 3 and min(pot, -4) == -4 and min(pot, 3) == 3

  min_works_out_each_number_once:
    about: "min(one: number, other: number) -> number"
    do: pot = min(note(2), note(5))
    expect:
      - pot == 2 and notes == [2, 5]

  the_highest:
    about: "max(numbers: list of number) -> number"
    expect:
      - max([4, 9, -12]) == 9 and max([-6]) == -6
      - max(10 - n for n in 1..3) == 9

  the_higher_of_two:
    about: "max(one: number, other: number) -> number"
    given: pot = 3
    expect:
      - max(pot, 8) == 8 and max(8, pot) == 8 and max(pot, -4) == 3 and max(pot, 3) == 3

  max_works_out_each_number_once:
    about: "max(one: number, other: number) -> number"
    do: pot = max(note(2), note(5))
    expect:
      - pot == 5 and notes == [2, 5]

  without_the_sign:
    about: "abs(number: number) -> number"
    expect:
      - abs(-7) == 7 and abs(7) == 7 and abs(0) == 0 and abs(red.coins - 5) == 2

  even_and_odd:
    about: "even(number: number) -> switch"
    expect:
      - even(0) and even(4) and even(-2) and even(1 + red.coins)
      - not even(7) and not even(-3)

  the_first_item:
    about: "first(items: list of T) -> T"
    expect:
      - first([8, 5, 6]) == 8 and first(others(green)) == blue and first(deck) == none
      - first(n in [8, 5, 6] where n < 7) == 5
      - first(n in [8, 5, 6] by -n % 3) == 6
      - first(p in players where p.coins > 3) == none

  first_stops_at_the_first:
    about: "first(items: list of T) -> T"
    do: pot = first(note(n) for n in [3, 6, 8] where even(n))
    expect:
      - pot == 6 and notes == [6]

  ties_under_by_keep_their_order:
    about: "first(items: list of T) -> T"
    expect:
      - first(p in [blue, red, green] by p.coins) == blue
      - (n in [5, 4, 3, 2] by n % 2) == [4, 2, 5, 3]

  the_last_item:
    about: "last(items: list of T) -> T"
    expect:
      - last([8, 5, 6]) == 6 and last([8]) == 8 and last(others(green)) == red and last(deck) == none
      - last(n in [8, 5, 6] by n) == 8

  items_count_from_either_end:
    about: "last(items: list of T) -> T"
    given: notes = [8, 5, 6]
    expect:
      - last(notes) == notes[-1] and notes[-2] == 5 and notes[-3] == 8 and notes[2] == 5 and notes[3] == 6
      - players[0] == none and players[4] == none and players[-4] == none

  back_to_front:
    about: "reversed(items: list of T) -> list of T"
    expect:
      - reversed([1, 3, 2, 2]) == [2, 2, 3, 1] and reversed(notes) == []
      - reversed([[1, 2], [3]]) == [[3], [1, 2]]

  the_first_of_each_stays:
    about: "distinct(items: list of T) -> list of T"
    expect:
      - distinct([3, 1, 3, 2, 1]) == [3, 1, 2] and distinct(notes) == []
      - distinct([blue, red, blue]) == [blue, red]
      - distinct([[1, 2], [2, 1], [1, 2]]) == [[1, 2], [2, 1]]

  one_level_in_order:
    about: "flatten(lists: list of list of T) -> list of T"
    expect:
      - flatten([[3, 1], notes, [1, 2]]) == [3, 1, 1, 2]
      - flatten([[[1], [2]], [[3]]]) == [[1], [2], [3]]
      - flatten(others(p) for p in [red, green]) == [green, blue, blue, red]

  lists_are_joined_and_parted:
    about: "flatten(lists: list of list of T) -> list of T"
    given: notes = [3, 1, 2, 1]
    expect:
      - notes + [5, 4] == flatten([notes, [5, 4]]) and notes + 0 == [3, 1, 2, 1, 0]
      - notes - 2 == [3, 1, 1] and notes - 1 == [3, 2] and notes - 9 == notes and notes - [1, 3] == [2]

  only_one_is_singular:
    about: "plural(number: number, one: text, many: text = '') -> text"
    expect:
      - plural(1, "space") == "1 space" and plural(3, "space") == "3 spaces" and plural(0, "space") == "0 spaces"
      - plural(1, "die", "dice") == "1 die" and plural(2, "die", "dice") == "2 dice"

  all_with_the_most:
    about: "most(items: list of T, by: list of number) -> list of T"
    given: green.coins = 1
    expect:
      - most(who in players by who.coins) == [red, blue]
      - most(n in 1..9 where even(n) by n % 3) == [2, 8]
      - most(n in notes by n) == [] and most(["a", "b"], [1, 2]) == ["b"]

  all_with_the_least:
    about: "least(items: list of T, by: list of number) -> list of T"
    given: green.coins = 1
    expect:
      - least(who in players by who.coins) == [green]
      - least(n in [-2, 3, 2] by abs(n)) == [-2, 2]

  where_it_first_stands:
    about: "index(items: list of T, item: T) -> number"
    expect:
      - index([7, 8, 8], 8) == 2 and index([7], 9) == 0 and index(players, blue) == 3

  a_stretch_of_a_list:
    about: "part(items: list of T, from: number, to: number) -> list of T"
    expect:
      - part(1..5, 2, 3) == [2, 3] and part(1..5, -2, -1) == [4, 5]
      - part(1..3, 0, 9) == [1, 2, 3] and part(1..3, -9, 1) == [1] and part(1..3, 1, 0) == [] and part(1..3, 3, 2) == []

  without_one_item:
    about: "removed_at(items: list of T, number: number) -> list of T"
    expect:
      - removed_at([1, 1, 2], 1) == [1, 2] and removed_at([1, 1, 2], -1) == [1, 1]
      - removed_at([1, 2], 0) == [1, 2] and removed_at([1, 2], 3) == [1, 2] and removed_at([1, 2], -3) == [1, 2]
