rulerun: 1
name: Hop
about: A race so short that thousands of games take a moment.
players: {min: 1, max: 3, seats: [ann, bob, cy]}

options:
  goal: {default: 12, min: 1, max: 100000, about: The points that win.}
  storms: {default: true, about: A storm may end the game.}

dice:
  die: {sides: 6}
  weather: {sides: 40}

state:
  player:
    points: {default: 0}

figures:
  total: {title: All points, is: sum(p.points for p in players)}
  close: {title: A close game, is: all(p.points * 2 >= goal for p in players)}

actions:
  turn:
    about: Roll, and move unless there is a storm.
    takes: {who: player}
    do: |
      if storms and roll(weather) == 1:
        lose(players, "storm")
      hop(who, roll(die))
  hop:
    about: Reaching the goal wins.
    takes: {who: player, steps: number}
    do: |
      who.points += steps
      if steps == 6:
        cheer()
      if who.points >= goal:
        win(who, "home")
  cheer:
    about: A six gets a cheer.
