//! A problem as the Competitive Companion browser extension sends it.

use serde::Deserialize;

use super::{Content, Package, Sample};
use crate::catalog::{Hints, Settings};
use crate::finding::fault::ImportFault;
use crate::finding::{Result, require};
use crate::limit;
use crate::scaffold::slug;

#[derive(Deserialize)]
#[serde(rename_all = "camelCase")]
pub struct Request {
    name: String,
    url: Option<String>,
    /// In milliseconds.
    time_limit: Option<f64>,
    memory_limit: Option<f64>,
    tests: Vec<Test>,
    interactive: Option<bool>,
    batch: Option<Batch>,
}

#[derive(Deserialize)]
struct Test {
    input: String,
    output: String,
}

#[derive(Deserialize)]
struct Batch {
    size: usize,
}

impl Request {
    pub fn parse(json: &[u8]) -> serde_json::Result<Self> {
        serde_json::from_slice(json)
    }

    /// How many problems one click sends: a contest's page sends them all.
    pub fn batch_size(&self) -> usize {
        self.batch.as_ref().map_or(1, |batch| batch.size)
    }

    pub fn into_package(self) -> Result<Package> {
        require(self.interactive != Some(true), || ImportFault::Interactive {
            problem: self.name.clone(),
        })?;
        let name = self.folder_name();
        let sample = |(test, number): (Test, usize)| Sample {
            name: format!("sample-{number}"),
            input: Content::Text(test.input),
            answer: Content::Text(test.output),
            hints: Hints::default(),
        };
        let settings = Settings {
            title: Some(self.name),
            link: self.url,
            time_limit: self
                .time_limit
                .and_then(|milliseconds| limit::time(milliseconds / 1000.0).ok()),
            memory_limit: self.memory_limit.and_then(|megabytes| limit::memory(megabytes).ok()),
            ..Settings::default()
        };
        Ok(Package {
            name,
            settings,
            cases: self.tests.into_iter().zip(1..).map(sample).collect(),
            ..Package::default()
        })
    }

    /// Only BOJ's problems begin with their number; the others begin with their site.
    fn folder_name(&self) -> String {
        let address =
            self.url.as_deref().and_then(|url| url.split_once("://")).map_or("", |(_, rest)| rest);
        let (host, path) = address.split_once('/').unwrap_or((address, ""));
        let site = slug(host.rsplit('.').nth(1).unwrap_or(host));
        let number = path
            .strip_prefix("problem/")
            .and_then(|rest| rest.split(['/', '?', '#']).next()?.parse::<u32>().ok());
        match number.filter(|_| site == "acmicpc") {
            Some(number) if self.name.is_ascii() => slug(&format!("{number} {}", self.name)),
            Some(number) => number.to_string(),
            None => {
                let site = if site.starts_with(char::is_alphabetic) { &site } else { "problem" };
                // A title in other letters would otherwise leave every problem of a site one name.
                let words = if self.name.is_ascii() { &self.name } else { path };
                slug(&format!("{site} {}", if words.is_empty() { &self.name } else { words }))
            }
        }
    }
}
