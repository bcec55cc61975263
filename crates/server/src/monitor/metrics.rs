//! What is counted as it happens, for Prometheus.

use std::sync::LazyLock;
use std::time::Duration;

use axum::http::StatusCode;
use prometheus_client::metrics::counter::Counter;
use prometheus_client::metrics::family::Family;
use prometheus_client::metrics::histogram::Histogram;
use prometheus_client::registry::Registry;

const SECONDS: [f64; 9] = [0.001, 0.003, 0.01, 0.03, 0.1, 0.3, 1.0, 3.0, 10.0];

pub static METRICS: LazyLock<Metrics> = LazyLock::new(|| Metrics {
    answers: Family::new_with_constructor(|| Histogram::new(SECONDS)),
    commits: Histogram::new(SECONDS),
    responses: Family::default(),
    limits: Family::default(),
    failures: Family::default(),
    pushes: Counter::default(),
});

type Labels<const N: usize> = [(&'static str, &'static str); N];

pub struct Metrics {
    answers: Family<Labels<1>, Histogram>,
    commits: Histogram,
    responses: Family<[(&'static str, u16); 1], Counter>,
    limits: Family<Labels<2>, Counter>,
    failures: Family<Labels<1>, Counter>,
    pushes: Counter,
}

impl Metrics {
    pub fn note_answer(&self, service: &'static str, time: Duration) {
        let answers = self.answers.get_or_create(&[("service", service)]);
        answers.observe(time.as_secs_f64());
    }

    pub fn note_commit(&self, time: Duration) {
        self.commits.observe(time.as_secs_f64());
    }

    pub fn note_response(&self, status: StatusCode) {
        let labels = [("status", status.as_u16())];
        self.responses.get_or_create(&labels).inc();
    }

    pub fn note_push(&self) {
        self.pushes.inc();
    }

    pub(super) fn note_limit(&self, limit: &'static str, scope: &'static str) {
        let labels = [("limit", limit), ("scope", scope)];
        self.limits.get_or_create(&labels).inc();
    }

    pub(super) fn note_failure(&self, part: &'static str) {
        self.failures.get_or_create(&[("part", part)]).inc();
    }

    pub(super) fn registry(&self) -> Registry {
        let mut all = Registry::with_prefix("sea_battle");
        let help = "From a socket's message to its answer";
        all.register("answer_seconds", help, self.answers.clone());
        let help = "One transaction of the store";
        all.register("commit_seconds", help, self.commits.clone());
        all.register("http_responses", "HTTP responses", self.responses.clone());
        let help = "Times that a limit was reached";
        all.register("limits_reached", help, self.limits.clone());
        all.register("failures", "Failures", self.failures.clone());
        let help = "Pushes that a service has taken";
        all.register("pushes", help, self.pushes.clone());
        all
    }
}
