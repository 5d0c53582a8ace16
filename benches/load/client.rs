//! The least of an HTTP client, since it shares the cores with what it measures.

use std::io::{BufRead, BufReader, Read, Write};
use std::net::TcpStream;
use std::time::Duration;

use anyhow::{Context, Result, ensure};

/// One connection, kept alive.
pub struct Client(BufReader<TcpStream>);

impl Client {
    pub fn connect(address: &str) -> Result<Self> {
        let stream = TcpStream::connect(address)?;
        stream.set_nodelay(true)?;
        stream.set_read_timeout(Some(Duration::from_secs(120)))?;
        Ok(Self(BufReader::new(stream)))
    }

    /// `request` is a method and a path below the API's prefix.
    pub fn send(&mut self, token: &str, request: &str, body: &[u8]) -> Result<()> {
        let kind = match body {
            [b'-', b'-', ..] => "multipart/form-data; boundary=bench",
            _ => "application/octet-stream",
        };
        let head = format!(
            "{} HTTP/1.1\r\nHost: bench\r\nAuthorization: Bearer {token}\r\nContent-Length: {}\r\n\
             Content-Type: {kind}\r\n\r\n",
            request.replacen(' ', " /api/v1", 1),
            body.len(),
        );
        Ok(self
            .0
            .get_mut()
            .write_all(&[head.as_bytes(), body].concat())?)
    }

    /// The body of a reply, which must be a success.
    pub fn receive(&mut self) -> Result<String> {
        Ok(String::from_utf8(self.receive_bytes()?)?)
    }

    pub fn receive_bytes(&mut self) -> Result<Vec<u8>> {
        let (mut status, mut length) = (String::new(), 0);
        self.0.read_line(&mut status)?;
        loop {
            let mut line = String::new();
            if self.0.read_line(&mut line)? <= 2 {
                break;
            }
            if let Some(value) = line.strip_prefix("content-length: ") {
                length = value.trim().parse()?;
            }
        }
        let mut body = vec![0; length];
        self.0.read_exact(&mut body)?;
        let is_success = status.starts_with("HTTP/1.1 2");
        ensure!(is_success, "{status:?}: {}", String::from_utf8_lossy(&body));
        Ok(body)
    }

    pub fn call(&mut self, token: &str, request: &str, body: &[u8]) -> Result<String> {
        self.send(token, request, body)?;
        self.receive()
    }
}

/// The first value that has this name in some JSON.
pub fn field<'a>(json: &'a str, name: &str) -> Result<&'a str> {
    let found = json.split_once(&format!("\"{name}\":"));
    let (_, rest) = found.with_context(|| format!("no {name} in {json}"))?;
    let value = rest.split([',', '}']).next().unwrap_or(rest);
    Ok(value.trim_matches('"'))
}
