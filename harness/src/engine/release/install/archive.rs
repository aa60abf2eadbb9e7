//! The zip files in which the makers publish their programs.

use std::fs::File;
use std::io::{self, Read};
use std::path::{Path, PathBuf};

use serde_json::Value;
use tfcase_validator::internal::Version;
use zip::ZipArchive;

use super::download::{self, MAX_PROGRAM_BYTES};
use super::{Failure, Progress};
use crate::corpus::release_id::Product;
use crate::engine::release::Program;
use crate::engine::release::plugins::platform;

const HASHICORP: &str = "https://releases.hashicorp.com";
const OPENTOFU_ARCHIVES: &str = "https://github.com/opentofu/opentofu/releases/download";
const OPENTOFU_LIST: &str = "https://get.opentofu.org/tofu/api.json";

/// Downloads a release, and unpacks it only if it has the published sum.
pub(super) fn release(
    product: Product,
    version: &Version,
    mirror: Option<&str>,
    staging: &Path,
    progress: &dyn Progress,
) -> Result<PathBuf, Failure> {
    let folder = match (product, mirror) {
        (Product::Terraform, _) => format!("{}/terraform/{version}", mirror.unwrap_or(HASHICORP)),
        (Product::OpenTofu, Some(mirror)) => format!("{mirror}/opentofu/v{version}"),
        (Product::OpenTofu, None) => format!("{OPENTOFU_ARCHIVES}/v{version}"),
    };
    let sums = download::text(&format!("{folder}/{}_{version}_SHA256SUMS", product.program()))?;
    let published = archive_names(product, &version.to_string()).find_map(|name| Some((sum_of(&name, &sums)?, name)));
    let (sum, name) = published.ok_or_else(|| Failure::Refused(format!("it has no build for {}", platform())))?;

    let archive = staging.join(&name);
    let found = download::to_file(&format!("{folder}/{name}"), &mut File::create(&archive)?, progress)?;
    if !found.eq_ignore_ascii_case(sum) {
        return Err(Failure::Refused(format!("{name} has the SHA-256 sum {found}, but {sum} is published")));
    }
    take_program(&archive, &Program::Release(product), staging)
}

/// The archives that run here, the best first. Apple Silicon runs the Intel builds of the releases from before it.
fn archive_names(product: Product, version: &str) -> impl Iterator<Item = String> {
    let emulated = (platform() == "darwin_arm64").then(|| "darwin_amd64".to_owned());
    [platform()].into_iter().chain(emulated).map(move |it| format!("{}_{version}_{it}.zip", product.program()))
}

fn sum_of<'a>(name: &str, sums: &'a str) -> Option<&'a str> {
    let mut lines = sums.trim_start_matches('\u{feff}').lines().filter_map(|line| line.split_once(char::is_whitespace));
    lines.find(|(_, file)| file.trim().trim_start_matches('*') == name).map(|(sum, _)| sum)
}

/// Copies a program into `staging`, out of its zip file if it is in one. No path in an archive is ever written to.
pub(super) fn take_program(file: &Path, program: &Program, staging: &Path) -> Result<PathBuf, Failure> {
    let place = staging.join("program");
    if file.extension().is_none_or(|extension| extension != "zip") {
        std::fs::copy(file, &place)?;
        return Ok(place);
    }
    let refused = |why: &dyn std::fmt::Display| {
        Failure::Refused(format!("cannot unpack {}: {why}", file.file_name().unwrap_or_default().display()))
    };
    let mut archive = ZipArchive::new(File::open(file)?).map_err(|error| refused(&error))?;
    let entries = 0..archive.len();
    let size_if_named = |index| {
        let entry = archive.by_index_raw(index).ok()?;
        let is_named = entry.enclosed_name()?.to_str()?.starts_with(&program.file_name());
        (is_named && entry.is_file() && entry.size() <= MAX_PROGRAM_BYTES).then(|| (entry.size(), index))
    };
    let (size, index) = entries.filter_map(size_if_named).max().ok_or_else(|| refused(&"it holds no such program"))?;
    let entry = archive.by_index(index).map_err(|error| refused(&error))?;
    io::copy(&mut entry.take(size + 1), &mut File::create(&place)?).map_err(|error| refused(&error))?;
    Ok(place)
}

/// The versions that have an archive for this machine.
pub(super) fn versions(product: Product, mirror: Option<&str>) -> Result<Vec<String>, Failure> {
    let list = download::json(&match (product, mirror) {
        (Product::Terraform, _) => format!("{}/terraform/index.json", mirror.unwrap_or(HASHICORP)),
        (Product::OpenTofu, Some(mirror)) => format!("{mirror}/opentofu/api.json"),
        (Product::OpenTofu, None) => OPENTOFU_LIST.into(),
    })?;
    fn items(list: &Value) -> impl Iterator<Item = &Value> {
        list.as_array().into_iter().flatten()
    }
    let releases: Vec<(&str, Vec<&Value>)> = match product {
        Product::Terraform => (list["versions"].as_object().into_iter().flatten())
            .map(|(version, release)| (&**version, items(&release["builds"]).map(|it| &it["filename"]).collect()))
            .collect(),
        Product::OpenTofu => items(&list["versions"])
            .filter_map(|release| Some((release["id"].as_str()?, items(&release["files"]).collect())))
            .collect(),
    };
    let runs_here = |(version, files): &(&str, Vec<&Value>)| {
        archive_names(product, version).any(|name| files.iter().any(|file| **file == name))
    };
    Ok(releases.into_iter().filter(runs_here).map(|(version, _)| version.into()).collect())
}
