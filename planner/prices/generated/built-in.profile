pairex profile 1
# Nanoseconds. From a length on, n items take a + b n + c n / log2(n + 1).

curve bls12-381 ifma
g1_add 570
g1_mul 25468
g1_mul_fixed 8122
g1_mul_tables from 2 0 8353 0
g1_mul_tables from 8 0 8405 0
g1_mul_tables from 12 0 8929 0
g1_table 278696
g1_mul_each 13049
g1_msm_ct from 1 15983 10161 0
g1_msm_ct from 12 669 11632 0
g1_msm_ct from 14 0 11680 0
g1_msm_ct from 16 34764 7608 0
g1_msm_ct from 64 94130 6743 0
g1_msm from 1 17840 8886 0
g1_msm from 6 0 0 33458
g1_msm from 7 84548 3243 14118
g1_msm from 128 32023 0 39625
g1_encode 3265
g1_encode_each 1248
g1_decode 34842
g1_decode_each 11538
hash_to_g1 35954
hash_to_g1_each 12258
g2_add 1422
g2_mul 38136
g2_mul_fixed 16114
g2_mul_tables from 2 0 16064 0
g2_mul_tables from 4 0 17243 0
g2_mul_tables from 6 0 17881 0
g2_table 563070
g2_mul_each 25047
g2_msm_ct from 1 16988 23785 0
g2_msm_ct from 14 0 25260 0
g2_msm_ct from 16 20501 18872 0
g2_msm_ct from 24 61456 16852 0
g2_msm from 1 15542 21303 0
g2_msm from 3 0 0 53693
g2_msm from 4 93827 9297 9120
g2_msm from 32 1157 0 70816
g2_msm from 64 162165 0 55665
g2_msm from 128 0 5235 27841
g2_encode 3575
g2_encode_each 2197
g2_decode 46720
g2_decode_each 15780
hash_to_g2 95833
hash_to_g2_each 46669
gt_mul 1502
gt_pow 41492
gt_pow_fixed 28833
gt_pow_tables from 2 0 30805 0
gt_pow_tables from 4 0 32837 0
gt_pow_tables from 8 0 33491 0
gt_pow_tables from 12 0 43449 0
gt_pow_tables from 16 0 56976 0
gt_table 648758
gt_pow_each 37405
gt_msm_ct from 1 12195 29734 0
gt_msm_ct from 5 0 32858 0
gt_msm_ct from 8 102912 20646 0
gt_msm_ct from 10 0 30937 0
gt_msm_ct from 12 96020 25356 0
gt_msm_ct from 16 0 31657 0
gt_msm_ct from 24 148249 26014 0
gt_msm_ct from 32 0 30647 0
gt_msm_ct from 64 8613 34102 0
gt_msm from 1 13855 24790 0
gt_msm from 3 0 24631 10650
gt_msm from 6 11957 26365 0
gt_msm from 12 0 28049 0
gt_msm from 14 0 25782 10811
gt_msm from 16 0 0 116193
gt_msm from 24 190366 0 104098
gt_msm from 32 0 23514 15492
gt_msm from 64 150366 0 142953
gt_msm from 128 0 0 151190
gt_msm from 512 0 0 259606
gt_encode 1211
gt_encode_each 5883
gt_decode 18487
gt_decode_each 12538
gt_encode_t2 7761
gt_decode_t2 26800
gt_encode_t6 6961
gt_decode_t6 30305
pairing 137355
pairing_prepared 117615
pairing_each 97126
pairing_product from 2 82891 43741 0
pairing_product from 12 409272 17000 0
pairing_product from 16 192557 30545 0
pairing_product_prepared from 2 94653 23994 0
pairing_product_prepared from 8 67382 27461 0
pairing_product_prepared from 16 12609 30723 0
g2_prepare 62564
final_exp 75493
hash_to_scalar 1302
scalar_inverse 1952
scalar_add 4
scalar_mul 21
fft from 2 209 45 0
fft from 4 72 79 0
fft from 32 0 82 0
fft from 64 0 37183 0
fft from 128 427 23 0
fft from 512 0 24 0
fft from 1024 0 24 0
fft from 2048 0 26 0
fft from 4096 0 27 0
fft from 8192 0 28 0
fft from 16384 0 30 0
fft from 32768 0 36 0
fft from 65536 0 42 0

curve alt-bn128 ifma
g1_add 360
g1_mul 20711
g1_mul_fixed 5839
g1_mul_tables from 2 0 5670 0
g1_mul_tables from 6 0 5781 0
g1_mul_tables from 8 0 5899 0
g1_mul_tables from 12 0 5931 0
g1_mul_tables from 16 0 6212 0
g1_table 182543
g1_mul_each 10533
g1_msm_ct from 1 12619 8753 0
g1_msm_ct from 2 14584 7620 0
g1_msm_ct from 8 0 9509 0
g1_msm_ct from 10 21810 7368 0
g1_msm_ct from 14 89100 2579 0
g1_msm_ct from 16 37400 5757 0
g1_msm_ct from 64 13460 6189 0
g1_msm from 1 13407 6269 0
g1_msm from 6 0 0 24029
g1_msm from 7 52646 6992 0
g1_msm from 10 82853 3874 0
g1_msm from 24 51906 979 20006
g1_encode 2013
g1_encode_each 829
g1_decode 6189
g1_decode_each 1354
hash_to_g1 22834
hash_to_g1_each 13930
g2_add 981
g2_mul 27951
g2_mul_fixed 12569
g2_mul_tables from 2 0 12589 0
g2_mul_tables from 4 0 12619 0
g2_mul_tables from 6 0 13662 0
g2_mul_tables from 12 0 13770 0
g2_mul_tables from 16 0 14854 0
g2_table 432114
g2_mul_each 20599
g2_msm_ct from 1 13371 16798 0
g2_msm_ct from 14 52235 14092 0
g2_msm_ct from 32 13782 15166 0
g2_msm_ct from 64 140749 13182 0
g2_msm from 1 0 6458 23146
g2_msm from 2 0 16300 7547
g2_msm from 3 0 0 40147
g2_msm from 4 0 6649 44506
g2_msm from 5 116936 0 1237
g2_msm from 6 32536 0 40872
g2_msm from 12 0 4863 32357
g2_msm from 16 73586 0 33287
g2_msm from 24 0 7865 11001
g2_msm from 32 139929 5616 0
g2_encode 2243
g2_encode_each 1455
g2_decode 28312
g2_decode_each 12975
hash_to_g2 57796
hash_to_g2_each 32639
gt_mul 1071
gt_pow 28973
gt_pow_fixed 16455
gt_pow_tables from 2 0 21032 0
gt_pow_tables from 4 0 22504 0
gt_pow_tables from 6 50402 15819 0
gt_pow_tables from 8 0 22119 0
gt_pow_tables from 12 0 23599 0
gt_pow_tables from 16 0 42422 0
gt_table 457061
gt_pow_each 37724
gt_msm_ct from 1 8576 21920 0
gt_msm_ct from 12 28798 20248 0
gt_msm_ct from 24 32720 20322 0
gt_msm_ct from 32 0 21344 0
gt_msm_ct from 64 0 23560 0
gt_msm_ct from 128 0 24880 0
gt_msm from 1 8100 18951 0
gt_msm from 4 0 6594 34249
gt_msm from 5 0 0 51295
gt_msm from 6 0 15530 18571
gt_msm from 12 0 0 75475
gt_msm from 14 0 0 83889
gt_msm from 16 129861 0 67077
gt_msm from 32 0 0 87416
gt_msm from 64 0 1531 118712
gt_msm from 128 0 0 129443
gt_msm from 512 0 0 243224
gt_encode 881
gt_encode_each 4067
gt_decode 16685
gt_decode_each 17404
gt_encode_t2 5288
gt_decode_t2 22494
gt_encode_t6 4737
gt_decode_t6 24516
pairing 109724
pairing_prepared 80130
pairing_each 103572
pairing_product from 2 80083 33706 0
pairing_product from 4 0 53986 0
pairing_product from 8 68743 47982 0
pairing_product from 12 393676 20904 0
pairing_product from 16 131507 37289 0
pairing_product_prepared from 2 59521 20529 0
pairing_product_prepared from 8 33909 23868 0
pairing_product_prepared from 16 0 25792 0
pairing_product_prepared from 32 0 27649 0
g2_prepare 64035
final_exp 44917
hash_to_scalar 1352
scalar_inverse 1973
scalar_add 4
scalar_mul 22
fft from 2 310 30 0
fft from 4 98 82 0
fft from 16 100 83 0
fft from 32 0 86 0
fft from 64 549 24 0
fft from 512 0 26 0
fft from 1024 0 26 0
fft from 2048 0 27 0
fft from 4096 0 29 0
fft from 8192 0 29 0
fft from 16384 0 31 0
fft from 32768 0 36 0
fft from 65536 0 49 0

curve bls12-377 ifma
g1_add 560
g1_mul 25548
g1_mul_fixed 8002
g1_mul_tables from 2 0 8042 0
g1_mul_tables from 6 0 8197 0
g1_mul_tables from 8 0 8297 0
g1_mul_tables from 12 0 8830 0
g1_table 262201
g1_mul_each 13126
g1_msm_ct from 1 16647 10571 0
g1_msm_ct from 8 14145 11030 0
g1_msm_ct from 14 0 12125 0
g1_msm_ct from 16 37167 7436 0
g1_msm_ct from 32 57986 6865 0
g1_msm_ct from 64 0 7882 0
g1_msm from 1 473 0 26006
g1_msm from 2 0 3974 20119
g1_msm from 4 0 0 29288
g1_msm from 5 0 5970 18646
g1_msm from 6 0 0 35407
g1_msm from 7 98310 6534 0
g1_msm from 12 152819 0 7878
g1_msm from 14 21709 0 45171
g1_msm from 24 105259 2062 19483
g1_encode 3295
g1_encode_each 1281
g1_decode 77836
g1_decode_each 19897
hash_to_g1 127540
hash_to_g1_each 44145
g2_add 1973
g2_mul 39219
g2_mul_fixed 16906
g2_mul_tables from 2 0 16840 0
g2_mul_tables from 4 0 18206 0
g2_mul_tables from 6 0 18629 0
g2_mul_tables from 8 0 18972 0
g2_mul_tables from 12 0 19206 0
g2_mul_tables from 16 0 20905 0
g2_table 607155
g2_mul_each 28579
g2_msm_ct from 1 16721 24556 0
g2_msm_ct from 7 20016 23895 0
g2_msm_ct from 14 113978 16883 0
g2_msm_ct from 32 78248 18043 0
g2_msm from 1 16175 21666 0
g2_msm from 3 0 0 54408
g2_msm from 4 61675 0 55072
g2_msm from 7 0 16237 33126
g2_msm from 8 125262 10578 0
g2_msm from 24 0 15607 2105
g2_msm from 32 11197 0 79067
g2_msm from 64 141860 0 66772
g2_msm from 128 0 5513 35891
g2_encode 3676
g2_encode_each 2351
g2_decode 132949
g2_decode_each 38794
hash_to_g2 260678
hash_to_g2_each 105952
gt_mul 1562
gt_pow 44807
gt_pow_fixed 28092
gt_pow_tables from 2 0 34270 0
gt_pow_tables from 4 0 34852 0
gt_pow_tables from 6 0 43226 0
gt_pow_tables from 8 0 50722 0
gt_pow_tables from 12 12037 56449 0
gt_table 780053
gt_pow_each 40473
gt_msm_ct from 1 15604 32418 0
gt_msm_ct from 2 0 40308 0
gt_msm_ct from 3 32319 29624 0
gt_msm_ct from 4 0 38252 0
gt_msm_ct from 5 94475 19939 0
gt_msm_ct from 6 0 36109 0
gt_msm_ct from 7 100451 22203 0
gt_msm_ct from 8 0 35367 0
gt_msm_ct from 10 0 36053 0
gt_msm_ct from 12 0 36087 0
gt_msm_ct from 14 0 37779 0
gt_msm_ct from 16 0 37834 0
gt_msm_ct from 24 329922 26725 0
gt_msm_ct from 32 0 37035 0
gt_msm_ct from 64 0 39835 0
gt_msm from 1 13251 29536 0
gt_msm from 3 0 16521 35814
gt_msm from 4 0 0 74175
gt_msm from 5 0 15652 52158
gt_msm from 6 0 34811 0
gt_msm from 7 53670 27366 0
gt_msm from 10 0 0 114093
gt_msm from 12 0 0 128313
gt_msm from 14 100623 0 113675
gt_msm from 16 0 31356 11216
gt_msm from 24 350222 0 89061
gt_msm from 32 0 0 144269
gt_msm from 64 0 11393 116769
gt_msm from 128 0 0 196648
gt_msm from 512 0 0 327469
gt_encode 1251
gt_encode_each 6077
gt_decode 20560
gt_decode_each 15486
gt_encode_t2 8854
gt_decode_t2 32789
gt_encode_t6 7961
gt_decode_t6 35874
pairing 155012
pairing_prepared 135572
pairing_each 112566
pairing_product from 2 54580 73340 0
pairing_product from 3 220942 17886 0
pairing_product from 4 71666 55205 0
pairing_product from 8 172443 42928 0
pairing_product from 16 357004 30952 0
pairing_product_prepared from 2 110477 26134 0
pairing_product_prepared from 8 80291 30180 0
pairing_product_prepared from 16 37716 32510 0
g2_prepare 70966
final_exp 85508
hash_to_scalar 1342
scalar_inverse 1893
scalar_add 4
scalar_mul 22
fft from 2 260 35 0
fft from 4 109 73 0
fft from 8 26 84 0
fft from 32 0 84 0
fft from 64 0 24354 0
fft from 128 431 24 0
fft from 512 0 25 0
fft from 1024 0 26 0
fft from 2048 0 27 0
fft from 4096 0 28 0
fft from 8192 0 28 0
fft from 16384 0 32 0
fft from 32768 340638 41 0

curve bls12-635 ifma
g1_add 1342
g1_mul 113830
g1_mul_fixed 27441
g1_mul_tables from 2 0 28347 0
g1_mul_tables from 4 0 30824 0
g1_mul_tables from 6 18016 35418 0
g1_mul_tables from 8 0 37670 0
g1_mul_tables from 12 0 39659 0
g1_mul_tables from 16 0 47727 0
g1_table 1598114
g1_mul_each 81264
g1_msm_ct from 1 71602 41763 0
g1_msm_ct from 5 26088 51142 0
g1_msm_ct from 7 0 54591 0
g1_msm_ct from 8 0 65471 0
g1_msm_ct from 10 550694 10612 0
g1_msm_ct from 12 0 56503 0
g1_msm_ct from 14 564709 22200 0
g1_msm_ct from 24 45747 43357 0
g1_msm from 1 82778 44712 0
g1_msm from 3 110610 35093 0
g1_msm from 5 0 0 149070
g1_msm from 6 0 0 190061
g1_msm from 7 0 79817 0
g1_msm from 8 18866 0 248811
g1_msm from 10 0 0 255338
g1_msm from 12 0 0 216314
g1_msm from 14 0 61766 0
g1_msm from 16 731369 0 67038
g1_msm from 24 0 44963 0
g1_msm from 32 351495 0 172612
g1_msm from 128 0 5295 153669
g1_encode 6860
g1_encode_each 2780
g1_decode 158196
g1_decode_each 59629
hash_to_g1 203393
hash_to_g1_each 96498
g2_add 3265
g2_mul 163454
g2_mul_fixed 66159
g2_mul_tables from 2 0 71972 0
g2_mul_tables from 4 79560 72771 0
g2_mul_tables from 8 0 82964 0
g2_mul_tables from 12 0 92788 0
g2_mul_tables from 16 0 111988 0
g2_table 3593570
g2_mul_each 146713
g2_msm_ct from 1 116954 94171 0
g2_msm_ct from 2 48794 128251 0
g2_msm_ct from 3 224209 68969 0
g2_msm_ct from 5 0 114661 0
g2_msm_ct from 6 441888 64548 0
g2_msm_ct from 8 0 118772 0
g2_msm_ct from 10 0 118836 0
g2_msm_ct from 12 191300 122182 0
g2_msm_ct from 16 1126357 63551 0
g2_msm_ct from 32 0 97672 0
g2_msm_ct from 64 0 112794 0
g2_msm from 1 0 80972 75992
g2_msm from 2 0 22994 167885
g2_msm from 3 0 0 213873
g2_msm from 4 0 0 393689
g2_msm from 5 77230 117119 0
g2_msm from 7 0 0 389063
g2_msm from 8 360399 0 194852
g2_msm from 10 246961 67694 0
g2_msm from 16 0 309 341186
g2_msm from 24 935745 0 161561
g2_msm from 32 400815 48536 0
g2_msm from 128 0 1694 352475
g2_encode 7701
g2_encode_each 4934
g2_decode 196202
g2_decode_each 90193
hash_to_g2 506055
hash_to_g2_each 232811
gt_mul 3395
gt_pow 199658
gt_pow_fixed 156844
gt_pow_tables from 2 0 154195 0
gt_pow_tables from 4 0 220715 0
gt_pow_tables from 6 0 224153 0
gt_pow_tables from 8 0 248041 0
gt_pow_tables from 12 0 261575 0
gt_pow_tables from 16 0 280224 0
gt_table 4493192
gt_pow_each 196750
gt_msm_ct from 1 23756 170564 0
gt_msm_ct from 2 109684 127600 0
gt_msm_ct from 3 0 164161 0
gt_msm_ct from 4 176374 145707 0
gt_msm_ct from 5 0 180982 0
gt_msm_ct from 6 0 198113 0
gt_msm_ct from 10 0 201385 0
gt_msm_ct from 12 412640 169074 0
gt_msm_ct from 24 0 187387 0
gt_msm_ct from 32 108833 197828 0
gt_msm from 1 0 141624 26147
gt_msm from 2 0 91497 105596
gt_msm from 3 0 0 288591
gt_msm from 4 0 131581 61399
gt_msm from 6 0 0 429164
gt_msm from 7 107873 149713 0
gt_msm from 12 0 0 588183
gt_msm from 14 1314228 0 290194
gt_msm from 16 0 0 625935
gt_msm from 24 0 105702 306806
gt_msm from 128 0 43661 739887
gt_encode 2513
gt_encode_each 12018
gt_decode 66349
gt_decode_each 56773
gt_encode_t2 16374
gt_decode_t2 88181
gt_encode_t6 13400
gt_decode_t6 85558
pairing 550732
pairing_prepared 494738
pairing_each 512995
pairing_product from 2 850660 38537 0
pairing_product from 3 104015 287091 0
pairing_product from 8 0 304894 0
pairing_product from 12 3381700 27994 0
pairing_product from 16 821375 188015 0
pairing_product_prepared from 2 491190 118037 0
pairing_product_prepared from 3 784281 20340 0
pairing_product_prepared from 4 0 216410 0
pairing_product_prepared from 8 580285 163241 0
pairing_product_prepared from 12 1328911 100856 0
pairing_product_prepared from 16 0 186609 0
g2_prepare 339587
final_exp 308690
hash_to_scalar 2163
scalar_inverse 3845
scalar_add 7
scalar_mul 54
fft from 2 481 55 0
fft from 4 210 123 0
fft from 8 0 151 0
fft from 16 0 154 0
fft from 32 5210 10 0
fft from 64 1761 64 0
fft from 128 0 78 0
fft from 512 0 80 0
fft from 1024 0 84 0
fft from 2048 0 85 0
fft from 4096 0 113 0
fft from 8192 0 129 0
fft from 16384 0 144 0
fft from 32768 0 157 0
fft from 65536 0 168 0

curve bls24-629 ifma
g1_add 1282
g1_mul 121711
g1_mul_fixed 29925
g1_mul_tables from 2 0 29640 0
g1_mul_tables from 4 0 32503 0
g1_mul_tables from 8 0 32865 0
g1_mul_tables from 12 55443 31001 0
g1_table 1296033
g1_mul_each 65118
g1_msm_ct from 1 76118 47942 0
g1_msm_ct from 7 221081 28083 0
g1_msm_ct from 8 52084 49358 0
g1_msm_ct from 14 279915 32474 0
g1_msm from 1 0 13464 115750
g1_msm from 6 0 0 153675
g1_msm from 7 313947 14183 54722
g1_msm from 32 0 7147 139323
g1_msm from 64 637558 5399 89858
g1_encode 13220
g1_encode_each 2342
g1_decode 153429
g1_decode_each 51586
hash_to_g1 155732
hash_to_g1_each 65566
g2_add 8622
g2_mul 428399
g2_mul_fixed 199057
g2_mul_tables from 2 0 202047 0
g2_mul_tables from 4 0 216583 0
g2_mul_tables from 6 0 255650 0
g2_mul_tables from 8 743829 181869 0
g2_mul_tables from 12 0 245981 0
g2_table 8499476
g2_mul_each 327002
g2_msm_ct from 1 91336 354868 0
g2_msm_ct from 4 0 384702 0
g2_msm_ct from 6 347879 327765 0
g2_msm_ct from 10 0 371323 0
g2_msm_ct from 14 0 371983 0
g2_msm_ct from 16 250249 280037 0
g2_msm from 1 0 356969 42006
g2_msm from 2 522110 122400 0
g2_msm from 4 0 135633 272383
g2_msm from 5 684228 0 269249
g2_msm from 6 0 113310 271292
g2_msm from 7 498507 0 397577
g2_msm from 8 0 96480 293783
g2_msm from 12 941330 95435 0
g2_msm from 128 0 48776 388297
g2_encode 15593
g2_encode_each 8386
g2_decode 341098
g2_decode_each 137489
hash_to_g2 1005890
hash_to_g2_each 521140
gt_mul 6790
gt_pow 625253
gt_pow_fixed 463952
gt_pow_tables from 2 0 493085 0
gt_pow_tables from 4 691160 499755 0
gt_pow_tables from 6 0 614949 0
gt_pow_tables from 8 604751 604201 0
gt_pow_tables from 12 2356877 458191 0
gt_table 11778838
gt_pow_each 515965
gt_msm_ct from 1 44406 559398 0
gt_msm_ct from 4 285716 488464 0
gt_msm_ct from 6 0 535691 0
gt_msm_ct from 7 0 551876 0
gt_msm_ct from 24 142104 555782 0
gt_msm from 1 0 407473 131891
gt_msm from 2 0 0 777720
gt_msm from 3 436359 386387 0
gt_msm from 5 0 484369 0
gt_msm from 6 0 499159 0
gt_msm from 7 0 7931 1490260
gt_msm from 8 0 0 1515400
gt_msm from 10 1947884 313000 0
gt_msm from 24 0 250452 682088
gt_msm from 64 0 0 2184358
gt_msm from 128 0 341604 489421
gt_encode 3926
gt_encode_each 20063
gt_decode 116634
gt_decode_each 100821
gt_encode_t2 38667
gt_decode_t2 172637
gt_encode_t6 35874
gt_decode_t6 188782
pairing 1201041
pairing_prepared 1143425
pairing_each 973300
pairing_product from 2 1422012 137104 0
pairing_product from 3 601101 404993 0
pairing_product from 12 4003215 117200 0
pairing_product from 16 2140512 233618 0
pairing_product_prepared from 2 912164 235279 0
g2_prepare 465414
final_exp 774726
hash_to_scalar 1942
scalar_inverse 4547
scalar_add 7
scalar_mul 59
fft from 2 329 61 0
fft from 4 41 133 0
fft from 8 0 138 0
fft from 16 0 157 0
fft from 32 0 177 0
fft from 64 149 76 0
fft from 256 0 77 0
fft from 512 0 81 0
fft from 1024 0 87 0
fft from 2048 0 92 0
fft from 4096 0 99 0
fft from 8192 0 114 0
fft from 16384 0 135 0
fft from 32768 0 143 0
fft from 65536 0 156 0

