## Reading a board

import-text = The board as text
import-help = Paste a board from a spreadsheet, a web page or a program, or drop a file here.
open-file = Open a file…
use-board = Use this board
use-as-task = Use it as a task, locked
transpose = Swap <i>x</i> and <i>y</i>
flip = Flip top and bottom
file-unread = The file could not be opened.
file-not-text =
    { $kind ->
        [picture] This file is a picture, and a board cannot be read from one. Type its numbers, or paste them as text.
        [spreadsheet] This file is a spreadsheet. Open it, copy the board’s cells and paste them here, or save it as CSV.
        [document] This file is a document. Open it, copy the board’s table and paste it here.
        [pdf] This file is a PDF. Open it, copy the board and paste it here, or type its numbers.
        [recording] This file is a sound or a video. A board must be text, such as a .txt or .csv file.
        [archive] This file is an archive. Unpack it, and open the text or CSV file inside.
       *[other] This file is not text. Copy the board from the program that made it, and paste it here.
    }
encoding = Encoding, if the text looks wrong
read-as =
    { $topic ->
        [queens] Read it as queens
        [figure] Read it as a figure
       *[magic] Read it as a magic square
    }
too-long = That is too long. The limit for text or a file is 2 MB.
inexact = These numbers are too long to work with exactly. A cell takes 15 digits, and the fractions need a common denominator.
not-a-number = “{ $value }” is not a number. Write one like 7, −3, 2.5 or 3/4.
too-many-digits = “{ $value }” is too long. The limit is { $limit } digits above and below the fraction bar.
uneven-run = The list does not reach { $last } in equal steps.
list-empty = The list has no numbers. Write them like 2, 4, 6 or 1 to 9.
list-too-long = That list is too long. The limit is { $limit } numbers.
thousands-or-decimals = “{ $value }” could hold thousands or decimals. Write it with no comma, or with a decimal point.
thousands-or-list = A comma in “{ $value }” could mark thousands or part two numbers. Write thousands with no comma, and put a space after each comma of a list.
wrong-count = The count of numbers in the list is { $count }, but there are { $cells } cells to fill.
wrong-count-exact = The count of numbers in the list is { $count }, but this square needs { $cells }.
consecutive-needs-square = Here the line sum does not settle which consecutive numbers are meant. List them instead.
scale-uneven = That keeps the lines equal only if they are added, and all have as many cells.
consecutive-needs-sum = Consecutive numbers need a line sum, which settles where they start.
bad-board = The board in this link cannot be read at “{ $value }”.
bad-board-because = The board “{ $value }” in this link cannot be read. { $cause }
size-conflict = <i>n</i> is { $n }, but the board is { $size } × { $size }.
read-nothing = No board was found in this text.
read-ragged =
    { $count ->
        [one] Line { $line }: row { $row } has one cell where the others have { $width }.
       *[other] Line { $line }: row { $row } has { $count } cells where the others have { $width }.
    }
read-not-square =
    { $rows ->
        [one] From line { $line }: one row of { $width } cells is not a square.
       *[other] From line { $line }: { $rows } rows of { $width } do not make a square.
    }
