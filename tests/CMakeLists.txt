find_package(Catch2 REQUIRED CONFIG)
find_package(fmt REQUIRED CONFIG)
find_package(nlohmann_json REQUIRED CONFIG)
include(targets.cmake)

if(NOT PAIREX_LIBRARY_TYPE STREQUAL STATIC_LIBRARY)
  message(FATAL_ERROR "The tests replace parts of the library, so they need BUILD_SHARED_LIBS=OFF")
endif()

# Valgrind 3.19 cannot read clang's DWARF 5.
set(dwarf_4 $<$<CONFIG:Debug,RelWithDebInfo>:-gdwarf-4>)
add_compile_options(${dwarf_4})
target_compile_options(pairex_archive PRIVATE ${dwarf_4})
target_compile_options(pairex_reference PRIVATE ${dwarf_4})

# A sanitizer changes the stack, the heap and the symbols, and runs under no emulator.
string(REGEX MATCH "-fsanitize=" PAIREX_IS_SANITIZED "${CMAKE_CXX_FLAGS}")

cmake_path(GET pairex_SOURCE_DIR PARENT_PATH parent)
set(PAIREX_SHARED_DIR ${parent}/shared CACHE PATH "The folder of published test vectors")
set(PAIREX_TOY_NAMES toy-bn toy-bls12 toy-kss18 toy-bls24)

# Many checks need Linux with glibc, for valgrind, for the tools of ELF or to switch contexts.
include(CheckCXXSymbolExists)
check_cxx_symbol_exists(__GLIBC__ cstdlib PAIREX_HAS_GLIBC)

# ---- Parts

pairex_test_objects(pairex_test_main main.cpp)
target_compile_options(pairex_test_main PRIVATE ${PAIREX_UNOPTIMISED})
target_compile_definitions(pairex_test_main PRIVATE PAIREX_SKIP_STATUS=${PAIREX_SKIP_STATUS})

pairex_test_objects(pairex_test_support
  support/groups.cpp support/numbers.cpp support/reference_group.cpp support/secret_calls.cpp
  support/shared_files.cpp)
if(PAIREX_HAS_GLIBC)
  target_sources(pairex_test_support PRIVATE support/stack.cpp)
else()
  target_sources(pairex_test_support PRIVATE platforms/stack.cpp)
endif()
target_compile_options(pairex_test_support PRIVATE -O2)
set_source_files_properties(support/shared_files.cpp PROPERTIES
  COMPILE_DEFINITIONS PAIREX_SHARED_DIR="${PAIREX_SHARED_DIR}")

# The tests of the public interface, which cover the curves of the program's tested_curves().
pairex_test_objects(pairex_suite
  groups/batch.cpp groups/domain.cpp groups/encoding.cpp groups/law.cpp groups/multi_exp.cpp
  groups/other_encodings.cpp groups/polynomial.cpp groups/scalar.cpp groups/short_powers.cpp pairing/pair.cpp
  pairing/pins.cpp pairing/prepared.cpp support/subjects.cpp vectors/oracle.cpp
  vectors/other_libraries.cpp vectors/rfc9380.cpp)
if(alt-bn128 IN_LIST PAIREX_CURVE_NAMES)
  target_sources(pairex_suite PRIVATE vectors/eip196.cpp)
endif()
if(bls12-381 IN_LIST PAIREX_CURVE_NAMES)
  target_sources(pairex_suite PRIVATE vectors/eip2537.cpp)
endif()

pairex_test_objects(pairex_built_curves support/built_curves.cpp)
pairex_test_objects(pairex_machine_scope support/machine_scope.cpp)

if(NOT PAIREX_HAS_GLIBC)
  add_subdirectory(platforms)
  return()
endif()
add_subdirectory(toy)

# ---- The public interface, on this machine's back ends

pairex_test_objects(pairex_machine_cases
  backends/backend.cpp backends/methods.cpp groups/containers.cpp groups/element_text.cpp
  groups/hash.cpp groups/long_lists.cpp
  groups/operators.cpp pairing/variants.cpp runtime/values.cpp)
if(PAIREX_X86_64)
  target_sources(pairex_machine_cases PRIVATE backends/floating_point.cpp)
