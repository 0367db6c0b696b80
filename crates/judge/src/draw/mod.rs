//! Pictures of an input and its right answer, for a terminal and as SVG.
//!
//! A problem's `draw.rs` says what each cell is. Nothing here knows a problem.

mod error;
mod scene;
mod svg;
mod terminal;
mod words;

use crate::model::{Lang, Size, Text, fact};
pub use error::PictureError;
pub(crate) use scene::{Hue, Mark, Scene};
pub use terminal::Span;

/// The most maps of one input that are drawn.
const MAX_MAPS: usize = 100;

/// What a mark means. A picture explains only the inks that it uses.
pub(crate) type Legend = &'static [(Mark, Text)];

/// An input's maps, with the right answer drawn on them.
///
/// ```
/// use judge::{Lang, Problem, Size};
///
/// let picture = Problem::find("2206").unwrap().picture(b"1 4\n0100\n")?;
/// let lines = picture.lines(Lang::En, Size::new(24, 80));
/// let map: String = lines[1].iter().map(|span| span.text.as_str()).collect();
/// assert_eq!(map, " S [→] →  G");
/// assert!(picture.svg(Lang::Ko).starts_with("<svg"));
/// # Ok::<(), judge::PictureError>(())
/// ```
#[derive(Clone, Debug)]
pub struct Picture {
    scenes: Vec<Scene>,
    /// How many maps the input has, drawn or not.
    maps: usize,
    legend: Legend,
    /// What the small numbers in the corners of cells are.
    tag_meaning: Option<Text>,
}

impl Picture {
    pub(crate) fn new(scenes: impl ExactSizeIterator<Item = Scene>, legend: Legend) -> Self {
        let maps = scenes.len();
        Self { scenes: scenes.take(MAX_MAPS).collect(), maps, legend, tag_meaning: None }
    }

    pub(crate) fn with_tag_meaning(self, meaning: Text) -> Self {
        Self { tag_meaning: Some(meaning), ..self }
    }

    /// Lines for a terminal, which read the same without their colours.
    ///
    /// Lines are wrapped to `room.cols` columns, and the maps together take at most `room.rows`
    /// lines. A map that does not fit is described in words.
    pub fn lines(&self, lang: Lang, room: Size) -> Vec<Vec<Span>> {
        terminal::lines(self, lang, room)
    }

    /// An SVG image that needs no other file. It has no script, style sheet or id, so any
    /// number of them can stand in one HTML page.
    pub fn svg(&self, lang: Lang) -> String {
        svg::image(self, lang)
    }

    /// The line above a map.
    fn heading(&self, index: usize, lang: Lang) -> String {
        let answer = self.scenes[index].answer.clone();
        match self.maps {
            1 => answer.text(lang),
            _ => fact!("picture-case", number = index + 1, answer = answer).text(lang),
        }
    }

    /// Says that the maps after the first `shown` are left out, if there are any.
    fn remainder(&self, shown: usize, lang: Lang) -> Option<String> {
        let left = self.maps - shown;
        (left > 0).then(|| fact!("picture-not-drawn", count = left).text(lang))
    }

    /// The entries of the legend that `scenes` need.
    fn legend_for(&self, scenes: &[&Scene]) -> impl Iterator<Item = (Mark, Text)> {
        let is_used = |ink| scenes.iter().any(|scene| scene.cells_in(ink).next().is_some());
        self.legend.iter().copied().filter(move |(mark, _)| is_used(mark.ink))
    }
}
