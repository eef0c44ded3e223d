//! The tape viewer: play, scrub, hear the coach, and take over.

pub mod attempt;
mod coach;
mod controls;
mod graph;
mod marked;
mod saving;
mod track;
mod trail;

use std::path::PathBuf;

use coach::Coach;
use controls::Controls;
use marked::Marked;
use saving::Saving;
use track::Signs;

use crate::console::{Action, Assist, Button, FRAMES_PER_SECOND, Finding, Footer, Game, Marks, Mouse, Over, Prompt};
use crate::export::VIDEO_SCALE;
use crate::shell::actions::viewer::{
    BOOKMARK, CLIP_END, CLIP_START, COMPARE, FORK, GO_TO, HIDE, KEYS, LAST_FINDING, NEXT_BOOKMARK, NEXT_FINDING, PLAY,
    RACE, SAVE_GIF, SAVE_VIDEO, SAVE_WAV, SKIP_IDLE, TAKE_OVER, TO_END, TO_START, VARY, help, offers,
};
use crate::shell::play::analysis::Analysis;
use crate::shell::play::exhibit;
use crate::shell::route::assistance::with_stored_tape;
use crate::shell::route::{Flow, Page, Route, Start, launch};
use crate::shell::services::{Context, sharing};
use crate::tape::{Deck, Tape};
use crate::text::{Text, moment};
use crate::ui::{Elements, Ending, Help, Signal, Spot, Typing};
use crate::video::Rect;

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
    has_rivals: bool,
    makes_videos: bool,
    coach: Option<Coach>,
    analysis: Option<Analysis>,
    saving: Option<Saving>,
    /// Where other tapes part from this one. `None` until the library has been read.
    forks: Option<Vec<(u32, PathBuf)>>,
}

