//! The form for a tournament's plan.

use jiff::{Timestamp, Zoned, civil::DateTime, tz::TimeZone};
use lobby_server::tournaments::{Plan, Preset, Scale, Site};
use maud::{Markup, html};
use presenter::{
    Language,
    form::parse_name,
    new_game::{NewGame, Way},
    tr,
};
use referee::{GameSpec, Rules, Setup};
use serde::Deserialize;
use wire_protocol::{Name, Stakes, System};

use crate::{
    desk::{Organiser, ProblemPage},
    pages::field,
};

const USUAL_ROUNDS: u16 = 5;
const USUAL_MINUTES: u16 = 60;
const PAUSES: [u32; 6] = [10, 30, 60, 120, 300, 600];
const WAITS: [u32; 7] = [30, 60, 120, 300, 600, 900, 1800];
/// How a browser writes a date and a time.
const TIME_FORMAT: &str = "%Y-%m-%dT%H:%M";

#[derive(Deserialize)]
pub(super) struct PlanForm {
    title: String,
    game: String,
    #[serde(default)]
    typed_game: String,
    clock: String,
    system: String,
    rounds: u16,
    minutes: u16,
    site: Site,
    starts: String,
    pause: String,
    no_show: String,
    is_open: bool,
    #[serde(default)]
    rated: bool,
    scale: Scale,
    preset: String,
}

fn systems(rounds: u16, minutes: u16) -> [System; 6] {
    use System::{Arena, DoubleRoundRobin, Knockout, RoundRobin, Swiss, Tables};
    [Swiss { rounds }, RoundRobin, DoubleRoundRobin, Knockout, Arena { minutes }, Tables { rounds }]
}

impl PlanForm {
    /// The plan that the form describes. `old` is the plan that it replaces, if there is one.
    pub(super) fn read(
        self,
        old: Option<&Plan>,
        organiser: &Organiser,
    ) -> Result<Plan, ProblemPage> {
        let title =
            parse_name(&self.title, organiser.language()).map_err(|why| organiser.problem(&why))?;
        let game = if self.typed_game.trim().is_empty() { &self.game } else { &self.typed_game };
        let game: GameSpec = game.parse().map_err(|why| organiser.refuse(&why))?;
        let clock = self.clock.parse().map_err(|why| organiser.refuse(&why))?;
        let mut systems = systems(self.rounds, self.minutes).into_iter();
        let system = match systems.find(|&system| <&str>::from(system) == self.system) {
            // The form starts at Swiss, and a game for more than two has only one system.
            Some(System::Swiss { rounds }) if game.seats() > 2 => System::Tables { rounds },
            system => system.unwrap_or(System::Swiss { rounds: self.rounds }),
        };
        let mut plan = Plan::new(title, Setup { clock, ..Setup::new(game) }, system);
        plan.terms.stakes = Stakes::rated_if(self.rated);
        Ok(Plan {
            site: self.site,
            starts: self
                .start_time(old)
                .ok_or_else(|| organiser.problem(&tr!(organiser.language(), "plan-bad-time")))?
                .0,
            pause: self.pause.parse().ok(),
            no_show: self.no_show.parse().unwrap_or(plan.no_show),
            scale: self.scale,
            tie_breaks: self.preset.parse().unwrap_or_default(),
            is_open: self.is_open,
            ..plan
        })
    }

    /// The starting time, or `None` if it is unreadable or is a new one in the past. Such a time is
    /// a mistake, and would start the tournament at once.
    fn start_time(&self, old: Option<&Plan>) -> Option<Start> {
        let kept = old.and_then(|plan| plan.starts).filter(|&it| format_time(it) == self.starts);
        if self.starts.trim().is_empty() || kept.is_some() {
            return Some(Start(kept));
        }
        let time = self.starts.parse::<DateTime>().ok()?.to_zoned(TimeZone::system()).ok()?;
        (time > Zoned::now()).then(|| Start(Some(time.timestamp().as_second())))
    }
}

/// When a tournament starts by itself, if it does.
struct Start(Option<i64>);

fn format_time(seconds: i64) -> String {
    let time = Timestamp::from_second(seconds).map(|time| time.to_zoned(TimeZone::system()));
    time.map(|time| time.strftime(TIME_FORMAT).to_string()).unwrap_or_default()
}

/// A list to choose from, whose values are written as the form reads them.
fn select(
    name: &str,
    chosen: &str,
    choices: impl IntoIterator<Item = (impl ToString, String)>,
) -> Markup {
    html! {
        select name=(name) {
            @for (value, label) in choices {
                @let value = value.to_string();
                option value=(value) selected[value == chosen] { (label) }
            }
        }
    }
}

/// Each game as it is usually played, and with any one of its options changed.
fn games(chosen: GameSpec, language: Language) -> Markup {
    let forms = |usual: GameSpec| {
        let others = usual.settings().into_iter().flat_map(|it| it.choices).map(|(_, game)| game);
        let own = (chosen.variant().name == usual.variant().name).then_some(chosen);
        others.chain(own).fold(vec![usual], |mut all, game| {
            all.extend((!all.contains(&game)).then_some(game));
            all
        })
    };
    html! {
        select name="game" {
            @for usual in GameSpec::all() {
                optgroup label=(language.game_name(usual)) {
                    @for game in forms(usual) { option value=(game) selected[game == chosen] { (language.game(game)) } }
                }
            }
        }
    }
}

