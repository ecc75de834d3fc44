sequel-size =
    { $topic ->
        [queens] Next size: { $n } × { $n }
        [figure] Next size: { $n } cells
       *[magic] Next size: order { $n }
    }
sequel-proof = Why does it work?
sequel-end = End the lesson
sequels = What next?
sequels-accept = Click again to go on.
sequels-choose = Click again to go on. The blank-screen button, or A, picks another.
one-of-two = One of two: { $method }
other-of-two = Show the other method
pen = Draw
eraser = Rub out
wipe = Rub out everything
fullscreen = Full screen
show-qr-code = QR code of this board
qr-carry-on = Scan to carry on from here
notes-window = Notes in a second window
notes-window-blocked = The browser did not open the second window. Allow pop-ups for this page, and try again.
notes-title = Notes · Zongheng
notes-heading = Your notes
notes-none = This page has no notes.
notes-answer = The answer
notes-now = On the projector
clock-page = This page
clock-lesson = Lesson
clock-now = Time
clock-planned = of { $minutes } min
clock-over = over { $minutes } min
clock-restart = Start the time again
