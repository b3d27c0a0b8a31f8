//! Turns a source file into a command: compiled alone, as the judge does, and cached.

pub mod cache;
mod cargo;
mod recipe;
mod toolchain;

use std::collections::HashMap;
use std::fs;
use std::path::{Path, PathBuf, absolute};
use std::sync::Mutex;

use self::recipe::Recipe;
pub use self::toolchain::TOOL_LIMITS;
use self::toolchain::{Absence, Toolchain};
use crate::catalog::JudgeBinary;
use crate::finding::fault::{BuildFault, FileFault};
use crate::finding::{CompileError, Event, Fault, Listener, Result, require};
use crate::language::{Allowance, Language, Languages};
use crate::model::{MB, Source, shown};
use crate::process::{self, End};
use crate::text;

/// The file of a build's folder that keeps what the compiler printed.
const WARNINGS: &str = ".warnings";

/// A program that is ready to run.
#[derive(Clone, Debug)]
pub struct Program {
    /// How reports name it.
    pub name: String,
    command: Vec<String>,
    pub allowance: Allowance,
    /// What it was built from, in its folder of the cache. A ready executable has none.
    pub source_copy: Option<PathBuf>,
    /// The names under which its compiler and its crashes speak of the source, longest first.
    aliases: Vec<String>,
}

impl Program {
    fn ready(source: &Path, executable: &Path) -> Self {
        Self {
            name: shown(source),
            command: vec![executable.to_string_lossy().into()],
            allowance: Allowance::default(),
            source_copy: None,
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

    /// What the compiler printed, with plain quotation marks.
    pub fn compiler_warnings(&self) -> String {
        let file = self.source_copy.as_ref().map(|copy| copy.with_file_name(WARNINGS));
        let said = file.and_then(|file| fs::read(file).ok()).unwrap_or_default();
        String::from_utf8_lossy(&said).replace(['‘', '’'], "'")
    }
}

/// What a build gets on top of the judge's command.
#[derive(Default)]
pub struct Extras<'a> {
    pub flags: &'a [String],
    /// The name and the text of a file that stands beside the source.
    pub header: Option<(&'a str, &'a str)>,
}

/// One thing to compile.
struct Order<'a> {
    /// How reports name it. The harness's own programs have no name, and show no progress.
    name: Option<&'a str>,
    language: &'a Language,
    code: &'a [u8],
    testlib: Option<Vec<u8>>,
    extras: &'a Extras<'a>,
}

/// Whose fault it is that a source did not become a program.
#[derive(Debug)]
pub enum BuildError {
    Source(CompileError),
    Other(Fault),
}

impl From<Fault> for BuildError {
    fn from(fault: Fault) -> Self {
        Self::Other(fault)
    }
}

impl BuildError {
    /// For a helper, whose compile error is no verdict.
    pub fn into_fault(self) -> Fault {
        match self {
            Self::Source(error) => BuildFault::DoesNotCompile(error).into(),
            Self::Other(fault) => fault,
        }
    }
}

pub struct Builder {
    languages: Languages,
    listener: Listener,
    toolchains: Mutex<HashMap<String, Result<Toolchain, Absence>>>,
    stand_ins: HashMap<PathBuf, String>,
}

impl Builder {
    pub fn new(languages: Languages, listener: Listener) -> Self {
        Self { languages, listener, toolchains: Mutex::default(), stand_ins: HashMap::new() }
    }

    /// From now on, `code` is built wherever the file at `path` would be.
    pub fn stand_in(&mut self, path: &Path, code: String) {
        self.stand_ins.insert(path.into(), code);
    }

    /// What the judge allows the source's language, as far as its extension tells.
    pub fn allowance(&self, source: &Source) -> Allowance {
        self.languages.by_extension(&source.path).map(|it| it.allowance).unwrap_or_default()
    }

    pub fn build(&self, source: &Source) -> Result<Program, BuildError> {
        if source.language.is_none() && self.languages.by_extension(&source.path).is_none() {
            return Ok(self.executable(&source.path)?);
        }
        self.build_with(source, &Extras::default())
    }

    pub fn build_with(&self, source: &Source, extras: &Extras) -> Result<Program, BuildError> {
        let (language, code) = self.read(source)?;
        let testlib =
            find_testlib(&source.path, &code).as_deref().map(text::read_file).transpose()?;
        let name = shown(&source.path);
        self.compile(Order { name: Some(&name), language, code: &code, testlib, extras })
    }

    /// Builds code that stands in no file.
    pub fn build_code(&self, name: &str, language: &str, code: &[u8]) -> Result<Program> {
        let (language, extras) = (self.languages.named(language)?, &Extras::default());
        self.compile(Order { name: Some(name), language, code, testlib: None, extras })
            .map_err(BuildError::into_fault)
    }

