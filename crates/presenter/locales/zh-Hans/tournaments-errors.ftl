### Why a tournament refuses something.

error-tournament-none = 没有这场比赛
error-tournament-over = 这场比赛已经结束
error-tournament-closed = 这场比赛由组织者统一报名
error-tournament-fixed-draw = 循环赛和淘汰赛的对阵已经排定，不能这样更改
error-tournament-full = 这场比赛最多 { $count } 人
error-tournament-not-entered = { $name } 没有参加这场比赛
error-tournament-entered = { $name } 已经在这场比赛里
error-tournament-no-bye = 后面没有可以请假的轮次
error-tournament-too-few = 每轮至少要有 { $count } 人
error-tournament-no-pairing = 再编排就会重复相遇、重复轮空或先后手不均。请添加选手，或结束比赛
error-tournament-unfinished = 本轮还有对局没有结果
error-tournament-not-paired = 现在没有已编排、未开始的轮次
error-tournament-no-board = 已开始的轮次里没有这一台
error-tournament-bad-result = 这个结果和这一台的人数不符
error-tournament-final = 这个结果已经不能更改
error-tournament-system = 三人以上的棋要选多人同桌，两人的棋要选其他赛制
error-tournament-arena = 竞技场赛要在大厅里下，每步用时要少于一天
error-tournament-length = 比赛要有 1 到 200 轮，竞技场赛要有 1 到 1440 分钟
error-tournament-wait = 等候迟到者的时间是 5 秒到一天，两轮之间最多休息一天
error-tournament-started = 棋种、赛制和已编排的轮次不能再更改
error-tournament-running = 请先结束比赛，再删除
error-tournament-too-many = 一个大厅最多保存 { $count } 场比赛，请删除旧的
error-tournament-places = 结果要写成 1:0、=、0:1，弃权写成 +:-、-:+ 或 -:-，多人对局按座次写名次，如 2,1,3
