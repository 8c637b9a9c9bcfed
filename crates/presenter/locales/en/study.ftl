### Going through records, and setting up positions.

open-record = Open a record…
save-as = Save as…
saved = Saved as { $file }
saved-in-part = { $file } is saved, but its format leaves out { $what }
edited = edited
unsaved-title = Save your changes?
unsaved-question = This record has changes that are not saved.
discard = Don't save
saved-as-utf-8 = { $file } is saved in UTF-8, since { $encoding } cannot hold all of its text
read-in-part = Only a part of { $file } was read, and the rest would be lost. Choose another name.
changed-title = The file has changed
changed-question = Another program has changed { $file } since it was opened. Replacing it loses those changes.
replace = Replace it
encoding = Encoding
encoding-usual = The file's own, or UTF-8
encoding-for-xqbase = { $encoding }, for XQWizard (xqbase)
choose-file = Choose a file…
draft-title = Unsaved changes
draft-of-file = Your changes to { $file } were not saved. Do you want them back?
draft-of-new-record = A record that you were working on was not saved. Do you want it back?
draft-of-position = A position that you were setting up was not saved. Do you want it back?
draft-restore = Restore
draft-later = Later
draft-discard = Discard
draft-not-kept = No spare copy of your changes can be kept, so save them soon. { $why }
undo = Undo
redo = Redo
copy-position = Copy the position
copy-record = Copy the record
play-on-computer = Play on against the computer
play-on-here = Play on at this screen

step-first = To the start
step-back = Previous move
step-forward = Next move
step-last = To the end
autoplay = Autoplay
autoplay-stop = Stop autoplay
variations = Next:
main-line = Main line
promote = Promote
delete-move = Delete this move and the rest
comment = Comment
details = Details
tag-event = Event
tag-site = Site
tag-round = Round
tag-date = Date
games = Games
games-search = Find a player or an event
games-unreadable = { $count ->
    [one] One game in this file cannot be read
   *[other] { $count } games in this file cannot be read
}
games-too-many = Only the first { $count } games of this file are shown
game-in-doubt = Read as { $game }, but it is legal as { $other } too, and the file does not say which it is. Give it a GameType tag

## Analysis

analysis = Analysis
analyse = Analyse
analyse-stop = Stop
best-lines = Best lines
score-graph = Course of the game
review = Score every move
review-advice = See who was ahead, and where the mistakes were.
review-progress = Scored { $done } of { $count }…
score-win = { $side } wins in { $count }
score-winning = { $side } is winning
score-losing = { $side } is losing
score-loss = { $side } loses in { $count }
score-even = Even
engine = Engine
engine-named = Engine: { $name }
engine-built-in = built in
engine-command = Engine command
engine-advice = Or type its path, or a whole command, such as { $example }.
engine-browse = Choose a program…
engine-use = Use this engine
engine-depth = Depth { $depth }

## The position editor

set-up = Set up a position
setup-advice = Click an empty place to put the chosen piece there. Drag a piece to move it, or click it to take it off.
setup-turn = To move
setup-clear = Clear
setup-reset = Usual start
setup-study = Study it
leave-setup-title = Leave the editor?
leave-setup-question = The position that you have set up will be lost.
