## Activities

course = Follow the course
course-about =
    { $id ->
        [lo-shu] The oldest magic square, and how to make larger ones.
        [queens] From four queens placed by hand to a rule of your own.
       *[even-orders] Yang Hui’s lines, and the squares that the Siamese walk cannot make.
    }
course-progress = Pages done: { $done } of { $count }
course-more = Another path
door-play =
    { $topic ->
        [queens] Place queens yourself
       *[other] Fill one yourself
    }
for-teachers = For teachers
turtle = A turtle with nine groups of dots on its back. Top row: 4, 9, 2. Middle row: 3, 5, 7. Bottom row: 8, 1, 6.
help = Help
help-all = Hints and the solution
help-hints = Hints only
help-none = No help
lacks = Show what a line lacks
keep-work = Keep the pupil’s work
worksheets = Worksheets…
activity-untitled = Untitled activity
activity-title = Title
activity-place = { $page } / { $count }
activity-leave = Leave the activity
activity-score = You did { $own } of { $count } yourself.
page-back = Previous page
page-next = Next page
page-go-on = Go on
page-restart = Start this page again
page-done = <b>This page is done.</b>
page-shown = You were shown this one.
page-outcome = Page { $page }: { $outcome }
answer-nothing = Write a number in the box first.
answer-again = <b>Not { $values }.</b> Try again.
outcome-alone = alone
outcome-hinted = with hints
outcome-shown = was shown
outcome-open = not done
outcome-wrong = marked done, but wrong
outcome-unchecked = could not be checked
outcome-key = ✓ alone, (✓) with hints, ○ was shown, – not done.
hand-in = Hand in
hand-in-name = To hand it in, write your name
hand-in-link = Send this to your teacher
hand-in-reported = Your results have reached the course under the name { $name }. You may close this page.
pupil-name = Name
next-pupil = Clear this device…
next-pupil-warning = This removes every pupil’s name, answers, boards and progress from this device. Hand in first. A teacher’s drafts and results stay.
next-pupil-keep = Keep it all
next-pupil-clear = Clear
preview-leave = Back to editing
review-leave = Back to results
review-outcome = { $outcome }. Hints: { $hints }. Misses: { $misses }.
review-impossible = Answer: <b>it is impossible</b>
studio-about = An activity is a few pages of words, boards and questions. You give it out as one link, and each pupil hands in one link. There is no server and no account.
studio-home = All activities
studio-new = New activity
studio-draft = { $name } (pages: { $count })
studio-delete = Delete this activity
studio-undo = Undo the removal
studio-plans = Lesson plans
studio-change = Change
studio-editor = Edit the activity
studio-add-board = Add to an activity
studio-add-this = Add the board on screen
studio-add-page = Add a page of words
studio-how-to-add = For another board, close this, set the board up, and choose ☰, “Add to an activity”.
studio-puzzles = Add a set of new puzzles
studio-add-puzzles = Add them
studio-page = Page { $page }
studio-text = What the pupil reads
studio-up = Move up
studio-down = Move down
studio-remove = Remove this page
studio-preview = Preview as a pupil
studio-preview-page = Preview this page
studio-give-out = Give it out
studio-results = Collect results
question = Question
question-kind =
    { $kind ->
        [number] A number
        [choice] Multiple choice
       *[none] None
    }
question-answer = The right number
give-out-link = Link for the pupils
give-out-long = This link is so long that some chats will cut it. Send the file instead.
give-out-no-qr = This activity is too long for a QR code. Send its link, or the file.
give-out-print = Lay it out on paper, with its key
no-server-warning = There is no server, so a determined pupil can forge the counts of help, or read an answer out of the link.
save-activity = Save the activity as a file
save-activity-app = Save one file that works offline
save-scorm = Save for a course system (SCORM 1.2)
save-hand-in = Or save it as a file
scorm-needs-app = A SCORM package holds the whole app, and zongheng.html could not be loaded from beside the script.
file-refused = { $name }: { $cause }
results-paste = Paste the pupils’ links here, a whole chat at once, or drop their files
results-add = Add
results-files = Open files…
results-checking = Checking the answers…
results-none = No hand-in was found in it.
results-unreadable = Line { $line }, “{ $quote }”: { $cause }
results-same = Already in the table, and so not added again: { $count } ({ $names }).
results-too-many = A table takes { $limit } hand-ins. Left out: { $count } ({ $names }).
results-nth = hand-in { $count }
results-hand-in = Hand-in
results-score = Score
results-column =
    { $part ->
        [hints] { $page }: hints
        [misses] { $page }: misses
        [answers] Page { $page } answers
       *[outcome] Page { $page }
    }
