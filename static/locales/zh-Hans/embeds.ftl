## 嵌入、更新和使用手册。

controls-board = 只有棋盘，当作插图
embed-title-grid = { $name }，{ $n } × { $rows }。
embed-title-figure = { $name }，共 { $n } 格。
embed-foreign-frame = 在别的网站里面做，Safari 可能不会保存你的作答。单独打开更保险。
update-ready = “纵横”有新版本了。刷新后，你做的内容都还在。
update-reload = 刷新
manual = 使用手册
