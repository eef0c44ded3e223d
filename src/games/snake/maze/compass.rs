//! A guess at how far a maze is from being won, which tells the planner where to look first.

use std::collections::{BTreeMap, VecDeque};

use crate::console::Direction;
use crate::games::snake::rules::maze::board::{Board, Tile};
use crate::games::snake::rules::maze::world::World;

/// Stands for the steps to a place that cannot be reached.
const FAR: u32 = 999;

struct Landmark {
    index: usize,
    tile: Tile,
    /// For each cell, the steps from there, with every door open and no ice, spikes or snakes.
    distances: Vec<u32>,
}

pub struct Compass {
    landmarks: Vec<Landmark>,
    /// The steps that join a set of landmarks, by their places in the list.
    rounds: BTreeMap<Vec<u16>, u32>,
    /// The distances that have been compared since this was last taken.
    pub work: usize,
}

/// For each cell, those from which one step leads to it.
fn entrances(board: &Board) -> Vec<Vec<usize>> {
    let mut entrances = vec![Vec::new(); board.tiles.len()];
    for (cell, tile) in board.cells().filter(|(_, tile)| !matches!(tile, Tile::Wall | Tile::Hedge | Tile::Water)) {
        for way in Direction::ALL {
            let next = board.beside(cell, way);
            let is_turned_aside = matches!(tile, Tile::Arrow(pointing) if pointing != way);
            if !is_turned_aside && board.at(next) != Tile::Arrow(way.opposite()) {
                entrances[board.index(board.landing(next))].push(board.index(cell));
            }
        }
    }
    entrances
}

fn distances_to(goal: usize, entrances: &[Vec<usize>]) -> Vec<u32> {
    let (mut distances, mut queue) = (vec![FAR; entrances.len()], VecDeque::from([(goal, 0)]));
    while let Some((index, distance)) = queue.pop_front() {
        if distances[index] == FAR {
            distances[index] = distance;
            queue.extend(entrances[index].iter().map(|&from| (from, distance + 1)));
        }
    }
    distances
}

impl Compass {
    pub fn new(board: &Board) -> Self {
        let (entrances, mut landmarks) = (entrances(board), Vec::new());
        for (index, &tile) in board.tiles.iter().enumerate() {
            if matches!(tile, Tile::Apple | Tile::Star | Tile::Key | Tile::Exit) {
                landmarks.push(Landmark { index, tile, distances: distances_to(index, &entrances) });
            }
        }
        Self { landmarks, rounds: BTreeMap::new(), work: 0 }
    }

    /// To the nearest thing that is still to be fetched, and from there round all the others and the exit.
    pub fn steps_left(&mut self, world: &World, wants_stars: bool) -> u32 {
        let head = world.board.index(world.snake.head());
        let (mut left, mut to_thing, mut to_exit) = (Vec::new(), None, None);
        for (place, Landmark { index, tile, distances }) in (0..).zip(&self.landmarks) {
            if world.board.tiles[*index] == *tile && (wants_stars || *tile != Tile::Star) {
                let nearest = if *tile == Tile::Exit { &mut to_exit } else { &mut to_thing };
                *nearest = Some(distances[head].min(nearest.unwrap_or(FAR)));
                left.push(place);
            }
        }
        self.work += self.landmarks.len();
        let round = match self.rounds.get(&left) {
            Some(&round) => round,
            None => {
                let round = self.spanning_tree(&left);
                self.work += left.len() * left.len();
                self.rounds.insert(left, round);
                round
            }
        };
        to_thing.or(to_exit).unwrap_or(0) + round
    }

    /// The length of the shortest one, by Prim's method.
    fn spanning_tree(&self, places: &[u16]) -> u32 {
        let mut outside: Vec<(&Landmark, u32)> =
            places.iter().map(|&place| (&self.landmarks[usize::from(place)], FAR)).collect();
        let (mut length, mut joined) = (0, outside.pop());
        while let Some((latest, _)) = joined {
            for (other, gap) in &mut outside {
                *gap = (*gap).min(latest.distances[other.index]).min(other.distances[latest.index]);
            }
            joined = (0..outside.len()).min_by_key(|&place| outside[place].1).map(|place| outside.swap_remove(place));
            length += joined.map_or(0, |(_, gap)| gap);
        }
        length
    }
}
