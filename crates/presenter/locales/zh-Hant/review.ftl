### 覆盤、引擎、變著與標記。

review-stop = 停止評分
review-accuracy = 準確率
review-marked = { $mark ->
    [blunder] 敗著
    [mistake] 錯著
   *[inaccuracy] 軟著
}
review-next-mistake = 下一處失誤
review-balance = 局勢
verdict-mark = { $mark ->
    [blunder] 敗著。
    [mistake] 錯著。
   *[inaccuracy] 軟著。
}
verdict-better = 應走 { $best }。
score-win-rate = { $side }勝率 { $percent }%
analysis-stop = 停止分析
analysis-thinking = 思考中…

retry-start = 重走這一步
retry-answer = 看答案
retry-done = 回到棋譜
retry-played = 實戰走了 { $played }。
retry-ask = 請為{ $side }找一步更好的棋。
retry-repeated = 這正是實戰的失誤。
retry-tried = 你走了 { $tried }。
retry-judging = 正在驗算…
retry-wrong = { $tried } 還不夠好。
retry-also-good = 對，{ $tried } 也是好棋。
retry-solved = 走對了！
retry-best = 最佳著法是 { $best }。

effort-lines = 候選著法數
effort-time = 每個局面用時
effort-review-time = 評分每步用時
effort-threads = 執行緒數
effort-hash = 置換表
effort-seconds = { $count } 秒
effort-endless = 不限
effort-quick = 快速
engine-for = { $game }引擎
engine-set-up = 設定…
engine-pick-advice = 選擇引擎的程式檔（支援 { $protocols } 協定）。它可以用來分析、評分，也可以當你的對手。
engine-checking = 正在測試引擎…
engine-found = { $name } 已就緒，使用 { $protocol } 協定。
engine-play = 與它對弈
engine-use-built-in = 改用內建引擎
engine-not-an-engine = { $file } 沒有按{ $game }引擎的協定（{ $protocols }）回應。
engine-unusable-path = 引擎的路徑含有無法使用的字元，請改名或換個位置。

tree-show = 變著樹
tree-hide = 單條變化
branch-previous = 上一個變著
branch-next = 下一個變著
fork-previous = 上一處分支
fork-next = 下一處分支
drawings-erase = 清除此處的箭頭
picture-save = 儲存棋盤圖片…
picture-copy = 複製棋盤圖片
tag-title = 標題
tag-result = 結果
result-none = 未結束
result-won = { $side }勝
result-drawn = 和棋
