//! A screen as data. A page fills it in, and drawing, the mouse, the keys, the help and the tests all read it.

use super::typing::Field;
use super::{Board, Controls, Element, Look, Order, Role, Scroll, Spot};
use crate::console::{Action, Device, Footer, Grip, Prompt};
use crate::text::{Phrase, Text};
use crate::video::widgets::{self, Mood};
use crate::video::{Canvas, Colour, FINGER, GLYPH_HEIGHT, Point, Rect, TopRow, Viewport, text_width, wrap};

pub struct Elements<'a> {
    pub viewport: Viewport,
    pub pointer: Option<Point>,
    /// A later one lies in front.
    pub list: Vec<Element<'a>>,
    /// `None` leaves the row as the board has drawn it.
    pub top_row: Option<TopRow>,
    pub footer: Footer,
    pub controls: Controls,
    /// Where the player has left the focus, which the page may overrule in its controls.
    pub left_focus: Option<Spot>,
    pub device: Device,
    pub board: Option<Board<'a>>,
    /// How far the player has scrolled this page.
    pub scrolled: i32,
    pub scroll: Option<Scroll>,
    /// The text field that is open, for a host that has a keyboard of its own.
    pub field: Option<Field>,
}

impl<'a> Elements<'a> {
    /// `focus` is where the player has left it on this page.
    pub fn new(viewport: Viewport, pointer: Option<Point>, focus: Option<Spot>) -> Self {
        let controls = Controls { focus, offered: Vec::with_capacity(64), ..Controls::default() };
        Self {
            viewport,
            pointer,
            list: Vec::with_capacity(32),
            top_row: None,
            footer: Footer::default(),
            controls,
            left_focus: focus,
            device: Device::Keys,
            board: None,
            scrolled: 0,
            scroll: None,
            field: None,
        }
    }

    /// Lets the arrows move a focus among the elements, and gives where that is. It starts at `first`.
    pub fn focus_from(&mut self, first: Spot) -> Spot {
        self.controls.order = Order::Placed;
        *self.controls.focus.get_or_insert(first)
    }

    pub fn has_focus(&self, spot: Spot) -> bool {
        self.controls.focus == Some(spot)
    }

    /// Actions that have keys here, beside those of the elements and the bottom row.
    pub fn offer(&mut self, actions: impl IntoIterator<Item = Action>) {
        self.controls.offered.extend(actions);
    }

    pub fn offer_keys(&mut self, keys: &[Prompt]) {
        self.offer(keys.iter().flat_map(Prompt::actions).copied());
    }

    /// Takes an action off the screen. Its key then only says why.
    pub fn bar(&mut self, action: Action, why: Phrase) {
        self.controls.barred.push((action, why));
    }

    /// Says what a finger can do in an area, besides tapping.
    pub fn grip(&mut self, area: Rect, grip: Grip) {
        self.controls.grips.push((area, grip));
    }

    /// Takes in the elements' own actions, once all are there.
    pub fn gather(&mut self) {
        for (place, &Element { spot, role, area, by, .. }) in self.list.iter().enumerate() {
            let Some(spot) = spot else { continue };
            self.controls.spots.push((spot, role, area, by));
            self.controls.in_view.push(self.visible_area(place));
            self.controls.offered.extend(spot.signal(by).action());
        }
        self.controls.settle();
    }

    pub fn draw(&self, screen: &mut Canvas) {
        let draw = |elements: &[Element], screen: &mut Canvas| {
            for element in elements {
                element.draw(screen);
            }
        };
        let Some(Scroll { window, elements, .. }) = self.scroll.clone() else { return draw(&self.list, screen) };
        draw(&self.list[..elements.start], screen);
        screen.within(window, |screen| draw(&self.list[elements.clone()], screen));
        draw(&self.list[elements.end..], screen);
    }

    /// Puts all that is there out of reach, for a question or a field that comes on top.
    pub fn cover(&mut self) {
        (self.controls, self.board) = (Controls::default(), None);
        for element in &mut self.list {
            element.spot = None;
        }
    }

