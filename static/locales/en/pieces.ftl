rows-too-large = A board that is not square can be at most { $limit } × { $limit }.
rows-cut-off = A height of { $rows } would cut off something that is on the board.
bad-blocked-oblong = “{ $value }” is not a square. Each needs an <i>x</i> from 1 to { $n } and a <i>y</i> from 1 to { $rows }.
ask-different-ways = <b>How many different ways are there?</b> Turns and flips of one way count as the same.
piece-queen = Queen
piece-rook = Rook
piece-bishop = Bishop
piece-knight = Knight
piece-king = King
piece-amazon = Amazon
piece-noun =
    { $piece ->
        [rook] rook
        [bishop] bishop
        [knight] knight
        [king] king
        [amazon] amazon
       *[queen] queen
    }
piece-plural =
    { $piece ->
        [rook] rooks
        [bishop] bishops
        [knight] knights
        [king] kings
        [amazon] amazons
       *[queen] queens
    }
pieces-moves =
    { $piece ->
        [rook] A rook attacks along its row and column.
        [bishop] A bishop attacks along its diagonals.
        [knight] A knight attacks two squares along and one across.
        [king] A king attacks the squares next to it.
       *[amazon] An amazon attacks as a queen and as a knight.
    }
pieces-task-stated =
    { $goal ->
        [guard] Place <b>{ $count } { $pieces }</b> so that every square is taken or attacked.
        [guard-apart] Place <b>{ $count } { $pieces }</b> so that every square is taken or attacked, but none attacks another.
       *[most] Place <b>{ $count } { $pieces }</b> so that none attacks another.
    }
pieces-task-best =
    { $goal ->
        [guard] Place <b>as few { $pieces } as you can</b>, so that every square is taken or attacked.
        [guard-apart] Place <b>as few { $pieces } as you can</b>, so that every square is taken or attacked, but none attacks another.
       *[most] Place <b>as many { $pieces } as you can</b>, so that none attacks another.
    }
pieces-task-blocked =
    { $goal ->
        [most] No { $piece } may stand on a striped square, but attacks pass through it.
       *[guard] No { $piece } may stand on a striped square. Attacks pass through it, and it must be attacked too.
    }
pieces-solved =
    { $goal ->
        [most] <b>Solved!</b> No piece attacks another.
       *[guard] <b>Solved!</b> Every square is guarded.
    }
pieces-best =
    { $goal ->
        [most] <b>{ $count } is the most.</b> The computer has ruled out any more.
       *[guard] <b>{ $count } is the fewest.</b> The computer has ruled out any fewer.
    }
claim-best =
    { $goal ->
        [most] This is the most
       *[guard] This is the fewest
    }
claim-best-wrong =
    { $goal ->
        [most] <b>Keep trying:</b> there is a way with more than { $count }.
       *[guard] <b>Keep trying:</b> there is a way with fewer than { $count }.
    }
pieces-no-room =
    { $room ->
        [0] No safe square is left, and you need { $left } more.
       *[other] The safe squares have room for { $room } more at most, but you need { $left }.
    }
