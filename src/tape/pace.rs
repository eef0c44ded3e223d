//! Slow motion and fast-forward.

/// In quarters of the true speed.
const SPEEDS: [u32; 9] = [1, 2, 4, 8, 16, 32, 64, 128, 256];
const TRUE_SPEED: usize = 2;

#[derive(Clone, Copy)]
pub struct Pace {
    speed: usize,
    fastest: usize,
    /// Quarter frames that have not passed yet.
    owed: u32,
}

impl Pace {
    pub const OF_A_TAPE: Self = Self { speed: TRUE_SPEED, fastest: SPEEDS.len() - 1, owed: 0 };
    /// Up to eight times the true speed.
    pub const OF_A_GAME: Self = Self { fastest: TRUE_SPEED + 3, ..Self::OF_A_TAPE };

    pub fn change(&mut self, by: isize) {
        self.speed = self.speed.saturating_add_signed(by).min(self.fastest);
    }

    pub fn is_true(self) -> bool {
        self.speed == TRUE_SPEED
    }

    pub fn is_slow(self) -> bool {
        self.speed < TRUE_SPEED
    }

    /// Any faster, the beeps would run together.
    pub fn is_heard(self) -> bool {
        self.speed <= TRUE_SPEED + 1
    }

    pub fn name(self) -> String {
        match SPEEDS[self.speed] {
            quarters @ ..4 => format!("1/{}×", 4 / quarters),
            quarters => format!("{}×", quarters / 4),
        }
    }

    /// The game's frames that pass in one of the window's.
    pub fn frames(&mut self) -> u32 {
        let quarters = self.owed + SPEEDS[self.speed];
        self.owed = quarters % 4;
        quarters / 4
    }
}
