//! Two consoles and a second machine are played at random, beside a plain model. The records always agree with it, and
//! no move is gone but by a rewind.

mod plain;

use std::collections::BTreeSet;

use beepcade::internals::console::{Button, Mouse, Rng};
use beepcade::internals::shell::Opening;
use beepcade::internals::store::bin;
use beepcade::internals::store::ledger::records::records;

use crate::support::beginner::{BEGINNER, centre, finish_mines, letters};
use crate::support::memory::Memory;
use crate::support::parse;
use crate::support::rig::{Rig, game};
use plain::{Game, Machine, Moves, Version};

/// The machine of each console.
const MACHINES: [usize; 3] = [0, 0, 1];
const FRAMES_PER_MINUTE: i64 = 3600;

struct Console {
    rig: Rig,
    /// The game's id, and which of its versions this is. A branch has none.
    playing: (String, Option<usize>),
}

struct World {
    rng: Rng,
    step: usize,
    stores: [Memory; 2],
    models: [Machine; 2],
    consoles: [Option<Console>; 3],
    /// Nothing can tell in what order two machines played while their clocks were wrong, so these take turns, each
    /// loading the other's backup first. Otherwise only the time zones change.
    has_wrong_clocks: bool,
    turn: usize,
    /// What has happened, so that the test is known to have tried it.
    happened: BTreeSet<&'static str>,
}

fn fact(text: &str, name: &str) -> Option<String> {
    text.lines().find_map(|line| Some(line.strip_prefix(name)?.strip_prefix(' ')?.to_owned()))
}

fn moves_in(text: &str) -> Moves {
    let lines = text.lines().filter_map(|line| line.split_once(' '));
    let timed = lines.filter_map(|(frame, rest)| Some((frame.parse().ok()?, rest.to_owned())));
    timed.filter(|(_, rest)| !["~", "assist", "check", "end"].iter().any(|other| rest.starts_with(other))).collect()
}

fn shown_text(rig: &Rig) -> String {
    rig.shell.showing().unwrap().0.to_string()
}

fn make_a_move(rig: &mut Rig, rng: &mut Rng) {
    if rig.game().manifest().name == "snake" {
        rig.keys(["Down", "Right"][moves_in(&shown_text(rig)).len() % 2]);
    } else if rig.game().clock().started.is_none() {
        rig.click(centre(rng.below(81)));
    } else {
        let mines: Vec<usize> = (0..81).filter(|&cell| letters(rig, cell).1 == b'*').collect();
        // The first mine stays without a flag, so that the game can be lost.
        let flagged = centre(mines[1 + rng.below(9)]);
        rig.mouse(&[Mouse::Pressed(Button::Right, flagged), Mouse::Released(Button::Right, flagged)]);
    }
    rig.wait(3);
}

impl World {
    fn tapes(&self, machine: usize) -> Vec<(std::path::PathBuf, String)> {
        let contents = self.stores[machine].contents();
        let tapes = contents.files.iter().filter(|(name, _)| name.extension().is_some_and(|end| end == "tape"));
        tapes.map(|(name, (bytes, _))| (name.clone(), String::from_utf8(bytes.clone()).unwrap())).collect()
    }

    fn in_play(&self, machine: usize) -> Vec<String> {
        let consoles = self.consoles.iter().zip(MACHINES).filter(|(_, own)| *own == machine);
        consoles.filter_map(|(console, _)| Some(console.as_ref()?.playing.0.clone())).collect()
    }

    fn close(&mut self, seat: usize) {
        if let Some(mut console) = self.consoles[seat].take() {
            console.rig.shell.quit();
        }
    }

    fn close_all(&mut self, machine: usize) {
        (0..3).filter(|&seat| MACHINES[seat] == machine).for_each(|seat| self.close(seat));
    }

