"""Buildings and views."""

PICTURES = {
    "pyramid": """
        ...S...
        ..SSS..
        .SSSSS.
        SSSSSSS
        d fill 3.5,.3 7,3.9 7,4 0,4 0,3.9
        D fill 3.5,.3 7,3.9 7,4 4.7,4
        u line .04 2.75,1.1 4.25,1.1 M2.05,1.8 4.95,1.8 M1.4,2.5 5.6,2.5 M.7,3.2 6.3,3.2
        u line .04 3.1,1.1 3.1,1.8 M2.5,1.8 2.5,2.5 M3.5,1.8 3.5,2.5 M1.9,2.5 1.9,3.2 M1.3,3.2 1.3,4
        u line .04 3.8,2.5 3.8,3.2 M4.9,2.5 4.9,3.2 M5.5,3.2 5.5,4 M4.4,1.8 4.4,2.5
        y fill 3.5,.3 4.25,1.08 2.75,1.08
        U fill 2.5,4 2.6,3 3.2,3 3.3,4
    """,
    "ramp": """
        ....ss
        ...sss
        ..ssss
        .sssss
        ssssss
        l box 6 .45 0,4.55
        B line .14 4.7,.35 4.7,4.7 M5.6,.35 5.6,4.7 M2.7,3.5 2.7,4.7
        y line .14 4.8,2.2 5.5,2.2 M4.8,2.85 5.5,2.85 M4.8,3.5 5.5,3.5 M4.8,4.15 5.5,4.15
        B line .14 4.7,.35 5.6,.35 M5.15,.35 5.15,1.4
        R line .42 5.6,1.55 4.6,1.55 C3.4,1.6 2.4,4.45 1.2,4.45 L.4,4.45
        r line .26 5.6,1.45 4.6,1.45 C3.3,1.5 2.3,4.35 1.2,4.35 L.4,4.35
    """,
    "yurt": """
        ...S...
        ..SSS..
        .SSSSS.
        wwwwwww
        wwwwwww
        .wwwww.
        r box .7 3 0,3 1.4,3 4.9,3 6.3,3
        w fill 3.5,.8 7,3.3 7,3.5 0,3.5 0,3.3
        r fill 3.5,.8 0,3.2 0,3.5 1,3.5 M3.5,.8 2,3.5 3,3.5 mirror
        U line .08 3.5,.9 3.5,.1
        y fill 3.2,.1 3.95,.35 3.5,.6 3.5,.1
        n fill 3.5,3.7 Q3.3,5.2 2.3,6 L4.7,6 Q3.7,5.2 3.5,3.7
        y line .13 3.5,3.7 Q3.3,5.2 2.3,6 mirror
        y dot .36 .35,3.5 1.14,3.5 1.93,3.5 2.72,3.5 3.5,3.5 mirror
        B box 7 .3 0,3.15
    """,
    "steps": """
        ....dd
        ....dd
        ..dddd
        ..dddd
        dddddd
        dddddd
        D line .06 4,1 6,1 M4,2 6,2 M2,3 6,3 M2,4 6,4 M0,5 6,5
        D line .06 5,1 5,2 M3,3 3,4 M5,3 5,4 M1,5 1,6 M3,5 3,6 M5,5 5,6 M4,2 4,3 M2,4 2,5 M4,4 4,5
        r line .8 0,6 0,4 2,4 2,2 4,2 4,0 6,0
        y line .08 .42,6 .42,4.42 2.42,4.42 2.42,2.42 4.42,2.42 4.42,.42 6,.42
    """,
    "cottage": """
        ....rr....
        ...rrrr.A.
        ..rrrrrrA.
        .rrrrrrrr.
        rrrrrrrrrr
        .cccccccc.
        .cccccccc.
        .ccc..ccc.
        .ccc..ccc.
        K box 1 .3 8,1
        R line .1 3,2 7,2 M2,3 8,3 M1,4 9,4 M4,1 6,1
        R box 10 .35 0,4.65
        c dot .8 5,2.9
        b dot .55 5,2.9
        c line .1 5,2.3 5,3.5 M4.4,2.9 5.6,2.9
        - box 8 .3 1,5
        u box 1.9 1.9 .1 1.55,5.7 mirror
        y box .65 .65 1.77,5.92 2.58,5.92 1.77,6.73 2.58,6.73 mirror
        u box 2.6 3 .3 3.7,6.55
        g dot .5 1.3,8.8 2,8.7 2.8,8.85 mirror
        P dot .14 1.5,8.6 2.2,8.5 2.8,8.7 mirror
    """,
    "fort": """
        a.a....a.a
        aaa.aa.aaa
        aaaaaaaaaa
        aaaaaaaaaa
        aaaaaaaaaa
        aaaaaaaaaa
        aaaa..aaaa
        W box 3 7 0,0 mirror
        A box 3 .25 0,1.6 mirror
        a box .8 .4 .1 .3,4.6 1.5,5.3 .5,6.1 2,4.2 mirror
        A box .7 .35 .1 3.1,3.5 mirror
        n box .8 1.4 .4 1.1,2.4 mirror
        A box 3.4 4 1.6 3.3,4.1
        U box 2.7 4 1.3 3.65,4.45
        D line .09 4.35,4.8 4.35,6 M5,4.55 5,6 M3.75,5.5 5,5.5 mirror
        r fill 4.3,1.3 5.7,1.3 5.7,3.7 5,3.2 4.3,3.7
        y star .48 5,2.25
    """,
    "bridge": """
        SSSSSSSSSSSSSS
        OOOOOOOOOOOOOO
        OOOOOOOOOOOOOO
        OOO...OO...OOO
        OO....OO....OO
        OO..........OO
        c line .14 0,.3 14,.3
        c box .2 1 .4,.3 1.4,.3 2.4,.3 3.4,.3 4.4,.3 5.4,.3 6.4,.3 mirror
        d box 14 .4 0,1
        R line .07 0,2 14,2 M0,2.7 14,2.7 M0,3.4 14,3.4 M0,4.1 14,4.1 M0,4.8 14,4.8
        R line .07 1,2 1,2.7 M2,1.4 2,2 M1.6,2.7 1.6,3.4 M.8,3.4 .8,4.1 M6.3,1.4 6.3,2 mirror
        d fill 1.2,6 C1,.4 7,.6 6.9,5 L6.9,6 mirror
        s fill 1.7,6 C1.6,1.1 6.4,1.3 6.4,5 L6.4,6 mirror
        b fill 0,5.3 Q.5,4.9 1,5.3 T2,5.3 L2,6 0,6 mirror
        b fill 6,4.6 Q6.5,4.2 7,4.6 T8,4.6 L8,5 6,5
    """,
    "city-gate": """
        ddd.ddd.ddd.ddd.ddd
        ddddddddddddddddddd
        ddddddddddddddddddd
        ddddddddddddddddddd
        ddddddddddddddddddd
        ddddddddddddddddddd
        ddddddddddddddddddd
        ddddddddddddddddddd
        ddddddddd.ddddddddd
        dddddddd...dddddddd
        ddddddd.....ddddddd
        ddddddd.....ddddddd
        D box 4 12 0,0 mirror
        u box 19 .4 0,2
        u box 1.2 .6 .15 .4,7 2.2,8.2 .8,9.6 2.4,10.6 mirror
        D box 1.2 .6 .15 4.4,9.4 4.6,10.8 7.2,3 mirror
        n box 1.2 2.4 .6 1.4,3.5 mirror
        c box 7.4 9 3.6 5.8,5.6
        D line .12 9.5,5.6 9.5,7 M7.4,6.3 8.2,7.4 M6.1,8 7.3,8.6 M5.8,10 7,10 mirror
        U box 5.6 9 2.7 6.7,6.6
        D line .16 7.7,7.7 7.7,10 M8.6,7 8.6,9 M9.5,6.7 9.5,8 M7.2,8.3 9.5,8.3 mirror
        r fill 4.6,2.4 6.4,2.4 6.4,6.2 5.5,5.4 4.6,6.2 mirror
        y star .65 5.5,3.9 mirror
        B fill 8.5,2.9 10.5,2.9 10.5,4.2 Q10.3,5 9.5,5.3 Q8.7,5 8.5,4.2
        y star .65 9.5,3.95
    """,
    "4x15": """
        SSSSSSSSSSSSSSS
        SSSSSSSSSSSSSSS
        SSSSSSSSSSSSSSS
        SSSSSSSSSSSSSSS
        y dot .6 2,1
        w box 2.2 .5 .25 4,.7 9.3,.9
        w dot .42 4.9,.7 10.5,.9
        v fill 9,3 12,.7 13,1.6 13.8,1 15,2 15,3
        w fill 12,.7 12.6,1.25 12.1,1.15 11.8,1.45 11.25,1.28
        l fill 0,2.6 Q2.5,1.3 5.5,2.4 T11,2.4 T15,2.8 L15,4 0,4
        g fill 0,3.2 Q4,4.2 8,3.1 T15,3.6 L15,4 0,4
        c line .2 3,4 Q5,2.9 7,3 T11.6,2.2
        G fill 1,3.3 1.5,1.8 2,3.3 M2,3.5 2.4,2.3 2.8,3.5 M12.6,3.6 13.1,2.1 13.6,3.6
    """,
    "5x12": """
        nnnnnnnnnnnn
        nnnnnnnnnnnn
        nnnnnnnnnnnn
        nnnnnnnnnnnn
        nnnnnnnnnnnn
        c dot .7 2,1.2
        n dot .62 2.35,1
        y star .2 4.2,.7 6,1.4 10.8,.8 .7,2.3 7,.5 11.3,2
        V fill 0,4 2,2.6 3.4,3.4 5,2.3 6.3,3 8.6,.8 12,3.8 12,5 0,5
        w fill 8.6,.8 9.75,1.8 9,1.6 8.6,2.1 8.2,1.6 7.5,1.85
        T fill 0,4.1 Q5,3.3 12,4.3 L12,5 0,5
        o fill 3.4,4.6 4.6,2.9 5.8,4.6
        y fill 4.2,4.6 4.6,3.5 5,4.6
        r fill 6.6,4.55 Q6.3,4.1 6.9,3.5 Q7.5,4.2 7.2,4.55
        y oval .14 .22 6.9,4.3
    """,
    "6x10": """
        PPPPPPPPPP
        PPPPPPPPPP
        ffffffffff
        ffffffffff
        ffffffffff
        ffffffffff
        p box 10 1 0,1
        y fill 5,3.6 0,.2 0,1.5 M5,3.6 1.8,0 3.2,0 M5,3.6 0,2.9 0,3.9 mirror
        c dot 2.2 5,3
        v fill 0,4.6 1.6,3.1 3.4,4.8 6.8,4.6 8.4,2.9 10,4.4 10,6 0,6
        B fill .8,6 5,1.9 9.2,6
        n fill 5,1.9 9.2,6 5.8,6 4.9,4.4 5.4,3.4
        w fill 5,1.9 6.5,3.37 5.7,3.15 5.2,3.8 4.6,3.15 3.5,3.37
        U line .09 5,1.95 5,.5
        r fill 5.04,.45 6.3,.85 5.04,1.3
        w dot .7 0,5.7 1,5.8 2,6.1 3,6.3 mirror
    """,
    "8x8-window": """
        SSSSSSSS
        SSSSSSSS
        SSSSSSSS
        SSSSSSSS
        SSSSSSSS
        SSSSSSSS
        SSSSSSSS
        SSSSSSSS
        y dot .85 5.2,2.2
        l fill 0,6 Q2.5,4.4 5,5.6 T8,5.4 L8,8 0,8
        w box 1.6 .5 .25 2,2.5
        c line .35 4,0 4,8 M0,4 8,4
        c line .9 0,0 8,0 8,8 0,8 0,0
        r fill .3,.3 2.9,.3 Q2.6,3.4 1,4.7 Q1.6,6 1.5,7.3 L.3,7.3 mirror
        R line .09 1.2,.5 Q1.2,3 .6,4.4 M2,.5 Q1.9,3 .85,4.4 mirror
        y line .25 .4,4.7 1.05,4.7 mirror
        u box 8 .5 0,0
        u box 8 .8 0,7.2
    """,
    "8x8-button": """
        tttttttt
        tttttttt
        tttttttt
        tttttttt
        tttttttt
        tttttttt
        tttttttt
        tttttttt
        c line .1 .3,.3 .9,.3 M.3,.3 .3,.9 M.3,7.7 .9,7.7 M.3,7.7 .3,7.1 mirror
        R dot 3.85 4,4.08
        r dot 3.8 4,3.95
        R dot 3.05 4,4
        r dot 2.9 4,4.1
        k dot .5 2.8,2.8 2.8,5.2 mirror
        c line .36 2.8,2.8 5.2,5.2 mirror
        + line .25 .75,3 Q1.3,1.2 3,.7
    """,
    "8x8-pinwheel": """
        ssssssss
        ssssssss
        ssssssss
        ssssssss
        ssssssss
        ssssssss
        ssssssss
        ssssssss
        u line .3 4,4 4,8
        R fill 4,3.7 4,.4 Q6.6,1.4 5.6,3.7
        r fill 4,3.7 Q7.2,2.2 4,.4 Q4.9,2 4,3.7
        Y fill 4,3.7 7.3,3.7 Q6.3,6.3 4,5.3
        y fill 4,3.7 Q5.5,6.9 7.3,3.7 Q5.7,4.6 4,3.7
        G fill 4,3.7 4,7 Q1.4,6 2.4,3.7
        g fill 4,3.7 Q.8,5.2 4,7 Q3.1,5.4 4,3.7
        B fill 4,3.7 .7,3.7 Q1.7,1.1 4,2.1
        b fill 4,3.7 Q2.5,.5 .7,3.7 Q2.3,2.8 4,3.7
        w dot .35 4,3.7
        w line .13 5.9,.6 Q7,1 7.4,2.1 M.6,5.3 Q1,6.4 2,6.9
    """,
    "8x8-diagonal": """
        TTTTTTTT
        TTTTTTTT
        TTTTTTTT
        TTTTTTTT
        TTTTTTTT
        TTTTTTTT
        TTTTTTTT
        TTTTTTTT
        t fill 0,0 5,0 8,3 8,8 3,8 0,5
        c fill 0,0 3.4,0 8,4.6 8,8 4.6,8 0,3.4
        r fill 0,0 2,0 8,6 8,8 6,8 0,2
        y dot .36 1,1 2,2 3,3 4,4 5,5 6,6 7,7
        y star .5 6.9,1.1 1.1,6.9
    """,
}
