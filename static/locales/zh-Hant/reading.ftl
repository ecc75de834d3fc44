## 讀取棋盤

import-text = 棋盤的文字
import-help = 從試算表、網頁或程式裡複製棋盤，貼到這裡；也可以把檔案拖進來。
open-file = 開啟檔案…
use-board = 使用這個棋盤
use-as-task = 鎖定，作為題目
transpose = 交換 <i>x</i> 和 <i>y</i>
flip = 上下翻轉
file-unread = 這個檔案打不開。
file-not-text =
    { $kind ->
        [picture] 這個檔案是圖片，讀不出棋盤。請輸入裡面的數，或者貼上文字。
        [spreadsheet] 這個檔案是試算表。請開啟它，複製棋盤所在的儲存格，再貼到這裡；也可以另存為 CSV。
        [document] 這個檔案是文件。請開啟它，複製棋盤的表格，再貼到這裡。
        [pdf] 這個檔案是 PDF。請開啟它，複製棋盤再貼到這裡，或者直接輸入。
        [recording] 這個檔案是聲音或影片。棋盤必須是文字，例如 .txt 或 .csv 檔案。
        [archive] 這個檔案是壓縮檔。請先解壓縮，再開啟裡面的文字檔或 CSV 檔。
       *[other] 這個檔案不是文字檔。請在製作它的軟體裡複製棋盤，再貼到這裡。
    }
encoding = 編碼（文字是亂碼時可以更換）
read-as =
    { $topic ->
        [queens] 當作皇后棋盤來讀
        [figure] 當作數陣圖來讀
       *[magic] 當作魔方陣來讀
    }
too-long = 太長了。文字或檔案的上限是 2 MB。
inexact = 這些數太長了，無法精確計算。每格最多 15 位，分數還要能通分。
not-a-number = 「{ $value }」不是一個數。請寫成 7、−3、2.5 或 3/4 的樣子。
too-many-digits = 「{ $value }」太長了。分子和分母最多各 { $limit } 位。
uneven-run = 按相同的間隔接著數，數不到 { $last }。
list-empty = 還沒有列出數。可以寫成 2, 4, 6 或者 1 到 9。
list-too-long = 列出的數太多了，最多 { $limit } 個。
thousands-or-decimals = 「{ $value }」裡的逗號可能是千分位，也可能是小數點。請拿掉逗號，或者改用小數點。
thousands-or-list = 「{ $value }」裡的逗號可能是千分位，也可能用來隔開兩個數。一個數裡面請不要寫逗號；列出幾個數時，請在逗號後面加空格。
wrong-count = 只列出了 { $count } 個數，可是要填的格子有 { $cells } 個。
wrong-count-exact = 列出了 { $count } 個數，可是這個魔方陣需要 { $cells } 個。
consecutive-needs-square = 這裡不能由幻和定出是哪幾個連續的數，請把它們列出來。
scale-uneven = 只有每條線格數相同、而且是求和的時候，這樣做才能保持相等。
consecutive-needs-sum = 用連續的數時要填上幻和，才能確定從幾開始。
bad-board = 連結裡的棋盤讀到「{ $value }」時出錯了。
bad-board-because = 讀不懂連結裡的棋盤「{ $value }」。{ $cause }
size-conflict = <i>n</i> 是 { $n }，棋盤卻是 { $size } × { $size } 的。
read-nothing = 這段文字裡沒有找到棋盤。
read-ragged = 第 { $line } 行文字：第 { $row } 橫列有 { $count } 格，其他橫列卻有 { $width } 格。
read-not-square = 從第 { $line } 行文字起：共 { $rows } 橫列，每橫列 { $width } 格，不是方陣。
read-list-length = 從第 { $line } 行文字起：{ $count } 格排不成方陣。
read-borders-lost = 從第 { $line } 行文字起：格子之間的分隔不見了，數字連在一起了。請在各數之間加上空格。
read-elided = 第 { $line } 行文字：有些格子被「…」省略了。請輸出完整的棋盤，再複製一次。
read-bad-cell = 第 { $line } 行文字：「{ $value }」既不是數，也不是表示未填格子的符號。
read-formula = 第 { $line } 行文字：有一個排版的公式讀不出來。如果是分數或矩陣，請連同它前後的文字一起複製；否則請直接輸入它的值。
read-not-whole = 第 { $line } 行文字：「{ $value }」不是整數，表示不了皇后的位置。
read-half-pair = 第 { $line } 行文字：每個皇后都要有 <i>x</i> 和 <i>y</i>，這裡缺了一個。
read-comma = 第 { $line } 行文字：「{ $value }」裡的符號可能是千分位，也可能是小數點。請不要寫千分位。
read-other-piece = 第 { $line } 行文字：「{ $value }」是皇后以外的棋子。
read-which-sign = 第 { $line } 行文字：看不出「{ $value }」是不是皇后。請用 Q 表示皇后。
read-not-queens = 從第 { $line } 行文字起：這些數表示不了皇后。請依序寫出每一直行的 <i>y</i>，或寫成 (<i>x</i>, <i>y</i>)。
read-queens-in-words = 第 { $line } 行文字：從這些話裡讀不出皇后的位置。請寫成「第1橫列第2直行」，或者寫成 (<i>x</i>, <i>y</i>)。
read-off-board = 第 { $line } 行文字：({ $x }, { $y }) 不在 { $n } × { $n } 的棋盤上。
read-same-square = 第 { $line } 行文字：({ $x }, { $y }) 出現了兩次。
note-prose = 略去了說明文字，最早在第 { $line } 行。
note-joined = 分段顯示的直行已左右拼在一起。
note-first-board = 裡面有好幾個棋盤，取了第一個。
note-padding = 略去了邊上的空橫列或空直行。
note-short-rows = 較短的橫列，末尾當作未填的格子。
note-size-line = 第 { $line } 行文字裡的 { $n } 被當作棋盤的大小。
note-serial-number = 開頭的 { $value } 被當作編號，已經略去。
note-labels = 略去了橫列或直行的標號。
note-list-markers = 略去了各項前面的項目符號或編號。
note-run-together = 每個字元當作一格。
note-folded = 這串數依每橫列 { $n } 格依序排入。
note-sums = 略去了各條線末尾的和。
note-stated-sum = 文字裡似乎說每條線的和是 { $sum }，所以題目也這樣設定。
note-stated-unclear = 每條線要得到的數可能是 { $one }，也可能是 { $other }，所以沒有設定。請拿掉逗號，或者改用小數點。
note-stated-multiply = 文字裡似乎說每條線上的數要相乘，所以題目也這樣設定。
note-stated-product = 每條線的積設定為 { $sum }。
note-stated-numbers = 文字裡似乎給出了要用的數，所以題目就用這些數：{ $numbers }。
note-decimal-comma = 數字裡的逗號當作小數點。
note-powers = 次方已換算成數值。
note-exponents = 數字之間的 e 當作 10 的次方，例如 2e-1 就是 0.2。
note-zeros = 0 當作未填的格子。
note-blank = 「{ $value }」當作未填的格子。
note-queen-sign = 「{ $value }」當作皇后。
note-chess = 依西洋棋的記法讀入，棋盤是 { $n } × { $n }。
note-rows-and-columns = 直行當作 <i>x</i>，橫列當作 <i>y</i>。如果你的橫列是從上往下數的，請把棋盤上下翻轉。
note-mainland-rows = 這裡把「行」當作橫的，「列」當作直的。如果你指的是直行、橫列，請交換 <i>x</i> 和 <i>y</i>。
note-pairs = 每一對數當作 (<i>x</i>, <i>y</i>)，棋盤是 { $n } × { $n }，<i>y</i> 從下往上數。
note-list = 這串數被讀作 { $n } × { $n } 棋盤上 <i>x</i> = 1, 2, … 時的 <i>y</i>，<i>y</i> 從下往上數。
note-from-zero = 這些數從 0 數起，所以各加了 1。
show-pad = 切換數字鍵盤和數卡

