//! Plays a video's mouse as the community's programs do, and notes the moves and gestures that it makes.

use super::{Act, Event, Video};
use crate::console::{Button, Deed, FRAMES_PER_SECOND, FormatError, Imported, Mouse, Pointer, Rules, Status, facts};
use crate::games::mines::controls::Buttons;
use crate::games::mines::formats::game_of;
use crate::games::mines::rules::{Mines, Move, Tile};
use crate::games::mines::{Click, Gesture};
use crate::video::{Point, Rect};

struct Hand<'a> {
    video: &'a Video,
    game: Mines,
    deeds: Vec<(u32, Deed<Move>)>,
    frame: u32,
    /// The frame and place of the latest gesture that showed the pointer.
    shown: Option<(u32, Point)>,
    cell: Option<usize>,
    held: Buttons,
    is_shifted: bool,
    /// The right button went down without a flag. That is a wasted click unless it becomes a chord.
    is_right_idle: bool,
    /// By cell: whether it has a question mark, which our rules take for a covered cell.
    marks: Vec<bool>,
}

pub fn play(video: &Video) -> Result<Imported<Move>, FormatError> {
    let (laid, grid) = (game_of(&video.layout)?, video.layout.grid);
    let mut game = Mines::new(&laid.options, 0).map_err(|bad| FormatError::new(bad.to_string()))?;
    for played in &laid.moves {
        let _ = game.play(played);
    }
    let mut hand = Hand {
        video,
        game,
        deeds: Vec::new(),
        frame: 0,
        shown: None,
        cell: None,
        held: Buttons::default(),
        is_shifted: false,
        is_right_idle: false,
        marks: vec![false; grid.cells()],
    };
    let mut events = video.events.iter();
    while let Some(event) = events.next().filter(|_| !hand.game.status().has_ended()) {
        hand.follow(*event);
    }
    match hand.game.status() {
        Status::Lost if video.is_cheat && events.any(|event| matches!(event.act, Act::Press(_))) => {
            Err(FormatError::new(text!("mines-replay-cheats")))
        }
        status if video.claims_win && status != Status::Won => {
            Err(FormatError::new(text!("mines-replay-does-not-win")))
        }
        _ => Ok(Imported {
            facts: video.facts.clone(),
            warning: facts::garbled(&video.facts),
            timed: hand.deeds,
            ..laid
        }),
    }
}

impl Hand<'_> {
    fn follow(&mut self, Event { milliseconds, act, x, y }: Event) {
        let elapsed = (i64::from(milliseconds) - i64::from(self.video.events[0].milliseconds)).max(0);
        self.frame = self.frame.max(((elapsed * i64::from(FRAMES_PER_SECOND) + 500) / 1000) as u32);
        let act = match act {
            Act::Toggle(button) if self.held.has(button) => Act::Release(button),
            Act::Toggle(button) => Act::Press(button),
            act => act,
        };
        self.go_to(x, y, act);
        let before = self.held;
        match act {
            Act::Move | Act::Toggle(_) => {}
            Act::Flag => self.flag(),
            Act::Press(button) => self.press(button),
            Act::PressShifted => (self.held, self.is_shifted) = (self.held.with(Button::Left, true), true),
            Act::PressBoth => self.held = self.held.with(Button::Left, true).with(Button::Right, true),
            Act::Release(button) => self.release(button),
        }
        if self.held != before {
            self.show(Gesture::Held(self.held));
        }
    }

    fn show(&mut self, gesture: impl ToString) {
        self.deeds.push((self.frame, Deed::Gesture(gesture.to_string())));
    }

    /// A plain move is shown once a frame.
    fn go_to(&mut self, x: i32, y: i32, act: Act) {
        let (side, grid) = (self.video.cell, self.game.grid);
        let point = Point::new(x.clamp(-side, 99 * side), y.clamp(-side, 99 * side));
        let mouse = if let Act::Press(button) = act { Mouse::Pressed(button, point) } else { Mouse::Moved(point) };
        if act == Act::Move && self.shown.is_some_and(|(frame, _)| frame == self.frame) {
            return;
        }
        if self.shown.replace((self.frame, point)).is_none_or(|(_, shown)| shown != point)
            || mouse != Mouse::Moved(point)
        {
            self.show(Pointer::of(mouse, Rect::new(0, 0, side, side)).gesture());
        }
        let cell = (x >= 0 && y >= 0).then(|| grid.cell((x / side) as usize, (y / side) as usize)).flatten();
        if std::mem::replace(&mut self.cell, cell) != cell {
            self.show(cell.map_or(Gesture::Away, Gesture::Cursor));
        }
    }

    fn press(&mut self, button: Button) {
        let is_new = !self.held.has(button);
        self.held = self.held.with(button, true);
        if is_new && button == Button::Right && !self.held.would_chord() {
            self.is_right_idle = self.cell.is_none_or(|cell| self.game.tiles()[cell].is_open());
            if !self.is_right_idle {
                self.flag();
            }
        }
    }

    fn flag(&mut self) {
        let Some(cell) = self.cell else { return };
        if std::mem::take(&mut self.marks[cell]) {
            return self.show(Gesture::Wasted(Click::Right));
        }
        self.marks[cell] = self.video.has_marks && self.game.tiles()[cell] == Tile::Flagged;
        self.click(Click::Right);
    }

    fn release(&mut self, button: Button) {
        // Some programs start to record with the first cell's release.
        let is_first = button == Button::Left && !self.game.is_timed() && self.held == Buttons::default();
        let held = if is_first { self.held.with(button, true) } else { self.held };
        if !held.has(button) {
            return;
        }
        self.held = held.with(button, false);
        let is_on_number = self.cell.is_some_and(|cell| self.game.tiles()[cell].is_open());
        let is_left_chord =
            button == Button::Left && (std::mem::take(&mut self.is_shifted) || self.video.left_chords && is_on_number);
        if held.would_chord() || held.would_open() && is_left_chord {
            self.is_right_idle = false;
            if self.cell.is_some() {
                self.click(Click::Chord);
            }
        } else if held.would_open() {
            self.click(Click::Left);
        } else if std::mem::take(&mut self.is_right_idle) && self.game.is_timed() {
            self.show(Gesture::Wasted(Click::Right));
        }
    }

    fn click(&mut self, click: Click) {
        let played = self.cell.map(|cell| Move::at(click.verb(), self.game.grid, cell));
        match played.filter(|played| self.game.play(played).is_ok()) {
            Some(played) => self.deeds.push((self.frame, Deed::Move(played))),
            None if self.game.is_timed() => self.show(Gesture::Wasted(click)),
            None => {}
        }
    }
}
