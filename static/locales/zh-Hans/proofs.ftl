on-this-board = 在这个例子里：{ $numbers }
proof-own-turn = 我来证明
proof-cases = 证明的各种情况
proof-case =
    { $outcome ->
        [works] { $sizes }：可行
       *[fails] { $sizes }：不行
    }
proof-table = 证明用的表格
proof-lines = 证明的步骤
blank-name = 第 { $line } 步要填的值
blank-right = <b>对了。</b>
blank-wrong = 不是 { $typed }。看看这个例子里的数，再试一次。
blank-this-board-only = { $typed } 只适合这个例子。用 <i>{ $letter }</i> 来表示，才能适合所有情况。
blank-without-mod = 请把余数算出来，不要写“mod”。
blank-show = 告诉我
one-or-other = { $one } 或 { $other }
sizes-none = <b>都不行</b>
sizes-all = <b>全都可行</b>
sizes-remainders = <b>只在 <m>n ÷ { $modulus }</m> 余 { $remainders } 时可行，而且这时一定可行</b>
sizes-always = 这条规则{ $pattern }。
sizes-from = 从 <m>n = { $from }</m> 起，这条规则{ $pattern }。
sizes-below =
    { $count ->
        [0] 比 { $from } 小的都不行。
       *[other] 比 { $from } 小的，只有 { $sizes } 可行。
    }
unproved-no-formula = 自动证明需要 <i>y</i> 的公式，而这个方法没有公式。
unproved-not-linear = 自动证明只能处理由直线组成的规则。这条规则里有字母相乘、除以字母，或者带字母的乘方。
unproved-classes = 证明要分的情况超过了 { $limit } 种，这是自动证明的上限。
unproved-late = 到 <m>n = { $limit }</m> 时，这条规则可能还没有形成规律，而自动证明只能做到这里。
unproved-large = 这条规则的数太大，或者分的段太多，自动证明做不了。
lesson-try-rule = 探究一条规则
research-try = 试规则
research-sweep = 看结果
research-guess = 猜规律
research-prove = 做证明
research-cover = 补齐其余
research-keep = 留下这条规则
research-proved = 已证明：{ $sizes }
research-guessed = 我的猜想：{ $sizes }
research-own-rule = 自己定一条规则
research-try-own =
    { $topic ->
        [queens] 写一条规则，给每个竖列 <i>x</i> 定出横行 <i>y</i>。<b>它在这个棋盘上可行吗？</b>换个大小再看看。
       *[magic] 选好起点和走法。<b>得到的是幻方吗？</b>换个阶数再看看。
    }
research-try-built-in = 这是“{ $method }”得到的结果。你可以探究这个方法，也可以自己定一条规则。
summary-none = 都不行
summary-all = 全都可行
summary-from = { $pattern }（从 { $from } 起）
conjecture-invitation = 你觉得哪些大小可行？先选 <i>n</i> 除以几，再<b>勾选余数</b>。程序会帮你找反例。
conjecture-proved = 对所有 <m>n ≥ { $first }</m>，<b>猜想得到了证明</b>。
conjecture-disproved = 猜想不完全对：<m>n = { $n }</m> 是一个反例。
conjecture-further = 继续找，直到 { $last }
look-for-counterexample = 检验猜想
cover-so-far = 直到 { $last } 的大小都覆盖了。{ $rest }
cover-unknown = 更大的还没有证明。
cover-letter = 规则 { $letter }
cover-shares = 每条规则负责哪些大小（已证明）
union-proved = <b>你证明了整个定理：</b>只要 <m>n ≥ { $first }</m>，就一定能放下 <i>n</i> 个皇后。
union-gap = 所有规则都不行的最小棋盘是 <m>n = { $n }</m>。
union-unproved = 已证明的规则没有覆盖 <m>n = { $n }</m>，所以整个定理还没有证明。
proof-working = 正在逐一证明各种情况……
proof-stop = 停止
proof-stopped = 证明还没做完，已经停下了。
proof-start = 重新开始
proof-not-proved = <b>未能证明。</b>
proof-may-work = 规则仍然可能可行，你可以试着找反例。
proof-k = k 的值
proof-every-size = 所有 <i>n</i>
proof-other-sizes = 其他的 <i>n</i>
proof-many-cases = 共有 { $count } 种情况，太多了，不一一列出，但都已证明。改变大小可以看别的情况。
proof-sizes-from = { $size } 且 { $least }
proof-let = 设 { $sizes }。
proof-runs =
    { $count ->
        [1] 皇后排成一段直线。
       *[other] 皇后排成 { $count } 段直线。
    }
