//! Imports point one way, as `docs/architecture.md` draws them.

use std::fs;
use std::path::Path;

const LAYERS: &[&str] = &[
    "system", "model", "draw", "program", "problem", "kit", "explain", "fix", "check", "export",
    "builtin", "folder", "catalog", "replay",
];

#[test]
fn a_layer_imports_only_from_those_before_it() {
    let root = Path::new(env!("CARGO_MANIFEST_DIR")).join("src");
    let rank = |name: &str| LAYERS.iter().position(|&layer| layer == name);
    for entry in walkdir::WalkDir::new(&root).into_iter().map(Result::unwrap) {
        let file = entry.path().strip_prefix(&root).unwrap().to_str().unwrap();
        let Some(module) = file.strip_suffix(".rs").filter(|&it| it != "lib") else { continue };
        let path: Vec<_> = module.trim_end_matches("/mod").split('/').collect();
        let own = rank(path[0]).unwrap_or_else(|| panic!("{file} is in no layer"));
        let source = fs::read_to_string(entry.path()).unwrap();
        for line in source.lines().filter(|line| !line.trim_start().starts_with("//")) {
            // A path through the crate's root would hide its layer.
            let is_nested = line.starts_with(' ') && line.contains("use super");
            assert!(is_nested || !line.contains(&"super::".repeat(path.len())), "{file}: {line}");
            for rest in line.split("crate::").skip(1) {
                let layer = rest.split(|it: char| !it.is_alphanumeric()).next().unwrap();
                assert!(rank(layer).is_some_and(|it| it <= own), "{file}: {line}");
            }
        }
    }
}

#[test]
fn only_one_folder_knows_the_operating_system() {
    let root = Path::new(env!("CARGO_MANIFEST_DIR")).join("src");
    let outside =
        walkdir::WalkDir::new(&root).into_iter().filter_entry(|it| it.file_name() != "system");
    for entry in
        outside.map(Result::unwrap).filter(|it| it.path().extension() == Some("rs".as_ref()))
    {
        let source = fs::read_to_string(entry.path()).unwrap();
        for name in ["libc::", "rustix::", "signal_hook::", "std::os::"] {
            assert!(!source.contains(name), "{} names {name}", entry.path().display());
        }
    }
}
