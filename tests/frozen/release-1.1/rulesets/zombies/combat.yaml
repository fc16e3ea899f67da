# yaml-language-server: $schema=../../schemas/ruleset.schema.json
rulerun: 1
part_of: ../zombies.yaml
about: Fights, life and death.

options:
  most_life: {default: 5, min: 3, about: The most life that a player can have.}

actions:
  face_square:
    title: Fighting
    about: You must fight a zombie on your square, before you move and whenever you meet one on the way.
    phrase: "{who} faces any zombie on their square"
    takes: {who: player}
    do: |
      if who.engaged:
        fight(who)
      look_around()

  fight:
    about: Roll the die again and again until the fight is over. There is no breaking off.
    takes: {who: player}
    do: |
      while who.engaged:
        attack(who)

  attack:
    about: One roll of a fight, and what comes of it.
    shown: false
    takes: {who: player}
    do: strike(who, combat_roll(who))

  combat_roll:
    about: The die of a fight, before any bonus. A high roll is not yet a kill.
    shown: false
    phrase: "{who} rolls in a fight"
    takes: {who: player}
    gives: number
    do: |
      result = roll(d6)
      say "{who} faces a zombie and rolls {result}. Needed: {who.target_in_words}."

  strike:
    about: >
      A good enough roll takes the zombie. Otherwise pay a bullet for each missing pip to take it, or lose a life and
      roll again. If a card parts you from the zombie first, the roll costs the life.
    phrase: "{who} settles a combat roll of {rolled}"
    takes: {who: player, rolled: number}
    do: |
      let foe = who.square.zombie
      who chooses:
        asking "You are {shortfall(who, rolled)} short of a kill."
        "Spend {plural(shortfall(who, rolled), 'bullet')}" if faces(who, foe) and shortfall(who, rolled) <= who.bullets:
          prefer 2 if shortfall(who, rolled) < 3 or who.life < 3 else 0
          shoot(who, shortfall(who, rolled))
        "Lose a life and roll again" if foe and shortfall(who, rolled) > 0:
          prefer 1
          if not faces(who, foe):
            say "That fight is over, but {who} must still pay for the {rolled}."
          wound(who)

  shoot:
    about: Spend any bullets that the roll needs, and take the zombie.
    shown: false
    phrase: "{who} spends {bullets} bullets on a kill"
    takes: {who: player, bullets: number}
    do: |
      if bullets > 0:
        who.bullets -= bullets
        say "{who} spends {plural(bullets, 'bullet')}. That leaves {who.bullets}."
      kill(who, who.square.zombie)

  kill:
    about: Keep the zombies that you take, and count them.
    phrase: "{who} kills a zombie"
    takes: {who: player, victim: piece}
    do: |
      who.kills += 1
      say "{who} takes a zombie, and now has {who.kills}."
      move(victim, none)

  wound:
    about: A lost roll in a fight costs a life.
    shown: false
    phrase: "{who} is wounded"
    takes: {who: player}
    do: lose_life(who, 1)

  gain_life:
    about: Life never rises past the cap.
    shown: false
    takes: {who: player, amount: number}
    do: |
      who.life += amount
      say "{who} gains life, and now has {who.life}."

  lose_life:
    title: Dying
    about: At no life you die, which ends your fight and your move.
    takes: {who: player, amount: number}
    do: |
      who.life -= amount
      say "{who} loses {amount} life, and has {who.life} left."
      if who.life == 0:
        die(who)
        stop venture(who), walk(who), fight(who)

  die:
    about: >
      Go back to the starting square, and lose half your zombies (rounded up) and all your items. You keep your hand,
      and start afresh with 3 life and 3 bullets.
    takes: {who: player}
    do: |
      who.kills /= 2
      say "{who} dies, and starts again with {plural(who.kills, 'zombie')}."
      if any(who.items):
        say "{who} loses {card for card in who.items}."
      for card in who.items:
        put(card, discards)
      who.bullets = 3
      move(who.pawn, who.home)
      who.life = 3
      say "{who} is back on {who.square}, with {who.life} life and {plural(who.bullets, 'bullet')}."

triggers:
  roll_stands:
    about: Until a roll is settled, no card lets you take the token under the zombie, or win on its square.
    before: strike
    stage: first
    do: who.owes_for_roll = true

  roll_is_shot:
    about: A kill settles it.
    before: shoot
    stage: first
    do: who.owes_for_roll = false

  roll_is_settled:
    about: So does anything else that comes of it.
    shown: false
    after: strike
    stage: first
    if: who.owes_for_roll
    do: |
      who.owes_for_roll = false
      if not (who.square and who.engaged):
        look_around()

  no_token_yet:
    about: A token waits until your roll is settled.
    shown: false
    forbid: scavenge
    if: who.owes_for_roll

  no_flight_yet:
    about: So does the helicopter.
    shown: false
    forbid: airlift
    if: who.owes_for_roll

facts:
  no_life_is_death:
    about: Nobody lives on with no life. `lose_life(who, 1)` takes a life and sees to a death, which `who.life -= 1` does not.
    is: >
      all(who.life > 0 for who in players
      where who.square and can turn(who) and who in (next_player(other) for other in players))

values:
  target_in_words:
    about: The log says what a combat roll must show.
    takes: {who: player}
    is: >
      "{max(1, shortfall(who, 0))} or more{', thanks to a weapon' if who.combat_bonus > 0 else ''}"
  faces:
    about: You are in a fight with this very zombie.
    shown: false
    takes: {who: player, foe: piece}
    is: who.engaged and who.square.zombie == foe
  engaged:
    about: You have a fight on your hands.
    shown: false
    phrase: "{who} is in a fight"
    takes: {who: player}
    is: who.square.zombie and can fight(who)
  roll_needed:
    about: A roll of 4 or more, with any bonus, is good enough.
    phrase: the roll that {who} needs
    takes: {who: player}
    is: 4
  weapon_bonus:
    about: Only your best weapon counts in a fight.
    takes: {who: player}
    is: 0
  combat_bonus:
    about: All that is added to a combat roll.
    shown: false
    takes: {who: player}
    is: who.weapon_bonus
  shortfall:
    about: The pips that a roll still lacks.
    shown: false
    phrase: what {who} lacks on a roll of {rolled}
    takes: {who: player, rolled: number}
    is: max(0, who.roll_needed - rolled - who.combat_bonus)

state:
  player:
    life: {default: 3, min: 0, max: most_life}
    bullets: {default: 3, min: 0}
    kills: {title: Zombies, default: 0, min: 0}
    owes_for_roll: {default: false, shown: false, about: Has made a combat roll that is not settled yet.}
