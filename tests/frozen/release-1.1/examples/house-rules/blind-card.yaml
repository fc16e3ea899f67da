rulerun: 1
name: Take a card blind
extends: zombies
about: Once a turn, take a card from another player's hand without seeing it.

triggers:
  take_a_card_blind:
    about: Once in your turn you may take a card, unseen, from an opponent's hand.
    during: turn
    may: who
    if: any(rival in opponents(who) where any(rival.hand))
    limit: {turn: 1}
    do: |
      who chooses rival from opponents(who) where any(rival.hand):
        asking "Whose card do you take?"
        put(pick(rival.hand), who.hand)
        say "{who} takes a card from {rival}, unseen."
