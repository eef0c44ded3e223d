//! The drawn snake: a tube that glides from the cells it held before its latest step into those it holds now.

use std::collections::VecDeque;

use super::{drama, within};
use crate::console::{Direction, Status};
use crate::games::snake::rules::{Cell, Sight};
use crate::video::{Canvas, Colour, Point, Rect};

/// The parts that a step is divided into.
pub const WHOLE_STEP: i32 = 240;
/// The tongue is out for so long, once in a while.
pub const TONGUE_FRAMES: u32 = 14;
/// A dead snake lies still for a moment, then bursts from head to tail and leaves its bones.
const STUNNED_FRAMES: u32 = 16;
const BURST_FRAMES: u32 = 44;
const SPARK_FRAMES: u32 = 14;

#[derive(Clone, Copy)]
pub struct Skin {
    pub colour: Colour,
    pub sheen: Colour,
    pub is_striped: bool,
    /// A green one, which says whose seat it has in a duel.
    pub has_scarf: bool,
}

impl Skin {
    /// The one on the cartridge's label.
    pub const HERO: Self = Self { colour: Colour::Blue, sheen: Colour::Sky, is_striped: true, has_scarf: false };
    pub const RIVAL: Self = Self { colour: Colour::Orange, sheen: Colour::Sand, is_striped: false, has_scarf: false };
}

/// How much of its step a snake has made, so many frames after it. A crash stops the head as it touches what it hit.
pub fn glide(frames: Option<u32>, period: u32, has_crashed: bool) -> i32 {
    let part = frames.map_or(WHOLE_STEP, |frames| frames.min(period) as i32 * WHOLE_STEP / period as i32);
    if has_crashed { part.min(WHOLE_STEP / 3) } else { part }
}

pub struct Pose<'a> {
    /// Head first.
    pub body: &'a VecDeque<Cell>,
    pub heading: Direction,
    pub is_dead: bool,
    pub skin: Skin,
    /// Of one cell, in pixels.
    pub side: i32,
    /// Each cell that a snake can come out of, with the one that it went into.
    pub portals: &'a [(Cell, Cell)],
    pub vacated: Option<Cell>,
    /// How much of the step has been made.
    pub glide: i32,
    pub now: u32,
    pub since_end: Option<u32>,
}

impl<'a> Pose<'a> {
    /// With its step made, and its tongue in.
    pub fn still(sight: &'a Sight, side: i32) -> Self {
        let (is_dead, skin) = (sight.status == Status::Lost, Skin::HERO);
        let (body, heading, glide) = (&sight.body, sight.heading, glide(None, 1, is_dead));
        Self {
            body,
            heading,
            is_dead,
            skin,
            side,
            portals: &[],
            vacated: None,
            glide,
            now: TONGUE_FRAMES,
            since_end: None,
        }
    }

    fn thickness(&self) -> i32 {
        self.side - 2 * (self.side / 8).max(1)
    }

    /// The way that a segment takes in this step, as a start and an end. Across a wrapping edge or through a portal
    /// there are two: one that leaves and one that enters.
    fn ways(&self, segment: usize) -> impl Iterator<Item = (Point, Point)> + use<> {
        let centre = |cell| within(cell, self.side).centre();
        let end = centre(self.body[segment]);
        let start = self.body.get(segment + 1).copied().or(self.vacated).map_or(end, centre);
        let wraps = start.distance(end) > self.side;
        let step = Point::new((start.x - end.x).signum() * self.side, (start.y - end.y).signum() * self.side);
        let portal = self.portals.iter().find(|&&(out, _)| out == self.body[segment]).map(|&(_, into)| centre(into));
        let ways = match portal {
            Some(into) => [(start.distance(into) <= self.side).then_some((start, into)), Some((end, end))],
            None if wraps => [Some((start, start + step)), Some((end - step, end))],
            None => [Some((start, end)), None],
        };
        ways.into_iter().flatten()
    }

    /// The middle of a segment, which is in two places while it takes two ways.
    pub fn places(&self, segment: usize) -> impl Iterator<Item = Point> {
        self.ways(segment).map(|(start, end)| start.towards(end, self.glide, WHOLE_STEP))
    }

