## Goals, verdicts and chosen cells

goal-queens = No two queens may share a row, a column or a diagonal.
goal-magic = Line sum: <m>{ $n } × ({ $ends }) ÷ 2 = <b>{ $sum }</b></m>
goal-core = Each line of this { $n } × { $n } part must add up to <b>{ $sum }</b>.
goal-hidden = Every row, column and diagonal must have the same sum.
verdict-solved = <b>Solved.</b> No two queens share a row, a column or a diagonal.
verdict-clash =
    { $pairs ->
        [one] <b>It fails:</b> one pair clashes.
       *[other] <b>It fails:</b> { $pairs } pairs clash.
    }
verdict-magic = <b>Magic!</b> Every row, column and diagonal adds up to { $sum }.
verdict-not-magic =
    { $lines ->
        [one] <b>Not magic:</b> one line is not { $sum }.
       *[other] <b>Not magic:</b> { $lines } lines are not { $sum }.
    }
verdict-impossible = <b>No method can work</b> at this size.
clash-row = But it shares a row with { $other }: both have <b>{ $fact }</b>.
clash-column = But it shares a column with { $other }: both have <b>{ $fact }</b>.
clash-diagonal = But it shares a diagonal with { $other }: both have <b>{ $fact }</b>.
chosen-queen = <b>{ $queen }</b>: <m>x + y = { $sum }</m>, <m>x − y = { $difference }</m>.
chosen-attacks = It attacks { $other }.
chosen-attacked = <b>{ $square }</b> is attacked by { $other }: both have { $fact }.
chosen-safe = No queen attacks <b>{ $square }</b>.
chosen-line =
    { $line ->
        [row] <m>Row: <b>{ $sum }</b>.</m>
        [column] <m>Column: <b>{ $sum }</b>.</m>
        [falling] <m>Diagonal ↘︎: <b>{ $sum }</b>.</m>
       *[rising] <m>Diagonal ↗︎: <b>{ $sum }</b>.</m>
    }
chosen-outside = This place is outside the frame, so it is in no line.

## Queens on a line

double-name = The line <i>y</i> = 2<i>x</i>
double-rule-climb = Start at (1, 2). Go one right and two up.
double-rule-wrap = Past the top? Come back in at row 1.
odd-line-name = The line <i>y</i> = 2<i>x</i> − 1
odd-line-rule-climb = Start at (1, 1). Go one right and two up.
odd-line-rule-wrap = Past the top? Come back in at row 2.
line-rule-carry-on = Climb the second line to the last column.
line-phase = The line { $line }
line-intro = Each column needs one queen. We follow the line <b>{ $line }</b> across the { $n } × { $n } board.
line-start = The first queen stands at <b>{ $queen }</b>, because { $working }.
line-climb = One right and two up: { $working }, so the next queen stands at <b>{ $queen }</b>.
line-wrap = { $working } is above the board. Take away { $drop }, and the queen wraps round to <b>{ $queen }</b>.

## Mirror and corner

mirror-name = Mirror
mirror-rule-start = Start in column 1, just above the middle.
mirror-rule-descend = Go one right and two down, until halfway.
mirror-rule-wrap = Below the board? Come back in from the top.
mirror-rule-turn = Give the left half a half-turn to get the right.
mirror-phase-left = The left half
mirror-phase-right = The half-turn
mirror-intro = We only have to fill the left half, up to column { $half }. <b>Half a turn</b> about the centre gives the rest.
mirror-start = Half of the board is { $half }, so the first queen stands one row higher, at <b>{ $queen }</b>.
mirror-descend = One right and two down from { $previous } is <b>{ $queen }</b>.
mirror-wrap = Two down is <m>y = { $y }</m>, below the board. Add { $side }, and the queen wraps round to <b>{ $queen }</b>.
mirror-turn = Half a turn takes { $twin } to <b>{ $queen }</b>: their columns add up to { $total }, and so do their rows.
corner-name = Top corner
corner-low-name = Bottom corner
corner-rule-smaller = Use Mirror on a board one size smaller.
corner-rule-grow = Add a column on the right and a row on top.
corner-rule-shift = Move every queen one right and one up.
corner-rule-top = Put the last queen in the top right corner.
corner-rule-low = Put the last queen in the bottom left corner.
corner-phase = The corner
corner-intro = { $n } is odd, so we first use Mirror on <b>{ $side } × { $side }</b>, and then let the board grow.
corner-grow =
    { $count ->
        [0] The board grows to { $n } × { $n }. The new row and column are empty, and no queen stands on <b><m>y = x</m></b>.
       *[other] The board grows to { $n } × { $n }. The new row and column are empty, but <b>{ $count } queens stand on <m>y = x</m></b>.
    }
