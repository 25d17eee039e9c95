pairex profile 1
# Nanoseconds. From a length on, n items take a + b n + c n / log2(n + 1).

curve bls12-381 ifma
g1_add 590
g1_mul 43224
g1_mul_fixed 11597
g1_mul_tables from 2 0 11594 0
g1_mul_tables from 8 0 11870 0
g1_table 416076
g1_mul_each 24586
g1_msm_ct from 1 27620 18898 0
g1_msm_ct from 14 285891 566 0
g1_msm_ct from 16 94478 12415 0
g1_msm from 1 27744 14359 0
g1_msm from 6 0 0 54051
g1_msm from 7 44455 0 55125
g1_msm from 12 171379 0 15557
g1_msm from 14 100099 3801 21261
g1_msm from 128 114991 0 46968
g1_encode 3315
g1_encode_each 866
g1_decode 52928
g1_decode_each 20055
hash_to_g1 108030
hash_to_g1_each 32639
g2_add 1672
g2_mul 59207
g2_mul_fixed 26729
g2_mul_tables from 2 0 27170 0
g2_mul_tables from 8 0 27745 0
g2_mul_tables from 12 0 27890 0
g2_mul_tables from 16 0 29400 0
g2_table 1005109
g2_mul_each 44627
g2_msm_ct from 1 21418 40954 0
g2_msm_ct from 14 532416 4281 0
g2_msm_ct from 16 86506 31797 0
g2_msm from 1 20758 36180 0
g2_msm from 3 0 0 86495
g2_msm from 4 40940 0 85026
g2_msm from 14 3128 0 94031
g2_msm from 128 0 3874 65625
g2_encode 3746
g2_encode_each 1529
g2_decode 68852
g2_decode_each 29353
hash_to_g2 198684
hash_to_g2_each 79901
gt_mul 2513
gt_pow 82092
gt_pow_fixed 49673
gt_pow_tables from 2 0 51635 0
gt_pow_tables from 6 0 52419 0
gt_pow_tables from 8 0 57884 0
gt_pow_tables from 12 0 74484 0
gt_pow_tables from 16 0 99005 0
gt_table 1427524
gt_pow_each 70307
gt_msm_ct from 1 17371 64490 0
gt_msm_ct from 24 0 66584 0
gt_msm from 1 14932 54315 2409
gt_msm from 24 305000 41511 0
gt_msm from 64 219348 0 259665
gt_msm from 128 0 0 271680
gt_msm from 512 0 0 385683
gt_encode 1211
gt_encode_each 1215
gt_decode 31216
gt_decode_each 24514
gt_encode_t2 5798
gt_decode_t2 41282
gt_encode_t6 5808
gt_decode_t6 44656
pairing 243220
pairing_prepared 216370
pairing_each 187554
pairing_product from 2 168202 70722 0
pairing_product from 16 96713 75378 0
pairing_product_prepared from 2 175239 41214 0
pairing_product_prepared from 8 126009 47840 0
pairing_product_prepared from 16 58998 51382 0
g2_prepare 109072
final_exp 137945
hash_to_scalar 1191
scalar_inverse 1993

curve alt-bn128 ifma
g1_add 370
g1_mul 32518
g1_mul_fixed 7591
g1_mul_tables from 2 0 7615 0
g1_mul_tables from 12 0 7829 0
g1_table 254077
g1_mul_each 14836
g1_msm_ct from 1 21931 12043 0
g1_msm_ct from 14 0 13574 0
g1_msm_ct from 16 56828 7404 0
g1_msm_ct from 32 0 9285 0
g1_msm_ct from 64 159206 6912 0
g1_msm from 1 975 3674 25222
g1_msm from 6 0 0 36072
g1_msm from 7 73358 2929 12625
g1_encode 2053
g1_encode_each 554
g1_decode 8853
g1_decode_each 2668
hash_to_g1 59859
hash_to_g1_each 16806
g2_add 1231
g2_mul 47691
g2_mul_fixed 17456
g2_mul_tables from 2 0 17423 0
g2_mul_tables from 4 0 17783 0
g2_mul_tables from 6 0 18047 0
g2_mul_tables from 12 0 18056 0
g2_mul_tables from 16 0 19588 0
g2_table 700417
g2_mul_each 29968
g2_msm_ct from 1 16664 23954 0
g2_msm_ct from 16 0 24991 0
g2_msm_ct from 24 251153 19618 0
g2_msm_ct from 32 67988 25333 0
g2_msm from 1 15222 22643 0
g2_msm from 3 0 0 55536
g2_msm from 4 0 0 69884
g2_msm from 5 0 0 85197
g2_msm from 6 91874 9564 0
g2_msm from 14 0 0 63159
g2_msm from 16 103244 0 52235
g2_msm from 24 258248 0 22243
g2_msm from 32 2328 0 62586
g2_msm from 64 0 0 62805
g2_msm from 128 0 3059 58812
g2_encode 2273
g2_encode_each 973
g2_decode 41471
g2_decode_each 20679
hash_to_g2 111846
hash_to_g2_each 46122
gt_mul 1712
gt_pow 52298
gt_pow_fixed 30885
gt_pow_tables from 2 0 32966 0
gt_pow_tables from 6 0 33430 0
gt_pow_tables from 8 256058 23540 0
gt_pow_tables from 12 0 44878 0
gt_pow_tables from 16 0 64466 0
gt_table 868936
gt_pow_each 57336
gt_msm_ct from 1 12869 39687 0
gt_msm_ct from 6 0 42049 0
gt_msm_ct from 7 0 51845 0
gt_msm_ct from 8 8454 41008 0
gt_msm_ct from 24 0 41019 0
gt_msm_ct from 32 433843 36898 0
gt_msm_ct from 64 0 43736 0
gt_msm from 1 0 27830 22415
gt_msm from 3 0 34416 8802
gt_msm from 8 0 38242 0
gt_msm from 10 0 39385 0
gt_msm from 16 71751 14798 84448
gt_msm from 128 0 0 191723
gt_msm from 512 0 0 256485
gt_encode 851
gt_encode_each 863
gt_decode 27891
gt_decode_each 25146
gt_encode_t2 3686
gt_decode_t2 34571
gt_encode_t6 3765
gt_decode_t6 36945
pairing 158916
pairing_prepared 134479
pairing_each 144908
pairing_product from 2 96675 57324 0
pairing_product from 12 93432 59039 0
pairing_product_prepared from 2 96065 33555 0
pairing_product_prepared from 16 23204 38159 0
g2_prepare 79718
final_exp 80650
hash_to_scalar 1211
scalar_inverse 1942

curve bls12-377 ifma
g1_add 570
g1_mul 41841
g1_mul_fixed 11316
g1_mul_tables from 2 0 11503 0
g1_mul_tables from 12 0 11799 0
g1_table 413552
g1_mul_each 24652
g1_msm_ct from 1 27910 18332 0
g1_msm_ct from 4 0 25476 0
g1_msm_ct from 5 25412 20288 0
g1_msm_ct from 7 115073 7711 0
g1_msm_ct from 8 21885 19520 0
g1_msm_ct from 12 24363 19094 0
g1_msm_ct from 14 230401 4377 0
g1_msm_ct from 16 75850 13919 0
g1_msm_ct from 32 165214 11306 0
g1_msm_ct from 64 0 13888 0
g1_msm_ct from 128 0 14812 0
g1_msm from 1 7868 9779 21717
g1_msm from 6 0 0 53475
g1_msm from 7 66743 0 46205
g1_encode 3335
g1_encode_each 868
g1_decode 97445
g1_decode_each 34914
hash_to_g1 230892
hash_to_g1_each 70022
g2_add 1922
g2_mul 58787
g2_mul_fixed 28342
g2_mul_tables from 2 0 28636 0
g2_mul_tables from 6 0 29224 0
g2_mul_tables from 8 0 29323 0
g2_mul_tables from 12 0 30737 0
g2_mul_tables from 16 0 32067 0
g2_table 1124275
g2_mul_each 52540
g2_msm_ct from 1 23371 39327 0
g2_msm_ct from 6 0 43450 0
g2_msm_ct from 8 31130 38755 0
g2_msm_ct from 12 0 41398 0
g2_msm_ct from 14 0 43627 0
g2_msm_ct from 16 182292 34392 0
g2_msm_ct from 64 0 37739 0
g2_msm from 1 24181 34353 0
g2_msm from 3 0 0 84833
g2_msm from 4 101761 22564 0
g2_msm from 10 183344 14269 0
g2_msm from 24 0 19115 14198
g2_msm from 32 64953 0 100383
g2_msm from 64 198571 0 87809
g2_msm from 128 0 11357 19061
g2_encode 3756
g2_encode_each 1577
g2_decode 179225
g2_decode_each 67841
hash_to_g2 452340
hash_to_g2_each 173461
gt_mul 2894
gt_pow 82733
gt_pow_fixed 49864
gt_pow_tables from 2 0 51605 0
gt_pow_tables from 4 0 52469 0
gt_pow_tables from 6 0 53269 0
gt_pow_tables from 8 0 55674 0
gt_pow_tables from 12 0 79380 0
gt_pow_tables from 16 0 95506 0
gt_table 1405011
gt_pow_each 76087
gt_msm_ct from 1 17930 64557 0
gt_msm_ct from 8 0 66796 0
gt_msm_ct from 10 77647 63241 0
gt_msm_ct from 24 0 66071 0
gt_msm_ct from 32 241717 67137 0
gt_msm from 1 0 40908 34163
gt_msm from 2 0 57704 8543
gt_msm from 5 0 59808 0
gt_msm from 7 0 61012 0
gt_msm from 8 0 0 195827
gt_msm from 10 189105 46717 0
gt_msm from 16 0 60366 0
gt_msm from 24 147082 0 256608
gt_msm from 32 0 47751 38921
gt_msm from 64 0 20668 202325
gt_encode 1241
gt_encode_each 1262
gt_decode 35653
gt_decode_each 31360
gt_encode_t2 6560
gt_decode_t2 49974
gt_encode_t6 6770
gt_decode_t6 58967
pairing 264301
pairing_prepared 234297
pairing_each 217768
pairing_product from 2 191819 76766 0
pairing_product from 16 94640 82851 0
pairing_product_prepared from 2 183990 46929 0
pairing_product_prepared from 16 95652 52515 0
g2_prepare 111965
final_exp 156442
hash_to_scalar 1201
scalar_inverse 1913

curve bls12-635 ifma
g1_add 1191
g1_mul 157994
g1_mul_fixed 35222
g1_mul_tables from 2 0 35892 0
g1_mul_tables from 8 0 36893 0
g1_mul_tables from 12 0 37386 0
g1_mul_tables from 16 0 39491 0
g1_table 1546129
g1_mul_each 90020
g1_msm_ct from 1 104094 64950 0
g1_msm_ct from 14 748404 19148 0
g1_msm_ct from 16 374248 42554 0
g1_msm from 1 96874 42490 12725
g1_msm from 6 0 0 177529
g1_msm from 7 351471 28619 0
g1_msm from 16 331475 0 122922
g1_msm from 24 0 33899 29640
g1_msm from 32 510399 5962 89156
g1_encode 6530
g1_encode_each 1663
g1_decode 180577
g1_decode_each 72380
hash_to_g1 477076
hash_to_g1_each 157177
g2_add 3354
g2_mul 225925
g2_mul_fixed 87580
g2_mul_tables from 2 0 89494 0
g2_mul_tables from 6 0 90242 0
g2_mul_tables from 8 0 96657 0
g2_mul_tables from 12 0 104053 0
g2_mul_tables from 16 0 121334 0
g2_table 3817503
g2_mul_each 169130
g2_msm_ct from 1 82812 146691 0
g2_msm_ct from 14 1698636 32132 0
g2_msm_ct from 16 389622 113460 0
g2_msm from 1 8021 93561 112315
g2_msm from 3 0 154369 0
g2_msm from 4 96377 0 305267
g2_msm from 8 0 37940 220241
g2_msm from 10 640831 36841 0
g2_msm from 14 90401 5225 282383
g2_msm from 128 0 94 322030
g2_encode 7431
g2_encode_each 3016
g2_decode 233105
g2_decode_each 109144
hash_to_g2 778863
hash_to_g2_each 316045
gt_mul 5137
gt_pow 302057
gt_pow_fixed 186937
gt_pow_tables from 2 0 187994 0
gt_pow_tables from 4 0 211961 0
gt_pow_tables from 6 0 265001 0
gt_pow_tables from 12 351811 240761 0
gt_table 5557350
gt_pow_each 256608
gt_msm_ct from 1 65566 232247 0
gt_msm from 1 81342 187090 0
gt_msm from 7 0 0 597804
gt_msm from 8 196711 184684 0
gt_msm from 16 0 0 812009
gt_msm from 24 1174133 151208 49418
gt_msm from 64 731917 42171 747690
gt_encode 2053
gt_encode_each 2050
gt_decode 97344
gt_decode_each 74454
gt_encode_t2 11617
gt_decode_t2 117844
gt_encode_t6 11597
gt_decode_t6 124865
pairing 807996
pairing_prepared 713927
pairing_each 589414
pairing_product from 2 517396 265962 0
pairing_product from 16 305462 279518 0
pairing_product_prepared from 2 527437 171336 0
pairing_product_prepared from 8 320909 199424 0
pairing_product_prepared from 16 437108 189471 0
g2_prepare 404859
final_exp 404589
hash_to_scalar 1602
scalar_inverse 3635

curve bls24-629 ifma
g1_add 1221
g1_mul 189491
g1_mul_fixed 41241
g1_mul_tables from 2 0 41892 0
g1_mul_tables from 4 0 43041 0
g1_mul_tables from 8 0 43001 0
g1_mul_tables from 12 0 48494 0
g1_mul_tables from 16 0 51921 0
g1_table 1908176
g1_mul_each 112473
g1_msm_ct from 1 119853 78161 0
g1_msm_ct from 14 485251 51024 0
g1_msm from 1 123256 54515 0
g1_msm from 6 0 0 210648
g1_msm from 7 599396 0 30354
g1_msm from 8 28099 0 256725
g1_msm from 10 421660 33675 0
g1_msm from 16 0 2160 241404
g1_msm from 24 670816 0 121638
g1_msm from 32 190644 0 197331
g1_msm from 64 1112854 17938 2523
g1_encode 6579
g1_encode_each 1667
g1_decode 202780
g1_decode_each 87217
hash_to_g1 451609
hash_to_g1_each 154717
g2_add 9865
g2_mul 861796
g2_mul_fixed 297000
g2_mul_tables from 2 0 301211 0
g2_mul_tables from 4 54061 368341 0
g2_table 13925992
g2_mul_each 511866
g2_msm_ct from 1 248389 607580 0
g2_msm_ct from 4 115501 637368 0
g2_msm_ct from 14 0 645107 0
g2_msm_ct from 16 0 451417 0
g2_msm from 1 0 158207 615429
g2_msm from 2 611446 237002 0
g2_msm from 4 0 169701 520302
g2_msm from 5 0 0 958973
g2_msm from 6 0 101547 562234
g2_msm from 12 1340470 137164 0
g2_msm from 128 0 38580 764099
g2_encode 9854
g2_encode_each 6458
g2_decode 606618
g2_decode_each 232287
hash_to_g2 2218225
hash_to_g2_each 903637
gt_mul 15033
gt_pow 1032900
gt_pow_fixed 899412
gt_pow_tables from 2 22997 1121603 0
gt_pow_tables from 6 0 1135822 0
gt_pow_tables from 8 312233 1160018 0
gt_table 20811378
gt_pow_each 806547
gt_msm_ct from 1 70324 960330 0
gt_msm from 1 0 0 926643
gt_msm from 2 0 441292 837263
gt_msm from 3 0 856369 41347
gt_msm from 10 1795358 670813 0
gt_msm from 16 3787316 549043 0
gt_msm from 32 0 265219 2090091
gt_msm from 128 0 568560 0
gt_encode 4026
gt_encode_each 4111
gt_decode 192585
gt_decode_each 165284
gt_encode_t2 22854
gt_decode_t2 246005
gt_encode_t6 23044
gt_decode_t6 254467
pairing 2289680
pairing_prepared 2283381
pairing_each 1588686
pairing_product from 2 2349531 313904 0
pairing_product from 3 631071 886724 0
pairing_product from 4 2765245 353181 0
pairing_product from 8 331701 657374 0
pairing_product from 12 1503262 553074 0
pairing_product_prepared from 2 1788297 401060 0
g2_prepare 715330
final_exp 1586680
hash_to_scalar 1703
scalar_inverse 4547

