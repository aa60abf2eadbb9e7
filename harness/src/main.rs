//! The `tfcase` binary.

fn main() -> std::process::ExitCode {
    tfcase::internal::main(std::env::args_os())
}
