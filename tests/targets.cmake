# How test programs are put together.

set(PAIREX_SKIP_STATUS 77)
if(Catch2_VERSION VERSION_LESS 3)
  set(PAIREX_CATCH_ARGUMENTS --warn NoTests)  # a tag that matches nothing fails, as in version 3
endif()

# Code for tests. A program takes the objects of only those targets that it names itself.
function(pairex_test_objects target)
  add_library(${target} OBJECT EXCLUDE_FROM_ALL ${ARGN})
  pairex_settings(${target})
  target_compile_options(${target} PRIVATE $<$<CONFIG:Release>:-O1>)
  # Most of the time goes in the headers of Catch2 and Boost, so the sources share one reading.
  set_target_properties(${target} PROPERTIES UNITY_BUILD ON UNITY_BUILD_BATCH_SIZE 0)
  target_compile_definitions(${target} PRIVATE PAIREX_SOURCE_DIR="${pairex_SOURCE_DIR}")
  target_link_libraries(${target} PRIVATE
    Catch2::Catch2 PkgConfig::sodium nlohmann_json::nlohmann_json pairex_reference)
endfunction()

# Adds `source` to `target` once for each of the curves named after it.
function(pairex_per_curve target source)
  set(sources)
  foreach(name IN LISTS ARGN)
    if(name IN_LIST PAIREX_TOY_NAMES)
      pairex_curve_source(sources ${source} ${pairex_SOURCE_DIR}/tests/toy ${name})
    else()
      pairex_curve_source(sources ${source} ${pairex_SOURCE_DIR}/curves ${name})
    endif()
  endforeach()
  target_sources(${target} PRIVATE ${sources})
endfunction()

# Links the targets named after it. Objects come before the library, and so replace parts of it.
function(pairex_test_program program)
  add_executable(${program})
  target_link_libraries(${program} PRIVATE pairex_test_main ${ARGN} pairex::pairex)
  # Lazy binding would put the dynamic linker's own traces on the stacks that tests compare.
  target_link_options(${program} PRIVATE ${PAIREX_BIND_NOW})
endfunction()

# Runs the cases that `tags` select in one process, which builds each reference curve once.
function(pairex_test name program tags)
  add_test(NAME ${name} COMMAND ${program} ${tags} ${PAIREX_CATCH_ARGUMENTS})
  set_tests_properties(${name} PROPERTIES SKIP_RETURN_CODE ${PAIREX_SKIP_STATUS})
endfunction()

# Runs a script on the command.
function(pairex_process_test name script)
  add_test(NAME ${name}
           COMMAND ${CMAKE_CURRENT_SOURCE_DIR}/${script} $<TARGET_FILE:pairex_command> ${ARGN})
endfunction()

# Takes `program` out of the default build, and gives the tests named after it the label long.
add_custom_target(pairex_long_tests)
function(pairex_long program)
  set_target_properties(${program} PROPERTIES EXCLUDE_FROM_ALL ON)
  add_dependencies(pairex_long_tests ${program})
  set_tests_properties(${ARGN} PROPERTIES LABELS long)
endfunction()

# For long tests, so that no core waits for one at the end.
function(pairex_start_early)
  set_tests_properties(${ARGN} PROPERTIES COST 100)
endfunction()
