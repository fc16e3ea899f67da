# yaml-language-server: $schema=../schemas/ruleset.schema.json
rulerun: 1
name: Jumanji
about: >
  Race your pawn along its path to the centre, and be the first to shout. Most spaces put you in danger, and the others
  roll against the timer to rescue you. If too many rescues fail, the jungle wins.
players: {min: 2, max: 4, seats: [red, green, blue, yellow]}

options:
  doom_start: {default: 0, min: 0, max: 6, about: Danger cards on the Doomsday Grid at the start.}
  hourglass_wild: {default: true, about: The hourglass matches any card. Two players may turn this off.}
  rolls_per_timer: {default: 8, min: 1, max: 100, about: The most rescue rolls that one player gets against the timer.}
  timer_seconds: {default: 10, min: 1, max: 120, about: How long the timer runs for people.}
  backward_triggers: {default: false, about: The space where a setback ends takes effect.}

actions:
  setup:
    about: >
      Each player takes a pawn and a rescue die, and puts the pawn on the start of the path of its colour. Shuffle the
      Danger cards into a face-down deck. The rhino waits off the board, at home. For a harder game, start with some
      cards on the Doomsday Grid.
    do: |
      for who in players:
        move(who.pawn, space_at(who.track, 0))
      for n in 1..doom_start:
        doom(top(deck))

  turn:
    about: >
      Agree who starts, and take turns clockwise. Roll the number die, move that far along your own path, and do what
      your space says, even if you could not move. Only this makes a space act, so nothing happens where a reward or a
      setback leaves you.
    takes: {who: player}
    do: |
      let steps = movement_roll(who)
      if who.blocked and even(steps):
        say "An even roll: the rhino gives way and goes home."
        move(rhino, none)
      advance(who, steps)
      finish()
      land(who, who.pawn.space)

  movement_roll:
    about: The number die says how far you move.
    shown: false
    phrase: "{who} rolls to move"
    takes: {who: player}
    gives: number
    do: |
      result = roll(number)
      say "{who} rolls {result}."

  advance:
    title: Moving forward
    about: >
      Move the whole number. If that would take you past the centre, stay where you are. You cannot pass the rhino, so
      stop on the space behind it.
    phrase: "{who} moves forward by {steps}"
    takes: {who: player, steps: number}
    do: |
      let goal = who.progress + steps
      if goal > finish_line:
        say "{who} needs exactly {finish_line - who.progress} to finish, and stays."
      elif who.blocked:
        say "The rhino blocks {who}. It gives way only to an even roll."
      else:
        if rhino.space in who.track and rhino.space.number > who.progress and rhino.space.number <= goal:
          say "The rhino is in the way, so {who} stops short."
          goal = rhino.space.number - 1
        settle(who, goal, 1)

  retreat:
    title: Setbacks
    about: A setback moves you back, but no further than the start.
    phrase: "{who} goes back by {steps}"
    takes: {who: player, steps: number}
    do: settle(who, max(0, who.progress - steps), -1)

  settle:
    title: Taken spaces
    about: >
      A pawn that would end on another pawn, or on the rhino, goes on the same way to the next free space. There is
      always room at the start and the centre.
    phrase: "{who} settles on space {goal}"
    takes: {who: player, goal: number, direction: number}
    do: |
      let spot = space_at(who.track, goal)
      while taken(spot, who):
        say "{who} cannot stop on {spot}, which is taken, and is bumped {'on' if direction > 0 else 'back'}."
        spot = space_at(who.track, spot.number + direction)
      move(who.pawn, spot)
      say "{who} moves {'on' if direction > 0 else 'back'} to {spot}."

  face_danger:
    title: Danger cards
    about: >
      Draw the top Danger card and put it in the decoder, the window in the middle of the board. It shows a symbol to
      roll, and a number of steps.
    phrase: "{who} faces a Danger card"
    takes: {who: player}
    gives: card
    do: |
      result = draw(deck, decoder)
      say "Danger! {result}: {result.symbol}, {plural(result.steps, 'space')}."

  rescued:
    title: Rescues
    about: >
      Start the timer, which usually runs for ten seconds. The rescuers all roll their rescue dice at once, again and
      again, each until theirs matches. The rescue succeeds only if all of them match before the time is up.
    phrase: "{rescuers} roll against the timer for {card}"
    takes: {rescuers: list of player, card: card}
    gives: switch
    do: |
      let quick = race rescuer in rescuers:
        asking "Roll the {card.symbol}{' symbol' if card.symbol == 'die' else ''}{' or the hourglass' if hourglass_wild else ''}!"
        tries rolls_per_timer
        seconds timer_seconds
        try matches(roll(rescue), card)
      result = count(quick) == count(rescuers)
      say "Rescued by {quick}!" if result else "No rescue: {rescuers - quick} missed."

  reward:
    title: Rescues
    about: After a rescue each rescuer, clockwise, moves forward by the card's steps, and the card is discarded.
    phrase: "{rescuers} take the reward for {card}"
    takes: {rescuers: list of player, card: card}
    do: |
      say "The reward is {plural(card.steps, 'space')} for {rescuers}."
      for rescuer in rescuers:
        advance(rescuer, card.steps)
      put(card, discards)
      finish()

  doom:
    title: The Doomsday Grid
    about: A card that beat the rescuers goes face up on the Doomsday Grid, and stays there.
    phrase: "{card} goes on the Doomsday Grid"
    takes: {card: card}
    do: |
      put(card, doomsday)
      say "{card} goes on the Doomsday Grid, which now holds {count(doomsday)}."

  await_release:
    about: The others roll in rotation. Each miss is a setback of one, until you are freed or back at the start.
    shown: false
    phrase: "{who} waits for a 5 or an 8"
    takes: {who: player}
    do: |
      say "{who} must wait for a 5 or an 8, and goes back one space for each other roll."
      while who.progress > 0:
        for roller in others(who):
          if who.progress == 0 or waiting_roll(roller, who):
            stop
          retreat(who, 1)

  waiting_roll:
    about: A 5 or an 8 frees a waiting player.
    shown: false
    phrase: "{roller} rolls to free {who}"
    takes: {roller: player, who: player}
    gives: switch
    do: |
      let rolled = roll(number)
      result = rolled in [5, 8]
      say "{roller} rolls {rolled}, and {who} is free." if result else "{roller} rolls {rolled}."

  recover:
    about: When a setback is over nothing more happens, unless the newer printing's rule is on.
    shown: false
    phrase: "{who} recovers from a setback"
    takes: {who: player}
    do: |
      if backward_triggers:
        land(who, who.pawn.space)

  finish:
    title: Winning
    about: >
      Reach the centre by an exact count, on your own roll or as a reward, and shout "Jumanji!" to win. If one reward
      brings several pawns there, the first to shout wins.
    phrase: the centre is checked for a winner
    do: |
      while any(the(centre).pieces):
        let shouted = race who in players where who.home:
          asking "Shout JUMANJI!"
          seconds timer_seconds
          try true
        if any(shouted):
          win(first(shouted), "first to shout at the centre")

