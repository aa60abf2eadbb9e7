//! Whatever happens to `bless`, each snapshot is the old one or the new one, whole.

use std::process::Stdio;

use crate::sandbox::{BINARY, Ran, Sandbox, VALID, WRONG};

const OLD: &str = "error[old]: The old snapshot\n";

/// Cases whose snapshots are out of date, and the text, of several blocks of a disk, that each should have.
fn out_of_date(count: usize) -> (Sandbox, String) {
    let outputs: String = (0..20).map(|n| format!("  output \"o{n}\" {{ value = var.missing }}\n")).collect();
    let entries = "  - summary: Reference to undeclared input variable\n".repeat(20);
    let case = format!("title: Many mistakes\nconfig: |\n{outputs}expect:\n{entries}");
    let sandbox = Sandbox::blessed(&[("cases/a/0.yaml", &case)]);
    let new = sandbox.read("expected/a/0.txt");
    for n in 0..count {
        sandbox.write(&format!("cases/a/{n}.yaml"), &case);
        sandbox.write(&format!("expected/a/{n}.txt"), OLD);
    }
    (sandbox, new)
}

fn snapshots(sandbox: &Sandbox, count: usize) -> Vec<String> {
    (0..count).map(|n| sandbox.read(&format!("expected/a/{n}.txt"))).collect()
}

/// A limit on file size has the kernel kill the process in the very middle of a write.
#[cfg(unix)]
#[test]
fn a_bless_killed_while_it_writes() {
    let (sandbox, new) = out_of_date(4);
    let killed = Ran::of(sandbox.command("sh").args(["-c", "ulimit -c 0; ulimit -f 1; exec \"$0\" bless", BINARY]));
    assert_eq!(killed.code, None, "{}", killed.stdout);
    assert_eq!(snapshots(&sandbox, 4), [OLD; 4]);
    sandbox.tfcase("bless").exits(0);
    assert_eq!(snapshots(&sandbox, 4), [new.as_str(); 4]);
    sandbox.tfcase("run").exits(0);
}

#[cfg(unix)]
#[test]
fn a_write_that_fails_half_way() {
    let (sandbox, _) = out_of_date(2);
    let script = "trap '' XFSZ; ulimit -f 1; exec \"$0\" bless";
    Ran::of(sandbox.command("sh").args(["-c", script, BINARY])).exits(1).says("cannot write expected/a/0.txt");
    assert_eq!(snapshots(&sandbox, 2), [OLD; 2]);
    assert_eq!(std::fs::read_dir(sandbox.path("expected/a")).unwrap().count(), 2);
}

#[test]
fn two_at_once() {
    let (sandbox, new) = out_of_date(30);
    (0..30).for_each(|n| sandbox.write(&format!("expected/gone/{n}.txt"), OLD));
    let mut both = [(); 2].map(|()| sandbox.command(BINARY).arg("bless").stdout(Stdio::null()).spawn().unwrap());
    while both.iter_mut().any(|bless| bless.try_wait().unwrap().is_none()) {
        assert!(snapshots(&sandbox, 30).iter().all(|text| *text == OLD || *text == new));
    }
    // Windows refuses to replace a file while another process does so, which is a failure but not a loss.
    if cfg!(unix) {
        assert!(both.iter_mut().all(|bless| bless.wait().unwrap().success()));
        sandbox.tfcase("run").exits(0);
    }
}

