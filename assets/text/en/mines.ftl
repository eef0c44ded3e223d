### Minesweeper's words, in English.

mines-drill-question = Open a cell that is certainly safe.
mines-odds-of-getting-so = odds of getting so far
mines-lesson-rules-title = What the numbers say
mines-lesson-rules = Open every cell that has no mine. A number counts the mines in the eight cells around it. If a 1 touches just one covered cell, that is a mine, marked X in the example. Another 1 that touches the same mine can have no other, so its other cells are safe.
mines-lesson-one-number-title = A number that is full
mines-lesson-one-number = When a number touches just as many covered cells as it counts, all are mines, marked X. When a number has all its mines, its other cells are safe. These two steps clear most of any board, so look for them first. A flag is only a reminder.
mines-lesson-1-1-title = Two 1s that share cells
mines-lesson-1-1 = If all the cells of one 1 also touch a second 1, then the mine that they hide fills both. The second 1's other cells are safe. Look for it where a wall of covered cells begins. Take known mines off first: a 2 beside one X counts as a 1.
mines-lesson-1-2-title = A 2 beside a 1
mines-lesson-1-2 = The cells that a 2 shares with a 1 hold one mine at most. If the 2 has only one cell of its own, that is a mine, and its other mine is in the shared cells. That fills the 1, so the 1's own cells are safe. Take known mines off first: 2-3 with a shared X is 1-2.
mines-lesson-1-2-1-title = 1-2-1 along a wall
mines-lesson-1-2-1 = The cell in front of the 2 touches both 1s. A mine there would fill them both, and leave no place for the 2's second mine. So it is safe, and the mines lie in front of the 1s. Learn it by sight: it needs no counting.
mines-lesson-1-2-2-1-title = 1-2-2-1 along a wall
mines-lesson-1-2-2-1 = This is 1-2 from both ends. Each 2 needs a mine in the one cell that its 1 does not touch, which is the cell in front of the other 2. So both mines lie in front of the 2s. They fill the 1s, whose other cells are all safe.
mines-lesson-chain-title = Following a chain
mines-lesson-chain = When no pattern shows, suppose that a cell is a mine and follow what must come of it, from number to number. If some number ends up with too many mines or too few, the cell is safe. Try it here with the ticked cell and the lit numbers.
mines-lesson-mine-count-title = Counting what is left
mines-lesson-mine-count = Near the end, the total is one more number, and it touches every cell. Take the mines that you can prove from the total. If the numbers need all the rest, each cell away from them is safe. Often only one way to place so many mines is left.
mines-lesson-wrong-flag-title = A flag is no proof
mines-lesson-wrong-flag = A chord trusts your flags, and one wrong flag loses the game. Flag a cell only when the numbers prove it. When a position seems impossible, or has no safe cell, check each flag nearby against the numbers alone. Here the ticked cell has a wrong one.
mines-lesson-worse-guess-title = Choosing a guess
mines-lesson-worse-guess = Sometimes no cell is certain. Then weigh the odds: a 1 among five cells is a 20% risk for each, and a 2 among three is 67%. A cell away from all numbers has the mines left over the cells left. Here the lit cell is the best guess.
mines-one-flag-is-wrong = One flag is wrong. Open the cell under it.
mines-nothing-is-certain-open = Nothing is certain. Open the safest cell.
mines-that-is-off-board = That is off the board.
mines-mines-are-already-laid = The mines are already laid.
mines-that-layout-has-another = That layout has another size or number of mines than this game.
mines-open-cell-takes-no = An open cell takes no flag.
mines-take-flag-off-first = Take the flag off first.
mines-that-cell-is-already = That cell is already open.
mines-no-guess-board-has = A no-guess board has to be laid first.
mines-only-open-number-can = Only an open number can be chorded.
mines-number-opens-its-neighbours = A number opens its neighbours once it has that many flags.
mines-making-board-without-guesses = Making a board without guesses...
mines-no-board = Sorry: { $cause }.
mines-there-is-no-tip = There is no tip for this position.
mines-this-board-is-already = Open the cell with the star first: it is safe.
mines-replay-cheats = the replay is in the mode 'cheat' and goes on after a mine, which these rules cannot
mines-replay-does-not-win = the replay says that it was won, but by these rules its clicks do not win
mines-nothing-to-replay = no cell was opened, so there is nothing to replay
mines-action-next-cell = next unsolved cell
mines-action-flag = flag
mines-action-flag-mode = explore or flag
mines-action-beginner = new beginner game
mines-action-intermediate = new intermediate game
mines-action-expert = new expert game
mines-setting-cell-size = cell size
mines-setting-cell-size-help = In pixels, where the board has room for it
mines-setting-left-chord = click numbers
mines-setting-left-chord-help = A left click on a number with all its flags opens the rest
mines-tagline = Read the numbers and clear the field
mines-option-width = width
mines-option-width-help = Columns, 1 to 78
mines-option-height = height
mines-option-height-help = Rows, 1 to 45
mines-option-mines = mines
mines-option-mines-help = Mines, fewer than there are cells
mines-option-first = first click
mines-option-first-help = Whether the first cell that you open clears an area around it, or is only sure to be safe
mines-option-no-guess = no guessing
mines-option-no-guess-help = Only boards that logic alone can clear
mines-option-difficulty = reasoning
mines-option-difficulty-help = Easy needs one number at a time, medium two together, hard a longer chain or the count of mines
mines-value =
    { $value ->
        [beginner] beginner
        [intermediate] intermediate
        [expert] expert
        [opening] opens an area
        [safe] is just safe
        [any] any
        [easy] easy
        [medium] medium
        [hard] hard
        [fit] fit
       *[other] { $value }
    }
