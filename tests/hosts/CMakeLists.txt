# pairex inside other programs.

# The tests are built without hidden visibility, as a careless host would be.
function(pairex_host target)
  pairex_settings(${target})
  target_compile_options(${target} PRIVATE -O0)
  target_link_libraries(${target} PRIVATE pairex::pairex)
endfunction()

add_library(pairex_errand OBJECT errand.cpp)
pairex_host(pairex_errand)

add_executable(pairex_lifetime lifetime.cpp $<TARGET_OBJECTS:pairex_errand>)
pairex_host(pairex_lifetime)
add_test(NAME lifetime COMMAND pairex_lifetime)

add_executable(pairex_locked_memory locked_memory.cpp)
pairex_host(pairex_locked_memory)
target_compile_definitions(pairex_locked_memory PRIVATE PAIREX_SKIP_STATUS=${PAIREX_SKIP_STATUS})
add_test(NAME locked-memory COMMAND pairex_locked_memory)
set_tests_properties(locked-memory PROPERTIES SKIP_RETURN_CODE ${PAIREX_SKIP_STATUS})

add_library(pairex_plugin MODULE plugin.cpp $<TARGET_OBJECTS:pairex_errand>)
pairex_host(pairex_plugin)
add_executable(pairex_plugin_host plugin_host.cpp)
pairex_settings(pairex_plugin_host)
target_link_options(pairex_plugin PRIVATE LINKER:-Bsymbolic-functions)  # each runs its own errand
target_link_libraries(pairex_plugin_host PRIVATE ${CMAKE_DL_LIBS})
add_test(NAME plugins COMMAND ${CMAKE_CURRENT_SOURCE_DIR}/plugins.sh
         $<TARGET_FILE:pairex_plugin_host> $<TARGET_FILE:pairex_plugin> ${CMAKE_NM})

add_test(NAME one-curve COMMAND ${CMAKE_CURRENT_SOURCE_DIR}/one_curve.sh
         $<TARGET_FILE:pairex_lifetime> ${CMAKE_NM})

add_test(NAME char-arrays COMMAND ${CMAKE_CURRENT_SOURCE_DIR}/char_arrays.sh
         ${CMAKE_CXX_COMPILER} ${pairex_SOURCE_DIR})

add_test(NAME absent-curve COMMAND ${CMAKE_CURRENT_SOURCE_DIR}/absent_curve.sh
         ${CMAKE_CXX_COMPILER} ${pairex_SOURCE_DIR})