curve bn254 ifma
g1_add 410
g1_mul 32688
g1_mul_fixed 8693
g1_mul_tables from 2 0 8726 0
g1_mul_tables from 8 0 8966 0
g1_table 282058
g1_mul_each 16993
g1_msm_ct from 1 19356 13930 0
g1_msm_ct from 14 0 15497 0
g1_msm_ct from 16 65511 8867 0
g1_msm from 1 18600 11254 0
g1_msm from 6 0 0 40050
g1_msm from 7 49582 0 38550
g1_msm from 128 89047 0 36585
g1_encode 2343
g1_encode_each 681
g1_decode 8993
g1_decode_each 2596
hash_to_g1 59829
hash_to_g1_each 16452
g2_add 1132
g2_mul 44626
g2_mul_fixed 20501
g2_mul_tables from 2 0 20551 0
g2_mul_tables from 6 0 20911 0
g2_mul_tables from 8 0 21432 0
g2_table 738714
g2_mul_each 35275
g2_msm_ct from 1 16494 29765 0
g2_msm_ct from 14 114120 22324 0
g2_msm_ct from 32 58533 24188 0
g2_msm from 1 10920 28748 0
g2_msm from 3 0 0 64896
g2_msm from 4 19577 0 73203
g2_msm from 8 110343 11637 0
g2_msm from 64 352692 7868 0
g2_encode 2724
g2_encode_each 1186
g2_decode 38317
g2_decode_each 18780
hash_to_g2 105016
hash_to_g2_each 38305
gt_mul 1853
gt_pow 65327
gt_pow_fixed 38998
gt_pow_tables from 2 0 41433 0
gt_pow_tables from 8 0 41709 0
gt_pow_tables from 12 0 53096 0
gt_pow_tables from 16 0 57372 0
gt_table 1091015
gt_pow_each 56621
gt_msm_ct from 1 12192 53119 0
gt_msm from 1 0 39099 20898
gt_msm from 4 0 27470 46730
gt_msm from 5 0 0 117739
gt_msm from 6 0 46892 0
gt_msm from 16 0 22583 101587
gt_msm from 24 186177 0 170436
gt_msm from 32 0 19578 101024
gt_msm from 64 310385 15135 98577
gt_encode 1062
gt_encode_each 1135
gt_decode 24657
gt_decode_each 19295
gt_encode_t2 4066
gt_decode_t2 32378
gt_encode_t6 4176
gt_decode_t6 35382
pairing 145947
pairing_prepared 126156
pairing_each 112674
pairing_product from 2 94554 52379 0
pairing_product from 8 45746 58651 0
pairing_product_prepared from 2 92862 32983 0
pairing_product_prepared from 8 24395 41454 0
pairing_product_prepared from 12 79441 36534 0
g2_prepare 84445
final_exp 64716
hash_to_scalar 1542
scalar_inverse 2263

curve bn256-dsd ifma
g1_add 390
g1_mul 34271
g1_mul_fixed 8663
g1_mul_tables from 2 0 8644 0
g1_mul_tables from 6 0 8822 0
g1_mul_tables from 8 0 9122 0
g1_mul_tables from 12 0 9306 0
g1_mul_tables from 16 0 9704 0
g1_table 301487
g1_mul_each 18120
g1_msm_ct from 1 20775 14419 0
g1_msm_ct from 12 1474 16279 0
g1_msm_ct from 14 0 16384 0
g1_msm_ct from 16 74626 9333 0
g1_msm_ct from 32 0 11723 0
g1_msm_ct from 64 176061 9139 0
g1_msm from 1 20453 10896 0
g1_msm from 4 0 10035 14495
g1_msm from 6 0 0 42262
g1_msm from 7 48516 0 42753
g1_msm from 24 0 3513 35179
g1_msm from 32 132429 6286 0
g1_msm from 128 109985 0 45740
g1_encode 2323
g1_encode_each 691
g1_decode 8953
g1_decode_each 2691
hash_to_g1 58146
hash_to_g1_each 17881
g2_add 1182
g2_mul 49924
g2_mul_fixed 22003
g2_mul_tables from 2 0 22135 0
g2_mul_tables from 6 0 22676 0
g2_mul_tables from 8 0 23407 0
g2_mul_tables from 12 0 23734 0
g2_mul_tables from 16 0 26917 0
g2_table 850320
g2_mul_each 40523
g2_msm_ct from 1 19787 31967 0
g2_msm_ct from 8 84153 24526 0
g2_msm_ct from 10 0 32942 0
g2_msm_ct from 12 124613 23945 0
g2_msm_ct from 16 0 32225 0
g2_msm_ct from 24 189320 24893 0
g2_msm_ct from 32 0 30809 0
g2_msm_ct from 64 115731 30998 0
g2_msm from 1 0 22800 23991
g2_msm from 3 0 0 69336
g2_msm from 4 19966 0 79760
g2_msm from 12 0 1477 78163
g2_msm from 32 12760 0 82974
g2_msm from 64 0 14161 0
g2_msm from 128 222676 0 88446
g2_encode 2594
g2_encode_each 1207
g2_decode 43514
g2_decode_each 22175
hash_to_g2 106918
hash_to_g2_each 41121
gt_mul 1742
gt_pow 54751
gt_pow_fixed 33639
gt_pow_tables from 2 0 34992 0
gt_pow_tables from 4 0 39008 0
gt_pow_tables from 6 0 48006 0
gt_pow_tables from 8 0 74996 0
gt_pow_tables from 12 0 78384 0
gt_pow_tables from 16 0 107189 0
gt_table 1083264
gt_pow_each 57303
gt_msm_ct from 1 13297 41658 0
gt_msm_ct from 4 0 45535 0
gt_msm_ct from 5 59190 35956 0
gt_msm_ct from 7 0 44087 0
gt_msm_ct from 8 0 48309 0
gt_msm_ct from 14 0 48922 0
gt_msm_ct from 16 183274 44730 0
gt_msm_ct from 24 0 52366 0
gt_msm_ct from 32 550045 48317 0
gt_msm_ct from 64 1164052 38723 0
gt_msm from 1 12938 34854 0
gt_msm from 8 0 30293 21985
gt_msm from 12 0 36645 0
gt_msm from 16 75099 31939 0
gt_msm from 32 0 0 173091
gt_msm from 64 286541 14440 113504
gt_encode 841
gt_encode_each 840
gt_decode 23194
gt_decode_each 20273
gt_encode_t2 3765
gt_decode_t2 29734
gt_encode_t6 3745
gt_decode_t6 32008
pairing 126508
pairing_prepared 109082
pairing_each 126708
pairing_product from 2 140129 24606 0
pairing_product from 3 0 71449 0
pairing_product from 4 125666 40167 0
pairing_product from 8 0 55975 0
pairing_product from 12 207103 38818 0
pairing_product from 16 54532 48353 0
pairing_product_prepared from 2 76130 28616 0
pairing_product_prepared from 12 0 35402 0
pairing_product_prepared from 16 155601 28475 0
g2_prepare 66669
final_exp 60620
hash_to_scalar 1192
scalar_inverse 2203

curve bn256-nns ifma
g1_add 360
g1_mul 32878
g1_mul_fixed 7761
g1_mul_tables from 2 0 7719 0
g1_mul_tables from 8 0 7941 0
g1_table 253546
g1_mul_each 14647
g1_msm_ct from 1 20796 11972 0
g1_msm_ct from 14 0 13591 0
g1_msm_ct from 16 53661 7710 0
g1_msm from 1 20327 9744 0
g1_msm from 6 0 0 36765
g1_msm from 7 48256 0 31229
g1_msm from 24 0 8616 0
g1_msm from 32 122345 2303 12395
g1_encode 2253
g1_encode_each 555
g1_decode 9083
g1_decode_each 2713
hash_to_g1 57245
hash_to_g1_each 16482
g2_add 1071
g2_mul 39398
g2_mul_fixed 16635
g2_mul_tables from 2 0 16938 0
g2_mul_tables from 8 0 17362 0
g2_table 604355
g2_mul_each 28675
g2_msm_ct from 1 17186 23812 0
g2_msm_ct from 24 236852 14554 0
g2_msm_ct from 32 39765 20647 0
g2_msm from 1 15818 22952 0
g2_msm from 3 0 0 56470
g2_msm from 4 76916 11034 0
g2_msm from 8 0 2401 58942
g2_msm from 10 122675 7005 0
g2_msm from 16 0 9 60384
g2_encode 2453
g2_encode_each 968
g2_decode 41642
g2_decode_each 19772
hash_to_g2 112767
hash_to_g2_each 44781
gt_mul 1653
gt_pow 51797
gt_pow_fixed 31246
gt_pow_tables from 2 0 33401 0
gt_pow_tables from 8 0 33860 0
gt_pow_tables from 12 0 36790 0
gt_pow_tables from 16 0 59703 0
gt_table 877960
gt_pow_each 48331
gt_msm_ct from 1 11408 40181 0
gt_msm_ct from 16 0 40917 0
gt_msm_ct from 24 67286 39732 0
gt_msm_ct from 64 0 40990 0
gt_msm_ct from 128 0 43134 0
gt_msm from 1 0 23168 24002
gt_msm from 2 0 38695 0
gt_msm from 3 14611 33936 0
gt_msm from 10 0 35891 0
gt_msm from 16 0 14389 92799
gt_msm from 128 0 10176 119446
gt_encode 881
gt_encode_each 891
gt_decode 28892
gt_decode_each 24499
gt_encode_t2 3956
gt_decode_t2 35693
gt_encode_t6 3926
gt_decode_t6 37977
pairing 160408
pairing_prepared 137974
pairing_each 139816
pairing_product from 2 99420 57002 0
pairing_product from 16 30655 61228 0
pairing_product_prepared from 2 108071 30955 0
pairing_product_prepared from 8 70089 35963 0
g2_prepare 78156
final_exp 79358
hash_to_scalar 1222
scalar_inverse 2133

curve bn446 ifma
g1_add 821
g1_mul 117724
g1_mul_fixed 26449
g1_mul_tables from 2 0 26761 0
g1_mul_tables from 6 0 27678 0
g1_mul_tables from 12 0 28471 0
g1_table 1110505
g1_mul_each 65387
g1_msm_ct from 1 73644 44853 0
g1_msm_ct from 10 68977 45935 0
g1_msm_ct from 14 258592 31677 0
g1_msm from 1 72555 32330 0
g1_msm from 6 0 0 125478
g1_msm from 7 243121 15376 17924
g1_msm from 64 755755 10253 0
g1_encode 4276
g1_encode_each 1120
g1_decode 26769
g1_decode_each 8532
hash_to_g1 166667
hash_to_g1_each 52441
g2_add 2314
g2_mul 162280
g2_mul_fixed 64315
g2_mul_tables from 2 0 65599 0
g2_mul_tables from 4 0 65975 0
g2_mul_tables from 6 101563 54225 0
g2_mul_tables from 8 0 66920 0
g2_mul_tables from 12 0 75561 0
g2_mul_tables from 16 0 85762 0
g2_table 2847797
g2_mul_each 125257
g2_msm_ct from 1 64682 99205 0
g2_msm_ct from 16 318078 82538 0
g2_msm from 1 63056 88498 0
g2_msm from 4 0 445 241391
g2_msm from 8 294259 38809 0
g2_msm from 16 405530 31618 0
g2_msm from 64 743242 20896 34283
g2_encode 4877
g2_encode_each 2023
g2_decode 154198
g2_decode_each 76564
hash_to_g2 362277
hash_to_g2_each 148727
gt_mul 3295
gt_pow 207417
gt_pow_fixed 129071
gt_pow_tables from 2 0 130749 0
gt_pow_tables from 4 0 165590 0
gt_pow_tables from 6 0 173884 0
gt_pow_tables from 8 155139 195851 0
gt_table 3927335
gt_pow_each 200854
gt_msm_ct from 1 44638 160565 0
gt_msm_ct from 14 0 167758 0
gt_msm_ct from 16 82375 162970 0
gt_msm_ct from 64 64455 166435 0
gt_msm from 1 56789 123063 0
gt_msm from 5 0 0 348467
gt_msm from 6 78239 129150 0
gt_msm from 16 0 0 544620
gt_msm from 24 0 34584 494564
gt_encode 1412
gt_encode_each 1402
gt_decode 72617
gt_decode_each 59666
gt_encode_t2 7611
gt_decode_t2 86178
gt_encode_t6 7602
gt_decode_t6 90985
pairing 448804
pairing_prepared 375145
pairing_each 370827
pairing_product from 2 235164 197347 0
pairing_product_prepared from 2 242551 112684 0
pairing_product_prepared from 8 35048 138966 0
pairing_product_prepared from 16 328998 120784 0
g2_prepare 279173
final_exp 163572
hash_to_scalar 1662
scalar_inverse 4026

curve bn638 ifma
g1_add 1392
g1_mul 276199
g1_mul_fixed 53098
g1_mul_tables from 2 0 54100 0
g1_mul_tables from 4 0 57103 0
g1_mul_tables from 8 0 57891 0
g1_mul_tables from 12 0 67523 0
g1_mul_tables from 16 0 94071 0
g1_table 2585098
g1_mul_each 153431
g1_msm_ct from 1 169135 101693 0
g1_msm_ct from 8 76280 115251 0
g1_msm_ct from 10 455395 77340 0
g1_msm_ct from 12 0 117495 0
g1_msm_ct from 14 736819 67454 0
g1_msm from 1 170210 70491 0
g1_msm from 6 0 0 280276
g1_msm from 7 404082 0 214515
g1_msm from 10 0 7957 324550
g1_msm from 12 351569 0 240427
g1_msm from 128 409024 0 232586
g1_encode 8673
g1_encode_each 1860
g1_decode 68481
g1_decode_each 21525
hash_to_g1 428165
hash_to_g1_each 136505
g2_add 3866
g2_mul 382446
g2_mul_fixed 135490
g2_mul_tables from 2 0 139462 0
g2_mul_tables from 4 0 155929 0
g2_mul_tables from 6 0 158962 0
g2_mul_tables from 8 108463 180445 0
g2_mul_tables from 12 0 189483 0
g2_mul_tables from 16 0 197451 0
g2_table 6285859
g2_mul_each 297682
g2_msm_ct from 1 143962 242640 0
g2_msm_ct from 5 0 273910 0
g2_msm_ct from 7 0 266942 0
g2_msm_ct from 10 0 271087 0
g2_msm_ct from 12 1162629 172665 0
g2_msm_ct from 64 0 194694 0
g2_msm from 1 157402 193501 0
g2_msm from 3 0 228119 42581
g2_msm from 4 173939 0 477664
g2_msm from 10 0 101995 176578
g2_msm from 12 1057002 0 228057
g2_msm from 14 0 19868 449906
g2_msm from 32 1170521 71130 0
g2_msm from 128 12556 0 566356
g2_encode 9975
g2_encode_each 3259
g2_decode 387464
g2_decode_each 186104
hash_to_g2 898060
hash_to_g2_each 356124
gt_mul 5498
gt_pow 496986
gt_pow_fixed 308707
gt_pow_tables from 2 0 367044 0
gt_pow_tables from 4 0 412451 0
gt_pow_tables from 6 52583 437785 0
gt_table 9393300
gt_pow_each 424304
gt_msm_ct from 1 91480 380715 0
gt_msm_ct from 3 97450 387170 0
gt_msm_ct from 12 1308123 282568 0
gt_msm_ct from 14 0 376005 0
gt_msm_ct from 16 323745 375166 0
gt_msm_ct from 32 803937 361936 0
gt_msm from 1 0 256375 151329
gt_msm from 3 0 162556 333509
gt_msm from 4 0 310712 0
gt_msm from 6 0 177583 371504
gt_msm from 8 0 0 932451
gt_msm from 10 0 128940 627434
gt_msm from 12 0 302786 0
gt_msm from 16 0 0 1242096
gt_msm from 24 2298059 242571 0
gt_msm from 128 0 29634 1635501
gt_encode 2093
gt_encode_each 2119
gt_decode 164944
gt_decode_each 133844
gt_encode_t2 14932
gt_decode_t2 191033
gt_encode_t6 14732
gt_decode_t6 200066
pairing 1042183
pairing_prepared 848066
pairing_each 829011
pairing_product from 2 643829 438822 0
pairing_product from 8 0 527183 0
pairing_product from 12 1618616 393981 0
pairing_product from 16 38398 492745 0
pairing_product_prepared from 2 559843 300441 0
pairing_product_prepared from 8 114228 358326 0
pairing_product_prepared from 12 839458 295308 0
g2_prepare 666297
final_exp 368967
hash_to_scalar 1872
scalar_inverse 8152

