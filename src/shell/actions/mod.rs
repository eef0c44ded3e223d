//! The screens' own actions. They stand apart from the pages, since the settings bind keys to them.

pub mod library;
pub mod viewer;

use crate::console::{Action, Cartridge, Prompt, Screen};

/// Every screen that has actions of its own.
pub fn screens(cartridges: &[Cartridge]) -> Vec<Screen> {
    let games = cartridges.iter().map(|cartridge| (cartridge.manifest.title, cartridge.usual_ruleset().keys));
    let editors = cartridges
        .iter()
        .filter_map(|cartridge| Some((phrase!("console-setting-up"), cartridge.manifest.starts.editor?.keys)));
    let lists = games.chain(editors).chain([
        (phrase!("console-viewer"), viewer::KEYS),
        (phrase!("console-variations"), const { &[Prompt::of(viewer::KEEP_VARIATION)] }),
        (phrase!("console-library"), library::KEYS),
    ]);
    let screens = lists.map(|(title, keys)| Screen { title, actions: Prompt::own_actions(keys) });
    let groups = [
        (phrase!("console-questions"), Action::ANSWERS),
        (phrase!("console-sharing"), Action::SHARING),
        (phrase!("console-tools"), Action::TOOLS),
    ];
    screens
        .filter(|screen| !screen.actions.is_empty())
        .chain(groups.map(|(title, actions)| Screen { title, actions: actions.to_vec() }))
        .collect()
}
