## The home page and its menus

home = 首页
home-name = 纵横
place-title = { $place } · 纵横
where-you-are = 当前位置
back-to = 返回{ $place }
home-fact = 六个皇后，谁也吃不到谁。
home-question = 这是怎么摆出来的？
home-invitation = 先看一遍，再自己摆一摆，然后想想其中的道理。
home-show = 摆给我看
home-continue = 接着上次
home-learn = 学一学
home-puzzles = 闯关
home-methods = 方法
home-investigate = 探究
home-all-methods = 全部方法
home-which-boards = <m>y = 3x</m> 在哪些棋盘上行得通？
home-invent = 自己编一条规则并证明
family-odd = 奇数阶
family-doubly-even = 4、8、12 阶
family-singly-even = 6、10、14 阶
course-ages =
    { $id ->
        [lo-shu] 三至五年级
        [queens] 七、八年级
        [even-orders] 八、九年级
       *[other] 三至九年级
    }
ladder-title =
    { $topic ->
        [queens] 皇后闯关
        [figure] 数阵图闯关
       *[magic] 幻方闯关
    }
gallery-more = 更多玩法
gallery-free-board = 自由练习
guide-puzzles = 每个主题都有一张关卡图，哪一关都可以直接玩。不用提示得三颗星，用一两次提示得两颗星，用了更多帮助得一颗星。
