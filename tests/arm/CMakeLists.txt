# A program of its own, for scripts/test-arm, as the other tests would take too long to emulate.
cmake_minimum_required(VERSION 3.22)
project(pairex_arm_check LANGUAGES CXX)

add_subdirectory(../.. pairex)
add_executable(check check.cpp)
target_include_directories(check PRIVATE ../..)
target_compile_definitions(check PRIVATE $<$<EQUAL:${CMAKE_SIZEOF_VOID_P},8>:PAIREX_AARCH64>)
target_compile_options(check PRIVATE -O1 -Wall -Wextra -Wconversion -Werror -Wno-psabi)
target_link_libraries(check PRIVATE pairex::pairex)
