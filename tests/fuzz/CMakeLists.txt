# For scripts/fuzz.

pairex_test_objects(pairex_fuzz_targets
  agreement.cpp ciphertexts.cpp command_input.cpp elements.cpp key_files.cpp kit.cpp main.cpp numbers.cpp planning.cpp)

function(pairex_fuzzer program)
  add_executable(${program})
  target_link_libraries(${program} PRIVATE pairex_fuzz_targets ${ARGN} pairex_cli)
  target_link_options(${program} PRIVATE -fsanitize=fuzzer)
endfunction()

pairex_fuzzer(pairex_fuzz)
if(PAIREX_X86_64)
  pairex_fuzzer(pairex_fuzz_model pairex_model_cpu ${models})
endif()
