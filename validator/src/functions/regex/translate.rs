//! Checks a pattern against RE2's syntax, which Terraform uses, and rewrites it for the `regex` crate.
//!
//! The two differ in small ways: in RE2, `\d`, `\s`, `\w` and `\b` know only ASCII, a stray `{` or a `[` in a class is
//! a plain character, and `\Q`, octal escapes and repeated group names exist. So every literal is written out as an
//! escape and every group loses its name.

use crate::source::Text;

pub(super) struct Translation {
    source: String,
    /// The name, if it has one, of each group that captures.
    pub groups: Vec<Option<Text>>,
}

/// Stands, in a translation, for the characters beyond ASCII that the text to be searched holds.
const ALPHABET: char = '\0';

impl Translation {
    /// Whether one compiled pattern serves for this text and for every ASCII text.
    pub(super) fn is_general_for(&self, text: &str) -> bool {
        text.is_ascii() || !self.source.contains(ALPHABET)
    }

    /// Unicode classes are cut down to the characters of the text: whole, `\pL{256}` compiles to many megabytes.
    pub(super) fn source_for(&self, text: &str) -> String {
        let alphabet: std::collections::BTreeSet<char> = text.chars().filter(|c| !c.is_ascii()).collect();
        self.source.replace(ALPHABET, &alphabet.into_iter().map(literal).collect::<String>())
    }
}

type Checked<T> = Result<T, &'static str>;

const MAX_REPEAT: usize = 1000;
const NAMED_CLASSES: [&str; 14] = [
    "alnum", "alpha", "ascii", "blank", "cntrl", "digit", "graph", "lower", "print", "punct", "space", "upper", "word",
    "xdigit",
];

/// The last thing written, which a repetition would apply to.
#[derive(Clone, Copy)]
struct Operand {
    start: usize,
    /// How often its innermost part is repeated by counts.
    copies: usize,
}

struct Translator<'a> {
    rest: &'a str,
    out: String,
    groups: Vec<Option<Text>>,
    /// The groups that are not closed yet.
    open: Vec<Operand>,
    operand: Option<Operand>,
}

pub(super) fn translate(pattern: &str) -> Checked<Translation> {
    let mut state =
        Translator { rest: pattern, out: String::new(), groups: Vec::new(), open: Vec::new(), operand: None };
    let mut repeated = false;
    while !state.rest.is_empty() {
        let repetition = state.repetition()?;
        match &repetition {
            Some(_) if repeated => return Err("one repetition follows another"),
            Some((operator, count)) => state.repeat(operator, *count)?,
            None => state.item()?,
        }
        repeated = repetition.is_some();
    }
    if state.open.is_empty() {
        Ok(Translation { source: state.out, groups: state.groups })
    } else {
        Err("a `(` is never closed")
    }
}

fn literal(c: char) -> String {
    if c.is_ascii_alphanumeric() { c.into() } else { format!("\\x{{{:x}}}", c as u32) }
}

impl<'a> Translator<'a> {
    fn skip(&mut self, wanted: &str) -> bool {
        self.rest.strip_prefix(wanted).map(|rest| self.rest = rest).is_some()
    }

    fn next(&mut self) -> Option<char> {
        let mut chars = self.rest.chars();
        chars.next().inspect(|_| self.rest = chars.as_str())
    }

