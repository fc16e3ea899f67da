# yaml-language-server: $schema=../../../schemas/scenarios.schema.json
rulerun: 1
ruleset: ../liars-dice.yaml
set: {dice_each: 2}
scenarios:
  a_wild_six_makes_the_bid_good:
    do: start_round()
    rolls: {dice: [5, 2, 6, 5]}
    then:
      - turns: 2
        answers: [Bid fives, 3 fives, Liar!]
        winners: [player1]
        expect: [player1.score == 1, player2.score == -1]
        log: [bids 3 fives, shows 5 and 2, shows 6 and 5, "That makes 3 fives, with the wild sixes"]

  without_wild_sixes_it_is_too_high:
    set: {dice_each: 2, sixes_wild: false}
    do: start_round()
    rolls: {dice: [5, 2, 6, 5]}
    then:
      - {turns: 2, answers: [Bid fives, 3 fives, Liar!], winners: [player2]}

  a_raise_is_more_dice_or_a_higher_face:
    turns: 3
    answers:
      - {player1: Bid fours, not_offered: [Liar!]}
      - 2 fours
      - {player2: "Bid fives, from 2", offered: ["Bid fours, from 3", Liar!]}
      - {player2: 2 fives, not_offered: [1 five]}
      - player1: Bid ones, from 3
      - {player1: 3 ones, offered: [4 ones], not_offered: [2 ones, 5 ones]}
    expect: [bid == "3 ones", bidder == player1]

  the_highest_bid_can_only_be_called:
    do: start_round()
    rolls: {dice: [6, 6, 6, 1]}
    then:
      - {turns: 2, answers: [Bid sixes, 4 sixes, Liar!], winners: [player2]}

  the_loser_gives_up_a_die_and_opens:
    players: 3
    set: {dice_each: 2, knockout: true}
    do: start_round()
    rolls: {dice: [1, 1, 2, 2, 3, 3]}
    then:
      - turns: 2
        answers: [Bid fives, 1 five, Liar!]
        rolls: {dice: [4, 4, 4, 4, 4]}
        expect: [count(player1.cup) == 1, dice_in_play == 5, active == player1, not bidder]

  with_no_dice_you_are_out:
    players: 3
    set: {dice_each: 1, knockout: true}
    do: start_round()
    rolls: {dice: [1, 2, 3]}
    then:
      - turns: 2
        answers: [Bid ones, 1 one, Liar!]
        rolls: {dice: [4, 4]}
        expect: [player2.out, active == player3]
      - turns: 2
        answers: [player3: Bid fours, 2 fours, player1: Liar!]
        winners: [player3]