# The order of the spaces is invented. How many there are of each kind is unconfirmed. Correct `at` from your own board.
spaces:
  start:
    about: Nothing happens here.
    at: [0]
    look: {symbol: S, colour: white, icon: M7 3V21M7 4L20 8L7 13Z}

  blank:
    about: >
      Draw a Danger card, and all the other players try to rescue you. If they do, they move forward and you stay. If
      they fail, you go back by the card's steps, and it goes on the Doomsday Grid.
    land: |
      let card = face_danger(who)
      if rescued(others(who), card):
        reward(others(who), card)
      else:
        say "That sets {who} back {plural(card.steps, 'space')}."
        retreat(who, card.steps)
        doom(card)
        recover(who)
    look: {colour: "#e9d8a6"}

  wait:
    title: Wait for 5 or 8
    about: >
      The others take turns to roll the number die, from your left. You go back one space for each roll that is not a 5
      or an 8, until one of those is rolled or you are back at the start.
    at: [6, 13, 22, 29, 35]
    land: |
      let waited_at = who.progress
      await_release(who)
      if who.progress != waited_at:
        recover(who)
    look: {symbol: W, colour: orange, icon: M12 3a9 9 0 1 0 .1 0M12 7V12L16 14}

  jungle:
    about: >
      Draw a Danger card, and everyone is a rescuer, you too. If the rescue fails nobody goes back, but the card goes on
      the Doomsday Grid, and you all try again with a new one until you succeed.
    at: [11, 25, 38]
    land: |
      say "{who} is in the Jungle, and everyone must roll."
      let card = face_danger(who)
      while not rescued(clockwise(who), card):
        doom(card)
        card = face_danger(who)
      reward(clockwise(who), card)
    look: {symbol: J, colour: green, icon: M5 18Q1 4 22 2Q22 21 7 20L16 8ZM3 22L6 19}

  rhino_space:
    title: Rhino space
    about: You may put the rhino on the space in front of any pawn, or leave it where it is.
    at: [3, 9, 14, 20, 26, 31, 37]
    land: |
      who may choose victim from players where can_block(victim):
        asking "Whose path does the rhino block?"
        passing "Leave the rhino where it is"
        prefer victim.progress - who.held_up if victim != who else -1
        move(rhino, victim.ahead)
        say "{who} puts the rhino in front of {victim}."
      else:
        say "{who} is on a Rhino space, and leaves the rhino be."
    look: {symbol: "^", colour: grey, icon: M3 21Q11 15 8 2Q17 9 16 17Q18 15 18 11Q22 15 21 21Z}

  centre:
    about: Arrive by an exact count, and shout.
    at: [41]
    look: {symbol: "*", colour: teal, icon: M7 4H17L22 9H2ZM2 10H7L11 21ZM8 10H16L12 21ZM17 10H22L13 21Z}

