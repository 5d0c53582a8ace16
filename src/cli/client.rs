//! How commands call a running server.

use std::io::Read;
use std::sync::Arc;
use std::time::Duration;

use anyhow::{Context, bail};
use serde::de::DeserializeOwned;
use ureq::tls::{Certificate, RootCerts, TlsConfig};
use ureq::{Agent, AsSendBody, Body, Proxy, http};

use super::login::Saved;
use super::process::variable;
use crate::api::PREFIX;

const DEFAULT_SERVER: &str = "http://127.0.0.1:8080";
/// The largest JSON reply that is read, in bytes.
const MAX_REPLY: u64 = 256 << 20;
const TRIES: usize = 6;

#[derive(clap::Args)]
pub struct Options {
    /// The server's address [default: where you logged in, or http://127.0.0.1:8080]
    #[arg(long, env = "PAGELLA_URL", value_name = "URL", global = true)]
    server: Option<String>,
    /// A bearer token [default: that of `pagella login`, or PAGELLA_ADMIN_TOKEN]
    #[arg(long, env = "PAGELLA_TOKEN", hide_env_values = true, global = true)]
    token: Option<String>,
}

impl Options {
    pub fn of(saved: Saved) -> Self {
        Self {
            server: Some(saved.server),
            token: Some(saved.token),
        }
    }

    /// Whether a token was named, so that no login should take its place.
    pub fn has_token(&self) -> bool {
        self.token
            .as_ref()
            .is_some_and(|token| !token.trim().is_empty())
    }
}

pub struct Client {
    agent: Agent,
    pub server: String,
    pub token: Option<String>,
}

/// The server's reason for not carrying a request out.
#[derive(Debug, thiserror::Error)]
#[error("{detail}")]
struct Refused {
    status: u16,
    detail: String,
    retry_after: Option<u64>,
}

/// No reply came. As text, so that a connection that breaks is not taken for a reader who left.
#[derive(Debug, thiserror::Error)]
#[error("cannot reach {server} ({cause}). Start `pagella serve`, or pass --server")]
struct Unreachable {
    server: String,
    cause: String,
}

/// Makes a request that is safe to repeat, a few times over while the server is busy or away.
pub fn persist<T>(request: impl Fn() -> anyhow::Result<T>) -> anyhow::Result<T> {
    for _ in 1..TRIES {
        let error = match request() {
            Ok(reply) => return Ok(reply),
            Err(error) => error,
        };
        let seconds = match error.downcast_ref() {
            Some(Refused {
                status: 408 | 429 | 502..=504,
                retry_after,
                ..
            }) => retry_after.unwrap_or(2).min(60),
            None if error.is::<Unreachable>() => 2,
            _ => return Err(error),
        };
        eprintln!("{error}\nTrying again in {seconds} s.");
        std::thread::sleep(Duration::from_secs(seconds));
    }
    request()
}

/// Whether the server did not accept the token.
pub fn is_unauthenticated(error: &anyhow::Error) -> bool {
    error
        .downcast_ref::<Refused>()
        .is_some_and(|refused| refused.status == 401)
}

#[derive(serde::Deserialize)]
struct List<T> {
    items: Vec<T>,
    next: Option<String>,
}

impl Client {
    /// A client that has a token.
    pub fn new(options: Options) -> anyhow::Result<Self> {
        let client = Self::perhaps_anonymous(options)?;
        if client.token.is_none() {
            bail!(
                "you are not logged in to {}. Run `pagella login`, or set PAGELLA_TOKEN",
                client.server
            );
        }
        Ok(client)
    }

    pub fn perhaps_anonymous(options: Options) -> anyhow::Result<Self> {
        let given = |value: Option<String>| value.filter(|value| !value.trim().is_empty());
        let saved = Saved::read();
        let server = given(options.server).or_else(|| Some(saved.as_ref()?.server.clone()));
        let server = server
            .as_deref()
            .unwrap_or(DEFAULT_SERVER)
            .trim()
            .trim_end_matches('/');
        if !server.starts_with("http://") && !server.starts_with("https://") {
            bail!("{server:?} is not a server's address. Start it with https:// or http://");
        }
        // A saved token goes only to the server that issued it.
        let saved = saved
            .filter(|saved| saved.server == server)
            .map(|saved| saved.token);
        let token = given(options.token)
            .or(saved)
            .or_else(|| variable("PAGELLA_ADMIN_TOKEN"));

        #[allow(deprecated, reason = "sqlx links ring, and one TLS library is enough")]
        let ring = Arc::new(rustls::crypto::ring::default_provider());
        let config = Agent::config_builder()
            .http_status_as_error(false)
            .max_redirects(0)
            .proxy(proxy_for(server)?)
            .timeout_connect(Some(Duration::from_secs(15)))
            .timeout_recv_response(Some(Duration::from_secs(900)))
            .tls_config(
                TlsConfig::builder()
                    .root_certs(host_certificates())
                    .unversioned_rustls_crypto_provider(ring)
                    .build(),
            );
        Ok(Self {
            agent: config.build().into(),
            server: server.to_owned(),
            token,
        })
    }

    /// Paths are below the API's prefix.
    pub fn get<T: DeserializeOwned>(&self, path: &str) -> anyhow::Result<T> {
        json(self.call("GET", path, None, ())?)
    }

    pub fn post<T: DeserializeOwned>(&self, path: &str) -> anyhow::Result<T> {
        self.send("POST", path, &[])
    }

