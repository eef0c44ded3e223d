mines-unsolved-inconsistent = no layout of mines fits these numbers
mines-unsolved-tangled = this position is too tangled to count exactly
mines-unsolved-cancelled = cancelled
klondike-solution =
    The coach { $deed ->
        [turn] turned the waste over
        [draw] drew
        [home] sent the { $card } home
       *[move] moved the { $card }
    }, with a { $percent }% chance to win.
# "It" is the chance to win.
klondike-solution-rival =
    Had you { $deed ->
        [turn] turned the waste over
        [draw] drew
        [home] sent the { $card } home
       *[move] moved the { $card }
    }, it would fall from { $before }% to { $after }%.
klondike-grade-undone = That takes back an earlier move. Find a better one from the position itself.
klondike-grade-lowers =
    You { $deed ->
        [turn] turned the waste over
        [draw] drew
        [home] sent the { $card } home
       *[move] moved the { $card }
    }, which lowers your chance to win from { $before }% to { $after }%. There is a better move.
klondike-grade-keeps =
    You { $deed ->
        [turn] turned the waste over
        [draw] drew
        [home] sent the { $card } home
       *[move] moved the { $card }
    }, which keeps your chance to win at { $after }%.
klondike-review-won =
    From here every card was known, and you won in { $moves ->
        [one] { $moves } more move
       *[other] { $moves } more moves
    }.
klondike-review-no-win = Every card is known here, and no order of moves wins.
klondike-review-dead-end = A dead end: no order of moves turns up another card, so the game cannot be won.
klondike-review-none-found = No useful move was found here, though there may be one.
klondike-review-stock-unseen = The game stops here, but the stock still had cards that you had not seen.
klondike-review-way-on =
    The game stops here, but you could { $way ->
        [draw-to] draw to the { $next } and play it
        [draw-on] leave it, and draw on
        [home] send the { $next } home
       *[move] move the { $next } to column { $column }
    }.
klondike-review-chance-left = Your chance to win was { $percent }%.
klondike-review-summary =
    Judged only by the cards that you had seen: { $accepted } of { $scope ->
        [end] { $decisions ->
            [one] { $decisions } decision
           *[other] { $decisions } decisions
        } in the last { $moves } moves
       *[whole] { $decisions ->
            [one] { $decisions } decision
           *[other] { $decisions } decisions
        }
    } kept your chance of winning, with { $mistakes ->
        [one] { $mistakes } clear mistake
       *[other] { $mistakes } clear mistakes
    }.
klondike-hindsight-never = This deal could never be won, even with every card known.
klondike-hindsight-none-found = With every card known, no way to win this deal was found, though there may be one.
klondike-hindsight-still-winnable = With every card known, this game can still be won.
klondike-hindsight-until =
    With every card known, the deal could be won until you { $deed ->
        [turn] turned the waste over
        [draw] drew
        [home] sent the { $card } home
       *[move] moved the { $card }
    }. That does not count against you.
klondike-hindsight-none-after =
    With every card known, no win was found after you { $deed ->
        [turn] turned the waste over
        [draw] drew
        [home] sent the { $card } home
       *[move] moved the { $card }
    }, though there may be one.
klondike-tip-won = The game is won.
klondike-tip-dead-end = No useful moves left.
klondike-tip-none-found = No useful move was found, though there may be one.
klondike-tip-look-at-column = Look at column { $column }.
klondike-tip-look-at-foundation =
    Look at the foundation of { $suit ->
        [clubs] clubs
        [diamonds] diamonds
        [hearts] hearts
       *[spades] spades
    }.
klondike-tip-look-at-stock = Look at the stock.
klondike-tip-look-at-waste = Look at the waste.
klondike-tip-turn-over = Turn the waste over.
klondike-tip-draw = Draw from the stock.
klondike-tip-send-home = Move the { $card } to its foundation.
klondike-tip-move = Move the { $card } to column { $column }.
klondike-tip-no-win-left = No win is left, but there is a way to gain one more card.
klondike-tip-sure-win =
    Every card is known: there is a sure win in { $moves ->
        [one] { $moves } move
       *[other] { $moves } moves
    }.
# "It" is the stock, which the step before has pointed at.
klondike-tip-see-more = It is best to see more of it before you move.
klondike-tip-draws-away =
    The { $card } helps, { $draws ->
        [one] { $draws } draw
       *[other] { $draws } draws
    } away.
klondike-tip-turns-up = A card can be turned up there.
klondike-tip-unneeded = No column will need that card again.
klondike-tip-starts-a-way = It starts a way to turn up a card in column { $column }.
klondike-tip-worth-playing = That card is worth playing before you draw.
klondike-tip-chance = Chance to win: { $percent }%.
klondike-this-line =
    This line { $goal ->
        [win] wins in { $moves ->
            [one] { $moves } move
           *[other] { $moves } moves
        }
       *[turn-up] { $moves ->
            [one] turns up a card in column { $column }
           *[other] turns up a card in column { $column }, in { $moves } moves
        }
    }.
klondike-that-line =
    That line { $goal ->
        [win] wins in { $moves ->
            [one] { $moves } move
           *[other] { $moves } moves
        }
       *[turn-up] { $moves ->
            [one] turns up a card in column { $column }
           *[other] turns up a card in column { $column }, in { $moves } moves
        }
    }.