curve bn254 ifma
g1_add 421
g1_mul 19509
g1_mul_fixed 6550
g1_mul_tables from 2 0 6330 0
g1_mul_tables from 4 0 6712 0
g1_mul_tables from 8 0 6770 0
g1_mul_tables from 12 0 7274 0
g1_table 212446
g1_mul_each 11927
g1_msm_ct from 1 13172 8252 0
g1_msm_ct from 6 0 10355 0
g1_msm_ct from 7 9835 8774 0
g1_msm_ct from 14 0 9644 0
g1_msm_ct from 16 162089 1406 0
g1_msm_ct from 24 41588 6427 0
g1_msm_ct from 32 0 7726 0
g1_msm_ct from 64 97246 7287 0
g1_msm from 1 13427 6448 0
g1_msm from 3 13255 0 13129
g1_msm from 4 0 3273 13275
g1_msm from 6 0 0 22394
g1_msm from 7 0 0 40415
g1_msm from 8 44609 0 29347
g1_msm from 12 0 11611 0
g1_msm from 14 0 0 45656
g1_msm from 16 0 3529 25427
g1_msm from 24 81821 5526 0
g1_msm from 128 65604 0 39916
g1_encode 2103
g1_encode_each 936
g1_decode 6459
g1_decode_each 1284
hash_to_g1 24737
hash_to_g1_each 16512
g2_add 1001
g2_mul 27902
g2_mul_fixed 11857
g2_mul_tables from 2 420 12243 0
g2_mul_tables from 4 0 12349 0
g2_mul_tables from 6 0 12981 0
g2_mul_tables from 8 0 13921 0
g2_mul_tables from 12 49393 14574 0
g2_table 461629
g2_mul_each 20375
g2_msm_ct from 1 14257 16340 0
g2_msm_ct from 3 9182 18043 0
g2_msm_ct from 6 44688 11839 0
g2_msm_ct from 7 0 18223 0
g2_msm_ct from 8 4299 18749 0
g2_msm_ct from 14 0 19151 0
g2_msm_ct from 16 85309 10780 0
g2_msm_ct from 24 2083 14248 0
g2_msm_ct from 32 0 14313 0
g2_msm_ct from 64 0 16211 0
g2_msm_ct from 128 0 17761 0
g2_msm from 1 13133 15684 0
g2_msm from 3 0 0 40140
g2_msm from 4 71969 0 28739
g2_msm from 6 44696 14513 0
g2_msm from 8 20473 0 54968
g2_msm from 24 0 8175 21091
g2_msm from 32 0 1049 57038
g2_msm from 64 0 8538 11938
g2_msm from 128 0 2883 51588
g2_encode 2424
g2_encode_each 1703
g2_decode 26830
g2_decode_each 10065
hash_to_g2 47971
hash_to_g2_each 29739
gt_mul 1251
gt_pow 32028
gt_pow_fixed 19529
gt_pow_tables from 2 0 23940 0
gt_pow_tables from 4 45849 16490 0
gt_pow_tables from 6 0 24131 0
gt_pow_tables from 8 0 34436 0
gt_pow_tables from 12 0 37696 0
gt_pow_tables from 16 0 48372 0
gt_table 645552
gt_pow_each 34004
gt_msm_ct from 1 10964 22924 0
gt_msm_ct from 4 0 25842 0
gt_msm_ct from 5 25436 21192 0
gt_msm_ct from 7 0 24879 0
gt_msm_ct from 8 70533 19960 0
gt_msm_ct from 12 0 25847 0
gt_msm_ct from 14 17151 27296 0
gt_msm_ct from 16 0 28368 0
gt_msm_ct from 24 233510 23256 0
gt_msm_ct from 32 0 30553 0
gt_msm_ct from 64 222884 37050 0
gt_msm from 1 10497 19119 0
gt_msm from 4 0 21842 0
gt_msm from 7 0 5119 50704
gt_msm from 8 0 0 66930
gt_msm from 10 0 0 87686
gt_msm from 12 0 0 104422
gt_msm from 14 190456 0 67989
gt_msm from 16 0 28806 0
gt_msm from 24 61662 26173 0
gt_msm from 64 0 5233 133128
gt_msm from 128 0 0 169815
gt_msm from 512 0 0 313015
gt_encode 1102
gt_encode_each 5007
gt_decode 14221
gt_decode_each 9834
gt_encode_t2 5868
gt_decode_t2 20401
gt_encode_t6 5188
gt_decode_t6 22504
pairing 80119
pairing_prepared 67160
pairing_each 60803
pairing_product from 2 50322 28953 0
pairing_product from 4 0 42030 0
pairing_product from 8 77654 32727 0
pairing_product from 12 186476 23817 0
pairing_product_prepared from 2 16444 35403 0
pairing_product_prepared from 3 116794 1953 0
pairing_product_prepared from 4 50766 18460 0
pairing_product_prepared from 8 2207 24558 0
pairing_product_prepared from 16 0 24641 0
pairing_product_prepared from 32 0 28045 0
g2_prepare 44406
final_exp 34642
hash_to_scalar 1582
scalar_inverse 2053
scalar_add 6
scalar_mul 25
fft from 2 372 39 0

curve bn256-dsd ifma
g1_add 351
g1_mul 19900
g1_mul_fixed 5539
g1_mul_tables from 2 99 5494 0
g1_mul_tables from 4 0 5518 0
g1_mul_tables from 6 0 6677 0
g1_mul_tables from 8 0 7086 0
g1_mul_tables from 12 0 7185 0
g1_mul_tables from 16 0 8752 0
g1_table 280137
g1_mul_each 14715
g1_msm_ct from 1 11737 11277 0
g1_msm_ct from 2 14928 9566 0
g1_msm_ct from 4 320 13360 0
g1_msm_ct from 5 39580 5463 0
g1_msm_ct from 7 0 11161 0
g1_msm_ct from 8 26059 8507 0
g1_msm_ct from 12 0 10621 0
g1_msm_ct from 14 112544 3285 0
g1_msm_ct from 16 21260 8990 0
g1_msm_ct from 24 80213 6533 0
g1_msm_ct from 32 0 9040 0
g1_msm_ct from 64 114630 8208 0
g1_msm from 1 0 3455 19278
g1_msm from 2 17190 6158 1320
g1_msm from 5 0 10157 0
g1_msm from 6 0 0 28795
g1_msm from 7 0 0 55596
g1_msm from 8 0 0 51215
g1_msm from 10 54115 5671 0
g1_msm from 14 0 0 37302
g1_msm from 16 85218 6853 0
g1_msm from 64 134064 2185 23883
g1_encode 2213
g1_encode_each 948
g1_decode 8773
g1_decode_each 1399
hash_to_g1 24977
hash_to_g1_each 19033
g2_add 1121
g2_mul 28011
g2_mul_fixed 12068
g2_mul_tables from 2 0 13030 0
g2_mul_tables from 4 0 14314 0
g2_mul_tables from 6 0 15171 0
g2_mul_tables from 8 0 17799 0
g2_mul_tables from 12 55754 14965 0
g2_table 578914
g2_mul_each 30106
g2_msm_ct from 1 15461 18132 0
g2_msm_ct from 5 0 21657 0
g2_msm_ct from 6 38361 15417 0
g2_msm_ct from 8 0 20396 0
g2_msm_ct from 12 241192 476 0
g2_msm_ct from 14 0 17704 0
g2_msm_ct from 16 77210 15901 0
g2_msm from 1 0 3651 26904
g2_msm from 2 0 12592 12733
g2_msm from 3 0 0 37917
g2_msm from 4 53203 14901 0
g2_msm from 7 109739 6849 0
g2_msm from 10 0 0 61822
g2_msm from 12 0 872 46547
g2_msm from 14 0 0 49954
g2_msm from 16 152513 0 20011
g2_msm from 24 0 0 49521
g2_msm from 32 134419 0 38134
g2_msm from 64 0 0 50783
g2_msm from 128 0 1147 79910
g2_encode 2364
g2_encode_each 1831
g2_decode 32699
g2_decode_each 12590
hash_to_g2 55533
hash_to_g2_each 28899
gt_mul 1071
gt_pow 29354
gt_pow_fixed 21382
gt_pow_tables from 2 0 24632 0
gt_pow_tables from 4 0 26019 0
gt_pow_tables from 6 62482 20326 0
gt_pow_tables from 8 0 28136 0
gt_pow_tables from 12 0 57056 0
gt_pow_tables from 16 0 61143 0
gt_table 627256
gt_pow_each 43694
gt_msm_ct from 1 13079 22664 0
gt_msm_ct from 2 0 29338 0
gt_msm_ct from 3 73401 5007 0
gt_msm_ct from 4 8190 21419 0
gt_msm_ct from 7 0 22514 0
gt_msm_ct from 8 182757 5353 0
gt_msm_ct from 10 0 23628 0
gt_msm_ct from 12 197427 10871 0
gt_msm_ct from 14 0 24973 0
gt_msm_ct from 16 0 28234 0
gt_msm_ct from 32 0 28836 0
gt_msm_ct from 64 0 29647 0
gt_msm from 1 0 10183 23838
gt_msm from 2 0 25213 15
gt_msm from 3 0 11256 27931
gt_msm from 4 0 23726 0
gt_msm from 6 30816 18740 0
gt_msm from 8 0 23288 0
gt_msm from 12 0 23925 0
gt_msm from 14 0 24613 0
gt_msm from 16 0 0 101651
gt_msm from 24 0 0 137445
gt_msm from 32 167081 0 148806
gt_msm from 64 1267693 0 45239
gt_msm from 128 0 0 114677
gt_msm from 512 0 0 290194
gt_encode 871
gt_encode_each 3896
gt_decode 13560
gt_decode_each 12867
gt_encode_t2 5337
gt_decode_t2 19719
gt_encode_t6 4817
gt_decode_t6 21662
pairing 75082
pairing_prepared 64056
pairing_each 72923
pairing_product from 2 47325 27162 0
pairing_product from 4 0 39036 0
pairing_product from 8 0 65888 0
pairing_product from 12 286017 18786 0
pairing_product from 16 0 36662 0
pairing_product from 32 0 47522 0
pairing_product_prepared from 2 47586 16679 0
pairing_product_prepared from 8 0 22496 0
pairing_product_prepared from 12 0 34130 0
pairing_product_prepared from 16 242281 19646 0
g2_prepare 49374
final_exp 38988
hash_to_scalar 1602
scalar_inverse 2174
scalar_add 5
scalar_mul 24
fft from 2 351 40 0
fft from 4 181 83 0

curve bn256-nns ifma
g1_add 340
g1_mul 19689
g1_mul_fixed 5398
g1_mul_tables from 2 0 5443 0
g1_mul_tables from 4 0 5443 0
g1_mul_tables from 6 6929 4517 0
g1_mul_tables from 8 0 5383 0
g1_mul_tables from 12 0 5840 0
g1_table 208491
g1_mul_each 10171
g1_msm_ct from 1 13007 7729 0
g1_msm_ct from 8 11244 7990 0
g1_msm_ct from 12 16930 7427 0
g1_msm_ct from 14 0 8636 0
g1_msm_ct from 16 27904 5736 0
g1_msm_ct from 64 0 6211 0
g1_msm from 1 6885 4299 7685
g1_msm from 6 0 0 23233
g1_msm from 7 32743 0 26453
g1_msm from 24 77174 0 17848
g1_msm from 32 0 505 27464
g1_msm from 64 117151 2483 4531
g1_encode 2023
g1_encode_each 815
g1_decode 8663
g1_decode_each 1341
hash_to_g1 22834
hash_to_g1_each 14051
g2_add 1081
g2_mul 27130
g2_mul_fixed 11697
g2_mul_tables from 2 0 11741 0
g2_mul_tables from 4 0 11965 0
g2_mul_tables from 6 0 12150 0
g2_mul_tables from 8 0 12785 0
g2_mul_tables from 12 0 13440 0
g2_table 405635
g2_mul_each 19201
g2_msm_ct from 1 12776 16092 0
g2_msm_ct from 14 44781 13734 0
g2_msm_ct from 32 92520 12449 0
g2_msm_ct from 64 6008 13801 0
g2_msm from 1 0 13394 12415
g2_msm from 2 0 7190 22249
g2_msm from 3 0 0 36628
g2_msm from 4 0 0 57948
g2_msm from 6 41492 0 37546
g2_msm from 16 366 0 47778
g2_msm from 128 0 2608 29100
g2_encode 2363
g2_encode_each 1527
g2_decode 32478
g2_decode_each 12302
hash_to_g2 56294
hash_to_g2_each 32761
gt_mul 1042
gt_pow 29404
gt_pow_fixed 17006
gt_pow_tables from 2 0 20481 0
gt_pow_tables from 4 0 22386 0
gt_pow_tables from 6 4273 22790 0
gt_pow_tables from 8 0 23324 0
gt_pow_tables from 12 0 32074 0
gt_pow_tables from 16 0 43459 0
gt_table 465013
gt_pow_each 34691
gt_msm_ct from 1 9620 20336 0
gt_msm_ct from 4 0 23098 0
gt_msm_ct from 5 37964 15704 0
gt_msm_ct from 6 8394 21042 0
gt_msm_ct from 24 0 21084 0
gt_msm_ct from 32 15955 21551 0
gt_msm_ct from 64 0 21800 0
gt_msm_ct from 128 0 23963 0
gt_msm from 1 0 12079 14530
gt_msm from 2 0 16506 7630
gt_msm from 7 0 19270 0
gt_msm from 10 0 12677 22700
gt_msm from 12 0 0 69610
gt_msm from 14 0 19809 0
gt_msm from 16 77925 15104 0
gt_msm from 32 0 0 88630
gt_msm from 64 0 0 131339
gt_msm from 128 0 0 172743
gt_msm from 512 0 0 279614
gt_encode 871
gt_encode_each 3837
gt_decode 15744
gt_decode_each 15424
gt_encode_t2 5268
gt_decode_t2 21923
gt_encode_t6 4767
gt_decode_t6 23825
pairing 88612
pairing_prepared 74732
pairing_each 92797
pairing_product from 2 49857 35552 0
pairing_product from 4 0 48435 0
pairing_product from 8 0 53317 0
pairing_product from 12 0 59266 0
pairing_product from 16 171226 31537 0
pairing_product_prepared from 2 54354 20409 0
pairing_product_prepared from 12 58719 20528 0
pairing_product_prepared from 16 0 24522 0
g2_prepare 48572
final_exp 42344
hash_to_scalar 1312
scalar_inverse 1993
scalar_add 4
scalar_mul 21
fft from 2 249 41 0
fft from 4 151 65 0
fft from 8 25 81 0

curve bn446 ifma
g1_add 861
g1_mul 80700
g1_mul_fixed 17936
g1_mul_tables from 2 0 18043 0
g1_mul_tables from 4 0 18395 0
g1_mul_tables from 6 0 19571 0
g1_mul_tables from 8 0 19868 0
g1_mul_tables from 12 12147 19717 0
g1_table 1557573
g1_mul_each 38851
g1_msm_ct from 1 52580 30889 0
g1_msm_ct from 12 0 35467 0
g1_msm_ct from 14 0 35755 0
g1_msm_ct from 16 139198 21187 0
g1_msm from 1 0 1750 71990
g1_msm from 2 0 16266 48982
g1_msm from 3 60218 20354 0
g1_msm from 6 0 0 85804
g1_msm from 7 166514 5536 42077
g1_msm from 128 164941 0 80631
g1_encode 4076
g1_encode_each 1537
g1_decode 19429
g1_decode_each 4513
hash_to_g1 58106
hash_to_g1_each 29714
g2_add 2253
g2_mul 110034
g2_mul_fixed 40400
g2_mul_tables from 2 0 41837 0
g2_mul_tables from 4 0 44500 0
g2_mul_tables from 8 0 45896 0
g2_mul_tables from 12 0 46778 0
g2_mul_tables from 16 0 51290 0
g2_table 1681298
g2_mul_each 75525
g2_msm_ct from 1 51386 62198 0
g2_msm_ct from 14 200925 49935 0
g2_msm from 1 0 37777 62595
g2_msm from 3 0 0 137318
g2_msm from 4 227264 26432 0
g2_msm from 8 170701 17321 52339
g2_msm from 64 701826 17746 0
g2_encode 4536
g2_encode_each 2700
g2_decode 85487
g2_decode_each 45510
hash_to_g2 150484
hash_to_g2_each 85526
gt_mul 1933
gt_pow 113168
gt_pow_fixed 78898
gt_pow_tables from 2 0 80786 0
gt_pow_tables from 4 0 102558 0
gt_pow_tables from 6 0 116166 0
gt_pow_tables from 8 0 129184 0
gt_pow_tables from 12 1347775 80683 0
gt_table 2107944
gt_pow_each 115736
gt_msm_ct from 1 34154 80483 0
gt_msm_ct from 3 0 91306 0
gt_msm_ct from 5 109991 68042 0
gt_msm_ct from 6 0 87618 0
gt_msm_ct from 7 48049 83471 0
gt_msm_ct from 12 0 87631 0
gt_msm_ct from 16 0 88443 0
gt_msm_ct from 32 0 86919 0
gt_msm from 1 0 43612 55545
gt_msm from 2 0 59720 30767
gt_msm from 8 0 68889 0
gt_msm from 12 0 0 254337
gt_msm from 14 261619 0 214217
gt_msm from 16 0 0 281052
gt_msm from 24 110886 0 357249
gt_msm from 32 0 57554 84404
gt_msm from 64 36242 0 427604
gt_msm from 128 0 45799 108483
gt_encode 1512
gt_encode_each 6860
gt_decode 41302
gt_decode_each 34045
gt_encode_t2 10225
gt_decode_t2 53750
gt_encode_t6 9314
gt_decode_t6 58016
pairing 272166
pairing_prepared 222502
pairing_each 233161
pairing_product from 2 161751 113595 0
pairing_product from 4 0 153206 0
pairing_product from 8 134874 148203 0
pairing_product from 12 1339185 47844 0
pairing_product from 16 469029 102229 0
pairing_product_prepared from 2 158494 65431 0
pairing_product_prepared from 8 0 84278 0
pairing_product_prepared from 12 0 87284 0
g2_prepare 176934
final_exp 94801
hash_to_scalar 1812
scalar_inverse 3966
scalar_add 6
scalar_mul 49
fft from 2 299 61 0
fft from 4 100 110 0
fft from 8 0 123 0
fft from 16 0 135 0
fft from 32 0 146 0

curve bn638 ifma
g1_add 1393
g1_mul 192618
g1_mul_fixed 37586
g1_mul_tables from 2 0 38828 0
g1_mul_tables from 4 0 39644 0
g1_mul_tables from 12 0 40038 0
g1_mul_tables from 16 0 49571 0
g1_table 2642451
g1_mul_each 99038
g1_msm_ct from 1 125812 70122 0
g1_msm_ct from 12 0 80745 0
g1_msm_ct from 14 0 81436 0
g1_msm_ct from 16 381268 45711 0
g1_msm from 1 122892 50075 0
g1_msm from 6 0 0 199512
g1_msm from 7 192606 0 197916
g1_msm from 24 712924 0 98184
g1_msm from 32 0 8458 167900
g1_msm from 64 1152967 18238 0
g1_encode 6890
g1_encode_each 2297
g1_decode 52478
g1_decode_each 11655
hash_to_g1 125958
hash_to_g1_each 53828
g2_add 3695
g2_mul 273017
g2_mul_fixed 87932
g2_mul_tables from 2 0 91813 0
g2_mul_tables from 4 0 92741 0
g2_mul_tables from 6 0 98797 0
g2_mul_tables from 8 0 106604 0
g2_mul_tables from 12 0 110930 0
g2_mul_tables from 16 0 126182 0
g2_table 3850994
g2_mul_each 181539
g2_msm_ct from 1 122118 152892 0
g2_msm_ct from 3 18463 186850 0
g2_msm_ct from 4 199431 140016 0
g2_msm_ct from 8 68225 158992 0
g2_msm_ct from 14 1962854 21647 0
g2_msm_ct from 16 575710 108948 0
g2_msm_ct from 64 0 117670 0
g2_msm from 1 115410 122882 0
g2_msm from 3 0 0 323015
g2_msm from 4 182183 0 328309
g2_msm from 6 0 147255 0
g2_msm from 7 39385 0 429402
g2_msm from 8 0 0 445008
g2_msm from 10 101420 0 339184
g2_msm from 14 0 94467 0
g2_msm from 16 0 15301 325627
g2_msm from 24 166872 821 356372
g2_encode 8063
g2_encode_each 4141
g2_decode 213529
g2_decode_each 102284
hash_to_g2 343753
hash_to_g2_each 164325
gt_mul 2994
gt_pow 271755
gt_pow_fixed 187109
gt_pow_tables from 2 0 212787 0
gt_pow_tables from 4 0 286260 0
gt_pow_tables from 6 0 323708 0
gt_pow_tables from 8 886320 246280 0
gt_pow_tables from 12 0 320140 0
gt_pow_tables from 16 0 340030 0
gt_table 5074589
gt_pow_each 254491
gt_msm_ct from 1 65727 213265 0
gt_msm_ct from 8 0 219114 0
gt_msm_ct from 10 0 224255 0
gt_msm_ct from 12 957363 147765 0
gt_msm_ct from 14 61789 214892 0
gt_msm from 1 85377 148870 0
gt_msm from 3 0 134671 89580
gt_msm from 4 0 0 402276
gt_msm from 5 116888 161618 0
gt_msm from 8 0 179739 0
gt_msm from 12 405775 144718 0
gt_msm from 16 0 0 701750
gt_msm from 24 0 12503 848366
gt_msm from 64 0 125115 168174
gt_msm from 128 0 25550 866248
gt_encode 2153
gt_encode_each 10233
gt_decode 91637
gt_decode_each 75595
gt_encode_t2 17386
gt_decode_t2 115071
gt_encode_t6 16044
gt_decode_t6 122463
pairing 621727
pairing_prepared 518674
pairing_each 503960
pairing_product from 2 316083 284900 0
pairing_product from 4 0 368222 0
pairing_product from 12 3498579 74311 0
pairing_product from 16 946301 233828 0
pairing_product_prepared from 2 301721 183526 0
pairing_product_prepared from 8 104898 209780 0
pairing_product_prepared from 12 331873 188490 0
g2_prepare 425254
final_exp 202562
hash_to_scalar 2013
scalar_inverse 6470
scalar_add 8
scalar_mul 83
fft from 2 269 106 0
fft from 4 0 173 0
fft from 8 0 174 0
fft from 16 0 203 0
fft from 32 0 236 0

curve kss18-508 ifma
g1_add 881
g1_mul 73860
g1_mul_fixed 16344
g1_mul_tables from 2 0 16099 0
g1_mul_tables from 4 0 16755 0
g1_mul_tables from 6 0 17872 0
g1_mul_tables from 8 0 18009 0
g1_mul_tables from 12 24135 17546 0
g1_table 644711
g1_mul_each 35399
g1_msm_ct from 1 45040 30135 0
g1_msm_ct from 4 6284 39558 0
g1_msm_ct from 5 55595 29305 0
g1_msm_ct from 14 0 33813 0
g1_msm_ct from 16 132082 18632 0
g1_msm from 1 0 12318 52465
g1_msm from 3 59083 18608 0
g1_msm from 5 0 31006 0
g1_msm from 6 0 0 88231
g1_msm from 7 0 16044 71854
g1_msm from 8 206607 12703 0
g1_msm from 32 264135 11011 0
g1_msm from 128 208600 0 80722
g1_encode 4497
g1_encode_each 1682
g1_decode 86749
g1_decode_each 31112
hash_to_g1 117566
hash_to_g1_each 54459
g2_add 4697
g2_mul 194581
g2_mul_fixed 81462
g2_mul_tables from 2 0 86172 0
g2_mul_tables from 4 0 88686 0
g2_mul_tables from 6 0 90116 0
g2_mul_tables from 8 0 95042 0
g2_mul_tables from 12 0 110336 0
g2_mul_tables from 16 0 119190 0
g2_table 3710424
g2_mul_each 153880
g2_msm_ct from 1 55935 174628 0
g2_msm_ct from 7 823082 66530 0
g2_msm_ct from 8 0 169415 0
g2_msm_ct from 10 0 186508 0
g2_msm_ct from 14 0 184709 0
g2_msm_ct from 16 104412 132206 0
g2_msm from 1 0 96210 107128
g2_msm from 3 35195 0 274742
g2_msm from 7 422265 0 106841
g2_msm from 8 0 19314 215774
g2_msm from 14 339523 48143 0
g2_msm from 32 713856 36703 0
g2_encode 6169
g2_encode_each 4827
g2_decode 304925
g2_decode_each 95268
hash_to_g2 786924
hash_to_g2_each 316886
gt_mul 3956
gt_pow 242662
gt_pow_fixed 165887
gt_pow_tables from 2 0 166824 0
gt_pow_tables from 4 0 236055 0
gt_pow_tables from 6 0 263859 0
gt_pow_tables from 8 0 287701 0
gt_table 4539301
gt_pow_each 278345
gt_msm_ct from 1 29159 249671 0
gt_msm_ct from 4 112158 227359 0
gt_msm_ct from 5 0 249791 0
gt_msm_ct from 6 74489 251251 0
gt_msm_ct from 12 0 259246 0
gt_msm_ct from 32 307194 244732 0
gt_msm from 1 0 162732 44162
gt_msm from 5 82304 161215 0
gt_msm from 8 0 0 545446
gt_msm from 10 0 0 637701
gt_msm from 12 511789 102744 173268
gt_msm from 64 0 92387 279958
gt_msm from 128 0 0 927703
gt_msm from 512 0 0 1612013
gt_encode 2244
gt_encode_each 11743
gt_decode 63154
gt_decode_each 58412
gt_encode_t2 16765
gt_decode_t2 88562
gt_encode_t6 15113
gt_decode_t6 93589
pairing 596149
pairing_prepared 553766
pairing_each 517493
pairing_product from 2 456540 152068 0
pairing_product from 4 0 268508 0
pairing_product from 8 702709 184112 0
pairing_product from 12 1871689 86697 0
pairing_product from 16 879192 148728 0
pairing_product_prepared from 2 484682 111006 0
pairing_product_prepared from 3 397558 142793 0
pairing_product_prepared from 8 153428 172405 0
pairing_product_prepared from 12 668399 129490 0
pairing_product_prepared from 16 206238 158376 0
g2_prepare 257083
final_exp 363201
hash_to_scalar 1722
scalar_inverse 2984
scalar_add 5
scalar_mul 36
fft from 2 279 51 0
fft from 4 100 95 0
fft from 8 0 109 0
fft from 16 0 111 0
fft from 32 3015 26 0
fft from 64 1943 43 0
fft from 128 0 59 0
fft from 512 0 60 0
fft from 1024 0 62 0
fft from 2048 0 63 0
fft from 4096 0 68 0
fft from 8192 0 72 0
fft from 16384 0 80 0
fft from 32768 0 90 0
fft from 65536 0 95 0

