//! The shape of a board. A cell is its index in reading order.

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Grid {
    pub width: usize,
    pub height: usize,
}

impl Grid {
    pub const MAX_WIDTH: usize = 78;
    pub const MAX_HEIGHT: usize = 45;

    pub fn cells(self) -> usize {
        self.width * self.height
    }

    pub fn cell(self, x: usize, y: usize) -> Option<usize> {
        (x < self.width && y < self.height).then(|| y * self.width + x)
    }

    /// Column and row.
    pub fn place(self, cell: usize) -> (usize, usize) {
        (cell % self.width, cell / self.width)
    }

    /// The up to eight cells around `cell`, in reading order.
    #[inline]
    pub fn neighbours(self, cell: usize) -> impl Iterator<Item = usize> {
        let (x, y) = self.place(cell);
        let (mut around, mut count) = ([0; 8], 0);
        for row in y.saturating_sub(1)..(y + 2).min(self.height) {
            for column in x.saturating_sub(1)..(x + 2).min(self.width) {
                if (column, row) != (x, y) {
                    around[count] = row * self.width + column;
                    count += 1;
                }
            }
        }
        around.into_iter().take(count)
    }

    /// One letter for each cell, as rows of text.
    pub fn rows(self, letter: impl Fn(usize) -> char) -> Vec<String> {
        (0..self.height).map(|y| (0..self.width).map(|x| letter(y * self.width + x)).collect()).collect()
    }
}
