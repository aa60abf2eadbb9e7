//! Builds random configurations whose mistakes, if they have any, show only once variables have values.

use fastrand::Rng;

use crate::differential::terraform::FileSet;

/// One expression in this many is of any sort.
const MISFIT: usize = 25;

/// Ways to write an expression of each sort, with `<sort>` for a part. The first has no part.
/// `<known>` is a value of the instance, and `<earlier>` an instance of a resource or an output of a call above.
const SORTS: [(&str, &[&str]); 6] = [
    (
        "number",
        &[
            "var.size",
            "var.size",
            "2",
            "0",
            "length(<list>)",
            "length(<map>)",
            "<number> + 1",
            "<number> - 1",
            "(<bool> ? 1 : 0)",
            "min(<number>, 2)",
            "var.settings.port",
            "length(<string>) % 3",
        ],
    ),
    (
        "string",
        &[
            "var.name",
            "var.name",
            "\"a\"",
            "<known>",
            "<known>",
            "<earlier>",
            "<earlier>",
            "upper(<string>)",
            "\"${<string>}-${<number>}\"",
            "join(\",\", <list>)",
            "element(<list>, <number>)",
            "<list>[<number>]",
            "lookup(<map>, <string>, \"none\")",
            "try(<map>[<string>], \"none\")",
            "(<bool> ? <string> : <string>)",
            "coalesce(var.settings.label, <string>)",
            "var.secret",
            "nonsensitive(<string>)",
        ],
    ),
    (
        "bool",
        &[
            "var.enabled",
            "true",
            "<number> >= 0",
            "<number> < 9",
            "<string> != \"\"",
            "contains(<list>, <string>)",
            "(<bool> || <bool>)",
            "can(<list>[0])",
            "var.settings.label == null",
        ],
    ),
    (
        "list",
        &[
            "var.zones",
            "var.zones",
            "[<string>, \"z\"]",
            "keys(<map>)",
            "values(<map>)",
            "concat(<list>, <list>)",
            "[for n in range(<number>) : \"n${n}\"]",
            "[for s in <list> : s if <bool>]",
            "compact(<list>)",
        ],
    ),
    (
        "map",
        &[
            "var.tags",
            "var.tags",
            "{ a = <string> }",
            "merge(<map>, <map>)",
            "{ for i, s in <list> : \"k${i}\" => s }",
            "{ for s in <list> : s => <string> }",
            "{ (<string>) = \"v\" }",
        ],
    ),
    ("keys", &["var.tags", "toset(<list>)", "toset(<list>)", "<map>"]),
];

/// Each variable: its name, the sort that a caller passes, its settings, and values for a file. The last is wrong.
const VARIABLES: [(&str, &str, &str, &[&str]); 7] = [
    ("size", "<number>", "type = number\n  default = 1\n  nullable = false", &["0", "2", "3", "\"2\"", "null", "1.5"]),
    ("name", "<string>", "type = string", &["\"web\"", "\"a\"", "7", "\"\"", "null"]),
    ("enabled", "<bool>", "type = bool\n  default = true", &["true", "false", "\"true\"", "\"yes\""]),
    (
        "zones",
        "<list>",
        "type = list(string)\n  default = [\"a\", \"b\"]",
        &["[\"a\", \"b\", \"c\"]", "[\"a\", 1, \"a\"]", "[]", "[null]"],
    ),
    ("tags", "<map>", "type = map(string)\n  default = {}", &["{ a = \"x\", b = 1 }", "{ web = true }", "null"]),
    ("secret", "<string>", "default = \"s\"\n  sensitive = true", &["\"t\"", "[]"]),
    (
        "settings",
        "{ label = <string> }",
        "type = object({ port = optional(number, 2), label = optional(string) })\n  default = {}",
        &["{ port = 1 }", "{ label = \"l\", other = 1 }", "{ port = null }", "{ port = \"x\" }"],
    ),
];

pub(super) struct Generator {
    random: Rng,
    /// Expressions for the value of the instance being written.
    known: &'static [&'static str],
    /// Expressions that read what the module has above.
    earlier: Vec<String>,
}

impl Generator {
    pub(super) fn new(seed: u64) -> Self {
        Self { random: Rng::with_seed(seed), known: &[], earlier: Vec::new() }
    }

    pub(super) fn configuration(&mut self) -> FileSet {
        let calls = self.random.bool();
        let mut values = String::new();
        for (name, _, _, choices) in VARIABLES {
            let wrong = usize::from(self.random.usize(..MISFIT) == 0);
            if name == "name" || self.random.bool() {
                values += &format!("{name} = {}\n", self.pick(&choices[..choices.len() - 1 + wrong]));
            }
        }
        let mut files = FileSet::from([("main.tf".into(), self.module(calls)), ("terraform.tfvars".into(), values)]);
        if calls {
            files.insert("child/main.tf".into(), self.module(false));
        }
        files
    }

