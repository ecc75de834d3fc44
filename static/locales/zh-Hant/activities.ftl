## 活動

course = 跟著課程學
course-about =
    { $id ->
        [lo-shu] 最古老的魔方陣，以及怎樣做出更大的。
        [queens] 從親手擺四個皇后，到寫出自己的規則。
       *[even-orders] 楊輝的口訣，以及羅伯法做不出來的魔方陣。
    }
course-progress = 共 { $count } 頁，已完成 { $done } 頁
course-more = 再學一課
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
answer-again = <b>不是 { $values }。</b>再試一次。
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
hand-in-reported = 你的成績已經以「{ $name }」的名字交到課程裡，可以關閉這個頁面了。
pupil-name = 姓名
next-pupil = 清除這台裝置上的紀錄…
next-pupil-warning = 這會清除這台裝置上所有同學的名字、答案、棋盤和進度。請先交作業。老師的草稿和成績表會保留。
next-pupil-keep = 先不清空
next-pupil-clear = 清空
preview-leave = 返回編輯
review-leave = 返回成績表
review-outcome = { $outcome }。提示 { $hints } 次，答錯 { $misses } 次。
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
studio-add-board = 新增到活動
studio-add-this = 新增目前的棋盤
studio-add-page = 加一頁文字
studio-how-to-add = 要加別的棋盤：關閉這裡，擺好棋盤，再選 ☰ 裡的「新增到活動」。
studio-puzzles = 加一組新題
studio-add-puzzles = 新增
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
results-checking = 正在核對答案…
results-none = 裡面沒有找到學生交的作業。
results-unreadable = 第 { $line } 行「{ $quote }」：{ $cause }
results-same = 有 { $count } 份已經在表裡，沒有重複新增（{ $names }）。
results-too-many = 一張表最多 { $limit } 份作業，有 { $count } 份沒有放進去（{ $names }）。
results-nth = 第 { $count } 次
results-hand-in = 第幾次交
results-score = 得分
results-column =
    { $part ->
        [hints] 第 { $page } 頁提示次數
        [misses] 第 { $page } 頁答錯次數
        [answers] 第 { $page } 頁作答紀錄
       *[outcome] 第 { $page } 頁
    }
results-key = ✕ 標為完成，但答案不對。小字是提示次數 · 答錯次數。點一格可以看那一頁。
results-rows = 第 { $first } 到 { $last } 份，共 { $count } 份
results-earlier = 前面的學生
results-later = 後面的學生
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
who-title = 現在是誰在做？
who-about = 這台裝置有人用過。每個人做的內容會分開儲存。
who-named = 我是{ $name }
who-unnamed = 接著做還沒寫名字的那一份
who-new-name = 不是上面的人？寫下你的名字
who-new = 以新同學的身分開始
who-switch = 換一位同學來做
homework = 這台裝置上的作業
homework-paste = 貼上老師傳的連結
homework-open = 開啟
homework-not-link = 這不是活動的連結。
delivery-failed = 你的成績還沒有交到課程裡。程式會繼續嘗試；你也可以用連結交給老師。
delivery-not-recorded = 課程是以瀏覽方式開啟這個活動的，不會記錄成績。
delivery-better = 課程裡保留著你之前的 { $score } 分，除非這次更高。
page-last-choice = 只剩下這一個選項了。答案是 { $values }。
choice-again = <b>還不對。</b>再試一次。
review-answers = 作答紀錄：<b>{ $answers }</b>
studio-add-to = 要把這個棋盤新增到哪個活動？
studio-added = 已新增到「{ $name }」，是第 { $page } 頁。
studio-kept = 草稿已儲存在這個瀏覽器裡。
studio-not-kept = 這份草稿沒有儲存在瀏覽器裡。離開之前請把它存成檔案。
studio-forked = 另一個分頁同時修改了這個活動。你現在編輯的是副本，兩份都在清單裡。
studio-damaged = 草稿 { $number } 讀不出來：可能已損壞，也可能來自較新的版本。
save-damaged = 把它的內容存成檔案
studio-language = 正在編輯的語言
studio-languages = 這個活動有多種語言。修改一種語言，不會更動其他語言。
studio-checking = 正在檢查第 { $page } 頁能否批改……
studio-too-long = 已有 { $length } 個字，每頁最多 { $limit } 個。
choices = 選項（請勾選正確的一項）
choice-text = 選項 { $number }
choice-is-right = 選項 { $number } 是正確答案
choice-add = 新增選項
choice-remove = 刪除這個選項
activity-same-choice = 選項「{ $choice }」出現了兩次。
results-not-text = 它不是文字檔，或是太大，不是學生交的作業。
results-hidden-link = 藏在文字後面的一個連結：{ $cause }
results-address-bar = 這是從學生的網址列複製的，不是交作業的連結。請學生傳活動最後一頁上的連結。
results-activity-link = 這是活動本身的連結，裡面沒有學生的作答。
results-other-link = 這個連結不是學生交的作業。
results-unread = 沒有讀入的內容
results-dismiss = 知道了
results-added = 已新增 { $count } 份作業。
results-unknown-activity = 未知的活動
results-version = 版本 { $id }
results-unknown = 這個瀏覽器裡沒有這個活動，暫時無法批改。請在上面貼上活動的連結，或是開啟它的檔案。等待批改的有：{ $names }。
results-namesake = 同名，另一份
results-remove = 刪除這張表…
results-remove-warning = 將刪除 { $count } 份作業。之後只能從存好的檔案或學生的連結找回。
results-remove-yes = 刪除
results-keep = 把成績儲存在這台裝置上
results-kept-device = 成績和學生的名字會一直留在這個瀏覽器裡，直到你關掉這個開關。
results-kept-tab = 成績裡有孩子的名字，所以關閉這個分頁後就會清除。想改天繼續，請存成檔案。
results-not-kept = 瀏覽器沒有儲存這些成績，重新整理就會遺失。請存成檔案。
save-results = 把成績存成檔案
results-file-name = 縱橫成績
answer-one-number = 你寫了不只一個數，這道題只要一個。
answer-too-long = 答案最多 { $limit } 個字，寫出得數就可以了。
studio-no-more-puzzles = 這個大小和難度已經沒有別的題目了。
results-other-name = 與「{ $name }」是同一份作答
hand-in-whose = 這是{ $name }的作答。
hand-in-correct-name = 更正名字
results-broken-file = 這個成績檔案已損壞，或者需要較新版本的「縱橫」。
results-replaced = 已有較新的一份
hand-in-unchecked = 你在第 { $page } 頁寫了答案，但沒有按「檢查」，所以還不算數。
hand-in-go-check = 去看看
who-name-taken = 上面已經有這個名字了。如果是你，請按上面的名字；如果不是，請把名字寫得更完整一些。
