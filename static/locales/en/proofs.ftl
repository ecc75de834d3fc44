on-this-board = On this board: { $numbers }
proof-own-turn = Let me prove it
proof-cases = The cases of the proof
proof-case =
    { $outcome ->
        [works] { $sizes }: works
       *[fails] { $sizes }: fails
    }
proof-table = The table of the proof
proof-lines = The lines of the proof
blank-name = The missing value in line { $line }
blank-right = <b>Right.</b>
blank-wrong = It is not { $typed }. Look at this board’s numbers, and try again.
blank-this-board-only = { $typed } fits this board only. Write it with <i>{ $letter }</i>, so that it fits them all.
blank-without-mod = Work the remainder out, and write it without “mod”.
blank-show = Show me
