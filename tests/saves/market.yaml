rulerun: 1
name: Märket
about: A small game with secrets, dice, a race and several questions in a turn.
players: {min: 2, max: 3, seats: [north, east, south]}

options:
  goal: {default: 14, min: 1, max: 999, about: Coins that win.}

dice:
  d6: {sides: 6}

cards:
  wares:
    silk: {copies: 3, has: {worth: 3}}
    salt: {copies: 4, has: {worth: 1}}
    crème: {copies: 3, has: {worth: 2}}

zones:
  deck: {starts_with: wares, shuffled: true, seen_by: nobody, refills_from: sold}
  sold: {}
  hand: {of: player, seen_by: owner}

state:
  card:
    worth: {default: 0, about: What it sells for.}
  player:
    coins: {default: 0, about: Money.}
    last_sale: {type: card, about: The card sold last.}

actions:
  setup:
    about: Everybody gets a card.
    do: |
      for who in players:
        draw(deck, who.hand)

  turn:
    about: Draw a card, sell one, and perhaps race for a tip.
    takes: {who: player}
    do: |
      let bought = draw(deck, who.hand)
      say "{who} takes {bought}."
      who chooses ware from who.hand:
        put(ware, sold)
        who.coins += ware.worth
        who.last_sale = ware
        say "{who} sells {ware}."
      who chooses:
        "Call a race":
          let quick = race runner in players:
            tries 2
            try roll(d6) > 3
          for runner in quick:
            runner.coins += 1
        "Rest":
          let idle = roll(d6)
          say "{who} rests, and rolls {idle}."
      if who.coins >= goal:
        win(who, "rich")
