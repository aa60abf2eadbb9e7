//! `tfcase explain`: a code's page, or the list of codes.

use tfcase_validator::Code;

use super::{CommandResult, Exit, console};
use crate::corpus::suggest::did_you_mean;
use crate::output::explain;

#[derive(Debug, clap::Args)]
pub(super) struct Args {
    /// A code, such as dynamic-meta-block [default: list them all]
    code: Option<String>,
}

pub(super) fn run(args: &Args) -> CommandResult {
    let Some(name) = &args.code else {
        let mut codes: Vec<Code> = Code::all().collect();
        codes.sort_by_key(|code| code.name());
        let width = codes.iter().map(|code| code.name().len()).max().unwrap_or_default();
        console::print(&codes.iter().map(|code| format!("{code:width$}  {}\n", code.headline())).collect::<String>())?;
        return Ok(Exit::Success);
    };
    let by_headline = || Code::all().find(|code| code.headline().eq_ignore_ascii_case(name));
    let code = Code::named(&name.to_lowercase()).or_else(by_headline).ok_or_else(|| {
        let suggestion = did_you_mean(name, Code::all().map(Code::name));
        format!("`{name}` is not among the codes that `tfcase explain` lists{suggestion}")
    })?;
    console::print(&explain::page(code, console::color()))?;
    Ok(Exit::Success)
}
