pairex profile 1
# Nanoseconds. From a length on, n items take a + b n + c n / log2(n + 1).

curve bls12-381 ifma
g1_add 470
g1_mul 20891
g1_mul_fixed 6950
g1_mul_tables from 2 0 7073 0
g1_mul_tables from 8 0 7252 0
g1_mul_tables from 12 60 7369 0
g1_table 233268
g1_mul_each 10899
g1_msm_ct from 1 14230 8271 0
g1_msm_ct from 12 14427 8327 0
g1_msm_ct from 14 118174 916 0
g1_msm_ct from 16 38412 5847 0
g1_msm from 1 14543 7809 0
g1_msm from 6 0 0 28893
g1_msm from 7 43117 0 30051
g1_msm from 24 33291 0 31426
g1_encode 2844
g1_encode_each 690
g1_decode 29894
g1_decode_each 9988
hash_to_g1 33961
hash_to_g1_each 11184
g2_add 1201
g2_mul 32078
g2_mul_fixed 15453
g2_mul_tables from 2 0 15638 0
g2_mul_tables from 6 0 16106 0
g2_table 487737
g2_mul_each 23879
g2_msm_ct from 1 13470 20129 0
g2_msm_ct from 14 94981 14195 0
g2_msm_ct from 32 54031 15537 0
g2_msm from 1 9617 19855 0
g2_msm from 3 0 0 46429
g2_msm from 4 67073 12194 0
g2_msm from 7 117118 0 15836
g2_msm from 8 21149 0 54357
g2_msm from 12 39323 2394 38102
g2_msm from 64 125330 0 44212
g2_msm from 128 0 4110 22259
g2_encode 3144
g2_encode_each 1204
g2_decode 40080
g2_decode_each 15697
hash_to_g2 86449
hash_to_g2_each 42786
gt_mul 1812
gt_pow 35403
gt_pow_fixed 20791
gt_pow_tables from 2 0 25793 0
gt_pow_tables from 4 0 27196 0
gt_pow_tables from 8 0 27686 0
gt_pow_tables from 12 0 28029 0
gt_pow_tables from 16 0 40127 0
gt_table 558493
gt_pow_each 34396
gt_msm_ct from 1 9683 25776 0
gt_msm_ct from 5 5632 27272 0
gt_msm_ct from 32 0 27397 0
gt_msm_ct from 64 42454 28174 0
gt_msm from 1 0 11440 23162
gt_msm from 2 0 26055 0
gt_msm from 3 13426 21415 0
gt_msm from 6 0 24035 0
gt_msm from 10 0 7662 57887
gt_msm from 12 0 23613 0
gt_msm from 14 0 24356 0
gt_msm from 16 0 0 101395
gt_msm from 24 0 0 141742
gt_msm from 32 0 8147 69394
gt_msm from 64 0 747 113958
gt_msm from 128 0 15060 13608
gt_encode 1012
gt_encode_each 1012
gt_decode 16084
gt_decode_each 11236
gt_encode_t2 4577
gt_decode_t2 23384
gt_encode_t6 4587
gt_decode_t6 26269
pairing 117926
pairing_prepared 103084
pairing_each 82964
pairing_product from 2 85974 33120 0
pairing_product from 8 27514 40420 0
pairing_product from 12 97409 34200 0
pairing_product_prepared from 2 81083 20156 0
pairing_product_prepared from 8 59406 23034 0
g2_prepare 52759
final_exp 65207
hash_to_scalar 1112
scalar_inverse 1722

curve alt-bn128 ifma
g1_add 290
g1_mul 16685
g1_mul_fixed 4737
g1_mul_tables from 2 0 4784 0
g1_mul_tables from 8 0 4894 0
g1_mul_tables from 12 0 5026 0
g1_table 146859
g1_mul_each 8302
g1_msm_ct from 1 11242 6175 0
g1_msm_ct from 14 84439 916 0
g1_msm_ct from 16 26933 4535 0
g1_msm from 1 9907 5312 0
g1_msm from 6 0 0 19479
g1_msm from 7 28147 0 21702
g1_msm from 128 32585 0 21363
g1_encode 1772
g1_encode_each 458
g1_decode 5068
g1_decode_each 1465
hash_to_g1 19549
hash_to_g1_each 10925
g2_add 781
g2_mul 23295
g2_mul_fixed 10847
g2_mul_tables from 2 0 10887 0
g2_mul_tables from 8 0 11217 0
g2_table 352315
g2_mul_each 17563
g2_msm_ct from 1 10458 13889 0
g2_msm_ct from 16 42444 11739 0
g2_msm from 1 10110 12551 0
g2_msm from 3 0 0 31941
g2_msm from 4 33005 2265 22540
g2_msm from 64 124829 3870 3864
g2_encode 1973
g2_encode_each 756
g2_decode 23075
g2_decode_each 11251
hash_to_g2 49875
hash_to_g2_each 27281
gt_mul 1252
gt_pow 24477
gt_pow_fixed 14481
gt_pow_tables from 2 0 16555 0
gt_pow_tables from 4 0 17511 0
gt_pow_tables from 12 0 17849 0
gt_pow_tables from 16 0 18716 0
gt_table 359636
gt_pow_each 31031
gt_msm_ct from 1 6717 17554 0
gt_msm_ct from 14 3970 17998 0
gt_msm_ct from 64 0 18406 0
gt_msm from 1 0 13078 8228
gt_msm from 5 2667 15346 0
gt_msm from 24 68980 0 58570
gt_msm from 32 0 11260 12643
gt_msm from 64 251504 9403 0
gt_encode 721
gt_encode_each 722
gt_decode 13871
gt_decode_each 14987
gt_encode_t2 2985
gt_decode_t2 18888
gt_encode_t6 3004
gt_decode_t6 20651
pairing 80661
pairing_prepared 65258
pairing_each 79386
pairing_product from 2 49422 30858 0
pairing_product from 16 23686 32713 0
pairing_product_prepared from 2 49124 16295 0
pairing_product_prepared from 8 35676 18095 0
g2_prepare 44056
final_exp 37195
hash_to_scalar 1131
scalar_inverse 1693

curve bls12-377 ifma
g1_add 470
g1_mul 21462
g1_mul_fixed 7061
g1_mul_tables from 2 0 7035 0
g1_mul_tables from 8 0 7185 0
g1_table 219888
g1_mul_each 10747
g1_msm_ct from 1 13987 8241 0
g1_msm_ct from 10 0 9693 0
g1_msm_ct from 12 33890 6976 0
g1_msm_ct from 14 118863 906 0
g1_msm_ct from 16 38923 5950 0
g1_msm from 1 0 3363 18108
g1_msm from 5 0 4611 15378
g1_msm from 6 0 0 28322
g1_msm from 7 76946 0 15889
g1_msm from 8 14784 0 40824
g1_msm from 12 65670 1178 19872
g1_encode 2884
g1_encode_each 699
g1_decode 64747
g1_decode_each 17472
hash_to_g1 104335
hash_to_g1_each 36563
g2_add 1632
g2_mul 36014
g2_mul_fixed 15914
g2_mul_tables from 2 0 15789 0
g2_mul_tables from 4 0 16148 0
g2_mul_tables from 6 0 16608 0
g2_mul_tables from 12 0 17039 0
g2_table 508519
g2_mul_each 26687
g2_msm_ct from 1 13577 25073 0
g2_msm_ct from 5 0 27687 0
g2_msm_ct from 6 0 22594 0
g2_msm_ct from 7 3800 26502 0
g2_msm_ct from 12 0 26651 0
g2_msm_ct from 14 0 26980 0
g2_msm_ct from 16 89674 14999 0
g2_msm from 1 0 17584 18826
g2_msm from 3 0 0 53760
g2_msm from 4 46186 2688 39315
g2_msm from 64 114563 0 48790
g2_msm from 128 0 0 55065
g2_msm from 512 0 0 74557
g2_encode 3285
g2_encode_each 1269
g2_decode 113550
g2_decode_each 35434
hash_to_g2 220829
hash_to_g2_each 86880
gt_mul 2523
gt_pow 38057
gt_pow_fixed 27361
gt_pow_tables from 2 0 27216 0
gt_pow_tables from 4 2902 31873 0
gt_pow_tables from 6 103075 15178 0
gt_pow_tables from 8 0 28062 0
gt_pow_tables from 12 0 32816 0
gt_pow_tables from 16 0 48760 0
gt_table 621607
gt_pow_each 35397
gt_msm_ct from 1 10293 27102 0
gt_msm_ct from 4 3903 29232 0
gt_msm_ct from 8 0 29512 0
gt_msm_ct from 10 32193 26984 0
gt_msm_ct from 24 0 29181 0
gt_msm_ct from 64 0 29854 0
gt_msm from 1 11208 23867 0
gt_msm from 3 0 10209 34924
gt_msm from 4 6407 24009 0
gt_msm from 16 0 25046 0
gt_msm from 24 155417 18420 0
gt_msm from 64 0 0 126474
gt_msm from 128 0 22234 0
gt_encode 1312
gt_encode_each 1403
gt_decode 20381
gt_decode_each 14954
gt_encode_t2 5429
gt_decode_t2 27010
gt_encode_t6 5428
gt_decode_t6 29955
pairing 127490
pairing_prepared 110315
pairing_each 99398
pairing_product from 2 82476 39763 0
pairing_product from 12 56010 42761 0
pairing_product_prepared from 2 89197 20950 0
pairing_product_prepared from 8 58960 24797 0
g2_prepare 58388
final_exp 70555
hash_to_scalar 1141
scalar_inverse 1632

curve bls12-635 ifma
g1_add 972
g1_mul 81562
g1_mul_fixed 21712
g1_mul_tables from 2 0 21788 0
g1_mul_tables from 6 0 22278 0
g1_mul_tables from 12 0 22678 0
g1_table 844800
g1_mul_each 44309
g1_msm_ct from 1 50155 32060 0
g1_msm_ct from 14 185323 22192 0
g1_msm from 1 57612 28160 0
g1_msm from 6 0 0 105208
g1_msm from 7 245825 15932 0
g1_msm from 64 679571 9396 0
g1_encode 5478
g1_encode_each 1333
g1_decode 109884
g1_decode_each 35819
hash_to_g1 136934
hash_to_g1_each 54564
g2_add 2473
g2_mul 121521
g2_mul_fixed 50114
g2_mul_tables from 2 0 51464 0
g2_mul_tables from 12 0 52330 0
g2_mul_tables from 16 0 56072 0
g2_table 1978291
g2_mul_each 91354
g2_msm_ct from 1 47408 75932 0
g2_msm_ct from 14 667429 32989 0
g2_msm_ct from 16 227289 60314 0
g2_msm from 1 19904 54810 36722
g2_msm from 3 0 0 159611
g2_msm from 4 245111 37117 0
g2_msm from 10 396028 21997 0
g2_msm from 14 190838 18515 73986
g2_msm from 64 145539 548 186138
g2_encode 6239
g2_encode_each 2255
g2_decode 136474
g2_decode_each 56330
hash_to_g2 291124
hash_to_g2_each 139721
gt_mul 3755
gt_pow 146108
gt_pow_fixed 98527
gt_pow_tables from 2 0 101581 0
gt_pow_tables from 4 0 106569 0
gt_pow_tables from 6 0 127916 0
gt_pow_tables from 8 0 141640 0
gt_table 2640058
gt_pow_each 128963
gt_msm_ct from 1 31977 115813 0
gt_msm from 1 40876 91165 0
gt_msm from 7 0 87331 31842
gt_msm from 10 0 0 331670
gt_msm from 12 0 100022 0
gt_msm from 24 0 20401 368494
gt_encode 1732
gt_encode_each 1744
gt_decode 51356
gt_decode_each 35823
gt_encode_t2 9313
gt_decode_t2 66629
gt_encode_t6 9154
gt_decode_t6 71937
pairing 422090
pairing_prepared 377032
pairing_each 294170
pairing_product from 2 273046 140977 0
pairing_product from 16 171065 147930 0
pairing_product_prepared from 2 296236 81544 0
pairing_product_prepared from 8 45779 113004 0
pairing_product_prepared from 12 247911 95487 0
g2_prepare 211134
final_exp 218426
hash_to_scalar 1533
scalar_inverse 3175

curve bls24-629 ifma
g1_add 981
g1_mul 94471
g1_mul_fixed 26119
g1_mul_tables from 2 0 26287 0
g1_mul_tables from 4 0 27059 0
g1_table 1021584
g1_mul_each 53496
g1_msm_ct from 1 60551 37176 0
g1_msm_ct from 14 215960 26046 0
g1_msm from 1 37395 21916 46869
g1_msm from 6 0 0 125428
g1_msm from 7 304605 20219 0
g1_msm from 16 0 4971 140872
g1_msm from 24 666349 0 35023
g1_msm from 32 191339 0 110361
g1_encode 5408
g1_encode_each 1446
g1_decode 124436
g1_decode_each 41690
hash_to_g1 124686
hash_to_g1_each 50347
g2_add 7121
g2_mul 349461
g2_mul_fixed 164435
g2_mul_tables from 2 0 165297 0
g2_mul_tables from 4 63412 165232 0
g2_mul_tables from 6 0 175801 0
g2_mul_tables from 8 0 189745 0
g2_table 6737079
g2_mul_each 266099
g2_msm_ct from 1 74029 286707 0
g2_msm_ct from 14 0 295170 0
g2_msm_ct from 16 226373 226173 0
g2_msm from 1 0 244541 101015
g2_msm from 2 17032 0 478068
g2_msm from 5 500842 85424 0
g2_msm from 8 0 44431 333864
g2_msm from 14 814732 69996 0
g2_msm from 64 685955 38696 208015
g2_encode 7982
g2_encode_each 5094
g2_decode 273347
g2_decode_each 113718
hash_to_g2 804970
hash_to_g2_each 425928
gt_mul 11056
gt_pow 490361
gt_pow_fixed 327799
gt_pow_tables from 2 0 373547 0
gt_pow_tables from 4 0 434382 0
gt_pow_tables from 6 89860 423984 0
gt_table 9416405
gt_pow_each 486320
gt_msm_ct from 1 52285 432635 0
gt_msm from 1 0 314945 118121
gt_msm from 2 0 393525 0
gt_msm from 5 0 399365 0
gt_msm from 7 0 208392 571777
gt_msm from 12 1452751 0 898523
gt_msm from 14 0 337025 0
gt_msm from 16 1677550 234020 0
gt_msm from 128 0 0 1742433
gt_msm from 512 0 0 2533355
gt_encode 3355
gt_encode_each 3393
gt_decode 97435
gt_decode_each 79467
gt_encode_t2 16735
gt_decode_t2 139077
gt_encode_t6 16875
gt_decode_t6 145106
pairing 1065349
pairing_prepared 979421
pairing_each 774298
pairing_product from 2 778404 273606 0
pairing_product_prepared from 2 702863 185897 0
g2_prepare 392846
final_exp 661727
hash_to_scalar 1603
scalar_inverse 3845

