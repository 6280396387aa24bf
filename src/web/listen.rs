//! Connections: taking them, limiting them, and letting them finish when told to stop.

use std::collections::HashMap;
use std::io;
use std::net::IpAddr;
use std::pin::pin;
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};
use std::time::Duration;

use hyper::Request;
use hyper::server::conn::http1;
use hyper::service::{Service, service_fn};
use hyper_util::rt::{TokioIo, TokioTimer};
use hyper_util::server::graceful::GracefulShutdown;
use hyper_util::service::TowerToHyperService;
use tokio::net::TcpListener;
use tokio::time::{sleep, timeout};
use tokio_io_timeout::TimeoutStream;

use super::lanes::{self, Lanes};
use super::rate::subscriber;
use super::routes::router;
use super::server::{Config, Server};
use crate::limits::web::{CONNECTIONS, CONNECTIONS_EACH, HEAD_BYTES};

/// How long requests that are under way get to finish, once the server is told to stop.
const TIME_TO_FINISH: Duration = Duration::from_secs(30);

/// Serves until SIGTERM or Ctrl-C. `ready` runs once those signals would be heard.
pub(crate) fn serve(
    listener: std::net::TcpListener,
    config: Config,
    ready: impl FnOnce(),
) -> io::Result<()> {
    let writer = lanes::writer()?;
    let lanes = Lanes::new(writer.handle().clone());
    let server = Arc::new(Server::new(config, listener.local_addr()?.port(), lanes)?);
    listener.set_nonblocking(true)?;
    tokio::runtime::Builder::new_multi_thread().enable_all().build()?.block_on(async {
        let (listener, stop) = (TcpListener::from_std(listener)?, stop_signal()?);
        ready();
        let under_way = accept(listener, server, stop).await;
        let _ = timeout(TIME_TO_FINISH, under_way.shutdown()).await;
        Ok(())
    })
}

async fn accept(listener: TcpListener, server: Arc<Server>, stop: impl Future) -> GracefulShutdown {
    let (under_way, open, patience) =
        (GracefulShutdown::new(), OpenConnections::default(), server.config.patience);
    let routes = TowerToHyperService::new(router(server));
    let mut http = http1::Builder::new();
    http.timer(TokioTimer::new()).header_read_timeout(patience).max_header_size(HEAD_BYTES);
    let mut stop = pin!(stop);
    loop {
        let accepted = tokio::select! {
            accepted = listener.accept() => accepted,
            _ = &mut stop => return under_way,
        };
        let Ok((stream, peer)) = accepted else {
            // Most likely no file can be opened until a connection closes.
            sleep(Duration::from_millis(20)).await;
            continue;
        };
        let Some(counted) = open.admit(peer.ip()) else { continue };
        let _ = stream.set_nodelay(true);
        let mut stream = TimeoutStream::new(stream);
        stream.set_write_timeout(Some(patience));
        let routes = routes.clone();
        let service = service_fn(move |mut request: Request<_>| {
            request.extensions_mut().insert(peer.ip());
            routes.call(request)
        });
        let connection =
            under_way.watch(http.serve_connection(TokioIo::new(Box::pin(stream)), service));
        tokio::spawn(async move {
            let _ = connection.await;
            drop(counted);
        });
    }
}

#[cfg(unix)]
fn stop_signal() -> io::Result<impl Future> {
    use tokio::signal::unix::{SignalKind, signal};
    let mut terminate = signal(SignalKind::terminate())?;
    let mut interrupt = signal(SignalKind::interrupt())?;
    Ok(async move {
        tokio::select! {
            _ = terminate.recv() => {}
            _ = interrupt.recv() => {}
        }
    })
}

#[cfg(not(unix))]
fn stop_signal() -> io::Result<impl Future> {
    Ok(tokio::signal::ctrl_c())
}

/// The open connections, counted by address.
#[derive(Clone, Default)]
struct OpenConnections(Arc<Mutex<HashMap<IpAddr, usize>>>);

/// One connection, which is counted until it is dropped.
struct Counted(OpenConnections, IpAddr);

impl OpenConnections {
    fn admit(&self, peer: IpAddr) -> Option<Counted> {
        // A proxy on this machine speaks for everyone.
        let most = if peer.to_canonical().is_loopback() { CONNECTIONS } else { CONNECTIONS_EACH };
        let (address, mut counts) = (subscriber(peer), self.counts());
        let is_full = counts.values().sum::<usize>() >= CONNECTIONS
            || counts.get(&address).is_some_and(|&count| count >= most);
        if is_full {
            return None;
        }
        *counts.entry(address).or_default() += 1;
        Some(Counted(self.clone(), address))
    }

    fn counts(&self) -> MutexGuard<'_, HashMap<IpAddr, usize>> {
        self.0.lock().unwrap_or_else(PoisonError::into_inner)
    }
}

impl Drop for Counted {
    fn drop(&mut self) {
        let mut counts = self.0.counts();
        if let Some(count @ 2..) = counts.remove(&self.1) {
            counts.insert(self.1, count - 1);
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn one_address_cannot_take_every_connection() {
        let open = OpenConnections::default();
        let take_all = |address: &str| {
            Vec::from_iter(std::iter::from_fn(|| open.admit(address.parse().unwrap())))
        };
        let (remote, local) = (take_all("192.0.2.1"), take_all("127.0.0.1"));
        assert_eq!((remote.len(), local.len()), (CONNECTIONS_EACH, CONNECTIONS - CONNECTIONS_EACH));
        drop((remote, local));
        assert!(open.counts().is_empty());
    }
}
