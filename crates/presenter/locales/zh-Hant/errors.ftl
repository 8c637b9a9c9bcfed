### Errors. Their English is in their types.

## Moves in any game

move-ambiguous = 著法有歧義，可能是 { $moves }
move-no-piece = { $at } 上沒有棋子
move-not-yours = { $at } 上的棋子不是你的
move-goes-nowhere = { $at } 上的棋子必須走到別處
move-blocked = 中間有棋子擋著
move-occupied = 那裡已經有棋子了
move-no-such-place = 棋盤上沒有 { $at }
move-must-move = 只有無棋可走時才能停一手
move-game-over = 對局已經結束
move-other-game = 這步棋屬於另一種棋

## Positions and options in any game

position-already-over = 這個局面的對局已經結束
position-too-long = 局面的文字太長
position-unreadable = 無法辨識這個局面，請寫成 { $example } 的形式
position-turn = 輪到哪一方走棋，只能寫 { $choices } 之一
position-repeated-place = { $at } 上不能有兩個棋子
position-other-rules = 這個局面用的規則與本局不同
rules-unknown-game = 沒有名叫 { $name } 的棋，可選的有 { $games }
rules-unknown-option = 這種棋沒有 { $option } 選項
rules-repeated-option = { $option } 選項寫了兩次
rules-bad-value = { $option } 只能是 { $values } 之一
rules-out-of-range = { $option } 必須在 { $least } 到 { $most } 之間
rules-two-players-only = { $option }={ $value } 只適用於雙人對局
position-too-many-pieces = 棋子比開局時還多
position-no-pieces = 每一方都要有棋子

## Xiangqi

xiangqi-piece = { $role ->
    [general] 將（帥）
    [advisor] 士（仕）
    [elephant] 象（相）
    [horse] 馬
    [chariot] 車
    [cannon] 炮
   *[soldier] 兵（卒）
}
xiangqi-wrong-way = { $role ->
    [general] 將（帥）每次只能橫走或直走一步
    [advisor] 士（仕）每次只能斜走一步
    [elephant] 象（相）走「田」字
    [horse] 馬走「日」字
    [chariot] 車只能橫走或直走
    [cannon] 炮只能橫走或直走
   *[soldier] 兵（卒）每次向前一步，過河後才能橫走
}
xiangqi-unreadable = 無法辨識這步棋，請寫成 炮二平五、h2e2 或 C2=5
xiangqi-no-such-piece = 那裡沒有你的{ xiangqi-piece }
xiangqi-no-such-move = 這個{ xiangqi-piece }不能這樣走
xiangqi-leaves-palace = { xiangqi-piece }不能走出九宮
xiangqi-crosses-river = 象（相）不能過河
xiangqi-sideways = 兵（卒）過河之前不能橫走
xiangqi-leg-blocked = 蹩馬腿：馬的去路被棋子擋住了
xiangqi-eye-blocked = 塞象眼：田字中心有棋子
xiangqi-screens = { $count ->
    [0] 炮吃子必須隔一個棋子作炮架
   *[other] 炮吃子只能隔一個棋子，這裡隔了 { $count } 個
}
xiangqi-own-piece = 不能吃自己的棋子
xiangqi-generals-face = 將帥不能照面
xiangqi-stays-in-check = 必須應將：對方的{ xiangqi-piece }仍在將軍
xiangqi-into-check = 不能送將：會被對方的{ xiangqi-piece }將軍
xiangqi-fen-ranks = FEN 應有 10 行，用斜線分隔，這裡有 { $count } 行
xiangqi-fen-rank-length = FEN 的 { $rank } 號橫線應有 9 個點，這裡有 { $count } 個
xiangqi-fen-piece = FEN 中的「{ $letter }」不是棋子
xiangqi-fen-counters = FEN 末尾最多有兩個數，都在 0 到 65535 之間
xiangqi-no-general = 雙方都必須有將帥
xiangqi-misplaced = { $at } 上的棋子不可能走到那裡
xiangqi-waiting-side-in-check = 未輪到走棋的一方正被將軍

## Gomoku

