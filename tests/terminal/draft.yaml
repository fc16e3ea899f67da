rulerun: 1
name: Garden
about: Plant a card and pass the rest. The best bed, with the money that is left, wins.
players: {min: 3, max: 5}

state:
  player:
    money: {default: 7, seen_by: owner}
    luck: {default: 3, seen_by: owner}
  card:
    watered: {default: false}

cards:
  seeds:
    sunflower: {about: Scores 1., copies: 12, look: {symbol: "🌻", colour: yellow}}
    tulip: {about: Scores 1 too., copies: 12, look: {symbol: "🌷", colour: pink}}
    herb:
      about: Scores 1 and its number.
      rank: {1: {copies: 4}, 2: {copies: 4}}
      look: {symbol: "🌿", colour: green}
    wild_rose: {about: Scores 1 as well., copies: 12}
    spade: {about: From now on you may plant two at once., copies: 4, look: {symbol: "🔧", colour: grey}}

zones:
  deck: {starts_with: seeds, shuffled: true, seen_by: nobody}
  hand: {of: player, seen_by: owner, look: {style: fan}}
  bed: {of: player, look: {style: spread}}

values:
  harvest: {takes: {who: player}, is: who.money + sum(1 + card.rank for card in who.bed)}
  score: {about: Your score is your bed and your money., takes: {who: player}, is: harvest(who)}

actions:
  setup:
    do: |
      for one in players:
        for n in 1..12 - count(players): draw(deck, one.hand)
  turn:
    about: All plant at once, and the hands move on. What is planted in the third turn is watered.
    takes: {who: player}
    do: |
      each one in players chooses 1..(2 if any(card in one.bed where card is spade) else 1) picks from one.hand:
        asking "Which do you plant?"
        for card in picks:
          card.watered = turn_number == 3
          put(card, one.bed)
          say "{one} plants {card}."
      if not any(who.hand): win(most(one in players by score(one)), "the best bed")
      let hands = (card for card in one.hand) for one in players
      for one in players:
        for card in hands[index(players, one)]: put(card, next_player(one).hand)
