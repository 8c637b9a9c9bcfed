//! The one place where a text file's bytes become text.
//!
//! A declared encoding wins: a byte-order mark, the caller's, SGF's `CA` or XML's declaration.
//! Otherwise chardetng guesses, once for the whole file. It has no notion of damage, so bytes that
//! show themselves to be UTF-8 are not left to it.

use chardetng::{EncodingDetector, Iso2022JpDetection, Utf8Detection};
use encoding_rs::{DecoderResult, UTF_8};

use super::{Hints, european::is_european};
use crate::{Encoding, Format};

/// How many bytes are looked at to tell anything about a file. Guessing is slow, and is sure of
/// itself long before this.
const SAMPLE: usize = 32 << 10;

/// Singapore's domain makes chardetng expect Chinese in either script. Without it, one in eight
/// GBK files whose only Chinese is two names is misread.
const CHINESE: &[u8] = b"sg";

/// The encoding of Chinese or other text that declares none, and starts with `bytes`.
pub(crate) fn encoding_of(bytes: &[u8]) -> &'static encoding_rs::Encoding {
    guess(bytes, Some(CHINESE))
}

fn guess(bytes: &[u8], domain: Option<&[u8]>) -> &'static encoding_rs::Encoding {
    let end = bytes.len().min(encoding_rs::Encoding::ascii_valid_up_to(bytes) + SAMPLE);
    if is_plainly_utf8(&bytes[..end]) {
        return UTF_8;
    }
    let mut detector = EncodingDetector::new(Iso2022JpDetection::Deny);
    detector.feed(&bytes[..end], false);
    detector.guess(domain, Utf8Detection::Allow)
}

/// Whether `bytes` are UTF-8, though perhaps damaged. One stray byte makes chardetng rule UTF-8 out,
/// and then every name in the file would be garbled with no error.
///
/// Two bytes of GBK are often a well-formed letter by chance, so letters count only in numbers. A
/// Chinese character takes three bytes, which chance seldom gives, so in a short text one is enough.
fn is_plainly_utf8(bytes: &[u8]) -> bool {
    let (mut well_formed, mut chinese, mut stray) = (0, 0, 0);
    for chunk in bytes.utf8_chunks() {
        well_formed += chunk.valid().bytes().filter(|byte| !byte.is_ascii()).count();
        if well_formed > 8 + 2 * stray {
            return true;
        }
        chinese += 3 * chunk.valid().matches(|c| matches!(c, '\u{4e00}'..='\u{9fff}')).count();
        stray += chunk.invalid().len();
    }
    chinese > 0 && chinese >= usize::midpoint(well_formed, stray)
}

/// Whether `head` is plainly UTF-8 with no damage, though it may end inside a character.
fn is_sound_utf8(head: &[u8]) -> bool {
    str::from_utf8(head).map_or_else(|error| error.error_len().is_none(), |_| true)
        && is_plainly_utf8(head)
}

/// What some bytes turn into.
pub(super) enum Decoded<'a> {
    Text(&'a str),
    /// Bytes that mean nothing in this encoding.
    Malformed(Encoding),
}

/// Decodes a file a chunk at a time.
pub(super) struct Decoder {
    /// None while all has been ASCII, which says nothing of the encoding.
    current: Option<(Encoding, encoding_rs::Decoder)>,
    /// The hint for a guess.
    domain: Option<&'static [u8]>,
    /// Whether each game may declare an encoding of its own, as in SGF.
    has_declarations: bool,
}

