### Minesweeper's words, in English.

mines-drill-question = Open a cell that is certainly safe.
mines-odds-of-getting-so = odds of getting so far
mines-lesson-rules-title = What the numbers say
mines-lesson-rules = Open every cell that has no mine. A number counts the mines in the eight cells around it. If a 1 touches just one covered cell, that is a mine, which the coach marks X. Another 1 that touches the same mine is full: it can have no other, so its other cells are safe.
mines-lesson-one-number-title = A number that is full
mines-lesson-one-number = When a number touches just as many covered cells as it counts, all are mines, marked X. When a number has all its mines, its other cells are safe. These two steps clear most of any board, so look for them first. A flag is only a reminder.
mines-lesson-1-1-title = Two 1s that share cells
mines-lesson-1-1 = If all the cells of one 1 also touch a second 1, then the mine that they hide fills both. The second 1's other cells are safe. Look for it where a wall of covered cells begins. Count only the mines still needed: a 2 that touches one known mine acts as a 1.
mines-lesson-1-2-title = A 2 beside a 1
mines-lesson-1-2 = The cells that a 2 shares with a 1 hold one mine at most. If the 2 has only one cell of its own, that is a mine, and its other mine is in the shared cells. That fills the 1, so the 1's own cells are safe. A 3 that touches one known mine acts as a 2.
mines-lesson-1-2-1-title = 1-2-1 along a wall
mines-lesson-1-2-1 = The cell in front of the 2 touches both 1s. A mine there would fill them both, and leave no place for the 2's second mine. So it is safe, and the mines lie in front of the 1s. Learn it by sight: it needs no counting.
mines-lesson-1-2-2-1-title = 1-2-2-1 along a wall
mines-lesson-1-2-2-1 = This is 1-2 from both ends. Each 2 needs a mine in the one cell that its 1 does not touch, which is the cell in front of the other 2. So both mines lie in front of the 2s. They fill the 1s, whose other cells are all safe.
mines-lesson-chain-title = Following a chain
mines-lesson-chain = When no pattern shows, suppose that a cell is a mine and follow what must come of it, from number to number. A full number clears its other cells, and one with no cell to spare needs them all. If some number ends up with too many mines or too few, the cell is safe.
mines-lesson-mine-count-title = Counting what is left
mines-lesson-mine-count = Near the end, the total is one more number, and it touches every cell. Take the mines that you can prove from the total. If the numbers need all the rest, each cell away from them is safe. Often only one way to place so many mines is left.
mines-lesson-wrong-flag-title = A flag is no proof
mines-lesson-wrong-flag = A chord, a click on a number, trusts your flags, and one wrong flag loses the game. Flag a cell only when the numbers prove it. When a position seems impossible, or has no safe cell, check each flag nearby against the numbers alone.
mines-lesson-wrong-flag-by-touch = A chord, a tap on a number, trusts your flags, and one wrong flag loses the game. Flag a cell only when the numbers prove it. When a position seems impossible, or has no safe cell, check each flag nearby against the numbers alone.
mines-lesson-worse-guess-title = Choosing a guess
mines-lesson-worse-guess = Sometimes no cell is certain. Then weigh the odds: a 1 among five cells is a 20% risk for each, and a 2 among three is 67%. A cell away from all numbers has the mines left over the cells left. A 50/50 that nothing can ever settle costs the same now or later.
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
mines-setting-left-chord-help-by-touch = A tap on a number with all its flags opens the rest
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
mines-title-short = Mines
mines-manual =
    Open every cell that has no mine. A number counts the mines in the eight cells around it. Your first cell is always safe.

    The left button opens. The right one sets a flag, to mark a cell that you know is a mine.

    When a number has all its flags, click it to open the rest around it. That is called a chord. The middle button, or both together, chords too.

    The two buttons by the board choose whether a click explores, which is to open, or flags. The face starts a new game. To call off a click, drag off the board.
mines-manual-by-pad =
    Open every cell that has no mine. A number counts the mines in the eight cells around it. Your first cell is always safe.

    Move the cursor, and open its cell or set a flag, to mark a cell that you know is a mine.

    When a number has all its flags, open it again to open the rest around it. That is called a chord.
