"""Tiles that are repeated over the plain rectangles and the abstract outlines."""

PATTERNS = {
    "5x8": """
        bb
        bb
        s fill 0,1 Q.5,.2 1,1 T2,1 L2,1.5 Q1.5,2.3 1,1.5 T0,1.5
    """,
    "4x10": """
        rr
        rr
        c fill 1,0 2,1 1,2 0,1
        T fill 1,.5 1.5,1 1,1.5 .5,1
    """,
    "8x8-square": """
        cu
        uc
    """,
    "8x8-corners": """
        BB
        BB
        w fill 1,1 Q0,1 0,0 Q1,0 1,1 Q1,2 0,2 Q0,1 1,1 mirror
        y dot .24 1,1
    """,
    "9x10": """
        GGg
        GGg
        ggl
        r line .12 1,0 1,3 M0,1 3,1
        y line .06 2.5,0 2.5,3 M0,2.5 3,2.5
    """,
    "6x15": """
        nnn
        nnn
        nnn
        y star .8 1,1.1
        S star .4 2.4,2.4
        w dot .08 2.4,.6 .6,2.5
    """,
    "5x18": """
        ooo
        yyy
        ccc
        yyy
        ooo
        R fill 1.5,.5 3,2.5 1.5,4.5 0,2.5
        c fill 1.5,1.4 2.3,2.5 1.5,3.6 .7,2.5
        T dot .35 1.5,2.5
    """,
    "3x30": """
        BBB
        BBB
        BBB
        c line .26 0,2.5 2.5,2.5 2.5,1.2 1.5,1.2 1.5,1.8 M2.5,2.5 3,2.5 M.6,2.5 .6,.5 2.5,.5
    """,
    "courtyard": """
        ccccc
        ccccc
        ccccc
        ccccc
        ccccc
        B fill 0,0 1.5,0 0,1.5 M0,5 1.5,5 0,3.5 mirror
        T fill 2.5,.3 4.7,2.5 2.5,4.7 .3,2.5
        T box 3.1 3.1 .95,.95
        c dot 1.1 2.5,2.5
        o dot .7 2.5,2.5
    """,
    "staircase": """
        rvbgyo
        orvbgy
        yorvbg
        gyorvb
        bgyorv
        vbgyor
    """,
    "triple-F": """
        ggg
        ggg
        ggg
        w dot .42 1.5,.85 2.12,1.3 1.88,2.03 1.12,2.03 .88,1.3
        y dot .36 1.5,1.5
    """,
    "triple-I": """
        www
        www
        www
        r fill 0,0 1.5,0 0,1.5 M3,0 3,1.5 1.5,3 0,3
    """,
    "triple-L": """
        yyy
        yyy
        yyy
        o dot 1.25 1.5,1.5
        c line .12 .4,1.5 2.6,1.5 M.95,.55 2.05,2.45 M2.05,.55 .95,2.45
    """,
    "triple-N": """
        TTT
        TTT
        TTT
        c fill 0,.2 1.5,1.4 3,.2 3,.9 1.5,2.1 0,.9
        y fill 0,1.4 1.5,2.6 3,1.4 3,1.8 1.5,3 0,1.8
    """,
    "triple-P": """
        ppp
        ppp
        ppp
        r fill 1.5,1.1 C.8,-.1 -.7,1.1 1.5,2.6 C3.7,1.1 2.2,-.1 1.5,1.1
    """,
    "triple-T": """
        OOO
        OOO
        OOO
        c line .1 0,0 3,0 M0,1 3,1 M0,2 3,2 M0,3 3,3 M.75,0 .75,1 M2.25,0 2.25,1
        c line .1 0,1 0,2 M1.5,1 1.5,2 M3,1 3,2 M.75,2 .75,3 M2.25,2 2.25,3
    """,
    "triple-U": """
        VVV
        VVV
        VVV
        v fill 1.5,0 3,1.5 1.5,3 0,1.5
        y fill 1.5,.4 Q1.6,1.4 2.6,1.5 Q1.6,1.6 1.5,2.6 Q1.4,1.6 .4,1.5 Q1.4,1.4 1.5,.4
    """,
    "triple-V": """
        ccc
        ccc
        ccc
        g fill .4,2.6 Q.2,.4 2.6,.4 Q2.6,2.8 .4,2.6
        G line .1 .3,2.7 2,1 M1,2 1,1.3 M1,2 1.7,2
    """,
    "triple-W": """
        BBB
        BBB
        BBB
        w line .16 .4,1.5 2.6,1.5 M.95,.55 2.05,2.45 M2.05,.55 .95,2.45
        S dot .32 1.5,1.5
        w dot .17 .4,1.5 .95,.55 .95,2.45 mirror
    """,
    "triple-X": """
        rrr
        rrr
        rrr
        w dot .5 .8,.8 2.2,2.2
        w dot .22 2.2,.8 .8,2.2
    """,
    "triple-Y": """
        SSS
        SSS
        SSS
        r dot 1.2 1.5,1.5
        w dot .85 1.5,1.5
        y dot .5 1.5,1.5
    """,
    "triple-Z": """
        KKK
        KKK
        KKK
        y fill 1.5,.2 2.1,.2 1.7,1.2 2.4,1.2 1.1,2.8 1.4,1.7 .7,1.7
    """,
}
