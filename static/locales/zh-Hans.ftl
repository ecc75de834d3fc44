### 简体中文。横行是 row，竖列是 column。<b>…</b> 是粗体，<m>…</m> 是不折行的算式。

language-name = 简体中文
language-tags = zh

## 程序启动之前。这几句是单行纯文本。

loader-loading = 正在加载……
loader-slow = 加载的时间有点长。可能是网络慢，也可能是连接卡住了。
loader-outdated = “纵横”已经更新。请刷新页面后再用。
loader-unsupported = 这个浏览器不支持或已关闭 WebAssembly，无法运行“纵横”。请换用新版的 Chrome、Edge、Firefox 或 Safari。
loader-failed = “纵横”加载失败。可能是网络不通，也可能是服务器上的文件缺失或损坏。

## 棋盘周围

app-name = 纵横
page-title = { $method }，{ $n } × { $n } · 纵横
topic = 主题
topic-queens = 皇后
topic-magic = 幻方
menu = 设置
language = 语言
theme = 配色
theme-auto = 自动
theme-light = 浅色
theme-dark = 深色
theme-contrast = 高对比度
show-sums = 显示每条线的和
method = 方法
auto-name = 自动选择
auto-with = 自动：{ $method }
method-sizes = <i>n</i> = { $sizes }
any-size = 任意大小都可试
size = 大小
size-smaller = 减小
size-larger = 增大
size-suffix =
    { $topic ->
        [queens] × { $n }
        [figure] 格
       *[magic] 阶
    }
rules = 口诀
table = 每个皇后的四个值
table-repeated = { $value }，重复
board = { $n } 乘 { $n } 的棋盘
dismiss = 关闭
cell-queen = { $square }，皇后
cell-no-queen = { $square }，空
cell-number = 第 { $row } 横行，第 { $column } 竖列：{ $number }
cell-letter = 第 { $row } 横行，第 { $column } 竖列：空，字母 { $letter }
cell-empty = 第 { $row } 横行，第 { $column } 竖列：空
cell-with-note = { $name }（{ $note }）

## 播放器

player = 播放器
go-first = 回到开头
go-back = 上一步
play = 播放
pause = 暂停
go-next = 下一步
go-phase = 下一阶段
go-last = 跳到最后
more-controls = 更多按钮
speed = 速度
loop = 循环播放
step = 步骤
step-of = 第 { $step } 步，共 { $steps } 步
go-to-step = 回到第 { $step } 步

## 无法使用的输入

bad-value = “{ $key }”不能取“{ $value }”。可以取：{ $allowed }。
unknown-method = 这个主题里没有叫“{ $value }”的方法。
bad-size = “{ $value }”不能作为大小。大小必须是不小于 1 的整数。
too-large = 太大了。最大只能构造 { $limit } × { $limit }。
too-large-to-step = { $value } 太大了，没法一步步演示。上限是 { $limit }。
wrong-size = “{ $method }”不能用于 <i>n</i> = { $n }，只能用于 { $sizes }
size-changed =
    { $topic ->
        [queens] “{ $method }”不能用于 { $was } × { $was }，棋盘已改为 { $n } × { $n }。
        [figure] “{ $method }”没有 { $was } 格的，已改为 { $n } 格。
       *[magic] “{ $method }”不能用于 { $was } 阶，已改为 { $n } 阶。
    }
auto-changed =
    { $outcome ->
        [fails] “{ $before }”在 { $n } × { $n } 上<b>行不通</b>，所以自动换成了“{ $now }”。
        [absent] “{ $before }”不能用于 { $n } × { $n }，所以自动换成了“{ $now }”。
       *[works] 在 { $n } × { $n } 上，自动把“{ $before }”换成了“{ $now }”。
    }
watch-failure = 看看为什么不行
other-failures =
    { $topic ->
        [queens] 还有哪些大小不行？
       *[magic] 还有哪些阶不行？
    }
newer-link = 这个链接的格式是“{ $value }”，当前版本不认识，可能有内容显示不出来。
no-such-step = 没有第 { $step } 步，最后一步是第 { $last } 步。
backward-range = 终点第 { $to } 步在起点第 { $from } 步之前，已忽略终点。
use-size =
    { $topic ->
        [queens] 改用 { $n } × { $n }
        [figure] 改用 { $n } 格
       *[magic] 改用 { $n } 阶
    }
use-method = 改用“{ $method }”
no-queens-on-2 = <b>2 × 2 没有解。</b>任意两格都在同一横行、同一竖列或同一斜线上。
no-queens-on-3 = <b>3 × 3 没有解。</b>中间竖列的皇后不管放在哪里，另外两个皇后要么无处可放，要么只能挤在同一横行。
no-square-of-order-2 = <b>没有 2 阶幻方。</b>设上面是 a、b，下面是 c、d，就得有 <m>a + b = a + c</m>，b 和 c 成了同一个数。

## 目标、结论和选中的格子

goal-queens = 任意两个皇后不能同横行、同竖列或同斜线。
goal-magic = 幻和 <m>= { $n } × ({ $last } + 1) ÷ 2 = <b>{ $sum }</b></m>
goal-core = 这个 { $n } 阶方阵每条线的和应是 <b>{ $sum }</b>。
goal-hidden = 每一横行、竖列和对角线的和都要相等。
verdict-solved = <b>成功！</b>任何两个皇后都不同行、不同列，也不在同一斜线上。
verdict-clash = <b>行不通：</b>有 { $pairs } 对皇后冲突。
verdict-magic = <b>是幻方！</b>每一横行、竖列和对角线的和都是 { $sum }。
verdict-not-magic = <b>不是幻方：</b>有 { $lines } 条线的和不是 { $sum }。
verdict-impossible = 这个大小<b>无解</b>，换什么方法都一样。
clash-row = 可是它和 { $other } 在同一横行：都满足 <b>{ $fact }</b>。
clash-column = 可是它和 { $other } 在同一竖列：都满足 <b>{ $fact }</b>。
clash-diagonal = 可是它和 { $other } 在同一斜线：都满足 <b>{ $fact }</b>。
chosen-queen = <b>{ $queen }</b>：<m>x + y = { $sum }</m>，<m>x − y = { $difference }</m>。
chosen-attacks = 它攻击 { $other }。
chosen-attacked = <b>{ $square }</b> 受到 { $other } 的攻击：都满足 { $fact }。
chosen-safe = 没有皇后攻击 <b>{ $square }</b>。
chosen-line =
    { $line ->
        [row] <m>横行：<b>{ $sum }</b>。</m>
        [column] <m>竖列：<b>{ $sum }</b>。</m>
        [falling] <m>对角线 ↘︎：<b>{ $sum }</b>。</m>
       *[rising] <m>对角线 ↗︎：<b>{ $sum }</b>。</m>
    }
chosen-outside = 这个位置在框外，不属于任何一条线。

## 直线上的皇后

double-name = 直线 <i>y</i> = 2<i>x</i>
double-rule-climb = 起点就在 (1, 2)，右一上二往上走。
double-rule-wrap = 出了上边绕回来，第一横行接着走。
odd-line-name = 直线 <i>y</i> = 2<i>x</i> − 1
odd-line-rule-climb = 起点就在 (1, 1)，右一上二往上走。
odd-line-rule-wrap = 出了上边绕回来，第二横行接着走。
line-rule-carry-on = 沿着新线继续放，一直放到最右边。
line-phase = 直线 { $line }
line-intro = 每一竖列要放一个皇后。我们在 { $n } × { $n } 的棋盘上沿着直线 <b>{ $line }</b> 来放。
line-start = 因为 { $working }，第一个皇后放在 <b>{ $queen }</b>。
line-climb = 向右一格，向上两格：{ $working }，所以下一个皇后放在 <b>{ $queen }</b>。
line-wrap = { $working }，超出了棋盘。减去 { $drop }，皇后绕回到 <b>{ $queen }</b>。

## 对称法和添角法

mirror-name = 中心对称法
mirror-rule-start = 最左竖列先起步，中线上方第一格。
mirror-rule-descend = 右一下二往前走，走到一半就停住。
mirror-rule-wrap = 出了下边不要慌，绕到上边接着放。
mirror-rule-turn = 左半绕心转半圈，右半皇后全出现。
mirror-phase-left = 左半边
mirror-phase-right = 转半圈
mirror-intro = 只要放好左半边的 { $half } 个竖列，再绕中心<b>转半圈</b>，就得到右半边。
mirror-start = 边长的一半是 { $half }，再高一格，第一个皇后放在 <b>{ $queen }</b>。
mirror-descend = 从 { $previous } 向右一格、向下两格，就是 <b>{ $queen }</b>。
mirror-wrap = 向下两格是 <m>y = { $y }</m>，出了棋盘。加上 { $side }，皇后绕回到 <b>{ $queen }</b>。
mirror-turn = { $twin } 转半圈到 <b>{ $queen }</b>：两个 <i>x</i> 的和是 { $total }，两个 <i>y</i> 的和也是。
corner-name = 右上添角法
corner-low-name = 左下添角法
corner-rule-smaller = 先取小一号棋盘，中心对称摆皇后。
corner-rule-grow = 右边添上一竖列，顶上添上一横行。
corner-rule-shift = 全体皇后齐步走，右移一格上一格。
corner-rule-top = 最后一个皇后，放在右上角。
corner-rule-low = 最后一个皇后，放在左下角。
corner-phase = 添角
corner-intro = { $n } 是奇数，先在 <b>{ $side } × { $side }</b> 的棋盘上用中心对称法，再把棋盘扩大。
corner-grow =
    { $count ->
        [0] 棋盘扩大到 { $n } × { $n }。新添的横行和竖列是空的，斜线 <b><m>y = x</m></b> 上也没有皇后。
       *[other] 棋盘扩大到 { $n } × { $n }。新添的横行和竖列是空的，但<b>斜线 <m>y = x</m> 上有 { $count } 个皇后</b>。
    }
corner-shift =
    { $count ->
        [0] 每个皇后向右一格、向上一格。第 1 横行和第 1 竖列空了出来，<b><m>y = x</m></b> 上仍然没有皇后。
       *[other] 每个皇后向右一格、向上一格。第 1 横行和第 1 竖列空了出来，但 <b><m>y = x</m> 上仍然有 { $count } 个皇后</b>。
    }
corner-queen =
    { $count ->
        [0] 空横行、空竖列和空斜线交于 <b>{ $queen }</b>，最后一个皇后就放在这里。
       *[other] 空横行和空竖列交于 <b>{ $queen }</b>，最后一个皇后就放在这里。
    }

## 罗伯法

siamese-name = 罗伯法
siamese-rule-start = 顶行正中先写一。
siamese-rule-up-right = 步步斜着向右上。
siamese-rule-top = 出了上边落到底。
siamese-rule-right = 出了右边回左方。
siamese-rule-blocked = 遇到有数写正下。
siamese-rule-corner = 右上角的下一个数，写在它的正下方。
siamese-phase =
    { $last ->
        [1] 只有 1
       *[other] 从 { $first } 到 { $last }
    }
siamese-intro =
    { $last ->
        [1] 只有一格，写下第一个数就结束了。
       *[other] 按顺序把数写到 { $last }，每一步都<b>向右上方</b>走。
    }
siamese-start = <b>{ $number }</b> 写在最上面一横行的正中间。
siamese-start-even = 偶数阶没有正中间的格子，所以 <b>{ $number }</b> 写在中线右边的第一格。
siamese-start-part = 在这一块里用罗伯法：<b>{ $number }</b> 写在它最上面一横行的正中间。
siamese-up-right = { $previous } 的右上方是空格，所以 <b>{ $number }</b> 写在那里。
siamese-off-top = { $previous } 的右上方出了上边，所以 <b>{ $number }</b> 绕到那一竖列的最下面。
siamese-off-right = { $previous } 的右上方出了右边，所以 <b>{ $number }</b> 绕到那一横行的最左面。
siamese-off-corner = { $previous } 的右上方既出了上边又出了右边，所以 <b>{ $number }</b> 绕到左下角。
siamese-blocked = 从 { $previous } 向右上走会碰到 { $blocker }，所以 <b>{ $number }</b> 写在 { $previous } 的正下方。
siamese-blocked-bottom = 向右上走会碰到 { $blocker }，{ $previous } 的下方又出了框，所以 <b>{ $number }</b> 绕到最上面。
siamese-blocked-corner = 从右上角绕回来会碰到 { $blocker }，所以 <b>{ $number }</b> 写在 { $previous } 的正下方。

## 杨辉法

yang-hui-name = 杨辉法
yang-hui-rule-slant = 依次斜排，排成菱形。
yang-hui-rule-top-bottom = 上下对易，各填空格。
yang-hui-rule-left-right = 左右相更，各填空格。
yang-hui-rule-corners = 四维挺出，成为四角。
yang-hui-phase-slant = 斜排
yang-hui-phase-top-bottom = 对易
yang-hui-phase-left-right = 相更
yang-hui-phase-corners = 挺出
yang-hui-intro =
    { $last ->
        [1] 只有一个数，不用移动。
       *[other] 把 1 到 { $last } 斜着排成<b>菱形</b>，再把框外的数移进来，填满空格。
    }
yang-hui-slant =
    { $last ->
        [1] <b>1</b> 写在唯一的格子里。
       *[other] <b>{ $first }</b> 到 <b>{ $last }</b> 向右下方斜着排成一排。
    }
yang-hui-down = <b>{ $number }</b> 在框的上方，向下移 { $n } 格，正好填进空格。
yang-hui-up = <b>{ $number }</b> 在框的下方，向上移 { $n } 格，正好填进空格。
yang-hui-right = <b>{ $number }</b> 在框的左边，向右移 { $n } 格，正好填进空格。
yang-hui-left = <b>{ $number }</b> 在框的右边，向左移 { $n } 格，正好填进空格。
yang-hui-corners = <b>{ $a }</b>、<b>{ $b }</b>、<b>{ $c }</b>、<b>{ $d }</b> 一直没动。它们原在菱形四边的正中，现在挺出成为四个角。

## 对角线法和对称交换法

rule-in-order = 从左到右按顺序，一行一行写整齐。
phase-in-order = 按顺序写数
in-order = 从左到右，按顺序写下 <b>{ $first }</b> 到 <b>{ $last }</b>。
diagonal-swap-name = 对角线法
diagonal-keep-name = 对称交换法
diagonal-rule-draw = 四乘四格分成块，块块画上对角线。
diagonal-rule-swap-marked = 线外各数不用动，线上穿心两两换。
diagonal-rule-swap-unmarked = 线上各数不用动，线外穿心两两换。
diagonal-phase-swap = 穿过中心交换
diagonal-intro = 先按顺序写下 1 到 { $last }，再让<b>一半的数</b>穿过中心交换位置。
diagonal-draw-swap =
    { $blocks ->
        [1] 画出两条对角线。<b>线上</b>的数要交换，每一横行、竖列都正好占一半。
       *[other] 在 { $blocks } 个 4 × 4 的方块里画对角线。<b>线上</b>的数要交换，每一横行、竖列都正好占一半。
    }
