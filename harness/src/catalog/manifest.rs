//! A problem's settings, from `[package.metadata.judge]` or from testcase.ac's `metadata.yaml`.

use std::collections::BTreeMap;
use std::path::Path;
use std::time::Duration;

use anyhow::{Context, Error, Result, bail, ensure};
use serde::Deserialize;
use toml::{Table, Value};
use yaml_rust2::{Yaml, YamlLoader};

use crate::compare::Comparison;
use crate::model::{MB, memory_limit, shown, time_limit};
use crate::text::read_string;

pub const METADATA_FILE: &str = "metadata.yaml";
pub const DEFAULT_TIME_LIMIT: Duration = Duration::from_secs(2);
pub const DEFAULT_MEMORY_LIMIT: u64 = 256 * MB;

/// What decides whether an output is right.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Acceptance {
    Compare(Comparison),
    Checker,
}

impl Acceptance {
    pub fn name(self) -> &'static str {
        match self {
            Self::Checker => "checker",
            Self::Compare(Comparison::Lines) => "lines",
            Self::Compare(Comparison::Unwrapped) => "unwrapped",
            Self::Compare(Comparison::Tokens) => "tokens",
            Self::Compare(Comparison::Exact) => "exact",
            Self::Compare(Comparison::Float { .. }) => "floats",
        }
    }
}

#[derive(Clone, Debug, Default)]
pub struct Settings {
    pub title: Option<String>,
    pub link: Option<String>,
    pub time_limit: Option<Duration>,
    pub memory_limit: Option<u64>,
    pub acceptance: Option<Acceptance>,
    pub example_time_limits: BTreeMap<String, Duration>,
}

#[derive(Default, Deserialize)]
#[serde(default, rename_all = "kebab-case", deny_unknown_fields)]
struct JudgeTable {
    title: Option<String>,
    link: Option<String>,
    time_limit: Option<f64>,
    memory_limit: Option<f64>,
    compare: Option<Value>,
    example_time_limits: BTreeMap<String, f64>,
}

/// The table at `keys` in a Cargo manifest, or an empty one.
pub fn table_at(manifest: &Path, keys: &[&str]) -> Result<Table> {
    let document: Table = toml::from_str(&read_string(manifest)?)
        .with_context(|| format!("{} is not valid TOML", shown(manifest)))?;
    keys.iter().try_fold(document, |mut table, &key| match table.remove(key) {
        Some(Value::Table(inner)) => Ok(inner),
        None => Ok(Table::new()),
        Some(_) => bail!("{}: `{key}` must be a table", shown(manifest)),
    })
}

impl Settings {
    pub fn from_manifest(manifest: &Path) -> Result<Self> {
        let table = table_at(manifest, &["package", "metadata", "judge"])?;
        Self::from_table(table)
            .with_context(|| format!("mend [package.metadata.judge] in {}", shown(manifest)))
    }

    fn from_table(table: Table) -> Result<Self> {
        let table: JudgeTable = table.try_into()?;
        let examples = table.example_time_limits.into_iter();
        let examples = examples.map(|(example, seconds)| Ok((example, time_limit(seconds)?)));
        Ok(Self {
            title: table.title,
            link: table.link,
            time_limit: table.time_limit.map(time_limit).transpose().map_err(Error::msg)?,
            memory_limit: table.memory_limit.map(memory_limit).transpose().map_err(Error::msg)?,
            acceptance: table.compare.map(acceptance).transpose()?,
            example_time_limits: examples.collect::<Result<_, String>>().map_err(Error::msg)?,
        })
    }

    /// These settings, with their gaps filled from `other`.
    pub fn or(self, other: Self) -> Self {
        Self {
            title: self.title.or(other.title),
            link: self.link.or(other.link),
            time_limit: self.time_limit.or(other.time_limit),
            memory_limit: self.memory_limit.or(other.memory_limit),
            acceptance: self.acceptance.or(other.acceptance),
            example_time_limits: self.example_time_limits,
        }
    }
}

fn acceptance(compare: Value) -> Result<Acceptance> {
    #[derive(Default, Deserialize)]
    #[serde(default, deny_unknown_fields)]
    struct Tolerance {
        absolute: f64,
        relative: f64,
    }
    Ok(Acceptance::Compare(match compare.as_str() {
        Some("checker") => return Ok(Acceptance::Checker),
        Some("lines") => Comparison::Lines,
        Some("unwrapped") => Comparison::Unwrapped,
        Some("tokens") => Comparison::Tokens,
        Some("exact") => Comparison::Exact,
        _ if compare.is_table() => {
            let Tolerance { absolute, relative } = compare.try_into()?;
            let is_usable = |tolerance: f64| tolerance.is_finite() && tolerance >= 0.0;
            ensure!(is_usable(absolute) && is_usable(relative), "a tolerance must be 0 or more");
            Comparison::Float { absolute, relative }
        }
        _ => bail!(
            "`compare` must be \"lines\", \"unwrapped\", \"tokens\", \"exact\", \"checker\", \
             or a tolerance such as {{ absolute = 1e-6, relative = 1e-6 }}"
        ),
    }))
}

/// What testcase.ac's `metadata.yaml` says.
#[derive(Clone, Debug, Default)]
pub struct Metadata {
    pub settings: Settings,
    /// The problem takes no input.
    pub output_only: bool,
    /// The problem has many right answers, whether or not a checker comes with it.
    pub special_judge: bool,
    /// Languages by file name, where the extension does not tell.
    pub languages: BTreeMap<String, String>,
}

impl Metadata {
    pub fn read(path: &Path) -> Result<Self> {
        Self::parse(&read_string(path)?).with_context(|| format!("mend {}", shown(path)))
    }

    fn parse(text: &str) -> Result<Self> {
        let yaml = YamlLoader::load_from_str(text)?.into_iter().next().unwrap_or(Yaml::Null);
        ensure!(yaml.is_hash() || yaml.is_null(), "expected lines such as `timeLimitMs: 2000`");
        let text = |value: &Yaml| match value {
            Yaml::String(text) | Yaml::Real(text) => Some(text.clone()),
            Yaml::Integer(number) => Some(number.to_string()),
            _ => None,
        };
        // A limit of 0 stands for one that is not known.
        let limit = |key: &str| -> Result<Option<f64>> {
            let number = text(&yaml[key]).map(|text| text.parse::<f64>()).transpose();
            Ok(number.ok().context(format!("`{key}` must be a number"))?.filter(|&it| it != 0.0))
        };
        let time = limit("timeLimitMs")?.map(|milliseconds| time_limit(milliseconds / 1000.0));
        let memory = limit("memoryLimitMb")?.map(memory_limit);
        let codes = yaml["codes"].as_hash().into_iter().flatten();
        Ok(Self {
            settings: Settings {
                title: text(&yaml["title"]),
                link: text(&yaml["externalLink"]),
                time_limit: time.transpose().map_err(Error::msg)?,
                memory_limit: memory.transpose().map_err(Error::msg)?,
                ..Settings::default()
            },
            output_only: yaml["outputOnly"].as_bool() == Some(true),
            special_judge: yaml["isSpecialJudge"].as_bool() == Some(true),
            languages: codes.filter_map(|(file, tag)| text(file).zip(text(tag))).collect(),
        })
    }
}
