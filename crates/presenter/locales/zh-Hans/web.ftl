### 网页客户端。

## Starting a game

web-play-friend = 约朋友下棋
web-custom-game = 自定义对局
web-get-link = 生成邀请链接
web-start = 开始
web-free-seat = 这里有你的座位
web-computer-off = 这个大厅没有开放电脑对手。
web-computer-full = 电脑现在忙不过来，请稍后再试。
web-computer-enough = 请先下完一盘人机对局。

## Lists

web-open-tables = 等人入座
web-games-to-watch = 正在对弈
web-online = 在线棋手
web-see-all = 查看全部 { $count } 项

## Invitations

web-invite = 邀请
web-link = 链接
web-qr-code = 链接的二维码
web-scan-to-play = 用手机扫一扫，就能来这里下棋。
web-send-link = 把链接发给朋友，或让对方扫码。
web-open-table-link = 只要这个页面开着，大厅里的人都可以入座，也可以凭这个链接加入。
web-invitation-expires = 12 小时内，凭这个链接无需大厅密码即可进入。
web-needs-invitation = 进入这个大厅需要邀请链接，请向管理员索取新的链接。
web-share-game = 本局链接

## At a table

web-confirm-move = 确认走棋
web-can-move-here = 可以走到这里
web-again-to-confirm = 再按一次确认
web-premove = 预先走棋
web-play-move = 走棋
web-send = 发送
web-bad-chat = 每句话须为 1 到 { $count } 个字。
web-download = 下载棋谱

## Settings and names

web-on = 开
web-off = 关
web-letters = 字母
web-confirm-moves = 走棋时再点一次确认
web-on-small-cells = 格子较小时
web-premoves = 预先走棋
web-take-name = 用这个名字
web-name-advice = 没人用过的名字会在这个浏览器上归你所有。每个名字各有自己的对局和等级分。
web-password-if-any = 密码（如果有）
web-have-code = 我有登录码
web-sign-in-code = 登录码
web-bad-code = 登录码是 12 个字母。
web-name-later = 下完当前对局后才能更换名字。
web-name-first = 请先取个名字，再设置密码。
web-signed-out = 你已在这个浏览器上退出登录
web-be-guest = 以游客身份继续

## What stands in the way

web-home = 返回大厅
web-no-page = 没有这个页面
web-no-cookies = 大厅要靠 Cookie 认出你。请允许使用 Cookie 后重试。
web-needs-script = 这个大厅需要启用 JavaScript。
web-too-many-tabs = 打开这个大厅的标签页太多了。
web-not-encrypted = 连接未加密，同一网络上的其他人可以看到内容。
web-needs-https = 使用密码或登录码需要加密连接（https）。