diagonal-draw-keep =
    { $blocks ->
        [1] 画出两条对角线。<b>线外</b>的数要交换，每一横行、竖列都正好占一半。
       *[other] 在 { $blocks } 个 4 × 4 的方块里画对角线。<b>线外</b>的数要交换，每一横行、竖列都正好占一半。
    }
diagonal-swap-marked = <b>{ $low }</b> 在画出的线上，所以穿过中心和 <b>{ $high }</b> 交换。相对的两数之和总是 { $total }。
diagonal-swap-unmarked = <b>{ $low }</b> 不在画出的线上，所以穿过中心和 <b>{ $high }</b> 交换。相对的两数之和总是 { $total }。

## 斯特雷奇法

strachey-name = 斯特雷奇法
strachey-rule-fill = A、B、C、D 四个区，罗伯法来依次填。
strachey-rule-compare = 上半少来下半多，差多少要看一看。
strachey-rule-left = 左边 <i>k</i> 格上下换（<i>n</i> = 4<i>k</i> + 2）。
strachey-rule-middle = A 区正中那一横行，改从第二格换起。
strachey-rule-right = 右边 <i>k</i> − 1 竖列，同样上下换。
strachey-phase-quarter = { $name } 区：从 { $first } 到 { $last }
strachey-phase-choose = 选格子
strachey-phase-left = A 区和 D 区交换
strachey-phase-right = C 区和 B 区交换
strachey-intro = 把方阵分成<b>四个区</b>，每区 { $half } × { $half }。A、B、C、D 依次各填 { $count } 个数。
strachey-compare = 每一竖列的和已经是 { $sum }。可是上半每一横行<b>少 { $gap }</b>，下半每一横行<b>多 { $gap }</b>。
strachey-choose-one = 每一横行换一次就能补好，所以在 A 区每一横行选<b>一格</b>：选第一格，正中一行选第二格，这样对角线也能调好。
strachey-choose = <m>{ $n } = 4 × { $k } + 2</m>，所以 A 区每一横行选前 <b>{ $k }</b> 格，正中的横行从第二格选起；C 区每一横行选最后 <b>{ $right }</b> 格。
strachey-gain =
    { $change ->
        [short] 交换 <b>{ $one }</b> 和 <b>{ $other }</b>。第 { $row } 横行从第 { $lower } 横行得到 { $amount }，由少 { $before } 变成少 { $after }。
        [across] 交换 <b>{ $one }</b> 和 <b>{ $other }</b>。第 { $row } 横行从第 { $lower } 横行得到 { $amount }，由少 { $before } 变成多 { $after }。
       *[over] 交换 <b>{ $one }</b> 和 <b>{ $other }</b>。第 { $row } 横行从第 { $lower } 横行得到 { $amount }，由多 { $before } 变成多 { $after }。
    }
strachey-lose = 交换 <b>{ $one }</b> 和 <b>{ $other }</b>。第 { $row } 横行还给第 { $lower } 横行 { $amount }，由多 { $before } 变成多 { $after }。
strachey-settle-short = 交换 <b>{ $one }</b> 和 <b>{ $other }</b>。第 { $row } 横行原来少 { $amount }，第 { $lower } 横行原来多 { $amount }，现在都是 { $sum }。
strachey-settle-over = 交换 <b>{ $one }</b> 和 <b>{ $other }</b>。第 { $row } 横行原来多 { $amount }，第 { $lower } 横行原来少 { $amount }，现在都是 { $sum }。

## 康威 LUX 法

lux-name = 康威 LUX 法
lux-rule-letter = L 标到正中横行，再标一横行 U，其余都标 X。
lux-rule-exchange = 正中 U 往上提，上方 L 往下移。
lux-rule-walk = 一块当作一格看，罗伯法来定次序。
lux-rule-l = L：右上、左下、右下、左上。
lux-rule-u = U：左上、左下、右下、右上。
lux-rule-x = X：左上、右下、左下、右上。
lux-phase-letter = 标字母
lux-phase-exchange = U 和 L 换位
lux-intro = 把方阵分成 { $blocks } × { $blocks } 个小块，每块四格。字母 <b>L、U、X</b> 决定每块里的填写顺序。
lux-letter =
    { $letter ->
        [L] 最上面 { $rows } 横行小块标 L，所以第 { $row } 横行都是 <b>L</b>。
        [U] L 的下面是一横行 U，所以第 { $row } 横行都是 <b>U</b>。
       *[X] 剩下的横行标 X，所以第 { $row } 横行都是 <b>X</b>。
    }
lux-exchange = 中间的 <b>U</b> 和它上面的 <b>L</b> 交换位置。不换的话，对角线的和就不对。
lux-start = 从最上面正中的小块开始。它的字母是 { $letter }，所以 <b>{ $number }</b> 写在{ $corner }。
lux-up-right = 走到右上方的小块。它的字母是 { $letter }，所以 <b>{ $number }</b> 写在{ $corner }。
lux-off-top = 右上方出了上边，绕到最下面的小块。它的字母是 { $letter }，所以 <b>{ $number }</b> 写在{ $corner }。
lux-off-right = 右上方出了右边，绕到最左面的小块。它的字母是 { $letter }，所以 <b>{ $number }</b> 写在{ $corner }。
lux-blocked = 右上方的小块已经填满，改走正下方。它的字母是 { $letter }，所以 <b>{ $number }</b> 写在{ $corner }。
lux-blocked-corner = 到了右上角，改走正下方的小块。它的字母是 { $letter }，所以 <b>{ $number }</b> 写在{ $corner }。
lux-stroke = 顺着 { $letter } 的笔画走：{ $previous } 之后，<b>{ $number }</b> 写在{ $corner }。
corner-top-left = 左上格
corner-top-right = 右上格
corner-bottom-left = 左下格
corner-bottom-right = 右下格

## 镶边

bordered-name = 同心方阵法
concentric-name = 逐层镶边法
bordered-rule-core = 对称交换做内芯。
concentric-rule-core = 三阶四阶做内芯。
border-rule-raise = 里面各数一起加。
border-rule-small = 小的分到四条边。
border-rule-partner = 大的对面配成双。
border-phase-core = { $core } 阶内芯
border-phase-ring = { $order } 阶外圈
border-intro = 先做一个 { $core } 阶幻方当<b>内芯</b>，再在外面镶 { $rings } 圈边。
border-raise = 外圈要用 1 到 { $by }，所以里面每个数都<b>加 { $by }</b>。现在从 { $first } 开始，仍是幻方，幻和是 { $sum }。
border-open = 每条线的和要从 { $sum } 变成 { $goal }，所以两端的和必须是 <b>{ $total }</b>。1 到 { $count } 各配一个这样的补数。
border-small =
    { $side ->
        [corner] <b>{ $number }</b> 放在上面的角上，它同时算在两条边里。
        [top] <b>{ $number }</b> 放在上边，把大数 { $partner } 留给下边，让两边平衡。
        [bottom] <b>{ $number }</b> 放在下边，把大数 { $partner } 留给上边，让两边平衡。
        [left] <b>{ $number }</b> 放在左边，把大数 { $partner } 留给右边，让两边平衡。
       *[right] <b>{ $number }</b> 放在右边，把大数 { $partner } 留给左边，让两边平衡。
    }
border-partner =
    { $line ->
        [row] 因为 <m>{ $number } + { $partner } = { $total }</m>，<b>{ $partner }</b> 放在 { $number } 的对面。这一横行的和成了 { $goal }。
        [column] 因为 <m>{ $number } + { $partner } = { $total }</m>，<b>{ $partner }</b> 放在 { $number } 的对面。这一竖列的和成了 { $goal }。
       *[diagonal] 因为 <m>{ $number } + { $partner } = { $total }</m>，<b>{ $partner }</b> 放在 { $number } 的对面。这条对角线的和成了 { $goal }。
    }

## 对调法

pair-exchange-name = 对调法
pair-rule-centre = ✕ 先穿中心两两换。
pair-rule-top-bottom = ↕︎ 再换上下横行平。
pair-rule-left-right = ↔︎ 后换左右竖列匀。
pair-phase-centre = 穿心对调
pair-phase-top-bottom = 上下对调
pair-phase-left-right = 左右对调
pair-intro = 先按顺序写下 1 到 { $last }，再用<b>三种对调</b>把横行和竖列的和调平。
pair-pick-centre =
    { $k ->
        [1] 在两条对角线上标 ✕。这些数要<b>穿过中心</b>对调。
       *[other] 在左上区的 { $k } 条斜线和它们的对称位置上标 ✕。这些数要<b>穿过中心</b>对调。
    }
pair-pick-top-bottom = 横行的和还不相等。标出左上区的下一条斜线，这些数要<b>上下对调</b>。
pair-pick-left-right = 横行都对了，竖列还不对。再标出一条斜线，这些数要<b>左右对调</b>。
pair-swap-centre = <b>{ $one }</b> 和 <b>{ $other }</b> 穿过中心对调。第 { $row } 横行原来不够，现在增加了 { $gain }。
pair-swap-top-bottom = <b>{ $one }</b> 和 <b>{ $other }</b> 上下对调。第 { $row } 横行补上了缺的 { $gain }，竖列的和不变。
pair-swap-left-right = <b>{ $one }</b> 和 <b>{ $other }</b> 左右对调。第 { $column } 竖列补上了缺的 { $gain }，横行的和不变。

## 视图

view = 视图
view-watch = 演示
view-try = 跟着走
view-play = 做题

## 跟着走

try-number = { $number } 写在哪里？
try-queen = 下一个皇后放在哪里？
try-swap = 选一个要交换的数。
try-swap-letters = 选一个要交换的字母。
try-swap-with = 它和谁交换？
try-slide = 选一个要移进来的数。
try-slide-to = 它移进哪个空格？
try-which-letter = 这一横行标哪个字母？
try-letter = { $letter }
try-watch = 这一段只要看就好。
try-continue = 继续
try-skip = 跳过
try-show-me = 告诉我
hint = 提示
try-right = <b>对了！</b>
try-shown = <b>这一步是这样的。</b>
try-any-order = 这一段的各步，先后顺序随意。
slip-taken = <b>那一格已经被占了。</b>
slip-outside = <b>那里在框的外面。</b>
slip-elsewhere = <b>不在那里。</b>
slip-stays = <b>这一个现在不用动。</b>
slip-moved = <b>这一个已经动过了。</b>
slip-later = <b>这一个要等一会儿才动。</b>
slip-partner = <b>这两个不是一对。</b>
slip-letter = <b>不是这个字母。</b>
slip-column = 皇后要按竖列一个一个放，现在轮到第 { $x } 竖列。
slip-climb = 从 { $previous } 向右一格、向上两格。
slip-wrap-down = 向下两格是 <m>y = { $y }</m>，加上 { $side } 才回到棋盘上。
slip-half-turn = 转半圈时，左右和上下<b>都要</b>对调。一对皇后的两个 <i>x</i> 加起来是 { $total }，两个 <i>y</i> 也是。
slip-attacked = 那一格会被 { $other } 的皇后攻击。
slip-tried = 那一格虽然安全，但已经试过了。再往上找。
slip-not-lowest = 那一格虽然安全，但下面还有安全的格子没试过。
slip-newest = 要拿回最后放的那个皇后，它在第 { $x } 竖列。
slip-quarter =
    { $quarter ->
        [A] { $number } 要写在左上方的 A 区。
        [B] { $number } 要写在右下方的 B 区。
        [C] { $number } 要写在右上方的 C 区。
       *[D] { $number } 要写在左下方的 D 区。
    }
slip-start-part = 这里重新开始走：{ $number } 写在这一块最上面一横行的正中间。
slip-start-even = 最上面一横行没有正中间的格子，从中间偏右的那一格开始。
slip-not-blocked = 被挡住时才向下走。从 { $previous } 向右上方走，到的是空格。
slip-always-up-right = 从 { $previous } 出发，总是先向右上方走，走出方阵也一样。
slip-down-from = 右上方被挡住了，要<b>从 { $previous } 那一格</b>向下走一格。
slip-down-wraps = 右上方被挡住了，{ $previous } 的下面又出了边，所以绕到这一竖列的最上面。
slip-both-edges = 右上方既出了上边，又出了右边，两个方向都要绕回来。
slip-bottom-column = 绕到最下面是对的，但还要比 { $previous } 靠右一格。
slip-left-row = 绕到最左边是对的，但还要比 { $previous } 高一格。
slip-first-block = 从最上面一横行正中间的小块开始。
slip-same-block = 先把 { $previous } 所在的小块的四格写满，再去下一个小块。
slip-block-down = 这里被挡住了，要向下走一个小块。
slip-block-up-right = 从刚写满的小块出发，向右上方走一个小块。
slip-block-wraps = 向右上方走一个小块就出了边，要从对面绕回来。
slip-facing =
    { $line ->
        [row] { $partner } 要正对着 { $number }，写在同一横行的另一头。
        [column] { $partner } 要正对着 { $number }，写在同一竖列的另一头。
       *[diagonal] { $number } 在角上，所以 { $partner } 写在对角线的另一头。
    }
slip-inside = 只有框外的数才要移动。
slip-slide = { $number } 要笔直地移动 { $n } 格，到对面去。
slip-a-and-d = 现在换的是左边的 A 区和 D 区。
slip-chosen-cells = 只有标着 ↕︎ 的格子才要换。
slip-same-place = { $number } 要和另一个区里相同位置的数交换：在同一竖列，向上或向下数 { $half } 格。
slip-unmarked = 现在只换刚做了记号的格子。
slip-opposite = 从 { $number } 穿过中心，正对面的才是它的搭档，两个数的和是 { $total }。
slip-mirror =
    { $line ->
        [column] { $number } 要和同一竖列里上下对称的那一格交换。
       *[row] { $number } 要和同一横行里左右对称的那一格交换。
    }
try-rule = 想想口诀：{ $rule }
try-look-column = 在框出的竖列里找一找。
try-look-row = 在框出的横行里找一找。
try-look-start = 从框出的那一格开始。
try-count-rows = 这里最上面 { $rows } 横行标 L。

## 做题

tools = 工具
undo = 撤销
redo = 重做
can-finish = 还能完成吗？
finish = 帮我完成
claim-none = 我认为无解
clear = 清空
rotate = 旋转
reflect = 左右翻转
complement = 大小互补
scale = 每格加或乘…
set-task = 出题…
ask = 要求学生
ask-option =
    { $kind ->
        [value] 求字母或算式的值
        [sum] 求幻和
        [largest-sum] 求最大的幻和
        [smallest-sum] 求最小的幻和
        [ways] 回答有几种方法
       *[board] 完成整道题
    }
ask-expression = 求什么，例如 x 或 y + z
ask-value = <b>求 { $value }。</b>
ask-sum =
    { $kind ->
        [largest-sum] <b>每条线的和最大是多少？</b>
        [smallest-sum] <b>每条线的和最小是多少？</b>
       *[sum] <b>每条线的和是多少？</b>
    }
