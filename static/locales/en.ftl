### English. <b>…</b> is bold, and <m>…</m> is a formula that stays on one line.
### A lone x, y, n or k is set in italics by itself.

## Before the app has started. These three are plain text on one line.

loader-loading = Loading…
loader-unsupported = This browser cannot run Zongheng, because WebAssembly is missing or switched off. Try an up-to-date Chrome, Edge, Firefox or Safari.
loader-failed = Zongheng could not be loaded. Check the connection, then reload the page.

## Around the board

app-name = Zongheng
page-title = { $method }, { $n } × { $n } · Zongheng
topic = Topic
topic-queens = Queens
topic-magic = Magic squares
menu = Settings
language = Language
theme = Colours
theme-auto = Automatic
theme-light = Light
theme-dark = Dark
theme-contrast = High contrast
show-sums = Show line sums
method = Method
auto-name = Automatic
auto-with = Auto: { $method }
method-sizes = n = { $sizes }
any-size = Any size
size = Size
size-smaller = Smaller
size-larger = Larger
size-suffix =
    { $topic ->
        [queens] × { $n }
       *[magic] × { $n }
    }
rules = Rules
table = The four values of each queen
table-repeated = { $value }, repeated
board = Board, { $n } by { $n }
dismiss = Close
cell-queen = { $square }, queen
cell-no-queen = { $square }, empty
cell-number = Row { $row }, column { $column }: { $number }
cell-letter = Row { $row }, column { $column }: empty, letter { $letter }
cell-empty = Row { $row }, column { $column }: empty

## The player

player = Player
go-first = First step
go-back = Previous step
play = Play
pause = Pause
go-next = Next step
go-phase = Next phase
go-last = Last step
more-controls = More controls
speed = Speed
loop = Loop
step = Step
step-of = Step { $step } of { $steps }
go-to-step = Go to step { $step }

## Input that cannot be used

bad-value = “{ $value }” is not a value of “{ $key }”. It takes: { $allowed }.
unknown-method = This topic has no method called “{ $value }”.
bad-size = “{ $value }” is not a size. A size is a whole number, 1 or more.
too-large = That is too large. The largest board that can be constructed is { $limit } × { $limit }.
too-large-to-step = { $value } is too large to step through. The limit is { $limit }.
wrong-size = “{ $method }” does not run on size { $n }. It needs one of { $sizes }
size-changed =
    { $topic ->
        [queens] “{ $method }” does not run on { $was } × { $was }, so the board is now { $n } × { $n }.
       *[magic] “{ $method }” does not run on order { $was }, so the order is now { $n }.
    }
newer-link = This link has format “{ $value }”, which this version does not know. Some of it may be missing.
no-such-step = There is no step { $step }. The last one is { $last }.
backward-range = The range from step { $from } to step { $to } runs backwards, so its end is ignored.
use-size =
    { $topic ->
        [queens] Use { $n } × { $n }
       *[magic] Use order { $n }
    }
use-method = Use “{ $method }”
no-queens-on-2 = <b>2 × 2 has no solution.</b> Any two of its squares share a row, a column or a diagonal.
no-queens-on-3 = <b>3 × 3 has no solution.</b> Wherever the middle column’s queen stands, the two others have no safe square, or only squares in one row.
no-square-of-order-2 = <b>Order 2 has no magic square.</b> With a, b above c, d we would need <m>a + b = a + c</m>, so b and c would be the same number.

## Goals, verdicts and chosen cells

goal-queens = No two queens may share a row, a column or a diagonal.
goal-magic = Line sum: <m>{ $n } × ({ $last } + 1) ÷ 2 = <b>{ $sum }</b></m>
goal-core = Each line of this { $n } × { $n } part must add up to <b>{ $sum }</b>.
verdict-solved = <b>Solved.</b> No y, <m>x + y</m> or <m>x − y</m> repeats.
verdict-clash =
    { $pairs ->
        [one] <b>It fails:</b> one pair clashes.
       *[other] <b>It fails:</b> { $pairs } pairs clash.
    }
