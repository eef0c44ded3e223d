//! `klondike solve` and Klondike's files, against the reference deals.

use beepcade::internals::cli::games::klondike::TOOLS;
use beepcade::internals::cli::tool::Failure;
use beepcade::internals::console::{Options, Replay, Rules, Status};
use beepcade::internals::games::klondike::formats::FORMATS;
use beepcade::internals::games::klondike::rules::Klondike;
use serde_json::Value;

const REFERENCE: &str = include_str!("data/klondike/deals.txt");

// The first reference deal, in the two other formats.
const PYSOL: &str = "\
Talon: QC 4S 7H 5D 8H KC 3D 5S KH 3H AH AC TS QH TD JS 2S QS 7D JC 4D 6C 9S KD
9C
<JH> 4C
<8D> <6S> 3S
<7S> <5C> <9D> 5H
<2C> <8S> <JD> <AD> 3C
<6H> <9H> <TC> <4H> <8C> KS
<TH> <6D> <AS> <QD> <2H> <7C> 2D
";
const SOLVITAIRE: &str = r#"{"tableau piles": [["9C"], ["Jh", "4C"], ["8d", "6s", "3S"], ["7s", "5c", "9d", "5H"],
["2c", "8s", "Jd", "Ad", "3C"], ["6h", "9h", "10c", "4h", "8c", "KS"], ["10h", "6d", "As", "Qd", "2h", "7c", "2D"]],
"stock": ["KD", "9S", "6C", "4D", "JC", "7D", "QS", "2S", "JS", "10D", "QH", "10S", "AC", "AH", "3H", "KH", "5S", "3D",
"KC", "8H", "5D", "7H", "4S", "QC"]}"#;

fn first_deal() -> &'static str {
    REFERENCE.split(" ;").next().unwrap()
}

fn solve(content: &str, flags: &[&str]) -> (Vec<Value>, Result<(), Failure>) {
    let file = tempfile::NamedTempFile::new().unwrap();
    std::fs::write(&file, content).unwrap();
    let words = [&["solve", file.path().to_str().unwrap(), "--json"], flags].concat();
    let mut out = Vec::new();
    let outcome = (TOOLS[0].run)(&(TOOLS[0].command)().get_matches_from(words), &mut out);
    (serde_json::Deserializer::from_slice(&out).into_iter().map(Result::unwrap).collect(), outcome)
}

/// The deal that is imported, or what is wrong.
fn import(text: &str, index: usize) -> String {
    let imported = (FORMATS.import)(text.as_bytes(), index).unwrap();
    imported.map_or_else(|error| error.to_string(), |game| game.options.get("deal").unwrap().to_owned())
}

#[test]
fn the_reference_deals_get_their_verdicts_and_every_solution_wins() {
    for draw in ["1", "3"] {
        let (answers, outcome) = solve(REFERENCE, &["--draw", draw, "--limit-ms", "600000"]);
        assert!(outcome.is_ok() && answers.len() == 200);
        let mut lengths = Vec::new();
        for (line, answer) in REFERENCE.lines().zip(answers) {
            let (deal, verdicts) = line.split_once(';').unwrap();
            assert!(verdicts.contains(&format!("draw{draw}={}", answer["verdict"].as_str().unwrap())), "{line}");
            let Some(moves) = answer["moves"].as_array() else { continue };
            let mut game = Klondike::new(&Options::of(&[("deal", deal), ("draw", draw)]), 0).unwrap();
            assert!(moves.iter().all(|played| game.play(&played.as_str().unwrap().parse().unwrap()).is_ok()));
            assert_eq!(game.status(), Status::Won);
            lengths.push(moves.len());
        }
        lengths.sort_unstable();
        assert!(lengths[lengths.len() / 2] <= 150);
    }
}

#[test]
fn a_bad_line_does_not_stop_the_others() {
    let (answers, outcome) = solve(&format!("{0}\n{1}\n{0}\n", first_deal(), first_deal().replace("9C", "9X")), &[]);
    assert_eq!(
        [&answers[0]["verdict"], &answers[1]["error"], &answers[2]["verdict"]],
        ["won", "line 2: '9X' is not a card", "won"]
    );
    assert!(matches!(outcome, Err(Failure::Reported(2))));
    assert!(solve("\n", &[]).1.unwrap_err().to_string().ends_with("has no deals"));
    assert_eq!(solve(first_deal(), &["--limit-ms", "0"]).0[0]["verdict"], "unknown");
}

#[test]
fn every_format_is_read_as_people_save_it() {
    let typed = first_deal().replace('T', "10").replace('H', "♥").replace(' ', ", ");
    for text in [first_deal(), &typed, PYSOL, SOLVITAIRE] {
        let saved = format!("\u{feff}\r\n  {}\r\n", text.to_lowercase().replace('\n', " \r\n\r\n"));
        assert_eq!([import(text, 1), import(&saved, 1), import(&format!("{text}\n{text}"), 2)], [first_deal(); 3]);
        assert_eq!(import(text, 2), "has no deal 2: it holds 1 deal");
    }
    assert!(
        ["f5 d6 c3 d3", "1e 10 00 63", "..*\n*..", ""]
            .iter()
            .all(|text| (FORMATS.import)(text.as_bytes(), 1).is_none())
    );
}

#[test]
fn every_format_is_written_as_its_program_writes_it() {
    let replay = Replay::new(Klondike::new(&Options::of(&[("deal", first_deal())]), 0).unwrap(), [], 0);
    let export = |format| String::from_utf8((FORMATS.export)(format, &replay).unwrap()).unwrap();
    assert_eq!((export("deal").trim_end(), &*export("pysol")), (first_deal(), PYSOL));
    assert_eq!(export("solvitaire").parse::<Value>().unwrap(), SOLVITAIRE.parse::<Value>().unwrap());
}

#[test]
fn a_bad_deal_is_refused_by_naming_the_card() {
    for text in [first_deal(), PYSOL, SOLVITAIRE] {
        assert!(import(&text.replace("4C", "9C"), 1).ends_with("9C is there twice and 4C is missing"));
        assert!(import(&text.replace("4C", "4X"), 1).ends_with("'4X' is not a card"));
    }
    assert!(import(&PYSOL.replace(" 4C", ""), 1).contains("4C is missing"));
    assert!(import(&PYSOL.replace("9C\n<JH> ", "9C <JH>\n"), 1).ends_with("column 1 has 2 cards, not 1"));
    assert!(import(&SOLVITAIRE.replace("\"stock\":", "\"stock\""), 1).starts_with("line 3: expected"));
}
