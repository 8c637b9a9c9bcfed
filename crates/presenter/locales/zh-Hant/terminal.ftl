### The full-screen terminal client.

## The start screen

tui-resume = 繼續上次的{ $game }
tui-open = 開啟棋譜
tui-no-lobby = 附近沒有找到大廳，可以試試這些玩法。
tui-too-small = 視窗太小了，請調到 80×24 或更大。

## Commands, which can also be typed

tui-keys = 按鍵
tui-menu = 選單

## At a table

tui-type-a-move = 例如 { $example }
tui-hinted = 提示：{ $hint }（按 Enter 走這步）
tui-looking-back = 第 { $ply }/{ $total } 步，按 End 返回
tui-move-waits = 連線恢復後會自動發出這步棋
tui-table-chat = { $count ->
    [0] 聊天
   *[other] 聊天 · { $count } 人觀戰
}
tui-chat-too-long = 一則訊息最多 { $count } 個字
tui-how-to-join = 請對方選擇「加入棋桌」並輸入下面的位址，或者直接執行：

## In a lobby

tui-lists = 切換清單
tui-choose = 選擇
tui-move-in-list = 移動
tui-type-to-chat = 直接輸入即可聊天
tui-table-code = 請對方憑邀請碼 { $code } 入座

## Replay

tui-step-back = 後退
tui-step-forward = 前進
tui-space-key = 空白鍵
tui-autoplay = 播放
tui-pause = 暫停
tui-try-a-move = 輸入著法試走
tui-branches = 下一步（↑↓ 共 { $count } 種）
tui-scrolls = { $title }（PgUp、PgDn）

## Forms

tui-start = 開始
tui-done = 確定
tui-none-found = 附近沒有找到大廳，請輸入大廳的位址。
tui-some-found = 請輸入位址，或選擇附近的大廳。
tui-file = 檔案
tui-file-or-folder = 檔案或資料夾
tui-open-it = 開啟
tui-pieces = 棋子
tui-characters = 漢字
tui-letters = 字母
tui-ascii = 純 ASCII
tui-bell = 連線對局時響鈴

## The lists of keys: one a line, with ": " after it

tui-keys-everywhere =
    Ctrl-L: 重繪螢幕
tui-keys-start =
    ↑ ↓: 選擇一行
    ← →: 更改選項
    Enter、點按: 確定
    Esc: 關閉對話框
tui-keys-table =
    方向鍵: 移動游標
    Enter、空白鍵: 拿起或放下棋子
    Tab: 下一個能走的棋子，或下一個落點
    滑鼠: 先點棋子再點落點，也可以拖曳
    直接輸入: 任意記法的著法或指令，按 Enter 確認
    PgUp PgDn End: 回看之前的局面，再返回
    Esc: 放下棋子，或開啟選單（提和、認輸等）
tui-keys-lobby =
    ← → Tab: 切換清單
    ↑ ↓: 選擇一行
    Enter、點按: 入座、觀戰、挑戰或覆盤
    直接輸入: 聊天，按 Enter 傳送
    PgUp PgDn: 翻看聊天紀錄
    Esc: 選單
tui-keys-replay =
    ← → 滾輪: 後退、前進
    ↑ ↓: 選擇變著
    Home End: 開局、本變終局
    空白鍵: 自動播放或暫停
    PgUp PgDn: 翻看較長的註解或最佳著法
    輸入、滑鼠: 試走一步，作為變著
    Esc: 選單