ask-product =
    { $kind ->
        [largest-sum] <b>这个积最大是多少？</b>
        [smallest-sum] <b>这个积最小是多少？</b>
       *[sum] <b>这个积是多少？</b>
    }
ask-ways = <b>一共有几种方法？</b>旋转、翻转得到的都分开算。
ask-unknown-letter = 问题里有字母 { $letter }，可是格子里没有。
ask-not-plain = 不能问“{ $value }”。问题里不能有 mod，指数里也不能有字母。
ask-nothing = 请写出要求什么，例如 x。
problem-not-square = { $count } 个格子排不成方阵。
problem-no-lines = 数阵图需要给出它的各条线。
answer = 你的答案
answer-check = 检查
answer-how = 把答案写在框里，不必把题填完。
answer-show = 显示答案
answer-right = <b>答对了！</b>答案是 { $values }。
answer-wrong = <b>不是 { $values }。</b>再想想，或者看看提示。
answer-partial = 对，可以是 { $values }，但<b>还不止这些</b>。把所有可能的值都写出来，用逗号隔开。
answer-is =
    { $count ->
        [1] 答案是 <b>{ $values }</b>。
       *[other] 可以是 <b>{ $values }</b> 中的任何一个。
    }
answer-endless = <b>没有哪个数</b>能作答案：这道题有无穷多种可能。
answer-unproved = <b>没能证明</b>答案是多少，所以不作判断。
lock = 锁定为已知
unlock = 解除锁定
import = 粘贴或打开棋盘…
share = 分享
puzzles = 题目和名作…
swap = 交换
stop = 停止
do-it = 照着做
allow-any = 允许任意数
apply = 确定
shade-attacks = 标出受攻击的格子
capture = 新皇后吃掉冲突的皇后
tray = 剩下的数
properties = 性质
pad = 数字键盘
backspace = 删除
next-cell = 下一个空格
choose-many = 选几格求和
draft = 所选格子里的数
numbers-usual =
    { $count ->
        [1] 只用 1
       *[other] 1 到 { $count }
    }
numbers-any = 任意的数
numbers-kind = 用哪些数
numbers-consecutive = { $count } 个连续的整数
numbers-listed = 下面列出的数
numbers-list = 列出各数，例如 −18, −16, …, −2
line-sum = 幻和（题目给出时才填）
multiply-by = 每一格都乘以
then-add = 再加上
task-queens =
    { $n ->
        [1] 放上 <b>1 个皇后</b>。点一下可以放上或拿走。
       *[other] 放上 <b>{ $n } 个皇后</b>，让它们互不攻击。点一下可以放上或拿走，也可以拖动。
    }
task-finish-queens = 给定的皇后不能动。再添上几个，让 <b>{ $n } 个皇后</b>互不攻击。
task-mend-queens = <b>找出错误。</b>移动一个皇后，让它们互不攻击。
task-normal =
    { $count ->
        [1] 在唯一的格子里写上 <b>1</b>。
       *[other] <b>1 到 { $count }</b> 各用一次，使每一横行、竖列和对角线的和都相等。
    }
task-any = 用<b>互不相同的数</b>，使每一横行、竖列和对角线的和都相等。
task-listed = 你能用 <b>{ $numbers }</b> 排成幻方吗？
task-consecutive = 用 <b>{ $count } 个连续的整数</b>排成幻方。
task-sum =
    { $operation ->
        [product] 每条线上各数的积必须是 <b>{ $sum }</b>。
       *[sum] 每条线的和必须是 <b>{ $sum }</b>。
    }
task-use =
    { $how ->
        [repeats] 从 <b>{ $numbers }</b> 中选数来填，可以重复。
        [some] 从 <b>{ $numbers }</b> 中选 { $count } 个来填。
       *[all] 把 <b>{ $numbers }</b> 各填一次。
    }
task-use-different = 填<b>互不相同的数</b>。
task-use-any = 可以填<b>任何数</b>，也可以重复。
numbers-range = { $first } 到 { $last }
numbers-in-tray = 列出的这些数
task-same-sum =
    { $lines ->
        [square] 每一横行、竖列和对角线的和都要相等。
        [rows] 每一横行和竖列的和都要相等，对角线不算。
       *[lines] 每条线上各数的和都要相等。
    }
task-same-product =
    { $lines ->
        [square] 每一横行、竖列和对角线的<b>积</b>都要相等。
        [rows] 每一横行和竖列的<b>积</b>都要相等，对角线不算。
       *[lines] 每条线上各数的<b>积</b>都要相等。
    }
task-mend =
    { $operation ->
        [product] <b>找出错误。</b>每条线的积本来应该相等。
       *[sum] <b>找出错误。</b>每条线的和本来应该相等。
    }
task-blocked = 画斜线的格子不能放皇后，但它挡不住攻击。
task-mend-square = <b>找出错误。</b>这本来应该是幻方。看看每条线的和，把它改对。
numbers-assumed =
    { $last ->
        [1] 题目没说用哪些数，这里默认用 1。
       *[other] 题目没说用哪些数，这里默认用 1 到 { $last }。
    }
numbers-taken-other = 只用 1 到 { $last } 是无解的，所以这道题可以用<b>任意互不相同的数</b>。
numbers-taken-any = 题目没说用哪些数，所以可以用<b>任意互不相同的数</b>。
warning-no-solution = <b>请注意：这道题无解。</b>
well-done = <b>真棒！</b>你找到了一个解。
is-solution = 这是<b>一个解</b>。
play-magic = <b>这是一个幻方。</b>把它转一转，或者每格加上同一个数，看看还是不是幻方。
play-clash = <b>{ $one }</b> 和 <b>{ $other }</b> 互相攻击：它们在<b>同一条线</b>上，都有 { $fact }。
cells-left-lack = 还有 { $count } 个空格。“{ $lack }”表示那条线还差多少。
next-puzzle = 下一题
ladder-go-on = 接着做下一题（已做对 { $count } 道）
queens-placed = 已放 { $count } 个，共需 { $n } 个，没有冲突。
cells-left = 还有 { $count } 个空格。
captured = 新皇后吃掉了它攻击的 { $count } 个皇后。
locked =
    { $topic ->
        [queens] 这个皇后是题目给定的，不能动。
       *[magic] 这个数是题目给定的，不能改。
    }
chosen-sum = 这 { $count } 格的和是 <b>{ $sum }</b>。
verdict-repeats = <b>有重复的数：</b>每条线都是 { $sum }，但有的数用了不止一次。
verdict-semi-magic = <b>半幻方：</b>横行和竖列的和都是 { $sum }，但有对角线不是。
verdict-uneven = <b>不是幻方：</b>横行和竖列的和不全相等。
verdict-other-task = 每条线都得 { $sum }，但<b>不符合题目的要求</b>。
verdict-lines-agree =
    { $operation ->
        [product] <b>成功！</b>每条线的积都是 { $sum }。
       *[sum] <b>成功！</b>每条线的和都是 { $sum }。
    }
verdict-lines-differ =
    { $operation ->
        [product] <b>还不对：</b>各条线的积不全相等。
       *[sum] <b>还不对：</b>各条线的和不全相等。
    }
verdict-other-numbers = 每条线的和都是 { $sum }，但用的<b>不是 1 到 { $last }</b>。
associative = 对称幻方
associative-shown = <b>对称幻方：</b>隔着中心相对的两格，和都是 { $sum }。任选一格看看。
pandiagonal = 泛对角幻方
pandiagonal-shown = <b>泛对角幻方：</b>折断的对角线也行。涂色的和是 { $sum }，圈出的和是 { $other }。任选一格看看。
most-perfect = 最完美幻方
most-perfect-shown = <b>最完美幻方：</b>每个 2 × 2 小块的和都是 { $sum }，斜着相隔半条对角线的两格，和都是 { $other }。任选一格看看。
bimagic = 平方幻方
bimagic-shown = <b>平方幻方：</b>图中每个数都换成了它的平方，各条线的和仍然相等。
concentric = 同心幻方
concentric-shown = <b>同心幻方：</b>一圈一圈剥掉外圈，剩下的每个方阵都是幻方。

## 求解和提示

searching = 正在搜索……
making-puzzle = 正在出题…
search-stopped = 已停止搜索，棋盘没有变。
found-none = <b>不行，已经无法完成。</b>
found-none-assumed = <b>这要看可以用哪些数。</b>
other-numbers-would-do = 1 到 { $last } 只是默认的。用它们填不出来，<b>换别的数就可以</b>。
found-by-search = 计算机排除了所有的可能。
found-one = <b>能完成</b>，而且只有一种方法。
found-many = <b>能完成</b>，而且不止一种方法。
found-at-least-one = <b>能完成。</b>找到了一种方法，但没能查清有没有第二种。
found-gave-up = 情况太多，<b>没能搜索完</b>。也许仍然有解。
finished = 这是一种完成的方法。按“撤销”可以回到你的棋盘。
finished-only = 这是唯一的完成方法。按“撤销”可以回到你的棋盘。
finished-changed = 原来的棋盘无法完成，所以改动了一部分。按“撤销”可以恢复。
claim-right = <b>对了！</b>确实无解：所有的可能都排除了。
claim-wrong = <b>再试试：</b>这道题是有解的。
hint-done = 已经完成了。
hint-search =
    { $topic ->
        [queens] 这里没有简单的理由可用。靠搜索发现，皇后放在 <b>{ $item }</b> 能得到一个解。
       *[magic] 这里没有简单的理由可用。靠搜索发现，圈出的格子填 <b>{ $item }</b> 能得到一个解。
    }
hint-search-dead-end = 现在还看不出毛病，但搜索表明这样走不通。
hint-search-none = 没有简单的理由可用，但搜索排除了所有的可能：这道题无解。
hint-take-back =
    { $topic ->
        [queens] 把 <b>{ $item }</b> 的皇后拿走。
       *[magic] 把 <b>{ $item }</b> 拿走。
    }
hint-task-impossible = 换别的填法也一样：<b>这道题无解</b>。
hint-so-impossible = 所以<b>这道题无解</b>。
hint-clash = { $one } 和 { $other } 互相攻击。
hint-no-safe-square =
    { $line ->
        [column] 第 { $index } 竖列还缺皇后，却没有安全的格子了。
       *[row] 第 { $index } 横行还缺皇后，却没有安全的格子了。
    }
hint-one-safe-square =
    { $line ->
        [column] 第 { $index } 竖列还缺皇后，只剩一个安全的格子：<b>{ $queen }</b>。
       *[row] 第 { $index } 横行还缺皇后，只剩一个安全的格子：<b>{ $queen }</b>。
    }
hint-others-block =
    { $line ->
        [column] 试试第 { $index } 竖列的 { $count } 个安全格。只有放在 <b>{ $queen }</b>，其他横行和竖列才都有地方放。
       *[row] 试试第 { $index } 横行的 { $count } 个安全格。只有放在 <b>{ $queen }</b>，其他横行和竖列才都有地方放。
    }
hint-mend-queen = 拿走 <b>{ $wrong }</b> 的皇后就没有冲突了，这时 <b>{ $right }</b> 是安全的。
sum-given =
    { $operation ->
        [product] 每条线的积是 { $sum }。
       *[sum] 幻和是 { $sum }。
    }
sum-from-total =
    { $operation ->
        [product] 所有数的积是 { $total }，分给 { $n } 条线，每条线的积是 { $sum }。
       *[sum] 幻和是 <m>{ $total } ÷ { $n } = { $sum }</m>。
    }
sum-from-cover =
    { $operation ->
        [product] 所有数的积是 { $total }，每个数都在 { $n } 条线中的 { $times } 条上，所以每条线的积是 { $sum }。
       *[sum] 每格都在 { $times } 条线上，所以幻和是 <m>{ $times } × { $total } ÷ { $n } = { $sum }</m>。
    }
sum-from-overlap = 重叠的格子要多算，所以幻和是 <m>({ $base } + { $extra }) ÷ { $lines } = { $sum }</m>。
sum-from-line =
    { $operation ->
        [product] 从填满的线可知，每条线的积是 { $sum }。
       *[sum] 从填满的线可知，幻和是 { $sum }。
    }
sum-from-centre =
    { $operation ->
        [product] 每条线的积是 <m>{ $centre } × { $centre } × { $centre } = { $sum }</m>。
       *[sum] 幻和是 <m>3 × { $centre } = { $sum }</m>。
    }
hint-last-cell = 涂色的线上已有的数加起来是 { $has }，只剩一格，所以这一格是 <b>{ $number }</b>。
hint-centre =
    { $operation ->
        [product] 3 阶方阵里，这个积是中心数的立方，所以中心是 <b>{ $number }</b>。
       *[sum] 3 阶幻方的幻和是中心数的 3 倍，所以中心是 <b>{ $number }</b>。
    }
hint-crossing = 涂色的两条线共用一格，去掉它，剩下的相等：{ $equation }。所以 <b>{ $finding }</b>。
hint-overlapping = 去掉涂色的两条线共用的几格，剩下的相等：{ $equation }。所以 <b>{ $finding }</b>。
hint-equal-lines = 涂色的两条线相等：{ $equation }。所以 <b>{ $finding }</b>。
hint-one-line = 由涂色的线得 { $equation }，所以 <b>{ $finding }</b>。
hint-letters = 已知 { $facts }，所以 <b>{ $finding }</b>。
hint-letter-known = 从图上可以看出 <b>{ $finding }</b>。
hint-write-answer = 把它写进答案框吧。
hint-all-lines = 只看一两条线定不出哪一格。把各条线列成方程一起解，圈出的格子是 <b>{ $number }</b>。
hint-overlap = 把 { $lines } 条线全加起来，等于 { $base } 再加上涂色格子多算的部分。
hint-try = 圈出的格子可以填 <b>{ $item }</b>。
hint-overlap-cell = { $lines } 条线共 { $total }。涂色的格子多算了 <m>{ $total } − { $base } = { $surplus }</m>，所以圈出的那格是 <b>{ $number }</b>。
hint-extreme =
    { $kind ->
        [smallest-sum] 所以那里要填<b>小</b>的数，再看其余的能不能填出来。
       *[largest-sum] 所以那里要填<b>大</b>的数，再看其余的能不能填出来。
    }
hint-count-cases = 数的时候，先找选择最少的格子或线，按顺序一种一种地试，再数每种有几个填法。
hint-one-of-many = 这是一个解，而问题问的是所有的解。清空再试试，看别的解会不会不一样。
hint-halfway-centre = 3 阶幻方的中心数是相对两格的平均数，所以圈出的格子是 <b>{ $number }</b>。
hint-halfway-corner = 3 阶幻方的角是离它较远的两个边格的平均数，所以圈出的格子是 <b>{ $number }</b>。
hint-only-fit = 把剩下的数逐个放进圈出的格子试试。只有 <b>{ $number }</b> 能让涂色的线填得完。
hint-largest = 角上的数是另外两格的平均数，所以最大的 <b>{ $number }</b> 只能在边的正中，哪条边都行。
hint-only-pair = 最上面一横行还差 { $lack }，只有 <b>{ $low }</b> 和 <b>{ $high }</b> 能凑成。谁左谁右都行，只是左右翻转。
hint-repeated = { $number } 重复了。
hint-foreign = { $number } 不是这道题要用的数。
hint-total = 这些数的总和是 { $total }，每条线就得是 { $share }，这办不到。
hint-total-not-sum =
    { $operation ->
        [product] 这些数的积是 { $total }，每条线就得是 { $share }，而不是 { $sum }。
       *[sum] 这些数的总和是 { $total }，每条线就得是 { $share }，而不是 { $sum }。
    }