triggers:
  rhino_follows:
    title: The rhino
    about: If you were blocked when a setback began, the rhino follows and stays in front of you.
    instead: retreat
    if: who.blocked
    do: |
      retreat(who, steps)
      move(rhino, who.ahead)
      say "The rhino follows {who}."

  tame_hourglass:
    about: The rulebook takes the wild hourglass away only from two players.
    after: setup
    if: not hourglass_wild and count(players) > 2
    do: say "The hourglass is not wild. That variant is meant for two players, and is much harder for {count(players)}."

  jungle_wins:
    title: Losing
    about: As soon as the Doomsday Grid is full, usually with ten cards, the jungle wins and everyone loses.
    after: doom
    if: full(doomsday)
    do: lose(players, "the jungle has taken over")

values:
  progress:
    about: How far along its path a pawn is.
    shown: false
    phrase: "{who}'s place on the path"
    takes: {who: player}
    is: who.pawn.space.number
  finish_line:
    about: The number of the centre.
    shown: false
    is: the(centre).number
  home:
    about: A pawn is home when it is at the centre.
    shown: false
    phrase: "{who} is at the centre"
    takes: {who: player}
    is: who.pawn.space is centre
  ahead:
    about: The next space on a player's path.
    shown: false
    phrase: the space in front of {who}
    takes: {who: player}
    is: space_at(who.track, who.progress + 1)
  blocked:
    title: The rhino
    about: >
      You are blocked while the rhino is on your next space, and cannot move forward, even as a reward. An even roll on
      your turn sends the rhino home, and you move by that roll. After an odd roll you stay.
    takes: {who: player}
    is: rhino.space and rhino.space == who.ahead
  can_block:
    about: That space must be empty, and cannot be the centre.
    phrase: "{who} can be blocked"
    takes: {who: player}
    is: who.ahead and who.ahead is not centre and not any(who.ahead.pieces)
  held_up:
    about: How far on the rival is whom the rhino blocks now, or -1. Bots move it only to somebody further on.
    takes: {who: player}
    is: max([-1] + (rival.progress for rival in others(who) where rival.blocked))
  taken:
    about: A space is taken if the rhino or another pawn is on it. There is always room at the start and the centre.
    shown: false
    phrase: "{spot} is taken for {who}"
    takes: {spot: space, who: player}
    is: any(spot.pieces) and spot != who.pawn.space and spot is not centre and spot is not start
  matches:
    about: >
      A rescue roll matches if it shows the card's symbol or the hourglass, which is wild unless you turn that option
      off.
    takes: {face: text, card: card}
    is: face == card.symbol or (hourglass_wild and face == hourglass)

