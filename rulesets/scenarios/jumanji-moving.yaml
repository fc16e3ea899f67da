# yaml-language-server: $schema=../../schemas/scenarios.schema.json
rulerun: 1
about: Set-up, moving, the rhino and the finish. Rulings are numbered as on the game's page.
ruleset: jumanji

scenarios:
  set_up:
    about: Pawns are on their own starts, the deck is whole and face down, the rhino is at home, and red begins.
    players: 4
    expect:
      - players == [red, green, blue, yellow]
      - all(who.pawn.space == space_at(who.track, 0) for who in players)
      - count(distinct(who.pawn.space for who in players)) == 4
      - count(deck) == 30
      - not any(sees(who, deck) for who in players)
      - count(doomsday) == 0
      - rhino.space == none
      - active == red

  starting_with_cards_on_the_grid:
    set: {doom_start: 6}
    expect: [count(doomsday) == 6, count(deck) == 24]

  the_spaces_of_a_path:
    about: Every path has the same forty spaces between its start and the one centre.
    players: 4
    expect:
      - all((s.number for s in who.track where s is rhino_space) == [3, 9, 14, 20, 26, 31, 37] for who in players)
      - all((s.number for s in who.track where s is wait) == [6, 13, 22, 29, 35] for who in players)
      - all((s.number for s in who.track where s is jungle) == [11, 25, 38] for who in players)
      - all(count(s in who.track where s is blank) == 25 for who in players)
      - all(space_at(who.track, 41) == the(centre) for who in players)

  the_crossings:
    about: Each path shares two spaces, and the centre, with others.
    players: 4
    expect:
      - (s.number for s in red.track where s in green.track) == [23, 41]
      - (s.number for s in blue.track where s in yellow.track) == [23, 41]
      - (s.number for s in red.track where s in blue.track) == [32, 41]
      - (s.number for s in green.track where s in yellow.track) == [32, 41]
      - (s.number for s in red.track where s in yellow.track) == [41]

  the_danger_cards:
    about: The mix of symbols and numbers.
    expect:
      - (c.steps for c in deck where c.symbol == axe by c.steps) == [1, 3, 3]
      - (c.steps for c in deck where c.symbol == "die" by c.steps) == [1, 1, 3, 3, 3, 5]
      - (c.steps for c in deck where c.symbol == door by c.steps) == [1, 1, 3, 3]
      - (c.steps for c in deck where c.symbol == racquet by c.steps) == [1, 1, 3]
      - (c.steps for c in deck where c.symbol == raft by c.steps) == [1, 1, 3, 3, 5]
      - (c.steps for c in deck where c.symbol == rope by c.steps) == [1, 1, 3, 5]
      - (c.steps for c in deck where c.symbol == saber by c.steps) == [1, 3, 3, 3, 5]

  move_the_full_roll:
    about: Green rolls a six and moves six. Spaces that are passed over do nothing.
    active: green
    given: move(green.pawn, space_at(green.track, 8))
    turns: 1
    rolls: {number: 6}
    answers: [green: pass]
    expect: [green.progress == 14, red.progress == 0, count(deck) == 30]
    log: Green rolls 6

  play_goes_clockwise:
    players: 4
    turns: 4
    rolls: {number: [3, 3, 3, 3]}
    answers: [red: pass, green: pass, blue: pass, yellow: pass]
    expect: active == red

  a_taken_space:
    about: Red would land on blue, goes on to the next space, and faces that one.
    players: 3
    given: |
      move(red.pawn, space_at(red.track, 30))
      move(blue.pawn, space_at(blue.track, 32))
      put(the(creeping_vines), deck)
    turns: 1
    rolls: {number: 2, rescue: [axe, axe]}
    expect: [red.progress == 33, blue.progress == 33]
    log: ["Red cannot stop on Blank 32, which is taken, and is bumped on.", Red moves on to Blank 33]

  a_pawn_can_be_passed:
    given: |
      move(red.pawn, space_at(red.track, 21))
      move(green.pawn, space_at(green.track, 23))
    turns: 1
    rolls: {number: 5}
    answers: pass
    expect: [red.progress == 26, green.progress == 23]

  the_same_number_on_another_path_is_free:
    given: move(green.pawn, space_at(green.track, 3))
    turns: 1
    rolls: {number: 3}
    answers: pass
    expect: red.progress == 3

  a_setback_onto_a_pawn:
    about: Ruling 5. The pawn goes on backward to the next free space.
    given: |
      move(red.pawn, space_at(red.track, 26))
      move(green.pawn, space_at(green.track, 23))
    do: retreat(red, 3)
    expect: red.progress == 22

  a_setback_onto_the_rhino:
    about: Ruling 5. So it does from the rhino, which stays.
    given: |
      move(red.pawn, space_at(red.track, 26))
      move(rhino, space_at(red.track, 23))
    do: retreat(red, 3)
    expect: [red.progress == 22, rhino.space.number == 23]

  a_setback_past_the_rhino:
    about: The rhino only blocks the way forward.
    given: |
      move(red.pawn, space_at(red.track, 24))
      move(rhino, space_at(red.track, 23))
    do: retreat(red, 5)
    expect: [red.progress == 19, rhino.space.number == 23]

  a_setback_stops_at_the_start:
    about: Ruling 6.
    given: move(red.pawn, space_at(red.track, 2))
    do: retreat(red, 5)
    expect: red.progress == 0

  the_rhino_goes_in_front_of_a_pawn:
    about: Ruling 10. One question offers every pawn, your own too, and leaving it.
    players: 3
    given: move(green.pawn, space_at(green.track, 10))
    turns: 1
    rolls: {number: 3}
    answers:
      - {red: green, offered: [red, blue, Leave the rhino where it is]}
    expect:
      - rhino.space == space_at(green.track, 11)
      - green.blocked

  the_rhino_may_be_left:
    given: move(rhino, space_at(green.track, 1))
    turns: 1
    rolls: {number: 3}
    answers: Leave the rhino where it is
    expect: green.blocked

  moving_the_rhino_frees_a_pawn:
    players: 3
    given: move(rhino, space_at(green.track, 1))
    turns: 2
    rolls: {number: [3, 3]}
    answers: [red: blue, green: pass]
    expect: [blue.blocked, green.progress == 3]

  where_the_rhino_cannot_go:
    about: Ruling 10. Not on the centre, not on a pawn, and not where it already is.
    players: 4
    given: |
      move(red.pawn, space_at(red.track, 20))
      move(green.pawn, space_at(green.track, 40))
      move(blue.pawn, space_at(blue.track, 22))
      move(yellow.pawn, space_at(yellow.track, 23))
      move(rhino, yellow.ahead)
    do: land(red, red.pawn.space)
    answers:
      - {red: red, not_offered: [green, blue, yellow]}
    expect: red.blocked

  the_rhino_blocks_two_at_a_crossing:
    given: |
      move(red.pawn, space_at(red.track, 22))
      move(green.pawn, space_at(green.track, 22))
      move(rhino, red.ahead)
    expect: [red.blocked, green.blocked]

  an_even_roll_passes_the_rhino:
    about: The pawn moves the whole roll, the space takes effect, and the rhino goes home.
    given: |
      move(red.pawn, space_at(red.track, 5))
      move(rhino, red.ahead)
    turns: 1
    rolls: {number: 4}
    answers: [red: pass]
    expect: [red.progress == 9, rhino.space == none]

  an_odd_roll_stays:
    about: Ruling 1. The pawn does not move, and its space takes effect again.
    given: |
      move(red.pawn, space_at(red.track, 4))
      move(rhino, red.ahead)
      put(the(creeping_vines), deck)
    turns: 1
    rolls: {number: 7, rescue: axe}
    expect: [red.progress == 4, red.blocked, green.progress == 1]

  the_start_does_nothing:
    about: Ruling 1.
    given: move(rhino, red.ahead)
    turns: 1
    rolls: {number: 3}
    expect: [red.progress == 0, count(deck) == 30, active == green]

  an_even_roll_that_is_too_long:
    about: Ruling 3. The rhino goes home all the same.
    given: |
      move(red.pawn, space_at(red.track, 37))
      move(rhino, red.ahead)
    turns: 1
    rolls: {number: 6}
    answers: pass
    expect: [red.progress == 37, rhino.space == none]

  an_even_roll_of_another_player:
    about: Only the blocked player's roll sends the rhino home.
    given: |
      move(red.pawn, space_at(red.track, 1))
      move(rhino, green.ahead)
    turns: 1
    rolls: {number: 2}
    answers: pass
    expect: green.blocked

  meeting_the_rhino_at_a_crossing:
    about: Ruling 4. The pawn stops behind it, even on an even roll, and that space takes effect.
    given: |
      move(red.pawn, space_at(red.track, 27))
      move(rhino, space_at(blue.track, 32))
    turns: 1
    rolls: {number: 8}
    answers: pass
    expect: [red.progress == 31, red.blocked]
    log: "The rhino is in the way, so Red stops short."

  a_bot_leaves_the_rhino_on_the_leader:
    players: 3
    active: green
    given: |
      move(red.pawn, space_at(red.track, 38))
      move(rhino, red.ahead)
      move(blue.pawn, space_at(blue.track, 1))
    turns: 1
    bots: true
    rolls: {number: 3}
    expect: red.blocked

  too_long_comes_before_the_rhino:
    about: Ruling 2. A move that would pass the centre is not made at all.
    given: |
      move(red.pawn, space_at(red.track, 37))
      move(rhino, space_at(red.track, 40))
    turns: 1
    rolls: {number: 5}
    answers: pass
    expect: red.progress == 37

  the_rhino_follows:
    about: Blocked green goes back two spaces, and the rhino ends on the Rhino space in front.
    given: |
      move(green.pawn, space_at(green.track, 10))
      move(rhino, green.ahead)
    do: retreat(green, 2)
    expect: [green.progress == 8, green.blocked, rhino.space is rhino_space]

  the_rhino_follows_onto_a_pawn:
    about: Ruling 6. It goes in front of the pawn, whoever stands there.
    given: |
      move(red.pawn, space_at(red.track, 24))
      move(green.pawn, space_at(green.track, 23))
      move(rhino, red.ahead)
    do: retreat(red, 1)
    expect: [red.progress == 22, rhino.space == green.pawn.space]

  an_exact_roll_wins:
    given: move(red.pawn, space_at(red.track, 38))
    turns: 1
    rolls: {number: 3}
    answers: [red: try]
    winners: red

  nobody_wins_without_shouting:
    given: move(red.pawn, space_at(red.track, 38))
    turns: 1
    rolls: {number: 3}
    answers: [time up, time up, red: try]
    winners: red

  too_high_a_roll:
    about: Blue is three from the centre and rolls a five, so stays, and faces that space again.
    players: 3
    active: blue
    given: |
      move(blue.pawn, space_at(blue.track, 38))
      put(the(creeping_vines), deck)
    turns: 1
    rolls: {number: 5, rescue: [axe, axe, axe]}
    log: [needs exactly 3, Danger!]
    expect: blue.progress == 39
