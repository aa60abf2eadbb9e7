//! A client of the plugin protocol, 5 and 6. It asks for schemas and for validation, and cannot configure a provider.

mod document;
pub(crate) mod messages;
#[cfg(all(test, unix))]
mod tests;

use std::io;
use std::path::{Path, PathBuf};
use std::time::Duration;

use prost::Message;

use super::release::Connection;
use messages::{
    Block, Capabilities, Diagnostic, DynamicValue, Identities, ProviderSchemas, ProviderVerdict, TypeVerdict,
    ValidateProvider, ValidateType,
};

/// The errors in a configuration. Nothing if the provider crashed, hung or refused the call.
pub(crate) type Verdict = io::Result<Option<Vec<Diagnostic>>>;

/// What a configuration is for.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Subject<'a> {
    Provider,
    Resource(&'a str),
    Data(&'a str),
    Ephemeral(&'a str),
}

/// Its key in a schema's archive, and in that of the rules.
impl std::fmt::Display for Subject<'_> {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        match self {
            Self::Provider => f.write_str("provider"),
            Self::Resource(name) => write!(f, "resource.{name}"),
            Self::Data(name) => write!(f, "data.{name}"),
            Self::Ephemeral(name) => write!(f, "ephemeral.{name}"),
        }
    }
}

impl ProviderSchemas {
    /// All that the provider can be asked to validate.
    pub(crate) fn subjects(&self) -> Vec<(Subject<'_>, &Block)> {
        let provider = self.provider.iter().map(|schema| (Subject::Provider, schema));
        let resources = self.resources.iter().map(|(name, schema)| (Subject::Resource(name), schema));
        let data = self.data_sources.iter().map(|(name, schema)| (Subject::Data(name), schema));
        let ephemeral = self.ephemeral_resources.iter().map(|(name, schema)| (Subject::Ephemeral(name), schema));
        resources.chain(data).chain(ephemeral).chain(provider).map(|(it, schema)| (it, &schema.block)).collect()
    }
}

/// A provider's program. It is started when it is first called, and again after it has crashed or hung.
pub(crate) struct Client {
    program: PathBuf,
    limit: Duration,
    connection: Option<Connection>,
}

impl Client {
    /// The path must be absolute. A call that takes longer than the limit counts as a crash.
    pub(crate) fn new(program: &Path, limit: Duration) -> Self {
        Self { program: program.into(), limit, connection: None }
    }

    pub(crate) fn schemas(&mut self) -> io::Result<ProviderSchemas> {
        let schemas: ProviderSchemas = self
            .call(["GetSchema", "GetProviderSchema"], &())?
            .ok_or_else(|| io::Error::other("it does not answer when asked for its schema"))?;
        match schemas.diagnostics.iter().find(|diagnostic| diagnostic.severity == Diagnostic::ERROR) {
            Some(error) => Err(io::Error::other(format!("it gives no schema: {} {}", error.summary, error.detail))),
            None => Ok(schemas),
        }
    }

    /// What `terraform providers schema -json` would print for it, under this address.
    pub(crate) fn document(&mut self, source: &str, schemas: &ProviderSchemas) -> io::Result<Vec<u8>> {
        let identities: Option<Identities> = self.call(["GetResourceIdentitySchemas"; 2], &())?;
        Ok(document::document(source, schemas, &identities.unwrap_or_default()))
    }

    /// The configuration is given in msgpack.
    pub(crate) fn validate(&mut self, subject: Subject, msgpack: Vec<u8>) -> Verdict {
        let config = DynamicValue { msgpack };
        let (methods, name) = match subject {
            Subject::Provider => {
                let verdict =
                    self.call(["PrepareProviderConfig", "ValidateProviderConfig"], &ValidateProvider { config });
                return Ok(verdict?.map(|verdict: ProviderVerdict| errors(verdict.diagnostics)));
            }
            Subject::Resource(name) => (["ValidateResourceTypeConfig", "ValidateResourceConfig"], name),
            Subject::Data(name) => (["ValidateDataSourceConfig", "ValidateDataResourceConfig"], name),
            Subject::Ephemeral(name) => (["ValidateEphemeralResourceConfig"; 2], name),
        };
        let request =
            ValidateType { name: name.into(), config, capabilities: Capabilities { write_only_attributes: true } };
        Ok(self.call(methods, &request)?.map(|verdict: TypeVerdict| errors(verdict.diagnostics)))
    }

    /// Calls the method by its name in protocol 5 or 6. Only a provider that does not start is an error.
    fn call<Reply: Message + Default>(
        &mut self,
        names: [&str; 2],
        request: &impl Message,
    ) -> io::Result<Option<Reply>> {
        let connection = match self.connection.take() {
            Some(connection) => connection,
            None => Connection::start(&self.program, self.limit)?,
        };
        let Ok(reply) =
            connection.call(names[usize::from(connection.protocol() > 5)], &request.encode_to_vec(), self.limit)
        else {
            return Ok(None);
        };
        self.connection = Some(connection);
        Ok(reply.and_then(|reply| Reply::decode(&*reply).ok()))
    }
}

fn errors(mut diagnostics: Vec<Diagnostic>) -> Vec<Diagnostic> {
    diagnostics.retain(|diagnostic| diagnostic.severity == Diagnostic::ERROR);
    diagnostics
}
