//! What organisers and the operator have done.

use axum::extract::Query;
use lobby_server::store::ActionId;
use maud::{Markup, html};
use presenter::tr;
use serde::Deserialize;

use super::{Organiser, ProblemPage, Section, players::ROWS};

#[derive(Deserialize)]
pub(super) struct Cursor {
    before: Option<ActionId>,
}

pub(super) async fn page(
    organiser: Organiser,
    Query(cursor): Query<Cursor>,
) -> Result<Markup, ProblemPage> {
    let actions =
        organiser.look_up(move |desk| Ok(desk.store().actions(cursor.before, ROWS)?)).await?;
    let language = organiser.language();
    let content = html! {
        section.card.narrow {
            ul.rows {
                @for (_, action) in &actions {
                    li { span.who {
                        (language.deed(action))
                        small { (language.moment(action.time)) " · " bdi { (language.actor(&action.actor)) } }
                    } }
                }
            }
            @if let Some((ActionId(last), _)) = actions.get(ROWS - 1) {
                a.button href={ "?before=" (last) } { (tr!(language, "desk-older")) }
            }
        }
    };
    Ok(organiser.section(Section::Log, &content))
}
