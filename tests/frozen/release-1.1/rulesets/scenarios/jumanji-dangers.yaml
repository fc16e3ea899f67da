# yaml-language-server: $schema=../../schemas/scenarios.schema.json
rulerun: 1
about: Blank, Wait and Jungle spaces, the Doomsday Grid and the options. Rulings are numbered as on the game's page.
ruleset: jumanji
players: 3
given: put(the(creeping_vines), deck)  # an axe and a 1

scenarios:
  more_players_are_told_that_it_is_a_variant_for_two:
    players: 4
    set: {hourglass_wild: false}
    log: That variant is meant for two players

