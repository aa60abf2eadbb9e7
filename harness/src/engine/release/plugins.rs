//! Provider programs: finding them in a user's mirror, and laying out the only ones that `init` may see.

use std::env::consts::{ARCH, EXE_SUFFIX, OS};
use std::io;
use std::path::{Path, PathBuf};
use std::sync::LazyLock;

use regex::Regex;
use tfcase_validator::internal::Version;

use crate::corpus::release_id::ProviderName;

/// One version of a provider, on disk.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(super) struct Plugin {
    pub name: ProviderName,
    pub version: Version,
    /// The program, or the zip file that `terraform providers mirror` leaves.
    pub path: PathBuf,
    /// For a build of the user's own, the versions under which `init` finds it.
    pub poses_as: Vec<Version>,
}

impl Plugin {
    pub(super) fn is_packed(&self) -> bool {
        self.path.extension().is_some_and(|extension| extension == "zip")
    }

    /// Adds it to a folder for `init -plugin-dir`. Releases before 0.13 want a flat one.
    pub(super) fn offer(&self, folder: &Path, flat: bool) -> io::Result<()> {
        let versions = if self.poses_as.is_empty() { std::slice::from_ref(&self.version) } else { &self.poses_as };
        versions.iter().try_for_each(|version| self.offer_as(version, folder, flat))
    }

    fn offer_as(&self, version: &Version, folder: &Path, flat: bool) -> io::Result<()> {
        let name = self.name.as_str();
        let program = format!("terraform-provider-{name}_v{version}{EXE_SUFFIX}");
        match (flat, self.is_packed()) {
            (true, true) => Ok(()),
            (true, false) => stand_in(&self.path, &folder.join(program)),
            (false, packed) => self.name.addresses().iter().try_for_each(|address| {
                if packed {
                    let zip = format!("{address}/terraform-provider-{name}_{version}_{}.zip", platform());
                    link(&self.path, &folder.join(zip))
                } else {
                    stand_in(&self.path, &folder.join(format!("{address}/{version}/{}/{program}", platform())))
                }
            }),
        }
    }
}

/// `init` and `validate` each hash every provider, which takes seconds for aws. A script that starts it is hashed at once.
#[cfg(unix)]
fn stand_in(program: &Path, place: &Path) -> io::Result<()> {
    use std::os::unix::ffi::OsStrExt;
    use std::os::unix::fs::PermissionsExt;

    let quoted = program.as_os_str().as_bytes().split(|byte| *byte == b'\'').collect::<Vec<_>>().join(&b"'\\''"[..]);
    place.parent().map_or(Ok(()), std::fs::create_dir_all)?;
    std::fs::write(place, [b"#!/bin/sh\nexec '", &quoted[..], b"'\n"].concat())?;
    std::fs::set_permissions(place, std::fs::Permissions::from_mode(0o700))
}

#[cfg(not(unix))]
use link as stand_in;

fn link(file: &Path, place: &Path) -> io::Result<()> {
    place.parent().map_or(Ok(()), std::fs::create_dir_all)?;
    std::fs::hard_link(file, place).or_else(|_| std::fs::copy(file, place).map(drop))
}

/// This machine, as Go names it.
pub(super) fn platform() -> String {
    let arch = match ARCH {
        "x86_64" => "amd64",
        "aarch64" => "arm64",
        "x86" => "386",
        other => other,
    };
    format!("{}_{arch}", if OS == "macos" { "darwin" } else { OS })
}

/// The providers for this machine in a file-system mirror: packed, unpacked, or the flat folder of 0.12.
pub(super) fn in_mirror(folder: &Path) -> io::Result<Vec<Plugin>> {
    static LAYOUTS: LazyLock<[Regex; 3]> = LazyLock::new(|| {
        let (address, platform) = (r"(?<name>[^/]+/[^/]+/[^/]+)", platform());
        [
            format!(r"(?:^|/){address}/(?<version>[^/]+)/{platform}/terraform-provider-[^/]+$"),
            format!(r"(?:^|/){address}/terraform-provider-[^/_]+_(?<version>[^/_]+)_{platform}\.zip$"),
            format!(r"^(?:{platform}/)?terraform-provider-(?<name>[^/_]+)_v(?<version>[^/_]+?)(?:_x\d)?(?:\.exe)?$"),
        ]
        .map(|layout| Regex::new(&layout).expect("the pattern is well formed"))
    });
    let folder = std::path::absolute(folder)?;
    std::fs::read_dir(&folder)?;
    let files = ignore::WalkBuilder::new(&folder).standard_filters(false).follow_links(true).max_depth(Some(8)).build();
    let read = |path: PathBuf| {
        let inner = path.strip_prefix(&folder).ok()?.to_str()?.replace('\\', "/");
        let found = LAYOUTS.iter().find_map(|layout| layout.captures(&inner))?;
        Some(Plugin {
            name: found["name"].parse().ok()?,
            version: Version::parse_whole(&found["version"]).ok()?,
            poses_as: Vec::new(),
            path,
        })
    };
    let mut plugins: Vec<Plugin> =
        files.flatten().map(ignore::DirEntry::into_path).filter(|path| path.is_file()).filter_map(read).collect();
    plugins.sort();
    Ok(plugins)
}

#[cfg(test)]
mod tests {
    use super::{in_mirror, platform};

    #[test]
    fn every_layout_of_a_mirror_is_read() {
        let (mirror, here) = (tempfile::tempdir().unwrap(), platform());
        for path in [
            format!("registry.terraform.io/hashicorp/aws/6.46.0/{here}/terraform-provider-aws_v6.46.0_x5"),
            format!("registry.terraform.io/hashicorp/aws/6.46.0/{here}/LICENSE.txt"),
            "registry.terraform.io/hashicorp/aws/5.0.0/plan9_mips/terraform-provider-aws_v5.0.0".into(),
            format!("tf.example.com/acme/widget/terraform-provider-widget_0.3.1_{here}.zip"),
            "terraform-provider-null_v2.1.2_x4".into(),
        ] {
            crate::corpus::atomic::write(&mirror.path().join(path), "").unwrap();
        }
        let plugins = in_mirror(mirror.path()).unwrap();
        let found: Vec<_> = plugins.iter().map(|it| format!("{} {}", it.name, it.version)).collect();
        assert_eq!(found, ["aws 6.46.0", "null 2.1.2", "tf.example.com/acme/widget 0.3.1"]);
    }
}
