# Builds on its own (cmake -S tools) or as part of the project.
cmake_minimum_required(VERSION 3.20)
project(pairex_tools LANGUAGES CXX)

find_package(Boost 1.74 CONFIG REQUIRED)
find_package(CLI11 REQUIRED)
find_package(Eigen3 REQUIRED NO_MODULE)
find_package(fmt REQUIRED)
find_package(nlohmann_json REQUIRED)

add_library(pairex_reference STATIC
  reference/curve.cpp
  reference/declaration.cpp
  reference/family.cpp
  reference/field.cpp
  reference/integer.cpp
  reference/pairing.cpp
  reference/point.cpp
  reference/roots.cpp
  reference/tower.cpp)
set_target_properties(pairex_reference PROPERTIES UNITY_BUILD ON UNITY_BUILD_BATCH_SIZE 0)
target_compile_features(pairex_reference PUBLIC cxx_std_20)
target_include_directories(pairex_reference PUBLIC "${CMAKE_CURRENT_SOURCE_DIR}/..")
target_link_libraries(pairex_reference
  PUBLIC Boost::headers fmt::fmt
  PRIVATE nlohmann_json::nlohmann_json)

add_executable(pairex-generate
  generator/headers.cpp
  generator/lattice.cpp
  generator/main.cpp
  generator/maps.cpp
  generator/models.cpp
  generator/output.cpp
  generator/relation.cpp
  generator/values.cpp)
target_link_libraries(pairex-generate PRIVATE pairex_reference CLI11::CLI11 Eigen3::Eigen)

# The generator's output is committed, so a build of the library does not need it.
if(NOT CMAKE_SOURCE_DIR STREQUAL CMAKE_CURRENT_SOURCE_DIR)
  set_target_properties(pairex-generate PROPERTIES EXCLUDE_FROM_ALL ON)
endif()

# Unoptimised, one reference pairing takes minutes: optimise in every kind of build.
foreach(target pairex_reference pairex-generate)
  target_compile_options(${target} PRIVATE -O2 -Wall -Wextra -Wconversion)
endforeach()
