//! JSON text to expressions. A JSON library keeps neither positions nor repeated keys, and Terraform needs both.

use std::ffi::CString;
use std::ops::Range;
use std::sync::Arc;

use crate::diagnostic::{Diagnostic, Diagnostics, Fix, SyntaxCode};
use crate::source::{SourceFile, Span, Text};
use crate::syntax::limits::{self, MAX_DEPTH, MAX_ERRORS};
use crate::syntax::parser::{Excerpt, Parser};
use crate::syntax::{Expr, ExprKind, JsonString, ObjectItem};

type Read<T> = Result<T, Diagnostic>;

/// The file's one value. Mistakes whose meaning is plain go to `out`, and reading goes on after them.
pub(super) fn document(file: &SourceFile, out: &mut Diagnostics) -> Read<Expr> {
    let mut reader = Reader { file, at: 0, errors: Vec::new() };
    if file.text.starts_with('\u{feff}') {
        reader.at = '\u{feff}'.len_utf8();
        let error = reader.error(0..reader.at, "Invalid start of value", "Terraform does not allow one in JSON.");
        let fix = reader.fix("save it as UTF-8 without BOM", 0..reader.at, "");
        reader.errors.push(error.cause("The file starts with a byte order mark").fix(fix));
    }
    let root = reader.value(0);
    out.append(&mut reader.errors);
    let root = root?;
    if reader.peek().is_some() {
        let detail = "The file's one value has ended before this.";
        return Err(reader.error_here("Extraneous data after value", detail));
    }
    Ok(root)
}

struct Reader<'a> {
    file: &'a SourceFile,
    at: usize,
    errors: Diagnostics,
}

impl<'a> Reader<'a> {
    /// Skips white space, and returns the byte after it.
    fn peek(&mut self) -> Option<u8> {
        self.at += self.run(|byte| matches!(byte, b' ' | b'\t' | b'\r' | b'\n')).len();
        self.file.text.as_bytes().get(self.at).copied()
    }

