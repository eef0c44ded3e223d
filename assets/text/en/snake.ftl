### Snake's words, in English.

snake-drill-question = Steer to safety.
snake-lesson-rules-title = Steer, eat, grow
snake-lesson-rules = The snake never stops. Steer it with the arrow keys to the apple, which makes it longer. The game is over when its head meets a wall or its body. A cross marks a crash, and dots a safe way on. In a drill the snake waits for a key.
snake-lesson-no-turn-title = Look ahead
snake-lesson-no-turn = Most crashes come while the eyes are on the food. Watch the cells in front of the head instead: your own body crosses your path more often the longer you are. Know which way you will turn before you get there.
snake-lesson-wrong-turn-title = Turn to the free side
snake-lesson-wrong-turn = At a wall there are two ways, and your body or a corner may take one of them. The keys mean the screen's left, right, up and down, not the snake's. As you near a wall, find the free side and put a finger on its key.
snake-lesson-late-turn-title = Do not miss the turning
snake-lesson-late-turn = A key takes effect on the next step, so press it as the head enters the cell that you want to turn in. One cell later, the way out may be behind you. Two quick keys are both kept, so you can press a double turn in one go.
snake-lesson-early-turn-title = Wait for the gap
snake-lesson-early-turn = A turn that comes one cell too soon runs into the very thing that you meant to go round. Let the head come level with the gap, and only then press. To go straight on when you try it, press the key of the way that the snake faces.
snake-lesson-boxed-in-title = Choose the larger room
snake-lesson-boxed-in = When your body cuts the field in two, the turn that you take picks your room. A pocket is safe only if the body around it moves off before you have filled it. When in doubt, turn to the side where your tail is.
snake-free-cells-in-reach = free cells in reach
snake-steering = Steering...
snake-duel-manual =
    Two snakes step at once, and the one that crashes loses the round. If both do, the longer wins it.

    The arrows steer the snake in the green scarf, and W A S D the orange one. Against the computer, either set steers yours.

    An apple adds three cells. After 300 steps both snakes grow without end.
snake-orange-turns = orange { $way }
snake-green-turns = green { $way }
snake-duel-of-computers = duel, level { $level } v { $other }
snake-duel-at-level = duel, level { $level }
snake-duel-of-two = duel, two players
snake-first-to-wins = first to { $wins }
snake-duel-speed = speed { $speed }
snake-steer-green = steer green
snake-steer-orange = steer orange
snake-growing = growing!
snake-growing-in = growing in:
snake-green-reading = green:
snake-orange-reading = orange:
snake-you = You
snake-arrows = Arrows
snake-match-point = Match point
snake-round = Round { $round }
snake-draw = A draw
snake-wins-match =
    { $seat ->
        [green] Green wins the match
       *[orange] Orange wins the match
    }
snake-takes-round =
    { $seat ->
        [green] Green takes the round
       *[orange] Orange takes the round
    }
snake-both-crashed = Both crashed, { $green } cells against { $orange }.
snake-rounds = Rounds: { $green }–{ $orange }
snake-cells-a-second = { $cells }/s
snake-tagline = Eat, grow, and keep out of your own way
snake-option-mode = mode
snake-option-mode-help = Classic is in text, simple has one apple, arcade stars too, a duel two snakes, a maze an exit
snake-option-width = width
snake-option-width-help = Columns of the simple field, 4 to 40
snake-option-height = height
snake-option-height-help = Rows of the simple field, 4 to 30
snake-option-maze = walls
snake-option-maze-help = The walls inside the arcade field
snake-option-wrap = open edges
snake-option-wrap-help = Leave by one edge and come back by the other
snake-option-green = green
snake-option-green-help = The snake in the green scarf: a person on the arrows, or the computer at level 1 to 4
snake-option-orange = orange
snake-option-orange-help = The orange snake: a person on W A S D, or the computer at level 1 to 4
snake-option-wins = first to
snake-option-wins-help = The rounds that win a duel, 1 to 9
snake-option-period = speed
snake-option-period-help = The speed, in frames a step: 1 is the fastest, 60 the slowest
snake-value =
    { $value ->
        [classic] classic
        [simple] simple
        [arcade] arcade
        [duel] duel
        [maze] maze
        [open] none
        [pillars] pillars
        [lanes] lanes
        [rooms] rooms
        [sudden] sudden
        [gentle] gentle
        [garden] garden
        [desert] desert
        [castle] castle
        [snow] snow
        [cave] dark cave
       *[other] { $value }
    }
snake-title = Snake
snake-manual =
    Steer the snake to the food with the keys. It grows as it eats, and dies if it meets a wall or itself. Fill the whole field to win.

    Two quick turns are both kept, and the cell that the tail is leaving is safe.

    Classic: a $ is worth 100 points and five cells. Every 25 steps bring 10 points, a cell and another $.

    Arcade: every fifth apple brings a star worth 500, which soon runs out. Droppings are fatal, and the speed rises with the score.
