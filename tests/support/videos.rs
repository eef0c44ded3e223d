//! One game of Minesweeper, written in each of the other programs' replay formats.

/// An 8 by 8 board, with its ten mines in the top row and the two cells under that row's left end.
pub const MINES: [(u8, u8); 10] = [(0, 0), (1, 0), (2, 0), (3, 0), (4, 0), (5, 0), (6, 0), (7, 0), (0, 1), (2, 1)];

/// Milliseconds, the event's number in EVF, and its pixel on cells of 16.
pub type Event = (u32, u8, u16, u16);

/// Opens the bottom, wastes a click, flags 0 1 and 2 1, and wins at 1.6 s by a 1.5 click on the 2 at 1 2.
pub fn game(wandering: usize) -> Vec<Event> {
    let mut events = vec![(0, 2, 100, 100), (0, 3, 100, 100), (200, 2, 100, 100), (250, 3, 100, 100)];
    events.extend((0..wandering).map(|step| (300, 1, 40 + step as u16 % 50, 60)));
    events.extend([(400, 1, 30, 30), (500, 4, 8, 24), (550, 5, 8, 24), (1000, 4, 40, 24), (1200, 1, 24, 40)]);
    events.extend([(1500, 2, 24, 40), (1600, 3, 24, 40), (1650, 5, 24, 40)]);
    // Clicks after the end, which count for nothing.
    for (column, time) in (3..8).zip((1800..).step_by(50)) {
        events.extend([2, 3].map(|kind| (time, kind, 16 * column + 8, 24)));
    }
    events
}

fn places(first: u8) -> impl Iterator<Item = u8> {
    MINES.into_iter().flat_map(move |(x, y)| [x + first, y + first])
}

pub fn rawvf(events: &[Event]) -> Vec<u8> {
    let mut text =
        "RawVF_Version: Rev6\nPlayer: Ada\nWidth: 8\nHeight: 8\nMines: 10\nBoard:\n********\n*0*00000\n".to_owned();
    text += &("00000000\n".repeat(6) + "Events:\n0.000 start\n");
    for &(time, kind, x, y) in events {
        let name = ["mv", "lc", "lr", "rc", "rr", "mc", "mr"][usize::from(kind) - 1];
        text += &format!(
            "{}.{:03} {name} {} {} ({x} {y})\nnumber0 1 1\n",
            time / 1000,
            time % 1000,
            x / 16 + 1,
            y / 16 + 1
        );
    }
    text.into_bytes()
}

pub fn avf(events: &[Event]) -> Vec<u8> {
    let mut file = vec![52, 9, 9, 9, 9, 3];
    file.extend(MINES.into_iter().flat_map(|(x, y)| [y + 1, x + 1]));
    file.extend(b"\x07[\x7f8[0|17.4.2018.19:45:57:5503|17.19:46:00:5576|B7T3.00]\x0c\x04");
    for &(time, kind, x, y) in events {
        let ([x_high, x_low], [y_high, y_low]) = (x.to_be_bytes(), y.to_be_bytes());
        let kind = [1, 3, 5, 9, 17, 33, 65][usize::from(kind) - 1];
        file.extend([kind, x_high, (time / 1000 + 1) as u8, x_low, (time % 1000 / 10) as u8, y_high, 0, y_low]);
    }
    file.extend(b"\x01\0\0\0\0\0\0\0cs=123\rSkin: 3.1\rAda\rMinesweeper Arbiter 0.52.3.");
    file
}

pub fn rmv(events: &[Event], version: u8) -> Vec<u8> {
    let board: Vec<u8> = [0, 0, 0, 0, 8, 8, 0, 10].into_iter().chain(places(0)).collect();
    let mut sections: Vec<&[u8]> =
        vec![b"Vienna Minesweeper - 5", b"\0\x01\x03Ada", &board, b"", &[0, 0, 0, 0, 7, 0, 16], &[0, 0]];
    if version == 1 {
        sections.rotate_right(1);
    }
    let mut file = [b"*rmv\0", &[version][..], &[0; 6][..if version == 1 { 4 } else { 6 }]].concat();
    file.extend(
        sections.iter().flat_map(|section| (section.len() as u16).to_be_bytes()).chain([0; 6]).chain(sections.concat()),
    );
    let (left, top) = if version == 1 { (12, 56) } else { (0, 0) };
    // The first press is never recorded.
    for &(time, kind, x, y) in &events[1..] {
        file.extend(
            [kind]
                .into_iter()
                .chain((time << 8).to_be_bytes())
                .chain((x + left).to_be_bytes())
                .chain((y + top).to_be_bytes()),
        );
        file.extend([18, 0, 0]);
    }
    file.push(16);
    file
}

/// With cells of 32 pixels.
pub fn evf(events: &[Event], version: u8) -> Vec<u8> {
    let mut file = vec![version, 0x80];
    file.extend((version >= 3).then_some(0x80).into_iter().chain([8, 8, 0, 10, 32, 0, 0, 0, 7]));
    file.extend(match version {
        0 | 1 => [&[0, 7, 208][..], b"Meta\0Ada\0\0\0\0\0\0"].concat(),
        2 | 3 => [&[0, 7, 208][..], b"Meta\0Ada\0\0\0\0\0\0\0"].concat(),
        _ => [&[0, 0, 7, 208][..], b"XX", &[0; 16], b"Meta\0Ada\0\0\0\0\x02id"].concat(),
    });
    file.extend([0xff, 0xa0, 0, 0, 0, 0, 0, 0]);
    file.extend(if version < 4 { &b""[..] } else { b"\0\x01speed\0" });
    let mut last = (0, 0, 0);
    for &(time, kind, x, y) in events {
        if version < 4 {
            file.extend(
                (u32::from(kind) << 24 | time)
                    .to_be_bytes()
                    .into_iter()
                    .chain([x, y].into_iter().flat_map(|at| (2 * at).to_be_bytes())),
            );
            continue;
        }
        file.extend([255].into_iter().chain(((time - last.0) as u16).to_be_bytes()).chain([kind, 0]));
        file.extend(
            [(x, last.1), (y, last.2)]
                .into_iter()
                .flat_map(|(now, before)| (2 * (now as i16 - before as i16)).to_be_bytes()),
        );
        file.extend([101, 0, 0, 0]);
        last = (time, x, y);
    }
    file.extend(if version < 4 { &[0xff][..] } else { &[82, 0, 0, 0, 0] });
    file
}

/// As Minesweeper Clone 0.96 writes it, without the last release.
pub fn mvf(events: &[Event]) -> Vec<u8> {
    let mut file: Vec<u8> = [8, 8, 0, 10].into_iter().chain(places(0)).chain([0, 0]).collect();
    let mut buttons = 0;
    for &(time, kind, x, y) in &events[..events.len() - 1] {
        buttons ^= [0, 1, 1, 4, 4, 2, 2][usize::from(kind) - 1];
        file.extend([(time / 1000) as u8, (time % 1000 / 10) as u8, buttons]);
        file.extend([x, y].into_iter().flat_map(u16::to_be_bytes).chain([0]));
    }
    file.extend([&[0, 2, 0][..], format!("{:<100}\0{:020}\0", "Ada", 7).as_bytes()].concat());
    file
}
