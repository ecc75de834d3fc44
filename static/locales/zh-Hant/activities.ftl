## 活動

course = 跟著課程學
course-about =
    { $id ->
        [lo-shu] 適合 9 到 11 歲：最古老的魔方陣，以及怎樣做出更大的。
        [queens] 從親手擺四個皇后，到寫出自己的規則。
       *[even-orders] 楊輝的口訣，以及羅伯法做不出來的魔方陣。
    }
course-progress = 共 { $count } 頁，已完成 { $done } 頁
course-more = 再學一課
doors = 從這裡開始
door-play =
    { $topic ->
        [queens] 自己擺皇后
       *[other] 自己填一填
    }
for-teachers = 教師專區
turtle = 一隻烏龜，背上有九組圓點。上面是 4、9、2，中間是 3、5、7，下面是 8、1、6。
help = 給多少幫助
help-all = 提示和答案
help-hints = 只給提示
help-none = 不給幫助
lacks = 顯示每條線還差多少
keep-work = 儲存學生的作答
worksheets = 列印學習單…
activity-untitled = 未命名的活動
activity-title = 標題
activity-place = { $page } / { $count }
activity-leave = 離開活動
activity-score = { $count } 題裡，你自己做出了 { $own } 題。
page-back = 上一頁
page-next = 下一頁
page-go-on = 繼續
page-restart = 這一頁重新開始
page-done = <b>這一頁完成了。</b>
page-shown = 這一頁是看了答案的。
page-outcome = 第 { $page } 頁：{ $outcome }
answer-nothing = 先在框裡寫一個數。
answer-again = <b>還不對，</b>再想想。
outcome-alone = 獨立完成
outcome-hinted = 用了提示
outcome-shown = 看了答案
outcome-open = 沒做完
outcome-wrong = 標為完成，但答案不對
outcome-unchecked = 無法核對
outcome-key = ✓ 獨立完成，(✓) 用了提示，○ 看了答案，– 沒做完。
hand-in = 交作業
hand-in-name = 要交作業，先寫上你的名字
hand-in-link = 把這段內容傳給老師
hand-in-reported = 你的成績會以「{ $name }」的名字記入課程，現在可以關閉這一頁了。
course-system-failed = 課程系統沒有收到你最新的成績。請先檢查網路，再繼續。
pupil-name = 姓名
next-pupil = 清空，換下一位同學…
next-pupil-warning = 這會清除這台裝置上的姓名、作答、棋盤和進度。請先交作業。老師的草稿會保留。
next-pupil-keep = 先不清空
next-pupil-clear = 清空
preview-leave = 返回編輯
review-leave = 返回成績表
review-outcome = { $outcome }。提示 { $hints } 次，答錯 { $misses } 次。
review-answer = 回答：<b>{ $answer }</b>
review-impossible = 回答：<b>無解</b>
studio-about = 一個活動由幾頁文字、棋盤和問題組成。你發出一個連結，每個學生交回一個連結。不用伺服器，也不用帳號。
studio-home = 全部活動
studio-new = 新增活動
studio-draft = { $name }（{ $count } 頁）
studio-delete = 刪除這個活動
studio-undo = 復原刪除
studio-plans = 教案
studio-change = 改編
studio-editor = 編輯活動
studio-add-board = 加入活動
studio-add-this = 加入目前的棋盤
studio-add-page = 加一頁文字
studio-how-to-add = 要加別的棋盤，先關閉這個視窗，擺好棋盤，再選 ☰ →「加入活動」。草稿儲存在這個瀏覽器裡。
studio-puzzles = 加一組新題
studio-add-puzzles = 加入
studio-page = 第 { $page } 頁
studio-text = 給學生看的文字
studio-up = 上移
studio-down = 下移
studio-remove = 刪除這一頁
studio-preview = 以學生身分預覽
studio-preview-page = 預覽這一頁
studio-give-out = 發給學生
studio-results = 收作業
question = 問題
question-kind =
    { $kind ->
        [number] 填一個數
        [choice] 選擇題
       *[none] 沒有
    }
question-answer = 正確答案
question-choices = 選項，每行一個
question-right = 正確的選項
give-out-link = 給學生的連結
give-out-long = 這個連結太長，有的通訊軟體會把它截斷。建議改傳檔案。
give-out-no-qr = 這個活動太長，做不成 QR 碼。請傳連結或檔案。
give-out-print = 排成試卷，附解答
no-server-warning = 因為沒有伺服器，存心作弊的學生可以偽造求助的次數，也可以從連結裡讀出答案。
save-activity = 把活動存成檔案
save-activity-app = 存成一個可以離線開啟的檔案
save-scorm = 存成課程系統用的 SCORM 1.2 套件
save-hand-in = 或者存成檔案
scorm-needs-app = SCORM 套件裡要放進整個程式，可是指令碼旁邊的 zongheng.html 沒能載入。
file-refused = { $name }：{ $cause }
results-paste = 把學生的連結貼到這裡（整段對話紀錄也行），或者把檔案拖進來
results-add = 加入
results-files = 開啟檔案…
results-clear = 另開一張表
results-checking = 正在核對答案…
results-none = 這段文字裡沒有學生交的作業。
results-whose = 這個瀏覽器裡沒有這些作業對應的活動。請把活動的連結也貼進來，或者開啟它的檔案。
results-unreadable = 第 { $line } 行：{ $cause }
results-other = { $name } 交的是別的活動，或者是這個活動的另一個版本。
results-same = { $name } 把同一份作業交了兩次，表裡只列一次。
results-again = { $name } 又交了一次，每次各占一列。
results-too-many = 一張表最多 { $limit } 份作業，其餘的沒有列入。
results-more-problems = 另外還有 { $count } 則。
results-nth = 第 { $count } 次
results-hand-in = 第幾次交
results-score = 得分
results-column =
    { $part ->
        [hints] 第 { $page } 頁提示次數
        [misses] 第 { $page } 頁答錯次數
       *[outcome] 第 { $page } 頁
    }
results-key = ✕ 標為完成，但答案不對。小字是提示次數 · 答錯次數。點一格可以看那一頁。
results-rows = 第 { $first } 到 { $last } 份，共 { $count } 份
results-earlier = 前面的學生
results-later = 後面的學生
results-not-kept = 成績表不會儲存，關閉頁面前請先匯出。
packed-damaged = 連結已損壞，可能被截斷了。
packed-newer = 這個連結是較新版本的「縱橫」產生的。
activity-unknown = 「{ $value }」不是一個活動。
activity-not-json = 活動檔案在第 { $line } 行第 { $column } 個字元處有錯。
activity-other-file = 這個檔案不是一個活動。
activity-newer = 這個活動的格式是 { $value }，需要較新版本的「縱橫」。
activity-bad-field = 缺少「{ $field }」，或者它的內容不對。
activity-on-page = 第 { $page } 頁：{ $cause }
activity-no-pages = 這個活動一頁也沒有。
activity-many-pages = 一個活動最多只能有 { $limit } 頁。
activity-long-text = 每頁的文字最多只能有 { $limit } 個字。
activity-empty-page = 既沒有文字，也沒有棋盤。
activity-no-board = 它的連結裡沒有棋盤。
activity-no-answer = 這個問題還沒有填正確答案。
activity-choices = 選擇題要有 2 到 { $most } 個選項，每個不超過 { $limit } 個字。
activity-no-such-choice = 正確答案不在選項裡。
sheet-own-words = { $text }
sheet-choice = ☐ { $choice }
sheet-answer-line = 答：____________
