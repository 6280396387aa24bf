//! What the pages need from their host, where that is the player's own browser.

use std::cell::RefCell;

use base64::Engine;
use base64::engine::general_purpose::URL_SAFE_NO_PAD as BASE64;
use rand::{Rng, SeedableRng};
use rand_chacha::ChaCha8Rng;

use crate::game::reverse::Day;
use crate::pages::Host;
use crate::{Error, text};

/// A file can keep no secret from whoever holds it, so its seal has no key: it only keeps a game's
/// secret out of sight, and notices damage. That lets an address outlive a reload, on any device.
pub(super) struct Browser {
    dice: RefCell<ChaCha8Rng>,
    /// The time, as `2026-01-31T12:00:00Z`.
    now: String,
}

impl Browser {
    pub fn new(seed: [u8; 32], now: String) -> Self {
        Self { dice: RefCell::new(ChaCha8Rng::from_seed(seed)), now }
    }
}

impl Host for Browser {
    fn random(&self) -> Result<u64, Error> {
        Ok(self.dice.borrow_mut().next_u64())
    }

    fn today(&self) -> Result<Day, Error> {
        self.now.split('T').next().unwrap_or("").parse()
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
