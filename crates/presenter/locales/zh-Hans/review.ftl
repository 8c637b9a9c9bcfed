### 复盘、引擎、变着与标记。

review-stop = 停止评分
review-accuracy = 准确率
review-marked = { $mark ->
    [blunder] 败着
    [mistake] 错着
   *[inaccuracy] 软着
}
review-next-mistake = 下一处失误
review-balance = 局势
verdict-mark = { $mark ->
    [blunder] 败着。
    [mistake] 错着。
   *[inaccuracy] 软着。
}
verdict-better = 应走 { $best }。
score-win-rate = { $side }胜率 { $percent }%
analysis-stop = 停止分析
analysis-thinking = 思考中…

retry-start = 重走这一步
retry-answer = 看答案
retry-done = 回到棋谱
retry-played = 实战走了 { $played }。
retry-ask = 请为{ $side }找一步更好的棋。
retry-repeated = 这正是实战的失误。
retry-tried = 你走了 { $tried }。
retry-judging = 正在验算…
retry-wrong = { $tried } 还不够好。
retry-also-good = 对，{ $tried } 也是好棋。
retry-solved = 走对了！
retry-best = 最佳着法是 { $best }。

effort-lines = 候选着法数
effort-time = 每个局面用时
effort-review-time = 评分每步用时
effort-threads = 线程数
effort-hash = 置换表
effort-seconds = { $count } 秒
effort-endless = 不限
effort-quick = 快速
engine-for = { $game }引擎
engine-set-up = 设置…
engine-pick-advice = 选择引擎的程序文件（支持 { $protocols } 协议）。它可以用来分析、评分，也可以当你的对手。
engine-checking = 正在测试引擎…
engine-found = { $name } 已就绪，使用 { $protocol } 协议。
engine-play = 与它对弈
engine-use-built-in = 改用内置引擎
engine-not-an-engine = { $file } 没有按{ $game }引擎的协议（{ $protocols }）应答。
engine-unusable-path = 引擎的路径含有无法使用的字符，请改名或换个位置。

tree-show = 变着树
tree-hide = 单条变化
branch-previous = 上一个变着
branch-next = 下一个变着
fork-previous = 上一处分支
fork-next = 下一处分支
drawings-erase = 清除此处的箭头
picture-save = 保存棋盘图片…
picture-copy = 复制棋盘图片
tag-title = 标题
tag-result = 结果
result-none = 未结束
result-won = { $side }胜
result-drawn = 和棋
