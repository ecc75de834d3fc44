## Clauses that follow “On this board”

full-stop = { $clause }。
two-clauses = { $one }；{ $other }
line-in-clause =
    { $line ->
        [row] 第 { $index } 横行
        [column] 第 { $index } 竖列
        [falling] ↘︎ 对角线
       *[rising] ↗︎ 对角线
    }
line-makes = { $line }的和是 { $working }
tap-for-partner = 点别的数，看它和谁配对。
proof-magic = 所以每一横行、每一竖列和两条对角线的和都相等，也没有重复的数。<b>只要 <m>n</m> = { $orders }，得到的就是幻方。</b>

## The line sum

sum-pairs = <m>n</m> 阶幻方里是 1 到 <m>n²</m>。第一个配最后一个，第二个配倒数第二个……<b>每一对的和都是 { $pair }。</b>
no-partner = { $number } 在正中间，没有数和它配对。它正好是 { $pair } 的一半
sum-total = 所以平均每个数是一对的一半。<m>n²</m> 个数合起来是 <b>{ $total }</b>。
sum-share = 在幻方里，<m>n</m> 个横行平分这个总和，所以每个横行的和是 <b>{ $sum }</b>。竖列和对角线也必须一样。

## Order 2

two-try = 1、2、3、4 一共只有 <b>{ $count }</b> 种排法。有没有一种是幻方？<b>按 +</b> 看下一种。
two-lines = 现在任取四个数。如果是幻方，上面横行的和就等于左边竖列的和：<b><m>a + b = a + c</m></b>。
two-same = 两边都减去 <m>a</m>，得到 <m>b − c</m> = <b>{ $difference }</b>。可是幻方里的数不能相同，所以 2 阶幻方不存在。

## The centre of order 3

centre-row = 每条线的和都一样，记作 <m>s</m>。先加中间的横行，每格的圆点表示它<b>算了几次</b>。
centre-column = 再加中间的竖列。它算到两个新格子，<b>中心又算了一次</b>。现在一共是 { $total }。
centre-falling = 再加一条对角线：两个角，中心又算了一次。
centre-rising = 再加另一条对角线。现在每格都算到了，这些线合起来是 <b>{ $total }</b>。
centre-count = 这些线把每个数都算了一次，中心还<b>多算了 { $extra } 次</b>。每个数算一次，就是三个横行的和，也就是 { $all }。
centre-equation = <m>{ $all } + { $extra } × 中心 = { $total }</m>
centre-answer = 所以中心数的 3 倍是 { $rest }。不管用哪九个数，<b>中心都是 { $centre }</b>。

## Every order

orders-intro = 每个阶数 <m>n</m> 都有幻方吗？把 <m>n</m> 除以 4，商记作 <m>k</m>。余数最小是 0，最大是 <b>{ $greatest }</b>。
orders-odd = <b>奇数阶</b>是 { $first } 或 { $orders }，都可以用“{ $method }”。
orders-doubly-even = 没有余数的是<b>双偶数阶</b> { $orders }，都可以用“{ $method }”。
orders-singly-even = 剩下的是<b>单偶数阶</b> { $orders }，从 6 阶起都可以用“{ $method }”。
orders-all = 再没有别的余数了，而这三种方法各有证明。所以<b>从 3 阶起，每一阶都有幻方</b>。

## The Siamese walk and Yang Hui’s method

layers-split = 把一个数减 1，再除以 <m>n</m>，商是 <m>a</m>，余数是 <m>b</m>。这个数就是 <m>n × a + b + 1</m>，其中 <m>a</m> 和 <m>b</m> 都从 0 到 { $greatest }。方阵就分成了<b>两层</b>。
layers-step =
    { $method ->
        [siamese] <m>b</m> 每加 1，就往右上<b>走一步</b>，出了边就绕回来。所以 <m>a</m> 相同的数排满一条斜线，每一横行、每一竖列各经过一次。
       *[other] <m>b</m> 每加 1，就往右下<b>走一步</b>。把数平移 <m>n</m> 格，就等于出了边绕回来。所以 <m>a</m> 相同的数排满一条斜线，每一横行、每一竖列各经过一次。
    }
