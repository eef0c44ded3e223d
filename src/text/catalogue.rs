//! The English catalogue, in Fluent. It is read when the first word is needed.

use std::sync::{LazyLock, OnceLock};

use fluent_bundle::concurrent::FluentBundle;
use fluent_bundle::{FluentArgs, FluentResource};
use fluent_syntax::ast::Entry;

static ENGLISH: LazyLock<FluentResource> = LazyLock::new(|| {
    let source = include_str!(concat!(env!("OUT_DIR"), "/en.ftl"));
    FluentResource::try_new(source.to_owned()).unwrap_or_else(|(readable, _)| readable)
});

static BUNDLE: LazyLock<FluentBundle<&FluentResource>> = LazyLock::new(|| {
    let mut bundle = FluentBundle::new_concurrent(vec!["en".parse().unwrap_or_default()]);
    // The font has no letters that are read from the right, nor the marks that would set them off.
    bundle.set_use_isolating(false);
    bundle.add_resource_overriding(&*ENGLISH);
    bundle
});

/// Each id in its place, with its words once they have been needed, since a phrase is drawn on every frame.
static MESSAGES: LazyLock<Vec<(&str, OnceLock<String>)>> = LazyLock::new(|| {
    let id =
        |entry: &Entry<&'static str>| if let Entry::Message(message) = entry { Some(message.id.name) } else { None };
    let ids: std::collections::BTreeSet<&str> = ENGLISH.entries().filter_map(id).collect();
    ids.into_iter().map(|id| (id, OnceLock::new())).collect()
});

pub fn id(place: u16) -> &'static str {
    MESSAGES[usize::from(place)].0
}

pub fn place(id: &str) -> Option<u16> {
    MESSAGES.binary_search_by_key(&id, |(known, _)| known).ok().map(|place| place as u16)
}

pub fn phrase(place: u16) -> &'static str {
    MESSAGES[usize::from(place)].1.get_or_init(|| format(place, None))
}

/// An argument that is missing, as one from a tape can be, shows as its name.
pub fn format(place: u16, arguments: Option<&FluentArgs>) -> String {
    let pattern = BUNDLE.get_message(id(place)).and_then(|message| message.value());
    pattern.map_or_else(String::new, |pattern| BUNDLE.format_pattern(pattern, arguments, &mut Vec::new()).into_owned())
}

/// The message whose id is this one's and the `suffix`, or else this one.
pub fn twin(message: u16, suffix: &str) -> u16 {
    place(&format!("{}{suffix}", id(message))).unwrap_or(message)
}
