## Clauses that follow “On this board”

full-stop = { $clause }。
two-clauses = { $one }；{ $other }
line-in-clause =
    { $line ->
        [row] 第 { $index } 橫列
        [column] 第 { $index } 直行
        [falling] ↘︎ 對角線
       *[rising] ↗︎ 對角線
    }
line-makes = { $line }的和是 { $working }
tap-for-partner = 點選別的數，看它和誰配對。
proof-magic = 所以每一橫列、每一直行和兩條對角線的和都相等，也沒有重複的數。<b>只要 <m>n</m> = { $orders }，得到的就是魔方陣。</b>

## The line sum

sum-pairs = <m>n</m> 階魔方陣裡是 1 到 <m>n²</m>。第一個配最後一個，第二個配倒數第二個……<b>每一對的和都是 { $pair }。</b>
no-partner = { $number } 在正中間，沒有數和它配對。它正好是 { $pair } 的一半
sum-total = 所以平均每個數是一對的一半。<m>n²</m> 個數合起來是 <b>{ $total }</b>。
sum-share = 在魔方陣裡，<m>n</m> 個橫列平分這個總和，所以每個橫列的和是 <b>{ $sum }</b>。直行和對角線也必須一樣。

## Order 2

two-try = 1、2、3、4 一共只有 <b>{ $count }</b> 種排法。有沒有一種是魔方陣？<b>按 +</b> 看下一種。
two-lines = 現在任取四個數。如果是魔方陣，上面橫列的和就等於左邊直行的和：<b><m>a + b = a + c</m></b>。
two-same = 兩邊都減去 <m>a</m>，得到 <m>b − c</m> = <b>{ $difference }</b>。可是魔方陣裡的數不能相同，所以 2 階魔方陣不存在。

## The centre of order 3

centre-row = 每條線的和都一樣，記作 <m>s</m>。先加中間的橫列，每格的圓點表示它<b>算了幾次</b>。
centre-column = 再加中間的直行。它算到兩個新格子，<b>中心又算了一次</b>。現在一共是 { $total }。
centre-falling = 再加一條對角線：兩個角，中心又算了一次。
centre-rising = 再加另一條對角線。現在每格都算到了，這些線合起來是 <b>{ $total }</b>。
centre-count = 這些線把每個數都算了一次，中心還<b>多算了 { $extra } 次</b>。每個數算一次，就是三個橫列的和，也就是 { $all }。
centre-equation = <m>{ $all } + { $extra } × 中心 = { $total }</m>
centre-answer = 所以中心數的 3 倍是 { $rest }。不管用哪九個數，<b>中心都是 { $centre }</b>。

## Every order

orders-intro = 每個階數 <m>n</m> 都有魔方陣嗎？把 <m>n</m> 除以 4，商記作 <m>k</m>。餘數最小是 0，最大是 <b>{ $greatest }</b>。
orders-odd = <b>奇數階</b>是 { $first } 或 { $orders }，都可以用「{ $method }」。
orders-doubly-even = 沒有餘數的是<b>雙偶數階</b> { $orders }，都可以用「{ $method }」。
orders-singly-even = 剩下的是<b>單偶數階</b> { $orders }，從 6 階起都可以用「{ $method }」。
orders-all = 再沒有別的餘數了，而這三種方法各有證明。所以<b>從 3 階起，每一階都有魔方陣</b>。

## The Siamese walk and Yang Hui’s method

layers-split = 把一個數減 1，再除以 <m>n</m>，商是 <m>a</m>，餘數是 <m>b</m>。這個數就是 <m>n × a + b + 1</m>，其中 <m>a</m> 和 <m>b</m> 都從 0 到 { $greatest }。方陣就分成了<b>兩層</b>。
layers-step =
    { $method ->
        [siamese] <m>b</m> 每加 1，就往右上<b>走一步</b>，超出邊緣就繞回來。所以 <m>a</m> 相同的數排滿一條斜線，每一橫列、每一直行各經過一次。
       *[other] <m>b</m> 每加 1，就往右下<b>走一步</b>。把數平移 <m>n</m> 格，就等於超出邊緣繞回來。所以 <m>a</m> 相同的數排滿一條斜線，每一橫列、每一直行各經過一次。
    }
