## Other numbers and lines

strachey-compare-falling = 每一直行的和已經是 { $sum }。可是上半每一橫列<b>多 { $gap }</b>，下半每一橫列<b>少 { $gap }</b>。
sequence-count = 列出的數有 { $count } 個，可是這裡要填 { $cells } 個。
sequence-continued = 這裡要填 { $cells } 個數，而不是 { $count } 個，所以改用 { $numbers }。
sequence-repeats = 構造法要用各不相同的數，可是 { $number } 出現了不只一次。
sequence-uneven = 「{ $method }」要用<b>等差數列</b>，各條線的和才會相等。可是從 { $a } 到 { $b } 差 { $one }，從 { $b } 到 { $c } 卻差 { $other }。
sequence-primes = 質數不是等差數列，構造法用不了。可以自己動手填，或讓程式搜尋。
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
