//! The results as Markdown tables.

use benches::Group;

use super::{Row, in_group, times};

pub(super) fn of_families(solver: &str, rows: &[Row]) -> String {
    let mut table = format!(
        "| `{solver}` | group | baseline ÷ solver | `pathfinding` ÷ solver | solver, µs | parse alone, µs | route ÷ baseline |\n\
         |---|---|--:|--:|--:|--:|--:|\n"
    );
    let micros = |seconds: f64| format!("{:.*}", if seconds < 1e-5 { 2 } else { 0 }, seconds * 1e6);
    for row in rows {
        let cells = [
            row.family.name.into(),
            row.family.group.name().into(),
            times(row.ratio()),
            times(row.pathfinding / row.solver),
            micros(row.solver),
            micros(row.parse),
            times(row.route / row.baseline),
        ];
        table += &format!("| {} |\n", cells.join(" | "));
    }
    table
}

pub(super) fn of_means(results: &[(&str, Vec<Row>)]) -> String {
    let mut table = String::from(
        "| baseline ÷ solver | standard: mean | worst | realistic: mean | worst | worst trap |\n|---|--:|--:|--:|--:|--:|\n",
    );
    for (solver, rows) in results {
        let ratios = |group| in_group(rows, group).map(Row::ratio);
        let worst = |group| ratios(group).reduce(f64::min);
        let mean = |group| {
            Some(
                ratios(group)
                    .reduce(|one, other| one * other)?
                    .powf(1.0 / ratios(group).count() as f64),
            )
        };
        let (standard, realistic) = (Group::Standard, Group::Realistic);
        let cells = [
            mean(standard),
            worst(standard),
            mean(realistic),
            worst(realistic),
            worst(Group::Trap),
        ];
        table += &format!(
            "| `{solver}` | {} |\n",
            cells.map(|ratio| ratio.map_or_else(String::new, times)).join(" | ")
        );
    }
    table
}
