//! Bounds what requests can hold: how many there are, their bodies' memory, and a client's time.

use std::pin::Pin;
use std::sync::{Arc, Mutex, OnceLock};
use std::task::{Context, Poll, ready};
use std::time::Duration;

use axum::body::{Body, Bytes, HttpBody};
use axum::extract::{Request, State};
use axum::http::{StatusCode, header};
use axum::middleware::Next;
use axum::response::{IntoResponse, Response};
use http_body::{Frame, SizeHint};
use tokio::sync::{OwnedSemaphorePermit, Semaphore};
use tokio::time::{Instant, Sleep, sleep};

use super::problem::{self, problem};
use crate::error::Error;
use crate::limits::Limits;

/// A body must keep up this many bytes a second, once the client's timeout is used up.
const SLOWEST: f64 = 4096.0;
/// So much of each body is outside the budget: large uploads cannot keep an ordinary one out.
const SMALL_BODY: usize = 64 << 10;

/// What is left of the limits.
#[derive(Clone)]
pub struct Intake {
    requests: Arc<Semaphore>,
    bytes: Arc<Semaphore>,
    timeout: Duration,
}

impl Intake {
    pub fn new(limits: &Limits) -> Self {
        Self {
            requests: Arc::new(Semaphore::new(limits.requests as usize)),
            bytes: Arc::new(Semaphore::new((limits.upload_mib as usize) << 20)),
            timeout: limits.client_timeout(),
        }
    }
}

/// Why a body was cut off. Whoever reads it only learns that it ended badly.
#[derive(Clone, Copy, Debug, thiserror::Error)]
enum Cut {
    #[error("The upload stalled or was too slow, and nothing was stored. Send it again.")]
    TooSlow,
    #[error(
        "Too many large uploads are under way, and this was not stored. Send it again shortly."
    )]
    NoRoom,
}

/// What one request holds until it is answered.
#[derive(Default)]
struct Held {
    bytes: Mutex<Vec<OwnedSemaphorePermit>>,
    cut: OnceLock<Cut>,
}

pub async fn intake(State(intake): State<Intake>, request: Request, next: Next) -> Response {
    let place = intake.requests.clone().try_acquire_owned();
    // A busy server is not a dead one.
    if place.is_err() && request.uri().path() != "/healthz" {
        let reason = "The server has too many requests under way. Try again shortly.";
        return Error::Unavailable(reason.into()).into_response();
    }
    let held = Arc::new(Held::default());
    let request = request.map(|body| {
        Body::new(Paced {
            body,
            held: held.clone(),
            alarm: Box::pin(sleep(intake.timeout)),
            began: None,
            received: 0,
            intake,
        })
    });
    let mut response = next.run(request).await;
    if let Some(&cut) = held.cut.get() {
        let status = match cut {
            Cut::TooSlow => StatusCode::REQUEST_TIMEOUT,
            Cut::NoRoom => StatusCode::SERVICE_UNAVAILABLE,
        };
        // A page has already told its reader to send the form again.
        let kind = response.headers().get(header::CONTENT_TYPE);
        if kind.is_some_and(|kind| kind.as_bytes().starts_with(b"text/html")) {
            *response.status_mut() = status;
        } else {
            response = problem(status, cut.to_string());
        }
    }
    if matches!(response.status().as_u16(), 429 | 503) {
        let retry = response.headers_mut().entry(header::RETRY_AFTER);
        retry.or_insert(problem::RETRY_SECONDS.into());
    }
    response
}

struct Paced {
    body: Body,
    intake: Intake,
    held: Arc<Held>,
    alarm: Pin<Box<Sleep>>,
    /// When it was first read: the time before that is ours, not the client's.
    began: Option<Instant>,
    received: usize,
}

impl Paced {
    fn wind_alarm(&mut self) {
        let now = Instant::now();
        let earned = Duration::from_secs_f64(self.received as f64 / SLOWEST);
        let paid_until = *self.began.get_or_insert(now) + earned;
        let deadline = now.min(paid_until) + self.intake.timeout;
        self.alarm.as_mut().reset(deadline);
    }

    fn count(&mut self, bytes: usize) -> Result<(), Cut> {
        self.received += bytes;
        self.wind_alarm();
        let charged = bytes.min(self.received.saturating_sub(SMALL_BODY));
        if charged > 0 {
            let room = self
                .intake
                .bytes
                .clone()
                .try_acquire_many_owned(charged as u32);
            let mut held = self.held.bytes.lock().expect("nothing panics holding it");
            held.push(room.map_err(|_| Cut::NoRoom)?);
        }
        Ok(())
    }
}

impl HttpBody for Paced {
    type Data = Bytes;
    type Error = axum::Error;

    fn poll_frame(
        mut self: Pin<&mut Self>,
        context: &mut Context<'_>,
    ) -> Poll<Option<Result<Frame<Bytes>, axum::Error>>> {
        if self.began.is_none() {
            self.wind_alarm();
        }
        let cut = match Pin::new(&mut self.body).poll_frame(context) {
            Poll::Ready(Some(Ok(frame))) => {
                match self.count(frame.data_ref().map_or(0, Bytes::len)) {
                    Ok(()) => return Poll::Ready(Some(Ok(frame))),
                    Err(cut) => cut,
                }
            }
            Poll::Pending => {
                ready!(self.alarm.as_mut().poll(context));
                Cut::TooSlow
            }
            end => return end,
        };
        self.held.cut.get_or_init(|| cut);
        Poll::Ready(Some(Err(axum::Error::new(cut))))
    }

    fn is_end_stream(&self) -> bool {
        self.body.is_end_stream()
    }

    fn size_hint(&self) -> SizeHint {
        self.body.size_hint()
    }
}