mines-manual-by-touch =
    Open every cell that has no mine. A number counts the mines in the eight cells around it. Your first cell is always safe.

    A tap opens. A long press sets a flag, to mark a cell that you know is a mine. The two buttons choose whether a tap explores, which is to open, or flags.

    When a number has all its flags, tap it to open the rest around it. That is called a chord.

    Slide a large board with one finger, and zoom it with two.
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

# What a click risked. (?) is the mark on the cell, or on the number of a chord.
mines-risk-mine = Your cell (?) was certainly a mine.
mines-risk-chord-on-mine = Your chord opened a certain mine (?).
mines-risk-fatal = Your cell (?) was { $percent }% likely to be a mine, and was one.
mines-risk-lucky = Your cell (?) was { $percent }% likely to be a mine.
mines-risk-chord-doomed = Your chord (?) was bound to hit a mine.
mines-risk-chord-fatal = Your chord (?) was { $percent }% likely to hit a mine, and did.
mines-risk-chord-lucky = Your chord (?) was { $percent }% likely to hit a mine.
mines-risk-flags =
    { $flags ->
        [one] It trusted the ringed flag, which the numbers do not prove.
       *[other] It trusted the ringed flags, which the numbers do not prove.
    }
mines-risk-too-tangled = Your move (?) seems a guess, but the odds are too tangled to count.
mines-flaw-safe-cell = There was a safe cell to find.
mines-flaw-wrong-flag = A flag could be proved wrong.
mines-flaw-safer-guess = There was a safer guess.
mines-flaw-hasty = You guessed { $guesses } times while a cell was safe. That saves time, but at most { $percent }% of such games survive.

# How to judge a cell's odds.
mines-odds-by-number =
    { $mines ->
        [one] The lit 1 has one mine among the { $cells } dots.
       *[other] The lit { $mines } has { $mines } mines among the { $cells } dots.
    }
mines-odds-by-reduced-number = Counting X, the lit { $number } needs { $mines } more among the { $cells } dots.
mines-odds-away-from-numbers =
    The { $cells } cells that touch no number hide about { $mines ->
        [one] one mine
       *[other] { $mines } mines
    }.
mines-odds-below-numbers = Few ways to place the lit numbers' mines put one there.
mines-safer-guess = No cell was certainly safe. The ringed one was a better guess, with a risk of { $percent }%.
mines-safer-in-region = A guess had to come here, but the ringed cell had a risk of only { $percent }%.
mines-safer-by-estimate = No safe cell was found. By a rough estimate, the ringed one has a risk of { $percent }%.
mines-solution-safest = The ringed cell has the best odds: a risk of { $percent }%.
mines-guess-safest =
    { $luck ->
        [bad] Not your fault: no cell was certain, and yours (?) had the lowest risk, { $percent }%.
       *[good] No cell was certain, and yours (?) had the lowest risk, { $percent }%.
    }
mines-guess-beside-safest = No cell was certain. The ringed one had the lowest risk, { $percent }%.
mines-guess-fair =
    { $luck ->
        [bad] Yours (?) was a fair guess at { $percent }%, and unlucky.
       *[good] Yours (?) was a fair guess at { $percent }%.
    }
mines-guess-unresolvable = No cell outside the dots could ever settle them, nor could the mine count. Take such a guess at once: waiting gains nothing.
mines-guess-unresolvable-fatal = No cell outside the dots could ever settle them: not your fault. Take such a guess at once, as waiting gains nothing.
mines-guess-uncounted = No safe cell was found.

# Why the cell (?) is a mine. $others is the count of the lit numbers.
mines-mine-by-one-number =
    { $number ->
        [one] The lit 1 touches no other covered cell.
        [2] The lit 2 touches just two covered cells, so both are mines.
       *[other] The lit { $number } touches just { $number } covered cells, so all are mines.
    }
mines-mine-beside-full =
    { $others ->
        [one] The lit number is full, so its
       *[other] The lit numbers are full, so their
    } other cells hold none. That leaves the red-framed { $number } no cell to spare.
mines-mine-others-allow =
    { $others ->
        [one] The lit number allows
       *[other] The lit numbers allow
    } only { $mines ->
        [one] one mine
       *[other] { $mines } mines
    } on the dots.
