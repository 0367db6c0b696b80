//! Text as people save it.

use encoding_rs::{EUC_KR, Encoding};

/// The text that pasting the file into an online judge would submit: UTF-8 without a mark.
pub(crate) fn decode(bytes: &[u8]) -> String {
    let encoding = match Encoding::for_bom(bytes) {
        Some((encoding, _)) => encoding,
        None if str::from_utf8(bytes).is_ok() => encoding_rs::UTF_8,
        // This is CP949, in which Korean Windows saves.
        None if !EUC_KR.decode_without_bom_handling(bytes).1 => EUC_KR,
        None => encoding_rs::WINDOWS_1252,
    };
    encoding.decode_with_bom_removal(bytes).0.into()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_encoding_gives_the_same_text() {
        let text = "// 열쇠\nint main() {}\n";
        let utf16: Vec<u8> = "\u{feff}"
            .encode_utf16()
            .chain(text.encode_utf16())
            .flat_map(u16::to_le_bytes)
            .collect();
        assert_eq!(decode(text.as_bytes()), text);
        assert_eq!(decode(format!("\u{feff}{text}").as_bytes()), text);
        assert_eq!(decode(&EUC_KR.encode(text).0), text);
        assert_eq!(decode(&utf16), text);
    }
}