corner-shift =
    { $count ->
        [0] Every queen moves one right and one up. Now row 1 and column 1 are empty, and <b><m>y = x</m></b> is still free.
       *[other] Every queen moves one right and one up. Now row 1 and column 1 are empty, but <b>{ $count } queens still stand on <m>y = x</m></b>.
    }
corner-queen =
    { $count ->
        [0] The last queen takes <b>{ $queen }</b>, where the empty row, the empty column and the free diagonal meet.
       *[other] The last queen takes <b>{ $queen }</b>, where the empty row and the empty column meet.
    }

## The Siamese walk

siamese-name = Siamese walk
siamese-rule-start = Start in the middle of the top row.
siamese-rule-up-right = Go up and right for the next number.
siamese-rule-top = Off the top? Come in at the bottom.
siamese-rule-right = Off the right? Come in at the left.
siamese-rule-blocked = Cell taken? Go one down instead.
siamese-rule-corner = From the top right corner, go down too.
siamese-phase =
    { $kind ->
        [single] The number { $first }
       *[other] Numbers { $first } to { $last }
    }
siamese-intro =
    { $kind ->
        [single] There is only one cell, so the walk ends where it starts.
        [usual] We write the numbers up to { $last } in order, always walking <b>up and to the right</b>.
       *[other] We write { $numbers } in order, always walking <b>up and to the right</b>.
    }
siamese-start = <b>{ $number }</b> goes in the middle of the top row.
siamese-start-even = An even row has no middle cell, so <b>{ $number }</b> goes just right of the middle.
siamese-start-part = A Siamese walk starts in this part: <b>{ $number }</b> goes in the middle of its top row.
siamese-up-right = The cell up and right of { $previous } is free, so <b>{ $number }</b> goes there.
siamese-off-top = Up and right of { $previous } is off the top, so <b>{ $number }</b> wraps to the bottom of that column.
siamese-off-right = Up and right of { $previous } is off the right side, so <b>{ $number }</b> wraps to the left end of that row.
siamese-off-corner = Up and right of { $previous } is off both edges, so <b>{ $number }</b> wraps to the bottom left corner.
siamese-blocked = Going up and right from { $previous } runs into { $blocker }, so <b>{ $number }</b> goes below { $previous }.
siamese-blocked-bottom = Going up and right runs into { $blocker }. Below { $previous } is off the board, so <b>{ $number }</b> wraps to the top.
siamese-blocked-corner = From the corner we would wrap round to { $blocker }. That cell is taken, so <b>{ $number }</b> goes below { $previous }.

## Yang Hui's method

yang-hui-name = Yang Hui’s diamond
yang-hui-rule-slant = Write the numbers in slanting rows.
yang-hui-rule-top-bottom = Top and bottom trade sides.
yang-hui-rule-left-right = Left and right trade sides.
yang-hui-rule-corners = The four corners stand out.
yang-hui-phase-slant = The diamond
yang-hui-phase-top-bottom = Top and bottom
yang-hui-phase-left-right = Left and right
yang-hui-phase-corners = The corners
yang-hui-intro =
    { $kind ->
        [single] There is only one number, so nothing has to slide.
       *[other] We lay { $numbers } as a <b>diamond</b>. Those outside the frame then slide in to fill the gaps.
    }
yang-hui-slant =
    { $kind ->
        [single] <b>{ $first }</b> fills the only cell.
       *[other] <b>{ $first }</b> to <b>{ $last }</b> run down a slanting row, to the right.
    }
yang-hui-down = <b>{ $number }</b> is above the frame, so it slides { $n } cells down into a gap.
yang-hui-up = <b>{ $number }</b> is below the frame, so it slides { $n } cells up into a gap.
yang-hui-right = <b>{ $number }</b> is left of the frame, so it slides { $n } cells right into a gap.
yang-hui-left = <b>{ $number }</b> is right of the frame, so it slides { $n } cells left into a gap.
yang-hui-corners = <b>{ $a }</b>, <b>{ $b }</b>, <b>{ $c }</b> and <b>{ $d }</b> never moved. They were the middles of the diamond’s sides, and now stand out as corners.

