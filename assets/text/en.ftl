### All the words on the screen, in English. `assets/README.md` says how code names them.

## Any screen

console-what-you-pasted = What you pasted
console-list = { $first }, { $next }
console-sentences = { $first } { $next }
console-that-is-not-move = That is not a move of this game.
console-there-is-nothing = There is nothing to undo.
console-there-is-nothing-to-redo = There is nothing to redo.
console-game-has-ended = The game has ended.
console-reading-tapes = Reading the tapes...
console-one-of-all = { $number } of { $all }
console-action-up = up
console-action-down = down
console-action-left = left
console-action-right = right
console-action-act = act
console-action-menu = menu, or back
console-action-help = help
console-action-new-game = new game
console-action-undo = undo
console-action-redo = redo
console-action-hint = tip
console-action-rewind = rewind (hold)
console-action-analysis = live analysis
console-action-autopilot = autopilot
console-action-quick-save = quick save
console-action-quick-load = quick load
console-action-coach = the coach
console-action-watch = view the tape
console-action-mute = mute
console-action-fullscreen = full screen
console-action-screenshot = screenshot
console-action-quit = quit
console-action-yes = yes
console-action-no = no
console-action-share = share
console-action-challenge = share the board
console-action-paste = paste
console-action-pause = pause
console-action-restart = same game again
console-action-options = options
console-action-copy-moves = copy the moves
console-action-slots = save slots
console-action-frame-back = a frame back
console-action-frame-on = a frame on
console-action-step-on = a step on
console-action-faster = faster
console-action-slower = slower
console-no-formats = this game has no formats of its own
console-advisor-failed = { $game }'s advisor has failed. The game goes on.
console-play-again = Play again?
console-not-a-key = { $name } is not a key
console-thinking = Thinking...
console-key-clash = { $key } cannot mean both '{ $one }' and '{ $other }'
console-there-is-no-action = there is no action { $name }
console-too-many-keys = '{ $name }' has more than { $most } keys
console-person = A person
console-computer-level-level = Computer, level { $level }
console-on = on
console-off = off
console-named-value = { $name } { $value }
console-standard = standard
console-setting-up = setting up
console-viewer = the viewer
console-variations = variations
console-library = the library
console-questions = questions
console-sharing = sharing
console-tools = the tools
console-sound-off = Sound off.
console-sound-on = Sound on.
console-saved-later = { $problem } The library gets it as soon as it can.
console-cannot-mark-help = That would help with an unfinished game, but { $cause }.
console-nothing-unfinished = This cartridge has no unfinished game.
console-race-the-ghost = Race the ghost: { $result }.
console-this-tape-is-no = This tape is no longer in the library.
console-cannot-continue = Cannot continue { $file }: { $problem }
console-it-has-ended = it has ended
console-it-goes-on = It goes on as a branch, for no record.
console-setting-up-example = Setting up an example...
console-no-position-was-found = No position was found for this lesson.
console-left-out = Left out: { $only }.
console-several-left-out = Left out: { $files } files. The first: { $first }.
console-warning = Warning: { $warning }
console-challenge = A challenge!
console-challenge-with-result = A challenge! Their result: { $result }.
console-cannot-save-tape = Cannot save the tape to { $file }: { $cause }.
console-settings-not-saved = Settings are not being saved. { $place }: { $cause }
console-option-left-out = { $place }: an option of { $game } is left out: { $cause }.
console-playing-on = { $problem } Playing on.
console-game-not-saved = A game is not saved. Trying again...
console-answers-not-saved = Your answers are not saved. Trying again...
console-copied-board =
    { $kind ->
       *[code] Copied the code of this board, without the moves.
        [link] Copied the link of this board, without the moves.
    }
console-copied-moment =
    { $kind ->
       *[code] Copied the code of this game, from this moment.
        [link] Copied the link of this game, from this moment.
    }
console-copied-game =
    { $kind ->
       *[code] Copied the code of this game.
        [link] Copied the link of this game.
    }
console-copied-moves = Copied the moves.
console-cannot-copy-moves = Cannot copy the moves: { $cause }.
console-cannot-save-answers = Your answers are not being saved. { $file }: { $cause }
console-answers-from-future =
    { $answers ->
        [one] Was the clock set back? Practice passes over { $answers } answer from a later date.
       *[other] Was the clock set back? Practice passes over { $answers } answers from a later date.
    }
console-short-month =
    { $month ->
       *[1] Jan
        [2] Feb
        [3] Mar
        [4] Apr
        [5] May
        [6] Jun
        [7] Jul
        [8] Aug
        [9] Sep
        [10] Oct
        [11] Nov
        [12] Dec
    }
console-month-and-year = { $month } { $year }
console-month =
    { $month ->
       *[1] January
        [2] February
        [3] March
        [4] April
        [5] May
        [6] June
        [7] July
        [8] August
        [9] September
        [10] October
        [11] November
        [12] December
    }
console-day-and-month = { $day } { $month }
console-short-weekday =
    { $weekday ->
       *[0] Mon
        [1] Tue
        [2] Wed
        [3] Thu
        [4] Fri
        [5] Sat
        [6] Sun
    }
console-weekday =
    { $weekday ->
       *[0] Monday
        [1] Tuesday
        [2] Wednesday
        [3] Thursday
        [4] Friday
        [5] Saturday
        [6] Sunday
    }
console-weekday-and-day = { $weekday } { $day }
console-lines =
    { $first }
    { $next }
console-previous-value = previous
console-next-value = next
console-cap-space = space
console-cap-clear = clear
console-cancel = cancel
console-done = done
console-palette-colour = colour
console-palette-green = green phosphor
console-palette-amber = amber
console-palette-contrast = high contrast
console-menu = menu
console-back = back
console-choose = choose
console-change = change
console-coach = coach
console-tape = tape
console-move = move
console-with-shift = with Shift
console-won = won
console-score = score
console-time = time
console-choosing-game = Choosing a game...
console-waiting-for-disk = Waiting for the disk...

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

## The shelf