layers-alike = { $numbers } 都满足 <m>{ $letter } = { $digit }</m>
layers-siamese-jump = 一条斜线排满时，终点在起点的左下一格，接着再往下一格。所以 <m>b</m> 不变、<m>a</m> 加 1 时，就是往下 { $down } 格、往左 1 格<b>跳一次</b>。
layers-yang-hui-jump = <m>b</m> 不变、<m>a</m> 加 1 时，这个数增加 { $growth }。它在斜排的下一条斜线上，所以是往左下<b>跳一次</b>。
layers-filled =
    { $method ->
        [siamese] <b>每个数用一次。</b>往下一格，就到了紧挨着的下一条斜线，它还空着。所以 <m>n</m> 条斜线正好铺满方阵，1 到 { $last } 各占一格。
       *[other] <b>每个数用一次。</b>每跳一次，移过两条斜线。<m>n</m> 是奇数，所以先是隔一条到一条，绕回来再到中间剩下的。于是 1 到 { $last } 各占一格。
    }
layers-starts = 各条斜线从 { $starts } 开始，共填满 { $last } 格
layers-rows =
    { $method ->
        [siamese] <b>横行和竖列。</b>这样跳能到每一竖列。<m>n</m> 是奇数，所以先隔一行到一行，绕回来再到剩下的横行。于是每一横行、竖列里，每个 <m>a</m>、每个 <m>b</m> 各有一个，每层的和都是 { $layer }。
       *[other] <b>横行和竖列。</b>跳和走一样，也是每一横行、每一竖列各到一次。于是每一横行、竖列里，每个 <m>a</m>、每个 <m>b</m> 各有一个，每层的和都是 { $layer }。
    }
layers-line = { $line }在两层里的和分别是 { $high } 和 { $low }
layers-centre = 记 <m>n = 2k + 1</m>。从 1 出发，跳 <m>k</m> 次到一个角，再走 <m>k</m> 步到<b>中心</b>。所以中心的 <m>a = b = k</m>，这个数是 { $middle }。
layers-way = <m>k = { $k }</m>，从 1 到 { $corner }，再到 { $middle }
layers-diagonals = <b>对角线。</b>从中心出发，同样的走法顺着走和倒着走，会到相对的两格，所以每层里相对两格的和是 { $pair }。一条对角线是 <m>k</m> 对这样的格子加上中心，和是 { $layer }，与横行相同。
layers-magic = 把两层合起来，每条线的和都是 { $total } = { $sum }。所以<b>只要是奇数阶，得到的就是幻方</b>。
layers-half = <b>横行。</b><m>n</m> 是偶数，每次跳 2 个横行，永远到不了中间隔着的横行。<m>b</m> 相同的数只落在 { $reached } 个横行里，每行两个。
layers-reached = { $numbers } 落在 { $reached } 个横行里
layers-breaks = <b>问题就在这里：</b>漏掉了一半的横行。
layers-lopsided = 起点在第一横行，<m>b = 0</m>，每走一步换一个横行。所以第一横行里<b>每个偶数 <m>b</m> 有两个</b>，第二横行里<b>每个奇数 <m>b</m> 有两个</b>。两行里每个 <m>a</m> 都各有一个。
layers-unequal = 每个奇数 <m>b</m> 比前一个偶数大 1，所以第二横行的和比第一横行多 { $excess }。<b>只要是偶数阶，这个方法就不行。</b>

## The diagonal methods and pair exchange

swaps-partners = 把 1 到 <m>n²</m> 按顺序写好。以后只做交换，所以<b>每个数正好用一次</b>。隔着中心相对的两个数是<b>一对</b>，和是 { $pair }。
swaps-diagonals = <b>对角线。</b>一条对角线上的 <m>n</m> 个数两两成对，所以它的和已经是幻和 { $sum }。一对数互换，这个和不变。
swaps-rows = <b>横行。</b>上下对称的两个横行里，数正好两两成对，所以只要两行相等，就都是幻和。在 <m>n</m> 个竖列里，它们的差都一样，算作一份差额。上下直着换一次，能消去两份差额，所以要换 { $swaps } 次。
swaps-columns = <b>竖列。</b>左右对称的两个竖列，在 <m>n</m> 个横行里也都差一份差额。所以它们要左右直着换同样多次。
swaps-needed = { $line }和对称的那条相差 { $difference }，每份差额是 { $gap }，{ $working }
swaps-fours = 隔着中心互换的格子<b>四个一组</b>，上下、左右都对称。横行换来的两个数，和直着换两次得到的一样，竖列也是。所以每个这样的格子，给横行和竖列各算一次交换。
swaps-traded = { $line }换走 { $a } 和 { $b }，换来 { $c } 和 { $d }
swaps-blocks =
    { $method ->
        [diagonal-swap] 设 <m>n = 4k</m>。每一横行、竖列都穿过 <m>k</m> 个 4 × 4 的小块，每块里有两格在对角线上。所以它换了 { $swaps } 次，<b>不多不少</b>。
       *[other] 设 <m>n = 4k</m>。每一横行、竖列都穿过 <m>k</m> 个 4 × 4 的小块，每块里有两格不在对角线上。所以它换了 { $swaps } 次，<b>不多不少</b>。
    }
