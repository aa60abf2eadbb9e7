//! `tfcase engines` with the makers' archives and with mirrors, all on loopback.

use std::collections::HashMap;
use std::io::{Cursor, Write};

use serde_json::json;
use sha2::{Digest, Sha256};

use super::*;
use crate::sandbox::{BINARY, Ran, VALID};
use crate::server::Server;

pub(super) fn platform() -> String {
    let arch = std::env::consts::ARCH.replace("x86_64", "amd64").replace("aarch64", "arm64");
    format!("{}_{arch}", std::env::consts::OS.replace("macos", "darwin"))
}

fn zipped(files: &[(&str, &str)]) -> Vec<u8> {
    let mut archive = zip::ZipWriter::new(Cursor::new(Vec::new()));
    for (name, text) in files {
        archive.start_file(*name, zip::write::SimpleFileOptions::default()).unwrap();
        archive.write_all(text.as_bytes()).unwrap();
    }
    archive.finish().unwrap().into_inner()
}

/// The files of a release mirror, by path, for releases that are these scripts.
pub(super) fn mirror_of(releases: &[(&str, &str, String)]) -> HashMap<String, Vec<u8>> {
    let (mut files, mut terraform, mut tofu) = (HashMap::new(), json!({}), Vec::new());
    for (program, version, body) in releases {
        let name = format!("{program}_{version}_{}.zip", platform());
        let folder = if *program == "tofu" {
            tofu.push(json!({"id": version, "files": [name]}));
            format!("/opentofu/v{version}")
        } else {
            terraform[version] = json!({"builds": [{"filename": name}]});
            format!("/terraform/{version}")
        };
        let script = format!("#!/bin/sh\nPATH=/usr/bin:/bin\n{body}\n");
        let archive =
            zipped(&[("LICENSE.txt", "-"), (&format!("../{program}"), &script.repeat(2)), (program, &script)]);
        let sum: String = Sha256::digest(&archive).iter().map(|byte| format!("{byte:02x}")).collect();
        files.insert(
            format!("{folder}/{program}_{version}_SHA256SUMS"),
            format!("00  other.zip\r\n{sum}  {name}\r\n").into(),
        );
        files.insert(format!("{folder}/{name}"), archive);
    }
    terraform["0.1.0"] = json!({"builds": [{"filename": "terraform_0.1.0_plan9_mips.zip"}]});
    files.insert("/terraform/index.json".into(), json!({"versions": terraform}).to_string().into());
    files.insert("/opentofu/api.json".into(), json!({"versions": tofu}).to_string().into());
    files
}

pub(super) fn serve(files: HashMap<String, Vec<u8>>) -> Server {
    Server::answering(move |path, _| {
        let (status, body) = files.get(path).map_or(("404 Not Found", &[][..]), |body| ("200 OK", body));
        let head = format!("HTTP/1.1 {status}\r\nConnection: close\r\nContent-Length: {}\r\n\r\n", body.len());
        Some([head.as_bytes(), body].concat())
    })
}

/// Runs the binary with the server as both its mirrors.
pub(super) fn mirrored(sandbox: &Sandbox, server: &Server, arguments: &str) -> Ran {
    let mut command = sandbox.command(BINARY);
    command.envs(["TFCASE_RELEASE_MIRROR", "TFCASE_NETWORK_MIRROR"].map(|name| (name, format!("{}/", server.url))));
    Ran::of(command.env("NO_PROXY", "127.0.0.1").args(arguments.split(' ')))
}

fn empty_cache() -> Sandbox {
    Sandbox::with(&[("cases/a/b.yaml", VALID), ("engines.yaml", ENGINES)])
}

