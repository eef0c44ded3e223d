//! Gradient descent on the network's weights, with Adam.

use beepcade::internals::console::Rng;
use beepcade::internals::games::klondike::advisor::fair::Features;
use beepcade::internals::games::klondike::advisor::fair::network::{
    BIASES, CARD_SHARE, MIXING, Network, OUTPUT, UNIT, Vector, WIDTH, add, dot,
};

const ALL_ROWS: usize = OUTPUT + 1;
/// How much of Adam's running means of the gradient, and of its square, each batch replaces.
const MEAN_RATE: f32 = 0.1;
const SQUARE_RATE: f32 = 0.002;
/// Pulls the weights of rare facts towards zero.
const DECAY: f32 = 0.005;
/// The largest weight that a byte holds.
const LARGEST: f32 = 127.0 * UNIT;

/// A position, and the chance that the network should have given it.
pub struct Lesson {
    pub features: Features,
    pub chance: f32,
}

pub struct Learner {
    pub network: Network,
    gradients: Vec<Vector>,
    means: Vec<Vector>,
    squares: Vec<Vector>,
}

impl Learner {
    pub fn new(rng: &mut Rng) -> Self {
        let mut random = |size: f32| std::array::from_fn(|_| (rng.below(2001) as f32 / 1000.0 - 1.0) * size);
        let rows = (0..ALL_ROWS).map(|row| random(if row < MIXING { 0.1 } else { 0.3 })).collect();
        let filled = |value| vec![[value; WIDTH]; ALL_ROWS];
        Self { network: Network { rows }, gradients: filled(0.0), means: filled(0.0), squares: filled(1.0) }
    }

    /// Takes one step towards a batch of lessons.
    pub fn learn<'a>(&mut self, batch: impl Iterator<Item = &'a Lesson>, rate: f32) {
        batch.for_each(|lesson| self.add_gradient(lesson));
        for (row, weights) in self.network.rows.iter_mut().enumerate() {
            let (gradients, means, squares) = (&mut self.gradients[row], &mut self.means[row], &mut self.squares[row]);
            for lane in 0..WIDTH {
                // The small term keeps the means of unused rows from becoming denormal, which is slow.
                let gradient = std::mem::take(&mut gradients[lane]) + 1e-12;
                means[lane] += (gradient - means[lane]) * MEAN_RATE;
                squares[lane] += (gradient * gradient - squares[lane]) * SQUARE_RATE;
                let step = means[lane] / (squares[lane].sqrt() + 1e-4) + weights[lane] * DECAY;
                weights[lane] = (weights[lane] - rate * step).clamp(-LARGEST, LARGEST);
            }
        }
    }

    /// Back-propagates the cross-entropy.
    fn add_gradient(&mut self, Lesson { features, chance }: &Lesson) {
        let (rows, mut cards) = (&self.network.rows, Vec::with_capacity(features.cards.len()));
        let layers = self.network.layers(features, |card| cards.push(*card));
        let error = layers.chance - chance;
        add(&mut self.gradients[OUTPUT], &layers.mixed, error);

        let of_mixed = where_active(&rows[OUTPUT].map(|weight| weight * error), &layers.mixed);
        add(&mut self.gradients[BIASES], &of_mixed, 1.0);
        (0..WIDTH).for_each(|lane| add(&mut self.gradients[MIXING + lane], &of_mixed, layers.cards[lane]));

        let of_cards = std::array::from_fn(|lane| dot(&rows[MIXING + lane], &of_mixed) * CARD_SHARE);
        let mut of_table = [0.0; WIDTH];
        for (facts, card) in features.cards.iter().zip(&cards) {
            let of_card = where_active(&of_cards, card);
            facts.rows().for_each(|row| add(&mut self.gradients[row], &of_card, 1.0));
            add(&mut of_table, &of_card, 1.0);
        }
        features.table.rows().for_each(|row| add(&mut self.gradients[row], &of_table, 1.0));
    }

    /// What [`Network::decode`] reads.
    pub fn encode(&self) -> Vec<u8> {
        self.network.rows.as_flattened().iter().map(|weight| ((weight / UNIT).round() as i8).cast_unsigned()).collect()
    }
}

/// A rectifier passes the gradient only where it passed the value.
fn where_active(gradient: &Vector, values: &Vector) -> Vector {
    std::array::from_fn(|lane| if values[lane] > 0.0 { gradient[lane] } else { 0.0 })
}
