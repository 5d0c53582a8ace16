use std::fmt;
use std::net::IpAddr;
use std::time::Duration;

use anyhow::{Context, anyhow};
use axum::http::Uri;
use lettre::message::Mailbox;
use lettre::message::header::ContentType;
use lettre::transport::smtp::extension::ClientId;
use lettre::transport::smtp::{self, AsyncSmtpTransportBuilder};
use lettre::{Address, AsyncSmtpTransport, AsyncTransport, Message, Tokio1Executor};

use super::letters::Letter;

/// A silent server holds up the next letter for this long.
const PATIENCE: Duration = Duration::from_secs(15);

/// The SMTP server that the operator named.
pub struct Mailer {
    transport: AsyncSmtpTransportBuilder,
    /// The address ends in the name to greet with.
    names_greeting: bool,
    from: Mailbox,
}

/// What became of a letter.
pub(super) enum Delivery {
    Accepted,
    /// Trying again would not help.
    Refused(String),
}

impl Mailer {
    /// Checks the settings. It connects only when there is something to send.
    pub fn new(url: &str, from: &str) -> anyhow::Result<Self> {
        // The cause is left out, since it could quote the password.
        let transport = AsyncSmtpTransport::<Tokio1Executor>::from_url(url.trim()).ok().context(
            "PAGELLA_SMTP_URL is not like smtps://user:password@host or smtp://user:password@host?tls=required",
        )?;
        let from = from
            .parse()
            .context("PAGELLA_MAIL_FROM is not like \"Pagella <pagella@example.org>\"")?;
        Ok(Self {
            transport: transport.timeout(Some(PATIENCE)),
            names_greeting: (url.trim().parse::<Uri>()).is_ok_and(|url| url.path().len() > 1),
            from,
        })
    }

    /// Fails when a later try may succeed.
    pub(super) async fn deliver(
        &self,
        to: &str,
        letter: Letter,
        public_url: &str,
    ) -> anyhow::Result<Delivery> {
        let Ok(to) = to.parse::<Address>() else {
            return Ok(Delivery::Refused("the address is malformed".into()));
        };
        let message = Message::builder()
            .from(self.from.clone())
            .to(to.into())
            .message_id(Some(format!(
                "<{}@{}>",
                uuid::Uuid::new_v4(),
                self.from.email.domain()
            )))
            .subject(letter.subject)
            .header(ContentType::TEXT_PLAIN)
            .body(letter.body.0)?;
        let mut transport = self.transport.clone();
        // Strict servers refuse the library's own greeting, `[127.0.0.1]`.
        if !self.names_greeting {
            transport = transport.hello_name(ClientId::Domain(host_name(public_url, &self.from)));
        }
        let transport = transport.build::<Tokio1Executor>();
        let sent = tokio::time::timeout(PATIENCE, transport.send(message)).await;
        match sent.ok().context("the SMTP server does not answer")? {
            Ok(_) => Ok(Delivery::Accepted),
            Err(error) if is_final(&error) => Ok(Delivery::Refused(format!(
                "the SMTP server refuses it: {error}"
            ))),
            Err(error) => Err(anyhow!(
                "cannot reach the SMTP server, or it asks to wait: {error}"
            )),
        }
    }
}

/// The server's public name, or the sender's domain where that is no full host name.
fn host_name(public_url: &str, from: &Mailbox) -> String {
    let url = public_url.parse::<Uri>().ok();
    let host = url.as_ref().and_then(Uri::host);
    let name = host.filter(|host| host.contains('.') && host.parse::<IpAddr>().is_err());
    name.unwrap_or(from.email.domain()).to_owned()
}

/// The client's own error is an address or a login that this server has no way to take.
fn is_final(error: &smtp::Error) -> bool {
    error.is_permanent() || error.is_client()
}

/// Whether mail could be sent to this at all.
pub fn is_address(text: &str) -> bool {
    text.parse::<Address>().is_ok()
}

impl fmt::Debug for Mailer {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        formatter.debug_struct("Mailer").finish_non_exhaustive()
    }
}
