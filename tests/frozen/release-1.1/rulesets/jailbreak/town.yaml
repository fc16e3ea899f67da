# yaml-language-server: $schema=../../schemas/ruleset.schema.json
rulerun: 1
part_of: ../jailbreak.yaml
about: The town outside the gate. These rules hold only once it is part of the game.

options:
  ask_after_escape:
    default: false
    about: The first player out decides, for the table, whether the game ends there or goes on into the town.

actions:
  add_town:
    title: The town
    about: The base set joins a game that began as the jail alone. Its cards are shuffled into the deck.
    phrase: the town is added to the game
    do: |
      has_town = true
      for tile in every(town_tile):
        put(tile, stack)
      for card in every(event) where not card.zone:
        put(card, deck)
      shuffle(stack)
      shuffle(deck)
      start_town()

  start_town:
    title: The town
    about: There is no Town Square. A stocked four-way lies at the gate, and the town grows from it.
    phrase: the town is begun at the gate
    do: |
      let gatehouse = the(entrance).placing
      put(the(town_square), none)
      lay(first(placings(the(four_way), gatehouse.column, gatehouse.row - 1)))
      stock(active, the(four_way))
      hide_helipad()

triggers:
  end_or_go_on:
    title: Winning
    about: With the option, the first player to escape says whether that ends the game.
    after: leave_jail
    stage: first
    if: ask_after_escape and all(player.jailed for player in others(who))
    do: |
      who chooses:
        asking "You are out! Does the game end here, or go on into the town?"
        "End the game, and win":
          win(who, "first out of the jail")
        "Go on into the town":
          prefer 1
          say "The game goes on into the town. The Helipad wins it, and so do {kill_target} zombies."
          if not has_town:
            add_town()

  helipad_of_an_added_town:
    title: The town
    about: In a town that is added later, too, the Helipad lies in the middle third of the stack.
    adjust: helipad_depths
    if: ask_after_escape and turn_number > 0
    to: count(stack) / 3..count(stack) * 2 / 3 - 1

  note_first_escape:
    about: The first escape opens the town.
    after: leave_jail
    if: has_town and first_escape == 0
    do: first_escape = turn_number

  town_waits:
    title: The town
    about: Tiles are drawn, by everyone, from the turn after the first escape.
    forbid: explore
    if: has_town and first_escape in [0, turn_number]

  gate_is_shut:
    title: The town
    about: A jailed pawn cannot pass the gate, by any means.
    forbid: move
    if: has_town and piece is pawn and piece.owner.jailed and to.tile is not jail_tile

  no_way_back:
    title: The town
    about: A free pawn may use the Entrance, but go no deeper.
    forbid: move
    if: has_town and piece is pawn and not piece.owner.jailed and to.tile is jail_tile and to.tile is not entrance

  wake_at_the_gate:
    title: The town
    about: A free player who dies returns to the gate, with no straightjacket.
    adjust: home
    if: has_town and not who.jailed
    to: gate

state:
  game:
    has_town: {default: false, shown: false, about: The town is part of the game.}
    first_escape: {default: 0, shown: false, about: The turn in which the first player left the jail.}
