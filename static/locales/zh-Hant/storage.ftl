## 分享和儲存

link = 連結
link-task = 題目的連結
link-answer = 附上我的答案的連結
format-text = 文字
copy = 複製
copied = 已複製。
copy-by-hand = 這個頁面無法使用剪貼簿。文字已選取，請自行複製。
storage-damaged = 儲存的內容讀不出來：它已損壞，或來自更新的版本。原內容已另行保留。
storage-full = 瀏覽器的儲存空間已滿，無法儲存。請改為保留連結。
