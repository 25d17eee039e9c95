# What every target of this project is compiled with. None of it reaches users of the library.

# The compiler is asked for its target. CMAKE_SYSTEM_PROCESSOR has many spellings, and names the host in a
# container of another architecture or under CMAKE_OSX_ARCHITECTURES.
include(CheckCXXSourceCompiles)
function(pairex_check_target result condition)
  set(CMAKE_TRY_COMPILE_TARGET_TYPE STATIC_LIBRARY)  # so that no flag of the linker can hide the answer
  check_cxx_source_compiles("#if !(${condition})\n#error\n#endif\nint main() {}" ${result})
endfunction()
pairex_check_target(PAIREX_X86_64 "defined __x86_64__ && __SIZEOF_POINTER__ == 8 && !defined __CYGWIN__")
if(NOT PAIREX_X86_64 AND (APPLE OR CMAKE_SYSTEM_NAME STREQUAL Linux))
  pairex_check_target(PAIREX_AARCH64 "defined __AARCH64EL__ && __SIZEOF_POINTER__ == 8")
  pairex_check_target(PAIREX_ARMV7 "defined __ARMEL__ && __ARM_ARCH >= 7 && __ARM_FP && __linux__")
endif()
if(WIN32 AND NOT (PAIREX_X86_64 AND CMAKE_CXX_COMPILER_ID STREQUAL GNU))
  message(FATAL_ERROR "On Windows, pairex needs the g++ of MinGW-w64 for x86-64")
elseif(APPLE AND NOT (PAIREX_X86_64 OR PAIREX_AARCH64))
  message(FATAL_ERROR "Build pairex for arm64 or for x86_64, one at a time, and join the results with lipo")
elseif(PAIREX_X86_64 OR PAIREX_AARCH64 OR PAIREX_ARMV7)
  enable_language(ASM)
endif()

# A program or library is bound as it loads. The dynamic linker's lazy binding would save registers that
# hold secrets. Windows has none, and macOS none from version 12.
set(PAIREX_BIND_NOW)
if(NOT WIN32 AND NOT APPLE)
  set(PAIREX_BIND_NOW LINKER:-z,now)
endif()

# The level for code whose time to compile matters more than its speed. On Windows, the time that ar and
# ld take grows with the square of the number of functions that were not inlined.
set(PAIREX_UNOPTIMISED $<IF:$<BOOL:${WIN32}>,-O1,-O0>)

# g++ spends a tenth of its time collecting garbage, which it need not where memory is plentiful.
cmake_host_system_information(RESULT host QUERY TOTAL_PHYSICAL_MEMORY NUMBER_OF_LOGICAL_CORES)
list(JOIN host " / " mebibytes_per_core)
math(EXPR mebibytes_per_core "${mebibytes_per_core}")
set(PAIREX_GCC_HEAP)
if(mebibytes_per_core GREATER 7000)
  set(PAIREX_GCC_HEAP --param=ggc-min-heapsize=2097152)
elseif(mebibytes_per_core GREATER 3000)
  set(PAIREX_GCC_HEAP --param=ggc-min-heapsize=786432)
endif()

# Constant time and wiping are checked on optimised code, so a parent's build type does not undo that.
function(pairex_settings target)
  target_compile_features(${target} PUBLIC cxx_std_20)
  set_target_properties(${target} PROPERTIES
    CXX_EXTENSIONS OFF POSITION_INDEPENDENT_CODE ON)
  target_include_directories(${target} PRIVATE ${pairex_SOURCE_DIR} ${pairex_BINARY_DIR}/include)
  foreach(processor PAIREX_X86_64 PAIREX_AARCH64 PAIREX_ARMV7)
    target_compile_definitions(${target} PRIVATE $<$<BOOL:${${processor}}>:${processor}>)
  endforeach()
  target_compile_options(${target} PRIVATE
    -Wall -Wextra -Wconversion $<$<BOOL:${PAIREX_ARMV7}>:-Wno-psabi> $<$<BOOL:${PAIREX_WERROR}>:-Werror>
    $<$<COMPILE_LANG_AND_ID:CXX,GNU>:${PAIREX_GCC_HEAP}>
    ${PAIREX_OPTIMISATION})
  if(WIN32)
    # Here g++ stores vectors on the stack as if it had aligned them (GCC bug 54412).
    target_compile_options(${target} PRIVATE -Wa,-muse-unaligned-vector-move -Wa,-mbig-obj)
    target_compile_definitions(${target} PRIVATE WIN32_LEAN_AND_MEAN NOGDI)
  elseif(NOT APPLE)
    target_compile_options(${target} PRIVATE $<$<COMPILE_LANGUAGE:CXX>:-fno-semantic-interposition>)
  endif()
endfunction()
