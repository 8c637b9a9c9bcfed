//! Forms that are filled in by typing, and those that a lobby has.

use std::{fmt, str::FromStr};

use client_core::{Intent, Online};
use wire_protocol::{Access, ChatText, Name, Proof};

use crate::{Language, Message, Viewer, msg, new_game::Way, tr};

/// Some words, lines to type in, and a button.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Form {
    /// What it is for.
    pub title: Message,
    /// What to know before filling it in.
    pub advice: Option<Message>,
    /// Its lines. A view writes what is typed into them.
    pub fields: Vec<TextField>,
    /// Why the last try failed, or what to check before the next.
    pub problem: Option<String>,
    /// What its button says.
    pub button: Message,
    /// Whether the button vouches for a lobby's key. Then it must be chosen on purpose, and Enter in
    /// a field does not press it.
    pub grants_trust: bool,
}

/// A line to type in.
#[derive(Clone, PartialEq, Eq)]
pub struct TextField {
    /// What it is for, which tells it from the form's other lines.
    pub label: Message,
    /// What is typed.
    pub value: String,
    /// What to show while it is empty.
    pub hint: Option<Message>,
    /// Whether what is typed must be hidden.
    pub is_secret: bool,
}

impl TextField {
    pub(crate) fn new(label: Message, value: String) -> Self {
        Self { label, value, hint: None, is_secret: false }
    }

    pub(crate) fn secret(label: Message) -> Self {
        Self { is_secret: true, ..Self::new(label, String::new()) }
    }
}

/// What is typed may be a password, and is left out.
impl fmt::Debug for TextField {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("TextField").field("label", &self.label).finish_non_exhaustive()
    }
}

impl Form {
    pub(crate) fn new(title: Message, fields: Vec<TextField>, button: Message) -> Self {
        Self { title, advice: None, fields, problem: None, button, grants_trust: false }
    }

    /// What is typed in a line, if the form has it.
    pub(crate) fn value(&self, label: Message) -> Option<&str> {
        self.fields.iter().find(|field| field.label == label).map(|field| &*field.value)
    }

    pub(crate) fn parse<T: FromStr>(&self, label: Message) -> Option<T> {
        self.value(label)?.parse().ok()
    }

    /// Turns the button into one that vouches for the key that `warning` shows.
    pub(crate) fn ask_for_trust(&mut self, warning: &str, button: Message, language: Language) {
        self.problem = Some(format!("{warning}\n\n{}", tr!(language, "trust-advice")));
        (self.button, self.grants_trust) = (button, true);
    }
}

/// A form whose answers become requests to a lobby.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct LobbyForm {
    /// What to show.
    pub form: Form,
    purpose: Purpose,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Purpose {
    Seek(Way),
    JoinByCode,
    Password,
    Report,
}

/// The commas, English and Chinese, that part several names in one line.
pub(crate) const NAME_SEPARATORS: [char; 3] = [',', '，', '、'];

const OPPONENTS: Message = msg!("opponents");
const CODE: Message = msg!("code");
const PLAYER: Message = msg!("reported-player");
const REASON: Message = msg!("report-reason");
const OLD_PASSWORD: Message = msg!("old-password");
const NEW_PASSWORD: Message = msg!("new-password");

impl LobbyForm {
    /// A new game against anyone, or a challenge to a `rival` and to whoever else is typed.
    pub fn new_game(rival: Option<&Name>) -> Self {
        let Some(rival) = rival else {
            let form = Form::new(msg!("new-game"), Vec::new(), msg!("find-opponent"));
            return Self { form, purpose: Purpose::Seek(Way::Lobby) };
        };
        Self::challenge(rival.to_string())
    }

    /// A challenge to the players whose `names` are typed, with commas between them.
    pub fn challenge(names: String) -> Self {
        let fields = vec![TextField::new(OPPONENTS, names)];
        let form = Form::new(msg!("challenge"), fields, msg!("send-challenge"));
        let form = Form { advice: Some(msg!("opponents-advice")), ..form };
        Self { form, purpose: Purpose::Seek(Way::Challenge) }
    }