curve bls12-381 adx
g1_add 531
g1_mul 59389
g1_mul_fixed 19539
g1_mul_tables from 2 0 19687 0
g1_mul_tables from 8 0 20283 0
g1_table 1724071
g1_mul_each 60363
g1_msm_ct from 1 31953 28449 0
g1_msm_ct from 32 2414 29577 0
g1_msm from 1 37387 28498 0
g1_msm from 12 0 0 117170
g1_msm from 14 154658 14839 0
g1_msm from 128 336535 0 96107
g1_encode 3095
g1_encode_each 1057
g1_decode 61602
g1_decode_each 62418
hash_to_g1 57876
hash_to_g1_each 58957
g2_add 1362
g2_mul 131346
g2_mul_fixed 47971
g2_mul_tables from 2 0 48835 0
g2_mul_tables from 4 0 49622 0
g2_mul_tables from 6 0 53866 0
g2_mul_tables from 8 0 54798 0
g2_mul_tables from 12 121806 55017 0
g2_table 4205342
g2_mul_each 131823
g2_msm_ct from 1 44076 86582 0
g2_msm_ct from 14 46861 87925 0
g2_msm_ct from 64 0 89686 0
g2_msm from 1 41958 80529 0
g2_msm from 4 16517 87091 0
g2_msm from 6 0 0 253016
g2_msm from 7 180898 32552 0
g2_msm from 24 221339 0 145041
g2_msm from 32 0 23327 62263
g2_msm from 64 615968 18291 34629
g2_encode 3375
g2_encode_each 1967
g2_decode 78518
g2_decode_each 82301
hash_to_g2 191265
hash_to_g2_each 195636
gt_mul 1973
gt_pow 177866
gt_pow_fixed 87901
gt_pow_tables from 2 0 100530 0
gt_pow_tables from 4 0 159047 0
gt_pow_tables from 6 0 161018 0
gt_pow_tables from 8 456003 142157 0
gt_pow_tables from 12 0 182885 0
gt_table 5141588
gt_pow_each 193480
gt_msm_ct from 1 47231 131445 0
gt_msm_ct from 10 0 135870 0
gt_msm_ct from 12 633763 89379 0
gt_msm_ct from 14 0 136556 0
gt_msm_ct from 16 0 139572 0
gt_msm_ct from 32 120011 134771 0
gt_msm from 1 0 102003 62405
gt_msm from 6 0 127067 0
gt_msm from 8 140842 110975 0
gt_msm from 12 0 125825 0
gt_msm from 14 616445 83321 0
gt_msm from 64 815611 0 487520
gt_msm from 128 0 52982 160723
gt_encode 1181
gt_encode_each 5599
gt_decode 68812
gt_decode_each 69355
gt_encode_t2 7561
gt_decode_t2 77515
gt_encode_t6 6800
gt_decode_t6 79739
pairing 515619
pairing_prepared 458444
pairing_each 523951
pairing_product from 2 334716 164468 0
pairing_product_prepared from 2 337448 101147 0
pairing_product_prepared from 8 182251 120307 0
pairing_product_prepared from 12 336069 105893 0
g2_prepare 238245
final_exp 270093
hash_to_scalar 1212
scalar_inverse 1862
scalar_add 4
scalar_mul 20
fft from 2 240 30 0
fft from 4 52 76 0
fft from 32 0 79 0
fft from 64 0 85 0
fft from 128 0 91 0
fft from 256 0 99 0
fft from 512 0 3061 0
fft from 1024 0 120 0
fft from 2048 0 133 0
fft from 4096 0 148 0
fft from 8192 0 169 0
fft from 16384 0 188 0
fft from 32768 0 205 0
fft from 65536 0 221 0

curve alt-bn128 adx
g1_add 290
g1_mul 39439
g1_mul_fixed 11527
g1_mul_tables from 2 0 11567 0
g1_table 911209
g1_mul_each 39347
g1_msm_ct from 1 20564 19047 0
g1_msm_ct from 32 0 19740 0
g1_msm from 1 20692 14850 0
g1_msm from 12 118538 6382 0
g1_msm from 16 97059 7831 0
g1_msm from 128 120225 0 54246
g1_encode 1642
g1_encode_each 371
g1_decode 4938
g1_decode_each 5028
hash_to_g1 20060
hash_to_g1_each 20543
g2_add 801
g2_mul 79639
g2_mul_fixed 29574
g2_mul_tables from 2 198 29472 0
g2_mul_tables from 12 0 30004 0
g2_table 2438327
g2_mul_each 79323
g2_msm_ct from 1 27166 52379 0
g2_msm_ct from 24 0 53870 0
g2_msm_ct from 64 0 54564 0
g2_msm from 1 0 35894 39542
g2_msm from 4 0 52713 0
g2_msm from 6 0 0 149237
g2_msm from 7 92744 17236 0
g2_msm from 24 169383 13791 0
g2_msm from 64 0 1406 91302
g2_encode 1843
g2_encode_each 650
g2_decode 51026
g2_decode_each 51909
hash_to_g2 97756
hash_to_g2_each 97507
gt_mul 1252
gt_pow 122483
gt_pow_fixed 53219
gt_pow_tables from 2 0 54096 0
gt_pow_tables from 8 0 54821 0
gt_pow_tables from 12 35343 56825 0
gt_table 3219782
gt_pow_each 131101
gt_msm_ct from 1 42662 81767 0
gt_msm_ct from 8 0 88178 0
gt_msm_ct from 10 50431 83129 0
gt_msm_ct from 24 0 86601 0
gt_msm_ct from 32 0 95267 0
gt_msm_ct from 64 1379117 73876 0
gt_msm from 1 39421 73119 0
gt_msm from 12 0 0 284405
gt_msm from 14 90822 21198 207313
gt_msm from 24 496159 0 227321
gt_msm from 32 0 33022 139894
gt_msm from 128 93739 0 364927
gt_encode 741
gt_encode_each 747
gt_decode 64436
gt_decode_each 68104
gt_encode_t2 2914
gt_decode_t2 69654
gt_encode_t6 2884
gt_decode_t6 70486
pairing 365736
pairing_prepared 313037
pairing_each 381590
pairing_product from 2 245057 126038 0
pairing_product from 8 12258 155547 0
pairing_product from 12 538944 111656 0
pairing_product from 16 153959 135718 0
pairing_product_prepared from 2 232714 72695 0
pairing_product_prepared from 8 121031 87027 0
pairing_product_prepared from 12 230373 76951 0
g2_prepare 180098
final_exp 189843
hash_to_scalar 1172
scalar_inverse 1552

curve bls12-377 adx
g1_add 471
g1_mul 55113
g1_mul_fixed 17727
g1_mul_tables from 2 0 17827 0
g1_table 1538454
g1_mul_each 56933
g1_msm_ct from 1 29628 26718 0
g1_msm_ct from 64 0 27715 0
g1_msm from 1 33561 24032 0
g1_msm from 12 316095 0 2825
g1_msm from 14 24152 0 84222
g1_msm from 64 0 5012 55746
g1_msm from 128 42515 0 88557
g1_encode 2744
g1_encode_each 592
g1_decode 90295
g1_decode_each 91669
hash_to_g1 118556
hash_to_g1_each 122123
g2_add 1652
g2_mul 172827
g2_mul_fixed 61371
g2_mul_tables from 2 0 61304 0
g2_mul_tables from 12 0 61155 0
g2_mul_tables from 16 0 63836 0
g2_table 5316590
g2_mul_each 175046
g2_msm_ct from 1 58032 111775 0
g2_msm from 1 0 95045 66451
g2_msm from 4 76653 103476 0
g2_msm from 6 0 0 330151
g2_msm from 7 187623 47255 0
g2_msm from 10 307199 34938 0
g2_msm from 16 0 21864 133104
g2_msm from 32 0 4247 221935
g2_msm from 64 903871 26876 0
g2_encode 3124
g2_encode_each 1448
g2_decode 173508
g2_decode_each 178738
hash_to_g2 356491
hash_to_g2_each 361546
gt_mul 2473
gt_pow 227990
gt_pow_fixed 108652
gt_pow_tables from 2 0 108650 0
gt_pow_tables from 4 0 108930 0
gt_pow_tables from 6 0 117465 0
gt_pow_tables from 8 0 118392 0
gt_pow_tables from 12 96793 118111 0
gt_table 6481688
gt_pow_each 231657
gt_msm_ct from 1 56653 170342 0
gt_msm from 1 38185 161965 0
gt_msm from 3 0 53414 245378
gt_msm from 4 0 161549 0
gt_msm from 10 110730 150245 0
gt_msm from 16 1114513 88754 0
gt_msm from 32 0 67750 281953
gt_msm from 64 703060 0 623808
gt_msm from 128 0 68534 181811
gt_encode 1031
gt_encode_each 1052
gt_decode 86569
gt_decode_each 87143
gt_encode_t2 5238
gt_decode_t2 96003
gt_encode_t6 5248
gt_decode_t6 98757
pairing 666304
pairing_prepared 574376
pairing_each 669490
pairing_product from 2 442403 217686 0
pairing_product from 8 319748 233508 0
pairing_product_prepared from 2 439671 127914 0
pairing_product_prepared from 8 342748 143183 0
g2_prepare 315161
final_exp 346848
hash_to_scalar 1161
scalar_inverse 1492

curve bls12-635 adx
g1_add 1012
g1_mul 203123
g1_mul_fixed 62063
g1_mul_tables from 2 0 62309 0
g1_mul_tables from 4 0 62396 0
g1_mul_tables from 6 187477 42023 0
g1_mul_tables from 8 0 65610 0
g1_mul_tables from 12 0 66985 0
g1_table 6382289
g1_mul_each 224490
g1_msm_ct from 1 103324 98992 0
g1_msm_ct from 7 380182 61431 0
g1_msm_ct from 8 0 108954 0
g1_msm_ct from 10 459305 69023 0
g1_msm_ct from 12 0 108917 0
g1_msm_ct from 14 0 110637 0
g1_msm_ct from 16 463858 90186 0
g1_msm_ct from 64 0 99291 0
g1_msm from 1 114985 83145 0
g1_msm from 12 0 0 349886
g1_msm from 14 0 7875 279048
g1_msm from 32 497054 22273 126618
g1_encode 5398
g1_encode_each 1156
g1_decode 179077
g1_decode_each 183128
hash_to_g1 189142
hash_to_g1_each 192257
g2_add 2604
g2_mul 425895
g2_mul_fixed 158627
g2_mul_tables from 2 9837 157349 0
g2_mul_tables from 4 0 159808 0
g2_mul_tables from 6 0 173033 0
g2_table 13896978
g2_mul_each 433763
g2_msm_ct from 1 148039 279860 0
g2_msm_ct from 6 0 309214 0
g2_msm_ct from 7 0 310567 0
g2_msm_ct from 8 1641234 132468 0
g2_msm_ct from 10 142435 281193 0
g2_msm from 1 142398 246252 0
g2_msm from 6 0 0 770088
g2_msm from 7 0 20022 541977
g2_msm from 16 884757 97870 0
g2_msm from 64 1231899 46667 282494
g2_encode 6099
g2_encode_each 2358
g2_decode 255401
g2_decode_each 259854
hash_to_g2 571923
hash_to_g2_each 576956
gt_mul 3906
gt_pow 628468
gt_pow_fixed 302070
gt_pow_tables from 2 0 337954 0
gt_pow_tables from 4 0 395806 0
gt_pow_tables from 6 182641 365019 0
gt_table 17801671
gt_pow_each 624980
gt_msm_ct from 1 146588 453711 0
gt_msm_ct from 4 0 499144 0
gt_msm_ct from 5 1117008 279867 0
gt_msm_ct from 6 0 472318 0
gt_msm_ct from 7 48339 474975 0
gt_msm_ct from 10 0 477730 0
gt_msm_ct from 12 1789969 351279 0
gt_msm_ct from 14 0 479134 0
gt_msm_ct from 16 3079592 328504 0
gt_msm_ct from 24 353718 444167 0
gt_msm from 1 0 320250 203939
gt_msm from 3 0 0 839031
gt_msm from 4 0 444763 0
gt_msm from 5 556109 330943 0
gt_msm from 8 0 409568 0
gt_msm from 12 0 0 1546247
gt_msm from 14 3201267 225899 0
gt_msm from 32 0 116056 1087188
gt_msm from 128 0 45931 1567790
gt_encode 1852
gt_encode_each 1872
gt_decode 192727
gt_decode_each 198421
gt_encode_t2 9313
gt_decode_t2 208801
gt_encode_t6 9264
gt_decode_t6 214881
pairing 1547608
pairing_prepared 1279118
pairing_each 1566290
pairing_product from 2 991745 523496 0
pairing_product from 8 592597 574815 0
pairing_product_prepared from 2 1154837 271645 0
pairing_product_prepared from 4 960654 325518 0
pairing_product_prepared from 8 308298 407062 0
pairing_product_prepared from 12 1000575 346708 0
g2_prepare 808566
final_exp 715306
hash_to_scalar 1612
scalar_inverse 3044

curve bls24-629 adx
g1_add 1172
g1_mul 294379
g1_mul_fixed 93490
g1_mul_tables from 2 0 95483 0
g1_mul_tables from 4 0 96612 0
g1_mul_tables from 6 0 119593 0
g1_mul_tables from 8 0 121427 0
g1_mul_tables from 12 139392 118038 0
g1_table 8877190
g1_mul_each 310582
g1_msm_ct from 1 155816 138327 0
g1_msm_ct from 5 0 170552 0
g1_msm_ct from 6 81078 155268 0
g1_msm_ct from 10 528052 113553 0
g1_msm_ct from 14 0 151147 0
g1_msm_ct from 16 170880 147154 0
g1_msm from 1 170117 129996 0
g1_msm from 4 0 155609 38359
g1_msm from 5 39404 0 420230
g1_msm from 6 0 155495 0
g1_msm from 10 0 31325 428576
g1_msm from 12 1408762 0 110073
g1_msm from 14 414480 15435 334541
g1_encode 5929
g1_encode_each 1368
g1_decode 264945
g1_decode_each 283096
hash_to_g1 201760
hash_to_g1_each 229627
g2_add 8794
g2_mul 1489942
g2_mul_fixed 779863
g2_mul_tables from 2 0 828443 0
g2_table 65690146
g2_mul_each 1507526
g2_msm_ct from 1 451377 1396938 0
g2_msm_ct from 4 1516527 1142835 0
g2_msm_ct from 6 151839 1386073 0
g2_msm from 1 0 1137509 556839
g2_msm from 3 0 0 2819259
g2_msm from 4 0 433713 1101310
g2_msm from 5 2171074 417617 0
g2_msm from 7 1555647 506722 0
g2_msm from 12 3083465 377222 0
g2_msm from 24 2127560 417844 0
g2_msm from 64 488702 102720 2061539
g2_encode 8903
g2_encode_each 6920
g2_decode 614356
g2_decode_each 660376
hash_to_g2 2644074
hash_to_g2_each 2573420
gt_mul 13010
gt_pow 2460129
gt_pow_fixed 1717792
gt_pow_tables from 2 0 1682967 0
gt_table 81572929
gt_pow_each 2501690
gt_msm_ct from 1 254479 2148232 0
gt_msm_ct from 8 169308 2181453 0
gt_msm from 1 19351 1885858 291948
gt_msm from 8 8963485 0 2840668
gt_msm from 10 0 1315497 1390652
gt_msm from 12 6010534 0 4405101
gt_msm from 14 114222 526737 4040451
gt_encode 4246
gt_encode_each 4499
gt_decode 430302
gt_decode_each 485338
gt_encode_t2 20060
gt_decode_t2 471163
gt_encode_t6 19669
gt_decode_t6 489169
pairing 4540552
pairing_prepared 4211782
pairing_each 4658881
pairing_product from 2 3332040 1255341 0
pairing_product_prepared from 2 3139625 883300 0
pairing_product_prepared from 4 3971714 666296 0
pairing_product_prepared from 8 2555145 855056 0
g2_prepare 1807095
final_exp 2922018
hash_to_scalar 1983
scalar_inverse 4086

curve bn254 adx
g1_add 340
g1_mul 45218
g1_mul_fixed 12940
g1_mul_tables from 2 0 12771 0
g1_mul_tables from 6 0 12980 0
g1_mul_tables from 12 0 13160 0
g1_table 1068624
g1_mul_each 46693
g1_msm_ct from 1 20516 24292 0
g1_msm_ct from 3 48430 15073 0
g1_msm_ct from 4 8839 25195 0
g1_msm_ct from 7 8871 24463 0
g1_msm_ct from 64 0 24876 0
g1_msm from 1 0 12515 28507
g1_msm from 4 22897 18644 0
g1_msm from 12 186200 5284 0
g1_msm from 16 0 1314 64852
g1_msm from 64 60610 1038 60333
g1_encode 1833
g1_encode_each 448
g1_decode 5619
g1_decode_each 5798
hash_to_g1 23615
hash_to_g1_each 24940
g2_add 801
g2_mul 81532
g2_mul_fixed 29194
g2_mul_tables from 2 0 29184 0
g2_mul_tables from 4 0 31945 0
g2_mul_tables from 8 0 32834 0
g2_mul_tables from 12 0 33164 0
g2_mul_tables from 16 0 36203 0
g2_table 2726026
g2_mul_each 91206
g2_msm_ct from 1 24243 56882 0
g2_msm_ct from 10 0 60693 0
g2_msm_ct from 14 0 61526 0
g2_msm from 1 20957 54854 0
g2_msm from 6 0 0 166505
g2_msm from 7 41391 0 93736
g2_msm from 8 0 34804 0
g2_msm from 10 190496 0 54709
g2_msm from 12 0 30679 0
g2_msm from 14 167192 0 73282
g2_msm from 16 0 26185 8962
g2_msm from 24 222328 0 87544
g2_msm from 32 0 9986 72218
g2_msm from 64 89113 3686 101774
g2_encode 2053
g2_encode_each 817
g2_decode 42393
g2_decode_each 47787
hash_to_g2 73319
hash_to_g2_each 80044
gt_mul 1332
gt_pow 121270
gt_pow_fixed 57977
gt_pow_tables from 2 0 58553 0
gt_pow_tables from 4 0 62386 0
gt_pow_tables from 6 119451 57280 0
gt_pow_tables from 8 0 72211 0
gt_pow_tables from 12 194740 75095 0
gt_table 3612809
gt_pow_each 140461
gt_msm_ct from 1 36676 88277 0
gt_msm_ct from 4 0 100565 0
gt_msm_ct from 7 30865 94132 0
gt_msm_ct from 10 0 99179 0
gt_msm_ct from 14 396307 71001 0
gt_msm_ct from 16 0 97287 0
gt_msm_ct from 24 0 99626 0
gt_msm_ct from 64 0 101190 0
gt_msm from 1 0 77567 28645
gt_msm from 10 0 0 299833
gt_msm from 12 0 48709 160054
gt_msm from 14 0 0 350357
gt_msm from 16 766575 45885 0
gt_msm from 32 0 40512 152346
gt_msm from 64 0 9530 339922
gt_encode 891
gt_encode_each 944
gt_decode 44196
gt_decode_each 49407
gt_encode_t2 3085
gt_decode_t2 51507
gt_encode_t6 3195
gt_decode_t6 50916
pairing 249051
pairing_prepared 207259
pairing_each 276047
pairing_product from 2 130520 106587 0
pairing_product from 8 0 124417 0
pairing_product from 12 574749 83197 0
pairing_product from 16 0 121016 0
pairing_product_prepared from 2 139785 67286 0
pairing_product_prepared from 8 0 86927 0
pairing_product_prepared from 12 298005 63061 0
pairing_product_prepared from 16 0 81687 0
pairing_product_prepared from 32 0 87585 0
g2_prepare 152528
final_exp 101281
hash_to_scalar 1432
scalar_inverse 1622

curve bn256-dsd adx
g1_add 360
g1_mul 54672
g1_mul_fixed 15182
g1_mul_tables from 2 0 13841 0
g1_mul_tables from 4 0 16026 0
g1_table 1312738
g1_mul_each 57211
g1_msm_ct from 1 29535 26349 0
g1_msm_ct from 2 18099 32067 0
g1_msm_ct from 3 56313 19329 0
g1_msm_ct from 4 0 33766 0
g1_msm_ct from 5 34146 27061 0
g1_msm_ct from 7 27314 28562 0
g1_msm from 1 0 16463 31847
g1_msm from 3 0 4510 55657
g1_msm from 4 0 28622 0
g1_msm from 5 26939 22932 0
g1_msm from 12 0 0 95049
g1_msm from 14 104782 8502 19402
g1_msm from 128 146441 0 77243
g1_encode 1953
g1_encode_each 461
g1_decode 8693
g1_decode_each 9222
hash_to_g1 28052
hash_to_g1_each 29164
g2_add 1111
g2_mul 135052
g2_mul_fixed 47931
g2_mul_tables from 2 0 48387 0
g2_mul_tables from 4 0 52190 0
g2_mul_tables from 6 0 53535 0
g2_mul_tables from 8 0 54365 0
g2_mul_tables from 12 148272 47791 0
g2_table 4318701
g2_mul_each 140593
g2_msm_ct from 1 41748 93514 0
g2_msm_ct from 24 41196 94988 0
g2_msm from 1 0 64796 61423
g2_msm from 2 0 94936 13652
g2_msm from 3 0 58728 86068
g2_msm from 4 0 96461 0
g2_msm from 5 0 4813 238675
g2_msm from 6 0 0 252187
g2_msm from 7 7674 5742 152579
g2_encode 2213
g2_encode_each 1058
g2_decode 74932
g2_decode_each 77908
hash_to_g2 115191
hash_to_g2_each 122855
gt_mul 1713
gt_pow 195972
gt_pow_fixed 87431
gt_pow_tables from 2 0 94441 0
gt_pow_tables from 4 0 95287 0
gt_pow_tables from 6 4264 116089 0
gt_pow_tables from 8 0 116622 0
gt_pow_tables from 12 174632 124971 0
gt_table 5599282
gt_pow_each 210548
gt_msm_ct from 1 49037 154303 0
gt_msm_ct from 3 150963 120951 0
gt_msm_ct from 4 28967 153948 0
gt_msm_ct from 16 48006 150630 0
gt_msm from 1 0 108912 75466
gt_msm from 3 0 148388 0
gt_msm from 4 53139 135594 0
gt_msm from 14 0 143528 0
gt_msm from 16 908887 0 360078
gt_msm from 24 0 35307 373956
gt_msm from 128 0 12797 526183
gt_encode 991
gt_encode_each 1167
gt_decode 79548
gt_decode_each 86262
gt_encode_t2 3966
gt_decode_t2 89163
gt_encode_t6 3766
gt_decode_t6 94692
pairing 504432
pairing_prepared 433626
pairing_each 514553
pairing_product from 2 319247 179425 0
pairing_product from 8 11166 218376 0
pairing_product from 12 706311 160447 0
pairing_product from 16 168003 194091 0
pairing_product_prepared from 2 313020 111119 0
pairing_product_prepared from 8 0 153793 0
pairing_product_prepared from 12 325522 128812 0
g2_prepare 262261
final_exp 230304
hash_to_scalar 1442
scalar_inverse 1963

