//! What follows a failure: shrinking, the named mistake, the summary and `--save`.

use judge::Problem;
use rustix::process::Signal;

use crate::programs;
use crate::support::{Home, Ran, assert_verdict, has_language, signal, wait_until};

/// Writes the program that makes the mistake `id` into `home`, and returns its file name.
fn write_listed(home: &Home, problem: &str, id: &str, extension: &str) -> String {
    let listed = programs::listed(problem);
    let program = listed.iter().find(|it| it.id() == id && it.extension() == extension).unwrap();
    program.write_to(&home.path("."));
    program.file_name.clone()
}

fn assert_shrunk_and_named(number: &str, id: &str, extension: &str) {
    if !has_language(extension) {
        return;
    }
    let home = Home::new();
    let file = write_listed(&home, number, id, extension);
    let report = home.run(&format!("check {number} {file} --json")).json();
    assert_verdict(&report, "WA");
    let (problem, found) = (Problem::find(number).unwrap(), &report["counterexample"]);
    let input = found["input"].as_str().unwrap().as_bytes();
    assert_eq!(problem.validate(input), Ok(()));
    assert_eq!(found["expected"], problem.answer(input).unwrap());
    // On a very busy machine the time for either step may run out, and the report says so.
    let cells: usize = problem.sizes(input).unwrap().iter().map(|size| size.cells()).sum();
    assert!(cells <= 30 || found["minimal"] == false, "{found}");
    assert!(report["mistake"]["id"] == id || report["diagnosed"] == false, "{}", report["mistake"]);
}

#[test]
fn wrong_compiled_programs_are_shrunk_and_named() {
    assert_shrunk_and_named("2206", "straight-break", "rs");
    assert_shrunk_and_named("9328", "keys-kept", "c");
    assert_shrunk_and_named("27453", "best-sum-per-cell", "cpp");
}

#[test]
fn wrong_scripts_are_shrunk_and_named() {
    assert_shrunk_and_named("2206", "one-cell", "js");
    assert_shrunk_and_named("9328", "debug-output", "py");
}

#[test]
fn a_wrong_java_program_is_shrunk_and_named() {
    assert_shrunk_and_named("9328", "floor-entrances", "java");
}

#[test]
fn the_summary_fits_one_screen_in_both_languages() {
    let home = Home::new();
    let file = write_listed(&home, "2206", "counts-moves", "rs");
    for (lang, words) in [
        (
            "en",
            [
                "WA on a 1 × 1 map, shrunk from 6 × 4",
                "expected 1, your program printed 0",
                "Likely mistake (counts-moves):",
            ],
        ),
        (
            "ko",
            [
                "WA 틀렸습니다: 1 × 1 반례",
                "정답: 1, 내 프로그램: 0",
                "짐작되는 실수 (counts-moves):",
            ],
        ),
    ] {
        let ran = home.run(&format!("check 2206 {file} --lang {lang}"));
        words.iter().for_each(|words| _ = ran.says(words));
        assert!(ran.stdout.lines().count() <= 24, "{}", ran.stdout);
    }
    home.run("list 2206").says("counts-moves").says("array-too-small");
}

#[test]
fn a_crash_in_ones_own_case_is_shrunk_and_no_mistake_is_made_up() {
    let home = Home::new();
    home.write("one/z.in", home.run("generate 2206 maze --size 30x30").stdout);
    let ran = home.puppet("if-rows=4 exit=3", "");
    ran.says("RE on a 4 × 1 map, shrunk from 30 × 30").says("exited with code 3");
    assert!(!ran.stdout.contains("Likely mistake"), "{}", ran.stdout);
}

#[test]
fn a_program_that_answers_at_random_is_called_so() {
    let home = Home::new();
    let report = home.run("check 2206 --run 'sh -c \"echo $$\"' --json").json();
    assert_eq!(report["warnings"][0]["id"], "not-deterministic");
    assert!(report["mistake"].is_null());
}

#[test]
fn an_interruption_prints_the_best_so_far() {
    let home = Home::new();
    home.write("one/tiny.in", home.run("generate 2206 open --size 9x9").stdout);
    let script = "[ -e failed ] && echo > shrinking && sleep 500; touch failed; echo 0";
    home.write("stall.sh", script);
    let line = "check 2206 --run 'sh stall.sh' --tests one --time-limit 500";
    let judge = home.command(line).spawn().unwrap();
    wait_until(|| home.path("shrinking").exists());
    signal(&judge, Signal::INT);
    let ran = Ran::from(judge.wait_with_output().unwrap());
    ran.says("WA on a 9 × 9 map (interrupted: the best so far)").says("expected 17");
    assert_eq!(ran.code, Some(1));
    assert!(home.names_in("tmp").is_empty());
}

#[test]
fn a_saved_case_overwrites_nothing_and_is_read_back() {
    let home = Home::new();
    home.write("kept/2206-re-1.out", "mine");
    for _ in 0..2 {
        home.run("check 2206 --run false --save kept").says("Saved as kept/2206-re-2.in");
    }
    assert_eq!(home.names_in("kept"), ["2206-re-1.out", "2206-re-2.in", "2206-re-2.out"]);
    assert_eq!(home.read("kept/2206-re-1.out"), "mine");
    assert_verdict(&home.run("check 2206 --run 'echo 1' --tests kept --json").json(), "AC");
    home.run("check 2206 --run false --save one/tiny.in").is_fault("cannot save").says("RE");
}
