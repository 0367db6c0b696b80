//! `gridjudge show`: what a solver may read before solving. It names no known mistake.

use anyhow::Result;
use console::style;
use judge::{Sample, TestFile};

use crate::catalogue::lang;
use crate::problems::Opened;
use crate::show::layout::{self, heading};
use crate::show::{self, escape, wording};

pub(super) fn print(opened: &Opened) -> Result<()> {
    let problem = opened.problem();
    let mut lines = vec![style(wording::title(problem)).bold().to_string()];
    lines.extend(Some(escape(problem.source())).filter(|link| !link.is_empty()));
    lines.extend([wording::limits(problem), String::new()]);

    let (statement, samples) = match opened {
        Opened::BuiltIn(_) => {
            let sample = |it: &Sample| (it.input.into(), Some(it.answer.into()));
            let samples: Vec<_> = problem.samples().iter().map(sample).collect();
            (Some(problem.description().get(lang()).into()), samples)
        }
        Opened::Folder(folder) => {
            let sample = |file: &TestFile| {
                let input = encoding_rs::UTF_8.decode(&file.input()?).0.replace("\r\n", "\n");
                anyhow::Ok((input.replace('\r', "\n"), file.answer()?))
            };
            (folder.statement()?, folder.samples().map(sample).collect::<Result<_>>()?)
        }
    };
    let statement = statement.unwrap_or_else(|| say!("no-statement"));
    lines.extend(statement.trim_end().lines().flat_map(|line| layout::wrap(&escape(line), "")));
    if samples.is_empty() {
        lines.push(say!("no-samples"));
    }
    // Not indented, so that they can be copied.
    for (number, (input, answer)) in (1..).zip(samples) {
        lines.extend(heading(&say!("sample-input", number = number)));
        lines.extend(input.lines().map(escape));
        if let Some(answer) = answer {
            lines.extend(heading(&say!("sample-answer", number = number)));
            lines.extend(answer.lines().map(escape));
        }
    }
    show::print_lines(&lines)
}
