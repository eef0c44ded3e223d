//! What comes from a friend by link, with no relay: a move, or the answer to a challenge.

use super::assistance::with_other_tape;
use super::meeting::{with_header, with_name};
use super::waiting::wait_for_store;
use super::{Flow, Route};
use crate::console::{Assist, Cartridge, Options};
use crate::shell::services::Context;
use crate::store::{About, Scan, Store, TAPES, TapeFile, cause, library};
use crate::tape::{Header, Meeting, Recorder, Tape, Way};

fn begin(mut header: Header, id: u64, meeting: &Meeting, context: &Context) -> Recorder {
    let start = header.start().snapshot();
    header.facts = Options::default();
    header.begin(context.now(), id);
    header.set_meeting(meeting, &*start);
    Recorder::new(header)
}

/// A new game by link, with the player in `seat`.
pub fn start(cartridge: &'static Cartridge, options: Options, seat: usize, context: &mut Context) -> Flow {
    with_name(context, move |name, context| {
        with_header(cartridge, options, context.fresh_seed(), context, move |header, context| {
            let mut meeting =
                Meeting { way: Way::Link, names: vec![String::new(); 2], seat: Some(seat), decision: None };
            meeting.names[seat] = name;
            Flow::open(Route::Post(begin(header, context.fresh_id(), &meeting, context), None))
        })
    })
}

/// Goes on in the library's tape of the game, which the link has to follow from, or else starts one.
pub fn receive(sent: Tape, (id, seat): (u64, usize), context: &mut Context) -> Flow {
    let go = move |context: &mut Context| {
        let cartridges = context.cartridges;
        let claim = move |store: &dyn Store| {
            let ledger = Scan::whole(store, cartridges);
            let Some(name) = ledger.find(&format!("{id:016x}")).map(|tape| ledger.tapes[tape].path()) else {
                return Ok(None);
            };
            let refusal = |error| text!("console-cannot-continue", problem = cause(&error), file = store.locate(&name));
            let file = TapeFile::claim(name.clone(), store).map_err(refusal)?;
            Ok(Some((library::load(store, &name, cartridges)?, file)))
        };
        wait_for_store(context, claim, move |stored, context| match stored {
            Some((own, file)) => go_on(own, file, &sent, context),
            None => with_name(context, move |name, context| take_up(&sent, id, seat, name, context)),
        })
    };
    // The game in play may be the very one, and has to let go of its file.
    if context.is_playing() { Flow::Afresh(Box::new(go)) } else { go(context) }
}

fn take_up(sent: &Tape, id: u64, seat: usize, name: String, context: &mut Context) -> Flow {
    let Some(mut meeting) = sent.header.meeting() else { return Flow::Stay };
    (meeting.names[seat], meeting.seat, meeting.decision) = (name, Some(seat), None);
    let mut recorder = begin(sent.header.clone(), id, &meeting, context);
    match recorder.go_on_by(sent, None) {
        Ok(()) => Flow::open(Route::Post(recorder, None)),
        Err(problem) => context.stay_with(problem),
    }
}

fn go_on(mut own: Tape, file: TapeFile, sent: &Tape, context: &mut Context) -> Flow {
    let meeting =
        own.header.meeting().filter(|meeting| meeting.way == Way::Link && own.header.starts_like(&sent.header));
    let Some((mut meeting @ Meeting { seat: Some(seat), .. }, theirs)) = meeting.zip(sent.header.meeting()) else {
        return context.stay_with(phrase!("friend-link-does-not-follow"));
    };
    if meeting.names[1 - seat].is_empty() {
        meeting.names[1 - seat].clone_from(&theirs.names[1 - seat]);
        own.header.set_meeting(&meeting, &*own.end());
    }
    own.take_up(context.now().after(own.header.last_played()));
    let mut recorder = Recorder::at_end(own);
    let before = recorder.game().clock().revision;
    if let Err(problem) = recorder.go_on_by(sent, Some(seat)) {
        return context.stay_with(problem);
    }
    if recorder.game().clock().revision == before {
        context.notify(phrase!("friend-link-has-nothing-new"));
    }
    Flow::open(Route::Post(recorder, Some(Box::new(file))))
}

/// Shows a friend's try beside the game that it was against. If that is this library's, the try is kept for the score.
pub fn show_answer(answer: Tape, context: &Context) -> Flow {
    with_other_tape(answer, Assist::Viewer, context, |mut answer, context| {
        let (cartridges, now) = (context.cartridges, context.now());
        let name = context.new_name(TAPES, answer.header.cartridge.manifest.name, "tape");
        let keep = move |store: &dyn Store| {
            let ledger = Scan::whole(store, cartridges);
            let own = answer.header.challenge().and_then(|challenge| ledger.find(&challenge.rival_game?));
            let own = own.map(|own| library::load(store, &ledger.tapes[own].path(), cartridges)).transpose()?;
            let Some(own) = own.filter(|own| own.header.starts_like(&answer.header)) else { return Ok(answer) };
            answer = answer.with_ghost(&own);
            let (about, id) = (About::new(&answer, &*answer.end()), answer.id());
            let is_fair = about.is_finished()
                && !about.is_assisted
                && about.seen != Some(true)
                && answer.failed_check().is_none();
            if let (true, None, Ok(id)) = (is_fair, ledger.find(&id), u64::from_str_radix(&id, 16)) {
                let mut kept = answer.clone();
                kept.header.begin(now, id);
                if about.outcome.is_dead_end {
                    kept.header.write_result(&*answer.end(), now);
                }
                let written = store.write_new(&name, &mut |file| file.write_all(kept.to_string().as_bytes()));
                written.map_err(|error| {
                    text!("console-cannot-save-tape", file = store.locate(&name), cause = cause(&error))
                })?;
            }
            Ok(answer)
        };
        wait_for_store(context, keep, |answer, context| {
            context.scan_library();
            Flow::open(Route::Comparison(answer))
        })
    })
}