klondike-chance-gone = Your { $before }% chance to win was gone for good.
klondike-chance-fell = Your chance to win fell from { $before }% to { $after }%.
klondike-wrong-king = You gave an empty column to the { $card }, but the { $shown } was the one to move.
klondike-wrong-twin =
    You { $deed ->
        [turn] turned the waste over
        [draw] drew
        [home] sent the { $card } home
       *[move] moved the { $card }
    }, but the { $shown } was the better of the two.
klondike-home-too-early =
    You { $deed ->
        [turn] turned the waste over
        [draw] drew
        [home] sent the { $card } home
       *[move] moved the { $card }
    } while the { $shown } still needed a card to lie on.
klondike-stock-shifted = Taking the { $card } shifts the stock's threes, so drawing no longer brings up the { $shown }.
klondike-stock-buried =
    You { $deed ->
        [turn] turned the waste over
       *[draw] drew
    }, and now drawing no longer brings up the { $shown }, which you could use.
klondike-missed-turn-up =
    You { $deed ->
        [turn] turned the waste over
        [draw] drew
        [home] sent the { $card } home
       *[move] moved the { $card }
    }, when moving the { $shown } would have turned up a card.
klondike-better-line =
    You { $deed ->
        [turn] turned the waste over
        [draw] drew
        [home] sent the { $card } home
       *[move] moved the { $card }
    }. Better to { $way ->
        [draw-to] draw to the { $next } and play it
        [draw-on] leave it, and draw on
        [home] send the { $next } home
       *[move] move the { $next } to column { $column }
    }.
# A remedy follows a sentence about a mistake, and "it" is the card that was better or needed.
klondike-remedy-draw-for-twin = It was worth drawing for.
klondike-remedy-twin-turns-up = It turns up a card.
klondike-remedy-compare-twins = See what each one frees.
klondike-remedy-keep-it = Keep it for the columns.
klondike-remedy-use-it = Use it before it is buried.
klondike-remedy-draw-first = Draw to that one first.
klondike-remedy-look-ahead = Look ahead in the stock.
klondike-remedy-turn-up-first = Look for such moves first.
klondike-praise =
    You { $deed ->
        [turn] turned the waste over
        [draw] drew
        [home] sent the { $card } home
       *[move] moved the { $card }
    }, and were right not to { $way ->
        [draw] draw
        [home] send the { $next } home
       *[move] move the { $next } to column { $column }
    }: that would cut your chance to win from { $before }% to { $after }%.
# A card's name. The coach's sentences get it as $card, $shown, $next or $rival.
klondike-card =
    { $rank ->
        [1] ace
        [11] jack
        [12] queen
        [13] king
       *[other] { $rank }
    } of { $suit ->
        [clubs] clubs
        [diamonds] diamonds
        [hearts] hearts
       *[spades] spades
    }
# Each mines-risk-* is a clause that could stand as a sentence, and starts one as $risk. (?) is the mark on the cell.
mines-risk-wrong-flag = Your chord (?) trusted a wrong flag
mines-risk-unproved-flag = Your chord (?) trusted an unproved flag: a { $percent }% risk
mines-risk-certain-mine = Your cell (?) was certainly a mine
mines-risk-chance = Your cell (?) had a { $percent }% chance of a mine
mines-risk-uncounted = Your move (?) seems a guess (too tangled to count)
mines-moral-chord = Prove a flag before you chord.
mines-needless-guess = { $risk }; the ticked cell was safe.
mines-worse-guess = { $risk }. No cell was certain, but the lit one had only a { $percent }% chance. Weigh the odds before you guess.
mines-bad-luck = { $risk }. No cell was certain, and no guess clearly better. This loss was not your fault.
mines-forced-guess = { $risk }. No cell was certain, and no guess clearly better.
mines-uncounted-guess = { $risk }. No safe cell was found.
mines-solution-row-of-four = The lit row is a 1-2-2-1, once any mines behind or beside it are taken off. Its two mines lie in front of its 2s, and fill its 1s.
mines-solution-best-guess = No cell is certain. The lit one is the best guess, with a { $percent }% chance of a mine.
# Such as "2-3 less X is 1-2": the numbers on the board, less the mines that are marked X, make this pattern.
mines-pattern-reduced = { $numbers } less X is { $pattern }
mines-why-zero = No mine lies beside a 0.
mines-why-one-number =
    { $mines ->
        [one] The lit numbers prove the mine X, so the 1 has no other.
       *[other] The lit numbers prove the mines X, so the { $mines } has no others.
    }