impl Viewer {
    pub fn new(tape: Tape, start: Start, context: &mut Context) -> Self {
        if let Some(failed) = tape.failed_check() {
            context.notify(text!("viewer-damaged-tape", cause = failed.to_string()));
        }
        let mut viewer = Self {
            bookmarks: Marked::new(&tape, context),
            has_rivals: tape.has_rivals(),
            makes_videos: context.platform.makes_videos(),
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
            Start::WithCoach if viewer.deck.game().ruleset().coach.is_some() => viewer.call_coach(context),
            Start::Playing | Start::WithCoach => {}
            Start::At(position) => viewer.deck.stop_at(position),
        }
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
            None => Flow::Stay,
        }
    }

    /// The deck, for the person to move, which the coach then leaves alone.
    fn steer(&mut self) -> &mut Deck {
        if let Some(coach) = &mut self.coach {
            coach.stop_leading();
        }
        self.controls.follow();
        &mut self.deck
    }

    fn findings(&self) -> &[Finding] {
        self.coach.as_ref().map_or(&[], |coach| &coach.findings)
    }

    fn signs(&self) -> Signs<'_> {
        let forks = self.forks().map(|(fork, _)| fork).collect();
        Signs { findings: self.findings(), forks, bookmarks: &self.bookmarks.places }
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
        if let Some(coach) = self.coach.as_mut().filter(|_| is_coached && action == Action::DOWN)
            && let Some(place) = coach.afterthought()
        {
            coach.stop_leading();
            return coach.show(Some(place), &mut self.deck);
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

    /// Only the desk shows the speed and whether idle time is skipped, so elsewhere a notice tells of a change.
    fn operate_and_tell(&mut self, action: Action, context: &mut Context) {
        let speed = self.deck.pace.name();
        self.operate(action);
        match action {
            _ if self.controls != Controls::Strip && self.speaking_coach().is_none() => {}
            SKIP_IDLE if self.deck.skips_idle => context.notify(phrase!("viewer-idle-time-is-skipped")),
            SKIP_IDLE => context.notify(phrase!("viewer-idle-time-is-played")),
            _ if speed != self.deck.pace.name() => context.notify(text!("play-speed", speed = self.deck.pace.name())),
            _ => {}
        }
    }

    fn act(&mut self, action: Action, context: &mut Context) -> Flow {
        let position = self.deck.position();
        match action {
            TAKE_OVER if self.can_try_again() => {
                return Flow::open(Route::Attempt(self.steer().tape.clone(), position));
            }
            TAKE_OVER => return launch::take_over(&self.deck.tape, position, context),
            RACE => return launch::Launch::race(self.deck.tape.clone(), context),
            COMPARE => return Flow::open(Route::Comparison(self.deck.tape.clone())),
            FORK => return self.take_fork(context),
            VARY => return self.vary(None, context),
            Action::MENU => return Flow::Back,
            Action::SHARE | Action::CHALLENGE => {
                let is_midway = !self.deck.is_playing && position < self.deck.length();
                sharing::copy(self.deck.tape.clone(), action, position.checked_sub(1).filter(|_| is_midway), context);
            }
            Action::COPY_MOVES => sharing::copy_moves(&self.deck.tape, self.deck.length(), context),
            HIDE if self.speaking_coach().is_some() => self.is_coach_aside = true,
            HIDE if self.controls == Controls::Strip => self.controls = Controls::Desk(0),
            HIDE => self.controls = Controls::Strip,
            Action::COACH => self.call_coach(context),
            Action::TURN_BOARD => {
                self.deck.preference = context.turn_board(self.deck.game());
                self.deck.seek(position);
            }
            Action::ANALYSIS => Analysis::toggle(&mut self.analysis, self.deck.game(), context),
            NEXT_FINDING | LAST_FINDING => self.go_to_finding(action == NEXT_FINDING),
            SAVE_GIF => self.saving = Some(Saving::start(&self.deck, "gif", 1, context)),
            SAVE_WAV => self.saving = Some(Saving::start(&self.deck, "wav", 1, context)),
            SAVE_VIDEO => self.saving = Some(Saving::start(&self.deck, "mp4", VIDEO_SCALE, context)),
            GO_TO => {
                self.steer().stop_at(position);
                self.typing = Some(Typing::new(phrase!("viewer-go-to-heading"), "", 12));
            }
            BOOKMARK => self.bookmarks.toggle(position, context),
            NEXT_BOOKMARK if let Some(next) = self.bookmarks.after(position) => self.steer().stop_at(next),
            _ => self.operate_and_tell(action, context),
        }
        Flow::Stay
    }

    fn vary(&mut self, click: Option<Mouse>, context: &mut Context) -> Flow {
        self.steer().is_playing = false;
        let variation = self.deck.tape.variation(self.deck.position(), context.now(), context.fresh_id());
        let Some(recorder) = variation else { return Flow::Stay };
        Flow::open(Route::Variation { recorder, with_analysis: self.analysis.is_some(), click })
    }

    fn go_to(&mut self, typed: &str, context: &mut Context) {
        let Ok(frame) = moment(typed) else { return context.notify(phrase!("viewer-type-time-such")) };
        if frame >= self.deck.length() {
            context.notify(phrase!("viewer-tape-ends-before-that"));
        }
        self.steer().stop_at(frame.saturating_add(1));
    }

    fn point(&mut self, mouse: Mouse, context: &mut Context) -> Flow {
        let (track, graph) = (self.controls.track(context.viewport), graph::area(context.viewport));
        let (is_coached, is_press) = (self.speaking_coach().is_some(), matches!(mouse, Mouse::Pressed(..)));
        if let Mouse::Pressed(button, point) = mouse {
            let is_on_board =
                !is_coached && self.controls == Controls::Strip && context.viewport.stage().contains(point);
            let is_on_track = if is_coached {
                graph.inset(-4).contains(point)
            } else {
                track.reach(context.viewport).contains(point)
            };
            self.is_scrubbing = button == Button::Left && is_on_track && !is_on_board;
            if is_on_board && !self.deck.is_playing && self.deck.game().ruleset().by_hand.is_some() {
                return self.vary(Some(mouse), context);
            } else if is_on_board && button == Button::Left {
                self.operate(PLAY);
            }
        }
        match self.coach.as_mut().filter(|_| is_coached) {
            _ if !self.is_scrubbing => {}
            Some(_) if matches!(mouse, Mouse::Released(..)) => {}
            Some(coach) => coach.point(mouse.point(), is_press, graph, &mut self.deck),
            None => {
                let position = track.position_at(mouse.point().x, &self.deck, &self.signs());
                self.steer().seek(position);
            }
        }
        self.is_scrubbing &= !matches!(mouse, Mouse::Released(..));
        Flow::Stay
    }

    fn lay_out_coach<'a>(&'a self, coach: &'a Coach, context: &'a Context, list: &mut Elements<'a>) {
        coach.lay_out(&self.deck, context, list);
        let meaning = if self.can_try_again() { phrase!("viewer-try-again") } else { phrase!("viewer-take-over") };
        let mut prompts = vec![Prompt::new(TAKE_OVER, meaning)];
        prompts.extend((!coach.findings.is_empty()).then_some(Prompt::of(NEXT_FINDING)));
        prompts.extend(coach.afterthought().map(|_| Prompt::new(Action::DOWN, phrase!("viewer-hindsight"))));
        prompts.extend(coach.exhibit().into_iter().flat_map(|exhibit| exhibit.prompts()));
        prompts.extend([Prompt::new(PLAY, phrase!("viewer-play")), Prompt::of(RACE), Prompt::HELP, Prompt::BACK]);
        list.footer = Footer::of(&prompts);
    }

    fn lay_out_deck<'a>(&'a self, context: &'a Context, list: &mut Elements<'a>) {
        let (game, is_strip) = (self.deck.game(), self.controls == Controls::Strip);
        if is_strip {
            exhibit::board(game, false, context, list)
        } else {
            exhibit::study(game, Marks::default(), &[], context, list)
        }
        if let Some(analysis) = &self.analysis {
            analysis.lay_out(list);
        }
        // The pointer was taped on the board as it lay then.
        if is_strip && self.deck.position() < self.deck.length() && self.deck.preference.is_none() {
            let viewport = list.viewport;
            list.scenery(viewport.stage(), move |screen| trail::draw_pointer(&self.deck, viewport, screen));
        }
        let hovered = self.controls.lay_out(&self.deck, self.signs(), self.makes_videos, list);
        let finding = Prompt::new(NEXT_FINDING, phrase!("viewer-finding"));
        let coach = if self.findings().is_empty() { Prompt::COACH } else { finding };
        let is_at_fork = self.forks().any(|(fork, _)| fork == self.deck.position());
        let fork = Prompt::new(FORK, if is_at_fork { phrase!("viewer-other-way") } else { phrase!("viewer-fork") });
        let controls = Prompt::new(HIDE, if is_strip { phrase!("viewer-more") } else { phrase!("viewer-less") });
        let take_over = Prompt::new(TAKE_OVER, phrase!("viewer-take-over"));
        let play = Prompt::new(
            PLAY,
            if self.deck.is_playing { phrase!("console-action-pause") } else { phrase!("shelf-play") },
        )
        .for_finger();
        let race = list.viewport.pick(Prompt::of(RACE), Prompt::new(RACE, phrase!("viewer-race-short")));
        let prompts = match (is_strip, is_at_fork) {
            (true, false) => vec![play, race, coach, controls, Prompt::BACK],
            (true, true) => vec![play, fork, controls, Prompt::BACK],
            (false, _) => vec![controls, take_over, fork, Prompt::SHARE, Prompt::HELP, Prompt::BACK],
        };
        // What the game said then is of interest, but not what it asked at its end.
        let said = if is_strip || game.status().has_ended() { Text::default() } else { game.footer().message };
        list.footer = Footer::new(hovered.map_or(said, Text::from), &prompts);
        list.footer.inset = if is_strip { controls::STRIP_WIDTH } else { 0 };
    }
}

