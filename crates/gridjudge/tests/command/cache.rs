//! The cache saves builds and never changes a verdict. A broken machine is no verdict either.

use std::ffi::OsStr;
use std::fs;
use std::os::unix::ffi::OsStrExt;
use std::process::Command;

use rustix::process::Signal;

use crate::support::{Home, Ran, assert_verdict, has_language, is_running, signal, wait_until};

const CHECK: &str = "check 2206 main.c --tests one --json";

/// A home whose `gcc` counts its builds, and "compiles" a shell script by copying it.
fn home() -> Home {
    let home = Home::new();
    install_compiler(&home, "1.0", "");
    home.write("main.c", "#!/bin/sh\necho 3\n");
    home
}

fn install_compiler(home: &Home, version: &str, first: &str) {
    let log = home.path("builds");
    let script = format!(
        "[ $1 = --version ] && exec echo {version}
        echo $$ >> '{}'
        {first}
        cp main.c main && chmod +x main",
        log.display()
    );
    home.write_script("bin/gcc", &script);
}

#[track_caller]
fn assert_check(home: &Home, verdict: &str, builds_so_far: usize) {
    assert_verdict(&home.run(CHECK).json(), verdict);
    assert_eq!(home.read("builds").lines().count(), builds_so_far);
}

#[test]
fn a_build_is_reused_until_the_source_or_the_compiler_changes() {
    let home = home();
    assert_check(&home, "AC", 1);
    assert_check(&home, "AC", 1);
    install_compiler(&home, "2.0", "");
    assert_check(&home, "AC", 2);
    home.write("main.c", "#!/bin/sh\necho 4\n");
    assert_check(&home, "WA", 3);
}

#[test]
fn a_damaged_entry_is_built_again() {
    let home = home();
    assert_check(&home, "AC", 1);
    let entry = format!("cache/gridjudge/builds/{}", home.names_in("cache/gridjudge/builds")[0]);
    let whole = fs::read(home.path(&entry)).unwrap();
    let altered = whole.iter().map(|&byte| if byte == b'3' { b'4' } else { byte }).collect();
    for (count, damaged) in [vec![], whole[..whole.len() - 3].to_vec(), altered].iter().enumerate()
    {
        home.write(&entry, damaged);
        assert_check(&home, "AC", count + 2);
    }
    assert_check(&home, "AC", 4);
}

#[test]
fn a_cache_that_cannot_be_written_costs_only_time() {
    let home = home();
    home.write("cache", "a file in the way, which stops even root");
    assert_check(&home, "AC", 1);
    assert_check(&home, "AC", 2);
}

#[test]
fn checks_at_once_share_a_cache() {
    let home = home();
    let judges: Vec<_> = (0..6).map(|_| home.command(CHECK).spawn().unwrap()).collect();
    for judge in judges {
        assert_verdict(&Ran::from(judge.wait_with_output().unwrap()).json(), "AC");
    }
    assert_eq!(home.names_in("cache/gridjudge/builds").len(), 1);
}

#[test]
fn a_kill_in_mid_build_leaves_nothing_behind() {
    let home = home();
    install_compiler(&home, "1.0", "echo half > main; sleep 500");
    let mut judge = home.command(CHECK).spawn().unwrap();
    wait_until(|| home.read("builds").ends_with('\n'));
    signal(&judge, Signal::KILL);
    judge.wait().unwrap();
    wait_until(|| !is_running(home.read("builds").trim()) && home.names_in("tmp").is_empty());
    install_compiler(&home, "1.0", "");
    assert_check(&home, "AC", 2);
}

#[test]
fn a_broken_compiler_is_not_a_compile_error() {
    for (fault, words) in [
        ("kill -9 $$", "SIGKILL"),
        ("echo cannot execute cc1; exit 1", "cannot execute cc1"),
        ("grep -q echo main.c && echo No space left on device && exit 1", "No space left"),
    ] {
        let home = home();
        install_compiler(&home, "1.0", fault);
        assert_eq!(home.run(CHECK).is_fault(words).stdout, "");
    }
}

#[test]
fn a_missing_compiler_or_scratch_folder_is_named() {
    let home = home();
    let with = |name, value| Ran::from(home.command(CHECK).env(name, value).output().unwrap());
    with("PATH", home.path("nowhere")).is_fault("apt install gcc");
    with("TMPDIR", home.path("nowhere")).is_fault("TMPDIR");
}

