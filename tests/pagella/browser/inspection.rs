//! What every page must pass.

use std::path::Path;

use base64::prelude::{BASE64_STANDARD, Engine};
use serde_json::json;

use super::Browser;

const AXE: &str = concat!(
    env!("CARGO_MANIFEST_DIR"),
    "/node_modules/axe-core/axe.min.js"
);
const VIOLATIONS: &str = "axe.run({
        runOnly: ['wcag2a', 'wcag2aa', 'wcag21a', 'wcag21aa', 'wcag22aa', 'best-practice'],
        resultTypes: ['violations'],
        preload: false,
    }).then(found => found.violations.map(({id, nodes}) => `${id}: ${nodes[0].html} ${nodes[0].failureSummary}`))";
const WEIGHT: &str = "performance.getEntries()
    .filter(entry => entry.initiatorType != 'fetch')
    .reduce((sum, entry) => sum + (entry.decodedBodySize ?? 0), 0)";

impl Browser {
    /// Checks accessibility (wide in light, on a phone in dark), weight, translations and errors.
    /// With `SCREENSHOTS` set to a folder, it also saves both views there under `name`.
    #[track_caller]
    pub fn inspect(&self, name: &str) -> &Self {
        let html = self.eval("document.documentElement.outerHTML");
        let missing = html
            .as_str()
            .unwrap()
            .split_once('⟦')
            .map(|(_, rest)| rest.split('⟧').next());
        assert_eq!(missing, None, "{name} lacks a translation");
        let weight = self.eval(WEIGHT).as_u64().unwrap();
        assert!(
            (1..150 << 10).contains(&weight),
            "{name} weighs {weight} bytes"
        );

        let axe = std::fs::read_to_string(AXE).expect("axe-core is missing: run scripts/test");
        self.driver
            .send("/execute/sync", json!({"script": axe, "args": []}));
        for (width, scheme) in [(375, "dark"), (1280, "light")] {
            self.set_width(width);
            let media = json!({"features": [{"name": "prefers-color-scheme", "value": scheme}]});
            self.driver.devtools("Emulation.setEmulatedMedia", media);
            self.photograph_if_asked(name, width);
            assert_eq!(
                self.eval(VIOLATIONS),
                json!([]),
                "{name}, {width} px, {scheme}"
            );
            let needed = self
                .eval("document.documentElement.scrollWidth")
                .as_u64()
                .unwrap();
            assert!(needed <= width, "{name} needs {needed} px of {width}");
        }

        // A refusal's own status is logged too, and is no fault.
        let log = self.driver.send("/se/log", json!({"type": "browser"}));
        let mut faults = log.as_array().unwrap().iter().filter(|entry| {
            entry["source"] != "network" || entry["message"].as_str().unwrap().contains("/assets/")
        });
        assert_eq!(faults.next(), None, "{name}");
        self
    }

    pub(super) fn photograph_if_asked(&self, name: &str, width: u64) {
        let Some(folder) = std::env::var_os("SCREENSHOTS") else {
            return;
        };
        let file = &Path::new(&folder).join(format!("{name}-{width}.png"));
        let weight = self.eval(WEIGHT).as_u64().unwrap();
        let height = self.eval("Math.min(document.documentElement.scrollHeight, 4000)");
        let clip = json!({"x": 0, "y": 0, "width": width, "height": height, "scale": 1});
        let shot = self.driver.devtools(
            "Page.captureScreenshot",
            json!({"clip": clip, "captureBeyondViewport": true}),
        );
        std::fs::write(
            file,
            BASE64_STANDARD
                .decode(shot["data"].as_str().unwrap())
                .unwrap(),
        )
        .unwrap();
        println!("{}: the page weighs {} KiB", file.display(), weight >> 10);
    }
}
