# The library, pairex::pairex.

find_package(PkgConfig REQUIRED)
if(WIN32 AND PAIREX_PYTHON)
  set(CMAKE_FIND_LIBRARY_SUFFIXES .a)  # Python does not look for DLLs on the path
endif()
pkg_check_modules(sodium REQUIRED IMPORTED_TARGET libsodium>=1.0.18)
find_package(Boost 1.74 REQUIRED CONFIG)
find_package(Threads REQUIRED)

# The public headers are pairex.hpp and what it includes, by paths relative to each.
function(pairex_add_public_header header)
  list(APPEND PAIREX_PUBLIC_HEADERS ${header})
  cmake_path(GET header PARENT_PATH folder)
  file(STRINGS ${pairex_SOURCE_DIR}/${header} lines REGEX "^#include \"")
  foreach(line IN LISTS lines)
    string(REGEX REPLACE "^#include \"([^\"]+)\".*" "\\1" included "${line}")
    cmake_path(APPEND folder ${included} OUTPUT_VARIABLE included)
    cmake_path(NORMAL_PATH included)
    if(NOT included IN_LIST PAIREX_PUBLIC_HEADERS)
      pairex_add_public_header(${included})
    endif()
  endforeach()
  set(PAIREX_PUBLIC_HEADERS ${PAIREX_PUBLIC_HEADERS} PARENT_SCOPE)
endfunction()
pairex_add_public_header(pairex.hpp)

# In the build tree <pairex/pairex.hpp> forwards to the source, so users see no other folder.
configure_file(cmake/config.hpp.in include/pairex/config.hpp @ONLY)
file(CONFIGURE OUTPUT include/pairex/pairex.hpp
     CONTENT "#include \"${pairex_SOURCE_DIR}/pairex.hpp\"  // IWYU pragma: export\n")

# Copies of the library in one process share nothing. So a static library exports no name from the
# program or plugin that links it, and a shared one exports what pairex.hpp declares. Without a PLT,
# no call stops in the dynamic linker, which would save registers that hold secrets.
function(pairex_library_settings target)
  pairex_settings(${target})
  set_target_properties(${target} PROPERTIES CXX_VISIBILITY_PRESET hidden VISIBILITY_INLINES_HIDDEN ON)
  if(NOT WIN32 AND NOT APPLE)
    target_compile_options(${target} PRIVATE $<$<COMPILE_LANGUAGE:CXX>:-fno-plt>
                           $<$<COMPILE_LANG_AND_ID:CXX,GNU>:-fno-gnu-unique>)
  endif()
  if(BUILD_SHARED_LIBS AND NOT WIN32)
    target_compile_options(${target} PRIVATE
      "$<$<COMPILE_LANGUAGE:CXX>:SHELL:-include ${pairex_SOURCE_DIR}/cmake/exports.hpp>")
  endif()
endfunction()

if(PAIREX_X86_64 AND CMAKE_CXX_COMPILER_ID MATCHES Clang)  # Apple's has version numbers of its own
  include(CheckCXXCompilerFlag)
  check_cxx_compiler_flag(-mno-gather PAIREX_HAS_NO_GATHER)
endif()