## The diagonal methods

rule-in-order = Write the numbers in order, row by row.
phase-in-order = The numbers in order
in-order = Write <b>{ $first }</b> to <b>{ $last }</b> in order, from left to right.
diagonal-swap-name = Swap the diagonals
diagonal-keep-name = Keep the diagonals
diagonal-rule-draw = Draw both diagonals of each 4 × 4 block.
diagonal-rule-swap-marked = Swap each number on a diagonal with its opposite.
diagonal-rule-swap-unmarked = Swap each number off the diagonals with its opposite.
diagonal-phase-swap = Swaps through the centre
diagonal-intro = We write { $numbers } in order. Then <b>half of the numbers</b> swap places through the centre.
diagonal-draw-swap =
    { $blocks ->
        [one] Draw both diagonals. The numbers <b>on</b> them will move: half of every row and column.
       *[other] Draw the diagonals of all { $blocks } blocks. The numbers <b>on</b> them will move: half of every row and column.
    }
diagonal-draw-keep =
    { $blocks ->
        [one] Draw both diagonals. The numbers <b>off</b> them will move: half of every row and column.
       *[other] Draw the diagonals of all { $blocks } blocks. The numbers <b>off</b> them will move: half of every row and column.
    }
diagonal-swap-marked = <b>{ $low }</b> is on a diagonal, so it swaps through the centre with <b>{ $high }</b>. Opposites add up to { $total }.
diagonal-swap-unmarked = <b>{ $low }</b> is on no diagonal, so it swaps through the centre with <b>{ $high }</b>. Opposites add up to { $total }.

## Strachey's method

strachey-name = Strachey’s quarters
strachey-rule-fill = Fill quarters A, B, C, D by the Siamese walk.
strachey-rule-compare = Compare the top rows with the bottom rows.
strachey-rule-left = With <i>n</i> = 4<i>k</i> + 2, swap the first <i>k</i> cells of each row of A with D.
strachey-rule-middle = In A’s middle row, start one cell further in.
strachey-rule-right = Swap the last <i>k</i> − 1 columns of C with B.
strachey-phase-quarter = Quarter { $name }: { $first } to { $last }
strachey-phase-choose = Choosing the cells
strachey-phase-left = Swaps between A and D
strachey-phase-right = Swaps between C and B
strachey-intro = Cut the square into <b>four quarters</b> of { $half } × { $half }. A, B, C and D each take the next { $count } numbers.
strachey-compare = Every column adds up to { $sum } already. But each top row is <b>{ $gap } short</b>, and each bottom row is <b>{ $gap } over</b>.
strachey-choose-one = One swap mends a row, so choose <b>one cell</b> in each row of A: the first, but in the middle row the second. That mends the diagonals too.
strachey-choose = <m>{ $n } = 4 × { $k } + 2</m>, so choose the first <b>{ $k }</b> cells in each row of A, one further in for the middle row, and the last <b>{ $right }</b> in each row of C.
strachey-gain =
    { $change ->
        [short] Swap <b>{ $one }</b> and <b>{ $other }</b>. Row { $row } gains { $amount } from row { $lower }. It was { $before } short, and is now { $after } short.
        [across] Swap <b>{ $one }</b> and <b>{ $other }</b>. Row { $row } gains { $amount } from row { $lower }. It was { $before } short, and is now { $after } over.
       *[over] Swap <b>{ $one }</b> and <b>{ $other }</b>. Row { $row } gains { $amount } from row { $lower }. It was { $before } over, and is now { $after } over.
    }
strachey-lose = Swap <b>{ $one }</b> and <b>{ $other }</b>. Row { $row } gives { $amount } back to row { $lower }. It was { $before } over, and is now { $after } over.
strachey-settle-short = Swap <b>{ $one }</b> and <b>{ $other }</b>. Row { $row } was { $amount } short and row { $lower } was { $amount } over; now both add up to { $sum }.
strachey-settle-over = Swap <b>{ $one }</b> and <b>{ $other }</b>. Row { $row } was { $amount } over and row { $lower } was { $amount } short; now both add up to { $sum }.

## Conway's LUX method

