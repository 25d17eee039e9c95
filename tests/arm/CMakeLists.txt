# Programs of their own, for scripts/test-arm, as the other tests would take too long to emulate.
cmake_minimum_required(VERSION 3.22)
project(pairex_arm_check LANGUAGES CXX)

add_subdirectory(../.. pairex)

function(add_program name)
  add_executable(${name} ${name}.cpp ${ARGN})
  pairex_settings(${name})
  target_compile_options(${name} PRIVATE -O1)
  set_target_properties(${name} PROPERTIES UNITY_BUILD ON)
  target_link_libraries(${name} PRIVATE pairex::pairex)
endfunction()

add_program(check)
if(PAIREX_AARCH64)
  add_program(traces ../constant_time/observed/calls.cpp ../support/groups.cpp)
  target_link_options(traces PRIVATE LINKER:--wrap=getauxval)
endif()
