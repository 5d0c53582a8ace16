//! How commands call a running server.

use std::sync::Arc;

use anyhow::{Context, bail};
use serde::de::DeserializeOwned;
use ureq::tls::TlsConfig;
use ureq::{Agent, Body, http};

#[derive(clap::Args)]
pub struct Options {
    /// The server's address
    #[arg(
        long,
        env = "PAGELLA_URL",
        value_name = "URL",
        default_value = "http://127.0.0.1:8080"
    )]
    server: String,
    /// A bearer token [default: PAGELLA_ADMIN_TOKEN]
    #[arg(long, env = "PAGELLA_TOKEN", hide_env_values = true)]
    token: Option<String>,
}

pub struct Client {
    agent: Agent,
    server: String,
    authorization: String,
}

#[derive(serde::Deserialize)]
struct List<T> {
    items: Vec<T>,
    next: Option<String>,
}

impl Client {
    pub fn new(options: Options) -> anyhow::Result<Self> {
        let token = options
            .token
            .or_else(|| super::process::variable("PAGELLA_ADMIN_TOKEN"));
        let token = token.context("set PAGELLA_TOKEN to a bearer token, or pass --token")?;
        #[allow(deprecated, reason = "sqlx links ring, and one TLS library is enough")]
        let ring = Arc::new(rustls::crypto::ring::default_provider());
        let config = Agent::config_builder()
            .http_status_as_error(false)
            .timeout_connect(Some(std::time::Duration::from_secs(15)))
            .tls_config(
                TlsConfig::builder()
                    .unversioned_rustls_crypto_provider(ring)
                    .build(),
            );
        Ok(Self {
            agent: config.build().into(),
            server: options.server.trim_end_matches('/').to_owned(),
            authorization: format!("Bearer {}", token.trim()),
        })
    }

    /// Posts nothing to a path under the API's prefix.
    pub fn post<T: DeserializeOwned>(&self, path: &str) -> anyhow::Result<T> {
        let request = self
            .agent
            .post(self.url(path))
            .header("Authorization", &self.authorization);
        self.read(request.send_empty())
    }

    /// Every item of a list, across its pages.
    pub fn list<T: DeserializeOwned>(&self, path: &str) -> anyhow::Result<Vec<T>> {
        let mut items = Vec::new();
        let mut next = Some(self.url(path));
        while let Some(url) = next {
            let request = self
                .agent
                .get(url)
                .header("Authorization", &self.authorization);
            let page: List<T> = self.read(request.call())?;
            items.extend(page.items);
            next = page.next.map(|next| self.on_this_server(&next));
        }
        Ok(items)
    }

    fn url(&self, path: &str) -> String {
        format!("{}{}{path}", self.server, crate::api::PREFIX)
    }

    /// The token goes only to the server that the user named, whatever a link says.
    fn on_this_server(&self, link: &str) -> String {
        self.url(
            link.split_once(crate::api::PREFIX)
                .map_or("", |(_, path)| path),
        )
    }

    fn read<T: DeserializeOwned>(
        &self,
        response: Result<http::Response<Body>, ureq::Error>,
    ) -> anyhow::Result<T> {
        let mut response = response.with_context(|| {
            format!(
                "cannot reach {}. Start `pagella serve`, or pass --server",
                self.server
            )
        })?;
        let status = response.status();
        if status.is_success() {
            return response
                .body_mut()
                .read_json()
                .context("the reply is not Pagella's");
        }
        let problem: serde_json::Value = response.body_mut().read_json().unwrap_or_default();
        match problem["detail"].as_str() {
            Some(detail) => bail!("{detail}"),
            None => bail!("{} answered {status}", self.server),
        }
    }
}