mines-mine-needed = So the red-framed { $number } needs all its other cells.
mines-mine-suppose = Suppose that ? is safe.
mines-mine-overfills = The red-framed { $number } gets too many mines.
mines-mine-starves = The red-framed { $number } runs out of cells.
mines-mine-count-over = Were it safe, the lit numbers would need { $fewest }: too many.
mines-mine-count-under = Were it safe, there would be room for only { $most }: too few.
mines-mine-by-total = Every way to fit all { $mines } mines to the lit numbers has one there.
mines-mine-every-way = Every way to satisfy the lit numbers has a mine there.

# Why the ticked cell is safe. Each is also a step of a tip, and has at most 69 letters.
mines-known-by-tight-number =
    { $number ->
        [one] The red-framed 1 touches only one covered cell, so X is a mine.
        [2] The red-framed 2 touches only two covered cells, so both are mines.
       *[other] The red-framed { $number } touches only { $number } covered cells, so all are mines.
    }
mines-known-by-tight-numbers = Each X is a mine: a red-framed number has no cell to spare.
mines-known-by-number =
    { $mines ->
        [one] X
       *[other] Each X
    } is a mine, by the red-framed { $number }.
mines-known-by-numbers =
    { $mines ->
        [one] X
       *[other] Each X
    } is a mine, by the red-framed numbers.
mines-known-plainly =
    { $mines ->
        [one] X is a known mine.
       *[other] Each X is a known mine.
    }
mines-why-full =
    { $number ->
        [0] No mine touches the lit blank, so the ticked cell is safe.
        [one] The lit 1 has its mine (X), so the ticked cell beside it is safe.
       *[other] The lit { $number } has its { $number } mines (X), so the ticked cell is safe.
    }
mines-known-briefly =
    { $mines ->
        [one] The red frame proves X a mine.
       *[other] Red frames prove each X a mine.
    }

# One number of a pair. The sentences below get it as $name or $other.
mines-number-name =
    { $place ->
        [left] left { $number }
        [right] right { $number }
        [upper] upper { $number }
        [lower] lower { $number }
        [ringed] ringed { $number }
        [plain] plain { $number }
       *[lit] lit { $number }
    }
mines-subtract =
    { $mines ->
        [one] The { $name } touches one X, so it needs { $need } more: its blue tag.
       *[other] The { $name } touches { $mines } Xs, so it needs { $need } more: its blue tag.
    }
mines-subtract-row = Take from each lit number the Xs it touches. The blue tag is left.
mines-tags-make-pattern = The blue tags make a { $pattern } pattern. Which cell is safe?
mines-why-1-1-needs = Counting X, each lit number needs just 1 more.
mines-why-1-1 = The { $name } has only the dotted cells for the mine that it needs.
mines-why-1-1-briefly = The { $name } has only the dots for it.
mines-why-1-1-safe = That mine fills both numbers, so the ticked cell is safe.
mines-why-1-2-needs = Counting X, the { $name } needs 2 more, the { $other } just 1.
mines-why-1-2 = The { $name } needs two mines, and only one fits outside the dots.
mines-why-1-2-briefly = Of the two, only one fits off the dots.
mines-why-1-2-safe = The other fills the { $name }, so the tick is safe.
mines-why-1-2-1-needs = Counting X, the lit { $digits } still need 1, 2, 1.
mines-why-1-2-1-cause = Two mines side by side would give one end of the row too many.
mines-why-1-2-1 = A 1-2-1 has its mines (M) facing its ends.
mines-why-1-2-2-1-needs = Counting X, the lit { $digits } still need 1, 2, 2, 1.
mines-why-1-2-2-1-cause = A middle number can share just one mine with its end: M is the other.
mines-why-1-2-2-1 = A 1-2-2-1 has its mines (M) facing its middle.
mines-why-row-safe = The Ms fill the numbers, so the tick is safe.
mines-why-others-need =
    { $others ->
        [one] With too few other cells, the lit number needs
       *[other] With too few other cells, the lit numbers need
    } { $mines ->
        [one] a mine on a dot
       *[other] { $mines } mines on the dots
    }.
