//! Snake on the handheld screen, by finger and in words.

use beepcade::internals::console::{Device, Direction, Game, Layer, Options, Status};
use beepcade::internals::shell::Opening;
use beepcade::internals::text::Text;
use beepcade::internals::video::{Canvas, Colour, Point, Rect, Viewport};

use crate::golden::{after, pin};
use crate::pictures::assert_looks_like;
use crate::support::memory::Memory;
use crate::support::rig::{Rig, game};
use crate::support::{cartridge, data, load, parse, verified};

const OPEN_MAZE: &str = "............/............/............/....o@....../............/............/a...........";
const MODES: [&str; 5] = ["classic", "simple", "arcade", "maze", "duel"];

fn handheld(options: &[(&str, &str)]) -> Rig {
    let mut rig = Rig::handheld(Memory::default(), game("snake", options, 1));
    rig.wait(2);
    rig
}

fn stroke(from: Point, way: Direction) -> (Point, Point) {
    (from, from.offset(40 * way.delta().0, 40 * way.delta().1))
}

fn swipe(rig: &mut Rig, way: Direction) {
    rig.strokes(&[stroke(Point::new(160, 400), way)]);
}

fn picture(game: &dyn Game) -> Canvas {
    let mut screen = Viewport::HANDHELD.blank();
    game.draw(Layer::Game(&Default::default()), &mut screen);
    screen
}

/// The middle of all that has this colour on the stage.
fn middle_of(colour: Colour, screen: &Canvas) -> Point {
    let stage = Viewport::HANDHELD.stage();
    let points = (stage.y..stage.bottom()).flat_map(|y| (0..stage.width).map(move |x| Point::new(x, y)));
    let found: Vec<Point> = points.filter(|&point| screen.colour_at(point) == Some(colour)).collect();
    let sum = found.iter().fold(Point::default(), |sum, &point| sum + point);
    Point::new(sum.x / found.len() as i32, sum.y / found.len() as i32)
}

#[test]
fn swipes_and_keys_go_by_the_screen_and_the_tape_by_the_field() {
    for mode in MODES {
        let mut rig = handheld(&[("mode", mode), ("period", "60")]);
        swipe(&mut rig, Direction::Down);
        swipe(&mut rig, Direction::Left);
        rig.keys("Up Right");
        assert_eq!(rig.moves(), ["right", "down", "left", "up"], "{mode}");
        let named = |viewport| rig.game().move_in_words("right", viewport).to_string();
        assert!(named(Viewport::HANDHELD).ends_with("down") && named(Viewport::DESK).ends_with("right"), "{mode}");
    }
    let mut tall = handheld(&[("mode", "simple"), ("width", "9"), ("height", "12")]);
    swipe(&mut tall, Direction::Left);
    assert_eq!(tall.moves(), ["left"]);
}

#[test]
fn the_snake_on_the_screen_goes_where_the_finger_went() {
    let open_maze = [("mode", "maze"), ("layout", OPEN_MAZE)];
    let cases = [
        (&[("mode", "classic")][..], Colour::Violet, [Direction::Up, Direction::Down]),
        (&[("mode", "simple")], Colour::Blue, [Direction::Up, Direction::Down]),
        (&open_maze, Colour::Blue, [Direction::Left, Direction::Right]),
    ];
    for (options, colour, ways) in cases {
        for way in ways {
            let mut rig = handheld(options);
            let before = middle_of(colour, &rig.screen());
            swipe(&mut rig, way);
            rig.wait(28);
            let (moved, (across, down)) = (middle_of(colour, &rig.screen()) - before, way.delta());
            let (ahead, aside) = (moved.x * across + moved.y * down, moved.x * down - moved.y * across);
            assert!(ahead > 2 * aside.abs() && ahead >= 10, "{options:?} {way}: {moved:?}");
        }
    }
}

#[test]
fn a_game_by_finger_is_the_desks_game_and_its_end_is_told() {
    let options = [("mode", "arcade"), ("maze", "pillars")];
    let (mut rig, mut desk) = (handheld(&options), Rig::new(game("snake", &options, 1)));
    let buttons: Vec<_> = rig.buttons().iter().map(|(prompt, _)| prompt.meaning.as_str()).collect();
    assert_eq!(buttons, ["rewind", "tip", "help", "menu"]);
    assert!(rig.game().news(Viewport::HANDHELD).is_empty());
    swipe(&mut rig, Direction::Left);
    desk.keys("Down");
    for rig in [&mut rig, &mut desk] {
        rig.wait(300);
    }
    assert_eq!((verified(&rig.tape()).status(), rig.game().digest()), (Status::Lost, desk.game().digest()));
    assert_eq!(&*rig.game().news(Viewport::HANDHELD), "Game over, with 100 points, at length 5.");
    assert!(rig.shell.elements().board.unwrap().describe().whole.contains("length 5"));
    pin("handheld-snake-lost", &rig);
}

#[test]
fn a_tips_arrow_lies_the_way_that_a_swipe_has_to_go() {
    let mut rig = handheld(&[("mode", "simple")]);
    swipe(&mut rig, Direction::Left);
    rig.wait(20);
    rig.tap(rig.button("tip").offset(9, 9));
    rig.wait(30);
    pin("handheld-snake-tip", &rig);
    let offset = middle_of(Colour::Lime, &rig.screen()) - middle_of(Colour::Blue, &rig.screen());
    let way = Direction::ALL.into_iter().max_by_key(|way| offset.x * way.delta().0 + offset.y * way.delta().1).unwrap();
    let better = rig.game().marks().better.clone();
    swipe(&mut rig, way);
    assert_eq!(rig.moves().pop(), better);
}

