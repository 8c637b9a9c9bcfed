### Errors. Their English is in their types.

## Moves in any game

move-ambiguous = 着法有歧义，可能是 { $moves }
move-no-piece = { $at } 上没有棋子
move-not-yours = { $at } 上的棋子不是你的
move-goes-nowhere = { $at } 上的棋子必须走到别处
move-blocked = 中间有棋子挡着
move-occupied = 那里已经有棋子了
move-no-such-place = 棋盘上没有 { $at }
move-must-move = 只有无棋可走时才能停一手
move-game-over = 对局已经结束
move-other-game = 这步棋属于另一种棋

## Positions and options in any game

position-already-over = 这个局面的对局已经结束
position-too-long = 局面的文字太长
position-unreadable = 无法识别这个局面，请写成 { $example } 的形式
position-turn = 轮到哪一方走棋，只能写 { $choices } 之一
position-repeated-place = { $at } 上不能有两个棋子
position-other-rules = 这个局面用的规则与本局不同
rules-unknown-game = 没有名叫 { $name } 的棋，可选的有 { $games }
rules-unknown-option = 这种棋没有 { $option } 选项
rules-repeated-option = { $option } 选项写了两次
rules-bad-value = { $option } 只能是 { $values } 之一
rules-out-of-range = { $option } 必须在 { $least } 到 { $most } 之间
rules-two-players-only = { $option }={ $value } 只适用于双人对局
position-too-many-pieces = 棋子比开局时还多
position-no-pieces = 每一方都要有棋子

## Xiangqi

xiangqi-piece = { $role ->
    [general] 将（帅）
    [advisor] 士（仕）
    [elephant] 象（相）
    [horse] 马
    [chariot] 车
    [cannon] 炮
   *[soldier] 兵（卒）
}
xiangqi-wrong-way = { $role ->
    [general] 将（帅）每次只能横走或直走一步
    [advisor] 士（仕）每次只能斜走一步
    [elephant] 象（相）走“田”字
    [horse] 马走“日”字
    [chariot] 车只能横走或直走
    [cannon] 炮只能横走或直走
   *[soldier] 兵（卒）每次向前一步，过河后才能横走
}
xiangqi-unreadable = 无法识别这步棋，请写成 炮二平五、h2e2 或 C2=5
xiangqi-no-such-piece = 那里没有你的{ xiangqi-piece }
xiangqi-no-such-move = 这个{ xiangqi-piece }不能这样走
xiangqi-leaves-palace = { xiangqi-piece }不能走出九宫
xiangqi-crosses-river = 象（相）不能过河
xiangqi-sideways = 兵（卒）过河之前不能横走
xiangqi-leg-blocked = 蹩马腿：马的去路被棋子挡住了
xiangqi-eye-blocked = 塞象眼：田字中心有棋子
xiangqi-screens = { $count ->
    [0] 炮吃子必须隔一个棋子作炮架
   *[other] 炮吃子只能隔一个棋子，这里隔了 { $count } 个
}
xiangqi-own-piece = 不能吃自己的棋子
xiangqi-generals-face = 将帅不能照面
xiangqi-stays-in-check = 必须应将：对方的{ xiangqi-piece }仍在将军
xiangqi-into-check = 不能送将：会被对方的{ xiangqi-piece }将军
xiangqi-fen-ranks = FEN 应有 10 行，用斜杠分隔，这里有 { $count } 行
xiangqi-fen-rank-length = FEN 的 { $rank } 号横线应有 9 个点，这里有 { $count } 个
xiangqi-fen-piece = FEN 中的“{ $letter }”不是棋子
xiangqi-fen-counters = FEN 末尾最多有两个数，都在 0 到 65535 之间
xiangqi-no-general = 双方都必须有将帅
xiangqi-misplaced = { $at } 上的棋子不可能走到那里
xiangqi-waiting-side-in-check = 未轮到走棋的一方正被将军

## Gomoku

