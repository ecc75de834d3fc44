## The Share dialog

tab-link = Link
tab-embed = Embed
tab-qr = QR code
tab-save = Save
tab-print = Print
link-is-local = This copy was opened from a file, so its link works only on this computer.
public-address = For a link that others can open, give the app’s address on the web (https://…)
bad-address = That is not a web address. Write it like school.example/zongheng.
code-iframe = As a frame, for course systems
code-element = As an element, for your own page
element-needs-folder = The single file works as a frame. An element needs the app’s whole folder on the web, with zongheng.js.
from-step = From step
to-step = To step
autoplay = Autoplay
yes = Yes
no = No
controls = Controls
controls-full = All
controls-player = Player only
controls-none = None
readers-language = The reader’s
qr-too-long = This link is too long for a QR code. Copy the link instead.
save-svg = Save as SVG
save-png = Save as PNG
save-text = Save the text below
save-app = Save the whole app, for offline use
save-not-huge = A huge board cannot be saved here. Its own Download button saves it as text.
save-not-count = The count is not a board, so it cannot be saved as a picture or as text.
save-failed = That could not be saved. Check the connection, or open the app in a tab of its own.
tab-slides = Slides
save-gif = Save as an animated GIF
save-pptx = Save for PowerPoint
slides-from = From step
slides-to = To step
slides-captions = With captions
slides-progress = Making the file
slides-cancel = Cancel
slides-wait = Making the file. You can close this dialog meanwhile, but keep the page open.
slides-estimating = Working out the size…
slides-size = About { $megabytes } MB
slides-ready = { $name } is ready.
slides-cancelled = Cancelled. No file was made.
slides-no-steps = The puzzle board has no steps to make slides of.
slides-bad-range = Choose steps from { $first } to { $last }, the smaller one first.
slides-too-many = An animation or a deck may have { $limit } steps at most. Choose fewer.
guide = How to use it
guide-view =
    { $view ->
        [watch] See a method build a board, with a reason at each step. Tap a piece to see its lines.
        [try] Make the method’s moves yourself. A wrong move gets a clue.
        [play] Place queens or numbers freely, solve puzzles, or paste a problem of your own.
        [why] See why a method works, or where it breaks.
       *[explore] Browse and count all the solutions, or change a method.
    }
guide-present = Press F for the projector. The arrow keys or a clicker take one step, and the space bar plays.
guide-share = Get a link, a picture, slides or a worksheet of what is on show.
guide-course = Go through short pages, each with something to do. The arrows at the top turn them. “Hand in” shows how you did, and gives a link for your teacher.
guide-offline = With no network
guide-offline-file = Its button is in Share, under Save.
offline-ways = <b>On an iPad or iPhone,</b> open the app’s site in Safari, and choose its Share button, then Add to Home Screen. Work that you do there is then kept. <b>On a Chromebook or Android,</b> choose Install in the browser’s menu. <b>On other computers,</b> save the whole app as one file.
format = Format
format-csv = CSV
format-latex = LaTeX

## Printing

paper = Paper
paper-a4 = A4
paper-letter = Letter
sheet-title = Your own title
print-strip = This replay, phase by phase
print-worksheet = A worksheet
print-activity = Activity
worksheet-empty = This link asks for a worksheet, but holds no puzzles. Make one under Share, then Print.
worksheet-reopen = Open the last worksheet again
level = Level
puzzle-count = Puzzles
versions = Versions
make-worksheet = Make the worksheet
making-puzzles = Making puzzles: { $count } of { $total }
sheet-heading =
    { $part ->
        [key] Answer key
       *[questions] Worksheet
    }
sheet-version = (version { $version })
key-many = Other answers are right too. This is one of them.
key-at-least-one = This is one answer. There may be others.
key-none = <b>There is no solution.</b>
key-not-found = No answer was found. One may still exist.
title-too-long = The title is too long. The limit is { $limit } characters.
too-many-puzzles = This worksheet is too large. The limit is { $limit } puzzles, with { $cells } cells in all.
sheet-name = Name
sheet-date = Date
sheet-step = Step { $step }
sheet-method-step = { $method }, step { $step }
worksheet-few-puzzles = Different puzzles that could be made: only { $count }. No version holds one twice, so the versions share puzzles or are shorter. A larger board has more.
how-to-place =
    { $n ->
        [one] Tap to place or remove it.
       *[other] Tap to place or remove one, or drag it.
    }
strip-heading =
    { $topic ->
        [figure] { $method }, { $n } cells
       *[other] { $method }, { $n } × { $n }
    }
key-no-number = No one answer was proved. This is one way to fill it.
strip-phase = <b>{ $name }.</b>
too-many-queens = That is { $count } queens. The limit for one board is { $limit }.
too-many-cells = This text has far more cells than the largest board. The limit is { $limit } × { $limit }.
hint-is-ringed = The hint’s move is ringed.
how-to-fill = Choose a cell, then type or pick a number.

## Tables and charts for a report

report = Save or copy for a report
report-table = The table. It pastes into a word processor or a spreadsheet.
save-csv = Save as CSV
values = { $method }, on { $n } × { $n }
list = { $title } ({ $n } × { $n })
report-first-only = The first { $count } of { $total }
report-y-at = y at x = { $x }
report-cell = Row { $row }, column { $column }
report-column = Column { $column }
gallery-of-classes = { $property }: one of each class
report-filter = Only those with these pieces, which stand out in each picture: { $pieces }
report-list = { $one }; { $other }
report-present-rule = The present rule: { $rule }
report-key-repeats = A value in bold red is repeated, so two queens attack each other.
report-key-failures = Bold red marks a size that is left without a solution.
report-key-quotient = Take 1 off each number of the square and divide by <i>n</i>. This table has the whole-number answers.
report-key-remainder = Take 1 off each number of the square and divide by <i>n</i>. This table has what is left over.
report-key-digits = Each number of the square is <m>n × first digit + second digit + 1</m>.
report-key-blocks = Each cell stands for a block of four numbers, and tells when the walk reaches that block.
report-key-places = Each cell tells whether its number is the 1st, 2nd, 3rd or 4th of its block.
report-key-runs = Each numbered line is one run of queens, and each dot on it is a queen.
