## 分享和儲存

link = 連結
link-task = 題目的連結
link-answer = 我的作答連結
format-text = 文字
copy = 複製
copied = 已複製。
copy-by-hand = 這個頁面不能使用剪貼簿。請選取下面的文字，自己複製；在手機上請長按。
storage-damaged = 有一份儲存的內容讀不出來：可能已損壞，也可能來自較新的版本。它已另外存放，沒有刪除。
storage-full = 瀏覽器的儲存空間已滿，你做的內容沒有儲存。
storage-blocked = 這個瀏覽器不允許儲存，你做的內容沒有儲存。
keep-elsewhere = 儲存我的進度…
keep-elsewhere-about = 這個連結裡有你到目前為止做的內容。把它複製或存下來，以後在任何裝置上都能開啟。再多做一些之後，請重新取一次。
keep-elsewhere-link = 進度連結
save-no-file = 沒有拿到檔案？通訊軟體裡的瀏覽器不能儲存檔案。請複製這個連結，用平常的瀏覽器開啟：
later-entries = 出題之後你又填的內容
later-given = 算作題目的一部分
later-left-out = 是我自己試做的，不放進去