    /// The tube from segment `first` to the tail, as straight runs.
    fn runs(&self, first: usize) -> Vec<Rect> {
        let (last, thickness) = (self.body.len() - 1, self.thickness());
        let mut runs: Vec<Rect> = Vec::new();
        for segment in first..=last {
            let from = if segment == last { self.glide } else { 0 };
            let to = if segment == first { self.glide } else { WHOLE_STEP };
            for (start, end) in self.ways(segment) {
                let [from, to] =
                    [from, to].map(|part| Rect::around(start.towards(end, part, WHOLE_STEP), thickness, thickness));
                let piece = from.span(to);
                let is_in_line = |run: &Rect| run.span(piece).width.min(run.span(piece).height) == thickness;
                match runs.last_mut().filter(|run| is_in_line(run) && run.overlap(piece).area() > 0) {
                    Some(run) => *run = run.span(piece),
                    None => runs.push(piece),
                }
            }
        }
        runs
    }

    /// The frames since a segment burst, if it has.
    fn since_burst(&self, segment: usize) -> Option<u32> {
        let since_death = self.since_end.filter(|_| self.is_dead)?;
        since_death.checked_sub(STUNNED_FRAMES + BURST_FRAMES * segment as u32 / self.body.len() as u32)
    }
}

pub fn draw(pose: &Pose, field: &mut Canvas) {
    let length = pose.body.len();
    let burst = (0..length).take_while(|&segment| pose.since_burst(segment).is_some()).count();
    let Skin { colour: skin, sheen, is_striped, has_scarf } = pose.skin;
    let (thickness, runs) = (pose.thickness(), pose.runs(burst));
    let radius = thickness / 3;
    // Lit from above and to the left.
    let lit = |area: Rect| Rect { width: area.width - thickness / 5, height: area.height - thickness / 5, ..area };
    for run in runs.iter() {
        field.rounded(run.inset(-1), radius + 1, Colour::Black);
    }
    for &run in runs.iter() {
        field.rounded(run, radius, skin.darker());
    }
    for &run in runs.iter() {
        field.rounded(lit(run), radius, skin);
    }
    if !is_striped {
        for &run in runs.iter() {
            field.fill(lit(run).inset(thickness / 3), sheen);
        }
    } else {
        let mut stripe = Canvas::clear(thickness, thickness);
        stripe.rounded(stripe.bounds(), radius - 2, Colour::Ochre);
        stripe.rounded(lit(stripe.bounds()), radius - 2, Colour::Yellow);
        stripe.fill(Rect::new(3, 2, 4, 2), Colour::White);
        let striped = (burst..length).filter(|segment| segment % 2 == 1);
        for place in striped.flat_map(|segment| pose.places(segment)) {
            field.blit_centred(&stripe, place);
        }
    }
    if has_scarf && burst == 0 {
        draw_scarf(pose, field);
    }
    for segment in (1..burst).rev() {
        draw_bone(pose, segment, field);
    }
    for place in pose.places(0) {
        draw_head(pose, place, if burst > 0 { Colour::White } else { skin }, field);
        if let Some(frames) = pose.since_end.filter(|_| pose.is_dead) {
            let (across, down) = pose.heading.delta();
            drama::impact(place.offset(across * pose.side / 2, down * pose.side / 2), frames, field);
        }
    }
    for segment in 0..burst {
        draw_sparks(pose, segment, sheen, field);
    }
}

