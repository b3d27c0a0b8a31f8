//! A problem as the Competitive Companion browser extension sends it.

use anyhow::{Result, ensure};
use serde::Deserialize;

use super::{Content, Parcel, Sample};
use crate::catalog::Settings;
use crate::model::{memory_limit, time_limit};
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
    pub fn parse(json: &[u8]) -> Result<Self> {
        Ok(serde_json::from_slice(json)?)
    }

    /// How many problems one click sends: a contest's page sends them all.
    pub fn batch_size(&self) -> usize {
        self.batch.as_ref().map_or(1, |batch| batch.size)
    }

    pub fn into_parcel(self) -> Result<Parcel> {
        ensure!(
            self.interactive != Some(true),
            "{} is an interactive problem, which the harness cannot judge",
            self.name
        );
        let name = self.folder_name();
        let sample = |(test, number): (Test, usize)| Sample {
            name: format!("sample-{number}"),
            input: Content::Text(test.input),
            answer: Content::Text(test.output),
            hint: None,
        };
        let settings = Settings {
            title: Some(self.name),
            link: self.url,
            time_limit: self
                .time_limit
                .and_then(|milliseconds| time_limit(milliseconds / 1000.0).ok()),
            memory_limit: self.memory_limit.and_then(|megabytes| memory_limit(megabytes).ok()),
            ..Settings::default()
        };
        Ok(Parcel {
            name,
            settings,
            cases: self.tests.into_iter().zip(1..).map(sample).collect(),
            ..Parcel::default()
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
