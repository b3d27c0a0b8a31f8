//! Turns a source file into a command: compiled alone, as the judge does, and cached.

pub mod cache;
mod cargo;
mod recipe;
mod toolchain;

use std::collections::HashMap;
use std::path::{Path, PathBuf, absolute};
use std::sync::Mutex;
use std::{fmt, fs};

use anyhow::{Context, Error, Result, bail, ensure};

use self::recipe::Recipe;
use self::toolchain::Toolchain;
use crate::catalog::JudgeBinary;
use crate::language::{Allowance, Language, Languages};
use crate::model::{Event, Listener, MB, Source, shown};
use crate::process::{self, End};
use crate::text;

/// A program that is ready to run.
#[derive(Clone, Debug)]
pub struct Program {
    /// How reports name it.
    pub name: String,
    command: Vec<String>,
    pub allowance: Allowance,
    /// The names under which its compiler and its crashes speak of the source, longest first.
    aliases: Vec<String>,
}

impl Program {
    fn ready(name: String, executable: String) -> Self {
        Self {
            name,
            command: vec![executable],
            allowance: Allowance::default(),
            aliases: Vec::new(),
        }
    }

    pub fn command(&self, memory_limit: u64, arguments: &[&str]) -> Vec<String> {
        let megabytes = (memory_limit / MB).to_string();
        let own = self.command.iter().map(|word| word.replace("{memory-mb}", &megabytes));
        own.chain(arguments.iter().map(|&argument| argument.into())).collect()
    }

    /// A message of the program's or its compiler's, speaking of the user's file, not of the copy.
    pub fn readable(&self, message: &[u8]) -> String {
        let message = String::from_utf8_lossy(message).into_owned();
        let marked =
            self.aliases.iter().fold(message, |message, alias| message.replace(alias, "\u{fdd0}"));
        marked.replace('\u{fdd0}', &self.name)
    }
}

/// The compiler's refusal. Any other error of a build is not the fault of the source.
#[derive(Debug)]
pub struct CompileError {
    pub file: String,
    pub message: String,
}

impl fmt::Display for CompileError {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        write!(f, "{} does not compile:\n{}", self.file, self.message)
    }
}

impl std::error::Error for CompileError {}

pub struct Builder<'a> {
    pub languages: &'a Languages,
    pub listener: Listener<'a>,
    toolchains: Mutex<HashMap<String, Result<Toolchain, String>>>,
}

impl<'a> Builder<'a> {
    pub fn new(languages: &'a Languages, listener: Listener<'a>) -> Self {
        Self { languages, listener, toolchains: Mutex::default() }
    }

    pub fn build(&self, source: &Source) -> Result<Program> {
        if source.language.is_none() && self.languages.by_extension(&source.path).is_none() {
            ensure!(source.path.exists(), "{} does not exist", shown(&source.path));
            ensure!(
                process::is_executable(&source.path),
                "{} is neither an executable nor in a known language; name one with --language: {}",
                shown(&source.path),
                self.languages.names()
            );
            return Ok(Program::ready(
                shown(&source.path),
                absolute(&source.path)?.to_string_lossy().into(),
            ));
        }
        let (language, code) = self.read(source)?;
        let testlib =
            find_testlib(&source.path, &code).as_deref().map(text::read_file).transpose()?;
        let flags = if testlib.is_some() { &language.testlib_flags[..] } else { &[] };
        self.compile(&shown(&source.path), language, &code, testlib, flags)
    }

    /// The same program, stopping at an integer overflow, if its language can do that.
    pub fn build_checked(&self, source: &Source) -> Option<Program> {
        let (language, code) =
            self.read(source).ok().filter(|(it, _)| !it.overflow_checks.is_empty())?;
        self.compile(&shown(&source.path), language, &code, None, &language.overflow_checks).ok()
    }

    /// Builds code that stands in no file.
    pub fn build_code(&self, name: &str, language: &str, code: &[u8]) -> Result<Program> {
        self.compile(name, self.languages.named(language)?, code, None, &[])
    }

    pub fn build_judge(&self, judge: &JudgeBinary) -> Result<Program> {
        let name = format!("the judge {}", judge.name);
        (self.listener)(Event::Doing(format!("building {name}")));
        let executable = cargo::build(judge);
        (self.listener)(Event::Doing(String::new()));
        Ok(Program::ready(name, executable?))
    }

    /// The code as it would arrive if pasted: without the marks that editors add.
    fn read(&self, source: &Source) -> Result<(&'a Language, Vec<u8>)> {
        let saved = text::read_file(&source.path)?;
        let code = text::decode(&saved).map_or(saved, String::into_bytes);
        let language = match &source.language {
            Some(name) => self.languages.named(name)?,
            None => self.languages.of_source(&source.path, &code).context("unknown language")?,
        };
        Ok((language, code))
    }

    fn toolchain(&self, language: &Language) -> Result<Toolchain> {
        let mut toolchains = self.toolchains.lock().unwrap();
        let find = || Toolchain::find(language).map_err(|error| error.to_string());
        let found = toolchains.entry(language.name.clone()).or_insert_with(find);
        found.clone().map_err(Error::msg)
    }

    fn compile(
        &self,
        name: &str,
        language: &Language,
        code: &[u8],
        testlib: Option<Vec<u8>>,
        flags: &[String],
    ) -> Result<Program> {
        let toolchain = self.toolchain(language).with_context(|| format!("cannot build {name}"))?;
        let recipe = Recipe::new(language, &toolchain, code, flags);
        let settings = [&toolchain.version, &recipe.file]
            .into_iter()
            .chain(&recipe.compile)
            .chain(&recipe.link);
        let key = cache::key(
            [code, testlib.as_deref().unwrap_or_default()]
                .into_iter()
                .chain(settings.map(|it| it.as_bytes())),
        );
        let program_in = |folder: &Path| Program {
            name: name.into(),
            command: recipe.run_in(folder),
            allowance: language.allowance,
            aliases: vec![
                folder.join(&recipe.file).to_string_lossy().into(),
                format!("{}/{}", folder.display(), recipe.file),
                recipe.file.clone(),
            ],
        };

        let folder = cache::entry(&key, |folder| {
            fs::write(folder.join(&recipe.file), code)?;
            testlib.iter().try_for_each(|header| fs::write(folder.join("testlib.h"), header))?;
            if recipe.compile.is_empty() {
                return Ok(());
            }
            (self.listener)(Event::Compiling(name));
            let run = recipe.compile_in(folder);
            (self.listener)(Event::Compiled(name));
            let run = run?;
            let said = program_in(folder).readable(&[run.stdout, run.stderr].concat());
            let message = match run.end {
                End::Exit(0) => return Ok(()),
                End::Exit(_) => said.trim_end().into(),
                _ => format!("{said}the compiler crashed, or ran out of time or memory"),
            };
            bail!(CompileError { file: name.into(), message })
        })?;
        Ok(program_in(&folder))
    }
}

/// `testlib.h` for a source that includes it: from its folder or one above, or from where a
/// checkout of testcase.ac keeps it. If there is none, the compiler may still have its own.
pub fn find_testlib(source: &Path, code: &[u8]) -> Option<PathBuf> {
    if !String::from_utf8_lossy(code).contains("testlib.h") {
        return None;
    }
    let source = source.canonicalize().ok()?;
    let places =
        |folder: &Path| [folder.join("testlib.h"), folder.join("third_party/testlib/testlib.h")];
    source.ancestors().skip(1).flat_map(places).find(|path| path.is_file())
}
