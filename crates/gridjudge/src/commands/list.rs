//! `gridjudge list`

use std::path::Path;

use anyhow::Result;
use console::style;
use judge::{Folder, Lang, Problem};

use crate::show::{self, layout, units, wording};

pub(super) fn problems(collection: Option<&Path>, lang: Lang) -> Result<()> {
    let row = |problem: &Problem| {
        let number = style(problem.number()).bold().to_string();
        vec![number, problem.name().into(), problem.title().get(lang).into()]
    };
    let mut lines = layout::table(Problem::all().iter().map(row).collect());
    if let Some(collection) = collection {
        let numbers: Vec<_> =
            super::problem::numbers_in(collection)?.iter().map(u32::to_string).collect();
        let (count, folder) = (numbers.len(), show::escape(&collection.to_string_lossy()));
        lines.extend(heading(
            &lang.pick(format!("{count} in {folder}"), format!("{folder}의 문제 {count}개")),
        ));
        lines.extend(layout::wrap(&numbers.join(" "), "  "));
    }
    show::print_lines(&lines)
}

fn heading(text: &str) -> [String; 2] {
    [String::new(), style(text).bold().to_string()]
}

pub(super) fn folder(folder: &Folder, lang: Lang) -> Result<()> {
    let problem = folder.problem();
    let mut lines = vec![style(wording::title(problem, lang)).bold().to_string()];
    lines.extend(Some(show::escape(problem.source())).filter(|link| !link.is_empty()));
    let (time, memory) = (units::seconds(problem.limits().time), problem.limits().memory_mib);
    let limits = lang.pick(
        format!("{time} and {memory} MiB before a language's bonus"),
        format!("{time}, {memory} MiB (언어별 보너스 제외)"),
    );
    let programs =
        folder.programs().filter_map(Path::file_name).map(|it| it.to_string_lossy().into());
    let generators = problem.families().into_iter().map(|family| family.name.into());
    for (title, items) in [
        (lang.pick("Limits", "제한"), vec![limits]),
        (lang.pick("Programs", "프로그램"), programs.collect()),
        (lang.pick("Fixed cases", "고정 케이스"), folder.fixed_cases()),
        (lang.pick("Generators, for `generate`", "생성기 (`generate`용)"), generators.collect()),
    ] {
        let text =
            if items.is_empty() { lang.pick("none", "없음").into() } else { items.join(", ") };
        lines.extend(heading(title).into_iter().chain(layout::wrap(&show::escape(&text), "  ")));
    }
    show::print_lines(&lines)
}

pub(super) fn problem(problem: Problem, lang: Lang) -> Result<()> {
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
