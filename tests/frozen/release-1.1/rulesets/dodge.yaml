# yaml-language-server: $schema=../schemas/ruleset.schema.json
rulerun: 1
name: Dodge
about: A natural 3 that does not kill lets you slip past the zombie.
extends: zombies

options:
  dodge_wins: {default: false, about: Dodging the zombie on the Helipad's centre is enough to win.}

triggers:
  may_dodge:
    title: Dodging
    about: If the die shows a 3 and that does not kill, you may dodge the zombie, or pay for the kill.
    instead: strike
    if: rolled == 3 and shortfall(who, rolled) > 0
    do: |
      let foe = who.square.zombie
      who chooses:
        asking "A 3: slip past the zombie, or take it?"
        "Dodge" if still_facing(who, foe) and shortfall(who, rolled) > 0:
          dodge(who)
        "Spend {plural(shortfall(who, rolled), 'bullet')}" if still_facing(who, foe) and shortfall(who, rolled) <= who.bullets:
          prefer who.bullets - 2 if who.square != who.destination else 1
          shoot(who, shortfall(who, rolled))

  dodge_lasts_one_turn:
    about: If you still share the square on your next turn, you roll again.
    before: turn
    stage: first
    do: who.dodged = none

  dodge_lasts_one_square:
    about: You roll again if you leave the square and come back.
    before: move
    if: piece is pawn
    do: piece.owner.dodged = none

  dodging_aboard:
    title: Dodging
    about: Dodging the zombie on the Helipad's centre is enough to win.
    adjust: on_helipad
    if: dodge_wins and who.dodged
    to: it or who.square == the(helipad).centre

  no_room_aboard:
    about: Otherwise you are told what you lack.
    before: dodge
    do: |
      if who.square == the(helipad).centre and not dodge_wins:
        say "The helicopter cannot fly with this zombie aboard, so a dodge will not win."

values:
  still_facing:
    about: No card has parted you from the zombie that you rolled against.
    shown: false
    takes: {who: player, foe: piece}
    is: who.engaged and who.square.zombie == foe

actions:
  dodge:
    title: Dodging
    about: >
      A dodge ends the fight. The zombie stays, and so does any token under it. You must fight it again if you still
      share its square on your next turn, or if you leave and come back.
    takes: {who: player}
    do: |
      say "{who} dodges the zombie."
      who.dodged = who.square.zombie
      stop fight(who)

state:
  player:
    dodged: {type: piece, shown: false, about: The zombie that this player has just slipped past.}