hint-not-consecutive = 连续的整数能排出的幻和有 { $below } 和 { $above }，中间的都不行，所以不可能是 { $sum }。
hint-line-wrong =
    { $operation ->
        [product] 涂色的线乘起来是 { $number }，不是 { $sum }。
       *[sum] 涂色的线加起来是 { $number }，不是 { $sum }。
    }
hint-mend-cell =
    { $way ->
        [over] 只有经过 { $wrong } 的线不对，都多了 { $off }。所以它应该是 <b>{ $number }</b>。
       *[under] 只有经过 { $wrong } 的线不对，都少了 { $off }。所以它应该是 <b>{ $number }</b>。
    }
hint-blocked = { $queen } 不能放皇后。
hint-line-needs = 涂色的线要凑成 { $sum } 还差 { $number }，可是没有 { $number } 可用。
hint-centre-impossible = 每条线都得 { $sum }，中心就必须是 { $number }，可是办不到。
hint-mend-number =
    { $way ->
        [over] 涂色的横行和竖列都多了 { $off }。它们交叉处的 { $wrong } 应该是 <b>{ $number }</b>。
       *[under] 涂色的横行和竖列都少了 { $off }。它们交叉处的 { $wrong } 应该是 <b>{ $number }</b>。
    }
hint-mend-swap = 涂色的两条线，一条多 { $gap }，一条少 { $gap }。交换 <b>{ $large }</b> 和 <b>{ $small }</b> 就平了。

## 题目和名作

new-puzzle = 出一道新题
level-easy = 简单
level-medium = 中等
level-hard = 困难
level-mistake = 找错误
textbook = 课本题型
textbook-blanks = 填空（幻和未知）
textbook-evens = −18, −16, …, −2
textbook-mixed = 4, 6, 8, −5, −3, −1, 13, 15, 17
textbook-consecutive = 连续九个数，幻和 60
textbook-impossible = 1, 2, 3, 4, 6, 8, 9, 10, 11
textbook-misprint = 印错的答案
textbook-find-x = 求 <i>x</i>
textbook-products = 积相等
textbook-blocked = 有的格子不能放
textbook-ways = 有几种放法？
textbook-given-sum = 每边的和是 20 的三角形
textbook-centre = 中心可以填几？
textbook-largest = 最大的幻和
textbook-star = 用 1 到 10 填五角星？
famous = 名作
lo-shu = 洛书
lo-shu-story = <b>洛书</b>是已知最古老的幻方。传说是一只神龟从洛水里驮出来的。
khajuraho = 克久拉霍
khajuraho-story = 这个幻方刻在印度<b>克久拉霍</b>的耆那教寺庙里。连折断的对角线，和也是 34。
duerer = 丢勒
duerer-story = <b>丢勒</b>把这个幻方刻进了版画《忧郁 I》。最下面一横行藏着年份：15 14。
franklin = 富兰克林
franklin-story = <b>富兰克林</b>闲暇时排出了这个方阵。对角线的和不是 260，但每半个横行的和都是 130。
ramanujan = 拉马努金
ramanujan-story = 最上面一横行是数学家<b>拉马努金</b>的生日：1887 年 12 月 22 日。
sagrada = 圣家堂
sagrada-story = 这个方阵刻在巴塞罗那的<b>圣家堂</b>上。它重复使用 10 和 14，让每条线都是 33。
nauck = 瑙克的两个皇后
nauck-story = 1850 年，<b>瑙克</b>请报纸的读者在这两个皇后之外再添六个。一共有两种放法。

## 分享和保存

link = 链接
link-task = 题目的链接
link-answer = 带上我的答案的链接
format-text = 文本
copy = 复制
copied = 已复制。
copy-by-hand = 这个页面不能使用剪贴板。文字已经选中，请自己复制。
storage-damaged = 保存的内容读不出来：它已损坏，或来自更新的版本。原内容已另行保留。
storage-full = 浏览器的存储空间已满，无法保存。请改为保留链接。

## 读取棋盘

import-text = 棋盘的文字
import-help = 从电子表格、网页或程序里复制棋盘，粘贴到这里；也可以把文件拖进来。
open-file = 打开文件…
use-board = 使用这个棋盘
use-as-task = 锁定，作为题目
transpose = 交换 <i>x</i> 和 <i>y</i>
flip = 上下翻转
file-unread = 这个文件打不开。
file-not-text =
    { $kind ->
        [picture] 这个文件是图片，读不出棋盘。请输入里面的数，或者粘贴文字。
        [spreadsheet] 这个文件是电子表格。请打开它，复制棋盘所在的单元格，再粘贴到这里；也可以另存为 CSV。
        [document] 这个文件是文档。请打开它，复制棋盘的表格，再粘贴到这里。
        [pdf] 这个文件是 PDF。请打开它，复制棋盘再粘贴到这里，或者直接输入。
        [recording] 这个文件是音频或视频。棋盘必须是文字，例如 .txt 或 .csv 文件。
        [archive] 这个文件是压缩包。请先解压，再打开里面的文本或 CSV 文件。
       *[other] 这个文件不是文本。请在制作它的软件里复制棋盘，再粘贴到这里。
    }
encoding = 编码（文字是乱码时可以更换）
read-as =
    { $topic ->
        [queens] 改按皇后棋盘来读
        [figure] 改按数阵图来读
       *[magic] 改按幻方来读
    }
too-long = 太长了。文字或文件的上限是 2 MB。
inexact = 这些数太长了，无法精确计算。每格最多 15 位，分数还要能通分。
not-a-number = “{ $value }”不是一个数。请写成 7、−3、2.5 或 3/4 的样子。
too-many-digits = “{ $value }”太长了。分子和分母最多各 { $limit } 位。
uneven-run = 按相同的间隔接着数，数不到 { $last }。
list-empty = 还没有列出数。可以写成 2, 4, 6 或者 1 到 9。
list-too-long = 列出的数太多了，最多 { $limit } 个。
thousands-or-decimals = “{ $value }”里的逗号可能是千分位，也可能是小数点。请去掉逗号，或者改用小数点。
thousands-or-list = “{ $value }”里的逗号可能是千分位，也可能用来隔开两个数。一个数里面请不要写逗号；列出几个数时，请在逗号后面加空格。
wrong-count = 只列出了 { $count } 个数，可是要填的格子有 { $cells } 个。
wrong-count-exact = 列出了 { $count } 个数，可是这个幻方需要 { $cells } 个。
consecutive-needs-square = 这里不能由幻和定出是哪几个连续的数，请把它们列出来。
scale-uneven = 只有每条线格数相同、而且是求和的时候，这样做才能保持相等。
consecutive-needs-sum = 用连续的数时要给出幻和，才能确定从几开始。
bad-board = 链接里的棋盘读到“{ $value }”时出错了。
bad-board-because = 读不懂链接里的棋盘“{ $value }”。{ $cause }
size-conflict = <i>n</i> 是 { $n }，棋盘却是 { $size } × { $size } 的。
read-nothing = 这段文字里没有找到棋盘。
read-ragged = 第 { $line } 行文字：第 { $row } 横行有 { $count } 格，其他横行却有 { $width } 格。
read-not-square = 从第 { $line } 行文字起：共 { $rows } 横行，每横行 { $width } 格，不是方阵。
read-list-length = 从第 { $line } 行文字起：{ $count } 格排不成方阵。
read-borders-lost = 从第 { $line } 行文字起：格子之间的分隔丢了，数字连在了一起。请在各数之间加上空格。
read-elided = 第 { $line } 行文字：有些格子被“…”省略了。请输出完整的棋盘，再复制一次。
read-bad-cell = 第 { $line } 行文字：“{ $value }”既不是数，也不是表示未填格子的符号。
read-not-whole = 第 { $line } 行文字：“{ $value }”不是整数，表示不了皇后的位置。
read-half-pair = 第 { $line } 行文字：每个皇后都要有 <i>x</i> 和 <i>y</i>，这里缺了一个。
read-comma = 第 { $line } 行文字：“{ $value }”里的符号可能是千分位，也可能是小数点。请不要写千分位。
read-other-piece = 第 { $line } 行文字：“{ $value }”是皇后以外的棋子。
read-which-sign = 第 { $line } 行文字：看不出“{ $value }”是不是皇后。请用 Q 表示皇后。
read-not-queens = 从第 { $line } 行文字起：这些数表示不了皇后。请依次给出每一竖列的 <i>y</i>，或给出 (<i>x</i>, <i>y</i>)。
read-off-board = 第 { $line } 行文字：({ $x }, { $y }) 不在 { $n } × { $n } 的棋盘上。
read-same-square = 第 { $line } 行文字：({ $x }, { $y }) 出现了两次。
note-prose = 略去了说明文字，最早在第 { $line } 行。
note-joined = 分段显示的竖列已左右拼在一起。
note-first-board = 里面有好几个棋盘，取了第一个。
note-padding = 略去了边上的空横行或空竖列。
note-short-rows = 较短的横行，末尾当作未填的格子。
note-size-line = 第 { $line } 行文字里的 { $n } 被当作棋盘的大小。
note-serial-number = 开头的 { $value } 被当作编号，已经略去。
note-labels = 略去了横行或竖列的标号。
note-run-together = 每个字符当作一格。
note-folded = 这串数按每横行 { $n } 格依次排入。
note-sums = 略去了各条线末尾的和。
note-stated-sum = 文字里似乎说每条线的和是 { $sum }，所以题目也这样设定。
note-stated-numbers = 文字里似乎给出了要用的数，所以题目就用这些数：{ $numbers }。
note-decimal-comma = 数里的逗号当作小数点。
note-powers = 乘方已算成结果。
note-zeros = 0 当作未填的格子。
note-blank = “{ $value }”当作未填的格子。
note-queen-sign = “{ $value }”当作皇后。
note-chess = 按国际象棋的记法读入，棋盘是 { $n } × { $n }。
note-pairs = 每一对数当作 (<i>x</i>, <i>y</i>)，棋盘是 { $n } × { $n }，<i>y</i> 从下往上数。
note-list = 这串数被读作 { $n } × { $n } 棋盘上 <i>x</i> = 1, 2, … 时的 <i>y</i>，<i>y</i> 从下往上数。
note-from-zero = 这些数从 0 数起，所以各加了 1。
show-pad = 切换数字键盘和数卡

## 放映

present = 放映
stop-presenting = 退出放映
ask-class = 先提问，再揭晓下一步
beside = 并排比较
beside-none = 只看一种
new-tab = 在新标签页打开

## 分享对话框

tab-link = 链接
tab-embed = 嵌入
tab-qr = 二维码
tab-save = 保存
tab-print = 打印
link-is-local = 现在打开的是本机文件，所以链接只能在这台电脑上用。
public-address = 要让别人也能打开，请填写“纵横”的网址（https://…）
bad-address = 这不是网址。请写成 school.example/zongheng 这样。
code-iframe = 内嵌框架代码（适合教学平台）
code-element = 网页元素代码（适合自己的网页）
element-needs-folder = 单个文件可以用框架嵌入。要用网页元素，得把整个文件夹（包括 zongheng.js）放到网上。
from-step = 从第几步
to-step = 到第几步
autoplay = 自动播放
yes = 是
no = 否
controls = 按钮
controls-full = 全部
controls-player = 仅播放按钮
controls-none = 不显示
readers-language = 跟随读者的语言
qr-too-long = 这个链接太长，做不成二维码。请改为复制链接。
save-svg = 保存为 SVG 图
save-png = 保存为 PNG 图
save-text = 保存下面的文字
save-app = 保存整个程序，离线使用
save-not-huge = 超大棋盘不能在这里保存。用它旁边的“下载”按钮可以存为文本。
save-not-count = 计数结果不是棋盘，不能保存为图片或文本。
save-failed = 保存失败。请检查网络，或在单独的标签页里打开。
tab-slides = 幻灯片
save-gif = 存为 GIF 动图
save-pptx = 存为 PowerPoint 文件
slides-from = 从第几步
slides-to = 到第几步
slides-captions = 带上解说文字
slides-progress = 正在生成文件
slides-cancel = 取消
slides-wait = 正在生成文件，离开“幻灯片”就会取消。
slides-ready = { $name } 已生成。
slides-cancelled = 已取消，没有生成文件。
slides-no-steps = “做题”里的棋盘没有步骤，不能做成幻灯片。
slides-bad-range = 步数要在 { $first } 到 { $last } 之间，小的写在前面。
slides-too-many = 动图或幻灯片最多 { $limit } 步，请少选一些。
guide = 使用说明
guide-view =
    { $view ->
        [watch] 看一种方法怎样一步步完成，每一步都有理由。点棋子或数，可以看到它所在的线。
        [try] 按这种方法自己走每一步，走错了会有提示。
        [play] 自由地摆皇后、填数、解题，也可以粘贴自己的题目。
        [why] 看一种方法为什么可行，或者在哪里行不通。
       *[explore] 浏览全部的解，数一数有多少，或者改动一种方法。
    }
guide-present = 按 F 键放映。方向键或翻页笔每次走一步，空格键自动播放。
guide-share = 把眼前的内容变成链接、图片、幻灯片或练习纸。
guide-course = 一页一页地学，每页都有一件事要做。用上方的箭头翻页。“交作业”会显示你的成绩，并给出发给老师的链接。
guide-offline = 没有网络时
guide-offline-file = 按钮在“分享”的“保存”里。
offline-ways = <b>iPad 或 iPhone：</b>用 Safari 打开本网站，点浏览器的“共享”，再点“添加到主屏幕”。在那里做的题不会被清除。<b>Chromebook 或安卓：</b>在浏览器菜单里选“安装”。<b>其他电脑：</b>把整个程序存成一个文件。
format = 格式
format-csv = CSV
format-latex = LaTeX

## 打印

paper = 纸张
paper-a4 = A4
paper-letter = 美式信纸
sheet-title = 自定标题
print-strip = 分阶段打印这个演示
print-worksheet = 练习纸
print-activity = 活动
worksheet-empty = 这个链接要打开练习纸，但里面没有题目。可以在“分享”的“打印”里出一份。
worksheet-reopen = 再次打开上一份练习纸
level = 难度
puzzle-count = 题数
versions = 版本数
make-worksheet = 生成练习纸
making-puzzles = 正在出题：{ $count } / { $total }
sheet-heading =
    { $part ->
        [key] 答案
       *[questions] 练习
    }
