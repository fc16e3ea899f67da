# yaml-language-server: $schema=../../schemas/ruleset.schema.json
rulerun: 1
part_of: ../zombies.yaml
about: The event cards that are played once. The data comes from fan programs, and the words are our own.

cards:
  event:
    adrenaline_rush:
      title: Adrenaline Rush
      about: Double your movement roll, or add 2 to one of your combat rolls.
      copies: 2
      when: {after: movement_roll, stage: scale, if: who == owner}
      prefer: min(result - 3, distance(owner.square, owner.destination) - result) if any(reach(owner.pawn, 1)) else 0
      effect: |
        result *= 2
        say "That doubles {who}'s roll, to {result}."
      also:
        fight_harder:
          when:
            after: combat_roll
            if: who == owner and shortfall(who, result) > 0
          prefer: 3 - shortfall(who, result)
          effect: say "That adds 2 to {who}'s roll."
          until: {end_of: attack}
          triggers:
            surge: {adjust: combat_bonus, if: who == owner, to: it + 2}

    keys_are_still_in_it:
      title: Keys Are Still In It
      about: In place of your movement roll, move up to 10 squares.
      when: {instead: travel, if: who == owner}
      prefer: distance(owner.square, owner.destination) - 3 if any(reach(owner.pawn, 1)) else 0
      effect: |
        say "{owner} may move 10 squares, in place of a roll."
        walk(owner, 10, owner)

    much_needed_rest:
      title: Much Needed Rest
      about: In place of your movement roll, gain 2 life.
      copies: 2
      when: {instead: travel, if: who == owner and owner.life < most_life}
      prefer: 3 - owner.life
      effect: gain_life(owner, 2)

    alternate_food_source:
      title: Alternate Food Source
      about: Nobody fights until your next turn is over.
      copies: 2
      when: {during: turn, if: who == owner}
      prefer: >
        1 if the(helipad).placing and owner.square and not owner.engaged
        and owner == first(rival in [owner] + opponents(owner) by distance(rival.square, the(helipad).centre)) else -1
      effect: say "Nobody fights until {owner}'s next turn is over."
      until: {after: turn, if: who == owner}
      triggers:
        truce: {forbid: fight}

    bad_sense_of_direction:
      title: Bad Sense of Direction
      about: Pay a life to send an opponent back to where they would start after death.
      when: {during: turn, if: who == owner}
      prefer: owner.life - 2 if any(rival in opponents(owner) where distance(rival.square, rival.home) > 3) else 0
      targets:
        victim:
          from: opponents(owner)
          prefer: distance(victim.square, victim.home)
      effect: |
        say "It sends {victim} back to {victim.home}, and costs {owner} a life."
        move(victim.pawn, victim.home)
        lose_life(owner, 1)

    brain_cramp:
      title: Brain Cramp
      about: As an opponent starts to move, you steer that move.
      copies: 2
      when: {instead: walk, if: who in opponents(owner) and guide == who}
      against: who
      effect: |
        say "{owner} steers this move."
        walk(who, steps, owner)

    butter_fingers:
      title: Butter Fingers
      about: An opponent loses an item in play or up to 2 bullets, as you choose.
      copies: 2
      when: {during: turn, if: who == owner}
      targets:
        victim:
          from: rival in opponents(owner) where rival.bullets > 0 or any(rival.items)
          prefer: victim.kills
      effect: |
        owner may choose card from victim.items:
          asking "Which item does {victim} drop?"
          passing "Bullets instead"
          prefer 1
          discard(victim, card)
        else:
          say "{victim} drops {plural(min(2, victim.bullets), 'bullet')}. That leaves {max(0, victim.bullets - 2)}."
          victim.bullets -= 2

    claustrophobia:
      about: On their next turn an opponent enters no building, and leaves one by the shortest way.
      copies: 2
      when: {during: turn, if: who == owner}
      targets: {victim: opponents(owner)}
      effect: say "On their next turn {victim} must get out of any building, and stay out."
      until: {after: turn, if: who == victim}
      triggers:
        keep_out:
          forbid: step
          if: piece == victim.pawn and active == victim and to is indoors and from is not indoors
        not_carried_in:
          forbid: move
          if: >
            piece == victim.pawn and active == victim and victim.life > 0 and to is indoors
            and (victim.square is not indoors or victim.square.tile != to.tile)
        get_out:
          instead: walk
          if: who == victim and active == victim and who.square is indoors
          do: |
            say "{this} drives {who} out of the building."
            let left = steps
            for n in 1..steps:
              let way = path(who.pawn, first(square in connected(who.square) where square is not indoors))
              if any(way):
                left -= head_for(who, first(way))
            walk(who, left, guide)

    fear:
      about: An opponent cannot move, by any means short of death, on their next turn.
      copies: 2
      when: {during: turn, if: who == owner}
      targets: {victim: opponents(owner)}
      effect: say "{victim} will not be able to move on their next turn."
      until: {after: turn, if: who == victim}
      triggers:
        frozen: {forbid: move, if: piece == victim.pawn and active == victim and victim.life > 0}
        rooted:
          before: walk
          if: who == victim and active == victim and guide == who
          do: say "{this} has hold of {victim}."

    hysterical_paralysis:
      title: Hysterical Paralysis
      about: An opponent loses their next turn. You may also play it as that turn starts.
      when: {during: turn, if: who == owner}
      targets: {victim: opponents(owner)}
      effect: say "{victim} will lose their next turn."
      until: {after: turn, if: who == victim}
      triggers:
        paralysed:
          before: turn
          stage: first
          if: who == victim
          do: |
            say "{victim} loses this turn. That is the work of {this}."
            stop turn(victim)
      also:
        right_now:
          when: {before: turn, stage: first, if: who in opponents(owner)}
          label: Play Hysterical Paralysis on {who}
          against: who
          effect: |
            say "{who} loses this turn."
            stop turn(who)

    not_dead_yet:
      title: I Don't Think They're Dead
      about: An opponent rolls twice, and loses 2 zombies if either roll is under 4. Bullets and life can mend a roll.
      copies: 2
      when: {during: turn, if: who == owner}
      targets:
        victim:
          from: rival in opponents(owner) where rival.kills > 0
          prefer: victim.kills
      effect: |
        say "{victim} must roll 4 or more twice, or lose 2 zombies."
        let passed = 0
        while passed < 2:
          let short = 4 - roll(d6)
          say "{victim} rolls {4 - short}."
          if short <= 0:
            passed += 1
          else:
            victim chooses:
              asking "You are {short} short."
              "Spend {plural(short, 'bullet')}" if short <= victim.bullets:
                prefer 2 - short
                victim.bullets -= short
                say "{victim} spends {plural(short, 'bullet')}. That leaves {victim.bullets}."
                passed += 1
              "Lose a life and roll again":
                prefer victim.life - 4
                let fatal = victim.life == 1
                lose_life(victim, 1)
                if fatal: stop
              "Give up 2 zombies":
                victim.kills -= 2
                say "{victim} is down to {plural(victim.kills, 'zombie')}."
                stop
        say "{victim} keeps them."

    where_did_everybody_go:
      title: Where Did Everybody Go?
      about: Move an opponent 5 squares. They fight what they meet.
      copies: 2
      when: {during: turn, if: who == owner}
      targets: {victim: opponents(owner)}
      effect: |
        say "{owner} makes {victim} walk 5 squares."
        let left = 5
        while left > 0 and any(reach(victim.pawn, 1)):
          owner chooses goal from reach(victim.pawn, left):
            asking "Where does {victim} go? {plural(left, 'step')} to make."
            prefer -appeal(victim, goal)
            left -= head_for(victim, goal)
      while_in: in_play
      triggers:
        death_ends_it:
          after: die
          if: who == victim
          do: stop play(owner, this)

    shoes_untied:
      title: Your Shoe's Untied
      about: Halve an opponent's movement roll, rounding down.
      copies: 2
      when: {after: movement_roll, stage: scale, if: who in opponents(owner)}
      prefer: result - 3
      against: who
      effect: |
        result /= 2
        say "That halves {who}'s roll, to {result}."

    any_worse:
      title: Just When You Thought It Couldn't Get Any Worse
      about: Fill every zombie-free square of one building.
      copies: 2
      when: {during: turn, if: who == owner}
      prefer: 0 if owner.visiting else 1
      targets:
        building:
          from: tile in buildings where any(room in tile.rooms where not room.zombie)
          prefer: count(rival in opponents(owner) where rival.square.tile == building)
      effect: |
        say "{plural(count(room in building.rooms where not room.zombie), 'zombie fills', 'zombies fill')} the {building}."
        for room in building.rooms where not room.zombie:
          add(zombie, room)

    slight_miscalculation:
      title: Slight Miscalculation
      about: Double the zombies in one building, as far as there is room.
      copies: 2
      when: {during: turn, if: who == owner}
      prefer: 0 if owner.visiting else 1
      targets:
        building:
          from: tile in buildings where any(room in tile.rooms where room.zombie)
          prefer: count(room in building.rooms where not room.zombie)
      effect: |
        say "It doubles the zombies in the {building}."
        add_zombies(owner, count(room in building.rooms where room.zombie), building.rooms)

    not_so_bad:
      title: This Isn't So Bad
      about: Move any 2 zombies to any free squares.
      copies: 2
      when: {during: turn, if: who == owner and any(every(zombie))}
      prefer: 0 if owner.engaged else 1
      effect: |
        let moved as list of piece = []
        for n in 1..2:
          owner chooses walker from every(zombie) - moved:
            asking "Which zombie do you move?"
            prefer -distance(walker.space, owner.square)
            moved += walker
            owner chooses square from map where can move(walker, square):
              asking "Where does it go?"
              prefer menace(owner, square)
              say "{owner} moves a zombie from {walker.space} to {square}."
              for who in players where who.square in [walker.space, square]:
                say "A zombie {'closes in on' if who.square == square else 'lets go of'} {who}."
              move(walker, square)
            else:
              say "It cannot be moved."
              stop
          else:
            stop

    were_screwed:
      title: We're Screwed
      about: Add 10 zombies on free squares.
      when: {during: turn, if: who == owner}
      effect: add_zombies(owner, 10, map)

    zombie_master:
      title: Zombie Master
      about: Add 5 zombies on free squares that hold no pawn.
      copies: 2
      when: {during: turn, if: who == owner}
      effect: add_zombies(owner, 5, map - (player.square for player in players))

actions:
  add_zombies:
    about: Put new zombies on some of these squares, as far as there is room.
    shown: false
    phrase: "{who} adds {number} zombies on {squares}"
    takes: {who: player, number: number, squares: list of space}
    do: |
      say "{who} adds {plural(min(number, count(square in squares where not square.zombie)), 'zombie')}."
      for n in 1..number:
        who may choose square from squares where not square.zombie:
          asking "Where does a new zombie go? {number - n + 1} to place."
          passing "Place the rest for me"
          prefer menace(who, square)
          say "One appears on {square}."
          add(zombie, square)
        else:
          for rest in n..number:
            if any(square in squares where not square.zombie):
              let spot = pick(square in squares where not square.zombie)
              say "One appears on {spot}."
              add(zombie, spot)
          stop