facts:
  on_own_path:
    about: A pawn is on its own path. `move(who.pawn, space_at(who.track, rival.progress))` puts it level with another.
    is: all(who.pawn.space in who.track for who in players where who.pawn.space)
  centre_is_open:
    about: The rhino never stands on the centre.
    is: rhino.space is not centre

figures:
  grid_cards: {title: Cards on the grid, about: Cards on the Doomsday Grid at the end., is: count(doomsday)}

dice:
  number: {title: Number die, sides: 8}
  rescue:
    title: Rescue die
    faces: [axe, die, door, racquet, raft, rope, saber, hourglass]
    looks:
      axe: {colour: "#b5452f", icon: M4 21L16 5M11 6L14 3Q17 7 23 7Q23 14 16 16Q16 10 11 6Z}
      die: {colour: "#7048a8", icon: M3 3H21V21H3ZM6 6V9H9V6ZM10.5 10.5v3h3v-3ZM15 15v3h3V15Z}
      door: {colour: "#8a5a2b", icon: M6 20V8a6 6 0 0 1 12 0V20ZM14 12v2h2V12ZM3 22H21}
      racquet: {colour: "#2c7a4b", icon: M10 14C4 8 15 -1 20 4S16 20 10 14L3 21M11 7L17 13M14 4L20 10M10 14L20 4}
      raft: {colour: "#1f6fb2", icon: M2 16H22V19H2ZM10 1V15H11V13H20Q17 5 11 1ZM3 22q3 -2 6 0t6 0t6 0}
      rope: {colour: "#a86a08", icon: M13 12C1 13 2 3 12 3S23 11 13 12C5 18 19 17 14 22M10 10h5v4H10Z}
      saber: {colour: "#4a5d70", icon: M7 14Q16 10 22 1Q22 12 10 17ZM5 13L11 19M8 16L3 21}
      hourglass: {colour: "#0f7f7a", icon: M5 3H19M5 21H19M7 3C7 13 17 11 17 21M17 3C17 13 7 11 7 21M8 21L12 15L16 21Z}

pieces:
  pawn:
    of: player
    look: {icon: M4 8L7 6a5 5 0 0 1 10 0L20 8ZM8 9a4 4 0 0 0 8 0ZM5 22Q6 14 12 14T19 22Z}
  rhino:
    about: It blocks the pawn behind it, until that player rolls an even number.
    look:
      symbol: "#"
      colour: "#4b5058"
      icon: M1 8L4 12L5 9L7 11L9 8V5L11 7Q21 5 23 12V20H20L19 17H14L13 20H10V16L4 17Q1 15 1 8ZM7 13h1v1H7Z

zones:
  deck: {title: Danger deck, starts_with: danger, shuffled: true, seen_by: nobody, refills_from: discards}
  decoder: {about: The card that is being faced., size: 1}
  doomsday: {title: Doomsday Grid, size: 10}
  discards: {}

