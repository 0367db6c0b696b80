//! What there is to draw of one map.

use grid_core::{Cell, Grid, Heading};

use super::Phrase;

/// What a piece of a picture is, so that it can be given a colour.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Ink {
    /// Words.
    Text,
    /// A wall.
    Wall,
    /// An open cell with nothing to tell.
    Floor,
    /// The route.
    Route,
    /// The start or the goal.
    End,
    /// The wall that the route breaks.
    Broken,
    /// A cell that the route enters more than once.
    Revisit,
    /// A key that is picked up.
    Key,
    /// A door that is opened.
    Door,
    /// A door that is met, and stays locked.
    Locked,
    /// A document that is reached.
    Document,
    /// A cell that cannot be reached.
    Unreached,
}

/// How one cell is drawn.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Tile {
    pub(super) ink: Ink,
    /// A letter, a digit or `$`; or a space for none.
    label: u8,
}

impl Tile {
    pub(crate) const fn blank(ink: Ink) -> Self {
        Self { ink, label: b' ' }
    }

    pub(crate) const fn labelled(ink: Ink, label: u8) -> Self {
        assert!(label.is_ascii_alphanumeric() || label == b'$', "labels go into SVG unescaped");
        Self { ink, label }
    }

    pub(super) fn label(self) -> Option<char> {
        (self.label != b' ').then_some(char::from(self.label))
    }
}

/// One map, with its answer.
#[derive(Clone, Debug)]
pub(crate) struct Scene {
    pub(crate) tiles: Grid<Tile>,
    /// Both ends included, or empty.
    pub(crate) route: Vec<Cell>,
    /// Small numbers for the corners of cells. Along a route, they are its sums.
    pub(crate) tags: Vec<(Cell, usize)>,
    pub(crate) answer: Phrase,
    pub(crate) notes: Vec<Phrase>,
}

impl Scene {
    pub(crate) fn new(tiles: Grid<Tile>, answer: Phrase) -> Self {
        Self { tiles, route: Vec::new(), tags: Vec::new(), answer, notes: Vec::new() }
    }

    /// Inks the cells of `route`: open ones as passed once or more often, and walls as broken.
    pub(crate) fn with_route(mut self, route: Vec<Cell>) -> Self {
        for &cell in &route {
            let ink = &mut self.tiles[cell].ink;
            *ink = match *ink {
                Ink::Floor => Ink::Route,
                Ink::Route => Ink::Revisit,
                Ink::Wall => Ink::Broken,
                other => other,
            };
        }
        Self { route, ..self }
    }

    pub(crate) fn cells_in(&self, ink: Ink) -> impl Iterator<Item = Cell> {
        self.tiles.cells().filter(move |&cell| self.tiles[cell].ink == ink)
    }

    pub(super) fn has_sums(&self) -> bool {
        !self.route.is_empty() && !self.tags.is_empty()
    }

    /// Each move of the route, as the cell that it leaves and its heading.
    pub(super) fn moves(&self) -> impl Iterator<Item = (Cell, Heading)> {
        self.route.windows(2).map(|pair| {
            let leads_on = |&heading: &Heading| self.tiles.step(pair[0], heading) == Some(pair[1]);
            (pair[0], Heading::ALL.into_iter().find(leads_on).expect("a route has no jumps"))
        })
    }

    /// The route as straight stretches: a heading, and so many moves.
    pub(super) fn stretches(&self) -> Vec<(Heading, usize)> {
        let headings: Vec<_> = self.moves().map(|(_, heading)| heading).collect();
        headings.chunk_by(PartialEq::eq).map(|run| (run[0], run.len())).collect()
    }
}
