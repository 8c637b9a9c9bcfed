//! From the list of games to the enums that hold any one of them.

/// Declares the enums, and implements the methods that match a variant of one with a variant of
/// another. All else is ordinary code, written with the `whichever!` macro that this also declares.
macro_rules! erase {
    ($($Name:ident: $Typed:ty,)*) => {
        /// Any game in progress.
        ///
        /// Its own methods take and give moves as text, for people, files and the wire. As a
        /// [`BoardGame`] it takes them as values.
        #[derive(Clone, Debug)]
        #[expect(missing_docs, reason = "each variant is the rules crate's own game")]
        pub enum Game {
            $($Name(Box<$Typed>),)*
        }

        /// Any game with its options, written `NAME` or `NAME:option=value,option=value`.
        ///
        /// Its text leaves out the options that have their usual values, so equal games are written
        /// alike. As [`Rules`](crate::Rules), it lists the games and describes their options.
        #[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, serde_with::SerializeDisplay, serde_with::DeserializeFromStr)]
        #[expect(missing_docs, reason = "each variant is the rules crate's own rules")]
        pub enum GameSpec {
            $($Name(<$Typed as BoardGame>::Rules),)*
        }

        /// A move of any game.
        #[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
        #[expect(missing_docs, reason = "each variant is the rules crate's own move")]
        pub enum Move {
            $($Name(<$Typed as BoardGame>::Move),)*
        }

        /// Why a move, or a text that should be one, cannot be played now.
        #[derive(Clone, Debug, thiserror::Error)]
        #[expect(missing_docs, reason = "each variant is the rules crate's own error")]
        pub enum MoveError {
            $(#[error(transparent)] $Name(<$Typed as BoardGame>::MoveError),)*
            /// The move is a value from a different game.
            #[error("the move is one of another game")]
            OtherGame,
        }

        /// Why a text is no position of a game.
        #[derive(Clone, Debug, thiserror::Error)]
        #[expect(missing_docs, reason = "each variant is the rules crate's own error")]
        pub enum PositionError {
            $(#[error(transparent)] $Name(<$Typed as BoardGame>::PositionError),)*
        }

        /// Evaluates `$body` with `$inner` bound to whatever one of these enums holds.
        macro_rules! whichever {
            ($value:expr, $Enum:ident($inner:ident) => $body:expr) => {
                match $value {
                    $($crate::$Enum::$Name($inner) => $body,)*
                }
            };
        }
        pub(crate) use whichever;

        impl Game {
            /// A game at its usual start.
            pub fn new(spec: GameSpec) -> Self {
                match spec {
                    $(GameSpec::$Name(rules) => <$Typed as BoardGame>::new(rules).into(),)*
                }
            }

            /// Which game it is.
            pub fn spec(&self) -> GameSpec {
                match self {
                    $(Self::$Name(game) => GameSpec::$Name(BoardGame::rules(&**game)),)*
                }
            }

            /// A legal move in `notation`, or in the standard one if the game has no other.
            pub fn format_move(&self, mv: Move, notation: Notation) -> String {
                match (self, mv) {
                    $((Self::$Name(game), Move::$Name(mv)) => game.format_move(mv, notation),)*
                    _ => format!("{mv:?}"),
                }
            }

            /// A legal move in the standard notation.
            pub(crate) fn standard_text(&self, mv: Move) -> MoveText {
                match (self, mv) {
                    $((Self::$Name(game), Move::$Name(mv)) => game.standard_text(mv),)*
                    _ => MoveText::long(format_args!("{mv:?}")),
                }
            }

            /// Whether a legal move lets its player be ruled against for repeating the position,
            /// so that a screen can warn them first.
            pub fn loses_by_repetition(&self, mv: Move) -> bool {
                match (self, mv) {
                    $((Self::$Name(game), Move::$Name(mv)) => game.loses_by_repetition(mv),)*
                    _ => false,
                }
            }

            pub(crate) fn read_position(spec: GameSpec, text: &str) -> Result<Self, PositionError> {
                match spec {
                    $(GameSpec::$Name(rules) => <$Typed as BoardGame>::parse(rules, text)
                        .map(Self::from)
                        .map_err(PositionError::$Name),)*
                }
            }

            /// Reads a move in any of the game's notations, and holds it to the rules of `strictness`.
            ///
            /// # Errors
            /// If it is unreadable or ambiguous, or those rules forbid it.
            pub fn read_move(&self, text: &str, strictness: Strictness) -> Result<Move, MoveError> {
                match self {
                    $(Self::$Name(game) => strictness
                        .parse_move(&**game, text)
                        .map(Move::$Name)
                        .map_err(MoveError::$Name),)*
                }
            }

            /// As [`replay`](Self::replay), without allocating.
            ///
            /// # Errors
            /// If the move cannot have been played. Nothing changes then.
            pub fn replay_text(&mut self, text: &str) -> Result<MoveText, MoveError> {
                match self {
                    $(Self::$Name(game) => game.replay_text(text).map_err(MoveError::$Name),)*
                }
            }

            #[inline]
            pub(crate) fn make_move(&mut self, mv: Move, strictness: Strictness) -> Result<(), MoveError> {
                match (self, mv) {
                    $((Self::$Name(game), Move::$Name(mv)) => strictness
                        .play(&mut **game, mv)
                        .map_err(|illegal| MoveError::$Name(illegal.into())),)*
                    _ => Err(MoveError::OtherGame),
                }
            }
        }

        /// As `whichever!` on a [`Game`], with `$erase` bound to that game's variant of [`Move`].
        macro_rules! with_moves {
            ($value:expr, ($game:ident, $erase:ident) => $body:expr) => {
                match $value {
                    $($crate::Game::$Name($game) => {
                        let $erase = $crate::Move::$Name;
                        $body
                    })*
                }
            };
        }
        pub(crate) use with_moves;

        /// As `with_moves!`, with `$mv` bound to what a [`Move`] holds, unless it is another game's.
        macro_rules! with_move {
            ($value:expr, $erased:expr, ($game:ident, $mv:ident, $erase:ident) => $body:expr) => {
                match ($value, $erased) {
                    $(($crate::Game::$Name($game), $crate::Move::$Name($mv)) => {
                        let $erase = $crate::Move::$Name;
                        Some($body)
                    })*
                    _ => None,
                }
            };
        }
        pub(crate) use with_move;

        $(impl From<$Typed> for Game {
            fn from(game: $Typed) -> Self {
                Self::$Name(Box::new(game))
            }
        })*

        impl Rules for GameSpec {
            fn variants() -> impl Iterator<Item = Variant<Self>> {
                std::iter::empty()$(.chain(
                    <$Typed as BoardGame>::Rules::variants().map(|it| it.map(Self::$Name))
                ))*
            }

            fn seats(self) -> usize {
                whichever!(self, GameSpec(rules) => Rules::seats(rules))
            }

            fn value(self, option: &GameOption) -> Option<Value> {
                whichever!(self, GameSpec(rules) => rules.value(option))
            }

            fn with_value(self, option: &'static GameOption, to: Value) -> Result<Self, RulesError> {
                match self {
                    $(Self::$Name(rules) => rules.with_value(option, to).map(Self::$Name),)*
                }
            }

            fn handicaps(self) -> Vec<&'static str> {
                whichever!(self, GameSpec(rules) => rules.handicaps())
            }
        }

        impl MoveError {
            /// Whether the text is not even written like a move.
            pub fn is_unreadable(&self) -> bool {
                match self {
                    $(Self::$Name(error) => <$Typed as Adapter>::is_unreadable(error),)*
                    Self::OtherGame => false,
                }
            }

            /// The moves that an ambiguous text may mean, in the standard notation. Any other error
            /// has none.
            pub fn candidates(&self) -> Vec<String> {
                match self {
                    $(Self::$Name(error) => <$Typed as Adapter>::candidates(error),)*
                    Self::OtherGame => Vec::new(),
                }
            }
        }

        impl Diagnose for MoveError {
            fn diagnostic(&self) -> Diagnostic {
                match self {
                    $(Self::$Name(error) => error.diagnostic(),)*
                    Self::OtherGame => Diagnostic::new("move-other-game", self),
                }
            }
        }

        impl Diagnose for PositionError {
            fn diagnostic(&self) -> Diagnostic {
                whichever!(self, PositionError(error) => error.diagnostic())
            }
        }
    };
}

pub(super) use erase;