curve bn254 ifma
g1_add 280
g1_mul 15603
g1_mul_fixed 4576
g1_mul_tables from 2 0 4753 0
g1_mul_tables from 12 0 4877 0
g1_table 137375
g1_mul_each 7781
g1_msm_ct from 1 10126 6180 0
g1_msm_ct from 14 0 6880 0
g1_msm_ct from 16 24172 4324 0
g1_msm from 1 9124 5195 0
g1_msm from 6 0 0 18917
g1_msm from 7 29215 74 20539
g1_encode 1762
g1_encode_each 455
g1_decode 4516
g1_decode_each 1374
hash_to_g1 18868
hash_to_g1_each 10717
g2_add 651
g2_mul 21963
g2_mul_fixed 9724
g2_mul_tables from 2 0 9799 0
g2_mul_tables from 8 0 10060 0
g2_table 296632
g2_mul_each 14843
g2_msm_ct from 1 9466 13329 0
g2_msm_ct from 14 190561 541 0
g2_msm_ct from 16 46864 9525 0
g2_msm from 1 0 9244 11840
g2_msm from 3 0 0 30005
g2_msm from 4 24121 862 29883
g2_msm from 128 0 1380 26929
g2_encode 1972
g2_encode_each 750
g2_decode 18948
g2_decode_each 8969
hash_to_g2 40441
hash_to_g2_each 21023
gt_mul 1102
gt_pow 23415
gt_pow_fixed 14812
gt_pow_tables from 2 0 16539 0
gt_pow_tables from 4 0 16783 0
gt_pow_tables from 6 0 17529 0
gt_pow_tables from 8 0 17831 0
gt_pow_tables from 12 0 18120 0
gt_pow_tables from 16 0 23882 0
gt_table 343001
gt_pow_each 21706
gt_msm_ct from 1 6380 16552 0
gt_msm_ct from 8 0 17558 0
gt_msm from 1 0 12022 8059
gt_msm from 5 3679 14398 0
gt_msm from 24 40559 0 60420
gt_msm from 32 0 8522 23824
gt_msm from 64 222571 8937 0
gt_encode 701
gt_encode_each 705
gt_decode 10565
gt_decode_each 7242
gt_encode_t2 2824
gt_decode_t2 14892
gt_encode_t6 2804
gt_decode_t6 16505
pairing 57877
pairing_prepared 49193
pairing_each 38765
pairing_product from 2 35400 22450 0
pairing_product from 12 30963 23182 0
pairing_product_prepared from 2 37138 12756 0
pairing_product_prepared from 8 13882 15683 0
pairing_product_prepared from 12 32458 13978 0
g2_prepare 33150
final_exp 26509
hash_to_scalar 1131
scalar_inverse 1672

curve bn256-dsd ifma
g1_add 280
g1_mul 16625
g1_mul_fixed 4707
g1_mul_tables from 2 0 4541 0
g1_mul_tables from 4 0 4648 0
g1_mul_tables from 6 0 4729 0
g1_mul_tables from 8 0 4863 0
g1_table 144025
g1_mul_each 8287
g1_msm_ct from 1 11028 6193 0
g1_msm_ct from 14 90932 526 0
g1_msm_ct from 16 20889 4808 0
g1_msm from 1 10225 5266 0
g1_msm from 6 0 0 19554
g1_msm from 7 37128 809 15700
g1_msm from 128 38080 0 21187
g1_encode 1862
g1_encode_each 461
g1_decode 7050
g1_decode_each 1437
hash_to_g1 19349
hash_to_g1_each 10780
g2_add 861
g2_mul 23105
g2_mul_fixed 10415
g2_mul_tables from 2 0 10559 0
g2_mul_tables from 12 0 10784 0
g2_table 336201
g2_mul_each 16591
g2_msm_ct from 1 9906 13774 0
g2_msm_ct from 16 48689 11033 0
g2_msm from 1 9457 12657 0
g2_msm from 3 0 0 31707
g2_msm from 4 56489 6445 0
g2_msm from 8 18370 0 36305
g2_msm from 12 64040 5750 0
g2_msm from 32 33765 1377 27082
g2_encode 2033
g2_encode_each 784
g2_decode 25307
g2_decode_each 9659
hash_to_g2 44085
hash_to_g2_each 22751
gt_mul 1372
gt_pow 24357
gt_pow_fixed 15273
gt_pow_tables from 2 0 16465 0
gt_pow_tables from 4 677 17904 0
gt_table 359556
gt_pow_each 29473
gt_msm_ct from 1 7095 17551 0
gt_msm_ct from 16 0 18232 0
gt_msm from 1 5330 14050 2357
gt_msm from 10 312 15425 0
gt_msm from 16 0 6626 36736
gt_msm from 128 0 2990 61893
gt_encode 751
gt_encode_each 753
gt_decode 11788
gt_decode_each 11559
gt_encode_t2 3165
gt_decode_t2 17125
gt_encode_t6 3144
gt_decode_t6 18938
pairing 63975
pairing_prepared 54511
pairing_each 60486
pairing_product from 2 39972 23721 0
pairing_product from 12 32001 24782 0
pairing_product_prepared from 2 40779 13475 0
pairing_product_prepared from 8 28687 15127 0
g2_prepare 35804
final_exp 29254
hash_to_scalar 1122
scalar_inverse 1742

curve bn256-nns ifma
g1_add 290
g1_mul 16885
g1_mul_fixed 4616
g1_mul_tables from 2 0 4827 0
g1_mul_tables from 8 0 4949 0
g1_table 145937
g1_mul_each 8245
g1_msm_ct from 1 10939 6280 0
g1_msm_ct from 14 93954 411 0
g1_msm_ct from 16 27193 4581 0
g1_msm from 1 10362 5314 0
g1_msm from 6 0 0 19662
g1_msm from 7 38801 955 14465
g1_msm from 128 20805 0 22113
g1_encode 1853
g1_encode_each 464
g1_decode 7331
g1_decode_each 1505
hash_to_g1 19900
hash_to_g1_each 11115
g2_add 871
g2_mul 23404
g2_mul_fixed 10465
g2_mul_tables from 2 0 10615 0
g2_mul_tables from 8 0 10909 0
g2_table 341479
g2_mul_each 16908
g2_msm_ct from 1 10510 14040 0
g2_msm_ct from 14 48070 11205 0
g2_msm from 1 9231 12747 0
g2_msm from 3 0 0 31881
g2_msm from 4 56135 6625 0
g2_msm from 8 719 0 43641
g2_msm from 10 102863 0 8305
g2_msm from 12 15315 898 32325
g2_encode 2053
g2_encode_each 792
g2_decode 27421
g2_decode_each 10885
hash_to_g2 49914
hash_to_g2_each 26612
gt_mul 1392
gt_pow 27421
gt_pow_fixed 15272
gt_pow_tables from 2 0 17184 0
gt_pow_tables from 4 0 17409 0
gt_pow_tables from 6 0 18369 0
gt_pow_tables from 12 0 18433 0
gt_pow_tables from 16 0 19251 0
gt_table 365195
gt_pow_each 29824
gt_msm_ct from 1 7254 17349 0
gt_msm_ct from 8 2238 18295 0
gt_msm from 1 6310 14931 0
gt_msm from 14 0 7505 33032
gt_msm from 64 47611 6207 36104
gt_encode 761
gt_encode_each 768
gt_decode 13941
gt_decode_each 14056
gt_encode_t2 3154
gt_decode_t2 19028
gt_encode_t6 3145
gt_decode_t6 21101
pairing 76845
pairing_prepared 63785
pairing_each 73003
pairing_product from 2 45601 29547 0
pairing_product_prepared from 2 48614 15827 0
pairing_product_prepared from 8 32850 17935 0
pairing_product_prepared from 16 33631 17653 0
g2_prepare 41132
final_exp 35973
hash_to_scalar 1141
scalar_inverse 1752

curve bn446 ifma
g1_add 671
g1_mul 69164
g1_mul_fixed 15654
g1_mul_tables from 2 0 16252 0
g1_mul_tables from 6 0 16640 0
g1_mul_tables from 12 0 16950 0
g1_table 608818
g1_mul_each 32878
g1_msm_ct from 1 43483 26581 0
g1_msm_ct from 6 44566 26137 0
g1_msm_ct from 14 0 29337 0
g1_msm_ct from 16 125473 17347 0
g1_msm from 1 15705 10858 34407
g1_msm from 6 0 0 72454
g1_msm from 7 128983 16186 0
g1_msm from 12 0 0 100895
g1_msm from 14 110974 0 60112
g1_msm from 24 112977 8425 21167
g1_msm from 128 88094 0 81860
g1_encode 3765
g1_encode_each 894
g1_decode 16414
g1_decode_each 5429
hash_to_g1 59900
hash_to_g1_each 28705
g2_add 2193
g2_mul 112518
g2_mul_fixed 41852
g2_mul_tables from 2 20159 32324 0
g2_mul_tables from 4 0 37451 0
g2_mul_tables from 6 0 38083 0
g2_mul_tables from 8 0 38660 0
g2_mul_tables from 12 0 40762 0
g2_mul_tables from 16 0 45241 0
g2_table 1664032
g2_mul_each 75093
g2_msm_ct from 1 54246 62670 0
g2_msm_ct from 4 0 75996 0
g2_msm_ct from 5 5844 59100 0
g2_msm_ct from 7 0 60290 0
g2_msm_ct from 8 0 71764 0
g2_msm_ct from 10 0 71778 0
g2_msm_ct from 12 207225 41861 0
g2_msm from 1 0 34113 50234
g2_msm from 3 0 0 118263
g2_msm from 4 129667 0 85813
g2_msm from 6 41614 0 129580
g2_msm from 16 33592 1876 120656
g2_encode 4246
g2_encode_each 1586
g2_decode 75332
g2_decode_each 38230
hash_to_g2 133138
hash_to_g2_each 67774
gt_mul 2734
gt_pow 93109
gt_pow_fixed 66409
gt_pow_tables from 2 0 68405 0
gt_pow_tables from 4 0 69283 0
gt_pow_tables from 6 0 87572 0
gt_pow_tables from 8 193457 79519 0
gt_pow_tables from 12 0 95640 0
gt_pow_tables from 16 0 108054 0
gt_table 1589101
gt_pow_each 103758
gt_msm_ct from 1 23092 69492 0
gt_msm_ct from 24 0 71416 0
gt_msm from 1 28771 56511 0
gt_msm from 5 0 0 161361
gt_msm from 6 398136 9364 0
gt_msm from 8 0 60492 0
gt_msm from 10 0 62171 0
gt_msm from 14 0 13204 195339
gt_msm from 16 0 0 249311
gt_msm from 24 304587 0 241182
gt_msm from 32 0 16564 207298
gt_encode 1151
gt_encode_each 1176
gt_decode 35263
gt_decode_each 29748
gt_encode_t2 6559
gt_decode_t2 46329
gt_encode_t6 6519
gt_decode_t6 50275
pairing 250553
pairing_prepared 193839
pairing_each 185433
pairing_product from 2 130076 112050 0
pairing_product from 8 2645 128809 0
pairing_product from 12 215716 110328 0
pairing_product_prepared from 2 136757 53912 0
pairing_product_prepared from 8 0 71612 0
pairing_product_prepared from 12 310137 46301 0
pairing_product_prepared from 16 0 65685 0
pairing_product_prepared from 32 0 68449 0
g2_prepare 162882
final_exp 88592
hash_to_scalar 1512
scalar_inverse 3445