#[cfg(unix)]
#[test]
fn an_unwritable_folder() {
    use std::os::unix::fs::{MetadataExt, PermissionsExt};
    use std::os::unix::process::CommandExt;
    const NOBODY: u32 = 65534;

    let (sandbox, _) = out_of_date(2);
    sandbox.write("expected/a/orphan.txt", OLD);
    let chmod = |path, mode| std::fs::set_permissions(sandbox.path(path), PermissionsExt::from_mode(mode)).unwrap();
    let mut bless = sandbox.command(BINARY);
    // No mode stops root, so root runs a copy of the binary as a user that owns nothing.
    if sandbox.path("").metadata().unwrap().uid() == 0 {
        Ran::of(sandbox.command("sh").args(["-c", "cp \"$0\" tfcase && chmod -R a+rX ..", BINARY])).exits(0);
        bless = sandbox.command(sandbox.path("tfcase"));
        bless.uid(NOBODY).gid(NOBODY);
    }
    chmod("expected/a", 0o555);
    let ran = Ran::of(bless.arg("bless"));
    chmod("expected/a", 0o755);
    ran.exits(1).says("cannot write expected/a/1.txt: Permission denied").says("ORPHAN expected/a/orphan.txt");
    assert_eq!(snapshots(&sandbox, 2), [OLD; 2]);
}

#[test]
fn a_case_that_fails_to_load_keeps_its_files() {
    let sandbox = Sandbox::blessed(&[("cases/a.yaml", WRONG), ("cases/b.yaml", VALID)]);
    let before = sandbox.read("expected/a.txt");
    sandbox.write("expected/a.engines.yaml", OLD);
    for broken in [&b"title: [unclosed"[..], b"\xff\xfet\0", b""] {
        sandbox.write("cases/a.yaml", broken);
        sandbox.tfcase("bless").exits(1).says("cases/a.yaml:").omits("ORPHAN");
        assert_eq!([sandbox.read("expected/a.txt"), sandbox.read("expected/a.engines.yaml")], [&before, OLD]);
    }
}

#[test]
fn a_case_that_is_filtered_out_keeps_its_snapshot() {
    let (sandbox, new) = out_of_date(3);
    sandbox.tfcase("bless a/1").exits(0);
    assert_eq!(snapshots(&sandbox, 3), [OLD, &new, OLD]);
    sandbox.tfcase("bless --shard 1/3").exits(0);
    assert_eq!(snapshots(&sandbox, 3), [&new, &new, OLD]);
}

#[cfg(unix)]
#[test]
fn a_case_behind_a_broken_link_keeps_its_snapshot() {
    let sandbox = Sandbox::with(&[("cases/a.yaml", VALID), ("expected/b/c.txt", OLD), ("expected/d.txt", OLD)]);
    sandbox.link("cases/b", "unmounted");
    sandbox.link("cases/d.yaml", "unmounted");
    sandbox.tfcase("bless").exits(1).omits("ORPHAN");
    assert_eq!([sandbox.read("expected/b/c.txt"), sandbox.read("expected/d.txt")], [OLD; 2]);
}

#[test]
fn a_closed_pipe_changes_nothing() {
    let sandbox = Sandbox::with(&[("cases/a.yaml", WRONG), ("main.tf", "wrong")]);
    for (arguments, code) in [
        ("run", 1),
        ("bless", 0),
        ("run --list", 0),
        ("validate", 1),
        ("explain", 0),
        ("completions bash", 0),
        ("-h", 0),
    ] {
        let (_, closed) = std::io::pipe().unwrap();
        let ran = Ran::of(sandbox.command(BINARY).args(arguments.split(' ')).stdout(closed)).exits(code);
        assert_eq!(ran.stderr, "", "{arguments}");
    }
    sandbox.tfcase("run").exits(0);
}

#[test]
fn files_that_bless_never_wrote_stay() {
    let notes = ["expected/README.txt", "expected/a/errors.txt", "expected/our.engines.yaml"];
    let sandbox = Sandbox::with(&[("cases/a.yaml", VALID), ("expected/gone.txt", "\u{feff}No diagnostics.\r\n")]);
    notes.iter().for_each(|path| sandbox.write(path, "error: read these before you bless\n"));
    sandbox.tfcase("bless").exits(0).says("removed expected/gone.txt").says("1 orphaned file removed");
    sandbox.tfcase("run").exits(0);
    assert!(notes.iter().all(|path| sandbox.path(path).exists()));
}
