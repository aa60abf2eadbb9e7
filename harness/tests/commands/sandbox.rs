//! A temporary repository, and the binary run in it.

use std::path::{Path, PathBuf};
use std::process::Command;

pub(crate) const BINARY: &str = env!("CARGO_BIN_EXE_tfcase");

pub(crate) const VALID: &str = "title: Nothing is wrong\nconfig: |\n  locals {\n    a = 1\n  }\nexpect: []\n";

/// Its `expect` is on line 6, and the one entry on line 7.
pub(crate) const WRONG: &str = "\
title: A variable must be declared
config: |
  output \"a\" {
    value = var.missing
  }
expect:
  - summary: Reference to undeclared input variable
    near: var.missing
";

pub(crate) struct Sandbox {
    folder: tempfile::TempDir,
}

pub(crate) struct Ran {
    pub code: Option<i32>,
    pub stdout: String,
    pub stderr: String,
}

impl Sandbox {
    pub(crate) fn with(files: &[(&str, &str)]) -> Self {
        let sandbox = Self { folder: tempfile::tempdir().unwrap() };
        std::fs::create_dir_all(sandbox.path(".git")).unwrap();
        files.iter().for_each(|(path, text)| sandbox.write(path, text));
        sandbox
    }

    pub(crate) fn blessed(files: &[(&str, &str)]) -> Self {
        let sandbox = Self::with(files);
        sandbox.tfcase("bless").exits(0);
        sandbox
    }

    /// The repository is one level down, so that `..` is a place of the test's own too.
    pub(crate) fn path(&self, inner: &str) -> PathBuf {
        self.folder.path().join("repository").join(inner)
    }

    pub(crate) fn write(&self, path: &str, content: impl AsRef<[u8]>) {
        std::fs::create_dir_all(self.path(path).parent().unwrap()).unwrap();
        std::fs::write(self.path(path), content).unwrap();
    }

    pub(crate) fn read(&self, path: &str) -> String {
        std::fs::read_to_string(self.path(path)).unwrap()
    }

    #[track_caller]
    pub(crate) fn edit(&self, path: &str, old: &str, new: &str) {
        let text = self.read(path);
        assert!(text.contains(old), "{path} has no {old:?}:\n{text}");
        self.write(path, text.replace(old, new));
    }

    #[cfg(unix)]
    pub(crate) fn link(&self, path: &str, target: &str) {
        std::fs::create_dir_all(self.path(path).parent().unwrap()).unwrap();
        std::os::unix::fs::symlink(target, self.path(path)).unwrap();
    }

    pub(crate) fn command(&self, program: impl AsRef<Path>) -> Command {
        let mut command = Command::new(program.as_ref());
        command.current_dir(self.path("")).env_remove("CLICOLOR_FORCE").env_remove("NO_COLOR");
        command.env("TFCASE_CACHE", self.path("../cache"));
        // The scripts that play releases keep logs outside their folder.
        command.env("TFCASE_SANDBOX", "off");
        for name in ["TFCASE_SOURCE", "TFCASE_RELEASE_MIRROR", "TFCASE_NETWORK_MIRROR", "TF_WORKSPACE", "TF_DATA_DIR"] {
            command.env_remove(name);
        }
        command
    }

    /// Runs the binary with arguments that hold no space.
    pub(crate) fn tfcase(&self, arguments: &str) -> Ran {
        Ran::of(self.command(BINARY).args(arguments.split_whitespace()))
    }
}

impl Ran {
    pub(crate) fn of(command: &mut Command) -> Self {
        let output = command.output().unwrap();
        let text = |bytes| String::from_utf8(bytes).unwrap();
        Self { code: output.status.code(), stdout: text(output.stdout), stderr: text(output.stderr) }
    }

    #[track_caller]
    pub(crate) fn exits(self, code: i32) -> Self {
        assert_eq!(self.code, Some(code), "{}", self.text());
        self
    }

    #[track_caller]
    pub(crate) fn says(self, text: &str) -> Self {
        assert!(self.text().contains(text), "no {text:?} in:\n{}", self.text());
        self
    }

    #[track_caller]
    pub(crate) fn omits(self, text: &str) -> Self {
        assert!(!self.text().contains(text), "{text:?} in:\n{}", self.text());
        self
    }

    pub(crate) fn json(&self) -> serde_json::Value {
        serde_json::from_str(&self.stdout).unwrap()
    }

    /// The kind of each failure in a JSON report.
    pub(crate) fn kinds(&self) -> Vec<String> {
        let report = self.json();
        let failures = report["cases"].as_array().unwrap().iter().flat_map(|case| case["failures"].as_array().unwrap());
        failures.map(|failure| failure["kind"].as_str().unwrap().to_owned()).collect()
    }

    /// Both streams, with paths as they are written on Unix.
    fn text(&self) -> String {
        format!("{}{}", self.stdout, self.stderr).replace(std::path::MAIN_SEPARATOR, "/")
    }
}
