//! The dialogs that are filled in.

use std::path::{Path, PathBuf};

use client_core::FoundLobby;
use presenter::{
    Language, Settings, msg,
    new_game::{Field, Lineup, NewGame, Way},
    sign_in::SignIn,
    study::encodings,
    tr,
};

use super::Dialog;
use crate::screen::{
    action::{Action, DialogKind, Form, Request, Saving},
    look::{Pieces, Preferences},
};

/// The choices for a new game if the form has them, then its lines to type in, then its button.
pub(in crate::screen) fn form(form: &Form, new_game: NewGame, language: Language) -> Dialog {
    let (typed, way) = match form {
        Form::Local(way) => (None, Some(*way)),
        Form::SignIn(sign_in) => (Some(&sign_in.form), sign_in.way()),
        Form::Lobby(lobby) => (Some(&lobby.form), lobby.way()),
    };
    let local = if way == Some(Way::Computer) { msg!("play-computer") } else { msg!("play-here") };
    let mut dialog = Dialog::new(language.text(typed.map_or(local, |typed| typed.title)));
    for field in way.into_iter().flat_map(|way| new_game.fields(way, language)) {
        dialog = with_field(dialog, field, |&chosen| DialogKind::Form(form.clone(), Some(chosen)));
    }
    let submit = Action::Submit(Request::Form(form.clone(), new_game));
    let Some(typed) = typed else {
        let dialog = dialog.button(tr!(language, "tui-start"), submit);
        let players = DialogKind::ChoosePlayers(new_game).into();
        let is_shared = way == Some(Way::OneScreen);
        return if is_shared {
            dialog.button(tr!(language, "lineup-choose"), players)
        } else {
            dialog
        };
    };

    let advice = typed.advice.map(|advice| language.text(advice));
    let words: Vec<_> = advice.into_iter().chain(typed.problem.clone()).collect();
    dialog = dialog.with_text(words.join("\n\n"));
    let awaited = typed.fields.iter().position(|field| field.is_secret && field.value.is_empty());
    let first_line = dialog.rows.len();
    for field in &typed.fields {
        dialog = dialog.text_row(language.text(field.label), field.value.clone(), field.is_secret);
    }
    dialog.focus = awaited.map_or(0, |line| first_line + line);
    if typed.grants_trust {
        dialog.focus = awaited.map_or(dialog.rows.len(), |_| dialog.focus);
        dialog.needs_choice = true;
        dialog = dialog.button(tr!(language, "cancel"), Action::Dismiss);
    }
    dialog.button(language.text(typed.button), submit)
}

/// Who sits in each seat, and a line for the people's names.
pub(in crate::screen) fn lineup(lineup: &Lineup, language: Language) -> Dialog {
    let mut dialog = Dialog::new(language.text(lineup.title()));
    for field in lineup.fields(language) {
        dialog = with_field(dialog, field, |chosen| DialogKind::Lineup(chosen.clone().into()));
    }
    if let Some(names) = lineup.names() {
        dialog = dialog.input(tr!(language, "lineup-names"), names);
    }
    dialog
        .button(tr!(language, "tui-start"), Action::Submit(Request::Lineup(lineup.clone().into())))
}

/// Adds a row that goes round a field's choices. `revised` gives the dialog once one is chosen.
fn with_field<F>(dialog: Dialog, field: Field<F>, revised: impl Fn(&F) -> DialogKind) -> Dialog {
    let labels: Vec<_> = field.choices.iter().map(|choice| choice.label.clone()).collect();
    dialog.choice(field.label, &labels, field.chosen, |index| {
        Action::Revise(revised(&field.choices[index].form))
    })
}

