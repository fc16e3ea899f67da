rulerun: 1
ruleset: ../items-anywhere.yaml
set: {hand_size: 0}
scenarios:
  a_chainsaw_is_laid_in_the_town_square:
    given: put(the(chainsaw), red.hand)
    turns: 1
    bots: true
    answers: Play Chainsaw
    log: Red keeps it as an item.
  so_is_an_item_of_the_jail:
    with: jailbreak
    given: put(the(service_pistol), red.hand)
    turns: 1
    bots: true
    answers: Play Service Pistol
    log: Red keeps it as an item.
  but_only_on_your_own_turn:
    given: put(the(fire_axe), blue.hand)
    turns: 1
    bots: true
    not_offered: Play Fire Axe
    expect: not any(blue.items)