    fn module(&mut self, calls: bool) -> String {
        self.earlier.clear();
        let mut text = String::new();
        for (name, _, settings, _) in VARIABLES {
            let rule = match name {
                "size" if self.random.usize(..3) == 0 => rule("validation", "var.size < 3"),
                _ => String::new(),
            };
            text += &format!("variable \"{name}\" {{\n  {settings}\n{rule}}}\n");
        }
        let count = self.random.usize(1..4);
        let call = calls.then(|| self.random.usize(..count));
        for index in 0..count {
            text += &if call == Some(index) { self.call() } else { self.resource(index) };
        }
        self.known = &[];
        let sort = self.pick(&["<string>", "<earlier>", "<earlier>"]);
        let flag = self.pick(&["", "", "  sensitive = true\n"]);
        let precondition = self.sometimes(&rule("precondition", "<bool>"));
        text += &self.fill(&format!("output \"result\" {{\n  value = {sort}\n{flag}{precondition}}}\n"), 2);
        let check = self.sometimes(&format!("check \"c\" {{\n{}}}\n", rule("assert", "var.enabled && <bool>")));
        text + &self.fill(&check, 2)
    }

    fn resource(&mut self, index: usize) -> String {
        let (repetition, instances) = self.repetition(&format!("terraform_data.r{index}"));
        let rules = self.sometimes(&rule("precondition", "var.size < 9 && <bool>"))
            + &self.sometimes(&rule("postcondition", "self.input != <string>"));
        let body = self.fill(&format!("  input = <string>\n  lifecycle {{\n{rules}  }}\n"), 2);
        for attribute in ["input", "input", "input", "id", "output"] {
            self.earlier.extend(instances.iter().map(|instance| instance.replace('@', attribute)));
        }
        format!("resource \"terraform_data\" \"r{index}\" {{\n{repetition}{body}}}\n")
    }

    fn call(&mut self) -> String {
        let (repetition, instances) = self.repetition("module.child");
        let mut body = String::new();
        for (name, sort, ..) in VARIABLES {
            if name == "name" || self.random.usize(..3) == 0 {
                body += &self.fill(&format!("  {name} = {sort}\n"), 2);
            }
        }
        self.earlier.extend(instances.iter().map(|instance| instance.replace('@', "result")));
        format!("module \"child\" {{\n  source = \"./child\"\n{repetition}{body}}}\n")
    }

    /// The line that repeats a block, if any, and ways to read the attribute `@` of its instances.
    fn repetition(&mut self, address: &str) -> (String, Vec<String>) {
        self.known = &[];
        let (line, known, reads): (_, &[&str], &[&str]) = match self.random.usize(..3) {
            0 => ("", &[], &["#.@"]),
            1 => (
                "  count = <number>\n",
                &["\"i${count.index}\""],
                &["#[0].@", "join(\"\", #[*].@)", "try(#[1].@, \"\")"],
            ),
            _ => (
                "  for_each = <keys>\n",
                &["each.key", "each.value"],
                &["join(\"\", keys(#))", "join(\"\", values(#)[*].@)"],
            ),
        };
        let line = self.fill(line, 3);
        self.known = known;
        (line, reads.iter().map(|read| read.replace('#', address)).collect())
    }

    fn sometimes(&mut self, text: &str) -> String {
        if self.random.usize(..4) == 0 { text.into() } else { String::new() }
    }

    fn pick<T: Clone>(&mut self, choices: &[T]) -> T {
        choices[self.random.usize(..choices.len())].clone()
    }

    fn fill(&mut self, text: &str, depth: usize) -> String {
        let mut pieces = text.split('<');
        let mut out = pieces.next().unwrap_or_default().to_owned();
        for piece in pieces {
            match piece.split_once('>').filter(|_| !piece.starts_with(' ')) {
                Some((sort, after)) => out += &(self.part(sort, depth) + after),
                None => out.extend(["<", piece]),
            }
        }
        out
    }

    fn part(&mut self, sort: &str, depth: usize) -> String {
        let forms = match sort {
            "known" if !self.known.is_empty() => return self.pick(self.known).into(),
            "earlier" if !self.earlier.is_empty() => return self.pick(&self.earlier.clone()),
            _ if self.random.usize(..MISFIT) == 0 => self.pick(&SORTS).1,
            _ => SORTS.iter().find(|(name, _)| *name == sort).unwrap_or(&SORTS[1]).1,
        };
        let form = if depth == 0 { forms[0] } else { self.pick(forms) };
        self.fill(form, depth.saturating_sub(1))
    }
}

fn rule(kind: &str, condition: &str) -> String {
    format!("  {kind} {{\n    condition = {condition}\n    error_message = \"No.\"\n  }}\n")
}
