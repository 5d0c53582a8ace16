//! What a process counts, in the format that Prometheus reads.

use std::time::Duration;

use anyhow::Context;
use prometheus_client::metrics::counter::Counter;
use prometheus_client::metrics::family::Family;
use prometheus_client::metrics::gauge::{ConstGauge, Gauge};
use prometheus_client::metrics::histogram::{Histogram, exponential_buckets};
use prometheus_client::registry::Registry;

use crate::app::App;
use crate::auth::Caller;
use crate::error::Result;
use crate::submissions::QueueHealth;

type Labels<const N: usize> = [(&'static str, String); N];

/// The figures of one process.
pub struct Metrics {
    requests: Family<Labels<3>, Counter>,
    request_seconds: Family<Labels<2>, Histogram, fn() -> Histogram>,
    gradings: Family<Labels<1>, Counter>,
    grading_seconds: Histogram,
}

/// From 4 ms to about a minute.
fn seconds() -> Histogram {
    Histogram::new(exponential_buckets(0.004, 4.0, 8))
}

impl Default for Metrics {
    fn default() -> Self {
        Self {
            requests: Family::default(),
            request_seconds: Family::new_with_constructor(seconds),
            gradings: Family::default(),
            grading_seconds: seconds(),
        }
    }
}

impl Metrics {
    /// Counts a reply. No label may be a caller's own text, or their number would have no bound.
    pub fn request(&self, method: &str, route: &str, status: u16, took: Duration) {
        let place = [("method", method.to_owned()), ("route", route.to_owned())];
        (self.request_seconds.get_or_create(&place)).observe(took.as_secs_f64());
        let [method, route] = place;
        let labels = [method, route, ("status", status.to_string())];
        self.requests.get_or_create(&labels).inc();
    }

    /// Counts a try at grading.
    pub fn grading(&self, outcome: &str, took: Duration) {
        let labels = [("outcome", outcome.to_owned())];
        self.gradings.get_or_create(&labels).inc();
        self.grading_seconds.observe(took.as_secs_f64());
    }
}

/// This process's figures, and those of the queue, which every process gives alike.
pub async fn scrape(app: &App, caller: &Caller) -> Result<String> {
    caller.require_admin("read the metrics")?;
    let queue = QueueHealth::read(app, None).await?;
    let mut registry = Registry::with_prefix("pagella");
    let own = &app.metrics;
    registry.register("http_requests", "Replies", own.requests.clone());
    let help = "Time until a reply began, waits included";
    registry.register("http_request_seconds", help, own.request_seconds.clone());
    registry.register("gradings", "Tries at grading", own.gradings.clone());
    let help = "Time that a try at grading took";
    registry.register("grading_seconds", help, own.grading_seconds.clone());

    let submissions = Family::<Labels<1>, Gauge>::default();
    for (state, count) in [
        ("waiting", queue.waiting),
        ("regrade", queue.regrades),
        ("running", queue.running),
        ("failed", queue.failed),
    ] {
        let labels = [("state", state.to_owned())];
        submissions.get_or_create(&labels).set(count);
    }
    registry.register(
        "submissions",
        "Submissions that are not graded",
        submissions,
    );

    let slots = Family::<Labels<1>, Gauge>::default();
    for language in pagella_core::Language::ALL.map(|language| language.to_string()) {
        let able = queue
            .workers
            .iter()
            .filter(|it| it.languages.contains(&language));
        let count = able.map(|worker| i64::from(worker.slots)).sum();
        slots.get_or_create(&[("language", language)]).set(count);
    }
    registry.register("worker_slots", "Jobs that can run at once", slots);

    let mut gauge = |name, help, value: i64| registry.register(name, help, ConstGauge::new(value));
    let oldest = queue.oldest_wait_seconds.unwrap_or(0);
    gauge(
        "oldest_wait_seconds",
        "Age of the oldest waiting upload",
        oldest,
    );
    let backlog = app.settings.limits.backlog.into();
    gauge("backlog_limit", "Uploads that may wait", backlog);
    let troubled = queue.workers.iter().filter(|it| it.trouble.is_some());
    gauge(
        "workers_in_trouble",
        "Workers with a full scratch disk",
        troubled.count() as i64,
    );
    let connections = app.db.size() + app.crew.db.size();
    gauge(
        "database_connections",
        "Held by this process",
        connections.into(),
    );

    let mut text = String::new();
    prometheus_client::encoding::text::encode(&mut text, &registry)
        .context("cannot write the metrics")?;
    Ok(text)
}
