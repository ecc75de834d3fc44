## Clauses that follow “On this board”

full-stop = { $clause }.
two-clauses = { $one }; { $other }
line-in-clause =
    { $line ->
        [row] row { $index }
        [column] column { $index }
        [falling] the ↘︎ diagonal
       *[rising] the ↗︎ diagonal
    }
line-makes = { $line } makes { $working }
tap-for-partner = Tap another number to see its partner.
proof-magic = So every row, column and diagonal has the same sum, and no number is repeated. <b>The square is magic whenever <m>n</m> = { $orders }.</b>

## The line sum

sum-pairs = A square of order <m>n</m> holds 1 to <m>n²</m>. Pair the first with the last, the second with the last but one… <b>Every pair makes { $pair }.</b>
no-partner = { $number } is in the middle and has no partner. It is half of { $pair }
sum-total = So on average each number is half of a pair. All <m>n²</m> numbers together make <b>{ $total }</b>.
sum-share = In a magic square the <m>n</m> rows share that total equally, so each makes <b>{ $sum }</b>. The columns and diagonals must match them.

## Order 2

two-try = There are only <b>{ $count }</b> ways to arrange 1, 2, 3 and 4. Is any of them magic? <b>Press +</b> to see the next.
two-lines = Now take any four numbers. In a magic square the top row equals the left column: <b><m>a + b = a + c</m></b>.
two-same = Take <m>a</m> off both sides: <m>b − c</m> = <b>{ $difference }</b>. But the numbers must all be different, so no square of order 2 is magic.

## The centre of order 3

centre-row = Every line has the same sum. Call it <m>s</m>. Start with the middle row: a cell gets <b>a dot each time</b> that it is counted.
centre-column = Add the middle column. It covers two new cells, and <b>the centre again</b>. So far we have { $total }.
centre-falling = Add one diagonal: two corners, and the centre again.
centre-rising = Add the other diagonal. Now every cell has been counted, and the lines together make <b>{ $total }</b>.
centre-count = Those lines hold every number once, and the centre <b>{ $extra } more times</b>. Every number once is just the three rows, which make { $all }.
centre-equation = <m>{ $all } + { $extra } × centre = { $total }</m>
centre-answer = So three centres make { $rest }. <b>The centre is { $centre }</b>, whichever nine numbers we use.

## Every order

orders-intro = Does every order <m>n</m> have a magic square? Divide <m>n</m> by 4, and call the answer <m>k</m>. The remainder is at least 0 and at most <b>{ $greatest }</b>.
orders-odd = An <b>odd</b> order is { $first } or { $orders }. “{ $method }” works on all of them.
orders-doubly-even = An order with <b>no remainder</b> is { $orders }. “{ $method }” works on all of them.
orders-singly-even = That leaves <b>the other even orders</b>, { $orders }. “{ $method }” works on all of them from 6 on.
orders-all = There is no other remainder, and each of the three methods has its own proof. So <b>every order from 3 on has a magic square</b>.

## The Siamese walk and Yang Hui’s method

layers-split = Take 1 off a number and divide by <m>n</m>: the answer is <m>a</m>, with <m>b</m> left over. So the number is <m>n × a + b + 1</m>, where <m>a</m> and <m>b</m> run from 0 to { $greatest }. That splits the square into <b>two layers</b>.
layers-step =
    { $method ->
        [siamese] When <m>b</m> grows by 1, we <b>step</b> one up and one right, wrapping at the edges. So the numbers with the same <m>a</m> fill one slant, which meets every row and column once.
       *[other] When <m>b</m> grows by 1, we <b>step</b> one down and one right. Sliding a number <m>n</m> cells is the same as wrapping at the edge. So the numbers with the same <m>a</m> fill one slant, which meets every row and column once.
    }
