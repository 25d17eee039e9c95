# The library's code on curves of a few bits, where its speed does not matter.
add_compile_definitions(PAIREX_COMPACT=)
set(PAIREX_OPTIMISATION -O1)
# g++ 12 infers a wrong bound for the loop over a column of two limbs, where that is not unrolled.
add_compile_options($<$<CXX_COMPILER_ID:GNU>:-fno-aggressive-loop-optimizations>)

add_library(pairex_toy STATIC EXCLUDE_FROM_ALL)
pairex_settings(pairex_toy)
target_link_libraries(pairex_toy PUBLIC pairex::pairex)
foreach(name IN LISTS PAIREX_TOY_NAMES)
  pairex_add_curve(pairex_toy ${CMAKE_CURRENT_SOURCE_DIR} ${name})
endforeach()
