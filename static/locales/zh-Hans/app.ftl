### 简体中文。横行是 row，竖列是 column。<b>…</b> 是粗体，<m>…</m> 是不折行的算式。

## The language's own name, and the lower-case tags, or beginnings of tags, that it serves.

language-name = 简体中文
language-tags = zh

## 程序启动之前。这几句是单行纯文本。

loader-loading = 正在加载……
loader-slow = 加载的时间有点长。可能是网络慢，也可能是连接卡住了。
loader-outdated = “纵横”已经更新。请刷新页面后再用。
loader-unsupported = 这个浏览器不支持或已关闭 WebAssembly，无法运行“纵横”。请换用新版的 Chrome、Edge、Firefox 或 Safari。
loader-failed = “纵横”加载失败。可能是网络不通，也可能是服务器上的文件缺失或损坏。

## 棋盘周围

app-name = 纵横
page-title = { $method }，{ $n } × { $n } · 纵横
topic = 主题
topic-queens = 皇后
topic-magic = 幻方
menu = 设置
language = 语言
theme = 配色
theme-auto = 自动
theme-light = 浅色
theme-dark = 深色
theme-contrast = 高对比度
show-sums = 显示每条线的和
method = 方法
auto-name = 自动选择
auto-with = 自动：{ $method }
size = 大小
size-smaller = 减小
size-larger = 增大
size-suffix =
    { $topic ->
        [queens] × { $n }
        [figure] 格
       *[magic] 阶
    }
rules = 口诀
table = 每个皇后的四个值
table-repeated = { $value }，重复
board = { $n } 乘 { $rows } 的棋盘
dismiss = 关闭
cell-queen = { $square }，{ $piece }
cell-no-queen = { $square }，空
cell-number = 第 { $row } 横行，第 { $column } 竖列：{ $number }
cell-letter = 第 { $row } 横行，第 { $column } 竖列：空，字母 { $letter }
cell-empty = 第 { $row } 横行，第 { $column } 竖列：空
cell-with-note = { $name }（{ $note }）

## 播放器

player = 播放器
go-first = 回到开头
go-back = 上一步
play = 播放
pause = 暂停
go-next = 下一步
go-phase = 下一阶段
go-last = 跳到最后
more-controls = 更多按钮
speed = 速度
loop = 循环播放
step = 步骤
step-of = 第 { $step } 步，共 { $steps } 步
go-to-step = 回到第 { $step } 步

## 无法使用的输入

bad-value = “{ $key }”不能取“{ $value }”。可以取：{ $allowed }。
unknown-method = 这个主题里没有叫“{ $value }”的方法。
bad-size = “{ $value }”不能作为大小。大小必须是不小于 1 的整数。
too-large = 太大了。最大只能构造 { $limit } × { $limit }。
too-large-to-step = { $value } 太大了，没法一步步演示。上限是 { $limit }。
wrong-size = “{ $method }”不能用于 <i>n</i> = { $n }，只能用于 { $sizes }
size-changed =
    { $topic ->
        [queens] “{ $method }”不能用于 { $was } × { $was }，棋盘已改为 { $n } × { $n }。
        [figure] “{ $method }”没有 { $was } 格的，已改为 { $n } 格。
       *[magic] “{ $method }”不能用于 { $was } 阶，已改为 { $n } 阶。
    }
auto-changed =
    { $outcome ->
        [fails] “{ $before }”在 { $n } × { $n } 上<b>行不通</b>，所以自动换成了“{ $now }”。
        [absent] “{ $before }”不能用于 { $n } × { $n }，所以自动换成了“{ $now }”。
       *[works] 在 { $n } × { $n } 上，自动把“{ $before }”换成了“{ $now }”。
    }
watch-failure = 看看为什么不行
other-failures =
    { $topic ->
        [queens] 还有哪些大小不行？
       *[magic] 还有哪些阶不行？
    }
newer-link = 这个链接的格式是“{ $value }”，当前版本不认识，可能有内容显示不出来。
no-such-step = 没有第 { $step } 步，最后一步是第 { $last } 步。
backward-range = 终点第 { $to } 步在起点第 { $from } 步之前，已忽略终点。
use-size =
    { $topic ->
        [queens] 改用 { $n } × { $n }
        [figure] 改用 { $n } 格
       *[magic] 改用 { $n } 阶
    }
use-method = 改用“{ $method }”
no-queens-on-2 = <b>2 × 2 没有解。</b>任意两格都在同一横行、同一竖列或同一斜线上。
no-queens-on-3 = <b>3 × 3 没有解。</b>中间竖列的皇后不管放在哪里，另外两个皇后要么无处可放，要么只能挤在同一横行。
no-square-of-order-2 = <b>没有 2 阶幻方。</b>设上面是 a、b，下面是 c、d，就得有 <m>a + b = a + c</m>，b 和 c 成了同一个数。

## 视图

view = 视图
view-watch = 看演示
view-try = 我来走
view-play = 做题

## 放映

present = 放映
stop-presenting = 退出放映
ask-class = 先提问，再揭晓下一步
beside = 并排比较
beside-none = 只看一种
new-tab = 在新标签页打开

## 出故障时。以 loader- 开头的是单行纯文本。

loader-old = 这个浏览器版本太旧，无法运行“纵横”。请换用新版的 Chrome、Edge、Firefox 或 Safari。
loader-retry = 重试
loader-crashed = 抱歉，“纵横”出了故障，已停止运行。你的棋盘还在，点下面的链接就能找回。
loader-restore = 重新打开我的棋盘
storage-other-tab = 另一个标签页保存了不同的棋盘。这里的棋盘不变，按“撤销”可以看到另一个棋盘。
work-resumed = 你之前做过这道题，已恢复你上次的棋盘。
work-restart = 重新开始
work-kept = 这道题重新开始了，你之前做的仍然保留着。
work-resume = 接着上次做
worker-failed = 后台搜索中断了，现在改在页面里继续，会慢一些。内容没有丢失。
