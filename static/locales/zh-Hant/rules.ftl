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
own-unreadable = 這條規則還讀不懂，所以沒有試。
own-return = 回到我寫的規則：{ $rule }
own-piece-unreachable = <b>第 { $piece } 段永遠用不到。</b>第 { $earlier } 段不帶「if」，剩下的 <i>x</i> 全歸它了。請幫它加上「if」，或把它放到最後。
own-piece-never-true = 在不超過 { $last } × { $last } 的棋盤上，<b>第 { $piece } 段都用不到</b>：沒有任何 <i>x</i> 符合它的條件。
own-piece-shadowed = 在不超過 { $last } × { $last } 的棋盤上，<b>第 { $piece } 段都用不到</b>：符合它的 <i>x</i> 都先被前面的段用掉了。
own-wraps-differently =
    { $outcome ->
        [works] <m>x = { $x }</m> 時，你的規則<b>減去 { $n }</b> 繞回來，又落在第 { $row } 橫列。內建的「{ $method }」是<b>減去 { $drop }</b>，落在空著的第 { $other } 橫列，所以它在這裡可行。
       *[fails] <m>x = { $x }</m> 時，你的規則<b>減去 { $n }</b> 繞回來，又落在第 { $row } 橫列。內建的「{ $method }」是<b>減去 { $drop }</b>，落在空著的第 { $other } 橫列，不過它在這裡有斜線衝突。
    }
own-no-y = 規則的每一段都要以 <m>y =</m> 開頭，例如 <m>y = 3x</m>。
own-y-on-right = 這裡只能用 <i>x</i> 和 <i>n</i>。要寫新的一段，請換行或用「;」隔開。
own-too-many-clauses = 一條規則最多分 { $limit } 段。
own-too-heavy = 棋盤這麼大，這條規則算得太久了。它大約能算到 <m>n = { $limit }</m>。
own-no-value = 在 { $n } × { $n } 上，<b><m>x = { $x }</m></b> 時算不出 <i>y</i>：{ $cause }。
own-not-whole = 在 { $n } × { $n } 上，<b><m>x = { $x }</m></b> 時算出 <m>y =</m> { $value }，不是整數。
own-no-clause = 在 { $n } × { $n } 上，<b><m>x = { $x }</m></b> 不符合任何一段的條件。請加一段不帶「if」的。
own-no-proof = 自己訂的走法，程式還不會證明。可以先檢驗猜想，再自己找找原因。
straight-wrap = 皇后沿著 { $line } 放，出界就繞回。繞回只是加上或減去 <i>n</i>，所以<b>除以 <i>n</i> 的餘數</b>不變。
straight-step = 不算繞回，每過一個直行，{ $measure } 變化 { $size }。
straight-coprime = 要在 <i>d</i> 個直行之後重複，<i>d</i> 次變化合起來就得是 <i>n</i> 的倍數。每次的變化和 <i>n</i> 互質，所以 <i>d</i> 至少是 <i>n</i>。可是沒有兩個直行相距這麼遠。
straight-dial = { $line }：依直行順序，把 { $measure } 除以 { $n } 的餘數連起來
straight-remainder = 除以 { $n } 的餘數
own-walk-name = 我自己的走法
own-walk-title = 從第 { $row } 橫列、第 { $column } 直行出發；每步向右 { $right }、向上 { $up }；被擋時向右 { $across }、向下 { $down }
own-walk-rule-start = 在起點寫第一個數。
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
own-walk-start = 從第 { $row } 橫列、第 { $column } 直行出發，寫下 <b>{ $number }</b>。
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
own-walk-step-unused = 在 { $n } 階時，<b>平常的那一步永遠走不成</b>：它會回到原來的格子，而那裡已經有數了。

## 猜想和留下的規則

conjecture-divisor = n 除以
conjecture-tick = <m>n ÷ { $divisor }</m> 餘多少時可行？
conjecture-leaves = 餘 { $remainder }
conjecture-statement = 猜想：<b><m>n ÷ { $divisor }</m> 餘 { $remainders } 時可行</b>，其他大小都不行。
conjecture-looking = 到 { $last } 還沒有反例，繼續找…
conjecture-evidence = 從 { $first } 到 { $last } 沒有反例。這是<b>證據，還不是證明</b>。
conjecture-counterexample =
    { $outcome ->
        [works] <b>最小的反例是 { $n }。</b><m>{ $n } ÷ { $divisor }</m> 餘 { $remainder }，卻是可行的。
       *[fails] <b>最小的反例是 { $n }。</b><m>{ $n } ÷ { $divisor }</m> 餘 { $remainder }，卻行不通。
    }
conjecture-unsettled = 比 { $n } 小的沒有反例。算到 { $n } 時程式到了極限，只好停下。
conjecture-look = 看看 { $size }
cover-intro = 挑戰：<b>涵蓋從 { $first } 起的所有大小</b>。留下有用的規則，還缺的再寫新規則來補。
cover-board-kept = 這個 { $n } × { $n } 棋盤用的是<b>留下的規則 { $letter }</b>。
cover-board-present = 這個 { $n } × { $n } 棋盤用的是<b>目前的規則</b>。
cover-none-kept = 你還沒有留下規則。
cover-missing = 還差 { $count } 種（{ $sizes }）。
cover-keep = 留下這條（+{ $count }）
cover-drop = 移除規則 { $letter }
cover-rule = { $letter }：{ $rule }
cover-key = 字母表示這個大小可用哪條留下的規則。+ 表示目前的規則能補上，✕ 表示還沒涵蓋。
cover-tile =
    { $outcome ->
        [covered] { $n }：規則 { $letter } 可行
        [new] { $n }：現在這條能補上
       *[missing] { $n }：還沒涵蓋
    }
cover-table = 各條規則在哪些大小可行，n = { $sizes }
cover-count = 大小
