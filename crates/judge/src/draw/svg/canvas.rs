//! How large a map is drawn, and whether from near or from far.

use grid_core::Heading;

use crate::draw::Scene;

/// In pixels: the longer side of a large map, and the bounds on the side of a labelled cell.
const MAP_SIDE: usize = 1000;
const LARGEST_CELL: usize = 44;
const SMALLEST_CELL: usize = 10;
/// A strip is stretched to this many pixels across.
const THINNEST_MAP: usize = 24;

/// A scene, and the size of its cells in pixels.
pub(super) struct Canvas<'a> {
    pub(super) scene: &'a Scene,
    pub(super) cell_width: f64,
    pub(super) cell_height: f64,
    is_detailed: bool,
}

impl<'a> Canvas<'a> {
    /// A map is detailed if labels fit in its cells, and it can pay for them from `cells_left`.
    pub(super) fn new(scene: &'a Scene, cells_left: &mut usize) -> Self {
        let (rows, cols) = (scene.tiles.rows(), scene.tiles.cols());
        let side = (MAP_SIDE / rows.max(cols)).clamp(1, LARGEST_CELL);
        let is_detailed = side >= SMALLEST_CELL && rows * cols <= *cells_left;
        *cells_left -= if is_detailed { rows * cols } else { 0 };
        let side = if is_detailed || side < SMALLEST_CELL { side } else { SMALLEST_CELL / 2 };
        let stretched = |count| if is_detailed { side } else { side.max(THINNEST_MAP / count) };
        let (cell_width, cell_height) = (stretched(cols) as f64, stretched(rows) as f64);
        Self { scene, cell_width, cell_height, is_detailed }
    }

    pub(super) fn swatch(scene: &'a Scene) -> Self {
        Self { scene, cell_width: 22.0, cell_height: 22.0, is_detailed: true }
    }

    pub(super) fn width(&self) -> f64 {
        self.cell_width * self.scene.tiles.cols() as f64
    }

    pub(super) fn height(&self) -> f64 {
        self.cell_height * self.scene.tiles.rows() as f64
    }

    pub(super) fn shows_tags(&self) -> bool {
        self.is_detailed && self.cell_width >= 25.0 && !self.scene.tags.is_empty()
    }

    pub(super) fn draw(&self) -> String {
        let (width, height) = (self.width(), self.height());
        let frame =
            format!(r##"<path d="M0 0h{width}v{height}H0z" fill="none" stroke="#94a3b8"/>"##);
        if self.is_detailed { self.near_view() + &frame } else { frame + &self.far_view() }
    }

    /// The route as path data, with a cell as the unit and the first centre as the origin.
    pub(super) fn route_path(&self) -> String {
        let Some(start) = self.scene.route.first() else { return String::new() };
        let stretch = |(heading, moves): (Heading, usize)| {
            format!("{}{moves}", ["h", "v", "h-", "v-"][heading as usize])
        };
        let stretches = String::from_iter(self.scene.stretches().into_iter().map(stretch));
        format!("M{} {}{stretches}", start.col, start.row)
    }
}
