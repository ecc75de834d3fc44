## 目標、結論和選中的格子

goal-queens = 任意兩個皇后不能同橫列、同直行或同斜線。
goal-magic = 幻和 <m>= { $n } × ({ $ends }) ÷ 2 = <b>{ $sum }</b></m>
goal-core = 這個 { $n } 階方陣每條線的和應是 <b>{ $sum }</b>。
goal-hidden = 每一橫列、直行和對角線的和都要相等。
verdict-solved = <b>成功！</b>任何兩個皇后都不在同一橫列、直行或斜線上。
verdict-clash = <b>行不通：</b>有 { $pairs } 對皇后衝突。
verdict-magic = <b>是魔方陣！</b>每一橫列、直行和對角線的和都是 { $sum }。
verdict-not-magic = <b>不是魔方陣：</b>有 { $lines } 條線的和不是 { $sum }。
verdict-impossible = 這個大小<b>無解</b>，換什麼方法都一樣。
clash-row = 可是它和 { $other } 在同一橫列：都滿足 <b>{ $fact }</b>。
clash-column = 可是它和 { $other } 在同一直行：都滿足 <b>{ $fact }</b>。
clash-diagonal = 可是它和 { $other } 在同一斜線：都滿足 <b>{ $fact }</b>。
chosen-queen = <b>{ $queen }</b>：<m>x + y = { $sum }</m>，<m>x − y = { $difference }</m>。
chosen-attacks = 它攻擊 { $other }。
chosen-attacked = <b>{ $square }</b> 受到 { $other } 的攻擊：都滿足 { $fact }。
chosen-safe = 沒有皇后攻擊 <b>{ $square }</b>。
chosen-line =
    { $line ->
        [row] <m>橫列：<b>{ $sum }</b>。</m>
        [column] <m>直行：<b>{ $sum }</b>。</m>
        [falling] <m>對角線 ↘︎：<b>{ $sum }</b>。</m>
       *[rising] <m>對角線 ↗︎：<b>{ $sum }</b>。</m>
    }
chosen-outside = 這個位置在框外，不屬於任何一條線。

## 直線上的皇后

double-name = 直線 <i>y</i> = 2<i>x</i>
double-rule-climb = 起點就在 (1, 2)，右一上二往上走。
double-rule-wrap = 超出上緣繞回來，第一橫列接著走。
odd-line-name = 直線 <i>y</i> = 2<i>x</i> − 1
odd-line-rule-climb = 起點就在 (1, 1)，右一上二往上走。
odd-line-rule-wrap = 超出上緣繞回來，第二橫列接著走。
line-rule-carry-on = 沿著新線繼續放，一直放到最右邊。
line-phase = 直線 { $line }
line-intro = 每一直行要放一個皇后。我們在 { $n } × { $n } 的棋盤上沿著直線 <b>{ $line }</b> 來放。
line-start = 因為 { $working }，第一個皇后放在 <b>{ $queen }</b>。
line-climb = 向右一格，向上兩格：{ $working }，所以下一個皇后放在 <b>{ $queen }</b>。
line-wrap = { $working }，超出了棋盤。減去 { $drop }，皇后繞回到 <b>{ $queen }</b>。

## 對稱法和添角法

