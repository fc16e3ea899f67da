# yaml-language-server: $schema=../../schemas/ruleset.schema.json
rulerun: 1
part_of: ../jailbreak.yaml
about: The 15 ordinary jail cards. All are invented stand-ins; correct them here from your own box.

cards:
  jail_event:
    service_pistol:
      title: Service Pistol
      about: Lay it in the Warden's Office. It gives +1 in combat while you have a bullet.
      copies: 2
      tags: item
      when: {during: turn, if: who == owner and owner.visiting is wardens_office}
      prefer: 5
      effect: put(this, owner.items)
      while_in: items
      triggers:
        loaded:
          adjust: weapon_bonus
          if: who == owner and who.bullets > 0
          to: max(it, 1)

    barbell:
      about: Lay it in the Exercise Yard. Discard it to roll a combat die again.
      copies: 2
      tags: item
      when: {during: turn, if: who == owner and owner.visiting is exercise_yard}
      prefer: 5
      effect: put(this, owner.items)
      also:
        swing_again:
          played_from: items
          when:
            after: combat_roll
            if: who == owner and shortfall(who, result) > 0
          effect: |
            result = roll(d6)
            say "{who} rolls again: {result}."

    shiv:
      about: Lay it anywhere. Discard it for +1 on a combat roll that you have seen.
      copies: 2
      tags: item
      when: {during: turn, if: who == owner}
      prefer: 3
      effect: put(this, owner.items)
      also:
        stab:
          played_from: items
          when:
            after: combat_roll
            if: who == owner and shortfall(who, result) > 0 and who.weapon_bonus < 1
          prefer: 2 - shortfall(who, result)
          effect: say "That adds 1 to {who}'s roll."
          until: {end_of: attack}
          triggers:
            pointed:
              adjust: weapon_bonus
              if: who == owner
              to: max(it, 1)

    last_meal:
      title: Last Meal
      about: In the Mess Hall or the Execution Chamber, gain 2 life.
      copies: 2
      when: {during: turn, if: who == owner and (owner.visiting is mess_hall or owner.visiting is execution_chamber)}
      prefer: most_life - owner.life
      effect: gain_life(owner, 2)

    loose_strap:
      title: Loose Strap
      about: Pay a life, not your last, to take off your straightjacket.
      copies: 2
      when: {during: turn, if: who == owner and owner.jacketed and owner.life > 1}
      prefer: 5
      effect: |
        lose_life(owner, 1)
        shed_jacket(owner)

    lockdown:
      about: Until your next turn, nothing passes a door in the jail.
      copies: 2
      when: {during: turn, if: who == owner}
      prefer: -1 if owner.square is indoors else count(rival in opponents(owner) where rival.square is indoors)
      effect: say "Nothing passes a door in the jail until {owner}'s next turn."
      until: {before: turn, if: who == owner}
      triggers:
        locked: {forbid: step, if: from.tile is jail_tile and (from is indoors) != (to is indoors)}
        shut_in:
          before: walk
          if: who.square is indoors and who.square.tile is jail_tile
          do: say "{this} keeps {who} in the {who.square.tile}."

    slippery_floor:
      title: Slippery Floor
      about: An opponent rolls their combat or dodge die again.
      copies: 2
      when: {after: combat_roll, if: who in opponents(owner)}
      prefer: 1 - shortfall(who, result)
      against: who
      effect: |
        result = roll(d6)
        say "{who} rolls again: {result}."

    rotten_meat:
      title: Rotten Meat
      about: Move up to 3 zombies one square each.
      copies: 2
      when: {during: turn, if: who == owner}
      prefer: count(rival in opponents(owner) where any(next in rival.square.neighbours where next.zombie))
      effect: |
        let moved as list of piece = []
        while count(moved) < 3:
          owner may choose walker from restless(moved):
            asking "Which zombie follows the smell?"
            passing "No more"
            prefer menace(owner, walker.space) if any(reach(walker, 1) - owner.square) else -1
            moved += walker
            shove(owner, walker)
          else:
            stop

    stir_crazy:
      title: Stir Crazy
      about: An opponent discards their hand and draws as many cards.
      copies: 2
      when: {during: turn, if: who == owner}
      targets: {victim: rival in opponents(owner) where any(rival.hand)}
      effect: |
        let held = count(victim.hand)
        for card in victim.hand:
          discard(victim, card)
        say "{victim} draws {plural(held, 'new card')}."
        draw_up(victim, held)

    shakedown:
      about: Take a bullet from each opponent who has one.
      copies: 2
      when: {during: turn, if: who == owner}
      prefer: count(rival in opponents(owner) where rival.bullets > 0)
      against: rival in opponents(owner) where rival.bullets > 0
      effect: |
        if not any(this.against):
          say "Nobody has a bullet to give."
        for rival in this.against:
          rival.bullets -= 1
          owner.bullets += 1
          say "{owner} takes a bullet from {rival}. {owner} now has {owner.bullets}, and {rival} has {rival.bullets}."

    riot:
      about: Put a zombie on each free hall or road square of one tile.
      copies: 2
      when: {during: turn, if: who == owner}
      prefer: count(rival in opponents(owner) where rival.square.tile != owner.square.tile)
      targets:
        tile:
          from: tile in laid_tiles where any(square in tile.spaces where square is road and not square.zombie)
          prefer: count(rival in opponents(owner) where rival.square.tile == tile) - (9 if owner.square.tile == tile else 0)
      effect: |
        let halls = square in tile.spaces where square is road and not square.zombie
        say "{plural(count(halls), 'zombie appears', 'zombies appear')} in the {tile}."
        for square in halls where not square.zombie:
          add(zombie, square)

    snitch:
      about: Look at an opponent's hand, and discard a card from it.
      copies: 2
      when: {during: turn, if: who == owner}
      targets: {victim: rival in opponents(owner) where any(rival.hand)}
      effect: |
        say "{owner} looks at {victim}'s hand, and picks a card from it."
        show(victim.hand, owner)
        owner chooses card from victim.hand:
          asking "Which card does {victim} discard?"
          discard(victim, card)
        else:
          stop

    good_behaviour:
      title: Good Behaviour
      about: Cancel a card that has just been played against you.
      copies: 2
      when: {before: play, if: owner in card.against}
      label: Cancel {card} with Good Behaviour
      against: who
      effect: |
        say "{card} is cancelled."
        stop play(who, card)

    transfer:
      about: Change places with an opponent, if both of you are jailed or both are free.
      copies: 2
      when: {during: turn, if: who == owner}
      prefer: >
        max([0] + (appeal(owner, rival.square) - appeal(owner, owner.square) - 6
        for rival in opponents(owner) where rival.jailed == owner.jailed and not owner.engaged))
      targets:
        victim:
          from: >
            rival in opponents(owner)
            where rival.jailed == owner.jailed and can move(owner.pawn, rival.square) and can move(rival.pawn, owner.square)
          prefer: appeal(owner, victim.square)
      effect: |
        let theirs = victim.square
        say "They change places: {owner} goes to {theirs}, and {victim} to {owner.square}."
        move(victim.pawn, owner.square)
        move(owner.pawn, theirs)

    second_wind:
      title: Second Wind
      about: Add 3 to your movement roll.
      copies: 2
      when: {after: movement_roll, if: who == owner}
      prefer: >
        count(square in reach(owner.pawn, result + 3) - reach(owner.pawn, result)
        where distance(square, owner.destination) < distance(owner.square, owner.destination) - result)
        if not (owner.visiting and any(card in owner.hand where card is item)) else 0
      effect: |
        result += 3
        say "That raises {who}'s roll by 3, to {result}."
