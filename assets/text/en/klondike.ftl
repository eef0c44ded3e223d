### Klondike's words, in English.

klondike-drill-question = Find the best move.
klondike-lesson-rules-title = Build down, send home
klondike-lesson-rules = Send every card to the four home piles, from the ace up. In the columns, build down in alternating colours; only a king fills an empty one. A face-down card turns up when it is uncovered, and the stock has the rest. Drag a card, or click it and then its place.
klondike-lesson-rules-by-touch = Send every card to the four home piles, from the ace up. In the columns, build down in alternating colours; only a king fills an empty one. A face-down card turns up when it is uncovered, and the stock has the rest. Drag a card, or tap it and then its place.
klondike-lesson-rules-question = Move a card so that another turns up.
klondike-lesson-missed-turn-up-title = Turn cards up first
klondike-lesson-missed-turn-up = A game is won by turning up its face-down cards. The stock will come round again, but the place that a buried column needs may not. Before you draw or play from the waste, look for a move that turns up a card.
klondike-lesson-missed-turn-up-question = One of these moves should come first. Make it.
klondike-lesson-wrong-column-title = The better of two twins
klondike-lesson-wrong-column = Two cards of one rank and colour are twins. They fit the same place, and only one can have it. Move the one that frees more: as a rule, the one with more face-down cards under it.
klondike-lesson-wrong-column-question = Two twins fit one place. Move the better one.
klondike-lesson-wrong-king-title = The right king
klondike-lesson-wrong-king = An empty column takes one king, and keeps it until the end. Choose the king that uncovers face-down cards, or the one of the colour that your buried queens and jacks can follow. If neither helps yet, leave the column empty.
klondike-lesson-wrong-king-question = Fill the empty column with the right king.
klondike-lesson-home-too-early-title = Not every card goes home
klondike-lesson-home-too-early = A card at home holds nothing in the columns. A red 5 is the only place for a black 4, so keep it while a black 4 may still need it. Aces and 2s can always go. Any other is safe once both lower cards of the other colour are home.
klondike-lesson-home-too-early-question = A card could go home. Find a better use for it.
klondike-lesson-stock-order-title = The order of the stock
klondike-lesson-stock-order = This is for draw 3, where you reach only every third card. Each card that you take shifts all those behind it, so a move from the waste can bury the card that you need. Go through the stock once, and then choose what to take. In the row of cards, the white ones come up.
klondike-lesson-stock-order-question = Draw 3: turn up a card with the stock's help.
klondike-lesson-needless-card-title = Not every card that fits
klondike-lesson-needless-card = A stock card comes round again, so it can wait. Once it is in a column, it holds the place that its twin, the other card of its rank and colour, may need when that turns up. Play a stock card when it helps to turn up another, and not just because it fits.
klondike-lesson-needless-card-question = Turn up a card. Play no card that does not help.
klondike-lesson-wasted-pass-title = Make each pass count
klondike-lesson-wasted-pass = This is for Vegas, which pays $5 for each card home but allows one pass through the stock, or three in draw 3. A card that you draw past may never come back. So before each draw, send aces home, turn up what you can, and see whether the top card of the waste has a use.
klondike-lesson-wasted-pass-question = Vegas: what must you do before you draw?
klondike-lesson-gave-up-title = Look for a way on
klondike-lesson-gave-up = A game that looks stuck often is not. Two cards of one rank and colour are twins. Try moving part of a column to a twin, to free a card that can go home. Try bringing a card back from home, to hold one that blocks you. Then go through the stock once more.
klondike-lesson-gave-up-question = Not stuck: turn up a card in the fewest moves.
klondike-lesson-line-title = Think a few moves on
klondike-lesson-line = Some moves are good only for what comes after them. Pick the face-down card that you most want, and work backwards: what must move to free it, and what does that card need to lie on? Make no move that is in that plan's way.
klondike-lesson-line-question = No drawing: turn up a card in the fewest moves.
klondike-fair-chance-to-win = chance by seen cards
klondike-cards-to-expect = Cards home to expect
klondike-stock-and-waste-are = There is no card left to draw.
klondike-stock-is-empty = The stock is empty, and Vegas allows no more passes.
klondike-that-card-cannot-be = That card cannot be picked up.
klondike-foundation-takes-one-card = Cards go home one at a time.
klondike-foundation-is-built = Each suit goes home in order, from the ace up.
klondike-there-is-no-such = There is no such column.
klondike-empty-column-takes-only = An empty column takes only a king.
klondike-column-takes-next-lower = A column takes the next lower card of the other colour.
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
klondike-there-is-no-waste = There is no card to take there, and none left to draw.
klondike-there-is-no-waste-card = There is no waste card to take: draw one from the stock first.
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
klondike-action-send = move to best place
klondike-action-send-home = send home
klondike-action-finish = finish for me
klondike-action-back-to-winnable = back to winnable
klondike-action-all-home = all that can go home
klondike-setting-one-click = one click
klondike-setting-one-click-help = One click moves a card to its best place
klondike-setting-one-click-help-by-touch = One tap moves a card to its best place
klondike-setting-auto-home = auto home
klondike-setting-auto-home-help = Cards that no column can need go home by themselves
klondike-setting-card-back = card back
klondike-setting-card-back-help = The backs of the cards
klondike-setting-left-handed = left handed
klondike-setting-left-handed-help = The stock and the home piles change sides
klondike-setting-vegas-total = vegas total
klondike-setting-vegas-total-help = Vegas keeps a running total from deal to deal
klondike-deals =
    { $winnable ->
       *[no] any shuffle
        [any] winnable
        [easy] winnable, easy
        [medium] winnable, medium
        [hard] winnable, hard
    }
