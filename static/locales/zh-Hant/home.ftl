## The home page and its menus

home = 首頁
home-name = 縱橫
place-title = { $place } · 縱橫
where-you-are = 目前位置
back-to = 回到{ $place }
home-fact = 六個皇后，誰也吃不到誰。
home-question = 這是怎麼排出來的？
home-invitation = 先看一遍，再自己排排看，然後想想其中的道理。
home-show = 排給我看
home-continue = 接續上次
home-learn = 學一學
home-puzzles = 闖關
home-methods = 方法
home-investigate = 探究
home-all-methods = 所有方法
home-which-boards = <m>y = 3x</m> 在哪些棋盤上可行？
home-invent = 自己訂一條規則並證明
family-odd = 奇數階
family-doubly-even = 4、8、12 階
family-singly-even = 6、10、14 階
course-ages =
    { $id ->
        [lo-shu] 國小三至五年級
        [queens] 國中七、八年級
        [even-orders] 國中八、九年級
       *[other] 三至九年級
    }
ladder-title =
    { $topic ->
        [queens] 皇后闖關
        [figure] 數陣圖闖關
       *[magic] 魔方陣闖關
    }
gallery-more = 更多玩法
gallery-free-board = 自由練習
guide-puzzles = 每個主題都有一張關卡圖，每一關都可以直接玩。不用提示得三顆星，用一兩次提示得兩顆星，用了更多幫助得一顆星。
