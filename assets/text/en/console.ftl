### The console's own words, in English. `assets/README.md` says how code names them.

## Any screen

console-what-you-pasted = What you pasted
console-language-name = English
console-list = { $first }, { $next }
console-sentences = { $first } { $next }
console-that-is-not-move = That is not a move of this game.
console-there-is-nothing = There is nothing to undo.
console-there-is-nothing-to-redo = There is nothing to redo.
console-game-has-ended = The game has ended.
console-reading-tapes = Reading the tapes...
console-one-of-all = { $number } of { $all }
console-part-of = { $part }: { $whole }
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
console-action-coach = review
console-action-watch = watch from the start
console-action-mute = mute
console-action-fullscreen = full screen
console-action-screenshot = screenshot
console-action-quit = quit
console-action-yes = yes
console-action-no = no
console-action-share = share
console-action-challenge = challenge a friend
console-action-paste = paste
console-action-pause = pause
console-action-restart = start again
console-action-options = options
console-action-copy-moves = copy the moves
console-action-slots = save slots
console-action-frame-back = a frame back
console-action-frame-on = a frame on
console-action-step-on = a step on
console-action-faster = faster
console-action-slower = slower
console-action-turn-board = turn the board
console-no-formats = this game has no formats of its own
console-advisor-failed = { $game }'s advisor has failed. The game goes on.
console-play-again = Play again?
console-not-a-key = { $name } is not a key

