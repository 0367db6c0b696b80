//! `gridjudge list`

use anyhow::Result;
use console::style;
use judge::{Lang, Problem};

use crate::show::{self, layout, units};

pub(super) fn problems(lang: Lang) -> Result<()> {
    let row = |problem: &Problem| {
        let number = style(problem.number()).bold().to_string();
        vec![number, problem.name().into(), problem.title().get(lang).into()]
    };
    show::print_lines(&layout::table(Problem::all().iter().map(row).collect()))
}

pub(super) fn problem(problem: Problem, lang: Lang) -> Result<()> {
    let heading = |text: &str| [String::new(), style(text).bold().to_string()];
    let title = format!("{} {} ({})", problem.number(), problem.title().get(lang), problem.name());
    let mut lines = vec![style(title).bold().to_string(), String::new()];
    lines.extend(layout::wrap(problem.description().get(lang), ""));

    let limits = problem.limits();
    let (time, memory) = (units::seconds(limits.time), limits.memory_mib);
    let (least, most) = (limits.sides.start(), limits.sides.end());
    lines.extend(heading(lang.pick("Limits", "제한")));
    lines.push(lang.pick(
        format!("  {time} and {memory} MiB before a language's bonus; sides of {least} to {most}"),
        format!("  {time}, {memory} MiB (언어별 보너스 제외), 한 변 {least}~{most}칸"),
    ));

    lines.extend(heading(lang.pick("Families, for `generate`", "맵 종류 (`generate`용)")));
    let families = problem.families();
    let width = families.iter().map(|family| family.name.len()).max().unwrap_or(0);
    for family in families {
        let description = show::describe(&family, lang);
        lines.extend(layout::hang(&format!("  {:width$}  ", family.name), description));
    }

    lines.extend(heading(lang.pick("Known mistakes", "알려진 실수")));
    for mistake in problem.mistakes() {
        lines.push(format!("  {}", style(mistake.id).yellow()));
        let sentences = [mistake.summary, mistake.explanation].map(|text| text.get(lang));
        lines.extend(layout::wrap(&sentences.join(" "), "    "));
    }
    show::print_lines(&lines)
}
