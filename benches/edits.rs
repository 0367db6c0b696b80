//! How many edits a second the search for a fix tries.

fn main() {}
