### 打谱与摆棋。

open-record = 打开棋谱…
save-as = 另存为…
saved = 已保存为 { $file }
saved-in-part = 已保存 { $file }，但这种格式无法保留：{ $what }
edited = 已修改
unsaved-title = 要保存修改吗？
unsaved-question = 这份棋谱有尚未保存的修改。
discard = 不保存
saved-as-utf-8 = { $encoding } 无法容纳全部文字，{ $file } 已改用 UTF-8 保存
read-in-part = { $file } 只读取了一部分，覆盖会丢失其余内容。请换一个文件名。
changed-title = 文件已被改动
changed-question = 打开之后，{ $file } 被其他程序改动过。覆盖会丢失那些改动。
replace = 仍然覆盖
encoding = 编码
encoding-usual = 沿用原编码，新文件用 UTF-8
encoding-for-xqbase = { $encoding }（象棋巫师可读）
choose-file = 选择文件…
draft-title = 未保存的修改
draft-of-file = 上次对 { $file } 的修改没有保存，要恢复吗？
draft-of-new-record = 上次编辑的棋谱没有保存，要恢复吗？
draft-of-position = 上次摆的局面没有保存，要恢复吗？
draft-restore = 恢复
draft-later = 以后再说
draft-discard = 放弃修改
draft-not-kept = 无法暂存你的修改，请尽快保存。{ $why }
undo = 撤销
redo = 重做
copy-position = 复制局面
copy-record = 复制棋谱
play-on-computer = 从此局面与电脑对弈
play-on-here = 从此局面同屏对弈

step-first = 回到开局
step-back = 上一步
step-forward = 下一步
step-last = 跳到终局
autoplay = 自动播放
autoplay-stop = 停止播放
variations = 变着：
main-line = 回到主线
promote = 设为主线
delete-move = 删除此着及后续着法
comment = 注释
details = 信息
tag-event = 赛事
tag-site = 地点
tag-round = 轮次
tag-date = 日期
games = 对局
games-search = 查找棋手或赛事
games-unreadable = 文件中有 { $count } 局无法读取
games-too-many = 只显示文件中的前 { $count } 局
game-in-doubt = 文件没有注明棋种，已按{ $game }读取，但按{ $other }也合乎规则。请加上 GameType 标签

## 分析

analysis = 分析
analyse = 开始分析
analyse-stop = 停止分析
best-lines = 最佳着法
score-graph = 局势图
review = 逐步评分
review-advice = 看看局势如何起伏，错着出在哪里。
review-progress = 已评分 { $done } / { $count }…
score-win = { $side } { $count } 步胜
score-winning = { $side }胜势
score-losing = { $side }败势
score-loss = { $side } { $count } 步负
score-even = 均势
engine = 引擎
engine-named = 引擎：{ $name }
engine-built-in = 内置
engine-command = 引擎命令
engine-advice = 也可以输入路径，或完整的命令，如 { $example }。
engine-browse = 选择引擎…
engine-use = 使用此引擎
engine-depth = 深度 { $depth }

## 摆棋

set-up = 摆棋
setup-advice = 点击空位放上选中的棋子。拖动棋子可以移动，点击棋子可以拿走。
setup-turn = 轮到
setup-clear = 清空
setup-reset = 初始局面
setup-study = 研究此局面
leave-setup-title = 要退出摆棋吗？
leave-setup-question = 摆好的局面不会保留。
