//! Xiangqi's mates, and the names that players give them.

use computer_player::Score;
use fastrand::Rng;
use referee::Game;
use xiangqi_rules::{Bitboard, Color, File, Move, Position, Role, Setup, Square};

use super::{Candidate, Miner, SecondOpinion, present_themes};

pub(super) const MINERS: &[Miner] = &[Miner {
    name: "xiangqi",
    quotas: &[170, 280, 280, 200, 110, 80],
    levels: (3, 3),
    scripted_move: advance,
    alternatives: 16,
    is_promising,
    themes,
    second_opinion: Some(SecondOpinion { winning: Score::Points(900), most_solutions: 2 }),
    rating_scale: (450.0, 430.0),
}];

/// The FEN of a position as if no move had been played.
pub(super) fn without_counters(position: &Position) -> String {
    let mut setup = Setup::from(position);
    (setup.quiet_plies, setup.move_number) = (0, 1);
    Position::try_from(setup).unwrap_or(*position).to_string()
}

/// Brings a piece safely nearer to the enemy general, with no thought for defence. Two players who
/// do so for most of their moves leave many long mates about.
fn advance(game: &Game, rng: &mut Rng) -> Option<referee::Move> {
    let Game::Xiangqi(game) = game else { return None };
    let (position, turn) = (game.position(), game.position().turn());
    let target = position.general(!turn);
    let distance = |square: Square| {
        let files = square.file().index().abs_diff(target.file().index());
        files + square.rank().index().abs_diff(target.rank().index())
    };
    let is_advance = |mv: &Move| {
        let role = position.piece_at(mv.from()).map(|piece| piece.role);
        let occupied = position.occupied().without(mv.from());
        matches!(role, Some(Role::Chariot | Role::Horse | Role::Cannon | Role::Soldier))
            && (3..distance(mv.from())).contains(&distance(mv.to()))
            && position.attackers(mv.to(), !turn, occupied).is_empty()
    };
    let advances: Vec<_> = game.legal_moves().into_iter().filter(is_advance).collect();
    rng.choice(advances).filter(|_| rng.u8(..100) < 65).map(referee::Move::Xiangqi)
}

/// A player who is ahead would win without the mate, and one who has hardly a move cannot miss it.
fn is_promising(game: &Game) -> bool {
    let Game::Xiangqi(game) = game else { return false };
    let position = game.position();
    let material = |color| {
        let pieces = position.pieces(color).iter().filter_map(|square| position.piece_at(square));
        pieces.map(|piece| worth(piece.role)).sum::<u32>()
    };
    position.legal_move_count() > 5 && material(position.turn()) <= material(!position.turn()) + 2
}

const fn worth(role: Role) -> u32 {
    match role {
        Role::Chariot => 9,
        Role::Horse | Role::Cannon => 4,
        Role::Advisor | Role::Elephant => 2,
        Role::Soldier | Role::General => 1,
    }
}

fn themes(candidate: &Candidate) -> Option<Vec<&'static str>> {
    let Some(Game::Xiangqi(game)) = candidate.steps.last() else { return None };
    let mut position = *game.start();
    let mut plies = Vec::new();
    for &mv in game.moves() {
        let captured = position.play(mv).ok()?.captured();
        plies.push(Ply { mv, captured, after: position });
    }
    let own = || plies.iter().step_by(2);
    let mate =
        Mate { position, winner: !position.turn(), general: position.general(position.turn()) };
    let horse_checks_from = |files: [File; 2], depth| {
        own().any(|ply| !(ply.checkers(Role::Horse) & mate.points(files, depth)).is_empty())
    };
    let chariot_checks = own().filter(|ply| !ply.checkers(Role::Chariot).is_empty());
    Some(present_themes([
        ("horse-cannon", mate.is_horse_cannon()),
        ("double-cannon", mate.screen(mate.winner, Role::Cannon).is_some()),
        ("smothered", mate.screen(!mate.winner, Role::Advisor).is_some()),
        ("elbow-horse", horse_checks_from([File::C, File::G], 1)),
        ("corner-horse", horse_checks_from([File::D, File::F], 2)),
        ("angler-horse", mate.is_by(Role::Chariot) && mate.horse_guards_from(2)),
        ("tiger-horse", mate.is_by(Role::Chariot) && mate.horse_guards_from(3)),
        ("iron-bolt", mate.is_iron_bolt()),
        ("two-chariots", chariot_checks.count() > 1 && mate.is_by_both_chariots()),
        ("facing-generals", mate.needs_general()),
        ("soldier-mate", mate.is_by(Role::Soldier)),
        ("stalemate", !position.is_check()),
        ("double-check", own().any(|ply| ply.after.checkers().len() > 1)),
        ("discovered-check", own().any(Ply::is_discovered_check)),
        ("sacrifice", plies.chunks_exact(2).any(|pair| pair[0].is_sacrificed_to(&pair[1]))),
        ("quiet-move", own().rev().skip(1).any(|ply| !ply.after.is_check())),
        ("all-checks", plies.len() > 3 && own().all(|ply| ply.after.is_check())),
    ]))
}

