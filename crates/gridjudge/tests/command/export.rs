//! `gridjudge export`

use crate::support::Home;

#[test]
fn an_empty_folder_is_filled_once_even_as_the_current_one() {
    let home = Home::new();
    std::fs::create_dir(home.path("walk")).unwrap();
    let export = home.command("export safe-walk .").current_dir(home.path("walk")).output();
    assert_eq!(export.unwrap().status.code(), Some(0));
    assert_eq!(home.read("walk/.timelimit"), "1.5\n");
    let accepted = &crate::programs::right("27453")[0];
    assert_eq!(home.read("walk/submissions/accepted/accepted.c"), accepted.source);

    home.run("export 2206 walk").is_fault("walk is not empty");
    home.run("export 2206 wall-break").is_fault("only a to z and digits");
    assert_eq!(home.read("walk/.timelimit"), "1.5\n");
    assert!(!home.path("wall-break").exists());
}

#[test]
fn the_limits_and_the_format_are_the_callers_and_a_zip_is_written_once() {
    let home = Home::new();
    let options = "--time-limit 3 --memory-limit 512 --format 2023-07-draft";
    home.run(&format!("export 9328 keys {options}")).says("3 s and 512 MiB");
    let yaml = home.read("keys/problem.yaml");
    assert!(
        yaml.contains("2023-07-draft\n") && yaml.ends_with("512\n  time_limit: 3.0\n"),
        "{yaml}"
    );

    home.run("export 9328 keys.zip").says("1 s and 256 MiB").says("Kattis derives its own");
    assert!(std::fs::read(home.path("keys.zip")).unwrap().starts_with(b"PK"));
    home.run("export 2206 keys.zip").is_fault("keys.zip exists");
}
