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

## “为什么”和“探索”

view-why = 为什么
view-explore = 探索
lesson = 内容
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
        [queens] ✓ 可行。✕ 不行。✕ 后面的“<i>y</i>”表示 <i>y</i> 重复，“+”表示 <m>x + y</m> 重复，“−”表示 <m>x − y</m> 重复。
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
sweep-unsettled = 我们用“{ $method }”试了 { $first } 到 { $last } 的每种大小。程序没能全部算完，也没找到可行的。点一个大小看看原因。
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
proof-no-repeat = { $measure } 没有重复。
cases-intro = <b>{ $n } × { $n }</b> 的棋盘放得下 { $n } 个互不攻击的皇后吗？每一竖列都得有一个，把第一个的<b>每个位置</b>都试一遍。
cases-case =
    { $count ->
        [1] 第一个皇后在 <b>{ $first }</b>，第 { $column } 竖列的每一格就都受到攻击。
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

arrangement = 第几种排法
two-none = <b>没有 2 阶幻方。</b>
centre-always = 用 1 到 9 来填，中心一定是 <b>{ $centre }</b>。
orders-by-four = 各个阶数，四个一排。点一个看看。
layer-high = 第一个编号 <i>a</i>
layer-low = 第二个编号 <i>b</i>
ledger = 每条线的和与 { $sum } 相差多少（+ 是多，− 是少）
ledger-start = 交换之前
ledger-now = <b>现在</b>
lux-blocks = 第几块
lux-places = 块里第几个
meet-digit = 往上移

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
filter-intro-gaps = 格子里的数表示<b>有几个解</b>在这里放了皇后。空着的格子，哪个解都用不到。点一格，放上皇后。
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
count-largest = 程序最多只能数到 <b>{ $n } × { $n }</b>。
count-up-to = 数到 { $n } × { $n }
huge-intro =
    { $topic ->
        [queens] 用公式，<b>每个皇后只要一步</b>，检查也一样快。所以时间只和 <i>n</i> 成正比。
       *[magic] 按规则写，<b>每个数只要一两步</b>，检查也一样快。所以时间只和格子数成正比。
    }
huge-intro-search = 搜索时，<b>每个皇后可能要试很多次</b>，棋盘一大就只好叫停。换成公式比比看。
huge-instead = 在“探索”里可以不看步骤，直接把它构造出来。
count-running = 正在数 <b>{ $n } × { $n }</b> 的解……
count-stopped = 停在了 { $n } × { $n }。
count-waiting = 数到 { $n } × { $n } 的计算已经停下。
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
layer-quotient = 商 <i>a</i>
layer-left = 余数 <i>b</i>
count-next = 再大一号
