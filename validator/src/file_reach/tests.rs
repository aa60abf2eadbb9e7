use super::{Renderers, may_read_outside};

const ALL: Renderers = Renderers { templatestring: true, template_file: true };

fn leaves(files: &[(&str, &str)]) -> bool {
    may_read_outside(files.iter().map(|(path, text)| (*path, text.as_bytes())), ALL)
}

fn value_leaves(value: &str) -> bool {
    let main = format!(
        "variable \"unset\" {{}}\nvariable \"key\" {{ default = \"~/.ssh/id\" }}\n\
         locals {{\n near = \"data\"\n far = \"..\"\n circle = \"a${{local.circle}}\"\n a = {value}\n}}\n"
    );
    leaves(&[("main.tf", &main), ("ok.tftpl", "${file(\"a\")}"), ("bad.tftpl", "${file(name)}")])
}

#[test]
fn a_path_that_is_known_to_stay_inside_is_allowed() {
    for value in [
        r#"file("a/../b")"#,
        r#"filemd5("${path.module}/${local.near}/a")"#,
        r#"file(true ? "a" : local.near)"#,
        r#"file("${var.unset}/a")"#,
        r#"fileset("data", "**/*.txt")"#,
        r#"templatefile("ok.tftpl", {})"#,
        r#"templatestring(local.near, {})"#,
        r#""see file(/etc/a)" # file("/etc/a")"#,
    ] {
        assert!(!value_leaves(value), "{value}");
    }
}

#[test]
fn any_other_path_is_not() {
    for value in [
        r#"file("/etc/a")"#,
        r#"core::fileexists("a/../../b")"#,
        r#"file("C:/a")"#,
        r#"file("\u002fetc")"#,
        r#"file(var.key)"#,
        r#"file("${local.far}/a")"#,
        r#"file("${path.module}./a")"#,
        r#"file(local.circle)"#,
        r#"file(base64decode("L2V0Yw=="))"#,
        r#"file(["/etc/a"]...)"#,
        r#"fileset(".", "../*")"#,
        r#"[for path in [{ module = "/etc" }] : file("${path.module}/a")]"#,
        r#""%{ for local in [] }${file(local.near)}%{ endfor }""#,
        r#"{ (file("/a")) = 1 }"#,
        r#"local.near[file("/a")]"#,
        r#"templatefile("bad.tftpl", { name = "/etc/a" })"#,
        r#"templatefile("BAD.tftpl", {})"#,
        r#"templatestring(upper(local.near), {})"#,
        r#""\u0024{file(\"/etc/a\")}""#,
    ] {
        assert!(value_leaves(value), "{value}");
    }
}

#[test]
fn a_variable_has_every_value_that_it_is_given() {
    let child = ("m/a.tf", "variable \"p\" {}\noutput \"a\" { value = file(var.p) }\n");
    assert!(!leaves(&[child, ("a.tf", "module \"m\" { p = var.p }\nmodule \"n\" { p = \"a\" }\n")]));
    assert!(leaves(&[child, ("a.tf", "module \"m\" { p = \"/a\" }\n")]));
    assert!(leaves(&[child, ("a.auto.tfvars.json", r#"{"p": "/a"}"#)]));
    assert!(leaves(&[child, ("a.tf.json", r#"{"module": {"m": {"p": "/a"}}}"#)]));
    assert!(!leaves(&[("m/a.tf", "locals { a = file(\"${path.module}/../a\") }")]));
}

#[test]
fn other_syntaxes_and_other_renderers_are_searched() {
    for (path, text, expected) in [
        ("a.tf.json", r#"{"locals": {"a": "${\u0066ile(\"/a\")}"}}"#, true),
        ("a.tf.json", r#"{"locals": {"a": "${file(\"${path.module}/a\")}"}}"#, false),
        ("a.tf", "locals { \"a\" = \"${file(\"a\")}\" }", false),
        ("a.tf", "locals { \"a\" = \"${file /**/ (\"/a\")}\" }", true),
        ("a.tf", r#"locals { "a" = "\044{\x66ile(\"/a\")}" }"#, true),
        ("a.tf", "resource a b {\n dynamic path {\n content { a = file(path.root) }\n }\n}", true),
        ("a.tf", "data \"template_file\" \"a\" { template = \"hello\" }", false),
        ("a.tf", "data \"template_file\" \"a\" { template = base64decode(\"\") }", true),
        ("a.tf", "# ${file(\"/a\")}\nlocals { a = templatefile(\"a.tf\", {}) }", true),
        ("notes.md", "file(\"/a\")", false),
    ] {
        assert_eq!(leaves(&[(path, text)]), expected, "{text}");
    }
}