curve bn256-nns adx
g1_add 360
g1_mul 54762
g1_mul_fixed 14863
g1_mul_tables from 2 0 15022 0
g1_mul_tables from 4 2342 15179 0
g1_mul_tables from 8 0 15427 0
g1_mul_tables from 12 4636 15704 0
g1_table 1271827
g1_mul_each 57399
g1_msm_ct from 1 30341 25217 0
g1_msm_ct from 4 0 33045 0
g1_msm_ct from 6 24936 28521 0
g1_msm from 1 0 16071 31272
g1_msm from 5 0 2972 65088
g1_msm from 6 0 26331 0
g1_msm from 8 28641 22337 0
g1_msm from 12 0 0 91973
g1_msm from 14 75259 6952 30753
g1_msm from 128 170819 0 74528
g1_encode 2143
g1_encode_each 469
g1_decode 8963
g1_decode_each 9280
hash_to_g1 27661
hash_to_g1_each 29563
g2_add 1082
g2_mul 133919
g2_mul_fixed 46970
g2_mul_tables from 2 0 49891 0
g2_mul_tables from 12 0 50515 0
g2_mul_tables from 16 0 56899 0
g2_table 4279763
g2_mul_each 144130
g2_msm_ct from 1 43412 94388 0
g2_msm_ct from 14 48175 94790 0
g2_msm from 1 42234 86694 0
g2_msm from 6 0 0 264679
g2_msm from 7 146226 36604 0
g2_msm from 10 258118 25029 0
g2_msm from 14 82157 16603 83922
g2_msm from 64 50224 2512 171947
g2_encode 2284
g2_encode_each 1012
g2_decode 86699
g2_decode_each 88452
hash_to_g2 153789
hash_to_g2_each 164066
gt_mul 1693
gt_pow 199097
gt_pow_fixed 87500
gt_pow_tables from 2 0 90562 0
gt_pow_tables from 4 0 92528 0
gt_pow_tables from 6 0 93528 0
gt_pow_tables from 8 0 111995 0
gt_pow_tables from 12 170583 122293 0
gt_table 5466824
gt_pow_each 203352
gt_msm_ct from 1 53728 146605 0
gt_msm_ct from 16 28120 150896 0
gt_msm from 1 0 115887 68727
gt_msm from 5 0 142110 0
gt_msm from 16 875574 0 363458
gt_msm from 24 0 29546 398555
gt_msm from 128 0 14321 499628
gt_encode 921
gt_encode_each 1050
gt_decode 97495
gt_decode_each 101090
gt_encode_t2 3595
gt_decode_t2 107540
gt_encode_t6 3656
gt_decode_t6 109944
pairing 594016
pairing_prepared 490321
pairing_each 600083
pairing_product from 2 380394 210159 0
pairing_product from 8 249209 227611 0
pairing_product_prepared from 2 347831 137047 0
pairing_product_prepared from 8 662 181135 0
pairing_product_prepared from 12 408196 145977 0
g2_prepare 300508
final_exp 294259
hash_to_scalar 1473
scalar_inverse 1862

curve bn446 adx
g1_add 801
g1_mul 227520
g1_mul_fixed 61602
g1_mul_tables from 2 0 65831 0
g1_mul_tables from 6 0 67584 0
g1_mul_tables from 8 0 68235 0
g1_mul_tables from 12 0 81381 0
g1_table 5600343
g1_mul_each 236563
g1_msm_ct from 1 116062 114479 0
g1_msm from 1 104038 88397 0
g1_msm from 12 0 0 360498
g1_msm from 14 436407 44465 0
g1_msm from 32 406567 8330 189964
g1_encode 4156
g1_encode_each 880
g1_decode 21312
g1_decode_each 22823
hash_to_g1 71197
hash_to_g1_each 78090
g2_add 2413
g2_mul 496370
g2_mul_fixed 181611
g2_mul_tables from 2 0 190745 0
g2_mul_tables from 4 0 216610 0
g2_mul_tables from 6 0 220314 0
g2_mul_tables from 8 0 238004 0
g2_table 15960916
g2_mul_each 509560
g2_msm_ct from 1 176513 323729 0
g2_msm_ct from 5 191884 324017 0
g2_msm from 1 0 270322 164116
g2_msm from 2 0 124313 395534
g2_msm from 3 59881 301420 0
g2_msm from 6 0 0 880769
g2_msm from 7 696536 115662 0
g2_msm from 12 269274 34379 447527
g2_msm from 128 0 6290 655602
g2_encode 5007
g2_encode_each 2117
g2_decode 246889
g2_decode_each 255618
hash_to_g2 354078
hash_to_g2_each 358470
gt_mul 3636
gt_pow 638803
gt_pow_fixed 310323
gt_pow_tables from 2 0 366908 0
gt_pow_tables from 4 0 446112 0
gt_pow_tables from 8 478886 381020 0
gt_table 18188838
gt_pow_each 653767
gt_msm_ct from 1 165030 469736 0
gt_msm from 1 164983 399362 0
gt_msm from 14 0 418312 0
gt_msm from 16 1963951 297253 0
gt_msm from 64 1789792 72296 1377605
gt_encode 1603
gt_encode_each 1859
gt_decode 211685
gt_decode_each 220584
gt_encode_t2 7892
gt_decode_t2 225105
gt_encode_t6 7822
gt_decode_t6 231896
pairing 1327130
pairing_prepared 1100592
pairing_each 1342424
pairing_product from 2 691835 613146 0
pairing_product from 16 540497 624495 0
pairing_product_prepared from 2 727045 403592 0
pairing_product_prepared from 8 152627 474313 0
pairing_product_prepared from 12 718533 422692 0
g2_prepare 883278
final_exp 446997
hash_to_scalar 2053
scalar_inverse 3776

curve bn638 adx
g1_add 1141
g1_mul 386006
g1_mul_fixed 107590
g1_mul_tables from 2 0 109966 0
g1_mul_tables from 4 49264 99548 0
g1_mul_tables from 6 0 107759 0
g1_mul_tables from 8 110325 101960 0
g1_mul_tables from 12 0 111153 0
g1_mul_tables from 16 0 116638 0
g1_table 9661390
g1_mul_each 387956
g1_msm_ct from 1 199237 184856 0
g1_msm_ct from 7 0 217528 0
g1_msm_ct from 8 293880 180185 0
g1_msm_ct from 24 185444 186871 0
g1_msm from 1 194775 139377 0
g1_msm from 12 0 0 586201
g1_msm from 14 200186 189 435769
g1_encode 5438
g1_encode_each 1144
g1_decode 44357
g1_decode_each 45359
hash_to_g1 120310
hash_to_g1_each 122587
g2_add 3174
g2_mul 808505
g2_mul_fixed 300568
g2_mul_tables from 2 16696 306933 0
g2_mul_tables from 4 0 311107 0
g2_mul_tables from 6 146383 317082 0
g2_table 26548857
g2_mul_each 833760
g2_msm_ct from 1 257786 542582 0
g2_msm_ct from 3 360896 514337 0
g2_msm_ct from 16 171009 528879 0
g2_msm from 1 312632 431192 0
g2_msm from 6 0 0 1358461
g2_msm from 7 0 213531 436067
g2_msm from 8 1363913 175740 0
g2_msm from 16 665547 219815 0
g2_msm from 32 1090108 0 1048463
g2_msm from 64 0 107771 502005
g2_msm from 128 2345902 0 1129114
g2_encode 6189
g2_encode_each 2549
g2_decode 418714
g2_decode_each 426254
hash_to_g2 580236
hash_to_g2_each 573869
gt_mul 4486
gt_pow 1139249
gt_pow_fixed 649288
gt_pow_tables from 2 122203 630425 0
gt_pow_tables from 4 694975 487232 0
gt_pow_tables from 6 0 603061 0
gt_pow_tables from 8 1492718 489903 0
gt_pow_tables from 12 59126 609369 0
gt_table 29997131
gt_pow_each 1058099
gt_msm_ct from 1 236988 783457 0
gt_msm_ct from 6 858077 678128 0
gt_msm_ct from 10 0 772735 0
gt_msm_ct from 16 0 769667 0
gt_msm_ct from 24 10844043 432022 0
gt_msm_ct from 32 146014 763816 0
gt_msm from 1 307186 569511 0
gt_msm from 4 0 0 1501061
gt_msm from 5 176411 0 1705875
gt_msm from 6 0 512468 371171
gt_msm from 32 2633176 246907 1261115
gt_encode 1702
gt_encode_each 1729
gt_decode 338595
gt_decode_each 345123
gt_encode_t2 9975
gt_decode_t2 358525
gt_encode_t6 9835
gt_decode_t6 359497
pairing 2255063
pairing_prepared 1764822
pairing_each 2264077
pairing_product from 2 1238172 979245 0
pairing_product from 8 0 1146973 0
pairing_product from 16 2283656 1023420 0
pairing_product_prepared from 2 1697562 429050 0
pairing_product_prepared from 3 1061203 640791 0
pairing_product_prepared from 8 473104 719588 0
pairing_product_prepared from 16 1045018 674457 0
g2_prepare 1855317
final_exp 747765
hash_to_scalar 1773
scalar_inverse 5138

curve kss18-508 adx
g1_add 731
g1_mul 144495
g1_mul_fixed 38878
g1_mul_tables from 2 0 38943 0
g1_mul_tables from 12 0 39502 0
g1_table 3445789
g1_mul_each 146817
g1_msm_ct from 1 72559 69473 0
g1_msm from 1 49458 43581 33363
g1_msm from 8 0 60846 0
g1_msm from 10 0 16015 157096
g1_msm from 12 683781 0 5500
g1_msm from 14 265094 20954 42208
g1_msm from 64 466096 10481 86750
g1_encode 3806
g1_encode_each 816
g1_decode 131756
g1_decode_each 134474
hash_to_g1 144265
hash_to_g1_each 150368
g2_add 4116
g2_mul 493376
g2_mul_fixed 229803
g2_mul_tables from 2 23021 231174 0
g2_mul_tables from 6 0 235615 0
g2_mul_tables from 8 0 241774 0
g2_mul_tables from 12 0 248592 0
g2_table 20731571
g2_mul_each 509666
g2_msm_ct from 1 113957 484386 0
g2_msm_ct from 4 0 508203 0
g2_msm_ct from 5 1810477 201950 0
g2_msm_ct from 6 87794 487511 0
g2_msm_ct from 32 0 498333 0
g2_msm_ct from 64 1400710 539282 0
g2_msm from 1 0 446967 95382
g2_msm from 2 252470 380582 0
g2_msm from 4 0 0 1031412
g2_msm from 5 0 79088 635775
g2_msm from 7 0 0 872398
g2_msm from 8 0 0 1008907
g2_msm from 10 0 0 825947
g2_msm from 12 2165849 0 254464
g2_msm from 14 0 0 858874
g2_msm from 16 0 84713 595087
g2_msm from 24 2020459 128188 0
g2_msm from 64 0 136455 141437
g2_msm from 128 0 62585 659356
g2_encode 5188
g2_encode_each 3138
g2_decode 358545
g2_decode_each 430970
hash_to_g2 1319838
hash_to_g2_each 1428743
gt_mul 6379
gt_pow 887133
gt_pow_fixed 545584
gt_pow_tables from 2 0 601182 0
gt_pow_tables from 4 919444 408385 0
gt_pow_tables from 8 0 534075 0
gt_pow_tables from 12 0 543031 0
gt_pow_tables from 16 0 582169 0
gt_table 29291460
gt_pow_each 776065
gt_msm_ct from 1 135480 795013 0
gt_msm_ct from 3 0 835466 0
gt_msm_ct from 4 2646579 305255 0
gt_msm_ct from 5 0 826403 0
gt_msm from 1 54729 650123 0
gt_msm from 3 0 415024 510151
gt_msm from 4 0 0 1473807
gt_msm from 5 0 162388 1326571
gt_msm from 6 0 643186 0
gt_msm from 7 0 639267 59881
gt_msm from 10 2508648 0 1386385
gt_msm from 12 0 173613 1546687
gt_msm from 24 0 88708 1932018
gt_msm from 128 0 345080 132734
gt_encode 2023
gt_encode_each 2047
gt_decode 217324
gt_decode_each 217844
gt_encode_t2 10446
gt_decode_t2 235852
gt_encode_t6 10265
gt_decode_t6 239848
pairing 1996758
pairing_prepared 1736931
pairing_each 2038786
pairing_product from 2 1409537 556943 0
pairing_product from 12 1376307 572586 0
pairing_product_prepared from 2 1317559 369175 0
g2_prepare 825421
final_exp 1152179
hash_to_scalar 1522
scalar_inverse 2503

curve bls12-381 portable
g1_add 1091
g1_mul 124485
g1_mul_fixed 40440
g1_mul_tables from 2 0 40490 0
g1_table 3765457
g1_mul_each 127279
g1_msm_ct from 1 66691 58444 0
g1_msm_ct from 16 0 63261 0
g1_msm_ct from 24 0 63832 0
g1_msm_ct from 32 231965 60285 0
g1_msm from 1 28575 45043 68529
g1_msm from 8 0 70820 0
g1_msm from 10 0 3480 235189
g1_msm from 12 0 0 248065
g1_msm from 14 84695 46298 0
g1_msm from 24 4588 0 232755
g1_msm from 64 452636 2061 177513
g1_encode 2874
g1_encode_each 898
g1_decode 135041
g1_decode_each 138110
hash_to_g1 121231
hash_to_g1_each 122479
g2_add 3295
g2_mul 340027
g2_mul_fixed 121211
g2_mul_tables from 2 0 123560 0
g2_mul_tables from 6 0 124500 0
g2_table 11126906
g2_mul_each 352235
g2_msm_ct from 1 105528 234136 0
g2_msm from 1 0 190937 138256
g2_msm from 5 0 0 622281
g2_msm from 6 0 0 723810
g2_msm from 7 370724 91367 0
g2_msm from 10 492792 0 277065
g2_msm from 12 33206 28581 318107
g2_msm from 64 1671723 55603 0
g2_encode 3625
g2_encode_each 2310
g2_decode 203123
g2_decode_each 207975
hash_to_g2 478543
hash_to_g2_each 481536
gt_mul 5167
gt_pow 511213
gt_pow_fixed 224635
gt_pow_tables from 2 0 229960 0
gt_pow_tables from 4 0 232662 0
gt_pow_tables from 6 133685 233384 0
gt_pow_tables from 12 23784 244815 0
gt_table 14200529
gt_pow_each 517502
gt_msm_ct from 1 107139 384462 0
gt_msm_ct from 4 163090 370174 0
gt_msm_ct from 32 233781 371560 0
gt_msm from 1 108129 342886 0
gt_msm from 3 0 226608 313968
gt_msm from 4 0 0 840136
gt_msm from 5 0 344161 100664
gt_msm from 6 43621 0 1046437
gt_msm from 7 157215 333222 0
gt_msm from 12 0 320880 111607
gt_msm from 16 548938 0 1282091
gt_msm from 32 0 166107 522903
gt_msm from 64 1904744 0 1344028
gt_msm from 128 0 127968 551147
gt_encode 1262
gt_encode_each 1264
gt_decode 181190
gt_decode_each 182764
gt_encode_t2 7601
gt_decode_t2 198557
gt_encode_t6 7552
gt_decode_t6 200319
pairing 1343674
pairing_prepared 1182344
pairing_each 1365602
pairing_product from 2 0 893888 0
pairing_product from 3 0 956012 0
pairing_product from 4 1369616 694595 0
pairing_product_prepared from 2 1365943 444174 0
pairing_product_prepared from 8 657110 533488 0
pairing_product_prepared from 12 2110919 412338 0
pairing_product_prepared from 16 6634078 129640 0
g2_prepare 633846
final_exp 725953
hash_to_scalar 1242
scalar_inverse 1642

curve alt-bn128 portable
g1_add 620
g1_mul 91847
g1_mul_fixed 23395
g1_mul_tables from 2 0 23349 0
g1_mul_tables from 12 0 23629 0
g1_mul_tables from 16 0 30608 0
g1_table 2225619
g1_mul_each 93108
g1_msm_ct from 1 47532 44280 0
g1_msm_ct from 16 0 48342 0
g1_msm_ct from 32 267538 40947 0
g1_msm_ct from 64 0 45434 0
g1_msm from 1 47821 33462 0
g1_msm from 4 0 24404 49541
g1_msm from 10 0 39365 0
g1_msm from 12 0 0 146827
g1_msm from 14 55206 0 97580
g1_msm from 24 0 17221 27847
g1_msm from 32 92571 0 100124
g1_msm from 64 0 0 108835
g1_msm from 128 454901 0 110502
g1_encode 1742
g1_encode_each 541
g1_decode 13110
g1_decode_each 13245
hash_to_g1 32609
hash_to_g1_each 32743
g2_add 2263
g2_mul 241230
g2_mul_fixed 85307
g2_mul_tables from 2 0 86213 0
g2_mul_tables from 8 0 87507 0
g2_mul_tables from 12 0 97845 0
g2_table 7886183
g2_mul_each 256914
g2_msm_ct from 1 81348 161556 0
g2_msm_ct from 14 0 172571 0
g2_msm_ct from 16 0 176374 0
g2_msm_ct from 32 355853 162825 0
g2_msm from 1 71352 153029 0
g2_msm from 6 0 0 465499
g2_msm from 7 258409 45542 6949
g2_msm from 24 424959 39580 0
g2_msm from 64 650291 19774 99562
g2_encode 2183
g2_encode_each 1293
g2_decode 150114
g2_decode_each 151288
hash_to_g2 254299
hash_to_g2_each 256999
gt_mul 3395
gt_pow 358635
gt_pow_fixed 145667
gt_pow_tables from 2 0 148828 0
gt_pow_tables from 8 0 149443 0
gt_pow_tables from 12 25018 153925 0
gt_table 9522863
gt_pow_each 361853
gt_msm_ct from 1 109102 244630 0
gt_msm from 1 103638 222603 0
gt_msm from 6 90858 228412 0
gt_msm from 16 1483387 137799 0
gt_msm from 64 1463461 64836 455067
gt_encode 861
gt_encode_each 847
gt_decode 187800
gt_decode_each 198315
gt_encode_t2 5549
gt_decode_t2 199758
gt_encode_t6 4877
gt_decode_t6 201971
pairing 1108323
pairing_prepared 953662
pairing_each 1115283
pairing_product from 2 691064 398913 0
pairing_product_prepared from 2 671277 231471 0
pairing_product_prepared from 16 517972 242059 0
g2_prepare 534047
final_exp 560356
hash_to_scalar 1241
scalar_inverse 1562

curve bls12-377 portable
g1_add 1041
g1_mul 122813
g1_mul_fixed 37957
g1_mul_tables from 2 0 38362 0
g1_mul_tables from 12 0 39163 0
g1_table 3554922
g1_mul_each 126660
g1_msm_ct from 1 67949 58270 0
g1_msm_ct from 64 0 59851 0
g1_msm from 1 79953 56799 0
g1_msm from 7 0 44487 76344
g1_msm from 12 0 0 240431
g1_msm from 14 114704 0 164021
g1_msm from 32 0 25127 55206
g1_msm from 64 432568 7666 119661
g1_encode 2874
g1_encode_each 888
g1_decode 210203
g1_decode_each 210036
hash_to_g1 271675
hash_to_g1_each 273654
g2_add 3896
g2_mul 438604
g2_mul_fixed 145808
g2_mul_tables from 2 0 147298 0
g2_table 13226017
g2_mul_each 449867
g2_msm_ct from 1 153249 275812 0
g2_msm from 1 0 206854 213423
g2_msm from 2 0 0 541279
g2_msm from 3 0 245129 254105
g2_msm from 4 207392 0 703652
g2_msm from 6 0 0 799759
g2_msm from 7 651379 0 257919
g2_msm from 8 0 137550 79997
g2_msm from 10 888956 70500 0
g2_msm from 14 0 0 528469
g2_msm from 16 817688 66822 93980
g2_msm from 64 1815822 65812 0
g2_encode 3785
g2_encode_each 2638
g2_decode 416011
g2_decode_each 426802
hash_to_g2 877639
hash_to_g2_each 913054
gt_mul 5988
gt_pow 578984
gt_pow_fixed 258736
gt_pow_tables from 2 0 269535 0
gt_pow_tables from 6 0 278469 0
gt_table 17871475
gt_pow_each 649476
gt_msm_ct from 1 117075 485207 0
gt_msm_ct from 5 0 519256 0
gt_msm_ct from 7 1019260 372307 0
gt_msm_ct from 16 143329 432685 0
gt_msm from 1 0 346549 200242
gt_msm from 6 0 411001 0
gt_msm from 16 1723906 66610 974050
gt_msm from 32 0 159125 779120
gt_msm from 64 3214448 152670 515519
gt_encode 1261
gt_encode_each 1268
gt_decode 214620
gt_decode_each 220828
gt_encode_t2 8623
gt_decode_t2 237524
gt_encode_t6 8643
gt_decode_t6 241269
pairing 1686486
pairing_prepared 1444654
pairing_each 1769693
pairing_product from 2 1079395 582210 0
pairing_product from 12 1134775 596145 0
pairing_product_prepared from 2 905722 422049 0
pairing_product_prepared from 3 1118859 338512 0
g2_prepare 798080
final_exp 854865
hash_to_scalar 1251
scalar_inverse 1502

curve bls12-635 portable
g1_add 2584
g1_mul 602870
g1_mul_fixed 158036
g1_mul_tables from 2 0 159863 0
g1_mul_tables from 4 163613 133289 0
g1_mul_tables from 6 0 162243 0
g1_mul_tables from 8 0 164001 0
g1_mul_tables from 12 0 174923 0
g1_table 16106953
g1_mul_each 686213
g1_msm_ct from 1 272485 311736 0
g1_msm_ct from 2 144478 377684 0
g1_msm_ct from 4 0 410537 0
g1_msm_ct from 5 326429 251443 0
g1_msm_ct from 64 94822 255909 0
g1_msm from 1 0 138646 406827
g1_msm from 8 0 0 858253
g1_msm from 10 0 0 1023858
g1_msm from 12 0 0 1185317
g1_msm from 14 0 0 950790
g1_msm from 16 20604 0 787424
g1_encode 5749
g1_encode_each 2030
g1_decode 530091
g1_decode_each 534492
hash_to_g1 523331
hash_to_g1_each 528083
g2_add 7821
g2_mul 1406138
g2_mul_fixed 490261
g2_mul_tables from 2 0 499681 0
g2_mul_tables from 4 0 526768 0
g2_mul_tables from 6 2002114 409940 0
g2_table 45546935
g2_mul_each 1387988
g2_msm_ct from 1 493185 853864 0
g2_msm_ct from 2 132067 1034423 0
g2_msm_ct from 3 637649 856796 0
g2_msm_ct from 6 525003 893750 0
g2_msm_ct from 24 0 946017 0
g2_msm from 1 468406 773092 0
g2_msm from 4 0 907513 0
g2_msm from 5 0 0 2375800
g2_msm from 6 0 0 3455754
g2_msm from 7 0 349071 1009742
g2_msm from 12 0 332941 1044949
g2_msm from 14 0 0 2345713
g2_msm from 16 1147554 137979 1149752
g2_msm from 128 3182937 0 2019411
g2_encode 7721
g2_encode_each 5351
g2_decode 811541
g2_decode_each 803301
hash_to_g2 1910790
hash_to_g2_each 1735533
gt_mul 11867
gt_pow 1939112
gt_pow_fixed 899011
gt_pow_tables from 2 72642 927579 0
gt_table 55201032
gt_pow_each 1925695
gt_msm_ct from 1 548858 1374260 0
gt_msm_ct from 2 230556 1541617 0
gt_msm_ct from 4 1663048 1168343 0
gt_msm_ct from 5 0 1500953 0
gt_msm_ct from 6 0 1744021 0
gt_msm_ct from 7 414093 2044432 0
gt_msm_ct from 32 26718871 1207630 0
gt_msm from 1 0 1172807 526267
gt_msm from 2 0 634227 1379896
gt_msm from 3 378873 1201037 0
gt_msm from 8 0 0 3956694
gt_msm from 10 12177626 0 853378
gt_msm from 12 128880 1229286 0
gt_msm from 16 5933731 871466 0
gt_msm from 64 2540284 241423 4115538
gt_encode 2543
gt_encode_each 2553
gt_decode 610661
gt_decode_each 646886
gt_encode_t2 17426
gt_decode_t2 663790
gt_encode_t6 17526
gt_decode_t6 712682
pairing 4852467
pairing_prepared 4184732
pairing_each 4818136
pairing_product from 2 4008675 1381849 0
pairing_product from 4 2933295 1677748 0
pairing_product from 8 0 2044409 0
pairing_product from 12 13884938 1093156 0
pairing_product from 16 3690684 1730296 0
pairing_product_prepared from 2 3095551 1077141 0
pairing_product_prepared from 8 963044 1342971 0
pairing_product_prepared from 12 2958412 1159007 0
g2_prepare 2596743
final_exp 2223556
hash_to_scalar 1813
scalar_inverse 3124