layers-alike = { $numbers } 都有 <m>{ $letter } = { $digit }</m>
layers-siamese-jump = 一條斜線排滿時，終點在起點的左下一格，接著再往下一格。所以 <m>b</m> 不變、<m>a</m> 加 1 時，就是往下 { $down } 格、往左 1 格<b>跳一次</b>。
layers-yang-hui-jump = <m>b</m> 不變、<m>a</m> 加 1 時，這個數增加 { $growth }。它在斜排的下一條斜線上，所以是往左下<b>跳一次</b>。
layers-filled =
    { $method ->
        [siamese] <b>每個數一次。</b>往下一格，就到了緊鄰的下一條斜線，它還空著。所以 <m>n</m> 條斜線正好鋪滿方陣，1 到 { $last } 各占一格。
       *[other] <b>每個數一次。</b>每跳一次，移過兩條斜線。<m>n</m> 是奇數，所以先每隔一條跳到一次，繞回來再跳到剩下的。於是 1 到 { $last } 各占一格。
    }
layers-starts = 各條斜線從 { $starts } 開始，共填滿 { $last } 格
layers-rows =
    { $method ->
        [siamese] <b>橫列和直行。</b>這樣跳能到每一直行。<m>n</m> 是奇數，所以先每隔一個橫列跳到一次，繞回來再跳到剩下的橫列。於是每一橫列、直行裡，每個 <m>a</m>、每個 <m>b</m> 各有一個，每層的和都是 { $layer }。
       *[other] <b>橫列和直行。</b>和走一樣，這樣跳也是每一橫列、每一直行各到一次。於是每一橫列、直行裡，每個 <m>a</m>、每個 <m>b</m> 各有一個，每層的和都是 { $layer }。
    }
layers-line = { $line }是 { $high } 和 { $low }
layers-centre = 記 <m>n = 2k + 1</m>。從 1 出發，跳 <m>k</m> 次到一個角，再走 <m>k</m> 步到<b>中心</b>。所以中心的 <m>a = b = k</m>，這個數是 { $middle }。
layers-way = <m>k = { $k }</m>，從 1 到 { $corner }，再到 { $middle }
layers-diagonals = <b>對角線。</b>從中心出發，同樣的走法順著走和倒著走，會到相對的兩格，所以每層裡相對兩格的和是 { $pair }。一條對角線是 <m>k</m> 對這樣的格子加上中心，和是 { $layer }，與橫列相同。
layers-magic = 把兩層合起來，每條線的和都是 { $total } = { $sum }。所以<b>只要是奇數階，得到的就是魔方陣</b>。
layers-half = <b>橫列。</b><m>n</m> 是偶數，每次跳 2 個橫列，永遠到不了中間隔著的橫列。<m>b</m> 相同的數只落在 { $reached } 個橫列裡，每列兩個。
layers-reached = { $numbers } 落在 { $reached } 個橫列裡
layers-breaks = <b>問題就在這裡：</b>漏掉了一半的橫列。
layers-lopsided = 起點在第一橫列，<m>b = 0</m>，每走一步換一個橫列。所以第一橫列裡<b>每個偶數 <m>b</m> 有兩個</b>，第二橫列裡<b>每個奇數 <m>b</m> 有兩個</b>。兩列裡每個 <m>a</m> 都各有一個。
layers-unequal = 每個奇數 <m>b</m> 比前一個偶數大 1，所以第二橫列的和比第一橫列多 { $excess }。<b>只要是偶數階，這個方法就不行。</b>

## The diagonal methods and pair exchange