gomoku-unreadable = 请用字母加数字表示落点，例如 h8
gomoku-no-such-point = 这个点在棋盘之外
gomoku-overline = { $at } 是黑方的长连禁手
gomoku-double-four = { $at } 是黑方的四四禁手
gomoku-double-three = { $at } 是黑方的三三禁手
gomoku-choose-of-three = 请先选择执黑、执白，或再下两子
gomoku-choose-of-two = 请先选择执黑或执白
gomoku-nothing-to-choose = 现在无需选择，请落子
gomoku-pass-in-opening = 开局阶段不能停一手
gomoku-not-at-center = 第一手要下在天元 { $at }
gomoku-outside-square = 这一手要下在中央 { $width }×{ $width } 范围内
gomoku-must-declare = 请先指定第五手的打点数：declare-1 至 declare-{ $most }
gomoku-must-offer = 请先给出第五手的打点
gomoku-mirrors-offer = { $at } 与已有的打点 { $offered } 对称
gomoku-must-keep = 请先选择保留哪一个打点
gomoku-phase = 棋子与开局的阶段（phase）不符，或没有写明阶段
gomoku-winner-to-move = 轮到走棋的一方已经连成五子

## Chinese checkers and Halma

hopping-unreadable = 请写出起点和终点，例如 d4-e5
hopping-out-of-play = 本局不能使用这个位置（{ $at }）
hopping-unreachable = 这枚棋子走不到、也跳不到那里
hopping-over-own-piece = 本局只能跳过对方的棋子，不能跳过自己的
hopping-not-a-hop = 从 { $from } 到 { $to } 不是隔一子的跳跃
hopping-step-in-chain = 从 { $from } 到 { $to } 是平移，不能与其他走法连用
hopping-retirement = 离场不是棋盘上的着法
hopping-not-playing = 玩家 { $number } 不在对局中
hopping-standings = 已完成或已离场的玩家与棋盘上的棋子不符

## Draughts

draughts-unreadable = 无法识别这步棋，请写出棋格编号，例如 22-18 或 28x19
draughts-light-square = 那不是棋盘上的深色格
draughts-not-diagonal = 从 { $from } 到 { $to } 不是斜线
draughts-backward = { $at } 上的兵不能后退
draughts-too-far = { $at } 上的棋子不吃子时只能走一格
draughts-must-capture = 有吃必吃：{ $at } 上的棋子可以吃子
draughts-too-few = 有多吃多：{ $at } 上的棋子能吃 { $required } 子，这步只吃 { $taken } 子
draughts-unfinished = 必须从 { $at } 继续吃子
draughts-crowning = 兵在 { $at } 升王，这步棋到此结束
draughts-no-such-capture = 从 { $from } 到 { $to } 没有这样的吃法
draughts-unreadable-square = 请用编号表示棋格，例如 28
draughts-uncrowned = { $at } 上的兵已到底线，应当是王棋

## At a table

error-game-over = 对局已经结束
error-game-running = 对局还没有结束
error-not-playing = 你不是本局的棋手
error-not-your-turn = 还没轮到你
error-stale-move = 这步棋送达之前，局面已经变了
error-too-late-to-abort = 各方都已走棋，不能取消对局；可以认输或提和
error-nothing-to-take-back = 你没有可以悔的棋
error-already-won = 已有玩家完成对局，不能再议和
error-no-such-offer = 现在没有这项提议
error-not-asked = 这项提议在等别人答复
error-too-many-offers = 提议太频繁，请走下一步之后再提
error-nothing-to-claim = 对方离线或拖延的时间还不够长，不能判负
error-offline = 连接已断开，请在恢复后重试
error-unanswered = 收到答复之前连接中断了
error-move-underway = 你的上一步棋还在发送中
error-needs-lobby = 这项功能只能在大厅里使用
error-no-hints-online = 联网对局不提供提示
error-cannot-fill = 只有桌主能让电脑补位；计分对局、通讯棋和挑战都不能补位

## In a lobby