proof-first-run = 第 ① 段到 <m>x =</m> { $last } 为止。
proof-this-size = <m>n = { $n }</m>。
proof-this-k = <m>k = { $k }</m>，所以 <m>n = { $n }</m>。
proof-too-small = <m>n = { $n }</m> 太小，用不上这个证明，已经单独验证过。
proof-too-large = 用不上这个证明。这种情况的棋盘太大，画不出来。
proof-numbers = { $numbers }。
proof-within = 同一段里不会有重复，因为每一串数都是一直增加或一直减少。
proof-step =
    { $direction ->
        [up] 例如第 { $run } 段的 <m>x + y</m> 每次增加 { $step }。
       *[down] 例如第 { $run } 段的 <m>x + y</m> 每次减少 { $step }。
    }
proof-about =
    { $measure ->
        [rows] <b>看横行。</b>
        [sums] <b>看和。</b>
       *[differences] <b>看差。</b>
    }
proof-even-rows =
    { $count ->
        [1] 第 { $runs } 段都在偶数横行。
       *[other] 第 { $runs } 段都在偶数横行。
    }
proof-odd-rows =
    { $count ->
        [1] 第 { $runs } 段都在奇数横行。
       *[other] 第 { $runs } 段都在奇数横行。
    }
proof-divide = 把每个 { $measure } 都除以 { $divisor }。
proof-leaves =
    { $count ->
        [1] 第 { $runs } 段总是余 { $remainder }。
       *[other] 第 { $runs } 段总是余 { $remainder }。
    }
proof-remainders-differ = 余数不同的数，一定不相等。
proof-same-remainder = 这还分不开第 { $runs } 段，那就比大小。
proof-below = 第 { $lower } 段最大是 { $high }，第 { $higher } 段最小是 { $low }。
proof-never-meet = 所以它们不会相等。
proof-stops-short = 第 { $runs } 段如果一直往上数，要到 { $meeting } 才第一次相等。可是第 { $run } 段到 { $high } 就停了。
proof-summary = 各段两两比较共有 { $pairs } 对，写不下，由程序逐对检查：范围不重叠的 { $ranges } 对，余数不同的 { $remainders } 对，还没相等就结束的 { $short } 对。
proof-case-works = 横行、和、差都没有重复。所以<b>只要 { $sizes }，规则就可行</b>。
proof-take = 看竖列 <m>x = { $x }</m> 的皇后。按规则（出界就绕回），它在横行 <m>y =</m> { $y }。
proof-take-on-run =
    { $kind ->
        [single] 看竖列 <m>x = { $x }</m> 的皇后。它自己就是第 { $run } 段，在横行 <m>y =</m> { $y }。
       *[line] 看竖列 <m>x = { $x }</m> 的皇后。它在第 { $run } 段，这一段 { $line }，所以它在横行 <m>y =</m> { $y }。
    }
proof-shared =
    { $measure ->
        [rows] 两个都是 <m>y =</m> { $value }，所以在<b>同一横行</b>。
        [sums] 加一加，两个都是 <m>x + y =</m> { $value }，所以在<b>同一条斜线</b>上。
       *[differences] 减一减，两个都是 <m>x − y =</m> { $value }，所以在<b>同一条斜线</b>上。
    }
proof-case-fails = 所以 { $one } 和 { $other } 互相攻击。<b>只要 { $sizes }，规则就不行</b>。
proof-no-piece = 看竖列 <m>x = { $x }</m>，规则里没有哪一段适用于它。
proof-not-whole = 看竖列 <m>x = { $x }</m>，按规则算出的 <i>y</i> 不是整数。
proof-no-value = 看竖列 <m>x = { $x }</m>，按规则算不出 <i>y</i>：{ $cause }。
proof-no-board = 这个竖列放不了皇后。所以<b>只要 { $sizes }，规则就不行</b>。
proof-all-cases = 把所有情况合起来。
proof-small =
    { $count ->
        [1] n = { $sizes } 太小，已单独验证。
       *[other] n = { $sizes } 太小，已逐一验证。
    }
proof-small-many = 有 { $count } 种大小（最大到 { $last }）用不上一般的证明，已逐一验证。
straight-let = 设 <i>n</i> 和 { $one }、{ $other }、{ $last } 都互质。这些大小可以用同一个办法证明。
straight-likewise = 它也和 <i>n</i> 互质，所以同理，余数不会重复。
straight-remainders = 余数依次是 { $remainders }。
straight-works = 横行、和、差都没有重复。所以<b>只要 <i>n</i> 和 { $one }、{ $other }、{ $last } 都互质，规则就可行</b>。
research-steps = 探究的步骤
research-rules = 我的规则
research-report = 写报告
print-proof = 打印完整证明
save-word = 保存为 Word 文件
document-title = 标题
document-proof = “{ $method }”何时可行，为什么
document-all-cases = 综合所有情况
document-report =
    { $topic ->
        [queens] 皇后问题探究报告
       *[magic] 幻方探究报告
    }
