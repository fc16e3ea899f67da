# yaml-language-server: $schema=../../schemas/scenarios.schema.json
rulerun: 1
about: What is said at the gate, and going on into the town after the escape.
ruleset: jailbreak
set: {hand_size: 0, jail_length: 1, ask_after_escape: true}
given: |
  for square in map:
    square.heart = false
    square.bullet = false
  for walker in every(zombie):
    move(walker, none)
  move(red.pawn, space_at(map, 6, 1))

scenarios:
  told_of_the_card_and_the_jacket:
    turns: 1
    rolls: {d6: [1, 1, 1]}
    answers: entrance.b2
    log:
      - Red moves 1 square
      - Red is at the gate but cannot leave, without Get Out of Jail and in the straightjacket.
      - A full hand draws nothing

  told_of_being_carried:
    given: |
      red.jacketed = false
      put(the(get_out_of_jail), red.in_front)
      put(the(transfer), red.hand)
      move(blue.pawn, the(entrance).centre)
    turns: 1
    rolls: {d6: [1, 1]}
    answers: [transfer, Stop here]
    log: "cannot leave, having been brought here by a card this turn."

  two_copies_pass_together:
    given: |
      for card in every(get_out_of_jail):
        put(card, red.in_front)
    turns: 1
    rolls: {d6: [1, 1, 1]}
    answers: Stop here
    log: ["Red passes to the right: Get Out of Jail goes to Blue.", The other copy goes with it.]

  the_game_may_end_at_the_gate:
    about: Ruling 10.
    given: |
      red.jacketed = false
      put(the(get_out_of_jail), red.in_front)
    turns: 1
    rolls: {d6: 1}
    answers: [entrance.b2, red: "End the game, and win"]
    log: [Red moves 1 square, Red is out of the jail!]
    winners: red

  or_go_on_into_the_town:
    about: All is then as if the town had been there from the start.
    given: |
      red.jacketed = false
      put(the(get_out_of_jail), red.in_front)
    turns: 1
    rolls: {d6: [1, 1]}
    answers: [entrance.b2, Go on into the town, Move the rest for me]
    expect:
      - not red.jailed and red.home == gate
      - count(deck) == 81 and count(stack) == 28
      - the(helipad) in (stack[n] for n in 11..19)
      - count(square in the(four_way).spaces where square.zombie) in 3..4
      - not can move(blue.pawn, the(four_way).centre) and not can move(red.pawn, blue.square)
    then:
      - turns: 1
        bots: true
        expect: count(stack) == 27
      - do: |
          red.kills = 24
          kill(red, the(zombie))
        winners: red

  only_the_first_to_escape_is_asked:
    do: |
      leave_jail(red)
      leave_jail(blue)
    answers: Go on into the town
    expect: not blue.jailed

  with_the_town_laid_the_game_may_end_at_the_gate_too:
    with: jailbreak-town
    do: leave_jail(red)
    answers: "End the game, and win"
    winners: red