error-too-fast = 操作太频繁，请稍候
error-damaged-game = 这盘棋在大厅数据库中已损坏，已被搁置
error-damaged-games = 对局 { $tables } 在大厅数据库中已损坏，已被搁置
error-outage = 大厅与数据库或其他节点失去了联系，恢复之前棋钟暂停
error-storage = 大厅无法使用数据库，磁盘可能已满
error-in-game = 你正在对局中，请先下完或认输
error-too-many-games = 你已有 { $count } 盘棋没下完，不能再多了
error-too-many-tables = 你已在关注 { $count } 张棋桌，请先离开一张
error-players-needed = 这种棋需要 { $count } 位不同的棋手
error-not-understood = 大厅无法识别这个请求，可能需要升级大厅的棋院
error-abort-forbidden = 这盘棋不能取消
error-takeback-forbidden = 这盘棋不能悔棋
error-rematch-forbidden = 这盘棋不能再来一局
error-too-early-to-draw = 这盘棋走满 { $count } 步才能提和
error-unknown-table = 这个版本的棋院下不了 { $game }（用时 { $clock }），请升级
error-unreadable = 当前版本无法读取大厅发来的内容，请升级棋院：{ $why }
error-not-at-game = 你不在任何对局中
error-no-such-table = 没有这张棋桌
error-not-started = 这局棋还没有开始
error-table-full = 这张棋桌已满，但可以观战
error-no-spectators = 这局棋谢绝观战
error-other-terms = 桌主只开了一张棋桌，对局设置与你的不同
error-code-in-use = 这个邀请码属于另一张设置不同的棋桌
error-no-such-seat = 这种棋只有 { $count } 个座位，从 0 开始编号
error-bad-position = 起始局面无效：{ $why }
error-cannot-be-rated = 只有从标准局面开始的双人对局才能计分
error-challenge-size = 这种棋需要挑战 { $count } 位不同的玩家
error-no-such-player = 没有名叫 { $name } 的玩家
error-player-offline = { $name } 不在大厅里
error-player-busy = { $name } 没下完的棋太多了
error-opponent-left = 已有玩家离桌，无法再来一局
error-chat-off = 这个大厅关闭了聊天
error-muted = 你已被管理员禁言
error-short-password = 密码至少需要 { $count } 个字符
error-old-password-needed = 修改密码需要旧密码，或管理员给的登录码
error-wrong-old-password = 旧密码或登录码不正确
error-no-password = 请先设置密码，否则退出后就再也用不了这个名字
error-password-in-chat = 这看起来是密码，所以没有作为聊天发出
error-code-in-chat = 这看起来是邀请码或登录码，所以没有作为聊天发出
error-signed-out = 你已退出登录，在这台电脑上再次进入需要密码
error-out-of-place = 现在不能这样做
error-declined = { $name } 拒绝了挑战
error-left = { $name } 离开了

## Connections

error-shutting-down = 大厅正在关闭
error-lobby-full = 大厅已满
error-crowded-address = 来自你这个地址的连接或新名字太多了
error-throttled = 密码错误次数太多，请一分钟后再试
error-lobby-password-needed = 进入这个大厅需要密码
error-wrong-lobby-password = 大厅密码不正确
error-name-taken = 这个名字属于别的玩家，或是你在另一台电脑上用过
error-wrong-proof = 密码或登录码与这个名字不符
error-banned = 你已被管理员封禁
error-kicked = 管理员断开了你的连接
error-displaced = 你已在另一个客户端登录
error-protocol-violation = 客户端违反了通信协议
error-oversized = 客户端发送的消息超过了大小上限
error-host-left = 桌主关闭了棋桌
error-incompatible = 当前版本无法读取这局棋：{ $why }
error-unreachable = 无法连接 { $address }：{ $why }
error-not-qiyuan = { $address } 不是棋院的服务器
error-peer-is-newer = 对方的版本较新，请更新本机的棋院
error-peer-is-older = 对方的版本太旧，需要对方更新棋院
error-key-changed = { $address } 的大厅证书变了：指纹原来是 { $known }，现在是 { $found }
error-key-invalid = { $address } 的大厅证书（指纹 { $found }）无效：{ $why }
error-key-other = { $address } 的大厅指纹是 { $found }，与你提供的不符
error-unconfirmed = 这是你第一次进入 { $name }。发送密码之前，请核对它的指纹：{ $found }
error-not-a-lobby = { $address } 原来是大厅，现在却是玩家开的棋桌
error-cannot-host = 无法开桌：{ $why }
error-direct-cannot-listen = 主机一方无法打开端口
error-direct-refused = 连接被拒绝，多半是主机一方的防火墙或路由器所致
error-direct-no-answer = 主机没有响应，多半是防火墙或 NAT 路由器所致
error-direct-no-route = 两台电脑之间没有路由，可能不在同一个网络
error-direct-wrong-peer = 主机地址上响应的是别的设备，多半是对方的路由器

## Records, and positions that are set up

record-no-games = 其中没有棋谱或局面；可以读取 { $formats } 和着法列表
record-unknown-format = 无法识别这种格式；可以读取 { $formats } 和着法列表
record-unmarked-utf16 = 这是没有字节顺序标记的 UTF-16 文本，请另存为 UTF-8
record-truncated = 文件不完整
record-bad-move = 第 { $ply } 步 { $text } 有误：{ $why }
record-unreadable = 棋谱格式有误：{ $why }
record-out-of-turn = { $text } 不该由这一方走
record-foreign-game = 棋院不支持 { $name } 这个棋种
record-too-large = 棋谱超过了大小上限：{ $why }
record-not-one-game = { $path } 里必须恰好有一局棋
record-bad-bytes = 这里有不属于 { $encoding } 编码的字节：文件已损坏，或用了别的编码
record-line = 第 { $line } 行

