### 繁體中文。橫列是 row，直行是 column。<b>…</b> 是粗體，<m>…</m> 是不折行的算式。

## 程式啟動之前。這三句是單行純文字。

loader-loading = 正在載入……
loader-unsupported = 這個瀏覽器不支援或已關閉 WebAssembly，無法執行「縱橫」。請換用新版的 Chrome、Edge、Firefox 或 Safari。
loader-failed = 「縱橫」沒能載入成功。請檢查網路，再重新整理頁面。

## 棋盤周圍

app-name = 縱橫
page-title = { $method }，{ $n } × { $n } · 縱橫
topic = 主題
topic-queens = 皇后
topic-magic = 魔方陣
menu = 設定
language = 語言
theme = 配色
theme-auto = 自動
theme-light = 淺色
theme-dark = 深色
theme-contrast = 高對比
show-sums = 顯示每條線的和
method = 方法
auto-name = 自動選擇
auto-with = 自動：{ $method }
method-sizes = n = { $sizes }
any-size = 任意大小
size = 大小
size-smaller = 減小
size-larger = 增大
size-suffix =
    { $topic ->
        [queens] × { $n }
       *[magic] 階
    }
rules = 口訣
table = 每個皇后的四個值
table-repeated = { $value }，重複
board = { $n } 乘 { $n } 的棋盤
dismiss = 關閉
cell-queen = { $square }，皇后
cell-no-queen = { $square }，空
cell-number = 第 { $row } 橫列，第 { $column } 直行：{ $number }
cell-letter = 第 { $row } 橫列，第 { $column } 直行：空，字母 { $letter }
cell-empty = 第 { $row } 橫列，第 { $column } 直行：空

## 播放器

player = 播放器
go-first = 回到開頭
go-back = 上一步
play = 播放
pause = 暫停
go-next = 下一步
go-phase = 下一階段
go-last = 跳到最後
more-controls = 更多按鈕
speed = 速度
loop = 循環播放
step = 步驟
step-of = 第 { $step } 步，共 { $steps } 步
go-to-step = 回到第 { $step } 步

## 無法使用的輸入

bad-value = 「{ $key }」不能取「{ $value }」。可以取：{ $allowed }。
unknown-method = 這個主題裡沒有叫「{ $value }」的方法。
bad-size = 「{ $value }」不能作為大小。大小必須是不小於 1 的整數。
too-large = 太大了。最大只能建構 { $limit } × { $limit }。
too-large-to-step = { $value } 太大了，無法一步步示範。上限是 { $limit }。
wrong-size = 「{ $method }」不能用於 n = { $n }，只能用於 { $sizes }
size-changed =
    { $topic ->
        [queens] 「{ $method }」不能用於 { $was } × { $was }，棋盤已改為 { $n } × { $n }。
       *[magic] 「{ $method }」不能用於 { $was } 階，已改為 { $n } 階。
    }
newer-link = 這個連結的格式是「{ $value }」，目前版本不認識，可能有內容顯示不出來。
no-such-step = 沒有第 { $step } 步，最後一步是第 { $last } 步。
backward-range = 從第 { $from } 步到第 { $to } 步是倒著的，所以沒有採用這個終點。
use-size =
    { $topic ->
        [queens] 改用 { $n } × { $n }
       *[magic] 改用 { $n } 階
    }
use-method = 改用{ $method }
no-queens-on-2 = <b>2 × 2 沒有解。</b>任意兩格都在同一橫列、同一直行或同一斜線上。
no-queens-on-3 = <b>3 × 3 沒有解。</b>中間直行的皇后不管放在哪裡，另外兩個皇后要麼無處可放，要麼只能擠在同一橫列。
no-square-of-order-2 = <b>沒有 2 階魔方陣。</b>設上面是 a、b，下面是 c、d，就得有 <m>a + b = a + c</m>，b 和 c 成了同一個數。

## 目標、結論和選中的格子

