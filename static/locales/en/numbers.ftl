## Other numbers and lines

strachey-compare-falling = Every column adds up to { $sum } already. But each top row is <b>{ $gap } over</b>, and each bottom row is <b>{ $gap } short</b>.
sequence-count = The count of numbers in the list is { $count }, but this board needs { $cells }.
sequence-continued = This board needs { $cells } numbers, not { $count }, so it takes { $numbers }.
sequence-repeats = A method needs numbers that all differ, but { $number } comes more than once.
sequence-uneven = “{ $method }” needs <b>evenly spaced numbers</b>, or its lines would not balance. From { $a } to { $b } is a step of { $one }, but from { $b } to { $c } is a step of { $other }.
sequence-primes = The primes are not evenly spaced, so no method can use them. In Play, the app can search for a way.
sequence-use-usual = Use 1, 2, 3, …
sequence-in-play = Fill it in myself
sequence-field = Numbers
group-name =
    { $kind ->
        [rows] the rows
        [columns] the columns
       *[marked] the lines marked { $letter }
    }
group-same =
    { $operation ->
        [product] All { $lines } must have the same <b>product</b>.
       *[sum] All { $lines } must have the same sum.
    }
group-sum =
    { $operation ->
        [product] Each of { $lines } must have the product <b>{ $sum }</b>.
       *[sum] Each of { $lines } must add up to <b>{ $sum }</b>.
    }
verdict-groups-differ =
    { $operation ->
        [product] <b>Not yet:</b> some lines that should have the same product do not.
       *[sum] <b>Not yet:</b> some lines that should have the same sum do not.
    }
task-use-endless =
    { $set ->
        [primes] Use <b>different prime numbers</b>.
       *[whole] Use <b>different whole numbers</b>, from 1 up.
    }
task-use-endless-repeats =
    { $set ->
        [primes] Use <b>prime numbers</b>. They may repeat.
       *[whole] Use <b>whole numbers</b>, from 1 up. They may repeat.
    }
group-look = Look at { $lines }.
group-makes = { $lines } each make { $sum }
group-and = { $one }, and { $other }
group-mend = <b>Find the mistake.</b>
group-question = { $question } Answer for { $lines }.
group-too-many-sums = The task gives { $count } sums, but the number of its groups of lines is { $groups }.
group-too-many = A figure may have { $limit } groups of lines at most.
group-empty = Group { $group } has no lines.
problem-groups = “groups” is for the topic “figure”, and takes the place of “lines”.
verdict-groups-agree = <b>Magic!</b> It works: { $sums }.
verdict-groups-other-task = Now { $sums }, but this is <b>not what the task asks for</b>.
verdict-groups-other-numbers = Now { $sums }, but the numbers are <b>not 1 to { $last }</b>.
hint-line-needs-other = To reach { $sum }, the shaded line needs { $number }, which is not one of this task’s numbers.
search-bound = The search had to stop at the number { $bound }, so it says nothing about larger numbers.
answer-bounded = The app <b>could not prove</b> what the answer is. { $note }
tool-groups = Groups
sketch-groups = Lines with <b>the same letter</b> share one sum. Tap a line’s button to change its letter.
sketch-regroup = Line { $line }: { $cells }. It is in group { $letter }. Change its group
problem-not-rectangle = The count of cells is { $count }, which does not make { $rows } equal rows.
border-word-small = small
border-word-big = big
lesson-new-squares = New squares from old
new-start = One magic square leads to many more. <b>What can we do to it</b> that keeps all its lines equal?
new-add = <b>Add { $addend }</b> to every number. Each line has three cells, so each changes by the same { $gain }.
new-addend = Add
new-multiply = <b>Multiply</b> every number by { $factor }. Each line sum is multiplied by { $factor } too.
new-factor = Multiply by
new-turned = <b>Turn it or flip it.</b> Each line lands on another line, and keeps its numbers.
new-turn = Turns and flips
new-two-squares = <b>Add two magic squares</b>, cell by cell. Each line gets the sum of the one and the sum of the other. Numbers may now repeat.
new-first-square = This square
new-second-square = plus this one
new-powers = Replace 1, 2, 3, … by 2, 4, 8, … To multiply powers of 2 we add their exponents, so equal sums become <b>equal products</b>.
new-two-bases = Smaller numbers will do. Spread 1, 2, 4 evenly over one square and 1, 3, 9 over another, and <b>multiply the two</b>, cell by cell.
birthday-caption =
    { $whose ->
        [own] <b>Your birthday</b> is the top row. The date stays on this screen: it is not saved, and no link holds it.
       *[example] Any four numbers can be a top row. This is Ramanujan’s birthday, 22 December 1887. <b>Put in your own.</b>
    }
birthday-heading =
    { $whose ->
        [own] My birthday square
       *[example] A square for Ramanujan’s birthday
    }
birthday-order-of =
    { $first ->
        [month] Month, day, year
        [year] Year, month, day
       *[day] Day, month, year
    }
birthday-order = Order of the date
birthday-date = Birthday
birthday-repeats = With this date, the numbers cannot all be different and positive.
birthday-forget = Forget
birthday-on-paper = The top row is the date. Every row, column and diagonal adds up to <b>{ $sum }</b>, and so do the four corners and the four cells in the middle.
print-board = Print the square
figure-shares-out =
    { $shared ->
        [centre] The lines share their total equally, and a share must be a sum of our numbers. The centre can only be one of <b>{ $totals }</b>.
        [crossings] The lines share their total equally, and a share must be a sum of our numbers. The crossings can only make one of <b>{ $totals }</b>.
       *[corners] The lines share their total equally, and a share must be a sum of our numbers. The corners can only make one of <b>{ $totals }</b>.
    }
numbers-whole = Whole numbers from 1
numbers-primes = Prime numbers
kind-rectangle = A rectangle
group-sums = Each group’s total, such as 18, 9
