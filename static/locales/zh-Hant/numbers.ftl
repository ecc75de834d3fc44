## Other numbers and lines

strachey-compare-falling = 每一直行的和已經是 { $sum }。可是上半每一橫列<b>多 { $gap }</b>，下半每一橫列<b>少 { $gap }</b>。
sequence-count = 列出的數有 { $count } 個，可是這裡要填 { $cells } 個。
sequence-continued = 這裡要填 { $cells } 個數，而不是 { $count } 個，所以改用 { $numbers }。
sequence-repeats = 這些方法都要用各不相同的數，可是 { $number } 出現了不只一次。
sequence-uneven = 「{ $method }」要用<b>等差數列</b>，各條線的和才會相等。可是從 { $a } 到 { $b } 差 { $one }，從 { $b } 到 { $c } 卻差 { $other }。
sequence-primes = 質數不是等差數列，這些方法都不適用。可以自己動手填，或讓程式搜尋。
sequence-use-usual = 改用 1, 2, 3, …
sequence-in-play = 自己用這些數填
sequence-field = 要填的數
group-name =
    { $kind ->
        [rows] 各橫列
        [columns] 各直行
       *[marked] { $letter } 組各條線
    }
group-same =
    { $operation ->
        [product] { $lines }的<b>積</b>都要相等。
       *[sum] { $lines }的和都要相等。
    }
group-sum =
    { $operation ->
        [product] { $lines }的積都要是 <b>{ $sum }</b>。
       *[sum] { $lines }的和都要是 <b>{ $sum }</b>。
    }
verdict-groups-differ =
    { $operation ->
        [product] <b>還不行：</b>有些線的積應該相等，卻不相等。
       *[sum] <b>還不行：</b>有些線的和應該相等，卻不相等。
    }
task-use-endless =
    { $set ->
        [primes] 用<b>各不相同的質數</b>來填。
       *[whole] 用<b>各不相同的正整數</b>來填。
    }
task-use-endless-repeats =
    { $set ->
        [primes] 用<b>質數</b>來填，可以重複。
       *[whole] 用<b>正整數</b>來填，可以重複。
    }
group-look = 先看{ $lines }。
group-makes = { $lines }都是 { $sum }
group-and = { $one }，{ $other }
group-mend = <b>找出錯誤。</b>
group-question = { $question }問的是{ $lines }。
group-too-many-sums = 題目給了 { $count } 個和，可是線只有 { $groups } 組。
group-too-many = 一個數陣圖最多有 { $limit } 組線。
group-empty = 第 { $group } 組裡沒有線。
problem-groups = 「groups」只用於主題「figure」，而且不能和「lines」同時使用。
verdict-groups-agree = <b>成功了！</b>{ $sums }。
verdict-groups-other-task = { $sums }，但<b>不符合題目的要求</b>。
verdict-groups-other-numbers = { $sums }，但用的數<b>不是 1 到 { $last }</b>。
hint-line-needs-other = 塗色的線要得到 { $sum }，還需要 { $number }，可是這一題不能用這個數。
search-bound = 搜尋只試到 { $bound } 為止，更大的數行不行還不知道。
answer-bounded = 程式<b>沒能證明</b>答案是什麼。{ $note }
tool-groups = 分組
sketch-groups = <b>字母相同</b>的線，和也要相同。點一條線的按鈕，可以換它的字母。
sketch-regroup = 第 { $line } 條線：{ $cells }。現在在 { $letter } 組。換一組
problem-not-rectangle = 格子有 { $count } 個，不能平均排成 { $rows } 橫列。
border-word-small = 小
border-word-big = 大
lesson-new-squares = 從舊魔方陣到新魔方陣
new-start = 有了一個魔方陣，就能變出許多個。<b>怎樣改變它</b>，各條線的和仍然相等？
new-add = 每個數都<b>加上 { $addend }</b>。每條線都有三格，所以每條線的和都加上 { $gain }。
new-addend = 加上
new-multiply = 每個數都<b>乘以 { $factor }</b>，每條線的和也都乘以 { $factor }。
new-factor = 乘以
new-turned = 把它<b>旋轉或翻轉</b>。每條線都落到一條線上，線上的數不變。
new-turn = 旋轉和翻轉
new-two-squares = 把<b>兩個魔方陣相加</b>，對應的格子加在一起。每條線的和都是兩個幻和相加。這時可能有重複的數。
new-first-square = 這個魔方陣
new-second-square = 加上這個
new-powers = 把 1, 2, 3, … 換成 2, 4, 8, …。2 的次方相乘，指數相加，所以和相等就變成了<b>積相等</b>。
new-two-bases = 用小一些的數也行。把 1, 2, 4 均勻地排進一個方陣，把 1, 3, 9 排進另一個，再把對應的格子<b>相乘</b>。
birthday-caption =
    { $whose ->
        [own] 最上面一列就是<b>你的生日</b>。日期只留在這個畫面上，不會儲存，也不會寫進連結。
       *[example] 任意四個數都能當最上面一列。這是數學家拉馬努金的生日：1887 年 12 月 22 日。<b>換成你的生日試試。</b>
    }
birthday-heading =
    { $whose ->
        [own] 我的生日魔方陣
       *[example] 拉馬努金的生日魔方陣
    }
birthday-order-of =
    { $first ->
        [month] 月、日、年
        [year] 年、月、日
       *[day] 日、月、年
    }
birthday-order = 日期的順序
birthday-date = 生日
birthday-repeats = 用這個日期，各數不可能都是互不相同的正整數。
birthday-forget = 清除
birthday-on-paper = 最上面一列是日期。每一橫列、直行和對角線的和都是 <b>{ $sum }</b>，四個角的和、中間四格的和也是。
print-board = 列印魔方陣
figure-shares-out =
    { $shared ->
        [centre] 各條線平分總和，分到的和還得能用這些數湊出來。中心數只能是 <b>{ $totals }</b>。
        [crossings] 各條線平分總和，分到的和還得能用這些數湊出來。兩個交點的和只能是 <b>{ $totals }</b>。
       *[corners] 各條線平分總和，分到的和還得能用這些數湊出來。各頂點的和只能是 <b>{ $totals }</b>。
    }
numbers-whole = 正整數
numbers-primes = 質數
kind-rectangle = 長方形
group-sums = 各組的和或積，如 18, 9
