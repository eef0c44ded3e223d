//! The tape viewer: play, scrub, hear the coach, and take over.

pub mod attempt;
mod coach;
mod controls;
mod deck;
mod graph;
mod marked;
mod saving;
mod track;
mod trail;

use std::path::PathBuf;

use crate::console::{
    Action, Assist, Button, FRAMES_PER_SECOND, Finding, Footer, Game, Layer, Marks, Mouse, Over, Prompt, Stroke, Study,
};
use crate::shell::actions::viewer::*;
use crate::shell::play::analysis::Analysis;
use crate::shell::route::assistance::with_stored_tape;
use crate::shell::route::{Flow, Page, Route, Start, launch};
use crate::shell::services::{Context, sharing};
use crate::tape::Tape;
use crate::text::moment;
use crate::ui::{Ending, Help, Signal, Typing};
use crate::video::{Canvas, Rect, STAGE};
use coach::Coach;
use controls::Controls;
use deck::Deck;
use marked::Marked;
use saving::Saving;
use track::Signs;

const LEAP_FRAMES: i32 = 10 * FRAMES_PER_SECOND as i32;

pub struct Viewer {
    deck: Deck,
    controls: Controls,
    /// The coach has been sent from the screen, until it is called or turns a page.
    is_coach_aside: bool,
    bookmarks: Marked,
    /// Where to go.
    typing: Option<Typing>,
    is_scrubbing: bool,
    coach: Option<Coach>,
    analysis: Option<Analysis>,
    saving: Option<Saving>,
    /// Where other tapes part from this one. `None` until the library has been read.
    forks: Option<Vec<(u32, PathBuf)>>,
}

impl Viewer {
    pub fn new(tape: Tape, start: Start, context: &mut Context) -> Self {
        tape.failed_check().into_iter().for_each(|failed| context.notify(format!("This tape is damaged: {failed}.")));
        let mut viewer = Self {
            bookmarks: Marked::new(&tape, context),
            deck: Deck::new(tape),
            controls: Controls::Strip,
            is_coach_aside: false,
            typing: None,
            is_scrubbing: false,
            coach: None,
            analysis: None,
            saving: None,
            forks: None,
        };
        match start {
            Start::Playing => {}
            Start::WithCoach => viewer.call_coach(context),
            Start::At(position) => viewer.deck.stop_at(position),
        }
        context.need_ledger();
        viewer.find_forks(context);
        viewer
    }

    fn call_coach(&mut self, context: &Context) {
        if self.coach.is_some() {
            return self.go_to_finding(true);
        }
        (self.is_coach_aside, self.analysis) = (false, None);
        self.coach = Some(Coach::new(&mut self.deck, context));
    }

    fn go_to_finding(&mut self, is_forward: bool) {
        if let Some(coach) = &mut self.coach {
            coach.turn_page(is_forward, &mut self.deck);
            (self.is_coach_aside, self.analysis) = (false, None);
        }
    }

    fn can_try_again(&self) -> bool {
        let finding = self.speaking_coach().and_then(Coach::exhibit).map(|exhibit| &exhibit.finding);
        finding.is_some_and(Finding::can_be_tried_again)
    }

    fn find_forks(&mut self, context: &Context) {
        if let Some(ledger) = context.ledger.as_ref().filter(|_| self.forks.is_none() && !context.is_scanning()) {
            let forks = ledger.forks(&self.deck.tape).into_iter();
            self.forks = Some(forks.map(|(fork, other)| (fork, ledger.tapes[other].path())).collect());
        }
    }

    fn forks(&self) -> impl Iterator<Item = (u32, &PathBuf)> + Clone {
        self.forks.iter().flatten().map(|(fork, other)| ((*fork).min(self.deck.length()), other))
    }

    /// Goes to the next fork, round and round; at one, changes to the other way.
    fn take_fork(&mut self, context: &mut Context) -> Flow {
        let position = self.deck.position();
        let next = self.forks().find(|&(fork, _)| fork >= position).or(self.forks().next());
        match next {
            Some((fork, other)) if fork == position => {
                with_stored_tape(other.clone(), Assist::Viewer, context, move |tape, _| {
                    Flow::instead(Flow::open(Route::Viewer(tape, Start::At(fork))))
                })
            }
            Some((fork, _)) => {
                self.steer().stop_at(fork);
                Flow::Stay
            }
            None => context.stay_with("No other tape branches from this one."),
        }
    }

