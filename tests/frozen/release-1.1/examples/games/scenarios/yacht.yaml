# yaml-language-server: $schema=../../../schemas/scenarios.schema.json
rulerun: 1
ruleset: ../yacht.yaml
scenarios:
  keeping_the_first_roll:
    turns: 1
    rolls: {dice: [3, 5, 3, 5, 5]}
    answers: [Keep them all, {red: "Full house: 21", offered: ["Threes: 6", "Fives: 15", "Four of a kind: 0", "Choice: 21"]}]
    expect: red.total == 21
    log: ["Red rolls 3, 3, 5, 5 and 5.", "Red scores 21 for Full house, and has 21."]

  three_rolls_and_a_kept_die_rolled_again:
    turns: 1
    rolls: {dice: [1, 2, 3, 6, 6, 4, 1, 5, 6]}
    answers: [red: [dice#4, dice#5], red: [dice#1, dice#5], "Big straight: 30"]
    expect: red.total == 30

  five_alike_are_no_full_house:
    turns: 1
    rolls: {dice: [4, 4, 4, 4, 4]}
    answers: [pass, {red: "Yacht: 50", offered: ["Four of a kind: 16", "Full house: 0", "Fours: 20"]}]
    expect: red.total == 50

  four_and_one_are_no_full_house:
    turns: 1
    rolls: {dice: [6, 6, 2, 6, 6]}
    answers: [pass, {red: "Four of a kind: 24", offered: ["Full house: 0", "Yacht: 0", "Twos: 2"]}]
    expect: red.total == 24

  a_straight_needs_all_five:
    set: {rolls: 1}
    turns: 1
    rolls: {dice: [5, 4, 3, 2, 1]}
    answers: [{red: "Little straight: 30", offered: ["Big straight: 0"]}]
    then:
      - turns: 1
        rolls: {dice: [2, 3, 4, 5, 5]}
        answers: "Big straight: 0"
        expect: [red.total == 30, count(red.open_boxes) == 10]

  a_box_is_filled_once:
    players: 2
    set: {rolls: 1}
    turns: 3
    rolls: {dice: [1, 1, 2, 3, 4, 1, 1, 2, 3, 4, 1, 1, 2, 3, 4]}
    answers: [red: "Ones: 2", green: "Ones: 2", {red: "Twos: 2", not_offered: ["Ones: 2"]}]
    expect: [red.total == 4, green.total == 2]

  the_highest_total_wins_when_all_have_finished:
    players: 2
    set: {rolls: 1}
    given: |
      for box in sheet where box is not choice:
        box.filled = true
    turns: 2
    rolls: {dice: [1, 2, 3, 4, 6, 2, 2, 3, 4, 6]}
    answers: ["Choice: 16", "Choice: 17"]
    winners: [green]
    expect: [red.score == 16, green.score == 17]

  equal_totals_share_the_win:
    players: 2
    set: {rolls: 1}
    given: |
      for box in sheet where box is not choice:
        box.filled = true
    turns: 2
    rolls: {dice: [1, 2, 3, 4, 6, 1, 3, 3, 3, 6]}
    answers: ["Choice: 16", "Choice: 16"]
    winners: [red, green]
