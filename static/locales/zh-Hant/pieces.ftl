rows-too-large = 長方形的棋盤最大是 { $limit } × { $limit }。
rows-cut-off = 高度改成 { $rows }，棋盤上有些東西就放不下了。
bad-blocked-oblong = 「{ $value }」不是一個格子。<i>x</i> 要在 1 到 { $n } 之間，<i>y</i> 要在 1 到 { $rows } 之間。
ask-different-ways = <b>一共有幾種不同的方法？</b>旋轉、翻轉得到的算同一種。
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
        [most] <b>最多就是 { $count } 個。</b>電腦已經排除了更多的可能。
       *[guard] <b>最少就是 { $count } 個。</b>電腦已經排除了更少的可能。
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
goal-most = 各種棋子，互不攻擊
goal-guard = 守住每個格子
goal-guard-apart = 守住且互不攻擊
kind-queens = 每個橫列一個皇后
kind-sums = 和相等
task-kind = 題目類型
task-piece = 棋子
task-pieces = 個數（題目給出時填）
task-rows = 橫列數（長方形時填）
task-torus = 對邊相連（環面）
pieces-too-large = 其他棋子、其他目標和環面的棋盤最大是 { $limit } × { $limit }。
pieces-task-torus = <b>對邊是相連的：</b>攻擊從一邊出去，會從對邊回來。
pieces-task-givens = 已經給出的棋子不能動，也算在內。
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
