on-this-board = 在這個例子裡：{ $numbers }
proof-own-turn = 我來證明
proof-cases = 證明的各種情況
proof-case =
    { $outcome ->
        [works] { $sizes }：可行
       *[fails] { $sizes }：不行
    }
proof-table = 證明用的表格
proof-lines = 證明的步驟
blank-name = 第 { $line } 步要填的值
blank-right = <b>答對了。</b>
blank-wrong = 不是 { $typed }。看看這個例子裡的數，再試一次。
blank-this-board-only = { $typed } 只適合這個例子。用 <i>{ $letter }</i> 來表示，才能適合所有情況。
blank-without-mod = 請把餘數算出來，不要寫「mod」。
blank-show = 告訴我
one-or-other = { $one } 或 { $other }
sizes-none = <b>都不行</b>
sizes-all = <b>全都可行</b>
sizes-remainders = <b>只在 <m>n ÷ { $modulus }</m> 餘 { $remainders } 時可行，而且這時一定可行</b>
sizes-always = 這條規則{ $pattern }。
sizes-from = 從 <m>n = { $from }</m> 起，這條規則{ $pattern }。
sizes-below =
    { $count ->
        [0] 比 { $from } 小的都不行。
       *[other] 比 { $from } 小的，只有 { $sizes } 可行。
    }
unproved-no-formula = 自動證明需要 <i>y</i> 的公式，而這個方法沒有公式。
unproved-not-linear = 自動證明只能處理由直線組成的規則。這條規則裡有字母相乘、除以字母，或是指數裡有字母。
unproved-classes = 證明要分的情況超過了 { $limit } 種，這是自動證明的上限。
unproved-late = 到 <m>n = { $limit }</m> 時，這條規則可能還沒有形成規律，而自動證明只能做到這裡。
unproved-large = 這條規則的數太大，或是分的段太多，自動證明做不到。
lesson-try-rule = 探究一條規則
research-try = 試規則
research-sweep = 看結果
research-guess = 猜規律
research-prove = 來證明
research-cover = 補缺口
research-keep = 留下這條規則
research-proved = 已證明：{ $sizes }
research-guessed = 我的猜想：{ $sizes }
research-own-rule = 自己訂一條規則
research-try-own =
    { $topic ->
        [queens] 寫一條規則，替每個直行 <i>x</i> 定出橫列 <i>y</i>。<b>它在這個棋盤上可行嗎？</b>換個大小再看看。
       *[magic] 選好起點和走法。<b>得到的是魔方陣嗎？</b>換個階數再看看。
    }
research-try-built-in = 這是「{ $method }」得到的結果。你可以探究這個方法，也可以自己訂一條規則。
summary-none = 都不行
summary-all = 全都可行
summary-from = { $pattern }（從 { $from } 起）
conjecture-invitation = 你覺得哪些大小可行？先選 <i>n</i> 除以幾，再<b>勾選餘數</b>。程式會幫你找反例。
conjecture-proved = 對所有 <m>n ≥ { $first }</m>，<b>猜想得到了證明</b>。
conjecture-disproved = 猜想不完全對：<m>n = { $n }</m> 是一個反例。
conjecture-further = 繼續找，直到 { $last }
look-for-counterexample = 檢驗猜想
cover-so-far = 直到 { $last } 為止都涵蓋了。{ $rest }
cover-unknown = 更大的還沒有證明。
cover-letter = 規則 { $letter }
cover-shares = 每條規則負責哪些大小（已證明）
union-proved = <b>你證明了整個定理：</b>只要 <m>n ≥ { $first }</m>，就一定能放下 <i>n</i> 個皇后。
union-gap = 所有規則都不行的最小棋盤是 <m>n = { $n }</m>。
union-unproved = 已證明的規則沒有涵蓋 <m>n = { $n }</m>，所以整個定理還沒有證明。
proof-working = 正在逐一證明各種情況……
proof-stop = 停止
proof-stopped = 證明還沒做完，已經停下了。
proof-start = 重新開始
proof-not-proved = <b>未能證明。</b>
proof-may-work = 這條規則也許還是可行，你可以試著找反例。
proof-k = k 的值
proof-every-size = 所有 <i>n</i>
proof-other-sizes = 其他的 <i>n</i>
proof-many-cases = 共有 { $count } 種情況，太多了，不一一列出，但都已證明。改變大小可以看別的情況。
proof-sizes-from = { $size } 且 { $least }
proof-let = 設 { $sizes }。
proof-runs =
    { $count ->
        [1] 皇后排成一段直線。
       *[other] 皇后排成 { $count } 段直線。
    }
