cmake_minimum_required(VERSION 3.22)
project(pairex VERSION 1.0.0 LANGUAGES CXX
        DESCRIPTION "Constant-time exponentiation and pairings on pairing-friendly curves")

set(PAIREX_CURVES "all" CACHE STRING "The curves to build: all, or names separated by ; or ,")
# The hot code is unrolled by hand, so -O3 only lengthens the build.
set(PAIREX_OPTIMISATION -O2 CACHE STRING "For pairex's own code, in every kind of build")
option(PAIREX_COMMAND "Build the pairex command" ${PROJECT_IS_TOP_LEVEL})
option(PAIREX_INSTALL "Install pairex with the project" ${PROJECT_IS_TOP_LEVEL})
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
include(cmake/embed.cmake)
include(cmake/library.cmake)

if(PAIREX_COMMAND)
  add_subdirectory(cli)  # first, or its one long compilation would run alone at the end
  add_subdirectory(bench)
endif()
if(PAIREX_TESTS)
  enable_testing()
  add_subdirectory(tools)
  add_subdirectory(tests)
  if(bls12-381 IN_LIST PAIREX_CURVE_NAMES)
    add_subdirectory(examples)
  endif()
endif()

if(PAIREX_INSTALL)
  include(cmake/install.cmake)
  if(PROJECT_IS_TOP_LEVEL)
    include(cmake/package.cmake)
  endif()
endif()