gomoku-unreadable = 請用字母加數字表示落點，例如 h8
gomoku-no-such-point = 這個點在棋盤之外
gomoku-overline = { $at } 是黑方的長連禁手
gomoku-double-four = { $at } 是黑方的四四禁手
gomoku-double-three = { $at } 是黑方的三三禁手
gomoku-choose-of-three = 請先選擇執黑、執白，或再下兩子
gomoku-choose-of-two = 請先選擇執黑或執白
gomoku-nothing-to-choose = 現在無需選擇，請落子
gomoku-pass-in-opening = 開局階段不能停一手
gomoku-not-at-center = 第一手要下在天元 { $at }
gomoku-outside-square = 這一手要下在中央 { $width }×{ $width } 範圍內
gomoku-must-declare = 請先指定第五手的打點數：declare-1 至 declare-{ $most }
gomoku-must-offer = 請先給出第五手的打點
gomoku-mirrors-offer = { $at } 與已有的打點 { $offered } 對稱
gomoku-must-keep = 請先選擇保留哪一個打點
gomoku-phase = 棋子與開局的階段（phase）不符，或沒有寫明階段
gomoku-winner-to-move = 輪到走棋的一方已經連成五子

## Chinese checkers and Halma

hopping-unreadable = 請寫出起點和終點，例如 d4-e5
hopping-out-of-play = 本局不能使用這個位置（{ $at }）
hopping-unreachable = 這枚棋子走不到、也跳不到那裡
hopping-over-own-piece = 本局只能跳過對方的棋子，不能跳過自己的
hopping-not-a-hop = 從 { $from } 到 { $to } 不是隔一子的跳躍
hopping-step-in-chain = 從 { $from } 到 { $to } 是平移，不能與其他走法連用
hopping-retirement = 離場不是棋盤上的著法
hopping-not-playing = 玩家 { $number } 不在對局中
hopping-standings = 已完成或已離場的玩家與棋盤上的棋子不符

## Draughts

draughts-unreadable = 無法辨識這步棋，請寫出棋格編號，例如 22-18 或 28x19
draughts-light-square = 那不是棋盤上的深色格
draughts-not-diagonal = 從 { $from } 到 { $to } 不是斜線
draughts-backward = { $at } 上的兵不能後退
draughts-too-far = { $at } 上的棋子不吃子時只能走一格
draughts-must-capture = 有吃必吃：{ $at } 上的棋子可以吃子
draughts-too-few = 有多吃多：{ $at } 上的棋子能吃 { $required } 子，這步只吃 { $taken } 子
draughts-unfinished = 必須從 { $at } 繼續吃子
draughts-crowning = 兵在 { $at } 升王，這步棋到此結束
draughts-no-such-capture = 從 { $from } 到 { $to } 沒有這樣的吃法
draughts-unreadable-square = 請用編號表示棋格，例如 28
draughts-uncrowned = { $at } 上的兵已到底線，應當是王棋

## At a table

error-game-over = 對局已經結束
error-game-running = 對局還沒有結束
error-not-playing = 你不是本局的棋手
error-not-your-turn = 還沒輪到你
error-stale-move = 這步棋送達之前，局面已經變了
error-too-late-to-abort = 各方都已走棋，不能取消對局；可以認輸或提和
error-nothing-to-take-back = 你沒有可以悔的棋
error-already-won = 已有玩家完成對局，不能再議和
error-no-such-offer = 現在沒有這項提議
error-not-asked = 這項提議在等別人答覆
error-too-many-offers = 提議太頻繁，請走下一步之後再提
error-nothing-to-claim = 對方離線或拖延的時間還不夠長，不能判負
error-offline = 連線已中斷，請在恢復後重試
error-unanswered = 收到答覆之前連線中斷了
error-move-underway = 你的上一步棋還在傳送中
error-needs-lobby = 這項功能只能在大廳裡使用
error-no-hints-online = 連線對局不提供提示
error-cannot-fill = 只有桌主能讓電腦補位；計分對局、通訊棋和挑戰都不能補位

## In a lobby