proof-first-run = 第 ① 段到 <m>x =</m> { $last } 為止。
proof-this-size = <m>n = { $n }</m>。
proof-this-k = <m>k = { $k }</m>，所以 <m>n = { $n }</m>。
proof-too-small = <m>n = { $n }</m> 太小，用不上這個證明，已經單獨驗證過。
proof-too-large = 用不上這個證明。這種情況的棋盤太大，畫不出來。
proof-numbers = { $numbers }。
proof-within = 同一段裡不會有重複，因為每一串數都是一直增加或一直減少。
proof-step =
    { $direction ->
        [up] 例如第 { $run } 段的 <m>x + y</m> 每次增加 { $step }。
       *[down] 例如第 { $run } 段的 <m>x + y</m> 每次減少 { $step }。
    }
proof-about =
    { $measure ->
        [rows] <b>看橫列。</b>
        [sums] <b>看和。</b>
       *[differences] <b>看差。</b>
    }
proof-even-rows =
    { $count ->
        [1] 第 { $runs } 段都在偶數橫列。
       *[other] 第 { $runs } 段都在偶數橫列。
    }
proof-odd-rows =
    { $count ->
        [1] 第 { $runs } 段都在奇數橫列。
       *[other] 第 { $runs } 段都在奇數橫列。
    }
proof-divide = 把每個 { $measure } 都除以 { $divisor }。
proof-leaves =
    { $count ->
        [1] 第 { $runs } 段總是餘 { $remainder }。
       *[other] 第 { $runs } 段總是餘 { $remainder }。
    }
proof-remainders-differ = 餘數不同的數，一定不相等。
proof-same-remainder = 這還分不開第 { $runs } 段，那就比大小。
proof-below = 第 { $lower } 段最大是 { $high }，第 { $higher } 段最小是 { $low }。
proof-never-meet = 所以它們不會相等。
proof-stops-short = 第 { $runs } 段如果一直往上數，要到 { $meeting } 才第一次相等。可是第 { $run } 段到 { $high } 就停了。
proof-summary = 各段兩兩比較共有 { $pairs } 對，寫不下，由程式逐對檢查：範圍不重疊的 { $ranges } 對，餘數不同的 { $remainders } 對，還沒相等就結束的 { $short } 對。
proof-case-works = 橫列、和、差都沒有重複。所以<b>只要 { $sizes }，規則就可行</b>。
proof-take = 看直行 <m>x = { $x }</m> 的皇后。依規則（出界就繞回），她在橫列 <m>y =</m> { $y }。
proof-take-on-run =
    { $kind ->
        [single] 看直行 <m>x = { $x }</m> 的皇后。她自己就是第 { $run } 段，在橫列 <m>y =</m> { $y }。
       *[line] 看直行 <m>x = { $x }</m> 的皇后。她在第 { $run } 段，這一段 { $line }，所以她在橫列 <m>y =</m> { $y }。
    }
proof-shared =
    { $measure ->
        [rows] 兩個都是 <m>y =</m> { $value }，所以在<b>同一橫列</b>。
        [sums] 加加看，兩個都是 <m>x + y =</m> { $value }，所以在<b>同一條斜線</b>上。
       *[differences] 減減看，兩個都是 <m>x − y =</m> { $value }，所以在<b>同一條斜線</b>上。
    }
proof-case-fails = 所以 { $one } 和 { $other } 互相攻擊。<b>只要 { $sizes }，規則就不行</b>。
proof-no-piece = 看直行 <m>x = { $x }</m>，規則裡沒有哪一條適用於它。
proof-not-whole = 看直行 <m>x = { $x }</m>，依規則算出的 <i>y</i> 不是整數。
proof-no-value = 看直行 <m>x = { $x }</m>，依規則算不出 <i>y</i>：{ $cause }。
proof-no-board = 這個直行放不了皇后。所以<b>只要 { $sizes }，規則就不行</b>。
proof-all-cases = 把所有情況合起來。
proof-small =
    { $count ->
        [1] 邊長 { $sizes } 太小，已單獨驗證。
       *[other] 邊長 { $sizes } 太小，已逐一驗證。
    }
proof-small-many = 有 { $count } 種大小（最大到 { $last }）用不上一般的證明，已逐一驗證。
straight-let = 設 <i>n</i> 和 { $one }、{ $other }、{ $last } 都互質。這些大小可以用同一個辦法證明。
straight-likewise = 它也和 <i>n</i> 互質，所以同理，餘數不會重複。
straight-remainders = 餘數依序是 { $remainders }。
straight-works = 橫列、和、差都沒有重複。所以<b>只要 <i>n</i> 和 { $one }、{ $other }、{ $last } 都互質，規則就可行</b>。
research-steps = 探究的步驟
research-rules = 我的規則
research-report = 寫報告
print-proof = 列印完整證明
save-word = 儲存為 Word 檔
document-title = 題目
document-proof = 「{ $method }」何時可行，為什麼
document-all-cases = 綜合所有情況
document-report =
    { $topic ->
        [queens] 皇后問題研究報告
       *[magic] 魔方陣研究報告
    }