curve kss18-508 ifma
g1_add 891
g1_mul 109402
g1_mul_fixed 24867
g1_mul_tables from 2 0 24726 0
g1_mul_tables from 4 0 25140 0
g1_mul_tables from 6 0 25771 0
g1_mul_tables from 12 0 26424 0
g1_table 1026991
g1_mul_each 58989
g1_msm_ct from 1 65036 43885 0
g1_msm_ct from 14 510888 11907 0
g1_msm_ct from 16 224148 29416 0
g1_msm from 1 65746 31385 0
g1_msm from 6 0 0 120417
g1_msm from 7 130365 0 104111
g1_msm from 16 213736 8771 45242
g1_msm from 64 216581 3196 78307
g1_encode 4767
g1_encode_each 1226
g1_decode 125866
g1_decode_each 55492
hash_to_g1 304260
hash_to_g1_each 109284
g2_add 4857
g2_mul 341866
g2_mul_fixed 128781
g2_mul_tables from 2 0 132172 0
g2_mul_tables from 4 0 132687 0
g2_mul_tables from 6 21213 143973 0
g2_mul_tables from 8 0 146625 0
g2_mul_tables from 12 0 167380 0
g2_mul_tables from 16 0 182855 0
g2_table 5971633
g2_mul_each 275418
g2_msm_ct from 1 123742 260857 0
g2_msm_ct from 2 0 325230 0
g2_msm_ct from 3 228447 251663 0
g2_msm_ct from 4 0 308775 0
g2_msm_ct from 5 625608 210161 0
g2_msm_ct from 6 0 320467 0
g2_msm_ct from 7 524090 248481 0
g2_msm_ct from 10 0 304356 0
g2_msm_ct from 12 0 311329 0
g2_msm_ct from 14 0 317509 0
g2_msm_ct from 16 0 249514 0
g2_msm_ct from 24 2602764 171951 0
g2_msm_ct from 32 0 254935 0
g2_msm_ct from 64 2941493 210666 0
g2_msm from 1 0 165064 147629
g2_msm from 2 0 72383 294526
g2_msm from 3 0 0 438381
g2_msm from 6 0 0 436118
g2_msm from 7 258099 93373 0
g2_msm from 16 252357 0 394384
g2_msm from 64 0 3074 394440
g2_msm from 128 0 44256 105701
g2_encode 6410
g2_encode_each 3538
g2_decode 367785
g2_decode_each 153348
hash_to_g2 1208861
hash_to_g2_each 543230
gt_mul 7481
gt_pow 411189
gt_pow_fixed 271652
gt_pow_tables from 2 0 300956 0
gt_pow_tables from 4 392921 303474 0
gt_pow_tables from 6 0 368961 0
gt_pow_tables from 8 297342 364926 0
gt_table 8223537
gt_pow_each 408688
gt_msm_ct from 1 74381 418149 0
gt_msm_ct from 4 0 443031 0
gt_msm_ct from 5 658979 316428 0
gt_msm_ct from 6 0 433312 0
gt_msm_ct from 7 0 446293 0
gt_msm_ct from 8 810813 350654 0
gt_msm_ct from 10 0 439817 0
gt_msm from 1 0 206403 167711
gt_msm from 2 0 0 494852
gt_msm from 3 0 206908 261978
gt_msm from 4 0 322584 0
gt_msm from 5 0 0 841498
gt_msm from 6 0 17113 903892
gt_msm from 7 0 324759 0
gt_msm from 10 741782 0 888198
gt_msm from 12 0 303292 0
gt_msm from 14 0 0 1190708
gt_msm from 16 0 22895 1283031
gt_msm from 64 14172 231885 0
gt_encode 2403
gt_encode_each 2417
gt_decode 103954
gt_decode_each 93839
gt_encode_t2 12388
gt_decode_t2 129441
gt_encode_t6 12468
gt_decode_t6 137413
pairing 1035092
pairing_prepared 948615
pairing_each 844748
pairing_product from 2 555617 347470 0
pairing_product from 4 924219 260205 0
pairing_product from 8 368855 329626 0
pairing_product from 12 1150183 262056 0
pairing_product_prepared from 2 874944 161770 0
pairing_product_prepared from 3 649414 237444 0
pairing_product_prepared from 12 1510392 167373 0
pairing_product_prepared from 16 739965 215524 0
g2_prepare 385471
final_exp 638405
hash_to_scalar 1603
scalar_inverse 3184

curve bls12-381 adx
g1_add 610
g1_mul 67780
g1_mul_fixed 21852
g1_mul_tables from 2 0 22068 0
g1_mul_tables from 4 0 22098 0
g1_mul_tables from 6 0 26503 0
g1_mul_tables from 8 9461 28361 0
g1_table 2431050
g1_mul_each 69631
g1_msm_ct from 1 45753 39804 0
g1_msm_ct from 10 66742 38866 0
g1_msm_ct from 32 0 41053 0
g1_msm from 1 43423 31235 0
g1_msm from 12 386038 0 11616
g1_msm from 14 72853 0 99157
g1_msm from 24 0 13586 50114
g1_msm from 32 254663 15393 0
g1_msm from 128 187701 0 112916
g1_encode 3645
g1_encode_each 739
g1_decode 76673
g1_decode_each 80328
hash_to_g1 126488
hash_to_g1_each 135802
g2_add 1792
g2_mul 179025
g2_mul_fixed 65227
g2_mul_tables from 2 0 65818 0
g2_mul_tables from 6 0 67192 0
g2_mul_tables from 8 10507 67119 0
g2_mul_tables from 12 0 67995 0
g2_mul_tables from 16 0 72264 0
g2_table 5828090
g2_mul_each 183862
g2_msm_ct from 1 54688 121678 0
g2_msm_ct from 7 0 127283 0
g2_msm_ct from 8 478229 83118 0
g2_msm_ct from 10 0 132333 0
g2_msm_ct from 14 147947 120808 0
g2_msm_ct from 32 0 126507 0
g2_msm_ct from 64 2052761 106001 0
g2_msm from 1 0 140724 21396
g2_msm from 2 0 87938 105060
g2_msm from 3 0 141937 0
g2_msm from 4 0 85366 134913
g2_msm from 5 0 140015 0
g2_msm from 6 0 0 400491
g2_msm from 7 0 0 270933
g2_msm from 8 218302 43448 0
g2_msm from 12 346800 32696 0
g2_msm from 16 150852 45242 0
g2_msm from 32 97053 0 239397
g2_msm from 128 0 0 243127
g2_msm from 512 0 0 357011
g2_encode 4106
g2_encode_each 1702
g2_decode 121640
g2_decode_each 134134
hash_to_g2 352081
hash_to_g2_each 376926
gt_mul 2794
gt_pow 286414
gt_pow_fixed 143412
gt_pow_tables from 2 0 139472 0
gt_pow_tables from 4 0 172572 0
gt_pow_tables from 6 0 175221 0
gt_pow_tables from 8 271783 155495 0
gt_pow_tables from 12 0 178144 0
gt_pow_tables from 16 0 187715 0
gt_table 8558823
gt_pow_each 299563
gt_msm_ct from 1 71107 212759 0
gt_msm_ct from 6 0 226868 0
gt_msm_ct from 7 490869 157611 0
gt_msm_ct from 14 1544217 85757 0
gt_msm_ct from 16 0 182271 0
gt_msm_ct from 24 2727642 88620 0
gt_msm_ct from 32 0 174275 0
gt_msm_ct from 64 0 174695 0
gt_msm_ct from 128 0 218777 0
gt_msm from 1 0 160231 63931
gt_msm from 2 0 0 317891
gt_msm from 3 0 201673 32288
gt_msm from 6 0 0 595100
gt_msm from 7 726965 0 364119
gt_msm from 8 0 145344 191441
gt_msm from 10 0 0 694250
gt_msm from 12 0 133750 298733
gt_msm from 16 2222008 0 276006
gt_msm from 24 0 0 705952
gt_msm from 32 0 80564 427484
gt_msm from 64 3611779 0 572803
gt_msm from 128 0 48889 427865
gt_encode 1221
gt_encode_each 1248
gt_decode 86769
gt_decode_each 89774
gt_encode_t2 5989
gt_decode_t2 97545
gt_encode_t6 5949
gt_decode_t6 100398
pairing 651205
pairing_prepared 578376
pairing_each 658488
pairing_product from 2 444120 203043 0
pairing_product from 8 444310 207840 0
pairing_product_prepared from 2 418549 136056 0
pairing_product_prepared from 12 257014 149806 0
g2_prepare 293965
final_exp 349668
hash_to_scalar 1201
scalar_inverse 2114

curve alt-bn128 adx
g1_add 370
g1_mul 48172
g1_mul_fixed 12990
g1_mul_tables from 2 0 13484 0
g1_mul_tables from 8 4040 12828 0
g1_table 1086690
g1_mul_each 48316
g1_msm_ct from 1 25578 23064 0
g1_msm_ct from 2 0 36294 0
g1_msm_ct from 3 0 37061 0
g1_msm_ct from 4 36302 27997 0
g1_msm_ct from 6 93208 18898 0
g1_msm_ct from 7 0 32213 0
g1_msm_ct from 8 34894 22453 0
g1_msm_ct from 10 0 25942 0
g1_msm_ct from 12 0 28324 0
g1_msm_ct from 14 125327 22353 0
g1_msm_ct from 16 0 30186 0
g1_msm_ct from 24 581954 8323 0
g1_msm_ct from 32 82119 23840 0
g1_msm from 1 25305 17542 0
g1_msm from 8 0 15784 16495
g1_msm from 12 123011 9562 0
g1_msm from 24 0 2004 59320
g1_msm from 32 0 13787 0
g1_msm from 64 432776 6952 0
g1_encode 2174
g1_encode_each 451
g1_decode 8973
g1_decode_each 9028
hash_to_g1 58236
hash_to_g1_each 59613
g2_add 1191
g2_mul 118635
g2_mul_fixed 43234
g2_mul_tables from 2 0 43616 0
g2_table 3676294
g2_mul_each 121050
g2_msm_ct from 1 37527 78824 0
g2_msm_ct from 32 0 81718 0
g2_msm from 1 0 61668 49528
g2_msm from 6 0 0 220320
g2_msm from 7 150486 24784 0
g2_msm from 32 0 9183 100343
g2_msm from 64 506349 17870 0
g2_encode 2363
g2_encode_each 873
g2_decode 79468
g2_decode_each 81831
hash_to_g2 176632
hash_to_g2_each 225163
gt_mul 1833
gt_pow 180728
gt_pow_fixed 77846
gt_pow_tables from 2 0 78837 0
gt_pow_tables from 4 12195 81365 0
gt_pow_tables from 8 0 83411 0
gt_pow_tables from 12 104413 80780 0
gt_table 5096847
gt_pow_each 193993
gt_msm_ct from 1 60156 128320 0
gt_msm_ct from 10 0 134744 0
gt_msm_ct from 12 501714 96058 0
gt_msm_ct from 16 0 126595 0
gt_msm_ct from 24 0 132341 0
gt_msm_ct from 64 0 132175 0
gt_msm_ct from 128 0 146338 0
gt_msm from 1 0 82380 102234
gt_msm from 2 0 118576 45442
gt_msm from 4 0 0 319367
gt_msm from 5 463941 0 141010
gt_msm from 6 96363 111289 0
gt_msm from 12 0 0 443176
gt_msm from 14 0 0 527975
gt_msm from 16 220049 0 524047
gt_msm from 24 1378188 0 299954
gt_msm from 32 0 11214 465256
gt_msm from 128 375148 0 518374
gt_encode 871
gt_encode_each 868
gt_decode 89463
gt_decode_each 90242
gt_encode_t2 3766
gt_decode_t2 96793
gt_encode_t6 3786
gt_decode_t6 99638
pairing 528213
pairing_prepared 446472
pairing_each 545229
pairing_product from 2 326754 197937 0
pairing_product_prepared from 2 659297 8302 0
pairing_product_prepared from 3 109421 191594 0
pairing_product_prepared from 4 477106 99673 0
pairing_product_prepared from 8 230064 130553 0
pairing_product_prepared from 12 0 152155 0
pairing_product_prepared from 16 604504 116969 0
g2_prepare 272884
final_exp 282398
hash_to_scalar 1502
scalar_inverse 2083

curve bls12-377 adx
g1_add 580
g1_mul 67650
g1_mul_fixed 20561
g1_mul_tables from 2 0 20591 0
g1_mul_tables from 6 0 20908 0
g1_mul_tables from 12 0 20749 0
g1_table 2002515
g1_mul_each 69014
g1_msm_ct from 1 43220 38316 0
g1_msm_ct from 64 0 39157 0
g1_msm_ct from 128 0 43081 0
g1_msm from 1 0 28064 45233
g1_msm from 4 174007 0 8140
g1_msm from 5 0 30588 19030
g1_msm from 6 0 0 104902
g1_msm from 7 0 0 124904
g1_msm from 8 0 35851 0
g1_msm from 10 0 0 124568
g1_msm from 12 0 0 147990
g1_msm from 14 19379 27642 0
g1_msm from 24 276270 16919 0
g1_msm from 64 0 20410 5216
g1_msm from 128 313247 0 131158
g1_encode 3395
g1_encode_each 811
g1_decode 130714
g1_decode_each 146478
hash_to_g1 288677
hash_to_g1_each 293393
g2_add 1993
g2_mul 213305
g2_mul_fixed 73088
g2_mul_tables from 2 0 75817 0
g2_mul_tables from 4 0 88564 0
g2_mul_tables from 6 0 109337 0
g2_mul_tables from 8 0 76948 0
g2_mul_tables from 12 745292 49736 0
g2_table 8343716
g2_mul_each 254421
g2_msm_ct from 1 30524 190456 0
g2_msm_ct from 3 118033 162018 0
g2_msm_ct from 6 938164 25497 0
g2_msm_ct from 7 0 159520 0
g2_msm_ct from 8 501820 128065 0
g2_msm_ct from 10 0 178247 0
g2_msm_ct from 12 0 190427 0
g2_msm_ct from 14 0 144593 0
g2_msm_ct from 24 0 145688 0
g2_msm_ct from 32 416067 166746 0
g2_msm_ct from 64 0 176018 0
g2_msm from 1 0 29337 208155
g2_msm from 2 0 147122 21470
g2_msm from 3 0 0 315714
g2_msm from 4 142477 0 344431
g2_msm from 5 0 106389 143079
g2_msm from 6 0 0 441750
g2_msm from 7 0 0 282933
g2_msm from 8 811237 0 40752
g2_msm from 10 323682 0 209418
g2_msm from 12 0 0 309232
g2_msm from 14 0 0 277890
g2_msm from 16 0 38213 160353
g2_msm from 24 305185 0 278757
g2_msm from 32 0 65440 0
g2_msm from 64 1159203 0 289050
g2_msm from 128 0 34175 112940
g2_encode 4146
g2_encode_each 1624
g2_decode 274817
g2_decode_each 300792
hash_to_g2 638375
hash_to_g2_each 764852
gt_mul 3315
gt_pow 301386
gt_pow_fixed 139386
gt_pow_tables from 2 0 136442 0
gt_pow_tables from 4 263920 124084 0
gt_pow_tables from 6 0 168071 0
gt_pow_tables from 8 0 215008 0
gt_pow_tables from 12 963807 171524 0
gt_table 9833471
gt_pow_each 337564
gt_msm_ct from 1 82684 203741 0
gt_msm_ct from 2 0 245694 0
gt_msm_ct from 3 250651 162761 0
gt_msm_ct from 4 0 225424 0
gt_msm_ct from 5 0 273085 0
gt_msm_ct from 7 0 275338 0
gt_msm_ct from 8 0 231910 0
gt_msm_ct from 10 832507 197778 0
gt_msm_ct from 12 2325049 73399 0
gt_msm_ct from 14 0 239474 0
gt_msm_ct from 16 0 268612 0
gt_msm_ct from 24 3900544 135179 0
gt_msm_ct from 32 0 257071 0
gt_msm_ct from 64 5448248 186379 0
gt_msm from 1 0 143506 111892
gt_msm from 2 0 214942 0
gt_msm from 3 109423 178018 0
gt_msm from 6 0 199897 0
gt_msm from 7 167072 177318 0
gt_msm from 12 0 195952 0
gt_msm from 14 0 0 780583
gt_msm from 16 1516851 0 545806
gt_msm from 24 1561885 113689 21405
gt_encode 1302
gt_encode_each 1351
gt_decode 125345
gt_decode_each 133806
gt_encode_t2 7481
gt_decode_t2 134850
gt_encode_t6 7371
gt_decode_t6 141079
pairing 1013270
pairing_prepared 866953
pairing_each 1028999
pairing_product from 2 882784 251096 0
pairing_product from 4 645646 306421 0
pairing_product from 8 0 387127 0
pairing_product from 12 2072288 257445 0
pairing_product_prepared from 2 564754 154019 0
pairing_product_prepared from 3 97477 309778 0
pairing_product_prepared from 4 435675 225229 0
pairing_product_prepared from 8 906531 166372 0
pairing_product_prepared from 12 0 243045 0
pairing_product_prepared from 16 633106 204627 0
g2_prepare 384399
final_exp 448133
hash_to_scalar 1271
scalar_inverse 1983