    /// Makes a move in the game that the console has just opened, and tells the model which that is.
    fn enter(&mut self, seat: usize, mut rig: Rig, left: Option<&String>) {
        if rig.shell.showing().is_none() {
            return;
        }
        make_a_move(&mut rig, &mut self.rng);
        let (text, cartridge, mut in_play) =
            (shown_text(&rig), rig.game().manifest().name, self.in_play(MACHINES[seat]));
        let (id, model) = (fact(&text, "x-id").unwrap(), &mut self.models[MACHINES[seat]]);
        let mut version = None;
        if fact(&text, "x-parent").is_none() {
            let is_seen = model.has_met((cartridge, fact(&text, "seed").unwrap().parse().unwrap()), &id);
            let was_in_progress = model.games.get(&id).is_some_and(Game::is_in_progress);
            let new = Game { cartridge, started: self.step, versions: vec![Version::default()] };
            let game = model.games.entry(id.clone()).or_insert(new);
            let standing = *version.insert(game.standing());
            let way = &mut game.versions[standing];
            assert!(moves_in(&text).starts_with(&way.moves), "it goes on from where it stood");
            assert!(!way.is_given_up || !is_seen || way.is_seen || way.is_helped, "a loss is not taken back");
            (way.last_played, way.is_given_up, way.is_seen) = (self.step, false, way.is_seen || is_seen);
            in_play.push(id.clone());
            if !was_in_progress {
                model.give_up_one(cartridge, left, &in_play);
            }
        }
        self.consoles[seat] = Some(Console { rig, playing: (id, version) });
        self.watch(seat, false);
    }

    /// Tells the model what the console shows now.
    fn watch(&mut self, seat: usize, is_helped: bool) {
        let Console { rig, playing: (id, version) } = self.consoles[seat].as_ref().unwrap();
        let (text, model) = (shown_text(rig), &mut self.models[MACHINES[seat]]);
        let board = (rig.game().manifest().name, fact(&text, "seed").unwrap().parse().unwrap());
        model.boards.entry(board).or_default().insert(id.clone());
        model.owed.insert((id.clone(), moves_in(&text)));
        let is_seen = model.has_met(board, id);
        let Some(version) = *version else { return };
        let way = &mut model.games.get_mut(id).unwrap().versions[version];
        (way.moves, way.is_helped) = (moves_in(&text), way.is_helped || is_helped);
        if rig.game().status().has_ended() && way.result.is_none() {
            (way.result, way.is_seen) = (Some((self.step, rig.game().outcome().won)), way.is_seen || is_seen);
        }
    }

    fn open_a_game(&mut self, seat: usize) {
        self.close(seat);
        let (machine, store) = (MACHINES[seat], self.stores[MACHINES[seat]].clone());
        let mut rig = Rig::shelf_of(store.clone());
        match self.rng.below(5) {
            0 | 1 => rig = Rig::at(store, game("mines", BEGINNER, self.rng.below(16) as u64)),
            2 => {
                rig.keys("Enter");
                rig.choose_daily(false);
                self.happened.insert("daily");
            }
            _ => {
                rig.keys("Right c");
                rig.wait(3);
                let opened = rig.shell.showing().map(|(tape, _)| tape.id());
                let latest = self.models[machine].in_progress("mines").into_iter().next();
                assert_eq!(opened, latest.filter(|id| !self.in_play(machine).contains(id)), "what continue opens");
                self.happened.extend(opened.map(|_| "continue"));
            }
        }
        self.enter(seat, rig, None);
    }

