//! The `tfcase` binary and the Rust API, tried on corpora made for each test.

mod add;
mod confinement;
mod fix;
mod format_1;
mod gate;
mod nothing_lost;
mod other_teams;
mod plan;
mod plan_cases;
mod reduce;
#[cfg(unix)]
mod releases;
mod reports;
mod run;
mod sandbox;
mod schema;
mod server;
mod validate;