# $name is a pattern such as 1-1, or mines-pattern-reduced.
mines-why-1-1 = { $name }: a mine in the shared cells fills both.
mines-why-1-2 = { $name }: the 2 needs a shared mine, which fills the 1.
mines-why-1-2-1 = { $name }: a mine that both 1s touch leaves the 2 short.
mines-why-1-2-2-1 = { $name }: a mine there cannot suit all four.
mines-why-overfilled = By the lit numbers, a mine there would overfill a { $number }.
mines-why-left-short = By the lit numbers, a mine there would leave a { $number } short.
mines-why-chain = No way of satisfying the lit numbers has a mine there.
mines-why-mine-count = With a mine there, the mines could not add up to { $mines }.
mines-moral-one-number = Look first for numbers that have all their mines.
mines-moral-pair = Compare numbers that share cells.
mines-moral-row = Look for this row along every wall.
mines-moral-chain = Suppose a mine, and follow it from number to number.
mines-moral-mine-count = Near the end, count the mines that are left.
mines-first-cell-was-mine = The first cell was a mine, and nothing could have told you so.
mines-review-risks =
    { $mistakes ->
        [0] No click
        [one] { $mistakes } click
       *[other] { $mistakes } clicks
    } ran a needless risk.
mines-finest-click = The ticked cell, which you opened, was certainly safe.
mines-grade-blind = Nothing was known yet, so any cell would do.
mines-ticked-is-safe = The ticked cell is certainly safe.
mines-grade-fatal = { $risk }.
mines-grade-lucky = { $risk }, and only happened to be safe.
mines-grade-another-is-safer = Another cell is clearly safer.
mines-grade-another-is-certain = Another cell is certain.
mines-grade-good-guess = { $risk }. No cell was certain, and this was as good a guess as any.
mines-pace-won =
    You took { $clicks ->
        [one] { $clicks } click
       *[other] { $clicks } clicks
    }. Without flags the board needs { $whole } (its 3BV), and with thrifty chords { $zini } (ZiNi).
mines-pace-unfinished =
    In { $clicks ->
        [one] { $clicks } click
       *[other] { $clicks } clicks
    } you did { $solved } of the { $whole } that the board needs without flags (its 3BV).
mines-long-pause = You paused for { $seconds } seconds here, and the ticked cell was safe.
mines-waste-idle-flags =
    { $count ->
        [one] { $count } lit flag
       *[other] { $count } lit flags
    } that no chord used
mines-waste-empty-chords =
    { $count ->
        [one] { $count } chord
       *[other] { $count } chords
    } that opened nothing
mines-waste-flags-taken-off =
    { $count ->
        [one] { $count } flag
       *[other] { $count } flags
    } set and taken off
# $kinds is a list of mines-waste-*.
mines-wasted-clicks = For speed, { $wasted } of { $clicks } clicks were wasted: { $kinds }. Flag only to chord.
mines-tip-first = Nothing is known yet. Open any cell: this is a good one.
mines-tip-wrong-flag-count = One of your flags is wrong. Count the mines that are left.
mines-tip-wrong-flag-look = One of your flags is wrong. Look at the lit numbers.
mines-tip-safe-count = A cell is safe. Count the mines that are left.
mines-tip-safe-look = A cell is safe. Look at the lit numbers.
mines-tip-unflag = Take this flag off: the cell is safe.
mines-tip-open = Open this cell.
mines-tip-must-guess = No cell is certain. You have to guess.
mines-tip-best-guess = This is the best guess: { $safety }% safe.
mines-tip-tangled = No safe cell was found, and it is too tangled to count.
mines-tip-rough-guess = By a rough estimate, this cell is { $safety }% safe.
# The players' names, which the coach's sentences get as $side and $other.
reversi-coach-black = Black
reversi-coach-white = White
reversi-praise =
    { $side }'s { $square } is { $search ->
        [exact] { $accepted ->
            [1] the best of { $moves ->
                [one] { $moves } move
               *[other] { $moves } moves
            }
           *[other] one of the { $accepted } best of { $moves } moves
        }
       *[estimate] { $accepted ->
            [1] the best of { $moves ->
                [one] { $moves } move
               *[other] { $moves } moves
            }
           *[other] one of { $accepted } good moves among { $moves }
        }, by the engine's estimate
    }: it { $outcome ->
        [draw] draws
        [win] wins by { $discs }
        [loss] loses by { $discs }
        [even] looks even
        [lead] leads by about { $discs }
       *[deficit] trails by about { $discs }
    }.
reversi-runner-up =
    The next best, { $square }, { $outcome ->
        [draw] draws
        [win] wins by { $discs }
        [loss] loses by { $discs }
        [even] looks even
        [lead] leads by about { $discs }
       *[deficit] trails by about { $discs }
    }.
# $flaw is one of the clauses reversi-flaw-*, each of which could stand as a sentence.
reversi-flaw = { $flaw }.
reversi-rejection =
    With best play { $square } { $outcome ->
        [draw] draws
        [win] wins by { $discs }
        [loss] loses by { $discs }
        [even] looks even
        [lead] leads by about { $discs }
       *[deficit] trails by about { $discs }
    }. Another move is { $search ->
        [exact] { $loss ->
            [one] { $loss } disc
           *[other] { $loss } discs
        }
       *[estimate] about { $loss ->
            [one] { $loss } disc
           *[other] { $loss } discs
        }
    } better.
# In a flaw, $played is a square or reversi-move-of-side, and $spot is a square.
reversi-flaw-gives-corner = { $played } lets { $other } take the corner { $spot } at once
reversi-flaw-misses-corner = { $played } passes up a corner
reversi-flaw-x-square = { $played } is an X-square, diagonal to the empty corner { $spot }
reversi-flaw-c-square = { $played } is a C-square, next to the empty corner { $spot }
reversi-flaw-wedge = { $played } lets { $other } wedge in at { $spot }, between two edge discs
reversi-flaw-stable-discs =
    { $played } leaves { $count ->
        [one] { $count } stable disc
       *[other] { $count } stable discs
    }
