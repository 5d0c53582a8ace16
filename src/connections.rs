//! Accepts HTTP connections. Axum's own loop would wait for a client's headers for ever.

use std::net::SocketAddr;
use std::pin::pin;
use std::time::Duration;

use axum::Router;
use axum::extract::ConnectInfo;
use axum::serve::Listener;
use hyper::server::conn::http1;
use hyper::service::{Service, service_fn};
use hyper_util::rt::{TokioIo, TokioTimer};
use hyper_util::service::TowerToHyperService;
use rustix::net::sockopt::set_tcp_user_timeout;
use rustix::process::{Resource, getrlimit, setrlimit};
use tokio::net::{TcpListener, TcpSocket, TcpStream};
use tokio::task::JoinSet;

use crate::app::App;

/// How long requests under way may take to finish when the process stops.
const GRACE: Duration = Duration::from_secs(5);
/// Bounds a request's headers, and so what a connection can hold before it is refused.
const BUFFER_BYTES: usize = 64 << 10;
/// Connections that may wait to be accepted: a whole class connects in the same second.
const LISTEN_QUEUE: u32 = 4096;

/// Listens on an address, with as many open files as the host allows.
pub async fn listen(address: &str) -> std::io::Result<TcpListener> {
    let mut files = getrlimit(Resource::Nofile);
    files.current = files.maximum;
    // With the usual 1,024, the server still works for a smaller class.
    let _ = setrlimit(Resource::Nofile, files);
    let listener = TcpListener::bind(address).await?.into_std()?;
    TcpSocket::from_std_stream(std::os::fd::OwnedFd::from(listener).into()).listen(LISTEN_QUEUE)
}

/// Answers with `routes` until the process is asked to stop.
pub async fn answer(app: &App, mut listener: TcpListener, routes: Router) {
    let files = getrlimit(Resource::Nofile).current.unwrap_or(u64::MAX);
    // Idle connections must not take the files that grading needs. More wait to be accepted.
    let most = (u64::from(app.settings.limits.requests) * 2 + 64).min(files - files / 4) as usize;
    let mut connections = JoinSet::new();
    loop {
        tokio::select! {
            (stream, peer) = Listener::accept(&mut listener), if connections.len() < most => {
                connections.spawn(converse(app.clone(), routes.clone(), stream, peer));
            }
            Some(_) = connections.join_next() => {}
            () = app.stopping.cancelled() => break,
        }
    }
    drop(listener);
    let all_ended = async { while connections.join_next().await.is_some() {} };
    let _ = tokio::time::timeout(GRACE, all_ended).await;
}

async fn converse(app: App, routes: Router, stream: TcpStream, peer: SocketAddr) {
    let timeout = app.settings.limits.client_timeout();
    // These fail only for a connection that has ended. The second drops a client that stops reading.
    let _ = stream.set_nodelay(true);
    let _ = set_tcp_user_timeout(&stream, 3 * timeout.as_millis() as u32);
    let routes = TowerToHyperService::new(routes);
    let service = service_fn(move |mut request: hyper::Request<hyper::body::Incoming>| {
        request.extensions_mut().insert(ConnectInfo(peer));
        routes.call(request)
    });
    let connection = http1::Builder::new()
        .timer(TokioTimer::new())
        .header_read_timeout(timeout)
        .max_header_size(BUFFER_BYTES)
        .max_buf_size(BUFFER_BYTES)
        .serve_connection(TokioIo::new(stream), service);
    let mut connection = pin!(connection);
    // A connection's error is its client's doing, and nobody is left to tell.
    if (app.stopping.run_until_cancelled(connection.as_mut()).await).is_none() {
        connection.as_mut().graceful_shutdown();
        let _ = connection.await;
    }
}
