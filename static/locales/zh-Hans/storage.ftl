## 分享和保存

link = 链接
link-task = 题目的链接
link-answer = 带上我的答案的链接
format-text = 文本
copy = 复制
copied = 已复制。
copy-by-hand = 这个页面不能使用剪贴板。请选中下面的文字，自己复制；在手机上请长按。
storage-damaged = 有一份保存的内容读不出来：可能已损坏，也可能来自更新的版本。它已另行存放，没有删除。
storage-full = 浏览器的存储空间已满，你做的内容没有保存。
storage-blocked = 这个浏览器不允许保存，你做的内容没有保存。
keep-elsewhere = 保存我的进度…
keep-elsewhere-about = 这个链接里有你到现在为止做的内容。把它复制或存下来，以后在任何设备上都能打开。再多做一些以后，请重新取一次。
keep-elsewhere-link = 进度链接
save-no-file = 没有得到文件？聊天软件里的浏览器不能保存文件。请复制这个链接，用平时的浏览器打开：
later-entries = 出题之后你又填的内容
later-given = 算作题目的一部分
later-left-out = 是我自己试做的，不放进去
