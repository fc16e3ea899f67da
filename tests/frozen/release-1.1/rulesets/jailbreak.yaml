# yaml-language-server: $schema=../schemas/ruleset.schema.json
rulerun: 1
name: "Zombies!!! 8: Jailbreak"
about: >
  You wake in the Mental Ward, in a straightjacket. Work free of it, cross the jail, and be at the Entrance when the
  Get Out of Jail card comes your way. The first one out wins.
extends: zombies

include:
  - dodge
  - jailbreak/map.yaml # laying the jail
  - jailbreak/straightjacket.yaml
  - jailbreak/leaving.yaml # the gate, and the Get Out of Jail card
  - jailbreak/town.yaml # going on into the town
  - jailbreak/tiles.yaml
  - jailbreak/cards.yaml
  - jailbreak/bots.yaml
  - jailbreak/looks.yaml

change:
  zones.deck: {starts_with: jail_event}
  zones.stack: {starts_with: null}

triggers:
  leaving_wins:
    title: Winning
    about: >
      In the jail alone there is no stack of tiles and no Helipad. No haul of zombies wins: the first player to leave
      the jail does.
    after: leave_jail
    if: not has_town
    do: win(who, "first out of the jail")

  only_leaving_wins:
    about: No haul of zombies wins in the jail alone.
    shown: false
    forbid: win_by_kills
    if: not has_town
