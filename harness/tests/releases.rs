//! Each case of this repository's corpus on each real release, as its own test.

fn main() -> Result<std::process::ExitCode, Box<dyn std::error::Error>> {
    tfcase::internal::release_trials("..".as_ref())
}