# Adds every back end of one curve to `target`, with the public calls and their run-time forms. Files
# that share most of their headers are compiled as one.
function(pairex_add_curve target folder name)
  set(sources)
  if(PAIREX_X86_64)
    pairex_curve_source(sources backends/ifma.cpp ${folder} ${name})
    # The file itself says which code uses AVX-512. These only tune it. The traces of the constant-time
    # check cannot see the addresses of gathers and scatters, and so refuse them.
    set_source_files_properties(${sources} PROPERTIES COMPILE_OPTIONS
      "-mtune=znver3;-mprefer-vector-width=512;-fno-lto;-fno-sanitize=all;$<$<BOOL:${PAIREX_HAS_NO_GATHER}>:-mno-gather;-mno-scatter>")
    pairex_curve_source(sources backends/avx2.cpp ${folder} ${name})
    list(GET sources -1 doubles)
    # Or g++ would copy a vector in two halves, and then wait to read it back as one.
    set(whole_vectors "$<$<CXX_COMPILER_ID:GNU>:-mmove-max=256;-mstore-max=256>")
    set_source_files_properties(${doubles} PROPERTIES COMPILE_OPTIONS
      "-mtune=znver3;-fno-fast-math;-fno-lto;-fno-sanitize=all;${whole_vectors};$<$<BOOL:${PAIREX_HAS_NO_GATHER}>:-mno-gather>")
  endif()

  set(parts scalar element batch loading encodings fixed_base in_model multi_exp pair
            scalar_lists domain polynomial)
  list(TRANSFORM parts REPLACE ".+" "api/\\0.cpp")
  if(PAIREX_AARCH64 OR PAIREX_ARMV7)
    list(PREPEND parts backends/arm.cpp)
  endif()
  pairex_curve_source(sources "backends/words.cpp;${parts}" ${folder} ${name})
  if(PAIREX_X86_64)
    # Or g++ would copy each row with `rep movsq`, which is slow to start.
    list(GET sources -1 words)
    set_source_files_properties(${words} PROPERTIES
      COMPILE_OPTIONS $<$<CXX_COMPILER_ID:GNU>:-mstringop-strategy=libcall>)
  endif()

  pairex_curve_source(sources runtime/curve_calls.cpp ${folder} ${name})
  list(GET sources -1 forwarding)
  set_source_files_properties(${forwarding} PROPERTIES COMPILE_OPTIONS $<$<CONFIG:Release>:-O1>)
  target_sources(${target} PRIVATE ${sources})
endfunction()

# Adds the sources of a folder that leaves the arithmetic to others. Most of the time to compile them
# goes in the standard headers, so they share one reading.
function(pairex_add_folder folder)
  file(GLOB_RECURSE sources CONFIGURE_DEPENDS ${folder}/*.cpp)
  list(FILTER sources EXCLUDE REGEX "/eip[0-9]+\\.cpp$")
  add_library(pairex_${folder} OBJECT ${sources})
  pairex_library_settings(pairex_${folder})
  set_target_properties(pairex_${folder} PROPERTIES UNITY_BUILD ON UNITY_BUILD_MODE GROUP)
  # Code that refers to a curve stays apart, or every user of the folder would link that curve.
  foreach(source IN LISTS sources)
    string(REGEX REPLACE ".*(age_keys|from_text|key_reader)\\.cpp$" every_curve group ${source})
    string(REGEX REPLACE ".*timelock\\.cpp$" one_curve group ${group})
    string(REGEX REPLACE ".*\\.cpp$" no_curve group ${group})
    set_source_files_properties(${source} PROPERTIES UNITY_GROUP ${group})
  endforeach()
  target_include_directories(pairex_${folder} PRIVATE ${pairex_BINARY_DIR}/generated)
  target_link_libraries(pairex_${folder} PRIVATE PkgConfig::sodium)
  target_sources(pairex_archive PRIVATE $<TARGET_OBJECTS:pairex_${folder}>)
endfunction()

# Everything is in one archive. It is the static library, and a shared one is linked from it. The
# command and the tests always take the archive, as they use names that are not exported.
file(GLOB core_sources CONFIGURE_DEPENDS core/*.cpp glv_gls/*.cpp groups/*.cpp api/*/*.cpp)
add_library(pairex_archive STATIC ${core_sources} backends/backend.cpp backends/by_call.cpp
            runtime/calls.cpp runtime/default_curve.cpp runtime/named_curve.cpp runtime/study.cpp)
if(PAIREX_X86_64)
  target_sources(pairex_archive PRIVATE core/processor.S
    field/x86_64/adx_fallbacks.cpp field/x86_64/adx_kernels.S field/x86_64/adx_switch.cpp)
elseif(PAIREX_AARCH64)
  target_sources(pairex_archive PRIVATE core/processor.S field/aarch64/kernels.S)
elseif(PAIREX_ARMV7)
  target_sources(pairex_archive PRIVATE core/processor.S field/armv7/neon_rows.cpp)
endif()
set_source_files_properties(field/armv7/neon_rows.cpp PROPERTIES COMPILE_OPTIONS -mfpu=neon)
# At -O3, g++ 12 sees an overlap in `text = "0"` within Boost (GCC bug 105329).
set_source_files_properties(core/integer_text.cpp PROPERTIES
  COMPILE_OPTIONS $<$<CXX_COMPILER_ID:GNU>:-Wno-restrict>)
