## Other numbers and lines

strachey-compare-falling = 每一竖列的和已经是 { $sum }。可是上半每一横行<b>多 { $gap }</b>，下半每一横行<b>少 { $gap }</b>。
sequence-count = 列出的数有 { $count } 个，可是这里要填 { $cells } 个。
sequence-continued = 这里要填 { $cells } 个数，而不是 { $count } 个，所以改用 { $numbers }。
sequence-repeats = 构造法要用各不相同的数，可是 { $number } 出现了不止一次。
sequence-uneven = “{ $method }”要用<b>等差数列</b>，各条线的和才会相等。可是从 { $a } 到 { $b } 差 { $one }，从 { $b } 到 { $c } 却差 { $other }。
sequence-primes = 质数不是等差数列，构造法用不了。可以自己动手填，或让程序搜索。
sequence-use-usual = 改用 1, 2, 3, …
sequence-in-play = 自己用这些数填
sequence-field = 要填的数
group-name =
    { $kind ->
        [rows] 各横行
        [columns] 各竖列
       *[marked] { $letter } 组各条线
    }
group-same =
    { $operation ->
        [product] { $lines }的<b>积</b>都要相等。
       *[sum] { $lines }的和都要相等。
    }
group-sum =
    { $operation ->
        [product] { $lines }的积都要是 <b>{ $sum }</b>。
       *[sum] { $lines }的和都要是 <b>{ $sum }</b>。
    }
verdict-groups-differ =
    { $operation ->
        [product] <b>还不行：</b>有些线的积应该相等，却不相等。
       *[sum] <b>还不行：</b>有些线的和应该相等，却不相等。
    }
task-use-endless =
    { $set ->
        [primes] 用<b>各不相同的质数</b>来填。
       *[whole] 用<b>各不相同的正整数</b>来填。
    }
task-use-endless-repeats =
    { $set ->
        [primes] 用<b>质数</b>来填，可以重复。
       *[whole] 用<b>正整数</b>来填，可以重复。
    }
group-look = 先看{ $lines }。
group-makes = { $lines }都是 { $sum }
group-and = { $one }，{ $other }
group-mend = <b>找出错误。</b>
group-question = { $question }问的是{ $lines }。
group-too-many-sums = 题目给了 { $count } 个和，可是线只有 { $groups } 组。
group-too-many = 一个数阵图最多有 { $limit } 组线。
group-empty = 第 { $group } 组里没有线。
problem-groups = “groups”只用于主题“figure”，并且不能和“lines”同时使用。
verdict-groups-agree = <b>成功了！</b>{ $sums }。
verdict-groups-other-task = { $sums }，但<b>不符合题目的要求</b>。
verdict-groups-other-numbers = { $sums }，但用的数<b>不是 1 到 { $last }</b>。
hint-line-needs-other = 涂色的线要得到 { $sum }，还需要 { $number }，可是这道题不能用这个数。
search-bound = 搜索只试到 { $bound } 为止，更大的数行不行还不知道。
answer-bounded = 程序<b>没能证明</b>答案是什么。{ $note }
tool-groups = 分组
sketch-groups = <b>字母相同</b>的线，和也要相同。点一条线的按钮，可以换它的字母。
sketch-regroup = 第 { $line } 条线：{ $cells }。现在在 { $letter } 组。换一组
problem-not-rectangle = 格子有 { $count } 个，不能平均排成 { $rows } 横行。
border-word-small = 较小
border-word-big = 较大
lesson-new-squares = 从旧幻方到新幻方
new-start = 有了一个幻方，就能变出许多个。<b>怎样改变它</b>，各条线的和仍然相等？
new-add = 每个数都<b>加上 { $addend }</b>。每条线都有三格，所以每条线的和都加上 { $gain }。
new-addend = 加上
new-multiply = 每个数都<b>乘 { $factor }</b>，每条线的和也都乘 { $factor }。
new-factor = 乘
new-turned = 把它<b>旋转或翻转</b>。每条线都落到一条线上，线上的数不变。
new-turn = 旋转和翻转
new-two-squares = 把<b>两个幻方相加</b>，对应的格子加在一起。每条线的和都是两个幻和相加。这时可能有重复的数。
new-first-square = 这个幻方
new-second-square = 加上这个
new-powers = 把 1, 2, 3, … 换成 2, 4, 8, …。2 的幂相乘，指数相加，所以和相等就变成了<b>积相等</b>。
new-two-bases = 用小一些的数也行。把 1, 2, 4 均匀地排进一个方阵，把 1, 3, 9 排进另一个，再把对应的格子<b>相乘</b>。
birthday-caption =
    { $whose ->
        [own] 最上面一行就是<b>你的生日</b>。日期只留在这个画面上，不会保存，也不会写进链接。
       *[example] 任意四个数都能当最上面一行。这是数学家拉马努金的生日：1887 年 12 月 22 日。<b>换成你的生日试试。</b>
    }
birthday-heading =
    { $whose ->
        [own] 我的生日幻方
       *[example] 拉马努金的生日幻方
    }
birthday-order-of =
    { $first ->
        [month] 月、日、年
        [year] 年、月、日
       *[day] 日、月、年
    }
birthday-order = 日期的顺序
birthday-date = 生日
birthday-repeats = 用这个日期，各数不可能都是互不相同的正整数。
birthday-forget = 清除
birthday-on-paper = 最上面一行是日期。每一横行、竖列和对角线的和都是 <b>{ $sum }</b>，四个角的和、中间四格的和也是。
print-board = 打印幻方
figure-shares-out =
    { $shared ->
        [centre] 各条线平分总和，分到的和还得能用这些数凑出来。中心数只能是 <b>{ $totals }</b>。
        [crossings] 各条线平分总和，分到的和还得能用这些数凑出来。两个交点的和只能是 <b>{ $totals }</b>。
       *[corners] 各条线平分总和，分到的和还得能用这些数凑出来。各顶点的和只能是 <b>{ $totals }</b>。
    }
numbers-whole = 正整数
numbers-primes = 质数
kind-rectangle = 长方形
group-sums = 各组的得数，如 18, 9
