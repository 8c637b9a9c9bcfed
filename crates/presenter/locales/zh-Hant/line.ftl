### What line mode says.

## Getting in

line-looking = 正在尋找大廳…
line-other-ways = 你也可以這樣下棋：
line-way-computer = 與電腦對弈，等級從 1 到 8
line-way-local = 幾個人共用這個螢幕
line-way-host = 自己開桌，朋友用 --join 加入
line-way-server = 進入一個知道位址的大廳
line-start-lobby = 或者自己開一個大廳：{ $command }
line-found-lobby = { $name }，位址 { $address }
line-which-lobby = 進入哪個大廳（1 到 { $count }）？
line-check-lobby = 請向管理員核對：{ $why }
line-send-password = 要把密碼傳給它嗎？[y/N]
line-ask-lobby-password = 大廳密碼：
line-ask-own-password = 這個名字已有人使用。如果是你的，請輸入密碼：
line-ask-old-password = 舊密碼：
line-ask-new-password = 新密碼：
line-ask-password-again = 再輸入一遍：

## Errors, with what to do about them

line-advice-key = { $why }。可能有人在冒充這個大廳。管理員確認這個指紋無誤後，請加上 --trust { $key } 重新執行
line-advice-unconfirmed = { $why }。密碼沒有送出。如果大廳沒錯，請加上 --trust { $key }
line-advice-join = { $why }；要在那裡下棋，請用 --join
line-advice-lobby-password = { $why }；請設定 QIYUAN_LOBBY_PASSWORD
line-advice-name = { $why }；請換一個名字，或設定 QIYUAN_PASSWORD，或向管理員要登入碼（--sign-in-code）
line-advice-trust = { $why }；輸入 trust 表示確認
line-advice-old-password = { $why }；請把 QIYUAN_PASSWORD 設為舊密碼，或用 --sign-in-code 啟動
line-advice-resume = { $why }。已走的棋都已儲存，可以用 play --resume 接著下
line-unanswered = 輸入已結束，最後送出的一行沒有得到答覆，另有 { $count } 行沒有送出
line-rejected = 沒有執行：{ $why }

## In a lobby

line-hosting = 你已開桌。其他人輸入這一行即可加入：
line-in-lobby = 你是 { $name }，已進入大廳 { $lobby }。
line-at-table = 你是 { $name }。
line-see-help = { $text }輸入 help 查看指令。
line-signed-out = 你已登出，在這台電腦上再次進入需要密碼。
line-lobby-chat = [大廳] { $text }
line-challenged = { $name } 在 { $table } 號桌向你挑戰：{ $terms }。請輸入 accept 或 decline。
line-challenge-off = { $table } 號桌的挑戰已取消。
line-waiting = { $table } 號桌（{ $terms }）已有 { $names }，還差 { $count } 人。
line-connecting-directly = 正在嘗試直連…
line-code = 邀請碼是 { $code }。其他人執行 play --table { $code }，或輸入 join { $code }。
line-left = 你已離開棋桌。
line-players = 棋手：{ $count }
line-tables = 等人的棋桌：{ $count }
line-games = 對局：{ $count }
line-page = 第 { $page } 頁，共 { $count } 頁
line-history = { $name } 已結束的對局：
line-leaders = { $game }排行榜：
line-my-games = 你沒下完的棋：{ $count }
line-their-move = 對方走
line-switch-hint = { $text }。輸入 switch { $table } 切換過去。

## At a table

line-table = { $table } 號桌：{ $text }
line-you = （你）
line-played = 已走：{ $moves }
line-legal = 可走：{ $moves }
line-your-move = 輪到你走，你是{ $side }
line-turn = { $turn }。
line-turn-choices = { $turn }：{ $moves }。
line-turn-example = { $turn }（例如 { $example }）。
line-or = {" 或 "}
line-hinted = 電腦會走 { $example }。
line-taken-back = 已悔棋。
line-caught-up = 現在的局面是：
line-answer-hint = { $text }。請輸入 accept 或 decline。
line-claim-hint = { $text }。輸入 claim 判對方負，或輸入 wait 繼續等。
line-lapsed = 提議已失效。
line-spectators = 觀眾：{ $count }
line-ratings = 新的等級分：{ $ratings }
line-won = 對局結束：{ $name }勝（{ $reason }）。
line-drawn = 對局結束：和棋（{ $reason }）。
line-aborted = 對局結束：已取消。
line-rematch-hint = 輸入 rematch 再來一局，或輸入 quit 結束。
line-saved = 已儲存為 { $file }。
line-downloaded = 已儲存 { $name } 的新對局：{ $count } 局
line-left-out = 這種格式存不下，已略去：{ $what }

## The commands

line-help-move = 走這一步，哪種記法都行：h2e2、炮二平五、h8、n1-m5、32-28
line-help-board = 顯示棋盤，或已走的和可走的著法
line-help-hint = 問電腦會怎麼走，連線對局除外
line-help-save = 儲存棋譜，格式由副檔名決定
line-help-say = 在本桌或整個大廳裡發言
line-help-offer = 提和、悔棋、再來一局
line-help-answer = 接受或拒絕提議和挑戰，或撤回自己的提議
line-help-resign = 認輸，或在各方都走棋之前取消對局
line-help-claim = 判離線或拖延的一方負，或繼續等待
line-help-seek = 找對手。TERMS 可以是用時（如 10+5、3d/move）、rated、seat=N、direct、no-spectators、no-abort、no-takeback、no-rematch、no-draw-before=N、position="…"
line-help-private = 開一張憑邀請碼入座的棋桌
line-help-challenge = 發出挑戰，其餘每個座位各寫一位棋手
line-help-join = 到等人的棋桌入座
line-help-fill = 讓電腦坐滿你這桌的空位
line-help-switch = 列出你沒下完的棋；切換到某一盤，或下一盤輪到你走的
line-help-watch = 觀戰；把這盤棋放到一邊，或不再等待
line-help-lists = 列出棋手、等人的棋桌或進行中的對局
line-help-live = 清單一有變化就再顯示
line-help-history = 列出已結束的對局，或某桌之前的
line-help-download = 把已結束的對局存為棋譜，放在目前的資料夾
line-help-leaderboard = 顯示排行榜
line-help-password = 設定在別處登入用的密碼；初次來的大廳要先確認
line-help-sign-out = 在這台電腦上登出
line-help-quit = 說明、結束。大廳裡沒下完的棋照常進行，你可以再回來
