cmake_minimum_required(VERSION 3.25)
project(shaderferry VERSION 0.1.0 DESCRIPTION "Converts Unity shaders and materials to Godot 4" LANGUAGES CXX)

set(CMAKE_CXX_STANDARD 20)
set(CMAKE_CXX_STANDARD_REQUIRED ON)
set(CMAKE_CXX_EXTENSIONS OFF)
set(CMAKE_EXPORT_COMPILE_COMMANDS ON)
option(SHADERFERRY_TESTS "Build the unit tests" OFF)
option(SHADERFERRY_FUZZERS "Build the fuzz targets" OFF)

add_compile_options(-Wall -Wextra -Wno-missing-field-initializers)
if(CMAKE_CXX_COMPILER_ID STREQUAL "GNU")
  # False alarms: the first of any unity build, the others of GCC 12 inside std::string and std::optional.
  add_compile_options(-Wno-subobject-linkage -Wno-restrict -Wno-maybe-uninitialized)
endif()
if(WIN32)
  add_compile_definitions(NOMINMAX WIN32_LEAN_AND_MEAN LIBARCHIVE_STATIC YAML_DECLARE_STATIC)
endif()

include(cmake/dependencies.cmake)
include(cmake/embed.cmake)
include(cmake/unity_groups.cmake)

# Terminal and process code belongs to the program, not to the library.
file(GLOB_RECURSE core_sources CONFIGURE_DEPENDS src/*.cpp)
list(FILTER core_sources EXCLUDE REGEX "/src/(cli|engine|preview)/[^/]*$")
embed_folders(embedded_source library data)

# stb comes as headers only, which one file must ask for their code.
set(stb_source ${PROJECT_BINARY_DIR}/stb.cpp)
file(CONFIGURE OUTPUT ${stb_source} CONTENT "#include <stb_image.h>\n#include <stb_image_write.h>\n")
set_source_files_properties(${stb_source} PROPERTIES COMPILE_OPTIONS "-O2;-ftree-vectorize;-w;-fno-sanitize=all"
                            COMPILE_DEFINITIONS "STB_IMAGE_IMPLEMENTATION;STB_IMAGE_WRITE_IMPLEMENTATION")

add_library(shaderferry_core STATIC ${core_sources} ${embedded_source} ${stb_source})
target_include_directories(shaderferry_core PUBLIC $<BUILD_INTERFACE:${PROJECT_SOURCE_DIR}/src>)
target_compile_features(shaderferry_core PUBLIC cxx_std_20)
target_compile_definitions(shaderferry_core PUBLIC SHADERFERRY_VERSION="${PROJECT_VERSION}")
target_link_libraries(shaderferry_core PUBLIC ${shaderferry_dependencies})
group_sources_by_folder(shaderferry_core)

add_subdirectory(src/cli)
include(cmake/packaging.cmake)

if(SHADERFERRY_TESTS)
  enable_testing()
  add_subdirectory(tests/unit)
  group_sources_by_folder(unit_tests)
endif()

if(SHADERFERRY_FUZZERS)
  add_subdirectory(fuzz)
endif()
