//! Stands in for what the library is about to offer.
#![allow(dead_code)]
use judge::{Error, ExportError, Fact, Folder, Lang};
pub(crate) struct Summary {
    pub(crate) title: Option<String>,
    pub(crate) obstacle: Option<Fact>,
}
pub(crate) fn summary(_: &std::path::Path) -> Summary {
    Summary { title: None, obstacle: None }
}
pub(crate) type Samples = Vec<(String, String, Option<String>)>;
pub(crate) fn samples(_: &Folder) -> Result<Samples, Error> {
    Ok(Vec::new())
}
pub(crate) fn statement(_: &Folder) -> Option<String> {
    None
}
pub(crate) fn case(_: &Folder, _: &str) -> Result<Option<String>, Error> {
    Ok(None)
}
pub(crate) fn text(error: &ExportError, _: Lang) -> String {
    error.to_string()
}
