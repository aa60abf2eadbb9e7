//! The one HTTP client.

use std::sync::Arc;

use ureq::config::ConfigBuilder;
use ureq::tls::{RootCerts, TlsConfig};
use ureq::typestate::AgentScope;

/// It trusts the system's certificates, and goes through the proxy that the environment names.
pub(crate) fn client() -> ConfigBuilder<AgentScope> {
    #[allow(deprecated, reason = "ring has no post-quantum key exchange, but the other provider is slow to build")]
    let crypto = Arc::new(rustls::crypto::ring::default_provider());
    let tls = TlsConfig::builder().root_certs(RootCerts::PlatformVerifier).unversioned_rustls_crypto_provider(crypto);
    ureq::Agent::config_builder().tls_config(tls.build()).user_agent(concat!("tfcase/", env!("CARGO_PKG_VERSION")))
}
