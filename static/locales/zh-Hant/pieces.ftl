rows-too-large = 長方形的棋盤最大是 { $limit } × { $limit }。
rows-cut-off = 高度改成 { $rows }，棋盤上有些東西就放不下了。
bad-blocked-oblong = 「{ $value }」不是一個格子。<i>x</i> 要在 1 到 { $n } 之間，<i>y</i> 要在 1 到 { $rows } 之間。
ask-different-ways = <b>一共有幾種不同的排法？</b>旋轉、翻轉得到的算同一種。
piece-queen = 皇后
piece-rook = 城堡
piece-bishop = 主教
piece-knight = 騎士
piece-king = 國王
piece-amazon = 超級皇后
piece-noun =
    { $piece ->
        [rook] 城堡
        [bishop] 主教
        [knight] 騎士
        [king] 國王
        [amazon] 超級皇后
       *[queen] 皇后
    }
piece-plural =
    { $piece ->
        [rook] 城堡
        [bishop] 主教
        [knight] 騎士
        [king] 國王
        [amazon] 超級皇后
       *[queen] 皇后
    }
pieces-moves =
    { $piece ->
        [rook] 城堡攻擊它所在的橫列和直行。
        [bishop] 主教沿著斜線攻擊。
        [knight] 騎士走「日」字：直走兩格，再橫走一格。
        [king] 國王攻擊它周圍一圈的格子。
       *[amazon] 超級皇后既能像皇后那樣攻擊，也能像騎士那樣攻擊。
    }
pieces-task-stated =
    { $goal ->
        [guard] 放 <b>{ $count } 個{ $pieces }</b>，使每個空格都受到攻擊。
        [guard-apart] 放 <b>{ $count } 個{ $pieces }</b>，使每個空格都受到攻擊，而棋子互不攻擊。
       *[most] 放 <b>{ $count } 個{ $pieces }</b>，使它們互不攻擊。
    }
pieces-task-best =
    { $goal ->
        [guard] 用<b>盡量少的{ $pieces }</b>，使每個空格都受到攻擊。
        [guard-apart] 用<b>盡量少的{ $pieces }</b>，使每個空格都受到攻擊，而棋子互不攻擊。
       *[most] 放<b>盡量多的{ $pieces }</b>，使它們互不攻擊。
    }
pieces-task-blocked =
    { $goal ->
        [most] { $piece }不能放在斜紋格上，但攻擊可以穿過去。
       *[guard] { $piece }不能放在斜紋格上。攻擊可以穿過斜紋格，斜紋格也要受到攻擊。
    }
pieces-solved =
    { $goal ->
        [most] <b>成功！</b>棋子互不攻擊。
       *[guard] <b>成功！</b>每個格子都守住了。
    }
pieces-best =
    { $goal ->
        [most] <b>最多就是 { $count } 個。</b>電腦檢查過，不可能再多了。
       *[guard] <b>最少就是 { $count } 個。</b>電腦檢查過，不可能再少了。
    }
claim-best =
    { $goal ->
        [most] 這就是最多的
       *[guard] 這就是最少的
    }
claim-best-wrong =
    { $goal ->
        [most] <b>再試試：</b>有一種放法比 { $count } 個還多。
       *[guard] <b>再試試：</b>有一種放法比 { $count } 個還少。
    }
pieces-no-room =
    { $room ->
        [0] 已經沒有安全的格子了，可是還要放 { $left } 個。
       *[other] 安全的格子最多還能放 { $room } 個，可是還要放 { $left } 個。
    }
