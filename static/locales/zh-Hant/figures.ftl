## 數陣圖

topic-figure = 數陣圖
figure-triangle = 封閉型：三角形
figure-large-triangle = 封閉型：9 格三角形
figure-square-ring = 封閉型：正方形
figure-pentagon-ring = 封閉型：五邊形
figure-spokes = 輻射型：多條線
figure-cross = 輻射型：十字形
figure-wheel = 複合型：車輪形
figure-two-circles = 封閉型：兩個圓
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
figure-other-size = 數陣圖有 { $count } 格，可是棋盤有 { $size } 格。
bad-figure = 「{ $value }」不是數陣圖的格子或線。
figure-rule-add = 把所有的線加起來。
figure-rule-count = 找出重疊數：算了不只一次的數。
figure-rule-choose = 選好重疊數，使總和能平分給每條線。
figure-rule-fill = 每條線還差多少，就補多少。
figure-phase-add = 把所有的線加起來
figure-phase-choose =
    { $shared ->
        [centre] 決定重疊數：中心
        [crossings] 決定重疊數：交點
       *[corners] 決定重疊數：頂點
    }
figure-phase-fill = 填其餘的格子
figure-intro = 把 <b>{ $numbers }</b> 填進格子，使 { $lines } 條線的和都相等。不用猜，可以算出來。
figure-add-first = 先加第 { $line } 條線。小數字記的是<b>每格算了幾次</b>。
figure-add-next = 再加第 { $line } 條線。它和前面的線相交的格子<b>又算了一次</b>。
figure-counted =
    { $shared ->
        [centre] 這是輻射型數陣圖，<b>中心是重疊數</b>：{ $lines } 條線全加起來，它算了 { $times } 次，其餘每格算了一次。
        [crossings] 這是封閉型數陣圖，<b>交點是重疊數</b>：兩條線加起來，每個交點算了兩次，其餘每格算了一次。
       *[corners] 這是封閉型數陣圖，<b>頂點是重疊數</b>：{ $lines } 條線全加起來，每個頂點算了兩次，其餘每格算了一次。
    }
figure-equation =
    { $shared ->
        [centre] { $numbers } 的和是 { $total }。所以 { $lines } 條線的總和是 <b>{ $total } + { $extra } × 重疊數</b>。
        [crossings] { $numbers } 的和是 { $total }。所以 { $lines } 條線的總和是 <b>{ $total } + 兩個重疊數的和</b>。
       *[corners] { $numbers } 的和是 { $total }。所以 { $lines } 條線的總和是 <b>{ $total } + 各重疊數的和</b>。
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
figure-fill = 第 { $line } 條線已有 { $has }，要湊成 { $sum }，還要填 <b>{ $placed }</b>。
lesson-overlap = 和可能是多少？
figure-no-way = 算式允許 { $sum }，但<b>其餘的格子怎麼填都不行</b>。
figure-sums = 剩下這些可能的和，選一個試試。
figure-sum-works = 和是 { $sum }：填得出來
figure-sum-fails = 和是 { $sum }：填不出來
ready-boards = 選一個圖形
puzzle-on-this = 用目前的圖形出一道新題
puzzle-impossible = 用這個圖形和這些數，沒能出成這樣的題。
sketch-new = 自己畫一個
sketch-change = 修改圖形
sketch-tool = 點一下要做什麼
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
sketch-size = 畫圖時，大小就是格子的個數。要改大小，請在圖上新增或刪除格子。
sketch-same-line = 第 { $line } 條線已經連了這些格子。
sketch-remove-line = 刪除第 { $line } 條線：{ $cells }
sketch-numbers-dropped = 格子比列出的數多了，所以拿掉了那些數。按「復原」可以找回來。