reversi-flaw-parity = { $played } opens an even region, of { $count } empty squares
reversi-flaw-mobility =
    { $played } leaves { $other } { $count ->
        [one] { $count } move
       *[other] { $count } moves
    }
reversi-flaw-frontier = { $played } leaves { $count } discs beside empty squares
reversi-flaw-key-square = { $played } leaves { $spot } to { $other }, whose best reply it is
reversi-flaw-safe-moves = { $played } leaves { $other } { $count } safe moves, not beside an empty corner
reversi-flaw-loud-move =
    { $played } turns over { $count ->
        [one] { $count } outside disc
       *[other] { $count } outside discs
    }
reversi-flaw-own-moves =
    { $played } keeps { $count ->
        [one] { $count } move
       *[other] { $count } moves
    } in reserve
reversi-move-of-side = { $side }'s { $played }
reversi-why-line = { $side }'s { $better } was better than { $played }, though no simple rule shows it.
reversi-why-does-not = { $flaw }; { $better } does not.
reversi-why-gets-there-first = { $flaw }; { $better } gets there first.
reversi-why-misses-corner = { $side }'s { $played } passes up a corner, { $better }.
reversi-why-stable-discs = { $flaw }; { $better } makes it { $count }.
reversi-why-parity = { $flaw }; { $better } gets the last move in an odd one.
# $count is of what the flaw has counted: moves, safe moves or discs.
reversi-why-leaves-fewer =
    { $flaw }; { $better } { $count ->
        [0] leaves none
       *[other] leaves only { $count }
    }.
reversi-why-loud-move =
    { $flaw }; { $better } { $count ->
        [0] turns none
       *[other] turns only { $count }
    }.
reversi-why-own-moves = { $flaw }; { $better } keeps { $count }.
reversi-cost-exact =
    With best play { $better } { $best_outcome ->
        [draw] draws
        [win] wins by { $best_discs }
       *[loss] loses by { $best_discs }
    }, { $square } { $outcome ->
        [draw] draws
        [win] wins by { $discs }
       *[loss] loses by { $discs }
    }.
reversi-cost-in-chance = Chance to win: about { $kept }% after { $better }, { $left }% after { $square }.
reversi-cost-in-discs =
    { $better } is about { $loss ->
        [one] { $loss } disc
       *[other] { $loss } discs
    } better.
reversi-moral-gives-corner = Check what your flips open up.
reversi-moral-misses-corner = A corner disc can never be turned over.
reversi-moral-x-square = A disc there often gives that corner away.
reversi-moral-c-square = A disc there can open the way to it.
reversi-moral-wedge = Beware of one-square gaps.
reversi-moral-stable-discs = Stable discs can never be turned over.
reversi-moral-parity = Play odd regions first.
reversi-moral-mobility = With few moves, a side soon has only bad ones.
reversi-moral-frontier = Such discs give the other side moves.
reversi-moral-key-square = Ask where the other side wants to play.
reversi-moral-safe-moves = Run it out of safe moves.
reversi-moral-loud-move = Play quietly: turn discs that touch no empty square.
reversi-moral-own-moves = Do not turn the discs that your next moves need.
reversi-moral-line = Play the line to see it.
reversi-review-account =
    { $side }: { $good } good of { $choices ->
        [one] { $choices } choice
       *[other] { $choices } choices
    }, { $mistakes ->
        [one] { $mistakes } mistake
       *[other] { $mistakes } mistakes
    }, accuracy { $accuracy }%.
reversi-review-not-over = The game is not over.
reversi-review-drawn = The game was drawn.
reversi-review-won = { $side } won by { $discs }.
reversi-tip-play-exact =
    Play { $square }: it { $outcome ->
        [draw] draws
        [win] wins by { $discs }
       *[loss] loses by { $discs }
    } with best play.
reversi-tip-play-estimate =
    Play { $square }: it { $outcome ->
        [even] looks even
        [lead] leads by about { $discs }
       *[deficit] trails by about { $discs }
    }.
reversi-tip-look =
    Look at the { $place ->
        [top-left] top left
        [top-right] top right
        [bottom-left] bottom left
       *[bottom-right] bottom right
    } quarter of the board.
reversi-tip-stable-discs = A move there makes { $kept } discs stable; { $rival } only { $left }.
reversi-tip-parity = A move there gets the last move in an odd region.
reversi-tip-mobility =
    A move there leaves { $other } { $kept ->
        [one] { $kept } move
       *[other] { $kept } moves
    }; { $rival } leaves { $left }.
reversi-tip-safe-moves =
    A move there leaves { $other } { $kept ->
        [one] { $kept } safe move
       *[other] { $kept } safe moves
    }; { $rival } leaves { $left }.
reversi-tip-frontier = A move there leaves { $kept } frontier discs; { $rival } leaves { $left }.
reversi-tip-loud-move =
    A quiet move there turns { $kept ->
        [one] { $kept } outside disc
       *[other] { $kept } outside discs
    }; { $rival } turns { $left }.