curve bn638 ifma
g1_add 1142
g1_mul 158937
g1_mul_fixed 32569
g1_mul_tables from 2 0 32967 0
g1_mul_tables from 6 0 33548 0
g1_mul_tables from 8 0 34522 0
g1_mul_tables from 12 0 34982 0
g1_mul_tables from 16 0 38956 0
g1_table 1360900
g1_mul_each 79340
g1_msm_ct from 1 102106 58993 0
g1_msm_ct from 14 862946 5428 0
g1_msm_ct from 16 290421 40660 0
g1_msm_ct from 64 7922 45240 0
g1_msm from 1 0 8138 137431
g1_msm from 5 0 35428 64709
g1_msm from 6 0 0 164166
g1_msm from 7 233615 0 130478
g1_msm from 12 0 37747 61018
g1_msm from 14 0 0 208490
g1_msm from 16 801452 0 32056
g1_msm from 24 316067 0 125975
g1_msm from 32 0 9008 130360
g1_msm from 64 316036 0 154870
g1_msm from 128 0 11733 89919
g1_encode 6390
g1_encode_each 1376
g1_decode 44847
g1_decode_each 10498
hash_to_g1 108041
hash_to_g1_each 44511
g2_add 3184
g2_mul 239407
g2_mul_fixed 77796
g2_mul_tables from 2 0 78487 0
g2_mul_tables from 4 0 93880 0
g2_mul_tables from 6 0 97936 0
g2_mul_tables from 8 0 102618 0
g2_mul_tables from 12 0 103202 0
g2_mul_tables from 16 0 107634 0
g2_table 3803943
g2_mul_each 156041
g2_msm_ct from 1 100886 133398 0
g2_msm_ct from 5 0 156324 0
g2_msm_ct from 6 95283 143614 0
g2_msm_ct from 7 586921 73380 0
g2_msm_ct from 8 0 148109 0
g2_msm_ct from 12 0 151460 0
g2_msm_ct from 14 1922943 15298 0
g2_msm_ct from 16 823359 84022 0
g2_msm_ct from 24 248751 107964 0
g2_msm_ct from 32 0 117948 0
g2_msm_ct from 64 0 120976 0
g2_msm from 1 0 86386 109586
g2_msm from 3 0 0 281393
g2_msm from 4 422303 0 128953
g2_msm from 5 0 135934 0
g2_msm from 6 0 0 386293
g2_msm from 7 505250 44157 0
g2_msm from 14 0 54651 100327
g2_msm from 24 841884 40120 0
g2_msm from 64 0 38581 90522
g2_msm from 128 0 3113 339196
g2_encode 7230
g2_encode_each 2444
g2_decode 186889
g2_decode_each 93650
hash_to_g2 335381
hash_to_g2_each 149437
gt_mul 4546
gt_pow 238826
gt_pow_fixed 166479
gt_pow_tables from 2 0 187690 0
gt_pow_tables from 4 0 248068 0
gt_pow_tables from 6 440626 205188 0
gt_table 4340554
gt_pow_each 270561
gt_msm_ct from 1 32846 198508 0
gt_msm_ct from 5 192684 166084 0
gt_msm_ct from 10 0 186283 0
gt_msm_ct from 32 0 187911 0
gt_msm_ct from 64 1035552 175435 0
gt_msm from 1 0 118536 79276
gt_msm from 7 0 0 434667
gt_msm from 8 0 117776 107538
gt_msm from 10 0 0 514974
gt_msm from 12 165238 0 551669
gt_msm from 16 0 0 589203
gt_msm from 24 1078866 112564 0
gt_msm from 128 0 10427 788455
gt_encode 1742
gt_encode_each 1769
gt_decode 80370
gt_decode_each 66228
gt_encode_t2 11758
gt_decode_t2 101932
gt_encode_t6 12088
gt_decode_t6 110805
pairing 565563
pairing_prepared 464803
pairing_each 464385
pairing_product from 2 330753 235291 0
pairing_product from 3 31566 335020 0
pairing_product from 4 460868 227695 0
pairing_product from 8 0 285303 0
pairing_product from 12 0 303005 0
pairing_product from 16 559966 269802 0
pairing_product_prepared from 2 194064 224344 0
pairing_product_prepared from 4 676699 104719 0
pairing_product_prepared from 8 0 189306 0
pairing_product_prepared from 12 805302 137856 0
pairing_product_prepared from 16 282209 170549 0
g2_prepare 362080
final_exp 193299
hash_to_scalar 1733
scalar_inverse 5899

curve kss18-508 ifma
g1_add 721
g1_mul 62914
g1_mul_fixed 14692
g1_mul_tables from 2 0 14006 0
g1_mul_tables from 4 0 15158 0
g1_mul_tables from 8 0 15330 0
g1_table 546395
g1_mul_each 29990
g1_msm_ct from 1 38767 25314 0
g1_msm_ct from 14 0 27927 0
g1_msm_ct from 16 121531 15978 0
g1_msm from 1 38564 18472 0
g1_msm from 6 0 0 70748
g1_msm from 7 160411 8833 7779
g1_msm from 64 366587 6850 0
g1_encode 4106
g1_encode_each 973
g1_decode 74821
g1_decode_each 26617
hash_to_g1 100230
hash_to_g1_each 42932
g2_add 4096
g2_mul 171175
g2_mul_fixed 73800
g2_mul_tables from 2 0 75108 0
g2_mul_tables from 4 0 77187 0
g2_mul_tables from 6 0 78830 0
g2_mul_tables from 8 0 79095 0
g2_mul_tables from 12 60812 78347 0
g2_table 3058922
g2_mul_each 134186
g2_msm_ct from 1 53642 135740 0
g2_msm_ct from 10 0 141742 0
g2_msm_ct from 12 13421 147900 0
g2_msm_ct from 14 0 148859 0
g2_msm_ct from 16 130175 109927 0
g2_msm from 1 57012 106000 0
g2_msm from 3 0 11550 230116
g2_msm from 5 159668 18426 124282
g2_msm from 32 603920 29237 0
g2_encode 5468
g2_encode_each 2677
g2_decode 254540
g2_decode_each 74784
hash_to_g2 650721
hash_to_g2_each 266508
gt_mul 6169
gt_pow 214310
gt_pow_fixed 136573
gt_pow_tables from 2 0 137786 0
gt_pow_tables from 4 0 162943 0
gt_pow_tables from 6 0 181811 0
gt_pow_tables from 8 61766 186780 0
gt_table 3880428
gt_pow_each 233933
gt_msm_ct from 1 27825 211218 0
gt_msm_ct from 4 86823 199167 0
gt_msm_ct from 8 0 213763 0
gt_msm_ct from 10 59908 213168 0
gt_msm from 1 32777 148392 0
gt_msm from 10 0 156181 0
gt_msm from 12 0 35551 451541
gt_msm from 128 0 92087 66227
gt_encode 2133
gt_encode_each 2009
gt_decode 55132
gt_decode_each 51073
gt_encode_t2 10616
gt_decode_t2 77335
gt_encode_t6 10556
gt_decode_t6 82493
pairing 517582
pairing_prepared 478875
pairing_each 454809
pairing_product from 2 369325 139898 0
pairing_product from 16 268068 146114 0
pairing_product_prepared from 2 347287 107853 0
pairing_product_prepared from 4 285513 125220 0
g2_prepare 201681
final_exp 309732
hash_to_scalar 1492
scalar_inverse 2704

curve bls12-381 adx
g1_add 581
g1_mul 72678
g1_mul_fixed 22023
g1_mul_tables from 2 0 20290 0
g1_mul_tables from 4 0 24805 0
g1_mul_tables from 6 41242 19479 0
g1_mul_tables from 8 0 24634 0
g1_mul_tables from 12 0 27357 0
g1_table 2268223
g1_mul_each 77086
g1_msm_ct from 1 35577 35339 0
g1_msm_ct from 6 16820 38375 0
g1_msm_ct from 16 93962 33510 0
g1_msm_ct from 24 0 37425 0
g1_msm_ct from 32 44048 37722 0
g1_msm from 1 0 35052 38287
g1_msm from 2 5759 0 89279
g1_msm from 3 10440 42789 0
g1_msm from 5 51067 34768 0
g1_msm from 7 0 0 127497
g1_msm from 8 90399 0 108544
g1_msm from 10 0 38532 6517
g1_msm from 12 0 0 149104
g1_msm from 14 0 0 134592
g1_msm from 16 0 13442 57532
g1_msm from 32 0 1958 114892
g1_msm from 64 0 19454 9525
g1_msm from 128 521021 0 117379
g1_encode 3105
g1_encode_each 730
g1_decode 70826
g1_decode_each 79062
hash_to_g1 68552
hash_to_g1_each 76782
g2_add 1382
g2_mul 142382
g2_mul_fixed 58017
g2_mul_tables from 2 0 55583 0
g2_mul_tables from 4 31429 59303 0
g2_mul_tables from 6 0 64541 0
g2_mul_tables from 8 0 71337 0
g2_mul_tables from 12 0 72715 0
g2_mul_tables from 16 0 82741 0
g2_table 5410961
g2_mul_each 175499
g2_msm_ct from 1 9554 130244 0
g2_msm_ct from 2 154928 57557 0
g2_msm_ct from 3 0 109200 0
g2_msm_ct from 4 33527 110046 0
g2_msm_ct from 12 315167 86164 0
g2_msm_ct from 16 0 106084 0
g2_msm_ct from 24 302399 100921 0
g2_msm from 1 0 112382 18604
g2_msm from 2 0 72764 81875
g2_msm from 4 183864 0 143105
g2_msm from 5 0 0 238161
g2_msm from 6 0 0 280958
g2_msm from 7 0 70787 0
g2_msm from 8 428218 17170 0
g2_msm from 12 0 40090 51256
g2_msm from 24 285965 38749 0
g2_msm from 64 625300 11003 135512
g2_encode 3225
g2_encode_each 1219
g2_decode 73139
g2_decode_each 83184
hash_to_g2 182482
hash_to_g2_each 199195
gt_mul 1832
gt_pow 197504
gt_pow_fixed 83454
gt_pow_tables from 2 11556 99169 0
gt_pow_tables from 6 185605 69169 0
gt_pow_tables from 8 0 92369 0
gt_pow_tables from 12 0 99877 0
gt_pow_tables from 16 0 104938 0
gt_table 5368817
gt_pow_each 178436
gt_msm_ct from 1 47139 122263 0
gt_msm_ct from 2 0 145833 0
gt_msm_ct from 3 67427 153352 0
gt_msm_ct from 6 0 167032 0
gt_msm_ct from 7 0 130901 0
gt_msm_ct from 8 0 136208 0
gt_msm_ct from 10 962871 71768 0
gt_msm_ct from 12 0 152007 0
gt_msm_ct from 14 0 165329 0
gt_msm_ct from 16 709881 132490 0
gt_msm_ct from 24 87307 159158 0
gt_msm_ct from 64 2286109 124329 0
gt_msm from 1 0 123039 75437
gt_msm from 2 0 35666 213920
gt_msm from 3 0 0 285252
gt_msm from 4 0 0 353210
gt_msm from 5 0 104009 166452
gt_msm from 6 928607 0 23953
gt_msm from 7 0 0 421928
gt_msm from 8 0 0 467338
gt_msm from 10 0 0 531279
gt_msm from 12 792917 0 384564
gt_msm from 14 0 155682 0
gt_msm from 16 827966 103425 0
gt_msm from 64 1303404 0 585678
gt_msm from 128 0 63997 208376
gt_encode 1261
gt_encode_each 1365
gt_decode 75793
gt_decode_each 75125
gt_encode_t2 4657
gt_decode_t2 68863
gt_encode_t6 4667
gt_decode_t6 88002
pairing 579274
pairing_prepared 526184
pairing_each 620007
pairing_product from 2 434026 183109 0
pairing_product from 8 0 240999 0
pairing_product from 12 598164 192369 0
pairing_product_prepared from 2 421523 124828 0
pairing_product_prepared from 12 0 159750 0
pairing_product_prepared from 16 542109 126601 0
g2_prepare 278726
final_exp 336892
hash_to_scalar 1362
scalar_inverse 1953

curve alt-bn128 adx
g1_add 300
g1_mul 38718
g1_mul_fixed 11387
g1_mul_tables from 2 0 11440 0
g1_table 874955
g1_mul_each 39537
g1_msm_ct from 1 20862 18871 0
g1_msm_ct from 32 0 19776 0
g1_msm from 1 20408 14618 0
g1_msm from 12 129745 5326 0
g1_msm from 16 79726 7137 6069
g1_msm from 128 0 210 59295
g1_encode 1812
g1_encode_each 381
g1_decode 4967
g1_decode_each 5068
hash_to_g1 20100
hash_to_g1_each 20293
g2_add 781
g2_mul 79248
g2_mul_fixed 29454
g2_mul_tables from 2 0 29425 0
g2_table 2445848
g2_mul_each 80585
g2_msm_ct from 1 27934 52074 0
g2_msm_ct from 24 0 53646 0
g2_msm_ct from 32 298801 50541 0
g2_msm from 1 0 45103 27476
g2_msm from 2 27920 47687 0
g2_msm from 6 0 0 147653
g2_msm from 7 0 2971 81862
g2_msm from 128 21703 0 101980
g2_encode 2003
g2_encode_each 649
g2_decode 50606
g2_decode_each 51222
hash_to_g2 96213
hash_to_g2_each 98525
gt_mul 1252
gt_pow 125256
gt_pow_fixed 55473
gt_pow_tables from 2 575 55445 0
gt_pow_tables from 8 0 55370 0
gt_pow_tables from 12 0 59193 0
gt_pow_tables from 16 0 65018 0
gt_table 3396576
gt_pow_each 126469
gt_msm_ct from 1 40220 84015 0
gt_msm_ct from 2 12176 98037 0
gt_msm_ct from 3 66599 78756 0
gt_msm_ct from 6 69569 79309 0
gt_msm_ct from 7 0 89247 0
gt_msm_ct from 8 38212 87514 0
gt_msm_ct from 12 299627 66516 0
gt_msm_ct from 16 0 86621 0
gt_msm_ct from 64 0 87042 0
gt_msm_ct from 128 0 93918 0
gt_msm from 1 33069 74103 0
gt_msm from 5 0 28090 138605
gt_msm from 6 0 0 217464
gt_msm from 7 590584 0 23353
gt_msm from 8 0 81333 0
gt_msm from 12 69744 0 283963
gt_msm from 14 0 0 303426
gt_msm from 16 272455 0 262948
gt_msm from 24 0 26199 194002
gt_msm from 32 0 0 326160
gt_msm from 64 0 3054 399806
gt_msm from 128 823162 0 376128
gt_encode 711
gt_encode_each 724
gt_decode 63595
gt_decode_each 64394
gt_encode_t2 3014
gt_decode_t2 68372
gt_encode_t6 2974
gt_decode_t6 69364
pairing 367879
pairing_prepared 310383
pairing_each 392649
pairing_product from 2 227375 130237 0
pairing_product_prepared from 2 241669 69524 0
pairing_product_prepared from 8 15853 97533 0
pairing_product_prepared from 12 237600 78179 0
g2_prepare 176293
final_exp 187750
hash_to_scalar 1142
scalar_inverse 1712

