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
any-size = Try on any size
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
strachey-choose = Here <m>k = { $k }</m>. Choose the first <b>{ $k }</b> cells in each row of A, one further in for the middle row, and <m>k − 1 = <b>{ $right }</b></m> at the end of each row of C.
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
slip-partner = <b>Those two are not a pair.</b>
slip-letter = <b>Not that letter.</b>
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
complement = Complement
scale = Add or multiply…
set-task = Set the numbers and the sum…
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
numbers-usual = 1 to { $count }, if the givens fit
numbers-any = Any different numbers
numbers-consecutive = { $count } consecutive numbers
numbers-listed = The numbers listed below
numbers-list = List, such as −18, −16, …, −2
line-sum = Line sum, if the task gives it
multiply-by = Multiply every cell by
then-add = Then add
task-queens = Place <b>{ $n } queens</b> so that none attacks another. Tap to place or remove one, or drag it.
task-finish-queens = The queens that are given stay. Add more until <b>{ $n } queens</b> stand and none attacks another.
task-mend-queens = <b>Find the mistake.</b> Move one queen so that none of the { $n } attacks another.
task-normal = Use each of <b>1 to { $count }</b> once, so that every row, column and diagonal has the same sum.
task-any = Use <b>any different numbers</b>, so that every row, column and diagonal has the same sum.
task-listed = Can you make a magic square from <b>{ $numbers }</b>?
task-tray = Can you make a magic square from the numbers in the tray?
task-consecutive = Make a magic square from <b>{ $count } consecutive numbers</b>.
task-sum = Every line must add up to <b>{ $sum }</b>.
task-mend-square = <b>Find the mistake.</b> This square was meant to be magic. The sums will help you put it right.
well-done = <b>Well done!</b> That is a solution.
play-magic = <b>This is a magic square.</b> Turn it, or add to every cell, and see whether it stays magic.
play-clash = <b>{ $one }</b> and <b>{ $other }</b> attack each other: both have <b>{ $fact }</b>.
queens-placed = { $count } of { $n } queens placed, with no clash.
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
verdict-repeats = <b>Magic, with repeats:</b> every line is { $sum }, but a number comes twice.
verdict-semi-magic = <b>Semi-magic:</b> rows and columns are { $sum }, but a diagonal is not.
verdict-uneven = <b>Not magic:</b> the rows and columns have different sums.
verdict-other-task = Magic, with sum { $sum }, but <b>not what the task asks for</b>.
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
sum-given = The line sum is { $sum }.
sum-from-total = The line sum is <m>{ $total } ÷ { $n } = { $sum }</m>.
sum-from-line = A full line shows that the line sum is { $sum }.
sum-from-centre = The line sum is <m>3 × { $centre } = { $sum }</m>.
hint-last-cell = The shaded line has { $has } and one cell left, so that cell is <b>{ $number }</b>.
hint-centre = At order 3 that is three times the centre, so the centre is <b>{ $number }</b>.
hint-crossing = Two lines share an empty cell, so their other cells weigh the same. One has { $one } and the other { $other }, so it lacks <b>{ $number }</b>.
hint-halfway-centre = At order 3 the centre is halfway between any two opposite cells, so the ringed cell is <b>{ $number }</b>.
hint-halfway-corner = At order 3 a corner is halfway between the two side cells far from it, so the ringed cell is <b>{ $number }</b>.
hint-only-fit = Try each number that is left in the ringed cell. Only <b>{ $number }</b> lets the shaded cells be finished.
hint-largest = A corner is halfway between two other cells, so the largest number, <b>{ $number }</b>, must be on a side. Any side will do.
hint-only-pair = The top row lacks { $lack }, and only <b>{ $low }</b> and <b>{ $high }</b> make that. Either way round will do: it only mirrors the square.
hint-repeated = { $number } is used too often.
hint-foreign = { $number } is not one of this task’s numbers.
hint-total = The numbers add up to { $total }, so each line would be { $share }, and that cannot be met.
hint-line-wrong = The shaded line adds up to { $number }, not { $sum }.
hint-line-needs = To reach { $sum }, the shaded line needs { $number }, and no { $number } is left.
hint-centre-impossible = With line sum { $sum } the centre must be { $number }, and it cannot be.
hint-mend-number = The shaded row and column are both off by { $off }. They cross at { $wrong }, which should be <b>{ $number }</b>.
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
transpose = Swap x and y
flip = Flip top and bottom
file-unread = The file could not be opened.
too-long = That is too long. The limit for text or a file is 2 MB.
inexact = These numbers are too long to work with exactly. A cell takes 15 digits, and the fractions need a common denominator.
not-a-number = “{ $value }” is not a number. Write one like 7, −3, 2.5 or 3/4.
too-many-digits = “{ $value }” is too long. The limit is { $limit } digits above and below the fraction bar.
uneven-run = The numbers before “…” do not reach { $last } in equal steps.
wrong-count = The list has { $count } numbers, but the square has { $cells } cells.
consecutive-needs-sum = Consecutive numbers need a line sum, which settles where they start.
bad-board = The board in this link cannot be read at “{ $value }”.
read-nothing = No board was found in this text.
read-ragged =
    { $count ->
        [one] Line { $line }: row { $row } has one cell where the others have { $width }.
       *[other] Line { $line }: row { $row } has { $count } cells where the others have { $width }.
    }
