//! Bytes to text, in the encodings that editors and spreadsheets save.

use std::borrow::Cow;

use encoding_rs::{Encoding, UTF_8, UTF_16BE, UTF_16LE, WINDOWS_1252};

/// Bytes that are not text.
#[derive(Debug, Clone, PartialEq, Eq, thiserror::Error)]
#[error("line {line}: {reason}")]
pub(crate) struct DecodeError {
    pub line: usize,
    pub reason: String,
}

/// Reads UTF-8, UTF-16 or Windows-1252, with or without a byte-order mark.
pub(crate) fn decode(bytes: &[u8]) -> Result<Cow<'_, str>, DecodeError> {
    let (encoding, mark) = Encoding::for_bom(bytes).unwrap_or_else(|| (guess_encoding(bytes), 0));
    let (text, damaged) = encoding.decode_without_bom_handling(&bytes[mark..]);
    let refuse = |at: usize, reason: String| {
        Err(DecodeError { line: text[..at].matches('\n').count() + 1, reason })
    };
    if let Some(at) = text.find('\0') {
        return refuse(at, "this is not a text file (it holds a zero byte)".to_owned());
    }
    if damaged {
        let at = text.find('\u{fffd}').unwrap_or(0);
        return refuse(at, format!("the text is not valid {}", encoding.name()));
    }
    Ok(text)
}

fn guess_encoding(bytes: &[u8]) -> &'static Encoding {
    // Text in UTF-16 has a zero beside every ASCII character; no other text has zeros at all.
    let start = &bytes[..bytes.len().min(4096)];
    let zeros = |parity| start.iter().skip(parity).step_by(2).filter(|&&b| b == 0).count();
    match (zeros(0), zeros(1)) {
        (even, odd) if odd > 8 * even && odd * 16 > start.len() => UTF_16LE,
        (even, odd) if even > 8 * odd && even * 16 > start.len() => UTF_16BE,
        _ if std::str::from_utf8(bytes).is_ok() || is_mostly_utf8(bytes) => UTF_8,
        _ => WINDOWS_1252,
    }
}

/// Whether this is UTF-8 with some damage, which Windows-1252 would garble silently.
fn is_mostly_utf8(bytes: &[u8]) -> bool {
    let (mut whole, mut broken) = (0, 0);
    for chunk in bytes.utf8_chunks() {
        whole += chunk.valid().chars().filter(|c| !c.is_ascii()).count();
        broken += usize::from(!chunk.invalid().is_empty());
    }
    whole > broken
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_encoding_gives_the_same_text() {
        let text = "Is it a café?\n";
        let little: Vec<u8> = text.encode_utf16().flat_map(u16::to_le_bytes).collect();
        let big: Vec<u8> = text.encode_utf16().flat_map(u16::to_be_bytes).collect();
        let marked = |mark: &[u8], body: &[u8]| [mark, body].concat();
        for bytes in [
            marked(b"\xef\xbb\xbf", text.as_bytes()),
            marked(b"\xff\xfe", &little),
            marked(b"\xfe\xff", &big),
            b"Is it a caf\xe9?\n".to_vec(),
            little.clone(),
            big.clone(),
        ] {
            assert_eq!(decode(&bytes).unwrap(), text);
        }
    }

    #[test]
    fn western_text_is_read_as_windows_1252() {
        let texts = "an éclair|a ñandú|emú|Is it £5?|it’s “big” – very|12 °C|5 µm|€3|Größe|Käfer|\
            Eichhörnchen|crème brûlée|São João|maçã|não|sí|¿Vuela?|piñata|œuf|Pokémon|Zoë|naïve|\
            smørrebrød|blåbär|città|però|a piña colada|½ cup|m²|garçon|Þór|à la mode|hyène|Ærø";
        let mut wrong = Vec::new();
        for text in texts.split('|') {
            for text in [text.to_owned(), format!("name,Does it fly?\n{text},1\nowl,0\n")] {
                let bytes = encoding_rs::WINDOWS_1252.encode(&text).0;
                wrong.extend(decode(&bytes).map(Cow::into_owned).ok().filter(|read| *read != text));
                assert!(decode(&bytes).is_ok(), "{text}");
            }
        }
        assert_eq!(wrong, [""; 0]);
    }

    #[test]
    fn damage_is_refused_at_its_line() {
        let cut = ["née\nüber\n".as_bytes(), b"caf\xc3"].concat();
        assert_eq!(decode(&cut).unwrap_err().line, 3);
        assert_eq!(decode(b"some words\nand more words\0").unwrap_err().line, 2);
    }
}
