//! What the failures of any problem have in common. The problems are folders of scripts.

use serde_json::Value;

use crate::support::{Home, assert_verdict, clues, has_language};

/// The folder `p/`, whose input is one number from -40 to 40, and whose answer is `reference`.
fn one_number(reference: &str) -> Home {
    let home = Home::new();
    home.write_script("p/generator", "echo $(($1 % 81 - 40))");
    home.write_script("p/validator", "read n && [ $n -ge -40 ] && [ $n -le 40 ] && ! read more");
    home.write_script("p/correct", &format!("read n; {reference}"));
    home
}

fn check(home: &Home, script: &str) -> Value {
    home.write_script("mine", script);
    let report = home.run("check p mine --json --seed 1").json();
    assert_verdict(&report, "WA");
    report
}

#[track_caller]
fn assert_clue(report: &Value, id: &str, words: &str) {
    let is_it = |clue: &Value| clue["id"] == id && clue.to_string().contains(words);
    assert!(report["clues"].as_array().unwrap().iter().any(is_it), "{words}: {}", report["clues"]);
}

#[test]
fn wrong_numbers_that_follow_a_rule_are_told() {
    let home = one_number("echo $((7 * n))");
    for (script, words) in [
        ("echo $((7 * n + 1))", "too high by exactly 1"),
        ("echo $((n < 0 ? 0 : 7 * n))", "the right answer is negative"),
        ("echo $((7 * n)).0", "in another way"),
    ] {
        assert_clue(&check(&home, &format!("read n; {script}")), "answer-pattern", words);
    }
    // Some answers are too high and some too low, by no rule.
    assert!(clues(&check(&home, "read n; echo $((7 * n + n * n % 5 * 2 - 3))")).is_empty());
}

#[test]
fn an_answer_cut_to_32_bits_is_told() {
    let home = one_number("echo $((n * n * 9000000))");
    let report = check(&home, "read n; echo $((n * n * 9000000 % 4294967296))");
    assert_clue(&report, "answer-pattern", "cut to 32 bits");
}

#[test]
fn the_values_that_are_ever_wrong_are_told() {
    let home = one_number("echo $n $((2 * n)) $((3 * n)) 7");
    let report = check(&home, "read n; echo $n $((n * n)) $((n * n % 5)) 7");
    assert_clue(&report, "answer-pattern", "counted in words: 2, 3.");
}

#[test]
fn missing_zeros_are_not_taken_for_missing_items() {
    let home = one_number("printf '%02d:00' $((n * n % 10))");
    assert!(clues(&check(&home, "read n; echo $((n * n % 10)):0")).is_empty());
}

#[test]
fn more_digits_point_at_the_tolerance() {
    let home = one_number("awk \"BEGIN { printf \\\"%.6f\\\", $n / 7 }\"");
    let report = check(&home, "read n; awk \"BEGIN { printf \\\"%.9f\\\", $n / 7 }\"");
    assert_clue(&report, "answer-pattern", "--tolerance 1e-6");
}

#[test]
fn a_list_that_is_too_long_is_not_taken_for_debugging_lines() {
    let pairs = |test| {
        format!(
            "s=$(seq $((n * n % 7 + 2))); for a in $s; do for b in $s; do [ $a {test} $b ] && echo $a $b; done; done; true"
        )
    };
    let home = one_number(&pairs("-lt"));
    let report = check(&home, &format!("read n; {}", pairs("-ne")));
    assert_eq!(clues(&report), ["answer-pattern"]);
    assert_clue(&report, "answer-pattern", "others among them");
    let report = check(&home, &format!("read n; ({}) | sort -k2", pairs("-lt")));
    assert_clue(&report, "answer-pattern", "but for the order");
}

#[test]
fn cases_that_pass_alone_are_told_from_a_list() {
    let home = Home::new();
    home.write_script(
        "p/generator",
        "echo 3; echo $(($1 % 9)); echo $(($1 % 7)); echo $(($1 % 5))",
    );
    let valid =
        "NR == 1 { n = $1 } !/^[0-9]$/ { bad = 1 } END { exit bad || n < 1 || NR != n + 1 }";
    home.write_script("p/validator", &format!("awk '{valid}'"));
    home.write_script("p/correct", "awk 'NR > 1 { print 2 * $1 }'");
    let report = check(&home, "awk 'NR > 1 { sum += 2 * $1; print sum }'");
    assert_eq!(clues(&report), ["earlier-case"]);
    // Each number alone is sorted too, but they are no cases.
    home.write_script("p/correct", "tail -n +2 | sort");
    assert!(!clues(&check(&home, "tail -n +2 | sort -u")).contains(&"earlier-case".into()));
}

#[test]
fn a_range_of_the_input_is_told_by_the_validators_name() {
    if !has_language("cpp") {
        return;
    }
    let home = Home::new();
    home.write("p/testlib.h", include_str!("limits/testlib.h"));
    home.write("p/validator.cpp", include_str!("limits/list.cpp"));
    home.write_script(
        "p/generator",
        "n=$(($1 % 6 + 1)); echo $n $(($1 % 45 * 2 + 2)); seq $(($1 % 50)) 99 | head -n $n",
    );
    home.write_script("p/correct", "awk 'NR > 1 { sum += $1 } END { print sum }'");
    let report =
        check(&home, "awk 'NR > 1 { sum += $1 } END { print NR == 2 ? sum * sum + 1 : sum }'");
    assert_clue(&report, "input-range", "only where N is 1");
}

#[test]
fn an_answer_written_to_a_file_is_pointed_at() {
    if has_language("py") {
        let home = one_number("echo $n");
        home.write("mine.py", "n = input()\nprint(n, file=open('output.txt', 'w'))\n");
        let report = home.run("check p mine.py --json").json();
        assert_eq!(clues(&report), ["cells-ignored:2"]);
        assert_clue(&report, "cells-ignored", "output.txt");
    }
}

#[test]
fn an_overflow_comes_with_the_input_on_which_it_was_seen() {
    if has_language("c") {
        let home = one_number("echo $((n * 100000000))");
        home.write("p/1.in", "40\n");
        let source = "#include <stdio.h>\nint main() {\n  int n; scanf(\"%d\", &n);\n  printf(\"%d\\n\", n * 100000000 + !n);\n}";
        home.write("mine.c", source);
        let report = home.run("check p mine.c --json").json();
        assert_eq!(report["counterexample"]["input"], "0\n");
        assert_eq!(
            (&*clues(&report)[0], &report["clues"][0]["input"]),
            ("sanitizer:4", &"40\n".into())
        );
    }
}

#[test]
fn pypy_is_not_offered_to_a_quadratic_program() {
    if has_language("py") {
        let home = Home::new();
        let valid = "NR == 1 { n = $1 } END { exit n < 1 || n > 60000 || NR != n + 1 }";
        home.write_script("p/validator", &format!("awk '{valid}'"));
        home.write_script("p/correct", "head -n 1");
        home.write_script("p/singlegen", "echo 60000; seq 100000 159999");
        home.write("p/1.in", "1\n5\n");
        home.write("mine.py", "n, *all = open(0)\nprint(sum(all.count(it) for it in all))\n");
        let report = home.run("check p mine.py --json --time-limit 2").json();
        assert_verdict(&report, "TLE");
        assert_eq!(clues(&report), ["growth"]);
        assert!(!report["warnings"].to_string().contains("pypy"), "{}", report["warnings"]);
    }
}