mirror-name = 中心對稱法
mirror-rule-start = 最左直行先起步，中線上方第一格。
mirror-rule-descend = 右一下二往前走，走到一半就停住。
mirror-rule-wrap = 出了下邊不要慌，繞到上邊接著放。
mirror-rule-turn = 左半繞心轉半圈，右半皇后全出現。
mirror-phase-left = 左半邊
mirror-phase-right = 轉半圈
mirror-intro = 只要放好左半邊的 { $half } 個直行，再繞中心<b>轉半圈</b>，就得到右半邊。
mirror-start = 邊長的一半是 { $half }，再高一格，第一個皇后放在 <b>{ $queen }</b>。
mirror-descend = 從 { $previous } 向右一格、向下兩格，就是 <b>{ $queen }</b>。
mirror-wrap = 向下兩格是 <m>y = { $y }</m>，出了棋盤。加上 { $side }，皇后繞回到 <b>{ $queen }</b>。
mirror-turn = { $twin } 轉半圈到 <b>{ $queen }</b>：兩個 <i>x</i> 的和是 { $total }，兩個 <i>y</i> 的和也是。
corner-name = 右上添角法
corner-low-name = 左下添角法
corner-rule-smaller = 先取小一號棋盤，中心對稱擺皇后。
corner-rule-grow = 右邊添上一直行，頂上添上一橫列。
corner-rule-shift = 全體皇后齊步走，右移一格上一格。
corner-rule-top = 最後一個皇后，放在右上角。
corner-rule-low = 最後一個皇后，放在左下角。
corner-phase = 添角
corner-intro = { $n } 是奇數，先在 <b>{ $side } × { $side }</b> 的棋盤上用中心對稱法，再把棋盤擴大。
corner-grow =
    { $count ->
        [0] 棋盤擴大到 { $n } × { $n }。新添的橫列和直行是空的，斜線 <b><m>y = x</m></b> 上也沒有皇后。
       *[other] 棋盤擴大到 { $n } × { $n }。新添的橫列和直行是空的，但<b>斜線 <m>y = x</m> 上有 { $count } 個皇后</b>。
    }
corner-shift =
    { $count ->
        [0] 每個皇后向右一格、向上一格。第 1 橫列和第 1 直行空了出來，<b><m>y = x</m></b> 上仍然沒有皇后。
       *[other] 每個皇后向右一格、向上一格。第 1 橫列和第 1 直行空了出來，但 <b><m>y = x</m> 上仍然有 { $count } 個皇后</b>。
    }
corner-queen =
    { $count ->
        [0] 空橫列、空直行和空斜線交於 <b>{ $queen }</b>，最後一個皇后就放在這裡。
       *[other] 空橫列和空直行交於 <b>{ $queen }</b>，最後一個皇后就放在這裡。
    }

## 羅伯法

siamese-name = 羅伯法（樓梯法）
siamese-rule-start = <b>一居上行正中央</b>：從最上面一列的正中間寫起。
siamese-rule-up-right = <b>依次斜填切莫忘</b>：下一個數寫在右上方。
siamese-rule-top = <b>上出框時往下寫</b>：出了上邊，就寫到最下面。
siamese-rule-right = <b>右出框時左邊放</b>：出了右邊，就寫到最左邊。
siamese-rule-blocked = <b>排重便在下格填</b>：已經有數，就寫在正下方。
siamese-rule-corner = <b>右上排重一個樣</b>：到了右上角，也寫在正下方。
siamese-phase =
    { $kind ->
        [single] 只有 { $first }
       *[other] 從 { $first } 到 { $last }
    }
siamese-intro =
    { $kind ->
        [single] 只有一格，寫下第一個數就結束了。
        [usual] 照著傳統口訣，按順序把數寫到 { $last }，每一步都<b>向右上方</b>走。
       *[other] 照著傳統口訣，按順序寫下 { $numbers }，每一步都<b>向右上方</b>走。
    }
siamese-start = <b>{ $number }</b> 寫在最上面一橫列的正中間。
siamese-start-even = 偶數階沒有正中間的格子，所以 <b>{ $number }</b> 寫在中線右邊的第一格。
siamese-start-part = 在這一塊裡用羅伯法：<b>{ $number }</b> 寫在它最上面一橫列的正中間。
siamese-up-right = { $previous } 的右上方是空格，所以 <b>{ $number }</b> 寫在那裡。
siamese-off-top = { $previous } 的右上方超出上緣，所以 <b>{ $number }</b> 繞到那一直行的最下面。
siamese-off-right = { $previous } 的右上方超出右緣，所以 <b>{ $number }</b> 繞到那一橫列的最左邊。
siamese-off-corner = { $previous } 的右上方同時超出上緣和右緣，所以 <b>{ $number }</b> 繞到左下角。
siamese-blocked = 從 { $previous } 向右上走會碰到 { $blocker }，所以 <b>{ $number }</b> 寫在 { $previous } 的正下方。
siamese-blocked-bottom = 向右上走會碰到 { $blocker }，{ $previous } 的下方又出了框，所以 <b>{ $number }</b> 繞到最上面。
siamese-blocked-corner = 從右上角繞回來會碰到 { $blocker }，所以 <b>{ $number }</b> 寫在 { $previous } 的正下方。

