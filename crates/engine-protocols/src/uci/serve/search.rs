//! The thinking state: from `go` to `bestmove`.

use std::{io, mem, rc::Rc, time::Instant};

use computer_player::{Analysis, Engine, Score, Stop, Time};

use super::{
    GuiCommand, Session, Verb,
    go::Go,
    position::{board_moves, standardised},
};
use crate::{
    inbox::{Event, ponder_hit_deadline},
    protocol::Protocol,
    uci::syntax::{clock_prefix, ucci_score, uci_score},
};

/// An offered draw is taken at this score or below.
const TAKES_DRAW: Score = Score::Points(-50);

/// A search that is under way.
struct Search {
    go: Go,
    allowed: Vec<String>,
    stop: Stop,
    /// When to stop a search that began as pondering.
    deadline: Option<Instant>,
}

impl Session<'_> {
    pub(super) fn go(&mut self, words: &[&str], engine: &mut dyn Engine) -> io::Result<()> {
        let Some(game) = self.game.clone() else { return self.announce(None, false) };
        let prefix = clock_prefix(self.protocol, game.to_move());
        let go = Go::read(words, prefix, self.unit, self.limits);
        let legal = board_moves(&game);
        let [banned, only] = [&self.banned, &go.only].map(|moves| standardised(&game, moves));
        let is_allowed =
            |mv: &&String| !banned.contains(mv) && (go.only.is_empty() || only.contains(mv));
        let allowed = legal.iter().filter(is_allowed).cloned().collect();
        let mut search = Search { go, allowed, stop: Stop::new(), deadline: None };

        // An engine cannot be told to skip moves. It is asked for one more line for each move that is
        // ruled out, so that the best allowed moves are sure to be among its lines.
        let mut limits = search.go.limits;
        limits.lines += legal.len() - search.allowed.len();
        if search.go.ponders {
            limits.time = Time::Infinite;
        }
        let (inbox, stop) = (Rc::clone(&self.inbox), search.stop.clone());
        let found =
            inbox.think(engine, &game, &limits, &stop, || self.await_result(&mut search))?;

        // The engine gives no move in a position that it holds to be drawn, but the GUI wants one.
        let found = search.among_allowed(found.unwrap_or_default());
        if let Some(found) = &found {
            self.output.say(format!(
                "info nodes {} time {}",
                found.nodes,
                found.time.as_millis()
            ))?;
        }
        let only_scores = self.is_ucci() && limits.depth == Some(0);
        self.announce(found.filter(|_| !only_scores), search.go.offers_draw)
    }

    /// Relays progress and takes commands, until the search has ended and its move may be given.
    fn await_result(&mut self, search: &mut Search) -> io::Result<Option<Analysis>> {
        // UCCI lets an infinite search end when it has nothing more to find, and UCI does not.
        let endless = search.go.limits.time == Time::Infinite;
        let (mut finished, mut earlier) = (None, mem::take(&mut self.deferred));
        loop {
            if self.inbox.has_input_ended() && earlier.is_empty() && (endless || search.go.ponders)
            {
                search.stop.raise();
            }
            let holds = search.go.ponders || (endless && !self.is_ucci());
            if let Some(found) = finished.take_if(|_| search.stop.is_raised() || !holds) {
                self.deferred.append(&mut earlier);
                return Ok(found);
            }
            let event = earlier.pop_front().map(Event::Command);
            match event.or_else(|| self.inbox.next(search.deadline)) {
                Some(Event::Command(command)) => self.interrupt(command, search)?,
                Some(Event::EndOfInput) => {}
                Some(Event::Progress(found)) => self.report(found, search)?,
                Some(Event::Finished(found)) => finished = Some(found),
                None => {
                    search.deadline = None;
                    search.stop.raise();
                }
            }
        }
    }

    /// Takes a command that comes during a search.
    fn interrupt(&mut self, command: GuiCommand, search: &mut Search) -> io::Result<()> {
        // A command that follows a waiting `go` is meant for that search.
        let has_waiting_go = self.deferred.iter().any(|waiting| waiting.verb == Verb::Go);
        match command.verb {
            _ if self.batch => {}
            Verb::IsReady if !search.stop.is_raised() => return self.output.say("readyok"),
            Verb::Probe if self.is_ucci() => return self.output.say("pophash"),
            Verb::Quit => search.stop.raise(),
            Verb::Stop => {
                search.stop.raise();
                if !has_waiting_go {
                    return Ok(());
                }
            }
            Verb::PonderHit if search.go.ponders && !has_waiting_go => {
                search.deadline = ponder_hit_deadline(&search.go.limits);
                search.go.ponders = false;
                search.go.offers_draw = command.words.iter().any(|word| word == "draw");
                return Ok(());
            }
            _ => {}
        }
        self.deferred.push_back(command);
        Ok(())
    }

    fn report(&mut self, found: Analysis, search: &Search) -> io::Result<()> {
        let Some(found) = search.among_allowed(found) else { return Ok(()) };
        let Analysis { depth, nodes, .. } = found;
        let time = found.time.as_millis();
        for (rank, line) in (1..).zip(&found.lines) {
            let moves = line.moves.join(" ");
            self.output.say(if self.is_ucci() {
                let score = ucci_score(line.score);
                format!(
                    "info time {time} nodes {nodes}\ninfo depth {depth} score {score} pv {moves}"
                )
            } else {
                let (score, speed) =
                    (uci_score(line.score), u128::from(nodes) * 1000 / time.max(1));
                format!(
                    "info depth {depth} multipv {rank} score {score} nodes {nodes} nps {speed} \
                     time {time} pv {moves}"
                )
            })?;
        }
        let sought = search.go.mate_within.map(Score::Win);
        if sought.is_some() && found.score() >= sought && !search.go.ponders {
            search.stop.raise();
        }
        Ok(())
    }

    fn announce(&mut self, found: Option<Analysis>, draw_offered: bool) -> io::Result<()> {
        let Some(found) = found else {
            return self.output.say(if self.is_ucci() { "nobestmove" } else { "bestmove 0000" });
        };
        let mut words = vec!["bestmove", &found.best];
        // UGI has no pondering, and its manager Cute Games waits for a line of just two words.
        let line = found.line_of(&found.best).filter(|_| self.protocol != Protocol::Ugi);
        if let Some(reply) = line.and_then(|line| line.moves.get(1)) {
            words.extend(["ponder", reply]);
        }
        if draw_offered && self.is_ucci() && found.score().is_some_and(|score| score <= TAKES_DRAW)
        {
            words.push("draw");
        }
        self.output.say(words.join(" "))
    }
}

impl Search {
    /// What was found about the allowed moves, unless none is allowed.
    fn among_allowed(&self, mut found: Analysis) -> Option<Analysis> {
        found.lines.retain(|line| line.moves.first().is_some_and(|mv| self.allowed.contains(mv)));
        found.lines.truncate(self.go.limits.lines);
        if !self.allowed.contains(&found.best) {
            let best = found.lines.first().and_then(|line| line.moves.first());
            found.best = best.or(self.allowed.first())?.clone();
        }
        Some(found)
    }
}