sheet-version = （{ $version } 卷）
key-many = 答案不止一个，这是其中之一。
key-at-least-one = 这是一个答案，可能还有别的。
key-none = <b>此题无解。</b>
key-not-found = 没有找到答案，但不能肯定无解。
title-too-long = 标题太长了，最多 { $limit } 个字。
too-many-puzzles = 这份练习纸太大了，最多 { $limit } 道题，一共不超过 { $cells } 格。
sheet-name = 姓名
sheet-date = 日期
strip-heading =
    { $topic ->
        [figure] { $method }，{ $n } 格
       *[other] { $method }，{ $n } × { $n }
    }
key-no-number = 没能确定唯一的答案。这是一种填法。
strip-phase = <b>{ $name }。</b>
too-many-queens = 这里有 { $count } 个皇后。一个棋盘最多放 { $limit } 个。
too-many-cells = 这段文字里的格子远多于最大的棋盘。上限是 { $limit } × { $limit }。
hint-is-ringed = 提示的位置已经圈出。
how-to-fill = 先选一格，再输入或点选一个数。

## 出故障时。以 loader- 开头的是单行纯文本。

loader-old = 这个浏览器版本太旧，无法运行“纵横”。请换用新版的 Chrome、Edge、Firefox 或 Safari。
loader-retry = 重试
loader-crashed = 抱歉，“纵横”出了故障，已停止运行。你的棋盘还在，点下面的链接就能找回。
loader-restore = 重新打开我的棋盘
storage-other-tab = 另一个标签页保存了不同的棋盘。这里的棋盘不变，按“撤销”可以看到另一个棋盘。
work-resumed = 你之前做过这道题，已恢复你上次的棋盘。
work-restart = 重新开始
work-kept = 这道题重新开始了，你之前做的仍然保留着。
work-resume = 接着上次做
worker-failed = 后台搜索中断了，现在改在页面里继续，会慢一些。内容没有丢失。

## 计数和超大棋盘

too-large-to-count = 棋盘太大，数不完所有的解。上限是 { $limit } 个皇后。
huge-working =
    { $stage ->
        [construct] 正在构造……
        [verify] 正在检查每条线……
       *[save] 正在生成文件……
    }
huge-built = 排好并检查整个 <b>{ $size } × { $size }</b> 的棋盘，用了 { $millis } 毫秒。
huge-fails =
    { $topic ->
        [queens] <b>行不通：</b>有皇后冲突。
       *[magic] <b>不是幻方：</b>有些线的和不是 { $sum }。
    }
huge-no-memory = 这台设备的内存不够用了。请试试小一些的棋盘。
huge-picture = 整个棋盘的图。拖动或按方向键可以移动，按 + 和 − 可以缩放。
huge-hint = 继续放大，就能看清每一格。
huge-zoom-in = 放大
huge-zoom-out = 缩小
huge-zoom-all = 看全图
huge-zoom-cells = 看单格
huge-download = 下载
huge-centre = 正中间：{ $cell }

## 回溯法

backtrack-name = 回溯法（搜索）
backtrack-rule-place = <b>重复：</b>在下一竖列没试过的安全格中，选最下面的
backtrack-rule-dead-end = <b>如果</b>没有安全格：死路，拿回一个皇后
backtrack-rule-back = <b>如果</b>全都试过了：拿回一个皇后
backtrack-rule-solved = <b>如果</b>放满了：记下这个解，拿回一个皇后
backtrack-phase = 第一个皇后在 { $queen }
backtrack-intro = 这次不用公式。从左到右，每一竖列都<b>先试最下面的安全格</b>。走不通，就拿回一个皇后。
backtrack-place = 第 { $x } 竖列没试过的安全格中，最下面的是 <b>{ $queen }</b>。
backtrack-dead-end = 试试 <b>{ $queen }</b>。这下第 { $next } 竖列全被划掉了：<b>死路</b>。
backtrack-solved = <b>{ $queen }</b> 是安全的，而且第 { $x } 竖列就是最后一竖列。
backtrack-back =
    { $why ->
        [solved] 为了找下一个解，拿回 <b>{ $queen }</b> 的皇后。
        [blocked] 第 { $next } 竖列没有安全格，所以拿回 <b>{ $queen }</b> 的皇后。
       *[tried] 第 { $next } 竖列能试的都试过了，所以 <b>{ $queen }</b> 的皇后也要拿回。
    }
backtrack-exhausted = 全都试过了。一共找到 <b>{ $solutions }</b> 个解，放了 { $count } 次皇后。
backtrack-cut-off = 放了 { $count } 次之后，<b>演示到此为止</b>。搜索还没有结束，只是太长，记不下了。
search-too-long = 在 { $n } × { $n } 上用回溯法太费时间，已经中止。构造法不需要搜索。
search-tree = 试过的横行，每层对应一个竖列。方框是死路。
search-count = 已放 <b>{ $count }</b> 次。用公式只要 <b>{ $n }</b> 次。
search-solved = <b>第 { $solution } 个解</b>，放了 <b>{ $count }</b> 次。用公式只要 <b>{ $n }</b> 次。
next-solution = 下一个解
try-take-back = 该拿回哪个皇后？

## “为什么”和“探索”

view-why = 为什么
view-explore = 探索
lesson = 活动
details = 图表和按钮
less = 减一
more = 加一
next-lesson = 下一个：{ $lesson }
lesson-resized = “{ $lesson }”不能用 <i>n</i> = { $was }，现在显示的是 <i>n</i> = { $n }。
see-why = 看看为什么
try-every-size = 试遍各种大小
open-in-play = 拿去做题
as-usual = 通常的做法
working = { $working }
one-and-other = { $one }，{ $other }
one-then-other = { $one }，{ $other }
tap-another = 点别的数，也拆开看看。
tap-for-partner = { $pair }。点别的数试试。
no-partner = { $number } 在正中间，没有数和它配对，只算一次。它正好是 { $pair } 的一半。
tap-for-lines = 点一格，看它所在的横行和竖列。
line-name =
    { $line ->
        [row] 横行 { $index }
        [column] 竖列 { $index }
        [falling] ↘︎
       *[rising] ↗︎
    }
no-proof = 这里暂时还没有“{ $method }”的证明。
lesson-proof = 为什么可行
lesson-diagonals = 给斜线起名字
lesson-sweep = 在哪里行不通
lesson-conjecture = 提出猜想
lesson-cover = 覆盖所有大小
lesson-two-and-three = 2 和 3 为什么不行
lesson-line-sum = 幻和是多少
lesson-order-two = 为什么没有 2 阶
lesson-centre = 3 阶的中心
lesson-every-order = 从 3 阶起都有幻方
lesson-meet = 用皇后拼幻方
lesson-gallery = 全部的解
lesson-filter = 放皇后，看还剩几个解
lesson-count = 数一数
lesson-huge = 超大棋盘
lesson-walk = 改一改罗伯法
lesson-exchange = 改一改对调法
lesson-borders = 6 阶的外圈
lesson-path = 路线和热力图

## 为什么：皇后

diagonals-sum = 每格写着它的 <m>x + y</m>。向右一格、向下一格，<i>x</i> 多 1，<i>y</i> 少 1，所以整条斜线都是 <b><m>x + y = { $sum }</m></b>。
diagonals-difference = 现在每格写着 <m>x − y</m>。向右一格、向上一格，<i>x</i> 和 <i>y</i> 都多 1，所以整条斜线都是 <b><m>x − y = { $difference }</m></b>。
diagonals-both = 每条斜线都有自己的号码。两个皇后的和相同或差相同，<b>就在同一斜线上，反过来也对</b>。
diagonals-values = 拖动皇后看看。在 <b>{ $queen }</b>：{ $sum }，{ $difference }。
fold-width = 每排几个
sweep-key =
    { $topic ->
        [queens] ✓ 可行。✕ 不行，后面标出重复的量：<i>y</i>；+ 表示 <m>x + y</m>；− 表示 <m>x − y</m>。
       *[magic] ✓ 可行。✕ 不行，后面标出哪里的和不对：– 横行，| 竖列，/ 对角线。
    }
sweep-key-gaps = { $key }划掉的排不出来。
fault-y = <i>y</i> 重复
fault-sum = <m>x + y</m> 重复
fault-difference = <m>x − y</m> 重复
fault-rows = 横行的和不对
fault-columns = 竖列的和不对
fault-diagonals = 对角线的和不对
fault-missing = 少了数
sweep-table = { $method }，n = { $sizes }
sweep-result = 结果
sweep-cause = 原因
sweep-outcome =
    { $outcome ->
        [works] 可行
        [fails] 不行
       *[absent] 没有结果
    }
sweep-tile =
    { $outcome ->
        [works] { $n }：可行
        [fails] { $n }：不行，{ $cause }
       *[absent] { $n }：没有结果
    }
sweep-intro = 我们用“{ $method }”试了从 { $first } 到 { $last } 的每种大小。调整<b>“每排几个”</b>，让 ✕ 上下对齐。
sweep-never-fails = 我们用“{ $method }”试了从 { $first } 到 { $last } 的每种大小，一次也没排错。
sweep-never-works = 我们用“{ $method }”试了从 { $first } 到 { $last } 的每种大小，没有一种可行。点一个看看为什么。
sweep-keep-folding = ✕ 还没有对齐。
sweep-fails = 在 <b>{ $n } × { $n }</b> 上行不通：{ $cause }。
sweep-works = 在 <b>{ $n } × { $n }</b> 上可行。
sweep-lined-up = <b>对齐了！</b>✕ 的上下都没有 ✓。
watch-clash =
    { $topic ->
        [queens] 看看哪里冲突
       *[magic] 看看哪里不对
    }
sweep-pattern = 上下对齐的数，除以 { $period } 的余数相同。行不通的余数是：<b>{ $remainders }</b>。
sweep-remainder = <m>{ $n } ÷ { $period }</m> 余 { $remainder }。
sweep-repair = 补救的办法：给行不通的余数各配一种方法。{ $n } × { $n } 用的是<b>“{ $method }”</b>。
sweep-no-repair = 在 { $n } × { $n } 上，“{ $method }”不用补救。行不通的余数各有别的方法，<b>点 { $failing }</b> 看看。
sweep-repaired = 现在每种大小都可行了。
number-lines = 每一段的 { $measure }
number-lines-run = 段
number-lines-remainders = 每一段的 { $measure }。除以 3：● 余 0，■ 余 1，▲ 余 2。
proof-diagonals-left = 只剩下斜线要检查了。
proof-no-repeat = { $measure } 没有重复。
proof-repeats = <b>问题就在这里：</b>两个皇后都满足 <m>{ $measure } = { $value }</m>。
proof-sizes = <m>n ÷ 6</m> 余 <b>{ $remainders }</b> 时可行；{ $n } 除以 6 余 { $remainder }。
line-proof-rows =
    { $parity ->
        [even] 皇后排成笔直的两段。第 ① 段占偶数横行，第 ② 段占奇数横行，所以<b>横行不会重复</b>。
       *[odd] 皇后排成笔直的两段。第 ① 段占奇数横行，第 ② 段占偶数横行，所以<b>横行不会重复</b>。
    }
line-proof-differences = 每次右一上二，<m>x − y</m> 就<b>减少 1</b>。第 ① 段从 { $high } 降到 { $low }，第 ② 段从 { $next_high } 降到 { $next_low }。
line-proof-sums = 每次右一上二，<m>x + y</m> 就<b>增加 3</b>。所以同一段里的和，除以 3 的余数都一样。
line-proof-remainders = 第 ① 段余 <b>{ $one }</b>，第 ② 段余 <b>{ $other }</b>。
line-proof-drop =
    { $is_multiple ->
        [yes] 绕回来时，和要减去 { $drop }。减去的数<b>是 3 的倍数</b>，余数不变，两段就撞上了。
       *[no] 绕回来时，和要减去 { $drop }。减去的数<b>不是 3 的倍数</b>，余数变了，两段的和不可能相同。
    }
line-proof-any-size =
    { $parity ->
        [even] 每次绕回都减去一个奇数：边长，或者边长加 1。<b>它是 3 的倍数时</b>两段才会相撞，每隔 6 个大小重复一次。
       *[odd] 边长是奇数时，绕回要减去边长，<b>它是 3 的倍数</b>就会失败。边长是偶数时，总有两个皇后站在对角上。每隔 6 个大小重复一次。
    }
mirror-proof-rows =
    { $parity ->
        [even] 皇后排成笔直的 { $runs } 段。左半边占偶数横行，右半边占奇数横行，所以<b>横行不会重复</b>。
       *[odd] 皇后排成笔直的 { $runs } 段。左半边占奇数横行，右半边占偶数横行，所以<b>横行不会重复</b>。
    }
mirror-proof-sums = 每次右一下二，<m>x + y</m> 就<b>减少 1</b>。所以每一段的和是一小串连续的数。
mirror-proof-bands = 看数轴上的几道隔栏。不管棋盘多大，每一段的和都<b>待在自己的那一栏里</b>，所以两段不会有相同的和。
mirror-proof-fences = 隔栏分别在 { $n } 的一半加 2、{ $n } 和 { $n } 的一倍半处。
mirror-proof-differences = 每次右一下二，<m>x − y</m> 就<b>增加 3</b>。所以同一段里的差，除以 3 的余数都一样。
mirror-proof-remainders = 各段的余数是 <b>{ $remainders }</b>。
mirror-proof-signs = 第一段和最后一段的余数各不相同。中间两段余数相同，但一段都<b>小于 0</b>，另一段都<b>大于 0</b>。
mirror-proof-differ = 两段的<b>余数不同</b>，所以差不可能相同。
mirror-proof-same = { $n } 是 3 的倍数，各段的<b>余数都一样</b>，没法靠余数把它们分开。
mirror-proof-any-size =
    { $runs ->
        [2] 这里不用绕回。棋盘再大些，每绕回一次，差就改变一个边长，余数也跟着变，<b>除非边长是 3 的倍数</b>。
       *[other] 不管棋盘多大，每绕回一次，差就改变一个边长，余数也跟着变，<b>除非边长是 3 的倍数</b>。
    }
corner-proof-smaller = 去掉角上的皇后，剩下的就是 <b>{ $side } × { $side }</b> 上的中心对称法。
corner-proof-inner =
    { $works ->
        [yes] 中心对称法在 { $side } × { $side } 上可行。
       *[no] <b>问题就在这里：</b>中心对称法在 { $side } × { $side } 上行不通。
    }
corner-proof-free = 这条对角线上 <m>x − y = 0</m>。中心对称法可行时，每段的差要么除以 3 不余 0，要么全正或全负，所以<b>对角线是空的</b>。
corner-proof-on-diagonal = 这条对角线上有 <b>{ $count }</b> 个皇后。
corner-proof-last = 最后一个皇后在 { $queen }，占的是新的横行、新的竖列和这条对角线。和为 { $sum } 的也只有这一格。
corner-proof-any-size = 在小一号的棋盘上，<b>中心对称法可行，添角法就可行</b>；否则就不行。
cases-intro = <b>{ $n } × { $n }</b> 的棋盘放得下 { $n } 个互不攻击的皇后吗？每一竖列都得有一个，把第一个的<b>每个位置</b>都试一遍。
cases-case =
    { $count ->
        [1] 第一个皇后在 <b>{ $first }</b>，第 { $column } 竖列就每格都受到攻击。
       *[other] 第一个皇后在 <b>{ $first }</b>，第二个只能放在 { $last }，这样第 { $column } 竖列每格都受到攻击。
    }
