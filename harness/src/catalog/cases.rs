//! Reads a problem's test data folder: pairs the cases, and notes the helper programs.

use std::collections::{BTreeMap, BTreeSet};
use std::path::{Path, PathBuf};

use walkdir::WalkDir;

use super::manifest::Metadata;
use super::name::{composed, file_name, natural};
use super::workspace::is_hidden;
use crate::language::Languages;
use crate::model::{Source, shown};
use crate::process::is_executable;

const GENERATED_CASES: u32 = 10;

#[derive(Clone, Debug)]
pub struct Case {
    /// The path within the problem's folder, without the extension.
    pub name: String,
    pub input: Input,
    /// Without one, the reference gives the answer.
    pub answer: Option<PathBuf>,
    pub hint: Option<PathBuf>,
}

#[derive(Clone, Debug)]
pub enum Input {
    File(PathBuf),
    /// What a `singlegen*` program prints, or a generator for one seed.
    Generated {
        program: Source,
        seed: Option<u32>,
    },
    /// The one case of a problem that takes no input.
    Empty,
}

impl Case {
    /// How reports name it: by its file, with the seed if there is one.
    pub fn place(&self) -> String {
        match &self.input {
            Input::Generated { program, seed: Some(seed) } => {
                format!("{} {seed}", shown(&program.path))
            }
            _ => self.path().map_or(self.name.clone(), shown),
        }
    }

    pub fn path(&self) -> Option<&Path> {
        match &self.input {
            Input::File(path) | Input::Generated { program: Source { path, .. }, .. } => Some(path),
            Input::Empty => None,
        }
    }
}

/// The helper programs beside a problem's cases.
#[derive(Clone, Debug, Default)]
pub struct HelperFiles {
    pub checkers: Vec<Source>,
    pub validators: Vec<Source>,
    pub generators: Vec<Source>,
    pub references: Vec<Source>,
}

#[derive(Clone, Debug, Default)]
pub struct TestData {
    pub cases: Vec<Case>,
    /// Inputs that lack their answer and so cannot be judged.
    pub unanswered: Vec<PathBuf>,
    /// Every file of a case, paired or not, by the case's name.
    pub files: BTreeMap<(String, Role), PathBuf>,
    pub helpers: HelperFiles,
    /// What else is unusable, each with its cause and what to do.
    pub faults: Vec<String>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Role {
    Input,
    Answer,
    Hint,
}

/// The case that a file belongs to, and as what. `1.IN` and Notepad's `1.in.txt` are `1.in`.
pub fn classify(file_name: &str) -> Option<(&str, Role)> {
    let (stem, extension) = file_name.rsplit_once('.')?;
    match extension.to_ascii_lowercase().as_str() {
        "in" => Some((stem, Role::Input)),
        "out" | "ans" => Some((stem, Role::Answer)),
        "hint" => Some((stem, Role::Hint)),
        "txt" => classify(stem),
        _ => None,
    }
}

/// The files that claim one case's name.
#[derive(Default)]
struct Claims {
    inputs: Vec<PathBuf>,
    answers: Vec<PathBuf>,
    hint: Option<PathBuf>,
    generator: Option<Source>,
}

impl TestData {
    /// Adds what `folder` holds. `metadata` is there if the folder is in testcase.ac's format.
    pub fn read(&mut self, folder: &Path, metadata: Option<&Metadata>, languages: &Languages) {
        let mut claims: BTreeMap<String, Claims> = BTreeMap::new();
        let files = self.walk(folder);
        for path in &files {
            let name = file_name(path);
            let within = path.parent().and_then(|parent| parent.strip_prefix(folder).ok());
            let within =
                within.into_iter().flatten().map(|part| composed(&part.to_string_lossy()) + "/");
            let within: String = within.collect();

            let bare_input = name
                .strip_suffix(".txt")
                .filter(|_| metadata.is_some() && name.starts_with("testcase"));
            if let Some((stem, role)) =
                classify(&name).or(bare_input.map(|stem| (stem, Role::Input)))
            {
                let case = within + stem;
                self.files.entry((case.clone(), role)).or_insert_with(|| path.clone());
                let claim = claims.entry(case).or_default();
                match role {
                    Role::Input => claim.inputs.push(path.clone()),
                    Role::Answer => claim.answers.push(path.clone()),
                    Role::Hint => claim.hint = Some(path.clone()),
                }
            } else if within.is_empty() && is_program(path, &files, languages) {
                let language = metadata.and_then(|metadata| metadata.languages.get(&name)).cloned();
                let source = Source { path: path.clone(), language };
                if name.starts_with("singlegen") {
                    claims.entry(name).or_default().generator = Some(source);
                } else if let Some(sources) = self.helpers.for_name(&name.to_lowercase()) {
                    sources.push(source);
                }
            }
        }

        let earlier: BTreeSet<String> = self.cases.iter().map(|case| case.name.clone()).collect();
        for (name, claim) in claims {
            // A problem may have two folders, such as `16197-two-coins` and `16197`.
            let name = if earlier.contains(&name) {
                format!("{}/{name}", file_name(folder))
            } else {
                name
            };
            self.pair(name, claim, metadata.is_some());
        }
        if metadata.is_some_and(|metadata| metadata.output_only) {
            self.cases.push(Case {
                name: "no-input".into(),
                input: Input::Empty,
                answer: None,
                hint: None,
            });
        }
        if metadata.is_some() && self.cases.is_empty() {
            self.generate_cases();
        }
        self.cases.sort_by(|a, b| natural(&a.name, &b.name));
    }