curve bls12-635 adx
g1_add 1181
g1_mul 237963
g1_mul_fixed 70945
g1_mul_tables from 2 0 72491 0
g1_mul_tables from 12 0 72553 0
g1_mul_tables from 16 0 76979 0
g1_table 7152672
g1_mul_each 254239
g1_msm_ct from 1 162966 123527 0
g1_msm_ct from 3 0 177136 0
g1_msm_ct from 4 0 211381 0
g1_msm_ct from 5 249188 113678 0
g1_msm_ct from 8 0 145263 0
g1_msm_ct from 14 296651 126710 0
g1_msm_ct from 32 112925 132908 0
g1_msm from 1 145198 96403 0
g1_msm from 5 0 0 327462
g1_msm from 6 0 0 404179
g1_msm from 7 0 20960 303362
g1_msm from 8 0 0 369804
g1_msm from 10 137624 0 373116
g1_msm from 12 0 0 415555
g1_msm from 14 0 0 484360
g1_msm from 16 546393 61753 0
g1_msm from 32 0 64562 73632
g1_msm from 64 0 22047 329671
g1_msm from 128 256772 0 470185
g1_encode 6710
g1_encode_each 1364
g1_decode 239495
g1_decode_each 311680
hash_to_g1 669772
hash_to_g1_each 647286
g2_add 3435
g2_mul 781197
g2_mul_fixed 210702
g2_mul_tables from 2 351661 151624 0
g2_mul_tables from 4 0 239540 0
g2_mul_tables from 6 403460 290590 0
g2_mul_tables from 8 0 345849 0
g2_mul_tables from 12 0 350961 0
g2_mul_tables from 16 0 239726 0
g2_table 19050501
g2_mul_each 578323
g2_msm_ct from 1 186409 379805 0
g2_msm_ct from 3 0 437678 0
g2_msm_ct from 4 123480 426432 0
g2_msm_ct from 5 1000630 251002 0
g2_msm_ct from 6 0 424464 0
g2_msm_ct from 8 1117253 294038 0
g2_msm_ct from 12 0 385322 0
g2_msm_ct from 14 0 450272 0
g2_msm_ct from 16 3840676 269820 0
g2_msm_ct from 24 0 429848 0
g2_msm_ct from 32 3327674 361284 0
g2_msm from 1 0 273344 249821
g2_msm from 3 0 401549 0
g2_msm from 6 0 0 1149630
g2_msm from 7 0 0 922851
g2_msm from 8 0 296968 98375
g2_msm from 10 1531408 170214 0
g2_msm from 16 1125386 0 810805
g2_msm from 24 0 158818 291032
g2_msm from 32 1820456 0 805201
g2_msm from 64 0 0 976505
g2_msm from 128 1159809 0 1246736
g2_encode 8022
g2_encode_each 3336
g2_decode 449606
g2_decode_each 470560
hash_to_g2 1245204
hash_to_g2_each 1298557
gt_mul 5137
gt_pow 869267
gt_pow_fixed 463436
gt_pow_tables from 2 0 567626 0
gt_pow_tables from 4 146594 605741 0
gt_table 32730849
gt_pow_each 1011120
gt_msm_ct from 1 205073 874355 0
gt_msm_ct from 2 1087759 433012 0
gt_msm_ct from 3 715003 561475 0
gt_msm_ct from 5 0 699057 0
gt_msm_ct from 6 0 778107 0
gt_msm_ct from 7 0 824577 0
gt_msm_ct from 8 0 680654 0
gt_msm_ct from 10 0 780921 0
gt_msm_ct from 14 0 801001 0
gt_msm_ct from 16 1746550 703808 0
gt_msm_ct from 32 3810336 643778 0
gt_msm_ct from 64 11964565 516368 0
gt_msm from 1 0 152320 671069
gt_msm from 2 0 0 912491
gt_msm from 3 541860 420109 0
gt_msm from 5 0 0 1377182
gt_msm from 6 0 90410 1331031
gt_msm from 8 0 0 1615587
gt_msm from 10 0 501743 186533
gt_msm from 12 1618441 0 1544123
gt_msm from 14 0 518931 0
gt_msm from 16 0 0 2156413
gt_msm from 24 1192299 358974 840952
gt_msm from 64 1098154 88615 2478009
gt_encode 2063
gt_encode_each 2081
gt_decode 256160
gt_decode_each 289602
gt_encode_t2 11758
gt_decode_t2 279454
gt_encode_t6 11747
gt_decode_t6 282007
pairing 2211776
pairing_prepared 1932752
pairing_each 2216834
pairing_product from 2 1394895 694645 0
pairing_product from 8 147554 848345 0
pairing_product from 16 0 850805 0
pairing_product from 32 0 986776 0
pairing_product_prepared from 2 1742759 516065 0
pairing_product_prepared from 3 0 1096985 0
pairing_product_prepared from 4 1554762 413563 0
pairing_product_prepared from 8 0 610794 0
pairing_product_prepared from 12 1460598 484535 0
g2_prepare 1077856
final_exp 979350
hash_to_scalar 1652
scalar_inverse 3745

curve bls24-629 adx
g1_add 1373
g1_mul 357439
g1_mul_fixed 112627
g1_mul_tables from 2 0 109222 0
g1_mul_tables from 4 0 138366 0
g1_mul_tables from 6 0 138877 0
g1_mul_tables from 8 0 101421 0
g1_mul_tables from 12 0 132550 0
g1_mul_tables from 16 0 154193 0
g1_table 10629260
g1_mul_each 369222
g1_msm_ct from 1 246195 171173 0
g1_msm_ct from 2 439461 74540 0
g1_msm_ct from 3 0 221027 0
g1_msm_ct from 4 580699 116062 0
g1_msm_ct from 5 0 234447 0
g1_msm_ct from 6 0 239262 0
g1_msm_ct from 7 1035644 93899 0
g1_msm_ct from 8 0 227519 0
g1_msm_ct from 14 0 228227 0
g1_msm_ct from 16 617178 152505 0
g1_msm_ct from 32 0 171499 0
g1_msm from 1 96432 86503 127283
g1_msm from 4 0 0 385831
g1_msm from 5 750194 0 82146
g1_msm from 6 262547 110901 0
g1_msm from 10 0 79272 206700
g1_msm from 14 909447 64122 0
g1_msm from 24 0 70318 149327
g1_msm from 32 1344712 39456 91627
g1_encode 6850
g1_encode_each 1387
g1_decode 281087
g1_decode_each 288487
hash_to_g1 491148
hash_to_g1_each 507686
g2_add 10575
g2_mul 2047482
g2_mul_fixed 1041182
g2_mul_tables from 2 0 1100670 0
g2_mul_tables from 4 1180229 892271 0
g2_mul_tables from 6 3679538 475719 0
g2_mul_tables from 8 0 935662 0
g2_mul_tables from 12 1445240 1009583 0
g2_table 85117644
g2_mul_each 1696124
g2_msm_ct from 1 1707818 845633 0
g2_msm_ct from 2 0 1699542 0
g2_msm_ct from 3 0 2051554 0
g2_msm_ct from 5 958048 1895814 0
g2_msm_ct from 10 12059473 795544 0
g2_msm_ct from 12 0 1800500 0
g2_msm_ct from 14 0 1910882 0
g2_msm_ct from 16 12243419 1147278 0
g2_msm_ct from 32 0 1558911 0
g2_msm from 1 0 1251292 535030
g2_msm from 3 0 0 3032210
g2_msm from 4 2411664 429202 0
g2_msm from 8 531738 667512 0
g2_msm from 12 0 119894 2218283
g2_msm from 14 0 0 2686695
g2_msm from 16 4886611 457788 0
g2_msm from 32 0 621152 0
g2_msm from 64 7831546 0 3091927
g2_encode 10025
g2_encode_each 7330
g2_decode 772494
g2_decode_each 809014
hash_to_g2 3191026
hash_to_g2_each 3782045
gt_mul 17065
gt_pow 2960874
gt_pow_fixed 1811081
gt_pow_tables from 2 1119237 1277557 0
gt_pow_tables from 4 0 1570474 0
gt_pow_tables from 6 0 1584034 0
gt_pow_tables from 8 0 1719911 0
gt_pow_tables from 12 0 1884042 0
gt_table 105030852
gt_pow_each 2787024
gt_msm_ct from 1 118987 2476056 0
gt_msm_ct from 2 600902 2198277 0
gt_msm_ct from 10 0 2303724 0
gt_msm_ct from 14 0 2291900 0
gt_msm_ct from 16 0 2500051 0
gt_msm_ct from 24 27518263 1883614 0
gt_msm_ct from 32 0 2743559 0
gt_msm_ct from 64 48034815 2219504 0
gt_msm from 1 518489 2688685 0
gt_msm from 3 3408286 0 3453689
gt_msm from 4 0 0 5432137
gt_msm from 5 0 2802974 0
gt_msm from 6 0 0 7986520
gt_msm from 7 0 2472113 0
gt_msm from 8 0 1295629 3928826
gt_msm from 14 0 581835 6689000
gt_msm from 64 26076512 1268984 0
gt_encode 4166
gt_encode_each 4191
gt_decode 483015
gt_decode_each 620742
gt_encode_t2 23284
gt_decode_t2 549023
gt_encode_t6 23104
gt_decode_t6 557155
pairing 5054715
pairing_prepared 4471502
pairing_each 5030894
pairing_product from 2 4224794 1157995 0
pairing_product from 8 2653979 1375841 0
pairing_product from 16 0 1561412 0
pairing_product_prepared from 2 5764377 499189 0
pairing_product_prepared from 3 2758725 1501073 0
pairing_product_prepared from 4 4381606 1082636 0
pairing_product_prepared from 12 9064881 725071 0
g2_prepare 1916978
final_exp 3032581
hash_to_scalar 1722
scalar_inverse 4627

curve bn254 adx
g1_add 340
g1_mul 44886
g1_mul_fixed 12047
g1_mul_tables from 2 0 12177 0
g1_mul_tables from 8 0 12436 0
g1_mul_tables from 12 0 12538 0
g1_mul_tables from 16 0 13270 0
g1_table 1055673
g1_mul_each 45507
g1_msm_ct from 1 22553 21651 0
g1_msm_ct from 32 0 22550 0
g1_msm_ct from 64 0 22586 0
g1_msm_ct from 128 0 23510 0
g1_msm from 1 23454 16395 0
g1_msm from 12 112389 8988 0
g1_msm from 16 0 4726 46737
g1_msm from 24 0 0 68684
g1_msm from 32 0 4299 58068
g1_msm from 64 368435 0 49288
g1_msm from 128 0 619 65131
g1_encode 2033
g1_encode_each 421
g1_decode 7981
g1_decode_each 7989
hash_to_g1 51756
hash_to_g1_each 51876
g2_add 991
g2_mul 96453
g2_mul_fixed 35373
g2_mul_tables from 2 0 35489 0
g2_mul_tables from 4 0 35500 0
g2_mul_tables from 6 1112 38507 0
g2_mul_tables from 8 65808 30420 0
g2_mul_tables from 12 0 36554 0
g2_table 3150656
g2_mul_each 101445
g2_msm_ct from 1 31285 65437 0
g2_msm_ct from 8 0 70030 0
g2_msm_ct from 10 0 70637 0
g2_msm_ct from 12 0 88372 0
g2_msm_ct from 14 0 93590 0
g2_msm_ct from 16 316178 75628 0
g2_msm_ct from 24 0 88802 0
g2_msm_ct from 32 0 93879 0
g2_msm from 1 0 75819 36666
g2_msm from 4 0 43870 108286
g2_msm from 5 0 0 221689
g2_msm from 6 0 0 258074
g2_msm from 7 285876 0 51495
g2_msm from 8 0 49449 8023
g2_msm from 10 136470 0 131876
g2_msm from 12 0 47536 0
g2_msm from 16 92566 0 175257
g2_msm from 32 0 8454 147266
g2_msm from 128 56361 0 202090
g2_encode 2313
g2_encode_each 835
g2_decode 55352
g2_decode_each 55958
hash_to_g2 114770
hash_to_g2_each 121263
gt_mul 1572
gt_pow 144053
gt_pow_fixed 66819
gt_pow_tables from 2 31327 62468 0
gt_pow_tables from 4 0 71159 0
gt_pow_tables from 6 96152 56038 0
gt_pow_tables from 8 0 68057 0
gt_pow_tables from 12 0 76831 0
gt_table 4069216
gt_pow_each 148844
gt_msm_ct from 1 38985 104958 0
gt_msm_ct from 8 40013 106365 0
gt_msm_ct from 16 0 108577 0
gt_msm_ct from 24 286832 109020 0
gt_msm from 1 0 81597 49159
gt_msm from 4 0 103108 0
gt_msm from 7 0 24177 236755
gt_msm from 8 0 100592 0
gt_msm from 10 129493 88664 0
gt_msm from 14 0 100190 0
gt_msm from 16 96829 0 389944
gt_msm from 32 0 49557 155115
gt_msm from 64 423669 17083 310817
gt_encode 871
gt_encode_each 853
gt_decode 53760
gt_decode_each 54776
gt_encode_t2 3555
gt_decode_t2 60619
gt_encode_t6 3515
gt_decode_t6 61672
pairing 299243
pairing_prepared 256710
pairing_each 310341
pairing_product from 2 192310 116585 0
pairing_product from 8 36498 135467 0
pairing_product_prepared from 2 187009 79822 0
pairing_product_prepared from 12 0 95760 0
g2_prepare 183832
final_exp 124304
hash_to_scalar 1212
scalar_inverse 1963

