# yaml-language-server: $schema=../../schemas/ruleset.schema.json
rulerun: 1
part_of: ../jailbreak.yaml
about: The gate, and the Get Out of Jail card.

options:
  leaving_needs_card: {default: true, about: You need the Get Out of Jail card to leave.}
  leaving_needs_arms: {default: true, about: You must be out of the straightjacket to leave.}

cards:
  jail_event:
    get_out_of_jail:
      title: Get Out of Jail
      about: >
        It lies in front of you, and lets you leave from the middle of the Entrance. After your turn it passes to the
        next jailed player on your right.
      copies: 2
      effect: |
        put(this, owner.in_front)
        leave_jail(owner)
      state:
        went_left_in: {default: 0, shown: false, about: The turn in which it was last drawn as a second copy.}
      triggers:
        drawn:
          about: It never stays in a hand. A second copy goes left, and a free player passes it on at once.
          after: draw
          if: result == this and to == owner.hand
          do: |
            if any(owner.in_front):
              say "{owner} draws a second {this.kind}, which must go to the left."
              went_left_in = turn_number
              hand_over(this, first(others(owner)))
            else:
              say "{owner} draws {this.kind}{'' if owner.jailed else ', but is free already'}."
              hand_over(this, owner if owner.jailed else owner.next_jailed)
            look_around()
        passed:
          about: It passes to the right at the end of its holder's turn. A second copy waits for their next turn.
          after: turn
          if: this in who.in_front and went_left_in != turn_number
          do: hand_over(this, who.next_jailed)
        shown_at_the_gate:
          about: It is played as soon as its holder can leave, free of the one-card limit.
          after: look_around
          if: this in active.in_front and active.can_leave
          do: |
            say "{active} is on the Entrance's centre, and can leave."
            play(active, this)
        retired:
          about: Once everyone is free it leaves the game.
          after: leave_jail
          if: not who.next_jailed
          do: put(this, none)

actions:
  hand_over:
    about: The card goes face up in front of a player.
    shown: false
    phrase: "{card} is handed to {to}"
    takes: {card: card, to: player}
    do: |
      let passer = first(who in players where card in who.in_front)
      put(card, to.in_front)
      if not passer:
        say "{card} goes to {to}."
      elif last_passed == turn_number and count(to.in_front) > 1:
        say "The other copy goes with it."
      else:
        last_passed = turn_number
        if passer == to:
          say "Nobody else is in jail, so {card} goes to {to}."
        else:
          say "{passer} passes to the right: {card} goes to {to}."

  leave_jail:
    title: Leaving the jail
    about: Once out, you are never sent back.
    phrase: "{who} leaves the jail"
    takes: {who: player}
    do: |
      who.jailed = false
      who.jacketed = false
      say "{who} is out of the jail!"

triggers:
  leaving_without_the_card:
    title: Leaving the jail
    about: An option lets you leave with no card.
    after: look_around
    if: not leaving_needs_card and active.can_leave
    do: leave_jail(active)

  carried_to_the_entrance:
    title: Leaving the jail
    about: A pawn that a card puts on the Entrance's centre cannot leave in that turn.
    shown: true
    before: move
    if: piece is pawn and to == the(entrance).centre and any(card in in_play where not card.in_force)
    do: piece.owner.carried = true

  back_on_your_feet:
    about: In your next turn you can.
    before: turn
    stage: first
    do: who.carried = false

  turn_is_coming:
    about: You cannot leave until your turn has really begun, so a card that takes the turn away keeps you in.
    before: turn
    stage: first
    do: who.awaits_turn = true

  turn_has_come:
    about: It has begun once nothing more comes before it.
    before: turn
    stage: last
    do: who.awaits_turn = false

  not_before_your_turn:
    title: Leaving the jail
    about: You cannot leave until your turn has really begun, so a card that takes the turn away keeps you in.
    adjust: can_leave
    if: who.awaits_turn
    to: false

  not_before_the_roll_is_settled:
    about: Nor can you leave while you owe for a combat roll.
    shown: false
    adjust: can_leave
    if: who.owes_for_roll
    to: false

  held_at_the_gate:
    about: Once a turn, a player who stands on the Entrance's centre and cannot leave is told why.
    after: look_around
    stage: last
    if: >
      active.square == the(entrance).centre and active.jailed and last_held != turn_number and not active.awaits_turn
      and (not active.engaged or active.dodged == active.square.zombie) and any(active.lacks)
    do: |
      last_held = turn_number
      say "{active} is at the gate but cannot leave, {active.lacks}."
      if leaving_needs_card and not any(who in players where any(who.in_front)):
        say "Nobody has drawn that card yet. A full hand draws nothing, so play or discard."

  wake_in_the_ward:
    about: The starting square is the centre of the Mental Ward, and you return there after death in the jail.
    adjust: home
    if: who.jailed
    to: the(mental_ward).centre

  head_for_the_entrance:
    about: Jailed bots head for the Entrance.
    adjust: destination
    if: who.jailed
    to: the(entrance).centre

facts:
  prisoners_are_inside:
    about: A jailed pawn is inside the jail.
    is: all(who.square.tile is jail_tile for who in players where who.jailed and who.square)
  never_in_a_hand:
    about: Get Out of Jail is never in a hand.
    is: not any(who in players where any(card in who.hand where card is get_out_of_jail))

values:
  lacks:
    about: What keeps a player on the Entrance's centre from leaving.
    shown: false
    takes: {who: player}
    is: >
      (["without Get Out of Jail"] if leaving_needs_card and not any(who.in_front) else [])
      + (["in the straightjacket"] if leaving_needs_arms and who.jacketed else [])
      + (["having been brought here by a card this turn"] if who.carried else [])
  can_leave:
    title: Leaving the jail
    about: >
      On your turn, with Get Out of Jail in front of you and your straightjacket off, you leave from the Entrance's
      centre, once any zombie there is killed or dodged.
    takes: {who: player}
    is: >
      who.jailed and who.square == the(entrance).centre and not who.carried
      and not (leaving_needs_arms and who.jacketed) and (not who.engaged or who.dodged == who.square.zombie)
  next_jailed:
    about: The first jailed player to the right, which may be this one.
    shown: false
    phrase: the next jailed player to the right of {who}
    takes: {who: player}
    is: first(player in reversed(clockwise(who)) where player.jailed)

zones:
  in_front: {of: player, about: Where Get Out of Jail lies. It is no part of the hand.}

state:
  game:
    last_passed: {default: -1, shown: false, about: The last turn in which Get Out of Jail was passed.}
    last_held: {default: -1, shown: false, about: The last turn in which somebody was told why they cannot leave.}
  player:
    jailed: {default: true}
    awaits_turn: {default: false, shown: false, about: This player's turn is about to begin or was taken away.}
    carried: {default: false, shown: false, about: A card put this pawn on the Entrance's centre.}