layers-alike = { $numbers } have <m>{ $letter } = { $digit }</m>
layers-siamese-jump = A full slant ends one down and one left of its start, and then the walk goes one down. So when <m>a</m> grows by 1 and <m>b</m> stays, we <b>jump</b> { $down } down and 1 left.
layers-yang-hui-jump = When <m>a</m> grows by 1 and <m>b</m> stays, the number grows by { $growth }. It lies in the next slant of the diamond, so we <b>jump</b> one down and one left.
layers-filled =
    { $method ->
        [siamese] <b>Each number once.</b> Going one down leads to the very next slant, which is still empty. So the <m>n</m> slants fill the board, and each number from 1 to { $last } gets a cell of its own.
       *[other] <b>Each number once.</b> A jump moves two slants along. As <m>n</m> is odd, the jumps reach every second slant, and then those between. So each number from 1 to { $last } gets a cell of its own.
    }
layers-starts = the slants start at { $starts }, and fill { $last } cells
layers-rows =
    { $method ->
        [siamese] <b>Rows and columns.</b> The jumps reach every column. As <m>n</m> is odd, they reach every second row, and then those between. So a row or column holds each <m>a</m> once and each <m>b</m> once, and makes { $layer } in each layer.
       *[other] <b>Rows and columns.</b> Like the steps, the jumps reach every row and column once. So a row or column holds each <m>a</m> once and each <m>b</m> once, and makes { $layer } in each layer.
    }
layers-line = { $line } makes { $high } and { $low }
layers-centre = Write <m>n = 2k + 1</m>. From the number 1, <m>k</m> jumps lead to a corner, and <m>k</m> steps from there to <b>the centre</b>. So the centre has <m>a = b = k</m>, and holds { $middle }.
layers-way = <m>k = { $k }</m>, and the way leads from 1 to { $corner } to { $middle }
layers-diagonals = <b>Diagonals.</b> The same moves forwards and backwards from the centre lead to opposite cells, so in each layer two opposite cells make { $pair }. A diagonal is <m>k</m> such pairs and the centre: { $layer }, the same as a row.
layers-magic = Put the layers back together. Every line makes { $total } = { $sum }, so <b>the square is magic at every odd order</b>.
layers-half = <b>Rows.</b> As <m>n</m> is even, jumps of 2 rows never reach the rows between. The numbers with the same <m>b</m> stand in only { $reached } rows, two in each.
layers-reached = { $numbers } stand in { $reached } rows
layers-breaks = <b>Here it breaks:</b> half of the rows are missed.
layers-lopsided = The walk starts in the top row with <m>b = 0</m>, and each step moves one row. So the top row holds <b>each even <m>b</m> twice</b>, and the second row <b>each odd <m>b</m> twice</b>. Both hold each <m>a</m> once.
layers-unequal = Each odd <m>b</m> is 1 more than an even one, so the second row makes { $excess } more than the top row. <b>The walk fails at every even order.</b>

## The diagonal methods and pair exchange

swaps-partners = Write 1 to <m>n²</m> in order. We shall only swap them, so <b>each number is used once</b>. Cells that are opposite through the centre hold <b>partners</b>, which make { $pair }.
swaps-diagonals = <b>Diagonals.</b> The <m>n</m> numbers of a diagonal are partners two by two, so it already makes the line sum, { $sum }. Swapping partners does not change that.
swaps-rows = <b>Rows.</b> A row and its mirror row hold each other’s partners, so both are right once they are equal. They differ by the same gap in all <m>n</m> columns. A swap straight up and down closes two gaps, so they need { $swaps } swaps.
swaps-columns = <b>Columns.</b> A column and its mirror column differ by the same gap in all <m>n</m> rows. So they need just as many swaps, straight across.
swaps-needed = { $line } and its mirror differ by { $difference }, the gap is { $gap }, and { $working }
swaps-fours = The cells that swap through the centre come <b>in fours</b>, as mirror images. Their row gets the same two numbers as from two straight swaps, and so does their column. So each such cell counts as a swap for both.
swaps-traded = { $line } gives { $a } and { $b }, and gets { $c } and { $d }
swaps-blocks =
    { $method ->
        [diagonal-swap] Let <m>n = 4k</m>. A row or column crosses <m>k</m> blocks of 4 × 4, and in each block two of its cells are on a diagonal. So it gets { $swaps } swaps: <b>just what it needs</b>.
       *[other] Let <m>n = 4k</m>. A row or column crosses <m>k</m> blocks of 4 × 4, and in each block two of its cells are off the diagonals. So it gets { $swaps } swaps: <b>just what it needs</b>.
    }
