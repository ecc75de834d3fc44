## The home page and its menus

home = Home
home-name = Zongheng 纵横
place-title = { $place } · Zongheng
where-you-are = Where you are
back-to = Back to { $place }
home-fact = Six queens, and none attacks another.
home-question = How was it done?
home-invitation = Watch it being built, take a turn yourself, then find out why it works.
home-show = Show me
home-continue = Continue
home-learn = Learn
home-puzzles = Puzzles
home-methods = Methods
home-investigate = Investigate
home-all-methods = All methods
home-which-boards = <m>y = 3x</m> works on which boards?
home-invent = Invent a rule, and prove it
family-odd = Odd orders
family-doubly-even = Orders 4, 8, 12
family-singly-even = Orders 6, 10, 14
course-ages =
    { $id ->
        [lo-shu] Ages 9 to 11
        [queens] Ages 12 to 14
        [even-orders] Ages 13 to 15
       *[other] Ages 9 to 15
    }
ladder-title =
    { $topic ->
        [queens] Queens puzzles
        [figure] Figure puzzles
       *[magic] Magic square puzzles
    }
gallery-more = More to do
gallery-free-board = A board of my own
guide-puzzles = Each topic has a map of levels, and none is locked. A level earns three stars with no hint, two with a hint or two, and one with more help.
