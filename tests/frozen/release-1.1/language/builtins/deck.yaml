rulerun: 1
name: Deck
about: Adds six playing cards.
extends: game.yaml
cards:
  pack:
    playing_card: {suit: [cups, swords], rank: [9, 10, page]}