lux-name = Conway’s LUX
lux-rule-letter = Letter the blocks: L down to the middle row, one row of U, then X.
lux-rule-exchange = Swap the middle U with the L above it.
lux-rule-walk = Visit the blocks by the Siamese walk.
lux-rule-l = L: top right, bottom left, bottom right, top left.
lux-rule-u = U: top left, bottom left, bottom right, top right.
lux-rule-x = X: top left, bottom right, bottom left, top right.
lux-phase-letter = The letters
lux-phase-exchange = U and L change places
lux-intro = Cut the square into { $blocks } × { $blocks } blocks of four cells. A letter, <b>L, U or X</b>, will say how to fill each block.
lux-letter =
    { $letter ->
        [L] The top { $rows } rows of blocks get L, so row { $row } is all <b>L</b>.
        [U] One row of U comes under the L’s, so row { $row } is all <b>U</b>.
       *[X] The rows that are left get X, so row { $row } is all <b>X</b>.
    }
lux-exchange = The middle <b>U</b> changes places with the <b>L</b> above it. Without this, the diagonals would come out wrong.
lux-start = Start in the middle block of the top row. Its letter is { $letter }, so <b>{ $number }</b> goes { $corner }.
lux-up-right = Go up and right to the next block. Its letter is { $letter }, so <b>{ $number }</b> goes { $corner }.
lux-off-top = Up and right is off the top, so wrap to the bottom block. Its letter is { $letter }, so <b>{ $number }</b> goes { $corner }.
lux-off-right = Up and right is off the side, so wrap to the left block. Its letter is { $letter }, so <b>{ $number }</b> goes { $corner }.
lux-blocked = The block up and right is full, so go one block down. Its letter is { $letter }, so <b>{ $number }</b> goes { $corner }.
lux-blocked-corner = From the corner block, go one block down. Its letter is { $letter }, so <b>{ $number }</b> goes { $corner }.
lux-stroke = Follow the stroke of the { $letter }: after { $previous }, <b>{ $number }</b> goes { $corner }.
corner-top-left = top left
corner-top-right = top right
corner-bottom-left = bottom left
corner-bottom-right = bottom right

## Borders

bordered-name = Bordered
concentric-name = Concentric borders
bordered-rule-core = Build the core with “Keep the diagonals”.
concentric-rule-core = Build a magic core of order 3 or 4.
border-rule-raise = Move the inside on, to free the first numbers.
border-rule-small = Share the first numbers round the border, so that opposite sides balance.
border-rule-partner = Put each one’s partner face to face with it.
border-phase-core = The core of order { $core }
border-phase-ring = The border of order { $order }
border-intro =
    { $rings ->
        [one] We build a magic <b>core</b> of { $core } × { $core } first, and then put a border round it.
       *[other] We build a magic <b>core</b> of { $core } × { $core } first, and then put { $rings } borders round it, one by one.
    }
border-raise =
    { $way ->
        [down] The border needs { $border }, so <b>take { $by }</b> from everything inside. It now starts at { $first } and is still magic, with sum { $sum }.
       *[up] The border needs { $border }, so <b>add { $by }</b> to everything inside. It now starts at { $first } and is still magic, with sum { $sum }.
    }
border-open = The pairs { $first } to { $last } are left. Each makes <b>{ $total }</b>, so it takes a line from { $sum } to { $goal }. Each side must make { $goal } too.
border-small =
    { $side ->
        [corner] <b>{ $number }</b> takes a top corner.
        [top] <b>{ $number }</b> goes at the top.
        [bottom] <b>{ $number }</b> goes at the bottom.
        [left] <b>{ $number }</b> goes on the left.
       *[right] <b>{ $number }</b> goes on the right.
    }
border-need-even = A { $big } number is { $total } minus the { $small } one facing it. So give opposite sides { $half } { $small } numbers each, with <b>equal totals</b>. { $place }
border-need-odd = A { $big } number is { $total } minus the { $small } one facing it. So a side with an extra { $small } number needs <b>{ $extra } more</b> in its { $small } ones. { $place }
border-level =
    { $sides ->
        [rows] { $place } Of { $among }, the top gets { $one } and the bottom { $other }, so they balance.
       *[columns] { $place } Of { $among }, the left gets { $other } and the right { $one }, so they balance.
    }
border-extra =
    { $sides ->
        [rows] { $place } The bottom gets { $other } and the top { $one }, which is the { $extra } more that it needs.
       *[columns] { $place } The left gets { $other } and the right { $one }, which is the { $extra } more that it needs.
    }
