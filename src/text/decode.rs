//! Bytes to text. `chardetng` names the encoding and `encoding_rs` decodes it.

use std::borrow::Cow;

use chardetng::{EncodingDetector, Iso2022JpDetection, Utf8Detection};
pub(crate) use encoding_rs::Encoding;
use encoding_rs::{UTF_8, UTF_16BE, UTF_16LE};

/// Bytes that are not text.
#[derive(Debug, Clone, PartialEq, Eq, thiserror::Error)]
#[error("line {line}: {reason}")]
pub(crate) struct DecodeError {
    pub line: usize,
    pub reason: String,
}

/// A text, and a line for the user if its encoding had to be guessed.
pub(crate) struct Decoded<'a> {
    pub text: Cow<'a, str>,
    pub judgement: Option<String>,
}

/// The encoding with this name, such as "windows-1250" or "latin2".
pub(crate) fn encoding(name: &str) -> Result<&'static Encoding, String> {
    Encoding::for_label_no_replacement(name.as_bytes()).ok_or_else(|| {
        let name = super::excerpt(name);
        format!("\"{name}\" is not an encoding such as utf-8, windows-1250 or shift_jis")
    })
}

/// The text, in whichever encoding it seems to be.
pub(crate) fn decode(bytes: &[u8]) -> Result<Cow<'_, str>, DecodeError> {
    decode_as(bytes, None).map(|decoded| decoded.text)
}

/// The text, in the encoding that its byte-order mark or the user names, or else the likeliest.
pub(crate) fn decode_as<'a>(
    bytes: &'a [u8],
    named: Option<&'static Encoding>,
) -> Result<Decoded<'a>, DecodeError> {
    let (text, encoding, is_damaged) = named.unwrap_or_else(|| detect(bytes)).decode(bytes);
    check(&text, encoding, is_damaged)?;
    let judgement = (named.is_none() && encoding.output_encoding() != UTF_8).then(|| {
        let other = Some(legacy(bytes, None)).filter(|&other| other != encoding);
        let (taken, other) = (encoding.name(), other.map_or("NAME", Encoding::name));
        format!("Read the text as {taken}; if its letters look wrong, try --encoding {other}")
    });
    Ok(Decoded { text, judgement })
}

/// The text of a file that may be cut off inside a character, up to that character.
pub(crate) fn decode_cut(
    bytes: &[u8],
    named: Option<&'static Encoding>,
) -> Result<String, DecodeError> {
    let mut decoder = named.unwrap_or_else(|| detect(bytes)).new_decoder();
    let (text, is_damaged) = decode_more(&mut decoder, bytes);
    check(&text, decoder.encoding(), is_damaged).map(|()| text)
}

/// A typed line, with U+FFFD for what cannot be read.
pub(crate) fn decode_line(bytes: &[u8]) -> Cow<'_, str> {
    detect(bytes).decode(bytes).0
}

/// The text that the next bytes of a stream complete, and whether any could not be read.
pub(crate) fn decode_more(decoder: &mut encoding_rs::Decoder, bytes: &[u8]) -> (String, bool) {
    let mut text = String::with_capacity(decoder.max_utf8_buffer_length(bytes.len()).unwrap_or(0));
    let (.., is_damaged) = decoder.decode_to_string(bytes, &mut text, false);
    (text, is_damaged)
}

fn check(text: &str, encoding: &'static Encoding, is_damaged: bool) -> Result<(), DecodeError> {
    let (at, reason) = match text.find('\0') {
        Some(at) => (Some(at), "this is not a text file (it holds a zero byte)".to_owned()),
        None if !is_damaged => return Ok(()),
        None => (text.find('\u{fffd}'), format!("the text is not valid {}", encoding.name())),
    };
    Err(DecodeError { line: text[..at.unwrap_or(0)].matches('\n').count() + 1, reason })
}

fn detect(bytes: &[u8]) -> &'static Encoding {
    // Short Western text fits other encodings too. A Western domain tips the detector its way.
    utf16(bytes).unwrap_or_else(|| if is_utf8(bytes) { UTF_8 } else { legacy(bytes, Some(b"uk")) })
}

fn legacy(bytes: &[u8], domain: Option<&[u8]>) -> &'static Encoding {
    const SAMPLE_BYTES: usize = 1 << 20;
    let end = bytes.len().min(Encoding::ascii_valid_up_to(bytes) + SAMPLE_BYTES);
    let mut detector = EncodingDetector::new(Iso2022JpDetection::Deny);
    detector.feed(&bytes[..end], false);
    detector.guess(domain, Utf8Detection::Deny)
}

/// UTF-16, which the detector does not know: it has a zero beside every ASCII character.
pub(crate) fn utf16(bytes: &[u8]) -> Option<&'static Encoding> {
    let start = &bytes[..bytes.len().min(4096)];
    let zeros = |parity| start.iter().skip(parity).step_by(2).filter(|&&b| b == 0).count();
    match (zeros(0), zeros(1)) {
        (0, 0) => None,
        _ if let Some((marked, 2)) = Encoding::for_bom(start) => Some(marked),
        (even, odd) if odd > 8 * even.max(start.len() / 128) && odd > 1 => Some(UTF_16LE),
        (even, odd) if even > 8 * odd.max(start.len() / 128) && even > 1 => Some(UTF_16BE),
        _ => None,
    }
}

/// Whether this is UTF-8, perhaps with some damage, for which the detector would garble it all.
fn is_utf8(bytes: &[u8]) -> bool {
    let balance = |chunk: std::str::Utf8Chunk| {
        let whole = chunk.valid().chars().filter(|c| !c.is_ascii()).count();
        whole as isize - isize::from(!chunk.invalid().is_empty())
    };
    str::from_utf8(bytes).is_ok() || bytes.utf8_chunks().map(balance).sum::<isize>() > 0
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
    fn other_scripts_are_found_and_a_name_overrules() {
        for (name, text) in [
            ("windows-1251", "имя;летает\nсова;1\nкот;0\n"),
            ("shift_jis", "名前,飛ぶ\nふくろう,1\nねこ,0\n"),
        ] {
            assert_eq!(decode(&encoding(name).unwrap().encode(text).0).unwrap(), text);
        }
        let polish = encoding_rs::WINDOWS_1250.encode("Ptak;Czy pływa?\nłabędź;1\nstruś;0\n").0;
        let judgement = decode_as(&polish, None).unwrap().judgement.unwrap();
        assert!(judgement.ends_with("--encoding windows-1250"), "{judgement}");
        let named = decode_as(&polish, encoding("cp1250").ok()).unwrap();
        assert!(named.text.contains("łabędź") && named.judgement.is_none());
    }

    #[test]
    fn damage_is_refused_at_its_line() {
        let cut = ["née\nüber\n".as_bytes(), b"caf\xc3"].concat();
        assert_eq!(decode(&cut).unwrap_err().line, 3);
        assert_eq!(decode_cut(&cut, None).unwrap(), "née\nüber\ncaf");
        assert_eq!(decode(b"some words\nand more words\0").unwrap_err().line, 2);
    }
}
