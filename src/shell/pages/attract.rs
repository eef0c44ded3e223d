//! Attract mode: the computer plays each cartridge in turn. Nothing is recorded, and any input ends it.

use crate::console::{Answer, Cartridge, FRAMES_PER_SECOND, Footer, Mouse, Options, Pending};
use crate::shell::play::exhibit;
use crate::shell::route::{Flow, Page};
use crate::shell::services::Context;
use crate::tape::{Header, Live, Recorder};
use crate::ui::{Elements, Signal, Typed};
use crate::video::{Colour, TopRow};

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
            None => _ = self.live.as_mut().map(Live::advance),
        }
        Flow::Stay
    }

    fn lay_out<'a>(&'a self, context: &'a Context, list: &mut Elements<'a>) {
        match &self.live {
            Some(live) => exhibit::board(live.game(), false, context, list),
            None => _ = list.frame(TopRow::new("beepcade", Colour::Grey)),
        }
        list.controls.typed = Typed::PlainKeys;
        list.footer = Footer::new(phrase!("attract-message"), &[]);
    }

    fn is_busy(&self) -> bool {
        true
    }
}
