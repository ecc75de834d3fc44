## 数阵图

topic-figure = 数阵图
figure-triangle = 封闭型：三角形
figure-large-triangle = 封闭型：9 格三角形
figure-square-ring = 封闭型：正方形
figure-pentagon-ring = 封闭型：五边形
figure-spokes = 辐射型：多条线
figure-cross = 辐射型：十字形
figure-wheel = 复合型：车轮形
figure-two-circles = 封闭型：两个圆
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
figure-rule-count = 找出重叠数：算了不止一次的数。
figure-rule-choose = 选好重叠数，使总和能平分给每条线。
figure-rule-fill = 每条线还差多少，就补多少。
figure-phase-add = 把所有的线加起来
figure-phase-choose =
    { $shared ->
        [centre] 确定重叠数：中心
        [crossings] 确定重叠数：交点
       *[corners] 确定重叠数：顶点
    }
figure-phase-fill = 填其余的格子
figure-intro = 把 <b>{ $numbers }</b> 填进格子，使 { $lines } 条线的和都相等。不用猜，可以算出来。
figure-add-first = 先加第 { $line } 条线。小数字记的是<b>每格算了几次</b>。
figure-add-next = 再加第 { $line } 条线。它和前面的线相交的格子<b>又算了一次</b>。
figure-counted =
    { $shared ->
        [centre] 这是辐射型数阵图，<b>中心是重叠数</b>：{ $lines } 条线全加起来，它算了 { $times } 次，其余每格算了一次。
        [crossings] 这是封闭型数阵图，<b>交点是重叠数</b>：两条线加起来，每个交点算了两次，其余每格算了一次。
       *[corners] 这是封闭型数阵图，<b>顶点是重叠数</b>：{ $lines } 条线全加起来，每个顶点算了两次，其余每格算了一次。
    }
figure-equation =
    { $shared ->
        [centre] { $numbers } 的和是 { $total }。所以 { $lines } 条线的总和是 <b>{ $total } + { $extra } × 重叠数</b>。
        [crossings] { $numbers } 的和是 { $total }。所以 { $lines } 条线的总和是 <b>{ $total } + 两个重叠数的和</b>。
       *[corners] { $numbers } 的和是 { $total }。所以 { $lines } 条线的总和是 <b>{ $total } + 各重叠数的和</b>。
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
figure-fill = 第 { $line } 条线已有 { $has }，要凑成 { $sum }，还要填 <b>{ $placed }</b>。
lesson-overlap = 和可能是多少？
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
sketch-size = 画图时，大小就是格子的个数。要改大小，请在图上添加或删除格子。
sketch-same-line = 第 { $line } 条线已经连了这些格子。
sketch-remove-line = 删除第 { $line } 条线：{ $cells }
sketch-numbers-dropped = 格子比列出的数多了，所以去掉了那些数。撤销可以恢复。