error-too-fast = 操作太頻繁，請稍候
error-damaged-game = 這盤棋在大廳資料庫中已損壞，已被擱置
error-damaged-games = 對局 { $tables } 在大廳資料庫中已損壞，已被擱置
error-outage = 大廳與資料庫或其他節點失去了聯繫，恢復之前棋鐘暫停
error-storage = 大廳無法使用資料庫，磁碟可能已滿
error-in-game = 你正在對局中，請先下完或認輸
error-too-many-games = 你已有 { $count } 盤棋沒下完，不能再多了
error-too-many-tables = 你已在關注 { $count } 張棋桌，請先離開一張
error-players-needed = 這種棋需要 { $count } 位不同的棋手
error-not-understood = 大廳無法辨識這個請求，可能需要升級大廳的棋院
error-abort-forbidden = 這盤棋不能取消
error-takeback-forbidden = 這盤棋不能悔棋
error-rematch-forbidden = 這盤棋不能再來一局
error-too-early-to-draw = 這盤棋走滿 { $count } 步才能提和
error-unknown-table = 這個版本的棋院下不了 { $game }（用時 { $clock }），請升級
error-unreadable = 目前的版本無法讀取大廳傳來的內容，請升級棋院：{ $why }
error-not-at-game = 你不在任何對局中
error-no-such-table = 沒有這張棋桌
error-not-started = 這局棋還沒有開始
error-table-full = 這張棋桌已滿，但可以觀戰
error-no-spectators = 這局棋謝絕觀戰
error-other-terms = 桌主只開了一張棋桌，對局設定與你的不同
error-code-in-use = 這個邀請碼屬於另一張設定不同的棋桌
error-no-such-seat = 這種棋只有 { $count } 個座位，從 0 開始編號
error-bad-position = 起始局面無效：{ $why }
error-cannot-be-rated = 只有從標準局面開始的雙人對局才能計分
error-challenge-size = 這種棋需要挑戰 { $count } 位不同的玩家
error-no-such-player = 沒有名叫 { $name } 的玩家
error-player-offline = { $name } 不在大廳裡
error-player-busy = { $name } 沒下完的棋太多了
error-opponent-left = 已有玩家離桌，無法再來一局
error-chat-off = 這個大廳關閉了聊天
error-muted = 你已被管理員禁言
error-short-password = 密碼至少需要 { $count } 個字元
error-old-password-needed = 修改密碼需要舊密碼，或管理員給的登入碼
error-wrong-old-password = 舊密碼或登入碼不正確
error-no-password = 請先設定密碼，否則登出後就再也用不了這個名字
error-password-in-chat = 這看起來是密碼，所以沒有作為聊天送出
error-code-in-chat = 這看起來是邀請碼或登入碼，所以沒有作為聊天送出
error-signed-out = 你已登出，在這台電腦上再次進入需要密碼
error-out-of-place = 現在不能這樣做
error-declined = { $name } 拒絕了挑戰
error-left = { $name } 離開了

## Connections

error-shutting-down = 大廳正在關閉
error-lobby-full = 大廳已滿
error-crowded-address = 來自你這個位址的連線或新名字太多了
error-throttled = 密碼錯誤次數太多，請一分鐘後再試
error-lobby-password-needed = 進入這個大廳需要密碼
error-wrong-lobby-password = 大廳密碼不正確
error-name-taken = 這個名字屬於別的玩家，或是你在另一台電腦上用過
error-wrong-proof = 密碼或登入碼與這個名字不符
error-banned = 你已被管理員封禁
error-kicked = 管理員中斷了你的連線
error-displaced = 你已在另一個用戶端登入
error-protocol-violation = 用戶端違反了通訊協定
error-oversized = 用戶端傳送的訊息超過了大小上限
error-host-left = 桌主關閉了棋桌
error-incompatible = 目前版本無法讀取這局棋：{ $why }
error-unreachable = 無法連線到 { $address }：{ $why }
error-not-qiyuan = { $address } 不是棋院的伺服器
error-peer-is-newer = 對方的版本較新，請更新本機的棋院
error-peer-is-older = 對方的版本太舊，需要對方更新棋院
error-key-changed = { $address } 的大廳憑證變了：指紋原來是 { $known }，現在是 { $found }
error-key-invalid = { $address } 的大廳憑證（指紋 { $found }）無效：{ $why }
error-key-other = { $address } 的大廳指紋是 { $found }，與你提供的不符
error-unconfirmed = 這是你第一次進入 { $name }。傳送密碼之前，請核對它的指紋：{ $found }
error-not-a-lobby = { $address } 原來是大廳，現在卻是玩家開的棋桌
error-cannot-host = 無法開桌：{ $why }
error-direct-cannot-listen = 主機一方無法開啟連接埠
error-direct-refused = 連線遭拒絕，多半是主機一方的防火牆或路由器所致
error-direct-no-answer = 主機沒有回應，多半是防火牆或 NAT 路由器所致
error-direct-no-route = 兩台電腦之間沒有路由，可能不在同一個網路
error-direct-wrong-peer = 主機位址上回應的是別的裝置，多半是對方的路由器

## Records, and positions that are set up

record-no-games = 其中沒有棋譜或局面；可以讀取 { $formats } 和著法列表
record-unknown-format = 無法辨識這種格式；可以讀取 { $formats } 和著法列表
record-unmarked-utf16 = 這是沒有位元組順序記號的 UTF-16 文字，請另存為 UTF-8
record-truncated = 檔案不完整
record-bad-move = 第 { $ply } 步 { $text } 有誤：{ $why }
record-unreadable = 棋譜格式有誤：{ $why }
record-out-of-turn = { $text } 不該由這一方走
record-foreign-game = 棋院不支援 { $name } 這個棋種
record-too-large = 棋譜超過了大小上限：{ $why }
record-not-one-game = { $path } 裡必須恰好有一局棋
record-bad-bytes = 這裡有不屬於 { $encoding } 編碼的位元組：檔案已損壞，或用了別的編碼
record-line = 第 { $line } 行