## 算式

syntax-unknown-word = 無法辨識「{ $value }」。可以用的字母是 { $letters }。
syntax-parity = 無法辨識「{ $value }」。偶數請寫成 <m>{ $letter } mod 2 = 0</m>，奇數寫成 <m>{ $letter } mod 2 = 1</m>。
syntax-unknown-sign = 這裡不能用「{ $value }」這個符號。
syntax-not-a-number = 「{ $value }」不是一個數。
syntax-too-long = 太長了，最多 { $limit } 個字元。
syntax-too-deep = 括號最多只能有 { $limit } 層。
syntax-unopened = 這個右括號沒有配對的左括號。
syntax-unclosed = 這個左括號沒有配對的右括號。
syntax-missing-sign = { $value } 前面少了 +、× 這樣的運算符號。
syntax-missing-value = 這裡少了一個數或字母。
syntax-unexpected = 「{ $value }」不能放在這裡。
syntax-not-a-value = 這是在比較大小，可是這裡需要一個數。
syntax-no-comparison = 條件要比較兩個量，例如 <m>x ≤ n/2</m>。
syntax-no-modulus = 用 ≡ 寫的條件要寫出模，例如 <m>x ≡ 1 (mod 2)</m>。
arithmetic-letter = 有字母沒有值
arithmetic-zero = 除數是 0
arithmetic-modulo = mod 兩邊必須是整數，且除數大於 0
arithmetic-power = 指數不是整數
arithmetic-large = 數太大，算不準了

## Typed answers

typed-nothing = 請先在框裡寫出答案。
typed-inequality = 「{ $value }」沒有說出答案是多少。請寫出它等於多少。
typed-other-unknown = 題目問的不是「{ $value }」。請只寫出所求的數。
typed-false = 請檢查算式：「{ $value }」等於 { $result }。
typed-no-value = 「{ $value }」算不出來：{ $cause }。
typed-unfinished = 「{ $value }」是一個算式。請算出結果再寫下來。