curve bls12-377 adx
g1_add 470
g1_mul 53590
g1_mul_fixed 17166
g1_mul_tables from 2 310 17090 0
g1_table 1533838
g1_mul_each 53252
g1_msm_ct from 1 27061 26081 0
g1_msm_ct from 32 0 26785 0
g1_msm_ct from 64 0 28344 0
g1_msm from 1 30499 24003 0
g1_msm from 12 0 0 99771
g1_msm from 14 0 0 86591
g1_msm from 64 0 14200 0
g1_msm from 128 18085 0 99148
g1_encode 2894
g1_encode_each 592
g1_decode 89043
g1_decode_each 89676
hash_to_g1 116213
hash_to_g1_each 119736
g2_add 1612
g2_mul 171807
g2_mul_fixed 59479
g2_mul_tables from 2 0 60143 0
g2_mul_tables from 12 0 61454 0
g2_table 5265203
g2_mul_each 171071
g2_msm_ct from 1 56545 110252 0
g2_msm from 1 0 93675 58400
g2_msm from 3 0 43785 157889
g2_msm from 4 0 102678 22657
g2_msm from 6 0 0 308385
g2_msm from 7 70244 16672 135536
g2_msm from 64 330483 0 212284
g2_msm from 128 0 17377 108556
g2_encode 3285
g2_encode_each 1437
g2_decode 172637
g2_decode_each 172907
hash_to_g2 348580
hash_to_g2_each 362200
gt_mul 2423
gt_pow 226127
gt_pow_fixed 106138
gt_pow_tables from 2 0 109765 0
gt_pow_tables from 4 0 110152 0
gt_pow_tables from 6 0 120978 0
gt_pow_tables from 8 0 122050 0
gt_pow_tables from 12 8624 127132 0
gt_table 6587625
gt_pow_each 233937
gt_msm_ct from 1 56401 169313 0
gt_msm_ct from 24 0 173404 0
gt_msm_ct from 32 1585987 147814 0
gt_msm_ct from 64 201801 169442 0
gt_msm from 1 0 129232 84283
gt_msm from 8 0 0 494223
gt_msm from 10 826535 92181 0
gt_msm from 14 0 153624 0
gt_msm from 16 0 2745 626717
gt_msm from 32 0 80751 229280
gt_msm from 64 956185 0 625617
gt_msm from 128 0 76073 144625
gt_encode 1011
gt_encode_each 1023
gt_decode 83875
gt_decode_each 99156
gt_encode_t2 5388
gt_decode_t2 94040
gt_encode_t6 5378
gt_decode_t6 97265
pairing 669299
pairing_prepared 580576
pairing_each 672813
pairing_product from 2 419841 228241 0
pairing_product_prepared from 2 463423 122513 0
pairing_product_prepared from 8 133308 163189 0
pairing_product_prepared from 12 436762 136325 0
g2_prepare 309532
final_exp 351144
hash_to_scalar 1121
scalar_inverse 1612

curve bls12-635 adx
g1_add 981
g1_mul 193960
g1_mul_fixed 59739
g1_mul_tables from 2 0 60434 0
g1_mul_tables from 4 0 61818 0
g1_mul_tables from 6 0 63144 0
g1_mul_tables from 8 0 63913 0
g1_mul_tables from 12 237076 47230 0
g1_table 6135811
g1_mul_each 240624
g1_msm_ct from 1 103170 93574 0
g1_msm_ct from 12 0 102703 0
g1_msm_ct from 14 0 103482 0
g1_msm_ct from 16 458624 88183 0
g1_msm_ct from 24 963467 67148 0
g1_msm_ct from 32 0 97395 0
g1_msm_ct from 64 0 97535 0
g1_msm_ct from 128 0 107035 0
g1_msm from 1 71011 0 167475
g1_msm from 2 0 45988 150788
g1_msm from 5 0 0 268699
g1_msm from 6 0 60209 163128
g1_msm from 7 0 0 343755
g1_msm from 8 0 78795 63215
g1_msm from 12 0 0 352351
g1_msm from 14 0 5223 285134
g1_msm from 32 84745 0 293847
g1_encode 5588
g1_encode_each 1139
g1_decode 172247
g1_decode_each 176598
hash_to_g1 181992
hash_to_g1_each 192446
g2_add 2514
g2_mul 421969
g2_mul_fixed 155572
g2_mul_tables from 2 0 156353 0
g2_mul_tables from 4 0 167217 0
g2_mul_tables from 6 467049 113829 0
g2_mul_tables from 8 21221 169558 0
g2_mul_tables from 12 0 171326 0
g2_mul_tables from 16 0 178973 0
g2_table 14800725
g2_mul_each 444230
g2_msm_ct from 1 149363 266127 0
g2_msm_ct from 2 0 343031 0
g2_msm_ct from 3 0 345312 0
g2_msm_ct from 4 0 371730 0
g2_msm_ct from 5 1928677 20871 0
g2_msm_ct from 6 1098715 159198 0
g2_msm_ct from 7 0 317326 0
g2_msm_ct from 8 0 318511 0
g2_msm_ct from 10 141890 335460 0
g2_msm_ct from 12 3033164 94521 0
g2_msm_ct from 14 598469 267570 0
g2_msm_ct from 24 0 292832 0
g2_msm_ct from 32 1899449 262484 0
g2_msm from 1 0 197764 175761
g2_msm from 3 138085 235380 0
g2_msm from 5 0 0 683714
g2_msm from 6 0 0 775495
g2_msm from 7 0 24687 528598
g2_msm from 14 327554 42531 367470
g2_encode 6269
g2_encode_each 2338
g2_decode 253208
g2_decode_each 267978
hash_to_g2 556540
hash_to_g2_each 597589
gt_mul 3826
gt_pow 584492
gt_pow_fixed 294599
gt_pow_tables from 2 0 319282 0
gt_pow_tables from 4 0 351514 0
gt_pow_tables from 6 0 371533 0
gt_pow_tables from 12 0 372844 0
gt_pow_tables from 16 0 396622 0
gt_table 18736035
gt_pow_each 613561
gt_msm_ct from 1 296142 357613 0
gt_msm_ct from 2 133447 437146 0
gt_msm_ct from 6 0 459629 0
gt_msm_ct from 7 0 492291 0
gt_msm_ct from 8 3316498 111757 0
gt_msm_ct from 10 0 450620 0
gt_msm_ct from 14 1160186 367668 0
gt_msm_ct from 16 0 440180 0
gt_msm_ct from 24 3157417 342973 0
gt_msm_ct from 32 0 441642 0
gt_msm_ct from 64 5122792 482083 0
gt_msm from 1 0 555706 86021
gt_msm from 5 775790 434805 0
gt_msm from 10 0 0 1779865
gt_msm from 12 0 60240 1848448
gt_msm from 14 0 539388 0
gt_msm from 16 3179260 0 1418304
gt_msm from 24 6052622 0 862326
gt_msm from 32 0 129977 1160790
gt_msm from 64 0 0 1943559
gt_msm from 128 0 3628 2550815
gt_encode 1733
gt_encode_each 1759
gt_decode 188441
gt_decode_each 197001
gt_encode_t2 9425
gt_decode_t2 204896
gt_encode_t6 9424
gt_decode_t6 208932
pairing 1501189
pairing_prepared 1276213
pairing_each 1504152
pairing_product from 2 1006103 515082 0
pairing_product from 8 163078 612080 0
pairing_product from 16 1670384 521363 0
pairing_product_prepared from 2 994361 305280 0
pairing_product_prepared from 4 588733 401626 0
pairing_product_prepared from 12 2289612 261871 0
pairing_product_prepared from 16 828145 353212 0
g2_prepare 800844
final_exp 704411
hash_to_scalar 1553
scalar_inverse 3214

curve bls24-629 adx
g1_add 1151
g1_mul 315751
g1_mul_fixed 101992
g1_mul_tables from 2 0 110081 0
g1_mul_tables from 4 0 110525 0
g1_mul_tables from 6 161874 100119 0
g1_mul_tables from 8 0 120353 0
g1_mul_tables from 12 185349 126161 0
g1_table 9234113
g1_mul_each 330323
g1_msm_ct from 1 164870 152204 0
g1_msm_ct from 8 0 173238 0
g1_msm_ct from 10 183790 153600 0
g1_msm_ct from 32 634026 139527 0
g1_msm_ct from 64 2581860 109092 0
g1_msm from 1 0 110665 163614
g1_msm from 2 0 18948 308982
g1_msm from 3 0 160831 25215
g1_msm from 4 253639 105700 0
g1_msm from 7 0 69428 228615
g1_msm from 10 0 0 466626
g1_msm from 12 672490 83660 0
g1_msm from 32 1142848 26719 210924
g1_encode 5388
g1_encode_each 1103
g1_decode 212998
g1_decode_each 242582
hash_to_g1 151846
hash_to_g1_each 160876
g2_add 6980
g2_mul 1067763
g2_mul_fixed 560265
g2_mul_tables from 2 0 572154 0
g2_mul_tables from 4 0 618760 0
g2_mul_tables from 12 1228356 519963 0
g2_table 54970197
g2_mul_each 1526116
g2_msm_ct from 1 401640 1399206 0
g2_msm_ct from 6 2193227 1102193 0
g2_msm_ct from 7 0 1415511 0
g2_msm_ct from 8 0 1194908 0
g2_msm_ct from 10 306041 1410585 0
g2_msm_ct from 64 30805982 948568 0
g2_msm from 1 0 824082 406796
g2_msm from 3 0 0 2045751
g2_msm from 4 1104959 381249 0
g2_msm from 6 0 573242 0
g2_msm from 7 2263715 0 769118
g2_msm from 8 0 258352 849031
g2_msm from 12 1344587 0 1387754
g2_msm from 14 0 451822 0
g2_msm from 16 884165 0 1623290
g2_msm from 24 614699 278624 381541
g2_msm from 64 3272304 113595 1125324
g2_encode 7942
g2_encode_each 5352
g2_decode 474458
g2_decode_each 486647
hash_to_g2 1890560
hash_to_g2_each 1908200
gt_mul 10536
gt_pow 1839413
gt_pow_fixed 1099419
gt_pow_tables from 2 29655 1264055 0
gt_table 58561083
gt_pow_each 1835322
gt_msm_ct from 1 0 1851271 0
gt_msm_ct from 2 1657770 1200654 0
gt_msm_ct from 4 86204 1618367 0
gt_msm_ct from 64 0 1615702 0
gt_msm_ct from 128 0 1742018 0
gt_msm from 1 223147 1448436 0
gt_msm from 4 0 0 3542119
gt_msm from 5 2468409 1099699 0
gt_msm from 7 0 307120 3561157
gt_msm from 16 2734101 528990 1917297
gt_encode 3315
gt_encode_each 3358
gt_decode 336883
gt_decode_each 346949
gt_encode_t2 16655
gt_decode_t2 376962
gt_encode_t6 16595
gt_decode_t6 378865
pairing 3507622
pairing_prepared 3176328
pairing_each 3540024
pairing_product from 2 2588136 882529 0
pairing_product from 8 1166802 1047362 0
pairing_product from 12 2813754 901445 0
pairing_product_prepared from 2 2833073 508846 0
pairing_product_prepared from 8 0 870517 0
pairing_product_prepared from 12 8160910 248806 0
pairing_product_prepared from 16 1902127 639980 0
g2_prepare 1528831
final_exp 2120803
hash_to_scalar 1552
scalar_inverse 3845

curve bn254 adx
g1_add 280
g1_mul 37125
g1_mul_fixed 10816
g1_mul_tables from 2 0 10743 0
g1_table 829458
g1_mul_each 37303
g1_msm_ct from 1 19446 18018 0
g1_msm_ct from 64 0 18572 0
g1_msm_ct from 128 0 20167 0
g1_msm from 1 18509 13975 0
g1_msm from 12 59813 4321 22230
g1_msm from 128 0 324 53538
g1_encode 1763
g1_encode_each 370
g1_decode 4317
g1_decode_each 4402
hash_to_g1 19029
hash_to_g1_each 18860
g2_add 641
g2_mul 64065
g2_mul_fixed 23916
g2_mul_tables from 2 0 24129 0
g2_mul_tables from 8 0 24635 0
g2_table 2029387
g2_mul_each 64641
g2_msm_ct from 1 21769 42514 0
g2_msm_ct from 32 0 43719 0
g2_msm from 1 0 31370 26730
g2_msm from 3 0 40721 7680
g2_msm from 6 0 0 120039
g2_msm from 7 10711 4884 65121
g2_msm from 128 76725 0 96171
g2_encode 1943
g2_encode_each 637
g2_decode 34252
g2_decode_each 34274
hash_to_g2 58096
hash_to_g2_each 59110
gt_mul 1091
gt_pow 98767
gt_pow_fixed 47191
gt_pow_tables from 2 0 48008 0
gt_pow_tables from 4 0 48615 0
gt_pow_tables from 6 92474 35874 0
gt_pow_tables from 8 0 47730 0
gt_pow_tables from 12 0 48035 0
gt_pow_tables from 16 0 51870 0
gt_table 2718975
gt_pow_each 101536
gt_msm_ct from 1 26823 71391 0
gt_msm_ct from 64 0 72672 0
gt_msm_ct from 128 0 77795 0
gt_msm from 1 0 48146 44357
gt_msm from 4 9248 65419 0
gt_msm from 10 0 48672 57693
gt_msm from 12 0 0 237803
gt_msm from 14 0 47018 84702
gt_msm from 16 494883 36785 0
gt_msm from 32 0 23012 147735
gt_msm from 128 0 3764 282555
gt_encode 701
gt_encode_each 715
gt_decode 36805
gt_decode_each 40608
gt_encode_t2 2804
gt_decode_t2 41051
gt_encode_t6 2824
gt_decode_t6 54311
pairing 206097
pairing_prepared 173218
pairing_each 207889
pairing_product from 2 126570 80660 0
pairing_product from 3 53952 104866 0
pairing_product from 4 177645 73943 0
pairing_product from 8 0 97911 0
pairing_product from 12 0 100089 0
pairing_product from 16 248390 84848 0
pairing_product_prepared from 2 125825 47062 0
pairing_product_prepared from 8 70773 54172 0
g2_prepare 119749
final_exp 100930
hash_to_scalar 1111
scalar_inverse 1803