read-list-length = From line { $line }: { $count } cells do not fill a square.
read-borders-lost = From line { $line }: the borders between the cells are lost, so the digits have run together. Put spaces between the numbers.
read-elided = Line { $line }: cells are missing, left out with “…”. Print the whole board and copy it again.
read-bad-cell = Line { $line }: “{ $value }” is not a number or a sign for an empty cell.
read-formula = Line { $line }: a typeset formula cannot be read. If it is a fraction or a matrix, copy it together with the words before and after it. Otherwise type its value.
read-not-whole = Line { $line }: “{ $value }” is not a whole number, so it gives no place for a queen.
read-half-pair = Line { $line }: a queen needs both <i>x</i> and <i>y</i>, and one is missing.
read-comma = Line { $line }: “{ $value }” could hold thousands or decimals. Write it with no mark for thousands.
read-other-piece = Line { $line }: “{ $value }” is a chess piece other than a queen.
read-which-sign = Line { $line }: it is not clear whether “{ $value }” is a queen. Write Q for each queen.
read-not-queens = From line { $line }: these numbers are not queens. Give one <i>y</i> for each column, or pairs (<i>x</i>, <i>y</i>).
read-queens-in-words = Line { $line }: these words could not be read as a queen’s square. Write “row 1, column 2”, or a pair (<i>x</i>, <i>y</i>).
read-off-board = Line { $line }: ({ $x }, { $y }) is not on a board of { $n } × { $n }.
read-same-square = Line { $line }: ({ $x }, { $y }) is given twice.
note-prose = Words were left out, first on line { $line }.
note-joined = The blocks of columns were joined side by side.
note-first-board = There are several boards, and the first was taken.
note-padding = Empty rows or columns at the edges were left out.
note-short-rows = Short rows were taken to end in empty cells.
note-size-line = The { $n } on line { $line } was taken as the size.
note-serial-number = The { $value } before the list was taken as its number, and left out.
note-labels = Labels of rows or columns were left out.
note-list-markers = The bullets or numbers in front of the lines were left out.
note-run-together = Each character was taken as one cell.
note-folded = The list was read row by row, { $n } cells to a row.
note-sums = The sums at the ends of the lines were left out.
note-stated-sum = The text seems to say that each line adds up to { $sum }, so the task does too.
note-stated-unclear = The number that each line must make could be { $one } or { $other }, so it was not set. Write it with no comma, or with a decimal point.
note-stated-multiply = The text seems to say that the lines are multiplied, so the task does too.
note-stated-product = The product of each line was taken to be { $sum }.
note-stated-numbers = The text seems to give the numbers to use, so the task has them: { $numbers }.
note-decimal-comma = Commas inside numbers were taken as decimal points.
note-powers = Powers were worked out.
note-exponents = An e between numbers was taken as a power of ten, so 2e-1 is 0.2.
note-zeros = Zeros were taken as empty.
note-blank = “{ $value }” was taken as an empty cell.
note-queen-sign = “{ $value }” was taken as a queen.
note-chess = These were read as chess squares on a board of { $n } × { $n }.
note-rows-and-columns = Each column was taken as <i>x</i>, and each row as <i>y</i>. If your rows count from the top, flip the board.
note-mainland-rows = 行 was taken as a row, and 列 as a column. If you mean them the other way round, swap <i>x</i> and <i>y</i>.
note-pairs = The pairs were read as (<i>x</i>, <i>y</i>) on a board of { $n } × { $n }, with <i>y</i> counted from the bottom.
note-list = The list was read as <i>y</i> for <i>x</i> = 1, 2, … on a board of { $n } × { $n }, with <i>y</i> counted from the bottom.
note-from-zero = The numbers count from 0, so 1 was added to each.
show-pad = Number pad or tray

## Expressions

syntax-unknown-word = “{ $value }” is not known here. The letters are { $letters }.
syntax-parity = “{ $value }” is not known here. Write even as <m>{ $letter } mod 2 = 0</m>, and odd as <m>{ $letter } mod 2 = 1</m>.
syntax-unknown-sign = The sign “{ $value }” has no meaning here.
syntax-not-a-number = “{ $value }” is not a number.
syntax-too-long = This is too long. It may have { $limit } characters at most.
syntax-too-deep = Brackets may go { $limit } deep at most.
syntax-unopened = This bracket closes, but none is open.
syntax-unclosed = This bracket is never closed.
syntax-missing-sign = A sign such as + or × is missing before { $value }.
syntax-missing-value = A number or a letter is missing here.
syntax-unexpected = “{ $value }” cannot stand here.
syntax-not-a-value = This is a comparison, but a number is needed here.
syntax-no-comparison = A condition compares two things, as in <m>x ≤ n/2</m>.
syntax-no-modulus = A condition with ≡ needs a modulus, as in <m>x ≡ 1 (mod 2)</m>.
arithmetic-letter = a letter has no value
arithmetic-zero = it divides by zero
arithmetic-modulo = mod needs whole numbers, and a divisor above 0
arithmetic-power = a power is not a whole number
arithmetic-large = a number grows too large to hold exactly

## Typed answers

typed-nothing = Write your answer in the box first.
typed-inequality = “{ $value }” does not say what the answer is. Write the number that it equals.
typed-other-unknown = “{ $value }” is not what the question asks for. Write only the number that is asked for.
typed-false = Check your calculation: “{ $value }” is { $result }.
typed-no-value = “{ $value }” cannot be worked out: { $cause }.
typed-unfinished = “{ $value }” is a calculation. Work it out, and write the result.