    /// The deck, for the person to move, which the coach then leaves alone.
    fn steer(&mut self) -> &mut Deck {
        self.coach.iter_mut().for_each(Coach::stop_leading);
        self.controls.follow();
        &mut self.deck
    }

    fn findings(&self) -> &[Finding] {
        self.coach.as_ref().map_or(&[], |coach| &coach.findings)
    }

    fn signs(&self) -> Signs<'_> {
        Signs {
            findings: self.findings(),
            forks: self.forks().map(|(fork, _)| fork).collect(),
            bookmarks: &self.bookmarks.places,
        }
    }

    /// The coach has the screen while the tape stands still, unless analysis does.
    fn speaking_coach(&self) -> Option<&Coach> {
        self.coach.as_ref().filter(|_| !self.deck.is_playing && !self.is_coach_aside && self.analysis.is_none())
    }

    /// What a key or a button does to the deck.
    fn operate(&mut self, action: Action) {
        let is_coached = self.speaking_coach().is_some();
        if let Some(exhibit) = self.coach.as_mut().filter(|_| is_coached).and_then(Coach::exhibit_mut)
            && matches!(action, Action::UP | Action::DOWN)
        {
            exhibit.step(action);
            self.steer();
            return;
        }
        match action {
            Action::LEFT | Action::RIGHT if is_coached => self.steer().step_before_move(action == Action::RIGHT),
            Action::LEFT | Action::RIGHT => self.steer().step_move(action == Action::RIGHT),
            Action::FRAME_BACK => self.steer().step_frames(-1),
            Action::FRAME_ON => self.steer().step_frames(1),
            TO_START => self.steer().seek(0),
            TO_END => self.steer().seek(u32::MAX),
            PLAY | Action::ACT | Action::PAUSE => self.steer().play_or_pause(),
            Action::SLOWER | Action::DOWN => self.steer().pace.change(-1),
            Action::FASTER | Action::UP => self.steer().pace.change(1),
            SKIP_IDLE => self.steer().skips_idle ^= true,
            CLIP_START | CLIP_END => self.steer().mark(action == CLIP_END),
            _ => {}
        }
    }

    /// What a key or a button does besides working the deck. `None` if it is none of those.
    fn command(&mut self, action: Action, context: &mut Context) -> Option<Flow> {
        let position = self.deck.position();
        match action {
            _ if !offers(action, self.deck.tape.header.ruleset()) => context.notify("Not in this game."),
            TAKE_OVER if self.can_try_again() => {
                return Some(Flow::open(Route::Attempt { original: self.steer().tape.clone(), from: position }));
            }
            TAKE_OVER => return Some(launch::take_over(&self.deck.tape, position, context)),
            RACE => return Some(launch::Launch::race(self.deck.tape.clone(), context)),
            FORK => return Some(self.take_fork(context)),
            VARY => return Some(self.vary(None, context)),
            Action::MENU => return Some(Flow::Back),
            Action::SHARE | Action::CHALLENGE => {
                let is_midway = !self.deck.is_playing && position < self.deck.length();
                sharing::copy(self.deck.tape.clone(), action, position.checked_sub(1).filter(|_| is_midway), context);
            }
            Action::COPY_MOVES => sharing::copy_moves(&self.deck.tape, self.deck.length(), context),
            HIDE if self.speaking_coach().is_some() => self.is_coach_aside = true,
            HIDE if self.controls == Controls::Strip => self.controls = Controls::Desk(0),
            HIDE => self.controls = Controls::Strip,
            Action::COACH => self.call_coach(context),
            Action::ANALYSIS => Analysis::toggle(&mut self.analysis, self.deck.game(), context),
            NEXT_FINDING | LAST_FINDING => self.go_to_finding(action == NEXT_FINDING),
            SAVE_GIF | SAVE_WAV => {
                self.saving = Some(Saving::start(&self.deck, if action == SAVE_GIF { "gif" } else { "wav" }, context))
            }
            GO_TO => {
                self.steer().stop_at(position);
                self.typing = Some(Typing::new(
                    "A time, such as 1:30, or a frame",
                    "",
                    12,
                    Rect::around(STAGE.centre(), 324, 322),
                ));
            }
            BOOKMARK => self.bookmarks.toggle(position, context),
            NEXT_BOOKMARK => match self.bookmarks.after(position) {
                Some(next) => self.steer().stop_at(next),
                None => context.notify("This tape has no bookmark yet."),
            },
            _ => return None,
        }
        Some(Flow::Stay)
    }

    fn vary(&mut self, click: Option<Mouse>, context: &mut Context) -> Flow {
        self.steer().is_playing = false;
        let Some(recorder) = launch::variation(&self.deck.tape, self.deck.position(), context) else {
            return Flow::Stay;
        };
        Flow::open(Route::Variation { recorder, with_analysis: self.analysis.is_some(), click })
    }

    fn go_to(&mut self, typed: &str, context: &mut Context) {
        match moment(typed).ok().map(|frame| frame.saturating_add(1)) {
            Some(position) => {
                (position > self.deck.length()).then(|| context.notify("The tape ends before that."));
                self.steer().stop_at(position);
            }
            None => context.notify("Type a time, such as 1:30 or 12.5, or a frame's number."),
        }
    }

    fn point(&mut self, mouse: Mouse, context: &mut Context) -> Flow {
        let controls = self.controls;
        if let Mouse::Pressed(button, point) = mouse {
            let is_on_board = controls == Controls::Strip && STAGE.contains(point);
            self.is_scrubbing = button == Button::Left && controls.track().is_under(point) && !is_on_board;
            match (controls.control_at(point), controls.stop_at(point, &self.deck)) {
                _ if is_on_board && !self.deck.is_playing && self.deck.game().ruleset().by_hand.is_some() => {
                    return self.vary(Some(mouse), context);
                }
                _ if button != Button::Left => {}
                _ if is_on_board => self.operate(PLAY),
                (Some((action, _)), _) if self.command(action, context).is_none() => self.operate(action),
                (_, Some(stop)) => {
                    let position = self.deck.settled(stop);
                    self.steer().stop_at(position);
                }
                _ => {}
            }
        }
        if self.is_scrubbing {
            let position = controls.track().position_at(mouse.point().x, &self.deck, &self.signs());
            self.steer().seek(position);
        }
        self.is_scrubbing &= !matches!(mouse, Mouse::Released(..));
        Flow::Stay
    }

    fn point_at_graph(&mut self, mouse: Mouse) {
        let is_press = matches!(mouse, Mouse::Pressed(Button::Left, point) if graph::AREA.inset(-4).contains(point));
        self.is_scrubbing = is_press || self.is_scrubbing && !matches!(mouse, Mouse::Released(..));
        if let Some(coach) = self.coach.as_mut().filter(|_| self.is_scrubbing) {
            coach.point(mouse.point(), is_press, &mut self.deck);
        }
    }

    fn coach_footer(&self, coach: &Coach) -> Footer {
        let mut prompts = vec![Prompt::new(TAKE_OVER, if self.can_try_again() { "try again" } else { "take over" })];
        prompts.extend((!coach.findings.is_empty()).then_some(Prompt::of(NEXT_FINDING)));
        prompts.extend(coach.exhibit().into_iter().flat_map(|exhibit| exhibit.prompts()));
        prompts.extend([Prompt::new(PLAY, "play"), Prompt::HELP, Prompt::SHARE, Prompt::BACK]);
        Footer::new("", &prompts)
    }
}