swaps-counted = { $line }换了 { $swaps } 格
swaps-centre = 设 <m>n = 4k + 2</m>。从对角线起，把左上区分成一条条斜线，每条经过这个区的每一横行、竖列各一次。前 <m>k</m> 条斜线连同对称的格子隔着中心互换，所以每一横行、竖列都换了 { $swaps } 次。
swaps-top-bottom = 下一条斜线上下对调。现在每一横行换了 { $swaps } 次，<b>不多不少</b>。这些数还在原来的竖列里。
swaps-left-right = 再下一条斜线左右对调，<b>竖列的和也对了</b>，横行的和不变。只有第一条斜线在对角线上，所以对角线的和还是对的。

## Strachey’s method

quarters-raised = 设 <m>n = 4k + 2</m>，<m>m = n/2</m> 是奇数。四个区都是 <m>m</m> 阶的罗伯法幻方，分别加上表里的数。所以 1 到 { $last } <b>每个数正好用一次</b>，交换以后也是。
quarters-letters = <m>k = { $k }</m>，<m>m = { $m }</m>，<m>m² = { $unit }</m>
quarters-units = 每条线都由小幻方的两条线接成，互换的两格在小幻方里又是同一个数。所以只需比较加上去的部分。把 <m>m²</m> 算作<b>一份</b>：A 每格 0 份，B 1 份，C 2 份，D 3 份。
quarters-line = { $line }有 { $working } 份
quarters-columns = <b>竖列。</b>每一竖列有 A、D 各 <m>m</m> 格，或者 C、B 各 <m>m</m> 格，都是 { $units } 份。交换只在竖列里进行。别的线也要有这么多份。
quarters-rows = <b>横行。</b>上半的横行穿过 A 和 C，只有 { $top } 份。下半的横行穿过 D 和 B，有 { $bottom } 份。
quarters-left = 在左边，上半每一横行把 { $swaps } 格 A 换成 D，多了 { $gain } 份。
quarters-right = 在右边，它把 { $swaps } 格 C 换成 B。合起来多了 { $gain } 份，<b>正好补上缺的</b>。下半的横行也正好少了这么多。
quarters-falling = <b>↘︎ 对角线</b>原有 { $start } 份。中间横行要换的格子右移一格，包含了 A 的中心，所以它有 { $left } 格从 A 换成 D，另有 { $right } 格从 B 换成 C。它多了 { $gain } 份，成了 { $units } 份。
quarters-rising = <b>↗︎ 对角线</b>穿过 D 和 C，原有 { $start } 份。它有同样多的格子反着换，所以少了同样多，也成了 { $units } 份。

## The LUX method

lux-proof-split = 设 <m>n = 4k + 2</m>，<m>m = 2k + 1</m>。<m>m²</m> 个小块每块走到一次，各写下连续的四个数。所以 1 到 { $last } <b>每个数正好用一次</b>。每个数有一个<b>块号</b>，还有一个 1 到 4 的<b>序号</b>。
lux-proof-blocks = 块号排成 <m>m</m> 阶的罗伯法幻方，每条线在经过的每一块里都占两格。所以<b>只需比较序号</b>的和。表里是每种字母里两个序号的和。
lux-proof-block-row = <m>k = { $k }</m>，一个横行的块号之和是 { $working }
lux-proof-rows = <b>横行。</b>在每一块里，横着的两格不是 1 和 4，就是 2 和 3。一个横行穿过 <m>m</m> 块，所以序号的和是 { $places }。
lux-proof-column-letters = <b>竖列。</b>移动的那个 U 还在原来的竖列里。所以每一竖列都穿过 { $ls } 块 L、一块 U，剩下的 { $xs } 块是 X。
lux-proof-diagonal-letters = <b>对角线。</b>对角线在每一排小块里经过一块，只是中心的 L 换成了 U。所以它穿过 { $ls } 块 L、两块 U 和 { $xs } 块 X。
lux-proof-crosses = { $line }穿过 { $ls } 块 L、{ $us } 块 U、{ $xs } 块 X
lux-proof-total =
    { $kind ->
        [left] 在这些小块的左半边，L 的序号共 { $ls }，U 共 { $us }，X 共 { $xs }。合起来是 { $places }，与横行相同。
        [right] 在右半边，L 共 { $ls }，U 共 { $us }，X 共 { $xs }。合起来也是 { $places }。
        [falling] 在 ↘︎ 对角线上，L 共 { $ls }，U 共 { $us }，X 共 { $xs }。合起来是 { $places }。
       *[rising] 在 ↗︎ 对角线上，L 共 { $ls }，U 共 { $us }，X 共 { $xs }。合起来还是 { $places }。
    }
