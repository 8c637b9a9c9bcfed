//! The dialogs for saying a preset phrase, and for blocking or reporting a player.

use client_core::{Intent, View};
use presenter::{Language, Verb, chat, form::LobbyForm, tr};
use wire_protocol::Name;

use super::Dialog;
use crate::screen::action::{Action, DialogKind};

pub(in crate::screen) fn phrases(view: &View, language: Language) -> Dialog {
    chat::phrases(language).fold(
        Dialog::new(tr!(language, "say-phrase")),
        |dialog, (words, text)| {
            dialog.button(words, Action::Send(Intent::Chat(chat::scope(view), text)))
        },
    )
}

pub(in crate::screen) fn neighbours(view: &View, language: Language) -> Dialog {
    let dialog = Dialog::new(tr!(language, "block-or-report"));
    let names = chat::neighbours(view, view.table.as_ref());
    if names.is_empty() {
        return dialog.with_text(tr!(language, "no-neighbours"));
    }
    names.into_iter().fold(dialog, |dialog, name| {
        dialog.button(name.to_string(), DialogKind::Neighbour(name).into())
    })
}

pub(in crate::screen) fn neighbour(name: &Name, view: &View, language: Language) -> Dialog {
    let (block, report) =
        (chat::block(name, view), LobbyForm::report(name.to_string(), String::new()));
    Dialog::new(name.to_string())
        .with_text(tr!(language, "block-advice"))
        .button(language.text(block.verb.label()), Action::Send(block.intent))
        .button(language.text(Verb::Report.label()), report.into())
}