# $key is Up, Down, Left or Right, perhaps after Ctrl+.
console-arrow-key = { $key }
console-thinking = Thinking...
console-key-clash = { $key } cannot mean both '{ $one }' and '{ $other }'
console-there-is-no-action = there is no action { $name }
console-too-many-keys = '{ $name }' has more than { $most } keys
console-person = A person
console-bot = bot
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
console-pad-plugged = A gamepad is plugged in.
console-pad-pulled = A gamepad has been pulled out.
console-saved-later = { $problem } The library gets it as soon as it can.
console-cannot-mark-help = That would help with an unfinished game, but { $cause }.
console-nothing-unfinished = This cartridge has no unfinished game.
console-this-tape-is-no = This tape is no longer in the library.
console-cannot-continue = Cannot continue: { $problem } ({ $file })
console-it-has-ended = it has ended
console-it-goes-on = It goes on as a branch, for no record.
console-setting-up-example = Setting up an example...
console-no-position-was-found = No position was found for this lesson.
console-left-out = Left out: { $only }.
console-several-left-out = Left out: { $files } files. The first: { $first }.
console-warning = Warning: { $warning }
console-cannot-save-tape = Cannot save the tape to { $file }: { $cause }.
console-settings-not-saved = Settings are not being saved. { $place }: { $cause }
console-option-left-out = { $place }: an option of { $game } is left out: { $cause }.
console-playing-on = { $problem } Playing on.
console-game-not-saved = A game is not saved. Trying again...
console-answers-not-saved = Your answers are not saved. Trying again...
console-copied-board =
    { $kind ->
       *[code] Copied the code of your challenge.
        [link] Copied the link of your challenge.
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
console-points =
    { $points ->
        [one] { $points } point
       *[other] { $points } points
    }
console-moves =
    { $moves ->
        [one] { $moves } move
       *[other] { $moves } moves
    }
console-undos =
    { $undos ->
        [0] no undo
        [one] { $undos } undo
       *[other] { $undos } undos
    }
console-win = win
console-goal-unknown = a goal can ask for { $known }, not { $given }
console-goal-bad-time = { $name } needs minutes and seconds, such as 0:25, not { $given }
console-goal-bad-number = { $name } needs a whole number, not { $given }
console-goal-at-most = at most { $figure }
console-goal-at-least = at least { $figure }
console-goal-within = within { $figure }
console-goal-repeated = the goal names { $name } twice
console-goal-win-within = { $win } within { $time }
console-action-share-game = share this game
console-action-more-keys = all the keys
console-friends-board = A friend's board. It has no result to beat yet.
console-friends-challenge = A friend has played this very game. Can you do better?

## The shelf

shelf-manual =
    Pick a game. Its tour teaches it in short stages, with medals to win, and each day brings a new challenge.

    Every game is recorded as you play it, on its tape. Leave whenever you like, and continue from here.

    The library has all your tapes and records. Review any game, and the coach shows why it was lost. Practice turns those mistakes into drills: puzzles of one move.

    In a game, hold Backspace to turn time back. That and tips are help, and a game with help wins no record or medal.
shelf-manual-by-pad =
    Pick a game. Its tour teaches it in short stages, with medals to win, and each day brings a new challenge.

    Every game is recorded as you play it, on its tape. Leave whenever you like, and continue from here.

    The library has all your tapes and records. Review any game, and the coach shows why it was lost. Practice turns those mistakes into drills: puzzles of one move.

    In a game, you can turn time back or take a tip. Those are help, and a game with help wins no record or medal.
shelf-about-library = Every game that you have played, and your records
shelf-manual-by-touch =
    Tap a game. Its tour teaches it in short stages, with medals to win, and each day brings a new challenge.

    Every game is recorded as you play it, on its tape. Leave whenever you like, and continue from here.

    The library has all your tapes and records. Review any game, and the coach shows why it was lost. Practice turns those mistakes into drills: puzzles of one move.

    In a game, "help" leads to all that has no button. A game with a tip or a rewind wins no record or medal.
shelf-about-practice = Lessons, and drills on your own mistakes
shelf-drills-due =
    { $due ->
        [one] { $due } drill due
       *[other] { $due } drills due
    }
shelf-about-progress = Charts of your games, and what costs you most
shelf-about-opening = A saved game, or one from another program
shelf-about-settings = Sound, picture and controls
shelf-motto = play, learn why you lost, challenge a friend
shelf-continue-button = ▶ continue
shelf-library = library
shelf-practice = practice
shelf-progress = progress
shelf-open = open file
shelf-settings = settings
shelf-play-at-once = play at once
shelf-continue-game = continue a game
shelf-open-copied-game = open a copied game
shelf-play = play
shelf-tour = tour { $done }/{ $stages }
shelf-dailies-reading = today's challenges played:{ " " }

attract-message = Demonstration. Press any key to play.
attract-message-by-touch = Demonstration. Tap to play.

## Starting a game

options-bad-number = is wrong: { $cause }
options-bad-seed = must be a number from 0 to { $most }
options-preset = level
options-custom = custom
options-numbering = numbering
options-number = number
options-seed = game number
options-random = random
options-about-preset = The usual sizes, from easy to hard
options-about-numbering = Play the game that another program knows by a number. It sets no record
options-about-seed = Type a number, the seed: with the same options it is the same game for everyone
options-about-setting-up = Play on from any position. It sets no record
options-about-inverse = Right for more, and left for less
options-no-record-yet = No record with these options yet
options-type-number = Type a number.
options-best = best { $name } { $value }
options-counts = played { $played }, won { $won } ({ $share })
options-start = start
options-set-up-position = set up a position

setting-up-nobody-could-move = Nobody could move in this position.
setting-up-play-from-here = play from here
setting-up-setting-up = Setting up

calendar-manual =
    Each day has one challenge, the same for everyone, with a goal that grows harder from Monday to Sunday. A tick marks a day whose goal you met, and a dot one that you played.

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
calendar-goal = Goal: { $words }

tour-bad-signature = a stage starts with 'beepcade stage { $version }', not { $given }
tour-not-utf-8 = this line is not UTF-8
tour-no-value = { $name } has no value
tour-lacks = the stage has no { $name } line
tour-no-drawing = this game has no drawn boards
tour-against-drawing = the board gives another { $name }
tour-unknown-lesson = the lessons are { $known }, not { $given }
tour-manual =
    The tour is a path of stages. Each has one idea and a goal, and all are open: play them in any order, as often as you like.

    Meet the goal for bronze. Silver and gold each ask for one thing more. A game with help, such as a tip, wins no medal.

    A book on the path is a lesson, with drills: puzzles to try it on.

    If you are stuck, have the stage shown to you: that costs nothing.
tour-show-me = show me
tour-along-the-path = along the path
tour-play = play
tour-stage-of = Stage { $number } of { $stages }
tour-won = ✓ won
tour-a-lesson = A lesson
tour-about-lesson = It shows an example, and then has drills: puzzles to try it on. You can also pass it by.
tour-damaged = This stage is damaged. The others can be played.
tour-learn = learn
tour-title = The tour
tour-proof-of-other-board = it is a game of another board
tour-proof-is-no-gold = it does not win the gold

lobby-tour = the tour
lobby-daily = daily challenge
lobby-race = race your best
lobby-about-continuing = Play on where you left off.
lobby-tour-status = { $done } of { $stages } stages done
lobby-about-tour = Start here. A path of short stages, from the rules to real skill, with three medals to win in each.
lobby-about-play = A new game, as your options set it. Without help it can set a record.
lobby-play = free play
lobby-about-race = The board of your best game, with that result to beat.
lobby-about-options = Choose how free play is set up.
lobby-about-daily = One game a day with a goal, the same for everyone.
lobby-streak =
    { $days ->
        [one] You have played it { $days } day in a row.
       *[other] You have played it { $days } days in a row.
    }

sharing-about-challenge = Your friend plays this same board, and has your result to beat.
sharing-about-game = Your friend watches this game, and can hear the coach on it.
sharing-about-moves = The moves as text, for other programs.
sharing-title = Share
sharing-about-code = This copies a code to send. Your friend pastes it into their beepcade.
sharing-about-link = This copies a link to send. It opens in your friend's browser.
sharing-about-link-by-touch = This makes a link to send. It opens in your friend's browser.
sharing-copy = copy

## A game in play

play-analysis-off = Analysis off.
play-kept-in-library = Kept in the library, as a branch.
play-it-is-being-kept = It is being kept.
play-autopilot-on = Autopilot on. Any move of yours takes over.
play-autopilot-off = Autopilot off.
play-loaded-slot = Loaded slot { $slot }.
play-heading-with-reason = { $heading }: { $reason }
play-along-the-line = The better way, after move { $moves } of { $all }
play-repeats =
    { $times ->
        [one] (and one more like it)
       *[other] (and { $times } more like it)
    }
play-there-was-better = There was a better move here. Try to find it, or look at the answer.
play-let-go = Let go to play on from here.
play-steer-to-start = Steer to start.
play-steer-to-start-by-touch = Swipe anywhere to start.
play-off-it-goes = Off it goes...
play-autopilot-is-on = Autopilot
play-analysing = Analysing...
play-variation = A variation
play-there-is-no-move = There is no move to take back.
play-this-game-has-reached = This game has reached the limit of a tape, and cannot go on.
play-not-in-this-game = Not in this game.
play-seed-reading = game number:
play-finished = Finished
play-paused = Paused
play-daily-challenge = daily challenge
play-resume = resume
play-result = the result
play-saved-in-slot = Saved in slot { $slot }.
play-cannot-save-slot = Cannot save { $file }: { $cause }.
play-slot-is-empty = Slot { $slot } is empty.
play-best = best { $best }
play-total = total { $total }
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
play-play-line = play it out
play-next-move = next move
play-hide-answer = hide it
play-move-back = move back
play-more = more
play-back-move = back a move
play-analysis = analysis
play-to-game = to the game
play-not-in-drill = Not in a drill.
play-settings = settings
play-frame-label = frame
play-frame-back = frame back
play-step = step
play-play-on = play on
play-not-while-you-try = Not while you try again.
play-not-in-variation = Not in a variation.
play-a-stage = a stage
play-goal = Goal: { $words }
play-daily-goal = Daily: { $words }
play-own-name = against yourself
play-own-goal = Beat your own { $result }
play-friend-name = a friend's challenge
play-friend-goal = Beat your friend: { $result }
play-short-goal = goal { $short }
play-medal-demand = { $medal }: { $words }
play-two-results = { $own } against { $other }
play-gold = Gold medal!
play-silver = Silver medal!
play-bronze = Bronze medal!
play-goal-missed = Goal missed
play-no-medal = Done, but no medal
play-daily-met = Daily goal met!
play-tied = A tie!
play-tip-costs-medal = tip (no medal)
play-own-beaten = You beat it!
play-own-missed = Not this time
play-friend-beaten = You beat your friend!
play-friend-missed = Your friend wins
play-for-next-medal = For { $demand }
play-with-advantage = With help: { $how }
play-own-was-assisted = Your earlier game had help
play-friend-was-assisted = Your friend had help, or knew the board
play-win-in = a win in { $figure }
play-no-medal-for = no medal: { $how }
play-helped = with help: { $how }
play-friends-progress = friend: { $progress }
play-own-progress = then: { $progress }
play-go-on = Go on with the tour?
play-try-again = Try again?
play-again = again
play-leave = leave the game
play-more-entries = more ▶
play-other-stage = another stage
play-frame-by-frame = frame by frame
play-first-win-title = Your first win!
play-record-title = A new record!
play-best-was = Your best was { $best }

question-sharing = Whoever has a copy of it can have a solver look at it.
question-slowing = This would slow its clock.
question-loading = This slot would let you play ahead in it.
question-viewing = The review, with its coach, would help with it.
question-title = Take help?
question-text =
    Your game is not finished yet. { $reason }

    You can still play on, but for no record or medal.
question-go-ahead = go ahead
question-keep-record = no help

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
help-no-key = no key
help-all-actions = all the actions
help-first-sheet = the first page

## The viewer

viewer-idle-time-is-skipped = Idle time is skipped.
viewer-idle-time-is-played = Idle time is played.
viewer-manual =
    This is the game's tape, which plays it again exactly. Drag the timeline to go to any moment.

    The review calls the coach, who starts with the three moments that mattered most. Enter lets you try again, and down shows the answer and plays it out.

    Accuracy says how near to the best your moves came. Play this board to meet the same game from its start, with this result to beat.

    While it stands still, click the board to try other moves, or play on from there. Green arrows show where such tries part.
viewer-manual-by-pad =
    This is the game's tape, which plays it again exactly. Left and right go back and on by a move.

    The review calls the coach, who starts with the three moments that mattered most. A lets you try again, and down shows the answer and plays it out.

    Accuracy says how near to the best your moves came. Play this board to meet the same game from its start, with this result to beat.

    From any moment you can try other moves, or play on. Green arrows show where such tries part.
viewer-action-play = play or pause
viewer-manual-by-touch =
    This is the game's tape, which plays it again exactly. Drag the timeline to go to any moment.

    The review calls the coach, who starts with the three moments that mattered most. You can try each again, or see the answer and have it played out.

    Accuracy says how near to the best your moves came. Try it, to meet the same game from its start, with this result to beat.

    While it stands still, tap the board to try other moves, or play on from there. Green arrows show where such tries part.
viewer-action-to-start = the start
viewer-action-to-end = the end
viewer-action-skip-idle = skip idle time
viewer-action-hide-controls = all the controls
viewer-action-take-over = play from here
viewer-action-next-finding = next moment
viewer-action-last-finding = previous moment
viewer-action-fork = next fork
viewer-action-race = play this board
viewer-action-save-gif = save as a GIF
viewer-action-save-video = save as a video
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
viewer-still-thinking = still thinking
viewer-nothing-in-game = There is nothing to point out in this game.
viewer-nothing-here = There is nothing to point out here.
viewer-review-is-empty = The coach has nothing to point out.
viewer-review-summary = Accuracy { $accuracy }%. { $text }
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
viewer-speed-or-line = speed, or better way
viewer-take-over-try-again = play on, try again
viewer-to-fork-or-over = to a fork, or over
viewer-try-again = try again
viewer-hindsight = hindsight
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
viewer-save-clip-as-video = Save the clip, or all, as a video
viewer-take-over = play from here
viewer-play = watch
viewer-finding = moment
viewer-other-way = other way
viewer-fork = fork
viewer-more = more
viewer-race-short = try it
viewer-less = less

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
library-how-to-type-by-pad = Choose the letters, and then "done".
library-how-to-type-by-touch = Type, and then tap "done".
library-all-games = all games
library-records-button = ★ records and top tens
library-has-ended = This game has ended. Watch it, and play on from where you like.
library-no-branches = This game has no branches.
library-counts-in-records = counts in the records
library-seed-and-time = game number { $seed }, { $time }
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
library-show-fold-branches = show, fold branches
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
records-counts = games { $games }  won { $won }  streak { $streak }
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
practice-none-yet = A mistake with a clear answer becomes a drill. Or begin with a lesson.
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
practice-right-with-tip = You took a tip, so it returns tomorrow.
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
practice-play-line = play the answer out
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
        [one] { $mistakes } mistake; { $drills }
       *[other] { $mistakes } mistakes; { $drills }
    }