goal-queens = 任意兩個皇后不能同橫列、同直行或同斜線。
goal-magic = 幻和 <m>= { $n } × ({ $last } + 1) ÷ 2 = <b>{ $sum }</b></m>
goal-core = 這個 { $n } 階方陣每條線的和應是 <b>{ $sum }</b>。
verdict-solved = <b>成功！</b>y、<m>x + y</m>、<m>x − y</m> 都沒有重複。
verdict-clash = <b>行不通：</b>有 { $pairs } 對皇后衝突。
verdict-magic = <b>是魔方陣！</b>每一橫列、直行和對角線的和都是 { $sum }。
verdict-not-magic = <b>不是魔方陣：</b>有 { $lines } 條線的和不是 { $sum }。
verdict-impossible = 這個大小，<b>什麼方法都不行</b>。
clash-row = 可是它和 { $other } 在同一橫列：都有 <b>{ $fact }</b>。
clash-column = 可是它和 { $other } 在同一直行：都有 <b>{ $fact }</b>。
clash-diagonal = 可是它和 { $other } 在同一斜線：都有 <b>{ $fact }</b>。
chosen-queen = <b>{ $queen }</b>：<m>x + y = { $sum }</m>，<m>x − y = { $difference }</m>。
chosen-attacks = 它攻擊 { $other }。
chosen-attacked = <b>{ $square }</b> 受到 { $other } 的攻擊：都有 { $fact }。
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

double-name = 直線 y = 2x
double-rule-climb = 第二橫列起步走，右一上二不回頭。
double-rule-wrap = 出了上邊繞回來，第一橫列重開頭。
odd-line-name = 直線 y = 2x − 1
odd-line-rule-climb = 左下角上起步走，右一上二不回頭。
odd-line-rule-wrap = 出了上邊繞回來，第二橫列重開頭。
line-rule-carry-on = 沿著新線接著上，一直走到最右頭。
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
mirror-turn = { $twin } 轉半圈到 <b>{ $queen }</b>：兩個 x 的和是 { $total }，兩個 y 的和也是。
corner-name = 右上添角法
corner-low-name = 左下添角法
corner-rule-smaller = 棋盤先小一號擺，中心對稱排起來。
corner-rule-grow = 右邊添上一直行，頂上添上一橫列。
corner-rule-shift = 全體皇后齊步走，右移一格上一格。
corner-rule-top = 最後一后放哪裡？右上角裡正合適。
corner-rule-low = 最後一后放哪裡？左下角裡正合適。
corner-phase = 添角
corner-intro = { $n } 是奇數，先在 <b>{ $side } × { $side }</b> 的棋盤上用中心對稱法，再把棋盤擴大。
corner-grow = 棋盤擴大到 { $n } × { $n }。新添的橫列和直行是空的，斜線 <b><m>y = x</m></b> 上也沒有皇后。
corner-shift = 每個皇后向右一格、向上一格。第 1 橫列和第 1 直行空了出來，<b><m>y = x</m></b> 上仍然沒有皇后。
corner-queen = 空橫列、空直行和空斜線交於 <b>{ $queen }</b>，最後一個皇后就放在這裡。

## 羅伯法

siamese-name = 羅伯法（樓梯法）
siamese-rule-start = 頂列正中先寫一，
siamese-rule-up-right = 步步斜著向右上。
siamese-rule-top = 出了上邊落到底，
siamese-rule-right = 出了右邊回左方。
siamese-rule-blocked = 遇到有數退下格，
siamese-rule-corner = 右上角後也下放。
siamese-phase = 從 { $first } 到 { $last }
siamese-intro = 按順序把數寫到 { $last }，每一步都<b>向右上方</b>走。
siamese-start = <b>{ $number }</b> 寫在最上面一橫列的正中間。
siamese-start-even = 偶數階沒有正中間的格子，所以 <b>{ $number }</b> 寫在中線右邊的第一格。
siamese-start-part = 在這一塊裡用羅伯法：<b>{ $number }</b> 寫在它最上面一橫列的正中間。
siamese-up-right = { $previous } 的右上方是空格，所以 <b>{ $number }</b> 寫在那裡。
siamese-off-top = { $previous } 的右上方出了上邊，所以 <b>{ $number }</b> 繞到那一直行的最下面。
siamese-off-right = { $previous } 的右上方出了右邊，所以 <b>{ $number }</b> 繞到那一橫列的最左面。
siamese-off-corner = { $previous } 的右上方既出了上邊又出了右邊，所以 <b>{ $number }</b> 繞到左下角。
siamese-blocked = 從 { $previous } 向右上走會碰到 { $blocker }，所以 <b>{ $number }</b> 寫在 { $previous } 的正下方。
siamese-blocked-bottom = 向右上走會碰到 { $blocker }，{ $previous } 的下方又出了框，所以 <b>{ $number }</b> 繞到最上面。
siamese-blocked-corner = 從右上角繞回來會碰到 { $blocker }，所以 <b>{ $number }</b> 寫在 { $previous } 的正下方。

