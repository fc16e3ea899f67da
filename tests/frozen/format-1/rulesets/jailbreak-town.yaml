# yaml-language-server: $schema=../schemas/ruleset.schema.json
rulerun: 1
name: "Zombies!!! 8: Jailbreak, with the town"
about: >
  Break out of the jail, and then cross the town that grows from its gate. The first to reach the middle of the Helipad,
  or to take 25 zombies, wins.
extends: jailbreak

remove: [triggers.leaving_wins, triggers.only_leaving_wins]

change:
  zones.deck: {starts_with: [event, jail_event]}
  zones.stack: {starts_with: town_tile}
  values.helipad_depths:
    about: The Helipad lies in the middle third of the stack.
    is: count(stack) / 3..count(stack) * 2 / 3 - 1

triggers:
  town_at_the_gate:
    about: There is no Town Square. A stocked four-way lies at the gate, and the town grows from it.
    after: lay_out
    do: |
      put(the(town_square), none)
      lay(first(placings(the(four_way), jail_length + 1, -1)))
      stock(active, the(four_way))
      hide_helipad()

  note_first_escape:
    about: The first escape opens the town.
    after: leave_jail
    if: first_escape == 0
    do: first_escape = turn_number

  town_waits:
    about: Tiles are drawn, by everyone, from the turn after the first escape.
    forbid: explore
    if: first_escape in [0, turn_number]

  gate_is_shut:
    about: A jailed pawn cannot pass the gate, by any means.
    forbid: move
    if: piece is pawn and piece.owner.jailed and to.tile is not jail_tile

  no_way_back:
    about: A free pawn may use the Entrance, but go no deeper.
    forbid: move
    if: piece is pawn and not piece.owner.jailed and to.tile is jail_tile and to.tile is not entrance

  wake_at_the_gate:
    about: A free player who dies returns to the gate, with no straightjacket.
    adjust: home
    if: not who.jailed
    to: gate

state:
  game:
    first_escape: {default: 0, shown: false, about: The turn in which the first player left the jail.}
