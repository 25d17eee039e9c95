# The tests for Windows, macOS and musl: those whose results can depend on the system, its calling
# convention or its C++ library.

pairex_test_objects(pairex_system_cases
  ../backends/backend.cpp ../backends/stack.cpp ../field/kernels.cpp ../groups/long_lists.cpp
  ../planner/profile.cpp ../protocols/samples.cpp ../protocols/signatures.cpp streams.cpp)
if(PAIREX_X86_64)
  target_sources(pairex_system_cases PRIVATE ../backends/floating_point.cpp)
endif()
pairex_test_program(pairex_tests
  pairex_test_support pairex_suite pairex_system_cases pairex_machine_scope pairex_built_curves)
pairex_test(interface pairex_tests "~[vectors]~[availability]~[small-stacks]")
pairex_test(vectors pairex_tests [vectors])
pairex_test(small-stacks pairex_tests [small-stacks])

pairex_test_objects(pairex_bounds_cases ../backends/stack_bounds.cpp ../support/subjects.cpp)
pairex_test_program(pairex_bounds_tests
  pairex_test_support pairex_bounds_cases pairex_machine_scope pairex_built_curves)
pairex_test(stack-bounds pairex_bounds_tests [stack-bounds])

add_executable(pairex_first_use ../threads/first_use.cpp)
pairex_settings(pairex_first_use)
target_compile_options(pairex_first_use PRIVATE -O0)
target_link_libraries(pairex_first_use PRIVATE pairex::pairex)
add_test(NAME first-use COMMAND pairex_first_use)

if(PAIREX_COMMAND)
  add_test(NAME any-system COMMAND bash ${CMAKE_CURRENT_SOURCE_DIR}/command.sh
                                   ${CMAKE_CROSSCOMPILING_EMULATOR} $<TARGET_FILE:pairex_command>)
endif()

add_test(NAME checks-that-need-glibc COMMAND ${CMAKE_COMMAND} -E echo "skipped: see docs/platforms.md")
set_tests_properties(checks-that-need-glibc PROPERTIES SKIP_REGULAR_EXPRESSION skipped)