swaps-partners = 把 1 到 <m>n²</m> 按順序寫好。以後只做交換，所以<b>每個數正好用一次</b>。隔著中心相對的兩個數是<b>一對</b>，和是 { $pair }。
swaps-diagonals = <b>對角線。</b>一條對角線上的 <m>n</m> 個數兩兩成對，所以它的和已經是幻和 { $sum }。一對數互換，這個和不變。
swaps-rows = <b>橫列。</b>上下對稱的兩個橫列裡，數正好兩兩成對，所以只要兩列相等，就都是幻和。在 <m>n</m> 個直行裡，它們都差同一個差額。上下對調一次，能消去兩份差額，所以要換 { $swaps } 次。
swaps-columns = <b>直行。</b>左右對稱的兩個直行，在 <m>n</m> 個橫列裡也都差同一個差額。所以它們要左右對調同樣多次。
swaps-needed = { $line }和對稱的那條相差 { $difference }，每份差額是 { $gap }，{ $working }
swaps-fours = 隔著中心互換的格子<b>四個一組</b>，上下、左右都對稱。橫列換來的兩個數，和上下對調兩次得到的一樣，直行也是。所以每個這樣的格子，給橫列和直行各算一次交換。
swaps-traded = { $line }換走 { $a } 和 { $b }，換來 { $c } 和 { $d }
swaps-blocks =
    { $method ->
        [diagonal-swap] 設 <m>n = 4k</m>。每一橫列、直行都穿過 <m>k</m> 個 4 × 4 的小塊，每塊裡有兩格在對角線上。所以它換了 { $swaps } 次，<b>不多不少</b>。
       *[other] 設 <m>n = 4k</m>。每一橫列、直行都穿過 <m>k</m> 個 4 × 4 的小塊，每塊裡有兩格不在對角線上。所以它換了 { $swaps } 次，<b>不多不少</b>。
    }
swaps-counted = { $line }換了 { $swaps } 格
swaps-centre = 設 <m>n = 4k + 2</m>。從對角線起，把左上角那一塊分成一條條斜線，每條經過這一塊的每一橫列、直行各一次。前 <m>k</m> 條斜線連同對稱的格子隔著中心互換，所以每一橫列、直行都換了 { $swaps } 次。
swaps-top-bottom = 下一條斜線上下對調。現在每一橫列換了 { $swaps } 次，<b>不多不少</b>。這些數還在原來的直行裡。
swaps-left-right = 再下一條斜線左右對調，<b>直行的和也對了</b>，橫列的和不變。只有第一條斜線在對角線上，所以對角線的和還是對的。

## Strachey’s method

quarters-raised = 設 <m>n = 4k + 2</m>，<m>m = n/2</m> 是奇數。四塊都是 <m>m</m> 階的羅伯法魔方陣，分別加上表裡的數。所以 1 到 { $last } <b>每個數正好用一次</b>，交換以後也是。
quarters-letters = <m>k = { $k }</m>，<m>m = { $m }</m>，<m>m² = { $unit }</m>
quarters-units = 每條線都由小魔方陣的兩條線接成，互換的兩格在小魔方陣裡又是同一個數。所以只需比較加上去的部分。把 <m>m²</m> 算作<b>一份</b>：A 每格 0 份，B 1 份，C 2 份，D 3 份。
quarters-line = { $line }有 { $working } 份
quarters-columns = <b>直行。</b>每一直行有 A、D 各 <m>m</m> 格，或者 C、B 各 <m>m</m> 格，都是 { $units } 份。交換只在直行裡進行。別的線也要有這麼多份。
quarters-rows = <b>橫列。</b>上半的橫列穿過 A 和 C，只有 { $top } 份。下半的橫列穿過 D 和 B，有 { $bottom } 份。
quarters-left = 在左邊，上半每一橫列把 { $swaps } 格 A 換成 D，多了 { $gain } 份。
quarters-right = 在右邊，它把 { $swaps } 格 C 換成 B。合起來多了 { $gain } 份，<b>正好補上缺的</b>。下半的橫列也正好少了這麼多。
quarters-falling = <b>↘︎ 對角線</b>原有 { $start } 份。中間橫列要換的格子右移一格，包含了 A 的中心，所以它有 { $left } 格從 A 換成 D，另有 { $right } 格從 B 換成 C。它多了 { $gain } 份，成了 { $units } 份。
quarters-rising = <b>↗︎ 對角線</b>穿過 D 和 C，原有 { $start } 份。它有同樣多的格子反著換，所以少了同樣多，也成了 { $units } 份。

