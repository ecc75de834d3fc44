skip-to-board = 跳到棋盤
spoken-placed = 已把 { $piece } 放在{ $place }。
spoken-removed = 已拿走{ $place }的 { $piece }。
spoken-many = 有 { $count } 格變了。
spoken-clash = { $one }的{ $piece }和{ $other }的{ $piece }互相攻擊。
spoken-cell = 第 { $cell } 格
spoken-square = 第 { $x } 直行第 { $y } 橫列
spoken-row-column = 第 { $row } 橫列第 { $column } 直行
