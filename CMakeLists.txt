cmake_minimum_required(VERSION 3.25)
project(shaderferry VERSION 0.1.0 LANGUAGES CXX)

set(CMAKE_CXX_STANDARD 20)
set(CMAKE_CXX_STANDARD_REQUIRED ON)
set(CMAKE_CXX_EXTENSIONS OFF)
set(CMAKE_EXPORT_COMPILE_COMMANDS ON)
option(SHADERFERRY_TESTS "Build the unit tests" OFF)

if(NOT MSVC)
  add_compile_options(-Wall -Wextra -Wno-missing-field-initializers)
endif()

include(cmake/embed.cmake)
file(GLOB_RECURSE core_sources CONFIGURE_DEPENDS src/*.cpp)
list(FILTER core_sources EXCLUDE REGEX "/src/cli/")
embed_folders(embedded_source library data)

add_library(shaderferry_core STATIC ${core_sources} ${embedded_source})
target_include_directories(shaderferry_core PUBLIC $<BUILD_INTERFACE:${PROJECT_SOURCE_DIR}/src>)
target_compile_definitions(shaderferry_core PUBLIC SHADERFERRY_VERSION="${PROJECT_VERSION}")
include(cmake/dependencies.cmake)

if(EXISTS ${PROJECT_SOURCE_DIR}/src/cli/CMakeLists.txt)
  add_subdirectory(src/cli)
endif()

if(SHADERFERRY_TESTS)
  enable_testing()
  add_subdirectory(tests/unit)
endif()
