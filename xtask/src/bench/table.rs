//! The results as text: a line for each race, and the Markdown tables of `docs/performance.md`.

use benches::Role;

use super::{Outcome, distinct, times};

/// Each table's corner, and the sets whose maps are its rows.
const TABLES: [(&str, &[&str]); 7] = [
    ("game map", &["game"]),
    ("map of 2206", &["2206", "2206-realistic", "2206-trap", "2206-small"]),
    ("map of 27453", &["27453", "27453-realistic", "27453-trap", "27453-small"]),
    ("map of 9328", &["9328", "9328-realistic", "9328-trap", "9328-small"]),
    ("map, with many breaks", &["game-breaks", "breaks"]),
    ("map, to every cell", &["game-field", "field"]),
    ("map, between neighbours", &["neighbours"]),
];

/// One race: its ratio, and each runner's time.
pub(super) fn line(outcome: &Outcome) -> String {
    let runners = outcome.times.iter().map(|(_, name, seconds)| {
        format!("{name} {:.*}", if *seconds < 1e-5 { 2 } else { 0 }, seconds * 1e6)
    });
    let (race, runners) = (outcome.race.to_string(), runners.collect::<Vec<_>>().join(", "));
    format!("{race:40} {:>6}   µs: {runners}", times(outcome.ratio()))
}

/// The means, then each table that has a race.
pub(super) fn all(outcomes: &[Outcome]) -> String {
    let mut tables = vec![of_means(outcomes)];
    for (corner, sets) in TABLES {
        let races = super::in_sets(outcomes, sets);
        tables.extend((!races.is_empty()).then(|| of_maps(corner, &races)));
    }
    tables.join("\n")
}

fn of_means(outcomes: &[Outcome]) -> String {
    let mut table = heading("set", &["length or count: mean (worst)", "route: mean (worst)"]);
    for set in TABLES.iter().flat_map(|(_, sets)| *sets) {
        let races = super::in_sets(outcomes, &[set]);
        let cells = [false, true].map(|is_route| {
            let here = races.iter().filter(|it| (it.race.question == "route") == is_route);
            mean_and_worst(&here.map(|outcome| outcome.ratio()).collect::<Vec<_>>())
        });
        if !races.is_empty() {
            table += &row(&format!("`{set}`"), &cells);
        }
    }
    table
}

fn mean_and_worst(ratios: &[f64]) -> String {
    let mean = (ratios.iter().map(|ratio| ratio.ln()).sum::<f64>() / ratios.len() as f64).exp();
    let worst = ratios.iter().copied().reduce(f64::min);
    worst.map_or_else(String::new, |worst| format!("{} ({})", times(mean), times(worst)))
}

/// A row for each map. The columns are the questions, then the peers.
fn of_maps(corner: &str, outcomes: &[&Outcome]) -> String {
    let (mut figures, mut of_peers) = (Vec::new(), Vec::new());
    for outcome in outcomes {
        let (race, solver) = (&outcome.race, outcome.times[0].2);
        let (map, column) = match race.map.split_once('+') {
            Some((map, breaks)) => (map.to_owned(), format!("{} +{breaks}", race.question)),
            None => (race.map.clone(), race.question.to_owned()),
        };
        let map = match race.set.split_once('-') {
            Some((_, group @ ("realistic" | "trap" | "small"))) => format!("{map} ({group})"),
            _ => map,
        };
        for (_, peer, seconds) in outcome.times.iter().filter(|(role, ..)| *role == Role::Peer) {
            of_peers.push((map.clone(), format!("{column}, against `{peer}`"), seconds / solver));
        }
        figures.push((map, column, outcome.ratio()));
    }
    figures.append(&mut of_peers);
    let columns = distinct(figures.iter().map(|(_, column, _)| column.as_str()));
    let mut table = heading(corner, &columns);
    for map in distinct(figures.iter().map(|(map, ..)| map)) {
        let cell = |column: &&str| {
            let figure = figures.iter().find(|figure| figure.0 == *map && figure.1 == *column);
            figure.map_or_else(String::new, |&(.., ratio)| times(ratio))
        };
        table += &row(map, &columns.iter().map(cell).collect::<Vec<_>>());
    }
    table
}

fn heading(corner: &str, columns: &[&str]) -> String {
    format!("| {corner} | {} |\n|---|{}\n", columns.join(" | "), "--:|".repeat(columns.len()))
}

fn row(name: &str, cells: &[String]) -> String {
    format!("| {name} | {} |\n", cells.join(" | "))
}
