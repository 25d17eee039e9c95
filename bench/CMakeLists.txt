find_package(Eigen3 REQUIRED CONFIG)  # 3.4 or 5, which no request for a version covers
find_package(fmt 9 REQUIRED CONFIG)

add_library(pairex_bench STATIC
  calls.cpp fit.cpp machine.cpp measure.cpp operations.cpp protocol_steps.cpp replay.cpp survey.cpp
  timing.cpp trials.cpp variants.cpp)
pairex_settings(pairex_bench)
set_target_properties(pairex_bench PROPERTIES UNITY_BUILD ON UNITY_BUILD_BATCH_SIZE 0)
target_link_libraries(pairex_bench PUBLIC pairex_archive PRIVATE Eigen3::Eigen)
# All the time goes in the library. This code is long, and slow to optimise.
target_compile_options(pairex_bench PRIVATE $<$<CONFIG:Release>:-Og>)

add_executable(pairex-tune EXCLUDE_FROM_ALL tune/calls.cpp tune/choices.cpp tune/main.cpp tune/prices.cpp)
pairex_settings(pairex-tune)
target_link_libraries(pairex-tune PRIVATE pairex_bench fmt::fmt)
