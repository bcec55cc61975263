//! How the server proves to a push service that a subscription was made for it: RFC 8292.

use std::str::FromStr;
use std::time::{Duration, SystemTime};

use anyhow::{Error, Result, ensure};
use base64ct::{Base64UrlUnpadded as Base64, Encoding};
use p256::ecdsa::{Signature, SigningKey, signature::Signer};
use serde_json::{Value, json};
use ureq::http::Uri;

/// Services refuse a token that is good for more than a day.
const TOKEN_LIFE: Duration = Duration::from_secs(12 * 3600);

/// Where a push service can reach the operator.
#[derive(Clone)]
pub struct Contact(String);

impl Contact {
    /// Apple's service wants a well-formed one, even from a server that has none.
    pub const DEFAULT: &str = "mailto:sea-battle@example.com";
}

impl FromStr for Contact {
    type Err = Error;

    fn from_str(text: &str) -> Result<Self> {
        let mailbox = text.strip_prefix("mailto:").filter(|it| it.contains('@'));
        let place = mailbox.or(text.starts_with("https://").then_some(text));
        let place = place.and_then(|place| place.parse::<Uri>().ok());
        ensure!(
            place.is_some_and(|place| place.host().is_some_and(|host| host.contains('.'))),
            "a contact is mailto:NAME@HOST or https://HOST, with a public host"
        );
        Ok(Self(text.to_owned()))
    }
}

pub struct VapidKey(SigningKey);

impl VapidKey {
    pub fn new(secret: [u8; 32]) -> Option<Self> {
        SigningKey::from_slice(&secret).ok().map(Self)
    }

    pub fn public(&self) -> [u8; 65] {
        let point = self.0.verifying_key().to_encoded_point(false);
        (point.as_bytes().try_into()).expect("an uncompressed point has 65 bytes")
    }

    /// The `Authorization` header for a service at this origin.
    pub(super) fn authorization(&self, origin: &str, Contact(contact): &Contact) -> Result<String> {
        let expiry = (SystemTime::UNIX_EPOCH.elapsed()? + TOKEN_LIFE).as_secs();
        let part = |value: Value| Base64::encode_string(value.to_string().as_bytes());
        let header = part(json!({ "typ": "JWT", "alg": "ES256" }));
        let claims = part(json!({ "aud": origin, "exp": expiry, "sub": contact }));
        let signed = format!("{header}.{claims}");
        let signature: Signature = self.0.sign(signed.as_bytes());
        let signature = Base64::encode_string(&signature.to_bytes());
        let key = Base64::encode_string(&self.public());
        Ok(format!("vapid t={signed}.{signature}, k={key}"))
    }
}