    /// Builds code of the harness's own, which it can do without.
    pub fn build_quietly(
        &self,
        language: &Language,
        code: &str,
        extras: &Extras,
    ) -> Option<Program> {
        self.compile(Order { name: None, language, code: code.as_bytes(), testlib: None, extras })
            .ok()
    }

    pub fn build_judge(&self, judge: &JudgeBinary) -> Result<Program> {
        (self.listener)(Event::BuildingJudge { name: &judge.name });
        let executable = cargo::build(judge);
        (self.listener)(Event::BuiltJudge);
        Ok(Program::ready(&judge.source, &executable?))
    }

    fn executable(&self, path: &Path) -> Result<Program> {
        require(path.exists(), || FileFault::Missing(path.into()))?;
        require(process::is_executable(path), || self.not_a_program(path))?;
        Ok(Program::ready(path, &absolute(path).map_err(FileFault::reading(path))?))
    }

    fn not_a_program(&self, path: &Path) -> BuildFault {
        BuildFault::NotAProgram { path: path.into(), languages: self.languages.names() }
    }

    /// The code as it would arrive if pasted: without the marks that editors add.
    pub fn read(&self, source: &Source) -> Result<(&Language, Vec<u8>)> {
        let saved = match self.stand_ins.get(&source.path) {
            Some(code) => code.clone().into_bytes(),
            None => text::read_file(&source.path)?,
        };
        let code = text::source_code(saved);
        let language = match &source.language {
            Some(name) => self.languages.named(name)?,
            None => self
                .languages
                .of_source(&source.path, &code)
                .ok_or_else(|| self.not_a_program(&source.path))?,
        };
        Ok((language, code))
    }

    fn toolchain(&self, language: &Language, file: &str) -> Result<Toolchain> {
        let mut toolchains = self.toolchains.lock().unwrap();
        let found =
            toolchains.entry(language.name.clone()).or_insert_with(|| Toolchain::find(language));
        let file = file.into();
        Err(match (found.clone(), language.install.clone()) {
            (Ok(toolchain), _) => return Ok(toolchain),
            (Err(Absence::Broken(tool)), Some(install)) => {
                BuildFault::BrokenCompiler { file, tool, install }
            }
            (Err(_), install) => BuildFault::NoCompiler {
                file,
                language: language.name.clone(),
                tool: language.tool().into(),
                install,
            },
        }
        .into())
    }

    fn compile(&self, order: Order) -> Result<Program, BuildError> {
        let Order { name, language, code, testlib, extras } = order;
        let (is_announced, name) = (name.is_some(), name.unwrap_or(&language.name));
        let announce = |event| is_announced.then(|| (self.listener)(event));
        let toolchain = self.toolchain(language, name)?;
        let testlib_flags = if testlib.is_some() { &language.testlib_flags[..] } else { &[] };
        let flags = [testlib_flags, extras.flags].concat();
        let recipe = Recipe::new(language, &toolchain, code, &flags);
        let settings = [&toolchain.version, &recipe.file]
            .into_iter()
            .chain(&recipe.compile)
            .chain(&recipe.link);
        let key = cache::key(
            [code, testlib.as_deref().unwrap_or_default()]
                .into_iter()
                .chain(extras.header.map(|(_, text)| text.as_bytes()))
                .chain(settings.map(|it| it.as_bytes())),
        );
        let program_in = |folder: &Path| Program {
            name: name.into(),
            command: recipe.run_in(folder),
            allowance: language.allowance,
            source_copy: Some(folder.join(&recipe.file)),
            aliases: vec![
                folder.join(&recipe.file).to_string_lossy().into(),
                format!("{}/{}", folder.display(), recipe.file),
                recipe.file.clone(),
            ],
        };

        let folder = cache::entry(&key, |folder| {
            let write = |file: &str, content: &[u8]| {
                fs::write(folder.join(file), content).map_err(cache::unwritable)
            };
            write(&recipe.file, code)?;
            testlib.iter().try_for_each(|header| write("testlib.h", header))?;
            extras.header.iter().try_for_each(|(file, text)| write(file, text.as_bytes()))?;
            if recipe.compile.is_empty() {
                return Ok(());
            }
            announce(Event::Compiling { file: name });
            let run = recipe.compile_in(folder);
            announce(Event::Compiled { file: name });
            let run = run?;
            if run.end == End::Exit(0) {
                return Ok(write(WARNINGS, &run.stderr)?);
            }
            let said = program_in(folder).readable(&[run.stdout, run.stderr].concat());
            Err(BuildError::Source(CompileError {
                file: name.into(),
                diagnostics: said.trim_end().into(),
                compiler_died: !matches!(run.end, End::Exit(_)),
                diagnosis: None,
            }))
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
