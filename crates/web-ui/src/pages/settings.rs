//! How things look and sound, and the player's name.

use client_core::View;
use maud::{Markup, html};
use presenter::{Language, Message, Settings, msg, tr};
use wire_protocol::{Name, OwnGame, Password, Venue};

use super::{Context, widgets::field};
use crate::site::Visitor;

/// A setting that the script keeps for itself.
struct Preference {
    key: &'static str,
    label: Message,
    values: &'static [(&'static str, Message)],
}

const ON: (&str, Message) = ("on", msg!("web-on"));
const OFF: (&str, Message) = ("off", msg!("web-off"));
const PREFERENCES: [Preference; 5] = [
    Preference {
        key: "theme",
        label: msg!("theme"),
        values: &[
            ("system", msg!("follow-system")),
            ("light", msg!("theme-light")),
            ("dark", msg!("theme-dark")),
        ],
    },
    Preference {
        key: "pieces",
        label: msg!("piece-set"),
        values: &[("characters", msg!("pieces-characters")), ("letters", msg!("web-letters"))],
    },
    Preference { key: "sound", label: msg!("effects-volume"), values: &[ON, OFF] },
    Preference {
        key: "confirm",
        label: msg!("web-confirm-moves"),
        values: &[("small", msg!("web-on-small-cells")), ON, OFF],
    },
    Preference { key: "premove", label: msg!("web-premoves"), values: &[ON, OFF] },
];

/// Whether the player has a game or a table that a change of name would leave behind.
fn is_engaged(view: &View) -> bool {
    view.waiting.is_some() || view.games.iter().any(OwnGame::is_live)
}

fn is_guest(context: Context<'_>) -> bool {
    context.visitor.identity.as_ref().is_none_or(|identity| identity.name.is_none())
}

pub(crate) fn page(context: Context<'_>) -> Markup {
    let (language, locale) = (context.viewer.language, context.visitor.locale);
    html! {
        section.card.narrow {
            h1 { (tr!(language, "settings")) }
            form method="post" action="/language" data-submits-on-change {
                (field(&tr!(language, "language"), &html! {
                    select name="language" {
                        @for (choice, name) in Settings::languages(language) {
                            option value=(choice.map_or("", Language::tag)) selected[choice == locale.language] { (name) }
                        }
                    }
                }))
                (field(&tr!(language, "notation"), &html! {
                    select name="notation" {
                        @for (choice, name) in Settings::notations(language) {
                            option value=(choice.map(|it| it.to_string()).unwrap_or_default()) selected[choice == locale.notation] { (name) }
                        }
                    }
                }))
            }
            @for Preference { key, label, values } in PREFERENCES {
                (field(&language.text(label), &html! {
                    select data-preference=(key) {
                        @for &(value, name) in values { option value=(value) { (language.text(name)) } }
                    }
                }))
            }
        }
        (account(context))
    }
}

fn account(context: Context<'_>) -> Markup {
    let Context { visitor, view, .. } = context;
    let (language, Some(online)) = (visitor.language, &view.online) else {
        return Markup::default();
    };
    let can_have_password = *context.site.settings.venue() == Venue::Lobby && !is_guest(context);
    html! {
        section.card.narrow {
            h2 { (tr!(language, "signed-in-as", name = online.name)) }
            div {
                @if is_engaged(view) { p.weak { (tr!(language, "web-name-later")) } }
                @else {
                    (sign_in_form(visitor, msg!("web-name-advice")))
                    @if !is_guest(context) && !online.has_password {
                        form.buttons method="post" action="/guest" { button { (tr!(language, "web-be-guest")) } }
                    }
                }
            }
            @if !visitor.peer.security.carries_secrets() {
                p.weak { (tr!(language, "web-needs-https")) }
            } @else if can_have_password {
                form method="post" action="/password" data-done=(tr!(language, "notice-password-set")) {
                    h2 { (tr!(language, "set-password")) }
                    p.weak {
                        @if online.has_password { (tr!(language, "password-change-advice")) } @else { (tr!(language, "password-advice")) }
                    }
                    @if online.has_password {
                        (field(&tr!(language, "old-password"), &password_input("old", "current-password")))
                    }
                    (field(&tr!(language, "new-password"), &password_input("password", "new-password")))
                    div.buttons { button { (tr!(language, "save")) } }
                }
                @if online.has_password {
                    form.buttons method="post" action="/sign-out" { button { (tr!(language, "sign-out")) } }
                }
            }
        }
    }
}

pub(super) fn password_input(name: &str, purpose: &str) -> Markup {
    html! { input type="password" name=(name) maxlength=(Password::LONGEST) autocomplete=(purpose); }
}

fn name_input(language: Language) -> Markup {
    let label = tr!(language, "your-name");
    html! { input name="name" required maxlength=(Name::LONGEST) autocomplete="username" aria-label=(label) placeholder=(label); }
}

/// The quick way for a guest to take a name, while they have no game that it would leave behind.
pub(super) fn name_form(context: Context<'_>) -> Markup {
    let Context { view, viewer, .. } = context;
    html! {
        @if is_guest(context) && view.games.is_empty() && view.waiting.is_none() {
            form.inline method="post" action="/sign-in" {
                (name_input(viewer.language))
                button { (tr!(viewer.language, "web-take-name")) }
            }
        }
    }
}

/// The form for taking a name. It has no field for a password or a code if the connection can be
/// overheard.
pub(super) fn sign_in_form(visitor: &Visitor, advice: Message) -> Markup {
    let language = visitor.language;
    html! {
        form method="post" action="/sign-in" {
            p.weak { (language.text(advice)) }
            (field(&tr!(language, "your-name"), &name_input(language)))
            @if visitor.peer.security.carries_secrets() {
                (field(&tr!(language, "web-password-if-any"), &password_input("password", "current-password")))
                details {
                    summary { (tr!(language, "web-have-code")) }
                    (field(&tr!(language, "web-sign-in-code"), &password_input("code", "one-time-code")))
                }
            }
            div.buttons { button { (tr!(language, "web-take-name")) } }
        }
    }
}