## 楊輝法

yang-hui-name = 楊輝法
yang-hui-rule-slant = 依次斜排，排成菱形。
yang-hui-rule-top-bottom = 上下對易，各填空格。
yang-hui-rule-left-right = 左右相更，各填空格。
yang-hui-rule-corners = 四角挺出，方陣即成。
yang-hui-phase-slant = 斜排
yang-hui-phase-top-bottom = 對易
yang-hui-phase-left-right = 相更
yang-hui-phase-corners = 挺出
yang-hui-intro = 把 1 到 { $last } 斜著排成<b>菱形</b>，再把框外的數移進來，填滿空格。
yang-hui-slant = <b>{ $first }</b> 到 <b>{ $last }</b> 向右下方斜著排成一排。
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
diagonal-intro = 先按順序寫下 1 到 { $last }，再讓<b>一半的數</b>穿過中心交換位置。
diagonal-draw-swap = 在 { $blocks } 個 4 × 4 的方塊裡畫對角線。<b>線上</b>的數要交換，每一橫列、直行都正好佔一半。
diagonal-draw-keep = 在 { $blocks } 個 4 × 4 的方塊裡畫對角線。<b>線外</b>的數要交換，每一橫列、直行都正好佔一半。
diagonal-swap-marked = <b>{ $low }</b> 在對角線上，所以穿過中心和 <b>{ $high }</b> 交換。相對的兩數之和總是 { $total }。
diagonal-swap-unmarked = <b>{ $low }</b> 不在對角線上，所以穿過中心和 <b>{ $high }</b> 交換。相對的兩數之和總是 { $total }。

## 斯特雷奇法

strachey-name = 斯特雷奇法
strachey-rule-fill = A、B、C、D 四個區，羅伯法來依次填。
strachey-rule-compare = 上半少來下半多，差多少要看一看。
strachey-rule-left = n = 4k + 2：左邊 k 格上下換，
strachey-rule-middle = 正中一列右移一，
strachey-rule-right = 右邊 k − 1 行也換。
strachey-phase-quarter = { $name } 區：從 { $first } 到 { $last }
strachey-phase-choose = 選格子
strachey-phase-left = A 區和 D 區交換
strachey-phase-right = C 區和 B 區交換
strachey-intro = 把方陣分成<b>四個區</b>，每區 { $half } × { $half }。A、B、C、D 依次各填 { $count } 個數。
strachey-compare = 每一直行的和已經是 { $sum }。可是上半每一橫列<b>少 { $gap }</b>，下半每一橫列<b>多 { $gap }</b>。
strachey-choose-one = 這裡 <m>k = { $k }</m>，在 A 區每一橫列選<b>一格</b>：選第一格，正中一列選第二格，這樣對角線也能調好。
strachey-choose = 這裡 <m>k = { $k }</m>。A 區每一橫列選前 <b>{ $k }</b> 格，正中一列右移一格；C 區每一橫列選最後 <b>{ $right }</b> 格。
strachey-gain = 交換 <b>{ $one }</b> 和 <b>{ $other }</b>。第 { $row } 橫列從第 { $lower } 橫列得到 { $change }，差額由 { $before } 變成 { $after }。
strachey-lose = 交換 <b>{ $one }</b> 和 <b>{ $other }</b>。第 { $row } 橫列還給第 { $lower } 橫列 { $change }，差額由 { $before } 變成 { $after }。
strachey-settle-short = 交換 <b>{ $one }</b> 和 <b>{ $other }</b>。第 { $row } 橫列原來少 { $change }，第 { $lower } 橫列原來多 { $change }，現在都是 { $sum }。
strachey-settle-over = 交換 <b>{ $one }</b> 和 <b>{ $other }</b>。第 { $row } 橫列原來多 { $change }，第 { $lower } 橫列原來少 { $change }，現在都是 { $sum }。

## 康威 LUX 法

