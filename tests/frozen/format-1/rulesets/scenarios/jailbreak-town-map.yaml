# yaml-language-server: $schema=../../schemas/scenarios.schema.json
rulerun: 1
about: What the jail with the base set starts with, before anything is cleared away.
ruleset: jailbreak-town

scenarios:
  the_whole_jail_and_a_stocked_four_way:
    about: Ruling 11.
    expect:
      - count(tile in laid_tiles where tile is jail_tile) == 16
      - count(s in space_at(map, 21, -3).tile.spaces where s.zombie) == 4
      - all(who.jacketed and count(who.hand) == 3 for who in players)