mines-title = Minesweeper
mines-manual =
    Open every cell that has no mine. A number counts the mines in the eight cells around it. Your first cell is always safe.

    The left button opens. The right one sets a flag, to mark a cell that you know is a mine.

    When a number has all its flags, click it to open the rest around it. That is called a chord. The middle button, or both together, chords too.

    The two buttons above the board choose whether a click explores, which is to open, or flags. The face starts a new game. To call off a click, drag off the board.
mines-result =
    { $cells ->
        [one] { $cells } cell left
       *[other] { $cells } cells left
    }
mines-move =
    { $verb ->
        [open] open { $place }
        [flag] flag { $place }
        [chord] chord { $place }
       *[lay] lay { $place }
    }
mines-analysis = The chance of a mine, in per cent. X is certain.
mines-ghost-won = done
mines-ghost-lost = lost
mines-start-on-star = Open the star first.
mines-no-odds = No odds
mines-odds-elsewhere = others:{ $percent }%
mines-estimates = estimates
mines-explore-button = explore
mines-flag-button = flag
mines-time-reading = time:
mines-efficiency-reading = efficiency:
mines-game-clear = Game Clear
mines-game-over = Game Over
mines-pace = pace { $time }
mines-measures = 3BV (fewest clicks) { $solved }/{ $whole }, { $rate }/s
mines-clicks = efficiency { $efficiency }: { $opens } left, { $flags } right, { $chords } chord clicks
mines-efficiency = efficiency
mines-move-five-cells = move five cells
mines-beginner-to-expert = beginner to expert
mines-back-one-move = back one move
mines-tip-with-its-proof = tip, with its proof
mines-exact-odds = chance of a mine
mines-no-flags = no flags
mines-open = open
mines-unsolved-inconsistent = no layout of mines fits these numbers
mines-unsolved-tangled = this position is too tangled to count exactly
mines-unsolved-cancelled = cancelled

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
        [one] By the lit numbers X is a mine, so the 1 has no other.
       *[other] By the lit numbers each X is a mine, so the { $mines } has no more.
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
mines-no-board-impossible = the first cell is off the board, or the mines leave no room for it
mines-no-board-not-found = no board without guessing was found: try fewer mines
mines-no-board-not-rated = no board was found at that difficulty with these mines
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
mines-replay-board-size = the { $format } replay has a board of { $width }x{ $height }, which must be from 1x1 to { $max_width }x{ $max_height }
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
mines-click-count =
    { $clicks ->
        [one] { $clicks } click
       *[other] { $clicks } clicks
    }
mines-clear-the-board = clear the board
mines-setting-speed-figures = speed figures
mines-setting-speed-figures-help = A result shows 3BV, the fewest clicks that clear the board
mines-to-open-reading = safe cells to open:
mines-safe-left-reading = safe left:
mines-left-reading = mines left:
mines-left-counter = mines left
mines-time-counter = time
mines-open-a-cell = open a cell
mines-flag-a-mine = flag a mine
mines-flags-used = flags used
mines-flag-count =
    { $flags ->
        [one] { $flags } flag
       *[other] { $flags } flags
    }
mines-chord-count =
    { $chords ->
        [one] { $chords } chord
       *[other] { $chords } chords
    }
mines-drawing-bad-cell = { $given } is not * (a mine), . (safe) or s (the start)
mines-drawing-second-start = only one cell can be the start, s
mines-drawing-no-start = the board has no s for the cell to start on
mines-mine-count =
    { $mines ->
        [one] { $mines } mine
       *[other] { $mines } mines
    }
