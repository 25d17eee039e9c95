cmake_minimum_required(VERSION 3.22)
project(pairex VERSION 0.1.0 LANGUAGES CXX
        DESCRIPTION "Constant-time exponentiation and pairings on pairing-friendly curves")

set(PAIREX_CURVES "all" CACHE STRING "The curves to build: all, or names separated by ; or ,")
option(PAIREX_COMMAND "Build the pairex command" ${PROJECT_IS_TOP_LEVEL})
option(PAIREX_TESTS "Build the tests" OFF)
option(PAIREX_WERROR "Treat warnings as errors" OFF)

if(PROJECT_IS_TOP_LEVEL)
  set(CMAKE_EXPORT_COMPILE_COMMANDS ON)
  if(NOT CMAKE_BUILD_TYPE AND NOT CMAKE_CONFIGURATION_TYPES)
    set(CMAKE_BUILD_TYPE Release CACHE STRING "" FORCE)
  endif()
endif()

include(cmake/settings.cmake)
include(cmake/curves.cmake)
include(cmake/library.cmake)

if(PAIREX_COMMAND)
  add_subdirectory(bench)
  add_subdirectory(cli)
endif()
if(PAIREX_TESTS)
  enable_testing()
  add_subdirectory(tools)
  add_subdirectory(tests)
  if(bls12-381 IN_LIST PAIREX_CURVE_NAMES)
    add_subdirectory(examples)
  endif()
endif()

include(cmake/install.cmake)
