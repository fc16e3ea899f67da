rulerun: 1
name: Fete
about: A made-up game of twelve turns, with one of each sort of rule and question.
players: {min: 2, max: 3, seats: [red, green, blue]}

options:
  fee: {default: 1}

state:
  game:
    pot: {default: 0}
  player:
    coins: {default: 3, min: 0, max: 9}
    wish: {default: 0, seen_by: owner}

dice:
  die: {sides: 4}

cards:
  prize:
    ribbon: {copies: 6}
    boost:
      copies: 3
      when: {during: turn, if: who == owner and owner.coins > 4}
      effect: owner.coins += 1
    swipe:
      copies: 3
      when: {during: turn, if: "who == owner and any(one.wish > 5 for one in others(owner))"}
      effect: pot = 0
    brake:
      copies: 3
      when: {before: pay}
      prefer: -1
      effect: pot += 5

zones:
  deck: {starts_with: prize, shuffled: true, seen_by: nobody}
  hand: {of: player, seen_by: owner}

values:
  price: {is: fee + 0}

actions:
  setup:
    do: |
      each who in players may choose 1..2 wishes from [1, 2, 3]:
        prefer wishes - 1
        who.wish = sum(wishes)
  throw:
    takes: {who: player}
    gives: number
    do: result = roll(die)
  pay:
    takes: {who: player, amount: number}
    do: |
      who.coins -= amount
      pot += amount
      say "{who} pays {amount}."
  cheer:
  turn:
    takes: {who: player}
    do: |
      draw(deck, who.hand)
      who.coins += throw(who)
      for stall in 1..2:
        who may choose amount from 1..2:
          prefer 1
          pay(who, amount * price)
      if turn_number > 99: cheer()

triggers:
  closing: {after: turn, if: turn_number == 12, do: win(most(one in players by one.coins))}
  spent: {after: play, do: "put(card, none)"}
  one_card: {about: Nobody plays a card with nine coins., forbid: play, if: who.coins == 9}
