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
own-unreadable = 这条规则还读不懂，所以没有试。
own-return = 回到我写的规则：{ $rule }
own-piece-unreachable = <b>第 { $piece } 段永远用不上。</b>第 { $earlier } 段不带“if”，剩下的 <i>x</i> 全归它了。请给它加上“if”，或把它放到最后。
own-piece-never-true = 在不超过 { $last } × { $last } 的棋盘上，<b>第 { $piece } 段都用不上</b>：没有哪个 <i>x</i> 符合它的条件。
own-piece-shadowed = 在不超过 { $last } × { $last } 的棋盘上，<b>第 { $piece } 段都用不上</b>：符合它的 <i>x</i> 都先被前面的段用掉了。
own-wraps-differently =
    { $outcome ->
        [works] <m>x = { $x }</m> 时，你的规则<b>减去 { $n }</b> 绕回来，又落在第 { $row } 横行。现成的“{ $method }”是<b>减去 { $drop }</b>，落在空着的第 { $other } 横行，所以它在这里可行。
       *[fails] <m>x = { $x }</m> 时，你的规则<b>减去 { $n }</b> 绕回来，又落在第 { $row } 横行。现成的“{ $method }”是<b>减去 { $drop }</b>，落在空着的第 { $other } 横行，不过它在这里有斜线冲突。
    }
own-no-y = 规则的每一段都要以 <m>y =</m> 开头，比如 <m>y = 3x</m>。
own-y-on-right = 这里只能用 <i>x</i> 和 <i>n</i>。要写新的一段，请换行或用“;”隔开。
own-too-many-clauses = 一条规则最多分 { $limit } 段。
own-too-heavy = 棋盘这么大，这条规则算得太久了。它大约能算到 <m>n = { $limit }</m>。
own-no-value = 在 { $n } × { $n } 上，<b><m>x = { $x }</m></b> 时算不出 <i>y</i>：{ $cause }。
own-not-whole = 在 { $n } × { $n } 上，<b><m>x = { $x }</m></b> 时算出 <m>y =</m> { $value }，不是整数。
own-no-clause = 在 { $n } × { $n } 上，<b><m>x = { $x }</m></b> 不符合任何一段的条件。请加一段不带“if”的。
own-no-proof = 自己定的走法，程序还不会证明。可以先检验猜想，再自己找找原因。
straight-wrap = 皇后沿着 { $line } 放，出界就绕回。绕回只是加上或减去 <i>n</i>，所以<b>除以 <i>n</i> 的余数</b>不变。
straight-step = 不算绕回，每过一个竖列，{ $measure } 变化 { $size }。
straight-coprime = 要在 <i>d</i> 个竖列之后重复，<i>d</i> 次变化合起来就得是 <i>n</i> 的倍数。每次的变化和 <i>n</i> 互质，所以 <i>d</i> 至少是 <i>n</i>。可没有两个竖列相距这么远。
straight-dial = { $line }：按竖列顺序，把 { $measure } 除以 { $n } 的余数连起来
straight-remainder = 除以 { $n } 的余数
own-walk-name = 我自己的走法
own-walk-title = 从第 { $row } 横行、第 { $column } 竖列出发；每步向右 { $right }、向上 { $up }；被挡时向右 { $across }、向下 { $down }
own-walk-rule-start = 在起点写第一个数。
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
own-walk-start = 从第 { $row } 横行、第 { $column } 竖列出发，写下 <b>{ $number }</b>。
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
own-walk-step-unused = 在 { $n } 阶时，<b>平常的那一步永远走不成</b>：它会回到原来的格子，而那里已经有数了。

## 猜想和留下的规则

conjecture-divisor = n 除以
conjecture-tick = <m>n ÷ { $divisor }</m> 余几时可行？
conjecture-leaves = 余 { $remainder }
conjecture-statement = 猜想：<b><m>n ÷ { $divisor }</m> 余 { $remainders } 时可行</b>，其他大小都不行。
conjecture-looking = 到 { $last } 还没有反例，继续找……
conjecture-evidence = 从 { $first } 到 { $last } 没有反例。这是<b>证据，还不是证明</b>。
conjecture-counterexample =
    { $outcome ->
        [works] <b>最小的反例是 { $n }。</b><m>{ $n } ÷ { $divisor }</m> 余 { $remainder }，却是可行的。
       *[fails] <b>最小的反例是 { $n }。</b><m>{ $n } ÷ { $divisor }</m> 余 { $remainder }，却行不通。
    }
conjecture-unsettled = 比 { $n } 小的没有反例。算到 { $n } 时程序到了极限，只好停下。
conjecture-look = 看看 { $size }
cover-intro = 挑战：<b>覆盖从 { $first } 起的每种大小</b>。留下有用的规则，再为空缺的大小写新规则。
cover-board-kept = 这个 { $n } × { $n } 棋盘用的是<b>留下的规则 { $letter }</b>。
cover-board-present = 这个 { $n } × { $n } 棋盘用的是<b>当前的规则</b>。
cover-none-kept = 你还没有留下规则。
cover-missing = 还差 { $count } 种（{ $sizes }）。
cover-keep = 留下这条（+{ $count }）
cover-drop = 去掉规则 { $letter }
cover-rule = { $letter }：{ $rule }
cover-key = 字母表示这个大小可用哪条留下的规则。+ 表示当前规则能补上，✕ 表示还没覆盖。
cover-tile =
    { $outcome ->
        [covered] { $n }：规则 { $letter } 可行
        [new] { $n }：当前规则能补上
       *[missing] { $n }：还没覆盖
    }
cover-table = 各条规则在哪些大小可行，n = { $sizes }
cover-count = 大小