klondike-with-vegas = Vegas
klondike-no-score = no score
klondike-with-draw = draw { $cards }
klondike-tagline = Solitaire: send each suit home, ace to king
klondike-option-draw = draw
klondike-option-draw-help = How many cards a click on the stock turns up. Three is harder
klondike-option-draw-help-by-touch = How many cards a tap on the stock turns up. Three is harder
klondike-option-scoring = scoring
klondike-option-scoring-help = Vegas pays $5 a card home, but limits passes through the stock
klondike-option-winnable = deals
klondike-option-winnable-help = Any shuffle, or only deals that can be won, and how hard
klondike-option-deal = deal
klondike-option-deal-help = The 52 cards: the columns from the left, then the stock
klondike-value =
    { $value ->
        [standard] points
        [vegas] Vegas dollars
        [none] no score
        [blue] blue
        [red] red
        [violet] violet
        [gold] gold
       *[other] { $value }
    }
klondike-title = Klondike
klondike-manual =
    Send every card home, to the four piles at the top: each suit from the ace up to the king.

    In the columns, a card goes on the next higher one of the other colour. Any face-up part of a column can move, and only a king can fill an empty one.

    Draw spare cards from the stock. They land on the waste, beside it. Once through the stock is a pass.

    Drag a card, or click it and then its place. A double click finds the place; the right button sends it home.
klondike-manual-by-pad =
    Send every card home, to the four piles at the top: each suit from the ace up to the king.

    In the columns, a card goes on the next higher one of the other colour. Any face-up part of a column can move, and only a king can fill an empty one.

    Draw spare cards from the stock. They land on the waste, beside it. Once through the stock is a pass.

    Pick a card up, move the cursor to its place, and put it down. Up and down choose how much of a column to take.
klondike-manual-by-touch =
    Send every card home, to the four piles at the top: each suit from the ace up to the king.

    In the columns, a card goes on the next higher one of the other colour. Any face-up part of a column can move, and only a king can fill an empty one.

    Tap the stock to draw spare cards. They land on the waste, beside it. Once through the stock is a pass.

    Drag a card, or tap it and then its place. A double tap finds the place.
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
klondike-played-label = worse
klondike-you-win = You win!
klondike-dead-end-cause = No card can be turned up or sent home any more.
klondike-dead-end-title = Dead End
klondike-moves-reading = moves:
klondike-score-reading = score:
klondike-stock-label = stock
klondike-waste-label = waste
klondike-grey-is-skipped = a draw skips grey ones
klondike-solver-finds-no-win = The solver finds no win from here.
klondike-no-useful-move = No useful move is found.
klondike-pick-up-put-down = pick up, put down
klondike-column-waste = a column, the waste
klondike-can-i-still-win = can I still win?
klondike-moves = moves
klondike-same-deal = same deal
klondike-new-deal = new deal
klondike-go-back = go back
klondike-put = put down
klondike-take = pick up
klondike-finish = finish
klondike-all-home = all home
klondike-grade-undone = That takes back an earlier move. Find a better one from the position itself.
klondike-review-won =
    From here every card was known, and you won in { $moves ->
        [one] { $moves } more move
       *[other] { $moves } more moves
    }.
