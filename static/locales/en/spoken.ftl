skip-to-board = Skip to the board
spoken-placed = { $piece } placed in { $place }.
spoken-removed = { $piece } removed from { $place }.
spoken-many = { $count } cells changed.
spoken-clash = The { $piece } in { $one } attacks the { $piece } in { $other }.
spoken-cell = cell { $cell }
spoken-square = column { $x }, row { $y }
spoken-row-column = row { $row }, column { $column }
