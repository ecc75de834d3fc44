rows-too-large = 长方形的棋盘最大是 { $limit } × { $limit }。
rows-cut-off = 高度改成 { $rows }，棋盘上有些东西就放不下了。
bad-blocked-oblong = “{ $value }”不是一个格子。<i>x</i> 要在 1 到 { $n } 之间，<i>y</i> 要在 1 到 { $rows } 之间。
ask-different-ways = <b>一共有几种不同的方法？</b>旋转、翻转得到的算同一种。
piece-queen = 皇后
piece-rook = 车
piece-bishop = 象
piece-knight = 马
piece-king = 国王
piece-amazon = 超级皇后
piece-noun =
    { $piece ->
        [rook] 车
        [bishop] 象
        [knight] 马
        [king] 国王
        [amazon] 超级皇后
       *[queen] 皇后
    }
piece-plural =
    { $piece ->
        [rook] 车
        [bishop] 象
        [knight] 马
        [king] 国王
        [amazon] 超级皇后
       *[queen] 皇后
    }
pieces-moves =
    { $piece ->
        [rook] 车攻击它所在的横行和竖列。
        [bishop] 象沿着斜线攻击。
        [knight] 马走“日”字：直走两格，再横走一格。
        [king] 国王攻击它周围一圈的格子。
       *[amazon] 超级皇后既能像皇后那样攻击，也能像马那样攻击。
    }
pieces-task-stated =
    { $goal ->
        [guard] 放 <b>{ $count } 个{ $pieces }</b>，使每个空格都受到攻击。
        [guard-apart] 放 <b>{ $count } 个{ $pieces }</b>，使每个空格都受到攻击，而棋子互不攻击。
       *[most] 放 <b>{ $count } 个{ $pieces }</b>，使它们互不攻击。
    }
pieces-task-best =
    { $goal ->
        [guard] 用<b>尽量少的{ $pieces }</b>，使每个空格都受到攻击。
        [guard-apart] 用<b>尽量少的{ $pieces }</b>，使每个空格都受到攻击，而棋子互不攻击。
       *[most] 放<b>尽量多的{ $pieces }</b>，使它们互不攻击。
    }
pieces-task-blocked =
    { $goal ->
        [most] { $piece }不能放在斜纹格上，但攻击可以穿过去。
       *[guard] { $piece }不能放在斜纹格上。攻击可以穿过斜纹格，斜纹格也要受到攻击。
    }
pieces-solved =
    { $goal ->
        [most] <b>成功！</b>棋子互不攻击。
       *[guard] <b>成功！</b>每个格子都守住了。
    }
pieces-best =
    { $goal ->
        [most] <b>最多就是 { $count } 个。</b>电脑验证过，再多就放不下了。
       *[guard] <b>最少就是 { $count } 个。</b>电脑验证过，再少就不行了。
    }
claim-best =
    { $goal ->
        [most] 这就是最多的
       *[guard] 这就是最少的
    }
claim-best-wrong =
    { $goal ->
        [most] <b>再试试：</b>有一种放法比 { $count } 个还多。
       *[guard] <b>再试试：</b>有一种放法比 { $count } 个还少。
    }
pieces-no-room =
    { $room ->
        [0] 已经没有安全的格子了，可是还要放 { $left } 个。
       *[other] 安全的格子最多还能放 { $room } 个，可是还要放 { $left } 个。
    }
