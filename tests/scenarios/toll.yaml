rulerun: 1
name: Toll
players: {min: 2, max: 3, seats: [ann, bob, cat]}
options:
  toll: {default: 1, min: 0, max: 5}
state:
  player:
    coins: {default: 3}
dice:
  d6: {sides: 6}
zones:
  deck: {starts_with: loot, shuffled: true}
  bag: {of: player}
cards:
  loot:
    gem: {copies: 2}
    rock: {}
actions:
  setup:
    do: |
      ann chooses start from [3, 4]:
        prefer 10 - start
        ann.coins = start
  turn:
    takes: {who: player}
    do: |
      who.coins += roll(d6)
      say "{who} has {who.coins}."
      pay(who)
      if who.coins >= 10:
        win(who, "rich")
  pay:
    takes: {who: player}
    do: |
      who chooses:
        "Pay":
          who.coins -= toll
        "Swim":
          tell who "It is cold."
  loot_one:
    takes: {who: player}
    do: |
      who chooses card from deck:
        put(card, who.bag)
  dash:
    do: |
      let quick = race runner in players:
        tries 2
        try roll(d6) == 6
      win(quick[1] if any(quick) else ann)
triggers:
  tip: {after: pay, may: who, label: Tip, do: who.coins -= 1}
