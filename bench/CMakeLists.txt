add_library(pairex_bench STATIC machine.cpp measure.cpp operations.cpp timing.cpp)
pairex_settings(pairex_bench)
target_link_libraries(pairex_bench PUBLIC pairex::pairex)