lux-proof-checked = <b>是幻方！</b>每条线的和都相等。

## The bordered and concentric methods

border-proof-core =
    { $method ->
        [bordered] 设 <m>n = 4k + 2</m>。<b>内芯</b>是 <m>4k</m> 阶的，用对称交换法就能排成幻方。把它的每个数加上 { $raise }，就成了 { $first } 到 { $last }。
       *[other] 假设已经有一个 <m>n − 2</m> 阶幻方，把它当作<b>内芯</b>。把它的每个数加上 { $raise }，就成了 { $first } 到 { $last }。
    }
border-proof-core-holds = 内芯是 { $order } 阶的，里面是 { $first } 到 { $last }
border-proof-partners = 剩下的是每个较小的数 <m>v</m> 和它的补数 <m>v′</m>，这样<b>一对</b>的和是 { $pair }。表里列出上边（↑）和左边（←）的数，包括两端的角。每一对都用到了，两个数隔着方阵相对。所以每个数正好用一次。
border-proof-tap = 点外圈别的格子试试。
border-proof-crossing = 内芯的数平均是半对，所以它每条线的和是 { $inner }。加上两端的一对，就是 { $sum }。这样，<b>两条对角线</b>和四条边以外的横行、竖列都对了。
border-proof-odd-top = <b>上边。</b>这里 <m>n = 2k + 1</m>。把 <m>2k + 2</m> 和 <m>1′</m> 搭成一组，依此类推。这 <m>k</m> 组每组比一对多 { $over }。加上角上的 <m>k + 1</m>，上边的和是 <m>k</m> 对再多 { $rest }。
border-proof-odd-left = <b>左边。</b>把 <m>k + 1</m> 和 <m>(3k + 1)′</m> 搭成一组，依此类推。这 <m>k</m> 组每组比一对少 { $under }。加上 <m>(2k + 1)′</m>，左边的和比 <m>k + 1</m> 对少 { $rest }。
border-proof-half = 一对是 <m>(2k + 1)² + 1</m> = { $pair }。所以上边多出的、左边缺少的，都<b>正好是半对</b>。
border-proof-fours = 这里 <m>n</m> = { $orders }。表里的 <m>j</m> 依次取 { $first }、{ $second }……共 { $values } 个值。每个值给一条边四个数。两个补数合起来比两对少一些，两个较小的数正好补上，所以这四个数正好是 { $pairs } 对。
border-proof-even-top = <b>上边。</b>其余的数也这样抵消，因为 { $balance }。它们正好是 { $pairs } 对。
border-proof-even-left = <b>左边。</b>这里 { $balance }，所以它们也是同样多对。
border-proof-part =
    { $count ->
        [0] 不用 <m>j</m>，各边就已经填满了
       *[other] { $line }里有 { $working }，一对是 { $pair }
    }
border-proof-far-sides = 所以上边和左边的和都是 { $pairs } 对，和穿过内芯的线一样。<b>下边</b>都是上边的补数，两边合起来是 <m>n</m> 对，下边正好得到另一半。<b>右边</b>也一样。
border-proof-onwards = 它又可以当作下一个内芯。从 3 阶和 4 阶幻方出发，按这三种情况一圈一圈镶上去，就能得到更大的每一阶。

## Queens in a square

