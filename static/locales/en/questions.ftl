kind-number = A number
kind-choice = Multiple choice
kind-cells = Tap the cells
kind-table = Fill in the table
kind-rule = Write a rule
kind-words = Explain in words
role-guess = Guess first
role-pair = Pair work
role-exit = Exit question
plan-in-part = In “{ $part }”: { $cause }
reply-too-many = A question may have { $limit } replies at most.
reply-is-right = Reply { $number } is to a right answer, so no pupil would see it.
reply-unfinished = Reply { $number } needs a wrong answer that a pupil could give, and something to say to it.
table-unfinished = Fill in every box first.
table-needs-queens = A table needs a board with 1 to { $limit } queens, no two of them in one column.
rule-question-sizes = Your rule must work for n = { $sizes }.
rule-question-no-sizes = List 1 to { $most } sizes, none larger than { $largest }, with commas between them.
rule-question-bad-example = The rule that is given as the answer does not work for n = { $n }.
question-not-in-try = This kind of question cannot use a board on which the pupil makes a method’s moves.
cells-not-on-board = The right cells must all be on the page’s board.