lux-name = 康威 LUX 法
lux-rule-letter = L 寫到正中列，一列 U，其餘 X。
lux-rule-exchange = 中間的 U 往上提，和 L 換個位置。
lux-rule-walk = 一塊當作一格看，羅伯法來定次序。
lux-rule-l = L：右上、左下、右下、左上。
lux-rule-u = U：左上、左下、右下、右上。
lux-rule-x = X：左上、右下、左下、右上。
lux-phase-letter = 標字母
lux-phase-exchange = U 和 L 換位
lux-intro = 把方陣分成 { $blocks } × { $blocks } 個小塊，每塊四格。字母 <b>L、U、X</b> 決定每塊裡的填寫順序。
lux-letter =
    { $letter ->
        [L] 最上面 { $rows } 排小塊標 L，所以第 { $row } 排都是 <b>L</b>。
        [U] L 的下面是一排 U，所以第 { $row } 排都是 <b>U</b>。
       *[X] 剩下的各排標 X，所以第 { $row } 排都是 <b>X</b>。
    }
lux-exchange = 中間的 <b>U</b> 和它上面的 <b>L</b> 交換位置。不換的話，對角線的和就不對。
lux-start = 從最上面一排正中的小塊開始。它的字母是 { $letter }，所以 <b>{ $number }</b> 寫在{ $corner }。
lux-up-right = 走到右上方的小塊。它的字母是 { $letter }，所以 <b>{ $number }</b> 寫在{ $corner }。
lux-off-top = 右上方出了上邊，繞到最下面的小塊。它的字母是 { $letter }，所以 <b>{ $number }</b> 寫在{ $corner }。
lux-off-right = 右上方出了右邊，繞到最左面的小塊。它的字母是 { $letter }，所以 <b>{ $number }</b> 寫在{ $corner }。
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
bordered-rule-core = 對稱交換做核心，
concentric-rule-core = 三階四階做核心，
border-rule-raise = 核心加大留餘地。
border-rule-small = 小的依次排外圈，
border-rule-partner = 大的對面來配齊。
border-phase-core = { $core } 階核心
border-phase-ring = { $order } 階外圈
border-intro = 先做一個 { $core } 階魔方陣當<b>核心</b>，再在外面鑲 { $rings } 圈邊。
border-raise = 外圈要用 1 到 { $by }，所以裡面每個數都<b>加 { $by }</b>。現在從 { $first } 開始，仍是魔方陣，幻和是 { $sum }。
border-open = 每條線的和要從 { $sum } 變成 { $goal }，所以兩端的和必須是 <b>{ $total }</b>。1 到 { $count } 各配一個這樣的補數。
border-small =
    { $side ->
        [corner] 按排法，<b>{ $number }</b> 放在上面的角上，它同時算在兩條邊裡。
        [top] 按排法，<b>{ $number }</b> 放在上邊，把大數 { $partner } 留給下邊。
        [bottom] 按排法，<b>{ $number }</b> 放在下邊，把大數 { $partner } 留給上邊。
        [left] 按排法，<b>{ $number }</b> 放在左邊，把大數 { $partner } 留給右邊。
       *[right] 按排法，<b>{ $number }</b> 放在右邊，把大數 { $partner } 留給左邊。
    }
border-partner =
    { $line ->
        [row] 因為 <m>{ $number } + { $partner } = { $total }</m>，<b>{ $partner }</b> 放在 { $number } 的對面。這一橫列的和成了 { $goal }。
        [column] 因為 <m>{ $number } + { $partner } = { $total }</m>，<b>{ $partner }</b> 放在 { $number } 的對面。這一直行的和成了 { $goal }。
       *[diagonal] 因為 <m>{ $number } + { $partner } = { $total }</m>，<b>{ $partner }</b> 放在 { $number } 的對面。這條對角線的和成了 { $goal }。
    }

## 對調法

pair-exchange-name = 對調法
pair-rule-centre = ✕ 一調穿過正中心，
pair-rule-top-bottom = ↕︎ 二調上下橫列平，
pair-rule-left-right = ↔︎ 三調左右直行勻。
pair-phase-centre = 穿心對調
pair-phase-top-bottom = 上下對調
pair-phase-left-right = 左右對調
pair-intro = 先按順序寫下 1 到 { $last }，再用<b>三種對調</b>把橫列和直行的和調平。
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