klondike-review-no-win = In the end, no order of moves wins.
klondike-review-dead-end = In the end, no order of moves turns up a card.
klondike-review-none-found = In the end, no useful move was found.
klondike-hindsight-never = No play could win this deal, even with every card known. To be dealt only games that can be won, set "deals" in the options.
klondike-hindsight-none-found = With every card known, no way to win this deal was found, though there may be one.
klondike-hindsight-still-winnable = With every card known, this game can still be won.
klondike-hindsight-no-fault = The arrow starts a win that only the hidden cards show.
klondike-hindsight-until =
    With every card known, the deal could be won until you { $deed ->
        [turn] turned the waste over
        [draw] drew
        [home] sent the { $card } home
       *[move] moved the { $card }
    }.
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
    Look at the home pile of { $suit ->
        [clubs] clubs
        [diamonds] diamonds
        [hearts] hearts
       *[spades] spades
    }.
klondike-tip-look-at-waste = Look at the waste.
klondike-tip-turn-over = Turn the waste over.
klondike-tip-draw = Draw from the stock.
klondike-tip-no-win-left = No win is left, but there is a way to gain one more card.
klondike-tip-sure-win = Every card is known, and that one starts a sure win.
klondike-tip-draws-away =
    Draw on: the { $card } helps, { $draws ->
        [one] { $draws } draw
       *[other] { $draws } draws
    } away.
klondike-tip-unneeded = Send the { $card } home: no column needs it.
klondike-tip-starts-a-way = It helps to turn up a card in column { $column }.
klondike-tip-worth-playing = That card is worth playing now.
klondike-tip-chance = Chance to win: about { $percent }%.
klondike-tip-cards =
    Expect about { $cards ->
        [one] { $cards } card
       *[other] { $cards } cards
    } home.

# The first step of a tip in a lesson's drill.
klondike-hint-missed-turn-up = Before you play from the waste, look for a card to turn up.
klondike-hint-wrong-column = Count the face-down cards under each twin.
klondike-hint-wrong-king = Which king leads to more face-down cards?
klondike-hint-home-too-early = Before a card goes home, see what could lie on it.
klondike-hint-stock-order = Which white card of the stock helps the { $card }?
klondike-hint-needless-card = A card that fits need not help. Which one helps the { $card }?
klondike-hint-wasted-pass = A draw buries the top card of the waste. What can it do?
klondike-hint-gave-up = To free the { $card }, split a column or take a card back.
klondike-hint-line = Work backwards: what does the { $card } need?

# One move of a line, and one that follows another.
klondike-step =
    { $way ->
        [fetch-home] Draw to the { $card } and send it home.
        [home-turning] Send the { $card } home, which turns up a card.
        [home] Send the { $card } home.
        [fetch] Draw to the { $card } and put it in column { $column }.
        [move-turning] Move the { $card } to column { $column }, which turns up a card.
        [back] Bring the { $card } back to column { $column }.
       *[move] Move the { $card } to column { $column }.
    }
klondike-step-then =
    { $way ->
        [fetch-home] Then draw to the { $card } and send it home.
        [home-turning] Then send the { $card } home, which turns up a card.
        [home] Then send the { $card } home.
        [fetch] Then draw to the { $card } and put it in column { $column }.
        [move-turning] Then move the { $card } to column { $column }, which turns up a card.
        [back] Then bring the { $card } back to column { $column }.
       *[move] Then move the { $card } to column { $column }.
    }

# The first page of a mistake, which must not give the better move away, and what it cost.
klondike-flaw-wrong-king = The { $card } took an empty column that could have been used to free more face-down cards.
klondike-flaw-wrong-column = The { $card } took a place that could have been used to free more face-down cards.
klondike-flaw-home-too-early = You sent the { $card } home while another card still needed to lie on it.
klondike-flaw-stock-shifted = Taking the { $card } shifts the cards behind it, so that drawing skips one that you need.
klondike-flaw-stock-buried = You drew past a card that you need, and drawing will not bring it up again.
klondike-flaw-needless-card =
    The { $card } fits, but frees no face-down card, and takes the place that { $rank ->
        [13] a hidden king
       *[other] its hidden twin
    } may need.
klondike-flaw-wasted-pass =
    { $draws ->
        [one] You drew while a useful move lay open
       *[other] With a useful move open, you drew { $draws } times in a row
    }, and Vegas allows only { $passes ->
        [one] one pass
       *[other] { $passes } passes
    } through the stock.
klondike-flaw-missed-turn-up =
    You { $deed ->
        [turn] turned the waste over
        [draw] drew
        [home] sent the { $card } home
       *[move] moved the { $card }
    }, and lost a chance to turn up a face-down card.
klondike-flaw-line =
    You { $deed ->
        [turn] turned the waste over
        [draw] drew
        [home] sent the { $card } home
       *[move] moved the { $card }
    }, which spoils a short way to turn up a face-down card.