    pub fn send<T: DeserializeOwned>(
        &self,
        method: &str,
        path: &str,
        body: &[u8],
    ) -> anyhow::Result<T> {
        json(self.call(method, path, None, body)?)
    }

    /// Posts files as a multipart form. It is stored once, however many tries that takes.
    pub fn upload<T: DeserializeOwned>(
        &self,
        path: &str,
        files: &[(String, Vec<u8>)],
    ) -> anyhow::Result<T> {
        let boundary = hex::encode(crate::auth::random_bytes::<16>());
        let mut form = Vec::new();
        for (name, content) in files {
            let name = name.replace(|c: char| c.is_control() || "\"\\".contains(c), "_");
            let disposition =
                format!("Content-Disposition: form-data; name=\"file\"; filename=\"{name}\"");
            form.extend(format!("--{boundary}\r\n{disposition}\r\n\r\n").bytes());
            form.extend(content);
            form.extend(b"\r\n");
        }
        form.extend(format!("--{boundary}--\r\n").bytes());
        let kind = format!("multipart/form-data; boundary={boundary}");
        let headers = [
            ("Content-Type", kind.as_str()),
            ("Idempotency-Key", &boundary),
        ];
        json(persist(|| self.request("POST", path, &headers, &form[..]))?)
    }

    /// A file, as it arrives.
    pub fn download(&self, path: &str) -> anyhow::Result<impl Read + use<>> {
        Ok(self.call("GET", path, None, ())?.into_body().into_reader())
    }

    /// Every item of a list, across its pages.
    pub fn list<T: DeserializeOwned>(&self, path: &str) -> anyhow::Result<Vec<T>> {
        let mut items = Vec::new();
        let mut next = Some(path.to_owned());
        while let Some(path) = next {
            let page: List<T> = self.get(&path)?;
            items.extend(page.items);
            // The token goes only to the server that the user named, whatever a link says.
            next = page
                .next
                .and_then(|link| Some(link.split_once(PREFIX)?.1.to_owned()));
        }
        Ok(items)
    }

    /// Any request. An answer other than success is an error with the server's reason.
    pub fn call(
        &self,
        method: &str,
        path: &str,
        content_type: Option<&str>,
        body: impl AsSendBody,
    ) -> anyhow::Result<http::Response<Body>> {
        let kind = content_type.map(|kind| ("Content-Type", kind));
        self.request(method, path, kind.as_slice(), body)
    }

    fn request(
        &self,
        method: &str,
        path: &str,
        headers: &[(&str, &str)],
        body: impl AsSendBody,
    ) -> anyhow::Result<http::Response<Body>> {
        let mut request = http::Request::builder()
            .method(method)
            .uri(format!("{}{PREFIX}{path}", self.server));
        if let Some(token) = &self.token {
            request = request.header("Authorization", format!("Bearer {}", token.trim()));
        }
        for &(name, value) in headers {
            request = request.header(name, value);
        }
        let request = request
            .body(body)
            .context("the server's address or the token is malformed")?;
        let response = self.agent.run(request).map_err(|cause| Unreachable {
            server: self.server.clone(),
            cause: cause.to_string(),
        })?;
        let status = response.status();
        if status.is_success() {
            if let Some(counts) = response.headers().get("pagella-unfinished") {
                let counts = counts.to_str()?;
                eprintln!("warning: some totals are not final yet ({counts})");
            }
            return Ok(response);
        }
        let retry_after = response.headers().get("retry-after");
        let retry_after = retry_after.and_then(|value| value.to_str().ok()?.parse().ok());
        let problem: serde_json::Value = json(response).unwrap_or_default();
        let detail = problem["detail"].as_str().map(str::to_owned);
        let detail = detail
            .unwrap_or_else(|| format!("{} answered {status}. Check its address", self.server));
        Err(Refused {
            status: status.as_u16(),
            detail,
            retry_after,
        }
        .into())
    }
}

/// The proxy for the server's own scheme, as curl chooses it. Left alone, ureq sends plain HTTP
/// through `https_proxy`, and a token with it.
fn proxy_for(server: &str) -> anyhow::Result<Option<Proxy>> {
    let server: http::Uri = server
        .parse()
        .context("the server's address is malformed")?;
    if Proxy::try_from_env().is_some_and(|proxy| proxy.is_no_proxy(&server)) {
        return Ok(None);
    }
    let own = format!("{}_proxy", server.scheme_str().unwrap_or_default());
    let names = [
        own.clone(),
        own.to_uppercase(),
        "all_proxy".into(),
        "ALL_PROXY".into(),
    ];
    let found = names.iter().find_map(|name| Some((name, variable(name)?)));
    found
        .map(|(name, url)| {
            Proxy::new(&url).with_context(|| format!("{name} is not a proxy's address"))
        })
        .transpose()
}

/// A campus often has an authority of its own, which only the host's store knows.
fn host_certificates() -> RootCerts {
    let found = rustls_native_certs::load_native_certs().certs.into_iter();
    found
        .map(|certificate| Certificate::from_der(&certificate).to_owned())
        .into()
}

fn json<T: DeserializeOwned>(response: http::Response<Body>) -> anyhow::Result<T> {
    let body = response.into_body().into_with_config().limit(MAX_REPLY);
    body.read_json().context("the reply is not Pagella's")
}