## The LUX method

lux-proof-split = 設 <m>n = 4k + 2</m>，<m>m = 2k + 1</m>。<m>m²</m> 個小塊每塊走到一次，各寫下連續的四個數。所以 1 到 { $last } <b>每個數正好用一次</b>。每個數有一個<b>塊號</b>，還有一個 1 到 4 的<b>序號</b>。
lux-proof-blocks = 塊號排成 <m>m</m> 階的羅伯法魔方陣，每條線在經過的每一塊裡都占兩格。所以<b>只需比較序號</b>的和。表裡是每種字母裡兩個序號的和。
lux-proof-block-row = <m>k = { $k }</m>，一個橫列的塊號之和是 { $working }
lux-proof-rows = <b>橫列。</b>在每一塊裡，左右相鄰的兩格不是 1 和 4，就是 2 和 3。一個橫列穿過 <m>m</m> 塊，所以序號的和是 { $places }。
lux-proof-column-letters = <b>直行。</b>移動的那個 U 還在原來的直行裡。所以每一直行都穿過 { $ls } 塊 L、一塊 U，剩下的 { $xs } 塊是 X。
lux-proof-diagonal-letters = <b>對角線。</b>對角線在每一排小塊裡經過一塊，只是中心的 L 換成了 U。所以它穿過 { $ls } 塊 L、兩塊 U 和 { $xs } 塊 X。
lux-proof-crosses = { $line }穿過 { $ls } 塊 L、{ $us } 塊 U、{ $xs } 塊 X
lux-proof-total =
    { $kind ->
        [left] 在這些小塊的左半邊，L 一共是 { $ls }，U 是 { $us }，X 是 { $xs }。合起來是 { $places }，與橫列相同。
        [right] 在右半邊，L 是 { $ls }，U 是 { $us }，X 是 { $xs }。合起來也是 { $places }。
        [falling] 在 ↘︎ 對角線上，L 是 { $ls }，U 是 { $us }，X 是 { $xs }。合起來是 { $places }。
       *[rising] 在 ↗︎ 對角線上，L 是 { $ls }，U 是 { $us }，X 是 { $xs }。合起來還是 { $places }。
    }
lux-proof-checked = <b>是魔方陣！</b>每條線的和都相等。

## The bordered and concentric methods

border-proof-core =
    { $method ->
        [bordered] 設 <m>n = 4k + 2</m>。<b>核心</b>是 <m>4k</m> 階的，用對稱交換法就能排成魔方陣。把它的每個數加上 { $raise }，就成了 { $first } 到 { $last }。
       *[other] 假設已經有一個 <m>n − 2</m> 階魔方陣，把它當作<b>核心</b>。把它的每個數加上 { $raise }，就成了 { $first } 到 { $last }。
    }
