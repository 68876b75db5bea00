"""Written by tools/journey.py. puzzles/journey.py describes a record."""

RECORDS: tuple[str, ...] = (
    "picture.letter-c 1 move slide 00 bbb b a aaa",  # 1
    "picture.key 1 - slide 000 ccc c.bbbaaa cbb..a.a",  # 2
    "picture.puppy 1 given slide 000 ....0 c...00 cbba0 cbbaa c...a",  # 3
    "picture.letter-f 1 turn turn 02 bbbb b aaa a a",  # 4
    "picture.pyramid 1 - turn 300 ...b ..bb0 .ab000 aaacccc",  # 5
    "picture.chair 1 - turn 200 b b b bbcc aaac a..c a..c",  # 6
    "picture.flag 1 flip flip 212 ccaa bcca bcaa b b b",  # 7
    "picture.boot 1 - flip 142 aaa a0a 000 0bbbcc bb.ccc",  # 8
    "picture.bed 1 - flip 203 b ba....c baaa00c ba000cc b.....c",  # 9
    "picture.plus 1 - flip 0061 ..aa ..aa bbdddd bbc000 ..c0 ..cc",  # 10
    "picture.moon 1 mark flip 043 ..A000 .aa0 aac0 bbc bbcc .b1c ..1111",  # 11
    "picture.spade 1 - flip 3622 cCc .c .B .b Dbb dda dAa .a",  # 12
    "picture.table 1 - flip 0020 ccccdDd .aCddb .a...b .A...b .a...b .a...B",  # 13
    "picture.ladder 1 - flip 00000 D..e ddeE d..e cAaa c..a CbbB c..b",  # 14
    "picture.hat 1 two_marks flip 015 .cccC .Caaa .caaa bbbbbb",  # 15
    "picture.lightning 1 - flip 05515 ...eeE ..Bee .bbb AaabDD ..add .cad .Cc cc",  # 16
    "picture.car 1 - flip 10353 ..aaad .ccaDdD eeCAd00b eEc000bB .Ec..bb",  # 17
    "picture.candle 1 - flip 066332 ..d .Dd ..d .bBb .baA .faA .ffc .eFc EEeCC",  # 18
    "picture.iron 1 - flip 075560 ...Aaaaa ..b....F .Dbbbfff ddeBccCf ddeEeeCc",  # 19
    "picture.dog 1 - flip 0264307 ......ff B.....dFf b.....Ddf bbbagDd .aAaggc .eEaGgc "
    ".e....C .ee...cc",  # 20
    "picture.rook 1 corner flip 2033 d.d.b dddbb .0bb .000 .0aa .1ca 11caa 11ccc",  # 21
    "picture.hammer 1 - flip 2026 dddda ddbaaa ..ba.a ..bC ..bc ..bc ..bc ..cc",  # 22
    "board.ramp 1 - flip 12011 ....dd ...dde ..bbbe .aBcce aaaCce",  # 23
    "picture.ice-cream 1 - flip 031232 .bbA bbaaa bccaE ddcCe ddcee dfffe ..f ..f",  # 24
    "picture.goblet 1 - flip 110010 ffffa ddcaa dDCca .Eec ..e ..e ..b .bbb",  # 25
    "picture.tree 1 - flip 765021 ..eee .feaaA ffedbaA ffddbbb .ddcCb ...c ...c ...c",  # 26
    "picture.trousers 1 - flip 021753 fffdd faddc fa.dC eA.cC ea.bc ea.bB ee.bb",  # 27
    "picture.cactus 1 - flip 0000311 ...cc a..cc a..gg..b aaGge..b ...Eeebb ...dd ...dd "
    "..ffff",  # 28
    "picture.giraffe 1 - flip 3333601 ..ad aaad addd ..ee ..ee ..eb ..bbbff ..Bgffc "
    "..ggFcc ..g...c ..g...c",  # 29
    "picture.horse 1 - flip 50211220 ..g .cgg Cccg ..cgeeHfff ..beehhh.f ..beddha.f "
    "..bdddaa ..b....a ..b....a",  # 30
    "picture.turtle 2 pocket flip 303553 ..aaa .aacbb.dd ffccbeddd FCcbbee ff...ee",  # 31
    "picture.steps 2 - flip 002550 ....ff ....ff ..aaaa ..ccdd eeeCcD Ebbbbd",  # 32
    "picture.arrow 2 - flip 1155111 ...e ..eee .aaccf aagcfff ..gcb ..GBb ..gbd ..Ddd",  # 33
    "picture.umbrella 2 - flip 0526407 ...ggd .gggddde bAaaaadee bbbbcccee ....c ....c "
    "..f.f ..fff",  # 34
    "board.yurt 2 - turn 1111021 ...g ..ggf .agfFf caaaBee ccbbbee .cdddD",  # 35
    "picture.lamp 2 - flip 01701133 ..cccc ..cdee .dddeea .Dbffea bbbBfaaa ...Ff ...gh "
    "...gh .ggghhh",  # 36
    "picture.tulip 2 - flip 70003022 .C.aa.e .cccaae .cddaee ..ddfe ...df g..bf..h "
    "gg.bf.hh .ggbfhh ...bB",  # 37
    "picture.swan 2 - flip 76031100 .aa aaa ..h ..h.....d .hh.bbCdd ehegbcccd eeegbfcFd "
    ".gggbfff",  # 38
    "picture.star 2 - flip 01506620 ....H ...hhh aaaahbbgg .adDdbgg ..dCbbg ..dcccc "
    ".eee.fff .ee...ff",  # 39
    "picture.snail 2 - flip 776130270 ..aaaa..d.i .ggGahh.diI .ge..hh.di .geeffh.di "
    "..beef..dc bbbbffcccc",  # 40
    "picture.bottle 2 - flip 66463 .Dc .dc .dc ddca dcca baaa bbba ebbe eeee",  # 41
    "picture.tshirt 2 - flip 31166 bbb..ccc bbbdAccc ..ddaa ..daae ..deae ..deee",  # 42
    "picture.hourglass 2 - flip 011302 aaaaab Ccabbb .ccbb ..cd ..cd .eddd Eeedff eeffff",  # 43
    "picture.skull 2 - flip 103567 .ddddd adccccC a..c..b aaaaeeb fff.ebb .ffeeb .f.e.b",  # 44
    "picture.airplane 2 - flip 1103227 ....ff ....fd ...ffdd .bbfggdde bbcccgdeee "
    "bb..cg..ee ....cg ....Cg ..aaaaaa",  # 45
    "picture.hen 2 - flip 1327320 .g ggg....aa .bg...cca .bgfcccca .bFffeeaa .bbfeeee "
    "..bfddd ....d ...dd",  # 46
    "picture.apple 2 - flip 2264712 ....aa ...ca .cccaa gcFcaee ggffeee ggfddde gFfdbdd "
    ".bbbbb",  # 47
    "picture.truck 2 - flip 6505373 eeeee egaaa.cc gggba.dcc ggfbaaddc fffbBbbdc .ff...Dd",  # 48
    "picture.crab 2 - flip 71000515 d.d.....e.e ddd.....eee .d..a.a..e .cccaaaagg "
    "..fccgggG .fffcbhhhh .f.bbbbb.h .f.......h",  # 49
    "picture.tv 2 - flip 13020160 BbDddeee bcccdhhe bcCcddhe bbggaahe ggggaahh ...aa .ffffff",  # 50
    "board.heart 1 - flip 770250131312 .aAc..eFg aacCceefgg LahcHBefgg llhhhbefkk "
    ".ljjjbdfk .ljiBbdkk ..jiiddd ....ii",  # 51
    "board.fir 1 - flip 306333005522 .....Ee ....dDee ...ddJbeg ..ffdjBggg ...fjjbHg "
    "..ffljbhhh .iiilkbhacc iilllkaaAccc .....ka .....kk",  # 52
    "board.duck 2 - flip 237060233600 ..kcc .kkkc Bbbkc ..bfC....ae ..bfff..aae "
    ".jgggflaaee .JGhgLlliie .jjhhhliii ..jHddddd",  # 53
    "board.whale 2 - flip 202061003261 .........b.b ..gggGg..bbb .fFaeeee..k ffAaCccel.kk"
    " fd.aHcllLikk dddahcljjii .dhhhjjjii",  # 54
    "board.sailboat 2 - flip 221421040220 .....aa .....aaa .....cccC .....cKbbB "
    ".....ekkkbb .....ek JjffheeedddD .jjfHhhliid ..jffhllli ..ggggglii",  # 55
    "board.butterfly 2 - flip 604023011344 cca....EdD caaa..eedi caglleeddi cggGllliii "
    "..ghhhhH .fjjjkkKk .ffj..bkb .ffj..bbb",  # 56
    "board.crown 2 - flip 311003502072 B....d....g bb..ddd..gg Ebb.Ada.lgg ekkkaaaclll "
    "eeekk.cccjl .fHhhhhicj ffffiiiijjj",  # 57
    "board.bridge 2 - flip 002010123400 fffebbbbgglddd ffeeiibjgllldk ccceeiijggladk "
    "chh...Ij...aak ch....jj....ak hH..........aK",  # 58
    "board.cottage 2 - flip 331013215133 ....aa ...aagG.f ..daCgffF .dddcgfjI bbdccgLjii "
    ".bbclllji .bekkklji .eek..hjh .eek..hhh",  # 59
    "board.fish 2 - flip 500052125323 .....Hhhc bg..hhaccC bgggaAaIc.e bgddfaFiEeee "
    "bddlfffijkkk bd.llliijkk .....ljjj",  # 60
    "picture.pear 3 ahead flip 60257213 ...gg ...g ..egg ..eeH .eehhd fchhadD Fcccaad "
    "fffcaad .bbbbb",  # 61
    "picture.suitcase 3 - flip 10337230 ..ffcc ..f..c affhccee aaahgeeb Ahhhggeb Ddddggbb"
    " .d....B",  # 62
    "picture.camel 3 - flip 307740332 cc..b...f cc.bbb.fff .c.eebiifA .eeeddiaaaa "
    "..gGddiihh ...gd....h ...g.....h ...g.....h",  # 63
    "picture.rabbit 3 - flip 221141501 .gg.eE .gg.ec .Dg.ec .dh.ec .dhhhc bd.h.ci bdfaiii"
    " bbfaaai .bfffa",  # 64
    "picture.ghost 3 - flip 216221463 ..ggg .eedgg ee.d.cc eBDddhc bbbbhhc fffihhc "
    "fiiiaaa F.i.a.a",  # 65
    "picture.submarine 3 - flip 005413630 .....ee .....e ...aeebb g.aaaBbfff gcca.b.f.ii "
    "ggccddDfhii g.cddhhhhi",  # 66
    "picture.teapot 3 - flip 372050321 ....ee b..iiee b.iidehhhh bBidDdhg.c .baadggg.c "
    "..aAfgfccc ...afFf",  # 67
    "picture.telephone 3 - flip 224040011 .aehhhhh aaeeeeBbb aa..f..bb ...fff ..ifidg "
    ".cIiidgg ccccdddgg",  # 68
    "picture.train 3 - flip 020104025 .....cccc .bb..d..C .ib..d..a iibbdddfa ihhheeffa "
    "iHgggeefa .hg.ge.fa",  # 69
    "picture.steamer 3 - flip 4020117200 ...ff.hh ...fe.hh ..ffeeehb ..j.e.i.b "
    "cjjjjiIgbbb cccciiggGAa .dddddgaaa",  # 70
    "picture.anchor 3 - flip 4004443333 ...bbcc ...b..c ...bbcc ....aa ..Jjjaaa ....je "
    "g...je...h gg..fe..hh ggiIfeedhh .iiifdddd ....ff",  # 71
    "picture.hand 3 - flip 1151330022 ....g.h ..e.g.h ..e.g.h.b ..e.g.h.b j.eegfhbb "
    "j.aaafffb jjCaafidd .jccciid ...ciidd",  # 72
    "picture.octopus 3 - flip 7446660011 ..gffff .igggfdd .ig.e.dd .iiieejd .baaeejc "
    "bbahhhjcc b.a.h.j.c b.a.h.J.c",  # 73
    "picture.helicopter 3 - flip 11030021707 .aaaaabbbbb ......g h...jjggg hhIiijg..k "
    ".hhiijjekkk ....ddeeeek .....dddcc ......f.c ....ffffcc",  # 74
    "picture.robot 3 - flip 12400316310 ....g ..jjggg ..j.g.a ..jjaaA ...iac dddicceee "
    "d.iikcc.e d.ikkhf.e ..kkhhf ..bb.hf .bbb.hfF",  # 75
    "picture.bus 3 - flip 102662341 iibBbbbbddd I.F.a.h.e.d icfaaahheed icffaaheeed "
    "iccffhhgggg .cc.....gg",  # 76
    "picture.pig 3 - flip 430044213 .......e d.ddeeeee dddaafffc .aaaafg.ccc .iiiIfgccbb "
    ".ihhifggbb ..hh...Gb ..hh...gb",  # 77
    "picture.tractor 3 - flip 23000705500 .fFffk .j..fK..d .j..hk..d .jjjhkcddi "
    "bbbhhkcdii bebGhCccai eeegg..aai .egg...aa",  # 78
    "picture.owl 3 - flip 13202226444 i.....c iiiiccc g..h..c ggghhha kjg.hfa kjjjjfa "
    "kkbffFa kebbdda .eebbd .eE.Dd",  # 79
    "board.8x8-corners 3 - flip 071013147013 .llllhh bbbblhhh ebjkkfff ejjjkkfd eiJggkfd "
    "eIiigddD ecicgGaa .Cccaaa",  # 80
    "board.padlock 3 - flip 207060511322 ..accc .laaAcc .la..ii llgggbii flggBbbI "
    "fkk..bee fjkhhDde fjkkhhde fjjjhdDe",  # 81
    "picture.bear 3 - flip 1501511114 .bb...ff .bbbbfff ..E.h.f ..eehhh ...ehh aaaeecccj "
    "aaacccjjj ..iiiij ..giidj .ggg.ddd .gg...dd",  # 82
    "board.8x8-diagonal 3 - flip 010022136002 hhdddccc hhDidJjc hk.iiijc kKk.iAjj "
    "ekfl.aab eefll.ab efffllab egggggbb",  # 83
    "board.cat 3 - flip 260353003003 j...h jjhhh gjjkh ggkkk....c .gak.....c .Gaaai...c "
    ".dddaiI..c .deffiiL.c .deefbllll .eefFbbbb",  # 84
    "picture.elephant 4 - flip 30512700141 .jjj jjfGghhHK i.fgaAhkkk iffggahkee i.fccaaee"
    " i..cdddeb i..cd..bb ...cd..bb",  # 85
    "picture.snowman 4 - flip 365513301720 ...kkb ..kkBbb ..k.b.C ..gghcc ...Ghc..f "
    "eeeghcfff ..eGhaf .delhaaa .dlllaii .ddljiii ..djjjj",  # 86
    "board.mushroom 4 - flip 041410203033 ...dddd .eedfggGa kkeefgbaaa kklefgbhah "
    "klllfbbhHh ...lfib ...ccij ...ciij ..CciJjj",  # 87
    "picture.dinosaur 4 - flip 222330377120 ......hhddD ......h.cdd ......hjccc ......hJc"
    " e....aajggg ee..ffajg eefffaajg .iiiilllL ..kkibbl ...kk.bb ...k...b",  # 88
    "board.bell 4 - flip 126157703100 ....ff ...kffa ..kkkfAa ..ckgaab ..Ccgbbb .icgghHbe"
    " .icghhlle .iiihjjle ddDddjllee ....jJ",  # 89
    "board.4x15 4 - flip 016534430200 iiLllcggggakkhH eiljlcccgaaAkkh eiijjjcdddaffKh "
    "eeejbbbbbDdfffH",  # 90
    "board.mug 4 - flip 057131312001 hHhhhkki fffkkkaiii fddddaaa.i feDGggal.l jeEegbblll"
    " jjecgbbb .jJcCcc",  # 91
    "board.8x8-button 4 - flip 003606150410 fhhhgeee ffhhgggE kf.bg.ie kfbbbiid kllbiidd "
    "kl.cc.ad kLljcaAd jjjjcCaa",  # 92
    "board.triple-U 4 - flip 001022727 dee...fFf dee...fbf Dde...bbb dcciiigba cCiihggga "
    "chhhhgaaa",  # 93
    "board.rocket 4 - flip 143300340020 ...j ..kjj .kkejj .keeee .ki.hh .iiilh .aialh "
    ".aaalh .dddlb ffFdLbb fFcdBbg ccc.ggg c.....g",  # 94
    "board.8x8-window 4 - flip 011737010361 gGggiiic eEegiaic ehhhaAac eDh..alc ddh..lLc "
    "djjkllff djkkkbff jjkbbbbf",  # 95
    "board.fort 4 - flip 710452353036 l.k....i.i llk.ff.iii lkkkefjjjb lceEeffgjb "
    "CcceAaggjb dcaaagghhb dddd..hhhb",  # 96
    "board.8x8-pinwheel 4 - flip 020005763010 eeiIcckk eii.hCkk eidhhcck edddhf.g "
    "b.daHffg baaaffgg Bbba.jgj llllljjj",  # 97
    "board.trophy 4 - flip 222500204002 llljbbekkkk l.jjbeeea.k ljjdbbeaaaA ..ddffffF "
    "...ddggg ....ggh ....hhh ....cch ....cIi ...cciii",  # 98
    "board.5x12 4 - flip 200074152701 kkdGgccccjjJ kdddGgicjjBf kkdeegiAbbbf hheeiiiaaabf"
    " hhhelllLlaff",  # 99
    "board.6x10 4 - flip 400321001133 fgggggllll ffhhaeeeil dffhaaaeii dbbhhaCejI "
    "ddbKkcccji dbBkkkcjJj",  # 100
)