#[test]
fn both_products_are_listed_installed_and_run() {
    let releases = [("terraform", "1.2.0"), ("terraform", "1.10.3"), ("tofu", "1.9.1")];
    let (sandbox, server) = (empty_cache(), serve(mirror_of(&releases.map(|(it, at)| (it, at, ACCEPTS.into())))));
    mirrored(&sandbox, &server, "engines install terraform@1.2.0 opentofu@1.9.1").exits(0).says("2 packages newly");
    sandbox.tfcase("run --engine terraform@1.2.0 --engine opentofu@1.9.1").exits(0).says("2 passed");
    assert_eq!(mirrored(&sandbox, &server, "engines available terraform").stdout, "1.2.0  (installed)\n1.10.3\n");
    let listed = mirrored(&sandbox, &server, "engines available opentofu --json").json();
    assert_eq!(listed, json!([{"version": "1.9.1", "installed": true}]));

    mirrored(&sandbox, &server, "engines install terraform@1.10.0").exits(2).says("SHA256SUMS: the server has no such");
    let ran = mirrored(&sandbox, &server, "engines install --nearest terraform@1.10.0").exits(0);
    ran.says("terraform@1.10.3 is the nearest to terraform@1.10.0").says("1 package newly");
}

#[test]
fn an_archive_with_another_sum_leaves_nothing() {
    let mut files = mirror_of(&[("terraform", "1.2.0", ACCEPTS.into()), ("terraform", "1.1.0", ACCEPTS.into())]);
    files.insert(format!("/terraform/1.2.0/terraform_1.2.0_{}.zip", platform()), zipped(&[("terraform", "other")]));
    files.insert("/terraform/1.1.0/terraform_1.1.0_SHA256SUMS".into(), "00  other.zip\n".into());
    let (sandbox, server) = (empty_cache(), serve(files));
    mirrored(&sandbox, &server, "engines install terraform@1.2.0").exits(2).says("has the SHA-256 sum");
    mirrored(&sandbox, &server, "engines install terraform@1.1.0").exits(2).says("it has no build for");
    assert_eq!(std::fs::read_dir(sandbox.path("../cache/packages")).unwrap().count(), 0);
}

#[test]
fn a_proxy_is_used_and_a_password_is_not_shown() {
    let (sandbox, server, proxy) = (empty_cache(), serve(HashMap::new()), serve(HashMap::new()));
    let mirror = server.url.replace("//", "//me:hidden@");
    let mut command = sandbox.command(BINARY);
    command.args(["engines", "install", "terraform@1.2.0", "--release-mirror", &mirror]);
    command.env_remove("NO_PROXY").env_remove("no_proxy").env("ALL_PROXY", &proxy.url);
    Ran::of(&mut command).exits(2).says(&format!("cannot get {}/terraform", server.url)).omits("hidden");
    assert!(server.requests.lock().unwrap().is_empty() && proxy.requests.lock().unwrap().len() == 1);
}

#[test]
fn a_release_is_installed_to_fetch_a_provider() {
    let init = "d=$TF_DATA_DIR/providers/x; mkdir -p $d; cat main.tf.json $TF_CLI_CONFIG_FILE >$d/terraform-provider-widget_v1";
    let mut files = mirror_of(&[("terraform", REFERENCE, init.into())]);
    files.insert("/tf.example.com/acme/widget/index.json".into(), r#"{"versions": {"1.2.0": {}}}"#.into());
    let (sandbox, server) = (empty_cache(), serve(files));
    let ran = mirrored(&sandbox, &server, "engines install --nearest tf.example.com/acme/widget@1.0.0");
    ran.exits(0).says("installing terraform 1.2.0");
    let asked =
        sandbox.read("../cache/packages/terraform-provider-tf.example.com+acme+widget/1.2.0/terraform-provider-widget");
    for part in [r#""tf.example.com/acme/widget""#, r#""= 1.2.0""#, &format!("url = \"{}/\"", server.url)] {
        assert!(asked.contains(part), "{asked}");
    }
    sandbox.tfcase("engines remove --unused").exits(0).says("removed tf.example.com/acme/widget 1.2.0");
}

#[test]
fn a_provider_is_unpacked_from_a_folder() {
    let sandbox = empty_cache();
    let archive = format!("m/registry.terraform.io/acme/widget/terraform-provider-widget_1.2.0_{}.zip", platform());
    sandbox.write(&archive, zipped(&[("terraform-provider-widget_v1.2.0", "program")]));
    sandbox.tfcase("engines install acme/widget@1.2.0 --provider-mirror m").exits(0);
    assert_eq!(
        sandbox.read("../cache/packages/terraform-provider-acme+widget/1.2.0/terraform-provider-widget"),
        "program"
    );
}
