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
