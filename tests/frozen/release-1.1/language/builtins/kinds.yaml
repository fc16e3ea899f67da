rulerun: 1
about: The built-ins under "Kinds", with values worked out from the manual.
ruleset: game.yaml
players: 3
scenarios:
  the_kind_of_a_card:
    about: "kind(thing: T) -> kind of T, T is card"
    expect:
      - kind(the(pear)) == pear and the(pear).kind != fruit
      - kind(first(every(apple))) == kind(last(every(apple)))

  the_kind_of_a_tile:
    about: "kind(thing: T) -> kind of T, T is tile"
    expect:
      - kind(the(hook)) == hook and the(ring).kind == ring and kind(the(hook)) != streets

  the_kind_of_a_space:
    about: "kind(thing: T) -> kind of T, T is space"
    expect:
      - kind(b2) == pond and d1.kind == well and kind(a1) == grass and kind(centre(the(rose))) == square

  the_kind_of_a_piece:
    about: "kind(thing: T) -> kind of T, T is piece"
    expect:
      - kind(red.pawn) == kind(green.pawn) and kind(spare(goat)) == goat and bull.kind != goat

  every_card_and_tile_wherever_it_is:
    about: "every(kind: kind of T) -> list of T"
    given: deal([plum], red.hand)
    expect:
      - card_kinds(every(fruit)) == [apple, apple, pear, plum]
      - count(every(goods)) == 6 and every(ghost) == []
      - count(every(cross)) == 2 and tile_kinds(every(blocks)) == [ring]

  a_kind_that_is_worked_out_during_play:
    about: "every(kind: kind of T) -> list of T"
    given: |
      got_card = the(apple)
      got_tile = the(cross)
    expect:
      - card_kinds(every(got_card.kind)) == [apple, apple] and count(every(got_tile.kind)) == 2
      - every(kind(b2)) == [b2]

  pieces_count_only_on_a_board:
    about: "every(kind: kind of T) -> list of T"
    do: |
      note(count(every(beast)))
      got_pieces = [add(goat, c1)]
      move(bull, a1)
    expect:
      - notes == [0] and every(goat) == got_pieces and every(beast) == got_pieces + bull

  spaces_count_only_on_a_board:
    about: "every(kind: kind of T) -> list of T"
    do: |
      note(count(every(gate)))
      place(hook, 0, 0, "north")
    expect:
      - notes == [0] and every(gate) == [spot(hook, gate)] and every(door) == []
      - count(every(wet)) == 2 and count(every(grass)) == 10

  the_first_or_none:
    about: "the(kind: kind of T) -> T"
    expect:
      - the(apple) == every(apple)[1] and the(apple) != every(apple)[2] and the(fruit) is apple
      - the(well) == d1
      - the(ghost) == none and the(goat) == none and the(gate) == none

  the_first_that_is_on_a_board:
    about: "the(kind: kind of T) -> T"
    given: |
      got_pieces = [add(goat, c1), add(goat, a1)]
      place(hook, 0, 0, "north")
    expect:
      - the(goat) == got_pieces[1] and the(gate) == spot(hook, gate)

  the_suit_of_a_card:
    about: "suit(card: card) -> kind of card"
    with: deck.yaml
    expect:
      - suit(the(nine_of_cups)) == cups and the(page_of_swords).suit == swords and the(pear).suit == none
      - the(ten_of_cups) is the(nine_of_cups).suit and the(ten_of_swords) is not the(nine_of_cups).suit
      - count(every(the(ten_of_cups).suit)) == 3

  the_rank_of_a_card:
    about: "rank(card: card) -> number"
    with: deck.yaml
    expect:
      - rank(the(nine_of_cups)) == 9 and the(page_of_swords).rank == 11 and the(pear).rank == 0
      - (card.rank for card in every(playing_card)) == [9, 10, 11, 9, 10, 11]
