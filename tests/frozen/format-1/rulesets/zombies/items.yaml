# yaml-language-server: $schema=../../schemas/ruleset.schema.json
rulerun: 1
part_of: ../zombies.yaml
about: The event cards that stay in play as items. The data comes from fan programs, and the words are our own.

cards:
  event:
    all_the_marbles:
      title: All the Marbles
      about: Lay it in the Toy Store. Discard it to keep every zombie still until your next turn is over.
      copies: 2
      tags: item
      when: {during: turn, if: who == owner and owner.visiting is toy_store}
      effect: put(this, owner.items)
      also:
        scatter:
          played_from: items
          when: {during: turn, if: who == owner}
          until: {after: turn, if: who == owner}
          triggers:
            still: {forbid: move, if: piece is zombie and piece.space and to}

    chainsaw:
      about: Lay it in Lawn & Garden. Discard it for +2 in combat for the rest of the turn.
      copies: 2
      tags: item
      when: {during: turn, if: who == owner and owner.visiting is lawn_and_garden}
      effect: put(this, owner.items)
      also:
        start_it:
          played_from: items
          when:
            after: combat_roll
            if: who == owner and shortfall(who, result) > 0
          until: {end_of: turn}
          triggers:
            roaring:
              adjust: weapon_bonus
              if: who == owner
              to: max(it, 2)

    fire_axe:
      title: Fire Axe
      about: Lay it in the Fire Station. It gives +1 in combat.
      copies: 2
      tags: item
      when: {during: turn, if: who == owner and owner.visiting is fire_station}
      effect: put(this, owner.items)
      while_in: items
      triggers:
        sharp:
          adjust: weapon_bonus
          if: who == owner
          to: max(it, 1)

    first_aid_kit:
      title: First Aid Kit
      about: Lay it in the Hospital. Discard it in place of losing a life in combat.
      copies: 2
      tags: item
      when: {during: turn, if: who == owner and owner.visiting is hospital}
      effect: put(this, owner.items)
      also:
        patch_up:
          played_from: items
          when: {instead: wound, if: who == owner}

    grenade:
      about: Lay it in Army Surplus. Discard it in a building or at its door to take every zombie inside, and lose a life.
      copies: 2
      tags: item
      when: {during: turn, if: who == owner and owner.visiting is army_surplus}
      effect: put(this, owner.items)
      also:
        throw_it:
          played_from: items
          when: {during: turn, if: who == owner and owner.building_at_hand}
          prefer: count(room in owner.building_at_hand.rooms where room.zombie) - (1 if owner.life > 1 else 99)
          effect: |
            for room in owner.building_at_hand.rooms where room.zombie:
              kill(owner, room.zombie)
            lose_life(owner, 1)

    lots_of_ammo:
      title: Lots of Ammo
      about: Lay it in Sporting Goods. Discard it to gain 3 bullets.
      copies: 2
      tags: item
      when: {during: turn, if: who == owner and owner.visiting is sporting_goods}
      effect: put(this, owner.items)
      also:
        load_up:
          played_from: items
          when: {during: turn, if: who == owner}
          effect: owner.bullets += 3
        reload:
          played_from: items
          when:
            after: combat_roll
            if: who == owner and shortfall(who, result) > who.bullets
          effect: owner.bullets += 3

    molotov_cocktail:
      title: Molotov Cocktail
      about: Lay it in the Gas Station. Discard it in a building or at its door for +2 against the zombies inside this turn.
      copies: 2
      tags: item
      when: {during: turn, if: who == owner and owner.visiting is gas_station}
      effect: put(this, owner.items)
      state:
        burning: {type: tile}
      also:
        throw_it:
          played_from: items
          when: {during: turn, if: who == owner and owner.building_at_hand}
          prefer: count(room in owner.building_at_hand.rooms where room.zombie)
          effect: burning = owner.building_at_hand
          until: {end_of: turn}
          triggers:
            ablaze:
              adjust: weapon_bonus
              if: who == owner and who.square in burning.rooms
              to: max(it, 2)

    skateboard:
      about: Lay it in the Skate Shop. It adds 2 to your movement rolls, before any doubling or halving.
      copies: 2
      tags: item
      when: {during: turn, if: who == owner and owner.visiting is skate_shop}
      effect: put(this, owner.items)
      while_in: items
      triggers:
        rolling:
          after: movement_roll
          if: who == owner
          do: |
            result += 2
            say "The skateboard makes it {result}."

    shotgun:
      title: Hey, Look! A Shotgun!
      about: Lay it anywhere. It gives +1 on your next 3 combat rolls, on top of any other weapon.
      copies: 2
      tags: item
      when: {during: turn, if: who == owner}
      effect: put(this, owner.items)
      while_in: items
      state:
        shells: {default: 3}
      triggers:
        blast: {adjust: combat_bonus, if: who == owner, to: it + 1}
        spent:
          after: attack
          if: who == owner
          do: |
            shells -= 1
            if shells == 0:
              discard(owner, this)
