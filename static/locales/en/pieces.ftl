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
goal-most = Any piece, with no attacks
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