curve bn256-dsd adx
g1_add 280
g1_mul 38027
g1_mul_fixed 11186
g1_mul_tables from 2 0 11185 0
g1_table 902916
g1_mul_each 38598
g1_msm_ct from 1 19624 18915 0
g1_msm_ct from 8 0 21490 0
g1_msm_ct from 10 0 25294 0
g1_msm_ct from 12 27658 18439 0
g1_msm_ct from 64 0 19148 0
g1_msm from 1 18939 14697 0
g1_msm from 12 186051 0 2411
g1_msm from 14 56603 4667 20687
g1_msm from 128 15795 0 55804
g1_encode 1842
g1_encode_each 375
g1_decode 6790
g1_decode_each 6855
hash_to_g1 19419
hash_to_g1_each 19510
g2_add 851
g2_mul 87340
g2_mul_fixed 31797
g2_mul_tables from 2 0 32388 0
g2_table 2723242
g2_mul_each 87750
g2_msm_ct from 1 27829 60587 0
g2_msm from 1 28867 53283 0
g2_msm from 6 0 0 164761
g2_msm from 7 42674 7375 68380
g2_msm from 128 0 1960 107662
g2_encode 2033
g2_encode_each 720
g2_decode 50866
g2_decode_each 52786
hash_to_g2 77666
hash_to_g2_each 78374
gt_mul 1342
gt_pow 129453
gt_pow_fixed 59458
gt_pow_tables from 2 0 59850 0
gt_pow_tables from 8 0 60691 0
gt_pow_tables from 12 0 66324 0
gt_table 3553070
gt_pow_each 132843
gt_msm_ct from 1 36450 92221 0
gt_msm_ct from 8 0 96907 0
gt_msm_ct from 10 59745 93291 0
gt_msm_ct from 32 0 98378 0
gt_msm_ct from 64 521940 92229 0
gt_msm from 1 0 76037 40285
gt_msm from 8 0 89370 0
gt_msm from 12 10397 87153 0
gt_msm from 16 403634 0 258084
gt_msm from 24 0 28957 201779
gt_msm from 128 0 0 404822
gt_msm from 512 0 0 566817
gt_encode 741
gt_encode_each 755
gt_decode 53590
gt_decode_each 55779
gt_encode_t2 3115
gt_decode_t2 58847
gt_encode_t6 3145
gt_decode_t6 60921
pairing 314479
pairing_prepared 268981
pairing_each 322731
pairing_product from 2 186316 118417 0
pairing_product from 12 375991 105114 0
pairing_product from 16 1372 128528 0
pairing_product_prepared from 2 205422 65725 0
pairing_product_prepared from 8 6832 90665 0
pairing_product_prepared from 12 357091 61477 0
pairing_product_prepared from 16 124955 75985 0
g2_prepare 167099
final_exp 147770
hash_to_scalar 1122
scalar_inverse 1722

curve bn256-nns adx
g1_add 290
g1_mul 38737
g1_mul_fixed 11377
g1_mul_tables from 2 34 11290 0
g1_table 858541
g1_mul_each 38822
g1_msm_ct from 1 20080 18710 0
g1_msm from 1 0 8193 26489
g1_msm from 6 0 13133 12188
g1_msm from 8 12343 15242 0
g1_msm from 12 159636 0 11088
g1_msm from 14 62616 5001 18943
g1_msm from 128 39112 0 55243
g1_encode 1823
g1_encode_each 376
g1_decode 7160
g1_decode_each 7235
hash_to_g1 20019
hash_to_g1_each 20059
g2_add 861
g2_mul 88472
g2_mul_fixed 32148
g2_mul_tables from 2 0 32360 0
g2_mul_tables from 12 0 32984 0
g2_table 2756101
g2_mul_each 89650
g2_msm_ct from 1 29653 59193 0
g2_msm_ct from 24 0 60821 0
g2_msm_ct from 32 267449 55629 0
g2_msm_ct from 64 0 60905 0
g2_msm from 1 29114 54507 0
g2_msm from 6 0 0 165174
g2_msm from 7 0 5949 93629
g2_msm from 10 165251 16146 0
g2_msm from 14 36975 7171 72546
g2_msm from 128 13390 0 124170
g2_encode 2063
g2_encode_each 741
g2_decode 59549
g2_decode_each 60010
hash_to_g2 103334
hash_to_g2_each 104673
gt_mul 1362
gt_pow 129794
gt_pow_fixed 58437
gt_pow_tables from 2 0 59417 0
gt_pow_tables from 8 0 59668 0
gt_pow_tables from 12 0 63621 0
gt_table 3491258
gt_pow_each 134175
gt_msm_ct from 1 35921 94159 0
gt_msm from 1 0 51735 72330
gt_msm from 2 0 81409 25238
gt_msm from 5 0 44438 119594
gt_msm from 6 0 0 244347
gt_msm from 7 0 3861 261936
gt_msm from 8 0 79513 25340
gt_msm from 16 552780 50375 0
gt_msm from 32 0 25498 218186
gt_msm from 128 0 8252 335508
gt_encode 741
gt_encode_each 768
gt_decode 65988
gt_decode_each 66528
gt_encode_t2 3165
gt_decode_t2 70715
gt_encode_t6 3115
gt_decode_t6 73159
pairing 379806
pairing_prepared 321389
pairing_each 385165
pairing_product from 2 229152 143227 0
pairing_product from 8 0 173158 0
pairing_product from 12 1280050 131273 0
pairing_product from 16 1962627 88612 0
pairing_product_prepared from 2 236281 83553 0
pairing_product_prepared from 12 206027 88528 0
g2_prepare 194520
final_exp 190955
hash_to_scalar 1141
scalar_inverse 1742

curve bn446 adx
g1_add 660
g1_mul 156053
g1_mul_fixed 43495
g1_mul_tables from 2 0 43963 0
g1_table 3782231
g1_mul_each 156408
g1_msm_ct from 1 77000 76443 0
g1_msm from 1 84372 54812 0
g1_msm from 4 0 39526 86996
g1_msm from 10 0 65390 0
g1_msm from 12 0 0 243677
g1_msm from 14 50907 234 179098
g1_encode 3575
g1_encode_each 702
g1_decode 15373
g1_decode_each 15516
hash_to_g1 51247
hash_to_g1_each 51881
g2_add 1882
g2_mul 332696
g2_mul_fixed 122323
g2_mul_tables from 2 0 126257 0
g2_mul_tables from 12 0 127615 0
g2_mul_tables from 16 0 133168 0
g2_table 10726258
g2_mul_each 344143
g2_msm_ct from 1 115333 218079 0
g2_msm from 1 0 109658 207505
g2_msm from 2 0 162892 125552
g2_msm from 4 0 148367 154279
g2_msm from 6 0 0 570280
g2_msm from 7 469005 72828 0
g2_msm from 12 0 9871 388489
g2_msm from 128 0 5358 414345
g2_encode 4006
g2_encode_each 1592
g2_decode 166298
g2_decode_each 169554
hash_to_g2 231616
hash_to_g2_each 237897
gt_mul 2574
gt_pow 417733
gt_pow_fixed 206327
gt_pow_tables from 2 0 206348 0
gt_pow_tables from 4 0 226228 0
gt_pow_tables from 6 33821 255606 0
gt_table 12104914
gt_pow_each 430433
gt_msm_ct from 1 108412 304107 0
gt_msm_ct from 14 0 322365 0
gt_msm_ct from 16 0 330663 0
gt_msm_ct from 32 1789218 276038 0
gt_msm_ct from 64 0 308403 0
gt_msm from 1 0 220519 139006
gt_msm from 7 0 267390 0
gt_msm from 8 136231 254786 0
gt_msm from 16 1254857 185130 11961
gt_msm from 64 2901123 160768 0
gt_encode 1112
gt_encode_each 1537
gt_decode 150755
gt_decode_each 151139
gt_encode_t2 6229
gt_decode_t2 152688
gt_encode_t6 6160
gt_decode_t6 155912
pairing 873853
pairing_prepared 721526
pairing_each 894327
pairing_product from 2 421186 424747 0
pairing_product from 4 616520 377363 0
pairing_product from 8 330233 416109 0
pairing_product_prepared from 2 502060 234222 0
pairing_product_prepared from 8 0 298888 0
pairing_product_prepared from 12 531204 252787 0
g2_prepare 571984
final_exp 314048
hash_to_scalar 1482
scalar_inverse 3355

curve bn638 adx
g1_add 1081
g1_mul 357103
g1_mul_fixed 102182
g1_mul_tables from 2 0 102796 0
g1_mul_tables from 6 0 103191 0
g1_mul_tables from 8 132339 91281 0
g1_mul_tables from 12 0 102309 0
g1_mul_tables from 16 0 115803 0
g1_table 9306210
g1_mul_each 382156
g1_msm_ct from 1 381890 100019 0
g1_msm_ct from 2 275248 154195 0
g1_msm_ct from 4 0 222417 0
g1_msm_ct from 5 0 222826 0
g1_msm_ct from 6 1519864 14644 0
g1_msm_ct from 8 223993 173267 0
g1_msm_ct from 32 0 181442 0
g1_msm_ct from 64 0 193452 0
g1_msm_ct from 128 0 204231 0
g1_msm from 1 0 131716 174631
g1_msm from 2 32138 0 357927
g1_msm from 3 166299 133562 0
g1_msm from 10 0 0 518370
g1_msm from 12 0 0 602816
g1_msm from 14 366100 6780 359912
g1_msm from 128 348609 0 409254
g1_encode 5959
g1_encode_each 1252
g1_decode 41962
g1_decode_each 42118
hash_to_g1 115302
hash_to_g1_each 118455
g2_add 3015
g2_mul 781485
g2_mul_fixed 284654
g2_mul_tables from 2 0 287779 0
g2_mul_tables from 4 0 289592 0
g2_mul_tables from 6 290863 268060 0
g2_mul_tables from 8 0 307925 0
g2_table 25151513
g2_mul_each 767541
g2_msm_ct from 1 285677 484792 0
g2_msm_ct from 12 0 513420 0
g2_msm_ct from 14 66579 521177 0
g2_msm_ct from 24 0 530311 0
g2_msm_ct from 32 1451964 494521 0
g2_msm_ct from 64 0 517208 0
g2_msm_ct from 128 0 539284 0
g2_msm from 1 273956 416605 0
g2_msm from 6 0 0 1288964
g2_msm from 7 1469318 146724 0
g2_msm from 12 0 17772 945247
g2_encode 8653
g2_encode_each 2553
g2_decode 393387
g2_decode_each 403452
hash_to_g2 543130
hash_to_g2_each 552999
gt_mul 4236
gt_pow 979972
gt_pow_fixed 487187
gt_pow_tables from 2 0 551022 0
gt_pow_tables from 4 0 582951 0
gt_table 28115073
gt_pow_each 984136
gt_msm_ct from 1 276392 703322 0
gt_msm from 1 0 417231 402652
gt_msm from 2 255884 555051 0
gt_msm from 24 0 420276 660092
gt_msm from 32 5126319 386525 0
gt_msm from 128 0 82836 2448021
gt_encode 1612
gt_encode_each 1633
gt_decode 320528
gt_decode_each 324381
gt_encode_t2 10356
gt_decode_t2 340347
gt_encode_t6 11427
gt_decode_t6 346146
pairing 2097128
pairing_prepared 1717071
pairing_each 2101081
pairing_product from 2 1162981 948824 0
pairing_product from 8 0 1100311 0
pairing_product from 12 0 1245956 0
pairing_product from 16 6376408 1057628 0
pairing_product_prepared from 2 1203465 557699 0
pairing_product_prepared from 8 562695 644787 0
pairing_product_prepared from 16 0 671856 0
pairing_product_prepared from 32 0 745375 0
g2_prepare 1441209
final_exp 724781
hash_to_scalar 1712
scalar_inverse 5659

curve kss18-508 adx
g1_add 691
g1_mul 154671
g1_mul_fixed 47912
g1_mul_tables from 2 0 48572 0
g1_mul_tables from 4 5228 48328 0
g1_mul_tables from 8 270876 14714 0
g1_mul_tables from 12 0 37661 0
g1_table 3363597
g1_mul_each 139537
g1_msm_ct from 1 73707 65627 0
g1_msm_ct from 16 0 71296 0
g1_msm_ct from 32 190183 65691 0
g1_msm from 1 71921 48877 0
g1_msm from 12 0 0 203958
g1_msm from 14 121838 12626 99980
g1_msm from 64 344950 6121 118854
g1_encode 3986
g1_encode_each 796
g1_decode 125026
g1_decode_each 126793
hash_to_g1 137755
hash_to_g1_each 139481
g2_add 3885
g2_mul 470792
g2_mul_fixed 218536
g2_mul_tables from 2 0 219123 0
g2_mul_tables from 4 0 224879 0
g2_mul_tables from 6 0 230921 0
g2_mul_tables from 8 0 232588 0
g2_mul_tables from 12 0 243939 0
g2_table 19378392
g2_mul_each 485384
g2_msm_ct from 1 107056 466983 0
g2_msm_ct from 12 289791 460342 0
g2_msm from 1 0 385324 116765
g2_msm from 2 0 252828 326767
g2_msm from 3 0 417009 0
g2_msm from 4 0 0 970132
g2_msm from 5 631896 140719 0
g2_msm from 12 0 38061 588914
g2_msm from 32 1472529 100110 46891
g2_encode 5268
g2_encode_each 3013
g2_decode 345104
g2_decode_each 353049
hash_to_g2 1155434
hash_to_g2_each 1170327
gt_mul 5919
gt_pow 730250
gt_pow_fixed 397353
gt_pow_tables from 2 0 414784 0
gt_pow_tables from 4 0 462331 0
gt_pow_tables from 12 0 479781 0
gt_table 23920347
gt_pow_each 758429
gt_msm_ct from 1 58707 845441 0
gt_msm_ct from 2 184891 769132 0
gt_msm_ct from 16 0 797745 0
gt_msm_ct from 24 0 804724 0
gt_msm_ct from 32 0 1076536 0
gt_msm_ct from 64 480666 1088139 0
gt_msm from 1 0 782140 209760
gt_msm from 2 0 495680 663789
gt_msm from 3 0 841645 0
gt_msm from 6 323414 0 2256308
gt_msm from 7 0 813196 0
gt_msm from 8 0 828468 2527
gt_msm from 10 0 0 2868557
gt_msm from 12 7227819 0 107354
gt_msm from 14 0 545784 0
gt_msm from 16 1145035 141413 1351717
gt_msm from 128 0 240611 708614
gt_encode 1922
gt_encode_each 1956
gt_decode 214460
gt_decode_each 217886
gt_encode_t2 10286
gt_decode_t2 236873
gt_encode_t6 10425
gt_decode_t6 238365
pairing 1980584
pairing_prepared 1769229
pairing_each 2124797
pairing_product from 2 1487099 694215 0
pairing_product from 3 302039 1089235 0
pairing_product from 4 2080095 646989 0
pairing_product from 12 3774219 495484 0
pairing_product_prepared from 2 1338917 358109 0
pairing_product_prepared from 16 690038 402370 0
g2_prepare 853473
final_exp 1237225
hash_to_scalar 1462
scalar_inverse 2624