kind-any-piece = Any piece, with no attacks
goal-most = No attacks
goal-guard = Guard every square
goal-guard-apart = Guard, with no attacks
kind-queens = A queen in each row
kind-sums = Equal sums
task-kind = Kind of task
task-piece = Piece
task-pieces = How many, if the task says
task-rows = Number of rows, if not square
task-torus = Opposite edges are joined (a torus)
pieces-too-large = Other pieces, other goals and the torus need a board of at most { $limit } × { $limit }.
pieces-task-torus = <b>The edges are joined:</b> an attack that leaves one side comes back in on the other.
pieces-task-givens = Those that are given stay, and they count.
pieces-clashes = The { $pieces } joined by a red line <b>attack each other</b>.
pieces-clash-touching = These two are <b>next to each other</b>.
pieces-clash-leap = These two are <b>a knight’s move apart</b>.
pieces-clash-wrapped = { $reason } The attack goes over the edge.
pieces-too-many = That is { $count } pieces, but the task asks for <b>only { $n }</b>.
pieces-placed = Placed: { $count }.
pieces-placed-of = Placed: { $count } of { $n }.
pieces-unguarded = { $placed } Squares still unguarded: { $left }.
pieces-no-guard = Nothing guards { $square }, and no piece can be added that would.
pieces-one-guard = { $square } must be guarded, and the only free square that guards it is <b>{ $only }</b>.
pieces-one-place = There is room for enough { $pieces } only if one stands on the shaded squares. Just one of them is safe: <b>{ $only }</b>.
pieces-guards = { $square } must be guarded, so a piece must stand on a shaded square.
pieces-group = The shaded squares can hold only one { $piece }.
claim-best-unproved = <b>Not proved.</b> The search found nothing better than { $count }, but there are too many cases to rule it out.
warning-best-unproved = The best number here is hard to prove. For homework, say how many pieces to place.
textbook-bishops = The most bishops
textbook-guards = Five queens guard the board
textbook-torus = Queens on a torus
lesson-pieces = Rooks, bishops, kings and knights
lesson-piece-table = Tables for other pieces
most-theorem = So the most { $pieces } that fit, with no attack, is <b>{ $most }</b>.
most-here = On { $n } × { $n }, that is { $count } { $pieces }.
most-count-ways = Count the ways
most-value = { $working }.
most-k = <i>k</i> = { $k }.
most-rook-rows = Two rooks in one row attack each other, so each row holds one at most. The board cannot hold more than { $most }.
most-rook-diagonal = That many do fit. Along a long diagonal, each rook has a row and a column to itself.
most-rook-ways = The rook in the first row can choose from <i>n</i> columns. That leaves { $second } for the next, and so on down to 1. Multiplying these gives <i>n</i>! ways.
most-bishop-diagonals = There are { $lines } rising diagonals, if we count the two ringed corners. Each holds one bishop at most.
most-bishop-corners = Those two corners attack each other, so one of them stays empty. The board cannot hold more than { $most }.
most-bishop-rows = That many do fit. Fill the bottom row, and put { $top } more in the top row, leaving out its corners. Only a corner’s diagonal reaches from the bottom row to the top.
most-king-blocks = Cut the board into blocks of 2 × 2. There are { $blocks } of them.
most-king-blocks-odd = Cut the board into blocks of 2 × 2, with smaller ones along two edges. There are { $blocks } blocks in all.
most-king-touch = Any two squares of a block touch, so the number of kings in a block is at most { $each }.
most-king-corners = Every block can have its king. Put each in the top left of its block, and an empty row or column lies between any two.
most-knight-colour =
    { $parity ->
        [even] A knight always jumps to the other colour, so knights on one colour are safe. Half of the squares makes { $count } knights.
       *[odd] A knight always jumps to the other colour, so knights on one colour are safe. The corners’ colour has one square more than the other, which makes { $count } knights.
    }
most-knight-pair = Could more fit? Pair up squares that are a knight’s move apart. The number of knights on a pair is at most { $each }.
most-knight-small = The boards of sizes 3, 4, 5 and 6 can all be paired up like this, with one square left over when the size is odd.
most-knight-start = start from size { $n }.
most-knight-strips = Every larger board grows from one of these, by strips of width 4. A strip cuts into blocks of 2 × 4 and 3 × 4, and both of those pair up completely.
most-knight-bound =
    { $parity ->
        [even] So the whole board is { $pairs } pairs, and it cannot hold more knights than that.
       *[odd] So the whole board is { $pairs } pairs and one more square, and each of those holds one knight at most.
    }
table-question =
    { $goal ->
        [guard] How few { $pieces } can guard { $board }?
        [guard-apart] How few { $pieces } can guard { $board }, if none attacks another?
       *[most] How many { $pieces } fit on { $board }, if none attacks another?
    }
table-board =
    { $surface ->
        [torus] an <i>n</i> × <i>n</i> torus
       *[flat] an <i>n</i> × <i>n</i> board
    }
table-most = Most
table-fewest = Fewest
table-ways = Ways
table-different = Different ways
table-size = <i>n</i> = { $n }
table-key = Under “Different ways”, turns and flips of one way count as the same.
table-working = Working on size { $n }…
table-unsettled = A question mark means that there were too many cases to go through.
table-pattern = Can you see a pattern? Guess the next row, and then raise the size.
table-why = Why no more?
table-goal = Goal
table-surface = Kind of board
table-flat = Ordinary board
table-torus = Torus
table-add = Put in my report
table-update = Use these sizes in my report
table-remove = Take out of my report
