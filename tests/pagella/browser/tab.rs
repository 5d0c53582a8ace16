//! Someone at a browser, who finds things by the words on the page.

use std::time::{Duration, Instant};

use serde_json::{Value, json};
use tempfile::TempDir;

use super::driver::Driver;
use crate::campus::{Server, User};

pub struct Browser {
    pub(super) driver: Driver,
    server: String,
    /// Not in /tmp, which a Chromium from a snap cannot see.
    files: TempDir,
}

impl Browser {
    /// In English, with nobody logged in.
    pub fn new(server: &Server) -> Self {
        Self::speaking(server, "en")
    }

    pub fn speaking(server: &Server, language: &str) -> Self {
        let browser = Self {
            driver: Driver::start(language),
            server: server.url.clone(),
            files: TempDir::new_in(env!("CARGO_TARGET_TMPDIR")).unwrap(),
        };
        browser.set_width(1280);
        browser
    }

    /// With a session's cookie. Any token is one.
    pub fn logged_in(server: &Server, user: &User) -> Self {
        let browser = Self::new(server);
        browser.act_as(user);
        browser
    }

    /// Takes someone's session.
    pub fn act_as(&self, user: &User) -> &Self {
        let session = json!({"name": "pagella-session", "value": user.token});
        self.open("/login");
        self.driver.send("/cookie", json!({"cookie": session}));
        self
    }

    /// Turns the pages' scripts off. The tests' own still run.
    pub fn without_scripts(self) -> Self {
        self.driver.devtools(
            "Emulation.setScriptExecutionDisabled",
            json!({"value": true}),
        );
        self
    }

    #[track_caller]
    pub fn log_in(&self, username: &str, password: &str) -> &Self {
        self.open("/login")
            .fill("[name=username]", username)
            .fill("[name=password]", password);
        self.press("main button")
    }

    pub fn open(&self, path: &str) -> &Self {
        let server = if path.starts_with("http") {
            ""
        } else {
            &self.server
        };
        self.driver
            .send("/url", json!({"url": format!("{server}{path}")}));
        self
    }

    /// Follows the link, or sends the form of the button, with these words, and waits for the page.
    #[track_caller]
    pub fn follow(&self, words: &str) -> &Self {
        self.leave_by(&self.control(words))
    }

    /// The same for the element that a CSS selector finds.
    #[track_caller]
    pub fn press(&self, selector: &str) -> &Self {
        self.leave_by(&self.find("css selector", selector))
    }

    /// Clicks something that stays on the page, by its words.
    #[track_caller]
    pub fn click(&self, words: &str) -> &Self {
        self.driver
            .send(&format!("{}/click", self.control(words)), json!({}));
        self
    }

    /// Replaces the text of the field that a CSS selector finds.
    #[track_caller]
    pub fn fill(&self, selector: &str, text: &str) -> &Self {
        let field = self.find("css selector", selector);
        self.driver.send(&format!("{field}/clear"), json!({}));
        self.driver
            .send(&format!("{field}/value"), json!({"text": text}));
        self
    }

    /// Picks an option of the menu that a CSS selector finds.
    #[track_caller]
    pub fn choose(&self, selector: &str, value: &str) -> &Self {
        let option = self.find(
            "css selector",
            &format!("{selector} [value={}]", json!(value)),
        );
        self.driver.send(&format!("{option}/click"), json!({}));
        self
    }

    /// Date fields take keys in the order of the machine's locale, so they are set directly.
    #[track_caller]
    pub fn sets(&self, selector: &str, value: &str) -> &Self {
        let field = format!("document.querySelector({})", json!(selector));
        self.eval(&format!("{field}.value = {}", json!(value)));
        assert_eq!(self.value(selector), value, "{selector} does not take it");
        self
    }

    /// Chooses a file in the field that a CSS selector finds.
    #[track_caller]
    pub fn attach(&self, selector: &str, name: &str, content: impl AsRef<[u8]>) -> &Self {
        let path = self.files.path().join(name);
        std::fs::write(&path, content).unwrap();
        self.fill(selector, path.to_str().unwrap())
    }

    /// Waits until the page shows these words.
    #[track_caller]
    pub fn sees(&self, words: &str) -> &Self {
        self.wait(
            words,
            &format!("document.body.innerText.includes({})", json!(words)),
        )
    }

    /// The value of a JavaScript expression.
    #[track_caller]
    pub fn eval(&self, expression: &str) -> Value {
        self.driver.send(
            "/execute/sync",
            json!({"script": format!("return {expression}"), "args": []}),
        )
    }

    pub fn text(&self) -> String {
        self.eval("document.body.innerText")
            .as_str()
            .unwrap()
            .into()
    }

    pub fn path(&self) -> String {
        self.eval("location.pathname").as_str().unwrap().into()
    }

    pub fn value(&self, selector: &str) -> Value {
        self.eval(&format!(
            "document.querySelector({}).value",
            json!(selector)
        ))
    }

    pub(super) fn set_width(&self, width: u64) {
        let screen =
            json!({"width": width, "height": 800, "deviceScaleFactor": 1, "mobile": false});
        self.driver
            .devtools("Emulation.setDeviceMetricsOverride", screen);
    }

    #[track_caller]
    fn leave_by(&self, element: &str) -> &Self {
        self.eval("window.left = true");
        self.driver.send(&format!("{element}/click"), json!({}));
        let _ = self.driver.try_send("/alert/accept", json!({}));
        self.wait(
            "another page",
            "!window.left && document.readyState == 'complete'",
        )
    }

    #[track_caller]
    pub(super) fn wait(&self, what: &str, condition: &str) -> &Self {
        let deadline = Instant::now() + Duration::from_secs(60);
        let script = json!({"script": format!("return {condition}"), "args": []});
        while self.driver.try_send("/execute/sync", script.clone()) != Ok(true.into()) {
            assert!(
                Instant::now() < deadline,
                "never saw {what:?} at {}:\n{}",
                self.path(),
                self.text()
            );
            std::thread::sleep(Duration::from_millis(100));
        }
        self
    }

    /// The last one, so that the content goes before the navigation.
    #[track_caller]
    fn control(&self, words: &str) -> String {
        let kinds = "self::a or self::button or self::summary or self::label or self::option";
        self.find(
            "xpath",
            &format!(
                r#"(//*[{kinds}][normalize-space()="{words}" or @aria-label="{words}"])[last()]"#
            ),
        )
    }

    #[track_caller]
    fn find(&self, using: &str, value: &str) -> String {
        let Ok(found) = self
            .driver
            .try_send("/element", json!({"using": using, "value": value}))
        else {
            panic!("no {value} at {}:\n{}", self.path(), self.text());
        };
        let id = found.as_object().unwrap().values().next().unwrap();
        format!("/element/{}", id.as_str().unwrap())
    }
}