    fn play_on(&mut self, seat: usize) {
        let Some(Console { rig, playing: (id, _) }) = &mut self.consoles[seat] else { return self.open_a_game(seat) };
        let (is_mines, played) = (rig.game().manifest().name == "mines", moves_in(&shown_text(rig)));
        let slot = rig.store().contents().files.get(std::path::Path::new("slots/mines-1.tape")).cloned();
        let has_own_slot = slot.is_some_and(|(bytes, _)| String::from_utf8_lossy(&bytes).contains(id.as_str()));
        let mut is_helped = false;
        match self.rng.below(9) {
            choice if is_mines && (choice == 0 || rig.game().status().has_ended()) => {
                let Console { mut rig, playing: (left, _) } = self.consoles[seat].take().unwrap();
                rig.keys("F2");
                return self.enter(seat, rig, Some(&left));
            }
            _ if rig.game().status().has_ended() => return self.open_a_game(seat),
            1..=3 if is_mines => finish_mines(rig, self.rng.below(3) > 0),
            1 | 2 => rig.wait_until("the wall", |rig| rig.game().status().has_ended()),
            4 | 5 if is_mines && has_own_slot => {
                rig.keys("F9");
                self.happened.insert("slot");
                is_helped = true;
            }
            4 | 5 if is_mines => _ = rig.keys("F5"),
            6 if is_mines && played.len() > 1 => {
                rig.keys("u");
                self.models[MACHINES[seat]].owed.retain(|(of, moves)| of != id || !moves.starts_with(&played));
                self.happened.insert("rewind");
                is_helped = true;
            }
            _ => make_a_move(rig, &mut self.rng),
        }
        rig.wait(4);
        self.watch(seat, is_helped);
    }

    /// The id and the text of the file that stands for some game which nobody is playing.
    fn some_game(&mut self, machine: usize, must_have_ended: bool) -> Option<(String, String)> {
        let games = self.models[machine].games.iter().filter(|(id, _)| !self.in_play(machine).contains(id));
        let games: Vec<_> = games.filter(|(_, game)| game.version().result.is_some() || !must_have_ended).collect();
        let id = games.get(self.rng.below(games.len().max(1)))?.0;
        let ledger = self.stores[machine].ledger();
        let name = ledger.tapes[ledger.find(id).unwrap()].path();
        self.tapes(machine).into_iter().find(|(own, _)| *own == name).map(|(_, text)| (id.clone(), text))
    }

    fn keep_a_variation(&mut self, machine: usize) {
        let Some((_, text)) = self.some_game(machine, true).filter(|(_, text)| text.contains("game mines")) else {
            return;
        };
        // To watch it would be help with an unfinished game of the same board.
        let model = &self.models[machine];
        let mut alike = model.boards[&("mines", fact(&text, "seed").unwrap().parse().unwrap())].iter();
        if alike.any(|id| model.games.get(id).is_some_and(|game| game.version().result.is_none())) {
            return;
        }
        let mut rig = Rig::at(self.stores[machine].clone(), Opening::Tape(parse(&text)));
        rig.wait(4);
        rig.keys("Home Right e");
        if !rig.game().status().has_ended() {
            make_a_move(&mut rig, &mut self.rng);
            rig.keys("Ctrl+S");
            let text = shown_text(&rig);
            self.models[machine].owed.insert((fact(&text, "x-id").unwrap(), moves_in(&text)));
            self.happened.insert("variation");
        }
        rig.shell.quit();
    }

    fn delete(&mut self, machine: usize) {
        let Some((id, _)) = self.some_game(machine, true) else { return };
        let (store, ledger) = (&self.stores[machine], self.stores[machine].ledger());
        let files = ledger.tapes.iter().filter(|stored| stored.about().unwrap().id == id);
        let deleted = bin::delete(&files.cloned().collect::<Vec<_>>(), store.now().date(), &ledger, store);
        assert!(deleted.iter().all(Result::is_ok));
        self.models[machine].games.remove(&id);
        self.happened.insert("deletion");
    }

    fn load_backup(&mut self, machine: usize) {
        self.close_all(machine);
        let loaded = self.stores[machine].load_backup(&self.stores[1 - machine].backup()).unwrap();
        assert_eq!(loaded.left_out, [""; 0]);
        let other = self.models[1 - machine].clone();
        self.models[machine].load_backup(&other);
    }

