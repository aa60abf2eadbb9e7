//! Replaces credentials and personal details. Everything that is written or printed has been through here.

use std::collections::{BTreeMap, HashMap, HashSet};

use regex::Captures;

use super::text::pattern;

const HIDDEN: &str = "REDACTED";

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
enum Kind {
    PrivateKey,
    Credential,
    AccountId,
    Email,
    HomeFolder,
}

/// Gives each distinct value its own stand-in of the same shape, so that keys stay distinct and an error
/// still quotes its line.
#[derive(Default)]
pub(super) struct Redactor {
    stand_ins: HashMap<String, String>,
    issued: HashSet<String>,
    counts: BTreeMap<Kind, usize>,
}

impl Redactor {
    /// Redacts texts that belong together: a credential named in one is also hidden where another repeats it.
    pub(super) fn all<'a>(&mut self, texts: impl IntoIterator<Item = &'a mut String>) {
        let mut texts: Vec<&mut String> = texts.into_iter().collect();
        for text in &mut texts {
            **text = self.by_shape(text);
            **text = self.by_name(text);
        }
        for text in texts {
            *text = self.repeats(text);
        }
    }

    /// One line for each kind of thing replaced.
    pub(super) fn edits(&self) -> Vec<String> {
        let line = |(kind, count): (&Kind, &usize)| {
            let (one, many) = match kind {
                Kind::PrivateKey => ("private key", "private keys"),
                Kind::Credential => ("credential", "credentials"),
                Kind::AccountId => ("account id", "account ids"),
                Kind::Email => ("e-mail address", "e-mail addresses"),
                Kind::HomeFolder => ("home folder's name", "home folders' names"),
            };
            format!("replaced {count} {} in the report", if *count == 1 { one } else { many })
        };
        self.counts.iter().map(line).collect()
    }

    fn stand_in(&mut self, kind: Kind, value: &str, shape: impl Fn(usize) -> String) -> String {
        if self.issued.contains(value) {
            return value.to_owned();
        }
        let made = self.stand_ins.entry(value.to_owned()).or_insert_with(|| {
            let count = self.counts.entry(kind).or_default();
            *count += 1;
            shape(*count)
        });
        self.issued.insert(made.clone());
        made.clone()
    }

    fn credential(&mut self, value: &str) -> String {
        self.stand_in(Kind::Credential, value, |n| if n == 1 { HIDDEN.to_owned() } else { format!("{HIDDEN}{n}") })
    }

    /// Replaces the group `v` of each match, where `choose` gives a replacement.
    fn swap(
        &mut self,
        text: &str,
        pattern: &regex::Regex,
        choose: impl Fn(&mut Self, &str, &Captures) -> Option<String>,
    ) -> String {
        let replace = |found: &Captures| {
            let whole = found.get_match();
            let value = found.name("v").unwrap_or(whole);
            match choose(self, value.as_str(), found) {
                Some(new) => [&text[whole.start()..value.start()], &new, &text[value.end()..whole.end()]].concat(),
                None => whole.as_str().to_owned(),
            }
        };
        pattern.replace_all(text, replace).into_owned()
    }

    /// What can be told from the value alone.
    fn by_shape(&mut self, text: &str) -> String {
        // The body is matched by its alphabet, as the last line is often cut off.
        let key = pattern!(concat!(
            r"-----BEGIN [A-Z0-9 ]*PRIVATE KEY[A-Z ]*-----",
            r"(?<v>(?:(?:\s|\\[nr]|[│|>#]|\d+:)*(?:(?:Proc-Type|DEK-Info|Version|Comment): [^\n\\]*|[A-Za-z0-9+/=]{16,}))+",
            r"(?:(?:\s|\\[nr]|[│|>#]|\d+:|[A-Za-z0-9+/=.]){0,200}-----END [A-Z0-9 ]*-----)?)"
        ));
        let text = self.swap(text, key, |this, body, _| {
            this.stand_in(Kind::PrivateKey, body, |_| HIDDEN.to_owned());
            Some(format!("{HIDDEN}{}", body.find("-----END").map_or("", |end| &body[end..])))
        });
        let token = pattern!(concat!(
            r"\b(?:(?:AKIA|ASIA|AROA|AIDA)[A-Z0-9]{16}|gh[pousr]_\w{20,}|github_pat_\w{20,}|glpat-[\w-]{16,}",
            r"|xox[a-z]-[\w-]{10,}|AIza[\w-]{30,}|ya29\.[\w.-]{20,}|[sr]k_(?:live|test)_\w{10,}|sk-[\w-]{32,}",
            r"|hv[sb]\.[\w-]{20,}|do[por]_v1_\w{20,}|npm_\w{30,}|SG\.[\w-]{16,}\.[\w-]{16,}|\w+\.atlasv1\.[\w-]{20,}",
            r"|eyJ[\w-]{8,}\.[\w-]{8,}\.[\w-]*|LS0tLS1CRUdJTi[A-Za-z0-9+/=]{20,}|[\w.~-]{3}\dQ~[\w.~-]{30,})"
        ));
        let mut text = self.swap(&text, token, |this, value, _| Some(this.credential(value)));
        for carrier in [
            pattern!(r#"://[^\s/:@"]*:(?<v>[^\s/"]+)@"#),
            pattern!(r"https?://(?<v>[\w-]{20,})@"),
            pattern!(r"\b(?:Bearer|Basic) +(?<v>[\w.~+/=-]{16,})"),
            pattern!(r"\b(?:ssh-(?:rsa|dss|ed25519)|ecdsa-sha2-\w+) +(?<v>AAAA[A-Za-z0-9+/=]+(?: [\w.-]+@[\w.-]+)?)"),
            pattern!(r"hooks\.slack\.com/services/(?<v>[\w/]+)"),
            pattern!(r"--(?:password|token|secret|client-secret|api-key)[ =](?<v>[\w!@%^*+/=.~-]+)"),
        ] {
            text = self.swap(&text, carrier, |this, value, _| is_literal(value).then(|| this.credential(value)));
        }
        let text = self.swap(&text, pattern!(r"[A-Za-z0-9+/]{40,}=*"), |this, value, _| {
            looks_random(value).then(|| this.credential(value))
        });
        let uuid = pattern!(r"[[:xdigit:]]{8}(?:-[[:xdigit:]]{4}){3}-[[:xdigit:]]{12}");
        let text = self.swap(&text, uuid, |this, value, _| {
            (!value.starts_with("00000000"))
                .then(|| this.stand_in(Kind::AccountId, value, |n| format!("00000000-0000-0000-0000-{n:012}")))
        });
        let text =
            self.swap(&text, pattern!(r"\b\d{4}-\d{4}-\d{4}\b[^-]|[\d[a-f]]*\d{12,}[\d[a-f]]*"), |this, value, _| {
                let digits: String = value.chars().filter(char::is_ascii_digit).collect();
                let (id, rest) = value.split_at(value.rfind(|c: char| c.is_ascii_digit()).map_or(0, |last| last + 1));
                let is_id =
                    digits.len() == 12 && !digits.starts_with("000000") && (id.len() == 14 || value.len() == 12);
                is_id.then(|| this.stand_in(Kind::AccountId, id, |n| format!("{n:012}")) + rest)
            });
        let text = self.swap(&text, pattern!(r"\b[0-9A-F]{6}-[0-9A-F]{6}-[0-9A-F]{6}\b"), |this, value, _| {
            Some(this.stand_in(Kind::AccountId, value, |n| format!("000000-000000-{n:06}")))
        });
        let email = pattern!(r"[\p{L}\w][\p{L}\w.%+-]*@(?:[\p{L}\w-]+\.)+[A-Za-z]{2,}");
        let text = self.swap(&text, email, |this, value, _| {
            (!value.starts_with("git@")).then(|| this.stand_in(Kind::Email, value, |n| format!("user{n}@example.com")))
        });
        self.swap(&text, pattern!(r"(?:/home/|/Users/|:\\+Users\\+)(?<v>[\p{L}\w.-]+)"), |this, value, found| {
            this.stand_in(Kind::HomeFolder, &found[0], |_| "user".to_owned());
            (value != "user").then(|| "user".to_owned())
        })
    }

    /// What can be told from the name that a value is given.
    fn by_name(&mut self, text: &str) -> String {
        let choose = |this: &mut Self, value: &str, found: &Captures| {
            let name = found["name"].to_ascii_lowercase().replace(['-', '.'], "_");
            if !is_literal(value) {
                None
            } else if is_secret_name(&name) {
                Some(this.credential(value))
            } else {
                let is_account = pattern!(r"(?:account|subscription|tenant|org|organization)_?id$").is_match(&name);
                (is_account && value.contains(|c: char| c.is_ascii_digit()) && !value.starts_with("000000"))
                    .then(|| this.stand_in(Kind::AccountId, value, |n| format!("{n:012}")))
            }
        };
        let mut text = text.to_owned();
        for assignment in [
            pattern!(
                r#"(?<name>[\w.-]+)["'*\s]*[=:][\s*]*(?:(?:sensitive|base64encode)\(|\$\{)?"(?<v>(?:[^"\\\n]|\\.)+)""#
            ),
            pattern!(r#"(?<name>[\w.-]+)\\" *[=:] *\\"(?<v>[^"\\\n]+)\\""#),
            pattern!(r#"(?<name>[\w.-]+)["' \t]*[=:][ \t]*['“](?<v>[^'”\n]+)['”]"#),
            pattern!(r#"(?<name>[\w.-]+)[ \t]*=[ \t]*<<-?\w+\n\s*(?<v>\S+)\n\s*\w+\n"#),
            pattern!(r#"variable +"?(?<name>[\w-]+)"? *\{[^{}]*?\bdefault\s*=\s*"(?<v>(?:[^"\\\n]|\\.)+)""#),
            pattern!(r#"\b(?:name|key)"?\s*[=:]\s*"(?<name>[\w.-]+)",?\s*"?value"?\s*[=:]\s*"(?<v>[^"\n]+)""#),
            pattern!(r#"(?<name>[\w.]+) is "(?<v>(?:[^"\\\n]|\\.)+)""#),
        ] {
            text = self.swap(&text, assignment, choose);
        }
        // Shell, YAML, INI and connection strings, where a bare word could also be an HCL reference.
        for bare in [
            pattern!(r#"(?<name>[\w-]+)=(?<v>[^\s"'`;&,\\(){}\[\]]+[(\[]?)"#),
            pattern!(r#"(?m)(?<name>[\w-]+)(?::| +=) +(?<v>[^\s"'`,\\(){}\[\]]+)(?:$|\\n)"#),
        ] {
            text = self.swap(&text, bare, |this, value, found| {
                let code = pattern!(concat!(
                    r"^(?:(?:var|local|module|data|each|self|ephemeral|[a-z0-9]+_\w+)\.|\w+\.(?:value|key)\b|[<|>=])",
                    r"|^(?:true|false|null|string|number|bool|any|required|\d{1,5})$|[(\[]$"
                ));
                if code.is_match(value) { None } else { choose(this, value, found) }
            });
        }
        text
    }

    /// Hides known credentials where they stand alone. Plain words are left: `admin` may be a name too.
    fn repeats(&mut self, text: &str) -> String {
        self.swap(text, pattern!(r#"[^\s"'`=:,;()\[\]{}\\]{6,}"#), |this, word, _| {
            let bare = word.trim_end_matches(['.', '?']);
            let is_plain = bare.bytes().all(|byte| byte.is_ascii_lowercase() || byte == b'_') && bare.len() < 16;
            let known = this.stand_ins.get(bare).filter(|new| !is_plain && new.starts_with(HIDDEN))?;
            Some(format!("{known}{}", &word[bare.len()..]))
        })
    }
}

/// Whether a value is plain text that hides something: no template, and no mask already.
fn is_literal(value: &str) -> bool {
    !value.contains("${")
        && !value.contains("%{")
        && !value.contains(HIDDEN)
        && !pattern!(r"^(?:\$[A-Z_]+|[.*…]+)$").is_match(value)
}

fn is_secret_name(name: &str) -> bool {
    pattern!(concat!(
        r"(?:passw(?:or)?d|passphrase|(?:^|_)pass|(?:^|_)pwd|secret|token|credentials?|connection_?string|authorization",
        r"|(?:access|secret|private|api|app|account|client|shared|license|master|auth|encryption|signing)_?key(?:_id)?",
        r"|(?:^|_)(?:sig|psk|pat))(?:_?(?:wo|string|value|data|pem|base64|b64|\d))?$"
    ))
    .is_match(name)
}

/// Whether a run of base64 characters is a key rather than a path or a long name.
fn looks_random(value: &str) -> bool {
    let class = |byte: &u8| (byte.is_ascii_lowercase(), byte.is_ascii_uppercase());
    let changes = value.as_bytes().windows(2).filter(|pair| class(&pair[0]) != class(&pair[1])).count();
    changes * 5 > value.len() * 2
        && value.contains(|c: char| c.is_ascii_uppercase())
        && value.contains(|c: char| c.is_ascii_lowercase())
        && value.contains(|c: char| c.is_ascii_digit())
}

#[cfg(test)]
mod tests {
    use super::Redactor;

    fn redacted(text: &str) -> String {
        let mut text = text.to_owned();
        Redactor::default().all([&mut text]);
        text
    }

    #[test]
    fn hides_each_kind() {
        for (text, expected) in [
            (r#"password = "fake pass""#, r#"password = "REDACTED""#),
            (r#"**client_secret** = "fake""#, r#"**client_secret** = "REDACTED""#),
            (r#"{\"apiKey\": \"fake\"}"#, r#"{\"apiKey\": \"REDACTED\"}"#),
            ("export DB_PASSWORD=fake1", "export DB_PASSWORD=REDACTED"),
            ("  password: fake1", "  password: REDACTED"),
            ("Server=db;Password=fake1;", "Server=db;Password=REDACTED;"),
            ("variable \"db_pass\" {\n default = \"fake\"\n}", "variable \"db_pass\" {\n default = \"REDACTED\"\n}"),
            ("name = \"API_TOKEN\"\nvalue = \"fake\"", "name = \"API_TOKEN\"\nvalue = \"REDACTED\""),
            (r#"│ var.password is "fake""#, r#"│ var.password is "REDACTED""#),
            ("id AKIAFAKEFAKEFAKEFAKE.", "id REDACTED."),
            ("postgres://app:fake@db/x", "postgres://app:REDACTED@db/x"),
            ("arn:aws:iam::111122223333:root", "arn:aws:iam::000000000001:root"),
            ("logs_111122223333_eu", "logs_000000000001_eu"),
            (
                "/subscriptions/aaaaaaaa-1111-2222-3333-444444444444/x",
                "/subscriptions/00000000-0000-0000-0000-000000000001/x",
            ),
            ("ann@corp.test, zoë@corp.test, ann@corp.test", "user1@example.com, user2@example.com, user1@example.com"),
            ("on /home/ann/main.tf", "on /home/user/main.tf"),
            (
                "<<E\n-----BEGIN RSA PRIVATE KEY-----\nFAKEFAKEFAKEFAKEFAKE\nFAKE==\n-----END RSA PRIVATE KEY-----\nE",
                "<<E\n-----BEGIN RSA PRIVATE KEY-----REDACTED-----END RSA PRIVATE KEY-----\nE",
            ),
            (r#""-----BEGIN PRIVATE KEY-----\nFAKEFAKEFAKEFAKEFAKE""#, r#""-----BEGIN PRIVATE KEY-----REDACTED""#),
            ("token = \"fake-123\" # I tried fake-123.", "token = \"REDACTED\" # I tried REDACTED."),
        ] {
            assert_eq!(redacted(text), expected);
        }
    }

    #[test]
    fn leaves_code_alone() {
        for text in [
            r#"password = "${var.password}""#,
            "password = random_password.db.result",
            "password=var.password",
            "token = string",
            r#"secret=lookup(var.a, "b")"#,
            r#"source = "git@github.com:org/repo.git""#,
            r#"secret_id = "db""#,
            r#"ami = "ami-0123456789012abcd""#,
            r#"arn = "arn:aws:iam::aws:policy/service-role/AmazonEC2ContainerServiceforEC2Role""#,
            r#"Error: The argument "password" is required"#,
        ] {
            assert_eq!(redacted(text), text);
        }
    }
}
