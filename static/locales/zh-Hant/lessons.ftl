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

## 「為什麼」和「探索」

view-why = 為什麼
view-explore = 探索
lesson = 單元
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
        [queens] ✓ 可行。✕ 不行。✕ 後面的「<i>y</i>」表示 <i>y</i> 重複，「+」表示 <m>x + y</m> 重複，「−」表示 <m>x − y</m> 重複。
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
sweep-intro = 我們用「{ $method }」試了從 { $first } 到 { $last } 的各種大小。調整<b>「每排幾個」</b>，讓 ✕ 上下對齊。
sweep-never-fails = 我們用「{ $method }」試了從 { $first } 到 { $last } 的各種大小，一次也沒排錯。
sweep-never-works = 我們用「{ $method }」試了從 { $first } 到 { $last } 的各種大小，沒有一種可行。點選一個看看為什麼。
sweep-unsettled = 我們用「{ $method }」試了 { $first } 到 { $last } 的各種大小。有幾種沒能算完，算完的都行不通。點選一個看看為什麼。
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
sweep-repaired = 現在不管多大都可行了。
number-lines = 每一段的 { $measure }
number-lines-run = 段
proof-no-repeat = { $measure } 沒有重複。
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

arrangement = 第幾種排法
two-none = <b>沒有 2 階魔方陣。</b>
centre-always = 用 1 到 9 來填，中心一定是 <b>{ $centre }</b>。
orders-by-four = 各個階數，四個一排。點選一個看看。
layer-high = 第一個編號 <i>a</i>
layer-low = 第二個編號 <i>b</i>
ledger = 每條線的和與 { $sum } 相差多少（+ 是多，− 是少）
ledger-start = 交換之前
ledger-now = <b>現在</b>
lux-blocks = 第幾塊
lux-places = 塊裡第幾個
meet-digit = 往上移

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
filter-intro-gaps = 格子裡的數表示<b>有幾個解</b>在這裡放了皇后。沒有數的格子，每個解都用不到。點選一格，放上皇后。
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
count-largest = 程式最多只能數到 <b>{ $n } × { $n }</b>。
count-up-to = 數到 { $n } × { $n }
huge-intro =
    { $topic ->
        [queens] 用公式，<b>每個皇后只要一步</b>，檢查也一樣快。所以時間只和 <i>n</i> 成正比。
       *[magic] 依規則寫，<b>每個數只要一兩步</b>，檢查也一樣快。所以時間只和格子數成正比。
    }
huge-intro-search = 搜尋時，<b>每個皇后可能要試很多次</b>，棋盤一大就只好叫停。換成公式比比看。
huge-instead = 在「探索」裡可以不看步驟，直接把它建構出來。
count-running = 正在計算 <b>{ $n } × { $n }</b> 有幾個解……
count-stopped = 已停在 { $n } × { $n }。
count-waiting = 你按了停止，還沒數完 { $n } × { $n }。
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
layer-quotient = 商 <i>a</i>
layer-left = 餘數 <i>b</i>
count-next = 再大一號
