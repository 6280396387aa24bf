//! State that a visitor carries but can neither read nor change.

use std::io;

use base64::Engine;
use base64::engine::general_purpose::URL_SAFE_NO_PAD as BASE64;
use chacha20poly1305::aead::{Aead, KeyInit, Payload};
use chacha20poly1305::{XChaCha20Poly1305, XNonce};

use crate::Error;
use crate::game::reverse::Day;
use crate::pages::Host;

const NONCE_BYTES: usize = 24;

/// A key that lasts as long as the process.
pub(super) struct Seal(XChaCha20Poly1305);

impl Seal {
    pub fn new() -> io::Result<Self> {
        Ok(Self(XChaCha20Poly1305::new(&random::<32>()?.into())))
    }
}

impl Host for Seal {
    fn random(&self) -> Result<u64, Error> {
        random().map(u64::from_le_bytes).map_err(Error::internal)
    }

    fn today(&self) -> Result<Day, Error> {
        Ok(Day::today())
    }

    fn seal(&self, purpose: &str, text: &str) -> Result<String, Error> {
        let nonce = random::<NONCE_BYTES>().map_err(Error::internal)?;
        let payload = Payload { msg: text.as_bytes(), aad: purpose.as_bytes() };
        let sealed = self.0.encrypt(&XNonce::from(nonce), payload).map_err(Error::internal)?;
        Ok(BASE64.encode([&nonce[..], &sealed].concat()))
    }

    fn unseal(&self, purpose: &str, sealed: &str) -> Option<String> {
        let bytes = BASE64.decode(sealed).ok()?;
        let (nonce, msg) = bytes.split_first_chunk::<NONCE_BYTES>()?;
        let payload = Payload { msg, aad: purpose.as_bytes() };
        String::from_utf8(self.0.decrypt(&XNonce::from(*nonce), payload).ok()?).ok()
    }
}

/// A random secret of 128 bits.
pub(crate) fn fresh_key() -> io::Result<String> {
    Ok(format!("{:032x}", u128::from_le_bytes(random()?)))
}

fn random<const N: usize>() -> io::Result<[u8; N]> {
    let mut bytes = [0; N];
    getrandom::fill(&mut bytes).map_err(|error| io::Error::other(error.to_string()))?;
    Ok(bytes)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn only_the_same_key_and_purpose_open_a_whole_seal() {
        let seal = Seal::new().unwrap();
        let text = seal.seal("match", "283").unwrap();
        assert_eq!(seal.unseal("match", &text).as_deref(), Some("283"));
        assert_ne!(seal.seal("match", "283").unwrap(), text);
        assert_eq!(seal.unseal("owner", &text), None);
        assert_eq!(seal.unseal("match", &text[..text.len() - 4]), None);
        assert_eq!(Seal::new().unwrap().unseal("match", &text), None);
    }
}
