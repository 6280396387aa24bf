//! What the pages need from their host, where that is the player's own browser.

use std::cell::RefCell;

use base64::Engine;
use base64::engine::general_purpose::URL_SAFE_NO_PAD as BASE64;
use rand::{Rng, SeedableRng};
use rand_chacha::ChaCha8Rng;

use crate::pages::Host;
use crate::{Error, text};

/// A file can keep no secret from whoever holds it, so its seal has no key: it only keeps HiLo's
/// number out of sight, and notices damage. That lets an address outlive a reload, on any device.
pub(super) struct Browser(RefCell<ChaCha8Rng>);

impl Browser {
    pub fn new(seed: [u8; 32]) -> Self {
        Self(RefCell::new(ChaCha8Rng::from_seed(seed)))
    }
}

impl Host for Browser {
    fn random(&self) -> Result<u64, Error> {
        Ok(self.0.borrow_mut().next_u64())
    }

    fn seal(&self, purpose: &str, text: &str) -> Result<String, Error> {
        let sum = checksum(purpose, text);
        Ok(BASE64.encode([&sum.to_le_bytes(), &scrambled(sum, text.as_bytes())[..]].concat()))
    }

    fn unseal(&self, purpose: &str, sealed: &str) -> Option<String> {
        let bytes = BASE64.decode(sealed).ok()?;
        let (sum, rest) = bytes.split_first_chunk()?;
        let sum = u64::from_le_bytes(*sum);
        String::from_utf8(scrambled(sum, rest)).ok().filter(|text| checksum(purpose, text) == sum)
    }
}

fn checksum(purpose: &str, text: &str) -> u64 {
    text::hash(purpose.bytes().chain(text.bytes()))
}

/// Doing it twice gives the bytes back.
fn scrambled(seed: u64, bytes: &[u8]) -> Vec<u8> {
    let mut stream = ChaCha8Rng::seed_from_u64(seed);
    bytes.iter().map(|byte| byte ^ stream.next_u32() as u8).collect()
}