## 楊輝法

yang-hui-name = 楊輝法
yang-hui-rule-slant = 依序斜排，排成菱形。
yang-hui-rule-top-bottom = 上下對易，各填空格。
yang-hui-rule-left-right = 左右相更，各填空格。
yang-hui-rule-corners = 四維挺出，成為四角。
yang-hui-phase-slant = 斜排
yang-hui-phase-top-bottom = 對易
yang-hui-phase-left-right = 相更
yang-hui-phase-corners = 挺出
yang-hui-intro =
    { $kind ->
        [single] 只有一個數，不用移動。
       *[other] 把 { $numbers } 斜著排成<b>菱形</b>，再把框外的數移進來，填滿空格。
    }
yang-hui-slant =
    { $kind ->
        [single] <b>{ $first }</b> 寫在唯一的格子裡。
       *[other] <b>{ $first }</b> 到 <b>{ $last }</b> 向右下方斜著排成一排。
    }
yang-hui-down = <b>{ $number }</b> 在框的上方，向下移 { $n } 格，正好填進空格。
yang-hui-up = <b>{ $number }</b> 在框的下方，向上移 { $n } 格，正好填進空格。
yang-hui-right = <b>{ $number }</b> 在框的左邊，向右移 { $n } 格，正好填進空格。
yang-hui-left = <b>{ $number }</b> 在框的右邊，向左移 { $n } 格，正好填進空格。
yang-hui-corners = <b>{ $a }</b>、<b>{ $b }</b>、<b>{ $c }</b>、<b>{ $d }</b> 一直沒動。它們原在菱形四邊的正中，現在挺出成為四個角。

## 對角線法和對稱交換法

rule-in-order = 由左到右照順序，一列一列寫整齊。
phase-in-order = 按順序寫數
in-order = 從左到右，按順序寫下 <b>{ $first }</b> 到 <b>{ $last }</b>。
diagonal-swap-name = 對角線法
diagonal-keep-name = 對稱交換法
diagonal-rule-draw = 四乘四格分成塊，塊塊畫上對角線。
diagonal-rule-swap-marked = 線外各數不用動，線上穿心兩兩換。
diagonal-rule-swap-unmarked = 線上各數不用動，線外穿心兩兩換。
diagonal-phase-swap = 穿過中心交換
diagonal-intro = 先按順序寫下 { $numbers }，再讓<b>一半的數</b>穿過中心交換位置。
diagonal-draw-swap =
    { $blocks ->
        [1] 畫出兩條對角線。<b>線上</b>的數要交換，每一橫列、直行都正好佔一半。
       *[other] 在 { $blocks } 個 4 × 4 的方塊裡畫對角線。<b>線上</b>的數要交換，每一橫列、直行都正好佔一半。
    }
diagonal-draw-keep =
    { $blocks ->
        [1] 畫出兩條對角線。<b>線外</b>的數要交換，每一橫列、直行都正好佔一半。
       *[other] 在 { $blocks } 個 4 × 4 的方塊裡畫對角線。<b>線外</b>的數要交換，每一橫列、直行都正好佔一半。
    }
diagonal-swap-marked = <b>{ $low }</b> 在畫出的線上，所以穿過中心和 <b>{ $high }</b> 交換。相對的兩數之和總是 { $total }。
diagonal-swap-unmarked = <b>{ $low }</b> 不在畫出的線上，所以穿過中心和 <b>{ $high }</b> 交換。相對的兩數之和總是 { $total }。

## 斯特雷奇法