curve bls12-381 portable
g1_add 1062
g1_mul 120370
g1_mul_fixed 39098
g1_mul_tables from 2 0 39237 0
g1_mul_tables from 8 0 40051 0
g1_table 3755792
g1_mul_each 124021
g1_msm_ct from 1 64297 56525 0
g1_msm_ct from 24 19882 58963 0
g1_msm from 1 82267 60123 0
g1_msm from 12 0 0 248538
g1_msm from 14 319795 29921 0
g1_msm from 64 0 2609 193656
g1_msm from 128 477518 0 185794
g1_encode 2984
g1_encode_each 861
g1_decode 137776
g1_decode_each 136020
hash_to_g1 119078
hash_to_g1_each 120169
g2_add 3225
g2_mul 336311
g2_mul_fixed 121812
g2_mul_tables from 2 0 119758 0
g2_mul_tables from 8 0 120990 0
g2_mul_tables from 12 204424 114759 0
g2_table 11202208
g2_mul_each 358684
g2_msm_ct from 1 91387 240816 0
g2_msm_ct from 3 65233 244183 0
g2_msm_ct from 12 97357 236371 0
g2_msm from 1 0 193798 112788
g2_msm from 3 134823 200999 0
g2_msm from 6 0 0 630822
g2_msm from 7 329335 89312 0
g2_msm from 10 444297 0 272548
g2_msm from 12 0 36889 276021
g2_msm from 24 0 97507 0
g2_msm from 32 0 48432 253390
g2_msm from 64 1887253 60839 0
g2_encode 3715
g2_encode_each 2328
g2_decode 200039
g2_decode_each 314475
hash_to_g2 542239
hash_to_g2_each 544487
gt_mul 5027
gt_pow 543871
gt_pow_fixed 251515
gt_pow_tables from 2 0 254855 0
gt_pow_tables from 4 0 257629 0
gt_pow_tables from 6 52633 270682 0
gt_table 14558684
gt_pow_each 533213
gt_msm_ct from 1 41752 455780 0
gt_msm_ct from 2 341320 305996 0
gt_msm_ct from 3 48333 404044 0
gt_msm_ct from 7 982119 273965 0
gt_msm_ct from 10 0 372760 0
gt_msm_ct from 12 0 404368 0
gt_msm_ct from 24 276724 388537 0
gt_msm from 1 0 370906 95330
gt_msm from 3 0 323880 178548
gt_msm from 6 733308 0 741169
gt_msm from 7 247092 315597 0
gt_msm from 12 0 342954 0
gt_msm from 14 2262285 189079 0
gt_msm from 32 0 173083 438949
gt_msm from 64 4247316 179199 0
gt_encode 1282
gt_encode_each 1278
gt_decode 173428
gt_decode_each 180107
gt_encode_t2 7591
gt_decode_t2 191295
gt_encode_t6 7541
gt_decode_t6 195411
pairing 1331415
pairing_prepared 1168252
pairing_each 1343564
pairing_product from 2 731859 490841 0
pairing_product from 4 1290054 359539 0
pairing_product from 8 669793 439653 0
pairing_product_prepared from 2 915823 259381 0
pairing_product_prepared from 8 527788 306465 0
pairing_product_prepared from 12 0 350447 0
pairing_product_prepared from 16 2772355 239473 0
g2_prepare 619354
final_exp 710239
hash_to_scalar 1192
scalar_inverse 1752

curve alt-bn128 portable
g1_add 610
g1_mul 103294
g1_mul_fixed 23134
g1_mul_tables from 2 0 23187 0
g1_table 2023108
g1_mul_each 108004
g1_msm_ct from 1 47078 43086 0
g1_msm_ct from 14 60916 42791 0
g1_msm_ct from 32 0 44779 0
g1_msm_ct from 64 275240 42931 0
g1_msm from 1 0 13914 65004
g1_msm from 2 0 26394 45694
g1_msm from 4 47510 33523 0
g1_msm from 12 0 0 137655
g1_msm from 14 104467 10374 38540
g1_msm from 128 89074 0 112720
g1_encode 1852
g1_encode_each 540
g1_decode 12919
g1_decode_each 12945
hash_to_g1 41111
hash_to_g1_each 33507
g2_add 2233
g2_mul 239468
g2_mul_fixed 83304
g2_mul_tables from 2 0 84379 0
g2_mul_tables from 12 0 86254 0
g2_table 7299598
g2_mul_each 242420
g2_msm_ct from 1 74577 159428 0
g2_msm_ct from 32 0 162824 0
g2_msm from 1 0 134128 84574
g2_msm from 3 101785 139697 0
g2_msm from 5 0 161748 0
g2_msm from 6 0 0 454337
g2_msm from 7 0 5106 234228
g2_msm from 32 0 19687 156843
g2_msm from 64 737074 23007 67491
g2_encode 2303
g2_encode_each 1268
g2_decode 147831
g2_decode_each 148105
hash_to_g2 251505
hash_to_g2_each 252211
gt_mul 3325
gt_pow 352296
gt_pow_fixed 141110
gt_pow_tables from 2 1821 141487 0
gt_pow_tables from 4 0 141942 0
gt_pow_tables from 6 48710 140169 0
gt_pow_tables from 8 0 146258 0
gt_pow_tables from 12 0 157328 0
gt_table 9512118
gt_pow_each 362285
gt_msm_ct from 1 117233 236256 0
gt_msm_ct from 5 99697 241252 0
gt_msm_ct from 24 117260 238122 0
gt_msm from 1 0 147553 193546
gt_msm from 2 0 187726 134225
gt_msm from 6 0 0 655569
gt_msm from 7 203706 210534 0
gt_msm from 12 0 156611 279114
gt_msm from 16 386522 0 819759
gt_msm from 32 0 40256 687467
gt_encode 841
gt_encode_each 834
gt_decode 184665
gt_decode_each 187269
gt_encode_t2 4887
gt_decode_t2 193919
gt_encode_t6 4897
gt_decode_t6 198636
pairing 1086441
pairing_prepared 942446
pairing_each 1099820
pairing_product from 2 687230 388666 0
pairing_product_prepared from 2 706477 213993 0
pairing_product_prepared from 8 550549 235093 0
g2_prepare 525764
final_exp 555929
hash_to_scalar 1211
scalar_inverse 1712

curve bls12-377 portable
g1_add 1262
g1_mul 195041
g1_mul_fixed 47661
g1_mul_tables from 2 0 57992 0
g1_mul_tables from 4 0 58104 0
g1_mul_tables from 6 0 61320 0
g1_mul_tables from 8 0 65281 0
g1_mul_tables from 12 144394 58450 0
g1_table 5511220
g1_mul_each 201954
g1_msm_ct from 1 73188 110155 0
g1_msm_ct from 2 148729 73392 0
g1_msm_ct from 4 39257 99639 0
g1_msm_ct from 5 274887 52028 0
g1_msm_ct from 7 0 92780 0
g1_msm_ct from 8 0 93811 0
g1_msm_ct from 10 911656 8829 0
g1_msm_ct from 12 0 84800 0
g1_msm_ct from 14 34405 59489 0
g1_msm_ct from 32 128261 57334 0
g1_msm from 1 50358 45820 39815
g1_msm from 6 0 67442 0
g1_msm from 8 0 18817 155717
g1_msm from 10 0 64400 0
g1_msm from 12 0 0 240496
g1_msm from 14 0 0 197129
g1_msm from 16 165811 0 226315
g1_msm from 24 0 56071 0
g1_msm from 32 75065 0 273091
g1_encode 3395
g1_encode_each 1143
g1_decode 262281
g1_decode_each 218196
hash_to_g1 261320
hash_to_g1_each 265322
g2_add 3775
g2_mul 421058
g2_mul_fixed 139147
g2_mul_tables from 2 0 140985 0
g2_mul_tables from 8 0 142430 0
g2_mul_tables from 12 196772 132508 0
g2_table 13216522
g2_mul_each 544244
g2_msm_ct from 1 189198 394588 0
g2_msm_ct from 3 452855 308250 0
g2_msm_ct from 4 0 426114 0
g2_msm_ct from 5 228999 380344 0
g2_msm_ct from 16 2836603 218903 0
g2_msm_ct from 24 0 337094 0
g2_msm_ct from 32 2803285 297483 0
g2_msm_ct from 64 9146051 198377 0
g2_msm from 1 126389 255652 0
g2_msm from 4 0 193989 215615
g2_msm from 6 0 0 757202
g2_msm from 7 0 80010 258231
g2_msm from 10 790238 0 260774
g2_msm from 12 424047 100832 0
g2_msm from 24 994656 76000 0
g2_msm from 64 1833527 63015 0
g2_encode 3846
g2_encode_each 2517
g2_decode 398495
g2_decode_each 406069
hash_to_g2 864079
hash_to_g2_each 838887
gt_mul 5669
gt_pow 557832
gt_pow_fixed 248401
gt_pow_tables from 2 30866 243088 0
gt_pow_tables from 4 0 250804 0
gt_pow_tables from 6 76901 259050 0
gt_table 15935958
gt_pow_each 560792
gt_msm_ct from 1 165838 411805 0
gt_msm_ct from 64 0 421315 0
gt_msm_ct from 128 0 461922 0
gt_msm from 1 9224 612453 0
gt_msm from 3 0 401631 435981
gt_msm from 6 0 563801 0
gt_msm from 7 0 0 1722345
gt_msm from 8 362829 553559 0
gt_msm from 16 4111071 265371 238609
gt_msm from 32 0 217430 1128499
gt_msm from 64 7625335 282804 0
gt_encode 1772
gt_encode_each 1834
gt_decode 296362
gt_decode_each 304390
gt_encode_t2 11257
gt_decode_t2 327128
gt_encode_t6 11567
gt_decode_t6 330753
pairing 2396845
pairing_prepared 2098000
pairing_each 2365658
pairing_product from 2 1649780 770120 0
pairing_product from 8 1278142 823990 0
pairing_product_prepared from 2 1098790 330031 0
pairing_product_prepared from 16 836687 347438 0
g2_prepare 789918
final_exp 866062
hash_to_scalar 1201
scalar_inverse 1652

curve bls12-635 portable
g1_add 2453
g1_mul 521137
g1_mul_fixed 149503
g1_mul_tables from 2 0 150976 0
g1_mul_tables from 6 0 151641 0
g1_mul_tables from 8 0 158893 0
g1_mul_tables from 12 0 166510 0
g1_mul_tables from 16 0 181511 0
g1_table 15439188
g1_mul_each 523626
g1_msm_ct from 1 287314 235468 0
g1_msm_ct from 5 83066 278465 0
g1_msm_ct from 6 0 292309 0
g1_msm_ct from 7 0 320877 0
g1_msm_ct from 8 160427 254804 0
g1_msm_ct from 14 369609 236693 0
g1_msm from 1 0 107086 429691
g1_msm from 5 0 273362 0
g1_msm from 6 684919 161005 0
g1_msm from 8 0 218925 96154
g1_msm from 14 0 0 953878
g1_msm from 16 85181 51444 575358
g1_msm from 32 0 0 840877
g1_encode 5929
g1_encode_each 1980
g1_decode 498603
g1_decode_each 565646
hash_to_g1 480066
hash_to_g1_each 496207
g2_add 7361
g2_mul 1285488
g2_mul_fixed 463691
g2_mul_tables from 2 47937 482079 0
g2_table 42560299
g2_mul_each 1290167
g2_msm_ct from 1 443944 833730 0
g2_msm_ct from 8 0 895160 0
g2_msm_ct from 10 2873730 650595 0
g2_msm_ct from 14 69822 859232 0
g2_msm_ct from 24 0 862455 0
g2_msm_ct from 32 94991 976637 0
g2_msm_ct from 64 14201912 756217 0
g2_msm from 1 416310 752105 0
g2_msm from 6 0 0 2310146
g2_msm from 7 0 196295 1115862
g2_msm from 10 2045154 303993 0
g2_msm from 24 0 19526 1765496
g2_msm from 128 0 30474 1683113
g2_encode 7951
g2_encode_each 5247
g2_decode 772813
g2_decode_each 776401
hash_to_g2 1726615
hash_to_g2_each 1651514
gt_mul 11448
gt_pow 1872232
gt_pow_fixed 882557
gt_pow_tables from 2 0 921401 0
gt_pow_tables from 6 0 926836 0
gt_pow_tables from 8 181250 954018 0
gt_pow_tables from 12 3301916 693963 0
gt_table 53940752
gt_pow_each 1822577
gt_msm_ct from 1 585903 1273213 0
gt_msm_ct from 4 0 1424442 0
gt_msm_ct from 5 0 1560387 0
gt_msm_ct from 6 0 1825199 0
gt_msm_ct from 7 1330836 1719013 0
gt_msm_ct from 10 0 1847274 0
gt_msm_ct from 12 12842317 967638 0
gt_msm_ct from 32 244698 1349886 0
gt_msm from 1 0 888792 845965
gt_msm from 2 0 0 2254667
gt_msm from 3 0 120558 2875118
gt_msm from 4 1211930 1052529 0
gt_msm from 10 0 898827 1060844
gt_msm from 16 3597256 782454 561275
gt_msm from 64 4072191 205678 3986566
gt_encode 2403
gt_encode_each 2385
gt_decode 589239
gt_decode_each 600301
gt_encode_t2 17095
gt_decode_t2 644902
gt_encode_t6 17196
gt_decode_t6 664181
pairing 4648103
pairing_prepared 4125293
pairing_each 4997198
pairing_product from 2 3068437 1673646 0
pairing_product from 3 0 2696458 0
pairing_product from 4 3527020 2211819 0
pairing_product from 8 17172834 506092 0
pairing_product from 12 715238 1869777 0
pairing_product_prepared from 2 2911403 1104427 0
pairing_product_prepared from 3 1049645 1725013 0
pairing_product_prepared from 4 2887677 1265505 0
pairing_product_prepared from 8 0 1654070 0
pairing_product_prepared from 12 18695983 125653 0
pairing_product_prepared from 16 0 1294151 0
pairing_product_prepared from 32 0 1350863 0
g2_prepare 3395004
final_exp 2902329
hash_to_scalar 1733
scalar_inverse 3235

