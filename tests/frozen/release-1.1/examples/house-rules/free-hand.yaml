rulerun: 1
name: Play many, draw one
extends: zombies
about: Play any number of cards, but draw only one a turn.

remove: [triggers.one_card_a_round]
triggers:
  draw_only_one:
    about: You may play any number of cards, but draw only one a turn.
    instead: refill_hand
    do: draw_up(who, min(hand_size, count(who.hand) + 1))
