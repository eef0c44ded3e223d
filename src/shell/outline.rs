//! The screen for someone who does not see it: its elements as named controls in their places.

use serde::Serialize;

use super::Shell;
use crate::console::{Action, Description, Part, Prompt};
use crate::text::Text;
use crate::ui::{Element, Elements, Look, Order, Role, Signal, Spot};
use crate::video::{Lens, Rect};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[serde(rename_all = "lowercase")]
pub enum Kind {
    Button,
    Label,
    /// Sentences, which are worth saying when they appear.
    Prose,
    /// It stands for the [`BoardOutline`].
    Board,
}

#[derive(Debug, Serialize)]
pub struct Node {
    /// It stays the same for as long as the node stands for the same thing.
    pub key: String,
    pub kind: Kind,
    pub name: String,
    /// Its left, top, width and height, as far as it is in view.
    pub area: [i32; 4],
    /// The key that does the same, as the bottom row names it.
    #[serde(skip_serializing_if = "String::is_empty")]
    pub shortcut: String,
    #[serde(skip)]
    stands_for: Option<(Spot, i32)>,
}

#[derive(Debug, Serialize)]
pub struct Outline {
    pub title: String,
    /// The rest of the top row.
    pub status: String,
    pub nodes: Vec<Node>,
    /// The bottom row's, even those that it has no room for.
    pub buttons: Vec<Node>,
    pub message: String,
    /// What has happened last on the board.
    pub news: String,
    /// The key of the node or of the board's part that has the focus.
    pub focus: Option<String>,
}

#[derive(Debug, Serialize)]
pub struct BoardOutline {
    pub whole: String,
    pub rows: Vec<Vec<Node>>,
}

fn node(key: String, kind: Kind, name: &str, Rect { x, y, width, height }: Rect) -> Node {
    Node {
        key,
        kind,
        name: name.trim().to_owned(),
        area: [x, y, width, height],
        shortcut: String::new(),
        stands_for: None,
    }
}

fn control(spot: Spot, by: i32, name: &str, area: Rect) -> Node {
    let key = match spot {
        Spot::Do(action) => format!("do {}", action.name),
        _ => format!("{spot:?} {by}"),
    };
    Node { stands_for: Some((spot, by)), ..node(key, Kind::Button, name, area) }
}

fn part_key(row: usize, column: usize) -> String {
    format!("part {row} {column}")
}

/// With each part's area as far as it is in view.
pub fn describe_board(list: &Elements) -> Option<Description> {
    let board = list.board.as_ref()?;
    let (mut description, window) =
        (board.describe(), board.framing().map_or(list.viewport.stage(), |framing| framing.window()));
    for part in description.rows.iter_mut().flatten() {
        part.area = part.area.overlap(window);
    }
    Some(description)
}

impl Node {
    pub fn of_part(row: usize, column: usize, part: &Part) -> Self {
        node(part_key(row, column), Kind::Button, &part.name, part.area)
    }
}

impl BoardOutline {
    pub fn of(description: &Description) -> Self {
        let row = |(row, parts): (usize, &Vec<Part>)| {
            parts.iter().enumerate().map(|(column, part)| Node::of_part(row, column, part)).collect()
        };
        Self { whole: description.whole.to_string(), rows: description.rows.iter().enumerate().map(row).collect() }
    }
}

fn has_words(text: &str) -> bool {
    text.chars().any(char::is_alphanumeric)
}

/// The words of a button, without the signs that only decorate them.
fn name_of(element: &Element) -> Text {
    match (&element.name, element.spot) {
        (Some(name), _) => name.clone(),
        (None, Some(Spot::Do(action))) if !has_words(&element.text) => action.meaning.into(),
        _ => element.text.trim_matches(['▶', '★', '↑', ' ']).into(),
    }
}

