use serde_json::Value;
use ureq::{Agent, http};

use super::Reply;

const BOUNDARY: &str = "boundary-of-the-tests";

/// Someone who calls the API. Paths are below `/api/v1`, unless they are whole URLs.
#[derive(Clone)]
pub struct User {
    pub token: Option<String>,
    server: String,
    agent: Agent,
}

impl User {
    pub(super) fn new(server: &str, token: Option<&str>) -> Self {
        let config = Agent::config_builder()
            .http_status_as_error(false)
            .proxy(None);
        Self {
            token: token.map(Into::into),
            server: server.into(),
            agent: config.build().into(),
        }
    }

    pub fn get(&self, path: &str) -> Reply {
        self.send("GET", path, "")
    }

    pub fn post(&self, path: &str, body: Value) -> Reply {
        self.send("POST", path, body.to_string())
    }

    pub fn send(&self, method: &str, path: &str, body: impl AsRef<[u8]>) -> Reply {
        self.request(method, path, &[], body.as_ref())
    }

    pub fn request(
        &self,
        method: &str,
        path: &str,
        headers: &[(&str, &str)],
        body: &[u8],
    ) -> Reply {
        self.try_request(method, path, headers, body).unwrap()
    }

    /// For a server that may die.
    pub fn try_request(
        &self,
        method: &str,
        path: &str,
        headers: &[(&str, &str)],
        body: &[u8],
    ) -> Result<Reply, ureq::Error> {
        let prefix = if path.starts_with("http") {
            ""
        } else {
            &format!("{}/api/v1", self.server)
        };
        let mut request = http::Request::builder()
            .method(method)
            .uri(format!("{prefix}{path}"));
        if let Some(token) = &self.token {
            request = request.header("Authorization", format!("Bearer {token}"));
        }
        for (name, value) in headers {
            request = request.header(*name, *value);
        }
        let (head, body) = self.agent.run(request.body(body).unwrap())?.into_parts();
        let body = body.into_with_config().read_to_vec()?;
        Ok(Reply {
            status: head.status.as_u16(),
            headers: head.headers,
            body,
        })
    }

    /// A multipart form of files: its content type and its body.
    pub fn form(files: &[(&str, &[u8])]) -> (String, Vec<u8>) {
        let mut body = Vec::new();
        for (name, content) in files {
            let disposition =
                format!("Content-Disposition: form-data; name=\"file\"; filename=\"{name}\"");
            body.extend(format!("--{BOUNDARY}\r\n{disposition}\r\n\r\n").bytes());
            body.extend([content, &b"\r\n"[..]].concat());
        }
        body.extend(format!("--{BOUNDARY}--\r\n").bytes());
        (format!("multipart/form-data; boundary={BOUNDARY}"), body)
    }

    /// Uploads to an assignment, given as `/courses/…/assignments/…`.
    pub fn upload(&self, assignment: &str, files: &[(&str, &[u8])]) -> Reply {
        let (kind, body) = Self::form(files);
        self.request(
            "POST",
            &format!("{assignment}/submissions"),
            &[("Content-Type", &kind)],
            &body,
        )
    }

    /// Uploads one MIPS file, and returns the submission's id.
    #[track_caller]
    pub fn submit(&self, assignment: &str, source: impl AsRef<[u8]>) -> String {
        let accepted = self
            .upload(assignment, &[("main.asm", source.as_ref())])
            .expect(202);
        accepted.json()["id"].as_str().unwrap().to_owned()
    }

    /// Waits for the final report.
    #[track_caller]
    pub fn report(&self, id: &str) -> Value {
        self.get(&format!("/submissions/{id}?wait=90"))
            .expect(200)
            .json()
    }

    /// Every item of a list, following `next`.
    #[track_caller]
    pub fn list(&self, path: &str) -> Vec<Value> {
        let page = self.get(path).expect(200).json();
        let rest = page["next"]
            .as_str()
            .map(|next| self.list(next))
            .unwrap_or_default();
        [page["items"].as_array().unwrap().clone(), rest].concat()
    }
}
