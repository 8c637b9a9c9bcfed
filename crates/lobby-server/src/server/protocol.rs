//! Telling the protocols on the one port apart, by their first bytes.

use tokio::{io::AsyncBufReadExt, net::TcpStream};
use tokio_rustls::{TlsAcceptor, server::TlsStream};

use super::{error::HandshakeError, http::Stream};

/// The type of the TLS record with which a client begins.
const TLS_HANDSHAKE: u8 = 22;

/// What a client speaks, and the stream from which none of it has been taken yet.
pub(super) enum Protocol {
    Native(Box<TlsStream<TcpStream>>),
    Http { stream: Box<dyn Stream>, is_encrypted: bool },
}

/// Finds out what a client speaks. ALPN cannot tell, since many HTTP libraries send none. Inside
/// TLS, an HTTP request begins with a letter, and a native hello with a zero byte of its length.
pub(super) async fn detect(
    stream: TcpStream,
    tls: TlsAcceptor,
) -> Result<Protocol, HandshakeError> {
    if first_byte(&stream).await? != TLS_HANDSHAKE {
        return Ok(Protocol::Http { stream: Box::new(stream), is_encrypted: false });
    }
    let mut stream = Box::new(tls.accept(stream).await?);
    let first = stream.fill_buf().await?.first().copied().ok_or(HandshakeError::Left)?;
    Ok(if first.is_ascii_alphabetic() {
        Protocol::Http { stream, is_encrypted: true }
    } else {
        Protocol::Native(stream)
    })
}

async fn first_byte(stream: &TcpStream) -> Result<u8, HandshakeError> {
    let mut byte = [0];
    match stream.peek(&mut byte).await? {
        0 => Err(HandshakeError::Left),
        _ => Ok(byte[0]),
    }
}