progress-drill = drill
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

## Settings

settings-all-keys-are-usual = All keys are the usual ones now.
settings-console = the console
settings-use-of-key = '{ $meaning }' in { $screen }
settings-other-use = { $first }, or { $next }
settings-key-is-lost = { $key } no longer means { $lost }.
settings-keys-of = the keys of { $screen }
settings-press-key = press a key
settings-press-button = press a button
settings-on-to-keys-of = the keys of { $screen } ▶
settings-press-key-for = Press the key for '{ $meaning }'.
settings-press-button-for = Press the button for '{ $meaning }'.
settings-title = Settings
settings-manual =
    Settings take effect at once and are kept in settings.toml, which you may also edit.

    None of them changes what a tape does.

    Reduced motion leaves out the gliding, turning and bouncing, and the demonstration on the shelf.

    The arrows, hjkl, Enter and Esc always keep their meaning. A key that you give to one of their commands works as well.
settings-volume = volume
settings-manual-by-touch =
    Settings take effect at once, and are kept in this browser. Tap an arrow to change one.

    None of them changes what a tape does.

    Reduced motion leaves out the gliding, turning and bouncing, and the demonstration on the shelf.
settings-scale = scale
settings-palette = palette
settings-scanlines = scanlines (from ×2)
settings-reduced-motion = reduced motion
settings-deck = four-colour deck
settings-language = language
settings-automatic = automatic
settings-games = the games
settings-of-game = { $game }: { $name }
settings-all-back-to-usual = all back to the usual keys
settings-games-own-settings = the games' own settings
settings-key-bindings = keys and gamepad

