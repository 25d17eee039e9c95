# What cpack makes: one Debian package of all that is installed.

set(CPACK_GENERATOR DEB)
set(CPACK_PACKAGE_CONTACT "The pairex authors" CACHE STRING "The maintainer that the package names")
set(CPACK_PACKAGE_DESCRIPTION "The C++20 library, its headers, and the pairex command.")
set(CPACK_STRIP_FILES ON)
set(CPACK_DEBIAN_FILE_NAME DEB-DEFAULT)
set(CPACK_DEBIAN_PACKAGE_SHLIBDEPS ON)
if(PAIREX_LIBRARY_TYPE STREQUAL STATIC_LIBRARY)
  set(CPACK_DEBIAN_PACKAGE_DEPENDS "libsodium-dev (>= 1.0.18)")
endif()
include(CPack)
