"""Things from a home, and signs."""

PICTURES = {
    "letter-c": """
        SSS
        S..
        S..
        SSS
        r line .25 2.6,.17 1.3,.17 Q.14,.17 .14,1.3 L.14,2.7 Q.14,3.83 1.3,3.83 L2.6,3.83
        y line .25 2.6,.4 1.3,.4 Q.38,.4 .38,1.3 L.38,2.7 Q.38,3.6 1.3,3.6 L2.6,3.6
        g line .25 2.6,.63 1.3,.63 Q.62,.63 .62,1.3 L.62,2.7 Q.62,3.37 1.3,3.37 L2.6,3.37
        B line .25 2.6,.87 1.3,.87 Q.87,.87 .87,1.3 L.87,2.7 Q.87,3.13 1.3,3.13 L2.6,3.13
        w dot .27 2.6,.2 2.42,.52 2.6,.84 2.6,3.2 2.42,3.52 2.6,3.84
        w box .4 1 2.6,0 2.6,3
    """,
    "letter-f": """
        VVVV
        V...
        VVV.
        V...
        V...
        v line .62 3.5,.5 .5,.5 .5,4.5 M.5,2.5 2.5,2.5
        y star .3 .5,.5 2.5,.5 .5,2.5 2.5,2.5 .5,4.5
        w dot .12 1.5,.5 3.5,.5 .5,1.5 1.5,2.5 .5,3.5
    """,
    "plus": """
        ..gg..
        ..gg..
        gggggg
        gggggg
        ..gg..
        ..gg..
        l line 1.3 3,1 3,5 M1,3 5,3
        w line .6 3,1 3,5 M1,3 5,3
    """,
    "arrow": """
        ...B...
        ..BBB..
        .BBBBB.
        BBBBBBB
        ..BBB..
        ..BBB..
        ..BBB..
        ..BBB..
        y fill 3.5,.55 6.6,3.7 4.5,3.7 4.5,7.6 2.5,7.6 2.5,3.7 .4,3.7
        Y fill 3.5,.55 6.6,3.7 4.5,3.7 4.5,7.6 3.5,7.6
    """,
    "note": """
        ..cc
        ..cc
        ..c.
        ..c.
        ccc.
        ccc.
        V oval 1.2 .78 1.5,5.02
        V line .3 2.53,5 2.53,.3
        V fill 2.5,.15 Q3.9,.6 3.75,1.85 Q3.4,1.1 2.5,1.1
        + line .16 .75,4.95 Q.9,4.6 1.4,4.55
    """,
    "dumbbell": """
        bb....bb
        bbaaaabb
        bb....bb
        B box .8 3 0,0 mirror
        n line .07 .8,0 .8,3 mirror
        + line .16 1.25,.35 1.25,1.4 mirror
        K box .35 1 2,1 mirror
        A line .07 3,1.85 3.3,1.15 M3.45,1.85 3.75,1.15 M3.9,1.85 4.2,1.15 M4.35,1.85 4.65,1.15
    """,
    "key": """
        yyy.....
        y.yyyyyy
        yyy..y.y
        Y line .16 1.5,.4 C3,.4 3,2.6 1.5,2.6 C0,2.6 0,.4 1.5,.4
        Y box .25 1 3.2,1 3.65,1
        Y line .12 4.3,1.65 7.7,1.65
        + line .14 4.3,1.3 6.6,1.3
    """,
    "spade": """
        rrr
        .d.
        .d.
        .d.
        aaa
        aaa
        aaa
        .a.
        R box 1.8 .36 .18 .6,.3
        r box 1 .3 1,1
        D line .07 1.35,1.6 1.35,2.6 M1.65,2.3 1.65,3.3
        U fill 0,5.6 Q.2,7 1.5,7.9 L1.5,8 0,8 mirror
        W fill 0,4 1.5,4 1.5,7.9 Q.2,7 0,5.6
        A fill 1,3.5 2,3.5 2,4.6 1.5,5.7 1,4.6
        K dot .1 1.5,4.1
    """,
    "fork": """
        B.B.B
        B.B.B
        BBBBB
        BBBBB
        ..B..
        ..B..
        ..B..
        ..B..
        W line .5 .5,.45 .5,2.3 Q.6,3.4 2.5,3.4 M2.5,.45 2.5,5 mirror
        W fill .5,2.4 4.5,2.4 Q4.4,3.5 2.9,3.6 L2.5,4.6 2.1,3.6 Q.6,3.5 .5,2.4
        W fill 2.25,4.5 2.75,4.5 2.9,7.4 Q2.5,8.1 2.1,7.4
        a line .1 2.5,5.4 2.5,7.3 M1.2,2.9 Q2.5,3.4 3.8,2.9
    """,
    "ladder": """
        u..u
        uddu
        u..u
        uddu
        u..u
        uddu
        u..u
        d box 3.4 .7 .15 .3,1.15 .3,3.15 .3,5.15
        K dot .1 .55,1.5 .55,3.5 .55,5.5 mirror
        D line .05 1.2,1.4 2.3,1.4 M1.8,3.6 2.9,3.6 M1.3,5.45 2.5,5.45
        U line .05 .4,2.1 .4,2.8 M.6,4.2 .6,4.9 M.45,6.1 .45,6.6 mirror
    """,
    "candle": """
        ..n..
        .nn..
        ..n..
        .ppp.
        .ppp.
        .ppp.
        .ppp.
        .ppp.
        YYYYY
        o fill 2.5,.1 C3.3,1.6 3.05,2.6 2.5,2.6 C1.95,2.6 1.7,1.6 2.5,.1
        y fill 2.5,1 C2.95,1.9 2.8,2.5 2.5,2.5 C2.2,2.5 2.05,1.9 2.5,1
        y star .25 1.45,1.5
        c line .12 2.5,2.4 2.5,3
        P box .6 5 3.4,3
        c box 3 .7 1,3
        c line .5 1.3,3.4 1.3,4.2 M2.2,3.4 2.2,5.2 M3.4,3.4 3.4,4.4
        y box 5 .35 0,8
    """,
    "goblet": """
        sssss
        sssss
        sssss
        .sss.
        ..s..
        ..s..
        ..s..
        .sss.
        R fill .3,1.1 4.7,1.1 Q4.7,3.6 2.5,3.7 Q.3,3.6 .3,1.1
        r oval 2.2 .3 2.5,1.1
        + line .22 .85,1.7 Q1,2.5 1.5,2.85
        S fill 2.65,4 3,4 3,7 4,7.4 4,8 1,8 1,7.7 2.65,7.5
        w line .14 2.3,4.4 2.3,6.8 M.4,.35 1.8,.35
    """,
    "chair": """
        u...
        u...
        u...
        rrrr
        uuuu
        u..u
        u..u
        u box .55 1 0,3
        r box .7 2.5 .3 .5,.3
        y dot .08 .78,.9 .78,1.55 .78,2.2 1.2,3.7 2,3.7 2.8,3.7 3.6,3.7
        + line .14 1.1,3.25 3.4,3.25
        U line .07 0,4.05 4,4.05 M1,4.3 1,5 M3,4.3 3,5 M0,6.5 4,6.5
    """,
    "table": """
        rrrrrrr
        .uuuuu.
        .u...u.
        .u...u.
        .u...u.
        .u...u.
        w box .5 .5 0,0 1,0 2,0 3,0 4,0 5,0 6,0 .5,.5 1.5,.5 2.5,.5 3.5,.5 4.5,.5 5.5,.5 6.5,.5
        U box 2.4 .62 .1 2.3,1.2
        y dot .13 3.5,1.5
        U line .09 1,2.3 2,2.3 M1,2.6 2,2.6 M1,5.4 2,5.4 mirror
        D line .12 1.3,3 1.3,5 M5.3,3 5.3,5
    """,
    "bed": """
        u......
        uw....u
        uwbbbbu
        uuuuuuu
        u.....u
        w box 2 1.3 1,1.9
        W line .08 1,2.3 2.4,2.3
        b box 3.6 1.6 .25 2.4,1.9
        S box .55 1.6 .2 2.3,1.9
        y star .25 3.5,2.5 4.4,3 5.3,2.5
        U line .07 1,1 1,4 M6,2 6,4 M0,.6 1,.6 M6,1.6 7,1.6
        D dot .17 .5,.3 6.5,1.3
    """,
    "flag": """
        PPPP
        PPPP
        PPPP
        d...
        d...
        d...
        p fill .5,.4 Q1.4,0 2.3,.4 T4.1,.4 L4.1,.75 Q3.2,1.15 2.3,.75 T.5,.75
        p fill .5,2.25 Q1.4,1.85 2.3,2.25 T4.1,2.25 L4.1,2.6 Q3.2,3 2.3,2.6 T.5,2.6
        y star .68 2.25,1.55
        d box .55 6 0,0
        D box .45 3 .55,3
        y dot .3 .28,.28
        U box 1 .5 0,5.5
    """,
    "boot": """
        uuu...
        uuu...
        uuu...
        uuuuuu
        KK.KKK
        c box 3 .7 0,0
        c dot .3 .3,.7 .9,.7 1.5,.7 2.1,.7 2.7,.7
        u box 6 .4 0,4
        U fill 4.6,3 6,3 6,4.4 4.3,4.4 Q4.1,3.5 4.6,3 M0,2.9 Q1.3,3 1.4,4.4 L0,4.4
        d box 6 .18 0,4.25
        y line .11 2.2,1.4 3,1.8 M2.2,1.8 3,1.4 M2.2,2.2 3,2.6 M2.2,2.6 3,2.2 M2.6,3.3 3.1,2.9
        y line .11 3.2,3.5 3.6,3
        k box .25 .3 3.5,4.7 4.3,4.7 5.1,4.7 .85,4.7
    """,
    "hat": """
        .KKKK.
        .KKKK.
        .KKKK.
        KKKKKK
        r box 4 .8 1,2.15
        y box .9 .9 .12 3.3,2.1
        r box .46 .46 3.52,2.32
        + line .22 1.6,.5 1.6,1.7
        A line .12 .4,3.35 5.6,3.35
    """,
    "tshirt": """
        ttt..ttt
        tttttttt
        ..tttt..
        ..tttt..
        ..tttt..
        ..tttt..
        w fill 2.55,0 Q2.6,1.6 4,1.6 Q5.4,1.6 5.45,0
        T fill 2.95,0 Q3,1.25 4,1.25 Q5,1.25 5.05,0
        w box .4 2 0,0 mirror
        T line .08 1.9,0 2.05,2 M2,5.55 4,5.55 mirror
        y star 1.15 4,3.5
    """,
    "trousers": """
        BBBBB
        BBBBB
        BB.BB
        BB.BB
        BB.BB
        BB.BB
        BB.BB
        b oval .5 1.3 1,3.9 mirror
        u box 5 .5 0,.15
        B box .2 .8 .9,0 mirror
        y box .7 .62 .1 2.15,.1
        u box .36 .3 2.32,.26
        Y line .06 1.3,.8 Q1.2,1.6 .1,1.6 M2.5,.8 2.5,2 mirror
        Y line .06 2.85,.8 2.85,1.5 2.5,1.8
        S box 2 .65 0,6.35 mirror
    """,
    "iron": """
        ...KKKKK
        ..K....K
        .ttttttt
        tttttttt
        tttttttt
        w fill 0,3 1,2 2.6,2 Q1,2.7 .4,4.2 L0,4.2
        W box 8 .8 0,4.2
        A line .08 0,4.2 8,4.2
        A dot .1 1,4.6 1.8,4.6 2.6,4.6 3.4,4.6 4.2,4.6
        r box .8 .45 .2 3.3,.2
        s fill 2.9,2.5 4,2.5 4,3.6 1.7,3.6 Q2,2.9 2.9,2.5
        w dot .62 5.4,3.05
        r line .13 5.4,3.05 5.7,2.7
        o dot .2 7,3.1
    """,
    "hammer": """
        aaaaa.
        aaaaaa
        ..dd.a
        ..dd..
        ..dd..
        ..rr..
        ..rr..
        ..rr..
        W box .7 2 0,0
        A box .5 2 .9,0
        A fill 4,2 Q5.4,1.5 5.7,3 L5,3 5,2
        w line .16 1.9,.4 4.3,.4
        D line .08 2.6,2.4 2.6,3.8 M3.3,3 3.3,4.5
        R line .12 2,5.6 4,5.6 M2,6.3 4,6.3 M2,7 4,7
        - box .45 6 3.55,2
    """,
    "bottle": """
        .gg.
        .gg.
        .gg.
        gggg
        gggg
        gggg
        gggg
        gggg
        gggg
        r box 2 .8 1,0
        R line .08 1.4,.15 1.4,.65 M1.8,.15 1.8,.65 mirror
        G box .6 6 3.4,3
        G box .35 2.2 2.65,.8
        + line .22 1.4,1.2 1.4,2.9 Q.5,3.3 .5,4.3
        c box 4 2.8 0,4.9
        r box 4 .22 0,5.1 0,7.28
        y oval .85 .62 2,6.3
        y dot .18 1.15,6.3 2.85,6.3
        g oval .32 .15 2.4,5.68
    """,
    "hourglass": """
        uuuuuu
        ssssss
        .ssss.
        ..ss..
        ..ss..
        .ssss.
        ssssss
        uuuuuu
        S fill 0,1 .4,1 Q.7,2.6 2.7,3.8 L2.7,4.2 Q.7,5.4 .4,7 L0,7 mirror
        Y fill 1.05,1.9 4.95,1.9 Q4.3,3 3,3.9 Q1.7,3 1.05,1.9
        Y line .16 3,3.8 3,6
        Y fill .7,7 Q2.2,6.3 3,5.5 Q3.8,6.3 5.3,7
        D box 6 .25 0,.75 0,7
        w line .14 1,1.3 1.9,1.3
    """,
    "rook": """
        c.c.c
        ccccc
        .ccc.
        .ccc.
        .ccc.
        .ccc.
        ccccc
        ccccc
        d box .8 4 3.2,2
        d box .7 2 4.3,0 4.3,6
        D line .12 0,1.5 5,1.5 M1,2.35 4,2.35 M1,5.6 4,5.6 M0,6.5 5,6.5
        w line .22 1.55,2.9 1.55,5
        K box 1.25 .8 0,7.2 2.5,7.2
        w box 1.25 .8 1.25,7.2 3.75,7.2
    """,
    "umbrella": """
        ...rrr...
        .rrrrrrr.
        rrrrrrrrr
        rrrrrrrrr
        ....a....
        ....a....
        ..u.u....
        ..uuu....
        y fill 4.5,0 Q1.9,1 1.8,4 L3.6,4 Q3.6,1.4 4.5,0 mirror
        n oval .9 .5 .9,4.05 2.7,4.05 4.5,4.05 6.3,4.05 8.1,4.05
        a box .5 1 4.25,3.55
        K dot .25 4.5,.1
        + line .14 4.3,4.3 4.3,5.7 M2.35,6.4 2.35,7.3
    """,
    "lamp": """
        ..yyyy..
        ..yyyy..
        .yyyyyy.
        .yyyyyy.
        yyyyyyyy
        ...tt...
        ...tt...
        ...tt...
        .TTTTTT.
        c fill 3.3,0 4.7,0 5.4,4.5 2.6,4.5
        Y fill 2,0 2.4,0 .7,4.5 0,4.5 0,2 mirror
        Y line .07 3.3,0 2.6,4.5 M2.85,0 1.6,4.5 M4,0 4,4.5 mirror
        o box 8 .5 0,4.5
        o box 4 .3 2,0
        Y box 2 .4 3,5 3,7.6
        + line .2 3.45,5.8 3.45,7.2 M1.5,8.35 3,8.35
    """,
    "suitcase": """
        ..UUUU..
        ..U..U..
        OOOOOOOO
        OOOOOOOO
        OOOOOOOO
        OOOOOOOO
        .K....K.
        U box .6 4 1.2,2 mirror
        y box .9 .6 .1 1.05,3.1 mirror
        U dot .7 0,2 0,6 mirror
        y box 1 .3 2,1.8 mirror
        s dot .7 3.2,4.7
        r star .5 3.2,4.72
        c box 1.5 1 .12 4.2,3
        g fill 4.35,3.85 4.8,3.2 5.1,3.6 5.3,3.4 5.55,3.85
        W dot .2 1.5,6.5 mirror
    """,
    "teapot": """
        ....BB....
        w..bbbb...
        w.wwwwwwbb
        wwwwwwww.b
        .wwwwwww.b
        ..wwwwwwbb
        ...BBBB...
        b box 1 .4 0,1
        W fill 2,4.6 Q5,6.2 7.4,4.6 L7.4,2 8,2 8,6 2,6
        b box 6 .3 2,2
        y dot .36 5,.5
        r dot .38 5,3.3 5.6,3.75 5.37,4.45 4.63,4.45 4.4,3.75
        y dot .3 5,3.95
        g oval .42 .2 3.4,4.1 6.6,4.1
        W line .1 2.05,3 Q1.9,4 2.3,5
    """,
    "telephone": """
        .rrrrrrr.
        rrrrrrrrr
        rr..K..rr
        ...rrr...
        ..rrrrr..
        .rrrrrrr.
        rrrrrrrrr
        R box 2 .55 0,2.45 mirror
        R fill 2,2 Q2.2,1.3 4.5,1.3 Q6.8,1.3 7,2
        + line .22 1.7,.5 4.6,.45
        R box 9 .5 0,6.5
        c dot 1.55 4.5,5
        K dot .22 5.35,4.35 4.8,3.97 4.15,4 3.65,4.4 3.45,5 3.65,5.6 4.15,6 4.8,6.03
        r dot .48 4.5,5
        A line .13 5.2,5.4 5.75,5.75
    """,
    "tv": """
        KKKKKKKK
        KKKKKKKK
        KKKKKKKK
        KKKKKKKK
        KKKKKKKK
        ...AA...
        .aaaaaa.
        w box 1.02 3 .5,.5
        y box 1.02 3 1.5,.5
        t box 1.02 3 2.5,.5
        g box 1.02 3 3.5,.5
        P box 1.02 3 4.5,.5
        r box 1.02 3 5.5,.5
        B box 1 3 6.5,.5
        n box 7 .8 .5,3.5
        W box 1.4 .8 1.9,3.5
        + fill .5,.5 3,.5 .5,3
        l dot .12 7.2,4.62
    """,
    "anchor": """
        ...bbbb...
        ...b..b...
        ...bbbb...
        ....bb....
        ..uuuuuu..
        ....bb....
        b...bb...b
        bb..bb..bb
        bbbbbbbbbb
        .bbbbbbbb.
        ....bb....
        B fill 5,3 6,3 6,8 5,9
        B fill 0,7.6 Q1.5,9.6 5.02,9.6 L5.02,11 0,11 mirror
        S fill 0,6 1,6 2,7.7 .8,7.4 0,8 mirror
        u box 6 1 2,4
        y box .3 1 2.4,4 mirror
        d line .3 4,5.6 6,6.2 M4,6.4 6,7 M4,7.2 6,7.8
        + line .18 3.45,1.8 3.45,.5 4.8,.45
    """,
    "mug": """
        bbbbbbbb..
        bbbbbbbbBB
        bbbbbbbb.B
        bbbbbbbb.B
        bbbbbbbbBB
        bbbbbbbb..
        .bbbbbb...
        B fill 7.1,0 8,0 8,7 1,7 1,6.5 Q7.1,6.9 7.1,5
        w oval 4.1 .95 4,.6
        U oval 3.5 .6 4,.65
        D oval 1.3 .22 3.6,.65
        w fill 3.8,3.2 C3,1.9 1.3,3.2 3.82,5.3 C6.3,3.2 4.6,1.9 3.8,3.2
        + line .3 .7,2 .7,4.8
    """,
    "trophy": """
        YYyyyyyyyYY
        Y.yyyyyyy.Y
        YYyyyyyyyYY
        ..yyyyyyy..
        ...yyyyy...
        ....yyy....
        ....yyy....
        ....yyy....
        ....UUU....
        ...UUUUU...
        Y fill 8,0 9,0 9,5 7,5 7,8 6.2,8 6.2,5 Q8.1,3.8 8,0
        Y line .22 2,.55 9,.55 M4,5.3 7,5.3 M4,7.5 7,7.5
        O star 1.4 5.5,2.6
        w line .3 2.9,1.3 Q2.9,2.7 3.5,3.4
        r box 3 .6 4,6.1
        y box 2.2 .8 .1 4.4,8.7
    """,
    "bell": """
        ....rr....
        ...yyyy...
        ..yyyyyy..
        ..yyyyyy..
        ..yyyyyy..
        .yyyyyyyy.
        .yyyyyyyy.
        .yyyyyyyy.
        yyyyyyyyyy
        ....OO....
        Y fill 6,1 Q7.1,2 7.1,4.5 Q7.3,7 9,8.2 L10,8.2 10,1
        O line .16 1,6.8 Q5,7.7 9,6.8
        Y box 10 .9 0,8.1
        U oval 4.4 .5 5,9.05
        o dot .8 5,9.2
        w line .32 2.9,4.7 Q2.8,3.4 3.2,2.8
        w dot .17 2.5,5.7
        r fill 5,1.1 3,1 3.2,2.3 M5,1.1 4,2.9 4.7,2.7 mirror
        R dot .45 5,1.2
    """,
    "padlock": """
        ..aaaa..
        .aaaaaa.
        .aa..aa.
        yyyyyyyy
        yyyyyyyy
        yyyyyyyy
        yyyyyyyy
        yyyyyyyy
        yyyyyyyy
        A fill 2.5,3 Q2.3,1.3 4,1.3 Q5.7,1.3 5.5,3
        w line .2 1.6,2.5 Q1.7,.9 3.2,.55
        Y box 1 6 7,3
        Y box 8 .45 0,3 0,8.4
        k dot .85 4,5.3
        k fill 3.7,5.5 4.3,5.5 4.65,7.5 3.35,7.5
        D dot .2 .8,4.1 .8,7.7 mirror
        + line .28 1.5,5 1.5,6.8
    """,
    "crown": """
        y....y....y
        yy..yyy..yy
        yyy.yyy.yyy
        yyyyyyyyyyy
        yyyyyyyyyyy
        .yyyyyyyyy.
        yyyyyyyyyyy
        R fill 1,.9 3.5,3.9 5,.9 5,0 1,0 mirror
        w dot .36 .5,.5 5.5,.5 10.5,.5
        Y box 11 1 0,5
        r fill 5.5,2.8 6.4,3.9 5.5,5 4.6,3.9
        + fill 5.5,2.8 5.5,3.9 4.6,3.9
        b dot .5 1.7,3.9 mirror
        g dot .3 2.2,5.5 4.4,5.5 mirror
        w box 11 1 0,6
        k oval .12 .22 1,6.5 2.8,6.5 4.6,6.5 mirror
    """,
}
