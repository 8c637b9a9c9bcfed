## Puzzles

puzzles = 解题
puzzles-of = { $game }习题
puzzles-topic = 练习
puzzles-rated = 按我的水平
puzzles-missed = 错题重做
puzzles-themes = 按题型练习
puzzles-choose = 换一组题
puzzles-open = 把棋谱当习题打开…
puzzles-of-study = 当作习题来做
puzzles-own = 用自己的棋谱
puzzles-own-advice = 文件里的每份棋谱都会成为一道题，答案先不显示。文件最大 { $kilobytes } KB。
puzzles-own-open = 当习题打开
puzzles-own-too-large = 大厅一次最多打开 { $games } 份棋谱、共 { $moves } 步。更多的请用桌面版。
puzzles-own-gone = 页面关闭后，大厅不会保留你的文件。请重新打开它。
puzzles-go-to = 跳到
puzzles-play-out = 与电脑对弈
puzzles-study = 分析
puzzles-standing = 解题等级分 { $rating } · 已解 { $count } 题
puzzles-unknown = 没有这道题。
puzzles-none-missed = 没有需要重做的错题。
puzzles-not-kept = 解题进度无法保存。{ $why }
puzzles-damaged = { $file } 已损坏。请恢复它，或删除后从头开始。
puzzles-no-database = 大厅的数据库无法使用。
puzzles-type = 请输入着法，或输入：{ $commands }
puzzles-type-command = 请输入：{ $commands }
puzzle-marked = 标出的位置：{ $cells }
puzzle-solution = 看答案
puzzle-next = 下一题
puzzle-previous = 上一题
puzzle-continue = 继续
puzzle-rating = 难度 { $rating }
puzzle-right = 走对了，继续！
puzzle-also-wins = 这样也能赢，继续！
puzzle-wrong = 这步不对，换一步试试。
puzzle-not-in-record = 谱上不是这一步，再试试。
puzzle-solved = 解出来了！
puzzle-solved-at-last = 解出来了。这道题已放进错题，以后再做一遍吧。
puzzle-revealed = 答案是这样的。
puzzle-hint-piece = 走标出的{ $piece }。
puzzle-hint-cell = 走标出的那枚棋子（{ $at }）。
puzzle-hint-stone = 下在 { $at } 那颗棋子附近。
puzzle-hint-move = 走 { $text }。
task-mate = { $side }先走，{ $count } 步杀。
task-five = { $side }先走，{ $count } 手成五。
task-material = { $side }先走，用战术组合得子。
task-race = 抢在对手之前，用 { $count } 步占满上方的营地。
task-follow = 找出{ $side }在谱中的着法。
task-none = 这份棋谱没有可解的着法，也没有找到速胜的走法。
tui-keys-puzzles =
    ←↑↓→: 移动光标
    Enter: 拿起棋子，或落子
    Tab: 下一枚棋子或落点
    PgUp PgDn: 回看着法
    Esc: 取消，或打开菜单

## The themes of puzzles

motif-1-move = 一步制胜
motif-2-moves = 两步制胜
motif-3-moves = 三步制胜
motif-4-moves = 四步制胜
motif-5-or-more = 五步以上
motif-horse-cannon = 马后炮
motif-double-cannon = 重炮
motif-smothered = 闷宫
motif-elbow-horse = 卧槽马
motif-corner-horse = 挂角马
motif-angler-horse = 钓鱼马
motif-tiger-horse = 侧面虎
motif-iron-bolt = 铁门栓
motif-two-chariots = 双车错
motif-facing-generals = 白脸将
motif-soldier-mate = 小兵擒王
motif-stalemate = 困毙
motif-double-check = 双将
motif-discovered-check = 闪将
motif-all-checks = 连将杀
motif-sacrifice = 弃子
motif-quiet-move = 静着
motif-five = 连五
motif-straight-four = 活四
motif-vcf = 连续冲四（VCF）
motif-vct = 连续活三（VCT）
motif-four-three = 四三
motif-double-three = 双三
motif-double-four = 双四
motif-forbidden-point = 抓禁手
motif-counter-four = 反四
motif-two-for-one = 一换二
motif-long-capture = 连吃
motif-crowning = 升王
motif-chain-of-hops = 连跳
motif-making-room = 腾位