verdict-magic = <b>Magic!</b> Every row, column and diagonal adds up to { $sum }.
verdict-not-magic =
    { $lines ->
        [one] <b>Not magic:</b> one line misses { $sum }.
       *[other] <b>Not magic:</b> { $lines } lines miss { $sum }.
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

double-name = The line y = 2x
double-rule-climb = Start at (1, 2). Go one right and two up.
double-rule-wrap = Past the top? Come back in at row 1.
odd-line-name = The line y = 2x − 1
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
mirror-rule-turn = Turn the left half half a turn to get the right.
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
corner-grow = The board grows to { $n } × { $n }. The new row and column are empty, and no queen stands on <b><m>y = x</m></b>.
corner-shift = Every queen moves one right and one up. Now row 1 and column 1 are empty, and <b><m>y = x</m></b> is still free.
corner-queen = The last queen takes <b>{ $queen }</b>, where the empty row, the empty column and the free diagonal meet.

## The Siamese walk

siamese-name = Siamese walk
siamese-rule-start = Write 1 in the middle of the top row.
siamese-rule-up-right = Go up and right for the next number.
siamese-rule-top = Off the top? Come in at the bottom.
siamese-rule-right = Off the right? Come in at the left.
siamese-rule-blocked = Cell taken? Go one down instead.
siamese-rule-corner = From the top right corner, go down too.
siamese-phase = Numbers { $first } to { $last }
siamese-intro = We write the numbers up to { $last } in order, always walking <b>up and to the right</b>.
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
yang-hui-intro = We lay the numbers up to { $last } as a <b>diamond</b>. Those outside the frame then slide in to fill the gaps.
yang-hui-slant = <b>{ $first }</b> to <b>{ $last }</b> run down a slanting row, to the right.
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
diagonal-intro = We write 1 to { $last } in order. Then <b>half of the numbers</b> swap places through the centre.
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
strachey-rule-left = With n = 4k + 2, swap the first k cells of each row of A with D.
strachey-rule-middle = In A’s middle row, start one cell further in.
strachey-rule-right = Swap the last k − 1 columns of C with B.
strachey-phase-quarter = Quarter { $name }: { $first } to { $last }
strachey-phase-choose = Choosing the cells
strachey-phase-left = Swaps between A and D
strachey-phase-right = Swaps between C and B
strachey-intro = Cut the square into <b>four quarters</b> of { $half } × { $half }. A, B, C and D each take the next { $count } numbers.
strachey-compare = Every column adds up to { $sum } already. But each top row is <b>{ $gap } short</b>, and each bottom row is <b>{ $gap } over</b>.
strachey-choose-one = Here <m>k = { $k }</m>, so choose <b>one cell</b> in each row of A: the first, but in the middle row the second. That mends the diagonals too.
strachey-choose = Here <m>k = { $k }</m>. Choose the first <b>{ $k }</b> cells in each row of A, one further in for the middle row, and the last <b>{ $right }</b> in each row of C.
strachey-gain = Swap <b>{ $one }</b> and <b>{ $other }</b>. Row { $row } gains { $change } from row { $lower }, and goes from { $before } to { $after }.
strachey-lose = Swap <b>{ $one }</b> and <b>{ $other }</b>. Row { $row } gives { $change } back to row { $lower }, and goes from { $before } to { $after }.
strachey-settle-short = Swap <b>{ $one }</b> and <b>{ $other }</b>. Row { $row } was { $change } short and row { $lower } was { $change } over; now both add up to { $sum }.
strachey-settle-over = Swap <b>{ $one }</b> and <b>{ $other }</b>. Row { $row } was { $change } over and row { $lower } was { $change } short; now both add up to { $sum }.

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
border-rule-raise = Raise the inside, to free the smallest numbers.
border-rule-small = Put each small number in the border, by the recipe.
border-rule-partner = Put its partner face to face with it.
border-phase-core = The core of order { $core }
border-phase-ring = The border of order { $order }
border-intro =
    { $rings ->
        [one] We build a magic <b>core</b> of { $core } × { $core } first, and then put a border round it.
       *[other] We build a magic <b>core</b> of { $core } × { $core } first, and then put { $rings } borders round it, one by one.
    }
border-raise = The border needs 1 to { $by }, so <b>add { $by }</b> to everything inside. It now starts at { $first } and is still magic, with sum { $sum }.
border-open = Each line must grow from { $sum } to { $goal }, so its two ends must add up to <b>{ $total }</b>. Each of 1 to { $count } gets such a partner.
border-small =
    { $side ->
        [corner] The recipe puts <b>{ $number }</b> in a top corner, where it counts for two sides of the border.
        [top] The recipe puts <b>{ $number }</b> at the top, which keeps the big { $partner } for the bottom row.
        [bottom] The recipe puts <b>{ $number }</b> at the bottom, which keeps the big { $partner } for the top row.
        [left] The recipe puts <b>{ $number }</b> on the left, which keeps the big { $partner } for the right column.
       *[right] The recipe puts <b>{ $number }</b> on the right, which keeps the big { $partner } for the left column.
    }
border-partner =
    { $line ->
        [row] <b>{ $partner }</b> faces { $number }, because <m>{ $number } + { $partner } = { $total }</m>. Their row now adds up to { $goal }.
        [column] <b>{ $partner }</b> faces { $number }, because <m>{ $number } + { $partner } = { $total }</m>. Their column now adds up to { $goal }.
       *[diagonal] <b>{ $partner }</b> faces { $number }, because <m>{ $number } + { $partner } = { $total }</m>. Their diagonal now adds up to { $goal }.
    }

## Pair exchange

pair-exchange-name = Pair exchange
pair-rule-centre = ✕ Swap through the centre.
pair-rule-top-bottom = ↕︎ Swap top with bottom.
pair-rule-left-right = ↔︎ Swap left with right.
pair-phase-centre = Through the centre
pair-phase-top-bottom = Top with bottom
pair-phase-left-right = Left with right
pair-intro = We write 1 to { $last } in order. Then <b>three kinds of swap</b> even out the rows and columns.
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