curve bls24-629 portable
g1_add 2554
g1_mul 643290
g1_mul_fixed 187790
g1_mul_tables from 2 0 189543 0
g1_mul_tables from 4 147391 166378 0
g1_mul_tables from 6 0 190943 0
g1_mul_tables from 8 8162 206595 0
g1_table 18581624
g1_mul_each 643515
g1_msm_ct from 1 348515 291639 0
g1_msm from 1 404037 260021 0
g1_msm from 7 366038 262360 0
g1_msm from 14 0 0 1136636
g1_msm from 16 812858 76248 477917
g1_msm from 64 956886 0 925388
g1_encode 5718
g1_encode_each 2005
g1_decode 599664
g1_decode_each 611757
hash_to_g1 428910
hash_to_g1_each 433380
g2_add 23555
g2_mul 3640620
g2_mul_fixed 1839283
g2_mul_tables from 2 0 1870686 0
g2_table 159632209
g2_mul_each 3597546
g2_msm_ct from 1 765290 3417098 0
g2_msm_ct from 32 0 3445781 0
g2_msm_ct from 64 23381169 3421180 0
g2_msm from 1 0 2919067 1093857
g2_msm from 3 0 0 6903203
g2_msm from 4 0 0 5045634
g2_msm from 5 0 0 6238056
g2_msm from 6 3060546 0 3849585
g2_msm from 7 0 0 5161248
g2_msm from 8 538487 1742318 0
g2_msm from 12 0 0 6618903
g2_msm from 14 6815728 907340 0
g2_msm from 128 0 316582 4491650
g2_encode 12659
g2_encode_each 14689
g2_decode 1575520
g2_decode_each 1573706
hash_to_g2 6523870
hash_to_g2_each 6274119
gt_mul 35233
gt_pow 6030434
gt_pow_fixed 3315585
gt_pow_tables from 2 0 3312942 0
gt_pow_tables from 4 0 3323101 0
gt_pow_tables from 6 0 3640813 0
gt_pow_tables from 8 36215483 292850 0
gt_pow_tables from 12 335942 3282811 0
gt_table 194296521
gt_pow_each 5966263
gt_msm_ct from 1 800403 5173644 0
gt_msm_ct from 8 0 5261611 0
gt_msm_ct from 10 28901444 3133251 0
gt_msm_ct from 14 0 5233493 0
gt_msm_ct from 16 0 5239177 0
gt_msm_ct from 24 42238025 4031391 0
gt_msm_ct from 32 8167141 5096106 0
gt_msm_ct from 64 0 5223717 0
gt_msm_ct from 128 0 5922696 0
gt_msm from 1 1280779 4627192 0
gt_msm from 4 0 0 11603704
gt_msm from 5 0 0 13535105
gt_msm from 6 0 0 18251658
gt_msm from 7 0 4937119 0
gt_msm from 8 18608494 0 8362400
gt_msm from 10 0 4321233 0
gt_msm from 12 27926566 0 7544898
gt_msm from 14 0 3881866 0
gt_msm from 24 0 3948688 0
gt_msm from 32 0 2149714 9250710
gt_msm from 64 70647126 0 15549221
gt_msm from 128 0 2004148 5367395
gt_encode 4988
gt_encode_each 4973
gt_decode 1513747
gt_decode_each 1234560
gt_encode_t2 43024
gt_decode_t2 1578014
gt_encode_t6 42884
gt_decode_t6 1374289
pairing 12003063
pairing_prepared 10733338
pairing_each 11978662
pairing_product from 2 10144319 2628681 0
pairing_product from 3 7910214 3430081 0
pairing_product from 8 636020 4319109 0
pairing_product from 12 23623061 2403523 0
pairing_product from 16 5911678 3510484 0
pairing_product_prepared from 2 9360093 1896829 0
pairing_product_prepared from 4 7913079 2241198 0
pairing_product_prepared from 16 3004596 2556500 0
g2_prepare 5304353
final_exp 7683050
hash_to_scalar 1973
scalar_inverse 3755

curve bn254 portable
g1_add 621
g1_mul 92328
g1_mul_fixed 23265
g1_mul_tables from 2 0 23225 0
g1_table 2068185
g1_mul_each 95489
g1_msm_ct from 1 49006 43348 0
g1_msm_ct from 10 0 48406 0
g1_msm_ct from 12 0 50357 0
g1_msm_ct from 14 0 59263 0
g1_msm_ct from 16 249479 48273 0
g1_msm_ct from 32 5235 55728 0
g1_msm from 1 32446 0 67162
g1_msm from 2 48282 34029 0
g1_msm from 12 0 0 139332
g1_msm from 14 0 29402 0
g1_msm from 16 236184 14760 0
g1_msm from 128 154986 0 107178
g1_encode 1772
g1_encode_each 549
g1_decode 12549
g1_decode_each 12680
hash_to_g1 31547
hash_to_g1_each 31595
g2_add 1973
g2_mul 207429
g2_mul_fixed 73169
g2_mul_tables from 2 0 73263 0
g2_mul_tables from 8 0 74708 0
g2_mul_tables from 12 0 76824 0
g2_table 6840853
g2_mul_each 210629
g2_msm_ct from 1 62376 142368 0
g2_msm_ct from 6 152387 128800 0
g2_msm_ct from 10 0 145267 0
g2_msm_ct from 12 80737 141915 0
g2_msm_ct from 64 174911 141668 0
g2_msm from 1 60627 124871 8010
g2_msm from 3 0 0 298171
g2_msm from 4 0 48946 249224
g2_msm from 5 0 0 375747
g2_msm from 6 0 0 461839
g2_msm from 7 418405 0 79271
g2_msm from 8 226388 49512 0
g2_msm from 24 440063 40344 0
g2_msm from 64 979505 28137 24374
g2_encode 2223
g2_encode_each 1307
g2_decode 105417
g2_decode_each 107509
hash_to_g2 144105
hash_to_g2_each 153177
gt_mul 3045
gt_pow 299547
gt_pow_fixed 131266
gt_pow_tables from 2 0 130325 0
gt_pow_tables from 4 18161 134280 0
gt_pow_tables from 6 0 137306 0
gt_pow_tables from 8 27860 142972 0
gt_table 9404998
gt_pow_each 356728
gt_msm_ct from 1 69952 232054 0
gt_msm_ct from 4 240172 190007 0
gt_msm_ct from 6 0 234691 0
gt_msm_ct from 8 0 237154 0
gt_msm_ct from 10 0 257172 0
gt_msm_ct from 12 646677 246530 0
gt_msm_ct from 24 3859164 110494 0
gt_msm_ct from 32 308346 222777 0
gt_msm from 1 41111 216599 0
gt_msm from 3 0 0 466576
gt_msm from 4 0 161466 191937
gt_msm from 5 0 0 609321
gt_msm from 6 1390312 32644 0
gt_msm from 8 0 212313 0
gt_msm from 10 0 0 749029
gt_msm from 12 0 0 950602
gt_msm from 14 0 42240 679382
gt_msm from 24 1282965 0 624781
gt_msm from 32 0 80669 420099
gt_msm from 64 0 4729 883319
gt_encode 871
gt_encode_each 864
gt_decode 112518
gt_decode_each 112987
gt_encode_t2 4547
gt_decode_t2 122663
gt_encode_t6 4536
gt_decode_t6 125678
pairing 630471
pairing_prepared 534017
pairing_each 636303
pairing_product from 2 380753 252962 0
pairing_product from 8 185115 277221 0
pairing_product from 16 133019 276870 0
pairing_product_prepared from 2 340811 167922 0
pairing_product_prepared from 16 226678 175535 0
g2_prepare 382180
final_exp 239848
hash_to_scalar 1271
scalar_inverse 1602

curve bn256-dsd portable
g1_add 831
g1_mul 120250
g1_mul_fixed 23625
g1_mul_tables from 2 0 23692 0
g1_mul_tables from 8 0 23652 0
g1_mul_tables from 12 145940 14849 0
g1_table 2038480
g1_mul_each 99152
g1_msm_ct from 1 740 92929 0
g1_msm_ct from 2 58984 63407 0
g1_msm_ct from 4 0 78723 0
g1_msm_ct from 5 0 57776 0
g1_msm_ct from 6 61579 59369 0
g1_msm_ct from 7 0 68166 0
g1_msm_ct from 8 33957 46078 0
g1_msm_ct from 10 0 49474 0
g1_msm_ct from 12 0 66185 0
g1_msm_ct from 16 912480 10104 0
g1_msm_ct from 24 0 48124 0
g1_msm_ct from 32 0 51822 0
g1_msm_ct from 64 0 62844 0
g1_msm from 1 66000 44446 0
g1_msm from 3 0 27398 79699
g1_msm from 4 0 0 143314
g1_msm from 5 0 0 115358
g1_msm from 6 349809 0 4697
g1_msm from 7 0 0 154615
g1_msm from 8 0 19217 68877
g1_msm from 10 0 0 135355
g1_msm from 12 0 0 186596
g1_msm from 14 56295 0 142480
g1_msm from 24 536805 10434 0
g1_msm from 64 0 5906 78060
g1_msm from 128 48100 0 116835
g1_encode 1813
g1_encode_each 705
g1_decode 13060
g1_decode_each 13006
hash_to_g1 32148
hash_to_g1_each 32236
g2_add 2133
g2_mul 230383
g2_mul_fixed 111516
g2_mul_tables from 2 0 114932 0
g2_mul_tables from 4 0 128846 0
g2_mul_tables from 6 369731 69689 0
g2_mul_tables from 8 0 115905 0
g2_mul_tables from 12 0 122862 0
g2_mul_tables from 16 0 130021 0
g2_table 9404907
g2_mul_each 292732
g2_msm_ct from 1 179487 100921 0
g2_msm_ct from 2 76695 152317 0
g2_msm_ct from 3 0 180734 0
g2_msm_ct from 4 0 183779 0
g2_msm_ct from 5 0 192054 0
g2_msm_ct from 6 0 223399 0
g2_msm_ct from 7 0 228425 0
g2_msm_ct from 14 2506967 54132 0
g2_msm_ct from 24 22796 155982 0
g2_msm from 1 80168 141215 0
g2_msm from 6 0 0 435982
g2_msm from 7 0 0 268450
g2_msm from 8 220029 0 281537
g2_msm from 10 0 0 357654
g2_msm from 12 0 35361 126260
g2_msm from 14 0 0 264411
g2_msm from 16 1170379 0 41139
g2_msm from 24 371064 42152 0
g2_msm from 64 888451 33959 0
g2_encode 2234
g2_encode_each 1317
g2_decode 122833
g2_decode_each 126691
hash_to_g2 176253
hash_to_g2_each 181382
gt_mul 3224
gt_pow 331314
gt_pow_fixed 135933
gt_pow_tables from 2 0 139264 0
gt_pow_tables from 4 0 143634 0
gt_pow_tables from 6 124400 125141 0
gt_pow_tables from 8 0 140691 0
gt_pow_tables from 12 39747 145557 0
gt_table 8864952
gt_pow_each 334044
gt_msm_ct from 1 95563 232968 0
gt_msm_ct from 16 0 241060 0
gt_msm_ct from 24 4423216 101131 0
gt_msm_ct from 32 0 239356 0
gt_msm_ct from 64 1626467 268844 0
gt_msm from 1 0 187958 102315
gt_msm from 2 0 250493 3199
gt_msm from 3 0 0 504185
gt_msm from 4 0 336920 0
gt_msm from 5 0 0 876384
gt_msm from 6 0 0 772473
gt_msm from 7 0 0 682794
gt_msm from 8 0 0 905937
gt_msm from 10 0 309602 68737
gt_msm from 16 2559226 164541 0
gt_msm from 32 0 29044 1101652
gt_msm from 64 8339265 0 491847
gt_msm from 128 0 30707 733335
gt_encode 861
gt_encode_each 864
gt_decode 141902
gt_decode_each 147399
gt_encode_t2 4818
gt_decode_t2 154731
gt_encode_t6 4817
gt_decode_t6 156363
pairing 828946
pairing_prepared 718882
pairing_each 840636
pairing_product from 2 519642 296042 0
pairing_product from 12 408107 311079 0
pairing_product_prepared from 2 492415 194092 0
pairing_product_prepared from 4 30084 312000 0
pairing_product_prepared from 8 2047094 59874 0
pairing_product_prepared from 12 0 230465 0
pairing_product_prepared from 16 261800 284949 0
g2_prepare 591151
final_exp 531673
hash_to_scalar 1793
scalar_inverse 1933

curve bn256-nns portable
g1_add 791
g1_mul 127430
g1_mul_fixed 32068
g1_mul_tables from 2 0 32685 0
g1_mul_tables from 6 0 33329 0
g1_mul_tables from 8 0 34027 0
g1_mul_tables from 12 0 34775 0
g1_table 2836982
g1_mul_each 129685
g1_msm_ct from 1 63876 61303 0
g1_msm_ct from 24 52817 62964 0
g1_msm from 1 60418 51438 0
g1_msm from 12 0 0 209421
g1_msm from 14 168275 27768 0
g1_msm from 24 370360 19130 0
g1_msm from 128 267136 0 138895
g1_encode 2153
g1_encode_each 732
g1_decode 17676
g1_decode_each 18174
hash_to_g1 49033
hash_to_g1_each 49072
g2_add 2764
g2_mul 317694
g2_mul_fixed 111235
g2_mul_tables from 2 0 112133 0
g2_mul_tables from 4 0 113269 0
g2_mul_tables from 6 0 120226 0
g2_mul_tables from 8 0 120788 0
g2_mul_tables from 12 0 129225 0
g2_table 9806536
g2_mul_each 250984
g2_msm_ct from 1 75543 154786 0
g2_msm_ct from 64 0 157044 0
g2_msm_ct from 128 0 210935 0
g2_msm from 1 102016 203074 0
g2_msm from 5 0 88271 358067
g2_msm from 6 0 0 605875
g2_msm from 7 166591 28346 218885
g2_msm from 64 471433 14026 276919
g2_encode 2765
g2_encode_each 1860
g2_decode 191235
g2_decode_each 201173
hash_to_g2 349591
hash_to_g2_each 352654
gt_mul 4466
gt_pow 470462
gt_pow_fixed 198616
gt_pow_tables from 2 0 200444 0
gt_pow_tables from 4 0 220686 0
gt_pow_tables from 6 0 223505 0
gt_pow_tables from 8 44107 233410 0
gt_table 12509567
gt_pow_each 480457
gt_msm_ct from 1 131066 339117 0
gt_msm_ct from 64 10174865 182001 0
gt_msm from 1 102607 210129 0
gt_msm from 6 0 229095 0
gt_msm from 10 0 0 795375
gt_msm from 12 541937 275656 0
gt_msm from 16 1477825 0 890737
gt_msm from 24 1235082 201912 0
gt_msm from 64 0 41531 1082127
gt_msm from 128 9894139 0 831360
gt_encode 901
gt_encode_each 894
gt_decode 175912
gt_decode_each 177396
gt_encode_t2 4947
gt_decode_t2 187410
gt_encode_t6 4887
gt_decode_t6 189563
pairing 1025699
pairing_prepared 866462
pairing_each 1104417
pairing_product from 2 0 675238 0
pairing_product from 3 1168679 303370 0
pairing_product from 8 263147 413383 0
pairing_product from 16 1224827 354320 0
pairing_product_prepared from 2 629047 208942 0
pairing_product_prepared from 3 237706 342285 0
pairing_product_prepared from 8 2413088 68850 0
pairing_product_prepared from 12 0 271017 0
pairing_product_prepared from 16 973683 211255 0
g2_prepare 633765
final_exp 630210
hash_to_scalar 1562
scalar_inverse 1862

curve bn446 portable
g1_add 2013
g1_mul 648698
g1_mul_fixed 167680
g1_mul_tables from 2 0 167711 0
g1_mul_tables from 4 0 187703 0
g1_mul_tables from 6 0 194632 0
g1_mul_tables from 8 15135 196150 0
g1_table 14720876
g1_mul_each 591727
g1_msm_ct from 1 335171 261900 0
g1_msm_ct from 2 518905 170033 0
g1_msm_ct from 3 966418 20862 0
g1_msm_ct from 4 373251 169653 0
g1_msm_ct from 6 0 233769 0
g1_msm_ct from 7 285849 192536 0
g1_msm_ct from 14 0 215400 0
g1_msm_ct from 16 0 231867 0
g1_msm_ct from 24 966341 192746 0
g1_msm_ct from 32 0 222944 0
g1_msm_ct from 64 0 239770 0
g1_msm_ct from 128 0 259283 0
g1_msm from 1 204814 158682 0
g1_msm from 3 0 0 458771
g1_msm from 4 0 255859 0
g1_msm from 5 0 0 670102
g1_msm from 6 0 200556 0
g1_msm from 7 0 0 604991
g1_msm from 8 0 44138 591342
g1_msm from 10 0 0 744033
g1_msm from 12 0 0 871017
g1_msm from 14 688686 112149 0
g1_msm from 24 2624991 31246 0
g1_msm from 64 364732 4272 375920
g1_encode 3725
g1_encode_each 1133
g1_decode 45718
g1_decode_each 46344
hash_to_g1 121562
hash_to_g1_each 149527
g2_add 5708
g2_mul 1279548
g2_mul_fixed 426927
g2_mul_tables from 2 0 346692 0
g2_mul_tables from 4 0 458321 0
g2_mul_tables from 6 635125 419486 0
g2_mul_tables from 8 3534071 57118 0
g2_mul_tables from 12 0 355547 0
g2_table 30894028
g2_mul_each 1013753
g2_msm_ct from 1 295861 647486 0
g2_msm_ct from 2 0 796196 0
g2_msm_ct from 3 983216 469240 0
g2_msm_ct from 4 0 715044 0
g2_msm_ct from 5 0 764238 0
g2_msm_ct from 6 3346156 272730 0
g2_msm_ct from 8 0 692852 0
g2_msm_ct from 10 0 870419 0
g2_msm_ct from 12 106688 882349 0
g2_msm_ct from 32 697009 857875 0
g2_msm from 1 491233 742704 0
g2_msm from 6 0 0 2287692
g2_msm from 7 0 3295 1594145
g2_msm from 24 0 282253 291727
g2_msm from 32 418289 0 1654168
g2_msm from 128 5403716 0 1374075
g2_encode 4677
g2_encode_each 3032
g2_decode 460517
g2_decode_each 470454
hash_to_g2 596600
hash_to_g2_each 614156
gt_mul 6890
gt_pow 1172919
gt_pow_fixed 570250
gt_pow_tables from 2 112607 543591 0
gt_pow_tables from 4 0 571743 0
gt_pow_tables from 6 640365 503185 0
gt_pow_tables from 8 0 583231 0
gt_pow_tables from 12 0 720357 0
gt_pow_tables from 16 0 831572 0
gt_table 41725779
gt_pow_each 1301220
gt_msm_ct from 1 244685 996987 0
gt_msm_ct from 2 760521 741679 0
gt_msm_ct from 4 0 939576 0
gt_msm_ct from 5 1714206 608668 0
gt_msm_ct from 6 0 894369 0
gt_msm_ct from 7 1469439 767108 0
gt_msm_ct from 16 0 867028 0
gt_msm_ct from 24 0 1013046 0
gt_msm_ct from 32 155303 1163855 0
gt_msm_ct from 64 21411113 831733 0
gt_msm from 1 320226 1085457 0
gt_msm from 4 1294993 0 1959360
gt_msm from 5 0 0 2628862
gt_msm from 6 0 0 2273240
gt_msm from 7 0 1033966 0
gt_msm from 8 0 72839 3068351
gt_msm from 10 6457429 0 1086430
gt_msm from 12 0 0 3077707
gt_msm from 14 4624814 532643 0
gt_msm from 24 0 605006 561668
gt_msm from 32 1805668 0 3328917
gt_msm from 64 0 0 3498830
gt_msm from 128 4010578 0 4411871
gt_encode 1542
gt_encode_each 1544
gt_decode 546966
gt_decode_each 550412
gt_encode_t2 13450
gt_decode_t2 578102
gt_encode_t6 10576
gt_decode_t6 564863
pairing 3131591
pairing_prepared 2637934
pairing_each 3087004
pairing_product from 2 1912896 1323663 0
pairing_product from 3 5165871 239338 0
pairing_product from 4 0 1552180 0
pairing_product from 8 0 1574801 0
pairing_product from 12 12578009 672631 0
pairing_product from 16 0 1458756 0
pairing_product from 32 0 1528029 0
pairing_product_prepared from 2 1810550 726295 0
pairing_product_prepared from 8 1200038 807120 0
pairing_product_prepared from 16 3140886 677044 0
g2_prepare 1660878
final_exp 960793
hash_to_scalar 1792
scalar_inverse 3355

curve bn638 portable
g1_add 2964
g1_mul 1394951
g1_mul_fixed 377764
g1_mul_tables from 2 0 388480 0
g1_mul_tables from 4 90509 406537 0
g1_mul_tables from 8 739692 329765 0
g1_mul_tables from 12 0 391406 0
g1_mul_tables from 16 0 410443 0
g1_table 32269220
g1_mul_each 1391607
g1_msm_ct from 1 734083 693643 0
g1_msm_ct from 3 1489172 432685 0
g1_msm_ct from 4 0 804978 0
g1_msm_ct from 5 542504 745132 0
g1_msm_ct from 8 5100786 183254 0
g1_msm_ct from 10 1353851 557947 0
g1_msm_ct from 12 0 670768 0
g1_msm_ct from 14 1430803 438114 0
g1_msm_ct from 16 0 527539 0
g1_msm_ct from 24 4961622 361682 0
g1_msm_ct from 32 0 516733 0
g1_msm_ct from 64 2503182 605518 0
g1_msm from 1 657527 0 512679
g1_msm from 2 534347 384639 0
g1_msm from 4 0 527175 0
g1_msm from 5 2092697 0 304081
g1_msm from 6 0 0 1283238
g1_msm from 7 0 0 1655598
g1_msm from 8 1765864 0 1146643
g1_msm from 10 0 240256 926383
g1_msm from 12 0 0 1815436
g1_msm from 14 2863065 181930 0
g1_msm from 32 0 273216 0
g1_msm from 64 0 129455 867635
g1_msm from 128 4513225 0 1528062
g1_encode 7221
g1_encode_each 2942
g1_decode 207569
g1_decode_each 214352
hash_to_g1 483491
hash_to_g1_each 476003
g2_add 10636
g2_mul 3315465
g2_mul_fixed 1310204
g2_mul_tables from 2 931 1289542 0
g2_table 98920910
g2_mul_each 3110681
g2_msm_ct from 1 1359970 1971492 0
g2_msm_ct from 5 0 2248859 0
g2_msm_ct from 6 10090440 580923 0
g2_msm_ct from 8 0 1847889 0
g2_msm_ct from 10 17371098 204445 0
g2_msm_ct from 12 3949290 1322929 0
g2_msm_ct from 14 0 1605021 0
g2_msm_ct from 16 6459302 1285061 0
g2_msm_ct from 24 0 1554198 0
g2_msm_ct from 32 26736244 1240949 0
g2_msm_ct from 64 0 1685527 0
g2_msm from 1 0 1402811 1537294
g2_msm from 3 1528609 1625286 0
g2_msm from 5 0 1963099 0
g2_msm from 6 0 0 5560264
g2_msm from 7 0 0 4093657
g2_msm from 8 0 807116 1062730
g2_msm from 10 4906888 614713 0
g2_msm from 14 0 123759 3355180
g2_msm from 32 5319300 0 3161604
g2_msm from 128 0 115443 2608872
g2_encode 7972
g2_encode_each 5598
g2_decode 1402221
g2_decode_each 1717742
hash_to_g2 2307833
hash_to_g2_each 2167855
gt_mul 16555
gt_pow 4293093
gt_pow_fixed 2157388
gt_pow_tables from 2 90538 2065132 0
gt_pow_tables from 12 6133207 1580420 0
gt_table 90099643
gt_pow_each 3098088
gt_msm_ct from 1 334209 2802800 0
gt_msm_ct from 2 1998961 1937864 0
gt_msm_ct from 6 1005392 2140905 0
gt_msm_ct from 10 0 2296456 0
gt_msm_ct from 12 4999092 1926543 0
gt_msm_ct from 14 0 2283621 0
gt_msm_ct from 16 0 2634695 0
gt_msm_ct from 24 25812810 1589822 0
gt_msm_ct from 32 5219650 2240007 0
gt_msm from 1 0 2029932 1239549
gt_msm from 5 0 0 6501789
gt_msm from 6 2939749 1407741 0
gt_msm from 8 0 1812676 0
gt_msm from 10 2096732 1617890 0
gt_msm from 14 0 0 6950779
gt_msm from 16 12882496 1146158 358816
gt_msm from 128 0 272670 7162112
gt_encode 2473
gt_encode_each 2491
gt_decode 1114812
gt_decode_each 1057737
gt_encode_t2 18137
gt_decode_t2 1038208
gt_encode_t6 18217
gt_decode_t6 1043757
pairing 6357983
pairing_prepared 5242118
pairing_each 8386075
pairing_product from 2 4270746 3882800 0
pairing_product from 8 13081923 2794418 0
pairing_product from 16 0 3582205 0
pairing_product from 32 0 3853170 0
pairing_product_prepared from 2 3483905 2731785 0
pairing_product_prepared from 3 6913613 1588549 0
pairing_product_prepared from 4 3746548 2380315 0
pairing_product_prepared from 8 0 2885999 0
pairing_product_prepared from 12 6027409 2422953 0
g2_prepare 5767462
final_exp 2767839
hash_to_scalar 2744
scalar_inverse 6289

