//! The flags and environment variables that `validate` and `plan` take over from Terraform.

use std::path::Path;

use clap::{ArgMatches, FromArgMatches};
use tfcase_validator::ValidateOptions;

/// `--var` and `--var-file`, in the order in which they were given, since the later wins.
#[derive(Debug)]
pub(super) struct Variables(Vec<(VariableFlag, String)>);

#[derive(Clone, Copy, Debug)]
enum VariableFlag {
    Var,
    VarFile,
}

impl clap::Args for Variables {
    fn augment_args(command: clap::Command) -> clap::Command {
        let flag = |name: &'static str, value| {
            clap::Arg::new(name).long(name).value_name(value).action(clap::ArgAction::Append)
        };
        command
            .arg(flag("var", "NAME=VALUE").help("Set a variable of the root module; `-var` works too"))
            .arg(flag("var-file", "FILE").help("Set variables from a file; `-var-file` works too"))
    }

    fn augment_args_for_update(command: clap::Command) -> clap::Command {
        Self::augment_args(command)
    }
}

impl FromArgMatches for Variables {
    fn from_arg_matches(matches: &ArgMatches) -> Result<Self, clap::Error> {
        let mut flags = Vec::new();
        for (name, flag) in [("var", VariableFlag::Var), ("var-file", VariableFlag::VarFile)] {
            let (places, values) = (matches.indices_of(name), matches.get_many::<String>(name));
            flags.extend(
                places.into_iter().flatten().zip(values.into_iter().flatten().map(|value| (flag, value.clone()))),
            );
        }
        flags.sort_by_key(|(place, _)| *place);
        Ok(Self(flags.into_iter().map(|(_, flag)| flag).collect()))
    }

    fn update_from_arg_matches(&mut self, matches: &ArgMatches) -> Result<(), clap::Error> {
        Self::from_arg_matches(matches).map(|variables| *self = variables)
    }
}

impl Variables {
    /// These flags, with `TF_VAR_NAME`, `TF_WORKSPACE` and `TF_DATA_DIR`, for a run in `folder`.
    pub(super) fn with_environment(&self, folder: &Path) -> ValidateOptions {
        let mut options = ValidateOptions::default();
        for (name, value) in std::env::vars_os() {
            if let Some(name) = name.to_str().and_then(|name| name.strip_prefix("TF_VAR_")) {
                options = options.environment_variable(name, value.to_string_lossy());
            }
        }
        options = setting("TF_WORKSPACE").into_iter().fold(options, ValidateOptions::workspace);
        options = data_folder().into_iter().fold(options, ValidateOptions::data_folder);
        self.0.iter().fold(options, |options, (flag, value)| match flag {
            VariableFlag::Var => options.var(value),
            VariableFlag::VarFile => options.var_file(variable_file(value, folder)),
        })
    }
}

/// `TF_DATA_DIR`, with `/`.
pub(super) fn data_folder() -> Option<String> {
    setting("TF_DATA_DIR").map(|path| path.replace(std::path::MAIN_SEPARATOR, "/"))
}

/// To Terraform, an empty value is none.
fn setting(name: &str) -> Option<String> {
    Some(std::env::var_os(name)?.to_string_lossy().into_owned()).filter(|value| !value.is_empty())
}

/// A path from the module's folder, as with Terraform's `-chdir`; or else, as a shell completes it, from this one.
fn variable_file(path: &str, folder: &Path) -> String {
    let from_here = std::path::absolute(path).ok().filter(|here| here.exists() && !folder.join(path).exists());
    from_here.map_or_else(|| path.into(), |here| here.to_string_lossy().replace(std::path::MAIN_SEPARATOR, "/"))
}