swaps-counted = { $swaps } cells swap in { $line }
swaps-centre = Let <m>n = 4k + 2</m>. Split the top left quarter into slants, starting with its diagonal. Each slant meets each row and column of the quarter once. The first <m>k</m> slants and their mirror images swap through the centre, so every row and column gets { $swaps } swaps.
swaps-top-bottom = The next slant swaps from top to bottom. Now each row’s swaps come to { $swaps }: <b>just what it needs</b>. These numbers stay in their columns.
swaps-left-right = One more slant swaps from left to right. That <b>settles each column</b>, and leaves the rows alone. Only the first slant lies on a diagonal, so the diagonals stay right.

## Strachey’s method

quarters-raised = Let <m>n = 4k + 2</m> and <m>m = n/2</m>, which is odd. Each quarter holds the Siamese square of order <m>m</m>, raised as in the table. So <b>each number</b> from 1 to { $last } is used once, and swaps keep it so.
quarters-letters = <m>k = { $k }</m>, <m>m = { $m }</m> and <m>m² = { $unit }</m>
quarters-units = Every line is two lines of that Siamese square, and cells that swap have the same Siamese number. So only the raises can differ. Count them in <b>units</b> of <m>m²</m>: A has 0 in each cell, B 1, C 2 and D 3.
quarters-line = { $line } has { $working } units
quarters-columns = <b>Columns.</b> A column has <m>m</m> cells each of A and D, or of C and B. Either way that is { $units } units, and no swap leaves its column. The other lines need as many.
quarters-rows = <b>Rows.</b> A top row, through A and C, has only { $top } units. A bottom row, through D and B, has { $bottom }.
quarters-left = On the left, each top row swaps { $swaps } cells of A for cells of D. It gains { $gain } units.
quarters-right = On the right, it swaps { $swaps } cells of C for cells of B. In all it has now gained { $gain } units, <b>just what it lacked</b>. The bottom row has lost as many.
quarters-falling = <b>The ↘︎ diagonal</b> starts with { $start } units. The middle row’s swaps are moved along to take in A’s centre, so { $left } of its cells turn from A to D. Another { $right } turn from B to C. It gains { $gain }, and has { $units }.
quarters-rising = <b>The ↗︎ diagonal</b>, through D and C, starts with { $start } units. Just as many of its cells turn the other way, so it loses as much, and has { $units } too.

## The LUX method

lux-proof-split = Let <m>n = 4k + 2</m> and <m>m = 2k + 1</m>. The walk visits each of the <m>m²</m> blocks once, and writes the next four numbers there. So <b>each number</b> from 1 to { $last } is used once. It has a <b>block</b>, and a <b>place</b> from 1 to 4.
lux-proof-blocks = The blocks form the Siamese square of order <m>m</m>, which is magic, and every line has two cells in each block that it crosses. So <b>only the places</b> can make two lines differ. The table adds up two places of each letter.
lux-proof-block-row = <m>k = { $k }</m>, and a row of blocks makes { $working }
lux-proof-rows = <b>Rows.</b> In every block, a row has the places 1 and 4, or 2 and 3. It crosses <m>m</m> blocks, so its places make { $places }.
lux-proof-column-letters = <b>Columns.</b> The U that moves stays in its column. So every column crosses { $ls } blocks of L, one of U, and the remaining { $xs } of X.
lux-proof-diagonal-letters = <b>Diagonals.</b> A diagonal meets each row of blocks once, but at the centre it finds the moved U in place of an L. So it crosses { $ls } blocks of L, two of U and { $xs } of X.
lux-proof-crosses = { $line } crosses { $ls } L, { $us } U and { $xs } X
lux-proof-total =
    { $kind ->
        [left] Down the left of those blocks, L gives { $ls } in all, U gives { $us } and X gives { $xs }. That makes { $places }, the same as a row.
        [right] Down the right, L gives { $ls }, U gives { $us } and X gives { $xs }. That makes { $places } too.
        [falling] On the ↘︎ diagonal, L gives { $ls }, U gives { $us } and X gives { $xs }. That makes { $places }.
       *[rising] On the ↗︎ diagonal, L gives { $ls }, U gives { $us } and X gives { $xs }. That makes { $places } once more.
    }
