//! `gridjudge export`

use anyhow::Result;
use judge::{Lang, Problem};

use crate::cli::ExportArgs;
use crate::show;

pub(super) fn run(problem: Problem, ExportArgs { dir, .. }: &ExportArgs, lang: Lang) -> Result<()> {
    let cases = problem.export(dir)?;
    let (number, dir) = (problem.number(), show::escape(&dir.to_string_lossy()));
    show::print(&lang.pick(
        format!("Wrote problem {number} to {dir} as a Kattis package with {cases} cases.\n"),
        format!(
            "{number}번 문제를 Kattis 패키지로 {dir}에 저장했습니다. 케이스는 {cases}개입니다.\n"
        ),
    ))
}
