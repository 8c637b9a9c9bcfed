//! An engine that looks for the best lines, on a thread of its own.

use std::{
    sync::mpsc::{self, Receiver, Sender},
    thread,
};

use computer_player::{Analysis, EngineError, Stop};
use engine_protocols::EngineSpec;
use game_records::Node;
use referee::{Game, GameSpec};

use super::{Effort, Finisher, Study};

/// Which of a study's games, and the moves played in it, last first.
type GameLine = (usize, Vec<String>);

type SearchResult = Result<Analysis, EngineError>;

/// Finds the best lines in whichever position it was last shown. Dropping it stops the engine.
#[derive(Debug)]
pub struct Analyst {
    requests: Sender<SearchRequest>,
    search: Option<Search>,
}

#[derive(Debug)]
struct SearchRequest {
    game: Game,
    stop: Stop,
    results: Sender<SearchResult>,
}

#[derive(Debug)]
struct Search {
    /// The same position scores differently after other moves, as when it repeats.
    line: GameLine,
    _stop: StopOnDrop,
    results: Receiver<SearchResult>,
    latest: Option<Analysis>,
}

#[derive(Debug, Default)]
pub(super) struct StopOnDrop(pub(super) Stop);

impl Drop for StopOnDrop {
    fn drop(&mut self) {
        self.0.raise();
    }
}

impl Analyst {
    /// Starts `engine` for `game`. `wake` is called, from its thread, whenever it has found more.
    pub fn new(
        engine: EngineSpec,
        game: GameSpec,
        effort: Effort,
        wake: impl Fn() + Send + 'static,
    ) -> Self {
        let (requests, inbox) = mpsc::channel::<SearchRequest>();
        let limits = effort.limits();
        thread::spawn(move || {
            let (mut running, mut finisher) = (None, Finisher::default());
            for request in inbox.iter().filter(|request| !request.stop.is_raised()) {
                let mut tell = |mut result: SearchResult| {
                    if let Ok(found) = &mut result {
                        finisher.finish(&request.game, &mut found.lines, &request.stop);
                    }
                    request.results.send(result).ok();
                    wake();
                };
                let started = running.take().map_or_else(|| engine.start(game), Ok);
                let last = started.and_then(|engine| {
                    let mut progress = |analysis: &Analysis| tell(Ok(analysis.clone()));
                    let SearchRequest { game, stop, .. } = &request;
                    running.insert(engine).think(game, &limits, stop, &mut progress)
                });
                tell(last);
            }
        });
        Self { requests, search: None }
    }

    /// What has been found so far on the study's board. If that has changed, the search follows it.
    ///
    /// # Errors
    /// Once, if the engine has failed.
    pub fn consider(&mut self, study: &Study) -> Result<Option<&Analysis>, EngineError> {
        let moves = study.node().ancestry().filter_map(Node::played).map(String::from);
        let (game, line) = (study.game(), (study.current(), moves.collect()));
        self.search.take_if(|search| search.line != line);
        if game.outcome().is_some() {
            return Ok(None);
        }
        let search = self.search.get_or_insert_with(|| {
            let (stop, (sender, results)) = (StopOnDrop::default(), mpsc::channel());
            self.requests
                .send(SearchRequest { game: game.clone(), stop: stop.0.clone(), results: sender })
                .ok();
            Search { line, _stop: stop, results, latest: None }
        });
        if let Some(result) = search.results.try_iter().last() {
            search.latest = Some(result?);
        }
        Ok(search.latest.as_ref())
    }
}