reversi-tip-own-moves = A move there keeps { $kept } moves in reserve; { $rival } keeps { $left }.
reversi-tip-careful = Careful: { $flaw }.
reversi-tip-all-alike =
    Every move is { $search ->
        [exact] as good
       *[estimate] about as good
    } as any other.
reversi-tip-search =
    The search finds a move there { $search ->
        [exact] { $gain ->
            [one] { $gain } disc
           *[other] { $gain } discs
        }
       *[estimate] about { $gain ->
            [one] { $gain } disc
           *[other] { $gain } discs
        }
    } better than { $rival }.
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
mines-no-board-impossible = the first cell is off the board, or the mines leave no room for it
mines-no-board-not-found = no board without guessing was found: try fewer mines
mines-no-board-not-rated = no board was found at that difficulty with these mines
# Why a game sets no record. Each console-assist-* and store-exclusion-* has room for 12 narrow letters.
console-assist-hint = tip taken
console-assist-analysis = analysed
console-assist-autopilot = autopilot
console-assist-solver = assisted
console-assist-rewind = rewound
console-assist-quick-save = quick save
console-assist-quick-load = quick load
console-assist-take-over = taken over
console-assist-restart = restarted
console-assist-edited = edited
console-assist-viewer = tape viewed
console-assist-share = shared
console-assist-speed = other speed
console-assist-frame-advance = stepped
console-option-unknown = { $name } is not an option of { $game }
console-option-of-other-mode = { $name } does not belong to mode { $mode }; choose another mode for it
# The coach's short name for a kind of mistake. Patterns such as 1-2-1 stay as they are.
console-reason =
    { $reason ->
        [rules] rules
        [line] line
        [missed-turn-up] missed-turn-up
        [wrong-column] wrong-column
        [wrong-king] wrong-king
        [home-too-early] home-too-early
        [stock-order] stock-order
        [gave-up] gave-up
        [one-number] one-number
        [chain] chain
        [mine-count] mine-count
        [wrong-flag] wrong-flag
        [worse-guess] worse-guess
        [wasted-clicks] wasted-clicks
        [misses-corner] misses-corner
        [gives-corner] gives-corner
        [x-square] x-square
        [c-square] c-square
        [mobility] mobility
        [frontier] frontier
        [loud-move] loud-move
        [safe-moves] safe-moves
        [own-moves] own-moves
        [key-square] key-square
        [wedge] wedge
        [stable-discs] stable-discs
        [parity] parity
        [no-turn] no-turn
        [wrong-turn] wrong-turn
        [late-turn] late-turn
        [early-turn] early-turn
        [boxed-in] boxed-in
       *[other] { $reason }
    }
console-level-easy = easy
console-level-medium = medium
console-level-hard = hard
console-fact =
    { $fact ->
        [player] the player's name
        [black] black's name
        [white] white's name
        [date] the date
        [event] the event
        [place] the place
        [program] the program
       *[other] the { $fact }
    }
console-facts-pair = { $first } and { $next }
# $facts is $count of console-fact, joined by console-facts-pair.
console-facts-garbled =
    { $count ->
        [one] { $facts } is not UTF-8
       *[other] { $facts } are not UTF-8
    }, so some letters are lost
# An error is a clause without a full stop. It follows a file's name and a colon, and if it has no subject, that is the file.
console-error-at-line = line { $line }: { $cause }
console-error-pair = { $first }; { $second }
console-error-no-such =
    { $kind ->
        [deal] has no deal { $index }: it holds { $games ->
            [one] { $games } deal
           *[other] { $games } deals
        }
        [layout] has no layout { $index }: it holds { $games ->
            [one] { $games } layout
           *[other] { $games } layouts
        }
       *[game] has no game { $index }: it holds { $games ->
            [one] { $games } game
           *[other] { $games } games
        }
    }
console-error-too-large =
    is larger than { $format ->
        [any] the limit
        [replay] a replay's limit
        [transcript] a transcript's limit
       *[other] { $format }'s limit
    } of { $limit }
# $name is an option as a tape or a flag spells it. Start with it: the command line puts -- before the message.
console-option-out-of-range = { $name } must be a number from { $least } to { $most }, not { $given }
console-option-default-out-of-range = { $name } must be a number from { $least } to { $most }, not the default { $default }
console-option-unknown-value = { $name } must be one of { $choices }, not { $given }
console-option-unreadable = { $name } cannot be read: { $cause }
export-cancelled = cancelled
export-wav-too-long = a WAV file holds at most 12 hours; choose a part with --from and --to
klondike-error-in-progress = there are cards on a foundation or in the waste, but only fresh deals are read, not a game in progress
klondike-error-no-format = Klondike has no format { $format }
klondike-error-column-count = a deal has { $due } columns, not { $columns }
klondike-error-column-length =
    column { $number } has { $cards ->
        [one] { $cards } card
       *[other] { $cards } cards
    }, not { $number }
