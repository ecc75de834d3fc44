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

## Why and Explore

view-why = Why it works
view-explore = Explore
lesson = Lesson
details = Diagrams and controls
less = One less
more = One more
next-lesson = Next: { $lesson }
lesson-resized = “{ $lesson }” does not take size { $was }, so it shows size { $n }.
see-why = See why
try-every-size = Try every size
open-in-play = Open on the puzzle board
as-usual = The usual way
working = { $working }
one-and-other = { $one } and { $other }
one-then-other = { $one }, { $other }
tap-another = Tap another number to split it.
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
sweep-unsettled = We ran “{ $method }” on sizes { $first } to { $last }. The app could not finish them all, and found none that works. Tap a size to see why.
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
proof-no-repeat = No { $measure } repeats.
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

arrangement = Arrangement
two-none = <b>Order 2 has no magic square.</b>
centre-always = With 1 to 9, the centre is always <b>{ $centre }</b>.
orders-by-four = The orders, four to a row. Tap one.
layer-high = The first digits, <i>a</i>
layer-low = The second digits, <i>b</i>
ledger = How far each line is over (+) or under (−) { $sum }
ledger-start = Before swapping
ledger-now = <b>Now</b>
lux-blocks = Which block
lux-places = Which place in it
meet-digit = Slide up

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
count-largest = The app counts boards up to <b>{ $n } × { $n }</b>, and no larger.
count-up-to = Count up to { $n } × { $n }
huge-intro =
    { $topic ->
        [queens] A formula needs <b>one step for each queen</b>, and so does the check. So the time grows only as fast as <i>n</i>.
       *[magic] A rule needs <b>a step or two for each number</b>, and so does the check. So the time grows only as fast as the number of cells.
    }
huge-intro-search = A search may take <b>very many steps for each queen</b>, so on a large board it is cut off. Compare it with a formula.
huge-instead = Explore can construct it whole, without the steps.
count-running = Counting <b>{ $n } × { $n }</b>…
count-stopped = Stopped at { $n } × { $n }.
count-waiting = You stopped the count up to { $n } × { $n }.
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
layer-quotient = Answer, <i>a</i>
layer-left = Left over, <i>b</i>
count-next = Next size
