## 嵌入、更新與使用手冊。

controls-board = 只有棋盤，當作插圖
embed-title-grid = { $name }，{ $n } × { $rows }。
embed-title-figure = { $name }，共 { $n } 格。
embed-foreign-frame = 在別的網站裡作答，Safari 可能不會儲存你的進度。單獨開啟比較保險。
update-ready = 「縱橫」有新版本了。重新整理後，你做的內容都還在。
update-reload = 重新整理
manual = 使用手冊
