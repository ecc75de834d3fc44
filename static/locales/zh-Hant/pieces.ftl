rows-too-large = 長方形的棋盤最大是 { $limit } × { $limit }。
rows-cut-off = 高度改成 { $rows }，棋盤上有些東西就放不下了。
bad-blocked-oblong = 「{ $value }」不是一個格子。<i>x</i> 要在 1 到 { $n } 之間，<i>y</i> 要在 1 到 { $rows } 之間。
ask-different-ways = <b>一共有幾種不同的方法？</b>旋轉、翻轉得到的算同一種。
