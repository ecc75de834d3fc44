## 分享和保存

link = 链接
link-task = 题目的链接
link-answer = 带上我的答案的链接
format-text = 文本
copy = 复制
copied = 已复制。
copy-by-hand = 这个页面不能使用剪贴板。文字已经选中，请自己复制。
storage-damaged = 保存的内容读不出来：它已损坏，或来自更新的版本。原内容已另行保留。
storage-full = 浏览器的存储空间已满，无法保存。请改为保留链接。
