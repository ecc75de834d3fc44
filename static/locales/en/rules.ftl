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
own-unreadable = The rule cannot be read yet, so it has not been tried.
own-return = Back to my rule: { $rule }
own-piece-unreachable = <b>Piece { $piece } can never apply.</b> Piece { $earlier } has no “if”, so it takes every <i>x</i> that is left. Give it an “if”, or put it last.
own-piece-never-true = <b>Piece { $piece } is not used</b> on any board up to { $last } × { $last }: no <i>x</i> there fits its “if”.
own-piece-shadowed = <b>Piece { $piece } is not used</b> on any board up to { $last } × { $last }: each <i>x</i> that fits it is taken by an earlier piece.
own-wraps-differently =
    { $outcome ->
        [works] At <m>x = { $x }</m> your rule wraps by <b>taking away { $n }</b>, and lands in row { $row } again. The built-in “{ $method }” <b>takes away { $drop }</b> and reaches the free row { $other }, which is why it works here.
       *[fails] At <m>x = { $x }</m> your rule wraps by <b>taking away { $n }</b>, and lands in row { $row } again. The built-in “{ $method }” <b>takes away { $drop }</b> and reaches the free row { $other }, but here it fails on a diagonal.
    }
own-no-y = Each piece of a rule begins with <m>y =</m>, as in <m>y = 3x</m>.
own-y-on-right = Only <i>x</i> and <i>n</i> can stand here. For a new piece, begin a new line or type “;”.
own-too-many-clauses = A rule may have { $limit } pieces at most.
own-too-heavy = This rule takes too long on so large a board. It can go up to about <m>n = { $limit }</m>.
own-no-value = At <b><m>x = { $x }</m></b> on { $n } × { $n } the rule gives no <i>y</i>: { $cause }.
own-not-whole = At <b><m>x = { $x }</m></b> on { $n } × { $n } the rule gives <m>y =</m> { $value }, which is not a whole number.
own-no-clause = No piece of the rule applies at <b><m>x = { $x }</m></b> on { $n } × { $n }. Add one with no “if”.
own-no-proof = The app cannot prove a walk of your own. Test a conjecture about it, and then look for the reason yourself.
straight-wrap = The queens follow { $line }, wrapped. A wrap adds or takes away <i>n</i>, so it never changes <b>the remainder on division by <i>n</i></b>.
straight-step = Apart from wraps, { $measure } changes by { $size } with each column.
straight-coprime = For a repeat <i>d</i> columns on, <i>d</i> such steps must make a multiple of <i>n</i>. The step shares no factor with <i>n</i>, so <i>d</i> would be <i>n</i> or more. No two columns are so far apart.
straight-dial = { $line }: the remainder of { $measure } by { $n }, from column to column
straight-remainder = Remainder (÷ { $n })
own-walk-name = My own walk
own-walk-title = Start at row { $row }, column { $column }; step { $right } right, { $up } up; if blocked { $across } right, { $down } down
own-walk-rule-start = Write the first number in the starting cell.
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
own-walk-start = The walk starts with <b>{ $number }</b> in row { $row }, column { $column }.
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
own-walk-step-unused = <b>The step is never made</b> at order { $n }: it leads back to the same cell, which is taken.

## Conjectures and kept rules

conjecture-divisor = Divide n by
conjecture-tick = It works when <m>n ÷ { $divisor }</m> leaves:
conjecture-leaves = Leaves { $remainder }
conjecture-statement = The conjecture: <b>it works when <m>n ÷ { $divisor }</m> leaves { $remainders }</b>, and at no other size.
conjecture-looking = No counterexample up to { $last }. Still looking…
conjecture-evidence = No counterexample from { $first } to { $last }. That is <b>evidence, not proof</b>.
conjecture-counterexample =
    { $outcome ->
        [works] <b>Smallest counterexample: { $n }.</b> <m>{ $n } ÷ { $divisor }</m> leaves { $remainder }, yet it works.
       *[fails] <b>Smallest counterexample: { $n }.</b> <m>{ $n } ÷ { $divisor }</m> leaves { $remainder }, yet it does not work.
    }
conjecture-unsettled = No counterexample below { $n }. There the app reached a limit, and had to stop.
conjecture-look = Look at { $size }
cover-intro = The challenge: <b>cover every size from { $first } on</b>. Keep each rule that works on some, and write another for the gaps.
cover-board-kept = The board shows <b>kept rule { $letter }</b> on { $n } × { $n }.
cover-board-present = The board shows <b>the present rule</b> on { $n } × { $n }.
cover-none-kept = You have kept no rule yet.
cover-missing = Still to cover: { $count } ({ $sizes }).
cover-keep = Keep this rule (+{ $count })
cover-drop = Remove rule { $letter }
cover-rule = { $letter }: { $rule }
cover-key = A letter names a kept rule that works. The present rule would add those with +. ✕ is not covered.
cover-tile =
    { $outcome ->
        [covered] { $n }: covered by rule { $letter }
        [new] { $n }: the present rule would add it
       *[missing] { $n }: not covered
    }
cover-table = Where each rule works, at n = { $sizes }
cover-count = Sizes
