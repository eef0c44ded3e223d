//! The catalogues, in Fluent. Each message is parsed when it is first needed: all of them would take 2 MB a language.

use std::collections::BTreeSet;
use std::sync::{LazyLock, OnceLock};

use fluent_bundle::concurrent::FluentBundle;
use fluent_bundle::{FluentArgs, FluentResource};

use super::Language;

type Bundle = FluentBundle<FluentResource>;

/// Each message's id and source. Only a message's first line begins with a letter.
fn split(catalogue: &str) -> Vec<(&str, &str)> {
    let lines = std::iter::once(0).chain(memchr::memchr_iter(b'\n', catalogue.as_bytes()).map(|end| end + 1));
    let starts = lines.filter(|&start| catalogue.as_bytes().get(start).is_some_and(u8::is_ascii_alphabetic));
    let bounds: Vec<usize> = starts.chain([catalogue.len()]).collect();
    let sources = bounds.windows(2).map(|pair| &catalogue[pair[0]..pair[1]]);
    sources.filter_map(|source| Some((source.split_once('=')?.0.trim_end(), source))).collect()
}

/// In their order, which gives each message its place.
static IDS: LazyLock<Vec<&str>> = LazyLock::new(|| {
    let ids: BTreeSet<&str> = split(Language::ENGLISH.source()).into_iter().map(|(id, _)| id).collect();
    ids.into_iter().collect()
});

fn parse(tag: &str, source: &str) -> Bundle {
    let mut bundle = Bundle::new_concurrent(vec![tag.parse().unwrap_or_default()]);
    // The fonts have no letters that are read from the right, nor the marks that would set them off.
    bundle.set_use_isolating(false);
    bundle.add_resource_overriding(FluentResource::try_new(source.to_owned()).unwrap_or_else(|(readable, _)| readable));
    bundle
}

#[derive(Default)]
struct Message {
    source: &'static str,
    parsed: OnceLock<Box<Bundle>>,
    /// Its words without arguments, since a phrase is drawn on every frame.
    phrase: OnceLock<String>,
}

struct Catalogue {
    tag: &'static str,
    /// By place.
    messages: Vec<Message>,
}

impl Catalogue {
    fn new(tag: &'static str, source: &'static str) -> Self {
        let mut messages: Vec<Message> = IDS.iter().map(|_| Message::default()).collect();
        for (id, source) in split(source) {
            if let Some(place) = place(id) {
                messages[usize::from(place)].source = source;
            }
        }
        Self { tag, messages }
    }

    fn of(language: Language) -> &'static Self {
        static MADE: [OnceLock<Catalogue>; Language::COUNT] = [const { OnceLock::new() }; Language::COUNT];
        MADE[language.0].get_or_init(|| Self::new(language.tag(), language.source()))
    }

    /// A message that is missing or broken is given in English. There an argument that is missing, as one from a tape
    /// can be, shows as its name.
    fn format(&self, place: u16, arguments: Option<&FluentArgs>) -> String {
        let message = &self.messages[usize::from(place)];
        let bundle = message.parsed.get_or_init(|| Box::new(parse(self.tag, message.source)));
        let (pattern, mut errors) = (bundle.get_message(id(place)).and_then(|message| message.value()), Vec::new());
        match pattern.map(|pattern| bundle.format_pattern(pattern, arguments, &mut errors)) {
            Some(words) if errors.is_empty() => words.into_owned(),
            words if self.tag == Language::ENGLISH.tag() => words.unwrap_or_default().into_owned(),
            _ => Self::of(Language::ENGLISH).format(place, arguments),
        }
    }
}

pub fn id(place: u16) -> &'static str {
    IDS[usize::from(place)]
}

pub fn place(id: &str) -> Option<u16> {
    IDS.binary_search(&id).ok().map(|place| place as u16)
}

pub fn phrase(place: u16, language: Language) -> &'static str {
    let catalogue = Catalogue::of(language);
    catalogue.messages[usize::from(place)].phrase.get_or_init(|| catalogue.format(place, None))
}

pub fn format(place: u16, arguments: &FluentArgs, language: Language) -> String {
    Catalogue::of(language).format(place, Some(arguments))
}

/// The message whose id is this one's and the `suffix`, or else this one.
pub fn twin(message: u16, suffix: &str) -> u16 {
    place(&format!("{}{suffix}", id(message))).unwrap_or(message)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn each_message_has_the_place_that_the_build_gave_it_and_says_alone_what_it_says_in_its_catalogue() {
        assert!(IDS.iter().eq(crate::text::phrase::MESSAGES.iter().map(|(id, _)| id)));
        for language in Language::all() {
            let whole = parse(language.tag(), language.source());
            for (id, message) in IDS.iter().zip(&Catalogue::of(language).messages) {
                let words = |bundle: &Bundle| {
                    let pattern = bundle.get_message(id)?.value()?;
                    Some(bundle.format_pattern(pattern, None, &mut Vec::new()).into_owned())
                };
                assert_eq!(words(&parse(language.tag(), message.source)), words(&whole), "{id}");
            }
        }
    }

    #[test]
    fn a_message_that_is_missing_or_broken_is_english() {
        let source =
            "console-on = an\nconsole-off = { aus\nconsole-back = { $nothing }\nconsole-menu = { console-menu }\n";
        let catalogue = Catalogue::new("no tag at all", source);
        let ids = ["console-on", "console-off", "console-back", "console-menu", "console-done"];
        assert_eq!(ids.map(|id| catalogue.format(place(id).unwrap(), None)), ["an", "off", "back", "menu", "done"]);
    }
}
