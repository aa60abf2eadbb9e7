//! `tfcase schema`: the provider schemas at hand.

mod import;

use tfcase_validator::SchemaOrigin;
use tfcase_validator::internal::{SCHEMA_NOTICES, embeds_rules};

use super::{CommandResult, Exit, console};
use crate::corpus::schemas::{self, Imported};

#[derive(Debug, clap::Args)]
pub(super) struct Args {
    #[command(subcommand)]
    action: Action,
}

#[derive(Debug, clap::Subcommand)]
enum Action {
    /// Keep the schemas and the rules of providers in your cache
    Import(import::Args),
    /// Show the embedded and the imported schemas
    List {
        /// Print an array of objects with `source`, `version` and `origin`
        #[arg(long)]
        json: bool,
    },
    /// Print whose the embedded schemas are, and their licences
    Notices,
    /// Drop imported schemas from your cache
    Remove {
        #[arg(value_name = "NAME[@VERSION]")]
        provider: String,
    },
}

pub(super) fn versioned(text: &str) -> Result<(String, String), &'static str> {
    let (name, version) = text.split_once('@').ok_or("write it as in `aws@5.100.0`")?;
    Ok((name.into(), version.into()))
}

pub(super) fn run(args: &Args) -> CommandResult {
    match &args.action {
        Action::Import(args) => import::run(args)?,
        Action::List { json: true } => console::line(&serde_json::to_string(&schemas::with_imports().list())?)?,
        Action::List { json: false } => list()?,
        Action::Notices => console::print(SCHEMA_NOTICES)?,
        Action::Remove { provider } => {
            let (name, version) = provider.split_once('@').map_or((&**provider, None), |(name, at)| (name, Some(at)));
            tell("removed", &schemas::remove(name, version)?)?;
        }
    }
    Ok(Exit::Success)
}

fn tell(verb: &str, schemas: &[Imported]) -> std::io::Result<()> {
    schemas.iter().try_for_each(|schema| console::line(&format!("{verb} {schema}")))
}

fn list() -> std::io::Result<()> {
    let all = schemas::with_imports().list();
    let width = all.iter().map(|schema| schema.source.chars().count()).max().unwrap_or(0);
    all.iter().try_for_each(|schema| {
        let has_rules = || schema.version.as_ref().is_some_and(|version| embeds_rules(&schema.source, version));
        let origin = match schema.origin {
            SchemaOrigin::Slice => "embedded, some types only",
            SchemaOrigin::Embedded if has_rules() => "embedded, with its rules",
            SchemaOrigin::Embedded => "embedded",
            _ => "imported",
        };
        console::line(&format!("{:width$}  {:8}  {origin}", schema.source, schema.version.as_deref().unwrap_or("-")))
    })
}