impl Page for Viewer {
    fn lay_out<'a>(&'a self, context: &'a Context, list: &mut Elements<'a>) {
        list.controls.focus = self.deck.passed().checked_sub(1).map(Spot::Row);
        match self.speaking_coach() {
            Some(coach) => self.lay_out_coach(coach, context, list),
            None => self.lay_out_deck(context, list),
        }
        let unlisted = Action::STEPS.iter().chain(&[Action::ACT, Action::PAUSE, Action::COPY_MOVES]);
        for &action in KEYS.iter().flat_map(Prompt::actions).chain(unlisted) {
            match action {
                _ if !offers(action, self.deck.game().ruleset()) => list.bar(action, phrase!("play-not-in-this-game")),
                Action::FRAME_ON | TO_END | NEXT_BOOKMARK if self.deck.is_blank() => {
                    list.bar(action, phrase!("viewer-no-moves"))
                }
                SAVE_VIDEO if !self.makes_videos => {}
                COMPARE if !self.has_rivals => list.bar(action, phrase!("friend-no-rival")),
                FORK if self.forks().next().is_none() => list.bar(action, phrase!("viewer-no-fork")),
                NEXT_BOOKMARK if self.bookmarks.places.is_empty() => list.bar(action, phrase!("viewer-no-bookmark")),
                NEXT_FINDING | LAST_FINDING if self.coach.is_none() => list.bar(action, phrase!("viewer-no-coach-yet")),
                _ => list.offer([action]),
            }
        }
        match (&self.typing, &self.saving) {
            (Some(typing), _) => return typing.lay_out(Rect::around(list.viewport.stage().centre(), 324, 322), list),
            (None, Some(saving)) => saving.lay_out(list),
            (None, None) => return,
        }
        list.footer = Footer::of(&[Prompt::CANCEL]);
    }

    fn handle(&mut self, signal: Signal, context: &mut Context) -> Flow {
        if self.saving.is_some() {
            self.saving.take_if(|_| signal == Signal::BACK);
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
        let has_list =
            self.controls != Controls::Strip && !context.viewport.is_upright() && self.speaking_coach().is_none();
        let is_on_list =
            has_list && context.pointer.is_some_and(|point| controls::list_area(context.viewport).contains(point));
        match signal {
            Signal::Do(action) => return self.act(action, context),
            Signal::Leap(way, _) => self.steer().step_frames((way.delta().0 + way.delta().1) * LEAP_FRAMES),
            Signal::Choose(Spot::Row(stop)) => {
                let position = self.deck.settled(stop);
                self.steer().stop_at(position);
            }
            Signal::Mouse(mouse) => return self.point(mouse, context),
            Signal::Wheel(notches) if is_on_list => self.controls.scroll(notches.signum() as isize, &self.deck),
            Signal::Wheel(notches) => self.operate(if notches > 0 { Action::RIGHT } else { Action::LEFT }),
            _ => self.is_scrubbing = false,
        }
        Flow::Stay
    }

    fn tick(&mut self, context: &mut Context) -> Flow {
        self.saving.take_if(|saving| !saving.listen(context));
        self.bookmarks.listen(self.deck.length(), context);
        if !self.is_scrubbing {
            context.sound(self.deck.run());
        }
        if let Some(coach) = &mut self.coach {
            coach.follow(&mut self.deck, context);
        }
        self.find_forks(context);
        let over = if self.controls == Controls::Strip { Over::Game } else { Over::Study };
        if let Some(analysis) = &mut self.analysis {
            let viewport =
                if over == Over::Study { exhibit::study_viewport(context.viewport) } else { context.viewport };
            analysis.follow(self.deck.game(), over, viewport, context);
        }
        Flow::Stay
    }

    /// A variation that was on top may have been kept.
    fn show(&mut self, context: &mut Context) {
        self.forks = None;
        context.need_ledger();
        self.find_forks(context);
    }

    fn repeats(&self, action: Action) -> bool {
        action.direction.is_some()
            || matches!(action, Action::FRAME_BACK | Action::FRAME_ON | Action::FASTER | Action::SLOWER)
    }

    fn showing(&self) -> Option<(&Tape, &dyn Game)> {
        Some((&self.deck.tape, self.deck.game()))
    }

    fn is_busy(&self) -> bool {
        self.deck.is_playing
    }

    fn help(&self) -> Option<Help> {
        let ruleset = self.deck.tape.header.ruleset();
        Some(help().with_only(|action| offers(action, ruleset) && (action != SAVE_VIDEO || self.makes_videos)))
    }
}
