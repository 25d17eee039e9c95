# Builds against an installed pairex, or as part of its tests.
cmake_minimum_required(VERSION 3.22)
project(pairex_examples LANGUAGES CXX)

if(NOT TARGET pairex::pairex)
  find_package(pairex REQUIRED)
endif()

function(add_example name)
  add_executable(${name} ${name}.cpp)
  target_link_libraries(${name} PRIVATE pairex::pairex ${ARGN})
  target_compile_options(${name} PRIVATE
    -Wall -Wextra -Wconversion $<$<BOOL:${PAIREX_WERROR}>:-Werror>)
  set_target_properties(${name} PROPERTIES CXX_STANDARD 20 CXX_EXTENSIONS OFF)
endfunction()

enable_testing()
foreach(name joux kzg pointcheval_sanders)
  add_example(${name})
  add_test(NAME example-${name} COMMAND ${name})
endforeach()

add_example(abe)
find_package(nlohmann_json CONFIG)
if(nlohmann_json_FOUND)
  add_example(groth16_verify nlohmann_json::nlohmann_json)
endif()
