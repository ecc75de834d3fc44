## Sharing and storing

link = Link
link-task = Link to the task
link-answer = Link with my answer
format-text = Text
copy = Copy
copied = Copied.
copy-by-hand = This page may not use the clipboard. The text is selected, so copy it yourself.
storage-damaged = Your saved work could not be read. It is damaged, or from a newer version, and has been set aside.
storage-full = Your work cannot be saved, because the browser’s storage is full. Keep its link instead.
