"""What drives, sails and flies."""

PICTURES = {
    "car": """
        ..rrrr..
        .rrrrrr.
        rrrrrrrr
        rrrrrrrr
        .KK..KK.
        s fill 1.5,1.9 2.5,.45 3.85,.45 3.85,1.9 mirror
        R line .07 4,2.1 4,3.8 M4.35,2.4 4.8,2.4 M2.9,2.4 3.35,2.4
        y box .7 .55 .2 7.45,2.3
        o box .5 .5 .2 -.15,2.3
        W box 8 .45 0,3.55
        k dot 1.05 2,3.98 mirror
        W dot .52 2,3.98 mirror
        A dot .18 2,3.98 mirror
    """,
    "truck": """
        yyyyy....
        yyyyy.bb.
        yyyyy.bbb
        yyyyybbbb
        KKKKKbbbb
        .KK...KK.
        Y line .12 .8,.4 .8,3.6 M1.65,.4 1.65,3.6 M2.5,.4 2.5,3.6 M3.35,.4 3.35,3.6 M4.2,.4 4.2,3.6
        r box 5 .7 0,1.6
        K box 1 2 5,3
        s fill 6.35,1.35 7.6,1.35 8.2,2.7 6.35,2.7
        B line .1 6.4,3.15 6.9,3.15
        y box .7 .55 .2 8.5,3.2
        W box 1.2 .45 7.8,4.55
        k dot 1.05 2,4.98 7,4.98
        W dot .52 2,4.98 7,4.98
        A dot .18 2,4.98 7,4.98
    """,
    "bus": """
        yyyyyyyyyyy
        yyyyyyyyyyy
        yyyyyyyyyyy
        yyyyyyyyyyy
        yyyyyyyyyyy
        .KK.....KK.
        B box 1.4 1.5 .2 .5,.7 2.2,.7 3.9,.7 5.6,.7
        B box 1.7 1.9 .2 9.4,.7
        r box 11 .45 0,2.9
        O box 1.6 3.3 .15 7.4,.6
        B box .55 2.9 .1 7.58,.8 8.27,.8
        + line .14 .85,1.6 1.4,1 M2.55,1.6 3.1,1 M4.25,1.6 4.8,1 M5.95,1.6 6.5,1 M9.8,1.7 10.4,1
        w dot .3 10.7,3.85
        A box 11 .45 0,4.55
        k dot 1.05 2,4.98 mirror
        W dot .52 2,4.98 mirror
        A dot .18 2,4.98 mirror
    """,
    "tractor": """
        .ggggg....
        .ggggg..A.
        .ggggg..A.
        .ggggggggg
        gggggggggg
        gggggggggg
        KKKKK..KKK
        .KKK...KK.
        s box 3.9 2 .25 1.55,.9
        g line .25 4.3,.9 4.3,3
        y box 5 .5 1,0
        K box 1 .3 8,1
        y box 4.4 .35 5.6,3.6
        G line .14 7.4,4.3 7.4,4.9 M8,4.3 8,4.9 M8.6,4.3 8.6,4.9
        w dot .28 9.7,4.5
        G dot 2.75 2.5,5.65
        k dot 2.4 2.5,5.65
        K line .25 .4,5.65 4.6,5.65 M2.5,3.55 2.5,7.75 M1,4.15 4,7.15 M1,7.15 4,4.15
        y dot 1.4 2.5,5.65
        Y dot .55 2.5,5.65
        k dot 1.35 8.3,6.65
        y dot .7 8.3,6.65
        Y dot .25 8.3,6.65
    """,
    "train": """
        .....rrrr
        .KK..rrrr
        .KK..rrrr
        gggggrrrr
        gggggrrrr
        KKKKKKKKK
        .KK.KK.KK
        K box 4 .6 5,0
        s box 2.6 1.8 .3 5.7,1
        y box 2 .4 1,1.3
        y line .2 1.6,3 1.6,4.9 M3,3 3,4.9 M4.4,3 4.4,4.9
        + line .2 .9,3.5 4.8,3.5
        y oval .45 .55 0,3.9
        y box 4 .25 5,3.7
        r fill 0,5 1.1,5 .8,6 0,6
        r dot 1 2,6 5,6 8,6
        R dot .7 2,6 5,6 8,6
        W line .22 2,6.2 8,6.2
        y dot .24 2,6.2 5,6.2 8,6.2
    """,
    "airplane": """
        ....ss....
        ....ss....
        ...ssss...
        .ssssssss.
        ssssssssss
        ss..ss..ss
        ....ss....
        ....ss....
        ..ssssss..
        A box .65 1.2 .25 2.2,3.05 mirror
        B fill 4.3,2.5 4.3,4.9 2,4.9 .1,5.8 .1,4.8 mirror
        r fill .1,4.8 .9,4.36 .9,5.42 .1,5.8 mirror
        B fill 4.6,7.5 2.2,8.45 2.2,8.9 4.8,8.8 mirror
        A fill 5,0 Q4,.3 4,2.4 L4,6 4.5,9 5.02,9 5.02,0 mirror
        w fill 5,.1 Q4.1,.4 4.1,2.4 L4.1,6 4.6,9 5.02,9 5.02,.1 mirror
        n fill 4.35,1.7 Q5,.5 5.65,1.7 Q5,1.35 4.35,1.7
        B dot .12 4.45,2.5 4.45,3.2 4.45,3.9 4.45,4.6 4.45,5.3 4.45,6 mirror
        r line .26 5,7.2 5,9
    """,
    "helicopter": """
        .aaaaaaaaaa
        ......A....
        o...ooooo..
        oooooooooo.
        .oooooooooo
        ....ooooooo
        .....ooooo.
        ......A.A..
        ....aaaaaa.
        r box 1 1 1,0 10,0
        K box 1.6 1 .3 5.7,0
        s fill 7,2.7 Q9.8,2.6 10.6,4.9 L7,4.9
        + line .16 7.6,4.2 8.4,3.3
        s box 1.3 1.3 .3 5.2,3
        w fill 1,4.2 5,4.7 Q6,5.3 11,5.3 L11,5.7 Q6,5.7 5,5.1 L1,4.5
        O fill 5,6.4 10,6.4 10,7 5,7
        K line .22 .1,2.6 1.2,3.9 M.1,3.9 1.2,2.6
        w dot .16 .65,3.25
    """,
    "rocket": """
        ...r...
        ..rrr..
        .wwwww.
        .wwwww.
        .wwwww.
        .wwwww.
        .wwwww.
        .wwwww.
        .wwwww.
        rwwwwwr
        rwwwwwr
        rrr.rrr
        r.....r
        W box .9 9 5.1,2
        r fill 1,1.9 6,1.9 6,2.6 Q3.5,3.2 1,2.6
        A dot 1.25 3.5,4.8
        b dot .9 3.5,4.8
        + line .2 3,4.8 Q3,4.3 3.5,4.25
        b box 5 .45 1,6.8
        r fill 0,9 1,7.8 1.8,9.5 1.8,12 0,12 mirror
        A box 3.4 .8 1.8,10.2
        o box 1.2 1 1.8,11 mirror
        y fill 2.1,11 3,11 2.6,11.95 mirror
        r oval .3 1.4 3.5,9.5
    """,
    "submarine": """
        .....AA....
        .....A.....
        ...yyyyy...
        o.yyyyyyyy.
        oyyyyyyyyyy
        oyyyyyyyyyy
        o.yyyyyyyy.
        s oval .22 .36 6.75,.5
        o box 5 .45 3,2
        Y fill 1,5.5 Q6,6.5 11,5.3 L11,7 1,7
        O dot .75 4.3,4.5 6.4,4.5 8.5,4.5
        S dot .52 4.3,4.5 6.4,4.5 8.5,4.5
        w dot .14 4.12,4.32 6.22,4.32 8.32,4.32
        Y line .1 2.9,3 2.9,6 M9.9,4 9.9,6
        r box 1 4 0,3
        R oval .34 .85 .5,4 .5,6
        A box 1.6 .6 .3 .1,4.7
    """,
    "steamer": """
        ...rr.rr...
        ...rr.rr...
        ..wwwwwww..
        ..wwwwwww..
        nnnnnnnnnnn
        nnnnnnnnnnn
        .bbbbbbbbb.
        K box 5 .5 3,0
        w box 5 .25 3,.9
        b box .7 .8 .15 2.55,2.7 3.85,2.7 5.15,2.7 6.45,2.7 7.75,2.7
        r box 11 .35 0,4
        y dot .27 1.5,5 3.1,5 4.7,5 6.3,5 7.9,5 9.5,5
        b fill 0,5.9 Q.8,5.3 1.6,5.9 T3.2,5.9 T4.8,5.9 Q5.2,6.2 5.6,6.1 L5.6,7 0,7 mirror
        s line .12 2,6.55 3.2,6.55 M4.8,6.45 6,6.45 M7.4,6.55 8.8,6.55
    """,
    "sailboat": """
        .....ww.....
        .....www....
        .....wwww...
        .....wwwww..
        .....wwwwww.
        .....ss.....
        rrrrrrrrrrrr
        .rrrrrrrrrr.
        ..rrrrrrrr..
        ..bbbbbbbb..
        S fill 5.6,0 12,0 12,6 5.6,6
        w fill 5.7,.3 Q7.6,1.2 10.9,4.9 L5.7,4.9
        o fill 5.7,2.6 8.65,2.6 9.3,3.25 5.7,3.25
        y fill 5.7,3.25 9.3,3.25 9.95,3.9 5.7,3.9
        u box .7 6 5,0
        u line .22 5.5,4.9 11,4.9
        w box 12 .45 0,6.3
        c dot .3 4,7.5 6,7.5 8,7.5
        b fill 1,8.5 Q1.8,7.9 2.6,8.5 T4.2,8.5 T5.8,8.5 T7.4,8.5 T9,8.5 T10.6,8.5 L11,10 1,10
        s line .13 2.8,9.4 4,9.4 M5.2,9.2 6.4,9.2 M7.6,9.45 9,9.45
    """,
    "dinghy": """
        ..S...
        ..SS..
        ..SSS.
        uuuuuu
        .uuuu.
        .bbbb.
        w fill 2.4,.5 4.85,2.85 2.4,2.85
        r fill 2.4,1.8 3.75,1.8 4.2,2.25 2.4,2.25
        r fill 2.3,0 3,.22 2.3,.5
        U box .32 3 2,0
        d box 6 .3 0,3
        U line .06 0,3.8 6,3.8 M1,4.35 5,4.35
        b fill .5,4.9 Q1,4.45 1.5,4.9 T2.5,4.9 T3.5,4.9 T4.5,4.9 T5.5,4.9 L5.5,6 .5,6
        s line .1 1.5,5.5 2.4,5.5 M3.3,5.55 4.4,5.55
    """,
}
