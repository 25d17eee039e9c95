# Makes the libraries that pairex needs, for another system, as a prefix in the build folder. libsodium
# and utf8proc are built from their sources in SOURCES. The rest are headers, which this machine has.
cmake_minimum_required(VERSION 3.22)
project(pairex_dependencies LANGUAGES C)
set(CMAKE_ARCHIVE_OUTPUT_DIRECTORY lib)
set(CMAKE_POSITION_INDEPENDENT_CODE ON)
file(MAKE_DIRECTORY ${PROJECT_BINARY_DIR}/include)

function(offer_header path)
  cmake_path(GET path FILENAME name)
  file(CREATE_LINK ${path} ${PROJECT_BINARY_DIR}/include/${name} SYMBOLIC)
endfunction()

function(offer_library name version flags)
  file(CONFIGURE OUTPUT lib/pkgconfig/lib${name}.pc CONTENT [[
Name: ${name}
Description: ${name}
Version: ${version}
Cflags: -I${PROJECT_BINARY_DIR}/include ${flags}
Libs: -L${PROJECT_BINARY_DIR}/lib -l${name}
]])
endfunction()

function(offer_package name target headers definitions)
  offer_header(/usr/include/${headers})
  file(CONFIGURE OUTPUT lib/cmake/${name}/${name}Config.cmake CONTENT [[
if(NOT TARGET ${target})
  add_library(${target} INTERFACE IMPORTED)
  target_include_directories(${target} INTERFACE ${PROJECT_BINARY_DIR}/include)
  target_compile_definitions(${target} INTERFACE ${definitions})
endif()
]])
  file(CONFIGURE OUTPUT lib/cmake/${name}/${name}ConfigVersion.cmake
       CONTENT "set(PACKAGE_VERSION_COMPATIBLE TRUE)\n")
endfunction()

set(sodium ${SOURCES}/libsodium/src/libsodium)
file(GLOB_RECURSE sodium_sources ${sodium}/*.c)
file(COPY_FILE ${SOURCES}/libsodium/builds/msvc/version.h ${sodium}/include/sodium/version.h ONLY_IF_DIFFERENT)
add_library(sodium STATIC ${sodium_sources})
target_include_directories(sodium PRIVATE ${sodium}/include/sodium)
target_compile_options(sodium PRIVATE -O1 -w -fno-strict-aliasing -fwrapv)
target_compile_definitions(sodium PRIVATE CONFIGURED SODIUM_STATIC NATIVE_LITTLE_ENDIAN
  HAVE_INLINE_ASM $<$<NOT:$<BOOL:${WIN32}>>:HAVE_PTHREAD HAVE_WEAK_SYMBOLS>)
offer_header(${sodium}/include/sodium)
offer_header(${sodium}/include/sodium.h)
offer_library(sodium 1.0.18 -DSODIUM_STATIC)

add_library(utf8proc STATIC ${SOURCES}/utf8proc/utf8proc.c)
target_compile_definitions(utf8proc PRIVATE UTF8PROC_STATIC)
offer_header(${SOURCES}/utf8proc/utf8proc.h)
offer_library(utf8proc 2 -DUTF8PROC_STATIC)

# Boost 1.74 would use std::unary_function, which libc++ no longer has.
offer_package(Boost Boost::headers boost BOOST_NO_CXX98_FUNCTION_BASE)
offer_package(Catch2 Catch2::Catch2 catch2 "")
offer_package(CLI11 CLI11::CLI11 CLI "")
offer_package(Eigen3 Eigen3::Eigen eigen3/Eigen "")
offer_package(fmt fmt::fmt fmt FMT_HEADER_ONLY)
offer_package(nlohmann_json nlohmann_json::nlohmann_json nlohmann "")
