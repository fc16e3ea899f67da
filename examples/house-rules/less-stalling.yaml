rulerun: 1
name: Fewer stalling cards
extends: zombies
about: One Fear, one Brain Cramp, and no Marbles.
change:
  cards.town_cards.fear: {copies: 1}
  cards.town_cards.brain_cramp: {copies: 1}
remove: [cards.town_cards.all_the_marbles]
