//! What there is to draw of one map.

use grid_core::{Cell, Grid, Heading};

use crate::model::{Fact, Ink};

/// How one cell is drawn.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Mark {
    pub(super) ink: Ink,
    /// A space for none.
    label: u8,
    /// Walls, floor and routes have their own colours. A problem chooses those of other things.
    pub(super) hue: Option<Hue>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Hue {
    Yellow,
    Blue,
    Green,
    /// In a terminal, it also stands in brackets.
    Red,
}

impl Mark {
    pub(crate) const fn blank(ink: Ink) -> Self {
        Self { ink, label: b' ', hue: None }
    }

    pub(crate) const fn labelled(ink: Ink, label: u8) -> Self {
        assert!(label.is_ascii_graphic() && label != b'<' && label != b'&', "SVG has it unescaped");
        Self { ink, label, hue: None }
    }

    pub(crate) const fn in_hue(self, hue: Hue) -> Self {
        Self { hue: Some(hue), ..self }
    }

    pub(super) fn label(self) -> Option<char> {
        (self.label != b' ').then_some(char::from(self.label))
    }
}

/// One map, with its answer.
#[derive(Clone, Debug)]
pub(crate) struct Scene {
    pub(crate) marks: Grid<Mark>,
    /// Both ends included, or empty.
    pub(crate) route: Vec<Cell>,
    /// Small numbers for the corners of cells. Along a route, they are its sums.
    pub(crate) tags: Vec<(Cell, usize)>,
    pub(crate) answer: Fact,
    pub(crate) notes: Vec<Fact>,
}

impl Scene {
    pub(crate) fn new(marks: Grid<Mark>, answer: Fact) -> Self {
        Self { marks, route: Vec::new(), tags: Vec::new(), answer, notes: Vec::new() }
    }

    /// Inks the cells of `route`: open ones as passed once or more often, and walls as broken.
    pub(crate) fn with_route(mut self, route: Vec<Cell>) -> Self {
        for &cell in &route {
            let ink = &mut self.marks[cell].ink;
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
        self.marks.cells().filter(move |&cell| self.marks[cell].ink == ink)
    }

    pub(super) fn has_sums(&self) -> bool {
        !self.route.is_empty() && !self.tags.is_empty()
    }

    /// Each move of the route, as the cell that it leaves and its heading.
    pub(super) fn moves(&self) -> impl Iterator<Item = (Cell, Heading)> {
        self.route.windows(2).map(|pair| {
            let leads_on = |&heading: &Heading| self.marks.step(pair[0], heading) == Some(pair[1]);
            (pair[0], Heading::ALL.into_iter().find(leads_on).expect("a route has no jumps"))
        })
    }

    /// The route as straight stretches: a heading, and so many moves.
    pub(super) fn stretches(&self) -> Vec<(Heading, usize)> {
        let headings: Vec<_> = self.moves().map(|(_, heading)| heading).collect();
        headings.chunk_by(PartialEq::eq).map(|run| (run[0], run.len())).collect()
    }
}
