//! A picture as SVG: the maps one below another, each with its words, then the legend.

mod canvas;
mod far;
mod near;
mod paint;

use grid_core::Grid;
use unicode_width::UnicodeWidthStr;

use super::words::wrap;
use super::{Ink, Phrase, Picture, Scene, Tile};
use crate::Lang;
use canvas::Canvas;
use paint::Colour;

/// Lengths are in pixels.
const MARGIN: f64 = 16.0;
const MIN_WIDTH: f64 = 480.0;
const LINE_HEIGHT: f64 = 22.0;
/// A generous guess at half a Korean letter, since the viewer chooses the font.
const COLUMN_WIDTH: f64 = 7.6;
/// How many cells of one picture get shapes and labels: a full 9328 map and a few small ones.
const DETAILED_CELLS: usize = 12_000;

/// The image so far.
struct Sheet {
    body: String,
    width: f64,
    height: f64,
}

pub(super) fn image(picture: &Picture, lang: Lang) -> String {
    let mut cells_left = DETAILED_CELLS;
    let canvas = |scene| Canvas::new(scene, &mut cells_left);
    let canvases: Vec<_> = picture.scenes.iter().map(canvas).collect();
    let width = canvases.iter().map(Canvas::width).fold(MIN_WIDTH, f64::max);
    let mut sheet = Sheet { body: String::new(), width, height: 0.0 };
    for (index, (scene, canvas)) in picture.scenes.iter().zip(&canvases).enumerate() {
        sheet.words(&picture.heading(index, lang), r#" font-weight="bold""#);
        sheet.place(0.0, 8.0, &canvas.draw());
        sheet.height += canvas.height() + 18.0;
        scene.notes.iter().for_each(|note| sheet.words(note.get(lang), ""));
        sheet.height += 10.0;
    }
    picture.remainder(canvases.len(), lang).inspect(|text| sheet.words(text, ""));
    sheet.legend(picture, lang);
    if let Some(meaning) = picture.tag_meaning
        && canvases.iter().any(Canvas::shows_tags)
    {
        sheet.words(meaning.get(lang), &format!(r#" fill="{}""#, Colour::FAINT));
    }
    let (width, height) = (width + 2.0 * MARGIN, sheet.height + 2.0 * MARGIN);
    format!(
        r#"<svg xmlns="http://www.w3.org/2000/svg" width="{width}" height="{height}" viewBox="0 0 {width} {height}" role="img" font-family="sans-serif" font-size="14" fill="{}">
<title>{}</title>
<rect width="{width}" height="{height}" fill="{}"/>
<g transform="translate({MARGIN} {MARGIN})">
{}</g>
</svg>
"#,
        Colour::TEXT,
        lang.pick("The map and its right answer", "맵과 정답"),
        Colour::PAPER,
        sheet.body
    )
}

impl Sheet {
    /// Adds `shapes`, with their origin at `x`, and `drop` below what is there.
    fn place(&mut self, x: f64, drop: f64, shapes: &str) {
        let y = self.height + drop;
        self.body += &format!("<g transform=\"translate({x} {y})\">{shapes}</g>\n");
    }

    fn words(&mut self, text: &str, attributes: &str) {
        for line in wrap(text, (self.width / COLUMN_WIDTH) as usize) {
            let line = line.replace('&', "&amp;").replace('<', "&lt;");
            self.body += &format!("<text y=\"{}\"{attributes}>{line}</text>\n", self.height + 15.0);
            self.height += LINE_HEIGHT;
        }
    }

    fn legend(&mut self, picture: &Picture, lang: Lang) {
        let (mut x, scenes) = (0.0, Vec::from_iter(&picture.scenes));
        for (tile, meaning) in picture.legend_for(&scenes) {
            let meaning = meaning.get(lang);
            let width = 28.0 + (meaning.width() as f64 * COLUMN_WIDTH).ceil();
            if x + width > self.width {
                (x, self.height) = (0.0, self.height + 28.0);
            }
            self.place(x, 0.0, &format!(r#"{}<text x="28" y="16">{meaning}</text>"#, swatch(tile)));
            x += width + 16.0;
        }
        self.height += if x > 0.0 { 28.0 } else { 0.0 };
    }
}

/// One tile, drawn as it is on a map.
fn swatch(tile: Tile) -> String {
    let scene = Scene::new(Grid::from_fn(1, 1, |_| tile), Phrase::new("", ""));
    let arrow = format!(r#"<path d="M0 10h22v2H0zM15 11l-7 4v-8z" fill="{}"/>"#, Colour::ROUTE);
    Canvas::swatch(&scene).draw() + if tile.ink == Ink::Route { &arrow } else { "" }
}
