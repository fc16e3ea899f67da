rulerun: 1
name: Fewer stalling cards
extends: zombies
about: One Fear, one Brain Cramp, and no Marbles.
change:
  cards.event.fear: {copies: 1}
  cards.event.brain_cramp: {copies: 1}
remove: [cards.event.all_the_marbles]
