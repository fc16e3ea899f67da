rulerun: 1
name: Parlour
about: A made-up game with every sort of question and of die.
players: {min: 2, max: 4, seats: [red, green, blue, gold]}

cards:
  fruit:
    apple: {copies: 8, has: {worth: 1}}
    pear: {copies: 8, has: {worth: 2}}
    plum: {copies: 8, has: {worth: 3}}

zones:
  deck: {starts_with: fruit, shuffled: true, seen_by: nobody}
  hand: {of: player, seen_by: owner}

dice:
  pool: {sides: 6, copies: 3}
  cup: {sides: 6, of: player, copies: 2, seen_by: owner}

state:
  card:
    worth: {default: 0}
  die:
    held: {default: false}
  player:
    coins: {default: 50000}
    bid: {default: 0}
    points: {default: 0}

actions:
  setup:
    do: |
      for who in players:
        for n in 1..4: draw(deck, who.hand)
        shake(who)
  turn:
    takes: {who: player}
    do: |
      swap()
      auction()
      gamble(who)
      guess(who)
      duel()
      wait()
      if round_number == 3: win(most(one in players by one.points))
  swap:
    do: |
      each who in players chooses 2 cards from who.hand:
        asking "Pass two cards to {next_player(who)}."
        prefer -cards.worth
        for card in cards: put(card, next_player(who).hand)
  auction:
    do: |
      each who in players chooses offer from 0..who.coins:
        asking "What do you bid?"
        prefer -abs(offer - who.coins / 4)
        who.bid = offer
        say "{who} bids {offer}."
      for who in most(one in players by one.bid):
        who.coins -= who.bid
        who.points += 5
  gamble:
    takes: {who: player}
    do: |
      for die in pool: roll(die)
      who may choose 1..2 again from pool:
        asking "Which dice do you roll again?"
        passing "Keep {pool}"
        prefer 4 - again.face
        for die in pool: die.held = die not in again
        for die in again: roll(die)
      who.points += sum(die.face for die in pool)
  shake:
    takes: {who: player}
    do: |
      for die in who.cup: roll(die)
      say "{who} shakes {who.cup}."
  guess:
    takes: {who: player}
    do: |
      let rival = next_player(who)
      who chooses claim from [[1, 6], [2, 6], [1, 3]]:
        label "{claim[1]} × {claim[2]}"
        show(rival.cup, who)
        if count(die in rival.cup where die.face == claim[2]) >= claim[1]: who.points += claim[1]
      shake(rival)
  duel:
    do: |
      each who in players may choose:
        passing "Stay out"
        "Stone":
          who.points += 1
        "Paper" if who.points > 0:
          who.points += 2
      else:
        say "{who} stays out."
  wait:
    do: |
      each who in players must choose:
        asking "That was turn {turn_number}."
        "Go on"

values:
  score: {takes: {who: player}, is: who.points}
