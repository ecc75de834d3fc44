## 活动

course = 跟着课程学
course-about =
    { $id ->
        [lo-shu] 最古老的幻方，以及怎样做出更大的。
        [queens] 从亲手摆四个皇后，到写出自己的规则。
       *[even-orders] 杨辉的口诀，以及罗伯法做不出来的幻方。
    }
course-progress = 共 { $count } 页，已完成 { $done } 页
course-more = 再学一课
door-play =
    { $topic ->
        [queens] 自己摆皇后
       *[other] 自己填一填
    }
for-teachers = 教师专区
turtle = 一只乌龟，背上有九组圆点。上面是 4、9、2，中间是 3、5、7，下面是 8、1、6。
help = 给多少帮助
help-all = 提示和答案
help-hints = 只给提示
help-none = 不给帮助
lacks = 显示每条线还差多少
keep-work = 保存学生的作答
worksheets = 打印练习纸…
activity-untitled = 未命名的活动
activity-title = 标题
activity-place = { $page } / { $count }
activity-leave = 退出活动
activity-score = { $count } 道题里，你自己做出了 { $own } 道。
page-back = 上一页
page-next = 下一页
page-go-on = 继续
page-restart = 这一页重新开始
page-done = <b>这一页完成了。</b>
page-shown = 这一页是看了答案的。
page-outcome = 第 { $page } 页：{ $outcome }
answer-nothing = 先在框里写一个数。
answer-again = <b>不是 { $values }。</b>再试一次。
outcome-alone = 独立完成
outcome-hinted = 用了提示
outcome-shown = 看了答案
outcome-open = 没做完
outcome-wrong = 标为完成，但答案不对
outcome-unchecked = 无法核对
outcome-key = ✓ 独立完成，(✓) 用了提示，○ 看了答案，– 没做完。
hand-in = 交作业
hand-in-name = 要交作业，先写上你的名字
hand-in-link = 把这段内容发给老师
hand-in-reported = 你的成绩已经以“{ $name }”的名字交到课程里，可以关闭这个页面了。
pupil-name = 姓名
next-pupil = 清除这台设备上的记录…
next-pupil-warning = 这会清除这台设备上所有同学的名字、答案、棋盘和进度。请先交作业。老师的草稿和成绩表会保留。
next-pupil-keep = 先不清空
next-pupil-clear = 清空
preview-leave = 返回编辑
review-leave = 返回成绩表
review-outcome = { $outcome }。提示 { $hints } 次，答错 { $misses } 次。
review-impossible = 回答：<b>无解</b>
studio-about = 一个活动由几页文字、棋盘和问题组成。你发出一个链接，每个学生交回一个链接。不用服务器，也不用账号。
studio-home = 全部活动
studio-new = 新建活动
studio-draft = { $name }（{ $count } 页）
studio-delete = 删除这个活动
studio-undo = 撤销删除
studio-plans = 教案
studio-change = 改编
studio-editor = 编辑活动
studio-add-board = 添加到活动
studio-add-this = 添加当前的棋盘
studio-add-page = 加一页文字
studio-how-to-add = 要加别的棋盘：关闭这里，摆好棋盘，再选 ☰ 里的“添加到活动”。
studio-puzzles = 加一组新题
studio-add-puzzles = 添加
studio-page = 第 { $page } 页
studio-text = 给学生看的文字
studio-up = 上移
studio-down = 下移
studio-remove = 删除这一页
studio-preview = 以学生身份预览
studio-preview-page = 预览这一页
studio-give-out = 布置给学生
studio-results = 收作业
question = 问题
question-kind =
    { $kind ->
        [number] 填一个数
        [choice] 选择题
       *[none] 没有
    }
question-answer = 正确答案
give-out-link = 给学生的链接
give-out-long = 这个链接太长，有的聊天软件会把它截断。建议改发文件。
give-out-no-qr = 这个活动太长，做不成二维码。请发链接或文件。
give-out-print = 排成试卷，附答案
no-server-warning = 因为没有服务器，存心作弊的学生可以伪造求助的次数，也可以从链接里读出答案。
save-activity = 把活动存成文件
save-activity-app = 存成一个可以离线打开的文件
save-scorm = 存成课程系统用的 SCORM 1.2 包
save-hand-in = 或者存成文件
scorm-needs-app = SCORM 包里要放进整个程序，可是脚本旁边的 zongheng.html 没能加载。
file-refused = { $name }：{ $cause }
results-paste = 把学生的链接粘贴到这里（整段聊天记录也行），或者把文件拖进来
results-add = 加入
results-files = 打开文件…
results-checking = 正在核对答案…
results-none = 里面没有找到学生交的作业。
results-unreadable = 第 { $line } 行“{ $quote }”：{ $cause }
results-same = 有 { $count } 份已经在表里，没有重复添加（{ $names }）。
results-too-many = 一张表最多 { $limit } 份作业，有 { $count } 份没有放进去（{ $names }）。
results-nth = 第 { $count } 次
results-hand-in = 第几次交
results-score = 得分
results-column =
    { $part ->
        [hints] 第 { $page } 页提示次数
        [misses] 第 { $page } 页答错次数
        [answers] 第 { $page } 页作答记录
       *[outcome] 第 { $page } 页
    }
