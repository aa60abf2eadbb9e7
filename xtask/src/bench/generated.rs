//! Corpora and modules of any size.

use std::fs;

use tempfile::TempDir;

type Generator = fn(usize) -> anyhow::Result<TempDir>;

/// Modules that grow in one way each.
pub(super) const GROWING: [(&str, Generator); 3] =
    [("resources", resources), ("locals in a chain", locals), ("module calls", calls)];

/// Small modules that plan this many instances.
pub(super) const EXPANDING: [(&str, Generator); 3] = [
    ("instances of a resource", counted),
    ("instances that read another's", paired),
    ("instances in nested modules", nested),
];

fn folder(files: impl IntoIterator<Item = (String, String)>) -> anyhow::Result<TempDir> {
    let root = tempfile::tempdir()?;
    for (path, text) in files {
        let path = root.path().join(path);
        fs::create_dir_all(path.parent().unwrap_or(root.path()))?;
        fs::write(path, text)?;
    }
    Ok(root)
}

/// Half the cases use aws. Half of each half hold a mistake, and a `fixed` variant that is run too.
pub(super) fn corpus(count: usize) -> anyhow::Result<TempDir> {
    const AWS: [(&str, &str); 4] = [
        ("aws_s3_bucket", "bucket"),
        ("aws_launch_template", "image_id"),
        ("aws_security_group", "name"),
        ("aws_vpc", "cidr_block"),
    ];
    folder((0..count).map(|n| {
        let (kind, argument) = if n % 2 == 0 { AWS[n / 4 % AWS.len()] } else { ("terraform_data", "input") };
        let config = |indent: &str, argument: &str| {
            let text = format!(
                "variable \"name\" {{\n  type = string\n}}\nresource \"{kind}\" \"r{n}\" {{\n  \
                 {argument} = \"${{lower(var.name)}}-{n}\"\n}}\noutput \"id\" {{\n  value = {kind}.r{n}.id\n}}"
            );
            text.lines().map(|line| format!("{indent}{line}\n")).collect::<String>()
        };
        let case = if n % 4 < 2 {
            format!("config: |\n{}expect: []\n", config("  ", argument))
        } else {
            let (wrong, fixed) = (config("  ", &format!("{argument}z")), config("    ", argument));
            format!("config: |\n{wrong}expect:\n  - code: unsupported-argument\nfixed:\n  main.tf: |\n{fixed}")
        };
        (format!("cases/area{}/case{n}.yaml", n % 20), format!("title: Case {n}\n{case}"))
    }))
}

pub(super) fn without_providers() -> anyhow::Result<TempDir> {
    locals(1)
}

fn module(first: &str, count: usize, item: impl Fn(usize) -> String) -> (String, String) {
    ("main.tf".into(), std::iter::once(first.into()).chain((1..=count).map(item)).collect())
}

fn resources(count: usize) -> anyhow::Result<TempDir> {
    folder([module("resource \"aws_vpc\" \"r0\" {}\n", count, |n| {
        format!("resource \"aws_vpc\" \"r{n}\" {{\n  tags = {{ after = aws_vpc.r{}.id }}\n}}\n", n - 1)
    })])
}

fn locals(count: usize) -> anyhow::Result<TempDir> {
    folder([module("locals {\n  n0 = 0\n}\n", count, |n| format!("locals {{\n  n{n} = local.n{} + 1\n}}\n", n - 1))])
}

fn calls(count: usize) -> anyhow::Result<TempDir> {
    let call = |n: usize, input: &str| format!("module \"m{n}\" {{\n  source = \"./step\"\n  before = {input}\n}}\n");
    let step = "variable \"before\" {\n  type = number\n}\noutput \"after\" {\n  value = var.before + 1\n}\n";
    let root = module(&call(0, "0"), count - 1, |n| call(n, &format!("module.m{}.after", n - 1)));
    folder([root, ("step/main.tf".into(), step.into())])
}

fn subnets(count: impl std::fmt::Display) -> String {
    format!(
        "resource \"aws_subnet\" \"a\" {{\n  count = {count}\n  vpc_id = \"vpc-1\"\n  \
         tags = {{ Name = \"a-${{count.index}}\" }}\n}}\n"
    )
}

fn counted(count: usize) -> anyhow::Result<TempDir> {
    folder([("main.tf".into(), subnets(count))])
}

fn paired(count: usize) -> anyhow::Result<TempDir> {
    let readers = "resource \"terraform_data\" \"b\" {\n  for_each = { for i, it in aws_subnet.a : it.tags.Name => i }\n  \
                   input = aws_subnet.a[each.value].id\n}\n";
    folder([("main.tf".into(), subnets(count / 2) + readers)])
}

/// Each level of calls has ten instances.
fn nested(count: usize) -> anyhow::Result<TempDir> {
    let depth = count.ilog10() as usize - 1;
    let call = "module \"m\" {\n  source = \"./m\"\n  count = 10\n}\n";
    folder(
        (0..=depth)
            .map(|level| ("m/".repeat(level) + "main.tf", if level < depth { call.into() } else { subnets(10) })),
    )
}
