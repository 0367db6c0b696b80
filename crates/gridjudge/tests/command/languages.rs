//! Right and wrong programs in each language.

use judge::Problem;

use crate::programs;
use crate::support::{Home, assert_verdict, has_language};

/// The right program for each problem passes the samples and a generated map.
fn assert_right_programs_pass(extension: &str, options: &str) {
    let home = Home::new();
    for problem in Problem::all() {
        let number = problem.number().to_string();
        home.write(&format!("cases/{number}/sample.in"), problem.samples()[0].input);
        home.write(
            &format!("cases/{number}/maze.in"),
            home.run(&format!("generate {number} maze --size 41x41")).stdout,
        );
        for program in programs::right(&number).iter().filter(|it| it.extension() == extension) {
            program.write_to(&home.path(&number));
            let line = format!(
                "check {number} {number}/{} --tests cases --json {options}",
                program.file_name
            );
            assert_verdict(&home.run(&line).json(), "AC");
        }
    }
}

/// The limits for 2206, and what comes of a source with a syntax error.
fn assert_language(extension: &str, time_limit_s: u64, memory_limit_mib: u64) {
    if !has_language(extension) {
        return;
    }
    assert_right_programs_pass(extension, "");
    let report = Home::new().judge(&format!("broken.{extension}"), "main(((");
    assert_verdict(&report, "CE");
    assert!(report["compile_error"].as_str().unwrap().contains("broken."), "{report}");
    assert_eq!(report["time_limit_ms"], time_limit_s * 1000);
    assert_eq!(report["memory_limit_kib"], memory_limit_mib * 1024);
}

#[test]
fn c() {
    assert_language("c", 2, 192);
}

#[test]
fn cpp() {
    assert_language("cpp", 2, 192);
}

#[test]
fn rust() {
    assert_language("rs", 2, 208);
}

#[test]
fn python() {
    assert_language("py", 8, 416);
}

#[test]
fn java() {
    assert_language("java", 5, 400);
}

#[test]
fn node() {
    assert_language("js", 8, 384);
}

#[test]
fn go() {
    assert_language("go", 4, 704);
}

#[test]
#[ignore = "kotlinc takes half a minute"]
fn kotlin() {
    assert_language("kt", 5, 400);
}

#[test]
fn pypy() {
    if has_language("pypy") {
        assert_right_programs_pass("py", "--pypy");
    }
}

#[test]
fn the_right_c_programs_pass_every_built_in_case() {
    if !has_language("c") {
        return;
    }
    for problem in Problem::all() {
        let (home, number) = (Home::new(), problem.number().to_string());
        programs::right(&number)[0].write_to(&home.path("."));
        let report = home.run(&format!("check {} main.c --json", problem.name())).json();
        assert_verdict(&report, "AC");
        assert!(report["mistake"].is_null() && report["counterexample"].is_null());
    }
}

#[test]
fn runtimes_start_under_a_small_limit_and_are_stopped_at_it() {
    let java = "class Main { public static void main(String[] args) throws Exception {
        var kept = new java.util.ArrayList<int[]>();
        if (System.in.read() == '9') while (true) kept.add(new int[1 << 16]);
        System.out.println(3);
    } }";
    let node = "const kept = [];
        if (require('fs').readFileSync(0, 'utf8')[0] == 9) for (;;) kept.push(Array(1 << 16).fill(1));
        console.log(3);";
    for (name, extension, source) in [("Main.java", "java", java), ("main.js", "js", node)] {
        if has_language(extension) {
            let home = Home::new();
            home.write(name, source);
            home.write("one/z.in", format!("9 1\n{}", "0\n".repeat(9)));
            let report =
                home.run(&format!("check 2206 {name} --tests one --memory-limit 96 --json")).json();
            assert_eq!(
                [&report["cases"][0]["verdict"], &report["verdict"]],
                ["AC", "MLE"],
                "{report}"
            );
        }
    }
}

#[test]
fn a_python_timeout_suggests_pypy() {
    if has_language("py") {
        let home = Home::new();
        home.write("main.py", "while True: pass");
        home.run("check 2206 main.py --time-limit 0.2").says("TLE").says("try --pypy");
    }
}
