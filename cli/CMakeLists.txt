find_package(CLI11 2.1 REQUIRED CONFIG)
find_package(fmt 9 REQUIRED CONFIG)
find_package(nlohmann_json 3.11 REQUIRED CONFIG)
pkg_check_modules(utf8proc REQUIRED IMPORTED_TARGET libutf8proc)

# All of the command but main(), so that tests can run it on streams of their own.
file(GLOB_RECURSE sources CONFIGURE_DEPENDS *.cpp)
list(FILTER sources EXCLUDE REGEX "/main\\.cpp$|/cli/system/")
if(WIN32)
  file(GLOB system_sources CONFIGURE_DEPENDS system/windows/*.cpp)
  # The macros of windows.h stay out of the other sources.
  set_source_files_properties(${system_sources} PROPERTIES SKIP_UNITY_BUILD_INCLUSION ON)
elseif(APPLE)
  file(GLOB system_sources CONFIGURE_DEPENDS system/posix/*.cpp system/macos/*.cpp)
else()
  file(GLOB system_sources CONFIGURE_DEPENDS system/posix/*.cpp system/linux/*.cpp)
endif()
add_library(pairex_cli STATIC ${sources} ${system_sources})
pairex_settings(pairex_cli)
target_link_libraries(pairex_cli
  PUBLIC pairex_bench nlohmann_json::nlohmann_json
  PRIVATE Boost::headers CLI11::CLI11 fmt::fmt PkgConfig::sodium PkgConfig::utf8proc)
# The time to run goes in the library, and the time to compile in headers, so the sources share one
# reading and are not optimised.
target_compile_options(pairex_cli PRIVATE ${PAIREX_UNOPTIMISED})
set_target_properties(pairex_cli PROPERTIES UNITY_BUILD ON UNITY_BUILD_BATCH_SIZE 0)
# Here the time goes in reading lines and numbers.
set_source_files_properties(eval/element_text.cpp io/line_reader.cpp PROPERTIES
  SKIP_UNITY_BUILD_INCLUSION ON COMPILE_OPTIONS $<$<CONFIG:Release>:-Og>)

add_executable(pairex_command main.cpp)
pairex_settings(pairex_command)
target_link_libraries(pairex_command PRIVATE pairex_cli)
target_link_options(pairex_command PRIVATE ${PAIREX_BIND_NOW})
set_target_properties(pairex_command PROPERTIES
  OUTPUT_NAME pairex RUNTIME_OUTPUT_DIRECTORY ${pairex_BINARY_DIR})

# age finds a plugin by this name, and the command knows from its arguments that age is calling.
if(WIN32)
  add_custom_command(TARGET pairex_command POST_BUILD VERBATIM
    COMMAND ${CMAKE_COMMAND} -E copy $<TARGET_FILE:pairex_command> ${pairex_BINARY_DIR}/age-plugin-pairex.exe)
else()
  file(CREATE_LINK pairex ${pairex_BINARY_DIR}/age-plugin-pairex SYMBOLIC)
endif()

if(NOT CMAKE_CROSSCOMPILING)
  add_custom_command(TARGET pairex_command POST_BUILD
    COMMAND pairex_command --manual-page > ${pairex_BINARY_DIR}/pairex.1
    BYPRODUCTS ${pairex_BINARY_DIR}/pairex.1 VERBATIM)
endif()