strachey-name = 斯特雷奇法
strachey-rule-fill = A、B、C、D 四個區，羅伯法來依序填。
strachey-rule-compare = 上半少來下半多，差多少要看一看。
strachey-rule-left = 左邊 <i>k</i> 格上下換（<i>n</i> = 4<i>k</i> + 2）。
strachey-rule-middle = A 區正中那一橫列，改從第二格換起。
strachey-rule-right = 右邊 <i>k</i> − 1 直行，同樣上下換。
strachey-phase-quarter = { $name } 區：從 { $first } 到 { $last }
strachey-phase-choose = 選格子
strachey-phase-left = A 區和 D 區交換
strachey-phase-right = C 區和 B 區交換
strachey-intro = 把方陣分成<b>四個區</b>，每區 { $half } × { $half }。A、B、C、D 依序各填 { $count } 個數。
strachey-compare = 每一直行的和已經是 { $sum }。可是上半每一橫列<b>少 { $gap }</b>，下半每一橫列<b>多 { $gap }</b>。
strachey-choose-one = 每一橫列換一次就能補好，所以在 A 區每一橫列選<b>一格</b>：選第一格，正中的橫列選第二格，這樣對角線也能調好。
strachey-choose = <m>{ $n } = 4 × { $k } + 2</m>，所以 A 區每一橫列選前 <b>{ $k }</b> 格，正中的橫列從第二格選起；C 區每一橫列選最後 <b>{ $right }</b> 格。
strachey-gain =
    { $change ->
        [short] 交換 <b>{ $one }</b> 和 <b>{ $other }</b>。第 { $row } 橫列從第 { $lower } 橫列得到 { $amount }，由少 { $before } 變成少 { $after }。
        [across] 交換 <b>{ $one }</b> 和 <b>{ $other }</b>。第 { $row } 橫列從第 { $lower } 橫列得到 { $amount }，由少 { $before } 變成多 { $after }。
       *[over] 交換 <b>{ $one }</b> 和 <b>{ $other }</b>。第 { $row } 橫列從第 { $lower } 橫列得到 { $amount }，由多 { $before } 變成多 { $after }。
    }
strachey-lose = 交換 <b>{ $one }</b> 和 <b>{ $other }</b>。第 { $row } 橫列還給第 { $lower } 橫列 { $amount }，由多 { $before } 變成多 { $after }。
strachey-settle-short = 交換 <b>{ $one }</b> 和 <b>{ $other }</b>。第 { $row } 橫列原來少 { $amount }，第 { $lower } 橫列原來多 { $amount }，現在都是 { $sum }。
strachey-settle-over = 交換 <b>{ $one }</b> 和 <b>{ $other }</b>。第 { $row } 橫列原來多 { $amount }，第 { $lower } 橫列原來少 { $amount }，現在都是 { $sum }。

## 康威 LUX 法

lux-name = 康威 LUX 法
lux-rule-letter = L 標到正中橫列，再標一橫列 U，其餘都標 X。
lux-rule-exchange = 正中 U 往上提，上方 L 往下移。
lux-rule-walk = 一塊當作一格看，羅伯法來定次序。
lux-rule-l = L：右上、左下、右下、左上。
lux-rule-u = U：左上、左下、右下、右上。
lux-rule-x = X：左上、右下、左下、右上。
lux-phase-letter = 標字母
lux-phase-exchange = U 和 L 換位
lux-intro = 把方陣分成 { $blocks } × { $blocks } 個小塊，每塊四格。字母 <b>L、U、X</b> 決定每塊裡的填寫順序。
lux-letter =
    { $letter ->
        [L] 最上面 { $rows } 橫列小塊標 L，所以第 { $row } 橫列都是 <b>L</b>。
        [U] L 的下面是一橫列 U，所以第 { $row } 橫列都是 <b>U</b>。
       *[X] 剩下的橫列標 X，所以第 { $row } 橫列都是 <b>X</b>。
    }