endif()
if(NOT PAIREX_IS_SANITIZED)
  target_sources(pairex_machine_cases PRIVATE backends/allocation.cpp backends/stack.cpp)
  pairex_test_objects(pairex_bounds_cases backends/stack_bounds.cpp support/subjects.cpp)
  pairex_test_program(pairex_bounds_tests
    pairex_test_support pairex_bounds_cases pairex_machine_scope pairex_built_curves)
  pairex_test(stack-bounds pairex_bounds_tests [stack-bounds])
  pairex_test(small-stacks pairex_tests [small-stacks])
  pairex_long(pairex_bounds_tests stack-bounds small-stacks)
endif()
pairex_test_program(pairex_tests
  pairex_test_support pairex_suite pairex_machine_cases pairex_machine_scope pairex_built_curves)
pairex_test(availability pairex_tests [availability])
pairex_test(interface pairex_tests "~[vectors]~[availability]~[variants]~[small-stacks]")
pairex_test(variants pairex_tests [variants])
pairex_test(vectors pairex_tests [vectors])
pairex_start_early(interface)

pairex_test_objects(pairex_kit_cases kit/policy.cpp)
if(bls12-381 IN_LIST PAIREX_CURVE_NAMES)
  target_sources(pairex_kit_cases PRIVATE kit/bytes.cpp kit/eip4844.cpp)
endif()
target_compile_options(pairex_kit_cases PRIVATE -O0)
pairex_test_program(pairex_kit_tests pairex_test_support pairex_kit_cases)
pairex_test(kit pairex_kit_tests [kit])

pairex_test_objects(pairex_toy_cases groups/exhaustive.cpp toy/curves.cpp)
pairex_test_program(pairex_toy_tests pairex_test_support pairex_suite pairex_toy_cases pairex_machine_scope pairex_toy)
pairex_test(toy-curves pairex_toy_tests "~[vectors]~[ethereum]")
pairex_long(pairex_toy_tests toy-curves)

# ---- The same on the lane models, which throw if any input could overflow a lane

if(PAIREX_X86_64)
  foreach(name IN LISTS PAIREX_CURVE_NAMES)
    pairex_test_objects(pairex_model_${name})
    pairex_per_curve(pairex_model_${name} tests/model/ifma.cpp ${name})
    pairex_test_objects(pairex_fma_model_${name})
    pairex_per_curve(pairex_fma_model_${name} tests/model/avx2.cpp ${name})
    foreach(model pairex_model_${name} pairex_fma_model_${name})
      # This pass takes a tenth of the time, and finds little in the model.
      target_compile_options(${model} PRIVATE $<$<CXX_COMPILER_ID:GNU>:-fno-tree-dse>)
    endforeach()
  endforeach()
  list(TRANSFORM PAIREX_CURVE_NAMES PREPEND pairex_model_ OUTPUT_VARIABLE models)
  list(TRANSFORM PAIREX_CURVE_NAMES PREPEND pairex_fma_model_ OUTPUT_VARIABLE fma_models)
  pairex_test_objects(pairex_model_cpu model/cpu.cpp)
  pairex_test_objects(pairex_model_scope support/model_scope.cpp)
  pairex_test_program(pairex_model_tests
    pairex_test_support pairex_suite pairex_model_scope pairex_model_cpu pairex_built_curves ${models} ${fma_models})
  pairex_test(lane-model pairex_model_tests ~[vectors])
  pairex_test(lane-model-vectors pairex_model_tests [vectors])
  pairex_test(fma-model pairex_model_tests ~[vectors])
  set_tests_properties(lane-model lane-model-vectors PROPERTIES ENVIRONMENT PAIREX_BACKEND=ifma)
  set_tests_properties(fma-model PROPERTIES ENVIRONMENT PAIREX_BACKEND=avx2)
  pairex_start_early(lane-model fma-model)
  pairex_long(pairex_model_tests lane-model lane-model-vectors fma-model)
endif()

# ---- The layers below the public interface