border-proof-core-holds = 核心是 { $order } 階的，裡面是 { $first } 到 { $last }
border-proof-partners = 剩下的是每個較小的數 <m>v</m> 和它的補數 <m>v′</m>，這樣<b>一對</b>的和是 { $pair }。表裡列出上邊（↑）和左邊（←）的數，包括兩端的角。每一對都用到了，兩個數隔著方陣相對。所以每個數正好用一次。
border-proof-tap = 點選外圈別的格子試試看。
border-proof-crossing = 核心的數平均是半對，所以它每條線的和是 { $inner }。加上兩端的一對，就是 { $sum }。這樣，<b>兩條對角線</b>和四條邊以外的橫列、直行都對了。
border-proof-odd-top = <b>上邊。</b>這裡 <m>n = 2k + 1</m>。把 <m>2k + 2</m> 和 <m>1′</m> 搭成一組，依此類推。這 <m>k</m> 組每組比一對多 { $over }。加上角上的 <m>k + 1</m>，上邊的和是 <m>k</m> 對再多 { $rest }。
border-proof-odd-left = <b>左邊。</b>把 <m>k + 1</m> 和 <m>(3k + 1)′</m> 搭成一組，依此類推。這 <m>k</m> 組每組比一對少 { $under }。加上 <m>(2k + 1)′</m>，左邊的和比 <m>k + 1</m> 對少 { $rest }。
border-proof-half = 一對是 <m>(2k + 1)² + 1</m> = { $pair }。所以上邊多出的、左邊缺少的，都<b>正好是半對</b>。
border-proof-fours = 這裡 <m>n</m> = { $orders }。表裡的 <m>j</m> 依序取 { $first }、{ $second }……共 { $values } 個值。每個值給一條邊四個數。兩個較小的數的和，正好是兩個補數比整對少的，所以這四個數正好是 { $pairs } 對。
border-proof-even-top = <b>上邊。</b>其餘的數也這樣抵消，因為 { $balance }。它們正好是 { $pairs } 對。
border-proof-even-left = <b>左邊。</b>這裡 { $balance }，所以它們也是同樣多對。
border-proof-part =
    { $count ->
        [0] 不用 <m>j</m>，各邊就已經填滿了
       *[other] { $line }裡有 { $working }，一對是 { $pair }
    }
border-proof-far-sides = 所以上邊和左邊的和都是 { $pairs } 對，和穿過核心的線一樣。<b>下邊</b>都是上邊的補數，兩邊合起來是 <m>n</m> 對，下邊正好得到另一半。<b>右邊</b>也一樣。
border-proof-onwards = 它又可以當作下一個核心。從 3 階和 4 階魔方陣出發，依這三種情況一圈一圈鑲上去，就能得到更大的每一階。

## Queens in a square

meet-one = 設 <m>n</m> 是奇數。每次右一上二，放一個皇后，超出上緣就繞回來。按<b>「往上移」</b>旁邊的 +，讓它們一起上移。
meet-solutions = { $n } 組裡有 { $good } 組是皇后問題的解
meet-stack = 每個皇后都會走遍自己的直行，所以各組正好<b>鋪滿棋盤</b>，互不重疊。在每格標上那一組的編號 <m>a</m>，從 0 到 { $greatest }。
meet-other = 改成右一<b>下二</b>，再做一遍。每格就有了第二個編號 <m>b</m>。
meet-changes = 編號像鐘面一樣循環，表裡是每走一格編號的變化：往 ↗︎ 走，<m>b</m> 的變化是 { $change }。變化量如果<b>和 <m>n</m> 互質</b>，就要走 <m>n</m> 步才回到原處，每個編號正好經過一次。
meet-rising = 沿著 ↗︎ 對角線，<m>b</m> 依序是 { $digits }
meet-combine = 在每格寫上 <m>n × a + b + 1</m>。右一上二，<m>a</m> 不變，<m>b</m> 增加 { $change }。它和奇數 <m>n</m> 互質，所以每個 <m>a</m> 和每個 <m>b</m> 正好相遇一次：<b>每個數正好用一次</b>。
meet-rows = <b>橫列和直行。</b>變化量 1 和 2 也和 <m>n</m> 互質。所以每一橫列、直行裡，每個 <m>a</m>、每個 <m>b</m> 各有一個，和是 { $sum }。
meet-works = <b>對角線。</b><m>n</m> 不是 3 的倍數，所以對角線上的編號也不重複，折斷的也一樣。於是每一組都是皇后問題的解，<b>方陣是泛對角魔方陣</b>。
meet-fails = <b>對角線。</b><m>n</m> 是 3 的倍數，所以 ↗︎ 方向的對角線上，每個 <m>a</m> 都有，<m>b</m> 卻只有 { $reached } 種。往上一條，每個 <m>b</m> 都大 1，所以<b>它們的和不全相等</b>。<m>y = 2x</m> 行不通，也是因為 3。
meet-sums = 塗色格子的和是 { $one }，框出格子的和是 { $other }
meet-checked =
    { $wrong ->
        [0] 連折斷的在內，{ $all } 條對角線的和都對。任選一格看看。
       *[other] 連折斷的在內，{ $all } 條對角線有 { $wrong } 條的和不對。任選一格看看。
    }

