//! Attract mode: the computer plays each cartridge in turn. Nothing is recorded, and any input ends it.

use crate::console::{Answer, Cartridge, FRAMES_PER_SECOND, Footer, Layer, Mouse, Options, Pending, Stroke};
use crate::shell::route::{Flow, Page};
use crate::shell::services::Context;
use crate::tape::{Header, Live, Recorder};
use crate::ui::Signal;
use crate::video::{Canvas, SCREEN, widgets};

const LONGEST_DEMO: u32 = 50 * FRAMES_PER_SECOND;

pub struct Attract {
    /// The cartridge to try next.
    next: usize,
    preparing: Option<(Header, Pending<Answer>)>,
    live: Option<Live>,
}

impl Attract {
    pub fn new(first: usize) -> Self {
        Self { next: first, preparing: None, live: None }
    }

    fn play_next(&mut self, context: &mut Context) {
        let (cartridge, seed) = (&context.cartridges[self.next % context.cartridges.len()], context.fresh_seed());
        self.next += 1;
        if let Some(autopilot) = &cartridge.usual_ruleset().autopilot {
            self.play(cartridge, &Options::of(autopilot.demo), seed, context);
        }
    }

    fn play(&mut self, cartridge: &'static Cartridge, options: &Options, seed: u64, context: &Context) {
        let Ok(header) = Header::new(cartridge, options, seed) else { return };
        match header.opening_query(false) {
            Some(query) => self.preparing = Some((header, context.ask(query))),
            None => self.live.insert(context.live(Recorder::new(header))).set_autopilot(true),
        }
    }
}

impl Page for Attract {
    fn handle(&mut self, signal: Signal, _: &mut Context) -> Flow {
        match signal {
            Signal::FocusLost | Signal::Mouse(Mouse::Released(..)) => Flow::Stay,
            _ => Flow::Back,
        }
    }

    fn tick(&mut self, context: &mut Context) -> Flow {
        let is_over =
            |live: &Live| live.game().is_settled() || !live.has_autopilot() || live.recorder().now() >= LONGEST_DEMO;
        match self.preparing.take() {
            Some((header, mut answer)) => match answer.poll() {
                Some(Answer::Options(options)) => self.play(header.cartridge, &options, header.seed, context),
                _ => self.preparing = (!answer.is_finished()).then_some((header, answer)),
            },
            None if self.live.as_ref().is_none_or(is_over) => self.play_next(context),
            // In silence: nobody has asked for it.
            None => self.live.iter_mut().for_each(|live| _ = live.advance()),
        }
        Flow::Stay
    }

    fn draw(&self, context: &Context, screen: &mut Canvas) {
        match &self.live {
            Some(live) => live.game().draw(Layer::Game(context.appearance()), screen),
            None => widgets::backdrop(screen, SCREEN),
        }
    }

    fn footer(&self, _: &Context) -> Option<Footer> {
        Some(Footer::new("Demonstration. Press any key to play.", &[]))
    }

    fn is_busy(&self) -> bool {
        true
    }

    fn claims(&self, stroke: Stroke) -> bool {
        !stroke.ctrl
    }
}