    /// The ASCII text from here on whose bytes all pass a test.
    fn run(&self, test: impl Fn(u8) -> bool) -> &'a str {
        let rest = &self.file.text[self.at..];
        &rest[..rest.bytes().take_while(|&byte| test(byte)).count()]
    }

    fn error(&self, range: Range<usize>, summary: &'static str, detail: &str) -> Diagnostic {
        Diagnostic::error(SyntaxCode::InvalidJson, Span::new(self.file.id, range)).summary(summary).detail(detail)
    }

    fn fix(&self, help: &str, range: Range<usize>, replacement: &str) -> Fix {
        Fix::sure(help).replace(Span::new(self.file.id, range), replacement).fitting_json()
    }

    fn error_here(&self, summary: &'static str, detail: &str) -> Diagnostic {
        let error = self.error(self.at..self.at + 1, summary, detail);
        match self.file.text.as_bytes()[self.at..] {
            [b'#', ..] | [b'/', b'/' | b'*', ..] => {
                error.help("JSON has no comments; in a block, use a property:\n\"//\": \"text\"")
            }
            [b'`', b'`', b'`', ..] => error.help("remove the Markdown code fence"),
            [b'\'', ..] => error.help("use double quotes"),
            _ => error,
        }
    }

    /// Reports a mistake after which reading can go on.
    fn carry_on(&mut self, error: Diagnostic) -> Read<()> {
        if self.errors.len() >= MAX_ERRORS {
            return Err(limits::too_many_errors(Span::new(self.file.id, self.at..self.at)));
        }
        self.errors.push(error);
        Ok(())
    }

    fn value(&mut self, depth: usize) -> Read<Expr> {
        let first = self.peek();
        let start = self.at;
        if depth > MAX_DEPTH {
            return Err(limits::too_deep(Span::new(self.file.id, start..start + 1)));
        }
        let kind = match first {
            Some(b'{') => ExprKind::Object(self.items(b'}', |reader| reader.property(depth))?),
            Some(b'[') => ExprKind::Tuple(self.items(b']', |reader| reader.value(depth + 1))?),
            Some(b'"') => self.string()?,
            Some(b'0'..=b'9' | b'-' | b'+' | b'.') => self.number()?,
            Some(b'a'..=b'z' | b'A'..=b'Z') => self.keyword()?,
            Some(b'}') => return Err(self.error_here("Missing JSON value", "A value must come before this brace.")),
            Some(b']') => {
                return Err(self.error_here("Missing array element value", "A value must come before this bracket."));
            }
            None => return Err(self.error_here("Missing value", "The file ends where a value should start.")),
            Some(_) => return Err(self.error_here("Invalid start of value", "No JSON value starts with this.")),
        };
        Ok(Expr { kind, span: Span::new(self.file.id, start..self.at) })
    }

    /// The inside of an object or array, from its opening bracket to `closer`.
    fn items<T>(&mut self, closer: u8, item: impl Fn(&mut Self) -> Read<T>) -> Read<Vec<T>> {
        let (open, object) = (self.at, closer == b'}');
        let pick = |for_object, for_array| if object { for_object } else { for_array };
        let mut items = Vec::new();
        self.at += 1;
        while self.peek() != Some(closer) {
            items.push(item(self)?);
            let end = self.at;
            match self.peek() {
                Some(b',') => {
                    let comma = self.at..self.at + 1;
                    self.at += 1;
                    if self.peek() == Some(closer) {
                        let summary = pick("Trailing comma in object", "Trailing comma in array");
                        let error = self.error(comma.clone(), summary, "JSON allows no comma after the last item.");
                        self.carry_on(error.fix(self.fix("remove the comma", comma, "")))?;
                    }
                }
                Some(byte) if byte == closer => {}
                None => {
                    return Err(self.error(open..open + 1, "Unclosed object", "The file ends before this is closed."));
                }
                Some(b'}' | b']') => {
                    let error = self.error_here(
                        pick("Mismatched braces", "Mismatched brackets"),
                        "This is the wrong kind of bracket.",
                    );
                    return Err(error.related(Span::new(self.file.id, open..open + 1), "this one is open"));
                }
                Some(b':') if !object => return Err(self.error_here("Invalid array value", "Only an object has keys.")),
                Some(next) => {
                    let error =
                        self.error_here("Missing attribute seperator comma", "A comma must come between two items.");
                    if next != b'"' || !self.file.text[..self.at].ends_with(char::is_whitespace) {
                        return Err(error);
                    }
                    self.carry_on(error.fix(self.fix("add a comma after the item before this one", end..end, ",")))?;
                }
            }
        }
        self.at += 1;
        Ok(items)
    }

    fn property(&mut self, depth: usize) -> Read<ObjectItem> {
        let key = self.value(depth + 1)?;
        if !matches!(key.kind, ExprKind::JsonString(_)) {
            return Err(self.error(
                key.span.range(),
                "Invalid object property name",
                "A property's name is a quoted string.",
            ));
        }
        match self.peek() {
            Some(b':') => self.at += 1,
            Some(b'}' | b',') => {
                return Err(self.error_here("Missing object value", "A colon and a value must follow the name."));
            }
            _ => {
                return Err(
                    self.error_here("Missing property value colon", "A colon must follow the name of a property.")
                );
            }
        }
        Ok(ObjectItem { key, value: Arc::new(self.value(depth + 1)?) })
    }

    fn keyword(&mut self) -> Read<ExprKind> {
        let word = self.run(|byte| byte.is_ascii_alphabetic() || byte == b'_');
        let range = self.at..self.at + word.len();
        self.at = range.end;
        match word {
            "null" => Ok(ExprKind::Null),
            "true" | "false" => Ok(ExprKind::Bool(word == "true")),
            _ => Err(self
                .error(range, "Invalid JSON keyword", "The only bare words in JSON are true, false and null.")
                .help("put double quotes around text")
                .suggest(&word.to_lowercase(), ["true", "false", "null"])),
        }
    }

    fn number(&mut self) -> Read<ExprKind> {
        let digits = self.run(|byte| matches!(byte, b'0'..=b'9' | b'-' | b'+' | b'.' | b'e' | b'E'));
        let range = self.at..self.at + digits.len();
        self.at = range.end;
        match serde_json::from_str::<serde::de::IgnoredAny>(digits) {
            Ok(_) => Ok(ExprKind::Number(digits.into())),
            Err(_) => Err(self.error(range, "Invalid JSON number", "This cannot be read as a number.")),
        }
    }

    fn string(&mut self) -> Read<ExprKind> {
        let (start, bytes) = (self.at, self.file.text.as_bytes());
        let mut end = start + 1;
        loop {
            match bytes[end..] {
                [b'"', ..] => break end += 1,
                [] | [..0x20, ..] => break,
                [b'\\', b'"' | b'\\', ..] => end += 2,
                _ => end += 1,
            }
        }
        self.at = end;
        let written = &self.file.text[start..end];
        // Half of a surrogate pair is no error to Terraform, and serde_json lets one through only as bytes.
        let lossy = |_| serde_json::from_str::<CString>(written).map(|bytes| bytes.to_string_lossy().into_owned());
        let literal: Text = match serde_json::from_str::<String>(written).or_else(lossy) {
            Ok(text) => text.into(),
            Err(error) => {
                let detail = match error.is_eof() {
                    true => "A string ends on the line where it starts, and holds no tab or other control character.",
                    false => r#"The escapes in JSON are \n, \r, \t, \b, \f, \/, \", \\ and \uNNNN."#,
                };
                return Err(self.error(start..end, "Invalid JSON string", detail));
            }
        };
        // After an escape, positions inside the string lie a little to the left. They stay within it.
        let source = Excerpt { text: &literal, file: self.file.id, offset: start + 1 };
        let template = match literal.contains('{') {
            true => Parser::new(source).whole_template().map_err(|error| vec![error]),
            false => Ok(Expr { kind: ExprKind::String(literal.clone()), span: Span::new(self.file.id, start..end) }),
        };
        let expression = Parser::new(source).whole_expression().ok();
        Ok(ExprKind::JsonString(Box::new(JsonString { literal, template, expression })))
    }
}
