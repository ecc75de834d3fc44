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
one-or-other = { $one } or { $other }
sizes-none = works on <b>no board</b>
sizes-all = works on <b>every board</b>
sizes-remainders = works <b>exactly when <m>n ÷ { $modulus }</m> leaves { $remainders }</b>
sizes-always = The rule { $pattern }.
sizes-from = From <m>n = { $from }</m> on, the rule { $pattern }.
sizes-below =
    { $count ->
        [0] Below { $from } it never works.
       *[other] Below { $from } it works only at { $sizes }.
    }
unproved-no-formula = The prover needs a formula for <i>y</i>, and this method has none.
unproved-not-linear = The prover handles only rules made of straight lines. This rule multiplies two letters, divides by one, or has one in a power.
unproved-classes = The proof would need more than { $limit } cases, which is the prover’s limit.
unproved-late = The rule may not settle into a pattern by <m>n = { $limit }</m>, which is the prover’s limit.
unproved-large = The rule’s numbers are too large, or its runs too many, for the prover.
lesson-try-rule = Investigate a rule
research-try = Try a rule
research-sweep = See where it works
research-guess = Guess the pattern
research-prove = Prove it
research-cover = Cover the rest
research-keep = Keep this rule
research-proved = Proved: { $sizes }
research-guessed = My guess: { $sizes }
research-own-rule = Make a rule of my own
research-try-own =
    { $topic ->
        [queens] Write a rule that gives the row <i>y</i> for each column <i>x</i>. <b>Does it work on this board?</b> Change the size to see.
       *[magic] Choose where the walk starts and how it moves. <b>Is the square magic?</b> Change the order to see.
    }
research-try-built-in = This is what “{ $method }” makes. You can investigate this method, or make up a rule of your own.
summary-none = no size
summary-all = every size
summary-from = { $pattern } (from { $from } on)
conjecture-invitation = At which sizes do you think it works? Choose what to divide <i>n</i> by, and <b>tick the remainders</b>. The app then looks for a counterexample.
conjecture-proved = <b>The conjecture is now proved</b> for every <m>n ≥ { $first }</m>.
conjecture-disproved = The conjecture was not quite right: it is wrong at <m>n = { $n }</m>.
conjecture-further = Keep looking, up to { $last }
look-for-counterexample = Test a conjecture
cover-so-far = Every size up to { $last } is covered. { $rest }
cover-unknown = Larger sizes are not proved yet.
cover-letter = Rule { $letter }
cover-shares = Which rule takes which sizes (proved)
union-proved = <b>You have proved the whole theorem:</b> <i>n</i> queens fit on every board with <m>n ≥ { $first }</m>.
union-gap = The smallest board on which none of the rules works is <m>n = { $n }</m>.
union-unproved = The rules that are proved leave out <m>n = { $n }</m>, so the whole theorem is not proved.
proof-working = The prover is going through the cases…
proof-stop = Stop
proof-stopped = You stopped the prover before it had finished.
proof-start = Start again
proof-not-proved = <b>Not proved.</b>
proof-may-work = The rule may still work, and you can look for a counterexample.
proof-k = Value of k
proof-every-size = Every <i>n</i>
proof-other-sizes = Every other <i>n</i>
proof-many-cases = There are { $count } cases, too many to list. All are proved. Change the size to open another.
proof-sizes-from = { $size } and { $least }
proof-let = Let { $sizes }.
proof-runs =
    { $count ->
        [1] The queens stand in one straight run.
       *[other] The queens stand in { $count } straight runs.
    }
proof-first-run = Run ① ends at <m>x =</m> { $last }.
proof-this-size = <m>n = { $n }</m>.
proof-this-k = <m>k = { $k }</m>, so <m>n = { $n }</m>.
proof-too-small = <m>n = { $n }</m> is too small for this argument, so it was checked by itself.
proof-too-large = the argument does not apply. The boards of this case are too large to show.
proof-numbers = { $numbers }.
proof-within = Within a run nothing repeats, because each list keeps climbing or keeps falling.
proof-step =
    { $direction ->
        [up] In run { $run }, for example, <m>x + y</m> climbs by { $step } each time.
       *[down] In run { $run }, for example, <m>x + y</m> falls by { $step } each time.
    }
