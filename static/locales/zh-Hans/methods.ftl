## 目标、结论和选中的格子

goal-queens = 任意两个皇后不能同横行、同竖列或同斜线。
goal-magic = 幻和 <m>= { $n } × ({ $ends }) ÷ 2 = <b>{ $sum }</b></m>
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
siamese-rule-start = <b>一居上行正中央</b>：从最上面一行的正中间写起。
siamese-rule-up-right = <b>依次斜填切莫忘</b>：下一个数写在右上方。
siamese-rule-top = <b>上出框时往下写</b>：出了上边，就写到最下面。
siamese-rule-right = <b>右出框时左边放</b>：出了右边，就写到最左边。
siamese-rule-blocked = <b>排重便在下格填</b>：已经有数，就写在正下方。
siamese-rule-corner = <b>右上排重一个样</b>：到了右上角，也写在正下方。
siamese-phase =
    { $kind ->
        [single] 只有 { $first }
       *[other] 从 { $first } 到 { $last }
    }
siamese-intro =
    { $kind ->
        [single] 只有一格，写下第一个数就结束了。
        [usual] 照着传统口诀，按顺序把数写到 { $last }，每一步都<b>向右上方</b>走。
       *[other] 照着传统口诀，按顺序写下 { $numbers }，每一步都<b>向右上方</b>走。
    }
siamese-start = <b>{ $number }</b> 写在最上面一横行的正中间。
siamese-start-even = 偶数阶没有正中间的格子，所以 <b>{ $number }</b> 写在中线右边的第一格。
siamese-start-part = 在这一块里用罗伯法：<b>{ $number }</b> 写在它最上面一横行的正中间。
siamese-up-right = { $previous } 的右上方是空格，所以 <b>{ $number }</b> 写在那里。
siamese-off-top = { $previous } 的右上方出了上边，所以 <b>{ $number }</b> 绕到那一竖列的最下面。
siamese-off-right = { $previous } 的右上方出了右边，所以 <b>{ $number }</b> 绕到那一横行的最左边。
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
    { $kind ->
        [single] 只有一个数，不用移动。
       *[other] 把 { $numbers } 斜着排成<b>菱形</b>，再把框外的数移进来，填满空格。
    }
yang-hui-slant =
    { $kind ->
        [single] <b>{ $first }</b> 写在唯一的格子里。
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
diagonal-intro = 先按顺序写下 { $numbers }，再让<b>一半的数</b>穿过中心交换位置。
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
lux-off-right = 右上方出了右边，绕到最左边的小块。它的字母是 { $letter }，所以 <b>{ $number }</b> 写在{ $corner }。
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
border-rule-raise = 里面同加减，让出开头的数。
border-rule-small = 开头的数分四边，对边要平衡。
border-rule-partner = 补数对面配成双。
border-phase-core = { $core } 阶内芯
border-phase-ring = { $order } 阶外圈
border-intro = 先做一个 { $core } 阶幻方当<b>内芯</b>，再在外面镶 { $rings } 圈边。
border-raise =
    { $way ->
        [down] 外圈要用 { $border }，所以里面每个数都<b>减 { $by }</b>。现在从 { $first } 开始，仍是幻方，幻和是 { $sum }。
       *[up] 外圈要用 { $border }，所以里面每个数都<b>加 { $by }</b>。现在从 { $first } 开始，仍是幻方，幻和是 { $sum }。
    }
border-open = 还剩 { $first } 到 { $last } 这些数对。每对的和是 <b>{ $total }</b>，正好把一条线从 { $sum } 补到 { $goal }。每条边的和也得是 { $goal }。
border-small =
    { $side ->
        [corner] <b>{ $number }</b> 放在上面的角上。
        [top] <b>{ $number }</b> 放在上边。
        [bottom] <b>{ $number }</b> 放在下边。
        [left] <b>{ $number }</b> 放在左边。
       *[right] <b>{ $number }</b> 放在右边。
    }
border-need-even = { $big }的数等于 { $total } 减去对面{ $small }的数。所以给相对的两边各 { $half } 个{ $small }的数，让它们的<b>和相等</b>。{ $place }
border-need-odd = { $big }的数等于 { $total } 减去对面{ $small }的数。所以哪一边多一个{ $small }的数，那一边{ $small }的数之和就要比对边<b>大 { $extra }</b>。{ $place }
border-level =
    { $sides ->
        [rows] { $place }{ $among } 里，上边分到 { $one }，下边分到 { $other }，正好相等。
       *[columns] { $place }{ $among } 里，左边分到 { $other }，右边分到 { $one }，正好相等。
    }
border-extra =
    { $sides ->
        [rows] { $place }下边分到 { $other }，上边分到 { $one }，正好大 { $extra }。
       *[columns] { $place }左边分到 { $other }，右边分到 { $one }，正好大 { $extra }。
    }
border-four =
    { $sides ->
        [rows] { $place }连续四个数，两头的和等于中间的和：{ $working }。所以上下两边仍然相等。
       *[columns] { $place }连续四个数，两头的和等于中间的和：{ $working }。所以左右两边仍然相等。
    }
border-pairs-left = { $done }还剩 { $count } 对，下一对是 { $next }。
border-full = { $done }四条边的和也都是 { $sum }。
border-partner =
    { $line ->
        [row] 因为 <m>{ $pair } = { $total }</m>，<b>{ $partner }</b> 放在 { $number } 的对面。这一横行的和成了 { $goal }。
        [column] 因为 <m>{ $pair } = { $total }</m>，<b>{ $partner }</b> 放在 { $number } 的对面。这一竖列的和成了 { $goal }。
       *[diagonal] 因为 <m>{ $pair } = { $total }</m>，<b>{ $partner }</b> 放在 { $number } 的对面。这条对角线的和成了 { $goal }。
    }

## 对调法

pair-exchange-name = 对调法
pair-rule-centre = ✕ 先穿中心两两换。
pair-rule-top-bottom = ↕︎ 再换上下，横行平。
pair-rule-left-right = ↔︎ 后换左右，竖列匀。
pair-phase-centre = 穿心对调
pair-phase-top-bottom = 上下对调
pair-phase-left-right = 左右对调
pair-intro = 先按顺序写下 { $numbers }，再用<b>三种对调</b>把横行和竖列的和调平。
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