curve bn256-dsd adx
g1_add 340
g1_mul 44927
g1_mul_fixed 12318
g1_mul_tables from 2 75 12366 0
g1_table 1045348
g1_mul_each 45109
g1_msm_ct from 1 23920 21443 0
g1_msm_ct from 32 0 22572 0
g1_msm from 1 23802 16490 0
g1_msm from 12 78394 5553 23498
g1_msm from 128 16355 0 65527
g1_encode 2213
g1_encode_each 431
g1_decode 8342
g1_decode_each 8361
hash_to_g1 54270
hash_to_g1_each 54344
g2_add 1051
g2_mul 106167
g2_mul_fixed 38267
g2_mul_tables from 2 0 39328 0
g2_table 3455917
g2_mul_each 114492
g2_msm_ct from 1 33914 72317 0
g2_msm_ct from 4 0 81476 0
g2_msm_ct from 5 111112 59789 0
g2_msm_ct from 6 0 78308 0
g2_msm_ct from 7 349046 32999 0
g2_msm_ct from 8 11709 74847 0
g2_msm_ct from 64 0 76811 0
g2_msm from 1 33404 66448 0
g2_msm from 6 0 0 204645
g2_msm from 7 0 6750 114861
g2_msm from 10 203606 19202 0
g2_msm from 14 0 3786 119074
g2_msm from 32 0 27548 0
g2_msm from 64 544009 0 116523
g2_msm from 128 0 4461 115042
g2_encode 2494
g2_encode_each 882
g2_decode 65307
g2_decode_each 65359
hash_to_g2 136653
hash_to_g2_each 136821
gt_mul 1652
gt_pow 158795
gt_pow_fixed 70284
gt_pow_tables from 2 0 72052 0
gt_pow_tables from 8 0 74500 0
gt_pow_tables from 12 0 75800 0
gt_pow_tables from 16 0 79428 0
gt_table 4357703
gt_pow_each 166805
gt_msm_ct from 1 49319 114312 0
gt_msm_ct from 32 0 117507 0
gt_msm from 1 0 87970 53726
gt_msm from 7 0 106485 0
gt_msm from 12 0 0 395166
gt_msm from 14 804834 53729 0
gt_msm from 24 0 23308 303056
gt_encode 851
gt_encode_each 849
gt_decode 66669
gt_decode_each 68750
gt_encode_t2 3825
gt_decode_t2 73028
gt_encode_t6 3805
gt_decode_t6 75182
pairing 384319
pairing_prepared 352312
pairing_each 423870
pairing_product from 2 266010 142533 0
pairing_product from 8 0 176892 0
pairing_product from 12 603345 129557 0
pairing_product from 16 158936 157332 0
pairing_product_prepared from 2 244218 85128 0
pairing_product_prepared from 8 87046 104986 0
pairing_product_prepared from 12 215047 93098 0
g2_prepare 200778
final_exp 183952
hash_to_scalar 1222
scalar_inverse 2123

curve bn256-nns adx
g1_add 420
g1_mul 59117
g1_mul_fixed 15303
g1_mul_tables from 2 0 17443 0
g1_table 1375026
g1_mul_each 57058
g1_msm_ct from 1 25736 21910 0
g1_msm_ct from 24 0 23049 0
g1_msm_ct from 32 0 30526 0
g1_msm from 1 29341 23159 0
g1_msm from 10 0 11327 50330
g1_msm from 12 152916 11697 0
g1_msm from 128 172241 0 80678
g1_encode 2474
g1_encode_each 585
g1_decode 10446
g1_decode_each 10598
hash_to_g1 69182
hash_to_g1_each 70160
g2_add 1262
g2_mul 146858
g2_mul_fixed 54631
g2_mul_tables from 2 0 54540 0
g2_mul_tables from 8 0 54327 0
g2_mul_tables from 12 25561 54673 0
g2_table 4460455
g2_mul_each 146695
g2_msm_ct from 1 47902 98703 0
g2_msm_ct from 12 34783 100606 0
g2_msm from 1 43144 89728 0
g2_msm from 6 0 0 272994
g2_msm from 7 197950 33069 0
g2_msm from 24 295800 28732 0
g2_msm from 64 12958 1523 191650
g2_encode 2835
g2_encode_each 1158
g2_decode 96984
g2_decode_each 98774
hash_to_g2 213516
hash_to_g2_each 214277
gt_mul 1993
gt_pow 217862
gt_pow_fixed 102282
gt_pow_tables from 2 0 103245 0
gt_pow_tables from 4 0 103536 0
gt_pow_tables from 6 100271 102582 0
gt_pow_tables from 8 0 115115 0
gt_pow_tables from 12 5123 134159 0
gt_table 5792267
gt_pow_each 219663
gt_msm_ct from 1 58370 157636 0
gt_msm_ct from 64 1972021 129841 0
gt_msm from 1 41703 103554 0
gt_msm from 3 82994 89660 0
gt_msm from 5 0 108586 0
gt_msm from 6 0 0 309567
gt_msm from 7 94927 134429 0
gt_msm from 10 0 146400 0
gt_msm from 12 128755 0 506982
gt_msm from 14 0 0 542913
gt_msm from 16 883707 0 370273
gt_msm from 32 0 101772 0
gt_msm from 64 190740 13054 527128
gt_encode 1081
gt_encode_each 1187
gt_decode 106297
gt_decode_each 110150
gt_encode_t2 5228
gt_decode_t2 108571
gt_encode_t6 5087
gt_decode_t6 120589
pairing 625166
pairing_prepared 534532
pairing_each 637768
pairing_product from 2 384779 228763 0
pairing_product_prepared from 2 412982 127559 0
pairing_product_prepared from 8 310655 142035 0
g2_prepare 313364
final_exp 314146
hash_to_scalar 1753
scalar_inverse 2264

curve bn446 adx
g1_add 821
g1_mul 193817
g1_mul_fixed 52387
g1_mul_tables from 2 0 53177 0
g1_table 4747120
g1_mul_each 202475
g1_msm_ct from 1 106141 88908 0
g1_msm_ct from 7 64280 95802 0
g1_msm_ct from 16 309088 82326 0
g1_msm_ct from 24 0 95204 0
g1_msm_ct from 32 159584 96355 0
g1_msm from 1 79405 60364 28418
g1_msm from 8 0 79340 0
g1_msm from 12 0 0 292126
g1_msm from 14 387664 34522 0
g1_msm from 32 0 15319 161128
g1_msm from 64 1082695 18846 38005
g1_encode 4306
g1_encode_each 831
g1_decode 26218
g1_decode_each 26314
hash_to_g1 165796
hash_to_g1_each 172032
g2_add 2303
g2_mul 405601
g2_mul_fixed 152717
g2_mul_tables from 2 0 155847 0
g2_mul_tables from 8 0 157984 0
g2_mul_tables from 12 441091 131765 0
g2_table 13561061
g2_mul_each 425310
g2_msm_ct from 1 126886 282800 0
g2_msm_ct from 4 569064 176431 0
g2_msm_ct from 5 0 291990 0
g2_msm_ct from 10 204740 267568 0
g2_msm from 1 0 182053 188508
g2_msm from 6 0 0 687557
g2_msm from 7 524568 95544 0
g2_msm from 12 0 17646 460593
g2_msm from 64 1363954 39954 199673
g2_encode 4957
g2_encode_each 1871
g2_decode 251342
g2_decode_each 259854
hash_to_g2 464208
hash_to_g2_each 474029
gt_mul 3274
gt_pow 529905
gt_pow_fixed 257071
gt_pow_tables from 2 0 279684 0
gt_pow_tables from 4 0 305758 0
gt_pow_tables from 6 139108 311210 0
gt_table 15104117
gt_pow_each 544461
gt_msm_ct from 1 127267 397860 0
gt_msm_ct from 2 192848 362074 0
gt_msm_ct from 5 75516 388232 0
gt_msm from 1 122098 324397 0
gt_msm from 4 0 0 836872
gt_msm from 5 1084454 0 451746
gt_msm from 6 0 0 959154
gt_msm from 7 60833 0 1055526
gt_msm from 8 0 327402 39377
gt_msm from 16 1317280 253931 0
gt_msm from 64 2547740 68707 1026459
gt_encode 1392
gt_encode_each 1415
gt_decode 179926
gt_decode_each 184809
gt_encode_t2 7571
gt_decode_t2 194038
gt_encode_t6 7651
gt_decode_t6 198514
pairing 1099708
pairing_prepared 904329
pairing_each 1118535
pairing_product from 2 575657 500204 0
pairing_product from 12 295628 532888 0
pairing_product_prepared from 2 550924 327765 0
pairing_product_prepared from 4 709551 292263 0
pairing_product_prepared from 8 201037 355827 0
pairing_product_prepared from 12 543719 323051 0
g2_prepare 713347
final_exp 397830
hash_to_scalar 1633
scalar_inverse 4036

curve bn638 adx
g1_add 1402
g1_mul 457878
g1_mul_fixed 126687
g1_mul_tables from 2 0 127757 0
g1_mul_tables from 4 0 128075 0
g1_mul_tables from 6 104457 116327 0
g1_mul_tables from 8 0 129384 0
g1_mul_tables from 12 278909 113934 0
g1_table 11640677
g1_mul_each 461531
g1_msm_ct from 1 245483 216067 0
g1_msm from 1 247609 153128 0
g1_msm from 10 0 179976 0
g1_msm from 12 0 0 666233
g1_msm from 14 730218 43714 221418
g1_msm from 128 611114 0 533079
g1_encode 8913
g1_encode_each 1474
g1_decode 66078
g1_decode_each 67165
hash_to_g1 415565
hash_to_g1_each 420908
g2_add 3775
g2_mul 1009765
g2_mul_fixed 364390
g2_mul_tables from 2 0 382972 0
g2_mul_tables from 4 133672 367105 0
g2_mul_tables from 8 0 380974 0
g2_mul_tables from 12 473832 357407 0
g2_table 32550221
g2_mul_each 1000058
g2_msm_ct from 1 362060 636875 0
g2_msm_ct from 5 0 708700 0
g2_msm_ct from 6 863423 584842 0
g2_msm_ct from 12 0 665904 0
g2_msm_ct from 32 0 680988 0
g2_msm_ct from 64 3832220 628042 0
g2_msm from 1 0 277901 670473
g2_msm from 2 0 483247 346125
g2_msm from 5 0 90645 1357361
g2_msm from 6 0 0 1611834
g2_msm from 7 0 417969 0
g2_msm from 8 1834068 188785 0
g2_msm from 12 0 47179 1121061
g2_msm from 24 220375 0 1291875
g2_msm from 64 0 125959 550910
g2_msm from 128 876260 0 1386038
g2_encode 9474
g2_encode_each 3110
g2_decode 605687
g2_decode_each 620744
hash_to_g2 1115872
hash_to_g2_each 1139099
gt_mul 5408
gt_pow 1322218
gt_pow_fixed 665896
gt_pow_tables from 2 0 725666 0
gt_pow_tables from 6 0 735386 0
gt_pow_tables from 8 0 748941 0
gt_pow_tables from 12 1127700 666868 0
gt_table 37162291
gt_pow_each 1321768
gt_msm_ct from 1 303946 913606 0
gt_msm from 1 0 834291 203636
gt_msm from 2 0 227329 1165648
gt_msm from 3 0 692511 232013
gt_msm from 24 0 180742 2647972
gt_msm from 128 3559359 0 3733117
gt_encode 2053
gt_encode_each 2064
gt_decode 408124
gt_decode_each 413825
gt_encode_t2 14401
gt_decode_t2 434473
gt_encode_t6 14412
gt_decode_t6 441975
pairing 2654942
pairing_prepared 2139208
pairing_each 2620386
pairing_product from 2 1410284 1186514 0
pairing_product from 8 711631 1289771 0
pairing_product from 16 1097694 1249858 0
pairing_product_prepared from 2 1443295 727008 0
pairing_product_prepared from 8 601413 828466 0
g2_prepare 1815699
final_exp 897529
hash_to_scalar 1843
scalar_inverse 8132

curve kss18-508 adx
g1_add 861
g1_mul 174889
g1_mul_fixed 45187
g1_mul_tables from 2 0 45993 0
g1_mul_tables from 8 0 46628 0
g1_table 4357203
g1_mul_each 185167
g1_msm_ct from 1 93704 82155 0
g1_msm_ct from 5 57679 89450 0
g1_msm_ct from 7 190081 69543 0
g1_msm_ct from 8 0 94751 0
g1_msm_ct from 10 165790 79006 0
g1_msm_ct from 14 17574 90494 0
g1_msm_ct from 16 0 91592 0
g1_msm_ct from 24 274828 87229 0
g1_msm_ct from 64 0 91855 0
g1_msm_ct from 128 0 103577 0
g1_msm from 1 0 77804 83915
g1_msm from 2 149205 0 88989
g1_msm from 3 0 94258 0
g1_msm from 5 0 52888 111158
g1_msm from 6 0 0 259634
g1_msm from 7 35657 72772 0
g1_msm from 12 0 0 281419
g1_msm from 14 0 32783 114037
g1_msm from 16 303918 0 170396
g1_msm from 24 0 49444 0
g1_msm from 32 212745 4898 191135
g1_encode 4827
g1_encode_each 970
g1_decode 170673
g1_decode_each 176696
hash_to_g1 335617
hash_to_g1_each 346127
g2_add 4837
g2_mul 580870
g2_mul_fixed 289559
g2_mul_tables from 2 0 279925 0
g2_mul_tables from 4 0 313970 0
g2_mul_tables from 12 0 311561 0
g2_mul_tables from 16 0 341781 0
g2_table 27445001
g2_mul_each 718227
g2_msm_ct from 1 0 815938 0
g2_msm_ct from 2 832594 400012 0
g2_msm_ct from 3 0 688173 0
g2_msm_ct from 4 0 699503 0
g2_msm_ct from 5 2267784 325005 0
g2_msm_ct from 7 85259 649361 0
g2_msm_ct from 24 0 640644 0
g2_msm_ct from 64 0 660149 0
g2_msm from 1 135000 486439 0
g2_msm from 4 0 0 1226424
g2_msm from 5 0 9955 821889
g2_msm from 8 0 128064 448803
g2_msm from 16 1472513 131750 71922
g2_encode 6380
g2_encode_each 3684
g2_decode 454693
g2_decode_each 466542
hash_to_g2 1653629
hash_to_g2_each 1709030
gt_mul 7371
gt_pow 908175
gt_pow_fixed 499389
gt_pow_tables from 2 0 562078 0
gt_pow_tables from 4 220936 561051 0
gt_pow_tables from 12 1506544 461523 0
gt_table 29442209
gt_pow_each 922030
gt_msm_ct from 1 172044 929747 0
gt_msm_ct from 2 0 1030227 0
gt_msm_ct from 3 376992 919799 0
gt_msm_ct from 6 395627 905701 0
gt_msm_ct from 7 0 962219 0
gt_msm_ct from 8 869694 928078 0
gt_msm_ct from 14 0 984178 0
gt_msm_ct from 16 2127974 971350 0
gt_msm_ct from 32 0 1044077 0
gt_msm_ct from 64 4260409 1061676 0
gt_msm from 1 85840 801804 0
gt_msm from 4 0 100638 1687147
gt_msm from 5 0 764520 0
gt_msm from 6 32938 758413 0
gt_msm from 10 5961491 0 619500
gt_msm from 12 0 0 2457845
gt_msm from 14 5775219 323443 0
gt_msm from 24 0 456792 506897
gt_msm from 32 4068191 352511 386666
gt_encode 2413
gt_encode_each 2407
gt_decode 249479
gt_decode_each 255577
gt_encode_t2 12389
gt_decode_t2 297390
gt_encode_t6 12408
gt_decode_t6 281236
pairing 2405643
pairing_prepared 2163514
pairing_each 2544189
pairing_product from 2 1832248 671414 0
pairing_product from 8 1296418 730707 0
pairing_product_prepared from 2 1746770 416316 0
pairing_product_prepared from 8 1081209 503323 0
pairing_product_prepared from 12 1721190 442249 0
g2_prepare 982796
final_exp 1408045
hash_to_scalar 1582
scalar_inverse 3094

