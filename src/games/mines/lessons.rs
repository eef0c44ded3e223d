//! Minesweeper from its rules up.

use crate::console::Lesson;

pub const QUESTION: &str = "Open a cell that is certainly safe.";

const fn lesson(reason: &'static str, title: &'static str, text: &'static str) -> Lesson {
    Lesson { reason, title, text, question: QUESTION }
}

pub const LESSONS: &[Lesson] = &[
    lesson(
        "rules",
        "What the numbers say",
        "Open every cell that has no mine. A number counts the mines in the eight cells around it. Above, a lit 1 \
        touches just one covered cell, so that is a mine: X. Another 1 touches the same mine and can have no other, \
        so the ticked cell is safe.",
    ),
    lesson(
        "one-number",
        "A number that is full",
        "When a number has just as many covered cells as it counts, all are mines: X. When a number has all its \
        mines, its other cells are safe. These two steps clear most of any board, so look for them first. A flag is \
        only a reminder: the numbers are the proof.",
    ),
    lesson(
        "1-1",
        "Two 1s that share cells",
        "If all the cells of one 1 also touch a second 1, then the mine that they hide fills both. The second 1's \
        other cells are safe. Look for it where a wall of covered cells begins. Take known mines off first: a 2 \
        beside one X counts as a 1.",
    ),
    lesson(
        "1-2",
        "A 2 beside a 1",
        "The cells that a 2 shares with a 1 hold one mine at most. If the 2 has only one cell of its own, that is a \
        mine, and its other mine is in the shared cells. That fills the 1, so the 1's own cells are safe. Take known \
        mines off first: 2-3 with a shared X is 1-2.",
    ),
    lesson(
        "1-2-1",
        "1-2-1 along a wall",
        "The cell in front of the 2 touches both 1s. A mine there would fill them both, and leave no place for the \
        2's second mine. So it is safe, and the mines lie in front of the 1s. Learn it by sight: it needs no counting.",
    ),
    lesson(
        "1-2-2-1",
        "1-2-2-1 along a wall",
        "This is 1-2 from both ends. Each 2 needs a mine in the one cell that its 1 does not touch, which is the cell \
        in front of the other 2. So both mines lie in front of the 2s. They fill the 1s, whose other cells are all \
        safe.",
    ),
    lesson(
        "chain",
        "Following a chain",
        "When no pattern shows, suppose that a cell is a mine and follow what must come of it, from number to number. \
        If some number ends up with too many mines or too few, the cell is safe. Try it here with the ticked cell and \
        the lit numbers.",
    ),
    lesson(
        "mine-count",
        "Counting what is left",
        "Near the end, the total is one more number, and it touches every cell. Take the mines that you can prove \
        from the total. If the numbers need all the rest, each cell away from them is safe. Often only one way to \
        place so many mines is left.",
    ),
    Lesson {
        question: "One flag is wrong. Open the cell under it.",
        ..lesson(
            "wrong-flag",
            "A flag is no proof",
            "A chord trusts your flags, and one wrong flag loses the game. Flag a cell only when the numbers prove \
            it. When a position seems impossible, or has no safe cell, check each flag nearby against the numbers \
            alone. Here the ticked cell has a wrong one.",
        )
    },
    Lesson {
        question: "Nothing is certain. Open the safest cell.",
        ..lesson(
            "worse-guess",
            "Choosing a guess",
            "Sometimes no cell is certain. Then weigh the odds: a 1 among five cells is a 20% risk for each, and a 2 \
            among three is 67%. A cell away from all numbers has the mines left over the cells left. Here the lit \
            cell is the best guess.",
        )
    },
];
