# Installs the library, its headers, the command, and what find_package and pkg-config read.
# All paths in them are relative, so the result can be moved.

include(CMakePackageConfigHelpers)
include(GNUInstallDirs)

install(TARGETS ${PAIREX_LIBRARY} EXPORT pairex-targets INCLUDES DESTINATION ${CMAKE_INSTALL_INCLUDEDIR})
if(PAIREX_COMMAND)
  install(TARGETS pairex_command)
  install(PROGRAMS ${pairex_BINARY_DIR}/age-plugin-pairex${CMAKE_EXECUTABLE_SUFFIX} DESTINATION ${CMAKE_INSTALL_BINDIR})
  if(NOT CMAKE_CROSSCOMPILING)
    install(FILES ${pairex_BINARY_DIR}/pairex.1 DESTINATION ${CMAKE_INSTALL_MANDIR}/man1)
  endif()
endif()
install(FILES LICENSE DESTINATION ${CMAKE_INSTALL_DOCDIR})
file(GLOB descriptions CONFIGURE_DEPENDS protocols/*/*.plan examples/*.plan)
install(FILES ${descriptions} DESTINATION ${CMAKE_INSTALL_DATADIR}/pairex)

set(header_folder ${CMAKE_INSTALL_INCLUDEDIR}/pairex)
install(FILES ${pairex_BINARY_DIR}/include/pairex/config.hpp DESTINATION ${header_folder})
foreach(header IN LISTS PAIREX_PUBLIC_HEADERS)
  cmake_path(GET header PARENT_PATH folder)
  install(FILES ${header} DESTINATION ${header_folder}/${folder})
endforeach()

set(package_folder ${CMAKE_INSTALL_LIBDIR}/cmake/pairex)
configure_package_config_file(cmake/pairex-config.cmake.in pairex-config.cmake
                              INSTALL_DESTINATION ${package_folder} NO_SET_AND_CHECK_MACRO)
write_basic_package_version_file(pairex-config-version.cmake COMPATIBILITY AnyNewerVersion)
install(EXPORT pairex-targets NAMESPACE pairex:: DESTINATION ${package_folder})
install(FILES ${pairex_BINARY_DIR}/pairex-config.cmake
              ${pairex_BINARY_DIR}/pairex-config-version.cmake DESTINATION ${package_folder})

file(RELATIVE_PATH headers_from_library ${CMAKE_INSTALL_FULL_LIBDIR} ${CMAKE_INSTALL_FULL_INCLUDEDIR})
set(static_requirements)
if(PAIREX_LIBRARY_TYPE STREQUAL STATIC_LIBRARY)
  set(static_requirements "libsodium >= 1.0.18")
endif()
configure_file(cmake/pairex.pc.in pairex.pc @ONLY)
install(FILES ${pairex_BINARY_DIR}/pairex.pc DESTINATION ${CMAKE_INSTALL_LIBDIR}/pkgconfig)
