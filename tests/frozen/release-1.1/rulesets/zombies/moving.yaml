# yaml-language-server: $schema=../../schemas/ruleset.schema.json
rulerun: 1
part_of: ../zombies.yaml
about: Pawns, tokens and zombies on the move.

actions:
  travel:
    title: Moving
    about: Roll the die, and move up to that many squares, never diagonally.
    phrase: "{who} makes their move"
    takes: {who: player}
    do: walk(who, movement_roll(who), who)

  movement_roll:
    about: One die says how far you may move.
    shown: false
    phrase: "{who} rolls to move"
    takes: {who: player}
    gives: number
    do: |
      result = roll(d6)
      say "{who} rolls {result} to move."

  walk:
    about: >
      You may stop early. Fight each zombie that you meet, and then go on with the steps that you have left. If a card
      brings you and a zombie together meanwhile, you fight it first.
    phrase: "{who} walks up to {steps} squares, led by {guide}"
    takes: {who: player, steps: number, guide: player}
    do: |
      let left = steps
      while left > 0:
        let met = who.square.zombie
        guide may choose goal from [] if ambushed(who, met) else reach(who.pawn, left):
          asking "Where does {who} go? {plural(left, 'step')} left."
          passing "Stop here"
          prefer (appeal(who, goal) - appeal(who, who.square)) * (1 if guide == who else -1)
          left -= head_for(who, goal)
        else:
          if not ambushed(who, met):
            if left == steps:
              say "{who} {'stays' if any(reach(who.pawn, left)) else 'cannot move, and stays'} on {who.square}."
            stop
          face_square(who)

  head_for:
    about: Take the shortest way to a square, as far as the first fight. Gives the steps taken.
    shown: false
    phrase: "{who} heads for {goal}"
    takes: {who: player, goal: space}
    gives: number
    do: |
      let way = path(who.pawn, goal)
      let planned = first((n in 1..count(way) where way[n].zombie and can fight(who)) + count(way))
      if planned > 0:
        say "{who} moves {plural(planned, 'square')}. Now on {way[planned]}."
      for square in way:
        step(who.pawn, who.square, square)
        result += 1
        if square == goal or who.engaged:
          if result != planned:
            say "In the end {who} moves {plural(result, 'square')}. Now on {who.square}."
          face_square(who)
          stop

  scavenge:
    title: Hearts and bullets
    about: >
      You take the token on your square if no zombie is there. A heart is one life, and at full life it stays where it
      is.
    phrase: "{who} picks up any token"
    takes: {who: player}
    do: |
      if who.square.bullet and not who.square.zombie:
        who.square.bullet = false
        who.bullets += 1
        say "{who} picks up a bullet. That makes {who.bullets}."
      if who.square.heart and not who.square.zombie and who.life < most_life:
        who.square.heart = false
        say "{who} picks up a heart."
        gain_life(who, 1)

  zombie_roll:
    about: One die says how many zombies you move.
    shown: false
    phrase: "{who} rolls for the zombies"
    takes: {who: player}
    gives: number
    do: |
      result = roll(d6)
      say "{who} rolls {result} for the zombies."

  move_zombies:
    title: Moving the zombies
    about: >
      Roll the die, and move that many different zombies one square each, as far as that is possible. A zombie that
      steps onto a pawn is fought on that player's turn.
    takes: {who: player, number: number}
    do: |
      let moved as list of piece = []
      while count(moved) < number:
        who may choose walker from restless(moved):
          asking "Which zombie moves? {number - count(moved)} to go."
          passing "Move the rest for me"
          prefer menace(who, walker.space)
          moved += walker
          shove(who, walker)
        else:
          shamble(number - count(moved), moved)
          stop

  shove:
    about: Move one zombie one square.
    shown: false
    phrase: "{who} moves a zombie one square"
    takes: {who: player, walker: piece}
    do: |
      who chooses square from reach(walker, 1):
        asking "Where does it go?"
        prefer menace(who, square) + (9 if any(rival in opponents(who) where rival.square == square) else 0)
        say "{who} moves a zombie to {square}."
        step(walker, walker.space, square)
      else:
        stop

  shamble:
    about: Zombies that nobody cares to move wander at random.
    shown: false
    phrase: chance moves {number} zombies
    takes: {number: number, moved: list of piece}
    do: |
      let done = moved
      for n in 1..number:
        let able = restless(done)
        if n == 1:
          say "No zombie can move." if not any(able) else "The rest wander." if any(moved) else "The zombies wander."
        if any(able):
          let walker = pick(able)
          step(walker, walker.space, pick(reach(walker, 1)))
          done += walker

triggers:
  one_zombie_a_square:
    title: Moving the zombies
    about: A square holds one zombie at most.
    forbid: move
    if: piece is zombie and to and to.zombie

  zombie_closes_in:
    about: A zombie that steps onto a pawn is fought at the start of that player's turn.
    after: step
    if: piece is zombie and any(who in players where who.square == to)
    do: say "A zombie closes in on {who in players where who.square == to}."

  zombie_lets_go:
    about: One that steps off is not fought after all.
    before: step
    if: piece is zombie and from and any(other in from.pieces where other is pawn)
    do: say "A zombie lets go of {who in players where who.square == from}."

  zombie_springs_up:
    about: A new zombie on a pawn's square is fought, too.
    after: add
    if: result is zombie and to and any(other in to.pieces where other is pawn)
    do: say "A zombie springs up beside {who in players where who.square == to}."

values:
  square:
    about: Where a player's pawn stands.
    shown: false
    takes: {who: player}
    is: who.pawn.space
  ambushed:
    about: You must fight a zombie other than the one that you have met on this square already.
    shown: false
    takes: {who: player, met: piece}
    is: who.square.zombie != met and who.engaged
  restless:
    about: The zombies that have not moved yet, and can.
    shown: false
    phrase: the zombies that can move, apart from {moved}
    takes: {moved: list of piece}
    is: >
      walker in every(zombie) - moved
      where any(square in walker.space.neighbours where can step(walker, walker.space, square))
  appeal:
    about: Bots like to be near their destination, and to pick up tokens.
    takes: {who: player, square: space}
    is: >
      (0 if square.zombie else 9 if square.bullet or (square.heart and who.life < most_life) else 0)
      - 2 * distance(square, who.destination)
  menace:
    about: Bots like to move zombies that are next to an opponent, or one square further off, and never onto themselves.
    takes: {who: player, square: space}
    is: >
      -20 if square == who.square else -1 if not any(opponents(who))
      else max(max(-1, 3 - distance(square, rival.square)) if rival.square != square else -1 for rival in opponents(who))

pieces:
  pawn: {of: player}
  zombie: {copies: 500, about: There are more than any map can hold.}