    pub fn add(&mut self, role: Role, area: Rect, text: impl Into<Text>, look: Look<'a>) -> &mut Element<'a> {
        self.list.push_mut(Element { role, text: text.into(), name: None, area, spot: None, by: 0, look })
    }

    pub fn drawn(&mut self, role: Role, area: Rect, draw: impl Fn(&mut Canvas) + 'a) -> &mut Element<'a> {
        self.add(role, area, Phrase::NONE, Look::Drawn(Box::new(draw)))
    }

    pub fn scenery(&mut self, area: Rect, draw: impl Fn(&mut Canvas) + 'a) {
        self.drawn(Role::Scenery, area, draw);
    }

    /// The top row and the wall behind a menu. Gives the stage.
    pub fn frame(&mut self, top_row: TopRow) -> Rect {
        let stage = self.viewport.stage();
        self.top_row = Some(top_row);
        self.scenery(stage, move |screen| widgets::backdrop(screen, stage));
        stage
    }

    /// The same, and gives the stage within a margin.
    pub fn room(&mut self, top_row: TopRow) -> Rect {
        self.frame(top_row).inset(self.viewport.pick(8, 4))
    }

    /// A panel in the middle of the stage. On the handheld screen it is as wide as that, and has its own height.
    pub fn card(&mut self, width: i32, [desk, handheld]: [i32; 2]) -> Rect {
        let stage = self.viewport.stage();
        self.panel(Rect::around(stage.centre(), width.min(stage.width - 8), self.viewport.pick(desk, handheld)))
    }

    pub fn panel(&mut self, area: Rect) -> Rect {
        self.drawn(Role::Panel, area, move |screen| widgets::panel(screen, area)).area
    }

    pub fn plate(&mut self, area: Rect, radius: i32, colour: Colour) {
        self.scenery(area, move |screen| screen.rounded(area, radius, colour));
    }

    /// A sunken window, with a picture in it if there is one.
    pub fn window(&mut self, area: Rect, ground: Colour, picture: Option<&'a Canvas>) -> &mut Element<'a> {
        self.drawn(Role::Panel, area, move |screen| {
            screen.fill(area, ground);
            if let Some(picture) = picture {
                screen.blit(picture, area.corner());
            }
            widgets::well(screen, area);
        })
    }

    pub fn progress(&mut self, area: Rect, done: usize, total: usize, colour: Colour) {
        self.scenery(area, move |screen| widgets::progress_bar(screen, area, done, total, colour));
    }

    /// Gives the place where more text would follow.
    pub fn text(&mut self, at: Point, text: impl Into<Text>, ink: Colour) -> Point {
        let text = text.into();
        let area = self.add(Role::Text, Rect::at(at, text_width(&text), GLYPH_HEIGHT), text, Look::Line(ink)).area;
        at.offset(area.width, 0)
    }

    pub fn text_right(&mut self, end: Point, text: impl Into<Text>, ink: Colour) {
        let text = text.into();
        self.text(end.offset(-text_width(&text), 0), text, ink);
    }

    pub fn text_centred(&mut self, centre: Point, text: impl Into<Text>, ink: Colour) {
        let text = text.into();
        self.text(Rect::around(centre, text_width(&text), GLYPH_HEIGHT).corner(), text, ink);
    }

    pub fn headline(&mut self, centre: Point, text: impl Into<Text>, scale: i32, ink: Colour) {
        let text = text.into();
        let scale = scale.min((self.viewport.width - 16) / text_width(&text).max(1)).max(1);
        let area = Rect::around(centre, scale * text_width(&text), scale * GLYPH_HEIGHT);
        self.add(Role::Text, area, text, Look::Headline(scale, ink));
    }

    pub fn paragraph(&mut self, area: Rect, text: impl Into<Text>, ink: Colour) {
        self.add(Role::Text, area, self.worded(text), Look::Paragraph(ink));
    }

    /// In its words for the device that is in use.
    pub fn worded(&self, text: impl Into<Text>) -> Text {
        let text = text.into();
        match self.device {
            Device::Keys => text,
            Device::Touch => text.twin("-by-touch"),
            Device::Pad => text.twin("-by-pad"),
        }
    }

    /// A paragraph that is as tall as its lines. Gives what it leaves of the `room`.
    pub fn flow(&mut self, room: Rect, text: impl Into<Text>, ink: Colour) -> Rect {
        let text = self.worded(text);
        let height = GLYPH_HEIGHT * wrap(&text, room.width).len() as i32;
        self.paragraph(room.top_part(height), text, ink);
        room.trim(0, height, 0, 0)
    }

    /// Lines in the middle of an area's width, from its top. Gives what they leave of it.
    pub fn flow_centred(&mut self, room: Rect, text: impl Into<Text>, ink: Colour) -> Rect {
        let text = text.into();
        let height = GLYPH_HEIGHT * wrap(&text, room.width).len() as i32;
        self.add(Role::Text, room.top_part(height), text, Look::Centred(ink));
        room.trim(0, height, 0, 0)
    }

    /// Where the keys move a focus, the pointer moves it too.
    fn mood(&self, area: Rect, spot: Spot) -> Mood {
        match self.controls.order {
            Order::Own => Mood::under(self.pointer, area),
            Order::Placed | Order::Listed => Mood::lit_if(self.has_focus(spot)),
        }
    }

    pub fn button(&mut self, area: Rect, text: impl Into<Text>, spot: Spot) -> &mut Element<'a> {
        let element = self.add(Role::Button, area, text, Look::Button(self.mood(area, spot)));
        element.spot = Some(spot);
        element
    }

    pub fn action(&mut self, area: Rect, action: Action) -> &mut Element<'a> {
        self.button(area, action.meaning, Spot::Do(action))
    }

    /// A button that goes round several values, and back by the arrow at its left.
    pub fn chooser(&mut self, area: Rect, text: impl Into<Text>, spot: Spot) {
        self.add(Role::Button, area, text, Look::Chooser(self.mood(area, spot))).spot = Some(spot);
        self.arrow(area.left_part(self.viewport.pick(28, FINGER)), spot, -1);
    }

    pub fn arrow(&mut self, area: Rect, spot: Spot, by: i32) {
        let name = if by < 0 { phrase!("console-previous-value") } else { phrase!("console-next-value") };
        self.hotspot(area, name, spot).by = by;
    }

    /// A button that something else has drawn.
    pub fn hotspot(&mut self, area: Rect, name: impl Into<Text>, spot: Spot) -> &mut Element<'a> {
        let element = self.add(Role::Button, area, name, Look::Unseen);
        element.spot = Some(spot);
        element
    }

    /// It is lit while it has the focus.
    pub fn item(&mut self, area: Rect, spot: Spot) -> &mut Element<'a> {
        let is_lit = self.has_focus(spot);
        let element = self.drawn(Role::Item, area, move |screen| {
            if is_lit {
                screen.rounded(area, 3, Colour::Yellow);
                screen.rounded(area.inset(1), 2, Colour::Slate);
            }
        });
        element.spot = Some(spot);
        element
    }
}