shelf-manual =
    Pick a cartridge to choose its options and play.

    The tape is always running: every game is recorded as you play it. Leave whenever you like, and continue from here.

    The library has all your tapes and records. Watch any game again, take over at any moment, or ask the coach why it was lost. Practice turns those mistakes into drills.

    In a game, hold Backspace to rewind. Rewinds and tips keep a game out of the records, and a badge says so. A result is never lost: going back from one starts a branch.
shelf-about-library = Your tapes and records
shelf-about-practice = Lessons, and drills from your own mistakes
shelf-drills-due =
    { $due ->
        [one] { $due } drill due
       *[other] { $due } drills due
    }
shelf-about-progress = Charts of your games, and what costs you most
shelf-about-opening = A tape, or a game from another program
shelf-about-settings = Sound, picture and keys
shelf-tapes-reading = tapes:
shelf-motto = the tape is always running
shelf-continue-button = ▶ continue
shelf-library = library
shelf-practice = practice
shelf-progress = progress
shelf-open = open
shelf-settings = settings
shelf-play-at-once = play at once
shelf-continue-game = continue a game
shelf-open-copied-game = open a copied game
shelf-play = play

attract-message = Demonstration. Press any key to play.

## Starting a game

options-bad-number = is wrong: { $cause }
options-bad-seed = must be a number from 0 to { $most }
options-preset = preset
options-custom = custom
options-numbering = numbering
options-number = number
options-seed = seed
options-random = random
options-about-preset = Sets several options at once
options-about-numbering = Play the game that another program knows by a number. It sets no record
options-about-seed = Type a number: the same seed and options make the same game for everyone
options-about-setting-up = Play on from any position. It sets no record
options-about-daily = Today's game, with options of its own, the same for everyone
options-about-calendar = The daily challenges that you have played or missed, and your streak
options-about-continuing = Play on where you left off
options-about-race = Play your best game again, with its ghost beside you
options-about-inverse = Right for more, and left for less
options-no-record-yet = No record with these options yet
options-type-number = Type a number.
options-best = best { $name } { $value }
options-counts = played { $played }, won { $won } ({ $share })
options-start = start
options-set-up-position = set up a position
options-daily-challenge = daily challenge
options-daily-calendar = daily calendar
options-race-your-best = race your best
options-continue-last-game = continue the last game

setting-up-nobody-could-move = Nobody could move in this position.
setting-up-play-from-here = play from here
setting-up-setting-up = Setting up

calendar-manual =
    Each day has one challenge, the same for everyone. A tick marks a day that you won, and a dot one that you played.

    The streak is the days in a row on which you played that day's challenge, won or not. A missed day can be played later. It is marked as late, and mends no streak.

    A day's result is that of its first finished game. It can be copied as a few lines that tell nothing of the board.
calendar-late = late
calendar-not-played-yet = Not played yet.
calendar-missed = Missed. Play it now, and it is marked as late.
calendar-time = time { $time }
calendar-played-late = played late
calendar-daily-challenge = daily challenge
calendar-in-a-row =
    { $streak ->
        [one] day in a row
       *[other] days in a row
    }
calendar-best-streak = best streak { $days }
calendar-days-played = days played { $days }
calendar-result-is-copied = The result is copied.
calendar-copy-result = copy result
calendar-another-month = another month
calendar-play-that-day = play that day
calendar-play = play
calendar-continue = continue
calendar-play-again = play again
calendar-daily-challenge-title = Daily challenge

## A game in play

play-analysis-off = Analysis off.
play-kept-in-library = Kept in the library, as a branch.
play-it-is-being-kept = It is being kept.
play-autopilot-on = Autopilot on. Any move of yours takes over.
play-autopilot-off = Autopilot off.
play-loaded-slot = Loaded slot { $slot }.
play-heading-with-reason = { $heading }: { $reason }
play-along-the-line = The better line, after move { $moves } of { $all }
play-unsure = (unsure)
play-ghost = ghost: { $progress }
play-let-go = Let go to play on from here.
play-steer-to-start = Steer to start.
play-autopilot-is-on = Autopilot
play-analysing = Analysing...
play-variation = A variation
play-there-is-no-move = There is no move to take back.
play-this-game-has-reached = This game has reached the limit of a tape, and cannot go on.
play-not-in-this-game = Not in this game.
play-seed-reading = seed:
play-finished = Finished
play-paused = Paused
play-daily-challenge = daily challenge
play-resume = resume
play-result = the result
play-share-this-game = share this game
play-saved-in-slot = Saved in slot { $slot }.
play-cannot-save-slot = Cannot save { $file }: { $cause }.
play-slot-is-empty = Slot { $slot } is empty.
play-best = best { $best }
play-total = total { $total }
play-both-rankings = { $first } and { $next }
play-new-record = ★ Best { $names }!
play-best-beaten = ★ best! was { $best }
play-first-win = ★ first win
play-games-played = game { $games }
play-streak = streak { $games }
play-share-won = won { $share }
play-remarks = { $first }  { $next }
play-no-record-short = no record
play-no-record = no record: { $why }
play-speed = Speed { $speed }
play-frame-with-move = Frame { $frame }, { $played }
play-frame = Frame { $frame }
play-your-try = Your try
play-right = Right!
play-not-yet = Not yet
play-deciding-moment = The deciding moment
play-mistake = A mistake
play-well-played = Well played
play-guess = A guess
play-bad-luck = Bad luck
play-hindsight-by-hidden-cards = Hindsight, by the hidden cards
play-note = A note
play-play-line = play the line
play-next-move = next move
play-move-back = move back
play-more = more
play-back-move = back a move
play-analysis = analysis
play-to-game = to the game
play-not-in-drill = Not in a drill.
play-settings = settings
play-shelf = shelf
play-frame-label = frame
play-step = step
play-play-on = play on
play-not-while-you-try = Not while you try again.
play-not-in-variation = Not in a variation.

question-sharing = Whoever has a copy of it can have a solver look at it.
question-slowing = This would slow its clock.
question-loading = This slot would let you play ahead in it.
question-viewing = The viewer, with its coach and its analysis, would help with it.
question-title = Give up the record?
question-text =
    Your game is not finished yet. { $reason }

    You can still play on, but it will set no record.