    /// More than a quarter of testcase.ac's problems store no case, and have only generators.
    fn generate_cases(&mut self) {
        for generator in &self.helpers.generators {
            self.cases.extend((1..=GENERATED_CASES).map(|seed| Case {
                name: format!("{}-{seed}", file_name(&generator.path)),
                input: Input::Generated { program: generator.clone(), seed: Some(seed) },
                answer: None,
                hint: None,
            }));
        }
    }

    fn walk(&mut self, folder: &Path) -> Vec<PathBuf> {
        let walk = WalkDir::new(folder).follow_links(true).sort_by_file_name().into_iter();
        let mut files = Vec::new();
        for entry in
            walk.filter_entry(|entry| entry.depth() == 0 || !is_hidden(&file_name(entry.path())))
        {
            match entry {
                Ok(entry) if entry.file_type().is_file() => files.push(entry.into_path()),
                Ok(entry)
                    if entry.file_type().is_dir()
                        || classify(&file_name(entry.path())).is_none() => {}
                Ok(entry) => self.faults.push(format!(
                    "{} is not a regular file; replace it with one",
                    shown(entry.path())
                )),
                Err(error) => self.faults.extend(walk_fault(&error, folder)),
            }
        }
        files
    }

    fn pair(&mut self, name: String, mut claim: Claims, reference_answers: bool) {
        for rivals in [&claim.inputs, &claim.answers] {
            if let [first, second, ..] = &rivals[..] {
                let (first, second) = (shown(first), shown(second));
                return self
                    .faults
                    .push(format!("both {first} and {second} exist; keep one of them"));
            }
        }
        let answer = claim.answers.pop();
        let input = match (claim.inputs.pop(), claim.generator, &answer) {
            (Some(input), _, None) if !reference_answers => return self.unanswered.push(input),
            (Some(input), ..) => Input::File(input),
            (None, Some(generator), _) => Input::Generated { program: generator, seed: None },
            (None, None, Some(answer)) => {
                let answer = shown(answer);
                return self
                    .faults
                    .push(format!("{answer} has no input; add {name}.in beside it, or remove it"));
            }
            (None, None, None) => return,
        };
        self.cases.push(Case { name, input, answer, hint: claim.hint });
    }
}

fn walk_fault(error: &walkdir::Error, folder: &Path) -> Option<String> {
    let path = error.path().unwrap_or(folder);
    let name = shown(path);
    Some(match error.io_error() {
        // Emacs's lock files are links to nowhere.
        _ if is_hidden(&file_name(path)) => return None,
        None => format!("{name} is a symlink loop: it leads back to a folder above; remove it"),
        Some(cause) if path.is_symlink() => {
            format!("cannot follow the symlink {name}: {cause}; mend or remove it")
        }
        Some(cause) => format!("cannot read {name}: {cause}; check its permissions"),
    })
}

/// A source in a known language, or an executable that was not built from one beside it.
fn is_program(path: &Path, neighbours: &[PathBuf], languages: &Languages) -> bool {
    let is_source = |path: &Path| languages.by_extension(path).is_some();
    is_source(path)
        || (path.extension().is_none_or(|extension| extension == "exe" || extension == "sh")
            && is_executable(path)
            && !neighbours
                .iter()
                .any(|other| other.file_stem() == path.file_stem() && is_source(other)))
}

impl HelperFiles {
    fn for_name(&mut self, name: &str) -> Option<&mut Vec<Source>> {
        match name.split('.').next()? {
            "checker" => Some(&mut self.checkers),
            "validator" => Some(&mut self.validators),
            stem if stem.starts_with("generator") => Some(&mut self.generators),
            stem if stem.starts_with("correct") => Some(&mut self.references),
            _ => None,
        }
    }
}
