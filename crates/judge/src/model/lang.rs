//! The human languages that reports come in, and texts that can be read in each.

use std::fmt;
use std::path::{Path, PathBuf};

use fluent_bundle::{FluentArgs, FluentValue};

use super::catalogue::Catalogue;

/// A human language.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub enum Lang {
    /// English.
    #[default]
    En,
    /// Korean.
    Ko,
}

impl Lang {
    /// Whichever of the two is in this language.
    pub fn pick<T>(self, en: T, ko: T) -> T {
        match self {
            Self::En => en,
            Self::Ko => ko,
        }
    }
}

/// A fixed text in every [`Lang`].
#[derive(Clone, Copy, Debug)]
pub struct Text(Wording);

#[derive(Clone, Copy, Debug)]
enum Wording {
    InCatalogue(&'static str),
    Given { en: &'static str, ko: &'static str },
}

impl Text {
    /// The same text in English and in Korean.
    pub const fn new(en: &'static str, ko: &'static str) -> Self {
        Self(Wording::Given { en, ko })
    }

    /// The catalogue's sentence with this id, which takes no arguments.
    pub(crate) const fn id(id: &'static str) -> Self {
        Self(Wording::InCatalogue(id))
    }

    /// The text in `lang`.
    pub fn get(self, lang: Lang) -> &'static str {
        match self.0 {
            Wording::InCatalogue(id) => Catalogue::of(lang).fixed(id),
            Wording::Given { en, ko } => lang.pick(en, ko),
        }
    }
}

impl PartialEq for Text {
    fn eq(&self, other: &Self) -> bool {
        [Lang::En, Lang::Ko].into_iter().all(|lang| self.get(lang) == other.get(lang))
    }
}

impl Eq for Text {}

/// A sentence that is made at run time, such as something that a program was seen to do.
/// It prints in English.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Fact {
    pub(crate) en: String,
    pub(crate) ko: String,
}

/// The catalogue's sentence with this id and these arguments, as a [`Fact`]:
/// `fact!("cases-skipped", count = 2)`.
macro_rules! fact {
    ($id:literal $(, $name:ident = $value:expr)* $(,)?) => {
        $crate::model::Fact::from_catalogue($id, &[$((stringify!($name), &$value)),*])
    };
}
pub(crate) use fact;

impl Fact {
    pub(crate) fn from_catalogue(id: &str, arguments: &[(&str, &dyn Argument)]) -> Self {
        let format = |lang| {
            let values = arguments.iter().map(|&(name, value)| (name, value.in_language(lang)));
            Catalogue::of(lang).format(id, &FluentArgs::from_iter(values))
        };
        Self { en: format(Lang::En), ko: format(Lang::Ko) }
    }

    /// Some public fields of [`Error`](super::Error) can hold only English. Their phrases have ids
    /// that start with `field-`, and may end in an `$object`. This finds such a phrase again.
    pub(crate) fn from_field(english: &str) -> Self {
        let phrase = |id, object: &str| Self::from_catalogue(id, &[("object", &object)]);
        let ids = Catalogue::of(Lang::En).ids().filter(|id| id.starts_with("field-"));
        let fits = ids.filter_map(|id| Some((english.strip_prefix(&phrase(id, "").en)?, id)));
        let best = fits.min_by_key(|(object, _)| object.len());
        best.map_or(Self { en: english.into(), ko: english.into() }, |(rest, id)| phrase(id, rest))
    }

    /// One sentence. It holds none of the program's own text.
    pub fn text(&self, lang: Lang) -> String {
        lang.pick(&self.en, &self.ko).clone()
    }
}

impl fmt::Display for Fact {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(&self.en)
    }
}

/// A value that a sentence can hold.
pub(crate) trait Argument {
    fn in_language(&self, lang: Lang) -> FluentValue<'static>;
}

macro_rules! arguments {
    ($($($type:ty),* => |$it:ident, $lang:pat_param| $value:expr;)*) => {$($(
        impl Argument for $type {
            fn in_language(&self, $lang: Lang) -> FluentValue<'static> {
                let $it = self;
                $value.into()
            }
        }
    )*)*};
}

arguments! {
    // These can choose a plural form. Fluent's numbers are floats, too short for a seed.
    usize, u32, i32 => |count, _| *count;
    u64, i64, i128, char, str, String => |it, _| it.to_string();
    Path, PathBuf => |path, _| path.display().to_string();
    Text => |text, lang| text.get(lang);
    Fact => |fact, lang| fact.text(lang);
}

impl<T: Argument + ?Sized> Argument for &T {
    fn in_language(&self, lang: Lang) -> FluentValue<'static> {
        T::in_language(self, lang)
    }
}
