### English. <b>…</b> is bold, and <m>…</m> is a formula that stays on one line.
### <i>…</i> is a variable outside a formula. Inside one, x, y, n and k are italic by themselves.

## The language's own name, and the lower-case tags, or beginnings of tags, that it serves.

language-name = English
language-tags = en

## Before the app has started. These are plain text on one line.

loader-loading = Loading…
loader-slow = This is taking a long time. The connection may be slow, or may have stalled.
loader-outdated = Zongheng has been updated. Reload this page to use it.
loader-unsupported = This browser cannot run Zongheng, because WebAssembly is missing or switched off. Try an up-to-date Chrome, Edge, Firefox or Safari.
loader-failed = Zongheng could not be loaded. The connection failed, or its files on the server are missing or damaged.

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
method-sizes = <i>n</i> = { $sizes }
any-size = Try on any size
size = Size
size-smaller = Smaller
size-larger = Larger
size-suffix =
    { $topic ->
        [queens] × { $n }
        [figure] cells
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
cell-with-note = { $name } ({ $note })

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
        [figure] “{ $method }” has no figure of { $was } cells, so it now has { $n }.
       *[magic] “{ $method }” does not run on order { $was }, so the order is now { $n }.
    }
auto-changed =
    { $outcome ->
        [fails] “{ $before }” <b>fails</b> on { $n } × { $n }, so Auto now uses “{ $now }”.
        [absent] “{ $before }” does not run on { $n } × { $n }, so Auto now uses “{ $now }”.
       *[works] On { $n } × { $n }, Auto uses “{ $now }” in place of “{ $before }”.
    }
watch-failure = See it fail
other-failures =
    { $topic ->
        [queens] Which other sizes fail?
       *[magic] Which other orders fail?
    }
