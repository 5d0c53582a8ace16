//! Chromium, through the WebDriver protocol.

use std::io::{BufRead, BufReader};
use std::os::unix::process::CommandExt;
use std::process::{Child, Command, Stdio};

use rustix::process::{Pid, Signal, geteuid, kill_process_group};
use serde_json::{Value, json};
use ureq::Agent;

const FLAGS: &str = "--headless --disable-gpu --disable-quic --disable-dev-shm-usage --no-first-run \
    --disable-background-networking --disable-component-update --disable-sync --no-proxy-server";

pub struct Driver {
    child: Child,
    agent: Agent,
    url: String,
}

impl Driver {
    pub fn start(language: &str) -> Self {
        let program = std::env::var("CHROMEDRIVER").unwrap_or("chromedriver".into());
        let mut command = Command::new(program);
        command
            .arg("--port=0")
            .stdout(Stdio::piped())
            .process_group(0);
        let mut child = command
            .spawn()
            .expect("chromedriver is missing: run scripts/test");
        let mut lines = BufReader::new(child.stdout.take().unwrap())
            .lines()
            .map_while(Result::ok);
        let port = lines
            .find_map(|line| Some(line.split_once("successfully on port ")?.1.replace('.', "")));
        std::thread::spawn(move || lines.count());
        let mut driver = Self {
            child,
            agent: Agent::config_builder()
                .http_status_as_error(false)
                .proxy(None)
                .build()
                .into(),
            url: format!(
                "http://127.0.0.1:{}/session",
                port.expect("chromedriver did not start")
            ),
        };

        let mut flags: Vec<String> = FLAGS.split(' ').map(Into::into).collect();
        flags.push(format!("--accept-lang={language}"));
        flags.push("--host-resolver-rules=MAP * ~NOTFOUND, EXCLUDE 127.0.0.1".into());
        if geteuid().is_root() {
            flags.push("--no-sandbox".into());
        }
        let mut options = json!({"args": flags});
        if let Ok(binary) = std::env::var("CHROMIUM") {
            options["binary"] = binary.into();
        }
        let wanted = json!({
            "goog:chromeOptions": options,
            "goog:loggingPrefs": {"browser": "SEVERE"},
            "timeouts": {"script": 120_000},
        });
        let session = driver.send("", json!({"capabilities": {"alwaysMatch": wanted}}));
        driver.url += &format!("/{}", session["sessionId"].as_str().unwrap());
        driver
    }

    pub fn try_send(&self, path: &str, body: Value) -> Result<Value, Value> {
        let mut reply = self
            .agent
            .post(format!("{}{path}", self.url))
            .send_json(body)
            .unwrap();
        let mut body: Value = reply
            .body_mut()
            .with_config()
            .limit(1 << 26)
            .read_json()
            .unwrap();
        let value = body["value"].take();
        if reply.status().is_success() {
            Ok(value)
        } else {
            Err(value)
        }
    }

    #[track_caller]
    pub fn send(&self, path: &str, body: Value) -> Value {
        match self.try_send(path, body) {
            Ok(value) => value,
            Err(error) => panic!("{path}: {}", error["message"]),
        }
    }

    /// A command of the DevTools protocol.
    #[track_caller]
    pub fn devtools(&self, command: &str, parameters: Value) -> Value {
        self.send(
            "/goog/cdp/execute",
            json!({"cmd": command, "params": parameters}),
        )
    }
}

impl Drop for Driver {
    fn drop(&mut self) {
        let _ = self.agent.delete(&self.url).call();
        let _ = kill_process_group(Pid::from_child(&self.child), Signal::KILL);
        let _ = self.child.wait();
    }
}