results-key = ✕ 标为完成，但答案不对。小字是提示次数 · 答错次数。点一格可以看那一页。
results-rows = 第 { $first } 到 { $last } 份，共 { $count } 份
results-earlier = 前面的学生
results-later = 后面的学生
packed-damaged = 链接已损坏，可能被截断了。
packed-newer = 这个链接是更新版本的“纵横”生成的。
activity-unknown = “{ $value }”不是一个活动。
activity-not-json = 活动文件在第 { $line } 行第 { $column } 个字符处有错。
activity-other-file = 这个文件不是一个活动。
activity-newer = 这个活动的格式是 { $value }，需要更新版本的“纵横”。
activity-bad-field = 缺少“{ $field }”，或者它的内容不对。
activity-on-page = 第 { $page } 页：{ $cause }
activity-no-pages = 这个活动一页也没有。
activity-many-pages = 一个活动最多只能有 { $limit } 页。
activity-long-text = 每页的文字最多只能有 { $limit } 个字。
activity-empty-page = 既没有文字，也没有棋盘。
activity-no-board = 它的链接里没有棋盘。
activity-no-answer = 这个问题还没有填正确答案。
activity-choices = 选择题要有 2 到 { $most } 个选项，每个不超过 { $limit } 个字。
activity-no-such-choice = 正确答案不在选项里。
sheet-own-words = { $text }
sheet-choice = ☐ { $choice }
sheet-answer-line = 答：____________
who-title = 现在是谁在做？
who-about = 这台设备有人用过。每个人做的内容会分开保存。
who-named = 我是{ $name }
who-unnamed = 接着做还没写名字的那一份
who-new-name = 不是上面的人？写下你的名字
who-new = 作为新同学开始
who-switch = 换一位同学来做
homework = 这台设备上的作业
homework-paste = 粘贴老师发的链接
homework-open = 打开
homework-not-link = 这不是活动的链接。
delivery-failed = 你的成绩还没有交到课程里。程序会继续尝试；你也可以用链接交给老师。
delivery-not-recorded = 课程是以浏览方式打开这个活动的，不会记录成绩。
delivery-better = 课程里保留着你之前的 { $score } 分，除非这次更高。
page-last-choice = 只剩下这一个选项了。答案是 { $values }。
choice-again = <b>还不对。</b>再试一次。
review-answers = 作答记录：<b>{ $answers }</b>
studio-add-to = 把这个棋盘添加到哪个活动？
studio-added = 已添加到“{ $name }”，是第 { $page } 页。
studio-kept = 草稿已保存在这个浏览器里。
studio-not-kept = 这份草稿没有保存在浏览器里。离开之前请把它存成文件。
studio-forked = 另一个标签页同时修改了这个活动。你现在编辑的是副本，两份都在列表里。
studio-damaged = 草稿 { $number } 读不出来：可能已损坏，也可能来自更新的版本。
save-damaged = 把它的内容存成文件
studio-language = 正在编辑的语言
studio-languages = 这个活动有多种语言。修改一种语言，不会改动其他语言。
studio-checking = 正在检查第 { $page } 页能否判分……
studio-too-long = 已有 { $length } 个字，每页最多 { $limit } 个。
choices = 选项（请勾选正确的一项）
choice-text = 选项 { $number }
choice-is-right = 选项 { $number } 是正确答案
choice-add = 添加选项
choice-remove = 删除这个选项
activity-same-choice = 选项“{ $choice }”出现了两次。
results-not-text = 它不是文本文件，或者太大，不是学生交的作业。
results-hidden-link = 藏在文字后面的一个链接：{ $cause }
results-address-bar = 这是从学生的地址栏复制的，不是交作业的链接。请让学生发活动最后一页上的链接。
results-activity-link = 这是活动本身的链接，里面没有学生的作答。
results-other-link = 这个链接不是学生交的作业。
results-unread = 没有读入的内容
results-dismiss = 知道了
results-added = 已添加 { $count } 份作业。
results-unknown-activity = 未知的活动
results-version = 版本 { $id }
results-unknown = 这个浏览器里没有这个活动，暂时无法判分。请在上面粘贴活动的链接，或者打开它的文件。等待判分的有：{ $names }。
results-namesake = 同名，另一份
results-remove = 删除这张表…
results-remove-warning = 将删除 { $count } 份作业。之后只能从存好的文件或学生的链接找回。
results-remove-yes = 删除
results-keep = 把成绩保存在这台设备上
results-kept-device = 成绩和学生的名字会一直留在这个浏览器里，直到你关掉这个开关。
results-kept-tab = 成绩里有孩子的名字，所以关闭这个标签页后就会清除。想改天继续，请存成文件。
results-not-kept = 浏览器没有保存这些成绩，刷新页面就会丢失。请存成文件。
save-results = 把成绩存成文件
results-file-name = 纵横成绩
answer-one-number = 你写了不止一个数，这道题只要一个。
answer-too-long = 答案最多 { $limit } 个字，写出得数就可以了。
studio-no-more-puzzles = 这个大小和难度已经没有别的题了。
results-other-name = 与“{ $name }”是同一份作答
hand-in-whose = 这是{ $name }的作答。
hand-in-correct-name = 改正名字
results-broken-file = 这个成绩文件已损坏，或者需要更新版本的“纵横”。
results-replaced = 已有更新的一份
hand-in-unchecked = 你在第 { $page } 页写了答案，但没有点“检查”，所以还不算数。
hand-in-go-check = 去看看
who-name-taken = 上面已经有这个名字了。如果是你，请点上面的名字；如果不是，请把名字写得更完整一些。
