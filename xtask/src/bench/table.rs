//! The results as text.

use super::{Outcome, distinct, times};

/// One race: its ratio, and each runner's time.
pub(super) fn line(outcome: &Outcome) -> String {
    let runners = outcome.times.iter().map(|(_, name, seconds)| {
        format!("{name} {:.*}", if *seconds < 1e-5 { 2 } else { 0 }, seconds * 1e6)
    });
    let (race, runners) = (outcome.race.to_string(), runners.collect::<Vec<_>>().join(", "));
    format!("{race:40} {:>6}   µs: {runners}", times(outcome.ratio()))
}

/// A Markdown table of each set's geometric mean and worst ratio.
pub(super) fn of_means(outcomes: &[Outcome]) -> String {
    let mut table = String::from(
        "| baseline ÷ solver: mean (worst) | length or count | route |\n|---|--:|--:|\n",
    );
    for set in distinct(outcomes.iter().map(|outcome| &outcome.race.set)) {
        let [length, route] = [false, true].map(|is_route| {
            let is_here = |outcome: &&Outcome| {
                outcome.race.set == *set && (outcome.race.question == "route") == is_route
            };
            mean_and_worst(&outcomes.iter().filter(is_here).map(Outcome::ratio).collect::<Vec<_>>())
        });
        table += &format!("| {set} | {length} | {route} |\n");
    }
    table
}

fn mean_and_worst(ratios: &[f64]) -> String {
    let mean = (ratios.iter().map(|ratio| ratio.ln()).sum::<f64>() / ratios.len() as f64).exp();
    let worst = ratios.iter().copied().reduce(f64::min);
    worst.map_or_else(String::new, |worst| format!("{} ({})", times(mean), times(worst)))
}