question-go-ahead = go ahead
question-keep-record = keep the record

slots-contents = { $result }, { $time }: { $variant }
slots-title = Save slots
slots-in-use = slot { $slot } is in use
slots-empty = empty
slots-damaged = damaged
slots-save = save
slots-load = load
slots-replace = replace

unsaved-games =
    { $games ->
        [one] { $games } game not saved
       *[other] { $games } games not saved
    }
unsaved-answers = Answers not saved
unsaved-spare = The only copy is among the temporary files, which may not last.
unsaved-text =
    { $problem }

    Put that right, and the console saves and quits by itself.
unsaved-quit-anyway = Quit anyway?
unsaved-quit-without-saving = quit without saving
unsaved-stay = stay

help-keys-can-be-clicked = A key in the list can also be clicked.

## The viewer

viewer-idle-time-is-skipped = Idle time is skipped.
viewer-idle-time-is-played = Idle time is played.
viewer-manual =
    A tape plays a game's inputs again, exactly. Drag the timeline, or show the controls for the frame's number and a list of the moves.

    Two marks make a clip, which loops and is what a GIF or WAV holds. Bookmarks last.

    While it stands still, click the board to try a variation. Take over to play on, on a branch. Green arrows show where branches part.

    The coach starts with the three moments that mattered most. Down and up play its line, and Enter lets you try again.
viewer-action-play = play or pause
viewer-action-to-start = the start
viewer-action-to-end = the end
viewer-action-skip-idle = skip idle time
viewer-action-hide-controls = all the controls
viewer-action-take-over = take over here
viewer-action-next-finding = next finding
viewer-action-last-finding = previous finding
viewer-action-fork = next fork
viewer-action-race = race this game
viewer-action-save-gif = save as a GIF
viewer-action-save-wav = save as a WAV
viewer-action-go-to = go to a time
viewer-action-bookmark = bookmark
viewer-action-next-bookmark = next bookmark
viewer-action-clip-start = clip from here
viewer-action-clip-end = clip to here
viewer-action-variation = try a variation
viewer-action-keep-variation = keep
viewer-title = Viewer
viewer-find-better-move = Find a better move.
viewer-coach-at-work = Going through the game...
viewer-nothing-in-game = There is nothing to point out in this game.
viewer-nothing-here = There is nothing to point out here.
viewer-whole-game = The whole game
viewer-coach = The coach
viewer-accuracy = accuracy { $accuracy }%
viewer-at-frame = { $time }  frame { $frame }
viewer-at-start = { $time }  the start
viewer-no-moves = no moves
viewer-too-many-bookmarks = A tape has at most { $most } bookmarks.
viewer-bookmark-set = Bookmark set.
viewer-bookmark-taken-away = Bookmark taken away.
viewer-bookmark-not-saved = The bookmark will not last. { $problem }
viewer-damaged-tape = This tape is damaged: { $cause }.
viewer-go-to-heading = A time, such as 1:30, or a frame
viewer-tape-ends-before-that = The tape ends before that.
viewer-type-time-such = Type a time, such as 1:30 or 12.5, or a frame's number.
viewer-no-fork = No other tape branches from this one.
viewer-no-bookmark = This tape has no bookmark yet.
viewer-no-coach-yet = The coach has not been called yet.
viewer-saving = Saving...
viewer-move-back-or-on = a move back or on
viewer-ten-seconds = ten seconds
viewer-frame-back-or-on = a frame back or on
viewer-start-end = the start, the end
viewer-speed-or-line = speed, or the line
viewer-take-over-try-again = take over, try again
viewer-to-fork-or-over = to a fork, or over
viewer-try-again = try again
viewer-play-on = play on
viewer-back-one-move = Back one move
viewer-back-one-frame = Back one frame
viewer-play-or-pause = Play or pause
viewer-on-one-frame = On one frame
viewer-on-one-move = On one move
viewer-slower = Slower
viewer-faster = Faster
viewer-idle = idle
viewer-skip-idle-time = Skip idle time
viewer-go-to-time = Go to a time or a frame
viewer-mark = mark
viewer-set-bookmark-or-take = Set a bookmark, or take it away
viewer-next-bookmark = The next bookmark
viewer-clip-starts-here = A clip starts here, and loops
viewer-clip-ends-here = The clip ends here
viewer-save-clip-or-all = Save the clip, or all, as a GIF
viewer-take-over = take over
viewer-play = play
viewer-finding = finding
viewer-other-way = other way
viewer-fork = fork
viewer-more = more
viewer-less = less
viewer-variation = variation

## The library

library-action-continue = continue
library-action-keep = keep
library-action-delete = delete
library-action-branches = branches
library-action-save-all = save all to a file
library-action-records = records
library-action-search = search
library-action-filter = by result
library-action-order = sort
library-action-mark = mark
library-action-mark-all = mark all
library-action-title = title
library-action-note = note
library-action-export = export
library-tape-is-left = The tape is left as it is: { $cause }.
library-tapes-are-left = Left as they are: { $failed } of { $all } tapes. The first: { $cause }.
library-there-is-no-deletion = There is no deletion to undo.
library-deleted =
    { $tapes ->
        [one] Deleted { $tapes } tape.
       *[other] Deleted { $tapes } tapes.
    }
library-brought-back =
    { $tapes ->
        [one] Brought back { $tapes } tape.
       *[other] Brought back { $tapes } tapes.
    }
library-filter-any = any result
library-filter-won = won
library-filter-lost = lost
library-filter-unfinished = unfinished
library-filter-barely-begun = barely begun
library-filter-kept = kept
library-hidden-reading = barely begun:
library-marked-reading = marked:
library-none-found = No tape is like that.
library-empty = Nothing here yet. Go and play!
library-how-to-type = Type, or click the keys. Enter ends.
library-all-games = all games
library-records-button = ★ records and top tens
library-has-ended = This game has ended. Watch it, and take over where you like.
library-no-branches = This game has no branches.
library-counts-in-records = counts in the records
library-seed-and-time = seed { $seed }, time { $time }
library-title = Library
library-manual =
    Every game that has a move is here. Those that you left after a move or two are under 'barely begun'. A branch is folded under its game.

    Search by game, result, date, option, title or note: expert won 2026-12, "draw 3", since:2026-06 until:2026-08.

    Mark tapes to keep, export or delete them together. A kept tape has a star, and is never deleted. A deletion can be undone for 30 days of play.

    A game counts in the records if you played it here without help, from the start, on a board that you had not seen.
