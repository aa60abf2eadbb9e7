//! The leaves of random expressions, by sort: known, null, unknown, partly known and marked.

#[rustfmt::skip]
pub(crate) const SORTS: &[(&str, &[&str])] = &[
    ("string", &[
        r#""""#, r#""a""#, r#""b""#, r#""a""#, r#""1""#, r#""-2.5""#, r#""true""#, r#""a,b""#, r#"" hello wörld_x-y ""#,
        r#""one\ntwo\n""#, r#""e\u0301ß👍🏽ǆ""#, r#""<\"&\t>""#, r#""ff""#, r#""a/b.c/""#, "var.text", "var.text",
        r#""ab-${var.text}""#, "tostring(null)", r#"sensitive("a")"#, "sensitive(var.text)",
    ]),
    ("number", &[
        "0", "1", "1", "2", "3", "-1", "-3", "0.5", "1.5", "0.1", "10", "255", "1e20", "-1e-7", "1/0", "var.number",
        "var.number", "length(var.texts)", "tonumber(null)", "sensitive(1)", r#""2""#, "pow(2, 0.5)",
    ]),
    ("small", &["0", "0", "1", "1", "2", "2", "3", "4", "8", "16", "-1", "0.5", "var.number", "sensitive(1)"]),
    ("bool", &["true", "false", "true", "false", "var.flag", "var.flag", "tobool(null)", r#""true""#, "sensitive(true)"]),
    ("strings", &[
        "[]", r#"["a"]"#, r#"["a", "b"]"#, r#"["b", "", "a", "b"]"#, r#"tolist(["a", "b"])"#, r#"["a", null]"#,
        r#"["a", var.text]"#, "var.texts", r#"[sensitive("a"), "b"]"#, r#"sensitive(["a", "b"])"#, r#"split(",", "1,2")"#,
    ]),
    ("list", &[
        "[]", "[1]", "[1, 2, 3]", r#"[1, "a"]"#, r#"["a", "b"]"#, "[true, false]", "[true, 1]", "[null]", "[null, 1]",
        "[[1], [2, 3]]", r#"[[], "a"]"#, r#"[{ a = 1 }, { a = "x" }]"#, r#"[{ a = 1 }, { a = 2, b = [] }]"#,
        r#"[{ a = null }, { a = [1] }]"#, "tolist([])", "tolist([1, 2])", r#"tolist([{ a = "x", b = 1 }])"#,
        "tolist([[1], [2, 3]])", "tolist(null)", "range(0)", "[var.any]", "[var.any, 1]", "[var.number, 1]",
        "[var.flag, true]", "[var.texts, []]", "var.texts", "var.numbers", "var.anys", "var.rows", "var.pair",
        "[sensitive(1), 2]", "sensitive([1, 2])", "sensitive(var.texts)", "sensitive(var.pair)",
    ]),
    ("set", &[
        "toset([])", r#"toset(["b", "a"])"#, "toset([10, 9, 1])", r#"toset(["a", var.text])"#, "toset([var.text])",
        "toset([[2], [1, 0], [10]])", r#"toset([{ a = "y" }, { a = "x" }])"#, r#"toset([null, "a"])"#, "toset(null)",
        "var.names", r#"toset([sensitive("a")])"#, r#"["a", "c"]"#, "[1, 2]", "toset([true, false])",
    ]),
    ("map", &[
        "{}", "{ a = 1 }", r#"{ a = "x", b = 2 }"#, r#"{ b = "y", c = "z" }"#, r#"{ a = ["x", "y"], b = ["x"] }"#,
        "{ a = { b = 1 }, b = {} }", "{ a = null }", "{ a = 1, b = [] }", "{ a = var.text }", "{ a = var.any, b = 1 }",
        "tomap({})", "tomap({ a = 1, b = 2 })", r#"tomap({ a = "x" })"#, "tomap({ a = [1] })", "tomap(null)", "var.tags",
        "var.groups", "var.row", r#"{ a = sensitive("x"), b = 1 }"#, "sensitive({ a = 1 })", "sensitive(var.tags)",
        "sensitive(var.row)", r#"{ "a b" = 1, "1" = true }"#,
    ]),
    ("odd", &["null", "null", "var.any", "var.any", "sensitive(null)", "sensitive(var.any)", "true ? null : { a = 1 }"]),
    ("key", &[r#""a""#, r#""a""#, r#""b""#, r#""z""#, "1", "var.text", r#"sensitive("a")"#]),
    ("type", &[
        "string", "string", "number", "bool", "any", "any", "list(<type>)", "list(<type>)", "set(<type>)", "map(<type>)",
        "map(<type>)", "tuple([<type>, <type>])", "object({ a = <type> })", "object({ a = <type>, b = optional(<type>) })",
        r#"object({ c = optional(string, "x") })"#,
    ]),
    ("cidr", &[
        r#""10.0.0.0/16""#, r#""10.1.2.3/24""#, r#""192.168.000.0/30""#, r#""172.16.0.0/12""#, r#""fd00:1:0:0::/56""#,
        r#""10.0.0.0""#, r#""10.0.0.256/8""#, r#""10.0.0.0/33""#, r#""255.255.255.0/24""#, "var.text",
    ]),
    ("time", &[
        r#""2024-02-29T23:59:59Z""#, r#""2001-09-09T01:06:04.25-07:30""#, r#""1999-12-31T12:00:00+01:00""#,
        r#""2023-02-29T00:00:00Z""#, r#""2024-01-01""#, r#""2024-01-01 00:00:00Z""#, "var.text",
    ]),
    ("path", &[
        r#""data/a.txt""#, r#""${path.module}/data/b.json""#, r#""data/deep/../a.txt""#, r#""data""#, r#""data/none""#,
        r#""data/deep/c.txt""#, "var.text", r#"sensitive("data/a.txt")"#,
    ]),
    ("template", &[
        r#""data/greeting.tftpl""#, r#""data/bare.tftpl""#, r#""data/loop.tftpl""#, r#""data/broken.tftpl""#,
        r#""data/a.txt""#, r#""data/none""#, "var.text",
    ]),
    ("glob", &[
        r#""*""#, r#""**""#, r#""**/*.txt""#, r#""*.{txt,json}""#, r#""deep/?.txt""#, r#""[a-b].*""#, r#""[""#, r#""*/*""#,
    ]),
    ("base", &[r#""aGk=""#, r#""aGk""#, r#""/w==""#, r#""w6k=""#, r#""aABpAA==""#, r#""""#, r#""aG\nk=""#, "var.text"]),
    ("charset", &[
        r#""UTF-8""#, r#""utf-16""#, r#""UTF-16LE""#, r#""ISO-8859-1""#, r#""windows-1252""#, r#""US-ASCII""#, r#""utf8""#,
        r#""ISO-8859-15""#, "var.text",
    ]),
    ("namespace", &[r#""dns""#, r#""url""#, r#""oid""#, r#""x500""#, r#""743ac3c0-3bf7-4a5b-9e6c-59360447c757""#]),
    ("textduration", &["1h", "30m", "1.5s", "24h", "100ms", "-", "1d", "0"]),
    ("textdate", &[
        "YYYY", "YY", "MMM", "M", "DD", "EEEE", "hh", "H", "aa", "mm", "s", "Z", "ZZZ", "-", " ", ":", "'at'", "'", "T",
    ]),
    ("textformat", &[
        "%s", "%s", "%d", "%v", "%#v", "%q", "%t", "%f", "%.2f", "%+08.1e", "%g", "%.3G", "%-5s", "%05d", "%#x", "%b", "%.1s",
        "%[1]v", "%[2]s", "%%", "a-", "%", "%6v",
    ]),
    ("textregex", &[
        "a", "b", ".", "*", "+", "?", "|", "^", "$", "(a)", "(.)", "(?P<n>\\\\w+)", "(?:l|o)", "(?i)", "[a-f]", "[^,]", "[",
        "]", "(", ")", "{2}", "{1,}", "{", "\\\\d", "\\\\s", "\\\\W", "\\\\b", "\\\\.", "\\\\pL", "[[:upper:]]", "\\\\", "-",
        "(?=a)", "(?m)", "(?s:.)",
    ]),
    ("search", &[r#""/(a)|l+/""#, r#""/^./""#, r#""/\\s*/""#, r#""/(?P<n>.)$/""#, r#""/(/""#, r#""a""#, r#""""#, r#""/""#]),
    ("textreplacement", &["x", "$1", "$${1}", "$n", "$$ ", "$0", "-"]),
    ("textjson", &[
        "1", "-0.5e1", "null", "true", r#"\"a\""#, r#"\"\\u00e9\\n\""#, "[", "]", "[1,[]]", r#"{\"a\":"#, "}", ",", " ",
        r#"{\"a\":1,\"b\":[null]}"#, "${var.text}",
    ]),
    ("textyaml", &[
        r"a: 1\n", r"b: [x, 2.5, ~]\n", r"- yes\n", r"- {a: 0x1f}\n", r"c:\n", r"  d: 'e'\n", r"e: &x {f: 010}\n", r"g: *x\n",
        r"<<: *x\n", r"h: |\n  text\n", r"i: >-\n  text", r"---\n", "2001-02-03", "!!str ", "[", ": ", r"\t", "# note", "a",
        r#"\"q\\n\""#, r"j: 1\r\n",
    ]),
    ("textcsv", &[r"a,b\n", r"1,2\n", r"x,\r\n", r#"\"p,\"\"q\""#, ",", r"\n", "c", r#"\""#]),
    ("textvariables", &[r"a = 1\n", r#"b = [\"x\", {}]\n"#, r"c = d\n", r"e {}\n", "f ="]),
];
