### The library, the explorer and the player's saved games.

## The explorer

explorer = 開局庫
explorer-games = { $count } 局
explorer-none = 沒有對局走到過這個局面。
explorer-move = 著法
explorer-count = 局數
explorer-score = 得分率
explorer-results = 勝負
explorer-wins = { $side }勝 { $count } 局
explorer-draws = 和 { $count } 局
explorer-games-here = 走到這個局面的對局
explorer-catching-up = 還有 { $count } 局較早的對局正在統計。
explorer-unavailable = 開局庫暫時無法查詢，請稍後再試。
explorer-open = 在開局庫中查看
explorer-other-games = 其他棋種
explorer-too-deep = 開局庫最多只能走到第 { $count } 步。

## The library

library = 棋譜庫
library-empty = 加入棋譜後，可以搜尋對局，還能查看任意局面的常見著法。
library-empty-command = 棋譜庫是空的。加入棋譜：qiyuan library add 檔案…
library-holdings = 棋譜庫裡有：
library-add-files = 加入檔案…
library-add-folder = 加入資料夾…
library-adding = 正在讀取，已有 { $count } 局…
library-stop = 停止
library-added = 已加入 { $count } 局。
library-known = 有 { $count } 局重複，沒有再加入。
library-faults = 有 { $count } 處無法讀取，第一處是：{ $why }
library-explore = 瀏覽開局
library-player = 棋手
library-event = 賽事
library-date = 日期
library-date-example = 1990~1999
library-search = 搜尋
library-no-match = 沒有符合條件的對局。
library-more = 顯示更多
library-bad-date = 無法辨識日期「{ $text }」，請寫成 1990、1990-04、1990-04-25 或 1990~1999。
library-damaged = { $path } 已損壞。請把它移走，再重新加入棋譜。
library-full = 棋譜庫已滿。

## The player's own games

my-games = 我的對局
my-games-none = 在本機下的棋會儲存在這裡。
my-games-unfinished = 未下完
my-games-finished = 已結束
my-games-moves = { $count } 步
my-games-review = 覆盤
my-games-discard = 刪除
my-games-discard-title = 刪除這盤棋？
my-games-discard-question = 它的棋譜檔案會被刪除，無法復原。
my-games-not-discarded = 無法刪除這盤棋：{ $why }