read-not-square = From line { $line }: { $rows } rows of { $width } cells are not a square.
read-list-length = From line { $line }: { $count } cells do not fill a square.
read-borders-lost = From line { $line }: the borders between the cells are lost, so the digits have run together. Put spaces between the numbers.
read-elided = Line { $line }: cells are missing, left out with “…”. Print the whole board and copy it again.
read-bad-cell = Line { $line }: “{ $value }” is not a number or a sign for an empty cell.
read-comma = Line { $line }: “{ $value }” could hold thousands or decimals. Write it with no mark for thousands.
read-other-piece = Line { $line }: “{ $value }” is a chess piece other than a queen.
read-which-sign = Line { $line }: it is not clear whether “{ $value }” is a queen. Write Q for each queen.
read-not-queens = From line { $line }: these numbers are not queens. Give one y for each column, or pairs (x, y).
read-off-board = Line { $line }: ({ $x }, { $y }) is not on a board of { $n } × { $n }.
read-same-square = Line { $line }: ({ $x }, { $y }) is given twice.
note-prose = Words were left out, first on line { $line }.
note-joined = The blocks of columns were joined side by side.
note-first-board = There are several boards, and the first was taken.
note-padding = Empty rows or columns at the edges were left out.
note-short-rows = Short rows were taken to end in empty cells.
note-size-line = Line { $line } was taken as the size.
note-labels = Labels of rows or columns were left out.
note-run-together = Each character was taken as one cell.
note-folded = The list was read row by row, { $n } cells to a row.
note-sums = The sums at the ends of the lines were left out.
note-decimal-comma = Commas inside numbers were taken as decimal points.
note-powers = Powers were worked out.
note-zeros = Zeros were taken as empty.
note-blank = “{ $value }” was taken as an empty cell.
note-queen-sign = “{ $value }” was taken as a queen.
note-chess = These were read as chess squares on a board of { $n } × { $n }.
note-pairs = The pairs were read as (x, y) on a board of { $n } × { $n }, with y counted from the bottom.
note-list = The list was read as y for x = 1, 2, …, with y counted from the bottom.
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
code-iframe = As a frame, for course systems
code-element = As an element, for your own page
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
save-failed = That could not be saved. Check the connection, or open the app in a tab of its own.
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
sheet-name = Name
sheet-date = Date
strip-heading = { $method }, { $n } × { $n }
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
worker-failed = The background search stopped, so it now runs in the page, more slowly. Nothing is lost.

## Counting and huge boards

too-large-to-count = That is too large to count. The limit is { $limit } queens.
huge-working =
    { $stage ->
        [construct] Constructing…
        [verify] Checking every line…
       *[save] Writing the file…
    }
huge-built =
    { $topic ->
        [queens] The formula placed <b>{ $count }</b> queens, and the check was done, in { $millis } ms.
       *[magic] The rule wrote <b>{ $count }</b> numbers, and the check was done, in { $millis } ms.
    }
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
