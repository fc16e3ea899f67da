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
      has: {laid_in: Toy Store}
      when: {during: turn, if: who == owner and owner.visiting is toy_store}
      prefer: 5
      effect: put(this, owner.items)
      also:
        scatter:
          played_from: items
          when: {during: turn, if: who == owner}
          effect: say "No zombie moves until {owner}'s next turn is over."
          until: {after: turn, if: who == owner}
          triggers:
            still: {forbid: move, if: piece is zombie and piece.space and to}

    chainsaw:
      about: Lay it in Lawn & Garden. Discard it for +2 in combat for the rest of the turn.
      copies: 2
      tags: item
      has: {laid_in: Lawn & Garden}
      when: {during: turn, if: who == owner and owner.visiting is lawn_and_garden}
      prefer: 5
      effect: put(this, owner.items)
      also:
        start_it:
          played_from: items
          when:
            after: combat_roll
            if: who == owner and shortfall(who, result) > 0
          effect: say "It adds 2 to {owner}'s combat rolls for the rest of the turn."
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
      has: {laid_in: Fire Station}
      when: {during: turn, if: who == owner and owner.visiting is fire_station}
      prefer: 5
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
      has: {laid_in: Hospital}
      when: {during: turn, if: who == owner and owner.visiting is hospital}
      prefer: 5
      effect: put(this, owner.items)
      also:
        patch_up:
          played_from: items
          when: {instead: wound, if: who == owner}
          effect: say "It saves {owner} from losing a life."

    grenade:
      about: Lay it in Army Surplus. Discard it in a building or at its door to take every zombie inside, and lose a life.
      copies: 2
      tags: item
      has: {laid_in: Army Surplus}
      when: {during: turn, if: who == owner and owner.visiting is army_surplus}
      prefer: 5
      effect: put(this, owner.items)
      also:
        throw_it:
          played_from: items
          when: {during: turn, if: who == owner and owner.building_at_hand}
          prefer: count(room in owner.building_at_hand.rooms where room.zombie) - (99 if owner.life < 2 or owner.engaged else 1)
          effect: |
            say "It takes every zombie in the {owner.building_at_hand}, and costs {owner} a life."
            for room in owner.building_at_hand.rooms where room.zombie:
              kill(owner, room.zombie)
            lose_life(owner, 1)

    lots_of_ammo:
      title: Lots of Ammo
      about: Lay it in Sporting Goods. Discard it to gain 3 bullets.
      copies: 2
      tags: item
      has: {laid_in: Sporting Goods}
      when: {during: turn, if: who == owner and owner.visiting is sporting_goods}
      prefer: 5
      effect: put(this, owner.items)
      also:
        load_up:
          played_from: items
          when: {during: turn, if: who == owner}
          prefer: 1 - owner.bullets
          effect: stock_up(owner)
        reload:
          played_from: items
          when:
            after: combat_roll
            if: who == owner and shortfall(who, result) > who.bullets
          effect: stock_up(owner)

    molotov_cocktail:
      title: Molotov Cocktail
      about: Lay it in the Gas Station. Discard it in a building or at its door for +2 against the zombies inside this turn.
      copies: 2
      tags: item
      has: {laid_in: Gas Station}
      when: {during: turn, if: who == owner and owner.visiting is gas_station}
      prefer: 5
      effect: put(this, owner.items)
      state:
        burning: {type: tile}
      also:
        throw_it:
          played_from: items
          when: {during: turn, if: who == owner and owner.building_at_hand}
          prefer: count(room in owner.building_at_hand.rooms where room.zombie)
          effect: |
            burning = owner.building_at_hand
            say "It adds 2 to {owner}'s combat rolls in the {burning} for the rest of the turn."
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
      has: {laid_in: Skate Shop}
      when: {during: turn, if: who == owner and owner.visiting is skate_shop}
      prefer: 5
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
      prefer: 3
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
              say "The shotgun is empty."
              discard(owner, this)

actions:
  stock_up:
    about: Lots of Ammo gives 3 bullets.
    shown: false
    phrase: "{who} stocks up with 3 bullets"
    takes: {who: player}
    do: |
      who.bullets += 3
      say "{who} gains 3 bullets. That makes {who.bullets}."

state:
  card:
    laid_in: {default: "", shown: false, about: The title of the tile to which bots take an item.}
