## Other numbers and lines

strachey-compare-falling = 每一竖列的和已经是 { $sum }。可是上半每一横行<b>多 { $gap }</b>，下半每一横行<b>少 { $gap }</b>。
sequence-count = 列出的数有 { $count } 个，可是这里要填 { $cells } 个。
sequence-continued = 这里要填 { $cells } 个数，而不是 { $count } 个，所以改用 { $numbers }。
sequence-repeats = 构造法要用各不相同的数，可是 { $number } 出现了不止一次。
sequence-uneven = “{ $method }”要用<b>等差数列</b>，各条线的和才会相等。可是从 { $a } 到 { $b } 差 { $one }，从 { $b } 到 { $c } 却差 { $other }。
sequence-primes = 质数不是等差数列，构造法用不了。可以自己动手填，或让程序搜索。
sequence-use-usual = 改用 1, 2, 3, …
sequence-in-play = 自己用这些数填
sequence-field = 要填的数