pairex_add_folder(planner)
pairex_add_folder(protocols)
pairex_embed(built_in ${pairex_SOURCE_DIR}/planner/prices/generated/built-in.profile)
foreach(name bls hess ibe)
  pairex_embed(${name} ${pairex_SOURCE_DIR}/protocols/${name}/${name}.plan)
endforeach()
pairex_library_settings(pairex_archive)
target_include_directories(pairex_archive INTERFACE $<BUILD_INTERFACE:${pairex_BINARY_DIR}/include>)
target_link_libraries(pairex_archive PRIVATE Threads::Threads $<BUILD_INTERFACE:Boost::headers>
                      $<BUILD_INTERFACE:PkgConfig::sodium> $<INSTALL_INTERFACE:pairex::sodium>)
foreach(name IN LISTS PAIREX_CURVE_NAMES)
  pairex_add_curve(pairex_archive ${pairex_SOURCE_DIR}/curves ${name})
  pairex_curve_source(studies "backends/study.cpp;api/compressed.cpp;api/variants.cpp;runtime/study_calls.cpp"
                      ${pairex_SOURCE_DIR}/curves ${name})
endforeach()
if(bn256-nns IN_LIST PAIREX_CURVE_NAMES)
  pairex_curve_source(studies backends/fp_simd.cpp ${pairex_SOURCE_DIR}/curves bn256-nns)
  # Its rounding needs plain doubles, whatever the target or a parent project would choose.
  list(GET studies -1 doubles)
  set_property(SOURCE ${doubles} PROPERTY COMPILE_OPTIONS -fno-fast-math)
  pairex_check_target(PAIREX_X86 "defined __i386__ || defined __x86_64__")
  if(PAIREX_X86)
    set_property(SOURCE ${doubles} APPEND PROPERTY COMPILE_OPTIONS -msse2 -mfpmath=sse)
  endif()
endif()
target_sources(pairex_archive PRIVATE ${studies})
if(alt-bn128 IN_LIST PAIREX_CURVE_NAMES)
  target_sources(pairex_archive PRIVATE protocols/ethereum/eip196.cpp)
endif()
if(bls12-381 IN_LIST PAIREX_CURVE_NAMES)
  target_sources(pairex_archive PRIVATE protocols/ethereum/eip2537.cpp protocols/ethereum/eip4844.cpp)
endif()

# A DLL cannot export by visibility, and all the names of all curves would not fit its table.
if(BUILD_SHARED_LIBS AND NOT WIN32)
  set(PAIREX_LIBRARY pairex)
  file(CONFIGURE OUTPUT empty.cpp CONTENT "")  # CMake wants a source
  add_library(pairex SHARED ${pairex_BINARY_DIR}/empty.cpp)
  pairex_library_settings(pairex)
  target_include_directories(pairex INTERFACE $<BUILD_INTERFACE:${pairex_BINARY_DIR}/include>)
  if(APPLE)
    target_link_libraries(pairex PRIVATE -Wl,-force_load pairex_archive)
  else()
    target_link_libraries(pairex PRIVATE -Wl,--whole-archive pairex_archive -Wl,--no-whole-archive)
    target_link_options(pairex PRIVATE ${PAIREX_BIND_NOW} LINKER:-Bsymbolic-functions
                        LINKER:--version-script=${pairex_SOURCE_DIR}/cmake/exports.map)
  endif()
  # Source stays compatible between versions, but the layout of types may not.
  set_target_properties(pairex PROPERTIES DEFINE_SYMBOL ""
    VERSION ${pairex_VERSION} SOVERSION ${pairex_VERSION_MAJOR}.${pairex_VERSION_MINOR})
else()
  set(PAIREX_LIBRARY pairex_archive)
  set_target_properties(pairex_archive PROPERTIES OUTPUT_NAME pairex EXPORT_NAME pairex)
endif()
add_library(pairex::pairex ALIAS ${PAIREX_LIBRARY})
get_target_property(PAIREX_LIBRARY_TYPE ${PAIREX_LIBRARY} TYPE)
