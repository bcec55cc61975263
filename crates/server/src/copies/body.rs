//! The bodies of requests and replies. A long one holds a place at a gate for as long as it is in
//! memory, so slow clients can't pile them up.

use std::convert::Infallible;

use axum::body::{Body, Bytes, HttpBody};
use axum::http::StatusCode;
use copy::wire::PART_BYTES;
use futures_util::{StreamExt, stream};
use tokio::time::{Duration, timeout};

use crate::shares::{Client, Gate, Place};

/// The largest part in base64, and the rest of its request.
const MOST_BYTES: usize = PART_BYTES.div_ceil(3) * 4 + 512;
/// Every connection may hold so much.
const SHORT_BYTES: usize = 8 << 10;
/// The longest body then needs 35 kbit/s.
const BODY_WAIT: Duration = Duration::from_secs(60);

/// With its place, if it needs one.
pub async fn receive(
    body: Body,
    gate: &Gate,
    client: Client,
) -> Result<(Vec<u8>, Option<Place>), StatusCode> {
    let length = body.size_hint().exact();
    let place = match length {
        Some(length) if length > MOST_BYTES as u64 => return Err(StatusCode::PAYLOAD_TOO_LARGE),
        Some(length) if length <= SHORT_BYTES as u64 => None,
        _ => Some(gate.enter_or_wait(client).await),
    };
    let bytes = timeout(BODY_WAIT, collect(body)).await;
    Ok((bytes.or(Err(StatusCode::REQUEST_TIMEOUT))??, place))
}

/// It goes in pieces: a connection would copy a whole one into its own buffer, and free the place.
pub fn send(bytes: Vec<u8>, place: Place) -> Body {
    let pieces = stream::unfold((Bytes::from(bytes), place), async |(mut rest, place)| {
        let piece = rest.split_to(rest.len().min(SHORT_BYTES));
        (!piece.is_empty()).then_some((Ok::<_, Infallible>(piece), (rest, place)))
    });
    Body::from_stream(pieces.fuse())
}

/// `to_bytes` would keep each piece apart, and tiny ones take many times their length.
async fn collect(body: Body) -> Result<Vec<u8>, StatusCode> {
    let length = body
        .size_hint()
        .exact()
        .map_or(MOST_BYTES, |it| it as usize);
    let (mut bytes, mut pieces) = (Vec::with_capacity(length), body.into_data_stream());
    while let Some(piece) = pieces.next().await {
        let piece = piece.or(Err(StatusCode::BAD_REQUEST))?;
        if bytes.len() + piece.len() > MOST_BYTES {
            return Err(StatusCode::PAYLOAD_TOO_LARGE);
        }
        bytes.extend_from_slice(&piece);
    }
    Ok(bytes)
}

#[cfg(test)]
mod tests {
    use tokio::time::sleep;

    use super::*;

    /// What comes of so many pieces of 1,000 bytes, one a second, with no length told.
    async fn trickle(pieces: usize) -> Result<usize, StatusCode> {
        let pieces = stream::repeat(()).take(pieces).then(async |()| {
            sleep(Duration::from_secs(1)).await;
            Ok::<_, Infallible>(vec![0; 1000])
        });
        let gate = Gate::new("test", 1);
        let received = receive(Body::from_stream(pieces), &gate, Client::LOCAL).await;
        received.map(|(bytes, _)| bytes.len())
    }

    #[tokio::test(start_paused = true)]
    async fn a_body_has_a_minute_however_steadily_it_comes() {
        assert_eq!(trickle(59).await, Ok(59_000));
        assert_eq!(trickle(61).await, Err(StatusCode::REQUEST_TIMEOUT));
    }

    #[tokio::test]
    async fn a_reply_holds_its_place_until_its_last_piece_is_taken() {
        let gate = Gate::new("test", 1);
        let place = gate.enter(Client::LOCAL).unwrap();
        let mut pieces = send(vec![0; SHORT_BYTES + 1], place).into_data_stream();
        for length in [SHORT_BYTES, 1] {
            assert_eq!(pieces.next().await.unwrap().unwrap().len(), length);
            assert_eq!(gate.taken(), 1);
        }
        assert!(pieces.next().await.is_none());
        assert_eq!(gate.taken(), 0);
    }
}