curve kss18-508 portable
g1_add 2133
g1_mul 534477
g1_mul_fixed 129213
g1_mul_tables from 2 0 135683 0
g1_mul_tables from 4 0 147711 0
g1_mul_tables from 6 0 156365 0
g1_mul_tables from 12 0 159231 0
g1_table 12312274
g1_mul_each 570240
g1_msm_ct from 1 304573 252300 0
g1_msm_ct from 3 555390 167940 0
g1_msm_ct from 4 0 306788 0
g1_msm_ct from 5 213887 280669 0
g1_msm_ct from 6 1300427 99579 0
g1_msm_ct from 7 0 285354 0
g1_msm_ct from 8 0 233503 0
g1_msm_ct from 10 0 239312 0
g1_msm_ct from 12 2914545 571 0
g1_msm_ct from 14 289978 186528 0
g1_msm from 1 211717 141161 0
g1_msm from 8 0 149362 58612
g1_msm from 12 0 0 607859
g1_msm from 14 0 26814 389915
g1_msm from 24 1262427 57886 0
g1_msm from 64 0 52063 154340
g1_msm from 128 945680 0 467563
g1_encode 4827
g1_encode_each 1664
g1_decode 510952
g1_decode_each 506013
hash_to_g1 538903
hash_to_g1_each 526925
g2_add 11337
g2_mul 1486126
g2_mul_fixed 789728
g2_mul_tables from 2 612814 533591 0
g2_mul_tables from 4 205790 635347 0
g2_mul_tables from 6 0 669645 0
g2_mul_tables from 8 0 814247 0
g2_mul_tables from 12 0 1002528 0
g2_table 81220890
g2_mul_each 1748185
g2_msm_ct from 1 516083 1416005 0
g2_msm_ct from 4 0 1553742 0
g2_msm_ct from 5 0 1570903 0
g2_msm_ct from 6 915625 1820822 0
g2_msm_ct from 10 0 1899812 0
g2_msm_ct from 12 1430516 1401741 0
g2_msm_ct from 14 0 1503920 0
g2_msm_ct from 16 0 1734187 0
g2_msm_ct from 24 6230833 1582708 0
g2_msm_ct from 64 0 1680785 0
g2_msm_ct from 128 0 1763336 0
g2_msm from 1 0 1327716 792727
g2_msm from 2 0 692844 1798975
g2_msm from 3 0 0 3184663
g2_msm from 4 0 0 3892516
g2_msm from 5 0 1052695 0
g2_msm from 6 3498972 0 1328108
g2_msm from 7 0 0 2827668
g2_msm from 8 0 686390 0
g2_msm from 10 2292411 0 1629504
g2_msm from 12 0 633360 0
g2_msm from 14 0 0 2482267
g2_msm from 16 1668459 249773 1512562
g2_encode 7691
g2_encode_each 7488
g2_decode 1084067
g2_decode_each 1200988
hash_to_g2 3936672
hash_to_g2_each 3651687
gt_mul 17506
gt_pow 2211398
gt_pow_fixed 1194001
gt_pow_tables from 2 95652 1202173 0
gt_pow_tables from 4 0 1226086 0
gt_pow_tables from 6 4272305 677810 0
gt_pow_tables from 8 0 1210493 0
gt_table 72802505
gt_pow_each 2209623
gt_msm_ct from 1 418307 2332669 0
gt_msm_ct from 10 0 2396320 0
gt_msm_ct from 12 0 3053805 0
gt_msm_ct from 14 20698952 1902488 0
gt_msm_ct from 24 33450932 1361752 0
gt_msm_ct from 32 0 2407094 0
gt_msm_ct from 64 0 2654192 0
gt_msm_ct from 128 0 2787379 0
gt_msm from 1 536892 1856195 0
gt_msm from 3 0 0 4072461
gt_msm from 4 0 1386079 1924325
gt_msm from 5 6875856 0 1952521
gt_msm from 6 0 1325717 1447924
gt_msm from 7 0 0 5425076
gt_msm from 8 0 0 6264965
gt_msm from 10 10079349 1077024 0
gt_msm from 14 0 1810136 0
gt_msm from 16 13875052 927922 0
gt_msm from 128 0 1060452 0
gt_encode 2714
gt_encode_each 3598
gt_decode 772332
gt_decode_each 675076
gt_encode_t2 21843
gt_decode_t2 712022
gt_encode_t6 21733
gt_decode_t6 907343
pairing 7030536
pairing_prepared 6150293
pairing_each 6027204
pairing_product from 2 5233818 1338826 0
pairing_product from 3 0 3083432 0
pairing_product from 4 5405562 2266606 0
pairing_product from 8 9893738 1705584 0
pairing_product from 12 26691581 305764 0
pairing_product from 16 2965544 1788641 0
pairing_product_prepared from 2 3677770 1261596 0
pairing_product_prepared from 4 5110865 927954 0
pairing_product_prepared from 8 3284160 1167401 0
g2_prepare 2457875
final_exp 3439911
hash_to_scalar 1702
scalar_inverse 2574

curve bls12-381 avx2
g1_add 550
g1_mul 59679
g1_mul_fixed 15653
g1_mul_tables from 2 0 15912 0
g1_mul_tables from 8 0 16318 0
g1_mul_tables from 12 0 16492 0
g1_mul_tables from 16 0 17829 0
g1_table 672383
g1_mul_each 40604
g1_msm_ct from 1 28688 32297 0
g1_msm_ct from 7 0 36406 0
g1_msm_ct from 8 0 30861 0
g1_msm_ct from 10 327091 185 0
g1_msm_ct from 12 0 27443 0
g1_msm_ct from 14 397633 646 0
g1_msm_ct from 16 62444 21381 0
g1_msm from 1 29287 25266 0
g1_msm from 6 0 0 85916
g1_msm from 7 99397 5876 40800
g1_msm from 64 100688 1387 68229
g1_encode 3185
g1_encode_each 1372
g1_decode 51928
g1_decode_each 36776
hash_to_g1 55423
hash_to_g1_each 37531
g2_add 1432
g2_mul 98818
g2_mul_fixed 38166
g2_mul_tables from 2 0 38421 0
g2_mul_tables from 4 0 38958 0
g2_mul_tables from 6 0 40689 0
g2_mul_tables from 8 0 44453 0
g2_mul_tables from 12 0 46334 0
g2_mul_tables from 16 0 53423 0
g2_table 1683451
g2_mul_each 83347
g2_msm_ct from 1 30819 65282 0
g2_msm_ct from 8 0 67960 0
g2_msm_ct from 10 0 75524 0
g2_msm_ct from 12 0 62865 0
g2_msm_ct from 14 0 68927 0
g2_msm_ct from 16 88058 54294 0
g2_msm from 1 37053 57619 0
g2_msm from 3 0 55750 30371
g2_msm from 4 9028 0 154860
g2_msm from 10 247658 20911 0
g2_msm from 14 0 10597 111530
g2_msm from 24 105810 0 139973
g2_msm from 32 0 14376 84132
g2_msm from 64 580928 19254 0
g2_encode 3555
g2_encode_each 2528
g2_decode 69153
g2_decode_each 52921
hash_to_g2 174039
hash_to_g2_each 132776
gt_mul 2333
gt_pow 111406
gt_pow_fixed 63295
gt_pow_tables from 2 0 65859 0
gt_pow_tables from 4 0 68968 0
gt_pow_tables from 6 0 90605 0
gt_pow_tables from 8 0 104240 0
gt_pow_tables from 12 0 125112 0
gt_table 1939673
gt_pow_each 104843
gt_msm_ct from 1 30242 81291 0
gt_msm_ct from 4 16573 82905 0
gt_msm_ct from 10 0 82977 0
gt_msm_ct from 16 20790 80668 0
gt_msm_ct from 24 0 81534 0
gt_msm_ct from 32 120869 81576 0
gt_msm from 1 0 64199 31773
gt_msm from 3 19912 71460 0
gt_msm from 8 551 75005 0
gt_msm from 16 0 22077 217448
gt_msm from 24 226932 0 276059
gt_msm from 32 0 31508 152895
gt_msm from 64 0 2353 328475
gt_msm from 128 0 42545 46680
gt_encode 1202
gt_encode_each 5580
gt_decode 41943
gt_decode_each 35889
gt_encode_t2 7511
gt_decode_t2 49794
gt_encode_t6 6730
gt_decode_t6 53240
pairing 321049
pairing_prepared 282852
pairing_each 281117
pairing_product from 2 214659 107541 0
pairing_product from 3 68826 156152 0
pairing_product from 4 322062 92002 0
pairing_product_prepared from 2 208177 68541 0
pairing_product_prepared from 12 222841 68835 0
pairing_product_prepared from 16 0 83306 0
g2_prepare 150444
final_exp 175662
hash_to_scalar 1252
scalar_inverse 1902
scalar_add 4
scalar_mul 20
fft from 2 250 35 0
fft from 4 129 65 0
fft from 8 19 79 0
fft from 32 0 79 0
fft from 64 10607 60 0
fft from 128 0 146 0
fft from 256 0 149 0
fft from 512 0 156 0
fft from 1024 0 165 0
fft from 2048 0 173 0
fft from 4096 0 182 0
fft from 8192 0 217 0
fft from 16384 0 223 0
fft from 32768 0 227 0
fft from 65536 0 251 0

curve alt-bn128 avx2
g1_add 469
g1_mul 40391
g1_mul_fixed 10951
g1_mul_tables from 2 0 11104 0
g1_mul_tables from 12 0 11303 0
g1_table 444371
g1_mul_each 29384
g1_msm_ct from 1 18938 21719 0
g1_msm_ct from 7 127955 6135 0
g1_msm_ct from 8 0 22129 0
g1_msm_ct from 10 233640 323 0
g1_msm_ct from 12 0 19793 0
g1_msm_ct from 14 0 21311 0
g1_msm_ct from 16 50540 15256 0
g1_msm from 1 19216 16638 0
g1_msm from 6 0 0 55585
g1_msm from 7 39297 1261 46238
g1_msm from 128 111655 0 50971
g1_encode 2018
g1_encode_each 714
g1_decode 6752
g1_decode_each 4376
hash_to_g1 23605
hash_to_g1_each 19249
g2_add 1125
g2_mul 70077
g2_mul_fixed 27298
g2_mul_tables from 2 0 28147 0
g2_mul_tables from 8 0 28455 0
g2_table 1189434
g2_mul_each 59220
g2_msm_ct from 1 23718 47440 0
g2_msm_ct from 7 106548 35543 0
g2_msm_ct from 8 0 48862 0
g2_msm_ct from 10 489595 4994 0
g2_msm_ct from 12 0 45793 0
g2_msm_ct from 14 0 50377 0
g2_msm_ct from 16 71311 39332 0
g2_msm from 1 0 33933 29739
g2_msm from 4 39969 5088 71547
g2_msm from 128 0 735 103107
g2_encode 2258
g2_encode_each 1214
g2_decode 48282
g2_decode_each 38980
hash_to_g2 93028
hash_to_g2_each 77234
gt_mul 1749
gt_pow 83518
gt_pow_fixed 50548
gt_pow_tables from 2 0 52057 0
gt_pow_tables from 6 0 52724 0
gt_pow_tables from 8 0 61247 0
gt_pow_tables from 12 0 68754 0
gt_pow_tables from 16 0 84273 0
gt_table 1389994
gt_pow_each 85259
gt_msm_ct from 1 19003 64594 0
gt_msm from 1 15527 55106 0
gt_msm from 12 0 37991 73013
gt_msm from 24 193833 0 210554
gt_msm from 32 0 19449 142999
gt_msm from 64 261428 12193 162096
gt_encode 1087
gt_encode_each 1265
gt_decode 40360
gt_decode_each 41032
gt_encode_t2 3661
gt_decode_t2 46295
gt_encode_t6 3622
gt_decode_t6 48198
pairing 253875
pairing_prepared 211233
pairing_each 247551
pairing_product from 2 135924 111413 0
pairing_product_prepared from 2 135718 66504 0
pairing_product_prepared from 12 108406 70358 0
g2_prepare 141449
final_exp 113866
hash_to_scalar 1225
scalar_inverse 1865

curve bls12-377 avx2
g1_add 662
g1_mul 44052
g1_mul_fixed 15144
g1_mul_tables from 2 0 15504 0
g1_mul_tables from 8 0 15782 0
g1_table 638225
g1_mul_each 37810
g1_msm_ct from 1 27258 29692 0
g1_msm_ct from 7 0 33531 0
g1_msm_ct from 8 0 28106 0
g1_msm_ct from 10 289842 1002 0
g1_msm_ct from 12 0 25155 0
g1_msm_ct from 14 375959 254 0
g1_msm_ct from 16 64207 19759 0
g1_msm from 1 0 14358 34172
g1_msm from 6 0 0 73633
g1_msm from 7 48994 0 69260
g1_msm from 64 56672 0 70201
g1_encode 3068
g1_encode_each 976
g1_decode 85336
g1_decode_each 54568
hash_to_g1 125265
hash_to_g1_each 87942
g2_add 2058
g2_mul 92943
g2_mul_fixed 37316
g2_mul_tables from 2 0 38375 0
g2_mul_tables from 4 0 39438 0
g2_mul_tables from 12 0 39684 0
g2_mul_tables from 16 0 41785 0
g2_table 1679975
g2_mul_each 82596
g2_msm_ct from 1 32325 62579 0
g2_msm_ct from 8 0 67384 0
g2_msm_ct from 10 0 75640 0
g2_msm_ct from 12 0 62827 0
g2_msm_ct from 14 942982 1140 0
g2_msm_ct from 16 109677 54149 0
g2_msm_ct from 64 67348 53802 0
g2_msm from 1 0 53782 30268
g2_msm from 2 0 30684 66878
g2_msm from 3 0 64356 0
g2_msm from 4 0 4333 140753
g2_msm from 10 249719 20040 0
g2_msm from 14 0 6106 127262
g2_msm from 64 616149 17351 0
g2_encode 3645
g2_encode_each 1877
g2_decode 149665
g2_decode_each 100661
hash_to_g2 303182
hash_to_g2_each 226110
gt_mul 3183
gt_pow 112064
gt_pow_fixed 66964
gt_pow_tables from 2 0 68636 0
gt_pow_tables from 4 0 70010 0
gt_pow_tables from 6 0 70822 0
gt_pow_tables from 8 0 79406 0
gt_pow_tables from 12 0 99603 0
gt_table 1930668
gt_pow_each 104377
gt_msm_ct from 1 26996 84866 0
gt_msm_ct from 64 0 87205 0
gt_msm from 1 34034 70823 0
gt_msm from 3 0 66750 33741
gt_msm from 7 0 79097 0
gt_msm from 8 43118 74665 0
gt_msm from 16 0 26726 209163
gt_msm from 24 216687 0 291347
gt_msm from 32 0 33247 157792
gt_msm from 64 394806 0 320868
gt_msm from 128 0 32244 116422
gt_encode 1542
gt_encode_each 1795
gt_decode 43551
gt_decode_each 39485
gt_encode_t2 6512
gt_decode_t2 54872
gt_encode_t6 6435
gt_decode_t6 58139
pairing 346441
pairing_prepared 297087
pairing_each 296332
pairing_product from 2 213411 128151 0
pairing_product_prepared from 2 217432 76525 0
pairing_product_prepared from 8 162171 84403 0
g2_prepare 167961
final_exp 178842
hash_to_scalar 1233
scalar_inverse 1788

curve bls12-635 avx2
g1_add 1218
g1_mul 233182
g1_mul_fixed 56498
g1_mul_tables from 2 0 58125 0
g1_mul_tables from 4 0 59866 0
g1_mul_tables from 6 72166 48733 0
g1_mul_tables from 8 0 57754 0
g1_mul_tables from 12 0 60917 0
g1_mul_tables from 16 0 73505 0
g1_table 2636550
g1_mul_each 156126
g1_msm_ct from 1 113886 116385 0
g1_msm_ct from 7 0 132229 0
g1_msm_ct from 8 0 110717 0
g1_msm_ct from 10 1094442 6408 0
g1_msm_ct from 12 0 97612 0
g1_msm_ct from 14 0 103710 0
g1_msm_ct from 16 343372 68288 0
g1_msm from 1 103267 89760 0
g1_msm from 6 0 0 301639
g1_msm from 7 167695 0 283509
g1_msm from 64 475380 5369 218354
g1_encode 5711
g1_encode_each 1908
g1_decode 168061
g1_decode_each 126137
hash_to_g1 187158
hash_to_g1_each 138300
g2_add 2867
g2_mul 388296
g2_mul_fixed 131399
g2_mul_tables from 2 0 134668 0
g2_mul_tables from 4 0 135906 0
g2_mul_tables from 6 0 143137 0
g2_mul_tables from 8 0 168946 0
g2_table 6131292
g2_mul_each 269279
g2_msm_ct from 1 151045 248989 0
g2_msm_ct from 7 0 269575 0
g2_msm_ct from 8 0 225699 0
g2_msm_ct from 10 2461900 778 0
g2_msm_ct from 12 0 205937 0
g2_msm_ct from 14 0 224787 0
g2_msm_ct from 16 248920 178372 0
g2_msm from 1 0 168648 204526
g2_msm from 4 0 110985 332046
g2_msm from 5 684874 0 264862
g2_msm from 6 140797 0 529727
g2_msm from 16 0 3085 539924
g2_msm from 128 120197 0 553403
g2_encode 6520
g2_encode_each 3614
g2_decode 252404
g2_decode_each 174722
hash_to_g2 576602
hash_to_g2_each 392963
gt_mul 4538
gt_pow 430221
gt_pow_fixed 255378
gt_pow_tables from 2 0 280209 0
gt_pow_tables from 4 70956 335380 0
gt_pow_tables from 8 0 345469 0
gt_pow_tables from 12 593996 309855 0
gt_table 7917135
gt_pow_each 339650
gt_msm_ct from 1 126135 319100 0
gt_msm from 1 112984 258293 0
gt_msm from 24 0 91594 820611
gt_msm from 128 380797 0 1428303
gt_encode 2342
gt_encode_each 2851
gt_decode 152185
gt_decode_each 111747
gt_encode_t2 10666
gt_decode_t2 171714
gt_encode_t6 10650
gt_decode_t6 178126
pairing 1230820
pairing_prepared 1038467
pairing_each 874848
pairing_product from 2 688864 452790 0
pairing_product_prepared from 2 715074 291598 0
g2_prepare 637339
final_exp 535688
hash_to_scalar 1542
scalar_inverse 3945

curve bls24-629 avx2
g1_add 1209
g1_mul 273281
g1_mul_fixed 64868
g1_mul_tables from 2 0 65961 0
g1_mul_tables from 6 0 66391 0
g1_mul_tables from 8 0 71526 0
g1_mul_tables from 12 0 72554 0
g1_mul_tables from 16 0 82697 0
g1_table 3015352
g1_mul_each 178325
g1_msm_ct from 1 136700 137089 0
g1_msm_ct from 7 0 156533 0
g1_msm_ct from 8 0 128806 0
g1_msm_ct from 10 0 134427 0
g1_msm_ct from 12 0 111752 0
g1_msm_ct from 14 0 119122 0
g1_msm_ct from 16 394241 78877 0
g1_msm from 1 125111 100353 0
g1_msm from 6 0 0 343598
g1_msm from 7 205638 0 304702
g1_msm from 32 448570 4146 240188
g1_encode 6057
g1_encode_each 1849
g1_decode 198495
g1_decode_each 143020
hash_to_g1 164832
hash_to_g1_each 115990
g2_add 8169
g2_mul 893102
g2_mul_fixed 465918
g2_mul_tables from 2 0 477887 0
g2_mul_tables from 4 0 527548 0
g2_table 21709466
g2_mul_each 855877
g2_msm_ct from 1 214833 750673 0
g2_msm_ct from 8 0 771739 0
g2_msm_ct from 10 8791600 9560 0
g2_msm_ct from 12 0 742194 0
g2_msm_ct from 14 11509230 10497 0
g2_msm_ct from 16 0 724757 0
g2_msm from 1 0 404606 497722
g2_msm from 2 0 162111 886387
g2_msm from 5 1332948 236335 0
g2_msm from 7 0 78842 1060198
g2_msm from 16 0 61046 1110685
g2_encode 8839
g2_encode_each 7662
g2_decode 426698
g2_decode_each 331391
hash_to_g2 1595472
hash_to_g2_each 1278820
gt_mul 12639
gt_pow 1204092
gt_pow_fixed 837522
gt_pow_tables from 2 49808 899739 0
gt_table 23504935
gt_pow_each 1209024
gt_msm_ct from 1 138531 1049522 0
gt_msm_ct from 32 0 1072499 0
gt_msm from 1 193355 907890 0
gt_msm from 4 0 901701 167770
gt_msm from 8 1999173 701069 0
gt_msm from 12 1388870 340794 1487271
gt_msm from 128 0 483431 534814
gt_encode 4470
gt_encode_each 5454
gt_decode 249513
gt_decode_each 238447
gt_encode_t2 19606
gt_decode_t2 291777
gt_encode_t6 19475
gt_decode_t6 300124
pairing 2454841
pairing_prepared 2194485
pairing_each 2334357
pairing_product from 2 1703166 701559 0
pairing_product_prepared from 2 1708256 442769 0
pairing_product_prepared from 12 1725405 449311 0
g2_prepare 965515
final_exp 1484802
hash_to_scalar 1610
scalar_inverse 4092

curve bn254 avx2
g1_add 424
g1_mul 37447
g1_mul_fixed 9733
g1_mul_tables from 2 0 9895 0
g1_mul_tables from 8 0 10156 0
g1_table 392265
g1_mul_each 25998
g1_msm_ct from 1 17827 20071 0
g1_msm_ct from 7 0 22574 0
g1_msm_ct from 8 0 19420 0
g1_msm_ct from 10 207272 15 0
g1_msm_ct from 12 0 17288 0
g1_msm_ct from 14 0 18533 0
g1_msm_ct from 16 46686 13266 0
g1_msm from 1 7024 12187 12962
g1_msm from 6 0 0 50490
g1_msm from 7 30021 0 48463
g1_encode 1842
g1_encode_each 657
g1_decode 5633
g1_decode_each 3731
hash_to_g1 20932
hash_to_g1_each 16994
g2_add 840
g2_mul 62417
g2_mul_fixed 22065
g2_mul_tables from 2 0 22311 0
g2_mul_tables from 4 0 23613 0
g2_mul_tables from 12 0 24200 0
g2_table 935805
g2_mul_each 46284
g2_msm_ct from 1 21185 41785 0
g2_msm_ct from 7 0 44803 0
g2_msm_ct from 8 0 38160 0
g2_msm_ct from 10 0 42565 0
g2_msm_ct from 12 0 35450 0
g2_msm_ct from 14 537778 462 0
g2_msm_ct from 16 55012 30586 0
g2_msm from 1 22226 35269 0
g2_msm from 4 99038 16418 0
g2_msm from 16 0 1176 87928
g2_encode 2042
g2_encode_each 1087
g2_decode 34734
g2_decode_each 25937
hash_to_g2 59349
hash_to_g2_each 46359
gt_mul 1395
gt_pow 74485
gt_pow_fixed 46634
gt_pow_tables from 2 0 48957 0
gt_pow_tables from 6 0 49251 0
gt_pow_tables from 8 0 51473 0
gt_pow_tables from 12 0 63420 0
gt_pow_tables from 16 0 77804 0
gt_table 1243835
gt_pow_each 59199
gt_msm_ct from 1 17836 56852 0
gt_msm_ct from 32 0 59066 0
gt_msm from 1 19912 46326 0
gt_msm from 5 2921 50603 0
gt_msm from 16 0 31955 75808
gt_msm from 24 172957 0 190735
gt_msm from 32 0 21832 107871
gt_msm from 64 183708 9293 166100
gt_encode 1002
gt_encode_each 1175
gt_decode 27922
gt_decode_each 22136
gt_encode_t2 3236
gt_decode_t2 32638
gt_encode_t6 3182
gt_decode_t6 34380
pairing 166010
pairing_prepared 137312
pairing_each 126615
pairing_product from 2 82131 78165 0
pairing_product_prepared from 2 85493 48180 0
pairing_product_prepared from 12 25726 53753 0
g2_prepare 105728
final_exp 61901
hash_to_scalar 1125
scalar_inverse 1742