lux-exchange = 中間的 <b>U</b> 和它上面的 <b>L</b> 交換位置。不換的話，對角線的和就不對。
lux-start = 從最上面正中的小塊開始。它的字母是 { $letter }，所以 <b>{ $number }</b> 寫在{ $corner }。
lux-up-right = 走到右上方的小塊。它的字母是 { $letter }，所以 <b>{ $number }</b> 寫在{ $corner }。
lux-off-top = 右上方超出上緣，繞到最下面的小塊。它的字母是 { $letter }，所以 <b>{ $number }</b> 寫在{ $corner }。
lux-off-right = 右上方超出右緣，繞到最左邊的小塊。它的字母是 { $letter }，所以 <b>{ $number }</b> 寫在{ $corner }。
lux-blocked = 右上方的小塊已經填滿，改走正下方。它的字母是 { $letter }，所以 <b>{ $number }</b> 寫在{ $corner }。
lux-blocked-corner = 到了右上角，改走正下方的小塊。它的字母是 { $letter }，所以 <b>{ $number }</b> 寫在{ $corner }。
lux-stroke = 順著 { $letter } 的筆畫走：{ $previous } 之後，<b>{ $number }</b> 寫在{ $corner }。
corner-top-left = 左上格
corner-top-right = 右上格
corner-bottom-left = 左下格
corner-bottom-right = 右下格

## 鑲邊

bordered-name = 同心方陣法
concentric-name = 逐層鑲邊法
bordered-rule-core = 對稱交換做核心。
concentric-rule-core = 三階四階做核心。
border-rule-raise = 裡面各數一起往後推。
border-rule-small = 開頭的數分到四條邊。
border-rule-partner = 補數對面配成雙。
border-phase-core = { $core } 階核心
border-phase-ring = { $order } 階外圈
border-intro = 先做一個 { $core } 階魔方陣當<b>核心</b>，再在外面鑲 { $rings } 圈邊。
border-raise =
    { $way ->
        [down] 外圈要用 { $border }，所以裡面每個數都<b>減 { $by }</b>。現在從 { $first } 開始，仍是魔方陣，幻和是 { $sum }。
       *[up] 外圈要用 { $border }，所以裡面每個數都<b>加 { $by }</b>。現在從 { $first } 開始，仍是魔方陣，幻和是 { $sum }。
    }
border-open = 還剩 { $first } 到 { $last } 這些數對。每對的和是 <b>{ $total }</b>，正好把一條線從 { $sum } 補到 { $goal }。每條邊的和也必須是 { $goal }。
border-small =
    { $side ->
        [corner] <b>{ $number }</b> 放在上面的角上。
        [top] <b>{ $number }</b> 放在上邊。
        [bottom] <b>{ $number }</b> 放在下邊。
        [left] <b>{ $number }</b> 放在左邊。
       *[right] <b>{ $number }</b> 放在右邊。
    }
border-need-even = { $big }的數等於 { $total } 減去對面的{ $small }的數。所以給相對的兩邊各 { $half } 個{ $small }的數，讓它們的<b>和相等</b>。{ $place }
border-need-odd = { $big }的數等於 { $total } 減去對面的{ $small }的數。所以哪一邊多放了一個{ $small }的數，那一邊{ $small }的數加起來就要比對邊<b>大 { $extra }</b>。{ $place }
border-level =
    { $sides ->
        [rows] { $place }{ $among } 中，上邊分到 { $one }，下邊分到 { $other }，正好相等。
       *[columns] { $place }{ $among } 中，左邊分到 { $other }，右邊分到 { $one }，正好相等。
    }
border-extra =
    { $sides ->
        [rows] { $place }下邊分到 { $other }，上邊分到 { $one }，正好大 { $extra }。
       *[columns] { $place }左邊分到 { $other }，右邊分到 { $one }，正好大 { $extra }。
    }
border-four =
    { $sides ->
        [rows] { $place }連續四個數，頭尾的和等於中間的和：{ $working }。所以上下兩邊仍然相等。
       *[columns] { $place }連續四個數，頭尾的和等於中間的和：{ $working }。所以左右兩邊仍然相等。
    }
border-pairs-left = { $done }還剩 { $count } 對，下一對是 { $next }。
border-full = { $done }四條邊的和也都是 { $sum }。
border-partner =
    { $line ->
        [row] 因為 <m>{ $pair } = { $total }</m>，<b>{ $partner }</b> 放在 { $number } 的對面。這一橫列的和成了 { $goal }。
        [column] 因為 <m>{ $pair } = { $total }</m>，<b>{ $partner }</b> 放在 { $number } 的對面。這一直行的和成了 { $goal }。
       *[diagonal] 因為 <m>{ $pair } = { $total }</m>，<b>{ $partner }</b> 放在 { $number } 的對面。這條對角線的和成了 { $goal }。
    }

