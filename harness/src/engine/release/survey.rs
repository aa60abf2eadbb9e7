//! What can be told about a configuration before a release sees it: which providers it names, and what `init` would do.

use std::collections::BTreeSet;
#[cfg(unix)]
use std::collections::HashSet;
use std::sync::LazyLock;

use regex::Regex;
use tfcase_validator::internal::{LOCK_FILE, ModuleCalls, Renderers, Version, may_read_outside, module_calls};
use tfcase_validator::{MemoryFiles, Schemas, Validator};

use super::blocks::Blocks;
use crate::corpus::case::{Input, Stage};
use crate::corpus::release_id::{Product, ProviderName};

/// The text of a configuration's own code, without its templates and other data.
pub(super) struct Survey<'a> {
    input: &'a Input,
    native: String,
    json: String,
    /// The providers that any module requires by their source.
    sources: BTreeSet<ProviderName>,
}

impl<'a> Survey<'a> {
    pub(super) fn of(input: &'a Input) -> Self {
        let text = |endings: &[&str]| -> String {
            let files = input.all_files().filter(|(path, _)| endings.iter().any(|ending| path.ends_with(ending)));
            files.flat_map(|(_, bytes)| [String::from_utf8_lossy(bytes), "\n".into()]).collect()
        };
        let (native, json) = (text(&[".tf", ".tofu", ".hcl"]), text(&[".tf.json", ".tofu.json"]));
        let has_sources = [&native, &json].iter().any(|text| text.contains("required_providers"));
        Self { input, native, json, sources: if has_sources { sources(input) } else { BTreeSet::new() } }
    }

    pub(super) fn requires(&self, provider: &ProviderName) -> bool {
        self.sources.contains(provider)
    }

    /// What a name stands for here: a bare one for the only provider that is required under that name, if there is one.
    pub(super) fn meant_by(&self, name: &ProviderName) -> ProviderName {
        match self.sources.iter().filter(|source| source.bare() == *name).collect::<Vec<_>>()[..] {
            [only] => only.clone(),
            _ => name.clone(),
        }
    }

    /// Whether it requires a provider, or names it and requires no other of that name.
    pub(super) fn uses(&self, provider: &ProviderName) -> bool {
        let is_namesake = |source: &ProviderName| source.as_str() == provider.as_str();
        self.requires(provider) || !self.sources.iter().any(is_namesake) && self.names(provider)
    }