cases-progress = 第 { $case } 种情况（共 { $cases } 种）：死路。
cases-done = 第 { $case } 种情况（共 { $cases } 种）：死路。<b>{ $n } × { $n } 没有解。</b>
search-proof-safe = 回溯法只跳过受攻击的格子和试过的格子，所以它<b>不会漏掉</b>解，也不会得出错误的答案。
search-proof-first = 这是它遇到的第一条死路。
search-proof-cost =
    { $found ->
        [at-once] 这次运气好：放了 <b>{ $count }</b> 次皇后，没有遇到死路。换个大小，就要多花时间了。
        [after-one] 代价是时间。为了找到这个解，它放了 <b>{ $count }</b> 次皇后，遇到 <b>1</b> 条死路。
        [yes] 代价是时间。为了找到这个解，它放了 <b>{ $count }</b> 次皇后，遇到 <b>{ $dead_ends }</b> 条死路。
       *[no] 代价是时间。放了 <b>{ $count }</b> 次皇后，遇到 <b>{ $dead_ends }</b> 条死路，还是没找到解，我们只好叫停。
    }

## 为什么：幻方

sum-pairs = 这个方阵里是 1 到 { $last }。第一个配最后一个，第二个配倒数第二个……<b>每一对的和都是 { $pair }。</b>
sum-total = 所以平均每个数是 { $pair } 的一半。{ $last } 个数合起来是 <m>{ $last } × { $pair } ÷ 2 = <b>{ $total }</b></m>。
sum-share = 不管怎么排，{ $n } 个横行加起来都是这个总和。要一样多，每个横行就是 <m>{ $total } ÷ { $n } = <b>{ $sum }</b></m>。
sum-formula = <i>n</i> 阶的幻和：<b><m>n × (n² + 1) ÷ 2</m></b>
arrangement = 第几种排法
two-try = 1、2、3、4 一共只有 <b>{ $count }</b> 种排法。有没有一种是幻方？<b>按 +</b> 看下一种。
two-lines = 任取四个数。上面横行的和必须等于左边竖列的和：<b><m>a + b = a + c</m></b>。
two-same = 两边都有 a，所以 <b><m>b = c</m></b>。可是幻方里的数不能相同。
two-none = <b>没有 2 阶幻方。</b>
centre-first = 经过中心的线有四条，每条的和都是 { $sum }。先加第一条，每格的圆点表示它<b>算了几次</b>。
centre-next = 现在有 { $count } 条和为 { $sum } 的线。每添一条，就算上两个新格子，<b>中心也再算一次</b>。
centre-count = 所以四条线把每个数都算了一次，合起来是 { $all }，中心还<b>多算了 { $extra } 次</b>。
centre-equation = <m>{ $all } + { $extra } × 中心 = { $total }</m>
centre-answer = <m>{ $total } − { $all } = { $rest }</m>，正好是中心数的 { $extra } 倍。所以中心是 <m>{ $rest } ÷ { $extra } = <b>{ $centre }</b></m>。
centre-always = 用 1 到 9 来填，中心一定是 <b>{ $centre }</b>。
orders-by-four = 各个阶数，四个一排。点一个看看。
orders-intro = 每一阶都有幻方吗？按 <m>n ÷ 4</m> 的余数给阶数分类。这里 <m>{ $n } ÷ 4</m> 余 <b>{ $remainder }</b>。
orders-kind =
    { $kind ->
        [odd] 余 1 或余 3 是<b>奇数阶</b>，比如 { $n } 阶，都可以用“{ $method }”。
        [four] 余 0 就是 4 的倍数，叫<b>双偶数阶</b>，比如 { $n } 阶，都可以用“{ $method }”。
       *[two] 剩下余 2 的是<b>单偶数阶</b>，比如 { $n } 阶。从 6 阶起都可以用“{ $method }”。
    }
orders-all = 再没有别的余数了。所以<b>从 3 阶起，每一阶</b>都有幻方。{ $n } 阶用“{ $method }”。
layer-high = 第一个编号
layer-low = 第二个编号
layers-split = 把 { $number } 减 1，再除以 { $n }：商 <b>{ $high }</b>，余 <b>{ $low }</b>。每格都这样做，就得到商和余数<b>两层</b>。
layers-same-high = { $numbers } 在“商”这一层都是 <b>{ $digit }</b>。它们排成一条斜线，出界就绕回来。
layers-same-low = { $numbers } 在“余数”这一层都是 <b>{ $digit }</b>。从一个到下一个，每次的跳法都一样。
layers-spread =
    { $missed ->
        [0] 它们在每一横行、每一竖列都正好出现<b>一次</b>。
       *[other] <b>问题就在这里：</b>它们漏掉了 { $missed } 个横行或竖列。
    }
layers-line =
    { $line ->
        [row] 所以在两层里，每一横行都是 <b>0 到 { $last } 各一个</b>。不管顺序怎样，和都是 { $fair }。
        [column] 这一竖列也是每个数各一个：商的和是 { $high }，余数的和是 { $low }。
       *[other] 在两层里，这条对角线也是每个数各一个。
    }
layers-balanced = 这条线上有重复的数，但平均数正好是中间的 { $middle }：{ $high }，{ $low }。
layers-uneven = 这条线上每一层的和本该是 { $fair }，结果却是 { $high } 和 { $low }。
layers-sum = 两层合起来：<m>{ $n } × { $high } + { $low } + { $n } = <b>{ $sum }</b></m>
layers-any-order =
    { $parity ->
        [odd] <b>两层里每条线的和都相等，合起来就是幻方。</b>只要是奇数阶，这样跳都能走遍所有横行和竖列。
       *[even] 偶数阶时，每次跳 2 个横行，只能走到<b>一半的横行</b>。有一层各条线的和不相等，方阵也就不是幻方。
    }
ledger = 每条线的和与 { $sum } 相差多少（+ 是多，− 是少）
ledger-start = 交换之前
ledger-now = <b>现在</b>
swaps-partners = 先按顺序写。隔着中心相对的两数是<b>一对</b>，和为 { $total }。一条对角线上有 { $half } 对，所以和已经是 { $sum }。
swaps-rows = 这两个对称的横行，一个少 { $owed }，一个多 { $owed }。每换一次能匀过去 { $gap }，所以要换 <m>{ $owed } ÷ { $gap } = <b>{ $half } 次</b></m>。
swaps-columns = 对称的两个竖列，一个少 { $owed }，一个多 { $owed }。每换一次能匀过去 { $gap }，所以也要<b>换 { $half } 次</b>。
swaps-half = 一对数互换，横行和竖列同时各算一次。每一横行、竖列的 { $n } 格里正好<b>换了 { $count } 格</b>，不多不少。
swaps-centre = 一对数互换，横行和竖列同时各算一次。它们各要换 { $half } 次，现在<b>换了 { $count } 次</b>，还差一次。
swaps-top-bottom = 再各上下对调一次，<b>横行的和就对了</b>。换的数还在原来的竖列里，所以竖列的和不变。
swaps-left-right = 再各左右对调一次，<b>竖列的和也对了</b>，横行的和不变。这两种对调都不碰对角线。
quarters-columns = A、B、C、D 是同一个幻方，分别加了 0、{ $quarter }、{ $two }、{ $three }。<m>A + D</m> 和 <m>C + B</m> 加得一样多，所以<b>竖列已经对了</b>。
quarters-rows = 可是上半每一横行<b>少 { $owed }</b>，下半每一横行正好多出这么多。上下交换能补上差额，又不影响竖列的和。
quarters-left = 左边每换一次，上面的横行就多 { $each }。它原来少 { $owed }，现在得到 <m>{ $count } × { $each } = <b>{ $gain }</b></m>。
quarters-right = 这下补过头了。右边每换一次就还回去 { $each }，一共还 <m>{ $count } × { $each } = <b>{ $gain }</b></m>，横行的和就对了。
quarters-diagonals =
    { $right ->
        [0] 这条对角线原来少 { $owed }。<b>中间横行错开一格</b>，它在左边就换了 { $count } 次，正好补上 { $left }。另一条对角线正好少掉这么多。
       *[other] 这条对角线原来少 { $owed }。<b>中间横行错开一格</b>，它在左边换了 { $count } 次，在右边也补上了 { $right }：<m>{ $left } + { $right } = <b>{ $owed }</b></m>。另一条对角线正好少掉这么多。
    }
lux-blocks = 第几块
lux-places = 块里第几个
lux-table = 各字母的小块里，两格的和与 { $fair } 相差多少（+ 是多，− 是少）
lux-proof-split = 每一块里是连续的四个数。{ $number } 是<b>第 { $block } 块</b>里的<b>第 { $place } 个</b>。整个方阵就分成了两层。
lux-proof-blocks = 各块是按 { $half } 阶的罗伯法排的，所以<b>第一层已经是幻方</b>。
lux-proof-rest = 只剩块里的 1 到 4 要检查了。
lux-proof-rows = 每一块里，横着的两格不是 1 和 4，就是 2 和 3，和都是 5。所以<b>各横行得到的一样多</b>。
lux-proof-columns =
    { $letters ->
        [2] L 让竖列的和偏差 1，U 让它反方向偏差 2。所以两个 L 和一个 U <b>正好抵消</b>。
       *[other] L 让竖列的和偏差 1，X 反方向偏 1，U 反方向偏 2。L 比 X 多两个，再加一个 U，<b>正好抵消</b>。
    }
lux-proof-falling = 对角线上只有一个 U 还不够。<b>把中心的 L 换成 U</b>，就有了两个 U，正好抵消。
lux-proof-rising = 另一条对角线经过同样的字母，只是正负全都反过来。
lux-proof-done = 在两层里，每条线得到的都一样多，所以<b>合起来是幻方</b>。
border-proof-core = 内芯是一个 { $core } 阶幻方，每个数都加了 { $raise }。它每条线的和都是 <b>{ $inner }</b>。
border-proof-lack = 每条线还差 <m>{ $sum } − { $inner } = <b>{ $total }</b></m>。
border-proof-partners = 所以在这些线的两端，外圈放上<b>一对补数</b>：<m>{ $one } + { $other } = { $total }</m>。点外圈别的格子试试。
border-proof-top = 还剩四条边。上边的数<b>大小搭配</b>，正好凑成 { $sum }。
border-proof-left = 左边也同样搭配，凑成 { $sum }。
border-proof-bottom = 下边都是上边的补数，所以和<b>自然</b>是 <m>{ $n } × { $total } − { $sum } = <b>{ $sum }</b></m>。右边也一样。
border-proof-done = 每条线都对了。这个新幻方又可以<b>当作内芯，再镶一圈</b>。
meet-digit = 往上移
meet-one = 每次右一上二，放一个皇后，出了上边就绕回来。按<b>“往上移”</b>旁边的 +，让它们一起上移。
meet-stack = 这样得到的 { $n } 组皇后正好<b>铺满棋盘</b>，互不重叠。给每格标上那一组的编号，从 0 到 { $last }。
meet-other = 改成右一<b>下二</b>，再做一遍。每格就有了第二个编号。
meet-solutions = { $n } 组里有 <b>{ $good } 组</b>是皇后问题的解。
meet-combine = 把每格的两个编号合成一个数：<m>{ $n } × { $high } + { $low } + 1 = <b>{ $number }</b></m>。一条线如果每组各经过一格，每个编号就各出现一次。
meet-works = 连<b>折断的对角线</b>上编号也不重复，所以 { $all } 条的和全是 { $sum }。只要 <i>n</i> 是奇数，又不是 3 的倍数，都是这样。
meet-fails = <b>{ $n } 是 3 的倍数</b>，<m>y = 2x</m> 行不通也是因为 3。斜线上编号重复了：连折断的在内，{ $all } 条对角线有 { $wrong } 条的和不是 { $sum }。
meet-sums = 涂色的和：<b>{ $one }</b>。框出的和：<b>{ $other }</b>。任选一格看看。

## 探索

gallery-counts = 共 <b>{ $total }</b> 个解，分成 <b>{ $classes }</b> 类。
gallery-classes = 每排是一类，由同一个解旋转、翻转得到
gallery-left = 符合条件的
gallery-methods = 各种方法的结果
gallery-constructed = 这个大小的解太多，没法全列出来。这是<b>“{ $method }”</b>得到的那一个。
gallery-too-many = 多得列不完。
gallery-published = 文献记载：共 <b>{ $count }</b> 个。
gallery-published-classes = 文献记载：旋转、翻转后相同的算一个，共 <b>{ $count }</b> 个。
gallery-order-three = 共 <b>{ $total }</b> 个；旋转、翻转后相同的算一个，就只有 <b>{ $classes }</b> 个。
class-number = <b>第 { $class } 类。</b>
class-member = 第 { $class } 类，变换 { $turn } 次
class-find = 查某种方法的解在哪一类…
class-of-method = “{ $method }”：第 { $class } 类
class-of-size = 只有 { $size } 个解：第 { $class } 类
turns-start = 一个解旋转或翻转之后还是解，这样得到的八个图形算作<b>一类</b>。按播放键看看。
turns-start-symmetric =
    { $size ->
        [4] 一个解旋转、翻转得到的算一类。这个解<b>转半圈</b>还是原样，所以八种变换只得到 { $size } 个图形。
        [2] 一个解旋转、翻转得到的算一类。这个解<b>转四分之一圈</b>还是原样，所以八种变换只得到 { $size } 个图形。
       *[other] 不管怎么旋转、翻转，这个解都不变。
    }
turns-new =
    { $kind ->
        [flip] 左右<b>翻转</b>：第 { $new } 个图形，共 { $size } 个。
       *[turn] 顺时针<b>转四分之一圈</b>：第 { $new } 个图形，共 { $size } 个。
    }
turns-again =
    { $kind ->
        [flip] 翻转了，可是<b>没有新图形</b>：和第 { $twin } 步一模一样。
       *[turn] 又转了四分之一圈，可是<b>没有新图形</b>：和第 { $twin } 步一模一样。
    }
filter-intro = 每格的数表示<b>有几个解</b>在这里放了皇后，最少 { $least } 个，最多 { $most } 个。点一格，放上皇后。
filter-intro-even = 格子里的数表示<b>有几个解</b>在这里放了皇后，这个棋盘上都是 { $count }。点一格，放上皇后。
filter-intro-gaps = 格子里的数表示<b>有几个解</b>在这里放了皇后。空格没有解用到。点一格，放上皇后。
filter-more = 现在只统计<b>包含你放的皇后</b>的解。可以再放一个，也可以点皇后把它拿走。
filter-none = <b>没有一个解</b>同时包含这些皇后。点一个皇后把它拿走。
filter-picked = 这是符合条件的<b>第 { $number } 个</b>解。退回上一步可以改你的皇后。
filter-left = { $total } 个解里有 <b>{ $count }</b> 个符合。
solution-number = 第 { $number } 个解
square-number = 第 { $number } 个幻方
any-property = 所有幻方
four-intro = 这是<b>第 { $number } 个</b>。点一格，定下它的数，看看还有几个幻方符合。
four-choose = 给这一格<b>任选一个数</b>。只留下这一格是这个数的幻方，旋转或翻转后符合的也算。
four-none = <b>没有符合的幻方。</b>点一格，改改它的数。
four-left = { $total } 个里有 <b>{ $count }</b> 个符合（旋转、翻转后相同的算一个）。
walk-intro = 改改走法，或者<b>点一格</b>从那里出发。
walk-starts =
    { $count ->
        [0] 这样走，从哪里出发都得不到幻方。
       *[other] 从圈出的格子出发能得到幻方，一共 { $count } 格。
    }
