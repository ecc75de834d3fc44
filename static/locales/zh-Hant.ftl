### 繁體中文。橫列是 row，直行是 column。<b>…</b> 是粗體，<m>…</m> 是不折行的算式。

language-name = 繁體中文
language-tags = zh-hant zh-tw zh-hk zh-mo yue

## 程式啟動之前。這幾句是單行純文字。

loader-loading = 正在載入……
loader-slow = 載入的時間有點長。可能是網路慢，也可能是連線卡住了。
loader-outdated = 「縱橫」已經更新。請重新整理頁面後再用。
loader-unsupported = 這個瀏覽器不支援或已關閉 WebAssembly，無法執行「縱橫」。請換用新版的 Chrome、Edge、Firefox 或 Safari。
loader-failed = 「縱橫」載入失敗。可能是網路不通，也可能是伺服器上的檔案遺失或損毀。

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
method-sizes = <i>n</i> = { $sizes }
any-size = 任意大小都可試
size = 大小
size-smaller = 縮小
size-larger = 放大
size-suffix =
    { $topic ->
        [queens] × { $n }
        [figure] 格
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
cell-with-note = { $name }（{ $note }）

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
wrong-size = 「{ $method }」不能用於 <i>n</i> = { $n }，只能用於 { $sizes }
size-changed =
    { $topic ->
        [queens] 「{ $method }」不能用於 { $was } × { $was }，棋盤已改為 { $n } × { $n }。
        [figure] 「{ $method }」沒有 { $was } 格的，已改為 { $n } 格。
       *[magic] 「{ $method }」不能用於 { $was } 階，已改為 { $n } 階。
    }
auto-changed =
    { $outcome ->
        [fails] 「{ $before }」在 { $n } × { $n } 上<b>行不通</b>，所以自動換成了「{ $now }」。
        [absent] 「{ $before }」不能用於 { $n } × { $n }，所以自動換成了「{ $now }」。
       *[works] 在 { $n } × { $n } 上，自動把「{ $before }」換成了「{ $now }」。
    }
watch-failure = 看看為什麼不行
other-failures =
    { $topic ->
        [queens] 還有哪些大小不行？
       *[magic] 還有哪些階不行？
    }
newer-link = 這個連結的格式是「{ $value }」，目前版本無法辨識，可能有內容顯示不出來。
no-such-step = 沒有第 { $step } 步，最後一步是第 { $last } 步。
backward-range = 終點第 { $to } 步在起點第 { $from } 步之前，已忽略終點。
use-size =
    { $topic ->
        [queens] 改用 { $n } × { $n }
        [figure] 改用 { $n } 格
       *[magic] 改用 { $n } 階
    }
use-method = 改用「{ $method }」
no-queens-on-2 = <b>2 × 2 沒有解。</b>任意兩格都在同一橫列、同一直行或同一斜線上。
no-queens-on-3 = <b>3 × 3 沒有解。</b>中間直行的皇后不管放在哪裡，另外兩個皇后不是無處可放，就是只能擠在同一橫列。
no-square-of-order-2 = <b>沒有 2 階魔方陣。</b>設上面是 a、b，下面是 c、d，就得有 <m>a + b = a + c</m>，b 和 c 成了同一個數。

## 目標、結論和選中的格子

goal-queens = 任意兩個皇后不能同橫列、同直行或同斜線。
goal-magic = 幻和 <m>= { $n } × ({ $last } + 1) ÷ 2 = <b>{ $sum }</b></m>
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
siamese-rule-start = 頂列正中先寫一。
siamese-rule-up-right = 步步斜著向右上。
siamese-rule-top = 出了上邊落到底。
siamese-rule-right = 出了右邊回左方。
siamese-rule-blocked = 遇到有數寫正下。
siamese-rule-corner = 右上角的下一個數，寫在它的正下方。
siamese-phase =
    { $last ->
        [1] 只有 1
       *[other] 從 { $first } 到 { $last }
    }
siamese-intro =
    { $last ->
        [1] 只有一格，寫下第一個數就結束了。
       *[other] 按順序把數寫到 { $last }，每一步都<b>向右上方</b>走。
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
    { $last ->
        [1] 只有一個數，不用移動。
       *[other] 把 1 到 { $last } 斜著排成<b>菱形</b>，再把框外的數移進來，填滿空格。
    }
yang-hui-slant =
    { $last ->
        [1] <b>1</b> 寫在唯一的格子裡。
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
diagonal-intro = 先按順序寫下 1 到 { $last }，再讓<b>一半的數</b>穿過中心交換位置。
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
strachey-choose-one = 每一橫列換一次就能補好，所以在 A 區每一橫列選<b>一格</b>：選第一格，正中一列選第二格，這樣對角線也能調好。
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
border-rule-raise = 裡面各數一起加。
border-rule-small = 小的分到四條邊。
border-rule-partner = 大的對面配成雙。
border-phase-core = { $core } 階核心
border-phase-ring = { $order } 階外圈
border-intro = 先做一個 { $core } 階魔方陣當<b>核心</b>，再在外面鑲 { $rings } 圈邊。
border-raise = 外圈要用 1 到 { $by }，所以裡面每個數都<b>加 { $by }</b>。現在從 { $first } 開始，仍是魔方陣，幻和是 { $sum }。
border-open = 每條線的和要從 { $sum } 變成 { $goal }，所以兩端的和必須是 <b>{ $total }</b>。1 到 { $count } 各配一個這樣的補數。
border-small =
    { $side ->
        [corner] <b>{ $number }</b> 放在上面的角上，它同時算在兩條邊裡。
        [top] <b>{ $number }</b> 放在上邊，把大數 { $partner } 留給下邊，讓兩邊平衡。
        [bottom] <b>{ $number }</b> 放在下邊，把大數 { $partner } 留給上邊，讓兩邊平衡。
        [left] <b>{ $number }</b> 放在左邊，把大數 { $partner } 留給右邊，讓兩邊平衡。
       *[right] <b>{ $number }</b> 放在右邊，把大數 { $partner } 留給左邊，讓兩邊平衡。
    }
border-partner =
    { $line ->
        [row] 因為 <m>{ $number } + { $partner } = { $total }</m>，<b>{ $partner }</b> 放在 { $number } 的對面。這一橫列的和成了 { $goal }。
        [column] 因為 <m>{ $number } + { $partner } = { $total }</m>，<b>{ $partner }</b> 放在 { $number } 的對面。這一直行的和成了 { $goal }。
       *[diagonal] 因為 <m>{ $number } + { $partner } = { $total }</m>，<b>{ $partner }</b> 放在 { $number } 的對面。這條對角線的和成了 { $goal }。
    }

## 對調法

pair-exchange-name = 對調法
pair-rule-centre = ✕ 先穿中心兩兩換。
pair-rule-top-bottom = ↕︎ 再換上下橫列平。
pair-rule-left-right = ↔︎ 後換左右直行勻。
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

## 視圖

view = 視圖
view-watch = 示範
view-try = 跟著走
view-play = 做題

## 跟著走

try-number = { $number } 寫在哪裡？
try-queen = 下一個皇后放在哪裡？
try-swap = 選一個要交換的數。
try-swap-letters = 選一個要交換的字母。
try-swap-with = 它和誰交換？
try-slide = 選一個要移進來的數。
try-slide-to = 它移進哪個空格？
try-which-letter = 這一橫列標哪個字母？
try-letter = { $letter }
try-watch = 這一段只要看就好。
try-continue = 繼續
try-skip = 跳過
try-show-me = 告訴我
hint = 提示
try-right = <b>對了！</b>
try-shown = <b>這一步是這樣的。</b>
try-any-order = 這一段的各步，先後順序隨意。
slip-taken = <b>那一格已經被佔了。</b>
slip-outside = <b>那裡在框的外面。</b>
slip-elsewhere = <b>不在那裡。</b>
slip-stays = <b>這一個現在不用動。</b>
slip-moved = <b>這一個已經動過了。</b>
slip-later = <b>這一個要等一下才動。</b>
slip-partner = <b>這兩個不是一對。</b>
slip-letter = <b>不是這個字母。</b>
slip-column = 皇后要按直行一個一個放，現在輪到第 { $x } 直行。
slip-climb = 從 { $previous } 向右一格、向上兩格。
slip-wrap-down = 向下兩格是 <m>y = { $y }</m>，加上 { $side } 才回到棋盤上。
slip-half-turn = 轉半圈時，左右和上下<b>都要</b>對調。一對皇后的兩個 <i>x</i> 加起來是 { $total }，兩個 <i>y</i> 也是。
slip-attacked = 那一格會被 { $other } 的皇后攻擊。
slip-tried = 那一格雖然安全，但已經試過了。再往上找。
slip-not-lowest = 那一格雖然安全，但下面還有安全的格子沒試過。
slip-newest = 要拿回最後放的那個皇后，它在第 { $x } 直行。
slip-quarter =
    { $quarter ->
        [A] { $number } 要寫在左上方的 A 區。
        [B] { $number } 要寫在右下方的 B 區。
        [C] { $number } 要寫在右上方的 C 區。
       *[D] { $number } 要寫在左下方的 D 區。
    }
slip-start-part = 這裡重新開始走：{ $number } 寫在這一塊最上面一橫列的正中間。
slip-start-even = 最上面一橫列沒有正中間的格子，從中間偏右的那一格開始。
slip-not-blocked = 被擋住時才向下走。從 { $previous } 向右上方走，到的是空格。
slip-always-up-right = 從 { $previous } 出發，總是先向右上方走，走出方陣也一樣。
slip-down-from = 右上方被擋住了，要<b>從 { $previous } 那一格</b>向下走一格。
slip-down-wraps = 右上方被擋住了，{ $previous } 的下面又超出邊緣，所以繞到這一直行的最上面。
slip-both-edges = 右上方同時超出上緣和右緣，兩個方向都要繞回來。
slip-bottom-column = 繞到最下面是對的，但還要比 { $previous } 靠右一格。
slip-left-row = 繞到最左邊是對的，但還要比 { $previous } 高一格。
slip-first-block = 從最上面一橫列正中間的小塊開始。
slip-same-block = 先把 { $previous } 所在的小塊的四格寫滿，再到下一個小塊。
slip-block-down = 這裡被擋住了，要向下走一個小塊。
slip-block-up-right = 從剛寫滿的小塊出發，向右上方走一個小塊。
slip-block-wraps = 向右上方走一個小塊就超出邊緣，要從對面繞回來。
slip-facing =
    { $line ->
        [row] { $partner } 要正對著 { $number }，寫在同一橫列的另一頭。
        [column] { $partner } 要正對著 { $number }，寫在同一直行的另一頭。
       *[diagonal] { $number } 在角上，所以 { $partner } 寫在對角線的另一頭。
    }
slip-inside = 只有框外的數才要移動。
slip-slide = { $number } 要筆直地移動 { $n } 格，到對面去。
slip-a-and-d = 現在換的是左邊的 A 區和 D 區。
slip-chosen-cells = 只有標著 ↕︎ 的格子才要換。
slip-same-place = { $number } 要和另一個區裡相同位置的數交換：在同一直行，向上或向下數 { $half } 格。
slip-unmarked = 現在只換剛做了記號的格子。
slip-opposite = 從 { $number } 穿過中心，正對面的才是它的搭檔，兩個數的和是 { $total }。
slip-mirror =
    { $line ->
        [column] { $number } 要和同一直行裡上下對稱的那一格交換。
       *[row] { $number } 要和同一橫列裡左右對稱的那一格交換。
    }
try-rule = 想想口訣：{ $rule }
try-look-column = 在框出的直行裡找一找。
try-look-row = 在框出的橫列裡找一找。
try-look-start = 從框出的那一格開始。
try-count-rows = 這裡最上面 { $rows } 橫列標 L。

## 做題

tools = 工具
undo = 復原
redo = 重做
can-finish = 還能完成嗎？
finish = 幫我完成
claim-none = 我認為無解
clear = 清空
rotate = 旋轉
reflect = 左右翻轉
complement = 大小互補
scale = 每格加或乘…
set-task = 出題…
ask = 要求學生
ask-option =
    { $kind ->
        [value] 求字母或算式的值
        [sum] 求幻和
        [largest-sum] 求最大的幻和
        [smallest-sum] 求最小的幻和
        [ways] 回答有幾種方法
       *[board] 完成整道題
    }
ask-expression = 求什麼，例如 x 或 y + z
ask-value = <b>求 { $value }。</b>
ask-sum =
    { $kind ->
        [largest-sum] <b>每條線的和最大是多少？</b>
        [smallest-sum] <b>每條線的和最小是多少？</b>
       *[sum] <b>每條線的和是多少？</b>
    }
ask-product =
    { $kind ->
        [largest-sum] <b>這個積最大是多少？</b>
        [smallest-sum] <b>這個積最小是多少？</b>
       *[sum] <b>這個積是多少？</b>
    }
ask-ways = <b>一共有幾種方法？</b>旋轉、翻轉得到的都分開算。
ask-unknown-letter = 問題裡有字母 { $letter }，可是格子裡沒有。
ask-not-plain = 不能問「{ $value }」。問題裡不能有 mod，指數裡也不能有字母。
ask-nothing = 請寫出要求什麼，例如 x。
problem-not-square = { $count } 個格子排不成方陣。
problem-no-lines = 數陣圖需要給出它的各條線。
answer = 你的答案
answer-check = 檢查
answer-how = 把答案寫在框裡，不必把題填完。
answer-show = 顯示答案
answer-right = <b>答對了！</b>答案是 { $values }。
answer-wrong = <b>不是 { $values }。</b>再想想，或者看看提示。
answer-partial = 對，可以是 { $values }，但<b>還不只這些</b>。把所有可能的值都寫出來，用逗號隔開。
answer-is =
    { $count ->
        [1] 答案是 <b>{ $values }</b>。
       *[other] 可以是 <b>{ $values }</b> 中的任何一個。
    }
answer-endless = <b>沒有哪個數</b>能作答案：這道題有無限多種可能。
answer-unproved = <b>沒能證明</b>答案是多少，所以不作判斷。
lock = 鎖定為已知
unlock = 解除鎖定
import = 貼上或開啟棋盤…
share = 分享
puzzles = 題目和名作…
swap = 交換
stop = 停止
do-it = 照著做
allow-any = 允許任意數
apply = 確定
shade-attacks = 標出受攻擊的格子
capture = 新皇后吃掉衝突的皇后
tray = 剩下的數
properties = 性質
pad = 數字鍵盤
backspace = 刪除
next-cell = 下一個空格
choose-many = 選幾格求和
draft = 所選格子裡的數
numbers-usual =
    { $count ->
        [1] 只用 1
       *[other] 1 到 { $count }
    }
numbers-any = 任意的數
numbers-kind = 用哪些數
numbers-consecutive = { $count } 個連續的整數
numbers-listed = 下面列出的數
numbers-list = 列出各數，例如 −18, −16, …, −2
line-sum = 幻和（題目給出時才填）
multiply-by = 每一格都乘以
then-add = 再加上
task-queens =
    { $n ->
        [1] 放上 <b>1 個皇后</b>。點一下可以放上或拿走。
       *[other] 放上 <b>{ $n } 個皇后</b>，讓它們互不攻擊。點一下可以放上或拿走，也可以拖曳。
    }
task-finish-queens = 給定的皇后不能動。再添上幾個，讓 <b>{ $n } 個皇后</b>互不攻擊。
task-mend-queens = <b>找出錯誤。</b>移動一個皇后，讓它們互不攻擊。
task-normal =
    { $count ->
        [1] 在唯一的格子裡寫上 <b>1</b>。
       *[other] <b>1 到 { $count }</b> 各用一次，使每一橫列、直行和對角線的和都相等。
    }
task-any = 用<b>互不相同的數</b>，使每一橫列、直行和對角線的和都相等。
task-listed = 你能用 <b>{ $numbers }</b> 排成魔方陣嗎？
task-consecutive = 用 <b>{ $count } 個連續的整數</b>排成魔方陣。
task-sum =
    { $operation ->
        [product] 每條線上各數的積必須是 <b>{ $sum }</b>。
       *[sum] 每條線的和必須是 <b>{ $sum }</b>。
    }
task-use =
    { $how ->
        [repeats] 從 <b>{ $numbers }</b> 中選數來填，可以重複。
        [some] 從 <b>{ $numbers }</b> 中選 { $count } 個來填。
       *[all] 把 <b>{ $numbers }</b> 各填一次。
    }
task-use-different = 填<b>互不相同的數</b>。
task-use-any = 可以填<b>任何數</b>，也可以重複。
numbers-range = { $first } 到 { $last }
numbers-in-tray = 列出的這些數
task-same-sum =
    { $lines ->
        [square] 每一橫列、直行和對角線的和都要相等。
        [rows] 每一橫列和直行的和都要相等，對角線不算。
       *[lines] 每條線上各數的和都要相等。
    }
task-same-product =
    { $lines ->
        [square] 每一橫列、直行和對角線的<b>積</b>都要相等。
        [rows] 每一橫列和直行的<b>積</b>都要相等，對角線不算。
       *[lines] 每條線上各數的<b>積</b>都要相等。
    }
task-mend =
    { $operation ->
        [product] <b>找出錯誤。</b>每條線的積本來應該相等。
       *[sum] <b>找出錯誤。</b>每條線的和本來應該相等。
    }
task-blocked = 畫斜線的格子不能放皇后，但它擋不住攻擊。
task-mend-square = <b>找出錯誤。</b>這本來應該是魔方陣。看看每條線的和，把它改對。
numbers-assumed =
    { $last ->
        [1] 題目沒說用哪些數，這裡預設用 1。
       *[other] 題目沒說用哪些數，這裡預設用 1 到 { $last }。
    }
numbers-taken-other = 只用 1 到 { $last } 是無解的，所以這道題可以用<b>任意互不相同的數</b>。
numbers-taken-any = 題目沒說用哪些數，所以可以用<b>任意互不相同的數</b>。
warning-no-solution = <b>請注意：這道題無解。</b>
well-done = <b>真棒！</b>你找到了一個解。
is-solution = 這是<b>一個解</b>。
play-magic = <b>這是一個魔方陣。</b>把它轉一轉，或者每格加上同一個數，看看還是不是魔方陣。
play-clash = <b>{ $one }</b> 和 <b>{ $other }</b> 互相攻擊：它們在<b>同一條線</b>上，都有 { $fact }。
cells-left-lack = 還有 { $count } 個空格。「{ $lack }」表示那條線還差多少。
next-puzzle = 下一題
ladder-go-on = 接著做下一題（已做對 { $count } 題）
queens-placed = 已放 { $count } 個，共需 { $n } 個，沒有衝突。
cells-left = 還有 { $count } 個空格。
captured = 新皇后吃掉了它攻擊的 { $count } 個皇后。
locked =
    { $topic ->
        [queens] 這個皇后是題目給定的，不能動。
       *[magic] 這個數是題目給定的，不能改。
    }
chosen-sum = 這 { $count } 格的和是 <b>{ $sum }</b>。
verdict-repeats = <b>有重複的數：</b>每條線都是 { $sum }，但有的數用了不只一次。
verdict-semi-magic = <b>半魔方陣：</b>橫列和直行的和都是 { $sum }，但有對角線不是。
verdict-uneven = <b>不是魔方陣：</b>橫列和直行的和不全相等。
verdict-other-task = 每條線都得 { $sum }，但<b>不符合題目的要求</b>。
verdict-lines-agree =
    { $operation ->
        [product] <b>成功！</b>每條線的積都是 { $sum }。
       *[sum] <b>成功！</b>每條線的和都是 { $sum }。
    }
verdict-lines-differ =
    { $operation ->
        [product] <b>還不對：</b>各條線的積不全相等。
       *[sum] <b>還不對：</b>各條線的和不全相等。
    }
verdict-other-numbers = 每條線的和都是 { $sum }，但用的<b>不是 1 到 { $last }</b>。
associative = 對稱魔方陣
associative-shown = <b>對稱魔方陣：</b>隔著中心相對的兩格，和都是 { $sum }。任選一格看看。
pandiagonal = 泛對角魔方陣
pandiagonal-shown = <b>泛對角魔方陣：</b>折斷的對角線也行。塗色的和是 { $sum }，圈出的和是 { $other }。任選一格看看。
most-perfect = 最完美魔方陣
most-perfect-shown = <b>最完美魔方陣：</b>每個 2 × 2 小塊的和都是 { $sum }，斜著相隔半條對角線的兩格，和都是 { $other }。任選一格看看。
bimagic = 平方魔方陣
bimagic-shown = <b>平方魔方陣：</b>圖中每個數都換成了它的平方，各條線的和仍然相等。
concentric = 同心魔方陣
concentric-shown = <b>同心魔方陣：</b>一圈一圈剝掉外圈，剩下的每個方陣都是魔方陣。

## 求解和提示

searching = 正在搜尋……
making-puzzle = 正在出題…
search-stopped = 已停止搜尋，棋盤沒有變。
found-none = <b>不行，已經無法完成。</b>
found-none-assumed = <b>這要看可以用哪些數。</b>
other-numbers-would-do = 1 到 { $last } 只是預設的。用它們填不出來，<b>換別的數就可以</b>。
found-by-search = 電腦排除了所有的可能。
found-one = <b>能完成</b>，而且只有一種方法。
found-many = <b>能完成</b>，而且不止一種方法。
found-at-least-one = <b>能完成。</b>找到了一種方法，但沒能查清有沒有第二種。
found-gave-up = 情況太多，<b>沒能搜尋完</b>。也許仍然有解。
finished = 這是一種完成的方法。按「復原」可以回到你的棋盤。
finished-only = 這是唯一的完成方法。按「復原」可以回到你的棋盤。
finished-changed = 原來的棋盤無法完成，所以改動了一部分。按「復原」可以恢復。
claim-right = <b>對了！</b>確實無解：所有的可能都排除了。
claim-wrong = <b>再試試：</b>這道題是有解的。
hint-done = 已經完成了。
hint-search =
    { $topic ->
        [queens] 這裡沒有簡單的理由可用。靠搜尋發現，皇后放在 <b>{ $item }</b> 能得到一個解。
       *[magic] 這裡沒有簡單的理由可用。靠搜尋發現，圈出的格子填 <b>{ $item }</b> 能得到一個解。
    }
hint-search-dead-end = 目前還看不出問題，但搜尋結果顯示這樣走不通。
hint-search-none = 沒有簡單的理由可用，但搜尋排除了所有的可能：這道題無解。
hint-take-back =
    { $topic ->
        [queens] 把 <b>{ $item }</b> 的皇后拿走。
       *[magic] 把 <b>{ $item }</b> 拿走。
    }
hint-task-impossible = 換別的填法也一樣：<b>這道題無解</b>。
hint-so-impossible = 所以<b>這道題無解</b>。
hint-clash = { $one } 和 { $other } 互相攻擊。
hint-no-safe-square =
    { $line ->
        [column] 第 { $index } 直行還缺皇后，卻沒有安全的格子了。
       *[row] 第 { $index } 橫列還缺皇后，卻沒有安全的格子了。
    }
hint-one-safe-square =
    { $line ->
        [column] 第 { $index } 直行還缺皇后，只剩一個安全的格子：<b>{ $queen }</b>。
       *[row] 第 { $index } 橫列還缺皇后，只剩一個安全的格子：<b>{ $queen }</b>。
    }
hint-others-block =
    { $line ->
        [column] 試試第 { $index } 直行的 { $count } 個安全格。只有放在 <b>{ $queen }</b>，其他橫列和直行才都有地方放。
       *[row] 試試第 { $index } 橫列的 { $count } 個安全格。只有放在 <b>{ $queen }</b>，其他橫列和直行才都有地方放。
    }
hint-mend-queen = 拿走 <b>{ $wrong }</b> 的皇后就沒有衝突了，這時 <b>{ $right }</b> 是安全的。
sum-given =
    { $operation ->
        [product] 每條線的積是 { $sum }。
       *[sum] 幻和是 { $sum }。
    }
sum-from-total =
    { $operation ->
        [product] 所有數的積是 { $total }，分給 { $n } 條線，每條線的積是 { $sum }。
       *[sum] 幻和是 <m>{ $total } ÷ { $n } = { $sum }</m>。
    }
sum-from-cover =
    { $operation ->
        [product] 所有數的積是 { $total }，每個數都在 { $n } 條線中的 { $times } 條上，所以每條線的積是 { $sum }。
       *[sum] 每格都在 { $times } 條線上，所以幻和是 <m>{ $times } × { $total } ÷ { $n } = { $sum }</m>。
    }
sum-from-overlap = 重疊的格子要多算，所以幻和是 <m>({ $base } + { $extra }) ÷ { $lines } = { $sum }</m>。
sum-from-line =
    { $operation ->
        [product] 從填滿的線可知，每條線的積是 { $sum }。
       *[sum] 從填滿的線可知，幻和是 { $sum }。
    }
sum-from-centre =
    { $operation ->
        [product] 每條線的積是 <m>{ $centre } × { $centre } × { $centre } = { $sum }</m>。
       *[sum] 幻和是 <m>3 × { $centre } = { $sum }</m>。
    }
hint-last-cell = 塗色的線上已有的數加起來是 { $has }，只剩一格，所以這一格是 <b>{ $number }</b>。
hint-centre =
    { $operation ->
        [product] 3 階方陣裡，這個積是中心數的立方，所以中心是 <b>{ $number }</b>。
       *[sum] 3 階魔方陣的幻和是中心數的 3 倍，所以中心是 <b>{ $number }</b>。
    }
hint-crossing = 塗色的兩條線共用一格，去掉它，剩下的相等：{ $equation }。所以 <b>{ $finding }</b>。
hint-overlapping = 去掉塗色的兩條線共用的幾格，剩下的相等：{ $equation }。所以 <b>{ $finding }</b>。
hint-equal-lines = 塗色的兩條線相等：{ $equation }。所以 <b>{ $finding }</b>。
hint-one-line = 由塗色的線得 { $equation }，所以 <b>{ $finding }</b>。
hint-letters = 已知 { $facts }，所以 <b>{ $finding }</b>。
hint-letter-known = 從圖上可以看出 <b>{ $finding }</b>。
hint-write-answer = 把它寫進答案框吧。
hint-all-lines = 只看一兩條線定不出哪一格。把各條線列成方程式一起解，圈出的格子是 <b>{ $number }</b>。
hint-overlap = 把 { $lines } 條線全加起來，等於 { $base } 再加上塗色格子多算的部分。
hint-try = 圈出的格子可以填 <b>{ $item }</b>。
hint-overlap-cell = { $lines } 條線共 { $total }。塗色的格子多算了 <m>{ $total } − { $base } = { $surplus }</m>，所以圈出的那格是 <b>{ $number }</b>。
hint-extreme =
    { $kind ->
        [smallest-sum] 所以那裡要填<b>小</b>的數，再看其餘的能不能填出來。
       *[largest-sum] 所以那裡要填<b>大</b>的數，再看其餘的能不能填出來。
    }
hint-count-cases = 數的時候，先找選擇最少的格子或線，按順序一種一種地試，再數每種有幾個填法。
hint-one-of-many = 這是一個解，而問題問的是所有的解。清空再試試，看別的解會不會不一樣。
hint-halfway-centre = 3 階魔方陣的中心數是相對兩格的平均數，所以圈出的格子是 <b>{ $number }</b>。
hint-halfway-corner = 3 階魔方陣的角是離它較遠的兩個邊格的平均數，所以圈出的格子是 <b>{ $number }</b>。
hint-only-fit = 把剩下的數逐個放進圈出的格子試試。只有 <b>{ $number }</b> 能讓塗色的線填得完。
hint-largest = 角上的數是另外兩格的平均數，所以最大的 <b>{ $number }</b> 只能在邊的正中，哪條邊都行。
hint-only-pair = 最上面一橫列還差 { $lack }，只有 <b>{ $low }</b> 和 <b>{ $high }</b> 能湊成。誰左誰右都行，只是左右翻轉。
hint-repeated = { $number } 重複了。
hint-foreign = { $number } 不是這道題要用的數。
hint-total = 這些數的總和是 { $total }，每條線就得是 { $share }，這辦不到。
hint-total-not-sum =
    { $operation ->
        [product] 這些數的積是 { $total }，每條線就得是 { $share }，而不是 { $sum }。
       *[sum] 這些數的總和是 { $total }，每條線就得是 { $share }，而不是 { $sum }。
    }
hint-not-consecutive = 連續的整數能排出的幻和有 { $below } 和 { $above }，中間的都不行，所以不可能是 { $sum }。
hint-line-wrong =
    { $operation ->
        [product] 塗色的線乘起來是 { $number }，不是 { $sum }。
       *[sum] 塗色的線加起來是 { $number }，不是 { $sum }。
    }
hint-mend-cell =
    { $way ->
        [over] 只有經過 { $wrong } 的線不對，都多了 { $off }。所以它應該是 <b>{ $number }</b>。
       *[under] 只有經過 { $wrong } 的線不對，都少了 { $off }。所以它應該是 <b>{ $number }</b>。
    }
hint-blocked = { $queen } 不能放皇后。
hint-line-needs = 塗色的線要湊成 { $sum } 還差 { $number }，可是沒有 { $number } 可用。
hint-centre-impossible = 每條線都得 { $sum }，中心就必須是 { $number }，可是辦不到。
hint-mend-number =
    { $way ->
        [over] 塗色的橫列和直行都多了 { $off }。它們交叉處的 { $wrong } 應該是 <b>{ $number }</b>。
       *[under] 塗色的橫列和直行都少了 { $off }。它們交叉處的 { $wrong } 應該是 <b>{ $number }</b>。
    }
hint-mend-swap = 塗色的兩條線，一條多 { $gap }，一條少 { $gap }。交換 <b>{ $large }</b> 和 <b>{ $small }</b> 就平了。

## 題目和名作

new-puzzle = 出一道新題
level-easy = 簡單
level-medium = 中等
level-hard = 困難
level-mistake = 找錯誤
textbook = 課本題型
textbook-blanks = 填空（幻和未知）
textbook-evens = −18, −16, …, −2
textbook-mixed = 4, 6, 8, −5, −3, −1, 13, 15, 17
textbook-consecutive = 連續九個數，幻和 60
textbook-impossible = 1, 2, 3, 4, 6, 8, 9, 10, 11
textbook-misprint = 印錯的答案
textbook-find-x = 求 <i>x</i>
textbook-products = 積相等
textbook-blocked = 有的格子不能放
textbook-ways = 有幾種放法？
textbook-given-sum = 每邊的和是 20 的三角形
textbook-centre = 中心可以填幾？
textbook-largest = 最大的幻和
textbook-star = 用 1 到 10 填五角星？
famous = 名作
lo-shu = 洛書
lo-shu-story = <b>洛書</b>是已知最古老的魔方陣。傳說是一隻神龜從洛水裡馱出來的。
khajuraho = 卡修拉荷
khajuraho-story = 這個魔方陣刻在印度<b>卡修拉荷</b>的耆那教寺廟裡。連折斷的對角線，和也是 34。
duerer = 杜勒
duerer-story = <b>杜勒</b>把這個魔方陣刻進了版畫《憂鬱 I》。最下面一橫列藏著年份：15 14。
franklin = 富蘭克林
franklin-story = <b>富蘭克林</b>閒暇時排出了這個方陣。對角線的和不是 260，但每半個橫列的和都是 130。
ramanujan = 拉馬努金
ramanujan-story = 最上面一橫列是數學家<b>拉馬努金</b>的生日：1887 年 12 月 22 日。
sagrada = 聖家堂
sagrada-story = 這個方陣刻在巴塞隆納的<b>聖家堂</b>上。它重複使用 10 和 14，讓每條線都是 33。
nauck = 瑙克的兩個皇后
nauck-story = 1850 年，<b>瑙克</b>請報紙的讀者在這兩個皇后之外再添六個。一共有兩種放法。

## 分享和儲存

link = 連結
link-task = 題目的連結
link-answer = 附上我的答案的連結
format-text = 文字
copy = 複製
copied = 已複製。
copy-by-hand = 這個頁面無法使用剪貼簿。文字已選取，請自行複製。
storage-damaged = 儲存的內容讀不出來：它已損壞，或來自更新的版本。原內容已另行保留。
storage-full = 瀏覽器的儲存空間已滿，無法儲存。請改為保留連結。

## 讀取棋盤

import-text = 棋盤的文字
import-help = 從試算表、網頁或程式裡複製棋盤，貼到這裡；也可以把檔案拖進來。
open-file = 開啟檔案…
use-board = 使用這個棋盤
use-as-task = 鎖定，作為題目
transpose = 交換 <i>x</i> 和 <i>y</i>
flip = 上下翻轉
file-unread = 這個檔案打不開。
file-not-text =
    { $kind ->
        [picture] 這個檔案是圖片，讀不出棋盤。請輸入裡面的數，或者貼上文字。
        [spreadsheet] 這個檔案是試算表。請開啟它，複製棋盤所在的儲存格，再貼到這裡；也可以另存為 CSV。
        [document] 這個檔案是文件。請開啟它，複製棋盤的表格，再貼到這裡。
        [pdf] 這個檔案是 PDF。請開啟它，複製棋盤再貼到這裡，或者直接輸入。
        [recording] 這個檔案是聲音或影片。棋盤必須是文字，例如 .txt 或 .csv 檔案。
        [archive] 這個檔案是壓縮檔。請先解壓縮，再開啟裡面的文字檔或 CSV 檔。
       *[other] 這個檔案不是文字檔。請在製作它的軟體裡複製棋盤，再貼到這裡。
    }
encoding = 編碼（文字是亂碼時可以更換）
read-as =
    { $topic ->
        [queens] 當作皇后棋盤來讀
        [figure] 當作數陣圖來讀
       *[magic] 當作魔方陣來讀
    }
too-long = 太長了。文字或檔案的上限是 2 MB。
inexact = 這些數太長了，無法精確計算。每格最多 15 位，分數還要能通分。
not-a-number = 「{ $value }」不是一個數。請寫成 7、−3、2.5 或 3/4 的樣子。
too-many-digits = 「{ $value }」太長了。分子和分母最多各 { $limit } 位。
uneven-run = 按相同的間隔接著數，數不到 { $last }。
list-empty = 還沒有列出數。可以寫成 2, 4, 6 或者 1 到 9。
list-too-long = 列出的數太多了，最多 { $limit } 個。
thousands-or-decimals = 「{ $value }」裡的逗號可能是千分位，也可能是小數點。請拿掉逗號，或者改用小數點。
thousands-or-list = 「{ $value }」裡的逗號可能是千分位，也可能用來隔開兩個數。一個數裡面請不要寫逗號；列出幾個數時，請在逗號後面加空格。
wrong-count = 只列出了 { $count } 個數，可是要填的格子有 { $cells } 個。
wrong-count-exact = 列出了 { $count } 個數，可是這個魔方陣需要 { $cells } 個。
consecutive-needs-square = 這裡不能由幻和定出是哪幾個連續的數，請把它們列出來。
scale-uneven = 只有每條線格數相同、而且是求和的時候，這樣做才能保持相等。
consecutive-needs-sum = 用連續的數時要給出幻和，才能確定從幾開始。
bad-board = 連結裡的棋盤讀到「{ $value }」時出錯了。
bad-board-because = 讀不懂連結裡的棋盤「{ $value }」。{ $cause }
size-conflict = <i>n</i> 是 { $n }，棋盤卻是 { $size } × { $size } 的。
read-nothing = 這段文字裡沒有找到棋盤。
read-ragged = 第 { $line } 行文字：第 { $row } 橫列有 { $count } 格，其他橫列卻有 { $width } 格。
read-not-square = 從第 { $line } 行文字起：共 { $rows } 橫列，每橫列 { $width } 格，不是方陣。
read-list-length = 從第 { $line } 行文字起：{ $count } 格排不成方陣。
read-borders-lost = 從第 { $line } 行文字起：格子之間的分隔不見了，數字連在了一起。請在各數之間加上空格。
read-elided = 第 { $line } 行文字：有些格子被「…」省略了。請輸出完整的棋盤，再複製一次。
read-bad-cell = 第 { $line } 行文字：「{ $value }」既不是數，也不是表示未填格子的符號。
read-not-whole = 第 { $line } 行文字：「{ $value }」不是整數，表示不了皇后的位置。
read-half-pair = 第 { $line } 行文字：每個皇后都要有 <i>x</i> 和 <i>y</i>，這裡缺了一個。
read-comma = 第 { $line } 行文字：「{ $value }」裡的符號可能是千分位，也可能是小數點。請不要寫千分位。
read-other-piece = 第 { $line } 行文字：「{ $value }」是皇后以外的棋子。
read-which-sign = 第 { $line } 行文字：看不出「{ $value }」是不是皇后。請用 Q 表示皇后。
read-not-queens = 從第 { $line } 行文字起：這些數表示不了皇后。請依序給出每一直行的 <i>y</i>，或給出 (<i>x</i>, <i>y</i>)。
read-off-board = 第 { $line } 行文字：({ $x }, { $y }) 不在 { $n } × { $n } 的棋盤上。
read-same-square = 第 { $line } 行文字：({ $x }, { $y }) 出現了兩次。
note-prose = 略去了說明文字，最早在第 { $line } 行。
note-joined = 分段顯示的直行已左右拼在一起。
note-first-board = 裡面有好幾個棋盤，取了第一個。
note-padding = 略去了邊上的空橫列或空直行。
note-short-rows = 較短的橫列，末尾當作未填的格子。
note-size-line = 第 { $line } 行文字裡的 { $n } 被當作棋盤的大小。
note-serial-number = 開頭的 { $value } 被當作編號，已經略去。
note-labels = 略去了橫列或直行的標號。
note-run-together = 每個字元當作一格。
note-folded = 這串數依每橫列 { $n } 格依序排入。
note-sums = 略去了各條線末尾的和。
note-stated-sum = 文字裡似乎說每條線的和是 { $sum }，所以題目也這樣設定。
note-stated-numbers = 文字裡似乎給出了要用的數，所以題目就用這些數：{ $numbers }。
note-decimal-comma = 數字裡的逗號當作小數點。
note-powers = 次方已換算成數值。
note-zeros = 0 當作未填的格子。
note-blank = 「{ $value }」當作未填的格子。
note-queen-sign = 「{ $value }」當作皇后。
note-chess = 依西洋棋的記法讀入，棋盤是 { $n } × { $n }。
note-pairs = 每一對數當作 (<i>x</i>, <i>y</i>)，棋盤是 { $n } × { $n }，<i>y</i> 從下往上數。
note-list = 這串數被讀作 { $n } × { $n } 棋盤上 <i>x</i> = 1, 2, … 時的 <i>y</i>，<i>y</i> 從下往上數。
note-from-zero = 這些數從 0 數起，所以各加了 1。
show-pad = 切換數字鍵盤和數卡

## 放映

present = 放映
stop-presenting = 結束放映
ask-class = 先提問，再揭曉下一步
beside = 並排比較
beside-none = 只看一種
new-tab = 在新分頁開啟

## 分享對話框

tab-link = 連結
tab-embed = 嵌入
tab-qr = QR 碼
tab-save = 儲存
tab-print = 列印
link-is-local = 現在開啟的是本機檔案，所以連結只能在這台電腦上用。
public-address = 要讓別人也能開啟，請填寫「縱橫」的網址（https://…）
bad-address = 這不是網址。請寫成 school.example/zongheng 這樣。
code-iframe = 內嵌框架程式碼（適合教學平台）
code-element = 網頁元素程式碼（適合自己的網頁）
element-needs-folder = 單一檔案可以用框架嵌入。要用網頁元素，得把整個資料夾（包括 zongheng.js）放到網路上。
from-step = 從第幾步
to-step = 到第幾步
autoplay = 自動播放
yes = 是
no = 否
controls = 按鈕
controls-full = 全部
controls-player = 僅播放按鈕
controls-none = 不顯示
readers-language = 依讀者設定
qr-too-long = 這個連結太長，做不成 QR 碼。請改為複製連結。
save-svg = 儲存為 SVG 圖
save-png = 儲存為 PNG 圖
save-text = 儲存下面的文字
save-app = 儲存整個程式，離線使用
save-not-huge = 超大棋盤不能在這裡儲存。用它旁邊的「下載」按鈕可以存成文字。
save-not-count = 計數結果不是棋盤，不能儲存為圖片或文字。
save-failed = 儲存失敗。請檢查網路，或在新分頁開啟。
tab-slides = 投影片
save-gif = 存成 GIF 動畫
save-pptx = 存成 PowerPoint 檔案
slides-from = 從第幾步
slides-to = 到第幾步
slides-captions = 附上解說文字
slides-progress = 正在產生檔案
slides-cancel = 取消
slides-wait = 正在產生檔案，離開「投影片」就會取消。
slides-ready = { $name } 已產生。
slides-cancelled = 已取消，沒有產生檔案。
slides-no-steps = 「做題」裡的棋盤沒有步驟，不能做成投影片。
slides-bad-range = 步數要在 { $first } 到 { $last } 之間，小的寫在前面。
slides-too-many = 動畫或投影片最多 { $limit } 步，請少選一些。
guide = 使用說明
guide-view =
    { $view ->
        [watch] 看一種方法怎樣一步步完成，每一步都有理由。點棋子或數，可以看到它所在的線。
        [try] 照這種方法自己走每一步，走錯了會有提示。
        [play] 自由地擺皇后、填數、解題，也可以貼上自己的題目。
        [why] 看一種方法為什麼可行，或者在哪裡行不通。
       *[explore] 瀏覽全部的解，數一數有多少，或者改動一種方法。
    }
guide-present = 按 F 鍵放映。方向鍵或簡報筆每次走一步，空白鍵自動播放。
guide-share = 把眼前的內容變成連結、圖片、投影片或學習單。
guide-course = 一頁一頁地學，每頁都有一件事要做。用上方的箭頭翻頁。「交作業」會顯示你的成績，並提供傳給老師的連結。
guide-offline = 沒有網路時
guide-offline-file = 按鈕在「分享」的「儲存」裡。
offline-ways = <b>iPad 或 iPhone：</b>用 Safari 開啟本網站，點瀏覽器的「分享」，再點「加入主畫面」。在那裡做的題目不會被清除。<b>Chromebook 或 Android：</b>在瀏覽器選單裡選「安裝」。<b>其他電腦：</b>把整個程式存成一個檔案。
format = 格式
format-csv = CSV
format-latex = LaTeX

## 列印

paper = 紙張
paper-a4 = A4
paper-letter = Letter
sheet-title = 自訂標題
print-strip = 分階段列印這個示範
print-worksheet = 學習單
print-activity = 活動
worksheet-empty = 這個連結要開啟學習單，但裡面沒有題目。可以在「分享」的「列印」裡出一份。
worksheet-reopen = 再次開啟上一份學習單
level = 難度
puzzle-count = 題數
versions = 版本數
make-worksheet = 產生學習單
making-puzzles = 正在出題：{ $count } / { $total }
sheet-heading =
    { $part ->
        [key] 答案
       *[questions] 練習
    }
sheet-version = （{ $version } 卷）
key-many = 答案不只一個，這是其中之一。
key-at-least-one = 這是一個答案，可能還有別的。
key-none = <b>此題無解。</b>
key-not-found = 沒有找到答案，但不能確定無解。
title-too-long = 標題太長了，最多 { $limit } 個字。
too-many-puzzles = 這份學習單太大了，最多 { $limit } 道題，總共不超過 { $cells } 格。
sheet-name = 姓名
sheet-date = 日期
strip-heading =
    { $topic ->
        [figure] { $method }，{ $n } 格
       *[other] { $method }，{ $n } × { $n }
    }
key-no-number = 沒能確定唯一的答案。這是一種填法。
strip-phase = <b>{ $name }。</b>
too-many-queens = 這裡有 { $count } 個皇后。一個棋盤最多放 { $limit } 個。
too-many-cells = 這段文字裡的格子遠多於最大的棋盤。上限是 { $limit } × { $limit }。
hint-is-ringed = 提示的位置已經圈出。
how-to-fill = 先選一格，再輸入或點選一個數。

## 出故障時。以 loader- 開頭的是單行純文字。

loader-old = 這個瀏覽器版本太舊，無法執行「縱橫」。請換用新版的 Chrome、Edge、Firefox 或 Safari。
loader-retry = 重試
loader-crashed = 抱歉，「縱橫」發生錯誤，已停止執行。你的棋盤還在，點選下面的連結就能找回。
loader-restore = 重新開啟我的棋盤
storage-other-tab = 另一個分頁儲存了不同的棋盤。這裡的棋盤不變，按「復原」可以看到另一個棋盤。
work-resumed = 你之前做過這一題，已恢復你上次的棋盤。
work-restart = 重新開始
work-kept = 這一題重新開始了，你之前做的仍然保留著。
work-resume = 接著上次做
worker-failed = 背景搜尋中斷了，現在改在頁面中執行，速度會慢一點。資料沒有遺失。

## 計數和超大棋盤

too-large-to-count = 棋盤太大，數不完所有的解。上限是 { $limit } 個皇后。
huge-working =
    { $stage ->
        [construct] 正在建構……
        [verify] 正在檢查每條線……
       *[save] 正在產生檔案……
    }
huge-built = 排好並檢查整個 <b>{ $size } × { $size }</b> 的棋盤，花了 { $millis } 毫秒。
huge-fails =
    { $topic ->
        [queens] <b>行不通：</b>有皇后衝突。
       *[magic] <b>不是魔方陣：</b>有些線的和不是 { $sum }。
    }
huge-no-memory = 這台裝置的記憶體不足。請試試小一點的棋盤。
huge-picture = 整個棋盤的圖。拖曳或按方向鍵可以移動，按 + 和 − 可以縮放。
huge-hint = 繼續放大，就能看清楚每一格。
huge-zoom-in = 放大
huge-zoom-out = 縮小
huge-zoom-all = 看全圖
huge-zoom-cells = 看單格
huge-download = 下載
huge-centre = 正中間：{ $cell }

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
search-too-long = 在 { $n } × { $n } 上用回溯法太花時間，已經中止。建構法不需要搜尋。
search-tree = 試過的橫列，每層對應一個直行。方框是死路。
search-count = 已放 <b>{ $count }</b> 次。用公式只要 <b>{ $n }</b> 次。
search-solved = <b>第 { $solution } 個解</b>，放了 <b>{ $count }</b> 次。用公式只要 <b>{ $n }</b> 次。
next-solution = 下一個解
try-take-back = 該拿回哪個皇后？

## 「為什麼」和「探索」

view-why = 為什麼
view-explore = 探索
lesson = 活動
details = 圖表和按鈕
less = 減一
more = 加一
next-lesson = 下一個：{ $lesson }
lesson-resized = 「{ $lesson }」不能用 <i>n</i> = { $was }，現在顯示的是 <i>n</i> = { $n }。
see-why = 看看為什麼
try-every-size = 試遍各種大小
open-in-play = 拿去做題
as-usual = 一般的做法
working = { $working }
one-and-other = { $one }，{ $other }
one-then-other = { $one }，{ $other }
tap-another = 點選別的數，也拆開看看。
tap-for-partner = { $pair }。點選別的數試試看。
no-partner = { $number } 在正中間，沒有數和它配對，只算一次。它正好是 { $pair } 的一半。
tap-for-lines = 點選一格，看它所在的橫列和直行。
line-name =
    { $line ->
        [row] 橫列 { $index }
        [column] 直行 { $index }
        [falling] ↘︎
       *[rising] ↗︎
    }
no-proof = 這裡還沒有「{ $method }」的證明。
lesson-proof = 為什麼可行
lesson-diagonals = 幫斜線取名字
lesson-sweep = 在哪裡行不通
lesson-conjecture = 提出猜想
lesson-cover = 涵蓋所有大小
lesson-two-and-three = 2 和 3 為什麼不行
lesson-line-sum = 幻和是多少
lesson-order-two = 為什麼沒有 2 階
lesson-centre = 3 階的中心
lesson-every-order = 3 階以上都有魔方陣
lesson-meet = 用皇后拼魔方陣
lesson-gallery = 全部的解
lesson-filter = 放皇后，看還剩幾個解
lesson-count = 數一數
lesson-huge = 超大棋盤
lesson-walk = 改一改羅伯法
lesson-exchange = 改一改對調法
lesson-borders = 6 階的外圈
lesson-path = 路線和熱度圖

## 為什麼：皇后

diagonals-sum = 每格寫著它的 <m>x + y</m>。向右一格、向下一格，<i>x</i> 多 1，<i>y</i> 少 1，所以整條斜線都是 <b><m>x + y = { $sum }</m></b>。
diagonals-difference = 現在每格寫著 <m>x − y</m>。向右一格、向上一格，<i>x</i> 和 <i>y</i> 都多 1，所以整條斜線都是 <b><m>x − y = { $difference }</m></b>。
diagonals-both = 每條斜線都有自己的號碼。兩個皇后的和相同或差相同，<b>就在同一斜線上，反過來也成立</b>。
diagonals-values = 拖曳皇后看看。在 <b>{ $queen }</b>：{ $sum }，{ $difference }。
fold-width = 每排幾個
sweep-key =
    { $topic ->
        [queens] ✓ 可行。✕ 不行，後面標出重複的量：<i>y</i>；+ 表示 <m>x + y</m>；− 表示 <m>x − y</m>。
       *[magic] ✓ 可行。✕ 不行，後面標出哪裡的和不對：– 橫列，| 直行，/ 對角線。
    }
sweep-key-gaps = { $key }劃掉的排不出來。
fault-y = <i>y</i> 重複
fault-sum = <m>x + y</m> 重複
fault-difference = <m>x − y</m> 重複
fault-rows = 橫列的和不對
fault-columns = 直行的和不對
fault-diagonals = 對角線的和不對
fault-missing = 少了數
sweep-table = { $method }，n = { $sizes }
sweep-result = 結果
sweep-cause = 原因
sweep-outcome =
    { $outcome ->
        [works] 可行
        [fails] 不行
       *[absent] 沒有結果
    }
sweep-tile =
    { $outcome ->
        [works] { $n }：可行
        [fails] { $n }：不行，{ $cause }
       *[absent] { $n }：沒有結果
    }
sweep-intro = 我們用「{ $method }」試了從 { $first } 到 { $last } 的每種大小。調整<b>「每排幾個」</b>，讓 ✕ 上下對齊。
sweep-never-fails = 我們用「{ $method }」試了從 { $first } 到 { $last } 的每種大小，一次也沒排錯。
sweep-never-works = 我們用「{ $method }」試了從 { $first } 到 { $last } 的每種大小，沒有一種可行。點選一個看看為什麼。
sweep-keep-folding = ✕ 還沒有對齊。
sweep-fails = 在 <b>{ $n } × { $n }</b> 上行不通：{ $cause }。
sweep-works = 在 <b>{ $n } × { $n }</b> 上可行。
sweep-lined-up = <b>對齊了！</b>✕ 的上下都沒有 ✓。
watch-clash =
    { $topic ->
        [queens] 看看哪裡衝突
       *[magic] 看看哪裡不對
    }
sweep-pattern = 上下對齊的數，除以 { $period } 的餘數相同。行不通的餘數是：<b>{ $remainders }</b>。
sweep-remainder = <m>{ $n } ÷ { $period }</m> 餘 { $remainder }。
sweep-repair = 補救的辦法：行不通的餘數，各用另一種方法。{ $n } × { $n } 用的是<b>「{ $method }」</b>。
sweep-no-repair = 在 { $n } × { $n } 上，「{ $method }」不用補救。行不通的餘數各有別的方法，<b>點選 { $failing }</b> 看看。
sweep-repaired = 現在每種大小都可行了。
number-lines = 每一段的 { $measure }
number-lines-run = 段
number-lines-remainders = 每一段的 { $measure }。除以 3：● 餘 0，■ 餘 1，▲ 餘 2。
proof-diagonals-left = 只剩下斜線要檢查了。
proof-no-repeat = { $measure } 沒有重複。
proof-repeats = <b>問題就在這裡：</b>兩個皇后都滿足 <m>{ $measure } = { $value }</m>。
proof-sizes = <m>n ÷ 6</m> 餘 <b>{ $remainders }</b> 時可行；{ $n } 除以 6 餘 { $remainder }。
line-proof-rows =
    { $parity ->
        [even] 皇后排成筆直的兩段。第 ① 段佔偶數橫列，第 ② 段佔奇數橫列，所以<b>橫列不會重複</b>。
       *[odd] 皇后排成筆直的兩段。第 ① 段佔奇數橫列，第 ② 段佔偶數橫列，所以<b>橫列不會重複</b>。
    }
line-proof-differences = 每次右一上二，<m>x − y</m> 就<b>減少 1</b>。第 ① 段從 { $high } 降到 { $low }，第 ② 段從 { $next_high } 降到 { $next_low }。
line-proof-sums = 每次右一上二，<m>x + y</m> 就<b>增加 3</b>。所以同一段裡的和，除以 3 的餘數都一樣。
line-proof-remainders = 第 ① 段餘 <b>{ $one }</b>，第 ② 段餘 <b>{ $other }</b>。
line-proof-drop =
    { $is_multiple ->
        [yes] 繞回來時，和要減去 { $drop }。減去的數<b>是 3 的倍數</b>，餘數不變，兩段就撞在一起了。
       *[no] 繞回來時，和要減去 { $drop }。減去的數<b>不是 3 的倍數</b>，餘數變了，兩段的和不可能相同。
    }
line-proof-any-size =
    { $parity ->
        [even] 每次繞回都減去一個奇數：邊長，或者邊長加 1。<b>它是 3 的倍數時</b>兩段才會相撞，每隔 6 個大小重複一次。
       *[odd] 邊長是奇數時，繞回要減去邊長，<b>它是 3 的倍數</b>就會失敗。邊長是偶數時，總有兩個皇后站在對角上。每隔 6 個大小重複一次。
    }
mirror-proof-rows =
    { $parity ->
        [even] 皇后排成筆直的 { $runs } 段。左半邊佔偶數橫列，右半邊佔奇數橫列，所以<b>橫列不會重複</b>。
       *[odd] 皇后排成筆直的 { $runs } 段。左半邊佔奇數橫列，右半邊佔偶數橫列，所以<b>橫列不會重複</b>。
    }
mirror-proof-sums = 每次右一下二，<m>x + y</m> 就<b>減少 1</b>。所以每一段的和是一小串連續的數。
mirror-proof-bands = 看數線上的幾道隔欄。不管棋盤多大，每一段的和都<b>待在自己的那一欄裡</b>，所以兩段不會有相同的和。
mirror-proof-fences = 隔欄分別在 { $n } 的一半加 2、{ $n } 和 { $n } 的一倍半處。
mirror-proof-differences = 每次右一下二，<m>x − y</m> 就<b>增加 3</b>。所以同一段裡的差，除以 3 的餘數都一樣。
mirror-proof-remainders = 各段的餘數是 <b>{ $remainders }</b>。
mirror-proof-signs = 第一段和最後一段的餘數各不相同。中間兩段餘數相同，但一段都<b>小於 0</b>，另一段都<b>大於 0</b>。
mirror-proof-differ = 兩段的<b>餘數不同</b>，所以差不可能相同。
mirror-proof-same = { $n } 是 3 的倍數，各段的<b>餘數都一樣</b>，無法靠餘數把它們分開。
mirror-proof-any-size =
    { $runs ->
        [2] 這裡不用繞回。棋盤再大些，每繞回一次，差就改變一個邊長，餘數也跟著變，<b>除非邊長是 3 的倍數</b>。
       *[other] 不管棋盤多大，每繞回一次，差就改變一個邊長，餘數也跟著變，<b>除非邊長是 3 的倍數</b>。
    }
corner-proof-smaller = 拿掉角落的皇后，剩下的就是 <b>{ $side } × { $side }</b> 上的中心對稱法。
corner-proof-inner =
    { $works ->
        [yes] 中心對稱法在 { $side } × { $side } 上可行。
       *[no] <b>問題就在這裡：</b>中心對稱法在 { $side } × { $side } 上行不通。
    }
corner-proof-free = 這條對角線上 <m>x − y = 0</m>。中心對稱法可行時，每段的差除以 3 不餘 0，不然就是全正或全負，所以<b>對角線是空的</b>。
corner-proof-on-diagonal = 這條對角線上有 <b>{ $count }</b> 個皇后。
corner-proof-last = 最後一個皇后在 { $queen }，佔的是新的橫列、新的直行和這條對角線。和為 { $sum } 的也只有這一格。
corner-proof-any-size = 在小一號的棋盤上，<b>中心對稱法可行，添角法就可行</b>；否則就不行。
cases-intro = <b>{ $n } × { $n }</b> 的棋盤放得下 { $n } 個互不攻擊的皇后嗎？每一直行都要有一個，把第一個的<b>每個位置</b>都試一遍。
cases-case =
    { $count ->
        [1] 第一個皇后在 <b>{ $first }</b>，第 { $column } 直行就每格都受到攻擊。
       *[other] 第一個皇后在 <b>{ $first }</b>，第二個只能放在 { $last }，這樣第 { $column } 直行每格都受到攻擊。
    }
cases-progress = 第 { $case } 種情況（共 { $cases } 種）：死路。
cases-done = 第 { $case } 種情況（共 { $cases } 種）：死路。<b>{ $n } × { $n } 沒有解。</b>
search-proof-safe = 回溯法只跳過受攻擊的格子和試過的格子，所以它<b>不會漏掉</b>解，也不會得到錯誤的答案。
search-proof-first = 這是它遇到的第一條死路。
search-proof-cost =
    { $found ->
        [at-once] 這次運氣好：放了 <b>{ $count }</b> 次皇后，沒有遇到死路。換個大小，就要多花時間了。
        [after-one] 代價是時間。為了找到這個解，它放了 <b>{ $count }</b> 次皇后，遇到 <b>1</b> 條死路。
        [yes] 代價是時間。為了找到這個解，它放了 <b>{ $count }</b> 次皇后，遇到 <b>{ $dead_ends }</b> 條死路。
       *[no] 代價是時間。放了 <b>{ $count }</b> 次皇后，遇到 <b>{ $dead_ends }</b> 條死路，還是沒找到解，我們只好叫停。
    }

## 為什麼：魔方陣

sum-pairs = 這個方陣裡是 1 到 { $last }。第一個配最後一個，第二個配倒數第二個……<b>每一對的和都是 { $pair }。</b>
sum-total = 所以平均每個數是 { $pair } 的一半。{ $last } 個數合起來是 <m>{ $last } × { $pair } ÷ 2 = <b>{ $total }</b></m>。
sum-share = 不管怎麼排，{ $n } 個橫列加起來都是這個總和。要一樣多，每個橫列就是 <m>{ $total } ÷ { $n } = <b>{ $sum }</b></m>。
sum-formula = <i>n</i> 階的幻和：<b><m>n × (n² + 1) ÷ 2</m></b>
arrangement = 第幾種排法
two-try = 1、2、3、4 一共只有 <b>{ $count }</b> 種排法。有沒有一種是魔方陣？<b>按 +</b> 看下一種。
two-lines = 任取四個數。上面橫列的和必須等於左邊直行的和：<b><m>a + b = a + c</m></b>。
two-same = 兩邊都有 a，所以 <b><m>b = c</m></b>。可是魔方陣裡的數不能相同。
two-none = <b>沒有 2 階魔方陣。</b>
centre-first = 通過中心的線有四條，每條的和都是 { $sum }。先加第一條，每格的圓點表示它<b>算了幾次</b>。
centre-next = 現在有 { $count } 條和為 { $sum } 的線。每多一條，就算到兩個新格子，<b>中心也再算一次</b>。
centre-count = 所以四條線把每個數都算了一次，合起來是 { $all }，中心還<b>多算了 { $extra } 次</b>。
centre-equation = <m>{ $all } + { $extra } × 中心 = { $total }</m>
centre-answer = <m>{ $total } − { $all } = { $rest }</m>，正好是中心數的 { $extra } 倍。所以中心是 <m>{ $rest } ÷ { $extra } = <b>{ $centre }</b></m>。
centre-always = 用 1 到 9 來填，中心一定是 <b>{ $centre }</b>。
orders-by-four = 各個階數，四個一排。點選一個看看。
orders-intro = 每一階都有魔方陣嗎？依 <m>n ÷ 4</m> 的餘數把階數分類。這裡 <m>{ $n } ÷ 4</m> 餘 <b>{ $remainder }</b>。
orders-kind =
    { $kind ->
        [odd] 餘 1 或餘 3 是<b>奇數階</b>，例如 { $n } 階，都可以用「{ $method }」。
        [four] 餘 0 就是 4 的倍數，稱為<b>雙偶數階</b>，例如 { $n } 階，都可以用「{ $method }」。
       *[two] 剩下餘 2 的是<b>單偶數階</b>，例如 { $n } 階。從 6 階起都可以用「{ $method }」。
    }
orders-all = 餘數只有這四種，所以<b>從 3 階起，每一階</b>都有魔方陣。{ $n } 階用「{ $method }」。
layer-high = 第一個編號
layer-low = 第二個編號
layers-split = 把 { $number } 減 1，再除以 { $n }：商 <b>{ $high }</b>，餘 <b>{ $low }</b>。每格都這樣做，就得到商和餘數<b>兩層</b>。
layers-same-high = { $numbers } 在「商」這一層都是 <b>{ $digit }</b>。它們排成一條斜線，超出邊緣就繞回來。
layers-same-low = { $numbers } 在「餘數」這一層都是 <b>{ $digit }</b>。從一個到下一個，每次的跳法都一樣。
layers-spread =
    { $missed ->
        [0] 它們在每一橫列、每一直行都正好出現<b>一次</b>。
       *[other] <b>問題就在這裡：</b>它們漏掉了 { $missed } 個橫列或直行。
    }
layers-line =
    { $line ->
        [row] 所以在兩層裡，每一橫列都是 <b>0 到 { $last } 各一個</b>。不管順序怎樣，和都是 { $fair }。
        [column] 這一直行也是每個數各一個：商的和是 { $high }，餘數的和是 { $low }。
       *[other] 在兩層裡，這條對角線也是每個數各一個。
    }
layers-balanced = 這條線上有重複的數，但平均數正好是中間的 { $middle }：{ $high }，{ $low }。
layers-uneven = 這條線上每一層的和應該是 { $fair }，結果卻是 { $high } 和 { $low }。
layers-sum = 兩層合起來：<m>{ $n } × { $high } + { $low } + { $n } = <b>{ $sum }</b></m>
layers-any-order =
    { $parity ->
        [odd] <b>兩層裡每條線的和都相等，合起來就是魔方陣。</b>只要是奇數階，這樣跳都能走遍所有橫列和直行。
       *[even] 偶數階時，每次跳 2 個橫列，只能走到<b>一半的橫列</b>。有一層各條線的和不相等，方陣也就不是魔方陣。
    }
ledger = 每條線的和與 { $sum } 相差多少（+ 是多，− 是少）
ledger-start = 交換之前
ledger-now = <b>現在</b>
swaps-partners = 先按順序寫。隔著中心相對的兩數是<b>一對</b>，和為 { $total }。一條對角線上有 { $half } 對，所以和已經是 { $sum }。
swaps-rows = 上下對稱的兩個橫列，一個少 { $owed }，一個多 { $owed }。每換一次能補 { $gap }，所以要換 <m>{ $owed } ÷ { $gap } = <b>{ $half } 次</b></m>。
swaps-columns = 左右對稱的兩個直行，一個少 { $owed }，一個多 { $owed }。每換一次能補 { $gap }，所以也要<b>換 { $half } 次</b>。
swaps-half = 一對數互換，橫列和直行同時各算一次。每一橫列、直行的 { $n } 格裡正好<b>換了 { $count } 格</b>，不多不少。
swaps-centre = 一對數互換，橫列和直行同時各算一次。它們各要換 { $half } 次，現在<b>換了 { $count } 次</b>，還差一次。
swaps-top-bottom = 再各上下對調一次，<b>橫列的和就對了</b>。換的數還在原來的直行裡，所以直行的和不變。
swaps-left-right = 再各左右對調一次，<b>直行的和也對了</b>，橫列的和不變。這兩種對調都不會動到對角線。
quarters-columns = A、B、C、D 是同一個魔方陣，分別加了 0、{ $quarter }、{ $two }、{ $three }。<m>A + D</m> 和 <m>C + B</m> 加得一樣多，所以<b>直行已經對了</b>。
quarters-rows = 可是上半每一橫列<b>少 { $owed }</b>，下半每一橫列正好多出這麼多。上下交換能補足差額，又不影響直行的和。
quarters-left = 左邊每換一次，上面的橫列就多 { $each }。它原來少 { $owed }，現在得到 <m>{ $count } × { $each } = <b>{ $gain }</b></m>。
quarters-right = 這樣補過頭了。右邊每換一次就還回去 { $each }，一共還 <m>{ $count } × { $each } = <b>{ $gain }</b></m>，橫列的和就對了。
quarters-diagonals =
    { $right ->
        [0] 這條對角線原來少 { $owed }。<b>中間橫列錯開一格</b>，它在左邊就換了 { $count } 次，正好補上 { $left }。另一條對角線正好少掉這麼多。
       *[other] 這條對角線原來少 { $owed }。<b>中間橫列錯開一格</b>，它在左邊換了 { $count } 次，在右邊也補上了 { $right }：<m>{ $left } + { $right } = <b>{ $owed }</b></m>。另一條對角線正好少掉這麼多。
    }
lux-blocks = 第幾塊
lux-places = 塊裡第幾個
lux-table = 各字母的小塊裡，兩格的和與 { $fair } 相差多少（+ 是多，− 是少）
lux-proof-split = 每一塊裡是連續的四個數。{ $number } 是<b>第 { $block } 塊</b>裡的<b>第 { $place } 個</b>。整個方陣就分成了兩層。
lux-proof-blocks = 各塊是照 { $half } 階的羅伯法排的，所以<b>第一層已經是魔方陣</b>。
lux-proof-rest = 只剩塊裡的 1 到 4 要檢查了。
lux-proof-rows = 每一塊裡，左右相鄰的兩格不是 1 和 4，就是 2 和 3，和都是 5。所以<b>各橫列得到的一樣多</b>。
lux-proof-columns =
    { $letters ->
        [2] L 讓直行的和偏差 1，U 讓它往反方向偏差 2。所以兩個 L 和一個 U <b>正好抵消</b>。
       *[other] L 讓直行的和偏差 1，X 往反方向偏 1，U 往反方向偏 2。L 比 X 多兩個，再加一個 U，<b>正好抵消</b>。
    }
lux-proof-falling = 對角線上只有一個 U 還不夠。<b>把中心的 L 換成 U</b>，就有了兩個 U，正好抵消。
lux-proof-rising = 另一條對角線經過同樣的字母，只是正負全都反過來。
lux-proof-done = 在兩層裡，每條線得到的都一樣多，所以<b>合起來是魔方陣</b>。
border-proof-core = 核心是一個 { $core } 階魔方陣，每個數都加了 { $raise }。它每條線的和都是 <b>{ $inner }</b>。
border-proof-lack = 每條線還差 <m>{ $sum } − { $inner } = <b>{ $total }</b></m>。
border-proof-partners = 所以在這些線的兩端，外圈放上<b>一對補數</b>：<m>{ $one } + { $other } = { $total }</m>。點選外圈別的格子試試看。
border-proof-top = 還剩四條邊。上邊的數<b>大小搭配</b>，正好湊成 { $sum }。
border-proof-left = 左邊也同樣搭配，湊成 { $sum }。
border-proof-bottom = 下邊都是上邊的補數，所以和<b>自然</b>是 <m>{ $n } × { $total } − { $sum } = <b>{ $sum }</b></m>。右邊也一樣。
border-proof-done = 每條線都對了。這個新魔方陣又可以<b>當作核心，再鑲一圈</b>。
meet-digit = 往上移
meet-one = 每次右一上二，放一個皇后，超出上緣就繞回來。按<b>「往上移」</b>旁邊的 +，讓它們一起上移。
meet-stack = 這樣得到的 { $n } 組皇后正好<b>鋪滿棋盤</b>，互不重疊。在每格標上那一組的編號，從 0 到 { $last }。
meet-other = 改成右一<b>下二</b>，再做一遍。每格就有了第二個編號。
meet-solutions = { $n } 組裡有 <b>{ $good } 組</b>是皇后問題的解。
meet-combine = 把每格的兩個編號合成一個數：<m>{ $n } × { $high } + { $low } + 1 = <b>{ $number }</b></m>。一條線如果每組各經過一格，每個編號就各出現一次。
meet-works = 連<b>折斷的對角線</b>上編號也不重複，所以 { $all } 條的和全是 { $sum }。只要 <i>n</i> 是奇數，又不是 3 的倍數，都是這樣。
meet-fails = <b>{ $n } 是 3 的倍數</b>，<m>y = 2x</m> 行不通也是因為 3。斜線上編號重複了：連折斷的在內，{ $all } 條對角線有 { $wrong } 條的和不是 { $sum }。
meet-sums = 塗色的和：<b>{ $one }</b>。框出的和：<b>{ $other }</b>。任選一格看看。

## 探索

gallery-counts = 共 <b>{ $total }</b> 個解，分成 <b>{ $classes }</b> 類。
gallery-classes = 每排是一類，由同一個解旋轉、翻轉而成
gallery-left = 符合條件的
gallery-methods = 各種方法的結果
gallery-constructed = 這個大小的解太多，無法全部列出。這是<b>「{ $method }」</b>得到的那一個。
gallery-too-many = 太多了，列不完。
gallery-published = 文獻記載：共 <b>{ $count }</b> 個。
gallery-published-classes = 文獻記載：旋轉、翻轉後相同的算一個，共 <b>{ $count }</b> 個。
gallery-order-three = 共 <b>{ $total }</b> 個；旋轉、翻轉後相同的算一個，就只有 <b>{ $classes }</b> 個。
class-number = <b>第 { $class } 類。</b>
class-member = 第 { $class } 類，變換 { $turn } 次
class-find = 查某種方法的解在哪一類…
class-of-method = 「{ $method }」：第 { $class } 類
class-of-size = 只有 { $size } 個解：第 { $class } 類
turns-start = 一個解旋轉或翻轉之後還是解，這樣得到的八個圖形算是<b>同一類</b>。按播放鍵看看。
turns-start-symmetric =
    { $size ->
        [4] 一個解旋轉、翻轉得到的算一類。這個解<b>轉半圈</b>還是原樣，所以八種變換只得到 { $size } 個圖形。
        [2] 一個解旋轉、翻轉得到的算一類。這個解<b>轉四分之一圈</b>還是原樣，所以八種變換只得到 { $size } 個圖形。
       *[other] 不管怎麼旋轉、翻轉，這個解都不變。
    }
turns-new =
    { $kind ->
        [flip] 左右<b>翻轉</b>：第 { $new } 個圖形，共 { $size } 個。
       *[turn] 順時針<b>轉四分之一圈</b>：第 { $new } 個圖形，共 { $size } 個。
    }
turns-again =
    { $kind ->
        [flip] 翻轉了，可是<b>沒有新圖形</b>：和第 { $twin } 步一模一樣。
       *[turn] 又轉了四分之一圈，可是<b>沒有新圖形</b>：和第 { $twin } 步一模一樣。
    }
filter-intro = 每格的數表示<b>有幾個解</b>在這裡放了皇后，最少 { $least } 個，最多 { $most } 個。點選一格，放上皇后。
filter-intro-even = 格子裡的數表示<b>有幾個解</b>在這裡放了皇后，這個棋盤上都是 { $count }。點選一格，放上皇后。
filter-intro-gaps = 格子裡的數表示<b>有幾個解</b>在這裡放了皇后。空格沒有解用到。點選一格，放上皇后。
filter-more = 現在只計算<b>包含你放的皇后</b>的解。可以再放一個，也可以點選皇后把它拿走。
filter-none = <b>沒有一個解</b>同時包含這些皇后。點選一個皇后把它拿走。
filter-picked = 這是符合條件的<b>第 { $number } 個</b>解。回到上一步，就能調整你放的皇后。
filter-left = { $total } 個解裡有 <b>{ $count }</b> 個符合。
solution-number = 第 { $number } 個解
square-number = 第 { $number } 個魔方陣
any-property = 所有魔方陣
four-intro = 這是<b>第 { $number } 個</b>。點選一格，指定它的數，看看還有幾個魔方陣符合。
four-choose = 幫這一格<b>任選一個數</b>。只留下這一格是這個數的魔方陣，旋轉或翻轉後符合的也算。
four-none = <b>沒有符合的魔方陣。</b>點選一格，換個數試試看。
four-left = { $total } 個裡有 <b>{ $count }</b> 個符合（旋轉、翻轉後相同的算一個）。
walk-intro = 改變走法，或是<b>點選一格</b>，從那裡出發。
walk-starts =
    { $count ->
        [0] 這樣走，從哪裡出發都得不到魔方陣。
       *[other] 從圈出的格子出發能得到魔方陣，一共 { $count } 格。
    }
walk-right = 每步：向右
walk-up = 每步：向上
walk-break-right = 被擋時：向右
walk-break-down = 被擋時：向下
walk-stuck = <b>走不下去了：</b>兩種走法都被擋住，{ $number } 沒地方放。
walk-watch = 一步步看
walk-sweep = 試遍各階
presets = 現成的範例…
preset-other-classes = 文獻範例：另選兩條斜線
preset-odd-even = 文獻範例：奇數在上
preset-odd-even-mirrored = 文獻範例：奇數在上，換邊
exchange-start = 起始方陣
start-in-order = 起始：按順序
start-odd-even = 起始：奇數在上，偶數在下
exchange-vertical = 上下對調的斜線
exchange-horizontal = 左右對調的斜線
exchange-intro = 標 × 的格子穿過中心對調。選選看哪條斜線 ↕︎ 對調、哪條 ↔︎ 對調；<b>點選有箭頭的格子</b>，可以改到對稱的另一邊去換。
exchange-overlap = 現在有些格子<b>換了兩次</b>。請選兩條不同的斜線，編號都不小於 { $k }，就能避免。
exchange-before = 這是<b>對調之前</b>的方陣。在左上區裡，每種對調都沿著斜線排列。
exchange-classes = 0 號斜線是對角線，1 號在它右邊一格，依此類推。
borders-intro = 不計旋轉、翻轉和每條邊上的順序，共有 <b>{ $count } 種外圈</b>，配哪個核心都可以。選一種，或點選外圈的格子來修改。
borders-by-hand = 幫標出的格子選一個數。它的<b>補數</b>會自動放到對面，所以只有四條邊可能出錯。
borders-blanks = 還要放 <b>{ $blanks }</b> 對。每條邊要湊成 { $sum }。
borders-all = 全部 { $count } 種外圈
borders-empty = 自己填
borders-core = 換個核心
borders-preset = 文獻範例
border-number = 第 { $number } 種外圈
show-path = 畫出 1、2、3……的路線
show-heat = 熱度圖
path-intro = 從圓圈出發，1 連到 2，再連到 3，一直連到 { $last }。從這條<b>路線</b>可以看出這個方法是怎麼走的。
heat-intro = 在<b>熱度圖</b>裡，數越大，顏色越濃。在魔方陣裡，每條線的濃淡都是平衡的。
path-anywhere = 用 ☰ 選單可以把它畫在<b>任何方陣</b>上，你自己填的也可以。
count-intro = 你的裝置正在找出<b>全部</b>的解。試試再大一號，再大一號……到多大你就等不下去了？
huge-intro =
    { $topic ->
        [queens] 用公式，<b>每個皇后只要一步</b>，檢查也一樣快。所以時間只和 <i>n</i> 成正比。
       *[magic] 依規則寫，<b>每個數只要一兩步</b>，檢查也一樣快。所以時間只和格子數成正比。
    }
huge-intro-search = 搜尋時，<b>每個皇后可能要試很多次</b>，棋盤一大就只好叫停。換成公式比比看。
huge-instead = 在「探索」裡可以不看步驟，直接把它建構出來。
count-running = 正在計算 <b>{ $n } × { $n }</b> 有幾個解……
count-stopped = 已停在 { $n } × { $n }。
count-on = 繼續
count-result = { $n } × { $n } 共有 <b>{ $total }</b> 個解，分成 <b>{ $unique }</b> 類。
count-left = 這個大小大約還要 { $seconds } 秒。
count-time =
    { $workers ->
        [1] 花了 { $millis } 毫秒。
       *[other] { $workers } 個處理器核心一起算，花了 { $millis } 毫秒。
    }
count-chart = ● 本機算出的解數　▲ 工作量：兩半棋盤比對的次數　○ 文獻記載的解數。每往上一條橫線，數值乘以 1000。
count-table = 每個 <i>n</i> 的結果
count-published = 文獻記載的解數，遠超過這台裝置的能力
count-solutions = 解數
count-classes = 類數
count-effort = 工作量
choose-number = 選一個數
gallery-of-order = 看全部 { $n } 階魔方陣
method-and-size = 方法和大小
print-task = 這一題和它的答案
layer-quotient = 商
layer-left = 餘數
count-next = 再大一號

## 算式

syntax-unknown-word = 無法辨識「{ $value }」。可以用的字母是 { $letters }。
syntax-parity = 無法辨識「{ $value }」。偶數請寫成 <m>x mod 2 = 0</m>，奇數寫成 <m>x mod 2 = 1</m>。
syntax-unknown-sign = 這裡不能用「{ $value }」這個符號。
syntax-not-a-number = 「{ $value }」不是一個數。
syntax-too-long = 太長了，最多 { $limit } 個字元。
syntax-too-deep = 括號最多只能有 { $limit } 層。
syntax-unopened = 這個右括號沒有配對的左括號。
syntax-unclosed = 這個左括號沒有配對的右括號。
syntax-missing-sign = { $value } 前面少了 +、× 這樣的運算符號。
syntax-missing-value = 這裡少了一個數或字母。
syntax-unexpected = 「{ $value }」不能放在這裡。
syntax-not-a-value = 這是在比較大小，可是這裡需要一個數。
syntax-no-comparison = 條件要比較兩個量，例如 <m>x ≤ n/2</m>。
arithmetic-letter = 有字母沒有值
arithmetic-zero = 除數是 0
arithmetic-modulo = mod 兩邊必須是整數，且除數大於 0
arithmetic-power = 指數不是整數
arithmetic-large = 數太大，算不準了

## 自己的規則

own-name = 我自己的規則
own-rule-work-out = 把每一直行的 <i>x</i> 代入規則，算出 <i>y</i>。
own-rule-wrap = 出了棋盤，就減去或加上 <i>n</i>，直到回到棋盤上。
own-intro = 每一直行要放一個皇后。我們在 { $n } × { $n } 的棋盤上按 <b>{ $rule }</b> 來放。
own-intro-pieces = { $n } × { $n } 的棋盤，每一直行要放一個皇后。規則分 { $count } 段，對每個 <i>x</i>，用<b>第一個符合條件的</b>那一段。
own-place = { $working }，所以皇后放在 <b>{ $queen }</b>。
own-below = { $working }，超出棋盤下緣。加上 { $drop }，皇后繞回到 <b>{ $queen }</b>。
slip-own-formula = 把 <m>x = { $x }</m> 代入 { $clause }。
slip-own-wrap = 把 <m>x = { $x }</m> 代入 { $clause }。結果出了棋盤，要減去或加上 { $n }，直到回到棋盤上。
own-text = 規則
own-keys = 輸入規則的按鍵
own-new-piece = 加一段
own-open = 現成規則
own-straight = 一條直線
own-edit = 改成我自己的規則
own-start = 起點高度
own-step = 每步向上
own-tap = 也可以點棋盤：第 1 直行定起點，第 2 直行定每步向上幾格。
own-read-as = 程式解讀為：{ $rule }
own-last-good = 這裡顯示的還是上一條能用的規則：{ $rule }
own-no-y = 規則的每一段都要以 <m>y =</m> 開頭，例如 <m>y = 3x</m>。
own-y-on-right = 這裡只能用 <i>x</i> 和 <i>n</i>。要寫新的一段，請換行或用「;」隔開。
own-too-many-clauses = 一條規則最多分 { $limit } 段。
own-too-heavy = 棋盤這麼大，這條規則算得太久了。它大約能算到 <m>n = { $limit }</m>。
own-no-value = 在 { $n } × { $n } 上，<b><m>x = { $x }</m></b> 時算不出 <i>y</i>：{ $cause }。
own-not-whole = 在 { $n } × { $n } 上，<b><m>x = { $x }</m></b> 時算出 <m>y =</m> { $value }，不是整數。
own-no-clause = 在 { $n } × { $n } 上，<b><m>x = { $x }</m></b> 不符合任何一段的條件。請加一段不帶「if」的。
own-no-proof =
    { $topic ->
        [queens] 只有 <m>y = 3x + 1</m> 這樣係數固定的直線才有現成的證明。這條規則請先試遍各種大小，再自己找找原因。
       *[magic] 自己定的走法沒有現成的證明。請先試遍各階，再自己找找原因。
    }
straight-wrap = 皇后沿著 <b>{ $line }</b> 放，出界就繞回。繞回只是加上或減去 { $n }，所以<b>除以 { $n } 的餘數</b>不變。
straight-plan = 餘數不同的數，一定不相等。
straight-step = 不算繞回，每過一個直行，{ $measure } 變化 <b>{ $size }</b>。要在 <i>d</i> 個直行之後重複，<m>{ $size } ×</m> <i>d</i> 就得是 { $n } 的倍數。
straight-coprime = { $size } 和 { $n } <b>互質</b>，所以 <i>d</i> 至少是 { $n }。可是沒有兩個直行相距這麼遠。
straight-shared = { $size } 和 { $n } <b>有公因數 { $factor }</b>，所以 <i>d</i> = { $distance } 時餘數就會重複。
straight-lucky = 餘數重複了，不過這裡那些 { $measure } 的值相差 { $n }，並不相等。
straight-dial = { $line }：依直行順序，把 { $measure } 除以 { $n } 的餘數連起來
straight-remainder = 除以 { $n } 的餘數
straight-any-size = 任何大小都是這個道理。<b>只要 <i>n</i> 和 { $one }、{ $other }、{ $last } 都互質</b>，<i>y</i>、<m>x + y</m> 和 <m>x − y</m> 就都不會重複。
straight-never = 每步向上 { $slope } 時，三個量裡有一個每次變化 0，而 0 是任何 <i>n</i> 的倍數。所以只要 <i>n</i> 大於 1，這個證明就用不上。
straight-proved = 這就<b>證明</b>了 <m>n = { $n }</m> 時可行，符合這個條件的 <i>n</i> 也都可行。
straight-not-proved = { $n } 和其中一個數有公因數 { $factor }，所以這個證明在這裡不適用。
own-walk-name = 我自己的走法
own-walk-title = 從第 { $row } 橫列、第 { $column } 直行出發；每步向右 { $right }、向上 { $up }；被擋時向右 { $across }、向下 { $down }
own-walk-rule-start = 在起點寫 1。
own-walk-rule-step = 照設定的方向和格數走，出界就從對面進來。
own-walk-rule-break = 格子裡有數了，就照「被擋時」的方向走。
own-walk-way =
    { $side ->
        [left] 向左 { $count } 格
        [right] 向右 { $count } 格
        [up] 向上 { $count } 格
       *[down] 向下 { $count } 格
    }
own-walk-intro = 從上一個數出發，<b>{ $step }</b>，寫下一個數。如果那裡有數了，就改為<b>{ $jump }</b>。
own-walk-phase = 從 { $number } 開始
own-walk-start = 從第 { $row } 橫列、第 { $column } 直行出發，寫下 <b>1</b>。
own-walk-step = 從 { $previous } { $way }，那一格是空的，所以 <b>{ $number }</b> 寫在那裡。
own-walk-wrap = 從 { $previous } { $way }會出框，所以 <b>{ $number }</b> 從對面繞進來。
own-walk-blocked = 從 { $previous } 照常走會碰到 { $blocker }，所以改為{ $way }，寫下 <b>{ $number }</b>。
slip-own-start = 這種走法從第 { $row } 橫列、第 { $column } 直行出發。
slip-own-step = 從 { $previous } { $way }。出界就從對面進來。
slip-own-break = 照常走會碰到 { $blocker }。要從 { $previous } 改為{ $way }。
own-walk-row = 起點：橫列
own-walk-column = 起點：直行
own-walk-any-order = 不論階數 <i>n</i> 是多少，都從第 { $row } 橫列、第 { $column } 直行出發，m 表示正中間。
own-walk-form = 走法是三對數：起點、每步怎麼走、被擋時怎麼走，例如 <m>1, m; 1, 1; 0, 1</m>。
own-walk-not-whole = 在 { $n } 階時，{ $formula } 不是整數格。

## 猜想和留下的規則

conjecture-divisor = n 除以
conjecture-tick = <m>n ÷ { $divisor }</m> 餘多少時可行？
conjecture-leaves = 餘 { $remainder }
conjecture-statement =
    { $count ->
        [0] 你覺得哪些大小可行？先選 <i>n</i> 除以幾，再<b>勾選餘數</b>。程式會幫你找反例。
        [1] 你的猜想：<b><m>n ÷ { $divisor }</m> 餘 { $last } 時可行</b>，其他大小都不行。
       *[other] 你的猜想：<b><m>n ÷ { $divisor }</m> 餘 { $others } 或 { $last } 時可行</b>，其他大小都不行。
    }
conjecture-looking = 到 { $last } 還沒有反例，繼續找…
conjecture-evidence = 從 { $first } 到 { $last } 沒有反例。這是<b>證據，還不是證明</b>。
conjecture-counterexample =
    { $outcome ->
        [works] <b>最小的反例是 { $n }。</b><m>{ $n } ÷ { $divisor }</m> 餘 { $remainder }，卻是可行的。
       *[fails] <b>最小的反例是 { $n }。</b><m>{ $n } ÷ { $divisor }</m> 餘 { $remainder }，卻行不通。
    }
conjecture-unsettled = 比 { $n } 小的沒有反例。算到 { $n } 時程式到了極限，只好停下。
conjecture-look = 看看 { $size }
cover-intro = 挑戰：<b>涵蓋從 { $first } 到 { $last } 的每種大小</b>。留下有用的規則，再為空缺的大小寫新規則。
cover-none-kept = 你還沒有留下規則。
cover-missing = 還差 { $count } 種（{ $sizes }）。
cover-done = <b>成功了！</b>從 { $first } 到 { $last } 全部涵蓋，用了 { $count } 條規則。
cover-keep = 留下這條（+{ $count }）
cover-drop = 移除規則 { $letter }
cover-open = 開啟留下的規則…
cover-rule = { $letter }：{ $rule }
cover-key = 字母表示這個大小可用哪條留下的規則。+ 表示目前的規則能補上，✕ 表示還沒涵蓋。
cover-tile =
    { $outcome ->
        [covered] { $n }：規則 { $letter } 可行
        [new] { $n }：現在這條能補上
       *[missing] { $n }：還沒涵蓋
    }
cover-table = 各條規則在哪些大小可行，n = { $sizes }
cover-kept = 留下的規則
cover-count = 可行的有幾種

## 放進報告的表和圖

report = 儲存或複製，放進報告
report-table = 表格。可以直接貼到文件或試算表裡。
save-csv = 儲存為 CSV 表格
values = { $method }，{ $n } × { $n }
list = { $title }（{ $n } × { $n }）
report-first-only = 共 { $total } 個，這裡是前 { $count } 個
report-y-at = x = { $x } 時的 y
report-cell = 第 { $row } 橫列第 { $column } 直行
report-column = 第 { $column } 直行

## Letters, questions and rules

note-letters = 字母當作未知數：同一個字母表示同一個數。
label-not-linear = 格子裡不能寫「{ $value }」。字母可以相加，也可以乘或除以一個數，如 <m>2x + 1</m>，但不能彼此相乘或相除。
label-too-many = 最多只能有 { $limit } 個格子寫字母。
label-locked = 「{ $value }」不是一個數。字母是題目的一部分，解除鎖定後才能改。
letters-clash = 同一個字母表示同一個數，可是<b>沒有哪個值</b>能同時滿足這幾格。
letter-keys = 在鍵盤上顯示字母
cell-blocked = 不能放
block-squares = 點格子設為不能放
blocked-list = 不能放的格子，例如 (3, 6) (6, 3)
bad-blocked = 「{ $value }」不是一個格子。每個格子要有 <i>x</i> 和 <i>y</i>，都在 1 到 { $n } 之間。
operation-sum = 求和
operation-product = 沿每條線相乘，而不是相加
allow-repeats = 數可以重複
no-diagonals = 只看橫列和直行
line-product = 每條線的積（題目給出時才填）

## Figures

topic-figure = 數陣圖
figure-triangle = 三角形
figure-large-triangle = 9 格三角形
figure-square-ring = 正方形環
figure-pentagon-ring = 五邊形環
figure-spokes = 輻射形
figure-cross = 十字形
figure-wheel = 車輪形
figure-two-circles = 兩個圓
figure-three-circles = 三個圓
figure-five-star = 五角星
figure-six-star = 六角星
figure-hexagon = 六邊形
figure-board = { $n } 格的數陣圖
figure-cell =
    { $count ->
        [0] 第 { $cell } 格，不在任何線上：{ $content }
       *[other] 第 { $cell } 格，在第 { $lines } 條線上：{ $content }
    }
figure-empty = 空
figure-dot = 空位，從左數第 { $x } 個，從上數第 { $y } 個
report-cell-of-figure = 第 { $cell } 格
chosen-lines = 這一格在 { $count } 條線上，現在的和是 <b>{ $sums }</b>。
fault-lines = 各條線不相等
figure-too-few = 這些數陣圖至少要有 5 格。
figure-not-text = 文字說不清數陣圖各格的位置。請貼上它的連結，或者把它畫出來。
figure-many-cells = 數陣圖最多只能有 { $limit } 格，這裡有 { $count } 格。
figure-many-lines = 數陣圖最多只能有 { $limit } 條線，這裡有 { $count } 條。
figure-no-cell = 數陣圖至少要有一格。
figure-short-line = 第 { $line } 條線不到兩格。
figure-loose-cell = 第 { $cell } 格不在任何線上。
figure-no-such-cell = 第 { $line } 條線用到了編號 { $cell }，可是格子的編號只有 0 到 { $last }。
figure-cell-twice = 第 { $line } 條線裡同一格出現了兩次。
figure-overlap = 第 { $cell } 格會和別的格子重疊。
figure-other-size = 數陣圖有 { $count } 格，可是給出的是 { $size } 格。
bad-figure = 「{ $value }」不是數陣圖的格子或線。
figure-rule-add = 把所有的線加起來。
figure-rule-count = 看哪些格子算了不只一次。
figure-rule-choose = 給這些格子選數，使總和能平分給每條線。
figure-rule-fill = 每條線還差多少，就補多少。
figure-phase-add = 把所有的線加起來
figure-phase-choose =
    { $shared ->
        [centre] 決定中心
        [crossings] 決定交點
       *[corners] 決定頂點
    }
figure-phase-fill = 填其餘的格子
figure-intro = 把 <b>1 到 { $n }</b> 填進格子，使 { $lines } 條線的和都相等。不用猜，可以算出來。
figure-question = 格子裡填 <b>1 到 { $n }</b>，{ $lines } 條線的和都相等。<b>這個和可能是多少？</b>
figure-add-first = 先加第 { $line } 條線。小數字記的是<b>每格算了幾次</b>。
figure-add-next = 再加第 { $line } 條線。它和前面的線相交的格子<b>又算了一次</b>。
figure-counted =
    { $shared ->
        [centre] { $lines } 條線全加起來，<b>中心算了 { $times } 次</b>，其餘每格算了一次。
        [crossings] 兩條線加起來，<b>每個交點算了兩次</b>，其餘每格算了一次。
       *[corners] { $lines } 條線全加起來，<b>每個頂點算了兩次</b>，其餘每格算了一次。
    }
figure-equation =
    { $shared ->
        [centre] 1 到 { $n } 的和是 { $total }。所以 { $lines } 條線的總和是 <b>{ $total } + { $extra } × 中心數</b>。
        [crossings] 1 到 { $n } 的和是 { $total }。所以 { $lines } 條線的總和是 <b>{ $total } + 兩個交點的和</b>。
       *[corners] 1 到 { $n } 的和是 { $total }。所以 { $lines } 條線的總和是 <b>{ $total } + 各頂點的和</b>。
    }
figure-range =
    { $shared ->
        [centre] 中心數最小是 <b>{ $least }</b>，最大是 <b>{ $most }</b>。
        [crossings] 交點填最小的數，和是 <b>{ $least }</b>；填最大的數，和是 <b>{ $most }</b>。
       *[corners] 頂點填最小的幾個數，和是 <b>{ $least }</b>；填最大的幾個數，和是 <b>{ $most }</b>。
    }
figure-divides =
    { $shared ->
        [centre] 每條線相等，所以總和必須是 { $lines } 的倍數。中心數只能是 <b>{ $totals }</b>。
        [crossings] 每條線相等，所以總和必須是 { $lines } 的倍數。兩個交點的和只能是 <b>{ $totals }</b>。
       *[corners] 每條線相等，所以總和必須是 { $lines } 的倍數。各頂點的和只能是 <b>{ $totals }</b>。
    }
figure-choose =
    { $shared ->
        [centre] 中心填 <b>{ $chosen }</b>，每條線的和就是 <b>{ $working }</b>。
        [crossings] 交點取 <b>{ $chosen }</b>，每條線的和就是 <b>{ $working }</b>。
       *[corners] 頂點取 <b>{ $chosen }</b>，每條線的和就是 <b>{ $working }</b>。
    }
figure-fill = 這條線已有 { $has }，要湊成 { $sum }，還要填 <b>{ $placed }</b>。
lesson-overlap = 和可能是多少？
figure-try =
    { $shared ->
        [centre] 中心填 { $chosen }，每條線的和就是 <b>{ $working }</b>。
        [crossings] 兩個交點的和是 { $chosen }，每條線的和就是 <b>{ $working }</b>。
       *[corners] 各頂點的和是 { $chosen }，每條線的和就是 <b>{ $working }</b>。
    }
figure-no-way = 算式允許 { $sum }，但<b>其餘的格子怎麼填都不行</b>。
figure-sums = 剩下這些可能的和，選一個試試。
figure-sum-works = 和是 { $sum }：填得出來
figure-sum-fails = 和是 { $sum }：填不出來
ready-boards = 選一個圖形
puzzle-on-this = 用目前的圖形出一道新題
puzzle-impossible = 用這個圖形和這些數，沒能出成這樣的題。
sketch-new = 自己畫一個
sketch-change = 修改圖形
sketch-tool = 點擊的作用
tool-cells = 格子
tool-lines = 連線
sketch-cells = 點一個小點，<b>新增格子</b>。點格子可以刪除，拖曳可以移動。
sketch-lines = 依序點出<b>一條線</b>上的格子，再選直線還是圓。
sketch-straight = 連成直線
sketch-round = 連成圓
sketch-done = 畫好了
sketch-ready = { $cells } 格，{ $lines } 條線，可以用了。
sketch-picked = 這條線已選的格子：{ $cells }。
sketch-too-short = 一條線至少要有兩格。
sketch-same-line = 第 { $line } 條線已經連了這些格子。
sketch-remove-line = 刪除第 { $line } 條線：{ $cells }
sketch-numbers-dropped = 格子比列出的數多了，所以拿掉了那些數。復原可以恢復。

## Activities

course = 跟著課程學
course-about =
    { $id ->
        [lo-shu] 適合 9 到 11 歲：最古老的魔方陣，以及怎樣做出更大的。
        [queens] 從親手擺四個皇后，到寫出自己的規則。
       *[even-orders] 楊輝的口訣，以及羅伯法做不出來的魔方陣。
    }
course-progress = 共 { $count } 頁，已完成 { $done } 頁
course-more = 再學一課
doors = 從這裡開始
door-play =
    { $topic ->
        [queens] 自己擺皇后
       *[other] 自己填一填
    }
for-teachers = 教師專區
turtle = 一隻烏龜，背上有九組圓點。上面是 4、9、2，中間是 3、5、7，下面是 8、1、6。
help = 給多少幫助
help-all = 提示和答案
help-hints = 只給提示
help-none = 不給幫助
lacks = 顯示每條線還差多少
keep-work = 儲存學生的作答
worksheets = 列印學習單…
activity-untitled = 未命名的活動
activity-title = 標題
activity-place = { $page } / { $count }
activity-leave = 離開活動
activity-score = { $count } 題裡，你自己做出了 { $own } 題。
page-back = 上一頁
page-next = 下一頁
page-go-on = 繼續
page-restart = 這一頁重新開始
page-done = <b>這一頁完成了。</b>
page-shown = 這一頁是看了答案的。
page-outcome = 第 { $page } 頁：{ $outcome }
answer-nothing = 先在框裡寫一個數。
answer-again = <b>還不對，</b>再想想。
outcome-alone = 獨立完成
outcome-hinted = 用了提示
outcome-shown = 看了答案
outcome-open = 沒做完
outcome-wrong = 標為完成，但答案不對
outcome-unchecked = 無法核對
outcome-key = ✓ 獨立完成，(✓) 用了提示，○ 看了答案，– 沒做完。
hand-in = 交作業
hand-in-name = 要交作業，先寫上你的名字
hand-in-link = 把這段內容傳給老師
hand-in-reported = 你的成績會以「{ $name }」的名字記入課程，現在可以關閉這一頁了。
course-system-failed = 課程系統沒有收到你最新的成績。請先檢查網路，再繼續。
pupil-name = 姓名
next-pupil = 清空，換下一位同學…
next-pupil-warning = 這會清除這台裝置上的姓名、作答、棋盤和進度。請先交作業。老師的草稿會保留。
next-pupil-keep = 先不清空
next-pupil-clear = 清空
preview-leave = 返回編輯
review-leave = 返回成績表
review-outcome = { $outcome }。提示 { $hints } 次，答錯 { $misses } 次。
review-answer = 回答：<b>{ $answer }</b>
review-impossible = 回答：<b>無解</b>
studio-about = 一個活動由幾頁文字、棋盤和問題組成。你發出一個連結，每個學生交回一個連結。不用伺服器，也不用帳號。
studio-home = 全部活動
studio-new = 新增活動
studio-draft = { $name }（{ $count } 頁）
studio-delete = 刪除這個活動
studio-undo = 復原刪除
studio-plans = 教案
studio-change = 改編
studio-editor = 編輯活動
studio-add-board = 加入活動
studio-add-this = 加入目前的棋盤
studio-add-page = 加一頁文字
studio-how-to-add = 要加別的棋盤，先關閉這個視窗，擺好棋盤，再選 ☰ →「加入活動」。草稿儲存在這個瀏覽器裡。
studio-puzzles = 加一組新題
studio-add-puzzles = 加入
studio-page = 第 { $page } 頁
studio-text = 給學生看的文字
studio-up = 上移
studio-down = 下移
studio-remove = 刪除這一頁
studio-preview = 以學生身分預覽
studio-preview-page = 預覽這一頁
studio-give-out = 發給學生
studio-results = 收作業
question = 問題
question-kind =
    { $kind ->
        [number] 填一個數
        [choice] 選擇題
       *[none] 沒有
    }
question-answer = 正確答案
question-choices = 選項，每行一個
question-right = 正確的選項
give-out-link = 給學生的連結
give-out-long = 這個連結太長，有的通訊軟體會把它截斷。建議改傳檔案。
give-out-no-qr = 這個活動太長，做不成 QR 碼。請傳連結或檔案。
give-out-print = 排成試卷，附解答
no-server-warning = 因為沒有伺服器，存心作弊的學生可以偽造求助的次數，也可以從連結裡讀出答案。
save-activity = 把活動存成檔案
save-activity-app = 存成一個可以離線開啟的檔案
save-scorm = 存成課程系統用的 SCORM 1.2 套件
save-hand-in = 或者存成檔案
scorm-needs-app = SCORM 套件裡要放進整個程式，可是指令碼旁邊的 zongheng.html 沒能載入。
file-refused = { $name }：{ $cause }
results-paste = 把學生的連結貼到這裡（整段對話紀錄也行），或者把檔案拖進來
results-add = 加入
results-files = 開啟檔案…
results-clear = 另開一張表
results-checking = 正在核對答案…
results-none = 這段文字裡沒有學生交的作業。
results-whose = 這個瀏覽器裡沒有這些作業對應的活動。請把活動的連結也貼進來，或者開啟它的檔案。
results-unreadable = 第 { $line } 行：{ $cause }
results-other = { $name } 交的是別的活動，或者是這個活動的另一個版本。
results-same = { $name } 把同一份作業交了兩次，表裡只列一次。
results-again = { $name } 又交了一次，每次各占一列。
results-too-many = 一張表最多 { $limit } 份作業，其餘的沒有列入。
results-more-problems = 另外還有 { $count } 則。
results-nth = 第 { $count } 次
results-hand-in = 第幾次交
results-score = 得分
results-column =
    { $part ->
        [hints] 第 { $page } 頁提示次數
        [misses] 第 { $page } 頁答錯次數
       *[outcome] 第 { $page } 頁
    }
results-key = ✕ 標為完成，但答案不對。小字是提示次數 · 答錯次數。點一格可以看那一頁。
results-rows = 第 { $first } 到 { $last } 份，共 { $count } 份
results-earlier = 前面的學生
results-later = 後面的學生
results-not-kept = 成績表不會儲存，關閉頁面前請先匯出。
packed-damaged = 連結已損壞，可能被截斷了。
packed-newer = 這個連結是較新版本的「縱橫」產生的。
activity-unknown = 「{ $value }」不是一個活動。
activity-not-json = 活動檔案在第 { $line } 行第 { $column } 個字元處有錯。
activity-other-file = 這個檔案不是一個活動。
activity-newer = 這個活動的格式是 { $value }，需要較新版本的「縱橫」。
activity-bad-field = 缺少「{ $field }」，或者它的內容不對。
activity-on-page = 第 { $page } 頁：{ $cause }
activity-no-pages = 這個活動一頁也沒有。
activity-many-pages = 一個活動最多只能有 { $limit } 頁。
activity-long-text = 每頁的文字最多只能有 { $limit } 個字。
activity-empty-page = 既沒有文字，也沒有棋盤。
activity-no-board = 它的連結裡沒有棋盤。
activity-no-answer = 這個問題還沒有填正確答案。
activity-choices = 選擇題要有 2 到 { $most } 個選項，每個不超過 { $limit } 個字。
activity-no-such-choice = 正確答案不在選項裡。
sheet-own-words = { $text }
sheet-choice = ☐ { $choice }
sheet-answer-line = 答：____________