impl Page for Viewer {
    fn handle(&mut self, signal: Signal, context: &mut Context) -> Flow {
        if self.saving.is_some() {
            self.saving.take_if(|_| signal.action() == Some(Action::MENU));
            return Flow::Stay;
        }
        if let Some(mut typing) = self.typing.take() {
            match typing.handle(signal) {
                Some(Ending::Done) => self.go_to(typing.text.trim(), context),
                Some(Ending::Cancelled) => {}
                None => self.typing = Some(typing),
            }
            return Flow::Stay;
        }
        if let Some(flow) = signal.action().and_then(|action| self.command(action, context)) {
            return flow;
        }
        match signal {
            Signal::Press(press) => match (press.leap(), press.action) {
                (Some(leap), _) => self.steer().step_frames((leap.delta().0 + leap.delta().1) * LEAP_FRAMES),
                (_, Some(PLAY | Action::ACT | Action::PAUSE | SKIP_IDLE | CLIP_START | CLIP_END))
                    if press.is_repeat => {}
                (_, action) => action.into_iter().for_each(|action| self.operate(action)),
            },
            Signal::Mouse(mouse) if self.speaking_coach().is_some() => self.point_at_graph(mouse),
            Signal::Mouse(mouse) => return self.point(mouse, context),
            Signal::Wheel(notches)
                if self.speaking_coach().is_none() && self.controls.scroll(notches, context.pointer, &self.deck) => {}
            Signal::Wheel(notches) => self.operate(if notches > 0 { Action::RIGHT } else { Action::LEFT }),
            Signal::FocusLost | Signal::Text(_) => self.is_scrubbing = false,
        }
        Flow::Stay
    }