## Files, and what the system says

system-not-found = 找不到這個檔案或資料夾
system-not-permitted = 沒有權限
system-read-only = 磁碟是唯讀的
system-disk-full = 磁碟空間不足
system-exists = 已有同名檔案
system-is-a-folder = 這是資料夾，不是檔案
system-not-a-folder = 路徑中有一層不是資料夾
system-connection-refused = 連線遭拒絕
system-timed-out = 等待逾時
system-no-route = 網路不通
file-unusable = 無法使用 { $path }：{ $why }
home-nowhere = 目前的使用者沒有家目錄，請用 QIYUAN_HOME 指定棋院的資料夾
home-damaged = { $path } 已損壞。請還原它；也可以把它移走，但會失去你在各大廳的名字
home-newer = { $path } 來自較新版本的棋院，請更新本機的棋院
settings-damaged = { $path } 已損壞，刪除它即可恢復預設設定
write-unknown-extension = { $path } 的副檔名須是 .pgn、.pdn、.sgf、.ubb、.psq 或 .txt
write-wrong-format = { $game }不能存成 { $format }，請使用 .{ $usual }
write-cannot-hold = { $format } 格式無法正確記錄這局棋
write-one-game-only = { $format } 檔案只能存一局棋
write-exists = { $path } 已經存在
write-changed = { $path } 已被別的程式修改
write-would-lose = { $path } 沒有改動，否則會遺失{ $what }。請另存新檔
write-unencodable = { $encoding } 編碼沒有「{ $character }」這個字，UTF-8 可以儲存任何文字
write-too-large = 這局棋或其中的註解超過了大小上限，儲存後將無法讀取
omitted-other-text = 棋譜以外的文字（自第 { $line } 行起）
omitted-other-games = 檔案中的其他對局
omitted-options = 規則選項
omitted-variations = 變著
omitted-comments = 註解
omitted-glyphs = !? 等評註符號
omitted-scores = 每步評分
omitted-times = 每步用時
omitted-markup = 棋盤上的標記
omitted-tag = { $name } 標籤

## Engines

engine-no-protocol = 引擎須是 1 至 8 的等級，或寫成 uci:程式、ucci:程式、gomocup:程式、hub:程式、ugi:程式
engine-no-program = 協定和選項之後還要寫上程式
engine-open-quote = 引擎指令裡的引號不成對
engine-control-character = 引擎指令裡不能有換行或其他控制字元
engine-interrupted = 搜尋已中止
engine-wrong-protocol = { $protocol } 引擎不會下{ $game }
engine-fault = 引擎 { $engine } { $fault }
engine-not-started = 無法啟動：{ $why }
engine-crashed = 意外結束了
engine-silent = 遲遲沒有回應 { $command }
engine-illegal-move = 走了不合規則的 { $text }
engine-no-move = 有棋可走，卻沒有給出著法
engine-refused = 拒絕了 { $command }：{ $reply }
engine-unknown-option = 沒有 { $name } 這個選項

## Typed lines

error-line-too-long = 一行最多 { $count } 位元組
error-line-not-utf-8 = 這一行不是 UTF-8，請把終端機的編碼設為 UTF-8
error-line-quoting = 引號沒有閉合
error-line-usage = 應當這樣輸入：{ $form }
error-line-unknown = 沒有「{ $word }」這個指令，請輸入 help
error-line-no-move = 「{ $word }」既不是指令，也不是著法。{ $why }
error-line-invalid = 「{ $word }」：{ $why }
error-line-no-number = 「{ $word }」不是編號
error-line-chat = 發言要有 1 到 { $count } 個字元
error-line-password = 密碼要有 1 到 { $count } 個字元
error-line-passwords-differ = 兩次輸入的密碼不一樣
error-line-no-other-game = 你沒有別的棋要下
error-line-clock = 用時要寫成 10+5、30s+0、20s/move、3d/move、10+3x30s、10+0,60s/move 或 none。每步最多 14 天，其他時間最多 24 小時
error-line-name = 名字要有 1 到 { $count } 個可見字元
error-line-table = 要寫桌號，或六個字母的邀請碼
error-no-lobby = 本機和區域網路上都沒有找到大廳
error-several-lobbies = 找到了多個大廳，請用 --server 指定一個
