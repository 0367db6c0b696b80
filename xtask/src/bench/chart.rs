//! The ratios as a bar chart in SVG: a panel for each set of maps, on a logarithmic scale.

use super::{Outcome, distinct, in_sets, times};

/// Every chart's title opens with this.
pub(super) const TITLE: &str = "Times faster than";
/// Each panel's title, and the sets in it.
const PANELS: [(&str, &[&str]); 4] = [
    ("wall-break: game maps, +breaks", &["game"]),
    ("wall-break: 2206", &["2206", "2206-realistic"]),
    ("safe-walk: 27453", &["27453", "27453-realistic"]),
    ("key-maze: 9328", &["9328", "9328-realistic"]),
];
const LENGTH_COLOUR: &str = "#2563eb";
const ROUTE_COLOUR: &str = "#d97706";
const PANEL: usize = 250;
const LABELS: usize = 125;
const DECADE: usize = 70;
const LINE: usize = 26;
const TOP: usize = 70;

pub(super) fn draw(outcomes: &[Outcome]) -> String {
    let mut panels = PANELS.map(|(title, sets)| (title, in_sets(outcomes, sets))).to_vec();
    panels.retain(|(_, bars)| !bars.is_empty());
    let lines = panels.iter().map(|(_, bars)| maps(bars).len()).max().unwrap_or(0);
    let (width, bottom) = (PANEL * panels.len().max(3) + 40, TOP + LINE * lines);
    let mut svg = format!(
        r##"<svg xmlns="http://www.w3.org/2000/svg" width="{width}" height="{}" font-family="sans-serif" font-size="11" fill="#1f2937">
<rect width="100%" height="100%" fill="white"/>
<text x="12" y="24" font-size="15" font-weight="bold">{TITLE} the faster of a tuned BFS and a tuned A*</text>
<text x="{}" y="24" fill="{LENGTH_COLOUR}">■ length or count</text>
<text x="{}" y="24" fill="{ROUTE_COLOUR}">■ route</text>
"##,
        bottom + 28,
        width - 190,
        width - 70,
    );
    for (index, (title, bars)) in panels.iter().enumerate() {
        svg += &panel(title, bars, index * PANEL + LABELS, bottom);
    }
    svg + "</svg>\n"
}

fn maps<'a>(bars: &[&'a Outcome]) -> Vec<&'a String> {
    distinct(bars.iter().map(|outcome| &outcome.race.map))
}

/// Bars start at 1×, which is at `left`. One for a slower solver points left, under its label.
fn panel(title: &str, bars: &[&Outcome], left: usize, bottom: usize) -> String {
    let centred =
        |y, text: &str, x| format!(r#"<text x="{x}" y="{y}" text-anchor="middle">{text}</text>"#);
    let mut parts =
        vec![format!(r#"<g font-weight="bold">{}</g>"#, centred(TOP - 14, title, left))];
    for (x, label) in [(left, "1×"), (left + DECADE, "10×")] {
        parts.push(format!(r##"<path d="M{x} {}V{bottom}" stroke="#d1d5db"/>"##, TOP - 4));
        parts.push(centred(bottom + 16, label, x));
    }
    for (line, map) in maps(bars).into_iter().enumerate() {
        let top = TOP + line * LINE;
        let of_map: Vec<_> = bars.iter().filter(|outcome| outcome.race.map == *map).collect();
        let length = |outcome: &Outcome| outcome.ratio().log10() * DECADE as f64;
        let leftmost = of_map.iter().map(|outcome| length(outcome)).fold(0.0, f64::min);
        let (x, y) = (left as f64 + leftmost - 6.0, top + 4 + 5 * of_map.len());
        parts.push(format!(r#"<text x="{x:.0}" y="{y}" text-anchor="end">{map}</text>"#));
        for (outcome, y) in of_map.into_iter().zip((top + 5..).step_by(11)) {
            let colour =
                if outcome.race.question == "route" { ROUTE_COLOUR } else { LENGTH_COLOUR };
            let (length, ratio) = (length(outcome), times(outcome.ratio()));
            let end = left as f64 + length.max(0.0) + 4.0;
            parts.push(format!(
                r#"<path d="M{left} {y}h{length:.1}" stroke="{colour}" stroke-width="9"/><text x="{end:.0}" y="{}" font-size="10">{ratio}</text>"#,
                y + 4
            ));
        }
    }
    parts.join("\n") + "\n"
}