klondike-flaw-circled = You went right through the stock without a move, but there was a way to turn up a card.
klondike-cost-dollars = On average that costs about ${ $dollars }.
klondike-sure-win-gone = A sure win was gone for good.
klondike-chance-gone = A chance to win of about { $before }% was gone for good.
klondike-chance-fell = Your chance to win fell from about { $before }% to { $after }%.

# These follow the better line. $card is the one that should not be moved.
klondike-needs-it = For that the { $card } must stay down.
klondike-will-need-it = Leave the { $card }: it is the only card in sight for the { $shown } to lie on.
klondike-skipped-after = If you take the { $card } first, drawing skips the { $shown }.
klondike-may-need-the-place = The { $shown } is still hidden, and may need the place that the { $card } takes.
klondike-deeper = That pile has { $more } cards face down; the { $card } covers only { $fewer }.
klondike-queen-cannot-follow = That queen cannot lie on the { $card }.
klondike-takes-its-place = In that place, the { $card } frees nothing.
klondike-is-in-the-way = Moving the { $card } first leaves the { $shown } stuck.
klondike-maxim-rules = A face-down card turns up as soon as nothing lies on it.
klondike-maxim-missed-turn-up = Look for a card to turn up first.
klondike-maxim-wrong-column = Of two twins, move the one that frees more.
klondike-maxim-wrong-king = Choose the king that frees more.
klondike-maxim-home-too-early = Keep a card while another needs it.
klondike-maxim-stock-order = Look ahead in the stock before you take a card.
klondike-maxim-needless-card = Play a stock card only when it helps to turn one up.
klondike-maxim-use-the-waste = Use the waste's top card before a draw buries it.
klondike-maxim-wasted-pass = Make such moves before you draw: they may make room for the cards that come.
klondike-maxim-gave-up = Before you give up, ask what each card on a face-down one needs.
klondike-maxim-any-place = Before you give up, try each card in sight: does it go home, or on a column?
klondike-maxim-line = Work backwards from the card that you want to move.
klondike-praise =
    You { $deed ->
        [home] sent the { $card } home
       *[move] moved the { $card }
    }, and were right not to { $temptation ->
        [home] send the { $other } home
       *[move] move the { $other } to column { $column }
    }.
klondike-praise-place = The { $shown } needed it to lie on.
klondike-praise-stock = Drawing would then have skipped the { $shown }.
klondike-praise-needless = It frees nothing, and takes the place of the hidden { $shown }.
klondike-praise-turn-up =
    That would have left the { $shown } stuck on { $cards ->
        [one] a face-down card
       *[other] { $cards } face-down cards
    }.

# After a wrong answer in a lesson's drill.
klondike-you-did =
    You { $deed ->
        [turn] turned the waste over
        [draw] drew
        [home] sent the { $card } home
       *[move] moved the { $card }
    }.
klondike-task-rules = That is allowed, but turns up no card. Move one that lies right on a face-down card.
klondike-task-missed-turn-up = Look first for a move that turns up a card.
klondike-task-wrong-column = Move the twin that has more face-down cards under it.
klondike-task-wrong-king = Fill the column with the king that frees more.
klondike-task-home-too-early = First use the card that could go home as a place for another.
klondike-task-stock-order = Leave the stock's order alone, and draw to the card that helps.
klondike-task-needless-card = Draw to the card that helps to turn one up, and play no other.
klondike-task-wasted-pass = Use the top card of the waste first.
klondike-task-gave-up = A card turns up in { $moves } moves without the stock. Try splitting a column, or taking a card back from home.
klondike-task-line = A card turns up in { $moves } moves without the stock. Pick a covering card, and work backwards from what it needs.
klondike-grade-lowers =
    You { $deed ->
        [turn] turned the waste over
        [draw] drew
        [home] sent the { $card } home
       *[move] moved the { $card }
    }, but there is a better move.
klondike-grade-keeps = That keeps your chance to win, at about { $after }%.
klondike-grade-keeps-win = That keeps a sure win.
klondike-grade-keeps-cards =
    That keeps your prospects, at about { $cards ->
        [one] { $cards } card
       *[other] { $cards } cards
    } home.

# The tape stops here. The game may have been left, or may still be going on.
klondike-review-not-over = The game can go on from here.
klondike-review-chance-left = The chance to win is about { $percent }%.
klondike-review-win-left = There is a sure win.
klondike-review-cards-left =
    Expect about { $cards ->
        [one] { $cards } card
       *[other] { $cards } cards
    } home in all.
