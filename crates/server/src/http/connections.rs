//! Accepting connections, dropping slow ones, and stopping gracefully.

use std::{net::IpAddr, sync::Arc, time::Duration};

use axum::Router;
use hyper::{Request, body::Incoming, server::conn::http1, service::service_fn};
use hyper_util::{
    rt::{TokioIo, TokioTimer},
    server::graceful::GracefulShutdown,
};
use tokio::{
    net::TcpListener,
    signal,
    sync::{Semaphore, watch},
};
use tokio_io_timeout::TimeoutStream;
use tower_service::Service as _;

use super::limits::{HEADER_TIMEOUT, MAX_CONNECTIONS, WRITE_TIMEOUT};

const TIME_TO_FINISH: Duration = Duration::from_secs(10);

/// The address at the other end of a request's connection.
#[derive(Clone, Copy)]
pub struct Peer(pub IpAddr);

pub async fn accept_until_stopped(listener: TcpListener, routes: Router, stopping: &watch::Sender<bool>) {
    let (open, room) = (GracefulShutdown::new(), Arc::new(Semaphore::new(MAX_CONNECTIONS)));
    let mut stop = std::pin::pin!(stop_requested());
    loop {
        let next = async { (room.clone().acquire_owned().await, listener.accept().await) };
        let (seat, socket, peer) = tokio::select! {
            () = &mut stop => break,
            (seat, accepted) = next => match accepted {
                Ok((socket, peer)) => (seat, socket, Peer(peer.ip().to_canonical())),
                Err(error) => {
                    tracing::warn!(%error, "cannot accept a connection");
                    tokio::time::sleep(Duration::from_millis(200)).await;
                    continue;
                }
            },
        };
        _ = socket.set_nodelay(true);
        let mut socket = TimeoutStream::new(socket);
        socket.set_write_timeout(Some(WRITE_TIMEOUT));
        let routes = routes.clone();
        let service = service_fn(move |mut request: Request<Incoming>| {
            request.extensions_mut().insert(peer);
            routes.clone().call(request)
        });
        let mut protocol = http1::Builder::new();
        protocol.timer(TokioTimer::new()).header_read_timeout(HEADER_TIMEOUT).max_buf_size(64 * 1024);
        let connection = open.watch(protocol.serve_connection(TokioIo::new(Box::pin(socket)), service));
        tokio::spawn(async move {
            _ = connection.await;
            drop(seat);
        });
    }
    drop(listener);
    stopping.send_replace(true);
    _ = tokio::time::timeout(TIME_TO_FINISH, open.shutdown()).await;
}

#[cfg(unix)]
async fn stop_requested() {
    let mut terminate = signal::unix::signal(signal::unix::SignalKind::terminate()).expect("SIGTERM can be caught");
    tokio::select! {
        _ = signal::ctrl_c() => {}
        _ = terminate.recv() => {}
    }
}

#[cfg(not(unix))]
async fn stop_requested() {
    _ = signal::ctrl_c().await;
}
