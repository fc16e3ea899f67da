# yaml-language-server: $schema=../../schemas/ruleset.schema.json
rulerun: 1
part_of: ../jailbreak.yaml
about: Hints for bots in the jail. No rule of play is here.

triggers:
  bots_do_not_hunt:
    about: A jailed bot does not go after zombies.
    adjust: hunts
    if: who.jailed
    to: false

  bots_hunt_in_the_town:
    about: A free one leaves those in the jail alone.
    adjust: errands
    if: not who.jailed and who.destination.tile is jail_tile
    to: it + (square in connected(who.square) where square.zombie and square.tile is not jail_tile)

  bots_fetch_the_pistol:
    about: A bot takes the Service Pistol to the Warden's Office.
    adjust: shop
    if: card is service_pistol and the(wardens_office).placing
    to: the(wardens_office)

  bots_fetch_the_barbell:
    about: It takes the Barbell to the Exercise Yard.
    adjust: shop
    if: card is barbell and the(exercise_yard).placing
    to: the(exercise_yard)

  bots_keep_the_strap:
    about: It keeps Loose Strap while it is in the straightjacket.
    adjust: tidy_hand.card.prefer
    if: card is loose_strap and who.jacketed
    to: -1
