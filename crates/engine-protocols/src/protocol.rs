//! The names of the protocols.

/// A language in which a GUI or a tournament manager talks to an engine.
#[derive(
    Clone,
    Copy,
    Debug,
    PartialEq,
    Eq,
    strum::Display,
    strum::EnumIter,
    strum::EnumString,
    strum::IntoStaticStr,
)]
#[strum(ascii_case_insensitive)]
pub enum Protocol {
    /// The Universal Chinese Chess Protocol, for xiangqi.
    #[strum(to_string = "UCCI")]
    Ucci,
    /// The Universal Chess Interface, as xiangqi engines use it.
    #[strum(to_string = "UCI")]
    Uci,
    /// The protocol of the Gomocup tournament and Piskvork, for gomoku and renju.
    Gomocup,
    /// The protocol of Scan and its GUI, for international draughts.
    Hub,
    /// The Universal Game Interface, which is UCI for any game. It carries the other games for two.
    #[strum(to_string = "UGI")]
    Ugi,
}
