//! However a check ends, nothing is left running and its scratch folders are gone.

use std::process::Child;

use rustix::process::Signal;

use crate::support::{Home, assert_verdict, is_running, signal, wait_until};

/// A grandchild in a session of its own, whose parent has exited.
const ESCAPE: &str = "background detach log=pids sleep then await=pids";

fn is_clean(home: &Home) -> bool {
    assert_ne!(home.read("pids"), "");
    !home.read("pids").lines().any(is_running) && home.names_in("tmp").is_empty()
}

fn start_endless_check(home: &Home) -> Child {
    let line = format!("check 2206 --time-limit 500 --run 'PUPPET {ESCAPE} log=pids sleep'");
    let judge = home.command(&line).spawn().unwrap();
    wait_until(|| home.read("pids").lines().count() == 2);
    judge
}

#[test]
fn after_an_exit() {
    let home = Home::new();
    assert_verdict(&home.puppet(ESCAPE, "--time-limit 60 --json").json(), "AC");
    assert!(is_clean(&home));
}

#[test]
fn after_a_timeout() {
    let home = Home::new();
    let report = home.puppet(&format!("{ESCAPE} spin"), "--time-limit 0.3 --json").json();
    assert_verdict(&report, "TLE");
    assert!(is_clean(&home));
}

#[test]
fn after_an_interruption() {
    for interruption in [Signal::INT, Signal::TERM] {
        let home = Home::new();
        let mut judge = start_endless_check(&home);
        signal(&judge, interruption);
        assert_eq!(judge.wait().unwrap().code(), Some(130));
        assert!(is_clean(&home));
    }
}

#[test]
fn after_the_judge_is_killed() {
    let home = Home::new();
    let mut judge = start_endless_check(&home);
    signal(&judge, Signal::KILL);
    judge.wait().unwrap();
    wait_until(|| is_clean(&home));
}

#[test]
fn one_case_cannot_spoil_the_next() {
    let home = Home::new();
    (0..3).for_each(|copy| home.write(&format!("one/{copy}.in"), "1 3\n000\n"));
    let script = "[ $(ls | wc -l) = 1 ] && cmp -s input.txt /dev/stdin && echo 3
        echo junk >> /dev/stdin; rm input.txt; mkdir -p input.txt/a left; touch over";
    home.write_script("litter", script);
    assert_verdict(&home.run("check 2206 litter --tests one --jobs 1 --json").json(), "AC");
}

#[test]
fn only_a_judge_can_have_a_launcher_remove_a_folder() {
    let home = Home::new();
    home.write("gridjudge-mine/notes", "keep");
    assert_eq!(home.run("--launcher gridjudge-mine").code, Some(2));
    assert_eq!(home.read("gridjudge-mine/notes"), "keep");
}