library-search-heading = Game, result, date, option or words
library-is-damaged = A damaged tape is left as it is.
library-kept-tape-cannot-be = A kept tape cannot be deleted. Take its star away first.
library-delete-question =
    { $tapes ->
        [one] Delete this tape?
       *[other] Delete { $tapes } tapes?
    }
library-cuts-streak =
    { $days ->
        [one] That cuts a daily streak of { $days } day
       *[other] That cuts a daily streak of { $days } days
    }
library-holds-record =
    { $tapes ->
        [one] It holds your record for { $record }, which goes with it
       *[other] One holds your record for { $record }, which goes with it
    }
library-can-be-undone = This can be undone
library-kept-ones-stay = The kept ones stay. This can be undone
library-damaged-tape = Damaged tape
library-date-and-standing = { $date }  { $standing }
library-branch-from = → from { $time }
library-watch = watch
library-tape-game = a tape, a game
library-by-result-sort = by result, sort
library-show-fold-branches = show, fold branches
library-title-note = title, note
library-mark-mark-all = mark, mark all
library-undo-deletion = undo a deletion
library-leave-it = leave it
library-unkeep = unkeep
library-unmark = unmark
library-title-for-this-tape = A title for this tape
library-note-on-this-tape = A note on this tape

records-title = Records
records-manual =
    Each row is one set of options, the latest played first. Choose a figure to see its top ten, and one of those to watch its tape.

    A game counts if you played it here without help, from the start, on a board that you had not seen. One that you gave up for a new game counts as not won.
records-games = games
records-won = won
records-streak = streak
records-none-yet = None yet.
records-top-ten-by = Top ten by { $ranking }: { $variant }
records-none-counts = No game that counts has been played yet.
records-streak-legend = Streak: now/best
records-top-ten = top ten
records-watch = watch
records-more = more ▶
records-tapes = the tapes
records-tapes-label = tapes

picker-title = Open
picker-manual =
    Open a tape, a file with a share code, a game from another program, or a whole library that was saved to one file.

    A code, a link, a transcript or a deal can also be pasted, on any screen.
picker-more = { $sheet } of { $sheets }, more ▶
picker-folder-above = ↑ the folder above
picker-open = open

collection-title = Open
collection-manual = This file holds several games. Choose one to watch it, and to hear the coach on it.
collection-bad-game = Game { $index }: { $cause }
collection-games =
    { $games ->
        [one] { $games } game
       *[other] { $games } games
    }
collection-another-sheet = another sheet
collection-tenth-of-file = a tenth of the file
collection-watch = watch
collection-earlier = earlier
collection-later = later

## Practice and progress