lux-proof-checked = <b>Magic!</b> Every line of this square has the same sum.

## The bordered and concentric methods

border-proof-core =
    { $method ->
        [bordered] Let <m>n = 4k + 2</m>. The <b>core</b> has order <m>4k</m>, so a diagonal method makes it magic. Add { $raise } to each of its numbers. It now holds { $first } to { $last }.
       *[other] Suppose that we have a magic square of order <m>n − 2</m>, the <b>core</b>. Add { $raise } to each of its numbers. It now holds { $first } to { $last }.
    }
border-proof-core-holds = the core has order { $order }, and holds { $first } to { $last }
border-proof-partners = That leaves each small number <m>v</m> and its large partner <m>v′</m>, a <b>pair</b> that makes { $pair }. The table lists the top (↑) and the left (←), with their corners. Every pair is there, and its numbers face each other. So each number is used once.
border-proof-tap = Tap another cell of the border.
border-proof-crossing = The core’s numbers average half a pair, so each of its lines makes { $inner }. The pair at the ends brings that to { $sum }. This settles <b>both diagonals</b>, and all rows and columns but the four sides.
border-proof-odd-top = <b>Top.</b> Here <m>n = 2k + 1</m>. Match <m>2k + 2</m> with <m>1′</m>, and so on. Each of these <m>k</m> couples is { $over } more than a pair. With the corner <m>k + 1</m>, the top makes <m>k</m> pairs and { $rest } more.
border-proof-odd-left = <b>Left.</b> Match <m>k + 1</m> with <m>(3k + 1)′</m>, and so on. Each of these <m>k</m> couples is { $under } less than a pair. With <m>(2k + 1)′</m>, the left makes <m>k + 1</m> pairs less { $rest }.
border-proof-half = A pair is <m>(2k + 1)² + 1</m> = { $pair }. So what the top has over, and the left has under, is <b>exactly half a pair</b>.
border-proof-fours = Here <m>n</m> = { $orders }. In the table, <m>j</m> takes { $values } values: { $first }, { $second } and so on. Each gives a side four numbers. The two small ones add up to just what the two partners lack, so the four make exactly { $pairs } pairs.
border-proof-even-top = <b>Top.</b> The other numbers balance in the same way, because { $balance }. They make exactly { $pairs } pairs.
border-proof-even-left = <b>Left.</b> Here { $balance }, so these make just as many pairs.
border-proof-part =
    { $count ->
        [0] the sides are full without any <m>j</m>
       *[other] { $line } has { $working }, and a pair is { $pair }
    }
border-proof-far-sides = So the top and the left each make { $pairs } pairs, like the lines through the core. <b>The bottom</b> holds the top’s partners, so the two make <m>n</m> pairs, and it gets the other half. So does <b>the right</b>.
border-proof-onwards = It can be the next core. From the squares of orders 3 and 4, the three cases reach every larger order, ring by ring.

## Queens in a square