pairex_test_objects(pairex_layer_views)
target_compile_definitions(pairex_layer_views PRIVATE PAIREX_COMPACT=)
foreach(view field/tower_view.cpp glv_gls/lattice_view.cpp)
  pairex_per_curve(pairex_layer_views tests/${view} ${PAIREX_CURVE_NAMES} ${PAIREX_TOY_NAMES})
endforeach()
pairex_test_objects(pairex_layer_cases
  field/fma.cpp field/kernels.cpp field/lanes.cpp field/tower.cpp glv_gls/decompose.cpp glv_gls/pippenger.cpp glv_gls/power.cpp
  models/laws.cpp recoding/digits.cpp)
pairex_test_objects(pairex_fft_cases field/fft.cpp)
pairex_test_program(pairex_layer_tests pairex_test_support pairex_layer_cases pairex_layer_views pairex_fft_cases)
pairex_test(layers pairex_layer_tests ~[vectors])
pairex_test(layer-vectors pairex_layer_tests [vectors])

# No two headers may give one name to different things.
set(patterns core field curves recoding models glv_gls groups pairing backends api runtime planner protocols bench cli)
list(TRANSFORM patterns REPLACE ".+" "${pairex_SOURCE_DIR}/\\0/*.hpp")
file(GLOB_RECURSE headers CONFIGURE_DEPENDS RELATIVE ${pairex_SOURCE_DIR} ${patterns})
list(FILTER headers EXCLUDE REGEX "/(armv7|x86_64|windows)/")
list(JOIN headers "\"\n#include \"" includes)
file(CONFIGURE OUTPUT every_header.cpp CONTENT "#include \"${includes}\"\n")
pairex_test_objects(pairex_every_header ${CMAKE_CURRENT_BINARY_DIR}/every_header.cpp)
target_link_libraries(pairex_layer_tests PRIVATE pairex_every_header)

pairex_test_objects(pairex_doubles_cases field/doubles.cpp)
pairex_test_program(pairex_doubles_tests pairex_doubles_cases)
pairex_test(doubles pairex_doubles_tests [doubles])

# ---- The machine code

if(NOT PAIREX_IS_SANITIZED)
  add_test(NAME symbols COMMAND ${CMAKE_CURRENT_SOURCE_DIR}/backends/symbols.sh ${CMAKE_NM} $<TARGET_FILE:pairex_archive>)
  if(PAIREX_X86_64)
    add_test(NAME instruction-sets
             COMMAND ${CMAKE_CURRENT_SOURCE_DIR}/backends/instruction_sets.sh ${CMAKE_OBJDUMP} $<TARGET_FILE:pairex_archive>)
    pairex_test_objects(pairex_by_call_cases backends/by_call.cpp)
    pairex_test_program(pairex_by_call_tests pairex_by_call_cases)
    add_test(NAME by-call COMMAND qemu-x86_64 -cpu Broadwell,check=off $<TARGET_FILE:pairex_by_call_tests>)
    set_tests_properties(by-call PROPERTIES ENVIRONMENT PAIREX_BACKEND=)
  endif()
  add_subdirectory(constant_time)
  add_subdirectory(hosts)
endif()

add_test(NAME installers COMMAND ${CMAKE_CURRENT_SOURCE_DIR}/platforms/installers.sh)

add_executable(pairex_first_use threads/first_use.cpp)
pairex_settings(pairex_first_use)
target_compile_options(pairex_first_use PRIVATE -O0)
target_link_libraries(pairex_first_use PRIVATE pairex::pairex)
add_test(NAME first-use COMMAND pairex_first_use)

# ---- The generator's arithmetic, the command, the planner and the protocols

pairex_test_objects(pairex_tools_cases tools/arithmetic.cpp tools/declaration.cpp)
pairex_test_program(pairex_tools_tests pairex_tools_cases)
pairex_test(tools pairex_tools_tests [tools])