kind-any-piece = 各种棋子，互不攻击
goal-most = 互不攻击
goal-guard = 守住每个格子
goal-guard-apart = 守住且互不攻击
kind-queens = 每个横行一个皇后
kind-sums = 和相等
task-kind = 题目类型
task-piece = 棋子
task-pieces = 个数（题目给出时填）
task-rows = 横行数（长方形时填）
task-torus = 对边相连（环面）
pieces-too-large = 其他棋子、其他目标和环面的棋盘最大是 { $limit } × { $limit }。
pieces-task-torus = <b>对边是相连的：</b>攻击从一边出去，会从对边回来。
pieces-task-givens = 已经给出的棋子不能动，也算在内。
pieces-clashes = 红线连着的{ $pieces }<b>互相攻击</b>。
pieces-clash-touching = 这两个<b>挨在一起</b>。
pieces-clash-leap = 这两个<b>正好隔一个“日”字</b>。
pieces-clash-wrapped = { $reason }攻击绕过了棋盘的边。
pieces-too-many = 已经放了 { $count } 个，题目<b>只要 { $n } 个</b>。
pieces-placed = 已放 { $count } 个。
pieces-placed-of = 已放 { $count } 个，共要 { $n } 个。
pieces-unguarded = { $placed }还没守住的格子：{ $left } 个。
pieces-no-guard = { $square } 还没守住，也没法再加一个棋子去守它。
pieces-one-guard = { $square } 必须守住，而能守它的位置只剩 <b>{ $only }</b>。
pieces-one-place = 涂色的格子里必须有一个{ $pieces }，否则就放不够。其中只有 <b>{ $only }</b> 是安全的。
pieces-guards = { $square } 必须守住，所以涂色的格子里要有一个棋子。
pieces-group = 涂色的格子里最多只能放一个{ $piece }。
claim-best-unproved = <b>还没有证明。</b>没有找到比 { $count } 个更好的放法，但情况太多，没能全部排除。
warning-best-unproved = 这道题的最佳个数不容易证明。布置作业时，请写明要放几个棋子。
textbook-bishops = 最多能放几个象
textbook-guards = 五个皇后守住棋盘
textbook-torus = 环面上的皇后
lesson-pieces = 车、象、国王和马
lesson-piece-table = 其他棋子的表格
most-theorem = 所以，互不攻击的{ $pieces }最多能放 <b>{ $most }</b> 个。
most-here = 在 { $n } × { $n } 的棋盘上，就是 { $count } 个{ $pieces }。
most-count-ways = 数一数有几种摆法
most-value = { $working }。
most-k = <i>k</i> = { $k }。
most-rook-rows = 同一横行里的两个车会互相攻击，所以每个横行最多放一个，整个棋盘不会超过 { $most } 个。
most-rook-diagonal = 这么多确实放得下：沿一条对角线摆，每个车都独占一个横行和一个竖列。
most-rook-ways = 第一个横行的车有 <i>n</i> 个竖列可选，下一个只剩 { $second } 个，依此类推，直到 1 个。把它们乘起来，共有 <i>n</i>! 种摆法。
most-bishop-diagonals = 把圈出的两个角也算上，向右上的斜线共有 { $lines } 条，每条最多放一个象。
most-bishop-corners = 这两个角会互相攻击，总有一个要空着，所以整个棋盘不会超过 { $most } 个。
most-bishop-rows = 这么多确实放得下：最下面一行摆满，最上面一行除去两个角，再摆 { $top } 个。只有从角上出发的斜线，才能从最下面一行通到最上面一行。
most-king-blocks = 把棋盘分成 2 × 2 的小块，共有 { $blocks } 块。
most-king-blocks-odd = 把棋盘分成 2 × 2 的小块，靠两条边的那些会小一点，共有 { $blocks } 块。
most-king-touch = 同一块里的任意两格都挨着，所以每块最多放 { $each } 个国王。
most-king-corners = 每一块都能放上国王：都放在小块的左上角，任意两个之间就隔着空的横行或竖列。
most-knight-colour =
    { $parity ->
        [even] 马每跳一步都会换一种颜色，所以同色格子上的马互不攻击。占一半格子，就是 { $count } 个马。
       *[odd] 马每跳一步都会换一种颜色，所以同色格子上的马互不攻击。角上那种颜色比另一种多一格，可以放 { $count } 个马。
    }
most-knight-pair = 还能更多吗？把相隔一个马步的两格配成一对，每一对最多放 { $each } 个马。
most-knight-small = 边长为 3、4、5、6 的棋盘都能这样两两配对；边长是奇数时会剩下一格。
most-knight-start = 从边长 { $n } 开始。
most-knight-strips = 更大的棋盘，都可以由其中一个加上宽为 4 的长条得到。长条能分成 2 × 4 和 3 × 4 的小块，这两种小块都能全部配对。
most-knight-bound =
    { $parity ->
        [even] 所以整个棋盘正好是 { $pairs } 对，马的个数不会比这更多。
       *[odd] 所以整个棋盘是 { $pairs } 对再加一格，每一对和这一格都最多放一个马。
    }
table-question =
    { $goal ->
        [guard] { $board }，最少用几个{ $pieces }就能守住每个格子？
        [guard-apart] { $board }，最少用几个互不攻击的{ $pieces }就能守住每个格子？
       *[most] { $board }，最多能放几个互不攻击的{ $pieces }？
    }
table-board =
    { $surface ->
        [torus] 在 <i>n</i> × <i>n</i> 的环面上
       *[flat] 在 <i>n</i> × <i>n</i> 的棋盘上
    }
table-most = 最多个数
table-fewest = 最少个数
table-ways = 摆法
table-different = 不同的摆法
table-size = <i>n</i> = { $n }
table-key = “不同的摆法”一栏里，旋转或翻转后相同的只算一种。
table-working = 正在计算边长 { $n }……
table-unsettled = 问号表示情况太多，没能算完。
table-pattern = 看出规律了吗？先猜猜下一行，再把棋盘加大。
table-why = 为什么不能更多？
table-goal = 目标
table-surface = 棋盘的种类
table-flat = 普通棋盘
table-torus = 环面
table-add = 放进我的报告
table-update = 报告里改用这些边长
table-remove = 从我的报告里拿掉
