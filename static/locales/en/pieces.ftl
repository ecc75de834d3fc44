rows-too-large = A board that is not square can be at most { $limit } × { $limit }.
rows-cut-off = A height of { $rows } would cut off something that is on the board.
bad-blocked-oblong = “{ $value }” is not a square. Each needs an <i>x</i> from 1 to { $n } and a <i>y</i> from 1 to { $rows }.
ask-different-ways = <b>How many different ways are there?</b> Turns and flips of one way count as the same.
