find_package(CLI11 2.1 REQUIRED CONFIG)
find_package(fmt 9 REQUIRED CONFIG)
find_package(nlohmann_json 3.11 REQUIRED CONFIG)

# All of the command but main(), so that tests can run it on streams of their own.
add_library(pairex_cli STATIC
  arguments.cpp bench.cpp bench_tables.cpp built_curves.cpp chart.cpp console.cpp count.cpp
  curves.cpp element_text.cpp eval.cpp evaluators.cpp line_reader.cpp models.cpp output_file.cpp
  run.cpp table.cpp)
pairex_settings(pairex_cli)
target_link_libraries(pairex_cli
  PUBLIC pairex::pairex pairex_bench nlohmann_json::nlohmann_json
  PRIVATE Boost::headers CLI11::CLI11 fmt::fmt PkgConfig::sodium)
target_compile_options(pairex_cli PRIVATE $<$<CONFIG:Release>:-Og>)
# Parsing arguments takes no time, but optimising CLI11 does.
set_source_files_properties(arguments.cpp PROPERTIES
  COMPILE_DEFINITIONS PAIREX_VERSION="${pairex_VERSION}" COMPILE_OPTIONS -O0)

add_executable(pairex_command main.cpp)
pairex_settings(pairex_command)
target_link_libraries(pairex_command PRIVATE pairex_cli)
set_target_properties(pairex_command PROPERTIES
  OUTPUT_NAME pairex RUNTIME_OUTPUT_DIRECTORY ${pairex_BINARY_DIR})
