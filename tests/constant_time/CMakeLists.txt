# The constant-time checks: under valgrind, and then on the running machine code.

find_program(PAIREX_VALGRIND valgrind REQUIRED)

# One curve of each family, and bls12-377, whose G1 has every model.
set(candidates bls12-381 bn254 ${PAIREX_CURVE_NAMES})
set(families)
set(checked_curves)
foreach(name IN LISTS candidates)
  file(READ ${pairex_SOURCE_DIR}/curves/declarations/${name}.json declaration)
  string(TOLOWER "${declaration}" declaration)
  string(REGEX MATCH "\"family\"[^\"]*\"([a-z0-9]+)\"" found "${declaration}")
  if(name IN_LIST PAIREX_CURVE_NAMES AND NOT CMAKE_MATCH_1 IN_LIST families)
    list(APPEND families ${CMAKE_MATCH_1})
    list(APPEND checked_curves ${name})
  endif()
endforeach()
if(bls12-377 IN_LIST PAIREX_CURVE_NAMES AND NOT bls12-377 IN_LIST checked_curves)
  list(APPEND checked_curves bls12-377)
endif()

pairex_test_objects(pairex_taint
  backend_use.cpp operations.cpp planted.cpp protocol_calls.cpp protocols.cpp taint.cpp)
pairex_per_curve(pairex_taint tests/constant_time/dispatch_view.cpp ${checked_curves})
if(PAIREX_X86_64)
  target_sources(pairex_taint PRIVATE count_adx.S)
  foreach(words RANGE 1 10)
    target_link_options(pairex_taint INTERFACE LINKER:--wrap=pairex_adx_reduce_${words})
  endforeach()
endif()
list(TRANSFORM checked_curves PREPEND pairex_view_ OUTPUT_VARIABLE views)
list(TRANSFORM checked_curves PREPEND pairex_model_ OUTPUT_VARIABLE models)

function(pairex_valgrind_test name program backend tag)
  add_test(NAME constant-time-${name}
    COMMAND ${PAIREX_VALGRIND} --quiet --error-limit=no --leak-check=no
            --suppressions=${CMAKE_CURRENT_SOURCE_DIR}/verdicts.supp $<TARGET_FILE:${program}> ${tag}
            ${PAIREX_CATCH_ARGUMENTS})
  set_tests_properties(constant-time-${name} PROPERTIES ENVIRONMENT PAIREX_BACKEND=${backend})
endfunction()

pairex_test_program(pairex_constant_time pairex_taint ${views})
pairex_valgrind_test(portable pairex_constant_time portable [operations])
pairex_start_early(constant-time-portable)
pairex_valgrind_test(finds-planted-leaks pairex_constant_time portable [planted])
add_test(NAME constant-time-needs-valgrind COMMAND pairex_constant_time [operations])
set_tests_properties(constant-time-needs-valgrind PROPERTIES ENVIRONMENT PAIREX_BACKEND=portable
  PASS_REGULAR_EXPRESSION "only under valgrind.*test cases: *[0-9]+ \\|( *0 passed \\|)? *[0-9]+ failed")

set(variant_curves ${PAIREX_CURVE_NAMES})
list(FILTER variant_curves INCLUDE REGEX "^(bls12-381|bn256-nns)$")
if(variant_curves)
  list(TRANSFORM variant_curves PREPEND pairex_view_)
  pairex_test_objects(pairex_taint_variants taint.cpp variants.cpp)
  pairex_test_program(pairex_constant_time_variants pairex_taint_variants pairex_variant_view ${variant_curves})
  pairex_valgrind_test(variants pairex_constant_time_variants portable [variants])
endif()

if(PAIREX_X86_64)
  target_link_libraries(pairex_constant_time PRIVATE pairex_model_cpu)
  pairex_valgrind_test(adx pairex_constant_time adx [operations])

  # A program of its own, or the model's copies of inline functions would replace the library's.
  pairex_test_program(pairex_constant_time_model pairex_taint pairex_model_cpu ${views} ${models})
  pairex_valgrind_test(lane-model pairex_constant_time_model ifma [basic])
  pairex_valgrind_test(lane-model-others pairex_constant_time_model ifma [operations]~[basic])
  set_tests_properties(constant-time-lane-model constant-time-lane-model-others PROPERTIES LABELS long)
  pairex_start_early(constant-time-lane-model constant-time-lane-model-others constant-time-adx)

  # scripts/test-constant-time runs its longer cases.
  find_library(PAIREX_ZYDIS Zydis REQUIRED)
  pairex_test_objects(pairex_observers
    observed/calls.cpp observed/tracer.cpp observed/traces.cpp observed/welch.cpp)
  pairex_test_program(pairex_observed pairex_observers ${views} ${PAIREX_ZYDIS})
  pairex_test(constant-time-traces pairex_observed [brief-trace],[planted-traces])
endif()

get_directory_property(programs BUILDSYSTEM_TARGETS)
add_custom_target(pairex_constant_time_checks)
add_dependencies(pairex_constant_time_checks ${programs})