    fn take_conflicting_copy(&mut self, machine: usize) {
        self.close_all(machine);
        let Some((id, text)) = self.some_game(1 - machine, false) else { return };
        let game = self.models[1 - machine].games[&id].clone();
        let board = (game.cartridge, fact(&text, "seed").unwrap().parse().unwrap());
        self.stores[machine].contents().put(format!("tapes/conflict {}.tape", self.step), text);
        self.models[machine].boards.entry(board).or_default().insert(id.clone());
        self.models[machine].take_copy(&id, &game);
    }

    fn set_the_clock(&mut self, machine: usize) {
        let mut world = self.stores[machine].world();
        world.zone = 60 * (self.rng.below(24) as i32 - 11);
        if self.has_wrong_clocks {
            world.clock_error = [-500_000, -90, 0, 90, 500_000][self.rng.below(5)];
        }
    }

    fn take_a_step(&mut self) {
        self.step += 1;
        let now = self.stores.iter().map(|store| store.world().frames).max().unwrap();
        let later = now + FRAMES_PER_MINUTE * [1, 1, 20, 600][self.rng.below(4)];
        self.stores.iter().for_each(|store| store.world().frames = later);
        let mut seat = self.rng.below(3);
        if self.has_wrong_clocks && MACHINES[seat] != self.turn && self.rng.below(6) == 0 {
            self.close_all(self.turn);
            self.turn = MACHINES[seat];
            self.load_backup(self.turn);
        } else if self.has_wrong_clocks && MACHINES[seat] != self.turn {
            seat = 2 * self.turn;
        }
        let machine = MACHINES[seat];
        match self.rng.below(24) {
            0..=3 => self.open_a_game(seat),
            4 => self.close(seat),
            5 => self.keep_a_variation(machine),
            6 => self.delete(machine),
            7 | 8 => self.load_backup(machine),
            9 | 10 => self.take_conflicting_copy(machine),
            11 | 12 => self.set_the_clock(machine),
            _ => self.play_on(seat),
        }
    }

    fn check(&mut self, machine: usize) {
        let (model, ledger) = (&self.models[machine], self.stores[machine].ledger());
        for cartridge in ["mines", "snake"] {
            let own = records(&ledger).into_iter().find(|((game, _), _)| *game == cartridge);
            let record = own.map(|(_, record)| record).unwrap_or_default();
            let found = [record.played, record.won, record.streak, record.best_streak.map_or(0, |(wins, _)| wins)];
            assert_eq!(found, model.record(cartridge), "{cartridge} on machine {machine} after step {}", self.step);
        }
        let stored: Vec<Moves> = self.tapes(machine).iter().map(|(_, text)| moves_in(text)).collect();
        for (id, moves) in &model.owed {
            assert!(stored.iter().any(|tape| tape.starts_with(moves)), "{id} has lost moves in step {}", self.step);
        }
        let why_not = ledger.history().filter_map(|(tape, _)| ledger.exclusion(tape));
        self.happened.extend(why_not.map(|exclusion| exclusion.words()));
    }
}

#[test]
fn the_records_agree_with_a_plain_model_and_no_move_is_gone_but_by_a_rewind() {
    let mut happened = BTreeSet::new();
    for seed in 0..std::env::var("SEEDS").map_or(12, |seeds| seeds.parse().unwrap()) {
        println!("seed {seed}");
        let mut world = World {
            rng: Rng::new(seed),
            step: 0,
            stores: Default::default(),
            models: Default::default(),
            consoles: Default::default(),
            has_wrong_clocks: seed % 2 == 1,
            turn: 0,
            happened,
        };
        for _ in 0..100 {
            world.take_a_step();
            (0..2).for_each(|machine| world.check(machine));
        }
        happened = world.happened;
    }
    let wanted = [
        "daily",
        "continue",
        "slot",
        "rewind",
        "variation",
        "deletion",
        "seen before",
        "a copy",
        "a fork",
        "a variation",
    ];
    assert!(wanted.iter().all(|event| happened.contains(event)), "{happened:?}");
}
