//! The message files, compiled in.

use std::{fmt::Display, sync::LazyLock};

use fluent_bundle::{FluentArgs, FluentResource, FluentValue, concurrent::FluentBundle};

use super::Language;

/// All the files of each language, joined.
static SOURCES: [&str; 3] = include!(concat!(env!("OUT_DIR"), "/sources.rs"));

fn bundle(language: Language) -> FluentBundle<FluentResource> {
    let mut bundle = FluentBundle::new_concurrent(language.tag().parse().into_iter().collect());
    // No language here is written from right to left, and terminals draw the isolating marks.
    bundle.set_use_isolating(false);
    let source = SOURCES[language as usize].into();
    let resource =
        FluentResource::try_new(source).expect("the tests parse every language's messages");
    bundle.add_resource(resource).expect("the build refuses an id that is used twice");
    bundle
}

pub(super) fn format(
    language: Language,
    id: &str,
    arguments: &[(&str, &dyn Display)],
) -> Option<String> {
    static BUNDLES: LazyLock<[FluentBundle<FluentResource>; 3]> =
        LazyLock::new(|| Language::ALL.map(bundle));
    let bundle = &BUNDLES[language as usize];
    let pattern = bundle.get_message(id)?.value()?;
    let arguments: FluentArgs =
        arguments.iter().map(|&(name, argument)| (name, value(argument.to_string()))).collect();
    Some(bundle.format_pattern(pattern, Some(&arguments), &mut Vec::new()).into_owned())
}

/// A count becomes a number, which selects plurals. A name such as `007` stays as it is written.
fn value(text: String) -> FluentValue<'static> {
    let count = text.parse::<u32>().ok().filter(|count| count.to_string() == text);
    count.map_or_else(|| text.into(), FluentValue::from)
}
