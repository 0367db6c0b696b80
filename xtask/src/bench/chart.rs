//! The ratios as a bar chart in SVG: a panel for each solver, on a logarithmic scale.

use std::path::Path;

use benches::Group;

use super::{Row, in_group, times};
use crate::Result;

const TITLE: &str = "Times faster than a tuned scalar BFS, parsing included";
const GROUPS: [(Group, &str); 2] = [(Group::Standard, "#2563eb"), (Group::Realistic, "#d97706")];
const PANEL: usize = 300;
const LABELS: usize = 90;
const DECADE: usize = 60;
const LINE: usize = 18;
const TOP: usize = 70;

/// Only an earlier chart may be replaced.
pub(super) fn check_place(path: &Path) -> Result<()> {
    if path.exists() && !std::fs::read_to_string(path).is_ok_and(|old| old.contains(TITLE)) {
        return Err(format!("{path:?} exists and is no chart; give --chart another name").into());
    }
    Ok(())
}

pub(super) fn draw(results: &[(&str, Vec<Row>)]) -> String {
    let bars = |rows| {
        GROUPS
            .iter()
            .flat_map(move |&(group, colour)| in_group(rows, group).map(move |row| (row, colour)))
    };
    let bottom = TOP + LINE * results.iter().map(|(_, rows)| bars(rows).count()).max().unwrap_or(0);
    let (width, height) = (PANEL * results.len().max(2), bottom + 28);
    let mut svg = vec![
        format!(
            r##"<svg xmlns="http://www.w3.org/2000/svg" width="{width}" height="{height}" font-family="sans-serif" font-size="12" fill="#1f2937">"##
        ),
        r#"<rect width="100%" height="100%" fill="white"/>"#.into(),
        format!(r#"<text x="12" y="24" font-size="15" font-weight="bold">{TITLE}</text>"#),
    ];
    for (index, (group, colour)) in GROUPS.iter().enumerate() {
        let x = width - 240 + 120 * index;
        svg.push(format!(r#"<text x="{x}" y="24" fill="{colour}">■ {} maps</text>"#, group.name()));
    }
    for (panel, (solver, rows)) in results.iter().enumerate() {
        let left = panel * PANEL + LABELS;
        svg.push(format!(
            r#"<text x="{left}" y="{}" font-weight="bold">{solver}</text>"#,
            TOP - 12
        ));
        for power in 0..3 {
            let x = left + power * DECADE;
            svg.push(format!(r##"<path d="M{x} {}V{bottom}" stroke="#d1d5db"/>"##, TOP - 4));
            svg.push(format!(
                r#"<text x="{x}" y="{}" text-anchor="middle">{}×</text>"#,
                bottom + 16,
                10usize.pow(power as u32)
            ));
        }
        for (line, (row, colour)) in bars(rows).enumerate() {
            let (y, length) = (TOP + line * LINE + 10, row.ratio().log10() * DECADE as f64);
            let end = left as f64 + length.max(0.0) + 4.0;
            svg.push(format!(
                r#"<text x="{}" y="{y}" text-anchor="end">{}</text>"#,
                left - 6,
                row.family.name
            ));
            svg.push(format!(
                r#"<path d="M{left} {}h{length:.1}" stroke="{colour}" stroke-width="12"/>"#,
                y - 4
            ));
            svg.push(format!(r#"<text x="{end:.1}" y="{y}">{}</text>"#, times(row.ratio())));
        }
    }
    svg.join("\n") + "\n</svg>\n"
}
