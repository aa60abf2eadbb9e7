//! Lists the archives in `schemas/`, so that adding a file there is all it takes to embed it.
//! A file is named `[NAMESPACE+]NAME@VERSION.zst`. It is read here, and not each time that a program starts.

use std::fmt::Write;
use std::path::PathBuf;
use std::{env, fs};

fn main() -> Result<(), Box<dyn std::error::Error>> {
    println!("cargo::rerun-if-changed=schemas");
    let mut rows = String::new();
    for (folder, is_slice) in [("whole", false), ("slices", true)] {
        let entries = fs::read_dir(format!("schemas/{folder}"))?;
        let mut files = entries.map(|entry| Ok(entry?.file_name())).collect::<std::io::Result<Vec<_>>>()?;
        files.sort();
        for file in files.iter().filter_map(|file| file.to_str()) {
            let Some(stem) = file.strip_suffix(".zst") else { continue };
            let (name, version) = stem.split_once('@').unwrap_or((stem, ""));
            let (namespace, name) = name.split_once('+').map_or((None, name), |(first, last)| (Some(first), last));
            let numbers = version.split_terminator('.').map(str::parse).collect::<Result<Vec<u64>, _>>()?;
            let version = (!numbers.is_empty()).then_some(numbers);
            let path = format!("/schemas/{folder}/{file}");
            let bytes = format!("include_bytes!(concat!(env!(\"CARGO_MANIFEST_DIR\"), {path:?}))");
            writeln!(rows, "({namespace:?}, {name:?}, {version:?}, {is_slice}, {bytes}),")?;
        }
    }
    Ok(fs::write(PathBuf::from(env::var("OUT_DIR")?).join("schemas.rs"), format!("&[{rows}]"))?)
}