walk-right = 每步：向右
walk-up = 每步：向上
walk-break-right = 被挡时：向右
walk-break-down = 被挡时：向下
walk-stuck = <b>走不下去了：</b>两种走法都被挡住，{ $number } 没地方放。
walk-watch = 一步步看
walk-sweep = 试遍各阶
presets = 现成的例子…
preset-other-classes = 文献例子：另选两条斜线
preset-odd-even = 文献例子：奇数在上
preset-odd-even-mirrored = 文献例子：奇数在上，换边
exchange-start = 起始方阵
start-in-order = 起始：按顺序
start-odd-even = 起始：奇数在上，偶数在下
exchange-vertical = 上下对调的斜线
exchange-horizontal = 左右对调的斜线
exchange-intro = 标 × 的格子穿过中心对调。选一选哪条斜线 ↕︎ 对调、哪条 ↔︎ 对调；<b>点带箭头的格子</b>，可以改到对称的一边去换。
exchange-overlap = 现在有些格子<b>换了两次</b>。请选两条不同的斜线，编号都不小于 { $k }，就能避免。
exchange-before = 这是<b>对调之前</b>的方阵。在左上区里，每种对调都沿着斜线排列。
exchange-classes = 0 号斜线是对角线，1 号在它右边一格，依此类推。
borders-intro = 不计旋转、翻转和每条边上的顺序，共有 <b>{ $count } 种外圈</b>，配哪个内芯都行。选一种，或者点外圈的格子来改。
borders-by-hand = 给标出的格子选一个数。它的<b>补数</b>会自动放到对面，所以只有四条边可能出错。
borders-blanks = 还要放 <b>{ $blanks }</b> 对。每条边要凑成 { $sum }。
borders-all = 全部 { $count } 种外圈
borders-empty = 自己填
borders-core = 换个内芯
borders-preset = 文献例子
border-number = 第 { $number } 种外圈
show-path = 画出 1、2、3……的路线
show-heat = 热力图
path-intro = 从圆圈出发，1 连到 2，再连到 3，一直连到 { $last }。从这条<b>路线</b>能看出这种方法是怎么走的。
heat-intro = <b>热力图</b>里，数越大，颜色越浓。在幻方里，每条线的浓淡都是平衡的。
path-anywhere = 用 ☰ 菜单可以把它画在<b>任何方阵</b>上，你自己填的也行。
count-intro = 你的设备正在找出<b>全部</b>的解。试试再大一号，再大一号……到多大你就等不及了？
huge-intro =
    { $topic ->
        [queens] 用公式，<b>每个皇后只要一步</b>，检查也一样快。所以时间只和 <i>n</i> 成正比。
       *[magic] 按规则写，<b>每个数只要一两步</b>，检查也一样快。所以时间只和格子数成正比。
    }
huge-intro-search = 搜索时，<b>每个皇后可能要试很多次</b>，棋盘一大就只好叫停。换成公式比比看。
huge-instead = 在“探索”里可以不看步骤，直接把它构造出来。
count-running = 正在数 <b>{ $n } × { $n }</b> 的解……
count-stopped = 停在了 { $n } × { $n }。
count-on = 继续
count-result = { $n } × { $n } 共有 <b>{ $total }</b> 个解，分成 <b>{ $unique }</b> 类。
count-left = 这个大小大约还要 { $seconds } 秒。
count-time =
    { $workers ->
        [1] 用了 { $millis } 毫秒。
       *[other] { $workers } 个处理器核心一起算，用了 { $millis } 毫秒。
    }
count-chart = ● 本机数出的解　▲ 工作量：两半棋盘比对的次数　○ 文献记载的解数。每往上一条横线，数值乘 1000。
count-table = 每个 <i>n</i> 的结果
count-published = 文献记载的解数，这台设备远远算不到
count-solutions = 解数
count-classes = 类数
count-effort = 工作量
choose-number = 选一个数
gallery-of-order = 看全部 { $n } 阶幻方
method-and-size = 方法和大小
print-task = 这道题和它的答案
layer-quotient = 商
layer-left = 余数
count-next = 再大一号

## 算式

syntax-unknown-word = 无法识别“{ $value }”。可以用的字母是 { $letters }。
syntax-parity = 无法识别“{ $value }”。偶数请写成 <m>x mod 2 = 0</m>，奇数写成 <m>x mod 2 = 1</m>。
syntax-unknown-sign = 这里不能用“{ $value }”这个符号。
syntax-not-a-number = “{ $value }”不是一个数。
syntax-too-long = 太长了，最多 { $limit } 个字符。
syntax-too-deep = 括号最多嵌套 { $limit } 层。
syntax-unopened = 这个右括号没有配对的左括号。
syntax-unclosed = 这个左括号没有配对的右括号。
syntax-missing-sign = { $value } 前面少了 +、× 这样的运算符号。
syntax-missing-value = 这里少了一个数或字母。
syntax-unexpected = “{ $value }”不能放在这里。
syntax-not-a-value = 这是在比较大小，可这里需要一个数。
syntax-no-comparison = 条件要比较两个量，比如 <m>x ≤ n/2</m>。
arithmetic-letter = 有字母没有值
arithmetic-zero = 除数是 0
arithmetic-modulo = mod 两边必须是整数，且除数大于 0
arithmetic-power = 指数不是整数
arithmetic-large = 数太大，算不准了

## 自己的规则

own-name = 我自己的规则
own-rule-work-out = 把每一竖列的 <i>x</i> 代入规则，算出 <i>y</i>。
own-rule-wrap = 出了棋盘，就减去或加上 <i>n</i>，直到回到棋盘上。
own-intro = 每一竖列要放一个皇后。我们在 { $n } × { $n } 的棋盘上按 <b>{ $rule }</b> 来放。
own-intro-pieces = { $n } × { $n } 的棋盘，每一竖列要放一个皇后。规则分 { $count } 段，对每个 <i>x</i>，用<b>第一个符合条件的</b>那一段。
own-place = { $working }，所以皇后放在 <b>{ $queen }</b>。
own-below = { $working }，低于棋盘的下边界。加上 { $drop }，皇后绕回到 <b>{ $queen }</b>。
slip-own-formula = 把 <m>x = { $x }</m> 代入 { $clause }。
slip-own-wrap = 把 <m>x = { $x }</m> 代入 { $clause }。结果出了棋盘，要减去或加上 { $n }，直到回到棋盘上。
own-text = 规则
own-keys = 输入规则的按键
own-new-piece = 加一段
own-open = 现成规则
own-straight = 一条直线
own-edit = 改成我自己的规则
own-start = 起点高度
own-step = 每步向上
own-tap = 也可以点棋盘：第 1 竖列定起点，第 2 竖列定每步向上几格。
own-read-as = 程序理解为：{ $rule }
own-last-good = 这里显示的还是上一条能用的规则：{ $rule }
own-no-y = 规则的每一段都要以 <m>y =</m> 开头，比如 <m>y = 3x</m>。
own-y-on-right = 这里只能用 <i>x</i> 和 <i>n</i>。要写新的一段，请换行或用“;”隔开。
own-too-many-clauses = 一条规则最多分 { $limit } 段。
own-too-heavy = 棋盘这么大，这条规则算得太久了。它大约能算到 <m>n = { $limit }</m>。
own-no-value = 在 { $n } × { $n } 上，<b><m>x = { $x }</m></b> 时算不出 <i>y</i>：{ $cause }。
own-not-whole = 在 { $n } × { $n } 上，<b><m>x = { $x }</m></b> 时算出 <m>y =</m> { $value }，不是整数。
own-no-clause = 在 { $n } × { $n } 上，<b><m>x = { $x }</m></b> 不符合任何一段的条件。请加一段不带“if”的。
own-no-proof =
    { $topic ->
        [queens] 只有 <m>y = 3x + 1</m> 这样系数固定的直线才有现成的证明。这条规则请先试遍各种大小，再自己找找原因。
       *[magic] 自己定的走法没有现成的证明。请先试遍各阶，再自己找找原因。
    }
straight-wrap = 皇后沿着 <b>{ $line }</b> 放，出界就绕回。绕回只是加上或减去 { $n }，所以<b>除以 { $n } 的余数</b>不变。
straight-plan = 余数不同的数，一定不相等。
straight-step = 不算绕回，每过一个竖列，{ $measure } 变化 <b>{ $size }</b>。要在 <i>d</i> 个竖列之后重复，<m>{ $size } ×</m> <i>d</i> 就得是 { $n } 的倍数。
straight-coprime = { $size } 和 { $n } <b>互质</b>，所以 <i>d</i> 至少是 { $n }。可没有两个竖列相距这么远。
straight-shared = { $size } 和 { $n } <b>有公因数 { $factor }</b>，所以 <i>d</i> = { $distance } 时余数就会重复。
straight-lucky = 余数重复了，不过这里那些 { $measure } 的值相差 { $n }，并不相等。
straight-dial = { $line }：按竖列顺序，把 { $measure } 除以 { $n } 的余数连起来
straight-remainder = 除以 { $n } 的余数
straight-any-size = 任何大小都是这个道理。<b>只要 <i>n</i> 和 { $one }、{ $other }、{ $last } 都互质</b>，<i>y</i>、<m>x + y</m> 和 <m>x − y</m> 就都不会重复。
straight-never = 每步向上 { $slope } 时，三个量里有一个每次变化 0，而 0 是任何 <i>n</i> 的倍数。所以只要 <i>n</i> 大于 1，这个证明就用不上。
straight-proved = 这就<b>证明</b>了 <m>n = { $n }</m> 时可行，满足这个条件的 <i>n</i> 也都可行。
straight-not-proved = { $n } 和其中一个数有公因数 { $factor }，所以这个证明在这里用不上。
own-walk-name = 我自己的走法
own-walk-title = 从第 { $row } 横行、第 { $column } 竖列出发；每步向右 { $right }、向上 { $up }；被挡时向右 { $across }、向下 { $down }
own-walk-rule-start = 在起点写 1。
own-walk-rule-step = 按设定的方向和格数走，出界就从对面进来。
own-walk-rule-break = 格子里有数了，就按“被挡时”的方向走。
own-walk-way =
    { $side ->
        [left] 向左 { $count } 格
        [right] 向右 { $count } 格
        [up] 向上 { $count } 格
       *[down] 向下 { $count } 格
    }
own-walk-intro = 从上一个数出发，<b>{ $step }</b>，写下一个数。如果那里有数了，就改为<b>{ $jump }</b>。
own-walk-phase = 从 { $number } 开始
own-walk-start = 从第 { $row } 横行、第 { $column } 竖列出发，写下 <b>1</b>。
own-walk-step = 从 { $previous } { $way }，那一格空着，所以 <b>{ $number }</b> 写在那里。
own-walk-wrap = 从 { $previous } { $way }会出框，所以 <b>{ $number }</b> 从对面绕进来。
own-walk-blocked = 从 { $previous } 照常走会碰到 { $blocker }，所以改为{ $way }，写下 <b>{ $number }</b>。
slip-own-start = 这种走法从第 { $row } 横行、第 { $column } 竖列出发。
slip-own-step = 从 { $previous } { $way }。出界就从对面进来。
slip-own-break = 照常走会碰到 { $blocker }。要从 { $previous } 改为{ $way }。
own-walk-row = 起点：横行
own-walk-column = 起点：竖列
own-walk-any-order = 不论阶数 <i>n</i> 是多少，都从第 { $row } 横行、第 { $column } 竖列出发，m 表示正中间。
own-walk-form = 走法是三对数：起点、每步怎么走、被挡时怎么走，比如 <m>1, m; 1, 1; 0, 1</m>。
own-walk-not-whole = 在 { $n } 阶时，{ $formula } 不是整数格。

## 猜想和留下的规则

conjecture-divisor = n 除以
conjecture-tick = <m>n ÷ { $divisor }</m> 余几时可行？
conjecture-leaves = 余 { $remainder }
conjecture-statement =
    { $count ->
        [0] 你觉得哪些大小可行？先选 <i>n</i> 除以几，再<b>勾选余数</b>。程序会帮你找反例。
        [1] 你的猜想：<b><m>n ÷ { $divisor }</m> 余 { $last } 时可行</b>，其他大小都不行。
       *[other] 你的猜想：<b><m>n ÷ { $divisor }</m> 余 { $others } 或 { $last } 时可行</b>，其他大小都不行。
    }
conjecture-looking = 到 { $last } 还没有反例，继续找…
conjecture-evidence = 从 { $first } 到 { $last } 没有反例。这是<b>证据，还不是证明</b>。
conjecture-counterexample =
    { $outcome ->
        [works] <b>最小的反例是 { $n }。</b><m>{ $n } ÷ { $divisor }</m> 余 { $remainder }，却是可行的。
       *[fails] <b>最小的反例是 { $n }。</b><m>{ $n } ÷ { $divisor }</m> 余 { $remainder }，却行不通。
    }
conjecture-unsettled = 比 { $n } 小的没有反例。算到 { $n } 时程序到了极限，只好停下。
conjecture-look = 看看 { $size }
cover-intro = 挑战：<b>覆盖从 { $first } 到 { $last } 的每种大小</b>。留下有用的规则，再为空缺的大小写新规则。
cover-none-kept = 你还没有留下规则。
cover-missing = 还差 { $count } 种（{ $sizes }）。
cover-done = <b>成功了！</b>从 { $first } 到 { $last } 全部覆盖，用了 { $count } 条规则。
cover-keep = 留下这条（+{ $count }）
cover-drop = 去掉规则 { $letter }
cover-open = 打开留下的规则…
cover-rule = { $letter }：{ $rule }
cover-key = 字母表示这个大小可用哪条留下的规则。+ 表示当前规则能补上，✕ 表示还没覆盖。
cover-tile =
    { $outcome ->
        [covered] { $n }：规则 { $letter } 可行
        [new] { $n }：现在这条能补上
       *[missing] { $n }：还没覆盖
    }
cover-table = 各条规则在哪些大小可行，n = { $sizes }
cover-kept = 留下的规则
cover-count = 可行的有几种

## 放进报告的表和图

report = 保存或复制，放进报告
report-table = 表格。可以直接粘贴到文档或电子表格里。
save-csv = 保存为 CSV 表格
values = { $method }，{ $n } × { $n }
list = { $title }（{ $n } × { $n }）
report-first-only = 共 { $total } 个，这里是前 { $count } 个
report-y-at = x = { $x } 时的 y
report-cell = 第 { $row } 横行第 { $column } 竖列
report-column = 第 { $column } 竖列

