# Builds against an installed pairex, or as part of its tests.
cmake_minimum_required(VERSION 3.22)
project(pairex_examples LANGUAGES CXX)

if(NOT TARGET pairex::pairex)
  find_package(pairex REQUIRED)
endif()

enable_testing()
foreach(example joux kzg pointcheval_sanders)
  add_executable(${example} ${example}.cpp)
  target_link_libraries(${example} PRIVATE pairex::pairex)
  target_compile_options(${example} PRIVATE
    -Wall -Wextra -Wconversion $<$<BOOL:${PAIREX_WERROR}>:-Werror>)
  set_target_properties(${example} PROPERTIES CXX_STANDARD 20 CXX_EXTENSIONS OFF)
  add_test(NAME example-${example} COMMAND ${example})
endforeach()
