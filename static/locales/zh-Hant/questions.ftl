kind-number = 填一個數
kind-choice = 選擇題
kind-cells = 點選格子
kind-table = 填表
kind-rule = 寫規則
kind-words = 說明理由
role-guess = 先猜猜看
role-pair = 兩人一組
role-exit = 課末檢核
plan-in-part = 「{ $part }」中：{ $cause }
reply-too-many = 一題最多能寫 { $limit } 則答錯回饋。
reply-is-right = 第 { $number } 則回饋針對的是正確答案，學生不會看到。
reply-unfinished = 第 { $number } 則回饋要有一個學生可能給的錯誤答案，還要寫上對他說的話。
table-unfinished = 請先把每一格都填好。
table-needs-queens = 填表題的棋盤上要有 1 到 { $limit } 個皇后，每一直行最多一個。
rule-question-sizes = 你的規則要在 n = { $sizes } 時都成立。
rule-question-no-sizes = 請寫出 1 到 { $most } 種棋盤邊長，用逗號隔開，都不超過 { $largest }。
rule-question-bad-example = 當作答案的規則在 n = { $n } 時不成立。
question-not-in-try = 這種題目不能用讓學生一步步動手走的棋盤。
cells-not-on-board = 正確答案裡的格子必須都在這一頁的棋盤上。