kind-any-piece = 各種棋子，互不攻擊
goal-most = 互不攻擊
goal-guard = 守住每個格子
goal-guard-apart = 守住且互不攻擊
kind-queens = 每個橫列一個皇后
kind-sums = 和相等
task-kind = 題目類型
task-piece = 棋子
task-pieces = 個數（題目有給才填）
task-rows = 橫列數（長方形時填）
task-torus = 對邊相連（環面）
pieces-too-large = 其他棋子、其他目標和環面的棋盤最大是 { $limit } × { $limit }。
pieces-task-torus = <b>對邊是相連的：</b>攻擊從一邊出去，會從對邊回來。
pieces-task-givens = 題目給定的棋子不能動，也算在內。
pieces-clashes = 紅線連著的{ $pieces }<b>互相攻擊</b>。
pieces-clash-touching = 這兩個<b>緊鄰在一起</b>。
pieces-clash-leap = 這兩個<b>正好隔一個「日」字</b>。
pieces-clash-wrapped = { $reason }攻擊繞過了棋盤的邊。
pieces-too-many = 已經放了 { $count } 個，題目<b>只要 { $n } 個</b>。
pieces-placed = 已放 { $count } 個。
pieces-placed-of = 已放 { $count } 個，共要 { $n } 個。
pieces-unguarded = { $placed }還沒守住的格子：{ $left } 個。
pieces-no-guard = { $square } 還沒守住，也沒辦法再加一個棋子去守它。
pieces-one-guard = { $square } 必須守住，而能守它的位置只剩 <b>{ $only }</b>。
pieces-one-place = 塗色的格子裡必須有一個{ $pieces }，否則就放不夠。其中只有 <b>{ $only }</b> 是安全的。
pieces-guards = { $square } 必須守住，所以塗色的格子裡要有一個棋子。
pieces-group = 塗色的格子裡最多只能放一個{ $piece }。
claim-best-unproved = <b>還沒有證明。</b>沒有找到比 { $count } 個更好的放法，但情況太多，沒能全部排除。
warning-best-unproved = 這道題的最佳個數不容易證明。指派作業時，請寫明要放幾個棋子。
textbook-bishops = 最多能放幾個主教
textbook-guards = 五個皇后守住棋盤
textbook-torus = 環面上的皇后
lesson-pieces = 城堡、主教、國王和騎士
lesson-piece-table = 其他棋子一覽表
most-theorem = 所以，互不攻擊的{ $pieces }最多能放 <b>{ $most }</b> 個。
most-here = 在 { $n } × { $n } 的棋盤上，就是 { $count } 個{ $pieces }。
most-count-ways = 數一數有幾種放法
most-value = { $working }。
most-k = <i>k</i> = { $k }。
most-rook-rows = 同一橫列裡的兩個城堡會互相攻擊，所以每個橫列最多放一個，整個棋盤不會超過 { $most } 個。
most-rook-diagonal = 這麼多確實放得下：沿一條對角線擺，每個城堡都獨占一個橫列和一個直行。
most-rook-ways = 第一個橫列的城堡有 <i>n</i> 個直行可選，下一個只剩 { $second } 個，依此類推，直到 1 個。把它們乘起來，共有 <i>n</i>! 種放法。
most-bishop-diagonals = 把圈起來的兩個角也算進去，往右上的斜線共有 { $lines } 條，每條最多放一個主教。
most-bishop-corners = 這兩個角會互相攻擊，總有一個要空著，所以整個棋盤不會超過 { $most } 個。
most-bishop-rows = 這麼多確實放得下：最下面一列擺滿，最上面一列扣掉兩個角，再擺 { $top } 個。只有從角落出發的斜線，才能從最下面一列通到最上面一列。
most-king-blocks = 把棋盤分成 2 × 2 的小塊，共有 { $blocks } 塊。
most-king-blocks-odd = 把棋盤分成 2 × 2 的小塊，靠兩條邊的那些會小一點，共有 { $blocks } 塊。
most-king-touch = 同一塊裡的任意兩格都相鄰，所以每塊最多放 { $each } 個國王。
most-king-corners = 每一塊都能放上國王：都放在小塊的左上角，任意兩個之間就隔著空的橫列或直行。
most-knight-colour =
    { $parity ->
        [even] 騎士每跳一步都會換一種顏色，所以同色格子上的騎士互不攻擊。占一半的格子，就是 { $count } 個騎士。
       *[odd] 騎士每跳一步都會換一種顏色，所以同色格子上的騎士互不攻擊。角落那種顏色比另一種多一格，可以放 { $count } 個騎士。
    }
most-knight-pair = 還能更多嗎？把騎士一步可到的兩格配成一對，每一對最多放 { $each } 個騎士。
most-knight-small = 邊長為 3、4、5、6 的棋盤都能這樣兩兩配對；邊長是奇數時會剩下一格。
most-knight-start = 從邊長 { $n } 開始。
most-knight-strips = 更大的棋盤，都可以由其中一個加上寬為 4 的長條得到。長條能分成 2 × 4 和 3 × 4 的小塊，這兩種小塊都能全部配對。
most-knight-bound =
    { $parity ->
        [even] 所以整個棋盤正好是 { $pairs } 對，騎士的個數不會比這更多。
       *[odd] 所以整個棋盤是 { $pairs } 對再加一格，每一對和這一格都最多放一個騎士。
    }
table-question =
    { $goal ->
        [guard] { $board }，最少用幾個{ $pieces }就能守住每個格子？
        [guard-apart] { $board }，最少用幾個互不攻擊的{ $pieces }就能守住每個格子？
       *[most] { $board }，最多能放幾個互不攻擊的{ $pieces }？
    }
table-board =
    { $surface ->
        [torus] 在 <i>n</i> × <i>n</i> 的環面上
       *[flat] 在 <i>n</i> × <i>n</i> 的棋盤上
    }
table-most = 最多個數
table-fewest = 最少個數
table-ways = 放法
table-different = 不同的放法
table-size = <i>n</i> = { $n }
table-key = 「不同的放法」一欄裡，旋轉或翻轉後相同的只算一種。
table-working = 正在計算邊長 { $n }……
table-unsettled = 問號表示情況太多，沒能算完。
table-pattern = 看出規律了嗎？先猜猜下一列，再把棋盤加大。
table-why = 為什麼不能更多？
table-goal = 目標
table-surface = 棋盤的種類
table-flat = 一般棋盤
table-torus = 環面
table-add = 放進我的報告
table-update = 報告裡改用這些邊長
table-remove = 從我的報告裡拿掉
