//! Choosing among the system's fonts. Whatever is not chosen here is left to eframe's fallback.

use std::{fmt, sync::Arc};

use egui::{Context, FontData, FontDefinitions, FontFamily, FontId};
use fontique::{Attributes, Collection, CollectionOptions, FontWeight, QueryStatus, SourceCache};
use game_records::Script;

const LATIN: &[&str] = &[
    "Segoe UI",
    "Helvetica Neue",
    "Noto Sans",
    "Open Sans",
    "Adwaita Sans",
    "Cantarell",
    "Ubuntu",
    "Liberation Sans",
];
const SIMPLIFIED: &[&str] = &[
    "Microsoft YaHei",
    "Hiragino Sans GB",
    "Noto Sans CJK SC",
    "Source Han Sans SC",
    "WenQuanYi Micro Hei",
];
const TRADITIONAL: &[&str] = &[
    "Microsoft JhengHei",
    "Heiti TC",
    "Noto Sans CJK TC",
    "Source Han Sans TC",
    "WenQuanYi Micro Hei",
];
/// Faces that show the brush, as the characters on a wooden set do.
const CARVED: &[&str] = &[
    "Noto Serif CJK TC",
    "Source Han Serif TC",
    "Kaiti TC",
    "KaiTi",
    "DFKai-SB",
    "Songti TC",
    "AR PL UKai TW",
];

fn strong_family() -> FontFamily {
    FontFamily::Name("qiyuan-strong".into())
}

fn carved_family() -> FontFamily {
    FontFamily::Name("qiyuan-carved".into())
}

/// The font of headings and names.
pub(crate) fn strong(size: f32) -> FontId {
    FontId::new(size, strong_family())
}

/// The font of pieces. A board in another app may have only that app's fonts.
pub(crate) fn carved(context: &Context, size: f32) -> FontId {
    if_installed(context, carved_family(), size)
}

/// The font of labels on a board. Like [`carved`], it falls back to egui's own in another app.
pub(crate) fn label(context: &Context, size: f32) -> FontId {
    if_installed(context, strong_family(), size)
}

fn if_installed(context: &Context, family: FontFamily, size: f32) -> FontId {
    let is_installed = context.fonts(|fonts| fonts.definitions().families.contains_key(&family));
    FontId::new(size, if is_installed { family } else { FontFamily::Proportional })
}

/// Whether Chinese can be shown, in both scripts.
pub(crate) fn has_chinese(context: &Context) -> bool {
    context.fonts_mut(|fonts| fonts.has_glyphs(&FontId::default(), "棋车俥漢"))
}

/// The fonts to choose from.
pub struct Fonts {
    collection: Collection,
    files: SourceCache,
}

impl Fonts {
    /// Those that are installed.
    pub fn system() -> Self {
        Self::new(true)
    }

    /// Only egui's own, which have no Chinese.
    pub fn built_in() -> Self {
        Self::new(false)
    }

    fn new(system_fonts: bool) -> Self {
        let collection = Collection::new(CollectionOptions { shared: false, system_fonts });
        Self { collection, files: SourceCache::default() }
    }

    /// Gives `context` the best fonts for text in `script` and for pieces, from its next frame on.
    pub fn install(&mut self, context: &Context, script: Script) {
        let chinese = match script {
            Script::Simplified => SIMPLIFIED,
            Script::Traditional => TRADITIONAL,
        };
        let mut definitions = FontDefinitions::default();
        let built_in = definitions.families[&FontFamily::Proportional].clone();
        for (family, weight, choices) in [
            (FontFamily::Proportional, FontWeight::NORMAL, &[LATIN, chinese][..]),
            (strong_family(), FontWeight::SEMI_BOLD, &[LATIN, chinese]),
            (carved_family(), FontWeight::BOLD, &[CARVED, TRADITIONAL]),
        ] {
            let mut names = Vec::new();
            for (place, choice) in choices.iter().enumerate() {
                if let Some(mut font) = self.first_of(choice, weight) {
                    // A Chinese font has room above its letters, so by itself it sets them low.
                    if place > 0 && names.is_empty() {
                        font.tweak.y_offset_factor = -0.08;
                    }
                    let name = format!("{family} {place}");
                    definitions.font_data.insert(name.clone(), Arc::new(font));
                    names.push(name);
                }
            }
            names.extend_from_slice(&built_in);
            definitions.families.insert(family, names);
        }
        context.set_fonts(definitions);
    }

    fn first_of(&mut self, families: &[&str], weight: FontWeight) -> Option<FontData> {
        let mut query = self.collection.query(&mut self.files);
        query.set_families(families.iter().copied());
        query.set_attributes(Attributes { weight, ..Attributes::default() });
        let mut found = None;
        query.matches_with(|font| {
            found = font.charmap().map(|_| font.clone());
            if found.is_some() { QueryStatus::Stop } else { QueryStatus::Continue }
        });
        let font = found?;
        let mut data = FontData::from_blob(font.blob.into_raw_parts().0, font.index);
        for &(axis, value) in font.synthesis.variation_settings() {
            data.tweak.coords.push(axis.to_be_bytes(), value);
        }
        Some(data)
    }
}

impl fmt::Debug for Fonts {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Fonts").finish_non_exhaustive()
    }
}