practice-this-example = This example
practice-coachs-word = (the coach's "{ $reason }")
practice-title = Practice
practice-manual =
    The coach goes through your games, and each mistake that had a clearly better move becomes a drill. Any move that is good enough is accepted.

    A drill that you miss, or take a tip for, returns tomorrow. One that you get right returns after 3 days, then 7, 16, 35 and more, turned or mirrored where the game allows.

    A lesson explains one idea, and has endless drills that get harder as you get them right. Once you have tried it, it returns too.

    Drills never count in the records.
practice-are-due =
    { $due ->
        [one] drill is due
       *[other] drills are due
    }
practice-all-done =
    { $days ->
        [0] All done. More return today.
        [1] All done. More return tomorrow.
       *[other] All done. More return in { $days } days.
    }
practice-none-yet = Finish a game, and its mistakes become drills. Or begin with a lesson.
practice-all-own = They come from your own games.
practice-some-own = { $own } from your games, { $others } from lessons.
practice-backlog =
    { $games ->
        [one] The coach has { $games } game to go through.
       *[other] The coach has { $games } games to go through.
    }
practice-gone =
    { $drills ->
        [one] Passed over, with no tape: { $drills } drill.
       *[other] Passed over, with no tape: { $drills } drills.
    }
practice-about-progress = Charts, and what costs you most
practice-lessons-of = The lessons of { $game }
practice-about-stars = A star for each level: easy, medium, hard
practice-no-drill-is-due = No drill is due. Each lesson has endless ones.
practice-passed-over = A drill is passed over. { $problem }
practice-your-game = your game
practice-drill-number = drill { $number }
practice-game-is-replayed = Its game is being played again.
practice-answer = The answer
practice-setting-up = Setting up...
practice-right-with-tip = With a tip, it returns tomorrow.
practice-due-in =
    { $days ->
        [0] due today
        [1] due tomorrow
       *[other] due in { $days } days
    }
practice-what-you-have-learnt = what you have learnt
practice-score = { $right } of { $answered } right
practice-to-go =
    { $due ->
        [one] ▶ { $due } drill to go
       *[other] ▶ { $due } drills to go
    }
practice-try-it-yourself = try it yourself
practice-lesson = the lesson
practice-more-on-this-example = more on this example
practice-rules = rules
practice-start-sitting = ▶ start a sitting
practice-your-progress = your progress
practice-choose-or-go-on = choose, or go on
practice-tip-or-answer = tip, or the answer
practice-try-drill-again = try a drill again
practice-play-line = play the line
practice-end = end
practice-try-again = try again
practice-answer-label = the answer
practice-its-lesson = its lesson

progress-title = Progress
progress-manual =
    The charts have the games that count in the records, for one set of options. Each mark is a game, full if it was won. The line is their running mean, and the figure on each tab the mean of them all.

    Choose a mark to open its tape with the coach.

    Under the chart are the reasons for your mistakes that have cost most, with any options. Choose one for its lesson and its drills, your own mistakes first.
progress-no-drills-yet = no drills yet
progress-drills-right = drills: { $right } of { $answered } right
progress-no-games = Finish a game without help, and it will be here.
progress-no-figure = No game of these has this figure yet.
progress-chart = chart
progress-costs = What costs you most
progress-no-mistakes = The coach has found no mistakes yet.
progress-times = { $times }x
progress-about-line = The line is the mean of the last { $games } games
progress-show = show
progress-game-result = { $date }: { $result }
progress-game-figure = { $date }: { $verdict }, { $name } { $value }
progress-open = open
progress-cost =
    { $mistakes ->
        [one] { $reason }: { $mistakes } mistake; { $drills }
       *[other] { $reason }: { $mistakes } mistakes; { $drills }
    }
progress-drill = drill
progress-about-calendar = The days played, and your streak
progress-play = play
progress-games =
    { $games ->
        [one] { $games } game; { $drills }
       *[other] { $games } games; { $drills }
    }
progress-change = change
progress-backlog-reading = games to review:
progress-no-games-yet = no games yet
progress-drills-heading = Drills
progress-none-yet = none yet
progress-accuracy = accuracy
progress-weeks = 4 weeks
progress-months = 6 months
progress-all-time = all time
progress-leap-along-chart = leap along the chart
progress-daily-calendar = daily calendar

## Settings

settings-all-keys-are-usual = All keys are the usual ones now.
settings-console = the console
settings-use-of-key = '{ $meaning }' in { $screen }
settings-other-use = { $first }, or { $next }
settings-key-is-lost = { $key } no longer means { $lost }.
settings-keys-of = the keys of { $screen }
settings-press-key = press a key
settings-on-to-keys-of = the keys of { $screen } ▶
settings-press-key-for = Press the key for '{ $meaning }'.
settings-title = Settings
settings-manual =
    Settings take effect at once and are kept in settings.toml, which you may also edit.

    None of them changes what a tape does.

    Reduced motion leaves out the gliding, turning and bouncing, and the demonstration on the shelf.

    The arrows, hjkl, Enter and Esc always keep their meaning. A key that you give to one of their commands works as well.
settings-volume = volume
settings-scale = scale
settings-palette = palette
settings-scanlines = scanlines (from ×2)
settings-reduced-motion = reduced motion
settings-deck = four-colour deck
settings-automatic = automatic
settings-games = the games
settings-all-back-to-usual = all back to the usual keys
settings-games-own-settings = the games' own settings
settings-key-bindings = key bindings

## Snake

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

## Minesweeper

mines-drill-question = Open a cell that is certainly safe.
mines-odds-of-getting-so = odds of getting so far
mines-lesson-rules-title = What the numbers say
mines-lesson-rules = Open every cell that has no mine. A number counts the mines in the eight cells around it. Above, a lit 1 touches just one covered cell, so that is a mine: X. Another 1 touches the same mine and can have no other, so the ticked cell is safe.
mines-lesson-one-number-title = A number that is full
mines-lesson-one-number = When a number has just as many covered cells as it counts, all are mines: X. When a number has all its mines, its other cells are safe. These two steps clear most of any board, so look for them first. A flag is only a reminder: the numbers are the proof.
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
mines-this-board-is-already = This board is already laid: start on the star.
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
mines-setting-left-chord = left chord
mines-setting-left-chord-help = The left button chords on a number
mines-tagline = Read the numbers and clear the field
mines-option-width = width
mines-option-width-help = Columns, 1 to 78
mines-option-height = height
mines-option-height-help = Rows, 1 to 45
mines-option-mines = mines
mines-option-mines-help = Mines, fewer than there are cells
mines-option-first = first
mines-option-first-help = The first cell opens an area, or is only sure to be safe
mines-option-no-guess = no-guess
mines-option-no-guess-help = Only boards that logic alone can clear
mines-option-difficulty = logic
mines-option-difficulty-help = Easy needs one number at a time, medium 1-1 or 1-2, hard a chain or the mine count
mines-value =
    { $value ->
        [beginner] beginner
        [intermediate] intermediate
        [expert] expert
        [opening] opening
        [safe] safe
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

    Flag the cells that you know are mines. When a number has all its flags, click it to open the rest around it: a chord.

    The left button opens on release, so drag off the board to cancel. The right button flags. The middle button, or both together, chords.

    3BV is the fewest clicks that clear the board. Efficiency is 3BV over your clicks.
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
mines-ghost-playing = { $cells } to go
mines-ghost-won = done
mines-ghost-lost = lost
mines-start-on-star = Start on the star.
mines-no-odds = No odds
mines-odds-elsewhere = others:{ $percent }%
mines-estimates = estimates
mines-explore-button = explore
mines-flag-button = flag
mines-time-reading = time:
mines-efficiency-reading = efficiency:
mines-remain-reading = remain:
mines-bombs-reading = bombs:
mines-flags-reading = flags:
mines-game-clear = Game Clear
mines-game-over = Game Over
mines-pace = pace { $time }
mines-measures = 3BV/s { $rate }  efficiency { $efficiency }
mines-clicks = clicks: { $left } left, { $right } right, { $chord } chord
mines-efficiency = efficiency
mines-move-five-cells = move five cells
mines-open-or-chord = open, or chord
mines-beginner-to-expert = beginner to expert
mines-back-one-move = back one move
mines-tip-with-its-proof = tip, with its proof
mines-exact-odds = exact odds
mines-no-flags = no flags
mines-open = open
mines-open-mode = open mode
mines-flag-mode = flag mode
mines-odds = odds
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

## Reversi

reversi-drill-question = Find the best move.
reversi-lesson-rules-title = Outflank and turn over
reversi-lesson-rules = Place a disc so that a straight line of the other colour lies between it and another of yours. Every such line turns over. A side with no move passes, and when neither has one, more discs win. In the last moves, count what you turn and what the reply turns back.
reversi-lesson-misses-corner-title = Take a corner
reversi-lesson-misses-corner = A disc in a corner can never be outflanked, and it makes the discs that you build from it safe too. So when a corner is on offer, look at it first. Leave it only if it will still be there later, or if it lets the opponent into an edge.
reversi-lesson-gives-corner-title = Give no corner away
reversi-lesson-gives-corner = Before each move, look along the three lines that lead to each empty corner: two edges and a diagonal. If the disc beside the corner would be yours, with one of theirs further along the line, they take the corner at once.
reversi-lesson-x-square-title = The X-square
reversi-lesson-x-square = The square diagonally beside an empty corner is an X-square. A disc there soon gives the corner away: the opponent needs only one disc further along that diagonal, and has the whole game to get it. Early on, almost any other move is better.
reversi-lesson-c-square-title = The C-square
reversi-lesson-c-square = The two edge squares beside an empty corner are C-squares. A disc there is a target: whoever plays next to it along the edge may force you to give up the corner. Take one only when you can see how that edge will end.
reversi-lesson-mobility-title = Leave them few moves
reversi-lesson-mobility = Until near the end, the count of discs means little. The count of moves means much: a side that runs out of safe ones has to give up a corner. Of two moves, prefer the one that opens fewer new squares to the opponent.
reversi-lesson-frontier-title = Keep a small frontier
reversi-lesson-frontier = Your discs beside empty squares are your frontier. They are what the opponent outflanks, so each one gives them moves. Stay in the middle, and let the opponent's discs lie around yours. Above all, build no long wall.
reversi-lesson-loud-move-title = Play quietly
reversi-lesson-loud-move = A quiet move turns only discs that are inside the crowd, with no empty square beside them. A loud one turns discs on the outside, and each becomes a new way in for the opponent. Look for the move that changes the outline least.
reversi-lesson-safe-moves-title = Count the safe moves
reversi-lesson-safe-moves = A move beside an empty corner is one that nobody wants to make, so leave those out when you count. What matters is how many other moves the opponent has. Take them away one by one, and the corners come by themselves.
reversi-lesson-own-moves-title = Keep moves in hand
reversi-lesson-own-moves = You can move only by outflanking the opponent's frontier. When you turn those discs over, your own moves go with them. Before you play, ask what you could play next, and leave their wall standing for as long as you can.
reversi-lesson-key-square-title = Take the key square
reversi-lesson-key-square = Sometimes one square is the best move for both sides. Whoever gets there first gains twice: a good move made, and one denied. Ask what the opponent would most like to play, and see whether you can play there yourself.
reversi-lesson-wedge-title = The wedge
reversi-lesson-wedge = A disc played into a gap between two of yours on an edge is a wedge. It cannot be turned along that edge, and from there it can reach for the corners on either side. Leave no gap of one square that the opponent can enter.
reversi-lesson-stable-discs-title = Discs that cannot turn
reversi-lesson-stable-discs = A disc is stable when no line can ever outflank it: a corner, an edge that runs from a corner, and whatever is packed behind them. Only these are sure to count at the end. Late in the game, prefer the move that adds most of them.
reversi-lesson-parity-title = Have the last move
reversi-lesson-parity = Near the end the empty squares fall into small regions. The last disc in a region is seldom turned back. Play into one with an odd number of empty squares, and the last move there is yours. Let the opponent open the even ones.
reversi-lesson-line-title = Count to the end
reversi-lesson-line = Sometimes no rule of thumb helps, and you have to count. For each move, follow the best reply, and then yours, to the last square. Add the discs that you keep, not those that you turn for a moment. Start with few empty squares.
reversi-side-s-chance = { $side }'s chance to win
reversi-that-square-is-taken = That square is taken.
reversi-disc-must-outflank-at = A disc must outflank at least one line.
reversi-rematch-follows-end = A rematch follows the end of the game.
reversi-it-is-computers-turn = It is the computer's turn.
reversi-you-have-no-move = You have no move to undo.
reversi-first-game = A first game against the computer
reversi-recent-games = You won { $won } of your last { $played } at level { $level }
reversi-play-level = ▶ play level { $next }
reversi-action-next-move = next legal move
reversi-action-type-square = type a square
reversi-action-rematch = rematch, colours swapped
reversi-setting-dots = dots
reversi-setting-dots-help = Show the legal moves, and what each would turn over
reversi-two-players = Two players
reversi-computer-as-black = Computer, level { $level }, as black
reversi-two-computers = Level { $black } v level { $white }
reversi-with-balanced-opening = { $players }, balanced
reversi-tagline = Outflank, turn over, and end with more discs
reversi-option-black = black
reversi-option-black-help = Moves first: a person, or the computer at level 1 to 10
reversi-option-white = white
reversi-option-white-help = Moves second: a person, or the computer at level 1 to 10
reversi-option-opening = opening
reversi-option-opening-help = Balanced starts after eight random moves that favour neither side
reversi-option-position = position
reversi-option-position-help = 64 of X, O and - from a1 to h8, a blank, and the side to move
reversi-value =
    { $value ->
        [standard] standard
        [balanced] balanced
       *[other] { $value }
    }
reversi-title = Reversi
reversi-manual =
    Place a disc so that a straight line of the other colour lies between it and another of yours. Every such line turns over. The dots show where you may play.

    A side that has no move passes. When neither has one, more discs win.

    A corner can never be turned over, so be slow to play beside an empty one.

    To type a square, press its letter and then its digit. Since h moves the cursor, start with / for that column: /h3.
reversi-analysis = Each move's lead at the end; '=' marks exact ones.
reversi-game-over = game over
reversi-typing-square = Square: { $typed }_
reversi-after-pass =
    { $side ->
        [black] No move for white: black again.
       *[white] No move for black: white again.
    }
reversi-between-two-players = Two players.
reversi-opening-diagonal = Diagonal
reversi-opening-snake = Snake
reversi-opening-heath = Heath
reversi-opening-raccoon-dog = Raccoon Dog
reversi-opening-cow = Cow
reversi-opening-chimney = Chimney
reversi-opening-buffalo = Buffalo
reversi-opening-wing = Wing
reversi-opening-parallel = Parallel
reversi-opening-perpendicular = Perpendicular
reversi-opening-mimura = Mimura
reversi-opening-shaman = Shaman
reversi-opening-inoue = Inoue
reversi-opening-rose = Rose
reversi-opening-horse = Horse
reversi-opening-no-cat = No-Cat
reversi-opening-italian = Italian
reversi-opening-cat = Cat
reversi-opening-tiger = Tiger
reversi-opening-stephenson = Stephenson
reversi-opening-no-kung = No-Kung
reversi-opening-compoth = Comp'Oth
reversi-opening-leaders-tiger = Leader's Tiger
reversi-opening-brightwell = Brightwell
reversi-opening-rose-bill = Rose-Bill
reversi-opening-aubrey = Aubrey
reversi-lead-solved = expected lead, solved
reversi-lead-at-depth = expected lead, depth { $depth }
reversi-best-line = best { $moves }
reversi-action-change-turn = side to move
reversi-action-reset-board = reset
reversi-editor-manual =
    A click, or Enter, turns a square from empty to black, to white, and to empty again. The right button goes the other way round.

    The players are those of the options. A game from here sets no record.
reversi-setting-up = setting up
reversi-turn-button =
    { $side ->
        [black] Black to move
       *[white] White to move
    }
reversi-to-move =
    { $side ->
        [black] black to move
       *[white] white to move
    }
reversi-white-reading = WHITE:
reversi-black-reading = BLACK:
reversi-lead-in-discs = lead in discs
reversi-result-title =
    { $winner ->
        [black] Black wins
        [white] White wins
       *[nobody] A draw
    }
reversi-you = You
reversi-black-player = Black
reversi-white-player = White
reversi-has-the-turn = to move
reversi-balanced-opening = A balanced opening
reversi-moves = moves
reversi-after-move = { $sign } after { $square }
reversi-count-moves =
    { $side ->
        [black] black's moves
       *[white] white's moves
    }
reversi-count-reserve =
    { $side ->
        [black] black's reserve
       *[white] white's reserve
    }
reversi-count-frontier =
    { $side ->
        [black] black's frontier
       *[white] white's frontier
    }
reversi-count-stable =
    { $side ->
        [black] black's stable
       *[white] white's stable
    }
reversi-side-wins =
    { $side ->
        [black] black wins
       *[white] white wins
    }
reversi-drawn = a draw
reversi-has-to-pass =
    { $side ->
        [black] black has to pass
       *[white] white has to pass
    }
reversi-lead = lead
reversi-place-disc = place a disc
reversi-best-move = the best move
reversi-every-moves-score = every move's score
reversi-rematch-other-side = rematch, other side
reversi-again = again
reversi-swap = swap
reversi-place = place
reversi-scores = scores
reversi-change-square = change the square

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

## Klondike

klondike-drill-question = Find the best move.
klondike-lesson-rules-title = Build down, send home
klondike-lesson-rules = Send every card home to its foundation, from the ace up. In the columns, build down in alternating colours; only a king fills an empty one. A face-down card turns up when it is uncovered, and the stock has the rest. Drag a card, or click it and then its place.
klondike-lesson-rules-question = Move a card so that another turns up.
klondike-lesson-missed-turn-up-title = Turn cards up first
klondike-lesson-missed-turn-up = A game is won by turning up its face-down cards. The stock will come round again, but the place that a buried column needs may not. Before you draw or play from the waste, look for a move that turns up a card.
klondike-lesson-wrong-column-title = The better of two twins
klondike-lesson-wrong-column = Two cards of one rank and colour fit the same place, and only one can have it. Move the one that frees more: from the column with more face-down cards, or the one whose going makes room for a king that is waiting.
klondike-lesson-wrong-king-title = The right king
klondike-lesson-wrong-king = An empty column takes one king, and keeps it until the end. Choose the king that uncovers face-down cards, or the one of the colour that your buried queens and jacks can follow. If neither helps yet, leave the column empty.
klondike-lesson-home-too-early-title = Not every card goes home
klondike-lesson-home-too-early = A card at home holds nothing in the columns. A red 5 is the only place for a black 4, so keep it while a black 4 may still need it. Aces and 2s can always go. Any other is safe once both lower cards of the other colour are home.
klondike-lesson-stock-order-title = The order of the stock
klondike-lesson-stock-order = In draw 3 you reach only every third card, and each card that you take shifts all those behind it. So a move from the waste can bury the card that you need, or bring it up. Go through the stock once, and then choose what to take.
klondike-lesson-gave-up-title = Before you give up
klondike-lesson-gave-up = A game that looks stuck often is not. Try moving part of a column to its twin, to free a card that can go home. Try bringing a card back from a foundation, to hold one that blocks you. Then go through the stock once more.
klondike-lesson-gave-up-question = It is not over. Find the way on.
klondike-lesson-line-title = Think a few moves on
klondike-lesson-line = Some moves are good only for what comes after them. Pick the face-down card that you most want, and work backwards: what must move to free it, and what does that card need to lie on? Make no move that is in that plan's way.
klondike-fair-chance-to-win = Fair chance to win
klondike-stock-and-waste-are = The stock and the waste are empty.
klondike-stock-is-empty = The stock is empty, and Vegas allows no more passes.
klondike-that-card-cannot-be = That card cannot be picked up.
klondike-foundation-takes-one-card = A foundation takes one card at a time.
klondike-foundation-is-built = A foundation is built in order, from the ace up.
klondike-there-is-no-such = There is no such column.
klondike-empty-column-takes-only = An empty column takes only a king.
klondike-column-takes-next-lower = A column takes the next lower rank in the other colour.
klondike-looking-for-useful-move = Looking for a useful move...
klondike-looking-at-hidden-cards = Looking at the hidden cards...
klondike-solving = Solving...
klondike-no-winnable-deal = No winnable deal of that kind was found.
klondike-judging-by-hidden-cards = Judging by the hidden cards, you can still win from here.
klondike-back-to-last-winnable =
    { $back ->
        [one] Back { $back } move: by the hidden cards, the last winnable position.
       *[other] Back { $back } moves: by the hidden cards, the last winnable position.
    }
klondike-back-to-known-winnable =
    { $back ->
        [one] Back { $back } move: the last position known to be winnable.
       *[other] Back { $back } moves: the last position known to be winnable.
    }
klondike-judging-by-hidden-cards-this = Judging by the hidden cards, this deal could never be won.
klondike-solver-found-no-winnable = The solver found no winnable position, but is not sure.
klondike-no-card-can-go = No card can go home now.
klondike-turn-every-card-up = Turn every card up first, and clear more of the stock.
klondike-there-is-no-waste = There is no waste card to take, and the stock is empty.
klondike-there-is-no-waste-card = There is no waste card to take: draw one first.
klondike-there-is-no-card = There is no card to take there.
klondike-nothing-there-has-anywhere = Nothing there has anywhere to go.
klondike-action-column-1 = column 1
klondike-action-column-2 = column 2
klondike-action-column-3 = column 3
klondike-action-column-4 = column 4
klondike-action-column-5 = column 5
klondike-action-column-6 = column 6
klondike-action-column-7 = column 7
klondike-action-waste = the waste
klondike-action-draw = draw
klondike-action-send = send to best place
klondike-action-send-home = to its foundation
klondike-action-finish = finish for me
klondike-action-back-to-winnable = back to winnable
klondike-action-all-home = all that can go home
klondike-setting-one-click = one click
klondike-setting-one-click-help = One click moves a card to its best place
klondike-setting-auto-home = auto home
klondike-setting-auto-home-help = Cards that no column can need go home by themselves
klondike-setting-card-back = card back
klondike-setting-card-back-help = The backs of the cards
klondike-setting-left-handed = left handed
klondike-setting-left-handed-help = The stock and the foundations change sides
klondike-setting-vegas-total = vegas total
klondike-setting-vegas-total-help = Vegas keeps a running total from deal to deal
klondike-deals =
    { $winnable ->
       *[no] as they fall
        [any] winnable
        [easy] winnable, easy
        [medium] winnable, medium
        [hard] winnable, hard
    }
klondike-with-vegas = Vegas
klondike-no-score = no score
klondike-with-draw = draw { $cards }
klondike-tagline = Build all four suits from ace to king
klondike-option-draw = draw
klondike-option-draw-help = Cards turned from the stock at a time
klondike-option-scoring = scoring
klondike-option-scoring-help = Vegas also limits the passes through the stock
klondike-option-winnable = deals
klondike-option-winnable-help = Any deal, or only those that the solver has won, and how hard
klondike-option-deal = deal
klondike-option-deal-help = The 52 cards: the columns from the left, then the stock
klondike-value =
    { $value ->
        [standard] standard
        [vegas] vegas
        [none] none
        [blue] blue
        [red] red
        [violet] violet
        [gold] gold
       *[other] { $value }
    }
klondike-title = Klondike
klondike-manual =
    Send every card home to its foundation, from the ace up to the king.

    In the columns, build down in alternating colours. Any face-up part of a column can move, and only a king can fill an empty one. Draw from the stock for more cards.

    Drag a card, or click it and then its target. A double click finds its place; the right button sends it home.

    Tips go by the cards you have seen; 'can I still win?' peeks. Both mark the game as assisted.
klondike-result-won = { $moves } moves
klondike-result-lost = { $cards } of 52 home
klondike-move-home = { $card } home
klondike-move-to-column = { $card } to { $to }
klondike-analysis = The lamp looks at the hidden cards. The fair chance does not.
klondike-waste-is-turned-over = The waste is turned over: it is the stock again.
klondike-stock-is-empty-title = The stock is empty.
klondike-perhaps-dead-end = A dead end?
klondike-fair-chance = fair
klondike-lamp-winnable = winnable
klondike-lamp-lost = lost
klondike-lamp-not-known = not known
klondike-better-label = better
klondike-played-label = played
klondike-won-in = { $moves } moves in { $time }
klondike-you-win = You Win!
klondike-dead-end-cause = No card can be turned up or sent home any more.
klondike-dead-end-title = Dead End
klondike-stock-reading = stock:
klondike-redeals-reading = redeals left:
klondike-moves-reading = moves:
klondike-score-reading = score:
klondike-time-reading = time:
klondike-stock-label = stock
klondike-waste-label = waste
klondike-white-comes-up = white: comes up
klondike-grey-is-skipped = grey: is skipped
klondike-solver-finds-no-win = The solver finds no win from here.
klondike-no-useful-move = No useful move is found.
klondike-pick-up-put-down = pick up, put down
klondike-column-waste = a column, the waste
klondike-can-i-still-win = can I still win?
klondike-moves = moves
klondike-same-deal = same deal
klondike-new-deal = new deal
klondike-go-back = go back
klondike-put = put
klondike-take = take
klondike-send = send
klondike-winnable = winnable?
klondike-finish = finish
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

## Tapes and files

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

store-its-game-is-being = its game is being played, and cannot take its title, note or marks until it is left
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

export-cancelled = cancelled
export-wav-too-long = a WAV file holds at most 12 hours; choose a part with --from and --to

## The window and the browser

host-clipboard-unusable = The clipboard cannot be used: { $cause }
host-nothing-to-paste = There is no text to paste.
host-file-too-large = is larger than the limit of { $limit }
host-no-sound-device = No sound device: playing in silence.
host-sound-device-failed = The sound device has failed: playing in silence.
host-its-name-is-not = its name is not UTF-8

web-the-link = The link
web-file-too-large = { $name }: is larger than the limit of { $limit }
web-file-unreadable = { $name }: { $cause }
web-task-failed = The computer could not finish that. It may be short of memory.

# The two warnings are short, so that the keys which answer a question still fit beside them.
web-storage-full = Storage is full. Ctrl+S in the library saves a file.
web-storage-blocked = Storage is blocked. Ctrl+S in the library saves a file.
web-storage-cleared = Storage was cleared. This tab is writing its games back.
web-not-offline = This page will not work offline.
web-full-screen-refused = The browser has refused the full screen.
web-copy-by-hand = Copy this link:
web-paste-by-hand = Paste a code, a link or a game:
web-done = done
web-text-field = Text for the console
web-rewind = rewind