## The first lessons

lesson = 入门第一课
lesson-of = { $game }入门
lesson-well-done = 真棒！
lesson-wrong = 这样走不犯规，但不是要找的那一步。再试试！
lesson-finished = 真棒！你已经学会了。点“继续”去做第一道题吧。
lesson-chariot = 你是红方。车（俥）走直线，想走多远就走多远。先点红车，再点黑卒，把它吃掉。
lesson-horse = 马（傌）走“日”字：先直走一格，再斜走一格。用马吃掉黑卒。
lesson-horse-leg = 紧挨着马的棋子会挡住那个方向，叫“蹩马腿”。这里只有一个卒能吃，是哪一个？
lesson-cannon = 炮走起来和车一样，但吃子时要正好隔一个棋子，叫“炮打隔子”。隔着红兵，吃掉黑马。
lesson-soldier = 兵每次向前走一格，不能后退；过了河还能横着走。先过河，再吃掉黑炮。
lesson-elephant = 相走“田”字：斜着走两格，不能过河。用相吃掉黑卒。
lesson-advisor = 仕斜着走一格，不能走出画着斜线的九宫。用仕吃掉黑卒。
lesson-general = 将军！黑车要吃你的帅。帅在九宫里每次走一格，而且不能和将直接照面。快躲到安全的地方。
lesson-checkmate = 将军时对方无处可逃，就是“将死”，你就赢了。一个车已经封住了去路，用另一个车将死它。
lesson-first-stone = 你是黑方。两人轮流把棋子下在交叉点上，下了就不能再动。在正中间下一子吧。
lesson-five = 谁先把五颗棋子连成一排，谁就赢。你已经有四颗了，再下一颗！
lesson-diagonal = 横着、竖着、斜着连成五颗都算赢。找到缺口，连成五颗。
lesson-block = 小心！白方已经连成四颗，再下一颗就赢了。快堵住！
lesson-open-three = 两头都空着的三颗叫“活三”，也要马上堵，不然就来不及了。下在标出的地方。
lesson-straight-four = 连成两头都空着的四颗，叫“活四”。白方只能堵一头，你在另一头就赢了。
lesson-forbidden-point = 连珠里黑方有禁手：不能一步同时做出两个活三或两个四，也不能连成六颗。现在你是白方：冲一个黑方不能挡的四，就赢了。
lesson-step = 你的棋子从下方出发，要赛跑到上方。棋子可以走到旁边的空位。先点棋子，再点标出的空位。
lesson-hop = 棋子也可以跳过旁边的一颗棋子，落到它后面的空位，被跳过的不会被吃掉。试一试！
lesson-chain = 一步里可以连着跳好几次，谁的棋子都能当桥。先点棋子，再直接点终点。
lesson-goal = 谁先占满对面的营地，谁就赢。把最后一颗棋子送进去吧！
lesson-man = 你的棋子在下方。兵每次向斜前方走一格。先点棋子，再点标出的格子。
lesson-capture = 跳过对方的棋子，落到它后面的空格，就把它吃掉了。能吃就必须吃。
lesson-backward-capture = 兵不能往回走，但可以往回吃。找一找，吃掉黑子。
lesson-most-captures = 一步可以连吃好几子，而且必须选吃得最多的走法。连吃两子。
lesson-double-capture = 落下后还能再吃，就要接着吃。一步连吃两子。
lesson-crowning = 兵停在对方的底线上，就升为王。让你的兵升王吧。
lesson-flying-king = 王可以沿斜线前后飞，还能从远处吃子。用王连吃两子。对方无棋可走，你就赢了。
lesson-short-king = 王还可以往回走、往回吃。用王吃掉白子。对方无棋可走，你就赢了。
