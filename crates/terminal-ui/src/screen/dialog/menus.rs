//! The dialogs that are read, or chosen from.

use std::sync::Arc;

use client_core::Home;
use presenter::{
    Confirmation, Language, Message, Verb,
    lobby::{Choice, Tab},
    puzzles::{Course, ProgressStore, PuzzleSet, Topic, standing},
    study::{Draft, SaveTarget, Study, file_name},
    tr,
};
use referee::GameSpec;

use super::{Control, Dialog};
use crate::screen::{
    action::{Action, DialogKind, PageAction, Request, Saving},
    menu_item::MenuItem,
};

pub(in crate::screen) fn menu(commands: Vec<MenuItem>, language: Language) -> Dialog {
    commands.into_iter().filter(|command| command.is_shown).fold(
        Dialog::new(tr!(language, "tui-menu")),
        |dialog, command| {
            dialog.remarked_button(command.label(language), command.key_label(), command.action)
        },
    )
}

/// The message `id` has a line for each key, written `key: what it does`.
pub(in crate::screen) fn keys(id: Message, commands: &[MenuItem], language: Language) -> Dialog {
    let lines = format!("{}\n{}", language.text(id), tr!(language, "tui-keys-everywhere"));
    let described = lines.lines().filter_map(|line| line.split_once(": "));
    let shortcuts = commands.iter().filter_map(|command| {
        Some((format!("Ctrl-{}", command.key()?.to_ascii_uppercase()), command.label(language)))
    });
    let rows = described.map(|(key, effect)| (key.into(), effect.into())).chain(shortcuts);
    rows.fold(Dialog::new(tr!(language, "tui-keys")), |dialog, (key, effect)| {
        dialog.with(key, Control::ReadOnly(effect))
    })
}

pub(in crate::screen) fn confirm(
    confirmation: Confirmation,
    action: Action,
    language: Language,
) -> Dialog {
    Dialog::new(language.text(confirmation.title))
        .with_text(language.text(confirmation.question))
        .button(tr!(language, "cancel"), Action::Dismiss)
        .button(language.text(confirmation.yes), action)
}

pub(in crate::screen) fn row(
    title: String,
    choices: Vec<(Verb, Choice)>,
    language: Language,
) -> Dialog {
    choices.into_iter().fold(Dialog::new(title), |dialog, (verb, choice)| {
        dialog.button(language.text(verb.label()), choice.into())
    })
}

pub(in crate::screen) fn leaderboards(language: Language) -> Dialog {
    GameSpec::all().fold(Dialog::new(tr!(language, "tab-leaderboard")), |dialog, game| {
        dialog.button(language.game_name(game), Action::Page(PageAction::Show(Tab::leaders(game))))
    })
}

/// The topics of a set, under a row that turns to another game's.
pub(in crate::screen) fn puzzles(
    set: &'static PuzzleSet,
    home: &Home,
    language: Language,
) -> Dialog {
    let sets: Vec<_> = PuzzleSet::all().collect();
    let names: Vec<_> = sets.iter().map(|set| language.game_name(set.game())).collect();
    let chosen = sets.iter().position(|&other| other == set).unwrap_or(0);
    let turn = |index: usize| Action::Revise(DialogKind::Puzzles(Some(sets[index])));
    // If it cannot be read, the puzzle's own page says why.
    let progress = home.load(set).unwrap_or_default();
    let dialog = Dialog::new(tr!(language, "puzzles"))
        .with_text(standing(&progress, 0, language))
        .choice(tr!(language, "field-game"), &names, chosen, turn);
    Topic::menu(set, &progress, language).into_iter().fold(dialog, |dialog, (topic, label)| {
        dialog.button(label, Action::Practise(Course::BuiltIn(set, topic)))
    })
}

/// The games of one file.
pub(in crate::screen) fn games(study: &Arc<Study>, language: Language) -> Dialog {
    let dialog = Dialog::new(tr!(language, "tui-open"));
    study.games().enumerate().fold(dialog, |dialog, (index, record)| {
        let label = format!("{:>3}. {}", index + 1, language.record_title(record));
        dialog.remarked_button(
            label,
            language.record_summary(record),
            Action::Replay(Arc::clone(study), index),
        )
    })
}

pub(in crate::screen) fn unsaved(then: Box<Action>, language: Language) -> Dialog {
    let saving = Saving { encoding: None, then: Some(then.clone()) };
    Dialog::new(tr!(language, "unsaved-title"))
        .with_text(tr!(language, "unsaved-question"))
        .button(tr!(language, "save"), Action::Open(DialogKind::Save(saving)))
        .button(tr!(language, "discard"), Action::Discard(then))
        .button(tr!(language, "cancel"), Action::Dismiss)
}

/// `target` would replace another program's changes.
pub(in crate::screen) fn changed(target: SaveTarget, saving: Saving, language: Language) -> Dialog {
    Dialog::new(tr!(language, "changed-title"))
        .with_text(tr!(language, "changed-question", file = file_name(&target.path)))
        .button(tr!(language, "save-as"), Action::Open(DialogKind::Save(saving.clone())))
        .button(tr!(language, "replace"), Action::Submit(Request::SaveOver(target, saving)))
        .button(tr!(language, "cancel"), Action::Dismiss)
}

pub(in crate::screen) fn draft(draft: Arc<Draft>, language: Language) -> Dialog {
    Dialog::new(tr!(language, "draft-title"))
        .with_text(draft.question(language))
        .button(tr!(language, "draft-restore"), Action::Restore(Arc::clone(&draft)))
        .button(tr!(language, "draft-later"), Action::Dismiss)
        .button(tr!(language, "draft-discard"), Action::DiscardDraft(draft))
}