#[test]
fn no_message_names_a_way_of_the_screen() {
    let catalogue = include_str!("../../../assets/text/en/snake.ftl");
    assert!(["[up]", "[down]", "[left]", "[right]"].iter().all(|way| !catalogue.contains(way)));
    let old_tip = Text::from_spelling(r#"snake-step {"way":"up"}"#).unwrap();
    assert_eq!(&*old_tip, "turning aside");
}

#[test]
fn two_people_steer_from_the_two_ends_at_once() {
    let mut rig = handheld(&[("mode", "duel"), ("wins", "1")]);
    pin("handheld-snake-duel-start", &rig);
    assert!(middle_of(Colour::Orange, &rig.screen()).y < 200 && middle_of(Colour::Blue, &rig.screen()).y > 350);
    rig.strokes(&[stroke(Point::new(160, 430), Direction::Left), stroke(Point::new(160, 90), Direction::Left)]);
    assert_eq!(rig.moves(), ["down", "down 2"]);
    rig.wait(300);
    assert_eq!(&*rig.game().news(Viewport::HANDHELD), "Orange wins the match. Green has 0, orange 1.");
    pin("handheld-snake-duel-over", &rig);
}

#[test]
fn a_long_name_in_the_line_up_does_not_lie_on_its_snake() {
    let around_orange = |player| {
        let screen = handheld(&[("mode", "duel"), ("orange", player)]).screen();
        screen.rows().take(140).skip(60).flat_map(|row| &row[215..240]).copied().collect::<Vec<u8>>()
    };
    assert!(around_orange("2") == around_orange("human"));
}

#[test]
fn no_word_of_the_line_up_hides_an_apple() {
    // Its light and its shade are counted, since a tongue is red too.
    let apple_pixels = |seed| {
        let screen = Rig::new(game("snake", &[("mode", "duel")], seed)).screen();
        screen.rows().flatten().filter(|pixel| [Colour::Pink as u8, Colour::Maroon as u8].contains(pixel)).count()
    };
    let counts: Vec<usize> = (1..40).map(apple_pixels).collect();
    assert!(counts.iter().all(|&count| count > 0 && count == counts[0]), "{counts:?}");
}

#[test]
fn the_line_up_on_the_desk_names_no_keys_to_fingers() {
    let mut rig = Rig::new(game("snake", &[("mode", "duel")], 1));
    let stage = |rig: &Rig| rig.screen().rows().take(384).skip(16).flatten().copied().collect::<Vec<u8>>();
    let with_keys = stage(&rig);
    rig.shell.use_device(Device::Touch);
    assert!(stage(&rig) != with_keys);
}

#[test]
fn an_arrow_on_the_ground_points_where_it_sends_the_snake() {
    // The second is the first, turned clockwise, and is too tall to be turned again.
    let [wide, tall] = ["#######/#o@>v.#/#.^<.a#/#######", "####/#.o#/#>@#/#^v#/#.<#/#a.#/####"]
        .map(|layout| cartridge("snake").start(&Options::of(&[("mode", "maze"), ("layout", layout)]), 1).unwrap());
    assert!(picture(&*wide) == picture(&*tall));
}

#[test]
fn tapes_of_the_desk_are_shown_and_coached_upright() {
    for name in ["classic", "arcade-rooms", "maze-keep"] {
        let tape = load(&data(&format!("archive/snake-{name}.tape")));
        let frame = verified(&tape).clock().now / 2;
        let mut rig = Rig::handheld(Memory::default(), Opening::TapeAt(tape, frame));
        rig.wait(3);
        let golden = data(&format!("golden/handheld-snake-{name}.png"));
        assert_looks_like(&picture(rig.game()), &golden);
    }
    let pocket = "mode maze\nlayout #########/#oo@.>>.#/#.......#/#a..k..e#/#########";
    for (name, options) in [("coach", "mode classic"), ("maze-coach", pocket)] {
        let tape = parse(&format!("beepcade 1\ngame snake\n{options}\n300 end\n"));
        let mut rig = Rig::handheld(Memory::default(), Opening::Tape(tape));
        rig.keys("r");
        rig.wait_until("the review", |rig| rig.shows("The deciding moment"));
        after("Down", &format!("handheld-snake-{name}"), &mut rig);
    }
}

#[test]
fn a_ghost_lies_where_its_snake_is_drawn() {
    let open_maze = [("mode", "maze"), ("layout", OPEN_MAZE)];
    for options in [&[("mode", "classic")][..], &[("mode", "simple")], &open_maze] {
        let here = cartridge("snake").start(&Options::of(options), 1).unwrap();
        let mut ghost = here.clone();
        for _ in 0..48 {
            ghost.tick(&mut None);
        }
        let (plain, mut haunted) = (picture(&*here), picture(&*here));
        ghost.draw(Layer::Ghost, &mut haunted);
        let drawn = haunted.changed_runs(&plain).reduce(Rect::span).unwrap();
        assert!(
            drawn.inset(-4).contains(middle_of(Colour::Blue, &picture(&*ghost.at_rest()))),
            "{options:?}: {drawn:?}"
        );
    }
}