curve bls12-381 portable
g1_add 1271
g1_mul 150723
g1_mul_fixed 47270
g1_mul_tables from 2 0 47355 0
g1_mul_tables from 4 0 49674 0
g1_table 5671789
g1_mul_each 170012
g1_msm_ct from 1 105495 95973 0
g1_msm_ct from 2 0 150135 0
g1_msm_ct from 3 0 151604 0
g1_msm_ct from 4 121356 137402 0
g1_msm_ct from 8 0 156466 0
g1_msm_ct from 10 910524 67550 0
g1_msm_ct from 12 0 144949 0
g1_msm_ct from 16 422586 120542 0
g1_msm_ct from 24 0 140306 0
g1_msm_ct from 32 0 142604 0
g1_msm_ct from 64 678985 138942 0
g1_msm from 1 141665 105640 0
g1_msm from 4 0 144128 0
g1_msm from 6 0 36273 302658
g1_msm from 7 0 0 411476
g1_msm from 8 0 0 374352
g1_msm from 10 0 21025 241928
g1_msm from 12 0 0 319729
g1_msm from 14 169289 10019 167439
g1_msm from 128 0 18738 116283
g1_encode 4156
g1_encode_each 1368
g1_decode 237902
g1_decode_each 250679
hash_to_g1 312743
hash_to_g1_each 318245
g2_add 4917
g2_mul 629302
g2_mul_fixed 194969
g2_mul_tables from 2 0 224427 0
g2_mul_tables from 4 0 236433 0
g2_mul_tables from 6 522092 177488 0
g2_mul_tables from 8 0 242750 0
g2_mul_tables from 12 0 255702 0
g2_mul_tables from 16 0 156530 0
g2_table 18345797
g2_mul_each 450180
g2_msm_ct from 1 140987 282113 0
g2_msm_ct from 3 0 330978 0
g2_msm_ct from 4 0 333143 0
g2_msm_ct from 5 0 473717 0
g2_msm_ct from 6 162481 461605 0
g2_msm_ct from 16 4054153 213548 0
g2_msm_ct from 24 0 382471 0
g2_msm_ct from 32 5137771 271727 0
g2_msm_ct from 64 0 352005 0
g2_msm_ct from 128 0 380270 0
g2_msm from 1 99003 287681 0
g2_msm from 3 0 114239 420510
g2_msm from 4 0 0 685764
g2_msm from 5 0 10336 794500
g2_msm from 6 0 0 823517
g2_msm from 7 0 59797 347451
g2_msm from 8 0 0 537004
g2_msm from 10 0 0 634071
g2_msm from 12 0 0 756250
g2_msm from 14 409585 113394 0
g2_msm from 24 679822 0 477068
g2_msm from 32 0 70760 227294
g2_msm from 64 2173455 73483 0
g2_encode 4487
g2_encode_each 2671
g2_decode 243751
g2_decode_each 271225
hash_to_g2 710543
hash_to_g2_each 727511
gt_mul 5948
gt_pow 572638
gt_pow_fixed 283480
gt_pow_tables from 2 0 266225 0
gt_pow_tables from 4 0 294253 0
gt_pow_tables from 6 100018 308205 0
gt_pow_tables from 12 0 319735 0
gt_table 17762693
gt_pow_each 611286
gt_msm_ct from 1 143803 429636 0
gt_msm_ct from 2 0 506077 0
gt_msm_ct from 3 415575 369853 0
gt_msm_ct from 5 0 461577 0
gt_msm_ct from 6 0 467250 0
gt_msm_ct from 7 2368115 152506 0
gt_msm_ct from 8 282789 417198 0
gt_msm_ct from 16 0 433835 0
gt_msm_ct from 24 0 456387 0
gt_msm_ct from 32 1557470 458252 0
gt_msm from 1 170754 382863 0
gt_msm from 3 0 376320 144927
gt_msm from 6 170851 387316 0
gt_msm from 24 0 0 1865775
gt_msm from 32 7621720 101654 645018
gt_msm from 128 0 96555 1098249
gt_encode 1562
gt_encode_each 1611
gt_decode 212405
gt_decode_each 220979
gt_encode_t2 9104
gt_decode_t2 232254
gt_encode_t6 9053
gt_decode_t6 238923
pairing 1649142
pairing_prepared 1447955
pairing_each 1653925
pairing_product from 2 1093123 505254 0
pairing_product from 8 617159 570226 0
pairing_product from 16 1558760 517019 0
pairing_product_prepared from 2 1071711 349531 0
pairing_product_prepared from 4 1169933 318559 0
pairing_product_prepared from 8 824923 365602 0
g2_prepare 737272
final_exp 873223
hash_to_scalar 1322
scalar_inverse 2083

curve alt-bn128 portable
g1_add 861
g1_mul 134509
g1_mul_fixed 30546
g1_mul_tables from 2 0 34136 0
g1_mul_tables from 4 14924 34696 0
g1_mul_tables from 6 0 37183 0
g1_mul_tables from 8 69431 30766 0
g1_mul_tables from 12 0 36552 0
g1_mul_tables from 16 0 42696 0
g1_table 3523438
g1_mul_each 152311
g1_msm_ct from 1 51897 82632 0
g1_msm_ct from 2 87406 64091 0
g1_msm_ct from 4 27828 79472 0
g1_msm_ct from 16 0 81612 0
g1_msm_ct from 24 449138 68280 0
g1_msm_ct from 64 0 75585 0
g1_msm_ct from 128 0 78823 0
g1_msm from 1 65505 57476 0
g1_msm from 4 0 1158 170497
g1_msm from 6 0 0 173087
g1_msm from 7 0 23590 129944
g1_msm from 12 0 0 215651
g1_msm from 14 0 35360 43374
g1_msm from 16 312376 0 108104
g1_msm from 24 0 11503 116656
g1_msm from 64 287179 5999 122024
g1_encode 2274
g1_encode_each 749
g1_decode 18668
g1_decode_each 19158
hash_to_g1 111525
hash_to_g1_each 134827
g2_add 2855
g2_mul 373362
g2_mul_fixed 111615
g2_mul_tables from 2 0 126463 0
g2_mul_tables from 4 0 136089 0
g2_mul_tables from 6 295874 103604 0
g2_mul_tables from 8 0 140588 0
g2_mul_tables from 12 0 158618 0
g2_mul_tables from 16 0 166184 0
g2_table 12434724
g2_mul_each 402634
g2_msm_ct from 1 171434 212214 0
g2_msm_ct from 2 21163 285776 0
g2_msm_ct from 6 639769 187898 0
g2_msm_ct from 7 0 279294 0
g2_msm_ct from 8 215055 268628 0
g2_msm_ct from 32 723314 251716 0
g2_msm from 1 0 152552 200413
g2_msm from 3 0 0 502117
g2_msm from 4 0 187295 176874
g2_msm from 6 0 0 698526
g2_msm from 7 127298 0 347884
g2_msm from 10 0 0 389434
g2_msm from 12 0 100162 64826
g2_msm from 14 919635 0 199510
g2_msm from 16 0 18344 365214
g2_msm from 64 1291849 36446 130666
g2_encode 2834
g2_encode_each 1839
g2_decode 220617
g2_decode_each 251760
hash_to_g2 490066
hash_to_g2_each 526057
gt_mul 4297
gt_pow 533100
gt_pow_fixed 216170
gt_pow_tables from 2 0 245243 0
gt_pow_tables from 4 0 285069 0
gt_table 15253977
gt_pow_each 555300
gt_msm_ct from 1 99787 430458 0
gt_msm_ct from 2 464289 248207 0
gt_msm_ct from 3 0 402970 0
gt_msm_ct from 4 269603 357257 0
gt_msm_ct from 6 0 400308 0
gt_msm_ct from 7 378856 369625 0
gt_msm_ct from 24 0 387600 0
gt_msm_ct from 32 183072 413927 0
gt_msm_ct from 64 3146321 367627 0
gt_msm from 1 113570 275035 0
gt_msm from 5 0 0 776680
gt_msm from 6 0 0 1241079
gt_msm from 7 186774 273106 0
gt_msm from 16 2158494 152506 0
gt_msm from 32 929474 191488 0
gt_msm from 128 0 64540 955149
gt_encode 981
gt_encode_each 986
gt_decode 218073
gt_decode_each 229748
gt_encode_t2 5918
gt_decode_t2 230862
gt_encode_t6 5958
gt_decode_t6 238964
pairing 1323640
pairing_prepared 1230192
pairing_each 1497494
pairing_product from 2 1969908 252103 0
pairing_product from 3 580440 715259 0
pairing_product from 4 1796322 406442 0
pairing_product from 12 697381 499331 0
pairing_product_prepared from 2 738201 320416 0
pairing_product_prepared from 8 1150805 267822 0
pairing_product_prepared from 12 190733 347828 0
pairing_product_prepared from 16 1144244 288233 0
g2_prepare 650183
final_exp 662982
hash_to_scalar 1392
scalar_inverse 2023

curve bls12-377 portable
g1_add 1222
g1_mul 150703
g1_mul_fixed 44736
g1_mul_tables from 2 0 45076 0
g1_mul_tables from 12 0 45480 0
g1_mul_tables from 16 0 48198 0
g1_table 4194641
g1_mul_each 154329
g1_msm_ct from 1 95489 88247 0
g1_msm_ct from 14 90427 90238 0
g1_msm_ct from 64 84146 90923 0
g1_msm from 1 93674 67178 0
g1_msm from 8 77333 69997 0
g1_msm from 12 0 0 284862
g1_msm from 14 245029 20310 85891
g1_msm from 128 0 2377 223954
g1_encode 3515
g1_encode_each 1065
g1_decode 251812
g1_decode_each 260867
hash_to_g1 489685
hash_to_g1_each 556774
g2_add 4496
g2_mul 545308
g2_mul_fixed 213106
g2_mul_tables from 2 172233 138918 0
g2_mul_tables from 6 0 168501 0
g2_mul_tables from 8 0 178702 0
g2_mul_tables from 12 384809 150235 0
g2_table 15492732
g2_mul_each 516325
g2_msm_ct from 1 150983 348286 0
g2_msm_ct from 2 269799 288878 0
g2_msm_ct from 3 0 379608 0
g2_msm_ct from 4 298394 303298 0
g2_msm_ct from 6 0 359376 0
g2_msm_ct from 7 0 362520 0
g2_msm_ct from 8 0 439662 0
g2_msm_ct from 10 352737 313004 0
g2_msm_ct from 12 0 342399 0
g2_msm_ct from 14 0 390819 0
g2_msm_ct from 16 4758827 151870 0
g2_msm_ct from 24 0 350154 0
g2_msm_ct from 32 4534146 260314 0
g2_msm_ct from 64 107878 329474 0
g2_msm from 1 0 282459 157104
g2_msm from 3 0 200143 315695
g2_msm from 4 0 339433 0
g2_msm from 5 0 163254 464371
g2_msm from 6 0 0 922684
g2_msm from 7 925563 0 249231
g2_msm from 8 0 196323 0
g2_msm from 10 1702458 0 97442
g2_msm from 12 0 27244 527117
g2_msm from 64 2513542 74632 0
g2_encode 4547
g2_encode_each 2994
g2_decode 533871
g2_decode_each 583401
hash_to_g2 1292935
hash_to_g2_each 1409334
gt_mul 6840
gt_pow 667017
gt_pow_fixed 293725
gt_pow_tables from 2 0 304331 0
gt_pow_tables from 4 0 317996 0
gt_pow_tables from 6 0 339099 0
gt_pow_tables from 8 0 348360 0
gt_table 21083592
gt_pow_each 714318
gt_msm_ct from 1 180963 513149 0
gt_msm_ct from 3 0 577016 0
gt_msm_ct from 4 348517 495591 0
gt_msm_ct from 7 0 552554 0
gt_msm_ct from 12 2709311 333053 0
gt_msm_ct from 14 211501 516579 0
gt_msm from 1 0 444704 181284
gt_msm from 3 0 0 1065024
gt_msm from 4 0 350287 561633
gt_msm from 5 0 0 1467112
gt_msm from 6 1562642 460932 0
gt_msm from 8 0 0 2080983
gt_msm from 10 322013 455654 0
gt_msm from 16 3628944 254121 0
gt_msm from 32 0 235053 668912
gt_msm from 64 7481342 229166 0
gt_encode 1542
gt_encode_each 1605
gt_decode 251903
gt_decode_each 327914
gt_encode_t2 10225
gt_decode_t2 277430
gt_encode_t6 10225
gt_decode_t6 280205
pairing 2212476
pairing_prepared 1751604
pairing_each 2350834
pairing_product from 2 1481903 714819 0
pairing_product from 3 109712 1172216 0
pairing_product from 4 1638317 790065 0
pairing_product from 8 2664674 654255 0
pairing_product_prepared from 2 1317951 375475 0
pairing_product_prepared from 8 1127439 406265 0
g2_prepare 937909
final_exp 1037596
hash_to_scalar 1342
scalar_inverse 1973

curve bls12-635 portable
g1_add 3084
g1_mul 956447
g1_mul_fixed 281087
g1_mul_tables from 2 175480 190768 0
g1_mul_tables from 4 531066 101871 0
g1_mul_tables from 6 0 190382 0
g1_mul_tables from 8 643871 143352 0
g1_mul_tables from 12 0 197008 0
g1_mul_tables from 16 0 240642 0
g1_table 19863985
g1_mul_each 727840
g1_msm_ct from 1 287366 538397 0
g1_msm_ct from 2 0 682080 0
g1_msm_ct from 3 513678 549855 0
g1_msm_ct from 4 1147408 390685 0
g1_msm_ct from 6 338600 531870 0
g1_msm_ct from 10 1759741 388444 0
g1_msm_ct from 14 0 514399 0
g1_msm_ct from 16 753645 514789 0
g1_msm_ct from 24 3998724 379577 0
g1_msm_ct from 32 8069319 252371 0
g1_msm_ct from 64 48712 377693 0
g1_msm from 1 0 122758 562652
g1_msm from 3 0 403568 0
g1_msm from 4 3251 0 936354
g1_msm from 5 0 0 938035
g1_msm from 6 0 0 1167867
g1_msm from 7 0 0 1067056
g1_msm from 8 0 0 985983
g1_msm from 10 0 0 1343481
g1_msm from 12 0 0 1105904
g1_msm from 14 0 241367 0
g1_msm from 24 5019932 0 166381
g1_msm from 32 0 22037 846548
g1_msm from 64 0 126823 215483
g1_msm from 128 0 54227 724471
g1_encode 9504
g1_encode_each 2620
g1_decode 650694
g1_decode_each 835964
hash_to_g1 2031528
hash_to_g1_each 1455997
g2_add 9143
g2_mul 2226727
g2_mul_fixed 866203
g2_mul_tables from 2 0 893266 0
g2_mul_tables from 4 0 910882 0
g2_mul_tables from 12 7790278 249284 0
g2_table 56356091
g2_mul_each 2152326
g2_msm_ct from 1 1216031 962285 0
g2_msm_ct from 2 1825093 657754 0
g2_msm_ct from 3 683167 1027313 0
g2_msm_ct from 12 0 1099866 0
g2_msm_ct from 14 9732357 453371 0
g2_msm_ct from 16 2010115 936011 0
g2_msm_ct from 24 0 1019766 0
g2_msm_ct from 32 0 1104573 0
g2_msm_ct from 64 0 1249715 0
g2_msm_ct from 128 0 1425103 0
g2_msm from 1 0 1284944 933782
g2_msm from 2 1231360 1245170 0
g2_msm from 5 0 0 3863338
g2_msm from 6 0 0 2850444
g2_msm from 7 0 285895 1403443
g2_msm from 10 0 0 2378910
g2_msm from 12 0 0 2762102
g2_msm from 14 1634418 0 2655837
g2_msm from 24 15264128 0 9396
g2_msm from 32 531859 0 2331751
g2_msm from 64 0 234399 970159
g2_msm from 128 0 376348 0
g2_encode 10445
g2_encode_each 6852
g2_decode 1082814
g2_decode_each 1091837
hash_to_g2 3026722
hash_to_g2_each 3211610
gt_mul 18478
gt_pow 3169513
gt_pow_fixed 1512579
gt_pow_tables from 2 0 1532541 0
gt_pow_tables from 12 7133912 942641 0
gt_table 72512325
gt_pow_each 2360458
gt_msm_ct from 1 507722 1568142 0
gt_msm_ct from 2 0 1822003 0
gt_msm_ct from 3 2881548 1088459 0
gt_msm_ct from 5 0 1653232 0
gt_msm_ct from 6 0 1870323 0
gt_msm_ct from 7 7898627 1236800 0
gt_msm_ct from 8 0 2224128 0
gt_msm_ct from 10 0 1771603 0
gt_msm_ct from 12 0 1868083 0
gt_msm_ct from 14 14800388 824276 0
gt_msm_ct from 16 2828898 1572494 0
gt_msm_ct from 24 13337469 1134637 0
gt_msm_ct from 32 0 1551432 0
gt_msm_ct from 64 0 1924799 0
gt_msm_ct from 128 0 2103217 0
gt_msm from 1 0 1730901 803652
gt_msm from 2 3407665 0 846555
gt_msm from 3 0 1588291 0
gt_msm from 4 0 215332 3260896
gt_msm from 5 0 0 3817521
gt_msm from 6 0 2043814 0
gt_msm from 7 6101563 1195249 0
gt_msm from 10 0 1826457 0
gt_msm from 12 18254713 0 1226439
gt_msm from 16 0 1170007 1084953
gt_msm from 24 0 0 6518297
gt_msm from 32 14664522 1001477 0
gt_encode 3526
gt_encode_each 4176
gt_decode 922126
gt_decode_each 1039098
gt_encode_t2 26899
gt_decode_t2 1077155
gt_encode_t6 25568
gt_decode_t6 1050406
pairing 7735415
pairing_prepared 6756976
pairing_each 7602120
pairing_product from 2 4988020 2717040 0
pairing_product from 4 6840401 2242956 0
pairing_product from 8 0 3098006 0
pairing_product from 12 9796198 2405790 0
pairing_product from 16 968223 2957538 0
pairing_product_prepared from 2 0 3983679 0
pairing_product_prepared from 3 2888387 1417190 0
pairing_product_prepared from 12 7991976 974523 0
pairing_product_prepared from 16 2359075 1326579 0
g2_prepare 2823161
final_exp 2713528
hash_to_scalar 1902
scalar_inverse 3756