document-question = 研究問題
document-question-text =
    { $topic ->
        [queens] 能不能在 <m>n × n</m> 的棋盤上放 <i>n</i> 個皇后，使它們互不攻擊？把皇后的位置記作從左數第 <i>x</i> 個直行、從下數第 <i>y</i> 個橫列。互不攻擊，就是 <i>y</i>、<m>x + y</m> 和 <m>x − y</m> 都不重複。下面的每條規則都由 <i>x</i> 算出 <i>y</i>，出界就繞回。
       *[magic] 一種填法在哪些階數能使每條線的和都相等？
    }
document-rule = 規則 { $letter }：{ $rule }
document-rule-name = <b>規則 { $letter }：</b>
document-rule-proof = 規則 { $letter } 的證明
document-rule-open = 程式還沒有證明它在哪些大小可行。
document-example = 例子：<m>n = { $n }</m>
document-sweep = 逐一試驗各種大小
document-no-board = 只有一條短橫線，表示得不到結果。
document-conjecture = 我的猜想
document-conjecture-open = 這個猜想還沒有證明。
document-conclusion = 結論
document-theorem = 這些規則合起來證明了整個定理：<b>只要 <m>n ≥ { $first }</m>，就一定能放下 <i>n</i> 個皇后</b>。
print-report = 我的報告
proof-attack-here = 在 { $n } × { $n } 棋盤上，這兩個皇后互相攻擊。
summary-remainders = <m>n ÷ { $modulus }</m> 餘 { $remainders }
two-sentences = { $one }{ $other }
research-torus = 在環面上
proof-on-torus = 棋盤是環面，所以 <m>x + y</m> 和 <m>x − y</m> 都指它們除以 <i>n</i> 的餘數。
cover-intro-torus = 在環面上，有些大小根本沒有解。<b>你的規則能涵蓋哪些大小？</b>
torus-works = <b>在環面上可行</b>：斜線繞回來也碰不到別的皇后。
torus-fails = <b>在環面上不行：</b>{ $cause }。
lesson-torus = 為什麼要繞回？環面
torus-wrap = 直線 <m>y = 2x</m> 從上邊出界時，我們減去 { $drop }，從下邊接著放。這看起來像個小花招，其實很自然。
torus-wrapped = 在第 { $x } 直行，第 { $above } 橫列變成了第 { $y } 橫列。
torus-copies = 把同樣的棋盤一張張拼起來，<b>直線就一直走進了下一張</b>。這就像把上邊和下邊接起來，把左邊和右邊接起來。這樣的棋盤叫<b>環面</b>。
torus-diagonals = 斜線也一直延伸，所以塗色的格子都在同一條斜線上。兩個皇后的 <m>x + y</m>（或 <m>x − y</m>）除以 <i>n</i> <b>餘數相同</b>，就互相攻擊。
torus-steps = 沿著 <m>y = 2x</m>，<i>y</i> 每次變化 2，<m>x − y</m> 變化 1，<m>x + y</m> 變化 { $step }。變化量和 <i>n</i> 互質時，每個餘數恰好出現一次。所以只要 <i>n</i> 和這幾個變化量都互質，這條直線就可行。
torus-line-works = 在 { $n } × { $n } 的環面上可行。
torus-line-fails = 在 { $n } × { $n } 的環面上不行。
torus-even = 換一種放法行不行？在任何一個解裡，<i>x</i> 和 <i>y</i> 都是 1 到 <i>n</i> 各出現一次，所以全部 <m>x + y</m> 加起來是 { $total }，是 <i>n</i> 的倍數。可是它們的餘數各不相同，加起來是 { $wanted }。<b><i>n</i> 是偶數時</b>，這不是 <i>n</i> 的倍數。
torus-three = 令 <i>S</i> 為 <m>1² + 2² + … + n²</m>。因為 <m>(x + y)² + (x − y)² = 2x² + 2y²</m>，這些平方全加起來是 <i>S</i> 的 { $times } 倍。而依餘數來算，它除以 <i>n</i> 應該和 <m>2S</m> 同餘。所以 <i>n</i> 必須整除 <m>2S = n(n + 1)(2n + 1)/3</m>，可是 <b><i>n</i> 是 3 的倍數時</b>做不到。
torus-theorem = 所以，<b>環面上能放下 <i>n</i> 個皇后，若且唯若 <i>n</i> 既不是 2 的倍數，也不是 3 的倍數</b>（波利亞，1918）。用這樣的皇后，還能做出泛對角魔方陣，連折斷的對角線，和也相等。
torus-own-rule = 在環面上試我的規則
union-proved-torus = <b>有解的環面全都涵蓋了。</b>其餘的大小是 2 或 3 的倍數，任何規則都行不通。
