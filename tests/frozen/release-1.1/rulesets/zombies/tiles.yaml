# yaml-language-server: $schema=../../schemas/ruleset.schema.json
rulerun: 1
part_of: ../zombies.yaml
about: The 30 town tiles. The data comes from fan programs, not from the printed tiles.

# Rows run north to south. R road, B building, D building with a door to the road, H open ground, . nothing.
tiles:
  town_tile:
    town_square:
      title: Town Square
      layout: |
        .R.
        RRR
        .R.
    helipad:
      has: {zombies: 9}
      layout: |
        HHH
        HHH
        HHH
    straight:
      copies: 4
      has: {zombies: 2}
      layout: |
        .R.
        .R.
        .R.
    corner:
      copies: 4
      has: {zombies: 2}
      layout: |
        .R.
        .RR
        ...
    t_junction:
      title: T-junction
      copies: 4
      has: {zombies: 3}
      layout: |
        .R.
        RRR
        ...
    four_way:
      title: Four-way
      copies: 4
      has: {zombies: 4}
      layout: |
        .R.
        RRR
        .R.
    army_surplus:
      title: Army Surplus
      has: {zombies: 2, bullets: 2}
      layout: |
        BDB
        RRR
        ...
    drug_store:
      title: Drug Store
      has: {zombies: 3, hearts: 3}
      layout: |
        BDB
        RRR
        ...
    florist:
      has: {zombies: 3, hearts: 1, bullets: 1}
      layout: |
        BDB
        RRR
        .R.
    gas_station:
      title: Gas Station
      has: {zombies: 3, hearts: 1, bullets: 2}
      layout: |
        BDB
        RRR
        .R.
    skate_shop:
      title: Skate Shop
      has: {zombies: 3, bullets: 1}
      layout: |
        BDB
        RRR
        .R.
    hardware_store:
      title: Hardware Store
      has: {zombies: 3, hearts: 1, bullets: 2}
      layout: |
        BDB
        DRR
        BR.
    toy_store:
      title: Toy Store
      has: {zombies: 3, hearts: 1, bullets: 1}
      layout: |
        BBB
        DRR
        BR.
    police_station:
      title: Police Station
      has: {zombies: 6, hearts: 2, bullets: 4}
      layout: |
        BBB
        BDB
        .R.
    sporting_goods:
      title: Sporting Goods
      has: {zombies: 6, hearts: 2, bullets: 4}
      layout: |
        BBB
        BDB
        .R.
    fire_station:
      title: Fire Station
      has: {zombies: 6, hearts: 4, bullets: 2}
      layout: |
        BBB
        BDB
        .RB
    lawn_and_garden:
      title: Lawn & Garden
      has: {zombies: 6, hearts: 2, bullets: 3}
      layout: |
        BBB
        BDB
        BRB
    hospital:
      has: {zombies: 8, hearts: 4}
      layout: |
        BBB
        BDB
        BRB
