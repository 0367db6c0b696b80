//! `--watch`

use std::io::{BufRead, BufReader};

use rustix::process::Signal;

use crate::support::{Home, case_names, signal};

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
