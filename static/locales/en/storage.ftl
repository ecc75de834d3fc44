## Sharing and storing

link = Link
link-task = Link to the task
link-answer = Link with my answer
format-text = Text
copy = Copy
copied = Copied.
copy-by-hand = This page may not use the clipboard. Select the text below and copy it yourself. On a phone, press and hold it.
storage-damaged = Some saved work could not be read. It is damaged, or from a newer version. It has been set aside, not erased.
storage-full = Your work is not being saved, because the browser’s storage is full.
storage-blocked = Your work is not being saved, because this browser does not allow it.
keep-elsewhere = Keep my work…
keep-elsewhere-about = This link holds your work as it is now. Copy it or save it, and open it later on any device. Take a new one when you have done more.
keep-elsewhere-link = Link with my work
save-no-file = No file? A chat app’s browser cannot save one. Copy this link, and open it in your usual browser:
later-entries = What you added after setting the task
later-given = Part of the task
later-left-out = My own attempt: leave it out