newer-link = This link has format “{ $value }”, which this version does not know. Some of it may be missing.
no-such-step = There is no step { $step }. The last one is { $last }.
backward-range = The range from step { $from } to step { $to } runs backwards, so its end is ignored.
use-size =
    { $topic ->
        [queens] Use { $n } × { $n }
        [figure] Use { $n } cells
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
siamese-rule-start = Write 1 in the middle of the top row.
siamese-rule-up-right = Go up and right for the next number.
siamese-rule-top = Off the top? Come in at the bottom.
siamese-rule-right = Off the right? Come in at the left.
siamese-rule-blocked = Cell taken? Go one down instead.
siamese-rule-corner = From the top right corner, go down too.
siamese-phase =
    { $last ->
        [one] The number 1
       *[other] Numbers { $first } to { $last }
    }
siamese-intro =
    { $last ->
        [one] There is only one cell, so the walk ends where it starts.
       *[other] We write the numbers up to { $last } in order, always walking <b>up and to the right</b>.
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
    { $last ->
        [one] There is only one number, so nothing has to slide.
       *[other] We lay the numbers up to { $last } as a <b>diamond</b>. Those outside the frame then slide in to fill the gaps.
    }
yang-hui-slant =
    { $last ->
        [one] <b>1</b> fills the only cell.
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
border-rule-raise = Raise the inside, to free the smallest numbers.
border-rule-small = Share the small numbers round the border, so that opposite sides balance.
border-rule-partner = Put each one’s partner face to face with it.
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
        [corner] <b>{ $number }</b> takes a top corner, where it counts for two sides of the border.
        [top] <b>{ $number }</b> goes at the top. That keeps its big partner, { $partner }, to lift the bottom row.
        [bottom] <b>{ $number }</b> goes at the bottom. That keeps its big partner, { $partner }, to lift the top row.
        [left] <b>{ $number }</b> goes on the left. That keeps its big partner, { $partner }, to lift the right column.
       *[right] <b>{ $number }</b> goes on the right. That keeps its big partner, { $partner }, to lift the left column.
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

## Views

view = View
view-watch = Watch
view-try = Try
view-play = Play

## Try

try-number = Where does { $number } go?
try-queen = Where does the next queen go?
try-swap = Pick a number that swaps.
try-swap-letters = Pick a letter that swaps.
try-swap-with = What does it swap with?
try-slide = Pick a number that slides in.
try-slide-to = Which gap does it slide into?
try-which-letter = Which letter does this row get?
try-letter = { $letter }
try-watch = Watch this part.
try-continue = Go on
try-skip = Skip
try-show-me = Show me
hint = Hint
try-right = <b>Right!</b>
try-shown = <b>Here is the move.</b>
try-any-order = In this part, the moves may come in any order.
slip-taken = <b>That cell is taken.</b>
slip-outside = <b>That is outside the frame.</b>
slip-elsewhere = <b>Not there.</b>
slip-stays = <b>That one does not move now.</b>
slip-moved = <b>That one has moved already.</b>
slip-later = <b>That one moves later.</b>
slip-partner = <b>Those two are not a pair.</b>
slip-letter = <b>Not that letter.</b>
slip-column = The queens go column by column, and column { $x } is next.
slip-climb = From { $previous }, go one right and two up.
slip-wrap-down = Two down would be <m>y = { $y }</m>. Add { $side } to come back onto the board.
slip-half-turn = Half a turn swaps left with right <b>and</b> top with bottom. A queen and its twin have columns that add up to { $total }, and rows too.
slip-attacked = The queen on { $other } attacks that square.
slip-tried = That square is safe, but we have tried it already. Go higher.
slip-not-lowest = That square is safe, but a lower one has not been tried yet.
slip-newest = Take back the queen that was placed last. It is in column { $x }.
slip-quarter =
    { $quarter ->
        [A] { $number } belongs in quarter A, at the top left.
        [B] { $number } belongs in quarter B, at the bottom right.
        [C] { $number } belongs in quarter C, at the top right.
       *[D] { $number } belongs in quarter D, at the bottom left.
    }
slip-start-part = A new walk starts here: { $number } goes in the middle of this part’s top row.
slip-start-even = The top row has no middle cell, so start just right of its middle.
slip-not-blocked = Go down only when the way is blocked. From { $previous }, up and right leads to a free cell.
slip-always-up-right = From { $previous }, always go up and right first, even if that is off the board.
slip-down-from = The way is blocked, so go one down <b>from { $previous } itself</b>.
slip-down-wraps = The way is blocked, and below { $previous } is off the board. Come in at the top of its column.
slip-both-edges = Up and right is off the top and off the right side, so both wrap round.
slip-bottom-column = The bottom row is correct. But it also goes one column to the right of { $previous }.
slip-left-row = The left side is correct. But it also goes one row higher than { $previous }.
slip-first-block = Start in the middle block of the top row.
slip-same-block = Fill all four cells of the block with { $previous } before you go on.
slip-block-down = The walk is blocked here, so go one block down.
slip-block-up-right = From the block that is just full, go one block up and one right.
slip-block-wraps = One block up and one right is off the edge, so come in on the far side.
slip-facing =
    { $line ->
        [row] { $partner } faces { $number } straight across, at the other end of its row.
        [column] { $partner } faces { $number } straight across, at the other end of its column.
       *[diagonal] { $number } is in a corner, so { $partner } faces it at the other end of the diagonal.
    }
slip-inside = Only the numbers outside the frame slide.
slip-slide = { $number } slides exactly { $n } cells, straight across to the far side.
slip-a-and-d = These swaps are on the left, between A and D.
slip-chosen-cells = Only the cells marked ↕︎ swap.
slip-same-place = { $number } swaps with the same place in the other quarter, { $half } rows away in its column.
slip-unmarked = Only the cells that have just been marked swap now.
slip-opposite = The opposite of { $number } is straight through the centre. The two add up to { $total }.
slip-mirror =
    { $line ->
        [column] { $number } swaps within its column, with the cell that is as far from the other end.
       *[row] { $number } swaps within its row, with the cell that is as far from the other end.
    }
try-rule = The rule says: { $rule }
try-look-column = Look in the outlined column.
try-look-row = Look in the outlined row.
try-look-start = Start with the outlined cell.
try-count-rows = Here the top { $rows } rows get L.

## Play

tools = Tools
undo = Undo
redo = Redo
can-finish = Can it be finished?
finish = Finish it
claim-none = I say it is impossible
clear = Clear
rotate = Rotate
reflect = Reflect
complement = Complement: swap large and small
scale = Add or multiply…
set-task = Set the task…
ask = The pupil is to
ask-option =
    { $kind ->
        [value] find a letter or an expression
        [sum] find the line sum
        [largest-sum] find the largest line sum
        [smallest-sum] find the smallest line sum
        [ways] say how many ways there are
       *[board] finish the board
    }
ask-expression = What to find, such as x or y + z
ask-value = <b>Find { $value }.</b>
ask-sum =
    { $kind ->
        [largest-sum] <b>What is the largest line sum?</b>
        [smallest-sum] <b>What is the smallest line sum?</b>
       *[sum] <b>What is the line sum?</b>
    }
ask-product =
    { $kind ->
        [largest-sum] <b>What is the largest such product?</b>
        [smallest-sum] <b>What is the smallest such product?</b>
       *[sum] <b>What is that product?</b>
    }
ask-ways = <b>How many ways are there?</b> Turns and flips count as different.
ask-unknown-letter = The question has the letter { $letter }, but no cell does.
ask-not-plain = “{ $value }” cannot be asked. A question has no mod, and no letter in a power.
ask-nothing = Write what is to be found, such as x.
problem-not-square = { $count } cells do not make a square.
problem-no-lines = A figure needs its lines.
answer = Your answer
answer-check = Check
answer-how = Write your answer in the box. You need not fill the board.
answer-show = Show the answer
answer-right = <b>Right!</b> The answer is { $values }.
answer-wrong = <b>Not { $values }.</b> Try again, or take a hint.
answer-partial = Yes, it can be { $values }, but <b>that is not all</b>. List every value, with commas between.
answer-is =
    { $count ->
        [one] The answer is <b>{ $values }</b>.
       *[other] It can be any of <b>{ $values }</b>.
    }
answer-endless = <b>No one number</b> answers this: the task allows endlessly many.
answer-unproved = The app <b>could not prove</b> what the answer is, so it gives no verdict.
lock = Lock as givens
unlock = Unlock the givens
import = Paste or open a board…
share = Share
puzzles = Puzzles, gallery…
swap = Swap
stop = Stop
do-it = Do it
allow-any = Allow any numbers
apply = Apply
shade-attacks = Shade attacked squares
capture = A new queen captures
tray = Numbers left
properties = Properties
pad = Number pad
backspace = Delete
next-cell = Next empty cell
choose-many = Add up several cells
draft = Number for the chosen cell
numbers-usual =
    { $count ->
        [one] The number 1
       *[other] 1 to { $count }
    }
numbers-any = Any numbers
numbers-kind = Numbers
numbers-consecutive =
    { $count ->
        [one] One whole number
       *[other] { $count } consecutive whole numbers
    }
numbers-listed = The numbers listed below
numbers-list = List, such as −18, −16, …, −2
line-sum = Line sum, if the task gives it
multiply-by = Multiply every cell by
then-add = Then add
task-queens =
    { $n ->
        [one] Place <b>one queen</b>. Tap to place or remove it.
       *[other] Place <b>{ $n } queens</b> so that none attacks another. Tap to place or remove one, or drag it.
    }
task-finish-queens = The queens that are given stay. Add more until <b>{ $n } queens</b> stand and none attacks another.
task-mend-queens = <b>Find the mistake.</b> Move one queen so that none attacks another.
task-normal =
    { $count ->
        [one] Write <b>1</b> in the only cell.
       *[other] Use each of <b>1 to { $count }</b> once, so that every row, column and diagonal has the same sum.
    }
task-any = Use <b>any different numbers</b>, so that every row, column and diagonal has the same sum.
task-listed = Can you make a magic square from <b>{ $numbers }</b>?
task-consecutive =
    { $count ->
        [one] Make a magic square from <b>one whole number</b>.
       *[other] Make a magic square from <b>{ $count } consecutive whole numbers</b>.
    }
task-sum =
    { $operation ->
        [product] The product along every line must be <b>{ $sum }</b>.
       *[sum] Every line must add up to <b>{ $sum }</b>.
    }
task-use =
    { $how ->
        [repeats] Use numbers from <b>{ $numbers }</b>. They may repeat.
        [some] Choose { $count } of <b>{ $numbers }</b>.
       *[all] Use each of <b>{ $numbers }</b> once.
    }
task-use-different = Use <b>any different numbers</b>.
task-use-any = Use <b>any numbers</b>. They may repeat.
numbers-range = { $first } to { $last }
numbers-in-tray = the numbers in the tray
task-same-sum =
    { $lines ->
        [square] Every row, column and diagonal must have the same sum.
        [rows] Every row and column must have the same sum. The diagonals do not count.
       *[lines] Every line must have the same sum.
    }
task-same-product =
    { $lines ->
        [square] Every row, column and diagonal must have the same <b>product</b>.
        [rows] Every row and column must have the same <b>product</b>. The diagonals do not count.
       *[lines] Every line must have the same <b>product</b>.
    }
task-mend =
    { $operation ->
        [product] <b>Find the mistake.</b> Every line was meant to have the same product.
       *[sum] <b>Find the mistake.</b> Every line was meant to have the same sum.
    }
task-blocked = No queen may stand on a striped square, but attacks pass through it.
task-mend-square = <b>Find the mistake.</b> This square was meant to be magic. The sums will help you put it right.
numbers-assumed =
    { $last ->
        [one] The task names no numbers, so 1 is assumed.
       *[other] The task names no numbers, so 1 to { $last } are assumed.
    }
numbers-taken-other = With 1 to { $last } there is no solution, so <b>any different numbers</b> are allowed.
numbers-taken-any = The task names no numbers, so <b>any different numbers</b> are allowed.
warning-no-solution = <b>Take care: this board has no solution.</b>
well-done = <b>Well done!</b> That is a solution.
is-solution = This is <b>a solution</b>.
play-magic = <b>This is a magic square.</b> Turn it, or add to every cell, and see whether it stays magic.
play-clash = <b>{ $one }</b> and <b>{ $other }</b> attack each other: they stand on <b>one line</b>, where { $fact }.
cells-left-lack =
    { $count ->
        [one] One cell is still empty. “{ $lack }” is what a line still needs.
       *[other] { $count } cells are still empty. “{ $lack }” is what a line still needs.
    }
next-puzzle = Next puzzle
ladder-go-on = Go on with the next puzzle (solved so far: { $count })
queens-placed = Queens placed: { $count } of { $n }, with no clash.
cells-left =
    { $count ->
        [one] One cell is still empty.
       *[other] { $count } cells are still empty.
    }
captured =
    { $count ->
        [one] The new queen captured the one that it attacks.
       *[other] The new queen captured the { $count } that it attacks.
    }
locked =
    { $topic ->
        [queens] That queen is part of the task, so it stays.
       *[magic] That number is part of the task, so it stays.
    }
chosen-sum = These { $count } cells add up to <b>{ $sum }</b>.
verdict-repeats = <b>Magic, with repeats:</b> every line is { $sum }, but a number is repeated.
verdict-semi-magic = <b>Semi-magic:</b> rows and columns are { $sum }, but a diagonal is not.
verdict-uneven = <b>Not magic:</b> the rows and columns have different sums.
verdict-other-task = Every line comes to { $sum }, but this is <b>not what the task asks for</b>.
verdict-lines-agree =
    { $operation ->
        [product] <b>Magic!</b> Every line has the product { $sum }.
       *[sum] <b>Magic!</b> Every line adds up to { $sum }.
    }
verdict-lines-differ =
    { $operation ->
        [product] <b>Not yet:</b> the lines have different products.
       *[sum] <b>Not yet:</b> the lines have different sums.
    }
verdict-other-numbers = Every line is { $sum }, but the numbers are <b>not 1 to { $last }</b>.
associative = Associative
associative-shown = <b>Associative:</b> any two cells that face each other through the centre add up to { $sum }. Choose any cell to see.
pandiagonal = Pandiagonal
pandiagonal-shown = <b>Pandiagonal:</b> broken diagonals work too. The shaded one is { $sum }, and the ringed one { $other }. Choose any cell to see.
most-perfect = Most-perfect
most-perfect-shown = <b>Most-perfect:</b> every 2 × 2 block is { $sum }, and every two cells half a diagonal apart are { $other }. Choose any cell to see.
bimagic = Bimagic
bimagic-shown = <b>Bimagic:</b> here every number is shown squared, and the lines still have one sum.
concentric = Concentric
concentric-shown = <b>Concentric:</b> peel off the borders one by one, and each square that is left is magic.

## The solver and its hints

searching = Searching…
making-puzzle = Making a puzzle…
search-stopped = The search was stopped. Your board is as it was.
found-none = <b>No, it cannot be finished.</b>
found-none-assumed = <b>That depends on which numbers may be used.</b>
other-numbers-would-do = 1 to { $last } were only assumed. They cannot finish this board, but <b>other numbers can</b>.
found-by-search = The computer has ruled out every way.
found-one = <b>Yes</b>, in exactly one way.
found-many = <b>Yes</b>, in more than one way.
found-at-least-one = <b>Yes.</b> The search found one way, and gave up looking for a second.
found-gave-up = The search <b>gave up</b>: there are too many cases. A solution may still exist.
finished = Here is one way to finish. Undo brings your own board back.
finished-only = Here is the only way to finish. Undo brings your own board back.
finished-changed = Your board could not be finished as it stood, so some of it was changed. Undo brings it back.
claim-right = <b>Right!</b> There is no solution: every way has been ruled out.
claim-wrong = <b>Keep trying:</b> there is a solution.
hint-done = It is finished already.
hint-search =
    { $topic ->
        [queens] No simple reason decides here. A search found that a queen on <b>{ $item }</b> leads to a solution.
       *[magic] No simple reason decides here. A search found that <b>{ $item }</b> in the ringed cell leads to a solution.
    }
hint-search-dead-end = Nothing looks wrong yet, but a search shows that this is a dead end.
hint-search-none = No simple reason shows it, but a search has ruled out every way: this task has no solution.
hint-take-back =
    { $topic ->
        [queens] Take back the queen on <b>{ $item }</b>.
       *[magic] Take back the <b>{ $item }</b>.
    }
hint-task-impossible = Other choices fail too: <b>the task has no solution</b>.
hint-so-impossible = So <b>the task has no solution</b>.
hint-clash = { $one } and { $other } attack each other.
hint-no-safe-square =
    { $line ->
        [column] Column { $index } needs a queen, but has no safe square left.
       *[row] Row { $index } needs a queen, but has no safe square left.
    }
hint-one-safe-square =
    { $line ->
        [column] Column { $index } needs a queen, and has just one safe square: <b>{ $queen }</b>.
       *[row] Row { $index } needs a queen, and has just one safe square: <b>{ $queen }</b>.
    }
hint-others-block =
    { $line ->
        [column] Try the { $count } safe squares of column { $index }. Only <b>{ $queen }</b> leaves every other row and column a safe square.
       *[row] Try the { $count } safe squares of row { $index }. Only <b>{ $queen }</b> leaves every other row and column a safe square.
    }
hint-mend-queen = Without the queen on <b>{ $wrong }</b> nothing clashes, and <b>{ $right }</b> is then safe.
sum-given =
    { $operation ->
        [product] Each line’s product is { $sum }.
       *[sum] The line sum is { $sum }.
    }
sum-from-total =
    { $operation ->
        [product] All the numbers multiply to { $total }, and { $n } lines share that: each makes { $sum }.
       *[sum] The line sum is <m>{ $total } ÷ { $n } = { $sum }</m>.
    }
sum-from-cover =
    { $operation ->
        [product] All the numbers multiply to { $total }, and each is on { $times } of the { $n } lines, so each line makes { $sum }.
       *[sum] Every cell is on { $times } lines, so the line sum is <m>{ $times } × { $total } ÷ { $n } = { $sum }</m>.
    }
sum-from-overlap = The shared cells are counted again, so the line sum is <m>({ $base } + { $extra }) ÷ { $lines } = { $sum }</m>.
sum-from-line =
    { $operation ->
        [product] A full line shows that the product is { $sum }.
       *[sum] A full line shows that the line sum is { $sum }.
    }
sum-from-centre =
    { $operation ->
        [product] Each line’s product is <m>{ $centre } × { $centre } × { $centre } = { $sum }</m>.
       *[sum] The line sum is <m>3 × { $centre } = { $sum }</m>.
    }
hint-last-cell = The shaded line has { $has } and one cell left, so that cell is <b>{ $number }</b>.
hint-centre =
    { $operation ->
        [product] At order 3 that is the centre cubed, so the centre is <b>{ $number }</b>.
       *[sum] At order 3 that is three times the centre, so the centre is <b>{ $number }</b>.
    }
hint-crossing = The shaded lines share a cell, so the rest of each is equal: { $equation }. So <b>{ $finding }</b>.
hint-overlapping = Leave out the cells that the shaded lines share, and the rest is equal: { $equation }. So <b>{ $finding }</b>.
hint-equal-lines = The shaded lines are equal: { $equation }. So <b>{ $finding }</b>.
hint-one-line = The shaded line gives { $equation }, so <b>{ $finding }</b>.
hint-letters = We have { $facts }, so <b>{ $finding }</b>.
hint-letter-known = The board shows that <b>{ $finding }</b>.
hint-write-answer = Write that in the answer box.
hint-all-lines = No one or two lines settle a cell. Solved together as equations, the lines give <b>{ $number }</b> for the ringed cell.
hint-overlap = Add all { $lines } lines: that makes { $base }, and the shaded cells again.
hint-try = One choice that works is <b>{ $item }</b> in the ringed cell.
hint-overlap-cell = All { $lines } lines make { $total }. The shaded cells are counted again, and add <m>{ $total } − { $base } = { $surplus }</m>. So the ringed one is <b>{ $number }</b>.
hint-extreme =
    { $kind ->
        [smallest-sum] So put <b>small</b> numbers there, and see whether the rest can be filled.
       *[largest-sum] So put <b>large</b> numbers there, and see whether the rest can be filled.
    }
hint-count-cases = To count, take the cell or line with the fewest choices. Go through those in order, and count how each can be finished.
hint-one-of-many = This is one solution. The question is about all of them: clear the board, and see whether another gives something else.
hint-halfway-centre = At order 3 the centre is halfway between any two opposite cells, so the ringed cell is <b>{ $number }</b>.
hint-halfway-corner = At order 3 a corner is halfway between the two side cells far from it, so the ringed cell is <b>{ $number }</b>.
hint-only-fit = Try each number that is left in the ringed cell. Only <b>{ $number }</b> lets the shaded cells be finished.
hint-largest = A corner is halfway between two other cells, so the largest number, <b>{ $number }</b>, must be on a side. Any side will do.
hint-only-pair = The top row lacks { $lack }, and only <b>{ $low }</b> and <b>{ $high }</b> make that. Either way round will do: it only mirrors the square.
hint-repeated = { $number } is used too often.
hint-foreign = { $number } is not one of this task’s numbers.
hint-total = The numbers add up to { $total }, so each line would be { $share }, and that cannot be met.
hint-total-not-sum =
    { $operation ->
        [product] The numbers multiply to { $total }, so each line would be { $share } and not { $sum }.
       *[sum] The numbers add up to { $total }, so each line would be { $share } and not { $sum }.
    }
hint-not-consecutive = Consecutive whole numbers can give a line sum of { $below } or { $above }, but nothing between them, so not { $sum }.
hint-line-wrong =
    { $operation ->
        [product] The shaded line multiplies to { $number }, not { $sum }.
       *[sum] The shaded line adds up to { $number }, not { $sum }.
    }
hint-mend-cell =
    { $way ->
        [over] Only the lines through { $wrong } are off, each { $off } too large. So it should be <b>{ $number }</b>.
       *[under] Only the lines through { $wrong } are off, each { $off } too small. So it should be <b>{ $number }</b>.
    }
hint-blocked = No queen may stand on { $queen }.
hint-line-needs = To reach { $sum }, the shaded line needs { $number }, and no { $number } is left.
hint-centre-impossible = If each line comes to { $sum }, the centre must be { $number }, and it cannot be.
hint-mend-number =
    { $way ->
        [over] The shaded row and column are both { $off } too large. They cross at { $wrong }, which should be <b>{ $number }</b>.
       *[under] The shaded row and column are both { $off } too small. They cross at { $wrong }, which should be <b>{ $number }</b>.
    }
hint-mend-swap = One shaded line is { $gap } over and the other { $gap } short. Swapping <b>{ $large }</b> and <b>{ $small }</b> evens them out.

## Puzzles and famous boards

new-puzzle = A new puzzle
level-easy = Easy
level-medium = Medium
level-hard = Hard
level-mistake = Find the mistake
textbook = From the textbook
textbook-blanks = Fill the blanks, with no sum given
textbook-evens = −18, −16, …, −2
textbook-mixed = 4, 6, 8, −5, −3, −1, 13, 15, 17
textbook-consecutive = Consecutive numbers with line sum 60
textbook-impossible = 1, 2, 3, 4, 6, 8, 9, 10, 11
textbook-misprint = A real misprint
textbook-find-x = Find <i>x</i>
textbook-products = Equal products
textbook-blocked = Blocked squares
textbook-ways = How many ways?
textbook-given-sum = A triangle with line sum 20
textbook-centre = What can the centre be?
textbook-largest = The largest line sum
textbook-star = A star from 1 to 10?
famous = Famous boards
lo-shu = Lo Shu
lo-shu-story = <b>Lo Shu</b> is the oldest magic square known. Chinese legend says that a turtle carried it out of the river Luo.
khajuraho = Khajuraho
khajuraho-story = This square is carved in a Jain temple at <b>Khajuraho</b>, India. Even its broken diagonals add up to 34.
duerer = Dürer
duerer-story = Albrecht <b>Dürer</b> put this square in his engraving Melencolia I. Its bottom row shows the year: 15 14.
franklin = Franklin
franklin-story = Benjamin <b>Franklin</b> made this for fun. Its diagonals fail, but every half of a row adds up to 130.
ramanujan = Ramanujan
ramanujan-story = The top row is the birthday of the mathematician <b>Ramanujan</b>: 22 December 1887.
sagrada = Sagrada Família
sagrada-story = This square is on the <b>Sagrada Família</b> church in Barcelona. It repeats 10 and 14 to make every line 33.
nauck = Nauck’s two queens
nauck-story = In 1850 Franz <b>Nauck</b> asked newspaper readers to add six queens to these two. There are two ways.

## Sharing and storing

link = Link
link-task = Link to the task
link-answer = Link with my answer
format-text = Text
copy = Copy
copied = Copied.
copy-by-hand = This page may not use the clipboard. The text is selected, so copy it yourself.
storage-damaged = Your saved work could not be read. It is damaged, or from a newer version, and has been set aside.
storage-full = Your work cannot be saved, because the browser’s storage is full. Keep its link instead.

## Reading a board

import-text = The board as text
import-help = Paste a board from a spreadsheet, a web page or a program, or drop a file here.
open-file = Open a file…
use-board = Use this board
use-as-task = Use it as a task, locked
transpose = Swap <i>x</i> and <i>y</i>
flip = Flip top and bottom
file-unread = The file could not be opened.
file-not-text =
    { $kind ->
        [picture] This file is a picture, and a board cannot be read from one. Type its numbers, or paste them as text.
        [spreadsheet] This file is a spreadsheet. Open it, copy the board’s cells and paste them here, or save it as CSV.
        [document] This file is a document. Open it, copy the board’s table and paste it here.
        [pdf] This file is a PDF. Open it, copy the board and paste it here, or type its numbers.
        [recording] This file is a sound or a video. A board must be text, such as a .txt or .csv file.
        [archive] This file is an archive. Unpack it, and open the text or CSV file inside.
       *[other] This file is not text. Copy the board from the program that made it, and paste it here.
    }
encoding = Encoding, if the text looks wrong
read-as =
    { $topic ->
        [queens] Read it as queens
        [figure] Read it as a figure
       *[magic] Read it as a magic square
    }
too-long = That is too long. The limit for text or a file is 2 MB.
inexact = These numbers are too long to work with exactly. A cell takes 15 digits, and the fractions need a common denominator.
not-a-number = “{ $value }” is not a number. Write one like 7, −3, 2.5 or 3/4.
too-many-digits = “{ $value }” is too long. The limit is { $limit } digits above and below the fraction bar.
uneven-run = The list does not reach { $last } in equal steps.
list-empty = The list has no numbers. Write them like 2, 4, 6 or 1 to 9.
list-too-long = That list is too long. The limit is { $limit } numbers.
thousands-or-decimals = “{ $value }” could hold thousands or decimals. Write it with no comma, or with a decimal point.
thousands-or-list = A comma in “{ $value }” could mark thousands or part two numbers. Write thousands with no comma, and put a space after each comma of a list.
wrong-count = The count of numbers in the list is { $count }, but there are { $cells } cells to fill.
wrong-count-exact = The count of numbers in the list is { $count }, but this square needs { $cells }.
consecutive-needs-square = Here the line sum does not settle which consecutive numbers are meant. List them instead.
scale-uneven = That keeps the lines equal only if they are added, and all have as many cells.
consecutive-needs-sum = Consecutive numbers need a line sum, which settles where they start.
bad-board = The board in this link cannot be read at “{ $value }”.
bad-board-because = The board “{ $value }” in this link cannot be read. { $cause }
size-conflict = <i>n</i> is { $n }, but the board is { $size } × { $size }.
read-nothing = No board was found in this text.
read-ragged =
    { $count ->
        [one] Line { $line }: row { $row } has one cell where the others have { $width }.
       *[other] Line { $line }: row { $row } has { $count } cells where the others have { $width }.
    }
read-not-square =
    { $rows ->
        [one] From line { $line }: one row of { $width } cells is not a square.
       *[other] From line { $line }: { $rows } rows of { $width } do not make a square.
    }
read-list-length = From line { $line }: { $count } cells do not fill a square.
read-borders-lost = From line { $line }: the borders between the cells are lost, so the digits have run together. Put spaces between the numbers.
read-elided = Line { $line }: cells are missing, left out with “…”. Print the whole board and copy it again.
read-bad-cell = Line { $line }: “{ $value }” is not a number or a sign for an empty cell.
read-not-whole = Line { $line }: “{ $value }” is not a whole number, so it gives no place for a queen.
read-half-pair = Line { $line }: a queen needs both <i>x</i> and <i>y</i>, and one is missing.
read-comma = Line { $line }: “{ $value }” could hold thousands or decimals. Write it with no mark for thousands.
read-other-piece = Line { $line }: “{ $value }” is a chess piece other than a queen.
read-which-sign = Line { $line }: it is not clear whether “{ $value }” is a queen. Write Q for each queen.
read-not-queens = From line { $line }: these numbers are not queens. Give one <i>y</i> for each column, or pairs (<i>x</i>, <i>y</i>).
read-off-board = Line { $line }: ({ $x }, { $y }) is not on a board of { $n } × { $n }.
read-same-square = Line { $line }: ({ $x }, { $y }) is given twice.
note-prose = Words were left out, first on line { $line }.
note-joined = The blocks of columns were joined side by side.
note-first-board = There are several boards, and the first was taken.
note-padding = Empty rows or columns at the edges were left out.
note-short-rows = Short rows were taken to end in empty cells.
note-size-line = The { $n } on line { $line } was taken as the size.
note-serial-number = The { $value } before the list was taken as its number, and left out.
note-labels = Labels of rows or columns were left out.
note-run-together = Each character was taken as one cell.
note-folded = The list was read row by row, { $n } cells to a row.
note-sums = The sums at the ends of the lines were left out.
note-stated-sum = The text seems to say that each line adds up to { $sum }, so the task does too.
note-stated-numbers = The text seems to give the numbers to use, so the task has them: { $numbers }.
note-decimal-comma = Commas inside numbers were taken as decimal points.
note-powers = Powers were worked out.
note-zeros = Zeros were taken as empty.
note-blank = “{ $value }” was taken as an empty cell.
note-queen-sign = “{ $value }” was taken as a queen.
note-chess = These were read as chess squares on a board of { $n } × { $n }.
note-pairs = The pairs were read as (<i>x</i>, <i>y</i>) on a board of { $n } × { $n }, with <i>y</i> counted from the bottom.
note-list = The list was read as <i>y</i> for <i>x</i> = 1, 2, … on a board of { $n } × { $n }, with <i>y</i> counted from the bottom.
note-from-zero = The numbers count from 0, so 1 was added to each.
show-pad = Number pad or tray

## Presenting

present = Present
stop-presenting = Stop presenting
ask-class = Hide the next move and ask
beside = Side by side with
beside-none = One method
new-tab = Open in a new tab

## The Share dialog

tab-link = Link
tab-embed = Embed
tab-qr = QR code
tab-save = Save
tab-print = Print
link-is-local = This copy was opened from a file, so its link works only on this computer.
public-address = For a link that others can open, give the app’s address on the web (https://…)
bad-address = That is not a web address. Write it like school.example/zongheng.
code-iframe = As a frame, for course systems
code-element = As an element, for your own page
element-needs-folder = The single file works as a frame. An element needs the app’s whole folder on the web, with zongheng.js.
from-step = From step
to-step = To step
autoplay = Autoplay
yes = Yes
no = No
controls = Controls
controls-full = All
controls-player = Player only
controls-none = None
readers-language = The reader’s
qr-too-long = This link is too long for a QR code. Copy the link instead.
save-svg = Save as SVG
save-png = Save as PNG
save-text = Save the text below
save-app = Save the whole app, for offline use
save-not-huge = A huge board cannot be saved here. Its own Download button saves it as text.
save-not-count = The count is not a board, so it cannot be saved as a picture or as text.
save-failed = That could not be saved. Check the connection, or open the app in a tab of its own.
tab-slides = Slides
save-gif = Save as an animated GIF
save-pptx = Save for PowerPoint
slides-from = From step
slides-to = To step
slides-captions = With captions
slides-progress = Making the file
slides-cancel = Cancel
slides-wait = Making the file. Leaving Slides cancels it.
slides-ready = { $name } is ready.
slides-cancelled = Cancelled. No file was made.
slides-no-steps = A board in Play has no steps to make slides of.
slides-bad-range = Choose steps from { $first } to { $last }, the smaller one first.
slides-too-many = An animation or a deck may have { $limit } steps at most. Choose fewer.
guide = How to use it
guide-view =
    { $view ->
        [watch] See a method build a board, with a reason at each step. Tap a piece to see its lines.
        [try] Make the method’s moves yourself. A wrong move gets a clue.
        [play] Place queens or numbers freely, solve puzzles, or paste a problem of your own.
        [why] See why a method works, or where it breaks.
       *[explore] Browse and count all the solutions, or change a method.
    }
guide-present = Press F for the projector. The arrow keys or a clicker take one step, and the space bar plays.
guide-share = Get a link, a picture, slides or a worksheet of what is on show.
guide-course = Go through short pages, each with something to do. The arrows at the top turn them. “Hand in” shows how you did, and gives a link for your teacher.
guide-offline = With no network
guide-offline-file = Its button is in Share, under Save.
offline-ways = <b>On an iPad or iPhone,</b> open the app’s site in Safari, and choose its Share button, then Add to Home Screen. Work that you do there is then kept. <b>On a Chromebook or Android,</b> choose Install in the browser’s menu. <b>On other computers,</b> save the whole app as one file.
format = Format
format-csv = CSV
format-latex = LaTeX

## Printing

paper = Paper
paper-a4 = A4
paper-letter = Letter
sheet-title = Your own title
print-strip = This replay, phase by phase
print-worksheet = A worksheet
print-activity = Activity
worksheet-empty = This link asks for a worksheet, but holds no puzzles. Make one under Share, then Print.
worksheet-reopen = Open the last worksheet again
level = Level
puzzle-count = Puzzles
versions = Versions
make-worksheet = Make the worksheet
making-puzzles = Making puzzles: { $count } of { $total }
sheet-heading =
    { $part ->
        [key] Answer key
       *[questions] Worksheet
    }
sheet-version = (version { $version })
key-many = Other answers are right too. This is one of them.
key-at-least-one = This is one answer. There may be others.
key-none = <b>There is no solution.</b>
key-not-found = No answer was found. One may still exist.
title-too-long = The title is too long. The limit is { $limit } characters.
too-many-puzzles = This worksheet is too large. The limit is { $limit } puzzles, with { $cells } cells in all.
sheet-name = Name
sheet-date = Date
strip-heading =
    { $topic ->
        [figure] { $method }, { $n } cells
       *[other] { $method }, { $n } × { $n }
    }
key-no-number = No one answer was proved. This is one way to fill it.
strip-phase = <b>{ $name }.</b>
too-many-queens = That is { $count } queens. The limit for one board is { $limit }.
too-many-cells = This text has far more cells than the largest board. The limit is { $limit } × { $limit }.
hint-is-ringed = The hint’s move is ringed.
how-to-fill = Choose a cell, then type or pick a number.

## When something breaks. Those that begin with loader- are plain text on one line.

loader-old = This browser is too old for Zongheng. Try an up-to-date Chrome, Edge, Firefox or Safari.
loader-retry = Try again
loader-crashed = Sorry, Zongheng has stopped because of a fault of its own. Your board is safe in the link below.
loader-restore = Open my board again
storage-other-tab = Another tab has saved a different board. This one is kept, and Undo shows the other.
work-resumed = You have worked on this task before, so your board is back.
work-restart = Start again
work-kept = This task starts afresh. Your earlier work on it is kept.
work-resume = Go on with my work
worker-failed = The background search stopped, so it now runs in the page, more slowly. Nothing is lost.

## Counting and huge boards

too-large-to-count = That is too large to count. The limit is { $limit } queens.
huge-working =
    { $stage ->
        [construct] Constructing…
        [verify] Checking every line…
       *[save] Writing the file…
    }
huge-built = It took { $millis } ms to construct and check all of <b>{ $size } × { $size }</b>.
huge-fails =
    { $topic ->
        [queens] <b>It fails:</b> some queens clash.
       *[magic] <b>Not magic:</b> some lines are not { $sum }.
    }
huge-no-memory = This device ran out of memory. Try a smaller board.
huge-picture = The whole board as a picture. Drag or use the arrow keys to move; + and − zoom.
huge-hint = Zoom in until you can read single cells.
huge-zoom-in = Zoom in
huge-zoom-out = Zoom out
huge-zoom-all = Whole board
huge-zoom-cells = Single cells
huge-download = Download
huge-centre = In the centre: { $cell }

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

## Why and Explore

view-why = Why
view-explore = Explore
lesson = Lesson
details = Diagrams and controls
less = One less
more = One more
next-lesson = Next: { $lesson }
lesson-resized = “{ $lesson }” does not take size { $was }, so it shows size { $n }.
see-why = See why
try-every-size = Try every size
open-in-play = Open in Play
as-usual = The usual way
working = { $working }
one-and-other = { $one } and { $other }
one-then-other = { $one }, { $other }
tap-another = Tap another number to split it.
tap-for-partner = { $pair }. Tap another number.
no-partner = { $number } is in the middle and has no partner, so it counts once. It is half of { $pair }.
tap-for-lines = Tap a cell to follow its row and column.
line-name =
    { $line ->
        [row] Row { $index }
        [column] Col. { $index }
        [falling] ↘︎
       *[rising] ↗︎
    }
no-proof = “{ $method }” has no proof here yet.
lesson-proof = Why it works
lesson-diagonals = Naming the diagonals
lesson-sweep = Where it fails
lesson-conjecture = Make a conjecture
lesson-cover = Cover every size
lesson-two-and-three = Why not 2 or 3?
lesson-line-sum = The line sum
lesson-order-two = Why not order 2?
lesson-centre = The centre of order 3
lesson-every-order = Every order from 3
lesson-meet = Queens make a square
lesson-gallery = All the solutions
lesson-filter = Place queens, see what is left
lesson-count = Count them
lesson-huge = Huge boards
lesson-walk = Change the Siamese walk
lesson-exchange = Change the pair exchange
lesson-borders = Borders of order 6
lesson-path = Path and heat map

## Why: queens

diagonals-sum = Each square shows its <m>x + y</m>. Go one right and one down: <i>x</i> gains 1 and <i>y</i> loses 1. So this whole diagonal has <b><m>x + y = { $sum }</m></b>.
diagonals-difference = Now each shows its <m>x − y</m>. Go one right and one up: <i>x</i> and <i>y</i> both gain 1. So this whole diagonal has <b><m>x − y = { $difference }</m></b>.
diagonals-both = Each diagonal has a number of its own. So two queens share a diagonal <b>exactly when</b> they have the same sum or the same difference.
diagonals-values = Drag the queen. At <b>{ $queen }</b>: { $sum } and { $difference }.
fold-width = Sizes in each row
sweep-key =
    { $topic ->
        [queens] ✓ works. ✕ fails, with what repeats: <i>y</i>, + for <m>x + y</m>, − for <m>x − y</m>.
       *[magic] ✓ works. ✕ fails, with what is off: – a row, | a column, / a diagonal.
    }
sweep-key-gaps = { $key } Struck out: no board.
fault-y = <i>y</i> repeats
fault-sum = <m>x + y</m> repeats
fault-difference = <m>x − y</m> repeats
fault-rows = a row is off
fault-columns = a column is off
fault-diagonals = a diagonal is off
fault-missing = a number is missing
sweep-table = { $method }, at n = { $sizes }
sweep-result = Result
sweep-cause = Why
sweep-outcome =
    { $outcome ->
        [works] works
        [fails] fails
       *[absent] no result
    }
sweep-tile =
    { $outcome ->
        [works] { $n }: works
        [fails] { $n }: fails, { $cause }
       *[absent] { $n }: no result
    }
sweep-intro = We ran “{ $method }” on sizes { $first } to { $last }. Change <b>Sizes in each row</b> until the crosses line up in columns.
sweep-never-fails = We ran “{ $method }” on sizes { $first } to { $last }, and it never gave a wrong board.
sweep-never-works = We ran “{ $method }” on sizes { $first } to { $last }, and it works on none of them. Tap a size to see why.
sweep-keep-folding = The crosses do not line up yet.
sweep-fails = It fails on <b>{ $n } × { $n }</b>: { $cause }.
sweep-works = It works on <b>{ $n } × { $n }</b>.
sweep-lined-up = <b>They line up!</b> No column has both ✓ and ✕.
watch-clash =
    { $topic ->
        [queens] Watch the clash
       *[magic] Watch it fail
    }
sweep-pattern = Each column holds the sizes with one remainder of <m>n ÷ { $period }</m>. The method fails at these remainders: <b>{ $remainders }</b>.
sweep-remainder = <m>{ $n } ÷ { $period }</m> leaves { $remainder }.
sweep-repair = The repair: give each failing column a method of its own. On { $n } × { $n } that is <b>“{ $method }”</b>.
sweep-no-repair = On { $n } × { $n }, “{ $method }” needs no repair. Each failing column gets a method of its own: <b>tap { $failing }</b> to see one.
sweep-repaired = Now every size works.
number-lines = { $measure } of each run
number-lines-run = Run
number-lines-remainders = { $measure } of each run. Divided by 3: ● leaves 0, ■ leaves 1, ▲ leaves 2.
proof-diagonals-left = That leaves the diagonals.
proof-no-repeat = No { $measure } repeats.
proof-repeats = <b>Here it breaks:</b> two queens have <m>{ $measure } = { $value }</m>.
proof-sizes = Good remainders of <m>n ÷ 6</m>: <b>{ $remainders }</b>. Size { $n } leaves { $remainder }.
line-proof-rows =
    { $parity ->
        [even] The queens stand in two straight runs. Run ① takes the even rows and run ② the odd rows, so <b>no row is used twice</b>.
       *[odd] The queens stand in two straight runs. Run ① takes the odd rows and run ② the even rows, so <b>no row is used twice</b>.
    }
line-proof-differences = One right and two up makes <m>x − y</m> <b>fall by 1</b>. In run ① it falls from { $high } to { $low }, and in run ② from { $next_high } to { $next_low }.
line-proof-sums = One right and two up makes <m>x + y</m> <b>climb by 3</b>. So in each run, all sums leave the same remainder when divided by 3.
line-proof-remainders = Run ① leaves <b>{ $one }</b>, and run ② leaves <b>{ $other }</b>.
line-proof-drop =
    { $is_multiple ->
        [yes] Wrapping round takes { $drop } off the sums. That <b>is a multiple of 3</b>, so the remainder stays, and run ② lands on run ①.
       *[no] Wrapping round takes { $drop } off the sums. That is <b>not a multiple of 3</b>, so the remainder changes, and the runs can never meet.
    }
line-proof-any-size =
    { $parity ->
        [even] A wrap always takes off an odd number: the size, or one more. The runs meet <b>exactly when that is a multiple of 3</b>, which comes round every 6 sizes.
       *[odd] On an odd board a wrap takes off the size, so it fails <b>when that is a multiple of 3</b>. On an even board two queens stand in opposite corners. That repeats every 6 sizes.
    }
mirror-proof-rows =
    { $parity ->
        [even] The queens stand in { $runs } straight runs. The left half takes the even rows and the right half the odd rows, so <b>no row is used twice</b>.
       *[odd] The queens stand in { $runs } straight runs. The left half takes the odd rows and the right half the even rows, so <b>no row is used twice</b>.
    }
mirror-proof-sums = One right and two down makes <m>x + y</m> <b>fall by 1</b>. So the sums of each run sit side by side, in one short band.
mirror-proof-bands = Look at the fences on the number line. Each run’s sums stay <b>in a field of their own</b>, at any size. So no two runs share a sum.
mirror-proof-fences = The fences stand at half of { $n } plus 2, at { $n }, and at one and a half times { $n }.
mirror-proof-differences = One right and two down makes <m>x − y</m> <b>climb by 3</b>. So in each run, all differences leave the same remainder when divided by 3.
mirror-proof-remainders = The runs leave <b>{ $remainders }</b>.
mirror-proof-signs = The first and the last run each have a remainder to themselves. The middle two share one, but one stays <b>below 0</b> and the other <b>above 0</b>.
mirror-proof-differ = The two runs have <b>different remainders</b>, so they can never meet.
mirror-proof-same = { $n } is a multiple of 3, so all the runs have <b>the same remainder</b>, and nothing keeps them apart.
mirror-proof-any-size =
    { $runs ->
        [2] Here nothing wraps. On a larger board, a wrap shifts the differences by the board’s size. That changes their remainder, <b>unless the size is a multiple of 3</b>.
       *[other] At any size, a wrap shifts the differences by the board’s size. That changes their remainder, <b>unless the size is a multiple of 3</b>.
    }
corner-proof-smaller = Without its corner queen, this is just Mirror on <b>{ $side } × { $side }</b>.
corner-proof-inner =
    { $works ->
        [yes] Mirror works on { $side } × { $side }.
       *[no] <b>Here it breaks:</b> Mirror fails on { $side } × { $side }.
    }
corner-proof-free = The long diagonal is where <m>x − y = 0</m>. When Mirror works, each run has a remainder other than 0, or keeps to one side of 0. So <b>the diagonal is free</b>.
corner-proof-on-diagonal = Queens on that diagonal: <b>{ $count }</b>.
corner-proof-last = The last queen, at { $queen }, has a new row, a new column and that diagonal. No other square has its sum, { $sum }.
corner-proof-any-size = A corner can be added <b>exactly when Mirror works</b> on the board one size smaller.
cases-intro = Can { $n } queens share a <b>{ $n } × { $n }</b> board? Each column needs one, so let us try <b>every place</b> for the first.
cases-case =
    { $count ->
        [1] With the first queen at <b>{ $first }</b>, all of column { $column } is attacked.
       *[other] With the first queen at <b>{ $first }</b>, the second can only go to { $last }. Then all of column { $column } is attacked.
    }
cases-progress = Case { $case } of { $cases }: a dead end.
cases-done = Case { $case } of { $cases }: a dead end. <b>{ $n } × { $n } has no solution.</b>
search-proof-safe = Backtracking only leaves a square out if it is attacked or has been tried. So it <b>cannot miss</b> a solution, and cannot give a wrong one.
search-proof-first = This is its first dead end.
search-proof-cost =
    { $found ->
        [at-once] Here it was lucky: it placed <b>{ $count }</b> queens and met no dead end. On other sizes it pays in time.
        [after-one] The price is time. On the way to this solution it placed <b>{ $count }</b> queens and met <b>one</b> dead end.
        [yes] The price is time. On the way to this solution it placed <b>{ $count }</b> queens and met <b>{ $dead_ends }</b> dead ends.
       *[no] The price is time. After <b>{ $count }</b> placements and <b>{ $dead_ends }</b> dead ends it still has no solution, and we stop it.
    }

## Why: squares

sum-pairs = A square of this order holds 1 to { $last }. Pair the first with the last, the second with the last but one… <b>Every pair makes { $pair }.</b>
sum-total = So on average each number is half of { $pair }. All { $last } of them make <m>{ $last } × { $pair } ÷ 2 = <b>{ $total }</b></m>.
sum-share = However we arrange them, the { $n } rows share that total. If they are all equal, each gets <m>{ $total } ÷ { $n } = <b>{ $sum }</b></m>.
sum-formula = At any order: <b><m>n × (n² + 1) ÷ 2</m></b>
arrangement = Arrangement
two-try = There are only <b>{ $count }</b> ways to arrange 1, 2, 3 and 4. Is any of them magic? <b>Press +</b> to see the next.
two-lines = Take any four numbers. The top row and the left column must be equal: <b><m>a + b = a + c</m></b>.
two-same = Both sides have <m>a</m>, so <b><m>b = c</m></b>. But the numbers must all be different.
two-none = <b>Order 2 has no magic square.</b>
centre-first = Four lines pass through the centre, and each adds up to { $sum }. Take the first. A cell gets <b>a dot each time</b> that it is counted.
centre-next = That makes { $count } lines of { $sum }. Each new one covers two new cells, and <b>the centre again</b>.
centre-count = So the four lines hold every number once, which makes { $all }, and the centre <b>{ $extra } more times</b>.
centre-equation = <m>{ $all } + { $extra } × centre = { $total }</m>
centre-answer = <m>{ $total } − { $all } = { $rest }</m> is { $extra } centres. So the centre is <m>{ $rest } ÷ { $extra } = <b>{ $centre }</b></m>.
centre-always = With 1 to 9, the centre is always <b>{ $centre }</b>.
orders-by-four = The orders, four to a row. Tap one.
orders-intro = Does every order have a magic square? Sort the orders by the remainder of <m>n ÷ 4</m>. Here <m>{ $n } ÷ 4</m> leaves <b>{ $remainder }</b>.
orders-kind =
    { $kind ->
        [odd] Remainder 1 or 3 means an <b>odd</b> order, such as { $n }. “{ $method }” works on all of them.
        [four] Remainder 0 means a <b>multiple of 4</b>, such as { $n }. “{ $method }” works on all of them.
       *[two] That leaves <b>remainder 2</b>, such as { $n }. “{ $method }” works on all of them, from 6 on.
    }
orders-all = There is no other remainder. So <b>every order from 3 on</b> has a magic square. For { $n }, use “{ $method }”.
layer-high = The first digits
layer-low = The second digits
layers-split = Take 1 off { $number } and divide by { $n }: the answer is <b>{ $high }</b>, with <b>{ $low }</b> left over. Doing this in every cell gives <b>two layers</b>.
layers-same-high = { $numbers } all have <b>{ $digit }</b> in the “Answer” layer. They go along one slanting line, wrapping round if it crosses an edge.
layers-same-low = { $numbers } all have <b>{ $digit }</b> in the “Left over” layer. From each to the next is always the same jump.
layers-spread =
    { $missed ->
        [0] They visit every row and every column <b>once</b>.
       *[other] <b>Here it breaks:</b> they miss { $missed } rows or columns.
    }
layers-line =
    { $line ->
        [row] So in both layers a row holds <b>each of 0 to { $last } once</b>. Whatever their order, they add up to { $fair }.
        [column] This column holds each of them once: { $high } in one layer, and { $low } in the other.
       *[other] In both layers this diagonal holds each of them once.
    }
layers-balanced = On this line some repeat, but they balance round the middle one, { $middle }: { $high } and { $low }.
layers-uneven = On this line each layer should make { $fair }. Instead they make { $high } and { $low }.
layers-sum = Put back together: <m>{ $n } × { $high } + { $low } + { $n } = <b>{ $sum }</b></m>
layers-any-order =
    { $parity ->
        [odd] <b>Two balanced layers make a magic square.</b> At any odd order, these jumps visit every row and column before they repeat.
       *[even] At an even order, jumps of 2 rows only ever reach <b>half of the rows</b>. One layer is lopsided, and so is the square.
    }
ledger = How far each line is over (+) or under (−) { $sum }
ledger-start = Before swapping
ledger-now = <b>Now</b>
swaps-partners = Start from the numbers in order. Opposite numbers are <b>partners</b> that make { $total }. A diagonal holds { $half } such pairs, so it is already { $sum }.
swaps-rows = One row is { $owed } under, and its mirror row { $owed } over. A swap between them moves { $gap }: they need <m>{ $owed } ÷ { $gap } = <b>{ $half } swaps</b></m>.
swaps-columns = Mirror columns are { $owed } under and over. Each swap between them moves { $gap }, so they need <b>{ $half } swaps</b> too.
swaps-half = Swapping partners counts for a row and a column at once. The pattern swaps <b>{ $count } of the { $n }</b> cells in every row and column: just what they need.
swaps-centre = Swapping partners counts for a row and a column at once. Each gets <b>{ $count } of its { $half }</b> swaps this way, so one is still missing.
swaps-top-bottom = One swap from top to bottom <b>settles each row</b>. It stays inside its column, so the columns do not change.
swaps-left-right = One swap from left to right <b>settles each column</b>, and leaves the rows alone. Neither kind touches a diagonal.
quarters-columns = A, B, C and D are one magic square plus 0, { $quarter }, { $two } and { $three }. <m>A + D</m> gets as much as <m>C + B</m>, so <b>the columns are right</b>.
quarters-rows = But each top row is <b>{ $owed } under</b>, and each bottom row as much over. Swaps straight up and down can mend that without hurting a column.
quarters-left = Each swap on the left brings { $each } to a top row. It was { $owed } under, and gains <m>{ $count } × { $each } = <b>{ $gain }</b></m>.
quarters-right = That was too much. Each swap on the right gives back { $each }, and <m>{ $count } × { $each } = <b>{ $gain }</b></m> settles the rows.
quarters-diagonals =
    { $right ->
        [0] This diagonal was { $owed } under. <b>The step in the middle row</b> gives it { $count } swaps on the left, which bring just that: { $left }. The other diagonal gives as much away.
       *[other] This diagonal was { $owed } under. <b>The step in the middle row</b> gives it { $count } swaps on the left, and it gains on the right too: <m>{ $left } + { $right } = <b>{ $owed }</b></m>. The other diagonal gives as much away.
    }
lux-blocks = Which block
lux-places = Which place in it
lux-table = How far two cells of a letter are over (+) or under (−) { $fair }
lux-proof-split = Each block holds four consecutive numbers. { $number } is in <b>block { $block }</b>, at <b>place { $place }</b>. That splits the square into two layers.
lux-proof-blocks = The blocks follow the Siamese walk of order { $half }, so <b>the first layer is magic</b> already.
lux-proof-rest = Only the places, 1 to 4, are left to check.
lux-proof-rows = In every block, each row holds 1 and 4, or 2 and 3. Both make 5, so <b>all rows get the same</b>.
lux-proof-columns =
    { $letters ->
        [2] L tips a column one way, and U tips it back twice as far. So two Ls and one U <b>cancel out</b>.
       *[other] L tips a column one way, X tips it back, and U tips it back twice as far. One U and two more Ls than Xs <b>cancel out</b>.
    }
lux-proof-falling = A diagonal with just one U would be off. <b>Moving a U to the centre</b> gives it two, in place of an L, and then it cancels.
lux-proof-rising = The other diagonal crosses the same letters, with every sign the other way round.
lux-proof-done = In both layers all lines get the same, so <b>the square is magic</b>.
border-proof-core = The core is a magic square of order { $core }, with { $raise } added to every number. Each of its lines makes <b>{ $inner }</b>.
border-proof-lack = Each still lacks <m>{ $sum } − { $inner } = <b>{ $total }</b></m>.
border-proof-partners = So the border puts <b>partners</b> at the two ends of every such line: <m>{ $one } + { $other } = { $total }</m>. Tap another cell of the border.
border-proof-top = Four sides are left. The top takes small and large numbers, <b>chosen to balance</b> at { $sum }.
border-proof-left = The left side is balanced at { $sum } in the same way.
border-proof-bottom = The bottom holds the top’s partners, so it makes <m>{ $n } × { $total } − { $sum } = <b>{ $sum }</b></m> <b>by itself</b>. So does the right side.
border-proof-done = That is every line. The new square could now be <b>the core of a larger one</b>.
meet-digit = Slide up
meet-one = Each queen is one right and two up from the last, wrapping at the top. Press + beside <b>Slide up</b> to move them all.
meet-stack = The { $n } slides <b>fill the board</b> with no overlap. Mark each square with its slide’s digit, from 0 to { $last }.
meet-other = Do the same going one right and <b>two down</b>. Each square gets a second digit.
meet-solutions = <b>{ $good } of the { $n }</b> slides are solutions.
meet-combine = Join each cell’s two digits: <m>{ $n } × { $high } + { $low } + 1 = <b>{ $number }</b></m>. A line that meets each slide once holds each digit once.
meet-works = No digit repeats even on a <b>broken diagonal</b>, so all { $all } of them make { $sum }. This works whenever <i>n</i> is odd and 3 does not divide it.
meet-fails = <b>3 divides { $n }</b>, the same 3 that breaks <m>y = 2x</m>. Digits repeat along diagonals, and { $wrong } of the { $all } broken diagonals miss { $sum }.
meet-sums = Shaded: <b>{ $one }</b>. Boxed: <b>{ $other }</b>. Tap any cell.

## Explore

gallery-counts = Solutions: <b>{ $total }</b>. Classes: <b>{ $classes }</b>.
gallery-classes = Each row is a class: one solution, turned and flipped
gallery-left = Those that fit
gallery-methods = What the methods make
gallery-constructed = This size has too many solutions to show them all. Here is the one that <b>“{ $method }”</b> makes.
gallery-too-many = Too many to list.
gallery-published = Published count: <b>{ $count }</b>.
gallery-published-classes = Published count: <b>{ $count }</b>, apart from turns and flips.
gallery-order-three = Squares: <b>{ $total }</b>. Apart from turns and flips: <b>{ $classes }</b>.
class-number = <b>Class { $class }.</b>
class-member = Class { $class }, step { $turn }
class-find = Find a method’s class…
class-of-method = “{ $method }”: class { $class }
class-of-size = Only { $size } members: class { $class }
turns-start = Turning or flipping a solution gives another. Its eight pictures make <b>a class</b>. Step through them below.
turns-start-symmetric =
    { $size ->
        [4] A class is one solution, turned and flipped. This one looks the same after <b>half a turn</b>, so eight moves give only { $size } pictures.
        [2] A class is one solution, turned and flipped. This one looks the same after <b>a quarter turn</b>, so eight moves give only { $size } pictures.
       *[other] No turn or flip changes this one.
    }
turns-new =
    { $kind ->
        [flip] <b>Flip</b> it from left to right: picture { $new } of { $size }.
       *[turn] <b>A quarter turn</b> clockwise: picture { $new } of { $size }.
    }
turns-again =
    { $kind ->
        [flip] A flip, but <b>nothing new</b>: this is the picture of step { $twin } again.
       *[turn] A quarter turn, but <b>nothing new</b>: this is the picture of step { $twin } again.
    }
filter-intro = Each square shows <b>how many solutions</b> have a queen there: from { $least } to { $most }. Tap a square to put a queen on it.
filter-intro-even = A number shows <b>how many solutions</b> have a queen on that square: always { $count } here. Tap a square to put a queen on it.
filter-intro-gaps = A number shows <b>how many solutions</b> have a queen on that square. No solution uses an empty one. Tap a square to put a queen on it.
filter-more = Now only the solutions that <b>keep your queens</b> are counted. Add another queen, or tap one to take it away.
filter-none = <b>No solution</b> has all of these queens. Tap one to take it away.
filter-picked = This is <b>number { $number }</b> of those that fit. Go back a step to change your queens.
filter-left = Solutions that fit: <b>{ $count }</b> of { $total }.
solution-number = Solution { $number }
square-number = Square { $number }
any-property = Any magic square
four-intro = This is <b>square { $number }</b>. Tap a cell to fix its number, and see how many squares still fit.
four-choose = <b>Pick any number</b> for this cell. We keep the squares that have it there, turned or flipped if need be.
four-none = <b>No square fits.</b> Tap a cell to change its number.
four-left = Squares that fit: <b>{ $count }</b> of { $total }, apart from turns and flips.
walk-intro = Change the moves, or <b>tap a cell</b> to start there.
walk-starts =
    { $count ->
        [0] With these moves no start gives a magic square.
       *[other] Rings mark the starts that give a magic square: { $count } in all.
    }
walk-right = Step: right
walk-up = Step: up
walk-break-right = If blocked: right
walk-break-down = If blocked: down
walk-stuck = <b>Stuck:</b> both moves are blocked, so { $number } has no cell.
walk-watch = Watch this walk
walk-sweep = Try every order
presets = Known results…
preset-other-classes = Published: two other slants
preset-odd-even = Published: odd above even
preset-odd-even-mirrored = Published: odd above even, mirrored
exchange-start = Start square
start-in-order = Start: in order
start-odd-even = Start: odd above even
exchange-vertical = Slant that swaps ↕︎
exchange-horizontal = Slant that swaps ↔︎
exchange-intro = Cells with × swap through the centre. Choose which slants swap ↕︎ and ↔︎, or <b>tap a cell with an arrow</b> to move its swap to the mirror side.
exchange-overlap = Now some cells <b>swap twice</b>. To avoid that, take two different slants, numbered { $k } or more.
exchange-before = This is the square <b>before</b> the swaps. In the top left quarter, each kind of swap lies along one slant.
exchange-classes = Slant 0 is the diagonal, slant 1 is one cell right of it, and so on.
borders-intro = Apart from turns, flips and the order along a side, <b>{ $count } borders</b> fit round any core. Pick one, or tap a border cell to change it.
borders-by-hand = Choose a number for the marked cell. Its <b>partner</b> goes opposite by itself, so only the four sides can go wrong.
borders-blanks = Pairs to place: <b>{ $blanks }</b>. Each side must make { $sum }.
borders-all = All { $count } borders
borders-empty = Fill by hand
borders-core = Another core
borders-preset = A published one
border-number = Border { $number }
show-path = Draw the path 1, 2, 3…
show-heat = Heat map
path-intro = Start at the ring, and join 1 to 2 to 3, all the way to { $last }. The <b>path</b> shows how the method moves.
heat-intro = In the <b>heat map</b>, a larger number has a stronger colour. In a magic square, the colours of every line balance.
path-anywhere = The ☰ menu draws this over <b>any square</b>, your own too.
count-intro = Your device is searching for <b>every</b> solution. Try the next size, and the next. How far can it get before you tire of waiting?
huge-intro =
    { $topic ->
        [queens] A formula needs <b>one step for each queen</b>, and so does the check. So the time grows only as fast as <i>n</i>.
       *[magic] A rule needs <b>a step or two for each number</b>, and so does the check. So the time grows only as fast as the number of cells.
    }
huge-intro-search = A search may take <b>very many steps for each queen</b>, so on a large board it is cut off. Compare it with a formula.
huge-instead = Explore can construct it whole, without the steps.
count-running = Counting <b>{ $n } × { $n }</b>…
count-stopped = Stopped at { $n } × { $n }.
count-on = Go on
count-result = { $n } × { $n }. Solutions: <b>{ $total }</b>. Classes: <b>{ $unique }</b>.
count-left = About { $seconds } s left for this size.
count-time =
    { $workers ->
        [one] It took { $millis } ms.
       *[other] It took { $millis } ms on { $workers } cores.
    }
count-chart = ● Solutions counted here. ▲ Search effort: pairs of half boards compared. ○ Published counts. Each line is 1000 times the one below.
count-table = The counts for each <i>n</i>
count-published = Published counts, far beyond this device
count-solutions = Solutions
count-classes = Classes
count-effort = Effort
choose-number = Choose a number
gallery-of-order = See all of order { $n }
method-and-size = Method and size
print-task = This task, with its answer key
layer-quotient = Answer
layer-left = Left over
count-next = Next size

## Expressions

syntax-unknown-word = “{ $value }” is not known here. The letters are { $letters }.
syntax-parity = “{ $value }” is not known here. Write even as <m>x mod 2 = 0</m>, and odd as <m>x mod 2 = 1</m>.
syntax-unknown-sign = The sign “{ $value }” has no meaning here.
syntax-not-a-number = “{ $value }” is not a number.
syntax-too-long = This is too long. It may have { $limit } characters at most.
syntax-too-deep = Brackets may go { $limit } deep at most.
syntax-unopened = This bracket closes, but none is open.
syntax-unclosed = This bracket is never closed.
syntax-missing-sign = A sign such as + or × is missing before { $value }.
syntax-missing-value = A number or a letter is missing here.
syntax-unexpected = “{ $value }” cannot stand here.
syntax-not-a-value = This is a comparison, but a number is needed here.
syntax-no-comparison = A condition compares two things, as in <m>x ≤ n/2</m>.
arithmetic-letter = a letter has no value
arithmetic-zero = it divides by zero
arithmetic-modulo = mod needs whole numbers, and a divisor above 0
arithmetic-power = a power is not a whole number
arithmetic-large = a number grows too large to hold exactly

## A pupil's own rule

own-name = My own rule
own-rule-work-out = For each column, put its <i>x</i> into the rule to get <i>y</i>.
own-rule-wrap = Off the board? Take away or add <i>n</i> until <i>y</i> fits.
own-intro = Each column needs one queen. We follow <b>{ $rule }</b> across the { $n } × { $n } board.
own-intro-pieces = Each column of the { $n } × { $n } board needs one queen. The rule has { $count } pieces, and <b>the first that fits</b> its <i>x</i> applies.
own-place = { $working }, so the queen stands at <b>{ $queen }</b>.
own-below = { $working } is below the board. Add { $drop }, and the queen wraps round to <b>{ $queen }</b>.
slip-own-formula = Put <m>x = { $x }</m> into { $clause }.
slip-own-wrap = Put <m>x = { $x }</m> into { $clause }. That is off the board, so take away or add { $n } until it fits.
own-text = The rule
own-keys = Keys for the rule
own-new-piece = New piece
own-open = Start from…
own-straight = A straight line
own-edit = Edit it as my own rule
own-start = Start: row
own-step = Each step: up
own-tap = Or tap the board: column 1 sets the start, and column 2 the step.
own-read-as = Read as { $rule }
own-last-good = This still shows the last rule that could be followed: { $rule }
own-no-y = Each piece of a rule begins with <m>y =</m>, as in <m>y = 3x</m>.
own-y-on-right = Only <i>x</i> and <i>n</i> can stand here. For a new piece, begin a new line or type “;”.
own-too-many-clauses = A rule may have { $limit } pieces at most.
own-too-heavy = This rule takes too long on so large a board. It can go up to about <m>n = { $limit }</m>.
own-no-value = At <b><m>x = { $x }</m></b> on { $n } × { $n } the rule gives no <i>y</i>: { $cause }.
own-not-whole = At <b><m>x = { $x }</m></b> on { $n } × { $n } the rule gives <m>y =</m> { $value }, which is not a whole number.
own-no-clause = No piece of the rule applies at <b><m>x = { $x }</m></b> on { $n } × { $n }. Add one with no “if”.
own-no-proof =
    { $topic ->
        [queens] The app has a ready argument only for a straight line whose step is a fixed number, such as <m>y = 3x + 1</m>. For this rule, try every size, and then look for the reason yourself.
       *[magic] The app has no ready argument for a walk of your own. Try every order, and then look for the reason yourself.
    }
straight-wrap = The queens follow <b>{ $line }</b>, wrapped. A wrap adds or takes away { $n }, so it never changes what is <b>left over when we divide by { $n }</b>.
straight-plan = Numbers with different remainders cannot be equal.
straight-step = Apart from wraps, { $measure } changes by <b>{ $size }</b> with each column. For a repeat <i>d</i> columns on, <m>{ $size } ×</m> <i>d</i> must be a multiple of { $n }.
straight-coprime = Now { $size } and { $n } <b>share no factor</b>, so <i>d</i> would be { $n } or more. No two columns are so far apart.
straight-shared = But { $size } and { $n } <b>share the factor { $factor }</b>, so <i>d</i> = { $distance } is enough.
straight-lucky = Remainders repeat, but here those values of { $measure } are { $n } apart, and not equal.
straight-dial = { $line }: the remainder of { $measure } by { $n }, from column to column
straight-remainder = Remainder (÷ { $n })
straight-any-size = The same holds at any size. <b>If <i>n</i> shares no factor with { $one }, { $other } or { $last }</b>, then no <i>y</i>, no <m>x + y</m> and no <m>x − y</m> can repeat.
straight-never = With a step of { $slope }, one of the three changes by 0, which is a multiple of every <i>n</i>. So this argument proves the rule at no size above 1.
straight-proved = That <b>proves</b> it for <m>n = { $n }</m>, and for every such size.
straight-not-proved = { $n } shares the factor { $factor } with one of them, so the argument does not apply here.
own-walk-name = My own walk
own-walk-title = Start at row { $row }, column { $column }; step { $right } right, { $up } up; if blocked { $across } right, { $down } down
own-walk-rule-start = Write 1 in the starting cell.
own-walk-rule-step = Make the step. Off an edge? Come in on the far side.
own-walk-rule-break = Cell taken? Make the other move instead.
own-walk-way =
    { $side ->
        [left] { $count } left
        [right] { $count } right
        [up] { $count } up
       *[down] { $count } down
    }
own-walk-intro = Each number goes <b>{ $step }</b> from the last. If that cell is taken, it goes <b>{ $jump }</b> instead.
own-walk-phase = From { $number } on
own-walk-start = The walk starts with <b>1</b> in row { $row }, column { $column }.
own-walk-step = Going { $way } from { $previous } leads to a free cell, so <b>{ $number }</b> goes there.
own-walk-wrap = Going { $way } from { $previous } leads off the square, so <b>{ $number }</b> comes in on the far side.
own-walk-blocked = The step from { $previous } runs into { $blocker }, so <b>{ $number }</b> goes { $way } from { $previous }.
slip-own-start = This walk starts in row { $row }, column { $column }.
slip-own-step = From { $previous }, go { $way }. Off an edge, come in on the far side.
slip-own-break = The step would run into { $blocker }. From { $previous }, go { $way } instead.
own-walk-row = Start: row
own-walk-column = Start: column
own-walk-any-order = At every order <i>n</i> it starts in row { $row }, column { $column }, where m is the middle.
own-walk-form = A walk is three pairs: the start, the step and the move when blocked, as in <m>1, m; 1, 1; 0, 1</m>.
own-walk-not-whole = At order { $n }, { $formula } is not a whole number of cells.

## Conjectures and kept rules

conjecture-divisor = Divide n by
conjecture-tick = It works when <m>n ÷ { $divisor }</m> leaves:
conjecture-leaves = Leaves { $remainder }
conjecture-statement =
    { $count ->
        [0] At which sizes do you think it works? Choose what to divide <i>n</i> by, and <b>tick the remainders</b>. The app then looks for a counterexample.
        [1] Your conjecture: <b>it works when <m>n ÷ { $divisor }</m> leaves { $last }</b>, and at no other size.
       *[other] Your conjecture: <b>it works when <m>n ÷ { $divisor }</m> leaves { $others } or { $last }</b>, and at no other size.
    }
conjecture-looking = No counterexample up to { $last }. Still looking…
conjecture-evidence = No counterexample from { $first } to { $last }. That is <b>evidence, not proof</b>.
conjecture-counterexample =
    { $outcome ->
        [works] <b>Smallest counterexample: { $n }.</b> <m>{ $n } ÷ { $divisor }</m> leaves { $remainder }, yet it works.
       *[fails] <b>Smallest counterexample: { $n }.</b> <m>{ $n } ÷ { $divisor }</m> leaves { $remainder }, yet it does not work.
    }
conjecture-unsettled = No counterexample below { $n }. There the app reached a limit, and had to stop.
conjecture-look = Look at { $size }
cover-intro = The challenge: <b>cover every size from { $first } to { $last }</b>. Keep each rule that works on some, and write another for the gaps.
cover-none-kept = You have kept no rule yet.
cover-missing = Still to cover: { $count } ({ $sizes }).
cover-done = <b>You did it!</b> Every size from { $first } to { $last } is covered. Rules kept: { $count }.
cover-keep = Keep this rule (+{ $count })
cover-drop = Remove rule { $letter }
cover-open = Open a kept rule…
cover-rule = { $letter }: { $rule }
cover-key = A letter names a kept rule that works. The present rule would add those with +. ✕ is not covered.
cover-tile =
    { $outcome ->
        [covered] { $n }: covered by rule { $letter }
        [new] { $n }: the present rule would add it
       *[missing] { $n }: not covered
    }
cover-table = Where each kept rule works, at n = { $sizes }
cover-kept = Kept rules
cover-count = Sizes

## Tables and charts for a report

report = Save or copy for a report
report-table = The table. It pastes into a word processor or a spreadsheet.
save-csv = Save as CSV
values = { $method }, on { $n } × { $n }
list = { $title } ({ $n } × { $n })
report-first-only = The first { $count } of { $total }
report-y-at = y at x = { $x }
report-cell = Row { $row }, column { $column }
report-column = Column { $column }

## Letters, questions and rules

note-letters = Letters were taken as unknowns: each is one number wherever it stands.
label-not-linear = “{ $value }” cannot stand in a cell. Letters may be added, and multiplied or divided by numbers, as in <m>2x + 1</m>, but not by each other.
label-too-many = At most { $limit } cells may hold letters.
label-locked = “{ $value }” is not a number. Letters are part of the task, and can be changed once it is unlocked.
letters-clash = A letter is one number wherever it stands, and <b>no value fits</b> all these cells.
letter-keys = Letters on the keypad
cell-blocked = blocked
block-squares = A tap blocks a square
blocked-list = Blocked squares, such as (3, 6) (6, 3)
bad-blocked = “{ $value }” is not a square. Each needs an <i>x</i> and a <i>y</i> from 1 to { $n }.
operation-sum = Add along the lines
operation-product = Multiply along the lines
allow-repeats = Numbers may repeat
no-diagonals = Rows and columns only
line-product = Product of a line, if the task gives it

## Figures

topic-figure = Figures
figure-triangle = Triangle
figure-large-triangle = Triangle of 9
figure-square-ring = Square ring
figure-pentagon-ring = Pentagon ring
figure-spokes = Spokes
figure-cross = Cross
figure-wheel = Wheel
figure-two-circles = Two circles
figure-three-circles = Three circles
figure-five-star = Five-pointed star
figure-six-star = Six-pointed star
figure-hexagon = Hexagon
figure-board = Figure of { $n } cells
figure-cell =
    { $count ->
        [0] Cell { $cell }, on no line: { $content }
        [1] Cell { $cell }, on line { $lines }: { $content }
       *[other] Cell { $cell }, on lines { $lines }: { $content }
    }
figure-empty = empty
figure-dot = Free place, { $x } across, { $y } down
report-cell-of-figure = Cell { $cell }
chosen-lines =
    { $count ->
        [one] This cell is on one line, which has <b>{ $sums }</b>.
       *[other] This cell is on { $count } lines, which have <b>{ $sums }</b>.
    }
fault-lines = lines that differ
figure-too-few = These figures need at least 5 cells.
figure-not-text = Text cannot say where a figure’s cells are. Paste a link to the figure, or draw it.
figure-many-cells = A figure may have { $limit } cells at most, and this would have { $count }.
figure-many-lines = A figure may have { $limit } lines at most, and this would have { $count }.
figure-no-cell = A figure needs at least one cell.
figure-short-line = Line { $line } has fewer than two cells.
figure-loose-cell = Cell { $cell } is in no line.
figure-no-such-cell = Line { $line } names cell { $cell }, but lines count the cells from 0 to { $last }.
figure-cell-twice = Line { $line } has the same cell twice.
figure-overlap = Cell { $cell } would lie on another.
figure-other-size = The figure has { $count } cells, but the board has { $size }.
bad-figure = “{ $value }” is not a cell or a line of a figure.
figure-rule-add = Add up all the lines.
figure-rule-count = See which cells were taken more than once.
figure-rule-choose = Choose those cells so that the total shares out evenly.
figure-rule-fill = Give each line what it lacks.
figure-phase-add = Add all the lines
figure-phase-choose =
    { $shared ->
        [centre] Choose the centre
        [crossings] Choose the crossings
       *[corners] Choose the corners
    }
figure-phase-fill = Fill in the rest
figure-intro = Put <b>1 to { $n }</b> in the cells, so that all { $lines } lines have the same sum. We will work it out, and not guess.
figure-question = The cells hold <b>1 to { $n }</b>, and all { $lines } lines have the same sum. <b>Which sums are possible?</b>
figure-add-first = Start with line { $line }. The small numbers count <b>how often each cell has been taken</b>.
figure-add-next = Add line { $line }. Where it meets an earlier line, a cell is <b>taken again</b>.
figure-counted =
    { $shared ->
        [centre] Adding all { $lines } lines takes <b>the centre { $times } times</b>, and every other cell once.
        [crossings] Adding both lines takes <b>each crossing twice</b>, and every other cell once.
       *[corners] Adding all { $lines } lines takes <b>each corner twice</b>, and every other cell once.
    }
figure-equation =
    { $shared ->
        [centre] 1 to { $n } add up to { $total }. So the { $lines } lines together make <b>{ $total } + { $extra } × the centre</b>.
        [crossings] 1 to { $n } add up to { $total }. So the { $lines } lines together make <b>{ $total } + the crossings</b>.
       *[corners] 1 to { $n } add up to { $total }. So the { $lines } lines together make <b>{ $total } + the corners</b>.
    }
figure-range =
    { $shared ->
        [centre] The centre is at least <b>{ $least }</b>, and at most <b>{ $most }</b>.
        [crossings] With the smallest numbers the crossings make <b>{ $least }</b>, and with the largest <b>{ $most }</b>.
       *[corners] With the smallest numbers the corners make <b>{ $least }</b>, and with the largest <b>{ $most }</b>.
    }
figure-divides =
    { $shared ->
        [centre] The lines are equal, so their total must divide by { $lines }. The centre can only be one of <b>{ $totals }</b>.
        [crossings] The lines are equal, so their total must divide by { $lines }. The crossings can only make one of <b>{ $totals }</b>.
       *[corners] The lines are equal, so their total must divide by { $lines }. The corners can only make one of <b>{ $totals }</b>.
    }
figure-choose =
    { $shared ->
        [centre] Take <b>{ $chosen }</b> for the centre. Each line must then make <b>{ $working }</b>.
        [crossings] Take <b>{ $chosen }</b> for the crossings. Each line must then make <b>{ $working }</b>.
       *[corners] Take <b>{ $chosen }</b> for the corners. Each line must then make <b>{ $working }</b>.
    }
figure-fill = This line has { $has }. To reach { $sum } it needs <b>{ $placed }</b>.
lesson-overlap = Which sums are possible?
figure-try =
    { $shared ->
        [centre] With { $chosen } in the centre, each line makes <b>{ $working }</b>.
        [crossings] If the crossings make { $chosen }, each line makes <b>{ $working }</b>.
       *[corners] If the corners make { $chosen }, each line makes <b>{ $working }</b>.
    }
figure-no-way = The argument allows { $sum }, but <b>every way of filling the rest fails</b>.
figure-sums = The sums that are left. Choose one to try it.
figure-sum-works = Line sum { $sum }: it can be made
figure-sum-fails = Line sum { $sum }: it cannot be made
ready-boards = Choose a figure
puzzle-on-this = A new puzzle on the figure that is open
puzzle-impossible = No such puzzle could be made from this figure with these numbers.
sketch-new = Draw your own
sketch-change = Change the figure
sketch-tool = What a tap does
tool-cells = Cells
tool-lines = Lines
sketch-cells = Tap a dot to <b>add a cell</b>. Tap a cell to remove it, or drag it to move it.
sketch-lines = Tap the cells of <b>one line</b> in order. Then say whether it is straight or round.
sketch-straight = Straight line
sketch-round = Round line
sketch-done = Done
sketch-ready = Cells: { $cells }. Lines: { $lines }. The figure is ready.
sketch-picked = This line so far: { $cells }.
sketch-too-short = A line needs at least two cells.
sketch-same-line = Line { $line } has these cells already.
sketch-remove-line = Remove line { $line }: { $cells }
sketch-numbers-dropped = There are now more cells than numbers, so the list of numbers was taken off. Undo brings it back.

## Activities

course = Follow the course
course-about =
    { $id ->
        [lo-shu] For ages 9 to 11: the oldest magic square, and how to make larger ones.
        [queens] From four queens placed by hand to a rule of your own.
       *[even-orders] Yang Hui’s lines, and the squares that the Siamese walk cannot make.
    }
course-progress = Pages done: { $done } of { $count }
course-more = Another path
doors = Ways to begin
door-play =
    { $topic ->
        [queens] Place queens yourself
       *[other] Fill one yourself
    }
for-teachers = For teachers
turtle = A turtle with nine groups of dots on its back. Top row: 4, 9, 2. Middle row: 3, 5, 7. Bottom row: 8, 1, 6.
help = Help
help-all = Hints and the solution
help-hints = Hints only
help-none = No help
lacks = Show what a line lacks
keep-work = Keep the pupil’s work
worksheets = Worksheets…
activity-untitled = Untitled activity
activity-title = Title
activity-place = { $page } / { $count }
activity-leave = Leave the activity
activity-score = You did { $own } of { $count } yourself.
page-back = Previous page
page-next = Next page
page-go-on = Go on
page-restart = Start this page again
page-done = <b>This page is done.</b>
page-shown = You were shown this one.
page-outcome = Page { $page }: { $outcome }
answer-nothing = Write a number in the box first.
answer-again = <b>Not quite.</b> Try again.
outcome-alone = alone
outcome-hinted = with hints
outcome-shown = was shown
outcome-open = not done
outcome-wrong = marked done, but wrong
outcome-unchecked = could not be checked
outcome-key = ✓ alone, (✓) with hints, ○ was shown, – not done.
hand-in = Hand in
hand-in-name = To hand it in, write your name
hand-in-link = Send this to your teacher
hand-in-reported = Your results go to the course under the name { $name }. You may close this page.
course-system-failed = The course system did not take your latest result. Check your connection before you go on.
pupil-name = Name
next-pupil = Clear for the next pupil…
next-pupil-warning = This removes the name, the answers, the boards and the progress from this device. Hand in first. A teacher’s drafts stay.
next-pupil-keep = Keep it all
next-pupil-clear = Clear
preview-leave = Back to editing
review-leave = Back to results
review-outcome = { $outcome }. Hints: { $hints }. Misses: { $misses }.
review-answer = Answer: <b>{ $answer }</b>
review-impossible = Answer: <b>it is impossible</b>
studio-about = An activity is a few pages of words, boards and questions. You give it out as one link, and each pupil hands in one link. There is no server and no account.
studio-home = All activities
studio-new = New activity
studio-draft = { $name } (pages: { $count })
studio-delete = Delete this activity
studio-undo = Undo the removal
studio-plans = Lesson plans
studio-change = Change
studio-editor = Edit the activity
studio-add-board = Add to an activity
studio-add-this = Add the board behind
studio-add-page = Add a page of words
studio-how-to-add = For another board, close this, set the board up, and choose ☰, “Add to an activity”. The draft is kept in this browser.
studio-puzzles = Add a set of new puzzles
studio-add-puzzles = Add them
studio-page = Page { $page }
studio-text = What the pupil reads
studio-up = Move up
studio-down = Move down
studio-remove = Remove this page
studio-preview = Preview as a pupil
studio-preview-page = Preview this page
studio-give-out = Give it out
studio-results = Collect results
question = Question
question-kind =
    { $kind ->
        [number] Answered with a number
        [choice] Answered by a choice
       *[none] None
    }
question-answer = The right number
question-choices = The choices, one on each line
question-right = The right choice
give-out-link = Link for the pupils
give-out-long = This link is so long that some chats will cut it. Send the file instead.
give-out-no-qr = This activity is too long for a QR code. Send its link, or the file.
give-out-print = Lay it out on paper, with its key
no-server-warning = There is no server, so a determined pupil can forge the counts of help, or read an answer out of the link.
save-activity = Save the activity as a file
save-activity-app = Save one file that works offline
save-scorm = Save for a course system (SCORM 1.2)
save-hand-in = Or save it as a file
scorm-needs-app = A SCORM package holds the whole app, and zongheng.html could not be loaded from beside the script.
file-refused = { $name }: { $cause }
results-paste = Paste the pupils’ links here, a whole chat at once, or drop their files
results-add = Add
results-files = Open files…
results-clear = Start a new table
results-checking = Checking the answers…
results-none = That text holds nothing that a pupil has handed in.
results-whose = This browser does not know the activity that these are for. Paste its link too, or open its file.
results-unreadable = Line { $line }: { $cause }
results-other = { $name } handed in another activity, or another version of this one.
results-same = { $name } handed in the same work twice. It is listed once.
results-again = { $name } handed in again. Each hand-in has a row.
results-too-many = A table takes { $limit } results. The rest were left out.
results-more-problems = And { $count } more.
results-nth = hand-in { $count }
results-hand-in = Hand-in
results-score = Score
results-column =
    { $part ->
        [hints] { $page }: hints
        [misses] { $page }: misses
       *[outcome] Page { $page }
    }
results-key = ✕ marked done, but wrong. The small numbers are hints · misses. Tap a cell to see that page.
results-rows = { $first } to { $last } of { $count }
results-earlier = Earlier pupils
results-later = Later pupils
results-not-kept = The table is not stored: save it before you close the page.
packed-damaged = The link is damaged. It may have been cut short.
packed-newer = The link was made by a newer version of Zongheng.
activity-unknown = “{ $value }” is not an activity.
activity-not-json = The activity’s file is broken at line { $line }, character { $column }.
activity-other-file = That file is not an activity.
activity-newer = The activity has format { $value }, which needs a newer version of Zongheng.
activity-bad-field = “{ $field }” is missing, or is of the wrong kind.
activity-on-page = Page { $page }: { $cause }
activity-no-pages = The activity has no pages.
activity-many-pages = An activity may have { $limit } pages at most.
activity-long-text = A page may have { $limit } characters of text at most.
activity-empty-page = It has neither words nor a board.
activity-no-board = Its link names no board.
activity-no-answer = The question has no right answer yet.
activity-choices = A question needs 2 to { $most } choices, each of up to { $limit } characters.
activity-no-such-choice = The right answer is none of the choices.
sheet-own-words = { $text }
sheet-choice = ☐ { $choice }
sheet-answer-line = Answer: ____________