results-key = ✕ marked done, but wrong. The small numbers are hints · misses. Tap a cell to see that page.
results-rows = { $first } to { $last } of { $count }
results-earlier = Earlier pupils
results-later = Later pupils
packed-damaged = The link is damaged. It may have been cut short.
packed-newer = The link was made by a newer version of Zongheng.
activity-unknown = “{ $value }” is not an activity.
activity-not-json = The activity’s file is broken at line { $line }, character { $column }.
activity-other-file = That file is not an activity.
activity-newer = The activity has format { $value }, which needs a newer version of Zongheng.
activity-bad-field = “{ $field }” is missing, or is of the wrong kind.
activity-on-page = Page { $page }: { $cause }
activity-no-pages = The activity has no pages.
activity-many-pages = An activity may have { $limit } pages at most.
activity-long-text = A page may have { $limit } characters of text at most.
activity-empty-page = It has neither words nor a board.
activity-no-board = Its link names no board.
activity-no-answer = The question has no right answer yet.
activity-choices = A question needs 2 to { $most } choices, each of up to { $limit } characters.
activity-no-such-choice = The right answer is none of the choices.
sheet-own-words = { $text }
sheet-choice = ☐ { $choice }
sheet-answer-line = Answer: ____________
who-title = Who is working?
who-about = Someone has used this device before. Each pupil’s work is kept apart.
who-named = I am { $name }
who-unnamed = Go on with the work that has no name yet
who-new-name = Someone else? Write your name
who-new = Start as a new pupil
who-switch = Another pupil’s turn
homework = Homework on this device
homework-paste = Paste a link from your teacher
homework-open = Open it
homework-not-link = That is not a link to an activity.
delivery-failed = Your results have not reached the course. The app keeps trying. You can also hand them in as a link.
delivery-not-recorded = The course has opened this only to be looked at, so it records no result.
delivery-better = The course keeps your earlier score of { $score }%, unless you do better.
page-last-choice = That was the last choice left. The answer is { $values }.
choice-again = <b>Not quite.</b> Try again.
review-answers = Answers given: <b>{ $answers }</b>
studio-add-to = Which activity should this board go into?
studio-added = Added to “{ $name }” as page { $page }.
studio-kept = The draft is kept in this browser.
studio-not-kept = This draft is not kept in the browser. Save it as a file before you leave.
studio-forked = Another tab changed this activity at the same time. You are now editing a copy, and both are in the list.
studio-damaged = Draft { $number } cannot be read. It is damaged, or from a newer version.
save-damaged = Save its text as a file
studio-language = The language that you are editing
studio-languages = This activity has several languages. A change to one leaves the others as they are.
studio-checking = Checking that page { $page } can be marked…
studio-too-long = { $length } characters. A page may have { $limit }.
choices = The choices. Tick the right one.
choice-text = Choice { $number }
choice-is-right = Choice { $number } is right
choice-add = Add a choice
choice-remove = Remove this choice
activity-same-choice = The choice “{ $choice }” stands twice.
results-not-text = It is not text, or it is too large, so it is no hand-in.
results-hidden-link = A link behind other words: { $cause }
results-address-bar = This is from a pupil’s address bar, and is no hand-in. Ask for the link on the activity’s last page.
results-activity-link = This is the link to the activity itself, and holds nobody’s work.
results-other-link = This link is no hand-in.
results-unread = Not read
results-dismiss = I have seen these
results-added = Hand-ins added: { $count }.
results-unknown-activity = Unknown activity
results-version = version { $id }
results-unknown = This browser does not know this activity, so it cannot mark these yet. Paste the activity’s link above, or open its file. Waiting: { $names }.
results-namesake = same name, other attempt
results-remove = Remove this table…
results-remove-warning = Hand-ins that will be removed: { $count }. They can only come back from a saved file, or from the pupils’ links.
results-remove-yes = Remove them
results-keep = Keep the results on this device
results-kept-device = The results, with the pupils’ names, stay in this browser until you switch this off.
results-kept-tab = The results hold children’s names, so they go when you close this tab. Save them as a file to go on another day.
results-not-kept = The browser is not keeping these results, so a reload would lose them. Save them as a file.
save-results = Save the results as a file
results-file-name = Zongheng results
answer-one-number = That is more than one number. This question takes just one.
answer-too-long = An answer may have { $limit } characters. Write just the number.
studio-no-more-puzzles = This size and level has no more different puzzles.
results-other-name = the same work as “{ $name }”
hand-in-whose = This is the work of { $name }.
hand-in-correct-name = Correct the spelling
results-broken-file = This file of results is damaged, or needs a newer version of Zongheng.
results-replaced = replaced by a later hand-in
hand-in-unchecked = You wrote an answer on page { $page } but did not press Check, so it does not count yet.
hand-in-go-check = Go to it
who-name-taken = That name is in the list above. If it is you, choose it there. If not, add your family name.
