rulerun: 1
ruleset: bazaar.yaml
seats: [green, red]
scenarios:
  sealed_and_several:
    seats: [blue, green, red]
    set: {size: 1}
    turns: 1
    rolls: {cup: [2]}
    answers: [green: 1, red: 0, blue: 3, [two_of_hearts, queen_of_moons]]
    expect: [blue.coins == 2, green.coins == 2]
  by_bots:
    seed: 1
    bots: true
    do: haggle(red)
    answers: [{red: 2, offered: 3, not_offered: 4}]
    expect: active == green
