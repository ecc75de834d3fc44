rows-too-large = 长方形的棋盘最大是 { $limit } × { $limit }。
rows-cut-off = 高度改成 { $rows }，棋盘上有些东西就放不下了。
bad-blocked-oblong = “{ $value }”不是一个格子。<i>x</i> 要在 1 到 { $n } 之间，<i>y</i> 要在 1 到 { $rows } 之间。
ask-different-ways = <b>一共有几种不同的方法？</b>旋转、翻转得到的算同一种。
