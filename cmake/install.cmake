# Installs the library, its headers, the command, and what find_package(pairex) reads.

include(CMakePackageConfigHelpers)
include(GNUInstallDirs)

install(TARGETS pairex EXPORT pairex-targets INCLUDES DESTINATION ${CMAKE_INSTALL_INCLUDEDIR})
if(PAIREX_COMMAND)
  install(TARGETS pairex_command)
endif()
install(FILES LICENSE DESTINATION ${CMAKE_INSTALL_DOCDIR})
install(DIRECTORY protocols/descriptions/ examples/ DESTINATION ${CMAKE_INSTALL_DATADIR}/pairex
        FILES_MATCHING PATTERN *.plan)

set(header_folder ${CMAKE_INSTALL_INCLUDEDIR}/pairex)
install(FILES ${pairex_BINARY_DIR}/include/pairex/config.hpp DESTINATION ${header_folder})
foreach(header IN LISTS PAIREX_PUBLIC_HEADERS)
  cmake_path(GET header PARENT_PATH folder)
  install(FILES ${header} DESTINATION ${header_folder}/${folder})
endforeach()

set(package_folder ${CMAKE_INSTALL_LIBDIR}/cmake/pairex)
configure_package_config_file(cmake/pairex-config.cmake.in pairex-config.cmake
                              INSTALL_DESTINATION ${package_folder} NO_SET_AND_CHECK_MACRO)
write_basic_package_version_file(pairex-config-version.cmake COMPATIBILITY SameMinorVersion)
install(EXPORT pairex-targets NAMESPACE pairex:: DESTINATION ${package_folder})
install(FILES ${pairex_BINARY_DIR}/pairex-config.cmake
              ${pairex_BINARY_DIR}/pairex-config-version.cmake DESTINATION ${package_folder})