klondike-error-not-numbered = { $given } is not a numbered deal such as pysolfc:12345 or kpat:24
klondike-error-pysol-number = PySolFC's deals are numbered up to { $last }
klondike-error-kpat-number = KPat's deals are numbered from 1 to { $last }
klondike-error-in-deal = in the deal that starts here, { $cause }
klondike-error-digit-count = a deck has { $digits } digits, not { $count }
klondike-error-card-code = { $given } is not a rank from 01 to 13 and a suit from 1 to 4
klondike-error-in-deal-number = deal { $number }: { $cause }
klondike-error-deal-too-long = the deal that starts here is longer than the limit of { $limit }
klondike-error-not-card = { $given } is not a card
klondike-error-doubled-and-missing = { $doubled } is there twice and { $missing } is missing
klondike-error-doubled = { $doubled } is there twice
klondike-error-missing = { $missing } is missing: there are { $count } of 52 cards
klondike-error-bad-target = a card goes to a column from 1 to 7 or to f, not to { $given }
klondike-error-bad-move = Klondike's moves are draw, move CARD TO, undo and redo
mines-mbf-no-header = is too short for an MBF header
mines-mbf-no-cells = a board of { $width }x{ $height } has no cells
mines-mbf-length =
    an MBF of { $mines ->
        [one] { $mines } mine
       *[other] { $mines } mines
    } has { $due } bytes, but this has { $bytes }
mines-mbf-mine-off-board = mine { $number }, at { $x },{ $y }, is off the { $width }x{ $height } board
mines-mbf-mine-twice = mine { $number }, at { $x },{ $y }, is there twice
mines-mbf-not-hex = { $given } is not pairs of hex digits
mines-error-position-only = a position does not say where the mines are: give it to `mines analyze`
mines-error-all-mines = every cell is a mine
mines-error-no-layout = no cell was opened, so no mines were laid
mines-error-no-format = Minesweeper has no format { $format }
mines-error-board-size = the board is { $width }x{ $height }, but must be from 1x1 to { $max_width }x{ $max_height }
mines-position-empty = is empty
mines-position-bad-size = { $given } is not a size and a mine count like 30x16x99
mines-position-too-many-mines =
    { $mines } mines do not fit in { $cells ->
        [one] { $cells } cell
       *[other] { $cells } cells
    }
mines-position-too-many-rows =
    there should be only { $rows ->
        [one] { $rows } row
       *[other] { $rows } rows
    }
mines-position-too-few-rows =
    has { $rows ->
        [one] { $rows } row
       *[other] { $rows } rows
    }, but its first line says { $height }
mines-position-bad-cell = { $given } is not 0 to 8, H (covered) or F (flagged)
mines-position-row-length =
    this row has { $cells ->
        [one] { $cells } cell
       *[other] { $cells } cells
    }, but the board is { $width } wide
mines-rows-doubt = these rows are read as more of the board above; for several boards, put each on one line with / between its rows
mines-rows-bad-cell = { $given } is neither * (a mine) nor . (safe)
mines-rows-empty-row = row { $number } is empty
mines-rows-ragged =
    row { $number } has { $cells ->
        [one] { $cells } cell
       *[other] { $cells } cells
    }, but the first has { $width }
mines-rows-none = has no rows
mines-evf-too-long = the game is longer than EVF's limit of 4 hours 39 minutes
# $format is a replay format such as RMV, or none where the file's name goes before the message.
mines-replay-cut-short = the { $format } replay is cut short
mines-replay-no-summary = the { $format } replay has no summary
mines-replay-no-events = the { $format } replay has no events
mines-replay-no-section = the { $format } replay lacks a section
mines-replay-unknown-level = the { $format } replay has the unknown level { $level }
mines-replay-unknown-event = the { $format } replay has an event of the unknown type { $kind }
mines-replay-evf-version = the { $format } replay is of version { $version }, and only 0 to { $newest } can be read
mines-replay-rmv-version = the { $format } replay is of version { $version }, and only 1 and 2 can be read
mines-replay-clone-version = the { $format } replay is of an unknown version of Minesweeper Clone
mines-replay-board-size = the { $format } replay the board is { $width }x{ $height }, but must be from 1x1 to { $max_width }x{ $max_height }
mines-replay-mine-count =
    { $format ->
        [none] promises
       *[other] the { $format } replay promises
    } { $promised } mines and has { $found }
mines-replay-mine-off-board = the { $format } replay has mine { $number } off the board
mines-replay-mine-twice = the { $format } replay has mine { $number } twice
mines-replay-too-many-events =
    { $format ->
        [none] has
       *[other] the { $format } replay has
    } more than { $most } events
mines-replay-too-long =
    { $format ->
        [none] lasts
       *[other] the { $format } replay lasts
    } longer than a tape's 24 hours
mines-replay-cell-size =
    { $format ->
        [none] has
       *[other] the { $format } replay has
    } cells of no usable size
mines-replay-unplayable =
    { $format ->
        [none] is
       *[other] the { $format } replay is
    } in the mode { $mode }, which these rules cannot play
