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
read-formula = 第 { $line } 行文字：有一个排版的公式读不出来。如果是分数或矩阵，请连同它前后的文字一起复制；否则请直接输入它的值。
read-not-whole = 第 { $line } 行文字：“{ $value }”不是整数，表示不了皇后的位置。
read-half-pair = 第 { $line } 行文字：每个皇后都要有 <i>x</i> 和 <i>y</i>，这里缺了一个。
read-comma = 第 { $line } 行文字：“{ $value }”里的符号可能是千分位，也可能是小数点。请不要写千分位。
read-other-piece = 第 { $line } 行文字：“{ $value }”是皇后以外的棋子。
read-which-sign = 第 { $line } 行文字：看不出“{ $value }”是不是皇后。请用 Q 表示皇后。
read-not-queens = 从第 { $line } 行文字起：这些数表示不了皇后。请依次给出每一竖列的 <i>y</i>，或给出 (<i>x</i>, <i>y</i>)。
read-queens-in-words = 第 { $line } 行文字：从这些话里读不出皇后的位置。请写成“第1行第2列”，或者写成 (<i>x</i>, <i>y</i>)。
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
note-list-markers = 略去了各项前面的项目符号或编号。
note-run-together = 每个字符当作一格。
note-folded = 这串数按每横行 { $n } 格依次排入。
note-sums = 略去了各条线末尾的和。
note-stated-sum = 文字里似乎说每条线的和是 { $sum }，所以题目也这样设定。
note-stated-unclear = 每条线要得到的数可能是 { $one }，也可能是 { $other }，所以没有设定。请去掉逗号，或者改用小数点。
note-stated-multiply = 文字里似乎说每条线上的数要相乘，所以题目也这样设定。
note-stated-product = 每条线的积设定为 { $sum }。
note-stated-numbers = 文字里似乎给出了要用的数，所以题目就用这些数：{ $numbers }。
note-decimal-comma = 数里的逗号当作小数点。
note-powers = 乘方已算成结果。
note-exponents = 数字之间的 e 当作 10 的幂，例如 2e-1 就是 0.2。
note-zeros = 0 当作未填的格子。
note-blank = “{ $value }”当作未填的格子。
note-queen-sign = “{ $value }”当作皇后。
note-chess = 按国际象棋的记法读入，棋盘是 { $n } × { $n }。
note-rows-and-columns = 竖列当作 <i>x</i>，横行当作 <i>y</i>。如果你的横行是从上往下数的，请把棋盘上下翻转。
note-mainland-rows = “行”当作横的，“列”当作竖的。如果你的意思正好相反，请交换 <i>x</i> 和 <i>y</i>。
note-pairs = 每一对数当作 (<i>x</i>, <i>y</i>)，棋盘是 { $n } × { $n }，<i>y</i> 从下往上数。
note-list = 这串数被读作 { $n } × { $n } 棋盘上 <i>x</i> = 1, 2, … 时的 <i>y</i>，<i>y</i> 从下往上数。
note-from-zero = 这些数从 0 数起，所以各加了 1。
show-pad = 切换数字键盘和数卡

## 算式

syntax-unknown-word = 无法识别“{ $value }”。可以用的字母是 { $letters }。
syntax-parity = 无法识别“{ $value }”。偶数请写成 <m>{ $letter } mod 2 = 0</m>，奇数写成 <m>{ $letter } mod 2 = 1</m>。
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
syntax-no-modulus = 用 ≡ 写的条件要给出模，例如 <m>x ≡ 1 (mod 2)</m>。
arithmetic-letter = 有字母没有值
arithmetic-zero = 除数是 0
arithmetic-modulo = mod 两边必须是整数，且除数大于 0
arithmetic-power = 指数不是整数
arithmetic-large = 数太大，算不准了

## Typed answers

typed-nothing = 请先在框里写出答案。
typed-inequality = “{ $value }”没有说出答案是多少。请写出它等于几。
typed-other-unknown = 题目问的不是“{ $value }”。请只写出所求的数。
typed-false = 请检查算式：“{ $value }”等于 { $result }。
typed-no-value = “{ $value }”算不出来：{ $cause }。
typed-unfinished = “{ $value }”是一个算式。请算出结果再写下来。
