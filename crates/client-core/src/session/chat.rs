//! Keeping secrets out of chat, whichever screen they were typed into.

use unicode_normalization::UnicodeNormalization;
use wire_protocol::{ChatText, Password, Proof, SignInCode, TableCode};

use crate::Rejection;

/// How a line starts that is meant to set a password: line mode's command, and the menus' labels.
const PASSWORD_COMMANDS: &[&str] = &[
    "password",
    "passwd",
    "set-password",
    "set password",
    "set a password",
    "密码",
    "密碼",
    "设置密码",
    "設定密碼",
];

/// What stands before a password in a pasted command line.
const PASSWORD_OPTIONS: &[&str] =
    &["--password", "--lobby-password", "qiyuan_password=", "qiyuan_lobby_password="];

/// Refuses chat that holds a secret, or was meant as a command that takes one.
#[derive(Debug, Default)]
pub(super) struct ChatGuard {
    /// The player's own, as far as this session has seen them.
    passwords: Vec<Password>,
}

impl ChatGuard {
    pub(super) fn new(proof: Option<&Proof>) -> Self {
        let mut guard = Self::default();
        if let Some(Proof::Password(password)) = proof {
            guard.add_password(password);
        }
        guard
    }

    pub(super) fn add_password(&mut self, password: &Password) {
        if !self.passwords.contains(password) {
            self.passwords.push(password.clone());
        }
    }

    pub(super) fn check(&self, text: &ChatText) -> Result<(), Rejection> {
        let text: String = text.to_string().nfkc().filter(|&c| c != '\u{feff}').collect();
        let lowercase = text.to_lowercase();
        let command = lowercase.trim_start_matches(['/', ' ']);
        if PASSWORD_COMMANDS.iter().any(|name| is_command(command, name))
            || PASSWORD_OPTIONS.iter().any(|option| lowercase.contains(option))
            || self.passwords.iter().any(|password| holds_password(&text, password))
        {
            Err(Rejection::PasswordInChat)
        } else if holds_code(&text, command) {
            Err(Rejection::CodeInChat)
        } else {
            Ok(())
        }
    }
}

/// Whether `line` starts with the word `name`, and not with a longer one such as "passwords".
fn is_command(line: &str, name: &str) -> bool {
    let Some(rest) = line.strip_prefix(name) else { return false };
    // Chinese has no spaces, so there it is only more Chinese that makes a sentence.
    !rest.starts_with(|c: char| c.is_alphabetic() && c.is_ascii() == name.is_ascii())
}

/// Whether `password` is in `text`, other than as part of a longer word.
fn holds_password(text: &str, password: &Password) -> bool {
    let is_word = |c: char| c.is_ascii_alphanumeric();
    str::from_utf8(password.expose()).is_ok_and(|password| {
        text.match_indices(password).any(|(start, _)| {
            !text[..start].ends_with(is_word)
                && !text[start + password.len()..].starts_with(is_word)
        })
    })
}

/// Whether it has a sign-in code, or is line mode's command for joining a private table.
fn holds_code(text: &str, command: &str) -> bool {
    let is_sign_in_code =
        |word: &str| word.parse::<SignInCode>().is_ok_and(|code| code.to_string() == word);
    let joined = command.strip_prefix("join ").map(|rest| rest.trim_end_matches(" direct").trim());
    command.contains("--sign-in-code")
        || text.split_whitespace().any(is_sign_in_code)
        || joined.is_some_and(|word| !word.contains(' ') && word.parse::<TableCode>().is_ok())
}