mines-rawvf-no-board = has no line 'Board:'
mines-rawvf-expected-board = expected 'Board:', not { $given }
mines-rawvf-no-number = does not give its { $key } as a number
mines-rawvf-cut-short = ends within its board
mines-rawvf-bad-row = { $given } is not a row of { $width } cells, * or 0
mines-rawvf-bad-event = { $given } is not an event such as '1.25 lc (24 18)'
mines-error-bad-place = { $verb } takes a column and a row, counted from 0
mines-error-bad-lay = lay takes rows of * and . joined by /
mines-error-bad-move = Minesweeper's moves are open X Y, flag X Y, chord X Y and lay ROWS
mines-error-difficulty = difficulty is for boards without guesses: add no-guess
reversi-manner-resignation = by resignation
reversi-manner-time = on time
reversi-manner-forfeit = by forfeit
reversi-manner-discs =
    by { $lead ->
        [one] { $lead } disc
       *[other] { $lead } discs
    }
reversi-ending-drawn = drawn
reversi-ending-resignation =
    { $winner ->
        [black] black
       *[white] white
    } won by resignation
reversi-ending-time =
    { $winner ->
        [black] black
       *[white] white
    } won on time
reversi-ending-forfeit =
    { $winner ->
        [black] black
       *[white] white
    } won by forfeit
reversi-ending-discs =
    { $winner ->
        [black] black
       *[white] white
    } won by { $lead ->
        [one] { $lead } disc
       *[other] { $lead } discs
    }
reversi-ending-won =
    { $winner ->
        [black] black
       *[white] white
    } won
reversi-ggf-other-game = the game is { $given }, not Othello
reversi-error-board-size = the board { $given } is not 8 by 8
reversi-ggf-other-type = the type { $given } is not ordinary Reversi on 8 by 8
reversi-logistello-no-sign = { $given } does not start with + or -
reversi-logistello-left-over = { $given } is left over after the result
reversi-error-no-format = Reversi has no format { $format }
reversi-obf-parts = a position needs 64 squares and the side to move
reversi-obf-no-side = the board is not followed by the side to move, X or O
reversi-obf-length = the board has { $count } squares instead of 64
reversi-error-bad-side = the side to move is X or O, not { $given }
reversi-pgn-open-variation = a variation is not closed with )
reversi-pgn-not-closed = { $given } is not closed
reversi-pgn-bad-fen = the FEN { $given } is not eight rows of eight squares, and b or w
reversi-property-open-game = the game is not closed with )
reversi-property-expected = expected a property such as B[d3], not { $given }
reversi-property-open-value = the value { $given } is not closed with ]
reversi-property-garbled = the value of { $property } is not UTF-8, nor in a character set that the file names
reversi-record-bad-turn = { $given } is neither a square from a1 to h8 nor a pass
reversi-record-late-board = the board comes after the first move
reversi-record-at-move = move { $number }: { $cause }
reversi-record-after-end = { $square } comes after the end of the game
reversi-record-wrong-side =
    { $mover ->
        [black] it is black's turn, not white's
       *[white] it is white's turn, not black's
    }
reversi-record-cannot-pass =
    { $mover ->
        [black] black
       *[white] white
    } cannot pass, as it can play { $square }
reversi-record-cannot-play =
    { $mover ->
        [black] black
       *[white] white
    } cannot play { $square }. { $refusal }
reversi-sgf-other-game = the game is GM[{ $given }], not Othello's GM[2]
reversi-sgf-unknown-charset = the character set { $given } is not known, so the game is read as UTF-8
reversi-sgf-bad-side = the side to move is B or W, not { $given }
reversi-sgf-off-board = { $given } is not on the board
reversi-transcript-bad-words = { $given } is neither a move nor a result
reversi-transcript-remark = { $given } is passed over as a remark
reversi-transcript-likely-new = this line is read as a new game, but could go on with the one above; put each game on one line after '1.'
reversi-transcript-likely-same = this line is read as a part of the game above, but could start a new one; put each game on one line after '1.'
reversi-transcript-set-position = a transcript cannot say where a game starts; this one needs ggf, pgn or sgf
reversi-wthor-no-header = is too short for WTHOR's header
reversi-wthor-board-size = is for a board of size { $size }, not 8
reversi-wthor-cut-short = is cut short before the end of game { $index }
reversi-wthor-in-game = game { $index }, { $cause }
reversi-wthor-bad-square = { $code } is not the code of a square
reversi-error-not-square = { $given } is not a square from a1 to h8
reversi-error-bad-disc = { $square } holds { $given }, not X, O or -
reversi-error-position-parts = it needs 64 squares, a blank and the side to move
reversi-error-position-length = it has { $count } squares instead of 64
reversi-error-bad-move = Reversi's moves are place SQUARE, undo and redo
snake-error-bad-duel-move = a duel's moves are up, down, left and right, with a 2 after them for the orange snake
snake-error-bad-move = Snake's moves are up, down, left and right
snake-error-mode-duel = mode duel has rules of its own
options-seed-is-wrong = seed is wrong: { $cause }
options-seed-out-of-range = seed must be a number from 0 to { $most }
store-exclusion-imported = imported
store-exclusion-attempt = an attempt
store-exclusion-variation = a variation
store-exclusion-no-person = no player
store-exclusion-set-position = set position
store-exclusion-seen-before = seen before
store-exclusion-copy = a copy
store-exclusion-fork = a fork
store-verdict-dead-end = dead end
store-verdict-unfinished = unfinished
store-verdict-won = won
store-verdict-lost = lost
store-verdict-drawn = drawn
store-no-date = no date
# How a game stands. $result is words such as "124 moves", or figures such as 5–59 or 0:41.20.
store-summary =
    { $verdict ->
        [won] Won
        [lost] Lost
        [drawn] Drawn
        [ended] Ended
        [dead-end] Dead end
       *[unfinished] Unfinished
    }{ $form ->
        [words] , { $result }
       *[figures] { " " }{ $result }
    }
