//! The wrong programs keep the promises in their README, so that figures measured on them hold.

use std::collections::BTreeSet;

use judge::Problem;

use crate::programs;
use crate::support::{Home, assert_verdict, has_language};

#[test]
fn each_known_mistake_has_a_program_and_each_problem_all_six_languages() {
    // These two have theirs among the everyday slips.
    let mut made = BTreeSet::from(["marked-on-pop", "doors-rescanned"].map(String::from));
    let mut known = BTreeSet::new();
    for problem in Problem::all() {
        let listed = programs::listed(&problem.id());
        made.extend(listed.iter().map(|program| program.id().to_owned()));
        made.extend(programs::unlisted(&problem.id()).into_iter().filter_map(|it| it.kind));
        known.extend(problem.mistakes().iter().map(|mistake| mistake.id.to_owned()));
    }
    for problem in programs::problems() {
        let listed = programs::listed(&problem.id());
        let extensions = BTreeSet::from_iter(listed.iter().map(|program| program.extension()));
        assert_eq!(extensions, ["c", "cpp", "java", "js", "py", "rs"].into());
    }
    assert_eq!(made, known);
}

#[test]
fn unlisted_programs_pass_the_samples() {
    let installed: Vec<_> = ["c", "py"].into_iter().filter(|it| has_language(it)).collect();
    for problem in programs::problems() {
        let (home, number) = (Home::new(), problem.number().to_string());
        for (index, sample) in problem.samples().iter().enumerate() {
            home.write(&format!("samples/{index}.in"), sample.input);
        }
        let unlisted = programs::unlisted(&number);
        assert!(unlisted.len() >= 15);
        for program in unlisted.iter().filter(|it| installed.contains(&it.extension())) {
            program.write_to(&home.path("."));
            let line = format!("check {number} {} --tests samples --json", program.file_name);
            assert_verdict(&home.run(&line).json(), "AC");
        }
    }
}
