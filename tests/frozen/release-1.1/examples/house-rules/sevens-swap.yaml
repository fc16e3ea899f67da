rulerun: 1
name: Sevens swap hands
extends: crazy-eights
about: When you play a seven, you swap hands with a player of your choice.

triggers:
  seven_swaps:
    about: After playing a seven, swap hands with another player. A seven that is your last card wins as usual.
    after: play_card
    if: card is seven
    do: |
      who chooses rival from others(who):
        asking "Whose hand do you take in exchange for yours?"
        prefer 0 - count(rival.hand)
        for one in who.hand + rival.hand: put(one, rival.hand if one in who.hand else who.hand)
        say "{who} swaps hands with {rival}."
