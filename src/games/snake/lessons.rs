//! Snake from its rules up.

use crate::console::Lesson;

pub const QUESTION: &str = "Steer to safety.";

pub const LESSONS: &[Lesson] = &[
    Lesson {
        reason: "rules",
        title: "Steer, eat, grow",
        text: "The snake never stops. Steer it left or right of its heading, to the food, which makes it longer. It \
            is over when the head meets a wall or the body. The striped cells here are a crash, and the dots are a \
            way on. A drill waits for your first key.",
        question: QUESTION,
    },
    Lesson {
        reason: "no-turn",
        title: "Look ahead",
        text: "Most crashes come while the eyes are on the food. Watch the cells in front of the head instead: your \
            own body crosses your path more often the longer you are. Know which way you will turn before you get \
            there.",
        question: QUESTION,
    },
    Lesson {
        reason: "wrong-turn",
        title: "Turn to the free side",
        text: "At a wall there are two ways, and your body or a corner may take one of them. The keys mean the \
            screen's left, right, up and down, not the snake's. As you near a wall, find the free side and put a \
            finger on its key.",
        question: QUESTION,
    },
    Lesson {
        reason: "late-turn",
        title: "Do not miss the turning",
        text: "A key takes effect on the next step, so press it as the head enters the cell that you want to turn in. \
            One cell later, the way out may be behind you. Two quick keys are both kept, so you can press a double \
            turn in one go.",
        question: QUESTION,
    },
    Lesson {
        reason: "early-turn",
        title: "Wait for the gap",
        text: "A turn that comes one cell too soon runs into the very thing that you meant to go round. Let the head \
            come level with the gap, and only then press. To go straight on in a drill, press the key of your \
            heading.",
        question: QUESTION,
    },
    Lesson {
        reason: "boxed-in",
        title: "Choose the larger room",
        text: "When your body cuts the field in two, the turn that you take picks your room. A pocket is safe only if \
            the body around it moves off before you have filled it. When in doubt, turn to the side where your \
            tail is.",
        question: QUESTION,
    },
];
