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
              went_left_in = turn_number
              hand_over(this, first(others(owner)))
            else:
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
          do: play(active, this)
        retired:
          about: Once everyone is free it leaves the game.
          after: leave_jail
          if: not who.next_jailed
          do: put(this, none)

actions:
  hand_over:
    about: The card goes face up in front of a player.
    takes: {card: card, to: player}
    do: |
      put(card, to.in_front)
      say "{card} goes to {to}."

  leave_jail:
    about: Once out, you are never sent back.
    takes: {who: player}
    do: |
      who.jailed = false
      who.jacketed = false
      say "{who} is out of the jail!"

triggers:
  leaving_without_the_card:
    about: An option lets you leave with no card.
    after: look_around
    if: not leaving_needs_card and active.can_leave
    do: leave_jail(active)

  carried_to_the_entrance:
    about: A pawn that a card puts on the Entrance's centre cannot leave in that turn.
    before: move
    if: piece is pawn and to == the(entrance).centre and any(card in in_play where not card.in_force)
    do: piece.owner.carried = true

  back_on_your_feet:
    about: In your next turn you can.
    before: turn
    stage: first
    do: who.carried = false

  wake_in_the_ward:
    about: You start in the Mental Ward, and return there after death in the jail.
    adjust: home
    if: who.jailed
    to: the(mental_ward).centre

  head_for_the_entrance:
    about: Jailed bots head for the Entrance.
    adjust: destination
    if: who.jailed
    to: the(entrance).centre

values:
  can_leave:
    about: You can leave from the Entrance's centre, out of the straightjacket, once any zombie there is killed or dodged.
    takes: {who: player}
    is: >
      who.jailed and who.square == the(entrance).centre and not who.carried
      and not (leaving_needs_arms and who.jacketed) and (not who.engaged or who.dodged == who.square.zombie)
  next_jailed:
    about: The first jailed player to the right, which may be this one.
    takes: {who: player}
    is: first(player in reversed(clockwise(who)) where player.jailed)

zones:
  in_front: {of: player, about: Where Get Out of Jail lies. It is no part of the hand.}

state:
  player:
    jailed: {default: true}
    carried: {default: false, shown: false, about: A card put this pawn on the Entrance's centre.}