proof-about =
    { $measure ->
        [rows] <b>Rows.</b>
        [sums] <b>Sums.</b>
       *[differences] <b>Differences.</b>
    }
proof-even-rows =
    { $count ->
        [1] Run { $runs } takes even rows.
       *[other] Runs { $runs } take even rows.
    }
proof-odd-rows =
    { $count ->
        [1] Run { $runs } takes odd rows.
       *[other] Runs { $runs } take odd rows.
    }
proof-divide = Divide each { $measure } by { $divisor }.
proof-leaves =
    { $count ->
        [1] Run { $runs } always leaves { $remainder }.
       *[other] Runs { $runs } always leave { $remainder }.
    }
proof-remainders-differ = Numbers with different remainders cannot be equal.
proof-same-remainder = That does not separate runs { $runs }, so compare their sizes.
proof-below = Run { $lower } goes no higher than { $high }, and run { $higher } no lower than { $low }.
proof-never-meet = So they never meet.
proof-stops-short = If runs { $runs } went on upwards, they would first meet at { $meeting }. But run { $run } stops at { $high }.
proof-summary = The { $pairs } pairs of runs are too many to write out, so the prover compared them. Pairs in separate ranges: { $ranges }. Pairs with different remainders: { $remainders }. Pairs that stop before they meet: { $short }.
proof-case-works = No row, sum or difference repeats. So <b>the rule works whenever { $sizes }</b>.
proof-take = Take the queen in column <m>x = { $x }</m>. After any wrap, the rule puts her in row <m>y =</m> { $y }.
proof-take-on-run =
    { $kind ->
        [single] Take the queen in column <m>x = { $x }</m>. She is run { $run } by herself, in row <m>y =</m> { $y }.
       *[line] Take the queen in column <m>x = { $x }</m>. She is on run { $run }, where { $line }, so her row is <m>y =</m> { $y }.
    }
proof-shared =
    { $measure ->
        [rows] Both have <m>y =</m> { $value }, so they are in <b>the same row</b>.
        [sums] Add. Both have <m>x + y =</m> { $value }, so they are on <b>the same diagonal</b>.
       *[differences] Subtract. Both have <m>x − y =</m> { $value }, so they are on <b>the same diagonal</b>.
    }
proof-case-fails = So { $one } and { $other } attack each other. <b>The rule fails whenever { $sizes }</b>.
proof-no-piece = Look at column <m>x = { $x }</m>. No piece of the rule applies there.
proof-not-whole = Look at column <m>x = { $x }</m>. There the rule gives a <i>y</i> that is not a whole number.
proof-no-value = Look at column <m>x = { $x }</m>. There the rule gives no <i>y</i>: { $cause }.
proof-no-board = That column gets no queen. So <b>the rule fails whenever { $sizes }</b>.
proof-all-cases = Put all the cases together.
proof-small =
    { $count ->
        [1] The size { $sizes } is too small for its case, and was checked by itself.
       *[other] The sizes { $sizes } are too small for their cases, and were checked one by one.
    }
proof-small-many = There are { $count } sizes, up to { $last }, that are too small for their cases. They were checked one by one.
straight-let = Let <i>n</i> share no factor with { $one }, { $other } or { $last }. One argument covers all these sizes.
straight-likewise = That step too shares no factor with <i>n</i>, so again no remainder repeats.
straight-remainders = the remainders are { $remainders }.
straight-works = No row, sum or difference repeats. So <b>the rule works whenever <i>n</i> shares no factor with { $one }, { $other } or { $last }</b>.
research-steps = The steps of your research
research-rules = My rules
research-report = Report
print-proof = Print the whole proof
save-word = Save as a Word file
document-title = Title
document-proof = Where “{ $method }” works, and why
document-all-cases = All the cases together
document-report =
    { $topic ->
        [queens] An investigation of the queens problem
       *[magic] An investigation of magic squares
    }