fn draw_head(pose: &Pose, centre: Point, skin: Colour, field: &mut Canvas) {
    let size = pose.thickness() + 2 + pose.side / 20 * 2;
    let (across, down) = pose.heading.delta();
    let at = |ahead: i32, aside: i32| centre.offset(across * ahead - down * aside, down * ahead + across * aside);
    let is_dead = pose.is_dead;
    if !is_dead && pose.now % 90 < TONGUE_FRAMES {
        let (fork, dot) = (size / 2 + size / 5, |place| Rect::around(place, 2, 2));
        for part in [dot(centre).span(dot(at(fork, 0))), dot(at(fork + 2, -2)), dot(at(fork + 2, 2))] {
            field.fill(part, Colour::Red);
        }
    }
    field.rounded(Rect::around(centre, size + 2, size + 2), size * 2 / 5 + 1, Colour::Black);
    field.rounded(Rect::around(centre, size, size), size * 2 / 5, skin.darker());
    field.rounded(Rect::around(centre, size, size).trim(0, 0, size / 10, size / 10), size * 2 / 5, skin);
    let has_features = size >= 16 && !is_dead;
    if has_features {
        let smile = [(-2, -2), (0, -1), (0, 1), (-2, 2)].map(|(ahead, aside)| at(size / 3 + ahead, aside * size / 8));
        for pair in smile.windows(2) {
            field.line(pair[0], pair[1], Colour::Black);
        }
    }
    let eye = if has_features { size / 5 * 2 + 1 } else { (size / 6 * 2).max(2) };
    for aside in [-size / 4, size / 4] {
        let socket = at(if has_features { -size / 8 } else { size / 8 }, aside);
        if is_dead {
            let reach = eye / 2 - 1;
            field.line(socket.offset(-reach, -reach), socket.offset(reach, reach), Colour::Black);
            field.line(socket.offset(-reach, reach), socket.offset(reach, -reach), Colour::Black);
        } else {
            if has_features {
                field.disc(socket, eye + 2, Colour::Black);
            }
            field.disc(socket, eye + i32::from(eye == 2) * 2, Colour::White);
            let pupil = (eye / 4 * 2).max(2);
            field.fill(Rect::around(socket.offset(across, down), pupil, pupil), Colour::Black);
            if pupil >= 4 {
                field.plot(socket.offset(across - 1, down - 1), Colour::White);
            }
        }
    }
}

/// Round the neck, with two ends that fly.
fn draw_scarf(pose: &Pose, field: &mut Canvas) {
    let thickness = pose.thickness();
    for (start, end) in pose.ways(1) {
        let place = start.towards(end, pose.glide, WHOLE_STEP);
        let (across, down) =
            if start == end { pose.heading.delta() } else { ((end.x - start.x).signum(), (end.y - start.y).signum()) };
        let at = |ahead: i32, aside: i32| place.offset(across * ahead - down * aside, down * ahead + across * aside);
        let flutter = (pose.now / 12 % 2) as i32;
        let parts = [
            Rect::around(at(-7, thickness / 2 + 5 + flutter), 6, 6),
            Rect::around(at(-2, thickness / 2 + 3), 7, 7),
            Rect::around(place, thickness + 1, thickness + 1),
        ];
        for part in parts {
            field.rounded(part.inset(-1), 3, Colour::Black);
            field.rounded(part, 2, Colour::Green);
            field.rounded(part.trim(0, 0, 2, 2), 2, Colour::Lime);
        }
    }
}

fn draw_bone(pose: &Pose, segment: usize, field: &mut Canvas) {
    let (long, short) = (pose.thickness() - 2, (pose.thickness() / 7).max(1));
    for (start, end) in pose.ways(segment) {
        let place = start.towards(end, pose.glide, WHOLE_STEP);
        let (rib, spine) =
            if start.x == end.x { ((long, short), (short, long)) } else { ((short, long), (long, short)) };
        field.fill(Rect::around(place, spine.0, spine.1), Colour::Grey);
        field.fill(Rect::around(place, rib.0, rib.1), Colour::White);
    }
}

fn draw_sparks(pose: &Pose, segment: usize, colour: Colour, field: &mut Canvas) {
    const RAYS: [(i32, i32); 6] = [(4, 1), (1, 4), (-3, 3), (-4, -1), (-1, -4), (3, -3)];
    let Some(age) = pose.since_burst(segment).filter(|&age| age < SPARK_FRAMES) else { return };
    let (reach, size) = (age as i32 * pose.side / 10 + 4, 4 - age as i32 / 4);
    for place in pose.places(segment) {
        for (across, down) in RAYS {
            let (across, down, colour) =
                if segment.is_multiple_of(2) { (across, down, colour) } else { (down, across, Colour::Yellow) };
            field.fill(Rect::around(place.offset(across * reach / 4, down * reach / 4), size, size), colour);
        }
    }
}