    /// Sitting down at a table by its code or number.
    pub fn join_by_code() -> Self {
        let fields = vec![TextField::new(CODE, String::new())];
        let form = Form::new(msg!("join-by-code"), fields, msg!("sit-down"));
        Self {
            form: Form { advice: Some(msg!("code-advice")), ..form },
            purpose: Purpose::JoinByCode,
        }
    }

    /// Setting or changing the player's password. At a lobby that they have not met before, it asks
    /// them to check its key.
    pub fn password(online: &Online, language: Language) -> Self {
        let old = online.has_password.then_some(OLD_PASSWORD);
        let fields = old.into_iter().chain([NEW_PASSWORD]).map(TextField::secret).collect();
        let mut form = Form::new(msg!("set-password"), fields, msg!("save"));
        form.advice = Some(old.map_or(msg!("password-advice"), |_| msg!("password-change-advice")));
        if !online.is_trusted {
            let (name, found) = (&online.greeting.name, online.fingerprint);
            let warning = tr!(language, "first-visit", name = name, found = found);
            form.ask_for_trust(&warning, msg!("trust-and-save"), language);
        }
        Self { form, purpose: Purpose::Password }
    }

    /// Telling the organisers of the player whose `name` is typed, with a `reason` that may be blank.
    pub fn report(name: String, reason: String) -> Self {
        let fields = vec![TextField::new(REASON, reason), TextField::new(PLAYER, name)];
        let form = Form::new(msg!("report"), fields, msg!("send-report"));
        Self {
            form: Form { advice: Some(msg!("report-advice")), ..form },
            purpose: Purpose::Report,
        }
    }

    /// Which [choices for a new game](crate::new_game::NewGame::fields) go with it, if any do.
    pub fn way(&self) -> Option<Way> {
        if let Purpose::Seek(way) = self.purpose { Some(way) } else { None }
    }

    /// What to send, in order.
    ///
    /// # Errors
    /// What is wrong with the answers, as a sentence.
    pub fn submit(&self, viewer: Viewer) -> Result<Vec<Intent>, String> {
        let (form, language) = (&self.form, viewer.language);
        match self.purpose {
            Purpose::Seek(way) => {
                let mut seek = viewer.new_game.seek(way).map_err(|why| language.error(&why))?;
                if let Some(names) = form.value(OPPONENTS) {
                    let names = names.split(NAME_SEPARATORS).map(|name| parse_name(name, language));
                    seek.access = Access::Challenge(names.collect::<Result<_, _>>()?);
                }
                Ok(vec![Intent::Seek(seek)])
            }
            Purpose::JoinByCode => {
                let typed = form.value(CODE).unwrap_or_default().trim().trim_start_matches('#');
                let table = typed.parse().map_err(|_| tr!(language, "bad-code"))?;
                Ok(vec![Intent::Join(table, viewer.new_game.route)])
            }
            Purpose::Report => {
                let name = parse_name(form.value(PLAYER).unwrap_or_default(), language)?;
                let reason = form.value(REASON).filter(|reason| !reason.trim().is_empty());
                let too_long = |_| tr!(language, "bad-reason", count = ChatText::LONGEST);
                let reason = reason.map(str::parse).transpose().map_err(too_long)?;
                Ok(vec![Intent::Report(name, reason)])
            }
            Purpose::Password => {
                let read = |label| form.parse(label).ok_or_else(|| tr!(language, "bad-password"));
                let old = form.value(OLD_PASSWORD).map(|_| read(OLD_PASSWORD)).transpose()?;
                let (new, old) = (read(NEW_PASSWORD)?, old.map(Proof::Password));
                let trust = form.grants_trust.then_some(Intent::Trust);
                Ok(trust.into_iter().chain([Intent::SetPassword { new, old }]).collect())
            }
        }
    }
}

/// A name as it was typed.
///
/// # Errors
/// What is wrong with it, as a sentence.
pub fn parse_name(typed: &str, language: Language) -> Result<Name, String> {
    typed.trim().parse().map_err(|_| tr!(language, "bad-name", count = Name::LONGEST))
}
