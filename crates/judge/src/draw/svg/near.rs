//! A small map: a square for each cell, with labels and arrows.

use std::collections::BTreeMap;

use grid_core::{Cell, Heading};

use super::canvas::Canvas;
use super::paint::Colour;
use crate::draw::Ink;

/// Shapes are drawn in hundredths of a cell, so that every number is whole.
const UNIT: usize = 100;

impl Canvas<'_> {
    pub(super) fn near_view(&self) -> String {
        let tags = if self.shows_tags() { self.tags() } else { String::new() };
        let layers = [self.grounds(), self.lattice(), self.near_route(), self.labels(), tags];
        let scale = self.cell_width / UNIT as f64;
        format!(r#"<g transform="scale({scale})">{}</g>"#, layers.concat())
    }

    /// One path for each colour, with a rectangle for each run of it in a row.
    fn grounds(&self) -> String {
        let mut paths = BTreeMap::<Colour, String>::new();
        for row in 0..self.scene.tiles.rows() {
            let colours: Vec<_> =
                self.scene.tiles.row(row).iter().map(|&t| Colour::ground(t)).collect();
            let mut col = 0;
            for run in colours.chunk_by(PartialEq::eq) {
                let rectangle = format!("M{col} {row}h{0}v1h-{0}z", run.len());
                paths.entry(run[0]).or_default().push_str(&rectangle);
                col += run.len();
            }
        }
        paths.remove(&Colour::PAPER);
        let path = |(colour, path)| format!(r#"<path fill="{colour}" d="{path}"/>"#);
        let paths = String::from_iter(paths.into_iter().map(path));
        format!(r#"<g transform="scale({UNIT})" shape-rendering="crispEdges">{paths}</g>"#)
    }

    fn lattice(&self) -> String {
        let (rows, cols) = (self.scene.tiles.rows(), self.scene.tiles.cols());
        let across = (1..rows).map(|row| format!("M0 {}h{}", row * UNIT, cols * UNIT));
        let down = (1..cols).map(|col| format!("M{} 0v{}", col * UNIT, rows * UNIT));
        let path = String::from_iter(across.chain(down));
        format!(r##"<path d="{path}" stroke="#94a3b8" stroke-opacity=".4" stroke-width="2.5"/>"##)
    }

    /// A line with an arrowhead on each move, or two where it is walked both ways.
    fn near_route(&self) -> String {
        let (tiles, moves) = (&self.scene.tiles, self.scene.move_set());
        let head = |(cell, heading): (Cell, Heading)| {
            let back = tiles.step(cell, heading).map(|next| (next, heading.opposite()));
            let tip = if back.is_some_and(|back| moves.contains(&back)) { 74 } else { 62 };
            let (x, y) = centre(cell);
            // From the centre to the tip, then to each barb.
            match heading {
                Heading::Right => format!("M{} {y}l-22 13v-26z", x + tip),
                Heading::Down => format!("M{x} {}l13-22h-26z", y + tip),
                Heading::Left => format!("M{} {y}l22 13v-26z", x - tip),
                Heading::Up => format!("M{x} {}l13 22h-26z", y - tip),
            }
        };
        let heads = String::from_iter(self.scene.moves().map(head));
        let (path, colour) = (self.route_path(), Colour::ROUTE);
        format!(
            r#"<path transform="scale({UNIT}) translate(.5 .5)" d="{path}" fill="none" stroke="{colour}" stroke-width=".08" stroke-linejoin="round"/><path d="{heads}" fill="{colour}"/>"#
        )
    }

    /// A label on the route stands on a disc, so that the line does not cross it.
    fn labels(&self) -> String {
        let mut shapes = String::new();
        let mut texts = BTreeMap::<(Colour, usize), String>::new();
        for cell in self.scene.tiles.cells() {
            let (tile, (x, y)) = (self.scene.tiles[cell], centre(cell));
            let Some(label) = tile.label() else { continue };
            let colour = Colour::label(tile.ink);
            let is_on_route = matches!(tile.ink, Ink::Route | Ink::Revisit | Ink::End);
            if is_on_route {
                let width = if tile.ink == Ink::Revisit { 11 } else { 4 };
                shapes += &format!(
                    r##"<circle cx="{x}" cy="{y}" r="25" fill="#fff" stroke="{colour}" stroke-width="{width}"/>"##
                );
            }
            let size = if is_on_route || label.is_ascii_digit() { 38 } else { 64 };
            let text = format!(r#"<text x="{x}" y="{}">{label}</text>"#, y + size * 7 / 20);
            texts.entry((colour, size)).or_default().push_str(&text);
        }
        for ((colour, size), texts) in texts {
            shapes += &format!(
                r#"<g fill="{colour}" font-size="{size}" font-weight="bold" text-anchor="middle">{texts}</g>"#
            );
        }
        shapes
    }

    /// A cell's tags go round its corners, clockwise from the top right.
    fn tags(&self) -> String {
        let mut counts = BTreeMap::<Cell, usize>::new();
        let tag = |&(cell, tag): &(Cell, usize)| {
            let (count, (x, y)) = (counts.entry(cell).or_default(), centre(cell));
            let corners = [(x + 33, y - 25), (x + 33, y + 44), (x - 33, y + 44), (x - 33, y - 25)];
            let (x, y) = corners[*count % corners.len()];
            *count += 1;
            format!(r#"<text x="{x}" y="{y}">{tag}</text>"#)
        };
        let texts = String::from_iter(self.scene.tags.iter().map(tag));
        format!(r#"<g font-size="26" text-anchor="middle">{texts}</g>"#)
    }
}

fn centre(cell: Cell) -> (usize, usize) {
    (cell.col * UNIT + UNIT / 2, cell.row * UNIT + UNIT / 2)
}
