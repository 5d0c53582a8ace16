use std::io::{BufRead, BufReader};
use std::process::{Child, Command, Stdio};

use serde_json::Value;
use tempfile::TempDir;

use super::{certify_loopback, eventually, pagella};

/// A real SMTP server on loopback, which demands STARTTLS and a login.
pub struct Smtp {
    child: Child,
    folder: TempDir,
    port: u16,
}

impl Smtp {
    pub fn start() -> Self {
        let folder = TempDir::new().unwrap();
        certify_loopback(folder.path());
        let mut child = Command::new("/usr/bin/python3")
            .args(["-W", "ignore", "-c", include_str!("smtp.py")])
            .current_dir(&folder)
            .stdin(Stdio::piped())
            .stdout(Stdio::piped())
            .spawn()
            .unwrap();
        let port = BufReader::new(child.stdout.take().unwrap()).lines().next();
        let port = port
            .expect("python3-aiosmtpd is installed")
            .unwrap()
            .parse()
            .unwrap();
        Self {
            child,
            folder,
            port,
        }
    }

    /// A `pagella serve` command that sends its mail here.
    pub fn serve(&self) -> Command {
        let mut command = pagella();
        command
            .args(["serve", "--public-url", "https://pagella.example.org/"])
            .args(["--mail-from", "Pagella <pagella@example.org>"])
            .env(
                "PAGELLA_SMTP_URL",
                format!("smtp://sender:p%40ss@127.0.0.1:{}?tls=required", self.port),
            )
            .env("SSL_CERT_FILE", self.folder.path().join("certificate.pem"));
        command
    }

    /// Each letter so far, as `{to, subject, body}`.
    pub fn letters(&self) -> Vec<Value> {
        let text = std::fs::read_to_string(self.folder.path().join("letters")).unwrap_or_default();
        text.lines()
            .map_while(|line| serde_json::from_str(line).ok())
            .collect()
    }

    /// Waits for a link below `folder` to reach an address, and gives its path.
    #[track_caller]
    pub fn link(&self, to: &str, folder: &str) -> String {
        let find = || {
            let letters = self.letters();
            let bodies = letters.iter().rev().filter(|letter| letter["to"] == to);
            let words =
                bodies.flat_map(|letter| letter["body"].as_str().unwrap().split_whitespace());
            let mut paths =
                words.filter_map(|word| word.strip_prefix("https://pagella.example.org"));
            paths
                .find(|path| path.starts_with(folder))
                .map(str::to_owned)
        };
        eventually("the letter arrives", || find().is_some());
        find().unwrap()
    }
}

impl Drop for Smtp {
    fn drop(&mut self) {
        let _ = self.child.kill();
        let _ = self.child.wait();
    }
}