curve bls24-629 portable
g1_add 2644
g1_mul 632974
g1_mul_fixed 196123
g1_mul_tables from 2 0 198743 0
g1_mul_tables from 4 77848 183228 0
g1_mul_tables from 6 0 196203 0
g1_mul_tables from 8 97607 203601 0
g1_table 18058314
g1_mul_each 643229
g1_msm_ct from 1 343834 296626 0
g1_msm_ct from 4 0 388207 0
g1_msm_ct from 5 0 427744 0
g1_msm_ct from 6 351321 294123 0
g1_msm from 1 404006 269497 0
g1_msm from 3 0 290779 232330
g1_msm from 4 0 26827 845207
g1_msm from 5 0 0 914554
g1_msm from 6 0 380312 0
g1_msm from 7 1648616 148833 0
g1_msm from 10 0 168060 505396
g1_msm from 12 0 0 1127293
g1_msm from 14 1724 42465 777713
g1_msm from 24 2254761 113633 0
g1_msm from 64 0 134033 94264
g1_msm from 128 2581367 0 892607
g1_encode 6149
g1_encode_each 2087
g1_decode 611702
g1_decode_each 619746
hash_to_g1 435500
hash_to_g1_each 437012
g2_add 23946
g2_mul 3707390
g2_mul_fixed 1866734
g2_mul_tables from 2 0 1893083 0
g2_table 161788022
g2_mul_each 3670006
g2_msm_ct from 1 962822 3408766 0
g2_msm_ct from 7 0 3605142 0
g2_msm_ct from 8 0 3706724 0
g2_msm_ct from 10 15872562 2192275 0
g2_msm_ct from 12 754313 3465797 0
g2_msm from 1 0 3027530 1085234
g2_msm from 2 0 0 5883756
g2_msm from 3 0 0 8385187
g2_msm from 4 0 0 5011287
g2_msm from 6 0 778288 2799936
g2_msm from 10 0 1604007 0
g2_msm from 12 9849839 798513 0
g2_msm from 24 6214007 952361 0
g2_msm from 128 0 268111 5164320
g2_encode 13160
g2_encode_each 15030
g2_decode 1608820
g2_decode_each 1623724
hash_to_g2 6643108
hash_to_g2_each 6567618
gt_mul 45077
gt_pow 8083236
gt_pow_fixed 4005975
gt_pow_tables from 2 717415 3245577 0
gt_table 199810094
gt_pow_each 6014765
gt_msm_ct from 1 750546 5290814 0
gt_msm_ct from 16 3170909 5266245 0
gt_msm from 1 0 4683119 681687
gt_msm from 6 0 4063465 2654276
gt_msm from 8 16375887 0 8922298
gt_msm from 10 0 4071971 500718
gt_msm from 12 16527533 2801655 0
gt_msm from 64 0 0 18474229
gt_msm from 128 42889382 0 20303333
gt_encode 4687
gt_encode_each 4774
gt_decode 1171097
gt_decode_each 1167311
gt_encode_t2 42243
gt_decode_t2 1271506
gt_encode_t6 42593
gt_decode_t6 1585364
pairing 12766251
pairing_prepared 10971754
pairing_each 12949233
pairing_product from 2 10699684 2613037 0
pairing_product from 4 6816476 3600436 0
pairing_product from 12 19774464 2530877 0
pairing_product from 16 7062324 3325386 0
pairing_product_prepared from 2 8934794 1918221 0
pairing_product_prepared from 8 5546712 2353280 0
pairing_product_prepared from 12 0 2854007 0
pairing_product_prepared from 16 15009696 1956598 0
g2_prepare 4936512
final_exp 7362411
hash_to_scalar 1982
scalar_inverse 4066

curve bn254 portable
g1_add 600
g1_mul 89023
g1_mul_fixed 22824
g1_mul_tables from 2 0 23102 0
g1_table 1991190
g1_mul_each 90705
g1_msm_ct from 1 47122 44180 0
g1_msm_ct from 3 0 59803 0
g1_msm_ct from 4 0 70005 0
g1_msm_ct from 5 55807 42134 0
g1_msm_ct from 6 0 52402 0
g1_msm_ct from 7 203829 24327 0
g1_msm_ct from 8 42286 44320 0
g1_msm from 1 44367 33425 0
g1_msm from 12 0 0 137019
g1_msm from 14 0 18157 39157
g1_msm from 16 179757 16210 0
g1_msm from 64 76090 0 108652
g1_encode 1903
g1_encode_each 548
g1_decode 12398
g1_decode_each 12452
hash_to_g1 30866
hash_to_g1_each 30967
g2_add 1933
g2_mul 202201
g2_mul_fixed 71757
g2_mul_tables from 2 0 72826 0
g2_mul_tables from 4 0 73683 0
g2_mul_tables from 6 0 109881 0
g2_mul_tables from 12 0 109967 0
g2_mul_tables from 16 0 114809 0
g2_table 9428502
g2_mul_each 303616
g2_msm_ct from 1 95056 203720 0
g2_msm from 1 0 172349 98683
g2_msm from 4 0 77803 316574
g2_msm from 5 0 203729 0
g2_msm from 6 0 0 582356
g2_msm from 7 0 6765 343280
g2_msm from 16 0 55362 142595
g2_msm from 24 503225 0 302316
g2_msm from 32 0 25437 253331
g2_msm from 64 398911 11054 302414
g2_encode 3215
g2_encode_each 1906
g2_decode 153188
g2_decode_each 156303
hash_to_g2 215982
hash_to_g2_each 219752
gt_mul 4516
gt_pow 446906
gt_pow_fixed 201481
gt_pow_tables from 2 0 202679 0
gt_pow_tables from 4 0 206141 0
gt_pow_tables from 6 0 206660 0
gt_pow_tables from 8 0 221009 0
gt_table 12444121
gt_pow_each 452822
gt_msm_ct from 1 116070 329862 0
gt_msm_ct from 64 2938354 285053 0
gt_msm from 1 0 164123 119061
gt_msm from 3 78249 193520 0
gt_msm from 7 0 0 610927
gt_msm from 8 301216 176047 0
gt_msm from 12 0 203540 0
gt_msm from 16 616996 0 674974
gt_msm from 24 0 0 794359
gt_msm from 32 0 0 939338
gt_msm from 64 7833168 0 452893
gt_msm from 128 0 0 881956
gt_msm from 512 0 0 1268543
gt_encode 1101
gt_encode_each 1202
gt_decode 150985
gt_decode_each 154195
gt_encode_t2 5928
gt_decode_t2 164986
gt_encode_t6 5859
gt_decode_t6 166378
pairing 869036
pairing_prepared 739873
pairing_each 872923
pairing_product from 2 453136 376765 0
pairing_product from 4 631861 335781 0
pairing_product from 8 305191 379913 0
pairing_product_prepared from 2 511748 234699 0
pairing_product_prepared from 8 177165 277945 0
pairing_product_prepared from 12 939462 214420 0
pairing_product_prepared from 16 244894 257830 0
g2_prepare 530070
final_exp 338164
hash_to_scalar 1623
scalar_inverse 2013

curve bn256-dsd portable
g1_add 832
g1_mul 126689
g1_mul_fixed 32439
g1_mul_tables from 2 0 32756 0
g1_mul_tables from 8 0 33132 0
g1_mul_tables from 12 0 36830 0
g1_table 2894157
g1_mul_each 128462
g1_msm_ct from 1 62382 63078 0
g1_msm from 1 59150 50150 0
g1_msm from 10 0 55107 4943
g1_msm from 12 0 0 208865
g1_msm from 14 61221 4764 123427
g1_msm from 64 0 10392 95908
g1_msm from 128 474732 0 142767
g1_encode 2374
g1_encode_each 744
g1_decode 17055
g1_decode_each 17462
hash_to_g1 46960
hash_to_g1_each 47826
g2_add 2744
g2_mul 320217
g2_mul_fixed 110975
g2_mul_tables from 2 0 112923 0
g2_mul_tables from 6 0 112817 0
g2_mul_tables from 8 0 131360 0
g2_table 9871443
g2_mul_each 327301
g2_msm_ct from 1 97942 219726 0
g2_msm_ct from 6 0 240275 0
g2_msm_ct from 7 266582 202284 0
g2_msm_ct from 10 123789 219698 0
g2_msm from 1 0 129733 177655
g2_msm from 2 0 214938 42608
g2_msm from 3 144726 186225 0
g2_msm from 5 0 206646 28528
g2_msm from 6 0 0 608658
g2_msm from 7 587716 0 137090
g2_msm from 8 0 53542 200243
g2_msm from 10 591496 0 180844
g2_msm from 12 0 18494 294785
g2_msm from 64 0 3843 382317
g2_encode 2994
g2_encode_each 1806
g2_decode 168341
g2_decode_each 171996
hash_to_g2 253779
hash_to_g2_each 260684
gt_mul 4266
gt_pow 467877
gt_pow_fixed 199928
gt_pow_tables from 2 0 202312 0
gt_pow_tables from 4 0 226117 0
gt_pow_tables from 6 0 229349 0
gt_pow_tables from 8 0 242839 0
gt_table 13016725
gt_pow_each 488925
gt_msm_ct from 1 145498 331073 0
gt_msm_ct from 2 25476 391084 0
gt_msm_ct from 3 190787 332210 0
gt_msm_ct from 7 0 365885 0
gt_msm_ct from 8 213856 340215 0
gt_msm from 1 0 242857 213808
gt_msm from 3 0 0 693341
gt_msm from 4 0 0 849328
gt_msm from 5 0 0 655200
gt_msm from 6 294464 0 625029
gt_msm from 7 0 215296 105340
gt_msm from 8 0 0 787812
gt_msm from 10 2113801 0 206491
gt_msm from 12 516293 188863 0
gt_msm from 16 860913 58111 446726
gt_msm from 32 0 173664 0
gt_msm from 64 556665 0 994036
gt_msm from 128 0 0 1024528
gt_msm from 512 0 0 1426995
gt_encode 1122
gt_encode_each 1250
gt_decode 192857
gt_decode_each 199456
gt_encode_t2 6470
gt_decode_t2 211445
gt_encode_t6 6050
gt_decode_t6 215762
pairing 1191638
pairing_prepared 1009535
pairing_each 1161122
pairing_product from 2 715275 424468 0
pairing_product_prepared from 2 672572 288491 0
pairing_product_prepared from 4 862857 241530 0
pairing_product_prepared from 8 436758 296847 0
pairing_product_prepared from 16 631552 281211 0
g2_prepare 605353
final_exp 541077
hash_to_scalar 1713
scalar_inverse 2093

curve bn256-nns portable
g1_add 801
g1_mul 127951
g1_mul_fixed 32739
g1_mul_tables from 2 0 32965 0
g1_mul_tables from 4 0 33542 0
g1_mul_tables from 6 0 33966 0
g1_mul_tables from 8 0 35681 0
g1_mul_tables from 12 0 38352 0
g1_table 2949800
g1_mul_each 133130
g1_msm_ct from 1 66079 63299 0
g1_msm_ct from 12 0 69661 0
g1_msm_ct from 14 423931 40491 0
g1_msm_ct from 16 63970 63207 0
g1_msm_ct from 32 0 64796 0
g1_msm_ct from 64 247698 63548 0
g1_msm from 1 68834 48958 0
g1_msm from 8 0 47465 33693
g1_msm from 12 0 0 207454
g1_msm from 14 191304 12139 61306
g1_msm from 128 223246 0 145548
g1_encode 2223
g1_encode_each 746
g1_decode 17877
g1_decode_each 18396
hash_to_g1 48553
hash_to_g1_each 49571
g2_add 2694
g2_mul 315691
g2_mul_fixed 110385
g2_mul_tables from 2 0 112085 0
g2_mul_tables from 6 0 112895 0
g2_mul_tables from 8 0 128691 0
g2_mul_tables from 12 0 130417 0
g2_mul_tables from 16 0 139941 0
g2_table 9876511
g2_mul_each 333882
g2_msm_ct from 1 104239 217790 0
g2_msm_ct from 5 0 238906 0
g2_msm_ct from 6 187568 236458 0
g2_msm_ct from 64 2328071 205135 0
g2_msm from 1 74648 146537 0
g2_msm from 5 0 151472 28538
g2_msm from 6 0 0 453775
g2_msm from 7 0 0 265734
g2_msm from 8 0 0 325891
g2_msm from 10 180159 0 317101
g2_msm from 12 0 0 372656
g2_msm from 14 0 0 443102
g2_msm from 16 200270 21080 234288
g2_msm from 128 1293683 0 320854
g2_encode 2543
g2_encode_each 1376
g2_decode 151216
g2_decode_each 158510
hash_to_g2 276693
hash_to_g2_each 294255
gt_mul 3355
gt_pow 347859
gt_pow_fixed 142233
gt_pow_tables from 2 0 145799 0
gt_pow_tables from 4 0 147753 0
gt_pow_tables from 6 798943 52037 0
gt_pow_tables from 8 0 151905 0
gt_pow_tables from 12 0 195850 0
gt_pow_tables from 16 0 205643 0
gt_table 10863943
gt_pow_each 377911
gt_msm_ct from 1 116044 317631 0
gt_msm_ct from 3 0 356094 0
gt_msm_ct from 4 115523 344399 0
gt_msm_ct from 6 813224 231778 0
gt_msm_ct from 8 0 335011 0
gt_msm_ct from 12 0 337927 0
gt_msm_ct from 14 71404 350818 0
gt_msm_ct from 64 12192076 159714 0
gt_msm from 1 90168 225601 0
gt_msm from 3 0 103703 307368
gt_msm from 4 0 238940 0
gt_msm from 10 0 243093 0
gt_msm from 12 1065762 0 589127
gt_msm from 14 0 228019 0
gt_msm from 16 1229613 0 622484
gt_msm from 24 0 65312 559339
gt_encode 901
gt_encode_each 916
gt_decode 177965
gt_decode_each 179939
gt_encode_t2 5137
gt_decode_t2 188250
gt_encode_t6 5077
gt_decode_t6 189563
pairing 1016446
pairing_prepared 876177
pairing_each 1023453
pairing_product from 2 629961 360484 0
pairing_product from 12 511647 376203 0
pairing_product_prepared from 2 637184 211878 0
pairing_product_prepared from 8 309893 252822 0
pairing_product_prepared from 12 668326 220717 0
g2_prepare 493466
final_exp 500717
hash_to_scalar 1261
scalar_inverse 1862