document-question = The question
document-question-text =
    { $topic ->
        [queens] Can <i>n</i> queens stand on an <m>n × n</m> board so that none attacks another? A queen stands in column <i>x</i> from the left and row <i>y</i> from the bottom. A board works exactly when <i>y</i>, <m>x + y</m> and <m>x − y</m> never repeat. Each rule below gives <i>y</i> for every <i>x</i>, and a row that is off the board wraps round.
       *[magic] At which orders does a method fill the cells so that every line has the same sum?
    }
document-rule = Rule { $letter }: { $rule }
document-rule-name = <b>Rule { $letter }.</b>
document-rule-proof = The proof for rule { $letter }
document-rule-open = The prover has not settled at which sizes it works.
document-example = An example with <m>n = { $n }</m>
document-sweep = Trying one size after another
document-no-board = A dash alone means that there is no board.
document-conjecture = My conjecture
document-conjecture-open = It has not been proved.
document-conclusion = Conclusion
document-theorem = Together, the rules prove the whole theorem: <b><i>n</i> queens fit on every board with <m>n ≥ { $first }</m></b>.
print-report = My report
proof-attack-here = These two attack each other on { $n } × { $n }.
summary-remainders = <m>n ÷ { $modulus }</m> leaves { $remainders }
two-sentences = { $one } { $other }
research-torus = On a torus
proof-on-torus = The board is a torus, so <m>x + y</m> and <m>x − y</m> stand for their remainders on division by <i>n</i>.
cover-intro-torus = On a torus, some sizes have no solution at all. <b>Which sizes can your rules cover?</b>
torus-works = <b>It works on the torus</b>, where the diagonals wrap round.
torus-fails = <b>It fails on the torus:</b> { $cause }.
lesson-torus = Why wrap round? The torus
torus-wrap = When the line <m>y = 2x</m> leaves the top, we take away { $drop } and carry on from the bottom. It looks like a trick. Why is it natural?
torus-wrapped = in column { $x }, row { $above } becomes row { $y }.
torus-copies = Lay copies of the board side by side. Now <b>the line runs straight on</b> into the next copy. It is as if the top were joined to the bottom, and the left to the right. Such a board is a <b>torus</b>.
torus-diagonals = The diagonals run on too, so the shaded squares are all one diagonal. Two queens attack when their <m>x + y</m>, or their <m>x − y</m>, leave <b>the same remainder</b> on division by <i>n</i>.
torus-steps = Along <m>y = 2x</m>, <i>y</i> changes by 2, <m>x − y</m> by 1, and <m>x + y</m> by { $step }. A step that shares no factor with <i>n</i> visits every remainder once. So the line works whenever <i>n</i> shares no factor with these steps.
torus-line-works = It works on the { $n } × { $n } torus.
torus-line-fails = It fails on the { $n } × { $n } torus.
torus-even = Could other queens do better? In any solution, <i>x</i> and <i>y</i> each run from 1 to <i>n</i>, so all the <m>x + y</m> add up to { $total }, a multiple of <i>n</i>. But their remainders all differ, and add up to { $wanted }. <b>For even <i>n</i></b>, that is no multiple of <i>n</i>.
torus-three = Let <i>S</i> be <m>1² + 2² + … + n²</m>. Since <m>(x + y)² + (x − y)² = 2x² + 2y²</m>, all those squares add up to { $times } times <i>S</i>. By their remainders they would leave the same as <m>2S</m>. So <i>n</i> must divide <m>2S = n(n + 1)(2n + 1)/3</m>, which is false <b>when 3 divides <i>n</i></b>.
torus-theorem = So <b><i>n</i> queens fit on a torus exactly when neither 2 nor 3 divides <i>n</i></b> (Pólya, 1918). Such queens also make a magic square whose broken diagonals are right.
torus-own-rule = Try my rule on a torus
union-proved-torus = <b>Every torus that has a solution is covered.</b> The other sizes are multiples of 2 or 3, where no rule can work.