    fn until(&mut self, end: &str) -> Option<&'a str> {
        let (before, after) = self.rest.split_once(end)?;
        self.rest = after;
        Some(before)
    }

    fn atom(&mut self, written: &str) {
        self.operand = Some(Operand { start: self.out.len(), copies: 1 });
        self.out += written;
    }

    /// The operator that comes next, if one does, and its greatest count.
    fn repetition(&mut self) -> Checked<Option<(&'a str, usize)>> {
        let whole = self.rest;
        let mut most = 1;
        if !(self.skip("*") || self.skip("+") || self.skip("?")) {
            let Some(inner) = whole.strip_prefix('{') else { return Ok(None) };
            let (counts, rest) = inner.split_at(inner.find(|c: char| !c.is_ascii_digit() && c != ',').unwrap_or(0));
            let count = |digits: &str| match digits.as_bytes() {
                [] | [b'0', _, ..] => None,
                _ => (!digits.contains(',')).then(|| digits.parse().unwrap_or(usize::MAX)),
            };
            let (low, high) = counts.split_once(',').unwrap_or((counts, ""));
            let bounds = count(low).zip(count(if high.is_empty() { low } else { high }));
            let Some(((low, high), rest)) = bounds.zip(rest.strip_prefix('}')) else { return Ok(None) };
            if low > high || high > MAX_REPEAT {
                return Err("a repetition's counts must rise, and stay within 1000");
            }
            (self.rest, most) = (rest, high);
        }
        self.skip("?");
        Ok(Some((&whole[..whole.len() - self.rest.len()], most)))
    }

    fn repeat(&mut self, operator: &str, count: usize) -> Checked<()> {
        let operand = self.operand.as_mut().ok_or("a repetition has nothing before it to repeat")?;
        operand.copies *= count;
        if operand.copies > MAX_REPEAT {
            return Err("repetitions inside one another must stay within 1000 in all");
        }
        if let Some(group) = self.open.last_mut() {
            group.copies = group.copies.max(operand.copies);
        }
        self.out.insert_str(operand.start, "(?:");
        self.out.extend([")", operator]);
        Ok(())
    }

    fn item(&mut self) -> Checked<()> {
        if self.skip("\\Q") {
            let quoted = self.until("\\E").unwrap_or_else(|| std::mem::take(&mut self.rest));
            quoted.chars().for_each(|c| self.atom(&literal(c)));
            return Ok(());
        }
        let assertions = [("\\A", "\\A"), ("\\z", "\\z"), ("\\b", "(?-u:\\b)"), ("\\B", "(?-u:\\B)")];
        let mut unchanged = [("^", "^"), ("$", "$"), (".", ".")].into_iter().chain(assertions);
        let written = if let Some((_, written)) = unchanged.find(|(given, _)| self.skip(given)) {
            written.into()
        } else if self.skip("(") {
            return self.open_group();
        } else if self.skip(")") {
            let group = self.open.pop().ok_or("a `)` closes nothing")?;
            if let Some(outer) = self.open.last_mut() {
                outer.copies = outer.copies.max(group.copies);
            }
            self.operand = Some(group);
            self.out.push(')');
            return Ok(());
        } else if self.skip("|") {
            self.operand = None;
            self.out.push('|');
            return Ok(());
        } else if self.skip("[") {
            self.class()?
        } else if let Some(class) = self.escaped_class()? {
            class
        } else {
            literal(self.character()?)
        };
        self.atom(&written);
        Ok(())
    }

    fn open_group(&mut self) -> Checked<()> {
        let start = self.out.len();
        if ["?=", "?!", "?<=", "?<!"].iter().any(|look| self.rest.starts_with(look)) {
            return Err("Terraform has no look-ahead or look-behind");
        }
        if self.skip("?P<") || self.skip("?<") {
            let valid = |name: &&str| !name.is_empty() && name.chars().all(|c| c.is_ascii_alphanumeric() || c == '_');
            let name = self.until(">").filter(valid).ok_or("a group's name takes letters, digits and `_`")?;
            self.groups.push(Some(name.into()));
            self.out.push('(');
        } else if self.skip("?") {
            let flags = self.flags()?;
            if self.skip(")") {
                self.out.extend((!flags.is_empty()).then(|| format!("(?{flags})(?:)")));
                return Ok(());
            }
            self.skip(":").then_some(()).ok_or("`(?` must be followed by flags among `imsU`, or by `:`")?;
            self.out.extend(["(?", &flags, ":"]);
        } else {
            self.groups.push(None);
            self.out.push('(');
        }
        self.open.push(Operand { start, copies: 1 });
        self.operand = None;
        Ok(())
    }

    /// Each flag once; clearing wins.
    fn flags(&mut self) -> Checked<String> {
        let (flags, rest) = self.rest.split_at(self.rest.find(|c| !"imsU-".contains(c)).unwrap_or(0));
        let (set, cleared) = flags.split_once('-').unwrap_or((flags, ""));
        if flags.ends_with('-') || cleared.contains('-') {
            return Err("a `-` among flags must be followed by flags");
        }
        self.rest = rest;
        let set = "imsU".chars().filter(|flag| set.contains(*flag) && !cleared.contains(*flag));
        let cleared = "-imsU".chars().filter(|flag| cleared.contains(*flag) || (*flag == '-' && !cleared.is_empty()));
        Ok(set.chain(cleared).collect())
    }

    /// What follows a `[`.
    fn class(&mut self) -> Checked<String> {
        let mut written = String::from(if self.skip("^") { "[^" } else { "[" });
        let mut first = true;
        while std::mem::take(&mut first) || !self.skip("]") {
            if let Some((name, rest)) = self.rest.strip_prefix("[:").and_then(|rest| rest.split_once(":]")) {
                if !NAMED_CLASSES.contains(&name.strip_prefix('^').unwrap_or(name)) {
                    return Err("there is no `[:class:]` of that name");
                }
                written.extend(["[:", name, ":]"]);
                self.rest = rest;
            } else if let Some(class) = self.escaped_class()? {
                written += &class;
            } else {
                let low = self.character()?;
                let high = if !self.rest.starts_with("-]") && self.skip("-") { self.character()? } else { low };
                if high < low {
                    return Err("a range of characters runs backwards");
                }
                written.extend([&literal(low), "-", &literal(high)]);
            }
        }
        Ok(written + "]")
    }

    fn escaped_class(&mut self) -> Checked<Option<String>> {
        let [b'\\', letter, ..] = *self.rest.as_bytes() else { return Ok(None) };
        if !b"dDsSwWpP".contains(&letter) {
            return Ok(None);
        }
        self.rest = &self.rest[2..];
        let mut negated = letter.is_ascii_uppercase();
        let members = match letter.to_ascii_lowercase() {
            b'd' => "0-9".into(),
            b's' => r"\t\n\f\r\x20".into(),
            b'w' => "0-9A-Za-z_".into(),
            _ => {
                let name =
                    if self.skip("{") { self.until("}").map(String::from) } else { self.next().map(String::from) };
                let name = name.unwrap_or_default();
                negated ^= name.starts_with('^');
                let class = format!("[\\p{{{}}}&&[\\x00-\\x7f{ALPHABET}]]", name.strip_prefix('^').unwrap_or(&name));
                let plain = name.chars().all(|c| c.is_ascii_alphanumeric() || "^_ -".contains(c));
                let known = plain && regex::Regex::new(&class).is_ok();
                known.then_some(class).ok_or("there is no Unicode class of that name")?
            }
        };
        Ok(Some(format!("[{}{members}]", if negated { "^" } else { "" })))
    }

    /// One character, plain or escaped.
    fn character(&mut self) -> Checked<char> {
        if !self.skip("\\") {
            return self.next().ok_or("a `[` is never closed");
        }
        let octal = self.rest.bytes().take(3).take_while(|digit| (b'0'..=b'7').contains(digit)).count();
        let code = if octal > 1 || self.rest.starts_with('0') {
            self.digits(octal, 8)
        } else if self.skip("x{") {
            self.digits(self.rest.find('}').unwrap_or(0), 16).filter(|_| self.skip("}"))
        } else if self.skip("x") {
            self.digits(2, 16)
        } else {
            let control = |letter| "abtnvfr".find(letter).filter(|_| letter != 'b').map(|at| 7 + at as u32);
            self.next()
                .filter(char::is_ascii)
                .and_then(|c| if c.is_alphanumeric() { control(c) } else { Some(c as u32) })
        };
        code.and_then(char::from_u32).ok_or("a `\\` starts an escape that Terraform does not have")
    }

    fn digits(&mut self, count: usize, radix: u32) -> Option<u32> {
        let (digits, rest) = self.rest.split_at_checked(count).filter(|_| !self.rest.starts_with('+'))?;
        self.rest = rest;
        u32::from_str_radix(digits, radix).ok()
    }
}
