//! The bytes that come to a lobby's port from a trusted proxy: a PROXY header, and then a request with
//! its forwarding headers, cookies and form. The lobby is a real one, on loopback.

#![no_main]

use std::{
    future::pending,
    io::{Read, Write},
    net::{SocketAddr, TcpStream},
    sync::LazyLock,
    time::Duration,
};

use libfuzzer_sys::fuzz_target;
use lobby_server::{Config, Server};
use tokio::runtime::Runtime;

/// The program's own allocator. The system's keeps most of the 19 MiB that each password's hash takes.
#[global_allocator]
static ALLOCATOR: mimalloc::MiMalloc = mimalloc::MiMalloc;

/// How long an answer is waited for. A request that is cut short gets none.
const PATIENCE: Duration = Duration::from_millis(10);

static RUNTIME: LazyLock<Runtime> = LazyLock::new(|| Runtime::new().expect("a runtime starts"));

static LOBBY: LazyLock<SocketAddr> = LazyLock::new(|| {
    qiyuan_fuzz::ignore_sigpipe();
    let _inside = RUNTIME.enter();
    let config = Config {
        listen: "127.0.0.1:0".parse().expect("an address"),
        trusted_proxies: vec!["127.0.0.1".parse().expect("a network")],
        announce: false,
        computers: 0,
        ..Config::default()
    };
    let folder = tempfile::tempdir().expect("a folder").keep();
    let mut server = Server::lobby(&folder, config).expect("a lobby starts");
    web_ui::attach(&mut server);
    let address = server.address();
    RUNTIME.spawn(server.run(pending()));
    address
});

fuzz_target!(|input: &[u8]| {
    let mut stream = TcpStream::connect(*LOBBY).expect("the lobby still listens");
    stream.set_read_timeout(Some(PATIENCE)).expect("a timeout");
    let mut status = [0; b"HTTP/1.1 200".len()];
    // The empty lines end the request's head, wherever the input stops.
    if stream.write_all(&[input, b"\r\n\r\n\r\n"].concat()).is_ok()
        && stream.read_exact(&mut status).is_ok()
    {
        assert!(!status.ends_with(b" 500"), "no request is the lobby's own fault");
    }
});