## Files, and what the system says

system-not-found = 找不到这个文件或文件夹
system-not-permitted = 没有权限
system-read-only = 磁盘是只读的
system-disk-full = 磁盘空间不足
system-exists = 已有同名文件
system-is-a-folder = 这是文件夹，不是文件
system-not-a-folder = 路径中有一级不是文件夹
system-connection-refused = 连接被拒绝
system-timed-out = 等待超时
system-no-route = 网络不通
file-unusable = 无法使用 { $path }：{ $why }
home-nowhere = 当前用户没有主目录，请用 QIYUAN_HOME 指定棋院的文件夹
home-damaged = { $path } 已损坏。请恢复它；也可以把它移走，但会失去你在各大厅的名字
home-newer = { $path } 来自较新版本的棋院，请更新本机的棋院
settings-damaged = { $path } 已损坏，删除它即可恢复默认设置
write-unknown-extension = { $path } 的扩展名须是 .pgn、.pdn、.sgf、.ubb、.psq 或 .txt
write-wrong-format = { $game }不能存为 { $format }，请使用 .{ $usual }
write-cannot-hold = { $format } 格式无法正确记录这局棋
write-one-game-only = { $format } 文件只能存一局棋
write-exists = { $path } 已经存在
write-changed = { $path } 已被别的程序修改
write-would-lose = { $path } 没有改动，否则会丢失{ $what }。请另存为新文件
write-unencodable = { $encoding } 编码没有“{ $character }”这个字，UTF-8 可以保存任何文字
write-too-large = 这局棋或其中的注释超过了大小上限，保存后将无法读取
omitted-other-text = 棋谱以外的文字（自第 { $line } 行起）
omitted-other-games = 文件中的其他对局
omitted-options = 规则选项
omitted-variations = 变着
omitted-comments = 注释
omitted-glyphs = !? 等评注符号
omitted-scores = 每步评分
omitted-times = 每步用时
omitted-markup = 棋盘上的标记
omitted-tag = { $name } 标签

## Engines

engine-no-protocol = 引擎须是 1 至 8 的等级，或写成 uci:程序、ucci:程序、gomocup:程序、hub:程序、ugi:程序
engine-no-program = 协议和选项之后还要写上程序
engine-open-quote = 引擎命令里的引号不成对
engine-control-character = 引擎命令里不能有换行或其他控制字符
engine-interrupted = 搜索已中止
engine-wrong-protocol = { $protocol } 引擎不会下{ $game }
engine-fault = 引擎 { $engine } { $fault }
engine-not-started = 无法启动：{ $why }
engine-crashed = 意外退出了
engine-silent = 迟迟没有回应 { $command }
engine-illegal-move = 走了不合规则的 { $text }
engine-no-move = 有棋可走，却没有给出着法
engine-refused = 拒绝了 { $command }：{ $reply }
engine-unknown-option = 没有 { $name } 这个选项

## Typed lines

error-line-too-long = 一行最多 { $count } 字节
error-line-not-utf-8 = 这一行不是 UTF-8，请把终端的编码设为 UTF-8
error-line-quoting = 引号没有闭合
error-line-usage = 应当这样输入：{ $form }
error-line-unknown = 没有“{ $word }”这个命令，请输入 help
error-line-no-move = “{ $word }”既不是命令，也不是着法。{ $why }
error-line-invalid = “{ $word }”：{ $why }
error-line-no-number = “{ $word }”不是编号
error-line-chat = 发言要有 1 到 { $count } 个字符
error-line-password = 密码要有 1 到 { $count } 个字符
error-line-passwords-differ = 两次输入的密码不一样
error-line-no-other-game = 你没有别的棋要下
error-line-clock = 用时要写成 10+5、30s+0、20s/move、3d/move、10+3x30s、10+0,60s/move 或 none。每步最多 14 天，其他时间最多 24 小时
error-line-name = 名字要有 1 到 { $count } 个可见字符
error-line-table = 要写桌号，或六个字母的邀请码
error-no-lobby = 本机和局域网上都没有找到大厅
error-several-lobbies = 找到了多个大厅，请用 --server 指定一个