snake-result = { $score } points
snake-analysis = An arrow leaves a way out, a cross does not, and ? is unsure.
snake-classic-status = SCORE:{ $score }  BODY:{ $body }
snake-score-reading = score:
snake-length-reading = length:
snake-field-full = Field Full!
snake-game-over = Game Over
snake-final-score = { $score } points, length { $length }
snake-back-one-turn = undo the last turn
snake-steer = steer
snake-steer-too = steer too
snake-stop-for-tip = stop for a tip
snake-mark-safe-ways = mark the safe ways
snake-rewind = rewind
snake-cure-wait = One cell further on, that turn was safe.
snake-cure-press-sooner = Press as the head enters the cell to turn in.
snake-cure-other-way = One cell sooner it was safe; here, { $step } was.
snake-mistimed =
    { $key ->
        [up] Up
        [down] Down
        [left] Left
       *[right] Right
    } was the right key, but { $frames ->
        [one] { $frames } frame
       *[other] { $frames } frames
    } ({ $milliseconds } ms) { $when ->
        [early] too early
       *[late] too late
    }.
snake-moral-count-steps = In a pocket, count the steps.
snake-moral-look-behind = Look behind a gap before entering.
snake-moral-watch-ahead = Watch the cells ahead of the head.
snake-moral-look-first = Look at the cell before turning into it.
snake-cure-led-out = { $taken } led out.
snake-double-turn =
    A double turn: { $way ->
        [up] up
        [down] down
        [left] left
       *[right] right
    } came first.
snake-flaw-hit = { $taken } hit { $obstacle }.
snake-flaw-wasted-room =
    The snake was in the striped pocket of { $cells ->
        [one] { $cells } cell
       *[other] { $cells } cells
    }, and { $step } wasted room that it needed until the tail freed an exit.
snake-flaw-small-pocket =
    { $taken } entered the striped pocket of { $cells ->
        [one] { $cells } cell
       *[other] { $cells } cells
    }, too small to wait in until the tail frees an exit.
snake-flaw-no-way-found =
    { $taken } entered the striped pocket of { $cells ->
        [one] { $cells } cell
       *[other] { $cells } cells
    }, from which the search found no way out.

# A step's name, as a noun. The coach's sentences get it as $step.
snake-step =
    { $way ->
        [up] turning up
        [down] turning down
        [left] turning left
        [right] turning right
       *[straight] going straight on
    }

# The same where it starts a sentence, as $taken.
snake-step-as-subject =
    { $way ->
        [up] Turning up
        [down] Turning down
        [left] Turning left
        [right] Turning right
       *[straight] Going straight on
    }

# What a step runs into. The coach's sentences get it as $obstacle.
snake-obstacle-wall = the wall
snake-obstacle-dropping = a dropping
snake-obstacle-body = the body
snake-review-filled =
    The snake filled the field in { $steps ->
        [one] { $steps } step
       *[other] { $steps } steps
    }.
snake-grade-way-out = { $taken } leaves a way out.
snake-review-unavoidable = No step was found from which this crash could be avoided.
snake-crash-doomed = The snake hit { $obstacle } here, but by now no way led out any more.
snake-crash-unknown = The snake hit { $obstacle } here, but by now the search found no way out.
snake-way-vanished = { $taken } seemed to leave a way out, but one step later the search found none.
snake-way-closed-by-food = { $taken } left a way out. Then new food fell on the striped cell, and with it there was none.
snake-praise-saved-room =
    { $taken } was the only way out: { $step } wasted room in the striped pocket of { $cells ->
        [one] { $cells } cell
       *[other] { $cells } cells
    }.
snake-praise-avoided-pocket =
    { $taken } was the only way out: { $step } led into the striped pocket of { $cells ->
        [one] { $cells } cell
       *[other] { $cells } cells
    }.
snake-praise-in-time =
    { $taken } avoided { $obstacle }, with { $frames ->
        [one] { $frames } frame
       *[other] { $frames } frames
    } to spare.
snake-review-no-tight-spot = It met no tight spot.
snake-review-tight-spots =
    It got through { $passed } of { $spots ->
        [one] { $spots } tight spot
       *[other] { $spots } tight spots
    }, where a wrong step was fatal.
snake-review-summary =
    The snake made { $points } points and a length of { $length } in { $steps ->
        [one] { $steps } step
       *[other] { $steps } steps
    }.
snake-dots = The dots show the way out.
snake-tip-turning-safely =
    It is already turning { $way ->
        [up] up
        [down] down
        [left] left
       *[right] right
    }, which is safe. Steer to go on.
snake-tip-turning-into-trap =
    It is already turning { $way ->
        [up] up
        [down] down
        [left] left
       *[right] right
    }, with no way out in sight. Steer to go on.
