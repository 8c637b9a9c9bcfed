//! Frames over an async stream.

use std::io::ErrorKind;

use bytes::BytesMut;
use tokio::io::{AsyncRead, AsyncReadExt, AsyncWrite, AsyncWriteExt};

use crate::{FrameError, Message, frame};

/// A lobby holds thousands of channels whose usual message is a few bytes, so buffers start at
/// this size, and one that a rare long message has grown is not kept.
const BUFFER: usize = 256;

/// Sends and receives messages over a stream. Their types may change as the conversation goes on.
#[derive(Debug)]
pub struct Channel<S> {
    stream: S,
    received: BytesMut,
    unsent: BytesMut,
}

impl<S: AsyncRead + AsyncWrite + Unpin> Channel<S> {
    /// Wraps a stream that is at a frame boundary.
    pub fn new(stream: S) -> Self {
        Self { stream, received: BytesMut::new(), unsent: BytesMut::new() }
    }

    /// The stream underneath.
    pub fn stream(&self) -> &S {
        &self.stream
    }

    /// The next message, or `None` if the stream ended between frames. Cancelling it loses nothing.
    ///
    /// # Errors
    /// If the frame is truncated, oversized or malformed, or the stream fails.
    pub async fn receive<M: Message>(&mut self) -> Result<Option<M>, FrameError> {
        loop {
            if let Some(message) = frame::decode(&mut self.received)? {
                return Ok(Some(message));
            }
            if self.received.is_empty() && self.received.try_reclaim(4 * BUFFER) {
                self.received = BytesMut::new();
            }
            self.received.reserve(BUFFER);
            match self.stream.read_buf(&mut self.received).await {
                Ok(1..) => {}
                // A frame's length shows whether it was cut short, so TLS's closing alert is not
                // required.
                Err(error) if error.kind() != ErrorKind::UnexpectedEof => return Err(error.into()),
                _ if self.received.is_empty() => return Ok(None),
                _ => return Err(FrameError::Truncated),
            }
        }
    }

    /// How many bytes have come that are not yet a message. It grows while a long one is on its way.
    pub fn arriving(&self) -> usize {
        self.received.len()
    }

    /// Adds a message to those that the next [`flush`](Self::flush) sends in one write.
    ///
    /// # Errors
    /// If it is over its limit.
    pub fn queue<M: Message>(&mut self, message: &M) -> Result<(), FrameError> {
        frame::encode(message, &mut self.unsent)
    }

    /// How many bytes are queued.
    pub fn queued(&self) -> usize {
        self.unsent.len()
    }

    /// Sends all that is queued.
    ///
    /// # Errors
    /// If the stream fails.
    pub async fn flush(&mut self) -> Result<(), FrameError> {
        let grown = self.unsent.len() > BUFFER;
        self.stream.write_all_buf(&mut self.unsent).await?;
        if grown {
            self.unsent = BytesMut::new();
        }
        Ok(self.stream.flush().await?)
    }

    /// Queues a message and flushes.
    ///
    /// # Errors
    /// If it is over its limit, or the stream fails.
    pub async fn send<M: Message>(&mut self, message: &M) -> Result<(), FrameError> {
        self.queue(message)?;
        self.flush().await
    }

    /// Ends the conversation, and waits for the other side to end it too: closing a socket with
    /// unread input resets it, which can destroy the last messages on their way. Give it a time
    /// limit.
    ///
    /// # Errors
    /// If the stream fails.
    pub async fn close(&mut self) -> Result<(), FrameError> {
        self.flush().await?;
        self.stream.shutdown().await?;
        tokio::io::copy(&mut self.stream, &mut tokio::io::sink()).await?;
        Ok(())
    }
}
