# What the core library links, as the list shaderferry_dependencies. The installed package reads this file too.

# Makes the target shaderferry::NAME for a library that comes with no CMake package.
function(shaderferry_find_plain name header)
  find_path(${name}_INCLUDE_DIR ${header} PATH_SUFFIXES ${name} REQUIRED)
  add_library(shaderferry::${name} INTERFACE IMPORTED)
  target_include_directories(shaderferry::${name} INTERFACE ${${name}_INCLUDE_DIR})
  if(ARGN)
    find_library(${name}_LIBRARY NAMES ${ARGN} REQUIRED)
    target_link_libraries(shaderferry::${name} INTERFACE ${${name}_LIBRARY})
  endif()
endfunction()

# The shared libarchive brings a dozen libraries with it, whose loading would double the time for one small file.
find_library(LibArchive_LIBRARY NAMES libarchive.a archive REQUIRED)
foreach(package fmt LibArchive nlohmann_json simdjson TBB TIFF utf8cpp ZLIB)
  find_package(${package} REQUIRED)
endforeach()
shaderferry_find_plain(isal isa-l/igzip_lib.h libisal.a isal)
shaderferry_find_plain(robin_map tsl/robin_map.h)
shaderferry_find_plain(stb stb_image.h)
shaderferry_find_plain(tinyexr tinyexr.h tinyexr)
shaderferry_find_plain(xxhash xxhash.h)
shaderferry_find_plain(yaml yaml.h libyaml.a yaml)

set(shaderferry_dependencies
    fmt::fmt LibArchive::LibArchive nlohmann_json::nlohmann_json simdjson::simdjson TBB::tbb TIFF::TIFF utf8cpp
    shaderferry::isal shaderferry::robin_map shaderferry::stb shaderferry::tinyexr shaderferry::xxhash
    shaderferry::yaml ZLIB::ZLIB)
if(VCPKG_TOOLCHAIN)
  # Its tinyexr compresses with miniz, where Debian's uses zlib.
  find_package(miniz REQUIRED)
  list(APPEND shaderferry_dependencies miniz::miniz)
endif()
