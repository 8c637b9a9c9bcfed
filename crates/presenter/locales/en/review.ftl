### Reviews, engines, variations and drawings.

review-stop = Stop scoring
review-accuracy = Accuracy
review-marked = { $mark ->
    [blunder] Blunders
    [mistake] Mistakes
   *[inaccuracy] Inaccuracies
}
review-next-mistake = Next mistake
review-balance = Who is ahead
verdict-mark = { $mark ->
    [blunder] A blunder.
    [mistake] A mistake.
   *[inaccuracy] An inaccuracy.
}
verdict-better = { $best } was better.
score-win-rate = { $side } { $percent }%
analysis-stop = Stop analysing
analysis-thinking = Thinking…

retry-start = Try it again
retry-answer = Show the answer
retry-done = Back to the game
retry-played = { $played } was played.
retry-ask = Find a better move for { $side }.
retry-repeated = That was the mistake.
retry-tried = You played { $tried }.
retry-judging = Checking it…
retry-wrong = { $tried } is not good enough.
retry-also-good = Yes, { $tried } is good too.
retry-solved = Well done!
retry-best = The best move is { $best }.

effort-lines = Lines to show
effort-time = Time for a position
effort-review-time = Review time a move
effort-threads = Threads
effort-hash = Hash table
effort-seconds = { $count } s
effort-endless = No limit
effort-quick = Quick
engine-for = { $game } engine
engine-set-up = Set up…
engine-pick-advice = Choose the program of an engine that speaks { $protocols }. It will analyse, review, and be on offer as your opponent.
engine-checking = Trying the program…
engine-found = { $name } is ready. It speaks { $protocol }.
engine-play = Play against it
engine-use-built-in = Use the built-in engine
engine-not-an-engine = { $file } does not answer as an engine for { $game } does ({ $protocols }).
engine-unusable-path = The engine's path has characters that cannot be used. Rename it, or move it.

tree-show = Tree
tree-hide = One line
branch-previous = Previous branch
branch-next = Next branch
fork-previous = Previous fork
fork-next = Next fork
drawings-erase = Erase the arrows here
picture-save = Save a picture of the board…
picture-copy = Copy a picture of the board
tag-title = Title
tag-result = Result
result-none = Unfinished
result-won = { $side } won
result-drawn = Drawn
