//! Klondike's coach, on games of a careless player. The reasons are those of `docs/klondike-coach.md`.

use std::collections::{BTreeMap, HashSet};
use std::process::Command;

use beepcade::internals::console::Rng;

use super::{Finding, review, seeds};
use crate::support::PROGRAM;

const RANKS: &str = "a23456789tjqk";
const SUITS: &str = "cdhs";
/// A search for a card to turn up that meets more tables than this settles nothing.
const MOST_TABLES: usize = 200_000;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, PartialOrd, Ord)]
struct Card {
    rank: usize,
    suit: usize,
}

impl Card {
    fn pack() -> impl Iterator<Item = Self> {
        (0..4).flat_map(|suit| (1..=13).map(move |rank| Self { rank, suit }))
    }

    fn is_red(self) -> bool {
        self.suit == 1 || self.suit == 2
    }

    fn lies_on(self, other: Self) -> bool {
        self.rank + 1 == other.rank && self.is_red() != other.is_red()
    }

    fn code(self) -> String {
        format!("{}{}", &RANKS[self.rank - 1..self.rank], &SUITS[self.suit..=self.suit])
    }

    fn name(self) -> String {
        let rank = "ace 2 3 4 5 6 7 8 9 10 jack queen king".split(' ').nth(self.rank - 1).unwrap();
        format!("{rank} of {}", ["clubs", "diamonds", "hearts", "spades"][self.suit])
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Move {
    Draw,
    Home(Card),
    To(Card, usize),
}

impl Move {
    fn read(text: &str) -> Self {
        let text = text.to_lowercase();
        let ["move", code, to] = text.split(' ').collect::<Vec<_>>()[..] else {
            assert_eq!(text, "draw");
            return Self::Draw;
        };
        let card = Card::pack().find(|card| card.code() == code).unwrap();
        to.parse().map_or(Self::Home(card), |column: usize| Self::To(card, column - 1))
    }

    fn spelled(self) -> String {
        match self {
            Self::Draw => "draw".to_owned(),
            Self::Home(card) => format!("move {} f", card.code()),
            Self::To(card, column) => format!("move {} {}", card.code(), column + 1),
        }
    }

    fn card(self) -> Option<Card> {
        if let Self::Home(card) | Self::To(card, _) = self { Some(card) } else { None }
    }
}

#[derive(Clone, Copy, PartialEq, Eq, Hash)]
struct Rules {
    draw: usize,
    is_vegas: bool,
}

#[derive(Clone, PartialEq, Eq, Hash)]
struct Table {
    rules: Rules,
    /// The cards face down, and those face up.
    columns: Vec<(Vec<Card>, Vec<Card>)>,
    home: [usize; 4],
    /// Both with their top card last.
    stock: Vec<Card>,
    waste: Vec<Card>,
    /// No more than 2 are counted.
    turnovers: usize,
}

impl Table {
    fn new(deal: &[Card], rules: Rules) -> Self {
        let first = |column: usize| column * (column + 1) / 2;
        let columns = (0..7).map(|n| (deal[first(n)..][..n].to_vec(), vec![deal[first(n) + n]])).collect();
        Self {
            rules,
            columns,
            home: [0; 4],
            stock: deal[28..].iter().rev().copied().collect(),
            waste: vec![],
            turnovers: 0,
        }
    }

    fn top(&self, column: usize) -> Option<Card> {
        self.columns[column].1.last().copied()
    }

    fn face_down(&self) -> usize {
        self.columns.iter().map(|column| column.0.len()).sum()
    }

    fn unseen(&self) -> Vec<Card> {
        let stock = self.stock.iter().filter(|_| self.turnovers == 0);
        self.columns.iter().flat_map(|column| &column.0).chain(stock).copied().collect()
    }

    fn is_won(&self) -> bool {
        self.home == [13; 4]
    }

    /// The moves that a card would have if it could be picked up.
    fn places(&self, card: Card) -> impl Iterator<Item = Move> {
        let takes = move |&column: &usize| self.top(column).map_or(card.rank == 13, |top| card.lies_on(top));
        let home = (self.home[card.suit] + 1 == card.rank).then_some(Move::Home(card));
        home.into_iter().chain((0..7).filter(takes).map(move |column| Move::To(card, column)))
    }

    fn moves(&self) -> Vec<Move> {
        let homes = (0..4).map(|suit| Card { rank: self.home[suit], suit }).filter(|card| card.rank > 0);
        let cards = self.columns.iter().flat_map(|column| column.1.clone()).chain(self.waste.last().copied());
        let is_covered = |card| self.columns.iter().any(|(_, up)| up.contains(&card) && up.last() != Some(&card));
        let moves = cards.chain(homes).flat_map(|card| self.places(card));
        let may_turn_over = !self.rules.is_vegas || self.turnovers < self.rules.draw - 1;
        let may_draw = !self.stock.is_empty() || !self.waste.is_empty() && may_turn_over;
        moves
            .filter(|&it| !matches!(it, Move::Home(card) if is_covered(card)))
            .chain(may_draw.then_some(Move::Draw))
            .collect()
    }

    fn after(&self, played: Move) -> Self {
        assert!(self.moves().contains(&played), "{played:?} is not allowed");
        self.after_allowed(played)
    }

    fn after_allowed(&self, played: Move) -> Self {
        let mut next = self.clone();
        match played {
            Move::Draw if self.stock.is_empty() => {
                next.stock = next.waste.drain(..).rev().collect();
                next.turnovers = (self.turnovers + 1).min(2);
            }
            Move::Draw => (0..self.rules.draw).for_each(|_| next.waste.extend(next.stock.pop())),
            Move::Home(card) => next.home[card.suit] += next.lift(card).len(),
            Move::To(card, column) => {
                let run = next.lift(card);
                next.columns[column].1.extend(run);
            }
        }
        next
    }

    fn lift(&mut self, card: Card) -> Vec<Card> {
        for (down, up) in &mut self.columns {
            if let Some(place) = up.iter().position(|&lying| lying == card) {
                let run = up.split_off(place);
                up.extend(down.pop_if(|_| place == 0));
                return run;
            }
        }
        if self.waste.pop_if(|top| *top == card).is_none() {
            self.home[card.suit] -= 1;
        }
        vec![card]
    }

    /// The table before each move, and the last one.
    fn along(&self, moves: &[Move]) -> Vec<Self> {
        let mut tables = vec![self.clone()];
        moves.iter().for_each(|&played| tables.push(tables.last().unwrap().after(played)));
        tables
    }

    fn turns_up(&self, played: Move) -> bool {
        self.after(played).face_down() < self.face_down()
    }

    fn drawing_reaches(&self, card: Card) -> bool {
        let draw = |table: &Self| table.moves().contains(&Move::Draw).then(|| table.after(Move::Draw));
        std::iter::successors(Some(self.clone()), draw).take(60).any(|table| table.waste.last() == Some(&card))
    }

    /// Whether any moves lead to a goal. `None` if there are too many to try.
    fn can_reach(&self, is_goal: impl Fn(&Self) -> bool) -> Option<bool> {
        let (mut met, mut open) = (HashSet::new(), vec![self.clone()]);
        while let Some(mut table) = open.pop().filter(|_| met.len() < MOST_TABLES) {
            if is_goal(&table) {
                return Some(true);
            }
            table.columns.sort();
            table.turnovers *= usize::from(table.rules.is_vegas);
            if met.insert(table.clone()) {
                open.extend(table.moves().into_iter().map(|played| table.after_allowed(played)));
            }
        }
        (met.len() < MOST_TABLES).then_some(false)
    }
}

/// Move `n` is on frame `10 * (n + 1)`.
fn tape(deal: &[Card], rules: Rules, moves: &[Move]) -> String {
    let (deal, scoring) = (spell(deal), if rules.is_vegas { "vegas" } else { "standard" });
    let lines = moves.iter().map(|played| played.spelled()).chain(["end".to_owned()]);
    let lines: String = (1..).zip(lines).map(|(number, line)| format!("{} {line}\n", 10 * number)).collect();
    format!("beepcade 1\ngame klondike\ndraw {}\nscoring {scoring}\ndeal {deal}\n{lines}", rules.draw)
}

fn spell(deal: &[Card]) -> String {
    deal.iter().map(|card| card.code()).collect::<Vec<_>>().join(" ")
}

fn shuffled(mut cards: Vec<Card>, rng: &mut Rng) -> Vec<Card> {
    let count = cards.len();
    rng.pick(&mut cards, count).to_vec()
}

/// The game of `autoplay --fair`.
fn fair_game(deal: &[Card], rules: Rules) -> Vec<Move> {
    let (folder, scoring) = (tempfile::tempdir().unwrap(), if rules.is_vegas { "vegas" } else { "standard" });
    let options = ["--deal", &spell(deal), "--draw", &rules.draw.to_string(), "--scoring", scoring];
    let mut command = Command::new(PROGRAM);
    command.args(["klondike", "autoplay", "--fair", "--threads", "1"]).args(options);
    assert!(command.arg("--record-dir").arg(folder.path()).output().unwrap().status.success());
    let tape = std::fs::read_to_string(folder.path().join("klondike-0.tape")).unwrap();
    let actions = tape.lines().filter_map(|line| line.split_once(' ')).filter(|line| line.0.parse::<u32>().is_ok());
    actions
        .map(|line| line.1)
        .filter(|action| *action == "draw" || action.starts_with("move "))
        .map(Move::read)
        .collect()
}

/// Plays on with any move that cannot be played back or that goes home, and often draws instead.
fn play_carelessly(mut table: Table, count: usize, rng: &mut Rng) -> Vec<Move> {
    let mut moves = Vec::new();
    while moves.len() < count && !table.is_won() {
        let is_worth_it = |played: &Move| match *played {
            Move::To(card, _) => {
                table.waste.last() == Some(&card)
                    || table
                        .columns
                        .iter()
                        .any(|(down, up)| up.first() == Some(&card) && (card.rank < 13 || !down.is_empty()))
            }
            Move::Home(_) | Move::Draw => true,
        };
        let choices: Vec<Move> = table.moves().into_iter().filter(is_worth_it).collect();
        let keen: Vec<Move> = choices.iter().copied().filter(|&played| played != Move::Draw).collect();
        let choices = if keen.is_empty() || rng.below(3) == 0 { choices } else { keen };
        let Some(&played) = choices.get(rng.below(choices.len())) else { break };
        table = table.after(played);
        moves.push(played);
    }
    moves
}

/// The number that follows some words.
fn number_after(text: &str, words: &str) -> Option<usize> {
    text.split(words).skip(1).find_map(|rest| rest.split(|letter: char| !letter.is_ascii_digit()).next()?.parse().ok())
}

/// Whether the reason holds, of a card that the text names.
fn holds(reason: &str, text: &str, table: &Table, played: Option<Move>, line: &[Move]) -> bool {
    let Some(played) = played else { return reason == "gave-up" && !line.is_empty() && !table.is_won() };
    let named =
        || Card::pack().filter(|card| text.contains(&format!("the {}", card.name())) && Some(*card) != played.card());
    let puts_in_column = |card| line.iter().any(|step| matches!(step, &Move::To(moved, _) if moved == card));
    let in_place_of =
        |card: Card, other: Card| card.rank == other.rank && puts_in_column(other) && !puts_in_column(card);
    let (tables, after) = (table.along(line), table.after(played));
    match (reason, played) {
        ("wrong-king", Move::To(card, _)) => card.rank == 13 && named().any(|other| in_place_of(card, other)),
        ("wrong-column", Move::To(card, _)) => named().any(|twin| twin.is_red() == card.is_red() && in_place_of(card, twin)),
        ("home-too-early", Move::Home(card)) => named().filter(|child| child.lies_on(card)).any(|child| {
            let lands = |(step, table): (&Move, &Table)| matches!(step, &Move::To(moved, to) if moved == child && table.top(to) == Some(card));
            let has_a_place = table.home[child.suit] >= child.rank
                || table.columns.iter().any(|(_, up)| up.iter().skip(1).any(|&lying| lying == child));
            let can_return = table.places(card).any(|place| matches!(place, Move::To(_, to) if table.top(to).is_some()));
            line.iter().zip(&tables).any(lands) || !has_a_place && !can_return && !line.contains(&played)
        }),
        ("stock-order", _) => {
            let is_of_use = |card| line.iter().any(|step| step.card() == Some(card)) || table.places(card).next().is_some();
            let is_lost = |card| table.drawing_reaches(card) && !after.drawing_reaches(card);
            table.rules.draw == 3
                && (played == Move::Draw || played.card() == table.waste.last().copied())
                && named().any(|card| is_of_use(card) && is_lost(card) && !table.unseen().contains(&card))
        }
        ("needless-card", Move::To(card, _)) => {
let is_rival = |other: Card| other.rank == card.rank && (card.rank == 13 || other.is_red() == card.is_red());
let places = table.places(card).filter(|place| matches!(place, Move::To(..))).count();
!table.rules.is_vegas && table.waste.last() == Some(&card) && places == 1
  && line.iter().all(|step| step.card() != Some(card))
  && table.unseen().into_iter().any(is_rival)
  && !after.moves().into_iter().any(|next| after.turns_up(next) && !table.moves().contains(&next))
}
("missed-turn-up", _) => {
            let last = *line.last().unwrap();
            !table.turns_up(played) && table.turns_up(last) && named().any(|card| Some(card) == last.card())
        }
        ("wasted-pass", Move::Draw) => {
            let is_gain = matches!(line[0], Move::Home(_)) || line[0].card() == table.waste.last().copied();
            table.rules.is_vegas && line[0] != Move::Draw && (is_gain || tables.last().unwrap().face_down() < table.face_down())
        }
        _ => reason == "line" && tables.last().unwrap().face_down() < table.face_down(),
    }
}

/// Gives the names of what was confirmed. `later` are the moves that were played from this table on.
fn check(finding: &Finding, table: &Table, later: &[Move]) -> Vec<String> {
    let (Finding { kind, text, .. }, played) = (finding, later.first().copied());
    let mut confirmed = vec![format!("kind {kind}")];
    let line: Vec<Move> = finding.line.iter().map(|step| Move::read(step)).collect();
    let tables = table.along(&line);
    let end = tables.last().unwrap();
    if kind == "hindsight" {
        assert!(finding.reason.is_none() && (line.is_empty() || end.is_won()));
        return confirmed;
    }
    let mut blind = tables[..line.len()].iter().map(|step| step.unseen().len());
    assert!(
        table.unseen().len() <= 1 || blind.all(|unseen| unseen == table.unseen().len()),
        "it goes past an unseen card"
    );
    assert!(!text.contains("which turns up a card") || end.face_down() < table.face_down());
    let moved: Vec<Card> = line.iter().filter_map(|step| step.card()).collect();
    assert!(moved.len() <= 3, "it is too long to learn from");
    if let Some(more) = number_after(text, "That pile has ") {
        let under =
            |card: Option<Card>| table.columns.iter().find(|(_, up)| up.first().copied() == card).unwrap().0.len();
        let fewer = under(played.unwrap().card());
        assert!(
            more == under(moved.last().copied()) && number_after(text, "covers only ") == Some(fewer) && more > fewer
        );
    }
    if finding.reason.is_some() {
        let [flaw, answer] = finding.pages();
        assert!(kind == "note" || !flaw.is_empty());
        for step in &line {
            let Some(card) = step.card() else { continue };
            assert!(answer.contains(&format!("the {}", card.name())));
            assert!(
                !flaw.contains(&card.name()) || played.and_then(Move::card) == Some(card),
                "it gives the answer away"
            );
            assert!(!matches!(step, Move::To(_, to) if !answer.contains(&format!("column {}", to + 1))));
        }
    }
    if let Some(draws) = number_after(text, "you drew ") {
        assert_eq!(later.iter().take_while(|&&step| step == Move::Draw).count(), draws);
    }
    let answers: Vec<Move> = finding.answers.iter().map(|answer| Move::read(answer)).collect();
    assert!(answers.iter().all(|answer| table.moves().contains(answer) && Some(*answer) != played));
    if let Some(reason) = &finding.reason {
        assert!(holds(reason, text, table, played, &line) && answers.contains(&line[0]));
        confirmed.push(format!("reason {reason}"));
    }
    if let Some(loss) = finding.loss {
        let from = number_after(text, "about ").or(text.contains("A sure win").then_some(100));
        let fall = || from.unwrap() - number_after(text, "% to ").unwrap_or(0);
        let said = if table.rules.is_vegas { number_after(text, "costs about $").unwrap() } else { fall() };
        assert!(loss > 0 && loss as usize == said);
    }
    if let Some(played) = played.filter(|_| text.contains("gone for good")) {
        confirmed.push(check_dead_end(&table.after(played)));
    }
    confirmed
}

fn check_dead_end(lost: &Table) -> String {
    let escapes =
        lost.can_reach(|later| later.is_won() || lost.face_down() > 1 && later.face_down() < lost.face_down());
    assert_ne!(escapes, Some(true));
    if escapes.is_some() { "dead end" } else { "dead end, too large to search" }.to_owned()
}

fn deal_and_rules(seed: u64, rng: &mut Rng) -> (Vec<Card>, Rules) {
    let (draw, is_vegas) =
        [(3, false), (1, false), (3, false), (3, true), (3, false), (1, true), (3, false)][seed as usize % 7];
    (shuffled(Card::pack().collect(), rng), Rules { draw, is_vegas })
}

#[test]
fn every_line_and_reason_holds() {
    let mut counts = BTreeMap::<String, usize>::new();
    for seed in seeds(10) {
        let rng = &mut Rng::new(seed);
        let (deal, rules) = deal_and_rules(seed, rng);
        let (start, mut moves) = (Table::new(&deal, rules), fair_game(&deal, rules));
        moves.truncate(rng.below(50));
        moves.extend(play_carelessly(start.along(&moves).pop().unwrap(), 20 + rng.below(80), rng));
        let (tables, tape) = (start.along(&moves), tape(&deal, rules, &moves));
        let review = review(&format!("klondike-{seed}"), &tape);
        if review.summary.unwrap().contains("no order of moves") {
            *counts.entry(check_dead_end(tables.last().unwrap())).or_default() += 1;
        }
        for finding in review.findings {
            println!("seed {seed}: {finding:?}");
            let index = (finding.frame as usize / 10).saturating_sub(1);
            check(&finding, &tables[index], &moves[index..])
                .into_iter()
                .for_each(|name| *counts.entry(name).or_default() += 1);
        }
    }
    println!("confirmed: {counts:#?}");
    assert!(counts.keys().filter(|name| name.starts_with("reason")).count() >= 4, "{counts:?}");
}

#[test]
fn a_vegas_pass_that_is_thrown_away_is_one_costly_mistake() {
    let review = review("klondike-wasted", include_str!("../../data/faults/klondike-vegas-wasted-pass.tape"));
    let mistakes: Vec<&Finding> = review.findings.iter().filter(|finding| finding.loss.is_some()).collect();
    let [wasted] = mistakes[..] else { panic!("{review:?}") };
    assert!(wasted.reason.as_deref() == Some("wasted-pass") && wasted.rank == Some(1), "{review:?}");
    assert!(wasted.loss >= Some(15) && review.accuracy < Some(50), "{review:?}");
}

#[test]
fn the_fair_player_is_never_blamed() {
    for seed in seeds(25).step_by(8) {
        let (deal, rules) = deal_and_rules(seed, &mut Rng::new(seed));
        let review = review(&format!("klondike-fair-{seed}"), &tape(&deal, rules, &fair_game(&deal, rules)));
        assert!(!review.findings.is_empty() && review.accuracy >= Some(90), "seed {seed}: {review:?}");
        assert!(review.findings.iter().all(|finding| finding.reason.is_none()), "seed {seed}: {review:?}");
    }
}

#[test]
fn only_hindsight_depends_on_cards_that_were_never_seen() {
    for seed in seeds(16).step_by(8) {
        let rng = &mut Rng::new(seed);
        let (deal, rules) = deal_and_rules(seed, rng);
        let moves = play_carelessly(Table::new(&deal, rules), 30, rng);
        let unseen = Table::new(&deal, rules).along(&moves).pop().unwrap().unseen();
        let mut others = shuffled(unseen.clone(), rng);
        let swapped: Vec<Card> =
            deal.iter().map(|card| if unseen.contains(card) { others.pop().unwrap() } else { *card }).collect();
        let [one, other] = [deal, swapped].map(|deal| {
            let mut review = review(&format!("klondike-swapped-{seed}"), &tape(&deal, rules, &moves));
            review.findings.retain(|finding| finding.kind != "hindsight");
            review.findings.iter_mut().for_each(|finding| finding.rank = None);
            format!("{review:?}")
        });
        assert_eq!(one, other);
    }
}
