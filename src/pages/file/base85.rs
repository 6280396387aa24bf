//! Bytes as text that can stand in a script element, in a sixteenth less room than Base64.

/// Ascii85 with no short form for zeros, and with `~` for `<`, so that nothing can end the element.
/// `fromBase85` in `module.mjs` reads it.
pub(super) fn encode(bytes: &[u8]) -> String {
    let letters = bytes.chunks(4).flat_map(|group| {
        let mut four = [0; 4];
        four[..group.len()].copy_from_slice(group);
        let number = u32::from_be_bytes(four);
        (0..5).rev().map(move |place| (number / 85_u32.pow(place) % 85) as u8).take(group.len() + 1)
    });
    letters
        .map(|digit| char::from(b'!' + digit))
        .map(|it| if it == '<' { '~' } else { it })
        .collect()
}

#[cfg(test)]
mod tests {
    #[test]
    fn it_is_ascii85_without_the_sign_that_opens_a_tag() {
        assert_eq!(super::encode(b"Man sure."), "9jqo^F*2M7/c");
        assert_eq!(super::encode(&[0, 0, 0, 27, 255, 255, 255, 255]), "!!!!~s8W-!");
    }
}