border-four =
    { $sides ->
        [rows] { $place } Of four consecutive numbers, the ends balance the middle: { $working }. So top and bottom stay level.
       *[columns] { $place } Of four consecutive numbers, the ends balance the middle: { $working }. So left and right stay level.
    }
border-pairs-left =
    { $count ->
        [one] { $done } Only the pair { $next } is left.
       *[other] { $done } { $count } pairs are left, from { $next }.
    }
border-full = { $done } Each side makes { $sum } too.
border-partner =
    { $line ->
        [row] <b>{ $partner }</b> faces { $number }, because <m>{ $pair } = { $total }</m>. Their row now adds up to { $goal }.
        [column] <b>{ $partner }</b> faces { $number }, because <m>{ $pair } = { $total }</m>. Their column now adds up to { $goal }.
       *[diagonal] <b>{ $partner }</b> faces { $number }, because <m>{ $pair } = { $total }</m>. Their diagonal now adds up to { $goal }.
    }

## Pair exchange

pair-exchange-name = Pair exchange
pair-rule-centre = ✕ Swap through the centre.
pair-rule-top-bottom = ↕︎ Swap top with bottom.
pair-rule-left-right = ↔︎ Swap left with right.
pair-phase-centre = Through the centre
pair-phase-top-bottom = Top with bottom
pair-phase-left-right = Left with right
pair-intro = We write { $numbers } in order. Then <b>three kinds of swap</b> even out the rows and columns.
pair-pick-centre =
    { $k ->
        [one] Mark both diagonals with ✕. These numbers will swap <b>through the centre</b>.
       *[other] In the top left quarter mark { $k } slanting lines with ✕, and mirror them. These will swap <b>through the centre</b>.
    }
pair-pick-top-bottom = The rows are still uneven. Mark the next slanting line of the top left quarter: it will swap <b>top with bottom</b>.
pair-pick-left-right = The rows are right, but not the columns. Mark one more slanting line: it will swap <b>left with right</b>.
pair-swap-centre = <b>{ $one }</b> and <b>{ $other }</b> swap through the centre. Row { $row } was short, and gains { $gain }.
pair-swap-top-bottom = <b>{ $one }</b> and <b>{ $other }</b> swap top with bottom. Row { $row } gains the { $gain } it lacked, and no column changes.
pair-swap-left-right = <b>{ $one }</b> and <b>{ $other }</b> swap left with right. Column { $column } gains the { $gain } it lacked, and no row changes.

## Backtracking

backtrack-name = Backtracking (a search)
backtrack-rule-place = <b>repeat:</b> take the next column’s lowest safe, untried square
backtrack-rule-dead-end = <b>if</b> none is safe: dead end, take a queen back
backtrack-rule-back = <b>if</b> all have been tried: take a queen back
backtrack-rule-solved = <b>if</b> the board is full: count it, take a queen back
backtrack-phase = With the first queen at { $queen }
backtrack-intro = No formula this time. Go column by column from the left, and <b>try the lowest safe square</b>. When stuck, take a queen back.
backtrack-place = <b>{ $queen }</b> is the lowest safe square of column { $x } that we have not tried.
backtrack-dead-end = We try <b>{ $queen }</b>. Now all of column { $next } is crossed out: <b>a dead end</b>.
backtrack-solved = <b>{ $queen }</b> is safe, and column { $x } is the last one.
backtrack-back =
    { $why ->
        [solved] To look for another solution, we take back <b>{ $queen }</b>.
        [blocked] Column { $next } had no safe square, so we take back <b>{ $queen }</b>.
       *[tried] Column { $next } has nothing left to try, so we take back <b>{ $queen }</b> too.
    }
backtrack-exhausted = Everything has been tried. Solutions found: <b>{ $solutions }</b>. Queens placed on the way: { $count }.
backtrack-cut-off = <b>The replay stops here</b>, after { $count } placements. The search is not over, but it is too long to keep.
search-too-long = Backtracking on { $n } × { $n } would take too long, so it was cut off. A construction needs no search.
search-tree = The rows tried, one level for each column. A box is a dead end.
search-count = Queens placed: <b>{ $count }</b>. A formula places <b>{ $n }</b>.
search-solved = <b>Solution { $solution }</b>, at placement <b>{ $count }</b>. A formula places <b>{ $n }</b>.
next-solution = Next solution
try-take-back = Which queen must go back?
