# yaml-language-server: $schema=../../schemas/ruleset.schema.json
rulerun: 1
part_of: ../jailbreak.yaml
about: The 16 jail tiles. Their layouts and stock are invented stand-ins; correct them here from your own box.

# Rows run north to south. R road, B building, D building with a door to the road, H open ground, . nothing.
tiles:
  jail_tile:
    mental_ward:
      title: Mental Ward
      layout: |
        BBB
        BDB
        .R.
    entrance:
      has: {zombies: 3, bullets: 1}
      layout: |
        BRB
        DRD
        BRB
    four_way_hall:
      title: Four-way Hall
      copies: 4
      has: {zombies: 4}
      layout: |
        .R.
        RRR
        .R.
    cell_block:
      title: Cell Block
      copies: 2
      has: {zombies: 4, hearts: 1, bullets: 1}
      layout: |
        DRD
        RRR
        DRD
    execution_chamber:
      title: Execution Chamber
      has: {zombies: 4, bullets: 2}
      layout: |
        BDB
        RRR
        BDB
    mess_hall:
      title: Mess Hall
      has: {zombies: 5, hearts: 3}
      layout: |
        BDB
        RRR
        BDB
    exercise_yard:
      title: Exercise Yard
      has: {zombies: 5, hearts: 1, bullets: 2}
      layout: |
        HHH
        HHH
        HHH
    infirmary:
      has: {zombies: 3, hearts: 3}
      layout: |
        BDB
        RRR
        .R.
    library:
      has: {zombies: 2, hearts: 1, bullets: 1}
      layout: |
        BDB
        RRR
        .R.
    solitary:
      has: {zombies: 3, hearts: 1, bullets: 1}
      layout: |
        DDD
        RRR
        .R.
    wardens_office:
      title: Warden's Office
      has: {zombies: 3, bullets: 4}
      layout: |
        BDB
        DRR
        BR.
    hole:
      has: {zombies: 4, hearts: 2, bullets: 2}
      layout: |
        BBB
        BDB
        .R.