## Tapes and files

tape-code-several = holds more than one share code
tape-code-too-large = the share code unpacks to more than a tape's limit of { $limit }
tape-code-cut-short = the share code is cut short or mistyped: copy all of it again
tape-code-mistyped = the share code is mistyped: copy it again
tape-import-empty = it is empty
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
tape-bronze = bronze
tape-silver = silver
tape-gold = gold
tape-challenge-damaged = the challenge is damaged: { $cause }
tape-challenge-version = this console reads version { $known }, not { $given }
tape-challenge-lacks = it has no { $name }
tape-challenge-against = it can be against stage, daily, own or friend, not { $given }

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

# $words are the system's, in English. $kind is Rust's ErrorKind, for another language to choose its own words by.
store-system-error =
    { $kind ->
       *[other] { $words }
    }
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
store-exclusion-stage = a stage
store-exclusion-match = a match
store-board-seen-before = board seen before
store-gold-medal = gold medal
store-silver-medal = silver medal
store-bronze-medal = bronze medal
store-stage-missed = stage missed
store-stage-done = stage done
store-daily-missed = daily goal missed
store-daily-met = daily goal met
store-own-beaten = beat yourself
store-own-tied = tied yourself
store-own-missed = lost to yourself
store-friend-beaten = beat a friend
store-friend-tied = tied a friend
store-friend-missed = lost to a friend
store-record-medal = medal

export-cancelled = cancelled
export-wav-too-long = a WAV file holds at most 12 hours; choose a part with --from and --to
export-no-ffmpeg = a video needs ffmpeg, which is not on the PATH; a GIF does not
export-ffmpeg-failed = ffmpeg has failed: { $cause }
export-no-scratch = a video needs temporary files in { $folder }: { $cause }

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
web-storage-full-by-touch = Storage is full. The library can save all to a file.
web-storage-blocked = Storage is blocked. Ctrl+S in the library saves a file.
web-storage-blocked-by-touch = Storage is blocked. The library can save all to a file.
web-storage-cleared = Storage was cleared. This tab is writing its games back.
web-not-offline = This page cannot work offline here.
web-no-advisors = Waiting for the rest of the console to download...
web-full-screen-refused = The browser has refused the full screen.
web-copy-by-hand = Copy this:
web-paste-by-hand = Paste a code, a link or a game:
web-done = done
web-shared = Shared.
web-actions = Actions
