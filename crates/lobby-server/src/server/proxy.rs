//! The PROXY protocol, versions 1 and 2, by which a TCP proxy says whom it is passing on.

use std::{net::IpAddr, time::Duration};

use tokio::{io::AsyncReadExt, net::TcpStream, time::sleep};

use super::error::HandshakeError;

const TEXT_SIGNATURE: &[u8] = b"PROXY ";
const BINARY_SIGNATURE: &[u8] = b"\r\n\r\n\0\r\nQUIT\n";
/// The most bytes in a header of version 1.
const LONGEST_TEXT: usize = 107;
/// The byte after the signature of version 2: a connection of the proxy's own, or a relayed one.
const LOCAL: u8 = 0x20;
const RELAYED: u8 = 0x21;
/// The address family, which is the upper half of the second byte after the signature.
const IPV4: u8 = 1;
const IPV6: u8 = 2;

/// Takes a header off the stream if it begins with one, and gives the client's address if the header
/// has it.
pub(super) async fn read_header(stream: &mut TcpStream) -> Result<Option<IpAddr>, HandshakeError> {
    let client = if begins_with(stream, TEXT_SIGNATURE).await? {
        read_text(stream).await?
    } else if begins_with(stream, BINARY_SIGNATURE).await? {
        read_binary(stream).await?
    } else {
        None
    };
    Ok(client.map(|address| address.to_canonical()))
}

async fn begins_with(stream: &TcpStream, signature: &[u8]) -> Result<bool, HandshakeError> {
    let mut seen = vec![0; signature.len()];
    loop {
        match stream.peek(&mut seen).await? {
            0 => return Err(HandshakeError::Left),
            count if seen[..count] != signature[..count] => return Ok(false),
            count if count == signature.len() => return Ok(true),
            // A peek cannot wait for more bytes than have come. Proxies send a header in one piece.
            _ => sleep(Duration::from_millis(20)).await,
        }
    }
}

/// `PROXY TCP4 CLIENT PROXY CLIENT-PORT PROXY-PORT`, or `PROXY UNKNOWN`.
async fn read_text(stream: &mut TcpStream) -> Result<Option<IpAddr>, HandshakeError> {
    let mut line = Vec::new();
    // What follows the line is not ours to take, so it is read a byte at a time.
    while !line.ends_with(b"\r\n") {
        if line.len() == LONGEST_TEXT {
            return Err(HandshakeError::BadProxyHeader);
        }
        line.push(stream.read_u8().await?);
    }
    match String::from_utf8_lossy(&line).split_ascii_whitespace().collect::<Vec<_>>()[..] {
        [_, "UNKNOWN", ..] => Ok(None),
        [_, "TCP4" | "TCP6", client, _, _, _] => {
            client.parse().map(Some).map_err(|_| HandshakeError::BadProxyHeader)
        }
        _ => Err(HandshakeError::BadProxyHeader),
    }
}

async fn read_binary(stream: &mut TcpStream) -> Result<Option<IpAddr>, HandshakeError> {
    let mut head = [0; BINARY_SIGNATURE.len() + 4];
    stream.read_exact(&mut head).await?;
    let [.., command, family, high, low] = head;
    let mut body = vec![0; u16::from_be_bytes([high, low]).into()];
    stream.read_exact(&mut body).await?;
    let client = match (command, family >> 4) {
        (RELAYED, IPV4) => body.first_chunk::<4>().map(|&octets| IpAddr::from(octets)),
        (RELAYED, IPV6) => body.first_chunk::<16>().map(|&octets| IpAddr::from(octets)),
        (RELAYED | LOCAL, _) => return Ok(None),
        _ => None,
    };
    client.map(Some).ok_or(HandshakeError::BadProxyHeader)
}
