//! What may be said, and who may come in.

use lobby_server::store::Entry;
use maud::{Markup, html};
use presenter::tr;
use wire_protocol::ChatMode;

use super::{
    Organiser, ProblemPage, Section,
    orders::{self, Verb},
};

pub(super) async fn page(organiser: Organiser) -> Result<Markup, ProblemPage> {
    let rules = organiser.look_up(|desk| Ok(desk.store().house_rules()?)).await?;
    let language = organiser.language();
    let chat = [ChatMode::Free, ChatMode::Phrases, ChatMode::Off]
        .map(|mode| choice(&mode.to_string(), &language.chat_mode(mode), mode == rules.chat));
    let entry = [Entry::Anyone, Entry::Roster]
        .map(|entry| choice(&entry.to_string(), &language.entry(entry), entry == rules.entry));
    let form = |verb, choices: &[Markup]| {
        orders::form(verb, &[], &html! { div.buttons { @for choice in choices { (choice) } } })
    };
    let content = html! {
        section.card.narrow {
            h2 { (tr!(language, "chat")) }
            (form(Verb::SetChat, &chat))
            @if !organiser.site.lobby.config().chat { p.weak { (tr!(language, "desk-chat-barred")) } }
        }
        section.card.narrow {
            h2 { (tr!(language, "desk-entry")) }
            (form(Verb::SetEntry, &entry))
            p.weak { (tr!(language, "desk-entry-advice")) }
        }
    };
    Ok(organiser.section(Section::Rules, &content))
}

fn choice(value: &str, label: &str, is_chosen: bool) -> Markup {
    html! { button name="rule" value=(value) aria-pressed=(is_chosen) { (label) } }
}