## 對調法

pair-exchange-name = 對調法
pair-rule-centre = ✕ 先穿中心兩兩換。
pair-rule-top-bottom = ↕︎ 再換上下橫列平。
pair-rule-left-right = ↔︎ 後換左右直行勻。
pair-phase-centre = 穿心對調
pair-phase-top-bottom = 上下對調
pair-phase-left-right = 左右對調
pair-intro = 先按順序寫下 { $numbers }，再用<b>三種對調</b>把橫列和直行的和調平。
pair-pick-centre =
    { $k ->
        [1] 在兩條對角線上標 ✕。這些數要<b>穿過中心</b>對調。
       *[other] 在左上區的 { $k } 條斜線和它們的對稱位置上標 ✕。這些數要<b>穿過中心</b>對調。
    }
pair-pick-top-bottom = 橫列的和還不相等。標出左上區的下一條斜線，這些數要<b>上下對調</b>。
pair-pick-left-right = 橫列都對了，直行還不對。再標出一條斜線，這些數要<b>左右對調</b>。
pair-swap-centre = <b>{ $one }</b> 和 <b>{ $other }</b> 穿過中心對調。第 { $row } 橫列原來不夠，現在增加了 { $gain }。
pair-swap-top-bottom = <b>{ $one }</b> 和 <b>{ $other }</b> 上下對調。第 { $row } 橫列補上了缺的 { $gain }，直行的和不變。
pair-swap-left-right = <b>{ $one }</b> 和 <b>{ $other }</b> 左右對調。第 { $column } 直行補上了缺的 { $gain }，橫列的和不變。

## 回溯法

backtrack-name = 回溯法（搜尋）
backtrack-rule-place = <b>重複：</b>在下一直行沒試過的安全格中，選最下面的
backtrack-rule-dead-end = <b>如果</b>沒有安全格：死路，拿回一個皇后
backtrack-rule-back = <b>如果</b>全都試過了：拿回一個皇后
backtrack-rule-solved = <b>如果</b>放滿了：記下這個解，拿回一個皇后
backtrack-phase = 第一個皇后在 { $queen }
backtrack-intro = 這次不用公式。由左到右，每一直行都<b>先試最下面的安全格</b>。走不通，就拿回一個皇后。
backtrack-place = 第 { $x } 直行沒試過的安全格中，最下面的是 <b>{ $queen }</b>。
backtrack-dead-end = 試試 <b>{ $queen }</b>。這下第 { $next } 直行全被劃掉了：<b>死路</b>。
backtrack-solved = <b>{ $queen }</b> 是安全的，而且第 { $x } 直行就是最後一個直行。
backtrack-back =
    { $why ->
        [solved] 為了找下一個解，拿回 <b>{ $queen }</b> 的皇后。
        [blocked] 第 { $next } 直行沒有安全格，所以拿回 <b>{ $queen }</b> 的皇后。
       *[tried] 第 { $next } 直行能試的都試過了，所以 <b>{ $queen }</b> 的皇后也要拿回。
    }
backtrack-exhausted = 全都試過了。一共找到 <b>{ $solutions }</b> 個解，放了 { $count } 次皇后。
backtrack-cut-off = 放了 { $count } 次之後，<b>示範到此為止</b>。搜尋還沒有結束，只是太長，記不下了。
search-too-long = 在 { $n } × { $n } 上用回溯法太花時間，已經中止。用公式直接排，就不必搜尋。
search-tree = 試過的橫列，每層對應一個直行。方框是死路。
search-count = 已放 <b>{ $count }</b> 次。用公式只要 <b>{ $n }</b> 次。
search-solved = <b>第 { $solution } 個解</b>，放了 <b>{ $count }</b> 次。用公式只要 <b>{ $n }</b> 次。
next-solution = 下一個解
try-take-back = 該拿回哪個皇后？
