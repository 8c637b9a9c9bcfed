//! What a page offers: in its menu, by a Ctrl key, and by typing its name.

use presenter::{Confirmation, Language, Verb};

use super::action::{Action, DialogKind};

#[derive(Clone, Debug)]
pub(super) struct MenuItem {
    pub(super) verb: Verb,
    pub(super) action: Action,
    /// False for an item that is not allowed just now. Its key and its name still work, and the
    /// refusal says why not.
    pub(super) is_shown: bool,
}

impl From<presenter::Action> for MenuItem {
    fn from(action: presenter::Action) -> Self {
        let (confirmation, is_shown) = (action.confirmation(), action.is_allowed);
        Self {
            is_shown,
            ..Self::new(action.verb, Action::Send(action.intent)).confirmed(confirmation)
        }
    }
}

impl MenuItem {
    pub(super) fn new(verb: Verb, action: impl Into<Action>) -> Self {
        Self { verb, action: action.into(), is_shown: true }
    }

    /// The same, once the player has said yes to the question if there is one.
    pub(super) fn confirmed(self, confirmation: Option<Confirmation>) -> Self {
        let Some(confirmation) = confirmation else { return self };
        Self { action: DialogKind::Confirm(confirmation, self.action.into()).into(), ..self }
    }

    /// The item's key, which is pressed with Ctrl. If several of a page's items share a key, the
    /// first has it.
    pub(super) fn key(&self) -> Option<char> {
        Some(match self.verb {
            Verb::Analyse | Verb::StopAnalysis => 'a',
            Verb::Undo | Verb::PreviousPuzzle => 'b',
            Verb::Quit => 'c',
            Verb::Score | Verb::StopScoring | Verb::OtherPuzzles => 'e',
            Verb::Flip | Verb::Fill => 'f',
            Verb::NewGame | Verb::PlayOn => 'g',
            Verb::Decline
            | Verb::Withdraw
            | Verb::Wait
            | Verb::NextMistake
            | Verb::NextPuzzle
            | Verb::Continue => 'n',
            Verb::NextGame | Verb::Answer | Verb::Solution => 'o',
            Verb::Replay => 'p',
            Verb::Leave => 'q',
            Verb::Rematch | Verb::Redo => 'r',
            Verb::Save => 's',
            Verb::Hint | Verb::Talk | Verb::TryAgain => 't',
            Verb::StopWaiting | Verb::Done => 'x',
            Verb::Accept | Verb::Claim | Verb::Retry => 'y',
            Verb::Takeback | Verb::MainLine => 'z',
            _ => return None,
        })
    }

    pub(super) fn label(&self, language: Language) -> String {
        language.text(self.verb.label())
    }

    pub(super) fn key_label(&self) -> String {
        self.key().map(|key| format!("^{}", key.to_ascii_uppercase())).unwrap_or_default()
    }
}
