//! A package holds what its format asks for, and never disturbs what was there.

use std::collections::HashSet;
use std::fs;
use std::path::Path;

use judge::{ExportError, Problem};

fn read(path: impl AsRef<Path>) -> String {
    fs::read_to_string(path).unwrap()
}

fn inputs_in(folder: &Path) -> Vec<std::path::PathBuf> {
    let mut paths: Vec<_> =
        fs::read_dir(folder).unwrap().map(|file| file.unwrap().path()).collect();
    paths.retain(|path| path.extension().unwrap() == "in");
    paths.sort();
    paths
}

#[test]
fn a_package_has_its_limits_its_statement_and_each_core_case_once() {
    let scratch = tempfile::tempdir().unwrap();
    let (problem, root) = (Problem::find("9328").unwrap(), scratch.path().join("new/boj9328"));
    let count = problem.export(&root).unwrap();

    let yaml = read(root.join("problem.yaml"));
    assert!(
        yaml.starts_with("name: \"Keys\"\nuuid: ") && yaml.ends_with("  memory: 256\n"),
        "{yaml}"
    );
    assert_eq!(read(root.join(".timelimit")), "1\n");
    assert_eq!(read(root.join("domjudge-problem.ini")), "timelimit = 1\n");
    assert!(read(root.join("problem.txt")).contains(" $ is a document"));
    let tex = read(root.join("problem_statement/problem.en.tex"));
    assert!(
        tex.starts_with("\\problemname{Keys}\n") && tex.contains(" \\$ is a document"),
        "{tex}"
    );
    assert!(tex.contains("\\section*{Output}\n\nFor each case"), "{tex}");
    assert!(read(root.join("input_validators/validator.ctd")).ends_with("EOF\n"));
    assert!(read(root.join("submissions/accepted/accepted.c")).contains("int main"));

    let (samples, secrets) =
        (inputs_in(&root.join("data/sample")), inputs_in(&root.join("data/secret")));
    assert_eq!((samples.len(), samples.len() + secrets.len()), (1, count));
    assert_eq!(read(samples[0].with_extension("ans")), problem.samples()[0].answer);
    let mut unseen: HashSet<_> = problem.core_cases().iter().map(|case| case.input()).collect();
    for path in samples.iter().chain(&secrets) {
        let input = read(path);
        assert!(unseen.remove(&input), "{path:?} is a repeat, or no core case");
        assert_eq!(read(path.with_extension("ans")), problem.answer(input.as_bytes()).unwrap());
    }
    assert!(unseen.is_empty());
}

#[test]
fn a_bad_name_or_a_taken_place_is_refused_and_left_alone() {
    let scratch = tempfile::tempdir().unwrap();
    let export = |name: &str| Problem::all()[0].export(&scratch.path().join(name)).unwrap_err();
    for name in ["wall-break", "Boj2206", "a b", "열쇠", "new/.."] {
        assert!(matches!(export(name), ExportError::Name(_)), "{name}");
    }
    assert_eq!(fs::read_dir(scratch.path()).unwrap().count(), 0);

    fs::create_dir(scratch.path().join("used")).unwrap();
    for file in ["used/.hidden", "file"] {
        fs::write(scratch.path().join(file), "mine").unwrap();
    }
    assert!(matches!(export("used"), ExportError::NotEmpty(_)));
    assert!(matches!(export("file"), ExportError::Io(..)));
    assert_eq!(fs::read_dir(scratch.path().join("used")).unwrap().count(), 1);
    assert_eq!(read(scratch.path().join("file")), "mine");
}
