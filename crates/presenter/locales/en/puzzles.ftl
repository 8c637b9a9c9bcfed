## Puzzles

puzzles = Puzzles
puzzles-of = { $game } puzzles
puzzles-topic = Practise
puzzles-rated = At my level
puzzles-missed = Missed puzzles
puzzles-themes = By theme
puzzles-choose = Other puzzles
puzzles-open = Open a file as puzzles…
puzzles-of-study = Solve as puzzles
puzzles-own = From a file of your own
puzzles-own-advice = Each record in it becomes a puzzle, with its moves hidden. The file can be up to { $kilobytes } KB.
puzzles-own-open = Open as puzzles
puzzles-own-too-large = A lobby opens up to { $games } records and { $moves } moves at a time. The desktop app opens more.
puzzles-own-gone = The lobby keeps a file only while one of its pages is open. Open the file again.
puzzles-go-to = Go to
puzzles-play-out = Play it out
puzzles-study = Analyse
puzzles-standing = Your rating { $rating } · { $count } solved
puzzles-unknown = There is no such puzzle.
puzzles-none-missed = No missed puzzle is waiting for another try.
puzzles-not-kept = Your progress is not being kept. { $why }
puzzles-damaged = { $file } is damaged. Restore it, or delete it to start again.
puzzles-no-database = The lobby's database cannot be used.
puzzles-type = Type a move, or one of: { $commands }
puzzles-type-command = Type one of: { $commands }
puzzle-marked = Marked: { $cells }
puzzle-solution = Solution
puzzle-next = Next puzzle
puzzle-previous = Previous
puzzle-continue = Continue
puzzle-rating = Rated { $rating }
puzzle-right = Right! Keep going.
puzzle-also-wins = That wins too. Keep going.
puzzle-wrong = That does not force it. Try another move.
puzzle-not-in-record = The record has another move. Try again.
puzzle-solved = Solved!
puzzle-solved-at-last = Solved. It waits among your missed puzzles for another try.
puzzle-revealed = This is the solution.
puzzle-hint-piece = Move the marked { $piece }.
puzzle-hint-cell = Move the marked piece, on { $at }.
puzzle-hint-stone = Play close to the stone on { $at }.
puzzle-hint-move = Play { $text }.
task-mate = { $side } to play and mate in { $count }.
task-five = { $count ->
        [one] { $side } to play and make five.
       *[other] { $side } to play and make five in { $count } moves.
    }
task-material = { $side } to play and win at least a piece.
task-race = { $count ->
        [one] Fill the goal at the top in one move.
       *[other] Fill the goal at the top in { $count } moves, before your opponent is home.
    }
task-follow = Find the moves that { $side } plays in this record.
task-none = This record has no moves to find, and no short forced win.
tui-keys-puzzles =
    ←↑↓→: move the cursor
    Enter: take up a piece, or play
    Tab: next piece or destination
    PgUp PgDn: go through the moves
    Esc: cancel, or open the menu

## The themes of puzzles

motif-1-move = In one move
motif-2-moves = In two moves
motif-3-moves = In three moves
motif-4-moves = In four moves
motif-5-or-more = In five or more
motif-horse-cannon = Cannon behind horse
motif-double-cannon = Double cannons
motif-smothered = Smothered mate
motif-elbow-horse = Elbow horse
motif-corner-horse = Palace-corner horse
motif-angler-horse = Angler horse
motif-tiger-horse = Tiger at the side
motif-iron-bolt = Iron bolt
motif-two-chariots = Two chariots
motif-facing-generals = Facing generals
motif-soldier-mate = Mate by a soldier
motif-stalemate = Stalemate
motif-double-check = Double check
motif-discovered-check = Discovered check
motif-all-checks = Check after check
motif-sacrifice = Sacrifice
motif-quiet-move = Quiet move
motif-five = Five in a row
motif-straight-four = Straight four
motif-vcf = VCF (by fours)
motif-vct = VCT (by threes)
motif-four-three = Four-three
motif-double-three = Double three
motif-double-four = Double four
motif-forbidden-point = Forbidden point
motif-counter-four = Counter-four
motif-two-for-one = Two for one
motif-long-capture = Long capture
motif-crowning = Crowning
motif-chain-of-hops = Chain of hops
motif-making-room = Making room

## The first lessons

lesson = First lesson
lesson-of = { $game }: first lesson
lesson-well-done = Well done!
lesson-wrong = That move is allowed, but it is not the one. Try again.
lesson-finished = Well done! Now you know how to play. Continue for your first puzzles.
lesson-chariot = You are Red. The chariot goes straight along a line, as far as it likes. Pick it up, and land on the black soldier to capture it.
lesson-horse = The horse goes one point straight and then one point diagonally. Capture the soldier.
lesson-horse-leg = A piece right next to the horse blocks it in that direction. Only one soldier can be captured here. Which?
lesson-cannon = The cannon moves like a chariot, but to capture it must jump over exactly one piece. Jump over your soldier and capture the horse.
lesson-soldier = The soldier steps forward, and never back. Once it is across the river it can step sideways too. Cross, and then capture the cannon.
lesson-elephant = The elephant goes exactly two points diagonally, and never crosses the river. Capture the soldier.
lesson-advisor = The advisor steps one point diagonally, and stays in the palace, the square with the cross in it. Capture the soldier.
lesson-general = Check! The chariot attacks your general. He steps one point inside the palace, and may never face the other general along an open line. Step to safety.
lesson-checkmate = You win by attacking the other general when he has no escape. That is checkmate. One chariot already shuts him in: mate with the other.
lesson-first-stone = You are Black. The players take turns to put a stone where two lines cross, and stones never move. Put one in the middle.
lesson-five = Whoever first gets five stones in a row wins. You have four. Add the fifth!
lesson-diagonal = A row can go across, up and down, or diagonally. Find the gap, and make five.
lesson-block = Careful: White has four in a row, and wants a fifth. Block it!
lesson-open-three = Three in a row with both ends open must be stopped too, or it will be too late. Block White at the mark.
lesson-straight-four = Make four in a row with both ends open. White can block only one end, and you win at the other.
lesson-forbidden-point = In renju Black may not make two open threes at once, two fours at once, or six in a row. Now you are White: make a four that Black is forbidden to block, and win.
lesson-step = Your marbles start at the bottom, and race to the top. A marble can step to an empty hole next to it. Make the move that is marked.
lesson-hop = A marble can also hop straight over a neighbour, into the empty hole behind. Nothing is captured. Try it!
lesson-chain = In one turn you can hop again and again, over anybody's marbles. Pick up the marble, and choose the hole where it ends.
lesson-goal = Whoever first fills the opposite corner wins. Bring your last marble home!
lesson-man = Your men are at the bottom. A man steps one square diagonally forward. Make the move that is marked.
lesson-capture = To capture, jump over an enemy piece to the empty square behind it. If you can capture, you must.
lesson-backward-capture = A man cannot step back, but it can capture backward. Find the capture.
lesson-most-captures = One move can capture several pieces, and you must take as many as you can. Capture two.
lesson-double-capture = If you can jump again from where you land, you go on. Capture two in one move.
lesson-crowning = A man that ends its move on the far row becomes a king. Crown yours.
lesson-flying-king = A king flies along a diagonal, forward or back, and captures from afar. Take both men with yours. You win when the other side cannot move.
lesson-short-king = A king can step and capture backward too. Capture with yours. You win when the other side cannot move.