    /// Versions among which one meets any constraint of its own that can be met.
    pub(super) fn wanted_versions(&self) -> Vec<Version> {
        static NUMBER: LazyLock<Regex> = LazyLock::new(|| {
            Regex::new(r#"["<=>,] *(\d{1,9})(?:\.(\d{1,9}))?(?:\.(\d{1,9}))?(-[0-9A-Za-z.]+)? *[",]"#)
                .expect("the pattern is well formed")
        });
        /// Each takes a file in the folder of plugins.
        const MOST: usize = 32;
        let lines = self.native.lines().chain(self.json.lines());
        let bounds = lines.filter(|line| line.contains("version") || line.contains(['~', '<', '>']));
        let bounds = bounds.flat_map(|line| NUMBER.captures_iter(line)).take(MOST).flat_map(|found| {
            let part = |index| found.get(index).map_or("0", |part| part.as_str());
            let (major, minor, suffix) = (part(1), part(2), found.get(4).map_or("", |suffix| suffix.as_str()));
            [format!("{major}.{minor}.{}{suffix}", part(3)), format!("{major}.{minor}.999")]
        });
        let all = bounds.chain(["0.0.1".into(), "999.0.0".into()]).filter_map(|it| Version::parse_whole(&it).ok());
        all.collect::<BTreeSet<_>>().into_iter().collect()
    }

    /// Whether a file function could read anything but its own files, in its code or in its assertions.
    pub(super) fn may_read_outside(&self, product: Product) -> bool {
        let renderers =
            Renderers { templatestring: product == Product::OpenTofu, template_file: self.input.stage == Stage::Plan };
        let as_code =
            |(index, text)| (format!(":assertion-{index}.tf"), format!("output a {{\nvalue = (\n{text}\n)\n}}"));
        let assertions: Vec<(String, String)> = self.input.assertions.iter().enumerate().map(as_code).collect();
        let assertions = assertions.iter().map(|(path, text)| (&**path, text.as_bytes()));
        may_read_outside(self.input.all_files().chain(assertions), renderers)
    }

    /// The name of each file, and of each folder that holds more than code.
    #[cfg(unix)]
    pub(super) fn file_names(&self) -> Vec<String> {
        let names = self.input.all_files().flat_map(|(path, _)| {
            path.rsplit('/').take(if crate::corpus::case::is_configuration(path) { 1 } else { usize::MAX })
        });
        names.collect::<BTreeSet<_>>().into_iter().map(String::from).collect()
    }

    /// Whether it seems to use a provider. A wrong no costs an `init`, and a wrong yes an idle provider.
    fn names(&self, provider: &ProviderName) -> bool {
        let name = provider.as_str();
        let mentions = |text: &str, leads: &[&str]| {
            text.match_indices(name).any(|(at, _)| {
                let (before, after) = (&text[..at], &text[at + name.len()..]);
                let ends = after.starts_with(['_', '"', ' ', ':', '.', '\n', '\r']);
                let bare = before.trim_end_matches(['"', ' ', '\t', '=']);
                ends && leads.iter().any(|lead| before.ends_with(lead) || bare.ends_with(lead))
            })
        };
        let leads = ["resource", "data", "ephemeral", "action", "list", "provider", "provider::"];
        let source = format!("/{name}\"");
        mentions(&self.native, &leads)
            || mentions(&self.json, &["\""])
            || self.native.contains(&source)
            || self.json.contains(&source)
    }

    /// Whether it says anything that only `init` checks: where providers come from, their versions, or a backend.
    pub(super) fn has_requirements(&self) -> bool {
        static WORDS: LazyLock<Regex> = LazyLock::new(|| {
            Regex::new(
                r#"required_providers|required_version|state_store|(?-u:\b)(?:version"?[ \t]*[=:]|backend[ \t]*")"#,
            )
            .expect("the pattern is well formed")
        });
        WORDS.is_match(&self.native)
            || WORDS.is_match(&self.json)
            || self.input.all_files().any(|(path, _)| path == LOCK_FILE)
    }

    /// A `.terraform` folder counts as a module from elsewhere: `init` would follow its manifest, and its saved backend.
    pub(super) fn modules(&self) -> ModuleCalls {
        let initialised = self.input.all_files().any(|(path, _)| path.to_lowercase().starts_with(".terraform/"));
        if initialised { ModuleCalls::Elsewhere } else { module_calls(self.input.all_files()) }
    }

    pub(super) fn calls_in_a_circle(&self) -> bool {
        if self.modules() != ModuleCalls::Local {
            return false;
        }
        let files: MemoryFiles = self.input.all_files().collect();
        let report = Validator::new(&files, &Schemas::embedded()).validate(".");
        report.findings().iter().any(|finding| finding.code.name() == "module-calls-itself")
    }

    /// Whether it may set up OpenTofu's state encryption, whose keys and methods can be programs or remote services.
    pub(super) fn may_encrypt(&self) -> bool {
        static BLOCK: LazyLock<Regex> = LazyLock::new(|| {
            Regex::new(r"(?s)(?-u:\bencryption\b).*(?-u:\b(?:key_provider|method)\b)")
                .expect("the pattern is well formed")
        });
        BLOCK.is_match(&self.native) || BLOCK.is_match(&self.json) || spells_letters(&self.json)
    }

    /// Whether it may read a state from elsewhere. That data source is built in, so no plugin folder keeps it out.
    pub(super) fn may_read_state(&self) -> bool {
        [&self.native, &self.json].iter().any(|text| text.contains("terraform_remote_state") || spells_letters(text))
    }

    /// Every word, and so every resource type that it can name. Nothing, if an escape could spell another.
    #[cfg(unix)]
    pub(super) fn words(&self) -> Option<HashSet<String>> {
        let texts = [&self.native, &self.json];
        let words = texts.iter().flat_map(|text| text.split(|c: char| !c.is_alphanumeric() && c != '_' && c != '-'));
        let escaped = texts.iter().any(|text| spells_letters(text));
        (!escaped).then(|| words.collect::<HashSet<_>>().into_iter().map(String::from).collect())
    }
}

fn sources(input: &Input) -> BTreeSet<ProviderName> {
    let blocks = Blocks::of(input);
    let lists = blocks.find("terraform", 0).into_iter().flat_map(|block| block.find("required_providers", 0));
    let requirements = lists.flat_map(|list| list.arguments().collect::<Vec<_>>());
    requirements.filter_map(|(_, requirement)| source_in(requirement)?.parse().ok()).collect()
}

/// `hashicorp/aws`, from `{ source = "hashicorp/aws" }`.
pub(super) fn source_in(requirement: &str) -> Option<&str> {
    static SOURCE: LazyLock<Regex> =
        LazyLock::new(|| Regex::new(r#"source"?\s*[=:]\s*"([^"]+)""#).expect("the pattern is well formed"));
    SOURCE.captures(requirement).map(|found| found.extract::<1>().1[0])
}

/// Whether a text writes part of a name as an escape, so that a word cannot be found by searching.
fn spells_letters(text: &str) -> bool {
    static ESCAPE: LazyLock<Regex> =
        LazyLock::new(|| Regex::new(r"\\(?:u|U0000)00(?:2[dD]|3[0-9]|[4-7])").expect("the pattern is well formed"));
    ESCAPE.is_match(text)
}

#[cfg(test)]
mod tests {
    use super::Survey;
    use crate::corpus::case::{FileSet, Input};

    #[test]
    fn providers_are_told_from_words_that_look_like_them() {
        let names = |path: &str, text: &str, provider: &str| {
            let input = Input::from(FileSet::from([(path.into(), text.into())]));
            Survey::of(&input).names(&provider.parse().unwrap())
        };
        assert!(names("main.tf", "data \"local_file\" \"a\" {}", "local"));
        assert!(names("m/a.tf", "resource aws_vpc a {}", "aws"));
        assert!(names("main.tf", "x = { source = \"hashicorp/aws\" }", "aws"));
        assert!(names("main.tf", "a = provider::time::rfc3339_parse(1)", "time"));
        assert!(names("main.tf.json", r#"{"resource": {"aws_vpc": {}}}"#, "aws"));
        assert!(!names("main.tf", "a = local.b\nprotocol = \"local\"", "local"));
        assert!(!names("main.tf", "resource \"awscc_thing\" \"a\" {}", "aws"));
        assert!(!names("notes.tftpl", "resource \"aws_vpc\" \"a\" {}", "aws"));
    }
}
