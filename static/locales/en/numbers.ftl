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