impl Decoder {
    /// The decoder for a file that starts with `head`, and `head` without its byte-order mark.
    pub(super) fn new(head: &[u8], hints: Hints) -> (Self, &[u8]) {
        let (marked, rest) = Encoding::of_byte_order_mark(head).unzip();
        let sample = String::from_utf8_lossy(&head[..head.len().min(SAMPLE)]);
        let is_sgf = hints.named == Some(Format::Sgf)
            || (sample.trim_start().starts_with('(') && sample.contains("CA["));
        // Editors and web sites save a file again as UTF-8, and leave its declaration as it was.
        let resaved = || is_sound_utf8(head).then_some(Encoding::UTF_8);
        let stated =
            marked.or(hints.encoding).or_else(resaved).or_else(|| xml_declaration(&sample));
        let mut decoder = Self {
            current: None,
            // The hint misreads a few European names as Chinese.
            domain: (!is_european(&sample, hints)).then_some(CHINESE),
            has_declarations: is_sgf && stated.is_none(),
        };
        let first_declared = || sgf_declarations(head).next().map(|(_, encoding)| encoding);
        if let Some(encoding) = stated.or_else(|| first_declared().filter(|_| is_sgf)) {
            decoder.switch_to(encoding);
        }
        (decoder, rest.unwrap_or(head))
    }

    /// The encoding so far. ASCII counts as UTF-8.
    pub(super) fn encoding(&self) -> Encoding {
        self.current.as_ref().map_or(Encoding::UTF_8, |(encoding, _)| *encoding)
    }

    pub(super) fn decode(
        &mut self,
        bytes: &[u8],
        is_last: bool,
        mut each: impl FnMut(Decoded<'_>),
    ) {
        let mut start = 0;
        if self.has_declarations {
            for (at, encoding) in sgf_declarations(bytes) {
                if self.current.is_none() || encoding != self.encoding() {
                    self.decode_run(&bytes[start..at], true, &mut each);
                    self.switch_to(encoding);
                    start = at;
                }
            }
        }
        self.decode_run(&bytes[start..], is_last, &mut each);
    }

    fn switch_to(&mut self, encoding: Encoding) {
        self.current = Some((encoding, encoding.charset.new_decoder_without_bom_handling()));
    }

    fn decode_run(&mut self, mut bytes: &[u8], is_last: bool, each: &mut impl FnMut(Decoded<'_>)) {
        if self.current.is_none() && !bytes.is_ascii() {
            self.switch_to(Encoding::unmarked(guess(bytes, self.domain)));
        }
        let Some((encoding, decoder)) = &mut self.current else {
            return each(Decoded::Text(&String::from_utf8_lossy(bytes)));
        };
        let mut text = String::with_capacity(4096);
        loop {
            let (result, read) =
                decoder.decode_to_string_without_replacement(bytes, &mut text, is_last);
            each(Decoded::Text(&text));
            text.clear();
            bytes = &bytes[read..];
            match result {
                DecoderResult::InputEmpty => return,
                DecoderResult::OutputFull => {}
                DecoderResult::Malformed(..) => each(Decoded::Malformed(*encoding)),
            }
        }
    }
}

/// A declaration that can be read as ASCII is not in UTF-16, whatever it says.
fn declared(label: &[u8]) -> Option<Encoding> {
    let charset = encoding_rs::Encoding::for_label_no_replacement(label)?;
    Some(Encoding::unmarked(charset.output_encoding()))
}

fn xml_declaration(sample: &str) -> Option<Encoding> {
    let (declaration, _) = sample.trim_start().strip_prefix("<?xml")?.split_once("?>")?;
    let (_, value) = declaration.split_once("encoding")?;
    declared(value.split(['"', '\'']).nth(1)?.as_bytes())
}

/// Each `CA` property, with the offset at which its game starts.
fn sgf_declarations(bytes: &[u8]) -> impl Iterator<Item = (usize, Encoding)> {
    const LONGEST_LABEL: usize = 32;
    let mut game_start = 0;
    bytes.windows(3).enumerate().filter_map(move |(at, window)| {
        if window.starts_with(b"(;") {
            game_start = at;
        }
        let value = &bytes[at + (window == b"CA[").then_some(3)?..];
        let length = value.iter().take(LONGEST_LABEL).position(|&byte| byte == b']')?;
        Some((game_start, declared(&value[..length])?))
    })
}
