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
sweep-unsettled = 我们用“{ $method }”试了 { $first } 到 { $last } 的每种大小。有的程序没能算完，也没找到可行的。点一个大小看看原因。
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
layer-quotient = 商
layer-left = 余数
count-next = 再大一号