mines-why-others-fill = That fills the red-framed { $number }, so the ticked cell is safe.
mines-why-suppose = Suppose a mine on the tick.
mines-link-safe =
    { $cells ->
        [one] Then the lit { $number } is full, so { $letter } would be safe.
       *[other] Then the lit { $number } is full, so each { $letter } would be safe.
    }
mines-link-mines =
    { $cells ->
        [one] Then the lit { $number } has no cell to spare, so { $letter } would be a mine.
       *[other] Then the lit { $number } has no cell to spare, so each { $letter } would be a mine.
    }
mines-link-safe-briefly = Then a lit { $number } is full: { $letter } is safe.
mines-link-mines-briefly =
    { $cells ->
        [one] Then a lit { $number } needs a mine on { $letter }.
       *[other] Then a lit { $number } needs mines on { $letter }.
    }
mines-links =
    { $steps ->
        [one] The lit number then forces A.
        [2] The lit numbers force A, then B.
       *[other] The lit numbers force A to { $last } in turn.
    }
mines-key-needs = mines it still needs
mines-key-would-be-mine = would be a mine
mines-key-would-be-safe = would be safe
mines-why-overfills = The red-framed { $number } gets too many mines, so the tick is safe.
mines-why-starves = The red-framed { $number } runs out of cells, so the tick is safe.
mines-why-no-way = No way to satisfy the lit numbers has a mine on the ticked cell.
mines-count-left =
    { $known ->
        [0] Count the mines: the board has { $mines }.
       *[other] Count the mines: { $mines } in all, less { $known } marked X, leaves { $left }.
    }
mines-why-count-none = So every other cell is safe, such as the ticked one.
mines-why-count-used = The lit numbers need them all on the dots, so the ticked one is safe.
mines-why-count-over = With a mine on the tick, the lit numbers would take { $fewest }: too many.
mines-why-count-under = With a mine on the tick, the lit numbers allow only { $most }: too few.
mines-why-total = With a mine on the ticked cell, the mines cannot add up to { $mines }.

# What to look for next time.
mines-moral-one-number = Look for full numbers first.
mines-moral-1-1 = Look for two 1s that share cells: a 1-1.
mines-moral-1-2 = Look for a 2 beside a 1: a 1-2.
mines-moral-1-2-1 = Look for a 1-2-1 along a wall.
mines-moral-1-2-2-1 = Look for a 1-2-2-1 along a wall.
mines-moral-chain = Follow the chain from number to number.
mines-moral-mine-count = Near the end, count the mines.
mines-moral-chord = Prove a flag before you chord.
mines-moral-check-flags = Check each flag against the numbers.
mines-moral-odds = Weigh the odds: mines per cell.
mines-moral-guess = Guess where the mines per cell are fewest.
mines-moral-flags = For speed, flag only to chord.
mines-moral-clicks = Chord only where it opens cells.
mines-first-cell-was-mine = The first cell was a mine, and nothing could have told you so.
mines-review-risks =
    { $mistakes ->
        [0] No click
        [one] { $mistakes } click
       *[other] { $mistakes } clicks
    } ran a needless risk.
mines-finest-found = You found it.
mines-grade-blind = Nothing was known yet, so any cell would do.
mines-grade-flag-was-wrong = The flag on it was wrong.
mines-grade-safe-cell = Another cell is certainly safe.
mines-grade-safer-guess = Another cell has clearly better odds.
mines-grade-good-odds = No cell was certainly safe, and these odds were good enough.
mines-pace-won =
    You took { $clicks ->
        [one] { $clicks } click
       *[other] { $clicks } clicks
    }. The board needs at least { $whole } without flags (its 3BV), or about { $zini } with the best chords (its ZiNi).
mines-pace-unfinished =
    You took { $clicks ->
        [one] { $clicks } click
       *[other] { $clicks } clicks
    }. The board needs at least { $whole } without flags (its 3BV), and you had made { $solved } of those.
mines-pause = You paused for { $seconds } seconds here, though a cell was safe. How quickly can you see it now?
mines-missed-chord =
    { $clicks ->
        [one] You opened the { $cells } dotted cells one by one. The lit { $number } had its flags, so one click on it, a chord, opens them all.
       *[other] You opened the { $cells } dotted cells one by one. Flag each X, then click the lit { $number } (a chord): that opens them all in { $clicks } clicks.
    }
