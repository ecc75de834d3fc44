on-this-board = 在这个例子里：{ $numbers }
proof-own-turn = 我来证明
proof-cases = 证明的各种情况
proof-case =
    { $outcome ->
        [works] { $sizes }：可行
       *[fails] { $sizes }：不行
    }
proof-table = 证明用的表格
proof-lines = 证明的步骤
blank-name = 第 { $line } 步要填的值
blank-right = <b>对了。</b>
blank-wrong = 不是 { $typed }。看看这个例子里的数，再试一次。
blank-this-board-only = { $typed } 只适合这个例子。用 <i>{ $letter }</i> 来表示，才能适合所有情况。
blank-without-mod = 请把余数算出来，不要写“mod”。
blank-show = 告诉我