curve bn256-dsd avx2
g1_add 447
g1_mul 37432
g1_mul_fixed 10204
g1_mul_tables from 2 0 10365 0
g1_mul_tables from 8 0 10647 0
g1_table 410792
g1_mul_each 27522
g1_msm_ct from 1 17804 20019 0
g1_msm_ct from 7 110886 6712 0
g1_msm_ct from 8 0 20573 0
g1_msm_ct from 10 219500 11 0
g1_msm_ct from 12 0 18303 0
g1_msm_ct from 14 273917 70 0
g1_msm_ct from 16 50483 13982 0
g1_msm from 1 17270 15539 0
g1_msm from 6 0 0 51958
g1_msm from 7 24274 0 51178
g1_msm from 14 48346 1989 36247
g1_msm from 128 99251 0 47026
g1_encode 1903
g1_encode_each 659
g1_decode 7868
g1_decode_each 3892
hash_to_g1 21987
hash_to_g1_each 17813
g2_add 1155
g2_mul 62486
g2_mul_fixed 24407
g2_mul_tables from 2 0 24986 0
g2_mul_tables from 4 0 25646 0
g2_mul_tables from 12 0 26230 0
g2_table 1027053
g2_mul_each 52353
g2_msm_ct from 1 20624 42358 0
g2_msm_ct from 7 122260 27975 0
g2_msm_ct from 8 0 43258 0
g2_msm_ct from 10 0 48428 0
g2_msm_ct from 12 0 40176 0
g2_msm_ct from 14 0 44640 0
g2_msm_ct from 16 58640 35031 0
g2_msm from 1 0 28289 30079
g2_msm from 4 0 3218 86609
g2_msm from 10 169359 0 39780
g2_msm from 12 0 1878 86283
g2_encode 2150
g2_encode_each 1137
g2_decode 41763
g2_decode_each 30462
hash_to_g2 67280
hash_to_g2_each 54997
gt_mul 1803
gt_pow 75441
gt_pow_fixed 47388
gt_pow_tables from 2 0 50270 0
gt_pow_tables from 6 0 51089 0
gt_pow_tables from 8 0 66105 0
gt_pow_tables from 12 0 66932 0
gt_pow_tables from 16 0 82538 0
gt_table 1261423
gt_pow_each 75703
gt_msm_ct from 1 17857 57780 0
gt_msm_ct from 32 0 59627 0
gt_msm from 1 2729 43261 20646
gt_msm from 8 0 51030 0
gt_msm from 10 0 45243 23684
gt_msm from 16 0 14069 149484
gt_msm from 128 0 8312 187540
gt_encode 994
gt_encode_each 1179
gt_decode 30881
gt_decode_each 30270
gt_encode_t2 3707
gt_decode_t2 37177
gt_encode_t6 3660
gt_decode_t6 39119
pairing 187096
pairing_prepared 156978
pairing_each 178385
pairing_product from 2 98743 82196 0
pairing_product_prepared from 2 108280 48501 0
pairing_product_prepared from 8 56952 55122 0
g2_prepare 110492
final_exp 77884
hash_to_scalar 1125
scalar_inverse 1803

curve bn256-nns avx2
g1_add 432
g1_mul 37516
g1_mul_fixed 10150
g1_mul_tables from 2 0 10282 0
g1_mul_tables from 6 0 10597 0
g1_table 408642
g1_mul_each 27171
g1_msm_ct from 1 17867 19927 0
g1_msm_ct from 7 115734 5926 0
g1_msm_ct from 8 0 20393 0
g1_msm_ct from 10 0 21735 0
g1_msm_ct from 12 0 18076 0
g1_msm_ct from 14 0 19476 0
g1_msm_ct from 16 50212 13816 0
g1_msm from 1 17219 15508 0
g1_msm from 6 0 0 50825
g1_msm from 7 31558 0 48562
g1_msm from 64 38255 0 48751
g1_encode 1896
g1_encode_each 659
g1_decode 8122
g1_decode_each 4064
hash_to_g1 22172
hash_to_g1_each 18184
g2_add 1156
g2_mul 61392
g2_mul_fixed 23953
g2_mul_tables from 2 0 24658 0
g2_mul_tables from 4 0 25410 0
g2_mul_tables from 8 0 25559 0
g2_mul_tables from 12 16731 25253 0
g2_table 1016726
g2_mul_each 52257
g2_msm_ct from 1 21777 40560 0
g2_msm_ct from 8 0 43003 0
g2_msm_ct from 10 0 48147 0
g2_msm_ct from 12 0 39918 0
g2_msm_ct from 14 0 44199 0
g2_msm_ct from 16 57158 34881 0
g2_msm from 1 0 32308 22934
g2_msm from 4 35367 4343 67688
g2_msm from 128 0 1271 91068
g2_encode 2150
g2_encode_each 1132
g2_decode 46703
g2_decode_each 34534
hash_to_g2 82708
hash_to_g2_each 68557
gt_mul 1788
gt_pow 74501
gt_pow_fixed 46163
gt_pow_tables from 2 0 49481 0
gt_pow_tables from 6 0 50349 0
gt_pow_tables from 8 0 53075 0
gt_pow_tables from 12 0 67285 0
gt_pow_tables from 16 0 79683 0
gt_table 1254518
gt_pow_each 75966
gt_msm_ct from 1 18656 56105 0
gt_msm_ct from 32 0 58054 0
gt_msm_ct from 64 7791 58972 0
gt_msm from 1 0 43740 20310
gt_msm from 7 0 50511 0
gt_msm from 10 0 49218 6678
gt_msm from 16 240820 35382 0
gt_msm from 64 35826 8698 180865
gt_encode 1002
gt_encode_each 1169
gt_decode 37809
gt_decode_each 36822
gt_encode_t2 3645
gt_decode_t2 43967
gt_encode_t6 3615
gt_decode_t6 45893
pairing 226555
pairing_prepared 187960
pairing_each 215485
pairing_product from 2 122818 97801 0
pairing_product_prepared from 2 132592 55655 0
pairing_product_prepared from 8 75234 63060 0
g2_prepare 126221
final_exp 102423
hash_to_scalar 1125
scalar_inverse 1795

curve bn446 avx2
g1_add 863
g1_mul 131946
g1_mul_fixed 37362
g1_mul_tables from 2 0 38549 0
g1_mul_tables from 4 0 39408 0
g1_mul_tables from 12 0 39631 0
g1_mul_tables from 16 0 42566 0
g1_table 1648563
g1_mul_each 104370
g1_msm_ct from 1 66078 66913 0
g1_msm_ct from 8 0 76651 0
g1_msm_ct from 10 0 81261 0
g1_msm_ct from 12 0 67677 0
g1_msm_ct from 14 0 72159 0
g1_msm_ct from 16 210109 50136 0
g1_msm from 1 63742 48242 0
g1_msm from 6 0 0 167373
g1_msm from 7 157443 0 132171
g1_msm from 10 15779 0 182251
g1_msm from 16 124692 0 152080
g1_msm from 128 154172 0 148637
g1_encode 3868
g1_encode_each 1173
g1_decode 18002
g1_decode_each 11165
hash_to_g1 57168
hash_to_g1_each 40538
g2_add 2281
g2_mul 222478
g2_mul_fixed 98762
g2_mul_tables from 2 416 100631 0
g2_mul_tables from 4 0 100735 0
g2_mul_tables from 6 0 106909 0
g2_mul_tables from 8 0 107158 0
g2_mul_tables from 12 29928 121766 0
g2_table 4445459
g2_mul_each 208950
g2_msm_ct from 1 77182 145606 0
g2_msm_ct from 7 0 157380 0
g2_msm_ct from 8 0 171605 0
g2_msm_ct from 10 0 191599 0
g2_msm_ct from 12 0 158631 0
g2_msm_ct from 14 2426448 918 0
g2_msm_ct from 16 246827 136273 0
g2_msm from 1 74285 121490 0
g2_msm from 3 0 149315 0
g2_msm from 4 0 7373 333732
g2_msm from 16 516798 51111 23997
g2_msm from 64 712441 17309 209254
g2_encode 4385
g2_encode_each 2267
g2_decode 125520
g2_decode_each 109798
hash_to_g2 194965
hash_to_g2_each 160827
gt_mul 3322
gt_pow 253028
gt_pow_fixed 164870
gt_pow_tables from 2 0 171090 0
gt_pow_tables from 4 0 193815 0
gt_pow_tables from 6 47893 230640 0
gt_table 4434338
gt_pow_each 271540
gt_msm_ct from 1 62006 188521 0
gt_msm_ct from 32 0 195647 0
gt_msm from 1 61546 148580 0
gt_msm from 3 36534 157182 5678
gt_msm from 24 864138 114783 45902
gt_msm from 64 1083378 45459 442769
gt_encode 1695
gt_encode_each 2143
gt_decode 86269
gt_decode_each 90038
gt_encode_t2 7221
gt_decode_t2 98369
gt_encode_t6 7183
gt_decode_t6 102261
pairing 563154
pairing_prepared 460785
pairing_each 556789
pairing_product from 2 271440 278925 0
pairing_product_prepared from 2 250282 183342 0
g2_prepare 380758
final_exp 187235
hash_to_scalar 1556
scalar_inverse 3692

curve bn638 avx2
g1_add 1333
g1_mul 412819
g1_mul_fixed 98107
g1_mul_tables from 2 0 100408 0
g1_mul_tables from 4 0 100586 0
g1_mul_tables from 6 31542 99521 0
g1_mul_tables from 8 0 103464 0
g1_mul_tables from 12 90531 113836 0
g1_table 4631215
g1_mul_each 298689
g1_msm_ct from 1 204114 208885 0
g1_msm_ct from 7 1224418 62709 0
g1_msm_ct from 8 0 215762 0
g1_msm_ct from 10 2232508 2574 0
g1_msm_ct from 12 0 188617 0
g1_msm_ct from 14 0 201185 0
g1_msm_ct from 16 633602 135253 0
g1_msm from 1 196566 151644 0
g1_msm from 6 0 0 515726
g1_msm from 7 369746 0 449696
g1_msm from 32 0 9937 452775
g1_msm from 64 2204877 33588 102861
g1_encode 7075
g1_encode_each 2049
g1_decode 46364
g1_decode_each 32402
hash_to_g1 125912
hash_to_g1_each 93474
g2_add 3553
g2_mul 672512
g2_mul_fixed 254938
g2_mul_tables from 2 0 255960 0
g2_mul_tables from 4 9339 289088 0
g2_table 12073106
g2_mul_each 565756
g2_msm_ct from 1 247604 426423 0
g2_msm_ct from 8 0 455000 0
g2_msm_ct from 10 0 503407 0
g2_msm_ct from 12 0 418618 0
g2_msm_ct from 14 6411694 208 0
g2_msm_ct from 16 653430 357287 0
g2_msm from 1 234889 350078 0
g2_msm from 3 0 432554 0
g2_msm from 4 864892 214049 0
g2_msm from 8 403239 37732 736045
g2_msm from 128 76250 0 1021894
g2_encode 7930
g2_encode_each 3954
g2_decode 361708
g2_decode_each 314273
hash_to_g2 521145
hash_to_g2_each 424151
gt_mul 5094
gt_pow 732170
gt_pow_fixed 436308
gt_pow_tables from 2 0 461892 0
gt_pow_tables from 4 41469 550217 0
gt_table 12927228
gt_pow_each 694117
gt_msm_ct from 1 202986 518313 0
gt_msm_ct from 64 0 531506 0
gt_msm from 1 213485 408952 0
gt_msm from 16 0 0 1703534
gt_msm from 24 2037007 198337 769732
gt_msm from 128 0 7802 2219101
gt_encode 2320
gt_encode_each 2779
gt_decode 255478
gt_decode_each 228209
gt_encode_t2 12400
gt_decode_t2 276140
gt_encode_t6 12331
gt_decode_t6 283292
pairing 1646558
pairing_prepared 1332995
pairing_each 1504881
pairing_product from 2 775301 816275 0
pairing_product_prepared from 2 847321 487073 0
pairing_product_prepared from 8 564117 527545 0
g2_prepare 1118586
final_exp 515087
hash_to_scalar 1742
scalar_inverse 6805

curve kss18-508 avx2
g1_add 878
g1_mul 132101
g1_mul_fixed 33932
g1_mul_tables from 2 0 35351 0
g1_mul_tables from 6 0 35929 0
g1_mul_tables from 12 0 36578 0
g1_table 1546395
g1_mul_each 100677
g1_msm_ct from 1 65262 67343 0
g1_msm_ct from 7 177508 51296 0
g1_msm_ct from 8 0 73485 0
g1_msm_ct from 10 0 78380 0
g1_msm_ct from 12 0 65275 0
g1_msm_ct from 14 0 69619 0
g1_msm_ct from 16 198288 48414 0
g1_msm from 1 63346 50641 0
g1_msm from 5 0 50862 34330
g1_msm from 6 0 0 177119
g1_msm from 7 147931 9183 114589
g1_msm from 32 193958 995 150089
g1_encode 4278
g1_encode_each 1336
g1_decode 120417
g1_decode_each 92514
hash_to_g1 139800
hash_to_g1_each 108537
g2_add 4801
g2_mul 415763
g2_mul_fixed 176299
g2_mul_tables from 2 0 179489 0
g2_mul_tables from 4 0 181430 0
g2_mul_tables from 6 0 207685 0
g2_table 8039610
g2_mul_each 378548
g2_msm_ct from 1 96966 409967 0
g2_msm_ct from 7 0 423996 0
g2_msm_ct from 8 0 340777 0
g2_msm_ct from 10 0 393094 0
g2_msm_ct from 12 0 325272 0
g2_msm_ct from 14 5100215 613 0
g2_msm_ct from 16 0 316760 0
g2_msm from 1 0 283214 125852
g2_msm from 2 367264 0 283685
g2_msm from 3 329718 153527 0
g2_msm from 5 196863 50838 327456
g2_msm from 24 874951 59345 157784
g2_encode 5802
g2_encode_each 4028
g2_decode 324962
g2_decode_each 229363
hash_to_g2 1012903
hash_to_g2_each 746884
gt_mul 7314
gt_pow 516782
gt_pow_fixed 330172
gt_pow_tables from 2 0 343574 0
gt_pow_tables from 4 9179 417012 0
gt_table 10121630
gt_pow_each 563697
gt_msm_ct from 1 90920 534204 0
gt_msm from 1 0 369137 123369
gt_msm from 10 0 124076 963085
gt_msm from 32 2586297 186969 245258
gt_encode 2682
gt_encode_each 3262
gt_decode 160462
gt_decode_each 131807
gt_encode_t2 11907
gt_decode_t2 185008
gt_encode_t6 11845
gt_decode_t6 190218
pairing 1335415
pairing_prepared 1171940
pairing_each 1186622
pairing_product from 2 906099 400027 0
pairing_product from 16 740032 411086 0
pairing_product_prepared from 2 922652 239008 0
pairing_product_prepared from 8 769233 260377 0
g2_prepare 557952
final_exp 762088
hash_to_scalar 1518
scalar_inverse 2782

curve bls24-509 adx
g1_add 932
g1_mul 182152
g1_mul_fixed 54291
g1_mul_tables from 2 0 56879 0
g1_mul_tables from 4 0 66274 0
g1_mul_tables from 6 0 77627 0
g1_mul_tables from 8 0 83729 0
g1_mul_tables from 12 0 83991 0
g1_mul_tables from 16 0 98893 0
g1_table 5960901
g1_mul_each 208183
g1_msm_ct from 1 87690 101862 0
g1_msm_ct from 2 150682 70366 0
g1_msm_ct from 3 52441 103113 0
g1_msm_ct from 4 0 118060 0
g1_msm_ct from 5 230978 73989 0
g1_msm_ct from 7 0 106802 0
g1_msm_ct from 8 399599 73284 0
g1_msm_ct from 10 47774 108467 0
g1_msm_ct from 12 768242 48427 0
g1_msm_ct from 14 0 103302 0
g1_msm_ct from 16 360149 88891 0
g1_msm_ct from 24 0 103897 0
g1_msm_ct from 32 702817 89426 0
g1_msm_ct from 64 0 100408 0
g1_msm_ct from 128 0 105500 0
g1_msm from 1 105002 81089 0
g1_msm from 3 0 64154 107497
g1_msm from 6 232263 0 180442
g1_msm from 7 0 94944 0
g1_msm from 8 0 0 306466
g1_msm from 10 0 0 355149
g1_msm from 12 0 0 416554
g1_msm from 14 0 0 323256
g1_msm from 16 117690 0 333809
g1_encode 4817
g1_encode_each 1833
g1_decode 176132
g1_decode_each 199514
hash_to_g1 139919
hash_to_g1_each 148088
g2_add 6409
g2_mul 1119650
g2_mul_fixed 550411
g2_mul_tables from 2 73558 626245 0
g2_mul_tables from 4 0 644634 0
g2_mul_tables from 6 0 685913 0
g2_mul_tables from 12 0 693367 0
g2_mul_tables from 16 0 730172 0
g2_table 44058084
g2_mul_each 1225810
g2_msm_ct from 1 111358 994456 0
g2_msm_ct from 3 0 1041944 0
g2_msm_ct from 4 825090 880924 0
g2_msm_ct from 5 2871690 471604 0
g2_msm_ct from 6 0 950219 0
g2_msm_ct from 7 141169 670577 0
g2_msm from 1 217217 607257 0
g2_msm from 3 0 0 1364268
g2_msm from 4 0 167611 568726
g2_msm from 6 565799 0 772175
g2_msm from 7 0 213461 383422
g2_msm from 10 1173282 0 709501
g2_msm from 12 810431 222440 0
g2_msm from 32 0 19276 1156592
g2_msm from 128 0 0 1286967
g2_msm from 512 0 0 2210609
g2_encode 7512
g2_encode_each 7864
g2_decode 411584
g2_decode_each 467846
hash_to_g2 2033342
hash_to_g2_each 2057957
gt_mul 9674
gt_pow 1628319
gt_pow_fixed 1296304
gt_pow_tables from 2 0 1289208 0
gt_pow_tables from 4 255228 1295018 0
gt_pow_tables from 8 0 1337766 0
gt_pow_tables from 12 2661929 1140085 0
gt_table 52850727
gt_pow_each 1748574
gt_msm_ct from 1 533125 1271687 0
gt_msm_ct from 2 0 1563675 0
gt_msm_ct from 3 499515 1414997 0
gt_msm_ct from 6 1807338 1210666 0
gt_msm_ct from 8 0 1473128 0
gt_msm_ct from 10 1062012 1407027 0
gt_msm_ct from 16 0 1480476 0
gt_msm_ct from 32 0 1483766 0
gt_msm_ct from 64 0 1565818 0
gt_msm from 1 0 1110410 375056
gt_msm from 2 0 0 2135014
gt_msm from 3 0 1359236 123501
gt_msm from 7 0 1423762 0
gt_msm from 8 3824837 0 3087189
gt_msm from 10 10348657 0 830318
gt_msm from 12 0 1101317 0
gt_msm from 16 0 473703 2614775
gt_msm from 64 1021495 0 5312444
gt_msm from 128 0 563319 1418836
gt_encode 3836
gt_encode_each 20506
gt_decode 315570
gt_decode_each 350691
gt_encode_t2 24006
gt_decode_t2 456160
gt_encode_t6 21752
gt_decode_t6 385064
pairing 3571166
pairing_prepared 3179722
pairing_each 3447988
pairing_product from 2 3485117 437473 0
pairing_product from 3 1951244 957986 0
pairing_product from 8 3677735 749096 0
pairing_product_prepared from 2 2140864 664641 0
pairing_product_prepared from 3 2952390 388890 0
pairing_product_prepared from 8 686437 673194 0
pairing_product_prepared from 12 2345839 534910 0
pairing_product_prepared from 16 4025242 429948 0
g2_prepare 1159209
final_exp 2068125
hash_to_scalar 2044
scalar_inverse 3575
scalar_add 7
scalar_mul 52
fft from 2 391 60 0
fft from 4 80 137 0
fft from 16 0 143 0
fft from 32 0 163 0
fft from 64 0 181 0
fft from 128 0 248 0
fft from 256 0 272 0
fft from 512 0 302 0
fft from 1024 0 349 0
fft from 2048 0 420 0
fft from 4096 0 460 0
fft from 8192 0 504 0

curve bls24-509 avx2
g1_add 931
g1_mul 184816
g1_mul_fixed 49174
g1_mul_tables from 2 0 50010 0
g1_mul_tables from 4 0 54243 0
g1_mul_tables from 6 0 64775 0
g1_mul_tables from 8 0 65535 0
g1_mul_tables from 12 89496 65465 0
g1_table 2334933
g1_mul_each 132377
g1_msm_ct from 1 89595 98057 0
g1_msm_ct from 6 0 114255 0
g1_msm_ct from 7 0 115592 0
g1_msm_ct from 8 0 97182 0
g1_msm_ct from 10 0 106290 0
g1_msm_ct from 12 0 86781 0
g1_msm_ct from 14 794726 35233 0
g1_msm_ct from 16 204264 72136 0
g1_msm_ct from 24 667314 52843 0
g1_msm_ct from 32 122539 69714 0
g1_msm from 1 79658 75781 0
g1_msm from 4 0 60560 85713
g1_msm from 6 0 0 255527
g1_msm from 7 487045 31369 0
g1_msm from 10 0 7879 250949
g1_msm from 14 0 0 280925
g1_msm from 16 289902 0 236594
g1_msm from 128 71624 0 244697
g1_encode 4887
g1_encode_each 2276
g1_decode 151556
g1_decode_each 121034
hash_to_g1 129162
hash_to_g1_each 102224
g2_add 6330
g2_mul 758241
g2_mul_fixed 380878
g2_mul_tables from 2 29277 419064 0
g2_mul_tables from 6 0 419806 0
g2_mul_tables from 8 100750 427716 0
g2_table 16191840
g2_mul_each 680452
g2_msm_ct from 1 80219 657855 0
g2_msm_ct from 3 303559 578152 0
g2_msm_ct from 6 0 637062 0
g2_msm_ct from 7 1640423 415616 0
g2_msm_ct from 8 0 620669 0
g2_msm_ct from 10 0 714242 0
g2_msm_ct from 12 0 569308 0
g2_msm_ct from 14 0 677355 0
g2_msm_ct from 16 438782 559050 0
g2_msm from 1 0 299926 403033
g2_msm from 2 0 69415 769862
g2_msm from 4 0 402245 0
g2_msm from 6 0 0 1121227
g2_msm from 7 0 310501 64870
g2_msm from 8 206884 0 973350
g2_msm from 14 0 0 1018407
g2_msm from 16 305337 195779 0
g2_msm from 32 654969 0 938144
g2_msm from 64 0 166981 0
g2_msm from 128 0 0 1177709
g2_msm from 512 0 0 1653651
g2_encode 7241
g2_encode_each 8992
g2_decode 335431
g2_decode_each 303186
hash_to_g2 1399327
hash_to_g2_each 1221916
gt_mul 9504
gt_pow 903738
gt_pow_fixed 522580
gt_pow_tables from 2 0 733955 0
gt_pow_tables from 4 168140 839742 0
gt_pow_tables from 6 0 867766 0
gt_pow_tables from 8 931158 805835 0
gt_pow_tables from 12 0 894554 0
gt_table 18000497
gt_pow_each 1043831
gt_msm_ct from 1 0 933778 0
gt_msm_ct from 2 444224 715737 0
gt_msm_ct from 3 0 876006 0
gt_msm_ct from 5 1330814 609359 0
gt_msm_ct from 6 0 831161 0
gt_msm_ct from 7 0 860376 0
gt_msm_ct from 12 62503 880390 0
gt_msm_ct from 64 1567624 844898 0
gt_msm from 1 0 705794 176457
gt_msm from 3 0 508574 549677
gt_msm from 4 0 0 1730548
gt_msm from 5 0 70987 2015533
gt_msm from 7 0 0 2212620
gt_msm from 8 1896752 0 2057579
gt_msm from 10 0 0 2713748
gt_msm from 12 0 0 2411343
gt_msm from 14 0 0 2789299
gt_msm from 16 0 623305 0
gt_msm from 24 0 640067 0
gt_msm from 32 0 200342 2258105
gt_msm from 64 8744267 0 2641810
gt_msm from 128 0 452618 0
gt_encode 2874
gt_encode_each 15360
gt_decode 201461
gt_decode_each 209889
gt_encode_t2 22784
gt_decode_t2 241961
gt_encode_t6 21552
gt_decode_t6 244385
pairing 2026072
pairing_prepared 1835928
pairing_each 1944953
pairing_product from 2 1621429 427938 0
pairing_product from 3 0 968414 0
pairing_product from 4 2750703 374281 0
pairing_product from 8 4539173 150722 0
pairing_product from 12 1740753 382608 0
pairing_product_prepared from 2 1370617 210805 0
pairing_product_prepared from 4 1210234 256167 0
pairing_product_prepared from 8 41872 402213 0
pairing_product_prepared from 12 2792596 172986 0
pairing_product_prepared from 16 796189 297761 0
g2_prepare 599254
final_exp 1055064
hash_to_scalar 1782
scalar_inverse 3415
scalar_add 6
scalar_mul 46
fft from 2 349 51 0
fft from 4 121 108 0
fft from 8 0 123 0
fft from 16 0 133 0
fft from 32 0 146 0
fft from 64 3714 230 0
fft from 128 0 259 0
fft from 256 0 270 0
fft from 512 0 284 0
fft from 1024 0 302 0
fft from 2048 0 318 0
fft from 4096 0 359 0

