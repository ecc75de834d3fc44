### 繁體中文。橫列是 row，直行是 column。<b>…</b> 是粗體，<m>…</m> 是不折行的算式。

## The language's own name, and the lower-case tags, or beginnings of tags, that it serves.

language-name = 繁體中文
language-tags = zh-hant zh-tw zh-hk zh-mo yue

## 程式啟動之前。這幾句是單行純文字。

loader-loading = 正在載入……
loader-slow = 載入的時間有點長。可能是網路慢，也可能是連線卡住了。
loader-outdated = 「縱橫」已經更新。請重新整理頁面後再用。
loader-unsupported = 這個瀏覽器不支援或已關閉 WebAssembly，無法執行「縱橫」。請換用新版的 Chrome、Edge、Firefox 或 Safari。
loader-failed = 「縱橫」載入失敗。可能是網路不通，也可能是伺服器上的檔案遺失或損壞。

## 棋盤周圍

app-name = 縱橫
page-title = { $method }，{ $n } × { $n } · 縱橫
topic = 主題
topic-queens = 皇后
topic-magic = 魔方陣
menu = 設定
language = 語言
theme = 配色
theme-auto = 自動
theme-light = 淺色
theme-dark = 深色
theme-contrast = 高對比
show-sums = 顯示每條線的和
method = 方法
auto-name = 自動選擇
auto-with = 自動：{ $method }
size = 大小
size-smaller = 縮小
size-larger = 放大
size-suffix =
    { $topic ->
        [queens] × { $n }
        [figure] 格
       *[magic] 階
    }
rules = 口訣
table = 每個皇后的四個值
table-repeated = { $value }，重複
board = { $n } 乘 { $rows } 的棋盤
dismiss = 關閉
cell-queen = { $square }，{ $piece }
cell-no-queen = { $square }，空
cell-number = 第 { $row } 橫列，第 { $column } 直行：{ $number }
cell-letter = 第 { $row } 橫列，第 { $column } 直行：空，字母 { $letter }
cell-empty = 第 { $row } 橫列，第 { $column } 直行：空
cell-with-note = { $name }（{ $note }）

## 播放器

player = 播放器
go-first = 回到開頭
go-back = 上一步
play = 播放
pause = 暫停
go-next = 下一步
go-phase = 下一階段
go-last = 跳到最後
more-controls = 更多按鈕
speed = 速度
loop = 循環播放
step = 步驟
step-of = 第 { $step } 步，共 { $steps } 步
go-to-step = 回到第 { $step } 步

## 無法使用的輸入

bad-value = 「{ $key }」不能取「{ $value }」。可以取：{ $allowed }。
unknown-method = 這個主題裡沒有叫「{ $value }」的方法。
bad-size = 「{ $value }」不能作為大小。大小必須是不小於 1 的整數。
too-large = 太大了。最大只能建構 { $limit } × { $limit }。
too-large-to-step = { $value } 太大了，無法一步步示範。上限是 { $limit }。
wrong-size = 「{ $method }」不能用於 <i>n</i> = { $n }，只能用於 { $sizes }
size-changed =
    { $topic ->
        [queens] 「{ $method }」不能用於 { $was } × { $was }，棋盤已改為 { $n } × { $n }。
        [figure] 「{ $method }」沒有 { $was } 格的，已改為 { $n } 格。
       *[magic] 「{ $method }」不能用於 { $was } 階，已改為 { $n } 階。
    }
auto-changed =
    { $outcome ->
        [fails] 「{ $before }」在 { $n } × { $n } 上<b>行不通</b>，所以自動換成了「{ $now }」。
        [absent] 「{ $before }」不能用於 { $n } × { $n }，所以自動換成了「{ $now }」。
       *[works] 在 { $n } × { $n } 上，自動把「{ $before }」換成了「{ $now }」。
    }
watch-failure = 看看為什麼不行
other-failures =
    { $topic ->
        [queens] 還有哪些大小不行？
       *[magic] 還有哪些階不行？
    }
newer-link = 這個連結的格式是「{ $value }」，目前版本無法辨識，可能有內容顯示不出來。
no-such-step = 沒有第 { $step } 步，最後一步是第 { $last } 步。
backward-range = 終點第 { $to } 步在起點第 { $from } 步之前，已忽略終點。
use-size =
    { $topic ->
        [queens] 改用 { $n } × { $n }
        [figure] 改用 { $n } 格
       *[magic] 改用 { $n } 階
    }
use-method = 改用「{ $method }」
no-queens-on-2 = <b>2 × 2 沒有解。</b>任意兩格都在同一橫列、同一直行或同一斜線上。
no-queens-on-3 = <b>3 × 3 沒有解。</b>中間直行的皇后不管放在哪裡，另外兩個皇后不是無處可放，就是只能擠在同一橫列。
no-square-of-order-2 = <b>沒有 2 階魔方陣。</b>設上面是 a、b，下面是 c、d，就得有 <m>a + b = a + c</m>，b 和 c 成了同一個數。

## 模式

view = 模式
view-watch = 看示範
view-try = 換我走
view-play = 做題

## 放映

present = 放映
stop-presenting = 結束放映
ask-class = 先提問，再揭曉下一步
beside = 並排比較
beside-none = 只看一種
new-tab = 在新分頁開啟

## 出故障時。以 loader- 開頭的是單行純文字。

loader-old = 這個瀏覽器版本太舊，無法執行「縱橫」。請換用新版的 Chrome、Edge、Firefox 或 Safari。
loader-retry = 重試
loader-crashed = 抱歉，「縱橫」發生錯誤，已停止執行。你的棋盤還在，點選下面的連結就能找回。
loader-restore = 重新開啟我的棋盤
storage-other-tab = 另一個分頁儲存了不同的棋盤。這裡的棋盤不變，按「復原」可以看到另一個棋盤。
work-resumed = 你之前做過這一題，已恢復你上次的棋盤。
work-restart = 重新開始
work-kept = 這一題重新開始了，你之前做的仍然保留著。
work-resume = 接著上次做
worker-failed = 背景搜尋中斷了，現在改在頁面中執行，速度會慢一點。資料沒有遺失。
