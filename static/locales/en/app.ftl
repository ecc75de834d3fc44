### English. <b>…</b> is bold, and <m>…</m> is a formula that stays on one line.
### <i>…</i> is a variable outside a formula. Inside one, x, y, n and k are italic by themselves.

## The language's own name, and the lower-case tags, or beginnings of tags, that it serves.

language-name = English
language-tags = en

## Before the app has started. These are plain text on one line.

loader-loading = Loading…
loader-slow = This is taking a long time. The connection may be slow, or may have stalled.
loader-outdated = Zongheng has been updated. Reload this page to use it.
loader-unsupported = This browser cannot run Zongheng, because WebAssembly is missing or switched off. Try an up-to-date Chrome, Edge, Firefox or Safari.
loader-failed = Zongheng could not be loaded. The connection failed, or its files on the server are missing or damaged.

## Around the board

app-name = Zongheng
page-title = { $method }, { $n } × { $n } · Zongheng
topic = Topic
topic-queens = Queens
topic-magic = Magic squares
menu = Settings
language = Language
theme = Colours
theme-auto = Automatic
theme-light = Light
theme-dark = Dark
theme-contrast = High contrast
show-sums = Show line sums
method = Method
auto-name = Automatic
auto-with = Auto: { $method }
size = Size
size-smaller = Smaller
size-larger = Larger
size-suffix =
    { $topic ->
        [queens] × { $n }
        [figure] cells
       *[magic] × { $n }
    }
rules = Rules
table = The four values of each queen
table-repeated = { $value }, repeated
board = Board, { $n } by { $rows }
dismiss = Close
cell-queen = { $square }, { $piece }
cell-no-queen = { $square }, empty
cell-number = Row { $row }, column { $column }: { $number }
cell-letter = Row { $row }, column { $column }: empty, letter { $letter }
cell-empty = Row { $row }, column { $column }: empty
cell-with-note = { $name } ({ $note })

## The player

player = Player
go-first = First step
go-back = Previous step
play = Play
pause = Pause
go-next = Next step
go-phase = Next phase
go-last = Last step
more-controls = More controls
speed = Speed
loop = Loop
step = Step
step-of = Step { $step } of { $steps }
go-to-step = Go to step { $step }

## Input that cannot be used

bad-value = “{ $value }” is not a value of “{ $key }”. It takes: { $allowed }.
unknown-method = This topic has no method called “{ $value }”.
bad-size = “{ $value }” is not a size. A size is a whole number, 1 or more.
too-large = That is too large. The largest board that can be constructed is { $limit } × { $limit }.
too-large-to-step = { $value } is too large to step through. The limit is { $limit }.
wrong-size = “{ $method }” does not run on size { $n }. It needs one of { $sizes }
size-changed =
    { $topic ->
        [queens] “{ $method }” does not run on { $was } × { $was }, so the board is now { $n } × { $n }.
        [figure] “{ $method }” has no figure of { $was } cells, so it now has { $n }.
       *[magic] “{ $method }” does not run on order { $was }, so the order is now { $n }.
    }
auto-changed =
    { $outcome ->
        [fails] “{ $before }” <b>fails</b> on { $n } × { $n }, so Auto now uses “{ $now }”.
        [absent] “{ $before }” does not run on { $n } × { $n }, so Auto now uses “{ $now }”.
       *[works] On { $n } × { $n }, Auto uses “{ $now }” in place of “{ $before }”.
    }
watch-failure = See it fail
other-failures =
    { $topic ->
        [queens] Which other sizes fail?
       *[magic] Which other orders fail?
    }
newer-link = This link has format “{ $value }”, which this version does not know. Some of it may be missing.
no-such-step = There is no step { $step }. The last one is { $last }.
backward-range = The range from step { $from } to step { $to } runs backwards, so its end is ignored.
use-size =
    { $topic ->
        [queens] Use { $n } × { $n }
        [figure] Use { $n } cells
       *[magic] Use order { $n }
    }
use-method = Use “{ $method }”
no-queens-on-2 = <b>2 × 2 has no solution.</b> Any two of its squares share a row, a column or a diagonal.
no-queens-on-3 = <b>3 × 3 has no solution.</b> Wherever the middle column’s queen stands, the two others have no safe square, or only squares in one row.
no-square-of-order-2 = <b>Order 2 has no magic square.</b> With a, b above c, d we would need <m>a + b = a + c</m>, so b and c would be the same number.

## Views

view = View
view-watch = Watch
view-try = Your turn
view-play = Puzzle board

## Presenting

present = Present
stop-presenting = Stop presenting
ask-class = Hide the next move and ask
beside = Side by side with
beside-none = One method
new-tab = Open in a new tab

## When something breaks. Those that begin with loader- are plain text on one line.

loader-old = This browser is too old for Zongheng. Try an up-to-date Chrome, Edge, Firefox or Safari.
loader-retry = Try again
loader-crashed = Sorry, Zongheng has stopped because of a fault of its own. Your board is safe in the link below.
loader-restore = Open my board again
storage-other-tab = Another tab has saved a different board. This one is kept, and Undo shows the other.
work-resumed = You have worked on this task before, so your board is back.
work-restart = Start again
work-kept = This task starts afresh. Your earlier work on it is kept.
work-resume = Go on with my work
worker-failed = The background search stopped, so it now runs in the page, more slowly. Nothing is lost.