## Letters, questions and rules

note-letters = 字母按未知数处理：同一个字母表示同一个数。
label-not-linear = 格子里不能写“{ $value }”。字母可以相加，也可以乘或除以一个数，如 <m>2x + 1</m>，但不能彼此相乘或相除。
label-too-many = 最多只能有 { $limit } 个格子写字母。
label-locked = “{ $value }”不是一个数。字母是题目的一部分，解除锁定后才能改。
letters-clash = 同一个字母表示同一个数，可是<b>没有哪个值</b>能同时满足这几格。
letter-keys = 在键盘上显示字母
cell-blocked = 不能放
block-squares = 点格子设为不能放
blocked-list = 不能放的格子，例如 (3, 6) (6, 3)
bad-blocked = “{ $value }”不是一个格子。每个格子要有 <i>x</i> 和 <i>y</i>，都在 1 到 { $n } 之间。
operation-sum = 求和
operation-product = 沿每条线相乘，而不是相加
allow-repeats = 数可以重复
no-diagonals = 只看横行和竖列
line-product = 每条线的积（题目给出时才填）

## Figures

topic-figure = 数阵图
figure-triangle = 三角形
figure-large-triangle = 9 格三角形
figure-square-ring = 正方形环
figure-pentagon-ring = 五边形环
figure-spokes = 辐射形
figure-cross = 十字形
figure-wheel = 车轮形
figure-two-circles = 两个圆
figure-three-circles = 三个圆
figure-five-star = 五角星
figure-six-star = 六角星
figure-hexagon = 六边形
figure-board = { $n } 格的数阵图
figure-cell =
    { $count ->
        [0] 第 { $cell } 格，不在任何线上：{ $content }
       *[other] 第 { $cell } 格，在第 { $lines } 条线上：{ $content }
    }
figure-empty = 空
figure-dot = 空位，从左数第 { $x } 个，从上数第 { $y } 个
report-cell-of-figure = 第 { $cell } 格
chosen-lines = 这一格在 { $count } 条线上，现在的和是 <b>{ $sums }</b>。
fault-lines = 各条线不相等
figure-too-few = 这些数阵图至少要有 5 格。
figure-not-text = 文字说不清数阵图各格的位置。请粘贴它的链接，或者把它画出来。
figure-many-cells = 数阵图最多只能有 { $limit } 格，这里有 { $count } 格。
figure-many-lines = 数阵图最多只能有 { $limit } 条线，这里有 { $count } 条。
figure-no-cell = 数阵图至少要有一格。
figure-short-line = 第 { $line } 条线不到两格。
figure-loose-cell = 第 { $cell } 格不在任何线上。
figure-no-such-cell = 第 { $line } 条线用到了编号 { $cell }，可是格子的编号只有 0 到 { $last }。
figure-cell-twice = 第 { $line } 条线里同一格出现了两次。
figure-overlap = 第 { $cell } 格会和别的格子重叠。
figure-other-size = 数阵图有 { $count } 格，可是给出的是 { $size } 格。
bad-figure = “{ $value }”不是数阵图的格子或线。
figure-rule-add = 把所有的线加起来。
figure-rule-count = 看哪些格子算了不止一次。
figure-rule-choose = 给这些格子选数，使总和能平分给每条线。
figure-rule-fill = 每条线还差多少，就补多少。
figure-phase-add = 把所有的线加起来
figure-phase-choose =
    { $shared ->
        [centre] 确定中心
        [crossings] 确定交点
       *[corners] 确定顶点
    }
figure-phase-fill = 填其余的格子
figure-intro = 把 <b>1 到 { $n }</b> 填进格子，使 { $lines } 条线的和都相等。不用猜，可以算出来。
figure-question = 格子里填 <b>1 到 { $n }</b>，{ $lines } 条线的和都相等。<b>这个和可能是多少？</b>
figure-add-first = 先加第 { $line } 条线。小数字记的是<b>每格算了几次</b>。
figure-add-next = 再加第 { $line } 条线。它和前面的线相交的格子<b>又算了一次</b>。
figure-counted =
    { $shared ->
        [centre] { $lines } 条线全加起来，<b>中心算了 { $times } 次</b>，其余每格算了一次。
        [crossings] 两条线加起来，<b>每个交点算了两次</b>，其余每格算了一次。
       *[corners] { $lines } 条线全加起来，<b>每个顶点算了两次</b>，其余每格算了一次。
    }
figure-equation =
    { $shared ->
        [centre] 1 到 { $n } 的和是 { $total }。所以 { $lines } 条线的总和是 <b>{ $total } + { $extra } × 中心数</b>。
        [crossings] 1 到 { $n } 的和是 { $total }。所以 { $lines } 条线的总和是 <b>{ $total } + 两个交点的和</b>。
       *[corners] 1 到 { $n } 的和是 { $total }。所以 { $lines } 条线的总和是 <b>{ $total } + 各顶点的和</b>。
    }
figure-range =
    { $shared ->
        [centre] 中心数最小是 <b>{ $least }</b>，最大是 <b>{ $most }</b>。
        [crossings] 交点填最小的数，和是 <b>{ $least }</b>；填最大的数，和是 <b>{ $most }</b>。
       *[corners] 顶点填最小的几个数，和是 <b>{ $least }</b>；填最大的几个数，和是 <b>{ $most }</b>。
    }
figure-divides =
    { $shared ->
        [centre] 每条线相等，所以总和必须是 { $lines } 的倍数。中心数只能是 <b>{ $totals }</b>。
        [crossings] 每条线相等，所以总和必须是 { $lines } 的倍数。两个交点的和只能是 <b>{ $totals }</b>。
       *[corners] 每条线相等，所以总和必须是 { $lines } 的倍数。各顶点的和只能是 <b>{ $totals }</b>。
    }
figure-choose =
    { $shared ->
        [centre] 中心填 <b>{ $chosen }</b>，每条线的和就是 <b>{ $working }</b>。
        [crossings] 交点取 <b>{ $chosen }</b>，每条线的和就是 <b>{ $working }</b>。
       *[corners] 顶点取 <b>{ $chosen }</b>，每条线的和就是 <b>{ $working }</b>。
    }
figure-fill = 这条线已有 { $has }，要凑成 { $sum }，还要填 <b>{ $placed }</b>。
lesson-overlap = 和可能是多少？
figure-try =
    { $shared ->
        [centre] 中心填 { $chosen }，每条线的和就是 <b>{ $working }</b>。
        [crossings] 两个交点的和是 { $chosen }，每条线的和就是 <b>{ $working }</b>。
       *[corners] 各顶点的和是 { $chosen }，每条线的和就是 <b>{ $working }</b>。
    }
figure-no-way = 算式允许 { $sum }，但<b>其余的格子怎么填都不行</b>。
figure-sums = 剩下这些可能的和，选一个试试。
figure-sum-works = 和是 { $sum }：填得出来
figure-sum-fails = 和是 { $sum }：填不出来
ready-boards = 选一个图形
puzzle-on-this = 用当前的图形出一道新题
puzzle-impossible = 用这个图形和这些数，没能出成这样的题。
sketch-new = 自己画一个
sketch-change = 修改图形
sketch-tool = 点击的作用
tool-cells = 格子
tool-lines = 连线
sketch-cells = 点一个小点，<b>添加格子</b>。点格子可以删除，拖动可以移位。
sketch-lines = 按顺序点出<b>一条线</b>上的格子，再选直线还是圆。
sketch-straight = 连成直线
sketch-round = 连成圆
sketch-done = 画好了
sketch-ready = { $cells } 格，{ $lines } 条线，可以用了。
sketch-picked = 这条线已选的格子：{ $cells }。
sketch-too-short = 一条线至少要有两格。
sketch-same-line = 第 { $line } 条线已经连了这些格子。
sketch-remove-line = 删除第 { $line } 条线：{ $cells }
sketch-numbers-dropped = 格子比列出的数多了，所以去掉了那些数。撤销可以恢复。

## Activities

course = 跟着课程学
course-about =
    { $id ->
        [lo-shu] 适合 9 到 11 岁：最古老的幻方，以及怎样做出更大的。
        [queens] 从亲手摆四个皇后，到写出自己的规则。
       *[even-orders] 杨辉的口诀，以及罗伯法做不出来的幻方。
    }
course-progress = 共 { $count } 页，已完成 { $done } 页
course-more = 再学一课
doors = 从这里开始
door-play =
    { $topic ->
        [queens] 自己摆皇后
       *[other] 自己填一填
    }
for-teachers = 教师专区
turtle = 一只乌龟，背上有九组圆点。上面是 4、9、2，中间是 3、5、7，下面是 8、1、6。
help = 给多少帮助
help-all = 提示和答案
help-hints = 只给提示
help-none = 不给帮助
lacks = 显示每条线还差多少
keep-work = 保存学生的作答
worksheets = 打印练习纸…
activity-untitled = 未命名的活动
activity-title = 标题
activity-place = { $page } / { $count }
activity-leave = 退出活动
activity-score = { $count } 道题里，你自己做出了 { $own } 道。
page-back = 上一页
page-next = 下一页
page-go-on = 继续
page-restart = 这一页重新开始
page-done = <b>这一页完成了。</b>
page-shown = 这一页是看了答案的。
page-outcome = 第 { $page } 页：{ $outcome }
answer-nothing = 先在框里写一个数。
answer-again = <b>还不对，</b>再想想。
outcome-alone = 独立完成
outcome-hinted = 用了提示
outcome-shown = 看了答案
outcome-open = 没做完
outcome-wrong = 标为完成，但答案不对
outcome-unchecked = 无法核对
outcome-key = ✓ 独立完成，(✓) 用了提示，○ 看了答案，– 没做完。
hand-in = 交作业
hand-in-name = 要交作业，先写上你的名字
hand-in-link = 把这段内容发给老师
hand-in-reported = 你的成绩会以“{ $name }”的名字记入课程，现在可以关闭这一页了。
course-system-failed = 课程系统没有收到你最新的成绩。请先检查网络，再继续。
pupil-name = 姓名
next-pupil = 清空，换下一位同学…
next-pupil-warning = 这会清除这台设备上的姓名、作答、棋盘和进度。请先交作业。老师的草稿会保留。
next-pupil-keep = 先不清空
next-pupil-clear = 清空
preview-leave = 返回编辑
review-leave = 返回成绩表
review-outcome = { $outcome }。提示 { $hints } 次，答错 { $misses } 次。
review-answer = 回答：<b>{ $answer }</b>
review-impossible = 回答：<b>无解</b>
studio-about = 一个活动由几页文字、棋盘和问题组成。你发出一个链接，每个学生交回一个链接。不用服务器，也不用账号。
studio-home = 全部活动
studio-new = 新建活动
studio-draft = { $name }（{ $count } 页）
studio-delete = 删除这个活动
studio-undo = 撤销删除
studio-plans = 教案
studio-change = 改编
studio-editor = 编辑活动
studio-add-board = 加入活动
studio-add-this = 加入当前的棋盘
studio-add-page = 加一页文字
studio-how-to-add = 要加别的棋盘，先关闭这个窗口，摆好棋盘，再选 ☰ →“加入活动”。草稿保存在这个浏览器里。
studio-puzzles = 加一组新题
studio-add-puzzles = 加入
studio-page = 第 { $page } 页
studio-text = 给学生看的文字
studio-up = 上移
studio-down = 下移
studio-remove = 删除这一页
studio-preview = 以学生身份预览
studio-preview-page = 预览这一页
studio-give-out = 布置给学生
studio-results = 收作业
question = 问题
question-kind =
    { $kind ->
        [number] 填一个数
        [choice] 选择题
       *[none] 没有
    }
question-answer = 正确答案
question-choices = 选项，每行一个
question-right = 正确的选项
give-out-link = 给学生的链接
give-out-long = 这个链接太长，有的聊天软件会把它截断。建议改发文件。
give-out-no-qr = 这个活动太长，做不成二维码。请发链接或文件。
give-out-print = 排成试卷，附答案
no-server-warning = 因为没有服务器，存心作弊的学生可以伪造求助的次数，也可以从链接里读出答案。
save-activity = 把活动存成文件
save-activity-app = 存成一个可以离线打开的文件
save-scorm = 存成课程系统用的 SCORM 1.2 包
save-hand-in = 或者存成文件
scorm-needs-app = SCORM 包里要放进整个程序，可是脚本旁边的 zongheng.html 没能加载。
file-refused = { $name }：{ $cause }
results-paste = 把学生的链接粘贴到这里（整段聊天记录也行），或者把文件拖进来
results-add = 加入
results-files = 打开文件…
results-clear = 另开一张表
results-checking = 正在核对答案…
results-none = 这段文字里没有学生交的作业。
results-whose = 这个浏览器里没有这些作业对应的活动。请把活动的链接也粘贴进来，或者打开它的文件。
results-unreadable = 第 { $line } 行：{ $cause }
results-other = { $name } 交的是别的活动，或者是这个活动的另一个版本。
results-same = { $name } 把同一份作业交了两次，表里只列一次。
results-again = { $name } 又交了一次，每次各占一行。
results-too-many = 一张表最多 { $limit } 份作业，其余的没有列入。
results-more-problems = 另外还有 { $count } 条。
results-nth = 第 { $count } 次
results-hand-in = 第几次交
results-score = 得分
results-column =
    { $part ->
        [hints] 第 { $page } 页提示次数
        [misses] 第 { $page } 页答错次数
       *[outcome] 第 { $page } 页
    }
results-key = ✕ 标为完成，但答案不对。小字是提示次数 · 答错次数。点一格可以看那一页。
results-rows = 第 { $first } 到 { $last } 份，共 { $count } 份
results-earlier = 前面的学生
results-later = 后面的学生
results-not-kept = 成绩表不会保存，关闭页面前请先导出。
packed-damaged = 链接已损坏，可能被截断了。
packed-newer = 这个链接是更新版本的“纵横”生成的。
activity-unknown = “{ $value }”不是一个活动。
activity-not-json = 活动文件在第 { $line } 行第 { $column } 个字符处有错。
activity-other-file = 这个文件不是一个活动。
activity-newer = 这个活动的格式是 { $value }，需要更新版本的“纵横”。
activity-bad-field = 缺少“{ $field }”，或者它的内容不对。
activity-on-page = 第 { $page } 页：{ $cause }
activity-no-pages = 这个活动一页也没有。
activity-many-pages = 一个活动最多只能有 { $limit } 页。
activity-long-text = 每页的文字最多只能有 { $limit } 个字。
activity-empty-page = 既没有文字，也没有棋盘。
activity-no-board = 它的链接里没有棋盘。
activity-no-answer = 这个问题还没有填正确答案。
activity-choices = 选择题要有 2 到 { $most } 个选项，每个不超过 { $limit } 个字。
activity-no-such-choice = 正确答案不在选项里。
sheet-own-words = { $text }
sheet-choice = ☐ { $choice }
sheet-answer-line = 答：____________
