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
