### Why a tournament refuses something.

error-tournament-none = 沒有這場比賽
error-tournament-over = 這場比賽已經結束
error-tournament-closed = 這場比賽由主辦者統一報名
error-tournament-fixed-draw = 循環賽和淘汰賽的對陣已經排定，不能這樣更改
error-tournament-full = 這場比賽最多 { $count } 人
error-tournament-not-entered = { $name } 沒有參加這場比賽
error-tournament-entered = { $name } 已經在這場比賽裡
error-tournament-no-bye = 後面沒有可以請假的輪次
error-tournament-too-few = 每輪至少要有 { $count } 人
error-tournament-no-pairing = 再編排就會重複相遇、重複輪空或先後手不均。請新增選手，或結束比賽
error-tournament-unfinished = 本輪還有對局沒有結果
error-tournament-not-paired = 現在沒有已編排、未開始的輪次
error-tournament-no-board = 已開始的輪次裡沒有這一檯
error-tournament-bad-result = 這個結果和這一檯的人數不符
error-tournament-final = 這個結果已經不能更改
error-tournament-system = 三人以上的棋要選多人同桌，兩人的棋要選其他賽制
error-tournament-arena = 競技場賽要在大廳裡下，每步用時要少於一天
error-tournament-length = 比賽要有 1 到 200 輪，競技場賽要有 1 到 1440 分鐘
error-tournament-wait = 等候遲到者的時間是 5 秒到一天，兩輪之間最多休息一天
error-tournament-started = 棋種、賽制和已編排的輪次不能再更改
error-tournament-running = 請先結束比賽，再刪除
error-tournament-too-many = 一個大廳最多保存 { $count } 場比賽，請刪除舊的
error-tournament-places = 結果要寫成 1:0、=、0:1，棄權寫成 +:-、-:+ 或 -:-，多人對局按座次寫名次，如 2,1,3