struct Ply {
    mv: Move,
    captured: Option<Role>,
    after: Position,
}

impl Ply {
    fn checkers(&self, role: Role) -> Bitboard {
        self.after.checkers() & self.after.pieces_of(!self.after.turn(), role)
    }

    fn is_discovered_check(&self) -> bool {
        self.after.is_check() && !self.after.checkers().contains(self.mv.to())
    }

    /// Whether `reply` takes a horse or better, for less than it is worth.
    fn is_sacrificed_to(&self, reply: &Self) -> bool {
        let [won, lost] = [self, reply].map(|ply| ply.captured.map_or(0, worth));
        lost >= worth(Role::Horse) && lost > won
    }
}

/// The last position.
struct Mate {
    position: Position,
    winner: Color,
    /// Where the loser's general is.
    general: Square,
}

impl Mate {
    fn own(&self, role: Role) -> Bitboard {
        self.position.pieces_of(self.winner, role)
    }

    fn is_by(&self, role: Role) -> bool {
        !(self.position.checkers() & self.own(role)).is_empty()
    }

    /// How many ranks a point is from the loser's back rank.
    fn depth(&self, square: Square) -> usize {
        if self.winner == Color::Red { 9 - square.rank().index() } else { square.rank().index() }
    }

    fn points(&self, files: [File; 2], depth: usize) -> Bitboard {
        let files = Bitboard::file(files[0]) | Bitboard::file(files[1]);
        files.iter().filter(|&square| self.depth(square) == depth).collect()
    }

    /// The points of the palace to which the general could step, if nothing were in the way.
    fn exits(&self) -> impl Iterator<Item = Square> {
        let steps = [(0, 1), (0, -1), (1, 0), (-1, 0)].into_iter();
        let points = steps.filter_map(|(files, ranks)| self.general.offset(files, ranks));
        points.filter(|&point| Bitboard::palace(!self.winner).contains(point))
    }

    fn guards(&self, point: Square) -> Bitboard {
        let occupied = self.position.occupied().without(self.general);
        self.position.attackers(point, self.winner, occupied)
    }

    /// Where the screen of a mating cannon is, if it is such a piece.
    fn screen(&self, color: Color, role: Role) -> Option<Square> {
        let cannons = self.position.checkers() & self.own(Role::Cannon);
        let screens = self.position.pieces_of(color, role);
        cannons
            .iter()
            .find_map(|cannon| (Bitboard::between(cannon, self.general) & screens).first())
    }

    /// 马后炮: the horse, two points from the general, is the screen and shuts both sides.
    fn is_horse_cannon(&self) -> bool {
        let horse = self.screen(self.winner, Role::Horse);
        horse.is_some_and(|horse| Bitboard::between(horse, self.general).len() == 1)
    }

    /// Whether a horse on the third or seventh file, that far in, shuts one of the general's exits.
    fn horse_guards_from(&self, depth: usize) -> bool {
        let horses = self.own(Role::Horse) & self.points([File::C, File::G], depth);
        self.exits().any(|exit| !(self.guards(exit) & horses).is_empty())
    }

    /// 铁门栓: a central cannon pins the guards, and the mate is given beside the general at home.
    fn is_iron_bolt(&self) -> bool {
        let is_home = self.general.file() == File::E && self.depth(self.general) == 0;
        let doors = self.position.checkers() & self.points([File::D, File::F], 0);
        let pins = |cannon| {
            (Bitboard::between(cannon, self.general) & self.position.occupied()).len() == 2
        };
        is_home
            && !doors.is_empty()
            && (self.own(Role::Cannon) & Bitboard::file(File::E)).iter().any(pins)
    }

    /// 双车错: one chariot mates while the other shuts the next line.
    fn is_by_both_chariots(&self) -> bool {
        let other = self.own(Role::Chariot) & !self.position.checkers();
        self.is_by(Role::Chariot)
            && self.exits().any(|exit| !(self.guards(exit) & other).is_empty())
    }

    /// 白脸将: an exit is shut only because the generals may not face each other.
    fn needs_general(&self) -> bool {
        let general = self.position.general(self.winner);
        let others = self.position.occupied().without(self.general);
        self.exits().any(|exit| {
            exit.file() == general.file()
                && !self.position.pieces(!self.winner).contains(exit)
                && (Bitboard::between(exit, general) & others).is_empty()
                && self.guards(exit).without(general).is_empty()
        })
    }
}