# The length of the paths and where they cross are unconfirmed.
boards:
  paths:
    about: Each colour has a path of its own. Where two cross, the space belongs to both, and holds only one pawn.
    fill: blank
    tracks:
      red:
        first: 0
        last: 41
        look: {route: {
          0: [-95, -69], 2: [-73, -76], 4: [-66, -62], 7: [-89, -41], 10: [-96, -11], 12: [-80, -14],
          15: [-67, -42], 18: [-41, -58], 20: [-24, -71], 23: [0, -52], 25: [19, -44], 28: [51, -35],
          31: [67, -9], 32: [59, 0], 35: [40, 23], 38: [12, 31], 40: [12, 14], 41: [0, 0]}}
      green:
        first: 0
        last: 41
        look: {route: {
          0: [95, -69], 2: [73, -76], 4: [66, -62], 7: [89, -41], 10: [96, -11], 12: [80, -14],
          15: [67, -42], 18: [41, -58], 20: [24, -71], 23: [0, -52], 25: [-19, -44], 28: [-51, -35],
          31: [-67, -9], 32: [-59, 0], 35: [-40, 23], 38: [-12, 31], 40: [-12, 14], 41: [0, 0]}}
      blue:
        first: 0
        last: 41
        look: {route: {
          0: [-95, 69], 2: [-73, 76], 4: [-66, 62], 7: [-89, 41], 10: [-96, 11], 12: [-80, 14],
          15: [-67, 42], 18: [-41, 58], 20: [-24, 71], 23: [0, 52], 25: [19, 44], 28: [51, 35],
          31: [67, 9], 32: [59, 0], 35: [40, -23], 38: [12, -31], 40: [12, -14], 41: [0, 0]}}
      yellow:
        first: 0
        last: 41
        look: {route: {
          0: [95, 69], 2: [73, 76], 4: [66, 62], 7: [89, 41], 10: [96, 11], 12: [80, 14],
          15: [67, 42], 18: [41, 58], 20: [24, 71], 23: [0, 52], 25: [-19, 44], 28: [-51, 35],
          31: [-67, 9], 32: [-59, 0], 35: [-40, -23], 38: [-12, -31], 40: [-12, -14], 41: [0, 0]}}
    crossings:
      red_green: {red: 23, green: 23}
      blue_yellow: {blue: 23, yellow: 23}
      red_blue: {red: 32, blue: 32}
      green_yellow: {green: 32, yellow: 32}
      middle: {red: 41, green: 41, blue: 41, yellow: 41}
    look: {colour: "#1d4a33", icon: M12 23Q3 13 12 1Q21 13 12 23ZM9 22Q0 20 0 9Q5 12 9 22ZM15 22Q24 20 24 9Q19 12 15 22Z}

state:
  card:
    symbol: {type: rescue, about: What the rescuers must roll.}
    steps: {default: 1, about: How far the card moves pawns.}

# The mix of symbols and numbers is unconfirmed, and the titles are our own.
cards:
  danger:
    creeping_vines: {has: {symbol: axe, steps: 1}}
    falling_timber: {has: {symbol: axe, steps: 3}}
    thorn_thicket: {has: {symbol: axe, steps: 3}}
    chattering_parrots: {has: {symbol: die, steps: 1}}
    lost_compass: {has: {symbol: die, steps: 1}}
    shifting_fog: {has: {symbol: die, steps: 3}}
    cursed_idol: {has: {symbol: die, steps: 3}}
    false_trail: {has: {symbol: die, steps: 3}}
    total_eclipse: {has: {symbol: die, steps: 5}}
    army_ants: {has: {symbol: door, steps: 1}}
    prowling_jackal: {has: {symbol: door, steps: 1}}
    hornet_swarm: {has: {symbol: door, steps: 3}}
    charging_boar: {has: {symbol: door, steps: 3}}
    giant_moths: {has: {symbol: racquet, steps: 1}}
    flying_beetles: {has: {symbol: racquet, steps: 1}}
    hail_of_coconuts: {has: {symbol: racquet, steps: 3}}
    rising_creek: {has: {symbol: raft, steps: 1}}
    leech_pool: {has: {symbol: raft, steps: 1}}
    white_water: {has: {symbol: raft, steps: 3}}
    hungry_piranhas: {has: {symbol: raft, steps: 3}}
    burst_dam: {has: {symbol: raft, steps: 5}}
    slippery_bank: {has: {symbol: rope, steps: 1}}
    hidden_pit: {has: {symbol: rope, steps: 1}}
    rotten_bridge: {has: {symbol: rope, steps: 3}}
    crumbling_cliff: {has: {symbol: rope, steps: 5}}
    hissing_cobra: {has: {symbol: saber, steps: 1}}
    stalking_panther: {has: {symbol: saber, steps: 3}}
    giant_scorpion: {has: {symbol: saber, steps: 3}}
    coiled_python: {has: {symbol: saber, steps: 3}}
    tiger_ambush: {has: {symbol: saber, steps: 5}}
