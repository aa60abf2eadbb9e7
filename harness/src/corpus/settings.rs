//! `.tfcase.yaml`: what a repository tells `tfcase validate`.

use std::path::Path;

use ignore::gitignore::{Gitignore, GitignoreBuilder};
use serde::Deserialize;
use tfcase_validator::{Code, Target};

use super::suggest::did_you_mean;
use super::yaml::{self, Step};
use super::{LoadError, read_text};

const NAMES: [&str; 2] = [".tfcase.yaml", ".tfcase.yml"];

/// Settings of `tfcase validate`, for this folder and those below it.
#[derive(Debug, Default, Deserialize, schemars::JsonSchema)]
#[serde(default, deny_unknown_fields)]
#[schemars(title = "tfcase settings")]
struct Written {
    /// Folders that --recursive leaves out, as patterns of a .gitignore beside this file.
    exclude: Option<Vec<String>>,
    /// Codes that are not reported.
    ignore: Option<Vec<String>>,
    /// Codes whose warnings are errors.
    deny: Option<Vec<String>>,
    /// Whose language to speak, such as `terraform@1.5.7` or `opentofu`. The default is what each folder's files point to.
    #[schemars(with = "Option<String>")]
    target: Option<Target>,
}

#[derive(Debug, Default)]
pub(crate) struct Settings {
    /// Its paths are real ones.
    exclude: Option<Gitignore>,
    pub ignore: Vec<Code>,
    pub deny: Vec<Code>,
    pub target: Option<Target>,
}

impl Settings {
    /// Those in a folder or in the nearest one above it, as far as the top of its repository.
    pub(crate) fn around(folder: &Path) -> Result<Self, LoadError> {
        let real = folder.canonicalize().unwrap_or_else(|_| folder.into());
        let levels = real.ancestors().position(|it| it.join(".git").exists()).map_or(usize::MAX, |top| top + 1);
        let mut places = real.ancestors().take(levels).flat_map(|folder| NAMES.map(|name| folder.join(name)));
        places.find(|path| path.exists()).map_or_else(|| Ok(Self::default()), |path| Self::read(&path))
    }

    fn read(path: &Path) -> Result<Self, LoadError> {
        let text = read_text(path)?;
        let error_at = |line, message| LoadError { path: path.into(), line, message };
        let in_item =
            |key, at, message| error_at(yaml::line_of(&text, &[Step::Key(key), Step::Index(at)]).unwrap_or(1), message);
        let written: Option<Written> = yaml::parse(&text).map_err(|error| error_at(error.line, error.message))?;
        let Written { exclude, ignore, deny, target } = written.unwrap_or_default();
        let codes = |key, names: Option<Vec<String>>| -> Result<Vec<Code>, LoadError> {
            let code = |(at, name): (usize, &String)| {
                let suggestion = || did_you_mean(name, Code::all().map(Code::name));
                Code::named(name).ok_or_else(|| in_item(key, at, format!("unknown code `{name}`{}", suggestion())))
            };
            names.iter().flatten().enumerate().map(code).collect()
        };
        let (ignore, deny) = (codes("ignore", ignore)?, codes("deny", deny)?);
        if let Some(at) = deny.iter().position(|code| ignore.contains(code)) {
            return Err(in_item("deny", at, format!("`{}` is under both `ignore` and `deny`; keep one", deny[at])));
        }
        let mut patterns = GitignoreBuilder::new(path.parent().unwrap_or(path));
        for (at, pattern) in exclude.iter().flatten().enumerate() {
            // To git, `./a` and `a\b` match nothing.
            let pattern = pattern.replace('\\', "/");
            let pattern = pattern.strip_prefix('.').filter(|rest| rest.starts_with('/')).unwrap_or(&pattern);
            patterns.add_line(None, pattern).map_err(|error| in_item("exclude", at, error.to_string()))?;
        }
        let exclude = patterns.build().map_err(|error| in_item("exclude", 0, error.to_string()))?;
        Ok(Self { exclude: Some(exclude), ignore, deny, target })
    }

    /// Whether a pattern names a folder or one on the way to it from `start`. Both are real paths.
    pub(crate) fn excludes(&self, folder: &Path, start: &Path) -> bool {
        let way = folder.ancestors().take_while(|above| above.starts_with(start) && *above != start);
        let mut verdicts = way.filter_map(|above| Some(self.exclude.as_ref()?.matched(above, true)));
        verdicts.find(|verdict| !verdict.is_none()).is_some_and(|verdict| verdict.is_ignore())
    }
}

/// The JSON Schema of the settings file, for editors.
pub fn settings_schema() -> String {
    let schema = schemars::generate::SchemaSettings::draft07().into_generator().into_root_schema_for::<Written>();
    serde_json::to_string_pretty(&schema).expect("a schema is JSON") + "\n"
}