if(PAIREX_COMMAND)
  pairex_test_objects(pairex_command_cases
    bench/fit.cpp bench/operations.cpp bench/timing.cpp cli/eval.cpp cli/models.cpp
    cli/age_plugin.cpp cli/documents.cpp cli/inspect.cpp cli/other_tools.cpp cli/plan.cpp cli/recipients.cpp
    cli/protocols.cpp cli/tables.cpp cli/usage.cpp cli/variants.cpp)
  target_compile_options(pairex_command_cases PRIVATE -O0)
  pairex_test_program(pairex_command_tests pairex_test_support pairex_command_cases pairex_cli)
  pairex_test(bench pairex_command_tests [bench])
  pairex_test(cli pairex_command_tests [cli])
  pairex_test(cli-vectors pairex_command_tests [cli-vectors])
  pairex_process_test(any-system platforms/command.sh)
  pairex_process_test(accidents cli/accidents.sh)
  pairex_process_test(age cli/age.sh ${pairex_SOURCE_DIR}/docs/organisation.md)
  pairex_process_test(identities cli/identities.sh)
  pairex_process_test(manual-page cli/manual_page.sh)
  pairex_process_test(organisation cli/organisation.sh)
  pairex_process_test(redirections cli/redirections.sh)
  pairex_process_test(terminal cli/terminal.sh)
  pairex_process_test(acls cli/acls.sh)
  pairex_process_test(owners cli/owners.sh)
  set_tests_properties(age terminal acls owners PROPERTIES SKIP_RETURN_CODE ${PAIREX_SKIP_STATUS})
  if(NOT PAIREX_IS_SANITIZED)
    add_library(pairex_memory_dump MODULE cli/memory_dump.cpp)
    pairex_settings(pairex_memory_dump)
    pairex_process_test(memory-at-exit cli/memory_at_exit.sh $<TARGET_FILE:pairex_memory_dump>)
    pairex_process_test(out-of-memory cli/out_of_memory.sh)
    pairex_process_test(without-proc cli/without_proc.sh)
    set_tests_properties(without-proc PROPERTIES SKIP_RETURN_CODE ${PAIREX_SKIP_STATUS})
    pairex_process_test(streams cli/streams.sh)
    pairex_process_test(long-messages cli/long_messages.sh)
    pairex_process_test(limits cli/limits.sh)
    pairex_process_test(plans cli/plans.sh)
    if(PAIREX_X86_64)
      pairex_process_test(older-cpus backends/older_cpus.sh)
      set_tests_properties(older-cpus PROPERTIES LABELS long)
    endif()
  endif()

  pairex_test_objects(pairex_protocol_cases
    planner/advice.cpp planner/notation.cpp planner/symmetric.cpp
    planner/bounds.cpp planner/planner.cpp planner/profile.cpp protocols/age.cpp protocols/choices.cpp
    protocols/identity_based.cpp protocols/samples.cpp protocols/signatures.cpp protocols/streams.cpp
    protocols/organisation.cpp platforms/streams.cpp vectors/protocols.cpp)
  if(NOT PAIREX_IS_SANITIZED)
    target_sources(pairex_protocol_cases PRIVATE protocols/stack.cpp)
    pairex_test(protocol-stack pairex_protocol_tests [protocol-stack])
  endif()
  target_compile_options(pairex_protocol_cases PRIVATE -O0)
  pairex_test_program(pairex_protocol_tests pairex_test_support pairex_protocol_cases pairex_bench)
  pairex_test(planner pairex_protocol_tests [planner])
  pairex_test(protocols pairex_protocol_tests [protocols])
  pairex_test(protocol-vectors pairex_protocol_tests [vectors])
endif()

if(bls12-381 IN_LIST PAIREX_CURVE_NAMES)
  add_subdirectory(manual)
  add_test(NAME example-abe COMMAND ${CMAKE_CURRENT_SOURCE_DIR}/kit/abe.sh $<TARGET_FILE:abe>)
  add_executable(pairex_blobs peers/blobs.cpp)  # for scripts/test-peers
  pairex_settings(pairex_blobs)
  target_compile_options(pairex_blobs PRIVATE -O0)
  target_compile_definitions(pairex_blobs PRIVATE PAIREX_SOURCE_DIR="${pairex_SOURCE_DIR}")
  target_link_libraries(pairex_blobs PRIVATE pairex::pairex)
  if(PAIREX_COMMAND AND CMAKE_CXX_COMPILER_ID STREQUAL Clang)
    add_subdirectory(fuzz EXCLUDE_FROM_ALL)
  endif()
endif()
