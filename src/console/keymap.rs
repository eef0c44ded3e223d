//! The console's commands, and the keys that are bound to them.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};

use super::{Direction, Key, Stroke};

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Command {
    Up,
    Down,
    Left,
    Right,
    Act,
    Menu,
    Help,
    NewGame,
    Undo,
    Redo,
    Hint,
    Rewind,
    Analysis,
    Autopilot,
    QuickSave,
    QuickLoad,
    Coach,
    Watch,
    Mute,
    Fullscreen,
    Screenshot,
    Quit,
}

struct Binding {
    command: Command,
    meaning: &'static str,
    /// Keys that the settings can neither take away nor give to another command.
    fixed: &'static [Stroke],
    default: &'static [Stroke],
}

const fn function(number: u8) -> Stroke {
    Stroke::of(Key::Function(number))
}

const fn arrow(direction: Direction) -> Stroke {
    Stroke::of(Key::Arrow(direction))
}

const fn bind(
    command: Command,
    meaning: &'static str,
    fixed: &'static [Stroke],
    default: &'static [Stroke],
) -> Binding {
    Binding { command, meaning, fixed, default }
}

/// In the order of [`Command`].
const BINDINGS: [Binding; 22] = [
    bind(Command::Up, "up", &[arrow(Direction::Up), Stroke::letter('k')], &[]),
    bind(Command::Down, "down", &[arrow(Direction::Down), Stroke::letter('j')], &[]),
    bind(Command::Left, "left", &[arrow(Direction::Left), Stroke::letter('h')], &[]),
    bind(Command::Right, "right", &[arrow(Direction::Right), Stroke::letter('l')], &[]),
    bind(Command::Act, "act", &[Stroke::of(Key::Enter)], &[Stroke::letter(' ')]),
    bind(Command::Menu, "menu, or back", &[Stroke::of(Key::Esc)], &[]),
    bind(Command::Help, "help", &[], &[Stroke::letter('?'), function(1)]),
    bind(Command::NewGame, "new game", &[], &[function(2)]),
    bind(Command::Undo, "undo", &[], &[Stroke::letter('u')]),
    bind(Command::Redo, "redo", &[], &[Stroke::letter('r').with_ctrl()]),
    bind(Command::Hint, "tip", &[], &[Stroke::letter('t')]),
    bind(Command::Rewind, "rewind (hold)", &[], &[Stroke::of(Key::Backspace)]),
    bind(Command::Analysis, "live analysis", &[], &[Stroke::letter('o')]),
    bind(Command::Autopilot, "autopilot", &[], &[Stroke::letter('p')]),
    bind(Command::QuickSave, "quick save", &[], &[function(5)]),
    bind(Command::QuickLoad, "quick load", &[], &[function(9)]),
    bind(Command::Coach, "coach's review", &[], &[Stroke::letter('r')]),
    bind(Command::Watch, "view the tape", &[], &[Stroke::letter('v')]),
    bind(Command::Mute, "mute", &[], &[Stroke::letter('m')]),
    bind(Command::Fullscreen, "full screen", &[], &[function(11)]),
    bind(Command::Screenshot, "screenshot", &[], &[function(12)]),
    bind(Command::Quit, "quit", &[], &[Stroke::letter('q').with_ctrl()]),
];

impl Command {
    pub fn all() -> impl Iterator<Item = Self> {
        BINDINGS.iter().map(|binding| binding.command)
    }

    pub fn meaning(self) -> &'static str {
        BINDINGS[self as usize].meaning
    }

    pub fn direction(self) -> Option<Direction> {
        Direction::ALL.get(self as usize).copied()
    }
}

/// The keys that the player has chosen instead of the defaults.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(try_from = "Spelled", into = "Spelled")]
pub struct Keymap(BTreeMap<Command, Vec<Stroke>>);

type Spelled = BTreeMap<Command, Vec<String>>;

impl Keymap {
    /// The one to show first.
    pub fn strokes(&self, command: Command) -> impl Iterator<Item = Stroke> {
        let binding = &BINDINGS[command as usize];
        let chosen = self.0.get(&command).map_or(binding.default, Vec::as_slice);
        binding.fixed.iter().chain(chosen.iter().filter(|stroke| !binding.fixed.contains(stroke))).copied()
    }

    pub fn command(&self, stroke: Stroke) -> Option<Command> {
        Command::all().find(|&command| self.strokes(command).any(|bound| bound == stroke.unshifted()))
    }

    /// Replaces a command's keys by one, unless that one is another command's.
    pub fn bind(&mut self, command: Command, stroke: Stroke) -> Result<(), String> {
        let mut changed = self.clone();
        changed.0.insert(command, vec![stroke.unshifted()]);
        *self = changed.without_clashes()?;
        Ok(())
    }

    fn without_clashes(self) -> Result<Self, String> {
        for command in Command::all() {
            for stroke in self.strokes(command) {
                if let Some(first) = self.command(stroke).filter(|&first| first != command) {
                    return Err(format!("{stroke} cannot mean both '{}' and '{}'", first.meaning(), command.meaning()));
                }
            }
        }
        Ok(self)
    }
}

impl TryFrom<Spelled> for Keymap {
    type Error = String;

    fn try_from(spelled: Spelled) -> Result<Self, String> {
        const MOST_KEYS: usize = 8;
        let read = |(command, names): (Command, Vec<String>)| {
            if names.len() > MOST_KEYS {
                return Err(format!("'{}' has more than {MOST_KEYS} keys", command.meaning()));
            }
            Ok((command, names.iter().map(|name| name.parse()).collect::<Result<_, String>>()?))
        };
        Self(spelled.into_iter().map(read).collect::<Result<_, _>>()?).without_clashes()
    }
}

impl From<Keymap> for Spelled {
    fn from(keymap: Keymap) -> Self {
        keymap.0.into_iter().map(|(command, keys)| (command, keys.iter().map(Stroke::to_string).collect())).collect()
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_table_is_in_order_and_its_keys_read_back() {
        let keymap = Keymap::default().without_clashes().unwrap();
        for (index, command) in Command::all().enumerate() {
            assert_eq!(command as usize, index);
            assert!(keymap.strokes(command).all(|stroke| stroke.to_string().parse() == Ok(stroke)));
        }
    }

    #[test]
    fn nothing_takes_hjkl_or_another_commands_key() {
        let mut keymap = Keymap::default();
        assert_eq!(keymap.bind(Command::Hint, Stroke::letter('h')), Err("h cannot mean both 'left' and 'tip'".into()));
        assert!(keymap.bind(Command::Hint, Stroke::letter('u')).is_err());
        keymap.bind(Command::Left, Stroke::letter('a')).unwrap();
        assert!(['a', 'h'].iter().all(|&letter| keymap.command(Stroke::letter(letter)) == Some(Command::Left)));
    }
}
