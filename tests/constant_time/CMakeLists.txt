# The constant-time checks: under valgrind, and then on the running machine code.

find_program(PAIREX_VALGRIND valgrind REQUIRED)

pairex_test_objects(pairex_checked_curves checked_curves.cpp)
pairex_test_objects(pairex_taint
  backend_use.cpp kit.cpp operations.cpp planted.cpp protocol_calls.cpp protocols.cpp taint.cpp variants.cpp)
if(PAIREX_X86_64)
  target_sources(pairex_taint PRIVATE count_reductions.S)
  foreach(words RANGE 1 10)
    target_link_options(pairex_taint INTERFACE
      LINKER:--wrap=pairex_adx_reduce_${words},--wrap=pairex_portable_reduce_${words})
  endforeach()
endif()
set(common pairex_test_support pairex_checked_curves)

function(pairex_valgrind_test name program backend tag)
  add_test(NAME constant-time-${name}
    COMMAND ${PAIREX_VALGRIND} --quiet --error-limit=no --leak-check=no
            --suppressions=${CMAKE_CURRENT_SOURCE_DIR}/verdicts.supp $<TARGET_FILE:${program}> ${tag}
            ${PAIREX_CATCH_ARGUMENTS})
  set_tests_properties(constant-time-${name} PROPERTIES ENVIRONMENT PAIREX_BACKEND=${backend})
  pairex_long(${program} constant-time-${name})
endfunction()

pairex_test_program(pairex_constant_time pairex_taint ${common})
pairex_valgrind_test(portable pairex_constant_time portable [operations])
pairex_start_early(constant-time-portable)
pairex_valgrind_test(finds-planted-leaks pairex_constant_time portable [planted])
add_test(NAME constant-time-needs-valgrind COMMAND pairex_constant_time [operations])
set_tests_properties(constant-time-needs-valgrind PROPERTIES LABELS long ENVIRONMENT PAIREX_BACKEND=portable
  PASS_REGULAR_EXPRESSION "only under valgrind.*test cases: *[0-9]+ \\|( *0 passed \\|)? *[0-9]+ failed")

if(PAIREX_CURVE_NAMES MATCHES "bls12-381|bn256-nns")
  pairex_valgrind_test(variants pairex_constant_time portable [variants])
endif()

if(PAIREX_X86_64)
  target_link_libraries(pairex_constant_time PRIVATE pairex_model_cpu)
  pairex_valgrind_test(adx pairex_constant_time adx [operations])
  pairex_valgrind_test(avx2 pairex_constant_time avx2 [basic])
  pairex_valgrind_test(avx2-others pairex_constant_time avx2 [operations]~[basic])

  # A program of its own, or the model's copies of inline functions would replace the library's.
  pairex_test_program(pairex_constant_time_model pairex_taint pairex_model_cpu ${common} ${models})
  pairex_valgrind_test(lane-model pairex_constant_time_model ifma [basic])
  pairex_valgrind_test(lane-model-others pairex_constant_time_model ifma [operations]~[basic])
  pairex_start_early(constant-time-lane-model constant-time-lane-model-others constant-time-adx
                     constant-time-avx2-others)

  # scripts/test-constant-time runs its longer cases.
  find_library(PAIREX_ZYDIS Zydis REQUIRED)
  pairex_test_objects(pairex_observers
    observed/calls.cpp observed/tracer.cpp observed/traces.cpp observed/welch.cpp)
  pairex_test_program(pairex_observed pairex_observers ${common} ${PAIREX_ZYDIS})
  pairex_test(constant-time-traces pairex_observed [brief-trace],[planted-traces])
endif()

get_directory_property(programs BUILDSYSTEM_TARGETS)
add_custom_target(pairex_constant_time_checks)
add_dependencies(pairex_constant_time_checks ${programs} pairex_bounds_tests)
