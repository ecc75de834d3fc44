on-this-board = 在這個例子裡：{ $numbers }
proof-own-turn = 我來證明
proof-cases = 證明的各種情況
proof-case =
    { $outcome ->
        [works] { $sizes }：可行
       *[fails] { $sizes }：不行
    }
proof-table = 證明用的表格
proof-lines = 證明的步驟
blank-name = 第 { $line } 步要填的值
blank-right = <b>答對了。</b>
blank-wrong = 不是 { $typed }。看看這個例子裡的數，再試一次。
blank-this-board-only = { $typed } 只適合這個例子。用 <i>{ $letter }</i> 來表示，才能適合所有情況。
blank-without-mod = 請把餘數算出來，不要寫「mod」。
blank-show = 告訴我
