# Builds the Python package against the library of a finished build, so that no curve is compiled
# again. scripts/test-python and scripts/lint use it.
cmake_minimum_required(VERSION 3.22)
project(pairex_python_check LANGUAGES CXX)

set(PAIREX_BUILT "" CACHE PATH "The folder of that build")
set(CMAKE_EXPORT_COMPILE_COMMANDS ON)
cmake_path(SET pairex_SOURCE_DIR NORMALIZE ${PROJECT_SOURCE_DIR}/../..)
set(pairex_BINARY_DIR ${PAIREX_BUILT})
include(${pairex_SOURCE_DIR}/cmake/settings.cmake)

find_package(PkgConfig REQUIRED)
pkg_check_modules(sodium REQUIRED IMPORTED_TARGET libsodium)
find_package(Threads REQUIRED)
add_library(pairex_archive STATIC IMPORTED)
set_target_properties(pairex_archive PROPERTIES IMPORTED_LOCATION ${PAIREX_BUILT}/libpairex.a)
target_link_libraries(pairex_archive INTERFACE PkgConfig::sodium Threads::Threads)

add_subdirectory(${pairex_SOURCE_DIR}/python python)
install(DIRECTORY ${pairex_SOURCE_DIR}/python/pairex DESTINATION .)

add_executable(native_times EXCLUDE_FROM_ALL native_times.cpp)
pairex_settings(native_times)
target_link_libraries(native_times PRIVATE pairex_archive)
