//! The addresses in `given`.

/// What an address names.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum GivenKind {
    DataSource,
    Resource,
    ModuleCall,
}

/// Nothing, unless the whole text is an address.
pub(crate) fn given_kind(address: &str) -> Option<GivenKind> {
    given_blocks(address)?.pop().map(|(kind, _)| kind)
}

/// The kind and labels of each block on the way: the module calls, and then what the address names.
pub(crate) fn given_blocks(address: &str) -> Option<Vec<(GivenKind, Vec<&str>)>> {
    let names = names_in(address)?;
    let (mut rest, mut blocks) = (&names[..], Vec::new());
    while let ["module", name, inner @ ..] = rest {
        blocks.push((GivenKind::ModuleCall, vec![*name]));
        rest = inner;
    }
    match rest {
        [] => {}
        ["data", _, _] => blocks.push((GivenKind::DataSource, rest[1..].into())),
        ["data" | "var" | "local" | "output", _] => return None,
        [_, _] => blocks.push((GivenKind::Resource, rest.into())),
        _ => return None,
    }
    Some(blocks)
}

/// The names between the dots, without their instance keys.
fn names_in(mut rest: &str) -> Option<Vec<&str>> {
    let mut names = Vec::new();
    loop {
        let (name, after) = rest.split_at(rest.find(['.', '[']).unwrap_or(rest.len()));
        if name.is_empty() || !name.chars().all(|c| c.is_alphanumeric() || c == '_' || c == '-') {
            return None;
        }
        names.push(name);
        rest = match after.strip_prefix('[').map_or(Some(after), after_key)? {
            "" => return Some(names),
            after => after.strip_prefix('.')?,
        };
    }
}

/// What follows `0]` or `"a"]`.
fn after_key(text: &str) -> Option<&str> {
    let mut values = serde_json::Deserializer::from_str(text).into_iter::<serde_json::Value>();
    values.next()?.ok().filter(|key| key.is_u64() || key.is_string())?;
    text[values.byte_offset()..].strip_prefix(']')
}

#[cfg(test)]
mod tests {
    use super::GivenKind::{DataSource, ModuleCall, Resource};
    use super::given_kind;

    #[test]
    fn an_address_is_read_to_its_end() {
        for (address, kind) in [
            ("data.a_b.c", Some(DataSource)),
            (r#"module.m["a.b]"].module.n[0].data.a_b.c["\""]"#, Some(DataSource)),
            ("module.data.a_b.c[10]", Some(Resource)),
            ("module.m.module.n[1]", Some(ModuleCall)),
            ("", None),
            ("data.a_b", None),
            ("var.a", None),
            ("a_b.c.id", None),
            ("a_b.c[-1]", None),
            ("a_b.c[0]\n}", None),
        ] {
            assert_eq!(given_kind(address), kind, "{address}");
        }
    }
}
