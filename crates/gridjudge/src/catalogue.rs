//! Every sentence of the command, by id. They lie in `locales/`, one
//! [Fluent](https://projectfluent.org) file for each language. One call speaks one language.

use std::sync::{LazyLock, OnceLock};

use fluent_bundle::concurrent::FluentBundle;
use fluent_bundle::{FluentArgs, FluentResource, FluentValue};
use judge::Lang;

/// The sentence with this id, in the call's language. Its arguments are anything that prints.
macro_rules! say {
    ($id:literal $(, $name:ident = $value:expr)* $(,)?) => {
        crate::catalogue::sentence($id, &[$((stringify!($name), $value.to_string())),*])
    };
}

static LANG: OnceLock<Lang> = OnceLock::new();

static BUNDLE: LazyLock<FluentBundle<FluentResource>> = LazyLock::new(|| {
    let (code, text) = lang()
        .pick(("en", include_str!("../locales/en.ftl")), ("ko", include_str!("../locales/ko.ftl")));
    let mut bundle = FluentBundle::new_concurrent(vec![code.parse().expect("a language code")]);
    // Terminals show the marks that isolate right-to-left text.
    bundle.set_use_isolating(false);
    let resource = FluentResource::try_new(text.into()).expect("the catalogue is Fluent");
    bundle.add_resource(resource).expect("no id stands twice");
    bundle
});

/// Sets the call's language, before anything is said.
pub(crate) fn choose(lang: Lang) {
    LANG.get_or_init(|| lang);
}

pub(crate) fn lang() -> Lang {
    LANG.get().copied().unwrap_or_default()
}

pub(crate) fn sentence(id: &str, arguments: &[(&str, String)]) -> String {
    let mut values = FluentArgs::new();
    for (name, text) in arguments {
        // Only 1 needs to be a number, to choose the singular. Fluent would round a long seed.
        values.set(*name, if text == "1" { FluentValue::from(1) } else { text.into() });
    }
    match BUNDLE.get_message(id).and_then(|message| message.value()) {
        Some(pattern) => BUNDLE.format_pattern(pattern, Some(&values), &mut Vec::new()).into(),
        None => id.into(),
    }
}
