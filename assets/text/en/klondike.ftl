### Klondike's words, in English.

klondike-drill-question = Find the best move.
klondike-lesson-rules-title = Build down, send home
klondike-lesson-rules = Send every card home, to the four piles at the top, from the ace up. In the columns, build down in alternating colours; only a king fills an empty one. A face-down card turns up when it is uncovered, and the stock has the rest. Drag a card, or click it and then its place.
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
klondike-lesson-gave-up = A game that looks stuck often is not. Try moving part of a column to its twin, to free a card that can go home. Try bringing a card back from home, to hold one that blocks you. Then go through the stock once more.
klondike-lesson-gave-up-question = It is not over. Find the way on.
klondike-lesson-line-title = Think a few moves on
klondike-lesson-line = Some moves are good only for what comes after them. Pick the face-down card that you most want, and work backwards: what must move to free it, and what does that card need to lie on? Make no move that is in that plan's way.
klondike-fair-chance-to-win = Fair chance to win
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
klondike-you-win = You win!
klondike-dead-end-cause = No card can be turned up or sent home any more.
klondike-dead-end-title = Dead End
klondike-moves-reading = moves:
klondike-score-reading = score:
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
klondike-put = put down
klondike-take = pick up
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
    Look at the home pile of { $suit ->
        [clubs] clubs
        [diamonds] diamonds
        [hearts] hearts
       *[spades] spades
    }.
klondike-tip-look-at-stock = Look at the stock.
klondike-tip-look-at-waste = Look at the waste.
klondike-tip-turn-over = Turn the waste over.
klondike-tip-draw = Draw from the stock.
klondike-tip-send-home = Send the { $card } home.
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
