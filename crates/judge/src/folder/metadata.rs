//! `metadata.yaml`. Every key is optional, and those that we do not know are left alone.

use std::collections::HashMap;
use std::fs::File;
use std::path::Path;
use std::time::Duration;

use yaml_rust2::{Yaml, YamlLoader};

use super::fault;
use crate::model::{Error, decode};

pub(super) const FILE: &str = "metadata.yaml";

pub(super) struct Metadata {
    pub(super) title: Option<String>,
    pub(super) link: Option<String>,
    pub(super) time: Duration,
    pub(super) memory_mib: u64,
    pub(super) is_special_judge: bool,
    pub(super) is_interactive: bool,
    pub(super) is_output_only: bool,
    /// A language tag, such as `cpp14`, by file name.
    pub(super) codes: HashMap<String, String>,
}

impl Metadata {
    pub(super) fn read(folder: &Path) -> Result<Self, Error> {
        let path = folder.join(FILE);
        if !path.is_file() && path.with_extension("yml").is_file() {
            let (en, ko) = (format!("name it {FILE}"), format!("이름을 {FILE}로 바꾸세요"));
            return Err(fault(&path.with_extension("yml"), en, ko));
        }
        let read = || File::open(&path).and_then(grid_core::read_input);
        let bytes = path.is_file().then(read).transpose();
        let bytes = bytes.map_err(Error::io(format!("read {}", path.display())))?;
        let documents =
            YamlLoader::load_from_str(&decode(&bytes.unwrap_or_default())).map_err(|cause| {
                fault(
                    &path,
                    format!("it is not YAML: {cause}"),
                    format!("YAML이 아닙니다: {cause}"),
                )
            })?;
        let yaml = documents.into_iter().next().unwrap_or(Yaml::Null);
        if !matches!(yaml, Yaml::Hash(_) | Yaml::Null | Yaml::BadValue) {
            return Err(fault(
                &path,
                "it must be lines of `key: value`",
                "`키: 값` 형식의 줄이어야 합니다",
            ));
        }
        let must_be = |key: &str, en: &str, ko: &str| {
            fault(&path, format!("{key} must be {en}"), format!("{key} 값은 {ko} 합니다"))
        };
        let flag = |key| match yaml[key] {
            Yaml::Boolean(value) => Ok(value),
            Yaml::BadValue | Yaml::Null => Ok(false),
            _ => Err(must_be(key, "true or false", "true 또는 false여야")),
        };
        // A limit that is not known is written as 0.
        let limit = |key, usual| match yaml[key] {
            Yaml::BadValue | Yaml::Null | Yaml::Integer(0) => Ok(usual),
            Yaml::Integer(value @ 1..=1_000_000) => Ok(value.unsigned_abs()),
            _ => Err(must_be(
                key,
                "a whole number up to 1000000, without quotes",
                "따옴표 없는 1000000 이하의 정수여야",
            )),
        };
        let text = |yaml: &Yaml| match yaml {
            Yaml::String(text) | Yaml::Real(text) => Some(text.clone()),
            Yaml::Integer(number) => Some(number.to_string()),
            _ => None,
        };
        let codes = yaml["codes"].as_hash().into_iter().flatten();
        Ok(Self {
            title: text(&yaml["title"]),
            link: text(&yaml["externalLink"]),
            time: Duration::from_millis(limit("timeLimitMs", 2000)?),
            memory_mib: limit("memoryLimitMb", 512)?,
            is_special_judge: flag("isSpecialJudge")?,
            is_interactive: flag("isInteractive")?,
            is_output_only: flag("outputOnly")?,
            codes: codes.filter_map(|(file, tag)| Some((text(file)?, text(tag)?))).collect(),
        })
    }
}