/// The form's lines, for a new tournament or with the plan of one that exists.
pub(super) fn fields(old: Option<&Plan>, language: Language) -> Markup {
    let setup = old.map(|plan| &plan.terms.setup);
    let system = old.map_or(System::Swiss { rounds: USUAL_ROUNDS }, |plan| plan.system);
    let (rounds, minutes) = match system {
        System::Swiss { rounds } | System::Tables { rounds } => (rounds, USUAL_MINUTES),
        System::Arena { minutes } => (USUAL_ROUNDS, minutes),
        _ => (USUAL_ROUNDS, USUAL_MINUTES),
    };
    let systems =
        systems(rounds, minutes).map(<&str>::from).map(|it| (it, language.name_of("system", it)));
    let sites = [
        (Site::Online, tr!(language, "plan-online")),
        (Site::RealBoard, tr!(language, "tournament-real-boards")),
    ];
    let now = Zoned::now().strftime("%F %H:%M %Z").to_string();
    html! {
        (field(&tr!(language, "plan-title"), &html! {
            input name="title" required maxlength=(Name::LONGEST) value=[old.map(|plan| &plan.title)];
        }))
        (field(&tr!(language, "field-game"), &games(setup.map(|it| it.game).unwrap_or_default(), language)))
        (field(&tr!(language, "plan-clock"), &html! {
            input name="clock" list="clocks" required autocomplete="off" value=(setup.map_or("10+5".into(), |it| it.clock.to_string()));
        }))
        datalist #clocks { @for clock in NewGame::usual_clocks(Way::Lobby) { option value=(clock) { (language.time_control(clock)) } } }
        p.weak { (tr!(language, "plan-clock-advice")) }
        (field(&tr!(language, "plan-system"), &select("system", system.into(), systems)))
        div.for-rounds { (field(&tr!(language, "plan-rounds"), &html! { input type="number" name="rounds" min="1" max="200" required value=(rounds); })) }
        div.for-arena { (field(&tr!(language, "plan-minutes"), &html! { input type="number" name="minutes" min="1" max="1440" required value=(minutes); })) }
        (field(&tr!(language, "plan-site"), &select("site", old.map_or(Site::Online, |plan| plan.site).into(), sites.map(|(site, label)| (<&str>::from(site), label)))))
        (field(&tr!(language, "plan-starts"), &html! {
            input type="datetime-local" name="starts" value=[old.and_then(|plan| plan.starts).map(format_time)];
        }))
        p.weak { (tr!(language, "plan-starts-advice", time = now)) }
        (field(&tr!(language, "plan-pause"), &waits("pause", old.and_then(|plan| plan.pause), &PAUSES, tr!(language, "plan-on-word"), |time| {
            tr!(language, "plan-after", time = language.wait(time))
        })))
        details { summary { (tr!(language, "plan-more")) } div.fields { (advanced_fields(old, language)) } }
    }
}

/// A list of times in seconds, after the choice of none.
fn waits(
    name: &str,
    chosen: Option<u32>,
    usual: &[u32],
    none: String,
    label: impl Fn(u32) -> String,
) -> Markup {
    let times = usual.iter().copied().chain(chosen.filter(|time| !usual.contains(time)));
    let choices =
        [(String::new(), none)].into_iter().chain(times.map(|it| (it.to_string(), label(it))));
    select(name, &chosen.map(|time| time.to_string()).unwrap_or_default(), choices)
}

fn advanced_fields(old: Option<&Plan>, language: Language) -> Markup {
    let entries = [(true, tr!(language, "plan-open")), (false, tr!(language, "plan-listed"))];
    let scale =
        if old.is_some_and(|plan| plan.scale == Scale::Halves) { "halves" } else { "whole" };
    let scales = [("whole", "2, 1, 0".into()), ("halves", "1, ½, 0".into())];
    let presets = Preset::ALL.map(|it| (it.name(), language.name_of("plan-preset", it.name())));
    // Chinese players expect their own tie-breaks.
    let usual = if language == Language::English { Preset::Fide } else { Preset::Chinese };
    html! {
        (field(&tr!(language, "plan-entry"), &select("is_open", &old.is_none_or(|plan| plan.is_open).to_string(), entries)))
        (field(&tr!(language, "plan-no-show"), &waits("no_show", old.map(|plan| plan.no_show), &WAITS, tr!(language, "plan-no-show-usual"), |time| language.wait(time))))
        (field(&tr!(language, "plan-scale"), &select("scale", scale, scales)))
        (field(&tr!(language, "plan-tie-breaks"), &select("preset", old.map_or(usual, |plan| plan.tie_breaks).name(), presets)))
        (field(&tr!(language, "plan-typed-game"), &html! { input name="typed_game" autocomplete="off" placeholder="checkers:players=3"; }))
        label.choice {
            input type="checkbox" name="rated" value="true" checked[old.is_some_and(|plan| plan.terms.stakes == Stakes::Rated)];
            (tr!(language, "desk-rated"))
        }
    }
}
