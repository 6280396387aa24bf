//! State that a visitor carries but can neither read nor change.

use std::io;

use base64::Engine;
use base64::engine::general_purpose::URL_SAFE_NO_PAD as BASE64;
use chacha20poly1305::aead::{Aead, KeyInit, Payload};
use chacha20poly1305::{XChaCha20Poly1305, XNonce};
use serde::Serialize;
use serde::de::DeserializeOwned;

use super::{internal, random};
use crate::api::ApiError;
use crate::text;

const NONCE_BYTES: usize = 24;

/// A key that lasts as long as the process.
pub(super) struct Seal(XChaCha20Poly1305);

impl Seal {
    pub fn new() -> io::Result<Self> {
        Ok(Self(XChaCha20Poly1305::new(&random::<32>()?.into())))
    }

    /// A value as text that is safe in an address or a cookie, and opens only for this purpose.
    pub fn close(&self, purpose: &str, value: &impl Serialize) -> Result<String, ApiError> {
        let nonce = random::<NONCE_BYTES>().map_err(internal)?;
        let json = text::json(value);
        let payload = Payload { msg: json.as_bytes(), aad: purpose.as_bytes() };
        let sealed = self.0.encrypt(&XNonce::from(nonce), payload).map_err(internal)?;
        Ok(BASE64.encode([&nonce[..], &sealed].concat()))
    }

    pub fn open<T: DeserializeOwned>(&self, purpose: &str, text: &str) -> Option<T> {
        let bytes = BASE64.decode(text).ok()?;
        let (nonce, msg) = bytes.split_first_chunk::<NONCE_BYTES>()?;
        let payload = Payload { msg, aad: purpose.as_bytes() };
        serde_json::from_slice(&self.0.decrypt(&XNonce::from(*nonce), payload).ok()?).ok()
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn only_the_same_key_and_purpose_open_a_whole_seal() {
        let seal = Seal::new().unwrap();
        let text = seal.close("match", &283).unwrap();
        assert_eq!(seal.open("match", &text), Some(283));
        assert_ne!(seal.close("match", &283).unwrap(), text);
        assert_eq!(seal.open::<u64>("owner", &text), None);
        assert_eq!(seal.open::<u64>("match", &text[..text.len() - 4]), None);
        assert_eq!(Seal::new().unwrap().open::<u64>("match", &text), None);
    }
}
