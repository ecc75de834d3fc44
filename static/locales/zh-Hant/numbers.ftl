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
