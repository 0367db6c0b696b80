//! The human languages that reports come in.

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
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Text {
    pub(crate) en: &'static str,
    pub(crate) ko: &'static str,
}

impl Text {
    /// The same text in English and in Korean.
    pub const fn new(en: &'static str, ko: &'static str) -> Self {
        Self { en, ko }
    }

    /// The text in `lang`.
    pub fn get(self, lang: Lang) -> &'static str {
        lang.pick(self.en, self.ko)
    }
}

/// A sentence that is made at run time, such as something that a program was seen to do.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Fact {
    pub(crate) en: String,
    pub(crate) ko: String,
}

impl Fact {
    pub(crate) fn new(en: impl Into<String>, ko: impl Into<String>) -> Self {
        Self { en: en.into(), ko: ko.into() }
    }

    /// One sentence. It holds none of the program's own text.
    pub fn text(&self, lang: Lang) -> String {
        lang.pick(&self.en, &self.ko).clone()
    }
}

/// `1 move`, `2 moves`.
pub(crate) fn counted(count: usize, noun: &str) -> String {
    format!("{count} {noun}{}", if count == 1 { "" } else { "s" })
}
