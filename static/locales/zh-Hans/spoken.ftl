skip-to-board = 跳到棋盘
spoken-placed = 已把 { $piece } 放在{ $place }。
spoken-removed = 已拿走{ $place }的 { $piece }。
spoken-many = 有 { $count } 格变了。
spoken-clash = { $one }的{ $piece }和{ $other }的{ $piece }互相攻击。
spoken-cell = 第 { $cell } 格
spoken-square = 第 { $x } 竖列第 { $y } 横行
spoken-row-column = 第 { $row } 横行第 { $column } 竖列
