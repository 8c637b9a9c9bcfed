//! A link as a pattern of squares, for a phone's camera.

use fast_qr::{ECL, QRBuilder};

/// The light border that readers need, in modules.
const QUIET_ZONE: usize = 4;

/// A QR code, with its border.
#[derive(Clone, Debug)]
pub struct QrCode {
    width: usize,
    is_dark: Vec<bool>,
}

impl QrCode {
    /// The code of a link, unless that is too long for one.
    pub fn of(link: &str) -> Option<Self> {
        let code = QRBuilder::new(link).ecl(ECL::L).build().ok()?;
        let width = code.size + 2 * QUIET_ZONE;
        let mut is_dark = vec![false; width * width];
        for (y, row) in is_dark.chunks_mut(width).skip(QUIET_ZONE).take(code.size).enumerate() {
            for (is_dark, module) in row[QUIET_ZONE..].iter_mut().zip(&code[y]) {
                *is_dark = module.value();
            }
        }
        Some(Self { width, is_dark })
    }

    /// How many modules it has along each side.
    pub fn width(&self) -> usize {
        self.width
    }

    /// Whether each module is dark, row by row from the top.
    pub fn rows(&self) -> impl Iterator<Item = &[bool]> {
        self.is_dark.chunks(self.width)
    }
}
