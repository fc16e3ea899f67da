rulerun: 1
name: The jack of diamonds
extends: hearts
about: Whoever takes the jack of diamonds has ten points taken off.

triggers:
  lucky_jack:
    about: The jack of diamonds is worth minus ten. You do not need it to shoot the moon.
    adjust: penalty
    if: card is jack_of_diamonds
    to: -10
