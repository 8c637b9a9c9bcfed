### 打譜與擺棋。

open-record = 開啟棋譜…
save-as = 另存新檔…
saved = 已儲存為 { $file }
saved-in-part = 已儲存 { $file }，但這種格式無法保留：{ $what }
edited = 已修改
unsaved-title = 要儲存修改嗎？
unsaved-question = 這份棋譜有尚未儲存的修改。
discard = 不儲存
saved-as-utf-8 = { $encoding } 無法容納全部文字，{ $file } 已改用 UTF-8 儲存
read-in-part = { $file } 只讀取了一部分，覆蓋會遺失其餘內容。請換一個檔名。
changed-title = 檔案已被更動
changed-question = 開啟之後，{ $file } 被其他程式更動過。覆蓋會遺失那些更動。
replace = 仍然覆蓋
encoding = 編碼
encoding-usual = 沿用原編碼，新檔案用 UTF-8
encoding-for-xqbase = { $encoding }（象棋巫師可讀）
choose-file = 選擇檔案…
draft-title = 未儲存的修改
draft-of-file = 上次對 { $file } 的修改沒有儲存，要還原嗎？
draft-of-new-record = 上次編輯的棋譜沒有儲存，要還原嗎？
draft-of-position = 上次擺的局面沒有儲存，要還原嗎？
draft-restore = 還原
draft-later = 以後再說
draft-discard = 放棄修改
draft-not-kept = 無法暫存你的修改，請儘快儲存。{ $why }
undo = 復原
redo = 重做
copy-position = 複製局面
copy-record = 複製棋譜
play-on-computer = 從此局面與電腦對弈
play-on-here = 從此局面同機對弈

step-first = 回到開局
step-back = 上一步
step-forward = 下一步
step-last = 跳到終局
autoplay = 自動播放
autoplay-stop = 停止播放
variations = 變著：
main-line = 回到主線
promote = 設為主線
delete-move = 刪除此著及後續著法
comment = 註解
details = 資訊
tag-event = 賽事
tag-site = 地點
tag-round = 輪次
tag-date = 日期
games = 對局
games-search = 查詢棋手或賽事
games-unreadable = 檔案中有 { $count } 局無法讀取
games-too-many = 只顯示檔案中的前 { $count } 局
game-in-doubt = 檔案沒有註明棋種，已按{ $game }讀取，但按{ $other }也合乎規則。請加上 GameType 標籤

## 分析

analysis = 分析
analyse = 開始分析
analyse-stop = 停止分析
best-lines = 最佳著法
score-graph = 局勢圖
review = 逐步評分
review-advice = 看看局勢如何起伏，錯著出在哪裡。
review-progress = 已評分 { $done } / { $count }…
score-win = { $side } { $count } 步勝
score-winning = { $side }勝勢
score-losing = { $side }敗勢
score-loss = { $side } { $count } 步負
score-even = 均勢
engine = 引擎
engine-named = 引擎：{ $name }
engine-built-in = 內建
engine-command = 引擎指令
engine-advice = 也可以輸入路徑，或完整的指令，如 { $example }。
engine-browse = 選擇引擎…
engine-use = 使用此引擎
engine-depth = 深度 { $depth }

## 擺棋

set-up = 擺棋
setup-advice = 點擊空位放上選取的棋子。拖曳棋子可以移動，點擊棋子可以拿走。
setup-turn = 輪到
setup-clear = 清空
setup-reset = 初始局面
setup-study = 研究此局面
leave-setup-title = 要退出擺棋嗎？
leave-setup-question = 擺好的局面不會保留。
