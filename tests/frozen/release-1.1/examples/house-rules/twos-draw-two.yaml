rulerun: 1
name: Twos draw two
extends: crazy-eights
about: A two makes the next player draw two cards and miss their turn, unless they add a two and pass the total on.

state: {game: {owed: {default: 0, title: Cards to draw, about: What the twos have added up to.}}}
triggers:
  two_adds: {about: Each two adds two cards to the total., after: play_card, if: card is two, do: owed += 2}
  only_twos: {about: Only a two can answer a two., adjust: matches, if: owed > 0, to: card is two}
  name_the_total: {about: You are told the total., adjust: way_out, if: owed > 0, to: "'Draw {owed} cards'"}
  draw_the_total:
    instead: decline
    if: owed > 0
    do: |
      draw_cards(who, owed)
      owed = 0
      stop turn