curve bls24-509 ifma
g1_add 891
g1_mul 67030
g1_mul_fixed 17776
g1_mul_tables from 2 0 18368 0
g1_mul_tables from 4 0 18736 0
g1_mul_tables from 6 0 19701 0
g1_mul_tables from 8 0 20190 0
g1_mul_tables from 12 0 20526 0
g1_mul_tables from 16 0 21657 0
g1_table 722958
g1_mul_each 35228
g1_msm_ct from 1 42293 26951 0
g1_msm_ct from 14 346922 5464 0
g1_msm_ct from 16 143657 18011 0
g1_msm_ct from 64 0 20581 0
g1_msm from 1 48775 24502 0
g1_msm from 6 0 0 91038
g1_msm from 7 294360 0 10841
g1_msm from 8 137245 22845 0
g1_msm from 12 260853 12689 0
g1_msm from 64 0 16961 0
g1_msm from 128 25719 0 118648
g1_encode 4627
g1_encode_each 1736
g1_decode 89844
g1_decode_each 31186
hash_to_g1 94722
hash_to_g1_each 43580
g2_add 5929
g2_mul 261630
g2_mul_fixed 121261
g2_mul_tables from 2 0 123885 0
g2_mul_tables from 4 0 140572 0
g2_mul_tables from 6 101962 136113 0
g2_mul_tables from 8 0 148858 0
g2_mul_tables from 12 0 159210 0
g2_table 5132626
g2_mul_each 204544
g2_msm_ct from 1 69790 205926 0
g2_msm_ct from 3 0 231342 0
g2_msm_ct from 4 168201 200275 0
g2_msm_ct from 6 0 226551 0
g2_msm_ct from 7 130194 231730 0
g2_msm_ct from 10 1337448 111496 0
g2_msm_ct from 12 0 227158 0
g2_msm_ct from 14 0 231703 0
g2_msm_ct from 16 0 186820 0
g2_msm_ct from 24 1674119 117306 0
g2_msm_ct from 32 0 171650 0
g2_msm from 1 0 215151 35302
g2_msm from 2 331497 71879 0
g2_msm from 5 0 67056 185240
g2_msm from 6 397844 0 187342
g2_msm from 7 342521 70856 0
g2_msm from 24 582560 61203 0
g2_msm from 64 441149 0 383760
g2_msm from 128 0 46045 85094
g2_encode 6520
g2_encode_each 6073
g2_decode 188151
g2_decode_each 80001
hash_to_g2 592273
hash_to_g2_each 350132
gt_mul 5057
gt_pow 364884
gt_pow_fixed 248501
gt_pow_tables from 2 0 279497 0
gt_pow_tables from 4 459046 295761 0
gt_pow_tables from 6 0 377619 0
gt_pow_tables from 8 0 387414 0
gt_table 7160049
gt_pow_each 324381
gt_msm_ct from 1 41446 329423 0
gt_msm_ct from 3 31752 323837 0
gt_msm_ct from 10 0 335574 0
gt_msm_ct from 16 0 336008 0
gt_msm_ct from 24 337771 337340 0
gt_msm from 1 0 0 324604
gt_msm from 2 0 59224 447689
gt_msm from 3 0 284320 0
gt_msm from 4 0 0 663128
gt_msm from 5 0 302432 0
gt_msm from 8 0 0 963406
gt_msm from 10 2787122 0 172542
gt_msm from 12 270087 0 948720
gt_msm from 14 0 225072 150135
gt_msm from 24 0 0 1192971
gt_msm from 32 0 21056 1331476
gt_msm from 64 0 245265 0
gt_msm from 128 0 0 1742654
gt_msm from 512 0 0 2861377
gt_encode 3024
gt_encode_each 15413
gt_decode 72878
gt_decode_each 64419
gt_encode_t2 20581
gt_decode_t2 103885
gt_encode_t6 18467
gt_decode_t6 110165
pairing 773524
pairing_prepared 703560
pairing_each 611826
pairing_product from 2 600931 173118 0
pairing_product from 4 188502 277023 0
pairing_product from 8 814494 198774 0
pairing_product from 12 2180478 84942 0
pairing_product from 16 1187243 147019 0
pairing_product_prepared from 2 481946 160017 0
pairing_product_prepared from 8 887766 110893 0
pairing_product_prepared from 12 458874 148439 0
g2_prepare 271155
final_exp 517522
hash_to_scalar 1802
scalar_inverse 3456
scalar_add 6
scalar_mul 47
fft from 2 340 55 0
fft from 4 119 110 0
fft from 8 0 125 0
fft from 16 0 135 0
fft from 32 0 147 0
fft from 64 467 58 0
fft from 256 0 61 0
fft from 512 0 62 0
fft from 1024 0 63 0
fft from 2048 0 68 0
fft from 4096 0 73 0
fft from 8192 0 87 0

curve bls24-509 portable
g1_add 2263
g1_mul 446636
g1_mul_fixed 129483
g1_mul_tables from 2 0 131186 0
g1_mul_tables from 4 17849 132493 0
g1_mul_tables from 8 0 134476 0
g1_mul_tables from 12 232547 129067 0
g1_table 12323651
g1_mul_each 457878
g1_msm_ct from 1 239657 207065 0
g1_msm_ct from 8 0 237259 0
g1_msm_ct from 10 266032 207806 0
g1_msm from 1 0 90070 379753
g1_msm from 3 0 204664 147188
g1_msm from 4 469297 149111 0
g1_msm from 6 0 156515 212766
g1_msm from 12 0 0 788899
g1_msm from 14 318072 7955 546432
g1_encode 5097
g1_encode_each 2288
g1_decode 448218
g1_decode_each 462964
hash_to_g1 296021
hash_to_g1_each 308088
g2_add 20911
g2_mul 3247263
g2_mul_fixed 1486337
g2_mul_tables from 2 0 1501080 0
g2_table 119281412
g2_mul_each 3361767
g2_msm_ct from 1 369885 2876408 0
g2_msm_ct from 5 2339594 2468650 0
g2_msm_ct from 10 0 2783920 0
g2_msm_ct from 14 2725047 2597186 0
g2_msm_ct from 32 345094 2699836 0
g2_msm_ct from 64 0 2705228 0
g2_msm_ct from 128 0 2862171 0
g2_msm from 1 0 2253385 949735
g2_msm from 3 0 0 5418308
g2_msm from 4 0 718259 1960440
g2_msm from 6 3183025 0 2464534
g2_msm from 7 0 1276787 0
g2_msm from 8 3691321 806649 0
g2_msm from 14 0 370047 2829778
g2_msm from 64 15066019 591792 0
g2_encode 10726
g2_encode_each 14699
g2_decode 1125889
g2_decode_each 1144425
hash_to_g2 5054258
hash_to_g2_each 5138655
gt_mul 31146
gt_pow 4498109
gt_pow_fixed 2709080
gt_pow_tables from 2 44245 2699354 0
gt_table 147304560
gt_pow_each 4738530
gt_msm_ct from 1 535193 4036239 0
gt_msm from 1 0 2401962 1976648
gt_msm from 2 0 3653680 0
gt_msm from 4 0 3775702 0
gt_msm from 7 0 2706184 3215604
gt_msm from 8 16915428 1572065 0
gt_msm from 12 0 1417678 5998283
gt_msm from 64 35242201 1797889 0
gt_encode 4117
gt_encode_each 16286
gt_decode 928495
gt_decode_each 922008
gt_encode_t2 43314
gt_decode_t2 1025871
gt_encode_t6 41121
gt_decode_t6 1020041
pairing 9460400
pairing_prepared 8045970
pairing_each 9274668
pairing_product from 2 6969347 2172477 0
pairing_product_prepared from 2 7217164 1239144 0
pairing_product_prepared from 8 4615353 1561479 0
pairing_product_prepared from 12 6427762 1388951 0
g2_prepare 3243107
final_exp 5932278
hash_to_scalar 2113
scalar_inverse 3606
scalar_add 54
scalar_mul 150
fft from 2 249 131 0
fft from 4 0 193 0
fft from 8 0 220 0
fft from 16 0 265 0
fft from 32 0 315 0
fft from 64 0 379 0
fft from 128 0 449 0
fft from 256 0 509 0
fft from 512 0 583 0
fft from 1024 0 650 0
fft from 2048 0 729 0
fft from 4096 0 824 0
fft from 8192 0 878 0

curve bn462 adx
g1_add 901
g1_mul 209563
g1_mul_fixed 56685
g1_mul_tables from 2 0 57440 0
g1_mul_tables from 4 0 60868 0
g1_table 5309590
g1_mul_each 220722
g1_msm_ct from 1 112313 101688 0
g1_msm_ct from 14 84671 104167 0
g1_msm from 1 0 24355 162624
g1_msm from 2 50238 63846 60881
g1_msm from 7 0 92716 0
g1_msm from 8 194719 69035 0
g1_msm from 12 0 0 317503
g1_msm from 14 66399 0 261737
g1_msm from 24 0 42483 76394
g1_msm from 32 561640 15971 123163
g1_encode 4086
g1_encode_each 1408
g1_decode 25968
g1_decode_each 25558
hash_to_g1 75122
hash_to_g1_each 76107
g2_add 2183
g2_mul 389651
g2_mul_fixed 144636
g2_mul_tables from 2 0 150520 0
g2_mul_tables from 4 0 175124 0
g2_mul_tables from 6 0 177597 0
g2_mul_tables from 8 224085 177057 0
g2_mul_tables from 12 0 199407 0
g2_table 12656318
g2_mul_each 403896
g2_msm_ct from 1 136146 256556 0
g2_msm_ct from 64 0 261875 0
g2_msm from 1 128922 217831 0
g2_msm from 5 0 246573 0
g2_msm from 6 0 0 702283
g2_msm from 7 572266 88637 0
g2_msm from 12 0 128579 34954
g2_msm from 14 1182018 0 207440
g2_msm from 16 0 53393 291162
g2_msm from 24 198945 16989 416927
g2_encode 4597
g2_encode_each 2692
g2_decode 206418
g2_decode_each 206951
hash_to_g2 297604
hash_to_g2_each 303886
gt_mul 3104
gt_pow 516570
gt_pow_fixed 264094
gt_pow_tables from 2 0 408595 0
gt_pow_tables from 4 0 468123 0
gt_pow_tables from 6 1119806 300329 0
gt_pow_tables from 8 0 440304 0
gt_pow_tables from 12 968795 396394 0
gt_table 14306308
gt_pow_each 518868
gt_msm_ct from 1 154363 363532 0
gt_msm_ct from 64 0 373182 0
gt_msm from 1 0 234190 211984
gt_msm from 3 0 302666 71530
gt_msm from 16 0 253915 247108
gt_msm from 24 2310800 208207 0
gt_msm from 64 0 204187 248417
gt_msm from 128 975502 0 1626584
gt_encode 1452
gt_encode_each 6802
gt_decode 181390
gt_decode_each 189352
gt_encode_t2 9914
gt_decode_t2 195091
gt_encode_t6 8914
gt_decode_t6 195562
pairing 1080171
pairing_prepared 921955
pairing_each 1129819
pairing_product from 2 635752 470610 0
pairing_product from 8 479222 492202 0
pairing_product_prepared from 2 512829 311717 0
g2_prepare 718992
final_exp 407718
hash_to_scalar 1823
scalar_inverse 3946
scalar_add 7
scalar_mul 56
fft from 2 289 70 0

curve bn462 avx2
g1_add 911
g1_mul 152408
g1_mul_fixed 41692
g1_mul_tables from 2 0 41582 0
g1_mul_tables from 4 0 43583 0
g1_mul_tables from 6 0 45376 0
g1_mul_tables from 8 0 48371 0
g1_mul_tables from 12 0 55174 0
g1_table 2299690
g1_mul_each 119424
g1_msm_ct from 1 77214 77474 0
g1_msm_ct from 8 0 88076 0
g1_msm_ct from 10 854923 7597 0
g1_msm_ct from 12 0 80034 0
g1_msm_ct from 14 1119110 1367 0
g1_msm_ct from 16 186091 60286 0
g1_msm from 1 0 34694 101038
g1_msm from 6 0 0 196729
g1_msm from 7 142025 0 180393
g1_msm from 12 0 9857 186758
g1_msm from 16 236825 0 164796
g1_msm from 24 0 0 213156
g1_msm from 64 433306 7494 126049
g1_encode 4137
g1_encode_each 1767
g1_decode 26329
g1_decode_each 16461
hash_to_g1 77946
hash_to_g1_each 54265
g2_add 2203
g2_mul 254980
g2_mul_fixed 107130
g2_mul_tables from 2 0 111419 0
g2_mul_tables from 4 0 113442 0
g2_mul_tables from 6 28550 126139 0
g2_mul_tables from 8 0 129707 0
g2_mul_tables from 12 0 137245 0
g2_mul_tables from 16 0 143053 0
g2_table 5066156
g2_mul_each 236010
g2_msm_ct from 1 91455 167154 0
g2_msm_ct from 7 0 181030 0
g2_msm_ct from 8 0 192547 0
g2_msm_ct from 10 0 212368 0
g2_msm_ct from 12 0 175104 0
g2_msm_ct from 14 2266947 27736 0
g2_msm_ct from 16 282732 151503 0
g2_msm from 1 89695 140344 0
g2_msm from 4 0 13634 354044
g2_msm from 8 344138 0 257518
g2_msm from 10 0 18232 316023
g2_msm from 24 0 11594 351562
g2_msm from 64 1256447 32740 104222
g2_encode 4737
g2_encode_each 3388
g2_decode 156724
g2_decode_each 133897
hash_to_g2 248731
hash_to_g2_each 198889
gt_mul 3144
gt_pow 285836
gt_pow_fixed 181110
gt_pow_tables from 2 0 216173 0
gt_pow_tables from 4 0 250586 0
gt_pow_tables from 6 0 281839 0
gt_pow_tables from 8 0 286983 0
gt_table 5127037
gt_pow_each 313888
gt_msm_ct from 1 79288 207709 0
gt_msm_ct from 6 45746 216720 0
gt_msm_ct from 14 1293795 131537 0
gt_msm_ct from 16 0 215209 0
gt_msm_ct from 32 0 218740 0
gt_msm from 1 77997 167790 0
gt_msm from 5 0 167904 46250
gt_msm from 10 0 0 620350
gt_msm from 12 454337 149306 0
gt_msm from 16 0 0 732833
gt_msm from 24 1549809 121854 0
gt_msm from 64 0 0 882088
gt_msm from 128 0 13200 1000910
gt_encode 1492
gt_encode_each 7010
gt_decode 101411
gt_decode_each 104924
gt_encode_t2 10125
gt_decode_t2 114160
gt_encode_t6 9184
gt_decode_t6 117746
pairing 622098
pairing_prepared 514277
pairing_each 655732
pairing_product from 2 304485 297193 0
pairing_product from 3 0 398688 0
pairing_product from 4 850957 279254 0
pairing_product_prepared from 2 276055 204538 0
pairing_product_prepared from 12 374692 200952 0
g2_prepare 414458
final_exp 219237
hash_to_scalar 1773
scalar_inverse 3886
scalar_add 7
scalar_mul 56
fft from 2 322 50 0

curve bn462 ifma
g1_add 941
g1_mul 84947
g1_mul_fixed 17245
g1_mul_tables from 2 0 17688 0
g1_mul_tables from 4 0 18012 0
g1_mul_tables from 6 0 19290 0
g1_table 1028514
g1_mul_each 38288
g1_msm_ct from 1 54762 32302 0
g1_msm_ct from 14 0 36149 0
g1_msm_ct from 16 140596 21210 0
g1_msm_ct from 64 281670 19336 0
g1_msm from 1 40299 19378 16752
g1_msm from 6 0 0 89820
g1_msm from 7 197991 15670 0
g1_msm from 12 235556 13335 0
g1_msm from 32 170460 1823 69347
g1_encode 4226
g1_encode_each 1622
g1_decode 27031
g1_decode_each 5146
hash_to_g1 64286
hash_to_g1_each 31498
g2_add 2263
g2_mul 107260
g2_mul_fixed 40320
g2_mul_tables from 2 0 42724 0
g2_mul_tables from 4 11036 42494 0
g2_mul_tables from 6 0 44333 0
g2_mul_tables from 8 0 46284 0
g2_mul_tables from 12 0 51853 0
g2_mul_tables from 16 0 54710 0
g2_table 1652215
g2_mul_each 79161
g2_msm_ct from 1 43180 63776 0
g2_msm_ct from 12 0 67816 0
g2_msm_ct from 14 882559 5719 0
g2_msm_ct from 16 172073 50139 0
g2_msm_ct from 64 52489 52332 0
g2_msm from 1 47236 52750 0
g2_msm from 3 0 0 138540
g2_msm from 4 191681 33880 0
g2_msm from 7 0 44898 51178
g2_msm from 8 311166 21345 0
g2_msm from 14 0 9536 135822
g2_msm from 24 370118 0 108341
g2_msm from 32 59657 4085 137148
g2_encode 4767
g2_encode_each 3287
g2_decode 96624
g2_decode_each 38506
hash_to_g2 153960
hash_to_g2_each 73450
gt_mul 2113
gt_pow 118546
gt_pow_fixed 82904
gt_pow_tables from 2 0 84166 0
gt_pow_tables from 4 0 104882 0
gt_pow_tables from 6 0 129757 0
gt_pow_tables from 8 0 190503 0
gt_pow_tables from 12 612775 140354 0
gt_table 2110077
gt_pow_each 121845
gt_msm_ct from 1 35560 85555 0
gt_msm_ct from 4 4781 93496 0
gt_msm_ct from 14 0 93050 0
gt_msm_ct from 16 252838 84435 0
gt_msm_ct from 24 0 96652 0
gt_msm_ct from 64 544512 89403 0
gt_msm from 1 36249 69011 0
gt_msm from 3 59244 61434 0
gt_msm from 5 0 75193 0
gt_msm from 6 0 77281 0
gt_msm from 8 0 0 243461
gt_msm from 10 563776 0 102280
gt_msm from 12 0 74581 0
gt_msm from 16 0 0 300013
gt_msm from 24 582920 58107 0
gt_msm from 64 0 67870 0
gt_msm from 128 569105 0 447204
gt_encode 1572
gt_encode_each 7265
gt_decode 44156
gt_decode_each 37295
gt_encode_t2 10545
gt_decode_t2 57286
gt_encode_t6 9685
gt_decode_t6 61732
pairing 291625
pairing_prepared 241220
pairing_each 237097
pairing_product from 2 162897 125508 0
pairing_product from 4 0 166301 0
pairing_product from 12 1461057 42133 0
pairing_product from 16 430382 106550 0
pairing_product_prepared from 2 166492 72458 0
pairing_product_prepared from 8 0 95269 0
pairing_product_prepared from 16 296702 78015 0
g2_prepare 185226
final_exp 105797
hash_to_scalar 1892
scalar_inverse 4096
scalar_add 7
scalar_mul 58
fft from 2 309 76 0

curve bn462 portable
g1_add 2774
g1_mul 624962
g1_mul_fixed 153318
g1_mul_tables from 2 0 154019 0
g1_mul_tables from 4 0 239565 0
g1_mul_tables from 6 601968 173669 0
g1_mul_tables from 8 0 248915 0
g1_mul_tables from 12 0 278263 0
g1_table 20136052
g1_mul_each 878010
g1_msm_ct from 1 332832 282023 0
g1_msm_ct from 3 0 392405 0
g1_msm_ct from 4 0 473707 0
g1_msm_ct from 5 0 350811 0
g1_msm_ct from 6 0 421256 0
g1_msm_ct from 7 0 478529 0
g1_msm_ct from 8 1132925 249342 0
g1_msm_ct from 12 0 341428 0
g1_msm_ct from 14 0 415627 0
g1_msm_ct from 16 1238029 249563 0
g1_msm_ct from 32 467117 276652 0
g1_msm_ct from 64 0 283950 0
g1_msm_ct from 128 0 299813 0
g1_msm from 1 329394 204440 0
g1_msm from 5 0 275794 0
g1_msm from 6 680952 162965 0
g1_msm from 8 0 0 790831
g1_msm from 10 0 0 1021083
g1_msm from 12 0 0 906124
g1_msm from 14 499133 0 589103
g1_msm from 16 0 152595 92891
g1_msm from 24 3031622 0 214917
g1_msm from 32 3729 0 692226
g1_msm from 64 0 0 692577
g1_msm from 128 6768117 0 595861
g1_encode 4507
g1_encode_each 2220
g1_decode 84146
g1_decode_each 129263
hash_to_g1 279507
hash_to_g1_each 335177
g2_add 8252
g2_mul 2329174
g2_mul_fixed 865150
g2_mul_tables from 2 500977 715297 0
g2_mul_tables from 6 0 788082 0
g2_mul_tables from 8 0 865354 0
g2_mul_tables from 12 2672628 691516 0
g2_table 67670189
g2_mul_each 1438384
g2_msm_ct from 1 500906 912305 0
g2_msm_ct from 10 0 965540 0
g2_msm_ct from 12 0 1015489 0
g2_msm_ct from 14 0 1203499 0
g2_msm_ct from 16 1382852 889248 0
g2_msm_ct from 32 0 932706 0
g2_msm_ct from 64 26043166 796656 0
g2_msm from 1 172268 680814 376301
g2_msm from 6 0 0 2329279
g2_msm from 7 1631876 317002 0
g2_msm from 24 3785790 229875 0
g2_msm from 128 0 10237 1732876
g2_encode 6160
g2_encode_each 5550
g2_decode 718121
g2_decode_each 723816
hash_to_g2 950687
hash_to_g2_each 974811
gt_mul 10736
gt_pow 1903999
gt_pow_fixed 1003717
gt_pow_tables from 2 0 1071866 0
gt_pow_tables from 6 0 1100443 0
gt_pow_tables from 8 513807 1053356 0
gt_table 55251036
gt_pow_each 1896828
gt_msm_ct from 1 522713 1360712 0
gt_msm_ct from 6 0 1454242 0
gt_msm_ct from 7 0 1637229 0
gt_msm_ct from 8 0 2041649 0
gt_msm_ct from 10 1250370 2029568 0
gt_msm_ct from 12 0 2133765 0
gt_msm_ct from 14 4447476 1914229 0
gt_msm_ct from 24 25639782 1043051 0
gt_msm_ct from 64 0 1438689 0
gt_msm_ct from 128 0 1607653 0
gt_msm from 1 0 617096 2012416
gt_msm from 2 178224 0 2849251
gt_msm from 3 0 0 2968067
gt_msm from 4 0 0 4261184
gt_msm from 5 9246186 0 165588
gt_msm from 6 0 0 4491810
gt_msm from 7 7266074 0 2288407
gt_msm from 8 0 0 5167521
gt_msm from 10 0 539998 4188230
gt_msm from 12 0 0 6186460
gt_msm from 14 0 0 7452785
gt_msm from 16 5719860 1265473 0
gt_msm from 32 0 1269541 966830
gt_msm from 64 55878792 0 3354307
gt_msm from 128 0 20449 6271709
gt_encode 2073
gt_encode_each 7601
gt_decode 679404
gt_decode_each 1006373
gt_encode_t2 22022
gt_decode_t2 1125659
gt_encode_t6 20491
gt_decode_t6 1135954
pairing 4165873
pairing_prepared 3334884
pairing_each 5880684
pairing_product from 2 5478122 1441810 0
pairing_product from 3 2263822 2489734 0
pairing_product from 16 0 2652223 0
pairing_product_prepared from 2 3454542 1549216 0
pairing_product_prepared from 8 2324571 1697113 0
g2_prepare 3805526
final_exp 2093763
hash_to_scalar 2674
scalar_inverse 4476
scalar_add 70
scalar_mul 306
fft from 2 360 201 0