## Figures

overlap-question =
    { $family ->
        [spokes] 共有 { $lines } 條線、<m>n = 2k + 1</m> 個格子，每條線的和都是 <m>s</m>。<b>這個和可能是多少？</b>格子裡填 1 到 <m>n</m>，它們的總和是 { $total }。
       *[other] { $lines } 條線的和都是 <m>s</m>。<b>這個和可能是多少？</b>格子裡填 1 到 <m>n</m>，它們的總和是 { $total }。
    }
overlap-numbers = 1 到 { $n } 的和是 { $total }
overlap-counted =
    { $shared ->
        [centre] 把所有的線加起來。中心數是<b>重疊數</b>，算了 { $times } 次，其餘每個數算了一次。
        [crossings] 把兩條線加起來。交點上的數是<b>重疊數</b>，每個算了 { $times } 次，其餘每個數算了一次。
       *[corners] 把所有的線加起來。頂點上的數是<b>重疊數</b>，每個算了 { $times } 次，其餘每個數算了一次。
    }
overlap-times = 各條線一共算了 { $counts } 個數，可是格子只有 { $n } 個
overlap-equation =
    { $shared ->
        [centre] 把重疊數記作 <m>c</m>。各條線的總和，等於所有數的和加上重疊數多算的部分：<b>{ $equation }</b>。
       *[other] 把重疊數的和記作 <m>c</m>。各條線的總和，等於所有數的和再加一次重疊數：<b>{ $equation }</b>。
    }
overlap-range =
    { $shared ->
        [centre] 重疊數是這些數裡的一個，所以 <m>c</m> 最小是 { $least }，最大是 { $most }。
       *[other] 重疊數取最小的幾個數，<m>c</m> 是 { $least }；取最大的幾個數，<m>c</m> 是 { $most }。
    }
overlap-bounds = <m>{ $least } ≤ c ≤ { $most }</m>
overlap-divides = <m>s</m> 是整數，所以 { $total } 必須是 <b>{ $lines } 的倍數</b>。
overlap-totals = <m>c</m> 只能是 { $totals }
overlap-try = 每個這樣的 <m>c</m> 都對應一個 <m>s</m>，<b>別的和都不可能</b>。不過，算式不能保證其餘的格子填得出來，所以要逐一試試看。
overlap-tried = <m>c = { $total }</m> 時，每條線的和是 { $working }
plain-pairs = 這個方陣裡是 1 到 { $last }。第一個配最後一個，第二個配倒數第二個……<b>每一對的和都是 { $pair }。</b>
plain-total = 所以平均每個數是 { $pair } 的一半。{ $last } 個數合起來是 <m>{ $last } × { $pair } ÷ 2 = <b>{ $total }</b></m>。
plain-share = 不管怎麼排，{ $n } 個橫列加起來都是這個總和。要一樣多，每個橫列就是 <m>{ $total } ÷ { $n } = <b>{ $sum }</b></m>。
plain-centre-row = 每條線的和都是 { $sum }。先加中間的橫列，每格的圓點表示它<b>算了幾次</b>。
plain-centre-answer = <m>{ $total } − { $all } = { $rest }</m>，正好是中心數的 { $extra } 倍。所以中心是 <m>{ $rest } ÷ { $extra } = <b>{ $centre }</b></m>。
