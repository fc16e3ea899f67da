# yaml-language-server: $schema=../schemas/ruleset.schema.json
rulerun: 1
name: "Zombies!!! 8: Jailbreak, with the town"
about: >
  Break out of the jail, and then cross the town that grows from its gate. The first to reach the middle of the Helipad,
  or to take 25 zombies, wins.
extends: jailbreak
include: jailbreak/town.yaml

remove: [triggers.leaving_wins, triggers.only_leaving_wins]

change:
  state.game.has_town: {default: true}
  zones.deck: {starts_with: [event, jail_event]}
  zones.stack: {starts_with: town_tile}
  values.helipad_depths:
    about: The Helipad lies in the middle third of the stack.
    is: count(stack) / 3..count(stack) * 2 / 3 - 1

triggers:
  town_at_the_gate:
    about: There is no Town Square. A stocked four-way lies at the gate, and the town grows from it.
    shown: false
    after: lay_out
    do: start_town()
