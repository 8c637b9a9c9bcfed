//! Collects the changes to a tab's page until they are sent.

use std::hash::{DefaultHasher, Hash, Hasher};

use maud::Markup;
use strum::EnumCount;

use super::patch::Patch;
use crate::pages::{Region, Route};

/// The next patch, and enough of the earlier ones to leave out what has not changed.
#[derive(Debug, Default)]
pub(super) struct Canvas {
    next: Option<Box<Patch>>,
    /// A hash of what each region holds.
    regions: [Option<u64>; Region::COUNT],
    title: String,
}

impl Canvas {
    pub(super) fn patch(&mut self) -> &mut Patch {
        self.next.get_or_insert_default()
    }

    /// Takes the next patch, if anything has changed.
    pub(super) fn take_patch(&mut self) -> Option<Box<Patch>> {
        self.next.take()
    }

    /// Sets a region's contents, which are sent only if they have changed.
    pub(super) fn paint(&mut self, region: Region, markup: Markup) {
        let (html, mut hasher) = (markup.into_string(), DefaultHasher::new());
        html.hash(&mut hasher);
        let hash = hasher.finish();
        if self.regions[region as usize].replace(hash) != Some(hash) {
            self.patch().html.insert(region, html);
        }
    }

    /// Gives the page another address, after which all of it is sent again.
    pub(super) fn turn_to(&mut self, route: &Route) {
        self.patch().path = Some(route.to_string());
        self.regions.fill(None);
    }

    pub(super) fn set_title(&mut self, title: String) {
        if title != self.title {
            self.patch().title = Some(title.clone());
            self.title = title;
        }
    }
}