store-answer-too-short = it has too few words
store-answer-bad-time = { $word } is not a date and time
store-answer-bad-result = { $word } is not 'right' or 'wrong'
store-answer-bad-frame = { $word } is not a frame
store-answer-bad-level = { $word } is not easy, medium or hard
store-answer-bad-source = it does not end in 'tape FRAME ID' or 'lesson LEVEL'
store-passed-over = { $problem }. That is passed over.
store-answers-bad-version = version { $version } is not one that this beepcade reads
store-bad-signature = it does not start with '{ $signature }'
store-backup-answers = answers
store-backup-bookmarks = bookmarks
store-backup-settings = settings for the next start
store-backup-slots = slots
store-backup-added =
    Added { $added ->
        [one] { $added } tape
       *[other] { $added } tapes
    } to the library, which had { $present } of them already.
store-backup-furthered =
    Brought up to date: { $games ->
        [one] { $games } game
       *[other] { $games } games
    }.
store-backup-also-added = Also added: { $kinds }.
store-backup-unpacks-too-large = it unpacks to more than the limit of { $limit }
store-backup-newer = { $signature } is newer than this beepcade reads
store-backup-bad-signature = its { $signature_file } does not say '{ $signature }' and a version
store-backup-file-too-large = it is larger than the limit of { $limit }
store-backup-file-damaged = it is damaged
store-backup-stray-file = it is no part of a library
store-backup-cannot-write = cannot write to { $folder }: { $cause }
store-backup-too-deep = it lies too deep
store-backup-too-large = a backup may have { $packed }, and unpack to { $unpacked }
store-bookmark-bad-frame = { $word } is not a number of frames
store-too-many-bookmarks = a tape has at most { $most } bookmarks
# The lines of a daily game's result, for others to read. $verdict is one of store-verdict-*.
store-boast-result = { $verdict }: { $result }
store-boast-result-and-time = { $verdict }: { $result }, in { $time }
store-boast-late = played late
store-boast-streak =
    streak: { $days ->
        [one] { $days } day
       *[other] { $days } days
    }
store-boast-no-record = { $streak } ({ $why })
store-record-streak = streak
store-exported = Saved { $file }
store-cannot-export = Cannot save in { $folder }: { $cause }
store-in-file = { $file }: { $problem }
store-in-use = it is being played in another console
store-cache-damaged = { $file } is damaged. Delete it, and it will be made anew.
store-order-newest = newest
store-order-oldest = oldest
store-order-game = by game
store-order-options = by options
store-order-result = by result
store-order-title = by title
store-setting-out-of-range = it must be a number from 0 to { $most }, not { $value }
store-settings-too-large = it is larger than { $limit }
store-unknown-preference = { $game } has no preference { $name }
store-setting-left-out = { $name } is left out: { $cause }
tape-code-several = holds more than one share code
tape-code-too-large = the share code unpacks to more than a tape's limit of { $limit }
tape-code-cut-short = the share code is cut short or mistyped: copy all of it again
tape-code-mistyped = the share code is mistyped: copy it again
tape-import-empty = is empty
tape-import-unknown-format = is in no format that beepcade can import
tape-import-option-clash = has { $name } { $own }, so it cannot be given { $given }
tape-import-too-long = is longer than a tape's limit of 24 hours and 64 MiB
tape-code-damaged = the share code is mistyped, or its tape is damaged: { $cause }
tape-line-cut-off = the last line was cut off, and is left out
tape-line-garbled = the line is not UTF-8, so some letters are lost
tape-empty = this is not a tape: it is empty
tape-line-too-long = the line is longer than the limit of { $max_line_bytes } bytes
tape-line-after-end = only comments may follow 'end'
tape-name-repeated = { $name } was already given on line { $line }
tape-header-too-long = the header is longer than the limit of { $max_header_lines } lines
tape-no-game = the header names no 'game'
tape-unknown-game = game must be one of { $known }, not { $given }
tape-bad-seed = seed must be a number from 0 to { $most }, not { $given }
tape-unknown-name = { $name } is not a name that a { $game } tape knows
tape-bad-frame = expected a frame number, not { $given }
tape-frame-too-late = frame { $frame } is past the limit of 24 hours
tape-frames-decrease = frame { $frame } comes after frame { $before }, but frames never decrease
tape-bad-action = cannot read { $action }: { $cause }
tape-bad-signature = this is not a tape: it should start with 'beepcade { $format_version }'
tape-newer = format version { $version } is newer than this beepcade, which reads { $format_version }
tape-no-action = an action has to follow the frame
tape-bad-end = nothing follows end on its line
tape-bad-assist = assist takes a kind, such as hint
tape-bad-check = check takes 16 hex digits
tape-check-failed = the check at frame { $frame } failed; the last good one was at frame { $good }
tape-first-check-failed = the check at frame { $frame } failed; there was no good one before it