#[test]
fn a_build_with_headers_is_reused_until_one_changes() {
    let home = home();
    home.write("main.c", "#!/bin/sh\n#include \"lib/a.h\"\necho 3\n");
    home.write("lib/a.h", "#include \"b.h\"");
    for (contents, builds_so_far) in [("1", 1), ("1", 1), ("2", 2), ("1", 2)] {
        home.write("lib/b.h", contents);
        assert_check(&home, "AC", builds_so_far);
    }
}

#[test]
fn a_changed_header_is_noticed() {
    if !has_language("c") {
        return;
    }
    let home = Home::new();
    let source = "#include <stdio.h>\n#include \"answer.h\"\nint main() { puts(ANSWER); }";
    for (answer, verdict) in [(3, "AC"), (4, "WA")] {
        home.write("src/answer.h", format!("#define ANSWER \"{answer}\""));
        assert_verdict(&home.judge("src/main.c", source), verdict);
    }
}

#[test]
fn cc_names_the_compiler() {
    let home = home();
    fs::rename(home.path("bin/gcc"), home.path("my cc")).unwrap();
    let with = |cc| Ran::from(home.command(CHECK).env("CC", cc).output().unwrap());
    assert_verdict(&with("'./my cc'").json(), "AC");
    with("no-such-cc").is_fault("CC names `no-such-cc`");
}

#[test]
fn python_stands_in_for_python3() {
    let home = Home::new();
    home.write_script("bin/python", "echo 3");
    home.write("main.py", "");
    let mut check = home.command("check 2206 main.py --tests one --json");
    assert_verdict(&Ran::from(check.env("PATH", home.path("bin")).output().unwrap()).json(), "AC");
}

#[test]
fn a_runtime_that_runs_nothing_is_not_a_runtime_error() {
    let home = Home::new();
    home.write_script("bin/javac", "true");
    home.write_script("bin/java", "echo UnsupportedClassVersionError >&2; exit 1");
    home.write("Main.java", "class Main {}");
    let ran = home.run("check 2206 Main.java --tests one");
    ran.is_fault("Java fails on this machine").is_fault("UnsupportedClassVersionError");
}

#[test]
fn a_scratch_folder_may_have_any_name() {
    let home = home();
    let folder = home.path("tmp").join(OsStr::from_bytes(b"\xbf\xad {dir}"));
    if fs::create_dir(&folder).is_ok() {
        assert_verdict(
            &Ran::from(home.command(CHECK).env("TMPDIR", folder).output().unwrap()).json(),
            "AC",
        );
    }
}

#[test]
fn a_script_that_cannot_start_is_told_why() {
    let home = Home::new();
    home.write_script("script", "");
    for (line, words) in [
        ("#!/bin/sh\r", "CRLF"),
        ("#!/usr/bin/env no-such-shell", "`no-such-shell`, which is not installed"),
        ("#!/no/such/shell", "`/no/such/shell`, which is not installed"),
    ] {
        home.write("script", format!("{line}\necho 3\n"));
        home.run("check 2206 script --tests one").is_fault(words);
        home.run("check 2206 --run ./script --tests one").is_fault(words);
    }
    home.write("script", b"%PDF\0");
    home.run("check 2206 script").is_fault("neither an executable");
    home.write("main.rb", "puts 3");
    home.run("check 2206 main.rb").is_fault("--run");
}

/// Runs `gridjudge` after `ulimit LIMIT`.
fn run_under(limit: &str, home: &Home, line: &str) -> Ran {
    let check = home.command(line);
    let mut shell = Command::new("sh");
    shell.args(["-c", &format!("ulimit {limit} && exec \"$@\""), "sh"]);
    shell.arg(check.get_program()).args(check.get_args()).current_dir(home.path(""));
    shell.envs(check.get_envs().filter_map(|(name, value)| Some((name, value?))));
    shell.output().unwrap().into()
}

#[test]
fn a_low_limit_of_the_machine_is_named() {
    let home = home();
    let puppet = |action| format!("check 2206 --tests one --json --run 'PUPPET {action}'");
    let report = run_under("-s 8192", &home, &puppet("recurse")).json();
    assert_eq!(report["warnings"][0]["id"], "stack-limit", "{report}");
    let greedy = puppet("hold=3000") + " --memory-limit 4000";
    run_under("-v 2000000", &home, &greedy).is_fault("ulimit -v");
    run_under("-t 1", &home, &puppet("spin")).is_fault("ulimit -t");
    for files in 8..14 {
        let ran = run_under(&format!("-n {files}"), &home, CHECK);
        if ran.code != Some(0) {
            ran.is_fault("ulimit -n");
        }
    }
}
