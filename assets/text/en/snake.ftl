### Snake's words, in English.

snake-drill-question = Steer to safety.
snake-lesson-rules-title = Steer, eat, grow
snake-lesson-rules = The snake never stops. Steer it left or right of its heading, to the food, which makes it longer. It is over when the head meets a wall or the body. The striped cells here are a crash, and the dots are a way on. A drill waits for your first key.
snake-lesson-no-turn-title = Look ahead
snake-lesson-no-turn = Most crashes come while the eyes are on the food. Watch the cells in front of the head instead: your own body crosses your path more often the longer you are. Know which way you will turn before you get there.
snake-lesson-wrong-turn-title = Turn to the free side
snake-lesson-wrong-turn = At a wall there are two ways, and your body or a corner may take one of them. The keys mean the screen's left, right, up and down, not the snake's. As you near a wall, find the free side and put a finger on its key.
snake-lesson-late-turn-title = Do not miss the turning
snake-lesson-late-turn = A key takes effect on the next step, so press it as the head enters the cell that you want to turn in. One cell later, the way out may be behind you. Two quick keys are both kept, so you can press a double turn in one go.
snake-lesson-early-turn-title = Wait for the gap
snake-lesson-early-turn = A turn that comes one cell too soon runs into the very thing that you meant to go round. Let the head come level with the gap, and only then press. To go straight on in a drill, press the key of your heading.
snake-lesson-boxed-in-title = Choose the larger room
snake-lesson-boxed-in = When your body cuts the field in two, the turn that you take picks your room. A pocket is safe only if the body around it moves off before you have filled it. When in doubt, turn to the side where your tail is.
snake-free-cells-in-reach = free cells in reach
snake-steering = Steering...
snake-duel-manual =
    Two snakes step at once, and the one that crashes loses the round. If both do, the longer wins it.

    The arrows steer green, and W A S D orange. Against the computer, either set steers yours.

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
snake-option-mode-help = classic is in text, simple has one apple, arcade has it all, and a duel has two snakes
snake-option-width = width
snake-option-width-help = Columns of the simple field, 4 to 40
snake-option-height = height
snake-option-height-help = Rows of the simple field, 4 to 30
snake-option-maze = maze
snake-option-maze-help = The walls inside the arcade field
snake-option-wrap = wrap
snake-option-wrap-help = Leave by one edge and come back by the other
snake-option-green = green
snake-option-green-help = In a duel: a person on the arrows, or the computer at level 1 to 4
snake-option-orange = orange
snake-option-orange-help = In a duel: a person on W A S D, or the computer at level 1 to 4
snake-option-wins = wins
snake-option-wins-help = The rounds that win a duel, 1 to 9
snake-option-period = speed
snake-option-period-help = The speed, in frames a step: 1 is the fastest, 60 the slowest
snake-value =
    { $value ->
        [classic] classic
        [simple] simple
        [arcade] arcade
        [duel] duel
        [open] open
        [pillars] pillars
        [lanes] lanes
        [rooms] rooms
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
snake-speed-reading = speed:
snake-field-full = Field Full!
snake-game-over = Game Over
snake-final-score = { $score } points, length { $length }
snake-back-one-turn = back one turn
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
snake-error-mode-duel = mode duel has rules of its own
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
