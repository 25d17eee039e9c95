# The code and the commands that the manual shows. scripts/test-packaging has those that build pairex.

file(GLOB pages CONFIGURE_DEPENDS ${pairex_SOURCE_DIR}/docs/*.md)
list(FILTER pages EXCLUDE REGEX "/installing\\.md$")
set(here ${CMAKE_CURRENT_SOURCE_DIR})
set(readme ${pairex_SOURCE_DIR}/README.md)

add_custom_command(OUTPUT manual.cpp COMMAND ${here}/program.sh manual.cpp ${pages}
                   DEPENDS program.sh blocks.sh ${pages} VERBATIM)
add_custom_command(OUTPUT readme.cpp COMMAND ${here}/blocks.sh cpp ${readme} > readme.cpp
                   DEPENDS blocks.sh ${readme} VERBATIM)
foreach(name manual readme)
  add_executable(pairex_${name} ${name}.cpp)
  pairex_settings(pairex_${name})
  target_compile_options(pairex_${name} PRIVATE -O0)
  target_link_libraries(pairex_${name} PRIVATE pairex::pairex)
  add_test(NAME ${name}-code COMMAND pairex_${name})
endforeach()

if(PAIREX_COMMAND)
  pairex_process_test(manual-commands commands.sh ${pages})
endif()