    fn tick(&mut self, context: &mut Context) -> Flow {
        self.saving.take_if(|saving| !saving.listen(context));
        self.bookmarks.listen(self.deck.length(), context);
        if !self.is_scrubbing {
            context.sound(self.deck.run());
        }
        self.coach.iter_mut().for_each(|coach| coach.follow(&mut self.deck, context));
        self.find_forks(context);
        let over = if self.controls == Controls::Strip { Over::Game } else { Over::Study };
        self.analysis.iter_mut().for_each(|analysis| analysis.follow(self.deck.game(), over, context));
        Flow::Stay
    }

    fn draw(&self, context: &Context, screen: &mut Canvas) {
        let (game, appearance) = (self.deck.game(), context.appearance());
        match (self.speaking_coach(), self.controls) {
            (Some(coach), _) => coach.draw(&self.deck, context, screen),
            (None, Controls::Strip) => {
                game.draw(Layer::Game(appearance), screen);
                self.analysis.iter().for_each(|analysis| analysis.draw(screen));
                if self.deck.position() < self.deck.length() {
                    trail::draw_pointer(&self.deck.tape.lines, self.deck.position(), screen);
                }
            }
            (None, Controls::Desk(_)) => {
                game.draw(Layer::Study(&Study { appearance, marks: Marks::NONE, followed: &[] }), screen);
                self.analysis.iter().for_each(|analysis| analysis.draw(screen));
            }
        }
        if self.speaking_coach().is_none() {
            self.controls.draw(&self.deck, &self.signs(), context.pointer, screen);
        }
        self.typing.iter().for_each(|typing| typing.draw(context.pointer, screen));
        self.saving.iter().for_each(|saving| saving.draw(screen));
    }

    fn footer(&self, context: &Context) -> Option<Footer> {
        if self.saving.is_some() || self.typing.is_some() {
            return Some(Footer::new("", &[Prompt::CANCEL]));
        }
        if let Some(coach) = self.speaking_coach() {
            return Some(self.coach_footer(coach));
        }
        let (game, is_strip) = (self.deck.game(), self.controls == Controls::Strip);
        let coach = if self.findings().is_empty() { Prompt::COACH } else { Prompt::new(NEXT_FINDING, "finding") };
        let mut prompts = vec![Prompt::new(HIDE, if is_strip { "more" } else { "less" }), coach];
        let is_at_fork = self.forks().any(|(fork, _)| fork == self.deck.position());
        prompts.extend(self.forks().next().map(|_| Prompt::new(FORK, if is_at_fork { "other way" } else { "fork" })));
        prompts.push(Prompt::new(TAKE_OVER, "take over"));
        prompts.extend(game.ruleset().by_hand.filter(|_| !is_strip).map(|_| Prompt::new(VARY, "variation")));
        prompts.extend([Prompt::SHARE, Prompt::HELP, Prompt::BACK]);
        prompts.retain(|prompt| prompt.action().is_none_or(|action| offers(action, game.ruleset())));
        if is_strip {
            return Some(Footer { inset: controls::STRIP_WIDTH, ..Footer::new("", &prompts) });
        }
        // What the game said then is of interest, but not what it asked at its end.
        let said = || if game.status().has_ended() { String::new() } else { game.footer().message };
        let hovered = context.pointer.and_then(|point| self.controls.control_at(point));
        Some(Footer::new(hovered.map_or_else(said, |(_, words)| words.to_owned()), &prompts))
    }

    fn takes_text(&self) -> bool {
        self.typing.is_some()
    }

    fn claims(&self, stroke: Stroke) -> bool {
        self.typing.is_some() && Typing::claims(stroke)
    }

    fn showing(&self) -> Option<(&Tape, &dyn Game)> {
        Some((&self.deck.tape, self.deck.game()))
    }

    fn is_busy(&self) -> bool {
        self.deck.is_playing
    }

    fn help(&self) -> Option<Help> {
        Some(help().with_only(|action| offers(action, self.deck.tape.header.ruleset())))
    }
}