mines-missed-chord-by-touch =
    { $clicks ->
        [one] You opened the { $cells } dotted cells one by one. The lit { $number } had its flags, so one tap on it, a chord, opens them all.
       *[other] You opened the { $cells } dotted cells one by one. Flag each X, then tap the lit { $number } (a chord): that opens them all in { $clicks } taps.
    }
mines-waste-idle-clicks = { $count } did nothing
mines-waste-unused-flags = { $count } set flags that no chord used (ringed)
mines-waste-flags-undone = { $count } set and removed flags

# $kinds is a list of mines-waste-*.
mines-waste = Of your { $clicks } clicks, { $kinds }.
mines-tip-first = Nothing is known yet. Open any cell: this is a good one.
mines-tip-wrong-flag-count = One of your flags is wrong. Count the mines that are left.
mines-tip-wrong-flag-look = One of your flags is wrong. Look at the lit numbers.
mines-tip-safe-count = A cell is safe. Count the mines that are left.
mines-tip-unflag = Take this flag off: the cell is safe.
mines-tip-look-reduced = A cell is safe. First find the known mines beside the lit numbers.
mines-tip-look-pattern = A cell is safe. Find the { $pattern } pattern in the lit numbers.
mines-tip-tags = A blue tag is what its number still needs, besides each X.
mines-tip-look-chain = A cell is safe. Follow a chain through the lit numbers.
mines-tip-full =
    { $number ->
        [0] No mine touches the lit blank, so the ticked cell is safe.
        [one] X is a mine, so the lit 1 is full: the ticked cell is safe.
       *[other] Each X is a mine, so the lit { $number } is full: the ticked cell is safe.
    }
mines-tip-full-flag =
    { $number ->
        [0] No mine touches the lit blank: the flag under the tick is wrong.
        [one] X is a mine and fills the lit 1: the flag under the tick is wrong.
       *[other] The mines (X) fill the lit { $number }: the flag under the tick is wrong.
    }
mines-tip-guess = No cell is certain. The ringed one is the best guess: { $safety }% safe.
mines-tip-best-odds = By all the numbers, the ringed cell has the best odds: { $percent }% risk.
mines-tip-estimate = Too tangled to count. By an estimate, the ringed cell is { $safety }% safe.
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
mines-position-empty = it is empty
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

# For a screen reader.
mines-spoken-place = row { $row }, column { $column }
mines-spoken-cell = { $place }: { $content }
mines-spoken-content =
    { $kind ->
        [blank] blank
        [flag] flag
        [wrong] wrong flag
        [mine] mine
        [exploded] exploded mine
       *[covered] covered
    }
mines-spoken-mark =
    { $kind ->
        [played] your move (?)
        [tick] ticked
        [dot] dotted
        [frame] red-framed
        [cross] marked X
        [ring] ringed
        [mine] marked M
       *[lit] lit
    }
mines-spoken-tag = blue tag { $mines }
mines-spoken-would-be-mine = marked { $letter }, would be a mine
mines-spoken-would-be-safe = marked { $letter }, would be safe
mines-spoken-marked = { $cell }, { $mark }.
mines-spoken-board = Rows: { $rows }. Columns: { $columns }. Mines: { $mines }. Flags: { $flags }. Safe cells to open: { $cells }.
mines-spoken-row = Row { $row }: { $cells }.
mines-spoken-run = { $content } { $cells } times
mines-spoken-opened = Opened { $cells }. Safe cells to open: { $left }.
mines-spoken-flood = Opened { $cells } cells from { $place }. Safe cells to open: { $left }.
mines-spoken-idle = Click { $click }, on { $place }, opens nothing.
mines-spoken-flagged = { $cell }. Mines left: { $left }.
mines-spoken-flagging = Flag: a cell that you choose gets a flag.
mines-spoken-exploring = Explore: a cell that you choose is opened.
mines-spoken-star = Open the star first, at { $place }.
mines-spoken-won = Game clear, in { $time }.
mines-spoken-lost = Game over.