curve bls24-629 portable
g1_add 3675
g1_mul 1082362
g1_mul_fixed 318592
g1_mul_tables from 2 0 359228 0
g1_mul_tables from 4 0 361959 0
g1_mul_tables from 6 195369 358466 0
g1_mul_tables from 12 176186 363748 0
g1_table 31312909
g1_mul_each 1056774
g1_msm_ct from 1 760375 598227 0
g1_msm_ct from 8 666164 613873 0
g1_msm_ct from 32 2309948 559893 0
g1_msm from 1 0 394822 673850
g1_msm from 2 1101259 268431 0
g1_msm from 4 0 0 1264409
g1_msm from 5 0 97019 1230025
g1_msm from 7 0 509759 0
g1_msm from 8 1126779 374235 0
g1_msm from 12 3654683 0 612704
g1_msm from 14 354816 0 1562981
g1_encode 8092
g1_encode_each 3098
g1_decode 1014593
g1_decode_each 1042332
hash_to_g1 1759456
hash_to_g1_each 1688711
g2_add 33910
g2_mul 5799398
g2_mul_fixed 2885503
g2_mul_tables from 2 0 2579640 0
g2_mul_tables from 4 390494 2946835 0
g2_mul_tables from 8 0 3043026 0
g2_table 262237953
g2_mul_each 4783933
g2_msm_ct from 1 1060739 3855526 0
g2_msm_ct from 3 0 4195756 0
g2_msm_ct from 4 2496897 3756930 0
g2_msm_ct from 8 0 4149532 0
g2_msm_ct from 10 0 4228863 0
g2_msm_ct from 12 0 5013847 0
g2_msm_ct from 14 0 5435625 0
g2_msm_ct from 16 41489134 2914287 0
g2_msm_ct from 24 14568136 4035995 0
g2_msm_ct from 32 0 4491249 0
g2_msm_ct from 64 102680205 3272433 0
g2_msm from 1 882377 3878074 0
g2_msm from 3 0 0 8380543
g2_msm from 4 4235261 1522768 0
g2_msm from 7 15090615 0 16645
g2_msm from 8 2065122 1620081 0
g2_msm from 12 8365326 1115323 0
g2_msm from 32 364893 922289 2324203
g2_encode 15764
g2_encode_each 17515
g2_decode 2300757
g2_decode_each 2211200
hash_to_g2 8707935
hash_to_g2_each 8997440
gt_mul 39097
gt_pow 6923413
gt_pow_fixed 3846205
gt_pow_tables from 2 1897949 3578679 0
gt_pow_tables from 6 0 3878614 0
gt_pow_tables from 8 12891982 2751602 0
gt_pow_tables from 12 0 3833705 0
gt_table 231329279
gt_pow_each 7011897
gt_msm_ct from 1 1158535 5849803 0
gt_msm_ct from 2 0 6508663 0
gt_msm_ct from 3 1845243 5941687 0
gt_msm_ct from 6 0 6214281 0
gt_msm_ct from 7 6951844 5474101 0
gt_msm_ct from 10 0 6194991 0
gt_msm_ct from 12 0 7424640 0
gt_msm_ct from 14 0 7485147 0
gt_msm_ct from 16 0 8194125 0
gt_msm_ct from 24 180356445 1233029 0
gt_msm_ct from 32 24278433 6110467 0
gt_msm_ct from 64 0 6489818 0
gt_msm_ct from 128 0 7110495 0
gt_msm from 1 0 5182631 1185159
gt_msm from 8 13894514 0 11982059
gt_msm from 10 0 3479256 4752524
gt_msm from 12 17785215 3205570 0
gt_msm from 24 0 0 18443112
gt_msm from 32 0 2228512 11291320
gt_encode 7310
gt_encode_each 7896
gt_decode 1904130
gt_decode_each 1870422
gt_encode_t2 61261
gt_decode_t2 2127560
gt_encode_t6 62132
gt_decode_t6 2080381
pairing 18115135
pairing_prepared 16671097
pairing_each 18348316
pairing_product from 2 12783079 4890741 0
pairing_product_prepared from 2 12897736 3180258 0
g2_prepare 5099962
final_exp 8041558
hash_to_scalar 2073
scalar_inverse 4727

curve bn254 portable
g1_add 681
g1_mul 103503
g1_mul_fixed 25248
g1_mul_tables from 2 0 25287 0
g1_mul_tables from 8 0 25707 0
g1_table 2539330
g1_mul_each 144157
g1_msm_ct from 1 66967 64017 0
g1_msm_ct from 3 24152 78080 0
g1_msm_ct from 6 191531 49717 0
g1_msm_ct from 8 56305 66493 0
g1_msm_ct from 14 0 71033 0
g1_msm_ct from 24 422064 53738 0
g1_msm_ct from 32 0 67714 0
g1_msm from 1 0 32866 73019
g1_msm from 8 0 55622 0
g1_msm from 10 0 10920 157219
g1_msm from 12 0 0 197628
g1_msm from 14 42641 1340 143364
g1_encode 2353
g1_encode_each 709
g1_decode 16144
g1_decode_each 16608
hash_to_g1 104195
hash_to_g1_each 109360
g2_add 2494
g2_mul 293094
g2_mul_fixed 98997
g2_mul_tables from 2 12860 100338 0
g2_mul_tables from 4 0 103553 0
g2_mul_tables from 6 0 112376 0
g2_mul_tables from 8 0 115416 0
g2_mul_tables from 12 0 117821 0
g2_table 9136409
g2_mul_each 290932
g2_msm_ct from 1 101029 179146 0
g2_msm_ct from 2 36377 211472 0
g2_msm_ct from 3 173922 164585 0
g2_msm_ct from 5 0 200765 0
g2_msm_ct from 6 851120 88441 0
g2_msm_ct from 7 0 212926 0
g2_msm_ct from 8 483234 155586 0
g2_msm_ct from 10 0 203909 0
g2_msm_ct from 12 880073 140591 0
g2_msm_ct from 16 0 194288 0
g2_msm_ct from 24 1593260 142000 0
g2_msm_ct from 32 0 191790 0
g2_msm_ct from 64 0 205049 0
g2_msm from 1 114280 173353 0
g2_msm from 3 0 172561 82774
g2_msm from 5 0 205419 0
g2_msm from 6 0 0 586206
g2_msm from 7 760648 0 50182
g2_msm from 8 55837 0 330608
g2_msm from 12 0 94806 0
g2_msm from 14 0 11608 332994
g2_encode 2945
g2_encode_each 1810
g2_decode 152476
g2_decode_each 163489
hash_to_g2 267286
hash_to_g2_each 275991
gt_mul 3916
gt_pow 397148
gt_pow_fixed 176953
gt_pow_tables from 2 0 191589 0
gt_pow_tables from 4 0 214721 0
gt_pow_tables from 6 0 245210 0
gt_pow_tables from 8 242680 218053 0
gt_table 12875586
gt_pow_each 462186
gt_msm_ct from 1 68426 349457 0
gt_msm_ct from 5 438339 274285 0
gt_msm_ct from 7 0 336603 0
gt_msm_ct from 8 292603 316195 0
gt_msm_ct from 24 0 325659 0
gt_msm_ct from 32 0 357103 0
gt_msm from 1 0 267973 165348
gt_msm from 2 0 370150 3401
gt_msm from 3 0 89294 565114
gt_msm from 4 0 336536 0
gt_msm from 5 0 341180 0
gt_msm from 7 0 0 1008997
gt_msm from 8 0 105645 800944
gt_msm from 10 0 341011 0
gt_msm from 12 0 350306 0
gt_msm from 14 2368578 186632 0
gt_msm from 32 0 118938 719688
gt_msm from 64 0 15429 1343834
gt_encode 1122
gt_encode_each 1177
gt_decode 163452
gt_decode_each 180777
gt_encode_t2 6069
gt_decode_t2 182580
gt_encode_t6 6219
gt_decode_t6 185294
pairing 1005459
pairing_prepared 855126
pairing_each 1042201
pairing_product from 2 525732 437853 0
pairing_product_prepared from 2 495560 297678 0
pairing_product_prepared from 4 572220 276087 0
g2_prepare 618186
final_exp 383598
hash_to_scalar 1592
scalar_inverse 2153

curve bn256-dsd portable
g1_add 701
g1_mul 107148
g1_mul_fixed 26008
g1_mul_tables from 2 0 26309 0
g1_mul_tables from 8 0 26970 0
g1_table 2468866
g1_mul_each 114788
g1_msm_ct from 1 56934 50926 0
g1_msm_ct from 24 0 53541 0
g1_msm_ct from 32 102143 53358 0
g1_msm from 1 53974 39957 0
g1_msm from 10 0 45217 0
g1_msm from 12 0 0 169759
g1_msm from 14 79689 4302 97935
g1_msm from 64 0 9086 76322
g1_msm from 128 229549 0 127449
g1_encode 2283
g1_encode_each 633
g1_decode 15383
g1_decode_each 15484
hash_to_g1 97605
hash_to_g1_each 98598
g2_add 2393
g2_mul 264461
g2_mul_fixed 92206
g2_mul_tables from 2 0 92911 0
g2_table 8340381
g2_mul_each 277699
g2_msm_ct from 1 92196 179799 0
g2_msm_ct from 5 0 199481 0
g2_msm_ct from 6 455796 125085 0
g2_msm_ct from 7 42267 185258 0
g2_msm_ct from 24 0 190434 0
g2_msm_ct from 32 0 192305 0
g2_msm_ct from 64 53218 227773 0
g2_msm from 1 153744 142735 0
g2_msm from 3 1380 134755 121661
g2_msm from 6 0 0 500989
g2_msm from 7 274393 67538 0
g2_msm from 10 410128 0 189200
g2_msm from 12 347302 56736 0
g2_msm from 32 0 68511 0
g2_msm from 64 0 5289 389937
g2_encode 3134
g2_encode_each 1853
g2_decode 170713
g2_decode_each 185052
hash_to_g2 335727
hash_to_g2_each 351524
gt_mul 4157
gt_pow 485408
gt_pow_fixed 206325
gt_pow_tables from 2 0 219721 0
gt_pow_tables from 4 0 243954 0
gt_table 13580661
gt_pow_each 501964
gt_msm_ct from 1 134961 359881 0
gt_msm_ct from 4 1093234 118845 0
gt_msm_ct from 6 0 299824 0
gt_msm_ct from 8 201533 275390 0
gt_msm_ct from 16 0 288996 0
gt_msm_ct from 24 2023194 223137 0
gt_msm_ct from 32 0 286362 0
gt_msm_ct from 64 0 302364 0
gt_msm_ct from 128 0 363094 0
gt_msm from 1 0 163884 199293
gt_msm from 2 3058 286318 0
gt_msm from 4 0 76674 496866
gt_msm from 5 0 273550 0
gt_msm from 6 0 283640 0
gt_msm from 7 371340 232562 0
gt_msm from 16 1852184 138929 0
gt_msm from 32 0 106811 464145
gt_msm from 64 830643 59673 669861
gt_encode 961
gt_encode_each 964
gt_decode 213947
gt_decode_each 174578
gt_encode_t2 5728
gt_decode_t2 174108
gt_encode_t6 5719
gt_decode_t6 177352
pairing 940853
pairing_prepared 818492
pairing_each 963685
pairing_product from 2 110824 584135 0
pairing_product from 3 1458229 135000 0
pairing_product from 4 424909 393330 0
pairing_product from 8 0 446444 0
pairing_product from 12 3311092 258924 0
pairing_product from 16 2083987 335618 0
pairing_product_prepared from 2 737873 178404 0
pairing_product_prepared from 3 476360 266892 0
pairing_product_prepared from 8 939359 208534 0
pairing_product_prepared from 16 204022 254446 0
g2_prepare 516425
final_exp 478528
hash_to_scalar 1332
scalar_inverse 2133