meet-one = 设 <m>n</m> 是奇数。每次右一上二，放一个皇后，出了上边就绕回来。按<b>“往上移”</b>旁边的 +，让它们一起上移。
meet-solutions = { $n } 组里有 { $good } 组是皇后问题的解
meet-stack = 每个皇后都会走遍自己的竖列，所以各组正好<b>铺满棋盘</b>，互不重叠。给每格标上那一组的编号 <m>a</m>，从 0 到 { $greatest }。
meet-other = 改成右一<b>下二</b>，再做一遍。每格就有了第二个编号 <m>b</m>。
meet-changes = 编号像钟面一样循环，表里是每走一格编号的变化：往 ↗︎ 走，<m>b</m> 的变化是 { $change }。变化量如果<b>和 <m>n</m> 互质</b>，就要走 <m>n</m> 步才回到原处，每个编号正好经过一次。
meet-rising = 沿着 ↗︎ 对角线，<m>b</m> 依次是 { $digits }
meet-combine = 在每格写上 <m>n × a + b + 1</m>。右一上二，<m>a</m> 不变，<m>b</m> 增加 { $change }。它和奇数 <m>n</m> 互质，所以每个 <m>a</m> 和每个 <m>b</m> 正好相遇一次：<b>每个数正好用一次</b>。
meet-rows = <b>横行和竖列。</b>变化量 1 和 2 也和 <m>n</m> 互质。所以每一横行、竖列里，每个 <m>a</m>、每个 <m>b</m> 各有一个，和是 { $sum }。
meet-works = <b>对角线。</b><m>n</m> 不是 3 的倍数，所以对角线上的编号也不重复，折断的也一样。于是每一组都是皇后问题的解，<b>方阵是泛对角幻方</b>。
meet-fails = <b>对角线。</b><m>n</m> 是 3 的倍数，所以 ↗︎ 方向的对角线上，每个 <m>a</m> 都有，<m>b</m> 却只有 { $reached } 种。往上一条，每个 <m>b</m> 都大 1，所以<b>它们的和不全相等</b>。<m>y = 2x</m> 行不通，也是因为 3。
meet-sums = 涂色格子的和是 { $one }，框出格子的和是 { $other }
meet-checked =
    { $wrong ->
        [0] 连折断的在内，{ $all } 条对角线的和都对。任选一格看看。
       *[other] 连折断的在内，{ $all } 条对角线有 { $wrong } 条的和不对。任选一格看看。
    }

## Figures

overlap-question =
    { $family ->
        [spokes] 共有 { $lines } 条线、<m>n = 2k + 1</m> 个格子，每条线的和都是 <m>s</m>。<b>这个和可能是多少？</b>格子里填 1 到 <m>n</m>，它们的总和是 { $total }。
       *[other] { $lines } 条线的和都是 <m>s</m>。<b>这个和可能是多少？</b>格子里填 1 到 <m>n</m>，它们的总和是 { $total }。
    }
overlap-numbers = 1 到 { $n } 的和是 { $total }
overlap-counted =
    { $shared ->
        [centre] 把所有的线加起来。中心数是<b>重叠数</b>，算了 { $times } 次，其余每个数算了一次。
        [crossings] 把两条线加起来。交点上的数是<b>重叠数</b>，每个算了 { $times } 次，其余每个数算了一次。
       *[corners] 把所有的线加起来。顶点上的数是<b>重叠数</b>，每个算了 { $times } 次，其余每个数算了一次。
    }
overlap-times = 各条线一共算了 { $counts } 个数，可是格子只有 { $n } 个
overlap-equation =
    { $shared ->
        [centre] 把重叠数记作 <m>c</m>。各条线的总和，等于所有数的和加上重叠数多算的部分：<b>{ $equation }</b>。
       *[other] 把重叠数的和记作 <m>c</m>。各条线的总和，等于所有数的和再加一次重叠数：<b>{ $equation }</b>。
    }
overlap-range =
    { $shared ->
        [centre] 重叠数是这些数里的一个，所以 <m>c</m> 最小是 { $least }，最大是 { $most }。
       *[other] 重叠数取最小的几个数，<m>c</m> 是 { $least }；取最大的几个数，<m>c</m> 是 { $most }。
    }
overlap-bounds = <m>{ $least } ≤ c ≤ { $most }</m>
overlap-divides = <m>s</m> 是整数，所以 { $total } 必须是 <b>{ $lines } 的倍数</b>。
overlap-totals = <m>c</m> 只能是 { $totals }
overlap-try = 每个这样的 <m>c</m> 对应一个 <m>s</m>，<b>别的和都不可能</b>。不过，算式不能保证其余的格子填得出来，所以要逐个试一试。
overlap-tried = <m>c = { $total }</m> 时，每条线的和是 { $working }
plain-pairs = 这个方阵里是 1 到 { $last }。第一个配最后一个，第二个配倒数第二个……<b>每一对的和都是 { $pair }。</b>
plain-total = 所以平均每个数是 { $pair } 的一半。{ $last } 个数合起来是 <m>{ $last } × { $pair } ÷ 2 = <b>{ $total }</b></m>。
plain-share = 不管怎么排，{ $n } 个横行加起来都是这个总和。要一样多，每个横行就是 <m>{ $total } ÷ { $n } = <b>{ $sum }</b></m>。
plain-centre-row = 每条线的和都是 { $sum }。先加中间的横行，每格的圆点表示它<b>算了几次</b>。
plain-centre-answer = <m>{ $total } − { $all } = { $rest }</m>，正好是中心数的 { $extra } 倍。所以中心是 <m>{ $rest } ÷ { $extra } = <b>{ $centre }</b></m>。
