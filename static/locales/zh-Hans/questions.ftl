kind-number = 填一个数
kind-choice = 选择题
kind-cells = 点选格子
kind-table = 填表
kind-rule = 写规则
kind-words = 说理题
role-guess = 先猜一猜
role-pair = 同桌合作
role-exit = 当堂检测
plan-in-part = “{ $part }”中：{ $cause }
reply-too-many = 一道题最多能写 { $limit } 条错答反馈。
reply-is-right = 第 { $number } 条反馈针对的是正确答案，学生不会看到。
reply-unfinished = 第 { $number } 条反馈要有一个学生可能给出的错误答案，还要写上对他说的话。
table-unfinished = 请先把每一格都填上。
table-needs-queens = 填表题的棋盘上要有 1 到 { $limit } 个皇后，每一竖列最多一个。
rule-question-sizes = 你的规则要在 n = { $sizes } 时都成立。
rule-question-no-sizes = 请写出 1 到 { $most } 种棋盘边长，用逗号隔开，都不超过 { $largest }。
rule-question-bad-example = 作为答案的规则在 n = { $n } 时不成立。
question-not-in-try = 这种题不能用让学生一步步动手走的棋盘。
cells-not-on-board = 正确答案里的格子必须都在这一页的棋盘上。