curve bn256-nns portable
g1_add 881
g1_mul 148690
g1_mul_fixed 33119
g1_mul_tables from 2 0 36950 0
g1_mul_tables from 4 0 41377 0
g1_mul_tables from 8 0 41614 0
g1_mul_tables from 12 0 41635 0
g1_mul_tables from 16 0 45562 0
g1_table 3504299
g1_mul_each 158296
g1_msm_ct from 1 75211 65758 0
g1_msm_ct from 2 36289 86058 0
g1_msm_ct from 5 68017 77508 0
g1_msm_ct from 7 0 88162 0
g1_msm_ct from 8 66762 64345 0
g1_msm_ct from 10 0 71021 0
g1_msm_ct from 12 0 81939 0
g1_msm_ct from 14 0 82259 0
g1_msm_ct from 24 943875 43074 0
g1_msm_ct from 32 6259 72374 0
g1_msm_ct from 64 0 72472 0
g1_msm_ct from 128 0 76636 0
g1_msm from 1 0 11048 126165
g1_msm from 3 0 72597 2164
g1_msm from 4 132975 0 93539
g1_msm from 5 0 51534 29074
g1_msm from 6 0 0 173747
g1_msm from 7 0 67989 0
g1_msm from 8 550589 0 273
g1_msm from 10 0 39014 55778
g1_msm from 12 334403 25210 0
g1_msm from 32 146687 0 159672
g1_encode 2534
g1_encode_each 744
g1_decode 17916
g1_decode_each 20304
hash_to_g1 133147
hash_to_g1_each 135613
g2_add 2794
g2_mul 371220
g2_mul_fixed 134049
g2_mul_tables from 2 0 115203 0
g2_mul_tables from 4 0 116695 0
g2_mul_tables from 6 0 149196 0
g2_mul_tables from 8 0 158897 0
g2_mul_tables from 12 0 165272 0
g2_mul_tables from 16 0 121297 0
g2_table 8747133
g2_mul_each 295553
g2_msm_ct from 1 133117 165205 0
g2_msm_ct from 2 0 233911 0
g2_msm_ct from 3 0 236140 0
g2_msm_ct from 4 0 262939 0
g2_msm_ct from 5 837029 100559 0
g2_msm_ct from 6 0 240064 0
g2_msm_ct from 7 1432484 52898 0
g2_msm_ct from 8 0 235176 0
g2_msm_ct from 12 0 240563 0
g2_msm_ct from 16 729781 195170 0
g2_msm_ct from 24 3379375 84771 0
g2_msm_ct from 32 0 192873 0
g2_msm_ct from 64 0 195507 0
g2_msm_ct from 128 0 212811 0
g2_msm from 1 19 268549 0
g2_msm from 3 0 43110 452397
g2_msm from 4 0 238389 0
g2_msm from 5 0 0 617376
g2_msm from 6 0 0 502437
g2_msm from 7 0 109366 0
g2_msm from 10 0 0 377367
g2_msm from 12 0 83504 0
g2_msm from 14 0 0 326357
g2_msm from 16 887423 0 159747
g2_msm from 24 238548 61074 0
g2_msm from 64 1533489 40953 529
g2_encode 2854
g2_encode_each 1883
g2_decode 171825
g2_decode_each 197753
hash_to_g2 389567
hash_to_g2_each 410643
gt_mul 3696
gt_pow 389947
gt_pow_fixed 183932
gt_pow_tables from 2 0 181734 0
gt_pow_tables from 4 7302 191648 0
gt_pow_tables from 6 0 192866 0
gt_pow_tables from 8 404041 161600 0
gt_table 11292342
gt_pow_each 437400
gt_msm_ct from 1 114781 270410 0
gt_msm_ct from 2 6761 324420 0
gt_msm_ct from 3 0 326674 0
gt_msm_ct from 4 334276 270911 0
gt_msm_ct from 5 755348 184257 0
gt_msm_ct from 7 0 298897 0
gt_msm_ct from 10 532758 250469 0
gt_msm_ct from 14 0 288871 0
gt_msm_ct from 16 58512 294375 0
gt_msm from 1 0 224729 138938
gt_msm from 6 0 0 765933
gt_msm from 7 1779746 0 128350
gt_msm from 8 0 267447 0
gt_msm from 10 0 0 941858
gt_msm from 12 224153 287450 0
gt_msm from 16 2083002 0 701871
gt_msm from 24 0 118176 556126
gt_msm from 32 1484641 97232 422205
gt_encode 1001
gt_encode_each 1014
gt_decode 209621
gt_decode_each 259563
gt_encode_t2 5888
gt_decode_t2 238773
gt_encode_t6 6430
gt_decode_t6 213977
pairing 1153128
pairing_prepared 1046179
pairing_each 1282468
pairing_product from 2 1336400 317590 0
pairing_product from 3 236381 684263 0
pairing_product from 4 1611076 340589 0
pairing_product from 8 1086185 406613 0
pairing_product from 16 0 475106 0
pairing_product_prepared from 2 756549 246235 0
pairing_product_prepared from 3 393342 367304 0
pairing_product_prepared from 4 997316 216311 0
pairing_product_prepared from 8 492778 283962 0
g2_prepare 577886
final_exp 585748
hash_to_scalar 1352
scalar_inverse 2163

curve bn446 portable
g1_add 2393
g1_mul 734488
g1_mul_fixed 190853
g1_mul_tables from 2 0 191929 0
g1_mul_tables from 4 0 201873 0
g1_mul_tables from 6 0 205677 0
g1_mul_tables from 8 0 208647 0
g1_mul_tables from 12 318370 195935 0
g1_table 17210977
g1_mul_each 759003
g1_msm_ct from 1 379478 361829 0
g1_msm_ct from 4 378612 353270 0
g1_msm from 1 407242 257995 0
g1_msm from 5 0 299844 109585
g1_msm from 6 642801 229918 0
g1_msm from 8 0 313746 0
g1_msm from 10 0 58969 886342
g1_msm from 12 0 0 1104555
g1_msm from 14 0 161146 227881
g1_msm from 16 1002796 0 630377
g1_msm from 24 0 65745 519103
g1_msm from 32 671598 0 744876
g1_msm from 64 5336750 0 305888
g1_msm from 128 0 85877 0
g1_encode 5578
g1_encode_each 1806
g1_decode 79908
g1_decode_each 89672
hash_to_g1 547831
hash_to_g1_each 543702
g2_add 6951
g2_mul 1689692
g2_mul_fixed 608811
g2_mul_tables from 2 0 629712 0
g2_mul_tables from 4 12400 638601 0
g2_mul_tables from 12 2480365 436171 0
g2_table 39917061
g2_mul_each 1481794
g2_msm_ct from 1 136946 1123763 0
g2_msm_ct from 3 850963 904923 0
g2_msm_ct from 5 4480084 186950 0
g2_msm_ct from 8 0 744479 0
g2_msm_ct from 12 0 752922 0
g2_msm_ct from 14 0 800642 0
g2_msm_ct from 16 0 857553 0
g2_msm_ct from 24 6599729 678015 0
g2_msm_ct from 64 10325784 614717 0
g2_msm from 1 0 487499 485231
g2_msm from 2 0 751610 66625
g2_msm from 3 884038 488167 0
g2_msm from 6 0 0 1799048
g2_msm from 7 1636727 206153 0
g2_msm from 14 0 330063 0
g2_msm from 16 2464676 180237 0
g2_msm from 32 0 91874 847184
g2_msm from 64 1519197 0 1257530
g2_msm from 128 0 124767 465977
g2_encode 5979
g2_encode_each 3638
g2_decode 647649
g2_decode_each 700662
hash_to_g2 1123614
hash_to_g2_each 1451839
gt_mul 9604
gt_pow 1864290
gt_pow_fixed 869357
gt_pow_tables from 2 0 912527 0
gt_pow_tables from 4 491178 849578 0
gt_pow_tables from 6 2360427 538037 0
gt_pow_tables from 8 0 838611 0
gt_pow_tables from 12 0 844282 0
gt_pow_tables from 16 0 879660 0
gt_table 51008755
gt_pow_each 1773263
gt_msm_ct from 1 474353 1329228 0
gt_msm_ct from 2 2641381 245714 0
gt_msm_ct from 3 0 1126174 0
gt_msm_ct from 4 608605 1278691 0
gt_msm_ct from 10 8407974 494585 0
gt_msm_ct from 14 0 1093315 0
gt_msm_ct from 16 1009379 1259704 0
gt_msm_ct from 24 0 1301761 0
gt_msm_ct from 32 0 1374999 0
gt_msm from 1 440230 1314183 0
gt_msm from 3 71046 0 2907278
gt_msm from 4 0 1281355 0
gt_msm from 8 522456 1210618 0
gt_msm from 16 5370228 887125 0
gt_msm from 64 10920910 209060 3599815
gt_encode 2383
gt_encode_each 2687
gt_decode 718333
gt_decode_each 733390
gt_encode_t2 15563
gt_decode_t2 723751
gt_encode_t6 16655
gt_decode_t6 763371
pairing 4376831
pairing_prepared 3688512
pairing_each 4403976
pairing_product from 2 2854420 1712054 0
pairing_product from 4 1606460 2001013 0
pairing_product from 16 4958378 1785370 0
pairing_product_prepared from 2 1741054 736327 0
pairing_product_prepared from 4 0 1179444 0
pairing_product_prepared from 8 0 1200143 0
pairing_product_prepared from 12 483825 1249634 0
g2_prepare 2871903
final_exp 1273175
hash_to_scalar 2023
scalar_inverse 4817

curve bn638 portable
g1_add 3425
g1_mul 1636724
g1_mul_fixed 331461
g1_mul_tables from 2 0 338536 0
g1_mul_tables from 6 0 335026 0
g1_mul_tables from 8 1808419 190682 0
g1_mul_tables from 12 0 342239 0
g1_table 30189525
g1_mul_each 1285206
g1_msm_ct from 1 711738 582715 0
g1_msm_ct from 6 0 704398 0
g1_msm_ct from 8 0 724568 0
g1_msm_ct from 10 2433482 484846 0
g1_msm_ct from 16 1041336 583086 0
g1_msm_ct from 64 0 601108 0
g1_msm_ct from 128 0 637037 0
g1_msm from 1 413916 310399 479543
g1_msm from 4 0 461953 368580
g1_msm from 5 333049 0 1390527
g1_msm from 6 0 485147 184378
g1_msm from 7 353571 0 1488289
g1_msm from 8 0 474464 133749
g1_msm from 14 0 0 1991056
g1_msm from 16 0 181580 754592
g1_msm from 24 3233511 209335 0
g1_msm from 64 6245919 159733 0
g1_encode 9714
g1_encode_each 2669
g1_decode 169742
g1_decode_each 193569
hash_to_g1 1239917
hash_to_g1_each 1178288
g2_add 9994
g2_mul 2964640
g2_mul_fixed 977959
g2_mul_tables from 2 0 1000045 0
g2_mul_tables from 4 0 1001656 0
g2_mul_tables from 6 241775 1028821 0
g2_table 96104158
g2_mul_each 3384840
g2_msm_ct from 1 1431075 1561046 0
g2_msm_ct from 4 881216 1737073 0
g2_msm_ct from 8 0 1877372 0
g2_msm_ct from 10 0 1923906 0
g2_msm_ct from 12 0 1940332 0
g2_msm_ct from 14 0 2430914 0
g2_msm_ct from 16 11117606 1255331 0
g2_msm_ct from 24 0 1718564 0
g2_msm_ct from 32 0 1861707 0
g2_msm_ct from 64 0 1893899 0
g2_msm_ct from 128 0 1988541 0
g2_msm from 1 0 1007864 1602690
g2_msm from 6 0 0 4433750
g2_msm from 7 4468483 576193 0
g2_msm from 10 7837606 0 832558
g2_msm from 12 3680640 570020 0
g2_msm from 16 0 713438 360344
g2_msm from 24 0 0 3673448
g2_msm from 32 13187683 0 2187971
g2_msm from 64 0 442140 766193
g2_msm from 128 0 17124 3746083
g2_encode 11967
g2_encode_each 6501
g2_decode 1669372
g2_decode_each 1679514
hash_to_g2 3805565
hash_to_g2_each 3668944
gt_mul 13710
gt_pow 3323041
gt_pow_fixed 1657594
gt_pow_tables from 2 14895 1729816 0
gt_pow_tables from 4 0 1733539 0
gt_pow_tables from 6 0 1863720 0
gt_pow_tables from 12 0 1862578 0
gt_pow_tables from 16 0 1968623 0
gt_table 114874782
gt_pow_each 4565043
gt_msm_ct from 1 1022278 2312496 0
gt_msm_ct from 3 0 2636668 0
gt_msm_ct from 4 10043124 658745 0
gt_msm_ct from 5 1495503 2384406 0
gt_msm_ct from 7 0 2576963 0
gt_msm_ct from 8 8588008 1691431 0
gt_msm_ct from 12 0 2427286 0
gt_msm_ct from 14 11512714 1773932 0
gt_msm_ct from 16 0 2493476 0
gt_msm_ct from 24 0 2616646 0
gt_msm_ct from 32 29464683 2149872 0
gt_msm_ct from 64 0 2610257 0
gt_msm_ct from 128 0 2793516 0
gt_msm from 1 0 2221127 1425719
gt_msm from 6 0 0 7621553
gt_msm from 7 1595461 2769073 0
gt_msm from 12 6532718 0 8880658
gt_msm from 14 0 2741388 0
gt_msm from 16 0 0 11212241
gt_msm from 24 15194366 1347058 5362549
gt_msm from 128 93760955 0 10533110
gt_encode 3505
gt_encode_each 3756
gt_decode 1525468
gt_decode_each 1496773
gt_encode_t2 23736
gt_decode_t2 1180378
gt_encode_t6 23725
gt_decode_t6 1186347
pairing 7177759
pairing_prepared 5835531
pairing_each 7794800
pairing_product from 2 4807079 3218165 0
pairing_product from 4 0 4381676 0
pairing_product from 8 0 4723844 0
pairing_product from 12 52888609 1001172 0
pairing_product from 16 0 4306710 0
pairing_product from 32 0 4590264 0
pairing_product_prepared from 2 4132977 1906091 0
pairing_product_prepared from 8 0 2490967 0
pairing_product_prepared from 12 9873652 1715630 0
pairing_product_prepared from 16 1450062 2242105 0
g2_prepare 4836061
final_exp 2614682
hash_to_scalar 2504
scalar_inverse 9043

curve kss18-508 portable
g1_add 2854
g1_mul 728559
g1_mul_fixed 148781
g1_mul_tables from 2 981 181168 0
g1_mul_tables from 4 0 181414 0
g1_mul_tables from 6 0 197796 0
g1_mul_tables from 12 507901 155250 0
g1_table 15999813
g1_mul_each 717651
g1_msm_ct from 1 413892 277932 0
g1_msm_ct from 2 206202 382651 0
g1_msm_ct from 4 903170 207016 0
g1_msm_ct from 5 0 393904 0
g1_msm_ct from 7 383853 343206 0
g1_msm_ct from 16 0 369337 0
g1_msm_ct from 24 966072 332545 0
g1_msm from 1 0 89368 527167
g1_msm from 3 0 320769 64288
g1_msm from 4 704645 0 400056
g1_msm from 5 0 271226 66705
g1_msm from 10 1085993 0 628169
g1_msm from 12 0 0 963056
g1_msm from 14 0 214147 0
g1_msm from 16 1029854 0 621287
g1_msm from 24 0 101141 350875
g1_msm from 32 2249131 99733 0
g1_msm from 128 22166 0 825785
g1_encode 7000
g1_encode_each 2645
g1_decode 708489
g1_decode_each 740669
hash_to_g1 1352894
hash_to_g1_each 1337959
g2_add 19549
g2_mul 2873054
g2_mul_fixed 1203112
g2_mul_tables from 2 3703 1235575 0
g2_mul_tables from 12 2147515 1056760 0
g2_table 94165487
g2_mul_each 2591655
g2_msm_ct from 1 552174 2597074 0
g2_msm_ct from 4 2679679 2033651 0
g2_msm_ct from 8 10189923 1101977 0
g2_msm_ct from 10 0 2120969 0
g2_msm_ct from 12 5215094 2199969 0
g2_msm_ct from 16 0 2549864 0
g2_msm_ct from 24 18330215 1815582 0
g2_msm_ct from 32 0 2388030 0
g2_msm from 1 0 1254948 1627560
g2_msm from 2 0 1771718 832882
g2_msm from 4 0 0 4889233
g2_msm from 5 0 776387 1399571
g2_msm from 6 4032248 592054 0
g2_msm from 8 0 420400 2200142
g2_msm from 12 0 0 3723194
g2_msm from 128 0 523377 43064
g2_encode 11517
g2_encode_each 11384
g2_decode 1885813
g2_decode_each 1886583
hash_to_g2 6571921
hash_to_g2_each 6173437
gt_mul 25749
gt_pow 3232417
gt_pow_fixed 1798974
gt_pow_tables from 2 0 1812185 0
gt_pow_tables from 4 0 1813593 0
gt_pow_tables from 6 992377 1887794 0
gt_pow_tables from 12 450637 1951157 0
gt_table 117203321
gt_pow_each 3651069
gt_msm_ct from 1 647983 3824808 0
gt_msm_ct from 7 1527550 3739926 0
gt_msm_ct from 32 0 3858762 0
gt_msm from 1 1042261 2767515 0
gt_msm from 8 0 2987314 0
gt_msm from 10 11644177 0 6419561
gt_msm from 12 5048242 2282483 0
gt_msm from 16 11582098 1420568 1845176
gt_msm from 64 29588039 1427290 0
gt_encode 4206
gt_encode_each 4730
gt_decode 953401
gt_decode_each 950090
gt_encode_t2 30515
gt_decode_t2 1027792
gt_encode_t6 31597
gt_decode_t6 1036134
pairing 8822224
pairing_prepared 7892748
pairing_each 9792269
pairing_product from 2 7037101 2763843 0
pairing_product from 8 3013943 3242269 0
pairing_product from 12 12676259 2437076 0
pairing_product from 16 4570783 2943668 0
pairing_product_prepared from 2 6553104 1635874 0
pairing_product_prepared from 8 3629672 2018301 0
g2_prepare 4017409
final_exp 5889752
hash_to_scalar 2373
scalar_inverse 3966
