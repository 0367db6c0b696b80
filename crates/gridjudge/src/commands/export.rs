//! `gridjudge export`

use anyhow::{Context, Result};
use judge::{ExportOptions, Lang, PackageFormat, Problem};

use crate::cli::ExportArgs;
use crate::files;
use crate::show::{self, layout, units};

pub(super) fn run(args: &ExportArgs, lang: Lang) -> Result<()> {
    let name = show::escape(&args.problem.to_string_lossy());
    let problem = Problem::find(&name).with_context(|| {
        let known = super::problem::built_in();
        format!("cannot export {name}: only a built-in problem can be exported. Built in: {known}")
    })?;
    let mut options = ExportOptions::default();
    options.format = args.format;
    options.time_limit = args.time_limit;
    options.memory_limit_mib = args.memory_limit;
    files::survive_size_limit()?;
    let cases = problem.export_with(&args.path, &options)?;

    let (number, path) = (problem.number(), show::escape(&args.path.to_string_lossy()));
    let time = units::seconds(args.time_limit.unwrap_or(problem.limits().time));
    let memory = args.memory_limit.unwrap_or(problem.limits().memory_mib);
    let mut lines = vec![lang.pick(
        format!("Wrote problem {number} to {path} as a Kattis package with {cases} cases."),
        format!(
            "{number}번 문제를 Kattis 패키지로 {path}에 저장했습니다. 케이스는 {cases}개입니다."
        ),
    )];
    let limits = lang.pick(
        format!("Every language gets {time} and {memory} MiB; --time-limit and --memory-limit change that."),
        format!("제한은 모든 언어에 {time}, {memory} MiB입니다. --time-limit과 --memory-limit으로 바꿀 수 있습니다."),
    );
    lines.extend(layout::wrap(&limits, ""));
    let caveat = match args.format {
        PackageFormat::Legacy => Some(lang.pick(
            "DOMjudge takes that time limit. Kattis derives its own, unless you give --format 2023-07-draft.",
            "DOMjudge는 이 시간 제한을 따릅니다. Kattis는 --format 2023-07-draft를 주지 않으면 제한을 따로 계산합니다.",
        )),
        PackageFormat::V2025_09 => Some(lang.pick(
            "If Kattis's verifyproblem does not know version 2025-09, give --format 2023-07-draft.",
            "Kattis의 verifyproblem이 2025-09 버전을 모른다고 하면 --format 2023-07-draft를 주세요.",
        )),
        _ => None,
    };
    lines.extend(caveat.into_iter().flat_map(|it| layout::wrap(it, "")));
    show::print_lines(&lines)
}
