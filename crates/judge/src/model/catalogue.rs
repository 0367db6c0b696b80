//! Every sentence for users, by id. They lie in `locales/`, as [Fluent](https://projectfluent.org)
//! files, and are built into the library.

use std::collections::HashMap;
use std::sync::LazyLock;

use fluent_bundle::concurrent::FluentBundle;
use fluent_bundle::{FluentArgs, FluentResource};
use fluent_syntax::ast::Entry;

use super::Lang;

macro_rules! files_of {
    ($code:literal) => {
        files_of!($code: "check" "explain" "export" "fix" "limits" "problems" "program")
    };
    ($code:literal: $($file:literal)*) => {
        concat!($(include_str!(concat!("../../locales/", $code, "/", $file, ".ftl")), "\n",)*)
    };
}

static ENGLISH: LazyLock<Catalogue> = LazyLock::new(|| Catalogue::read("en", files_of!("en")));
static KOREAN: LazyLock<Catalogue> = LazyLock::new(|| Catalogue::read("ko", files_of!("ko")));

/// The sentences of one language. `xtask/tests/catalogues.rs` holds that both languages have every
/// id and argument that the code uses.
pub(super) struct Catalogue {
    bundle: FluentBundle<FluentResource>,
    /// Each sentence without arguments, kept so that it can be lent for ever.
    fixed: HashMap<String, String>,
}

impl Catalogue {
    pub(super) fn of(lang: Lang) -> &'static Self {
        lang.pick(&ENGLISH, &KOREAN)
    }

    fn read(code: &str, text: &str) -> Self {
        let resource = FluentResource::try_new(text.into()).expect("the catalogue is Fluent");
        let id_of = |entry: &Entry<&str>| match entry {
            Entry::Message(message) => Some(message.id.name.to_owned()),
            _ => None,
        };
        let ids: Vec<String> = resource.entries().filter_map(id_of).collect();
        let mut bundle = FluentBundle::new_concurrent(vec![code.parse().expect("a language code")]);
        // Terminals show the marks that isolate right-to-left text.
        bundle.set_use_isolating(false);
        bundle.add_resource(resource).expect("no id stands twice");
        let mut catalogue = Self { bundle, fixed: HashMap::new() };
        let with_text = |id: String| (id.clone(), catalogue.format(&id, &FluentArgs::new()));
        catalogue.fixed = ids.into_iter().map(with_text).collect();
        catalogue
    }

    pub(super) fn ids(&self) -> impl Iterator<Item = &str> {
        self.fixed.keys().map(String::as_str)
    }

    pub(super) fn fixed(&'static self, id: &'static str) -> &'static str {
        self.fixed.get(id).map_or(id, String::as_str)
    }

    pub(super) fn format(&self, id: &str, arguments: &FluentArgs) -> String {
        match self.bundle.get_message(id).and_then(|message| message.value()) {
            Some(pattern) => self.bundle.format_pattern(pattern, Some(arguments), &mut Vec::new()),
            None => id.into(),
        }
        .into()
    }
}
