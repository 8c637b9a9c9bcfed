### The full-screen terminal client.

## The start screen

tui-resume = 继续上次的{ $game }
tui-open = 打开棋谱
tui-no-lobby = 附近没有找到大厅，可以试试这些玩法。
tui-too-small = 窗口太小了，请调到 80×24 或更大。

## Commands, which can also be typed

tui-keys = 按键
tui-menu = 菜单

## At a table

tui-type-a-move = 例如 { $example }
tui-hinted = 提示：{ $hint }（回车即走）
tui-looking-back = 第 { $ply }/{ $total } 步，按 End 返回
tui-move-waits = 连接恢复后会自动发出这步棋
tui-table-chat = { $count ->
    [0] 聊天
   *[other] 聊天 · { $count } 人观战
}
tui-chat-too-long = 一条消息最多 { $count } 个字
tui-how-to-join = 请对方选择“加入棋桌”并输入下面的地址，或者直接运行：

## In a lobby

tui-lists = 切换列表
tui-choose = 选择
tui-move-in-list = 移动
tui-type-to-chat = 直接输入即可聊天
tui-table-code = 请对方凭邀请码 { $code } 入座

## Replay

tui-step-back = 后退
tui-step-forward = 前进
tui-space-key = 空格
tui-autoplay = 播放
tui-pause = 暂停
tui-try-a-move = 输入着法试走
tui-branches = 下一步（↑↓ 共 { $count } 种）
tui-scrolls = { $title }（PgUp、PgDn）

## Forms

tui-start = 开始
tui-done = 确定
tui-none-found = 附近没有找到大厅，请输入大厅的地址。
tui-some-found = 请输入地址，或选择附近的大厅。
tui-file = 文件
tui-file-or-folder = 文件或文件夹
tui-open-it = 打开
tui-pieces = 棋子
tui-characters = 汉字
tui-letters = 字母
tui-ascii = 纯 ASCII
tui-bell = 联网对局时响铃

## The lists of keys: one a line, with ": " after it

tui-keys-everywhere =
    Ctrl-L: 重绘屏幕
tui-keys-start =
    ↑ ↓: 选择一行
    ← →: 更改选项
    回车、单击: 确定
    Esc: 关闭对话框
tui-keys-table =
    方向键: 移动光标
    回车、空格: 拿起或放下棋子
    Tab: 下一个能走的棋子，或下一个落点
    鼠标: 先点棋子再点落点，也可以拖动
    直接输入: 任意记法的着法或命令，回车确认
    PgUp PgDn End: 回看之前的局面，再返回
    Esc: 放下棋子，或打开菜单（提和、认输等）
tui-keys-lobby =
    ← → Tab: 切换列表
    ↑ ↓: 选择一行
    回车、单击: 入座、观战、挑战或复盘
    直接输入: 聊天，回车发送
    PgUp PgDn: 翻看聊天记录
    Esc: 菜单
tui-keys-replay =
    ← → 滚轮: 后退、前进
    ↑ ↓: 选择变着
    Home End: 开局、本变终局
    空格: 自动播放或暂停
    PgUp PgDn: 翻看较长的评注或最佳着法
    输入、鼠标: 试走一步，作为变着
    Esc: 菜单
