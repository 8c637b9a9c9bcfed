## Puzzles

puzzles = 解題
puzzles-of = { $game }習題
puzzles-topic = 練習
puzzles-rated = 按我的水準
puzzles-missed = 錯題重做
puzzles-themes = 按題型練習
puzzles-choose = 換一組題
puzzles-open = 把棋譜當習題開啟…
puzzles-of-study = 當作習題來做
puzzles-own = 用自己的棋譜
puzzles-own-advice = 檔案裡的每份棋譜都會成為一道題，答案先不顯示。檔案最大 { $kilobytes } KB。
puzzles-own-open = 當習題開啟
puzzles-own-too-large = 大廳一次最多開啟 { $games } 份棋譜、共 { $moves } 步。更多的請用桌面版。
puzzles-own-gone = 頁面關閉後，大廳不會保留你的檔案。請重新開啟它。
puzzles-go-to = 跳到
puzzles-play-out = 與電腦對弈
puzzles-study = 分析
puzzles-standing = 解題等級分 { $rating } · 已解 { $count } 題
puzzles-unknown = 沒有這道題。
puzzles-none-missed = 沒有需要重做的錯題。
puzzles-not-kept = 解題進度無法儲存。{ $why }
puzzles-damaged = { $file } 已損壞。請還原它，或刪除後從頭開始。
puzzles-no-database = 大廳的資料庫無法使用。
puzzles-type = 請輸入著法，或輸入：{ $commands }
puzzles-type-command = 請輸入：{ $commands }
puzzle-marked = 標出的位置：{ $cells }
puzzle-solution = 看答案
puzzle-next = 下一題
puzzle-previous = 上一題
puzzle-continue = 繼續
puzzle-rating = 難度 { $rating }
puzzle-right = 走對了，繼續！
puzzle-also-wins = 這樣也能贏，繼續！
puzzle-wrong = 這步不對，換一步試試。
puzzle-not-in-record = 譜上不是這一步，再試試。
puzzle-solved = 解出來了！
puzzle-solved-at-last = 解出來了。這道題已放進錯題，以後再做一遍吧。
puzzle-revealed = 答案是這樣的。
puzzle-hint-piece = 走標出的{ $piece }。
puzzle-hint-cell = 走標出的那枚棋子（{ $at }）。
puzzle-hint-stone = 下在 { $at } 那顆棋子附近。
puzzle-hint-move = 走 { $text }。
task-mate = { $side }先走，{ $count } 步殺。
task-five = { $side }先走，{ $count } 手成五。
task-material = { $side }先走，用戰術組合得子。
task-race = 搶在對手之前，用 { $count } 步佔滿上方的營地。
task-follow = 找出{ $side }在譜中的著法。
task-none = 這份棋譜沒有可解的著法，也沒有找到速勝的走法。
tui-keys-puzzles =
    ←↑↓→: 移動游標
    Enter: 拿起棋子，或落子
    Tab: 下一枚棋子或落點
    PgUp PgDn: 回看著法
    Esc: 取消，或開啟選單

## The themes of puzzles

motif-1-move = 一步致勝
motif-2-moves = 兩步致勝
motif-3-moves = 三步致勝
motif-4-moves = 四步致勝
motif-5-or-more = 五步以上
motif-horse-cannon = 馬後炮
motif-double-cannon = 重炮
motif-smothered = 悶宮
motif-elbow-horse = 臥槽馬
motif-corner-horse = 掛角馬
motif-angler-horse = 釣魚馬
motif-tiger-horse = 側面虎
motif-iron-bolt = 鐵門栓
motif-two-chariots = 雙車錯
motif-facing-generals = 白臉將
motif-soldier-mate = 小兵擒王
motif-stalemate = 困斃
motif-double-check = 雙將
motif-discovered-check = 閃將
motif-all-checks = 連將殺
motif-sacrifice = 棄子
motif-quiet-move = 靜著
motif-five = 連五
motif-straight-four = 活四
motif-vcf = 連續衝四（VCF）
motif-vct = 連續活三（VCT）
motif-four-three = 四三
motif-double-three = 雙三
motif-double-four = 雙四
motif-forbidden-point = 抓禁手
motif-counter-four = 反四
motif-two-for-one = 一換二
motif-long-capture = 連吃
motif-crowning = 升王
motif-chain-of-hops = 連跳
motif-making-room = 騰位