document-question = 研究的问题
document-question-text =
    { $topic ->
        [queens] 能不能在 <m>n × n</m> 的棋盘上放 <i>n</i> 个皇后，使它们互不攻击？把皇后的位置记作从左数第 <i>x</i> 个竖列、从下数第 <i>y</i> 个横行。互不攻击，就是 <i>y</i>、<m>x + y</m> 和 <m>x − y</m> 都不重复。下面的每条规则都由 <i>x</i> 算出 <i>y</i>，出界就绕回。
       *[magic] 一种填法在哪些阶数能使每条线的和都相等？
    }
document-rule = 规则 { $letter }：{ $rule }
document-rule-name = <b>规则 { $letter }：</b>
document-rule-proof = 规则 { $letter } 的证明
document-rule-open = 程序还没有证明它在哪些大小可行。
document-example = 例子：<m>n = { $n }</m>
document-sweep = 逐个大小试验
document-no-board = 只有一条短横，表示得不到结果。
document-conjecture = 我的猜想
document-conjecture-open = 这个猜想还没有证明。
document-conclusion = 结论
document-theorem = 这些规则合起来证明了整个定理：<b>只要 <m>n ≥ { $first }</m>，就一定能放下 <i>n</i> 个皇后</b>。
print-report = 我的报告
proof-attack-here = 在 { $n } × { $n } 棋盘上，这两个皇后互相攻击。
summary-remainders = <m>n ÷ { $modulus }</m> 余 { $remainders }
two-sentences = { $one }{ $other }
research-torus = 在环面上
proof-on-torus = 棋盘是环面，所以 <m>x + y</m> 和 <m>x − y</m> 都指它们除以 <i>n</i> 的余数。
cover-intro-torus = 在环面上，有些大小根本没有解。<b>你的规则能覆盖哪些大小？</b>
torus-works = <b>在环面上可行</b>：斜线绕回来也碰不到别的皇后。
torus-fails = <b>在环面上不行：</b>{ $cause }。
lesson-torus = 为什么要绕回？环面
torus-wrap = 直线 <m>y = 2x</m> 从上边出界时，我们减去 { $drop }，从下边接着放。这看起来像个小花招，其实很自然。
torus-wrapped = 在第 { $x } 竖列，第 { $above } 横行变成了第 { $y } 横行。
torus-copies = 把同样的棋盘一张张拼起来，<b>直线就一直走进了下一张</b>。这就像把上边和下边接起来，把左边和右边接起来。这样的棋盘叫<b>环面</b>。
torus-diagonals = 斜线也一直延伸，所以涂色的格子都在同一条斜线上。两个皇后的 <m>x + y</m>（或 <m>x − y</m>）除以 <i>n</i> <b>余数相同</b>，就互相攻击。
torus-steps = 沿着 <m>y = 2x</m>，<i>y</i> 每次变化 2，<m>x − y</m> 变化 1，<m>x + y</m> 变化 { $step }。变化量和 <i>n</i> 互质时，每个余数恰好出现一次。所以只要 <i>n</i> 和这几个变化量都互质，这条直线就可行。
torus-line-works = 在 { $n } × { $n } 的环面上可行。
torus-line-fails = 在 { $n } × { $n } 的环面上不行。
torus-even = 换一种放法行不行？在任何一个解里，<i>x</i> 和 <i>y</i> 都取遍 1 到 <i>n</i>，所以全部 <m>x + y</m> 加起来是 { $total }，是 <i>n</i> 的倍数。可它们的余数各不相同，加起来是 { $wanted }。<b><i>n</i> 是偶数时</b>，这不是 <i>n</i> 的倍数。
torus-three = 记 <i>S</i> 为 <m>1² + 2² + … + n²</m>。因为 <m>(x + y)² + (x − y)² = 2x² + 2y²</m>，这些平方全加起来是 <i>S</i> 的 { $times } 倍。而按余数来算，它和 <m>2S</m> 除以 <i>n</i> 的余数应该相同。所以 <i>n</i> 必须整除 <m>2S = n(n + 1)(2n + 1)/3</m>，可 <b><i>n</i> 是 3 的倍数时</b>做不到。
torus-theorem = 所以，<b>环面上能放下 <i>n</i> 个皇后，当且仅当 <i>n</i> 既不是 2 的倍数，也不是 3 的倍数</b>（波利亚，1918）。用这样的皇后，还能做出泛对角幻方：连折断的对角线，和也相等。
torus-own-rule = 在环面上试我的规则
union-proved-torus = <b>有解的环面全都覆盖了。</b>其余的大小是 2 或 3 的倍数，任何规则都行不通。
