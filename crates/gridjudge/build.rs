//! Stops a build for Windows with one sentence. A `compile_error!` would come with dozens of others.

fn main() {
    println!("cargo::rerun-if-changed=build.rs");
    if std::env::var_os("CARGO_CFG_UNIX").is_none() {
        println!(
            "cargo::error=gridjudge needs Linux or another Unix: on Windows, install it in WSL 2."
        );
    }
}
