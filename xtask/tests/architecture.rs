//! Holds the dependency rules of `docs/architecture.md`.

use std::collections::BTreeMap;
use std::process::Command;

use serde_json::Value;

/// What each package depends on, outside its tests.
fn dependencies() -> BTreeMap<String, Vec<String>> {
    let output = Command::new(env!("CARGO"))
        .args(["metadata", "--no-deps", "--format-version=1"])
        .output()
        .unwrap();
    let metadata: Value = serde_json::from_slice(&output.stdout).unwrap();
    let name = |item: &Value| item["name"].as_str().unwrap().to_owned();
    let needs = |package: &Value| {
        let all = package["dependencies"].as_array().unwrap().iter();
        all.filter(|dependency| dependency["kind"] != "dev").map(name).collect()
    };
    metadata["packages"]
        .as_array()
        .unwrap()
        .iter()
        .map(|package| (name(package), needs(package)))
        .collect()
}

#[test]
fn crates_depend_only_on_what_lies_below_them() {
    let packages = dependencies();
    let solvers = ["wall-break", "key-maze", "safe-walk"];
    assert_eq!(packages.len(), solvers.len() + 5, "a new package needs a rule here");

    assert_eq!(packages["grid-core"], [""; 0]);
    for solver in &solvers {
        assert_eq!(packages[*solver], ["grid-core"], "{solver}");
    }
    let in_workspace = |package: &str| {
        packages[package].iter().filter(|name| packages.contains_key(*name)).collect::<Vec<_>>()
    };
    assert_eq!(in_workspace("judge"), ["grid-core"]);
    assert!(
        in_workspace("gridjudge").iter().all(|name| !["benches", "xtask"].contains(&name.as_str()))
    );
}