meet-one = Let <m>n</m> be odd. Put each queen one right and two up from the last, wrapping at the top. Press + beside <b>Slide up</b> to move them all.
meet-solutions = { $good } of the { $n } slides are solutions
meet-stack = Each queen slides through her whole column, so the slides <b>fill the board</b> with no overlap. Mark each cell with its slide’s digit <m>a</m>, from 0 to { $greatest }.
meet-other = Do the same going one right and <b>two down</b>. Each cell gets a second digit, <m>b</m>.
meet-changes = The digits go round like a clock, and the table shows how a move changes them: ↗︎ changes <m>b</m> by { $change }. A change that <b>shares no factor with <m>n</m></b> takes <m>n</m> moves to come back, so it visits every digit once.
meet-rising = along the ↗︎ diagonal, <m>b</m> is { $digits }
meet-combine = Write <m>n × a + b + 1</m> in each cell. One right and two up keeps <m>a</m>, and adds { $change } to <m>b</m>. That shares no factor with an odd <m>n</m>, so each <m>a</m> meets each <m>b</m> once: <b>each number is used once</b>.
meet-rows = <b>Rows and columns.</b> Changes of 1 and 2 share no factor with <m>n</m> either. So a row or column holds each <m>a</m> once and each <m>b</m> once, and makes { $sum }.
meet-works = <b>Diagonals.</b> 3 does not divide <m>n</m>, so no digit repeats on a diagonal either, even a broken one. So every slide is a solution for queens, and <b>the square is pandiagonal</b>.
meet-fails = <b>Diagonals.</b> 3 divides <m>n</m>, so a ↗︎ diagonal holds each <m>a</m>, but only { $reached } different <m>b</m>. On the diagonal above it each <m>b</m> is 1 more, so <b>the sums are not all equal</b>. The same 3 breaks <m>y = 2x</m>.
meet-sums = the shaded cells make { $one }, and the boxed cells { $other }
meet-checked =
    { $wrong ->
        [0] All { $all } diagonals are right, broken ones included. Tap any cell.
       *[other] { $wrong } of the { $all } diagonals are off, broken ones included. Tap any cell.
    }

## Figures

overlap-question =
    { $family ->
        [spokes] There are { $lines } lines and <m>n = 2k + 1</m> cells, and each line makes the same sum <m>s</m>. <b>Which sums are possible?</b> The cells hold 1 to <m>n</m>, which add up to { $total }.
       *[other] Each of the { $lines } lines makes the same sum <m>s</m>. <b>Which sums are possible?</b> The cells hold 1 to <m>n</m>, which add up to { $total }.
    }
overlap-numbers = 1 to { $n } add up to { $total }
overlap-counted =
    { $shared ->
        [centre] Add up all the lines. The centre is <b>shared</b>, so it is counted { $times } times. Every other cell is counted once.
        [crossings] Add up both lines. The crossings are <b>shared</b>, so each is counted { $times } times. Every other cell is counted once.
       *[corners] Add up all the lines. The corners are <b>shared</b>, so each is counted { $times } times. Every other cell is counted once.
    }
overlap-times = the lines count { $counts } numbers, but there are only { $n } cells
overlap-equation =
    { $shared ->
        [centre] Call the centre <m>c</m>. The lines hold every number once, and the centre’s extra counts: <b>{ $equation }</b>.
       *[other] Call the total of the shared cells <m>c</m>. The lines hold every number once, and the shared ones once more: <b>{ $equation }</b>.
    }
overlap-range =
    { $shared ->
        [centre] The centre is one of the numbers, so <m>c</m> is at least { $least } and at most { $most }.
       *[other] With the smallest numbers in the shared cells, <m>c</m> is { $least }. With the largest, it is { $most }.
    }
overlap-bounds = <m>{ $least } ≤ c ≤ { $most }</m>
overlap-divides = The sum <m>s</m> is a whole number, so { $total } must be <b>a multiple of { $lines }</b>.
overlap-totals = <m>c</m> can only be { $totals }
overlap-try = Each such <m>c</m> gives one sum <m>s</m>, and <b>no other sum is possible</b>. Counting does not promise that the other cells can be filled, so we try each one.
overlap-tried = with <m>c = { $total }</m>, each line makes { $working }
plain-pairs = The square holds 1 to { $last }. Pair the first with the last, the second with the last but one… <b>Every pair makes { $pair }.</b>
plain-total = So on average each number is half of { $pair }. All { $last } of them make <m>{ $last } × { $pair } ÷ 2 = <b>{ $total }</b></m>.
plain-share = However we arrange them, the { $n } rows share that total. If they are all equal, each gets <m>{ $total } ÷ { $n } = <b>{ $sum }</b></m>.
plain-centre-row = Every line makes { $sum }. Start with the middle row: a cell gets <b>a dot each time</b> that it is counted.
plain-centre-answer = <m>{ $total } − { $all } = { $rest }</m> is { $extra } centres. So the centre is <m>{ $rest } ÷ { $extra } = <b>{ $centre }</b></m>.