snake-tip-all-safe = All three leave a way out, so head for the food.
snake-tip-go =
    Go { $way ->
        [up] up
        [down] down
        [left] left
       *[right] right
    }: it leaves a way out. Steer to go on.
snake-tip-try =
    Try { $way ->
        [up] up
        [down] down
        [left] left
       *[right] right
    }, though the search found no way out. Steer to go on.
snake-tip-doomed = No way leads out from here. Rewind, or steer to go on.
snake-tip-look = Look at the three cells that the head can enter.
snake-tip-hits = { $taken } hits { $obstacle }.
snake-tip-wastes-room =
    { $taken } wastes room in this pocket of { $cells ->
        [one] { $cells } cell
       *[other] { $cells } cells
    }.
snake-tip-trap =
    { $taken } enters a pocket of { $cells ->
        [one] { $cells } cell
       *[other] { $cells } cells
    }, with no way out.
snake-tip-maybe-trap =
    { $taken } enters a pocket of { $cells ->
        [one] { $cells } cell
       *[other] { $cells } cells
    }, maybe a trap.
snake-error-bad-duel-move = a duel's moves are up, down, left and right, with a 2 after them for the orange snake
snake-error-bad-move = Snake's moves are up, down, left and right
snake-rounds-ahead =
    { $side ->
        [behind] { $rounds ->
            [one] { $rounds } round behind
           *[other] { $rounds } rounds behind
        }
       *[ahead] { $rounds ->
            [one] { $rounds } round ahead
           *[other] { $rounds } rounds ahead
        }
    }
snake-fill-the-field = fill the field
snake-error-other-rules = mode names a game that has rules of its own
snake-option-start = beginning
snake-option-start-help = Sudden is at full speed near a corner; gentle is in the open, and slow for two seconds
snake-option-layout = drawn maze
snake-option-layout-help = A drawn maze, as rows joined by /. Without one, the seed makes a maze
snake-option-look = scenery
snake-option-look-help = Where the maze lies. In the cave you see only what is near
snake-option-growth = growth
snake-option-growth-help = The cells that each apple in a maze adds to the snake, 0 to 9
snake-maze-manual =
    Eat every apple. If the maze has an exit, that opens then: go into it to win. Stars are extras.

    A hedge only stops you, but a wall or any snake's body is a crash.

    Later mazes have more. Water and raised spikes are a crash, and a door needs a key. You cannot turn on ice or an arrow. Mud is slow, a bridge sinks behind you, and a portal leads to its twin.
snake-maze-win = get through
snake-maze-apples-reading = apples:
snake-maze-stars-reading = stars:
snake-maze-apples =
    { $apples ->
        [one] { $apples } apple
       *[other] { $apples } apples
    }
snake-maze-stars =
    { $stars ->
        [one] { $stars } star
       *[other] { $stars } stars
    }
snake-maze-turns =
    { $turns ->
        [one] { $turns } turn
       *[other] { $turns } turns
    }
snake-maze-bumps =
    { $bumps ->
        [0] no bumps
        [one] { $bumps } bump
       *[other] { $bumps } bumps
    }
snake-maze-ghost-won = done
snake-maze-ghost-lost = lost
snake-maze-exit-is-open = The exit is open!
snake-maze-at-hedge = Turn to go on.
snake-maze-at-door = This door needs a key.
snake-maze-won = You Made It!
snake-maze-hit-wall = You ran into a wall.
snake-maze-hit-water = You fell into the water.
snake-maze-hit-spikes = The spikes were up.
snake-maze-hit-body = You ran into your own body.
snake-maze-hit-rival = You ran into the orange snake.
snake-maze-stuck = A dead end: a snake cannot back out.
snake-maze-tip = The dots start a way to win. Steer to go on.
snake-maze-no-way = No way to win was found. Rewind, or steer to go on.
snake-layout-in-row = row { $row }: { $cause }
snake-layout-rows = a maze has { $least } to { $most } rows, not { $rows }
snake-layout-width = a maze is { $least } to { $most } cells wide, not { $cells }
snake-layout-ragged = this row is { $cells } wide, but the first is { $width }
snake-layout-bad-sign = { $given } is none of a maze's signs, which are { $known }
snake-layout-no-head = the maze has no @ for the snake's head
snake-layout-second-head = only one @ can be the snake's head
snake-layout-many-rivals = a maze has at most { $most } rivals
snake-layout-no-body = the head in column { $column } needs { $sign } beside it for its body
snake-layout-forked-body = the body forks in column { $column }: keep its bends apart
snake-layout-stray-body = the piece of body in column { $column } is joined to no head
snake-layout-lone-portal = portal { $number } needs exactly two ends, not { $ends }
snake-layout-no-goal = the maze needs an apple (a) or an exit (e), or it cannot be won
snake-with-walls = with { $walls }
snake-gentle-start = gentle start
