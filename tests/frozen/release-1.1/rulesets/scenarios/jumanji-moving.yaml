# yaml-language-server: $schema=../../schemas/scenarios.schema.json
rulerun: 1
about: Set-up, moving, the rhino and the finish. Rulings are numbered as on the game's page.
ruleset: jumanji

scenarios:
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

