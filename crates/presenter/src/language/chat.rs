//! Preset phrases, in the reader's language.

use wire_protocol::{ChatText, Phrase};

use super::Language;
use crate::msg;

impl Language {
    /// A preset phrase.
    pub fn phrase(self, phrase: Phrase) -> String {
        self.text(match phrase {
            Phrase::Hello => msg!("phrase-hello"),
            Phrase::GoodLuck => msg!("phrase-good-luck"),
            Phrase::NiceMove => msg!("phrase-nice-move"),
            Phrase::OneMoment => msg!("phrase-one-moment"),
            Phrase::GoodGame => msg!("phrase-good-game"),
            Phrase::ThankYou => msg!("phrase-thank-you"),
            Phrase::ShallWePlay => msg!("phrase-shall-we-play"),
            Phrase::Goodbye => msg!("phrase-goodbye"),
        })
    }

    /// A line of chat. It is translated if it is a preset phrase.
    pub fn said(self, text: &ChatText) -> String {
        Phrase::of(text).map_or_else(|| text.to_string(), |phrase| self.phrase(phrase))
    }
}
