# The extension module of the Python package.

find_package(Python 3.10 REQUIRED COMPONENTS Interpreter Development.Module)
execute_process(COMMAND ${Python_EXECUTABLE} -m nanobind --cmake_dir OUTPUT_VARIABLE nanobind_ROOT
                OUTPUT_STRIP_TRAILING_WHITESPACE COMMAND_ERROR_IS_FATAL ANY)
find_package(nanobind REQUIRED CONFIG)

file(GLOB sources CONFIGURE_DEPENDS bindings/*.cpp)
nanobind_add_module(pairex_python NB_SUPPRESS_WARNINGS NB_DOMAIN pairex NOMINSIZE PROTECT_STACK
                    ${sources})
pairex_settings(pairex_python)
# The bindings only pass calls on, and most of the time to compile them goes in headers.
target_compile_options(pairex_python PRIVATE -Os)
set_target_properties(pairex_python PROPERTIES OUTPUT_NAME _native UNITY_BUILD ON
                      UNITY_BUILD_BATCH_SIZE 0)
target_link_libraries(pairex_python PRIVATE pairex_archive)
if(WIN32)
  target_link_options(pairex_python PRIVATE -static)  # Python does not look for DLLs on the path
endif()
install(TARGETS pairex_python LIBRARY DESTINATION pairex)