curve bn446 portable
g1_add 1672
g1_mul 432195
g1_mul_fixed 111496
g1_mul_tables from 2 5153 110732 0
g1_mul_tables from 6 0 110146 0
g1_mul_tables from 8 57476 109653 0
g1_mul_tables from 12 0 114443 0
g1_mul_tables from 16 0 123062 0
g1_table 9910081
g1_mul_each 435115
g1_msm_ct from 1 230018 204849 0
g1_msm_ct from 16 0 217727 0
g1_msm_ct from 24 435581 206424 0
g1_msm from 1 231918 151944 0
g1_msm from 10 0 177328 0
g1_msm from 12 0 0 660539
g1_msm from 14 27911 0 485584
g1_msm from 24 557059 8867 335038
g1_encode 4056
g1_encode_each 1177
g1_decode 46950
g1_decode_each 48082
hash_to_g1 115302
hash_to_g1_each 117465
g2_add 4887
g2_mul 917378
g2_mul_fixed 330663
g2_mul_tables from 2 0 334124 0
g2_mul_tables from 4 0 336785 0
g2_mul_tables from 6 95842 337158 0
g2_mul_tables from 8 0 355229 0
g2_mul_tables from 12 612333 310741 0
g2_table 30213184
g2_mul_each 1004755
g2_msm_ct from 1 313627 616981 0
g2_msm_ct from 2 0 780508 0
g2_msm_ct from 3 1329021 344454 0
g2_msm_ct from 4 252367 622506 0
g2_msm_ct from 8 447736 591971 0
g2_msm_ct from 16 0 616765 0
g2_msm_ct from 24 4341392 473031 0
g2_msm_ct from 32 0 611074 0
g2_msm from 1 0 397031 446097
g2_msm from 2 0 0 1075376
g2_msm from 3 0 71990 1401545
g2_msm from 4 0 675680 0
g2_msm from 5 3296151 0 42724
g2_msm from 6 0 0 1584968
g2_msm from 7 1298994 190268 0
g2_msm from 12 0 217972 305067
g2_msm from 14 1681244 172570 0
g2_msm from 64 3443371 97495 297808
g2_encode 5168
g2_encode_each 3155
g2_decode 469771
g2_decode_each 485671
hash_to_g2 610530
hash_to_g2_each 629361
gt_mul 7031
gt_pow 1167271
gt_pow_fixed 562098
gt_pow_tables from 2 0 590080 0
gt_pow_tables from 4 320882 574724 0
gt_pow_tables from 12 0 606809 0
gt_table 35395122
gt_pow_each 1231012
gt_msm_ct from 1 256222 930846 0
gt_msm_ct from 4 836295 779698 0
gt_msm_ct from 6 0 927483 0
gt_msm_ct from 7 1115322 823261 0
gt_msm_ct from 10 0 938452 0
gt_msm_ct from 12 2353464 748411 0
gt_msm_ct from 16 0 900544 0
gt_msm_ct from 24 5183413 742848 0
gt_msm_ct from 32 627486 885221 0
gt_msm_ct from 64 0 895025 0
gt_msm_ct from 128 0 932185 0
gt_msm from 1 274312 787318 0
gt_msm from 4 0 0 2012503
gt_msm from 5 3539403 0 656565
gt_msm from 6 390871 746241 0
gt_msm from 12 0 0 2911954
gt_msm from 14 0 0 3208257
gt_msm from 16 3984652 0 2477512
gt_msm from 24 0 701162 0
gt_msm from 32 0 71148 3251387
gt_encode 1562
gt_encode_each 1568
gt_decode 416641
gt_decode_each 445351
gt_encode_t2 11156
gt_decode_t2 679414
gt_encode_t6 15022
gt_decode_t6 444453
pairing 2672406
pairing_prepared 2203186
pairing_each 2864839
pairing_product from 2 1016294 1404135 0
pairing_product from 3 2492159 912180 0
pairing_product from 4 975727 1283841 0
pairing_product from 12 0 1383290 0
pairing_product from 16 3893177 1249765 0
pairing_product_prepared from 2 1349092 677413 0
pairing_product_prepared from 8 753745 762793 0
g2_prepare 1732204
final_exp 871570
hash_to_scalar 1832
scalar_inverse 3775

curve bn638 portable
g1_add 4206
g1_mul 1627307
g1_mul_fixed 434669
g1_mul_tables from 2 143095 470064 0
g1_mul_tables from 12 0 488072 0
g1_table 39743406
g1_mul_each 1656995
g1_msm_ct from 1 921030 830584 0
g1_msm_ct from 4 1062632 777883 0
g1_msm from 1 960865 546770 0
g1_msm from 3 1004496 548015 0
g1_msm from 12 0 0 2370664
g1_msm from 14 1263555 31570 1533127
g1_msm from 128 469486 0 1789992
g1_encode 7571
g1_encode_each 3172
g1_decode 225145
g1_decode_each 229320
hash_to_g1 509009
hash_to_g1_each 513596
g2_add 12589
g2_mul 3684095
g2_mul_fixed 1332867
g2_mul_tables from 2 17507 1398776 0
g2_table 115914911
g2_mul_each 3654019
g2_msm_ct from 1 1375241 2273726 0
g2_msm_ct from 14 13498682 1443990 0
g2_msm_ct from 16 781486 2238814 0
g2_msm_ct from 24 40642807 577926 0
g2_msm_ct from 32 0 1868260 0
g2_msm_ct from 64 0 1889423 0
g2_msm_ct from 128 0 2058729 0
g2_msm from 1 890057 1284434 0
g2_msm from 6 0 0 3983692
g2_msm from 7 3565115 524411 0
g2_msm from 10 0 685625 681764
g2_msm from 12 6270149 341577 0
g2_msm from 16 0 151204 2412604
g2_msm from 32 0 0 3160230
g2_msm from 64 12221453 401868 478466
g2_encode 9875
g2_encode_each 6944
g2_decode 1705324
g2_decode_each 1534662
hash_to_g2 2201373
hash_to_g2_each 2241468
gt_mul 14421
gt_pow 3526971
gt_pow_fixed 1905262
gt_pow_tables from 2 0 1847542 0
gt_pow_tables from 4 1614877 1454043 0
gt_pow_tables from 8 0 1653703 0
gt_pow_tables from 12 0 1820884 0
gt_pow_tables from 16 0 2297098 0
gt_table 135105335
gt_pow_each 3358307
gt_msm_ct from 1 1227543 2178322 0
gt_msm_ct from 3 0 2593550 0
gt_msm_ct from 4 0 2633102 0
gt_msm_ct from 5 976934 3590678 0
gt_msm_ct from 8 0 3685780 0
gt_msm_ct from 10 23857829 319461 0
gt_msm_ct from 12 0 2307613 0
gt_msm_ct from 14 0 2491254 0
gt_msm_ct from 16 2378491 2894844 0
gt_msm_ct from 64 81044000 1649969 0
gt_msm from 1 0 1126376 1905366
gt_msm from 2 0 0 3690630
gt_msm from 3 210267 2638157 0
gt_msm from 6 11340273 770162 0
gt_msm from 8 4535354 1620910 0
gt_msm from 12 0 2039995 0
gt_msm from 16 0 1166295 3729044
gt_msm from 24 9154596 0 7373791
gt_msm from 32 0 758435 4991052
gt_msm from 64 4179442 248504 7668763
gt_encode 2523
gt_encode_each 2521
gt_decode 1050727
gt_decode_each 1203330
gt_encode_t2 21552
gt_decode_t2 1258016
gt_encode_t6 22574
gt_decode_t6 1249974
pairing 6747924
pairing_prepared 6532674
pairing_each 8019935
pairing_product from 2 3675271 3423907 0
pairing_product from 3 0 4722878 0
pairing_product from 4 8541909 2666214 0
pairing_product from 8 0 3733953 0
pairing_product from 12 4953541 3577332 0
pairing_product_prepared from 2 3719819 2082155 0
pairing_product_prepared from 3 0 3337863 0
pairing_product_prepared from 4 4363348 2263098 0
pairing_product_prepared from 8 10005234 1565187 0
pairing_product_prepared from 16 0 2209220 0
g2_prepare 5634574
final_exp 2661620
hash_to_scalar 2363
scalar_inverse 6519

curve kss18-508 portable
g1_add 1922
g1_mul 431223
g1_mul_fixed 105207
g1_mul_tables from 2 0 104931 0
g1_mul_tables from 4 99570 101737 0
g1_mul_tables from 6 0 118332 0
g1_mul_tables from 8 0 150897 0
g1_mul_tables from 12 0 161028 0
g1_mul_tables from 16 0 174045 0
g1_table 12550009
g1_mul_each 519234
g1_msm_ct from 1 257119 197519 0
g1_msm_ct from 3 63504 261440 0
g1_msm_ct from 4 516705 147968 0
g1_msm_ct from 6 0 234269 0
g1_msm_ct from 7 937032 115503 0
g1_msm_ct from 8 146540 213800 0
g1_msm_ct from 12 0 226745 0
g1_msm_ct from 14 3444497 522 0
g1_msm_ct from 16 0 215803 0
g1_msm_ct from 24 2014576 146948 0
g1_msm_ct from 32 0 213701 0
g1_msm_ct from 64 817419 205017 0
g1_msm from 1 0 226361 152084
g1_msm from 2 0 67445 403961
g1_msm from 3 0 201412 136025
g1_msm from 4 0 0 603690
g1_msm from 5 0 0 511324
g1_msm from 6 0 0 622800
g1_msm from 7 1598705 0 44636
g1_msm from 10 0 0 595738
g1_msm from 12 0 0 814420
g1_msm from 14 1029867 0 295819
g1_msm from 24 276327 91313 16879
g1_msm from 64 826295 0 518827
g1_encode 4747
g1_encode_each 1540
g1_decode 404564
g1_decode_each 462511
hash_to_g1 410082
hash_to_g1_each 448013
g2_add 12088
g2_mul 1495440
g2_mul_fixed 674235
g2_mul_tables from 2 0 684393 0
g2_mul_tables from 4 0 704383 0
g2_table 70999344
g2_mul_each 1576392
g2_msm_ct from 1 68932 1782058 0
g2_msm_ct from 2 818842 1377721 0
g2_msm_ct from 7 0 1533822 0
g2_msm_ct from 8 0 1542966 0
g2_msm_ct from 10 6420597 969877 0
g2_msm_ct from 12 0 1504926 0
g2_msm_ct from 14 0 1678149 0
g2_msm_ct from 16 0 1870128 0
g2_msm_ct from 32 9756871 1596212 0
g2_msm_ct from 64 22628639 1395090 0
g2_msm from 1 0 1203171 483134
g2_msm from 2 662440 1171874 0
g2_msm from 4 0 0 3123653
g2_msm from 5 0 127951 1804905
g2_msm from 8 0 197296 1548508
g2_msm from 16 0 76608 2023405
g2_msm from 128 0 0 2578146
g2_msm from 512 0 0 3676665
g2_encode 9554
g2_encode_each 10376
g2_decode 1663611
g2_decode_each 1463573
hash_to_g2 4286213
hash_to_g2_each 3810853
gt_mul 18297
gt_pow 2342674
gt_pow_fixed 1207891
gt_pow_tables from 2 11773 1241764 0
gt_table 77072904
gt_pow_each 2775286
gt_msm_ct from 1 0 2738284 0
gt_msm_ct from 2 0 3081111 0
gt_msm_ct from 3 0 3166176 0
gt_msm_ct from 5 15778019 63275 0
gt_msm_ct from 6 6526381 1583617 0
gt_msm_ct from 8 0 2422722 0
gt_msm_ct from 10 4709926 2234428 0
gt_msm_ct from 12 19107214 1034654 0
gt_msm_ct from 14 0 2410352 0
gt_msm_ct from 16 0 2464945 0
gt_msm_ct from 24 0 2508375 0
gt_msm_ct from 64 0 2527108 0
gt_msm_ct from 128 0 2634538 0
gt_msm from 1 0 1735732 492207
gt_msm from 4 0 0 4494660
gt_msm from 5 0 0 5238971
gt_msm from 6 0 2193156 0
gt_msm from 8 0 549990 5315872
gt_msm from 10 16419349 0 1538365
gt_msm from 12 3571047 1451660 0
gt_msm from 24 0 0 7517817
gt_msm from 32 6974611 719081 4549033
gt_msm from 128 4577715 0 9721964
gt_encode 2854
gt_encode_each 3316
gt_decode 810890
gt_decode_each 793294
gt_encode_t2 23095
gt_decode_t2 817660
gt_encode_t6 23295
gt_decode_t6 742998
pairing 7862157
pairing_prepared 7503932
pairing_each 7698220
pairing_product from 2 6080329 2297125 0
pairing_product from 8 3184010 2688991 0
pairing_product from 12 5982313 2418840 0
pairing_product_prepared from 2 5195889 1752474 0
pairing_product_prepared from 3 0 3484437 0
pairing_product_prepared from 4 3804812 1566367 0
pairing_product_prepared from 12 0 1883157 0
pairing_product_prepared from 16 7398317 1496998 0
g2_prepare 3181996
final_exp 3817955
hash_to_scalar 1752
scalar_inverse 2844