klondike-review-summary =
    By the cards that you had seen, { $accepted } of { $scope ->
        [end] { $decisions ->
            [one] { $decisions } decision
           *[other] { $decisions } decisions
        } in the last { $moves } moves
       *[whole] { $decisions ->
            [one] { $decisions } decision
           *[other] { $decisions } decisions
        }
    } kept your { $aim ->
        [score] expected score
       *[win] chance to win
    }, with { $mistakes ->
        [one] { $mistakes } clear mistake
       *[other] { $mistakes } clear mistakes
    }.
klondike-review-slips =
    The graph also marks { $slips ->
        [one] a costly move that was
       *[other] { $slips } costly moves that were
    } hard to see.

# A card's name. The coach's sentences get it as $card, $shown or $other.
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
klondike-cards-home =
    { $cards ->
        [one] { $cards } card home
       *[other] { $cards } cards home
    }
klondike-option-table = table
klondike-option-table-help = Seven columns and the stock, joined by /, with | after the face-down cards; the rest are home
klondike-home-label = home
klondike-pass = pass { $pass }
klondike-pass-of = pass { $pass }/{ $last }
klondike-progress = { $cards } home
klondike-passes =
    { $passes ->
        [one] { $passes } pass
       *[other] { $passes } passes
    }
klondike-cards-drawn =
    { $cards ->
        [3] three cards
       *[other] one card
    }
klondike-error-table-and-deal = table cannot be given together with deal
klondike-error-not-dealt = this game starts from a table that was set up, and the format holds only whole deals
klondike-error-pile-count = it needs seven columns and the stock, joined by /, not { $piles } piles
klondike-error-too-many-hidden = column { $number } can have at most { $most } face down
klondike-error-none-face-up = column { $number } needs a face-up card after the |
klondike-error-does-not-fit = { $card } cannot lie face up on { $under }
klondike-error-large-stock = the stock holds at most { $most } cards
klondike-error-cannot-be-home = { $card } is missing, and cannot be home before the lower cards of its suit
klondike-error-no-cards = there is no card left to play
klondike-drawing-column-twice = column { $column } is there twice
klondike-drawing-bad-row = a row starts with a column from 1 to 7 or with 'stock', not with { $given }

# For a screen reader. $name and $to are a pile's name, and $cards is a list of cards unless it is counted.
klondike-spoken-home =
    home of { $suit ->
        [clubs] clubs
        [diamonds] diamonds
        [hearts] hearts
       *[spades] spades
    }
klondike-spoken-column = column { $column }
klondike-spoken-stock =
    stock: { $cards ->
        [one] { $cards } card
       *[other] { $cards } cards
    }, pass { $pass }
klondike-spoken-stock-turns = stock: empty, a draw turns the waste over
klondike-spoken-empty = { $name }: empty
klondike-spoken-top = { $name }: { $card }
klondike-spoken-fan = waste: { $card }, on top of { $cards }
klondike-spoken-run =
    { $hidden ->
        [0] { $name }: { $cards }
       *[other] { $name }: { $hidden } face down, { $cards }
    }
klondike-spoken-card =
    column { $column }: { $card }{ $hidden ->
        [0] {""}
       *[other] , on { $hidden } face down
    }{ $over ->
        [0] {""}
       *[other] , under { $over } more
    }
klondike-spoken-pile = { $pile }.
klondike-spoken-arrow =
    { $kind ->
        [played] The move that was played: { $step }
       *[better] The arrow: { $step }
    }
klondike-spoken-marked =
    { $kind ->
        [danger] Marked with a cross: { $spots }.
       *[lit] Marked to look at: { $spots }.
    }
klondike-spoken-tray = The waste and the stock in order, as far as seen: { $cards }.
klondike-spoken-skipped = A draw skips the grey ones: { $cards }.
klondike-spoken-hand = In your hand: { $cards }.
klondike-spoken-places = Its pile can play to: { $places }.
klondike-spoken-no-place = It has nowhere to go.
klondike-spoken-put-back = The card is put back.
klondike-spoken-undone = Move { $number } is taken back.
klondike-spoken-turned = Move { $number }: the waste is turned over.
klondike-spoken-drew = Move { $number }: a draw, which leaves { $cards } in the stock.
klondike-spoken-moved = Move { $number }: { $card } to { $to }.
klondike-spoken-turns-up = The { $card } turns up in column { $column }.
klondike-spoken-emptied = Column { $column } is empty.
klondike-spoken-dead-end = Dead end: no card can be turned up or sent home any more.
