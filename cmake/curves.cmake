# Turns curve declarations into object files: one per curve and back end.

# Sets `out` to the C++ type of the curve that `folder`/declarations/`name`.json declares.
function(pairex_curve_type out folder name)
  file(READ ${folder}/declarations/${name}.json declaration)
  string(REGEX MATCH "\"type\"[^\"]*\"([A-Za-z0-9_]+)\"" found "${declaration}")
  if(NOT EXISTS ${folder}/generated/${name}.hpp OR NOT found)
    message(FATAL_ERROR "The curve ${name} has no constants yet: run scripts/generate")
  endif()
  set(${out} ${CMAKE_MATCH_1} PARENT_SCOPE)
endfunction()

# Appends to the list `out` a source file that compiles the list `parts` for that curve. They see
# it as the macro PAIREX_CURVE.
function(pairex_curve_source out parts folder name)
  pairex_curve_type(type ${folder} ${name})
  list(GET parts 0 first)
  cmake_path(GET first STEM stem)
  list(JOIN parts "\"\n#include \"" includes)
  set(file ${CMAKE_CURRENT_BINARY_DIR}/per-curve/${name}/${stem}.cpp)
  file(CONFIGURE OUTPUT ${file} CONTENT "#include \"${folder}/generated/${name}.hpp\"
#define PAIREX_CURVE pairex::${type}
#include \"${includes}\"
")
  set_source_files_properties(${file} PROPERTIES SKIP_UNITY_BUILD_INCLUSION ON)
  set(${out} ${${out}} ${file} PARENT_SCOPE)
endfunction()

file(GLOB declared CONFIGURE_DEPENDS ${pairex_SOURCE_DIR}/curves/declarations/*.json)
list(TRANSFORM declared REPLACE "^.*/(.*)\\.json$" "\\1")
list(SORT declared COMPARE NATURAL)
if(PAIREX_CURVES STREQUAL "all")
  set(PAIREX_CURVE_NAMES bls12-381 ${declared})
else()
  string(REGEX MATCHALL "[^;, ]+" PAIREX_CURVE_NAMES "${PAIREX_CURVES}")
endif()
list(REMOVE_DUPLICATES PAIREX_CURVE_NAMES)

list(JOIN declared ", " choices)
if(NOT PAIREX_CURVE_NAMES)
  message(FATAL_ERROR "PAIREX_CURVES is empty: give all, or some of ${choices}")
endif()
set(PAIREX_CURVE_TYPES)
foreach(name IN LISTS PAIREX_CURVE_NAMES)
  if(NOT name IN_LIST declared)
    message(FATAL_ERROR "PAIREX_CURVES names ${name}, but the curves are ${choices}")
  endif()
  pairex_curve_type(type ${pairex_SOURCE_DIR}/curves ${name})
  list(APPEND PAIREX_CURVE_TYPES ::pairex::${type})
endforeach()
list(JOIN PAIREX_CURVE_TYPES ", " PAIREX_CURVE_TYPES)

set(PAIREX_ABSENT_TYPES)
list(REMOVE_ITEM declared ${PAIREX_CURVE_NAMES})
foreach(name IN LISTS declared)
  pairex_curve_type(type ${pairex_SOURCE_DIR}/curves ${name})
  list(APPEND PAIREX_ABSENT_TYPES ::pairex::${type})
endforeach()
list(JOIN PAIREX_ABSENT_TYPES ", " PAIREX_ABSENT_TYPES)
