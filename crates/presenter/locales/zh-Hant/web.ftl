### 網頁用戶端。

## Starting a game

web-play-friend = 約朋友下棋
web-custom-game = 自訂對局
web-get-link = 產生邀請連結
web-start = 開始
web-free-seat = 這裡有你的座位
web-computer-off = 這個大廳沒有開放電腦對手。
web-computer-full = 電腦現在忙不過來，請稍後再試。
web-computer-enough = 請先下完一盤人機對局。

## Lists

web-open-tables = 等人入座
web-games-to-watch = 正在對弈
web-online = 線上棋手
web-see-all = 查看全部 { $count } 項

## Invitations

web-invite = 邀請
web-link = 連結
web-qr-code = 連結的 QR 碼
web-scan-to-play = 用手機掃描，就能來這裡下棋。
web-send-link = 把連結傳給朋友，或讓對方掃碼。
web-open-table-link = 只要這個頁面開著，大廳裡的人都可以入座，也可以憑這個連結加入。
web-invitation-expires = 12 小時內，憑這個連結無需大廳密碼即可進入。
web-needs-invitation = 進入這個大廳需要邀請連結，請向管理員索取新的連結。
web-share-game = 本局連結

## At a table

web-confirm-move = 確認走棋
web-can-move-here = 可以走到這裡
web-again-to-confirm = 再按一次確認
web-premove = 預先走棋
web-play-move = 走棋
web-send = 傳送
web-bad-chat = 每句話須為 1 到 { $count } 個字。
web-download = 下載棋譜

## Settings and names

web-on = 開
web-off = 關
web-letters = 字母
web-confirm-moves = 走棋時再點一次確認
web-on-small-cells = 格子較小時
web-premoves = 預先走棋
web-take-name = 用這個名字
web-name-advice = 沒人用過的名字會在這個瀏覽器上歸你所有。每個名字各有自己的對局和等級分。
web-password-if-any = 密碼（如果有）
web-have-code = 我有登入碼
web-sign-in-code = 登入碼
web-bad-code = 登入碼是 12 個字母。
web-name-later = 下完目前的對局後才能更換名字。
web-name-first = 請先取個名字，再設定密碼。
web-signed-out = 你已在這個瀏覽器上登出
web-be-guest = 以訪客身分繼續

## What stands in the way

web-home = 返回大廳
web-no-page = 沒有這個頁面
web-no-cookies = 大廳要靠 Cookie 認出你。請允許使用 Cookie 後重試。
web-needs-script = 這個大廳需要啟用 JavaScript。
web-too-many-tabs = 開啟這個大廳的分頁太多了。
web-not-encrypted = 連線未加密，同一網路上的其他人可以看到內容。
web-needs-https = 使用密碼或登入碼需要加密連線（https）。
