//! The pages without Chromium: for what needs no layout and no script, at a fraction of the cost.

use tempfile::NamedTempFile;

use crate::campus::{Reply, Server, User, eventually};

/// Someone with a session's cookie. Any token is one.
pub struct Visitor {
    server: String,
    cookie: String,
    agent: ureq::Agent,
}

impl Visitor {
    pub fn new(server: &Server, user: &User) -> Self {
        let config = ureq::Agent::config_builder()
            .http_status_as_error(false)
            .max_redirects(0)
            .proxy(None);
        let cookie = format!(
            "pagella-session={}",
            user.token.as_deref().unwrap_or_default()
        );
        Self {
            server: server.url.clone(),
            cookie,
            agent: config.build().into(),
        }
    }

    pub fn in_italian(self) -> Self {
        Self {
            cookie: self.cookie + "; pagella-language=it",
            ..self
        }
    }

    /// With the cookies' names that a server with an `https` address reads.
    pub fn behind_https(self) -> Self {
        Self {
            cookie: self.cookie.replace("pagella-", "__Host-pagella-"),
            ..self
        }
    }

    pub fn get(&self, path: &str) -> Reply {
        let request = self.agent.get(format!("{}{path}", self.server));
        reply(request.header("Cookie", &self.cookie).call())
    }

    pub(super) fn send_body(&self, path: &str, kind: &str, body: &[u8]) -> Reply {
        let request = self.agent.post(format!("{}{path}", self.server));
        let request = request.header("Cookie", &self.cookie).content_type(kind);
        reply(request.send(body))
    }

    /// A page's HTML. It must lack no translation, and with its assets weigh under 150 KiB.
    #[track_caller]
    pub fn page(&self, path: &str) -> String {
        let html = self.get(path).expect(200).text();
        assert!(!html.contains('⟦'), "{path} lacks a translation: {html}");
        super::form::assert_distinct_options(&html);
        let assets: std::collections::BTreeSet<_> = html
            .split('"')
            .filter(|text| text.starts_with("/assets/"))
            .collect();
        let weight = html.len()
            + assets
                .iter()
                .map(|asset| self.get(asset).expect(200).body.len())
                .sum::<usize>();
        assert!(weight < 150 << 10, "{path} weighs {weight} bytes");
        html
    }

    /// Checks that a page holds each of these texts.
    #[track_caller]
    pub fn sees(&self, path: &str, texts: &[&str]) -> String {
        let html = self.page(path);
        for text in texts {
            assert!(html.contains(text), "no {text:?} at {path}: {html}");
        }
        html
    }
}

fn reply(response: Result<ureq::http::Response<ureq::Body>, ureq::Error>) -> Reply {
    let (head, mut body) = response.unwrap().into_parts();
    Reply {
        status: head.status.as_u16(),
        headers: head.headers,
        body: body.read_to_vec().unwrap(),
    }
}

/// A second server on the same database, which logs its queries.
pub struct Meter {
    server: Server,
    log: NamedTempFile,
}

impl Meter {
    pub fn beside(server: &Server, args: &[&str]) -> Self {
        let log = NamedTempFile::new().unwrap();
        let mut command = crate::campus::pagella();
        command
            .arg("serve")
            .args(args)
            .env("PAGELLA_LOG", "pagella=info,sqlx::query=debug");
        Self {
            server: server.twin_from(command.stderr(log.reopen().unwrap())),
            log,
        }
    }

    /// How many queries a page makes once the server's caches are warm. It checks its weight too.
    #[track_caller]
    pub fn queries(&self, user: &User, path: &str) -> usize {
        let visitor = Visitor::new(&self.server, user);
        visitor.page(path);
        let reply = visitor.get(path).expect(200);
        let logged = |words: &str| {
            let log = std::fs::read_to_string(self.log.path()).unwrap();
            let own = log
                .lines()
                .filter(|line| line.contains(reply.header("x-request-id")));
            // A new connection sets itself up and looks types up, which is no query of the page's.
            let is_set_up =
                |line: &str| line.contains("regtype") || line.contains(r#""summary":"set "#);
            own.filter(|line| line.contains(words) && !is_set_up(line))
                .count()
        };
        eventually("the request is logged", || logged("\"answered\"") > 0);
        let made = logged("sqlx::query");
        assert!(made > 0, "no query of {path} was logged");
        made
    }
}