## The first lessons

lesson = 入門第一課
lesson-of = { $game }入門
lesson-well-done = 真棒！
lesson-wrong = 這樣走不犯規，但不是要找的那一步。再試試！
lesson-finished = 真棒！你已經學會了。點「繼續」去做第一道題吧。
lesson-chariot = 你是紅方。俥走直線，想走多遠就走多遠。先點紅俥，再點黑卒，把它吃掉。
lesson-horse = 傌走「日」字：先直走一格，再斜走一格。用傌吃掉黑卒。
lesson-horse-leg = 緊挨著傌的棋子會擋住那個方向，叫「蹩馬腿」。這裡只有一個卒能吃，是哪一個？
lesson-cannon = 炮走起來和俥一樣，但吃子時要正好隔一個棋子，叫「炮打隔子」。隔著紅兵，吃掉黑馬。
lesson-soldier = 兵每次向前走一格，不能後退；過了河還能橫著走。先過河，再吃掉黑砲。
lesson-elephant = 相走「田」字：斜著走兩格，不能過河。用相吃掉黑卒。
lesson-advisor = 仕斜著走一格，不能走出畫著斜線的九宮。用仕吃掉黑卒。
lesson-general = 將軍！黑車要吃你的帥。帥在九宮裡每次走一格，而且不能和將直接照面。快躲到安全的地方。
lesson-checkmate = 將軍時對方無處可逃，就是「將死」，你就贏了。一個俥已經封住了去路，用另一個俥將死它。
lesson-first-stone = 你是黑方。兩人輪流把棋子下在交叉點上，下了就不能再動。在正中間下一子吧。
lesson-five = 誰先把五顆棋子連成一排，誰就贏。你已經有四顆了，再下一顆！
lesson-diagonal = 橫著、豎著、斜著連成五顆都算贏。找到缺口，連成五顆。
lesson-block = 小心！白方已經連成四顆，再下一顆就贏了。快堵住！
lesson-open-three = 兩頭都空著的三顆叫「活三」，也要馬上堵，不然就來不及了。下在標出的地方。
lesson-straight-four = 連成兩頭都空著的四顆，叫「活四」。白方只能堵一頭，你在另一頭就贏了。
lesson-forbidden-point = 連珠裡黑方有禁手：不能一步同時做出兩個活三或兩個四，也不能連成六顆。現在你是白方：衝一個黑方不能擋的四，就贏了。
lesson-step = 你的棋子從下方出發，要賽跑到上方。棋子可以走到旁邊的空位。先點棋子，再點標出的空位。
lesson-hop = 棋子也可以跳過旁邊的一顆棋子，落到它後面的空位，被跳過的不會被吃掉。試一試！
lesson-chain = 一步裡可以連著跳好幾次，誰的棋子都能當橋。先點棋子，再直接點終點。
lesson-goal = 誰先佔滿對面的營地，誰就贏。把最後一顆棋子送進去吧！
lesson-man = 你的棋子在下方。兵每次向斜前方走一格。先點棋子，再點標出的格子。
lesson-capture = 跳過對方的棋子，落到它後面的空格，就把它吃掉了。能吃就必須吃。
lesson-backward-capture = 兵不能往回走，但可以往回吃。找一找，吃掉黑子。
lesson-most-captures = 一步可以連吃好幾子，而且必須選吃得最多的走法。連吃兩子。
lesson-double-capture = 落下後還能再吃，就要接著吃。一步連吃兩子。
lesson-crowning = 兵停在對方的底線上，就升為王。讓你的兵升王吧。
lesson-flying-king = 王可以沿斜線前後飛，還能從遠處吃子。用王連吃兩子。對方無棋可走，你就贏了。
lesson-short-king = 王還可以往回走、往回吃。用王吃掉白子。對方無棋可走，你就贏了。
