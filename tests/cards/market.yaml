rulerun: 1
name: Market
about: A made-up game in which each player starts with a deck of their own.
players: {min: 2, max: 3, seats: [red, green, blue]}

options:
  purse: {default: 3, min: 0, max: 9}

state:
  card:
    worth: {default: 0}

cards:
  money:
    penny: {has: {worth: 1}, tags: coin}
    crown: {copies: 5, has: {worth: 5}, tags: coin}
  tools:
    spade: {copies: 2, when: {before: buy, if: who == owner}, effect: 'say "{owner} digs."'}
    lamp:
  pack:
    omen: {suit: [suns, moons], rank: [1, 2, knight]}

zones:
  bank: {starts_with: crown}
  fates: {starts_with: pack, shuffled: true, seen_by: nobody}
  deck: {of: player, starts_with: {penny: purse, crown: 1}, shuffled: true, seen_by: nobody}
  hand: {of: player, starts_with: tools, seen_by: owner}

actions:
  buy:
    takes: {who: player}
    do: |
      who may choose card from bank where sum(one.worth for one in who.hand) > 0:
        prefer 1
        put(card, who.hand)
  turn:
    takes: {who: player}
    do: |
      if not any(who.deck): win(most(one in players by sum(card.worth for card in one.hand)))
      draw(who.deck, who.hand)
      buy(who)
