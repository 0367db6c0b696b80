//! `--watch`

use std::io::{BufRead, BufReader};

use rustix::process::Signal;

use crate::support::{Home, case_names, has_language, signal};

#[test]
fn each_save_is_checked_with_the_last_failing_case_first() {
    let home = Home::new();
    home.write("one/z.in", "1 1\n0\n");
    home.write("answer.sh", "echo 3");
    let line = "check 2206 --run 'sh answer.sh' --tests one --watch --json";
    let mut judge = home.command(line).spawn().unwrap();
    let mut lines = BufReader::new(judge.stdout.take().unwrap()).lines();
    let mut next =
        || serde_json::from_str::<serde_json::Value>(&lines.next().unwrap().unwrap()).unwrap();

    let before = next();
    // As many editors save.
    home.write("draft", "read rows cols; echo $((rows + cols - 1))");
    std::fs::rename(home.path("draft"), home.path("answer.sh")).unwrap();
    let after = next();
    signal(&judge, Signal::INT);
    judge.wait().unwrap();

    assert_eq!([&before["verdict"], &after["verdict"]], ["WA", "AC"]);
    assert_eq!([case_names(&before), case_names(&after)], [["tiny", "z"], ["z", "tiny"]]);
    assert!(home.names_in("tmp").is_empty());
}

/// The programs and verdicts of a watch's lines, with `after_first` done once the first has come.
fn watched(home: &Home, programs: &str, lines: usize, after_first: impl Fn()) -> Vec<String> {
    let line = format!("check 2206 {programs} --tests one --watch --json");
    let mut judge = home.command(&line).spawn().unwrap();
    let mut seen = Vec::new();
    for line in BufReader::new(judge.stdout.take().unwrap()).lines().take(lines) {
        let json: serde_json::Value = serde_json::from_str(&line.unwrap()).unwrap();
        seen.push(["program", "verdict"].map(|field| json[field].as_str().unwrap()).join(" "));
        if seen.len() == 1 {
            after_first();
        }
    }
    signal(&judge, Signal::INT);
    judge.wait().unwrap();
    seen
}

#[test]
fn a_file_added_to_a_folder_is_checked() {
    let home = Home::new();
    home.write_script("class/b", "echo 3");
    home.write("class/notes.txt", "");
    home.write_script("late", "echo 3");
    let hand_in = || std::fs::rename(home.path("late"), home.path("class/a")).unwrap();
    assert_eq!(watched(&home, "class", 3, hand_in), ["class/b AC", "class/a AC", "class/b AC"]);
}

#[test]
fn a_new_or_changed_header_is_checked() {
    if !has_language("c") {
        return;
    }
    let home = Home::new();
    home.write("a.c", "#include <stdio.h>\n#include \"a.h\"\nint main() { puts(ANSWER); }\n");
    let save = |answer: u8| home.write("a.h", format!("#define ANSWER \"{answer}\"\n"));
    assert_eq!(watched(&home, "a.c", 2, || save(44)), ["a.c CE", "a.c WA"]);
    assert_eq!(watched(&home, "a.c", 2, || save(3)), ["a.c WA", "a.c AC"]);
}