/// What a later panel hides is left out, and the texts on an item go into its name.
fn nodes(list: &Elements) -> Vec<Node> {
    let elements = &list.list;
    let scrolls = |place: usize| list.scroll.as_ref().is_some_and(|scroll| scroll.elements.contains(&place));
    let lies_on = |upper: usize, lower: usize| {
        scrolls(upper) == scrolls(lower) && elements[lower].area.contains(elements[upper].area.centre())
    };
    let is_item = |place: &usize| matches!(elements[*place].role, Role::Item | Role::Field);
    let is_ground = |place: &usize| is_item(place) || elements[*place].role == Role::Panel;
    let item_under = |place: usize| (0..place).filter(is_ground).rfind(|&lower| lies_on(place, lower)).filter(is_item);
    let is_text = |place: &usize| elements[*place].role == Role::Text && has_words(&elements[*place].text);
    let full_name = |place: usize| {
        let own = name_of(&elements[place]);
        let texts = (place + 1..elements.len()).filter(is_text).filter(|&text| item_under(text) == Some(place));
        let texts: Vec<Text> = texts.map(|text| elements[text].text.clone()).filter(|text| **text != *own).collect();
        Text::list([own].into_iter().chain(texts))
    };
    let mut nodes = Vec::new();
    for (place, element) in elements.iter().enumerate() {
        let hides = |later: usize| {
            elements[later].role == Role::Panel && elements[later].area.holds(element.area) && lies_on(place, later)
        };
        let (area, key) = (list.visible_area(place), format!("text {place}"));
        match (element.role, element.spot, item_under(place)) {
            (Role::Board, ..) if list.board.is_some() => {
                nodes.push(node("board".into(), Kind::Board, &element.text, area))
            }
            (Role::Panel, ..) | (Role::Text, _, Some(_)) => {}
            _ if (place + 1..elements.len()).any(hides) => {}
            (Role::Button, Some(spot), Some(item)) => {
                let name = text!("console-part-of", part = name_of(element), whole = full_name(item));
                nodes.push(control(spot, element.by, &name, area));
            }
            (_, Some(spot), _) => nodes.push(control(spot, element.by, &full_name(place), area)),
            _ if has_words(&full_name(place)) => {
                let is_prose =
                    matches!(element.look, Look::Paragraph(_) | Look::Centred(_) | Look::Headline(..) | Look::Drawn(_));
                let kind = if is_prose && !is_item(&place) { Kind::Prose } else { Kind::Label };
                nodes.push(node(key, kind, &full_name(place), area));
            }
            _ => {}
        }
    }
    nodes
}

impl Shell {
    pub fn outline(&self, list: &Elements) -> Outline {
        let row = self.row_under(list, None);
        let legend = self.legend_on(list);
        let shown = row.footer.buttons(&legend, list.viewport);
        let mut buttons: Vec<Node> = Vec::new();
        let help = list.controls.offered.contains(&Action::HELP).then_some(Prompt::HELP);
        for prompt in list.footer.prompts.iter().copied().chain(help) {
            let Some(action) = prompt.action().filter(|_| !prompt.meaning.is_empty()) else { continue };
            let area = shown
                .iter()
                .find(|(known, ..)| known.action() == Some(action))
                .map_or(Rect::default(), |(.., area)| *area);
            let (key, shortcut) = (format!("row {}", action.name), prompt.names(&legend).unwrap_or_default());
            let button = Node { key, shortcut, ..control(Spot::Do(action), 0, &prompt.meaning, area) };
            if buttons.iter().all(|known| known.key != button.key) {
                buttons.push(button);
            }
        }
        let title = list.top_row.as_ref().map_or("beepcade", |top| top.title.trim()).to_owned();
        let played = list.board.as_ref().filter(|board| board.study.is_none());
        let cursor = played.filter(|board| board.is_live).and_then(|board| board.game.cursor(board.viewport));
        let focus = list.controls.focus.map(|spot| control(spot, 0, "", Rect::default()).key);
        Outline {
            title,
            status: list.top_row.as_ref().map(|top| top.in_words()).unwrap_or_default().into(),
            nodes: nodes(list),
            buttons,
            // A warning stays on the plate, so the row's own message is read out too.
            message: Text::sentences([row.footer.message, row.overflow.unwrap_or_default()]).into(),
            news: played.map(|board| board.game.news(board.viewport)).unwrap_or_default().into(),
            focus: cursor.map(|(row, column)| part_key(row, column)).or(focus),
        }
    }

    #[cfg(feature = "internals")]
    pub fn board_outline(&self, list: &Elements) -> Option<BoardOutline> {
        describe_board(list).as_ref().map(BoardOutline::of)
    }

    /// A screen reader has come to the node with this key, or has chosen it.
    pub fn operate(&mut self, key: &str, is_chosen: bool) {
        let list = self.elements();
        let Outline { nodes, buttons, .. } = self.outline(&list);
        let stands_for = nodes.iter().chain(&buttons).find(|node| node.key == key).and_then(|node| node.stands_for);
        let controls = { list }.controls;
        if is_chosen {
            self.skip();
        }
        if let Some((row, column)) = key.strip_prefix("part ").and_then(|place| place.split_once(' '))
            && let (Ok(row), Ok(column)) = (row.parse(), column.parse())
        {
            self.context.viewport.lens = Lens::Whole;
            return self.give(Signal::Part { row, column, is_chosen });
        }
        let Some((spot, by)) = stands_for else { return };
        if controls.order != Order::Own && controls.focus != Some(spot) && !key.starts_with("row ") {
            self.give(Signal::Hover(spot));
            self.reveal_focus();
        }
        match spot.signal(by) {
            _ if !is_chosen => {}
            signal @ Signal::Do(_) => self.give(signal),
            signal => self.choose(signal, &controls),
        }
    }
}