pub(in crate::screen) fn settings(now: &Settings, own: Preferences, language: Language) -> Dialog {
    fn row<T: Copy + PartialEq>(
        dialog: Dialog,
        label: String,
        (current, values): (T, Vec<(T, String)>),
        change: impl Fn(T) -> (Settings, Preferences),
    ) -> Dialog {
        let (values, labels): (Vec<_>, Vec<_>) = values.into_iter().unzip();
        let chosen = values.iter().position(|&value| value == current).unwrap_or(0);
        dialog.choice(label, &labels, chosen, |index| {
            let (settings, own) = change(values[index]);
            Action::Revise(DialogKind::ChangedSettings(settings.into(), own))
        })
    }

    let sets = [
        (Pieces::Characters, msg!("tui-characters")),
        (Pieces::Letters, msg!("tui-letters")),
        (Pieces::Ascii, msg!("tui-ascii")),
    ];
    let sets = sets.map(|(set, name)| (set, language.text(name))).into();
    let bell = vec![(true, tr!(language, "yes")), (false, tr!(language, "no"))];

    let mut dialog = Dialog::new(tr!(language, "settings"));
    dialog = row(
        dialog,
        tr!(language, "language"),
        (now.language, Settings::languages(language)),
        |language| (Settings { language, ..now.clone() }, own),
    );
    dialog = row(
        dialog,
        tr!(language, "notation"),
        (now.notation, Settings::notations(language)),
        |notation| (Settings { notation, ..now.clone() }, own),
    );
    dialog = row(dialog, tr!(language, "tui-pieces"), (own.pieces, sets), |pieces| {
        (now.clone(), Preferences { pieces, ..own })
    });
    dialog = row(dialog, tr!(language, "tui-bell"), (own.rings_bell, bell), |rings_bell| {
        (now.clone(), Preferences { rings_bell, ..own })
    });
    for (label, choices) in now.effort.fields(language) {
        dialog = row(dialog, label, (now.effort, choices), |effort| {
            (Settings { effort, ..now.clone() }, own)
        });
    }
    dialog.button(tr!(language, "tui-done"), Action::Dismiss)
}

/// `found` is none while the search goes on.
pub(in crate::screen) fn enter_lobby(
    sign_in: &SignIn,
    found: Option<&[FoundLobby]>,
    language: Language,
) -> Dialog {
    let mut dialog = form(&Form::SignIn(sign_in.clone().into()), NewGame::default(), language);
    dialog.text = language.text(match found {
        None => msg!("lobbies-searching"),
        Some([]) => msg!("tui-none-found"),
        Some(_) => msg!("tui-some-found"),
    });
    for (index, lobby) in found.unwrap_or_default().iter().enumerate() {
        let action = Action::Submit(Request::EnterFound(sign_in.clone().into(), index));
        dialog = dialog.remarked_button(lobby.name.to_string(), lobby.address.to_string(), action);
    }
    dialog
}

pub(in crate::screen) fn save(path: &Path, saving: &Saving, language: Language) -> Dialog {
    let (encodings, labels): (Vec<_>, Vec<_>) = encodings(language).into_iter().unzip();
    let chosen = encodings.iter().position(|&encoding| encoding == saving.encoding).unwrap_or(0);
    Dialog::new(tr!(language, "save"))
        .input(tr!(language, "tui-file"), path.display().to_string())
        .choice(tr!(language, "encoding"), &labels, chosen, |index| {
            Action::Revise(DialogKind::Save(Saving {
                encoding: encodings[index],
                ..saving.clone()
            }))
        })
        .button(tr!(language, "tui-done"), Action::Submit(Request::Save(saving.clone())))
}

/// The files of a folder, under a line for any other path.
pub(in crate::screen) fn open(files: Vec<PathBuf>, language: Language) -> Dialog {
    let mut dialog = Dialog::new(tr!(language, "tui-open"))
        .input(tr!(language, "tui-file-or-folder"), String::new())
        .button(tr!(language, "tui-open-it"), Action::Submit(Request::OpenTyped));
    for file in files {
        let name = file.file_name().unwrap_or_default().to_string_lossy().into_owned();
        dialog = dialog.button(name, Action::Submit(Request::Open(file)));
    }
    dialog
}
