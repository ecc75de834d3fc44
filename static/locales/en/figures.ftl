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
figure-intro =
    { $lines ->
        [2] Put <b>{ $numbers }</b> in the cells, so that both lines have the same sum. We will work it out, and not guess.
       *[other] Put <b>{ $numbers }</b> in the cells, so that all { $lines } lines have the same sum. We will work it out, and not guess.
    }
figure-add-first = Start with line { $line }. The small numbers count <b>how often each cell has been taken</b>.
figure-add-next = Add line { $line }. Where it meets an earlier line, a cell is <b>taken again</b>.
figure-counted =
    { $shared ->
        [centre] Adding the { $lines } lines takes <b>the centre { $times } times</b>, and every other cell once.
        [crossings] Adding both lines takes <b>each crossing twice</b>, and every other cell once.
       *[corners] Adding all { $lines } lines takes <b>each corner twice</b>, and every other cell once.
    }
figure-equation =
    { $shared ->
        [centre] { $numbers } add up to { $total }. So the { $lines } lines together make <b>{ $total } + { $extra } × the centre</b>.
        [crossings] { $numbers } add up to { $total }. So the { $lines } lines together make <b>{ $total } + the crossings</b>.
       *[corners] { $numbers } add up to { $total }. So the { $lines } lines together make <b>{ $total } + the corners</b>.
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
figure-fill = Line { $line } has { $has }. To reach { $sum } it needs <b>{ $placed }</b>.
lesson-overlap = Which sums are possible?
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
sketch-size = While you draw, the size is the number of cells. Add or remove cells on the board to change it.
sketch-same-line = Line { $line } has these cells already.
sketch-remove-line = Remove line { $line }: { $cells }
sketch-numbers-dropped = There are now more cells than numbers, so the list of numbers was taken off. Undo brings it back.
